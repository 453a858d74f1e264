//! The choices that decide who may move, and how the computer does.

use crate::engine::Level;
use crate::rules::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Play,
    Replay,
    Diagram,
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    /// The computer's color, or `None` for two players.
    pub computer: Option<Color>,
    pub level: Level,
}

impl Default for Settings {
    fn default() -> Self {
        Self { mode: Mode::Play, computer: Some(Color::White), level: Level::Easy }
    }
}
