//! Grows the opening book: chooses its positions, searches the moves that leave it, and backs their
//! scores up to the start.

mod demand;
mod journal;

use super::progress;
use anyhow::Result;
pub use demand::{Demand, named_openings};
use engine::book::{STEP, leaf_depth};
use engine::{Book, BookMove, Score};
pub use journal::Journal;
use journal::Searched;
use rules::{Board, Square};
use std::collections::HashMap;

/// A move is first searched as in a book of this depth, which is enough to choose positions by.
pub const FIRST_DEPTH: u32 = 8;
/// The share of a position's visitors who are taken to follow the book's own advice. It makes the
/// book look into good moves that tournaments have not tried.
const FOLLOWING_ADVICE: f64 = 0.25;
/// A named opening counts as this share of games at least, so that it has a few moves to practise.
const NAMED_SHARE: f64 = 0.001;

struct Move {
    square: Square,
    /// The canonical board that it leads to.
    next: Board,
    /// The search of `next`, which counts only while that is outside the book.
    searched: Searched,
    score: Score,
}

struct Held {
    board: Board,
    moves: Vec<Move>,
    best: Score,
}

/// A book while it is being made.
struct Growing<'a> {
    journal: &'a mut Journal,
    /// In order of empty squares, most first, whenever [`Self::back_up`] has run.
    held: Vec<Held>,
    places: HashMap<Board, usize>,
}

/// A book of at least the named openings, and up to `size` positions. What `journal` knows from
/// earlier runs guides the choice of positions, and is not searched again.
pub fn grow(journal: &mut Journal, demand: &Demand, size: usize, depth: u32) -> Result<Book> {
    let mut book = Growing { journal, held: Vec::new(), places: HashMap::new() };
    book.hold(Board::START.canonical().0)?;
    let mut named = Vec::new();
    for opening in named_openings() {
        demand::boards(&opening).try_for_each(|board| book.hold(board))?;
        named.extend(demand::boards(&opening).last());
    }
    let share =
        |board| demand.share(board).max(if named.contains(&board) { NAMED_SHARE } else { 0.0 });
    book.widen(share, size)?;
    book.deepen(depth)?;
    let moves = |held: &Held| {
        held.moves.iter().map(|it| BookMove { square: it.square, score: it.score }).collect()
    };
    Ok(Book::new(book.held.iter().map(|held| (held.board, moves(held))).collect(), depth))
}

impl Growing<'_> {
    fn hold(&mut self, board: Board) -> Result<()> {
        if self.places.contains_key(&board) {
            return Ok(());
        }
        let mut moves = Vec::new();
        for square in board.legal() {
            let next = board.play(square).canonical().0;
            let plies = leaf_depth(FIRST_DEPTH, board, Score::ZERO) - 1;
            let searched = self.journal.search(next, plies)?;
            moves.push(Move { square, next, searched, score: Score::ZERO });
        }
        self.places.insert(board, self.held.len());
        self.held.push(Held { board, moves, best: Score::ZERO });
        Ok(())
    }

    /// Gives every move its score, from the last positions to the first.
    fn back_up(&mut self) {
        self.held.sort_by_key(|held| std::cmp::Reverse(held.board.empty_count()));
        self.places = self.held.iter().zip(0..).map(|(held, place)| (held.board, place)).collect();
        for place in (0..self.held.len()).rev() {
            let mut moves = std::mem::take(&mut self.held[place].moves);
            for it in &mut moves {
                let held = self.places.get(&it.next).map(|&next| self.held[next].best);
                it.score = -held.unwrap_or_else(|| nearest_step(it.searched.score));
            }
            let held = &mut self.held[place];
            held.best = moves.iter().map(|it| it.score).max().unwrap_or_default();
            held.moves = moves;
        }
    }

    /// Adds the most visited positions, lowering the bar whenever none reaches it.
    fn widen(&mut self, share: impl Fn(Board) -> f64, size: usize) -> Result<()> {
        let (bar, mut least) = (progress("positions".into(), size), 1.0);
        while self.held.len() < size {
            self.back_up();
            let outside = self.visits_outside(&share);
            let Some(&(_, most)) = outside.first() else { break };
            if most < least {
                least = most / 2.0;
            }
            let wanted = outside.into_iter().take_while(|&(_, visits)| visits >= least);
            // Never all the room that is left, as a position's successors may be wanted more.
            for (board, _) in wanted.take((size - self.held.len()).div_ceil(4)) {
                self.hold(board)?;
            }
            bar.set_position(self.held.len() as u64);
        }
        bar.finish_and_clear();
        Ok(())
    }

    /// The positions one move outside the book that have a move, the most visited first.
    fn visits_outside(&self, share: impl Fn(Board) -> f64) -> Vec<(Board, f64)> {
        let mut advised = HashMap::from([(self.held[0].board, 1.0)]);
        for Held { board, moves, best } in &self.held {
            let visits = share(*board) + advised.remove(board).unwrap_or_default();
            // Each step of loss halves a move's appeal.
            let appeal = |it: &Move| 0.5_f64.powi((*best - it.score).ticks() / STEP.ticks());
            let total: f64 = moves.iter().map(appeal).sum();
            for it in moves {
                *advised.entry(it.next).or_default() +=
                    FOLLOWING_ADVICE * visits * appeal(it) / total;
            }
        }
        let playable = advised.into_iter().filter(|(board, _)| !board.legal().is_empty());
        let mut outside: Vec<_> =
            playable.map(|(board, visits)| (board, visits + share(board))).collect();
        let discs = |board: &Board| [board.own.bits(), board.other.bits()];
        outside.sort_by(|(a, first), (b, second)| {
            second.total_cmp(first).then(discs(a).cmp(&discs(b)))
        });
        outside
    }

    /// Searches each move that leaves the book as deeply as its loss calls for. New scores change
    /// the losses, so this repeats until no move is short of its depth.
    fn deepen(&mut self, depth: u32) -> Result<()> {
        loop {
            self.back_up();
            let (bar, mut is_settled) = (progress(format!("depth {depth}"), self.held.len()), true);
            for Held { board, moves, best } in bar.wrap_iter(self.held.iter_mut().rev()) {
                for it in moves.iter_mut().filter(|it| !self.places.contains_key(&it.next)) {
                    let plies = leaf_depth(depth, *board, *best - it.score) - 1;
                    let searched = self.journal.search(it.next, plies)?;
                    is_settled &= searched.plies == it.searched.plies;
                    it.searched = searched;
                }
            }
            bar.finish_and_clear();
            if is_settled {
                return Ok(());
            }
        }
    }
}

fn nearest_step(score: Score) -> Score {
    STEP * (score.in_discs() / STEP.in_discs()).round() as i32
}
