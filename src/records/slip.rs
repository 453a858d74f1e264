//! Finds the slips of the pen that would explain why a record's moves cannot be played.
//!
//! Each edit that one slip could call for is tried, and those that make every move legal are
//! ranked. Nothing here changes a record: the player chooses.

use crate::ending::{black_margin, stated_margin};
use crate::tree::{Loss, LossCause, Node, Notes, Tags, Tree, add_words};
use rules::{Board, Color, MoveLine, Position, Square, SquareSet};

/// What went wrong in writing a game down. The numbers are plies, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// This square was written in place of the move.
    Wrong(usize, Square),
    /// The move cannot be read.
    Unread(usize),
    TwoUnread(usize, usize),
    Swapped(usize, usize),
    LeftOut(usize),
    /// The move was written twice in a row.
    Repeated(usize),
}

/// A slip, and the legal game that the record is without it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    pub slip: Slip,
    pub line: MoveLine,
    /// How unlikely it is. Three points about halve the odds.
    cost: u32,
}

/// A game has at most 60 moves, and one may be written twice.
pub(crate) const MOST_WRITTEN: usize = 61;
const MOST_MENDS: usize = 3;
/// A mend that costs this much more than the best is not worth offering.
const FAR_BEHIND: u32 = 20;

/// The likeliest mends of `squares`, the best first. `None` is a square that cannot be read. There
/// are none if the moves are legal as they are.
///
/// ```
/// use records::{Slip, mends};
/// use rules::Position;
///
/// let squares = ["f5", "d6", "c3", "d3", "c4", "f4", "b5", "b3"].map(|it| it.parse().ok());
/// assert!(matches!(mends(Position::START, &squares)[0].slip, Slip::Wrong(6, _)));
/// ```
pub fn mends(start: Position, squares: &[Option<Square>]) -> Vec<Mend> {
    let mut sheet = Sheet { tree: Tree::new(start), ..Sheet::default() };
    sheet.moves.extend(squares.iter().map(|&square| Written { square, ..Written::UNREAD }));
    sheet.mends()
}

/// A move of the main line as the record has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub square: Option<Square>,
    /// What stands in place of a square that cannot be read, and the squares that it may be.
    pub letters: [char; 2],
    pub among: SquareSet,
    pub mover: Option<Color>,
    pub has_pass_after: bool,
}

impl Written {
    pub const UNREAD: Self = Self {
        square: None,
        letters: [' '; 2],
        among: SquareSet::ALL,
        mover: None,
        has_pass_after: false,
    };
}

/// All that was read of a refused record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// The game as far as it could be played, with any result that the record states.
    pub(crate) tree: Tree,
    /// Empty if the record has a fault that no change of its moves would mend.
    pub(crate) moves: Vec<Written>,
    /// By ply, the comments and notes on the moves that could not be played.
    pub(crate) unplayed: Vec<(String, Notes)>,
    /// The standard start, if the game was only guessed to have its mirror image.
    pub(crate) other_start: Option<Position>,
}

impl Sheet {
    /// The game as far as it could be played.
    pub fn good_part(self) -> Tree {
        self.tree
    }

    /// The likeliest mends, the best first.
    pub fn mends(&self) -> Vec<Mend> {
        let mut found = Vec::new();
        for start in [Some(self.tree.start()), self.other_start].into_iter().flatten() {
            Search { sheet: self, start, found: &mut found }.try_edits();
        }
        let Some(best) = found.first().map(|mend| mend.cost) else { return found };
        found.retain(|mend| mend.cost < best + FAR_BEHIND);
        found
    }

    /// The best mend, unless it is one guess of several at the last move, which no later move tests.
    pub fn likely_mend(&self) -> Option<Mend> {
        let mut mends = self.mends().into_iter();
        let is_last = self.tree.main_line().moves().len() + 1 >= self.moves.len();
        mends.next().filter(|best| !is_last || best.line.end().is_over() || mends.len() == 0)
    }

    /// The record with the moves of `mend`. Comments and variations keep their move numbers.
    pub fn mended(&self, mend: &Mend) -> Tree {
        let (mut tree, played) = (self.tree.clone(), self.tree.main_line());
        tree.restart(mend.line.start());
        tree.add(&mend.line);
        for count in 0..=self.moves.len() {
            let line = mend.line.up_to(match mend.slip {
                Slip::LeftOut(ply) if count > ply => count + 1,
                Slip::Repeated(ply) if count > ply + 1 => count - 1,
                _ => count,
            });
            match played.moves().get(..count).and_then(|path| self.tree.node(path)) {
                Some(node) => copy(node, usize::from(!node.is_end), &line, &mut tree),
                None => {
                    if let Some((comment, notes)) = self.unplayed.get(count - 1) {
                        copy_notes(comment, notes, &line, &mut tree);
                    }
                }
            }
        }
        tree.mark_end(mend.line.moves());
        if mend.line.end().is_over() {
            (tree.tags.ending, tree.tags.black_score) = (None, None);
        }
        tree
    }
}

/// Copies a node to the end of `line`, with the moves that follow it but for the first `skipped`.
fn copy(node: &Node, skipped: usize, line: &MoveLine, tree: &mut Tree) {
    copy_notes(&node.comment, node.notes(), line, tree);
    for (square, next) in node.next.iter().skip(skipped) {
        let mut line = line.clone();
        if line.play(*square).is_ok() {
            tree.add(&line);
            copy(next, 0, &line, tree);
        } else {
            tree.loss = Some(Loss { cause: LossCause::Note, text: square.to_string() });
        }
    }
}

fn copy_notes(comment: &str, notes: &Notes, line: &MoveLine, tree: &mut Tree) {
    if let Some(kept) = tree.comment_mut(line.moves()).filter(|kept| *kept != comment) {
        add_words(kept, comment);
    }
    if *notes != Notes::default() {
        tree.annotate(line.moves(), &mut |kept| kept.clone_from(notes));
    }
}

struct Search<'a> {
    sheet: &'a Sheet,
    start: Position,
    /// The best so far, in order.
    found: &'a mut Vec<Mend>,
}

impl Search<'_> {
    fn try_edits(&mut self) {
        let written = &self.sheet.moves;
        let mut unread = (0..written.len()).filter(|&ply| written[ply].square.is_none());
        let slip = match (unread.next(), unread.next(), unread.next()) {
            (Some(ply), None, _) => Slip::Unread(ply),
            (Some(first), Some(second), None) => Slip::TwoUnread(first, second),
            (Some(_), ..) => return,
            (None, ..) => return self.try_each_ply(),
        };
        self.complete(slip, &mut written.clone(), 0, self.start);
    }

    /// A slip comes no later than the first move that cannot be played.
    fn try_each_ply(&mut self) {
        let written = &self.sheet.moves;
        let mut positions = vec![self.start];
        while let Some(next) = written.get(positions.len() - 1) {
            let Some(position) = play(positions[positions.len() - 1], next) else { break };
            positions.push(position);
        }
        if positions.len() > written.len() {
            return;
        }
        for (ply, position) in positions.into_iter().enumerate() {
            let Some(square) = written[ply].square else { return };
            let mut try_edit = |slip, edit: &dyn Fn(&mut Vec<Written>)| {
                let mut moves = written.clone();
                edit(&mut moves);
                self.complete(slip, &mut moves, ply, position);
            };
            try_edit(Slip::Wrong(ply, square), &|moves| {
                (moves[ply].square, moves[ply].letters) = (None, square.name());
            });
            try_edit(Slip::LeftOut(ply), &|moves| moves.insert(ply, Written::UNREAD));
            if ply > 0 && written[ply - 1].square == Some(square) {
                try_edit(Slip::Repeated(ply - 1), &|moves| _ = moves.remove(ply));
            }
            let legal = position.legal();
            for (later, other) in written.iter().enumerate().skip(ply + 1) {
                if other.square.is_some_and(|it| legal.contains(it)) {
                    try_edit(Slip::Swapped(ply, later), &|moves| {
                        (moves[ply].square, moves[later].square) = (other.square, Some(square));
                    });
                }
            }
        }
    }

    /// Plays `moves` from `ply` on, trying every square for one that is not known, and keeps each
    /// line that reaches the end.
    fn complete(&mut self, slip: Slip, moves: &mut [Written], ply: usize, position: Position) {
        let Some(&next) = moves.get(ply) else { return self.keep(slip, moves) };
        if next.square.is_some() {
            return play(position, &next).map_or((), |it| self.complete(slip, moves, ply + 1, it));
        }
        for square in position.legal() & next.among {
            if moves.iter().all(|other| other.square != Some(square)) {
                moves[ply].square = Some(square);
                self.complete(slip, moves, ply, position);
            }
        }
        moves[ply].square = None;
    }

    fn keep(&mut self, slip: Slip, moves: &[Written]) {
        let (mut line, mut cost) = (MoveLine::new(self.start), 0);
        for written in moves {
            let Some(Ok(played)) = written.square.map(|it| line.play(it)) else { return };
            // Passes are rare, so one that the record does not have counts against a line.
            cost += 2 * u32::from(played.forces_pass() && !written.has_pass_after);
            cost += oddness(played.before.board(), played.square);
        }
        let misreading = |ply: usize| misreading(moves[ply].letters, line.moves()[ply]);
        cost += match slip {
            Slip::Wrong(ply, _) | Slip::Unread(ply) => misreading(ply),
            Slip::TwoUnread(first, second) => misreading(first) + misreading(second),
            Slip::Swapped(first, second) => {
                if second - first <= 2 {
                    3
                } else {
                    15
                }
            }
            Slip::LeftOut(_) => 12,
            Slip::Repeated(_) => 0,
        };
        cost += result_cost(&self.sheet.tree.tags, &line);
        let place = self.found.iter().take_while(|mend| mend.cost <= cost).count();
        self.found.insert(place, Mend { slip, line, cost });
        self.found.truncate(MOST_MENDS);
    }
}

/// The position after a move, if it is legal and agrees with what is written of turns and passes.
fn play(before: Position, written: &Written) -> Option<Position> {
    let after = before.play(written.square?).ok()?;
    let may_pass = after.side() == before.side() || after.is_over();
    (written.mover != Some(!before.side()) && (may_pass || !written.has_pass_after))
        .then_some(after)
}

/// The cost of a move that players would seldom choose: they take corners, and leave few replies.
/// On tournament games with a neighboring square written, it halves the wrong first guesses.
fn oddness(board: Board, square: Square) -> u32 {
    let replies = |square| board.play(square).legal().len();
    let (legal, left) = (board.legal(), replies(square));
    let leaves_corner =
        legal.intersects(SquareSet::CORNERS) && !SquareSet::CORNERS.contains(square);
    legal.iter().filter(|&other| replies(other) < left).count() as u32
        + 4 * u32::from(leaves_corner)
}

/// The cost of the way that `line` ends. Most records are of whole games, with the right result.
fn result_cost(stated: &Tags, line: &MoveLine) -> u32 {
    let score_cost =
        |margin| 40 * u32::from(stated_margin(stated).is_some_and(|it| Some(it) != margin));
    let Some(margin) = black_margin(line) else { return 20 + score_cost(None) };
    let winner = (margin != 0).then_some(if margin > 0 { Color::Black } else { Color::White });
    12 * u32::from(stated.ending.is_some_and(|ending| ending.winner != winner))
        + score_cost(Some(margin))
}

/// The cost of writing or reading `letters` for `square`.
fn misreading(letters: [char; 2], square: Square) -> u32 {
    const ALIKE: [&[u8; 2]; 16] = [
        b"ad", b"ae", b"ag", b"bd", b"bh", b"ce", b"17", b"27", b"35", b"38", b"68", b"1i", b"1l",
        b"2z", b"5s", b"g9",
    ];
    let cost = |written: char, meant: char| {
        let pair = [written as u8, meant as u8];
        let is_alike = ALIKE.iter().any(|it| **it == pair || **it == [pair[1], pair[0]]);
        match u32::from(written).abs_diff(meant.into()) {
            0 => 0,
            1 => 3,
            _ if is_alike => 4,
            _ => 6,
        }
    };
    cost(letters[0], square.name()[0]) + cost(letters[1], square.name()[1])
}
