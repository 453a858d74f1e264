//! The opponents, from weakest to strongest.

use crate::wording::{excerpt, say};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
    Max,
}

impl Level {
    pub const ALL: [Self; 7] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
        Self::Max,
    ];

    pub const KEYWORDS: [&str; 7] =
        ["beginner", "easy", "medium", "hard", "expert", "master", "max"];

    pub const fn keyword(self) -> &'static str {
        Self::KEYWORDS[self as usize]
    }

    /// Whether this level needs the learned evaluation, which is a separate download.
    pub fn is_strong(self) -> bool {
        self >= Self::Expert
    }
}

/// Ignores case and outer spaces. The error is a message for the user.
impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = |level: &Self| level.keyword().eq_ignore_ascii_case(text.trim_ascii());
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            say(
                "level.unknown",
                &[("text", &excerpt(text)), ("choices", &Self::KEYWORDS.join(", "))],
            )
        })
    }
}
