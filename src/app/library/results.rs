//! The tally, which is always added up from results, and never kept beside them.

use super::Library;
use crate::saved_game::SavedGame;
use engine::{Level, ladder};
use protocol::{GameId, Outcome, TallyRow};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// The results of games that are no longer kept. This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Results {
    pub dropped: Vec<Counted>,
    /// Version 1 kept only totals.
    pub totals: Vec<TallyRow>,
    /// The fingerprint of version 1's game in progress, as it was last taken in.
    pub imported: Option<String>,
    /// Whether games have had to make room for newer ones.
    pub is_full: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counted {
    pub id: GameId,
    pub level: Level,
    pub outcome: Outcome,
    pub helped: bool,
}

impl Counted {
    fn of(game: &SavedGame) -> Option<Self> {
        let result = game.result?;
        Some(Self {
            id: game.id,
            level: result.counted?,
            outcome: result.outcome?,
            helped: result.helped,
        })
    }
}

impl Results {
    pub fn has(&self, id: GameId) -> bool {
        self.dropped.iter().any(|counted| counted.id == id)
    }

    /// Keeps the result of a game that is about to go. False if there is none to keep.
    pub fn keep(&mut self, game: &SavedGame) -> bool {
        Counted::of(game).is_some_and(|counted| self.add(counted))
    }

    fn add(&mut self, counted: Counted) -> bool {
        let new = !self.has(counted.id);
        if new {
            self.dropped.push(counted);
        }
        new
    }

    /// Takes in another copy. Doing so twice counts nothing twice.
    pub fn merge(&mut self, other: &Self) {
        self.imported = self.imported.take().or_else(|| other.imported.clone());
        for &counted in &other.dropped {
            self.add(counted);
        }
        for total in &other.totals {
            let row = row_of(&mut self.totals, total.level);
            row.won = row.won.max(total.won);
            row.lost = row.lost.max(total.lost);
            row.drawn = row.drawn.max(total.drawn);
        }
    }
}

/// Rows stay in order of strength.
fn row_of(tally: &mut Vec<TallyRow>, level: Level) -> &mut TallyRow {
    let place = tally.binary_search_by_key(&level, |row| row.level).unwrap_or_else(|place| {
        tally.insert(place, TallyRow { level, won: 0, lost: 0, drawn: 0, helped: 0 });
        place
    });
    &mut tally[place]
}

impl Library {
    /// The oldest first.
    fn counted(&self) -> impl Iterator<Item = Counted> {
        let kept = self.games.iter().filter_map(Counted::of);
        self.results
            .dropped
            .iter()
            .copied()
            .chain(kept.filter(|counted| !self.results.has(counted.id)))
    }

    pub fn tally(&self) -> Vec<TallyRow> {
        let mut tally = self.results.totals.clone();
        self.counted().for_each(|Counted { level, outcome, helped, .. }| {
            let row = row_of(&mut tally, level);
            row.helped += u32::from(helped && outcome == Outcome::Won);
            *match outcome {
                Outcome::Won => &mut row.won,
                Outcome::Lost => &mut row.lost,
                Outcome::Drawn => &mut row.drawn,
            } += 1;
        });
        tally
    }

    /// The rung for `auto`. Only a loss says anything about a player who had help.
    pub fn matched_level(&self) -> Level {
        let evidence = self.counted().filter_map(|counted| match counted.outcome {
            Outcome::Lost => Some((counted.level, Ordering::Less)),
            _ if counted.helped => None,
            Outcome::Won => Some((counted.level, Ordering::Greater)),
            Outcome::Drawn => Some((counted.level, Ordering::Equal)),
        });
        Level::Rung(ladder::match_level(evidence))
    }
}
