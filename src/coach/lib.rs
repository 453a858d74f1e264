//! Verdicts on moves, and the reasons for them.

pub mod choices;
mod compare;
mod continuation;
mod evidence;
mod exception;
mod judge;
mod margin;
mod merit;
mod mistake;
mod reason;
pub mod solutions;
pub mod terrain;
pub mod theme;
pub mod verdict;

pub use continuation::Continuation;
pub use evidence::{Stakes, contrast, expected_line};
pub use judge::judge;
pub use margin::estimate_error;
pub use merit::hint;
pub use mistake::{Contrast, Finding};
pub use reason::{Fact, Lead, Reason, Remark};
pub use theme::{Diagnosis, Theme};
pub use verdict::{Scored, Verdict};
