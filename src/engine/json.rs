//! The JSON of levels, scores and depths.

use crate::{Depth, Level, Score};
use rules::json_as;
use serde_json::Value;

json_as!(Level as String, |level| level.keyword().into(), |text| text.parse().ok());

// Scores are written in hundredths of a disc, which do not change with the engine's own unit.
json_as!(Score as i32, |score| rounded(100 * score.ticks(), Score::TICKS_PER_DISC), |hundredths| {
    let is_possible = (-12_800..=12_800).contains(&hundredths);
    is_possible.then(|| Score::from_ticks(rounded(hundredths * Score::TICKS_PER_DISC, 100)))
});

impl Score {
    pub fn nearest_disc(self) -> i32 {
        rounded(self.ticks(), Self::TICKS_PER_DISC)
    }
}

const fn rounded(number: i32, divisor: i32) -> i32 {
    (number + number.signum() * divisor / 2) / divisor
}

json_as!(
    Depth as Value,
    |depth| if let Depth::Plies(plies) = *depth { plies.into() } else { "end".into() },
    |depth| match depth.as_u64() {
        Some(plies) => plies.try_into().ok().map(Depth::Plies),
        None => (depth == "end").then_some(Depth::ToEnd),
    }
);
