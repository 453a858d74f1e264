//! Grows the opening book: chooses its positions, searches the moves that leave it, and backs their
//! scores up to the start.

mod demand;
mod journal;

use anyhow::Result;
pub use demand::{Demand, named_openings};
use engine::book::{FEWEST_EMPTIES, STEP, leaf_depth};
use engine::{Book, BookMove, Score};
pub use journal::Journal;
use rules::{Board, Square};
use std::collections::{HashMap, HashSet};

/// A move is searched this much deeper at a time, so that a bad one is found out cheaply.
pub const STRIDE: u32 = 8;
/// The moves that matter most get this many plies more, which takes about five times as long.
const EXTRA_PLIES: u32 = 4;
/// What the scores suggest that people will play counts as this many games in each position. So the
/// book holds good moves that tournaments have not tried, and distrusts a line that few games share.
const PRIOR_GAMES: f64 = 3.0;
/// People are taken to play a move half as often for each such loss, in discs.
const PLAYED_HALF_AS_OFTEN: f64 = 1.5;
/// A move is half as likely to be truly the best for each such loss.
const BEST_HALF_AS_OFTEN: f64 = 0.5;
/// Each move of a best line matters this much of the one before, or all lines would be followed to
/// the end.
const FADING: f64 = 0.9;
/// A named opening counts as this share of games at least, so that it has a few moves to practice.
const NAMED_SHARE: f64 = 0.001;

struct Move {
    square: Square,
    /// The canonical board that it leads to.
    next: Board,
    games: f64,
    score: Score,
}

struct Held {
    board: Board,
    moves: Vec<Move>,
    best: Score,
    ships: bool,
}

impl Held {
    /// A share for each move, which halves with each loss of `halving` discs.
    fn appeal(&self, halving: f64) -> Vec<f64> {
        let appeal = |it: &Move| 0.5_f64.powf((self.best - it.score).in_discs() / halving);
        let total: f64 = self.moves.iter().map(appeal).sum();
        self.moves.iter().map(|it| appeal(it) / total).collect()
    }
}

/// A weight for each canonical board.
type Visits = HashMap<Board, f64>;

/// The positions that ship, and further ones that only make their scores better.
pub struct WorkingBook<'a> {
    journal: &'a mut Journal,
    demand: &'a Demand,
    named: Vec<Board>,
    depth: u32,
    /// How many of the moves that leave the book get [`EXTRA_PLIES`].
    deeper: usize,
    /// In order of empty squares, most first, whenever [`Self::back_up`] has run.
    held: Vec<Held>,
    places: HashMap<Board, usize>,
}

impl<'a> WorkingBook<'a> {
    /// Ships the named openings, and up to `size` positions. What `journal` knows from earlier runs
    /// guides the choice of positions, and is not searched again.
    pub fn new(
        journal: &'a mut Journal,
        demand: &'a Demand,
        size: usize,
        depth: u32,
    ) -> Result<Self> {
        let openings = named_openings();
        let named = openings.iter().filter_map(|line| demand::boards(line).last()).collect();
        let (held, places) = Default::default();
        let mut book = Self { journal, demand, named, depth, deeper: 0, held, places };
        let lines = openings.iter().flat_map(demand::boards);
        book.hold([Board::START.canonical().0].into_iter().chain(lines), true);
        book.deepen(STRIDE)?;
        while book.held.len() < size {
            let wanted = book.next_to_hold(book.visits(), size - book.held.len());
            if wanted.is_empty() {
                break;
            }
            book.hold(wanted, true);
            book.deepen(STRIDE)?;
        }
        book.deepen(depth)?;
        Ok(book)
    }

    pub fn position_count(&self) -> usize {
        self.held.len()
    }

    /// From now on, searches the `count` moves on which the scores rest most to a greater depth.
    pub fn search_deeper(&mut self, count: usize) -> Result<()> {
        self.deeper = count;
        self.deepen(self.depth)
    }

    /// Adds up to `most` positions at the ends of the best lines. Returns whether there were any.
    pub fn extend(&mut self, most: usize) -> Result<bool> {
        let wanted = self.next_to_hold(self.influence(), most);
        let has_grown = !wanted.is_empty();
        self.hold(wanted, false);
        self.deepen(self.depth)?;
        Ok(has_grown)
    }

    pub fn shipped(&self) -> Book {
        let moves = |held: &Held| {
            let stored = |it: &Move| {
                let loss = held.best - it.score;
                let loss = if self.ships(it.next) { loss } else { rounded_loss(loss) };
                BookMove { square: it.square, score: held.best - loss }
            };
            held.moves.iter().map(stored).collect()
        };
        let shipped = self.held.iter().filter(|held| held.ships);
        Book::new(shipped.map(|held| (held.board, moves(held))).collect(), self.depth)
    }

    fn ships(&self, board: Board) -> bool {
        self.places.get(&board).is_some_and(|&place| self.held[place].ships)
    }

    fn hold(&mut self, boards: impl IntoIterator<Item = Board>, ships: bool) {
        for board in boards {
            self.places.entry(board).or_insert_with(|| {
                let unscored = |square| {
                    let next = board.play(square).canonical().0;
                    Move { square, next, games: self.demand.games(board, next), score: Score::ZERO }
                };
                let moves = board.legal().iter().map(unscored).collect();
                self.held.push(Held { board, moves, best: Score::ZERO, ships });
                self.held.len() - 1
            });
        }
    }

    /// Gives every move its score, from the last positions to the first.
    fn back_up(&mut self) {
        self.held.sort_by_key(|held| std::cmp::Reverse(held.board.empty_count()));
        self.places = self.held.iter().zip(0..).map(|(held, place)| (held.board, place)).collect();
        for place in (0..self.held.len()).rev() {
            let mut moves = std::mem::take(&mut self.held[place].moves);
            for it in &mut moves {
                let held = self.places.get(&it.next).map(|&next| self.held[next].best);
                it.score = -held.unwrap_or_else(|| nearest(self.journal.get(it.next).score, STEP));
            }
            let held = &mut self.held[place];
            held.best = moves.iter().map(|it| it.score).max().unwrap_or_default();
            held.moves = moves;
        }
    }

    /// The share of future games that is expected to reach each position.
    fn visits(&self) -> Visits {
        let named = self.named.iter().map(|&board| (board, NAMED_SHARE));
        self.spread(named.chain([(self.held[0].board, 1.0)]).collect(), |held| {
            let total = PRIOR_GAMES + held.moves.iter().map(|it| it.games).sum::<f64>();
            let moves = held.moves.iter().zip(held.appeal(PLAYED_HALF_AS_OFTEN));
            moves.map(|(it, appeal)| (it.games + PRIOR_GAMES * appeal) / total).collect()
        })
    }

    /// How much the scores that people will see rest on each position.
    fn influence(&self) -> Visits {
        let mut care = self.visits();
        // More search gains less and less, so the commonest lines must not take it all.
        care.values_mut().for_each(|visits| *visits = visits.sqrt());
        care.retain(|&board, _| self.ships(board));
        self.spread(care, |held| {
            held.appeal(BEST_HALF_AS_OFTEN).into_iter().map(|share| FADING * share).collect()
        })
    }

    /// Passes each position's weight on to those that its moves lead to, by their `shares`.
    fn spread(&self, mut weights: Visits, shares: impl Fn(&Held) -> Vec<f64>) -> Visits {
        for held in &self.held {
            let weight = weights.get(&held.board).copied().unwrap_or_default();
            for (it, share) in held.moves.iter().zip(shares(held)) {
                *weights.entry(it.next).or_default() += weight * share;
            }
        }
        weights
    }

    /// The book grows by a small share at a time, since a new position's successors may weigh more
    /// than the other candidates.
    fn next_to_hold(&self, weights: Visits, most: usize) -> Vec<Board> {
        self.heaviest_outside(weights, most.min(self.held.len().div_ceil(32)))
    }

    /// Up to `most` positions one move outside the book.
    fn heaviest_outside(&self, weights: Visits, most: usize) -> Vec<Board> {
        let may_join = |board: &Board| {
            !self.places.contains_key(board)
                && board.empty_count() >= FEWEST_EMPTIES
                && !board.legal().is_empty()
        };
        let mut outside: Vec<_> =
            weights.into_iter().filter(|(board, _)| may_join(board)).collect();
        outside.sort_by(|&(a, first), &(b, second)| {
            second.total_cmp(&first).then(journal::discs(a).cmp(&journal::discs(b)))
        });
        outside.into_iter().take(most).map(|(board, _)| board).collect()
    }

    /// Searches each move that leaves the book as deeply as its loss calls for. New scores change
    /// the losses, so this repeats until no move is short of its depth.
    fn deepen(&mut self, depth: u32) -> Result<()> {
        loop {
            self.back_up();
            let mut deeper = HashSet::new();
            if self.deeper > 0 {
                deeper.extend(self.heaviest_outside(self.influence(), self.deeper));
            }
            let mut wanted = Vec::new();
            for Held { board, moves, best, ships } in self.held.iter().rev() {
                for it in moves.iter().filter(|it| !self.places.contains_key(&it.next)) {
                    // Where only the best score counts, the other moves need less care.
                    let loss = (*best - it.score) * if *ships { 1 } else { 2 };
                    let depth = depth + if deeper.contains(&it.next) { EXTRA_PLIES } else { 0 };
                    let (known, full) =
                        (self.journal.get(it.next).plies, leaf_depth(depth, *board, loss) - 1);
                    let first = leaf_depth(STRIDE, *board, Score::ZERO) - 1;
                    if known < full {
                        wanted.push((
                            it.next,
                            full.min(if known == 0 { first } else { known + STRIDE }),
                        ));
                    }
                }
            }
            if wanted.is_empty() {
                return Ok(());
            }
            self.journal.search(wanted)?;
        }
    }
}

/// A bad move has a shallow search, which errs by discs. So the file spends fewer bits on it.
fn rounded_loss(loss: Score) -> Score {
    match loss.in_discs() {
        ..=3.0 => loss,
        ..=5.0 => nearest(loss, Score::discs(1) / 2),
        ..=10.0 => nearest(loss, Score::discs(1)),
        _ => nearest(loss, Score::discs(2)),
    }
}

fn nearest(score: Score, step: Score) -> Score {
    step * (score.in_discs() / step.in_discs()).round_ties_even() as i32
}
