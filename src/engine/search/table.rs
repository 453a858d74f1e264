//! The transposition table: what earlier searches found out about a board.

use super::EXACT_PASS;
use crate::Score;
use rules::{Board, Square};

/// How thorough a search was. A result serves any search whose draft is no higher.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft(u8);

impl Draft {
    pub const PROVEN: Self = Self::to_end(EXACT_PASS);

    pub const fn plies(plies: u32) -> Self {
        Self(plies as u8)
    }

    pub const fn to_end(solver_pass: u8) -> Self {
        Self(64 + solver_pass)
    }

    pub const fn after_move(self) -> Self {
        if self.reaches_end() { self } else { Self(self.0 - 1) }
    }

    const fn reaches_end(self) -> bool {
        self.0 >= Self::to_end(0).0
    }
}

const NO_MOVE: u8 = 64;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: u64,
    lower: i16,
    upper: i16,
    draft: Draft,
    /// The plies searched, which stand for the work that the entry saves.
    depth: u8,
    best: u8,
    age: u8,
}

impl Entry {
    pub fn best(&self) -> Option<Square> {
        (self.best != NO_MOVE).then(|| Square::from_index(self.best.into()))
    }

    pub fn is_proven(&self) -> bool {
        self.draft == Draft::PROVEN
    }

    /// The score to return, if this entry settles a search of that draft and window.
    #[inline(always)]
    pub fn cutoff(&self, draft: Draft, alpha: Score, beta: Score) -> Option<Score> {
        let (lower, upper) =
            (Score::from_ticks(self.lower.into()), Score::from_ticks(self.upper.into()));
        if self.draft < draft {
            None
        } else if lower >= beta || lower == upper {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }
}

/// What one search of a board found.
pub struct Finding {
    pub draft: Draft,
    pub depth: u32,
    pub window: (Score, Score),
    pub score: Score,
    pub best: Square,
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub struct Table {
    buckets: Box<[Bucket]>,
    age: u8,
}

/// Mixes all 128 bits into 64, so well that two boards sharing a key can be ignored.
#[inline(always)]
pub fn key(board: Board) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(mix(!board.own.bits())) ^ board.other.bits()))
}

impl Table {
    /// A table of `bytes`, rounded up to a power of two.
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).next_power_of_two();
        Self { buckets: vec![Bucket::default(); count].into(), age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
    }

    /// Makes the entries so far the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        (key >> 36) as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.buckets[self.index(key)].0.iter().find(|entry| entry.key == key).copied()
    }

    pub fn store(&mut self, key: u64, finding: Finding) {
        let Finding { draft, depth, window: (alpha, beta), score, best } = finding;
        let age = self.age;
        let bucket = &mut self.buckets[self.index(key)].0;
        let mut new = Entry {
            key,
            lower: if score > alpha { score } else { -Score::INFINITE }.ticks() as i16,
            upper: if score < beta { score } else { Score::INFINITE }.ticks() as i16,
            draft,
            depth: depth as u8,
            best: if score > alpha { best.index() as u8 } else { NO_MOVE },
            age,
        };
        let Some(old) = bucket.iter_mut().find(|entry| entry.key == key) else {
            let worth = |entry: &Entry| u32::from(entry.depth) + 64 * u32::from(entry.age == age);
            let cheapest = (0..bucket.len()).min_by_key(|&slot| worth(&bucket[slot]));
            bucket[cheapest.unwrap_or(0)] = new;
            return;
        };
        // A deeper entry is kept, unless it has just failed to settle a search to the end.
        if old.draft > draft && !draft.reaches_end() {
            old.age = age;
            return;
        }
        // Selective searches may contradict each other, and then the newer one counts.
        if old.draft == draft && old.lower <= new.upper && new.lower <= old.upper {
            new.lower = new.lower.max(old.lower);
            new.upper = new.upper.min(old.upper);
        }
        if new.best == NO_MOVE {
            new.best = old.best;
        }
        *old = new;
    }
}
