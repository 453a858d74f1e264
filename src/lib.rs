//! The `outflank` program, and the lab behind its commands.
//!
//! This crate has no public API. Its modules are visible only so that its own binary and tests can
//! reach them, and may change in any release.

#[doc(hidden)]
pub mod cli;

#[doc(hidden)]
pub mod lab;
