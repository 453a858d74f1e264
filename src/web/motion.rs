//! The timing of discs that land and turn over.

use super::scene::Pose;
use rules::{Color, Position, Square, SquareSet};

/// The whole change, which must end before a reply 280 ms later.
const TOTAL_MS: f64 = 260.0;
const LANDING_MS: f64 = 110.0;
const TURNING_MS: f64 = 190.0;

/// The change from one position to the next.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    started: f64,
    landing: SquareSet,
    turning: SquareSet,
}

impl Motion {
    pub fn between(from: Position, to: Position, started: f64) -> Self {
        let (from_board, to_board) = (from.board(), to.board());
        let in_both = !from_board.empty() & !to_board.empty();
        Self {
            started,
            landing: from_board.empty() & !to_board.empty(),
            turning: in_both & (from.discs(Color::Black) ^ to.discs(Color::Black)),
        }
    }

    pub fn is_over(self, now: f64) -> bool {
        now - self.started >= TOTAL_MS
    }

    pub fn pose(self, square: Square, now: f64) -> Pose {
        let elapsed = (now - self.started).max(0.0);
        let turned = (elapsed - self.delay(square)) / TURNING_MS;
        if self.landing.contains(square) && elapsed < LANDING_MS {
            Pose::Landing(elapsed / LANDING_MS)
        } else if self.turning.contains(square) && turned < 1.0 {
            Pose::Turning(turned.max(0.0))
        } else {
            Pose::Resting
        }
    }

    /// Discs turn in a ripple that spreads from the one just played.
    fn delay(self, square: Square) -> f64 {
        const FARTHEST: f64 = 6.0;
        let distance = self.landing.first().map_or(0, |origin| {
            origin.row().abs_diff(square.row()).max(origin.column().abs_diff(square.column()))
        });
        (TOTAL_MS - TURNING_MS) * (f64::from(distance) / FARTHEST).min(1.0)
    }
}
