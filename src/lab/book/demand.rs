//! Which moves and openings people play.

use engine::book::FEWEST_EMPTIES;
use rules::{Board, MoveLine, Position};
use serde::Deserialize;
use std::collections::HashMap;

/// Openings go out of fashion, so each collection of games counts this much of the next one.
const AGING: f64 = 0.9;

/// How often each move was played. A game of the newest collection counts 1.
#[derive(Default)]
pub struct Demand {
    /// By the canonical boards before and after the move.
    games: HashMap<[Board; 2], f64>,
}

impl Demand {
    /// Counts a collection of games that is newer than those before it.
    pub fn add_newer(&mut self, games: impl IntoIterator<Item = MoveLine>) {
        self.games.values_mut().for_each(|games| *games *= AGING);
        for game in games.into_iter().filter(|game| game.start() == Position::START) {
            let mut before = Board::START.canonical().0;
            for after in boards(&game).take_while(|board| board.empty_count() >= FEWEST_EMPTIES) {
                *self.games.entry([before, after]).or_default() += 1.0;
                before = after;
            }
        }
    }

    pub fn games(&self, before: Board, after: Board) -> f64 {
        self.games.get(&[before, after]).copied().unwrap_or_default()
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
