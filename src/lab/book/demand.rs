//! How much each position is wanted in the book, before any score is known.

use rules::{Board, MoveLine, Position};
use serde::Deserialize;
use std::collections::HashMap;

/// Openings go out of fashion, so each collection of games counts this much of the next one.
const AGEING: f64 = 0.9;
/// A long line that a few games share is less likely to recur than a short one, so each move counts
/// this much of the one before.
const FADING: f64 = 0.9;
/// Later positions are too rarely repeated to be worth counting.
const COUNTED_MOVES: usize = 30;

/// For each canonical board, the share of games that reach it.
#[derive(Default)]
pub struct Demand {
    games: HashMap<Board, f64>,
    total: f64,
    /// What a game of the next collection counts.
    weight: f64,
}

impl Demand {
    /// Counts a collection of games that is newer than those before it.
    pub fn add_newer(&mut self, games: impl IntoIterator<Item = MoveLine>) {
        self.weight = (self.weight / AGEING).max(1.0);
        for game in games.into_iter().filter(|game| game.start() == Position::START) {
            self.total += self.weight;
            for (board, earlier) in boards(&game).take(COUNTED_MOVES).zip(0..) {
                *self.games.entry(board).or_default() += self.weight * FADING.powi(earlier);
            }
        }
    }

    pub fn share(&self, board: Board) -> f64 {
        self.games.get(&board).map_or(0.0, |games| games / self.total)
    }
}

/// The canonical board after each move.
pub fn boards(game: &MoveLine) -> impl Iterator<Item = Board> {
    game.history().map(|played| played.after.board().canonical().0)
}

/// The openings that the page has names for.
pub fn named_openings() -> Vec<MoveLine> {
    #[derive(Deserialize)]
    struct Named {
        moves: String,
    }
    let named: Vec<Named> = serde_json::from_str(include_str!("../../../www/openings.json"))
        .expect("the list of openings is sound");
    let line = |Named { moves }| MoveLine::from_transcript(Position::START, &moves);
    named.into_iter().map(line).collect::<Result<_, _>>().expect("every opening is legal")
}
