//! How far a search looks.

use rules::Board;

/// How far a search looks. A pass is not counted as a ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ts_rs::TS)]
#[ts(type = r#"number | "end""#)]
pub enum Depth {
    /// So many moves ahead, or to the end if that is nearer. Zero is the static evaluation.
    Plies(u32),
    /// To the end of the game, which gives the exact score.
    ToEnd,
}

impl Depth {
    /// The moves that this depth covers from `board`.
    pub fn plies_from(self, board: Board) -> u32 {
        match self {
            Self::Plies(plies) => plies.min(board.empty_count()),
            Self::ToEnd => board.empty_count(),
        }
    }

    /// The depth that sees as far, once a move has been played.
    pub const fn after_move(self) -> Self {
        match self {
            Self::Plies(plies) => Self::Plies(plies.saturating_sub(1)),
            Self::ToEnd => Self::ToEnd,
        }
    }
}
