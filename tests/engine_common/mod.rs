//! An engine and boards that are the same in every run.

use engine::{Engine, Weights};
use fastrand::Rng;
use rules::Board;
use std::cell::Cell;

/// A clock that gains a millisecond each time it is read, so that no test depends on speed.
pub fn ticking() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 1.0)
}

pub fn engine() -> Engine {
    Engine::with_table_size(Weights::shipped(), ticking, 1 << 18)
}

/// The board after random moves. Its mover may have to pass, and the game may have ended early.
pub fn random_board(empties: u32, seed: u64) -> Board {
    let (mut board, mut rng) = (Board::START, Rng::with_seed(seed));
    while board.empty_count() > empties && !board.is_over() {
        let square = rng.choice(board.legal().iter().collect::<Vec<_>>());
        board = square.map_or(board.pass(), |square| board.play(square));
    }
    board
}
