//! The unit in which the search counts.

/// An expected final margin for the side to move, in 1/[`DISC`] of a disc.
pub type Score = i32;

pub const DISC: Score = 32;
/// The step between final scores, which are always even.
pub(super) const FINAL_STEP: Score = 2 * DISC;
pub(super) const WIPEOUT: Score = 64 * DISC;
pub(super) const INFINITE: Score = WIPEOUT + FINAL_STEP;

pub fn in_discs(score: Score) -> f64 {
    f64::from(score) / f64::from(DISC)
}

/// The highest final score that is not above `score`.
pub(super) const fn final_floor(score: Score) -> Score {
    score & -FINAL_STEP
}
