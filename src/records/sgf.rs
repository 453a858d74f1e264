//! SGF for `GM[2]`: its setup properties, its character set, and its writer.

use super::ending::{black_margin, stated_margin, write_score};
use super::error::ErrorKind;
use super::replay::{CENTER, Replay};
use super::text::{LOST, Text, is_letter, on_one_line};
use super::{cells, markup, tags};
use crate::tree::{Ending, EndingCause, Node, Tree};
use rules::{Board, Color, Position, SquareSet};

/// The start of a game: the standard one, changed by `AB`, `AW`, `AE` and `PL`.
#[derive(Default)]
pub struct Start {
    /// `BO` has given the start, or the moves have begun.
    pub is_settled: bool,
    /// The squares that the setup has named, and of those the black and the white ones.
    named: SquareSet,
    black: SquareSet,
    white: SquareSet,
    side: Option<Color>,
}

impl Start {
    /// Reads one value of `AB`, `AW`, `AE` or `PL`.
    pub fn read(&mut self, name: &str, value: Text, game: &mut Replay) {
        if name == "PL" {
            if value.at("b1w2") {
                self.side = Some(if value.at("b1") { Color::Black } else { Color::White });
            }
        } else if let Some(squares) = markup::rectangle(value) {
            let only_for = |property| if name == property { squares } else { SquareSet::EMPTY };
            self.named |= squares;
            self.black = self.black & !squares | only_for("AB");
            self.white = self.white & !squares | only_for("AW");
            if game.has_begun() {
                game.fail(ErrorKind::LateSetup.quoting(value));
            }
        } else if !value.is_empty() {
            game.fail(ErrorKind::Unexpected.quoting(value));
        }
    }

    /// Reads PlayStrategy's `IP`, a FEN.
    pub fn read_fen(&mut self, value: Text, game: &mut Replay) {
        self.is_settled = true;
        cells::read_fairy_fen(value, game);
    }

    /// Settles the start, when the first move comes.
    pub fn begin(&mut self, mover: Color, game: &mut Replay) {
        let is_changed = !self.named.is_empty() || self.side == Some(Color::White);
        if !std::mem::replace(&mut self.is_settled, true) && is_changed {
            let black = Board::START.own & !self.named | self.black;
            let white = Board::START.other & !self.named | self.white;
            game.set_up(black, white, self.side.unwrap_or(mover));
        }
    }
}

/// Whether a game was decoded wrongly in a way that can hide a move. In Shift-JIS, GBK and Big5 the
/// second byte of a character may be a backslash, which then escapes the end of its comment.
pub fn misdecoding(mut game: Text, mut charset: Text) -> Option<ErrorKind> {
    let family = charset.take(is_letter);
    let is_one_byte = family.is_any(&["latin", "us", "ascii", "koi"])
        || charset.starts_with("-8859")
        || charset.after("-_").at('1') && family.is_any(&["windows", "cp"]);
    let is_unicode = family.is_any(&["", "utf"]);
    let is_multibyte = !(is_one_byte || is_unicode);
    while let Some(character) = game.bump_exact() {
        let is_lost = character == LOST;
        let is_western = matches!(character, '\u{80}'..='\u{2fff}');
        if is_multibyte && (is_lost || is_western && game.starts_with("\\")) {
            return Some(ErrorKind::Charset);
        } else if is_lost && is_unicode && game.starts_with("\\];") {
            return Some(ErrorKind::Garbled);
        }
    }
    None
}

fn push_points(out: &mut String, property: &str, squares: SquareSet) {
    markup::push(out, property, &mut squares.iter().map(markup::write_point));
}

const fn initial(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

/// SGF's result has room for a cause or for a margin, but not for both.
fn has_cause(tree: &Tree) -> bool {
    tree.tags.ending.is_some_and(|ending| ending.cause != EndingCause::Unstated)
}

fn result(tree: &Tree) -> String {
    let stated = stated_margin(&tree.tags).filter(|_| !has_cause(tree));
    match (black_margin(&tree.main_line()).or(stated), tree.tags.ending) {
        (Some(0), _) | (None, Some(Ending { winner: None, .. })) => "0".into(),
        (Some(margin @ 1..), _) => format!("B+{margin}"),
        (Some(margin), _) => format!("W+{}", -margin),
        (None, Some(Ending { winner: Some(winner), cause })) => match cause {
            EndingCause::Resignation => format!("{}+R", initial(winner)),
            EndingCause::Timeout => format!("{}+T", initial(winner)),
            EndingCause::Unstated => format!("{}+", initial(winner)),
        },
        (None, None) => "?".into(),
    }
}

pub fn write(tree: &Tree) -> String {
    let mut out = String::from("(;GM[2]FF[4]CA[UTF-8]SZ[8]");
    let date = tags::date_with(&tree.tags, "-", ",", tags::MORE_DATES);
    for (tag, property, _) in tags::NAMES {
        let value = if tag == "Date" { date.as_deref() } else { tags::get(&tree.tags, tag) };
        markup::push_text(&mut out, property, &on_one_line(value.unwrap_or_default()));
    }
    let is_in_date = tags::joined_to_date(&tree.tags, tags::MORE_DATES).is_some();
    let others = tree.tags.others.iter().filter(|tag| {
        !(tags::NAMES.iter().any(|(known, ..)| *known == tag.name)
            || is_in_date && tag.name == tags::MORE_DATES)
    });
    let score = tree.tags.black_score.filter(|_| has_cause(tree));
    let mut private = (others.map(|tag| format!("{}:{}", tag.name, on_one_line(&tag.value))))
        .chain(score.map(|black| format!("Score:{}", write_score(black))));
    markup::push(&mut out, "XT", &mut private);
    out += &format!("RE[{}]", result(tree));
    let start = tree.start();
    if start != Position::START {
        push_points(&mut out, "AB", start.discs(Color::Black));
        push_points(&mut out, "AW", start.discs(Color::White));
        push_points(&mut out, "AE", start.board().empty() & CENTER);
        out += &format!("PL[{}]", initial(start.side()));
    }
    push_node(&mut out, tree.root(), start, 0);
    out + ")"
}

/// Passes are left out, as Quarry leaves them: each move has its color.
fn push_node(out: &mut String, node: &Node, position: Position, ply: usize) {
    markup::write(out, node);
    // The first branch is the main line, so a line that ends before its variations has an empty one.
    let stops = node.is_end && !node.next.is_empty();
    if stops {
        *out += "\n(;)";
    }
    let (open, close) = match node.next.len() + usize::from(stops) {
        2.. => ("\n(;", ")"),
        _ if ply.is_multiple_of(12) => ("\n;", ""),
        _ => (";", ""),
    };
    for (square, next) in &node.next {
        let Ok(after) = position.play(*square) else { return };
        *out += open;
        if !next.notes().before.is_empty() {
            markup::push_text(out, "C", &next.notes().before);
            *out += ";";
        }
        push_points(out, initial(position.side()), (*square).into());
        push_node(out, next, after, ply + 1);
        *out += close;
    }
}
