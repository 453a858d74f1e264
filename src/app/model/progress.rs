//! The small things that are kept beside games, studies, reviews and cards.

use engine::Level;
use protocol::{Exercise, Id, Outcome, TallyRow};
use rules::Color;
use serde::{Deserialize, Serialize};

/// A game's result against the computer. It stays when the game is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counted {
    pub id: Id,
    /// Results from before version 4 have only their order.
    #[serde(default)]
    pub date: u64,
    pub level: Level,
    pub outcome: Outcome,
    pub helped: bool,
}

impl Counted {
    /// The tick that it earns.
    pub fn tick(self) -> Option<Exercise> {
        (self.outcome == Outcome::Won && !self.helped).then(|| Self::tick_of(self.level, self.date))
    }

    pub fn tick_of(level: Level, date: u64) -> Exercise {
        Exercise {
            id: format!("level/{}", level.keyword()),
            solved_at: Some(date),
            ..Exercise::default()
        }
    }

    pub fn row(self) -> TallyRow {
        let count = |outcome| u32::from(self.outcome == outcome);
        let (won, lost, drawn) = (count(Outcome::Won), count(Outcome::Lost), count(Outcome::Drawn));
        TallyRow { level: self.level, won, lost, drawn, helped: won * u32::from(self.helped) }
    }
}

/// The games of Review all, each with the player's color in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub left: Vec<(Id, Option<Color>)>,
    pub done: Vec<Id>,
    pub paused: bool,
}

impl Batch {
    /// Takes in the games of `other` that it does not have.
    pub fn join(&mut self, other: &Self) {
        for &(id, side) in &other.left {
            if !self.has(id) {
                self.left.push((id, side));
            }
        }
        for &id in &other.done {
            if !self.has(id) {
                self.done.push(id);
            }
        }
    }

    fn has(&self, id: Id) -> bool {
        self.done.contains(&id) || self.left.iter().any(|(left, _)| *left == id)
    }
}

/// The untouched text of a stored value that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetAside {
    pub key: String,
    pub text: String,
}
