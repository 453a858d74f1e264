//! Endgame puzzles, mined from self-play and proven by the solver.
//!
//! The games use no learned weights, so a seed gives the same puzzles after any training.

use super::progress;
use engine::{Engine, Level, Score, simple};
use fastrand::Rng;
use rules::{Board, Position, Square, SquareSet};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// Each game opens with this many moves by chance, for variety.
const RANDOM_MOVES: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// A position in which exactly one move wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub difficulty: Difficulty,
}

/// What a puzzle of one difficulty must be like.
struct Recipe {
    difficulty: Difficulty,
    empties: &'static [u32],
    fewest_moves: u32,
    /// Whether the winning move is hard enough to find.
    surprising: fn(Board, Square) -> bool,
}

const RECIPES: [Recipe; 3] = [
    Recipe {
        difficulty: Difficulty::Easy,
        empties: &[4, 5, 6],
        fewest_moves: 3,
        surprising: |_, _| true,
    },
    Recipe {
        difficulty: Difficulty::Medium,
        empties: &[7, 8, 9, 10],
        fewest_moves: 4,
        surprising: is_modest,
    },
    Recipe {
        difficulty: Difficulty::Hard,
        empties: &[11, 12, 13, 14],
        fewest_moves: 5,
        surprising: |board, square| {
            is_modest(board, square) && !SquareSet::CORNERS.contains(square)
        },
    },
];

/// Whether some other move flips more discs.
fn is_modest(board: Board, square: Square) -> bool {
    let flips = |square| board.flips(square).len();
    board.legal().iter().any(|other| flips(other) > flips(square))
}

/// `count` puzzles from as many games, a third of each difficulty, by rising number of empty squares.
/// None repeats another, or one that is `known`.
pub fn mine(engine: &mut Engine, count: usize, known: &[Puzzle], rng: &mut Rng) -> Vec<Puzzle> {
    let bar = progress("puzzles".into(), count);
    let mut seen: HashSet<_> = known.iter().map(|puzzle| puzzle.position.board()).collect();
    let puzzle = |index: usize| {
        let (third, within) = (RECIPES.len() * index / count, RECIPES.len() * index % count);
        let recipe = &RECIPES[third];
        let empties = recipe.empties[recipe.empties.len() * within / count];
        loop {
            if let Some(position) = play_until(empties, rng)
                && recipe.accepts(engine, position.board())
                && seen.insert(position.board())
            {
                return Puzzle { position, difficulty: recipe.difficulty };
            }
        }
    };
    bar.wrap_iter(0..count).map(puzzle).collect()
}

/// A game of level hard against itself, unless it ends before `empties` squares are left.
fn play_until(empties: u32, rng: &mut Rng) -> Option<Position> {
    let mut position = Position::START;
    for ply in 0..Board::START.empty_count() - empties {
        let level = if ply < RANDOM_MOVES { Level::Beginner } else { Level::Hard };
        position = position.play(simple::choose(level, position.board(), rng)?).ok()?;
    }
    Some(position)
}

impl Recipe {
    fn accepts(&self, engine: &mut Engine, board: Board) -> bool {
        if board.legal().len() < self.fewest_moves {
            return false;
        }
        let (Some(best), score) = engine.solve(board) else { return false };
        score > Score::ZERO
            && (self.surprising)(board, best)
            && (board.legal().without(best).iter())
                .all(|other| engine.solve(board.play(other)).1 >= Score::ZERO)
    }
}
