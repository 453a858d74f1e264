//! One game of the archive, in about a hundred bytes.

use super::strings::Strings;
use arrayvec::ArrayVec;
use protocol::to_json;
use records::tree::{Node, Tags, Tree};
use records::year_in;
use rules::{Color, MoveLine, Position, Square, Symmetry};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::num::NonZeroU16;

pub struct Game {
    /// The main line.
    pub moves: ArrayVec<Square, 64>,
    /// The players, as indices into the archive's table of names.
    pub black: u32,
    pub white: u32,
    tags: u32,
    pub year: Option<NonZeroU16>,
    pub result: GameResult,
    /// Black's discs after the last move.
    pub black_discs: u8,
    /// Kept for a game that has notes, variations or a start of its own.
    whole: Option<Box<FullRecord>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameResult {
    WonBy(Color),
    Drawn,
    Unknown,
}

struct FullRecord {
    start: Position,
    /// The tree as JSON, which takes a tenth of the memory.
    json: String,
}

impl Game {
    pub fn new(tree: Tree, players: &mut Strings, tags: &mut Strings) -> Self {
        let bare = bare_line(tree.root()).filter(|_| tree.start() == Position::START);
        let is_plain = bare.is_some() && tree.loss.is_none();
        let moves = bare.unwrap_or_else(|| tree.main_line().moves().iter().copied().collect());
        let end = play_through(tree.start(), &moves);
        let winner =
            if end.is_over() { Some(end.leader()) } else { tree.tags.ending.map(|it| it.winner) };
        let whole =
            (!is_plain).then(|| FullRecord { start: tree.start(), json: to_json(&tree) }.into());
        let mut others = tree.tags;
        Self {
            moves,
            black: players.add(&others.black.take().unwrap_or_default()),
            white: players.add(&others.white.take().unwrap_or_default()),
            tags: tags.add(&to_json(&others)),
            year: others.date.as_deref().and_then(year_in),
            result: match winner {
                Some(Some(color)) => GameResult::WonBy(color),
                Some(None) => GameResult::Drawn,
                None => GameResult::Unknown,
            },
            black_discs: end.count(Color::Black) as u8,
            whole,
        }
    }

    pub fn start(&self) -> Position {
        self.whole.as_ref().map_or(Position::START, |whole| whole.start)
    }

    /// A hash that is equal for two records of the same game, whatever their orientations and their
    /// other tags.
    pub fn fingerprint(&self, players: &Strings) -> u64 {
        let start = self.start();
        let (board, _) = start.board().canonical();
        let moves = |symmetry: Symmetry| self.moves.iter().map(move |&square| symmetry.of(square));
        let least = Symmetry::all()
            .filter(|symmetry| symmetry.of_board(start.board()) == board)
            .min_by(|&one, &other| moves(one).cmp(moves(other)))
            .expect("some symmetry gives the canonical board");
        let moves: ArrayVec<Square, 64> = moves(least).collect();
        let names = [self.black, self.white].map(|number| players.text(number).to_lowercase());
        let identity = (board, start.side(), moves, names, self.year);
        BuildHasherDefault::<DefaultHasher>::default().hash_one(identity)
    }

    /// The game's record, turned by `symmetry`. A record with notes is not turned, since its notes
    /// may name squares.
    pub fn tree(&self, symmetry: Symmetry, players: &Strings, tags: &Strings) -> Tree {
        if let Some(whole) = &self.whole {
            return serde_json::from_str(&whole.json).expect("the archive wrote it");
        }
        let start = Position::new(symmetry.of_board(Position::START.board()), Color::Black);
        let mut line = MoveLine::new(start);
        for &square in &self.moves {
            line.play(symmetry.of(square)).expect("a turned game is legal too");
        }
        let name = |number| Some(players.text(number).to_owned()).filter(|it| !it.is_empty());
        let others = serde_json::from_str(tags.text(self.tags)).expect("the archive wrote it");
        let mut tree = Tree::from(&line);
        tree.tags = Tags { black: name(self.black), white: name(self.white), ..others };
        tree
    }
}

/// The moves from `node`, unless there is a note or a variation among them.
fn bare_line(mut node: &Node) -> Option<ArrayVec<Square, 64>> {
    let mut moves = ArrayVec::new();
    while node.comment.is_empty() && !node.has_notes() && !node.is_end {
        match &node.next[..] {
            [] => return Some(moves),
            [(square, next)] => {
                moves.push(*square);
                node = next;
            }
            _ => break,
        }
    }
    None
}

/// The position after legal `moves`. For speed it does not look for a pass after each move: a move
/// that flips nothing must be the other side's, after a pass.
pub fn play_through(start: Position, moves: &[Square]) -> Position {
    let (mut board, mut side) = (start.board(), start.side());
    for &square in moves {
        let flipped = board.flips(square);
        (board, side) = if flipped.is_empty() {
            (board.pass().play(square), side)
        } else {
            (board.with_move(square, flipped), !side)
        };
    }
    Position::new(board, side)
}
