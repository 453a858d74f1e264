//! When a card comes back.

use serde::{Deserialize, Serialize};

const MS_A_MINUTE: i64 = 60_000;
const MS_A_DAY: u64 = 86_400_000;
/// The days until a card comes back, after each right answer in a row. The last gap repeats.
const GAPS: [u64; 7] = [1, 3, 7, 16, 35, 75, 150];

/// A moment, and the time zone that the player is in.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub now: u64,
    /// Minutes ahead of UTC.
    pub utc_offset: i32,
}

impl Clock {
    /// How many of the player's midnights lie between now and `time`. It is negative for the past.
    pub fn days_until(self, time: u64) -> i64 {
        self.day(time) - self.day(self.now)
    }

    /// The player's date at `time`, as in `2026-03-07`.
    pub fn date(self, time: u64) -> String {
        let (year, month, day) =
            datealgo::rd_to_date(self.day(time).min(datealgo::RD_MAX.into()) as i32);
        format!("{year:04}-{month:02}-{day:02}")
    }

    fn day(self, time: u64) -> i64 {
        (time.saturating_add_signed(MS_A_MINUTE * i64::from(self.utc_offset)) / MS_A_DAY) as i64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// When it last changed. Of two copies, the later one holds.
    pub date: u64,
    /// A time on the day from which it is due. `None` if an earlier version retired it.
    pub due: Option<u64>,
    /// The right answers in a row.
    #[serde(default)]
    pub streak: u8,
    #[serde(default)]
    pub is_put_away: bool,
}

impl Schedule {
    /// Due at once.
    pub const fn new(date: u64) -> Self {
        Self { date, due: Some(date), streak: 0, is_put_away: false }
    }

    pub fn is_due(self, clock: Clock) -> bool {
        !self.is_put_away && self.due.is_some_and(|due| clock.days_until(due) <= 0)
    }

    /// A miss stays due, behind the others. A right answer counts only if it was due.
    pub fn answered(self, is_right: bool, clock: Clock) -> Self {
        if is_right && !self.is_due(clock) {
            return self;
        }
        let gap = GAPS[usize::from(self.streak).min(GAPS.len() - 1)];
        let (streak, days) = if is_right { (self.streak.saturating_add(1), gap) } else { (0, 0) };
        Self { due: Some(clock.now + days * MS_A_DAY), streak, ..self.changed(clock) }
    }

    pub fn put_away(self, is_put_away: bool, clock: Clock) -> Self {
        Self { is_put_away, ..self.changed(clock) }
    }

    /// The change must hold even if the clock has been turned back.
    fn changed(self, clock: Clock) -> Self {
        Self { date: clock.now.max(self.date.saturating_add(1)), ..self }
    }
}
