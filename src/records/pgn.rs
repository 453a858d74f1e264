//! PGN: its tags, and its writer. The moves below the tags are read as any move list is.

use super::ending::{black_margin, write_score};
use super::error::ErrorKind;
use super::replay::Replay;
use super::text::{LOST, Text, is_alphanumeric, is_blank, is_digit, on_lines, on_one_line};
use super::{cells, commands, date, tags};
use crate::tree::{EndingCause, Node, Tree, move_glyph};
use rules::{Color, Position, Square};

/// The tags that every game has before its result, and what stands in each for "unknown".
const REQUIRED_TAGS: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "-"),
    ("Black", "?"),
    ("White", "?"),
];

/// Word processors curl the quotes, and a wrong encoding loses curled ones.
const fn is_quote(plain: char) -> bool {
    matches!(plain, '"' | LOST)
}

/// Moves past the start of a tag, as in `[Black `, and returns its name.
pub fn take_tag_name<'a>(text: &mut Text<'a>) -> Option<Text<'a>> {
    let mut rest = text.after(is_blank);
    if !rest.eat('[') {
        return None;
    }
    rest.take(is_blank);
    let name = rest.take(|it| is_alphanumeric(it) || it == '_');
    rest.take(is_blank);
    if name.is_empty() || name.0.len() == 2 && name.at_square() || !rest.at(is_quote) {
        return None;
    }
    *text = rest;
    Some(name)
}

/// What the tags of one game have said.
#[derive(Default)]
pub struct Header {
    pub has_moves: bool,
    has_event: bool,
    has_result: bool,
    has_position: bool,
}

impl Header {
    /// Whether a tag with this name belongs to the next game.
    pub fn is_ended_by(&self, name: Text) -> bool {
        self.has_moves || self.has_event && name.is("event")
    }

    /// Whether a game at the end of the text, with no closing result, was cut short: it is not
    /// over, and its tags state a result or it has neither moves nor a position.
    pub fn is_cut_short(&self, game: &Replay) -> bool {
        !game.is_over() && (self.has_result || !self.has_moves && !self.has_position)
    }

    /// Moves past the value of the tag `name`, and applies it to `game`.
    pub fn read(&mut self, name: Text, text: &mut Text, game: &mut Replay) {
        let start = *text;
        let Some(value) = take_value(text) else {
            return game.fail(ErrorKind::Unexpected.quoting(start.up_to(*text)));
        };
        let value = Text(&value).trimmed();
        self.has_event |= name.is("event");
        let is_anti = value.0.get(..4).is_some_and(|it| it.eq_ignore_ascii_case("anti"));
        match name.chars().collect::<String>().as_str() {
            "result" => {
                self.has_result = value.at(is_digit);
                game.stated.read(value, None);
            }
            // `SetUp "1"` only announces the FEN tag.
            "fen" | "setup" | "position" if value.0.len() <= 1 => {}
            "fen" | "setup" | "position" => {
                self.has_position = true;
                cells::read_position(value, game);
            }
            "variant" | "game" if is_anti => game.fail(ErrorKind::Anti.quoting(value)),
            "variant" if value.at(is_digit) && value.after(is_digit).at('x') => {
                game.check_size(value)
            }
            "size" | "boardsize" => game.check_size(value),
            "score" if game.stated.read_score(value) => {}
            "termination" if game.stated.read(value, None) => {}
            _ => game.set_tag(name.0, value),
        }
    }
}

/// Reads a tag's value. Only a quote that `]` follows ends it, since many programs do not escape
/// the quotes in a name.
fn take_value(text: &mut Text) -> Option<String> {
    let is_straight = text.bump_exact()? == '"';
    let mut value = String::new();
    while !text.at('\n') {
        let may_close = if is_straight { text.starts_with("\"") } else { text.at(is_quote) };
        let mut character = text.bump_exact()?;
        let mut rest = *text;
        if may_close && rest.eat_after_space(']') {
            *text = rest;
            return Some(value);
        }
        // In `"C:\"]` at the end of a line, the backslash is part of the value and not an escape.
        let is_last = text.0.len() == 2 || text.starts_with("\"]\n") || text.starts_with("\"]\r");
        if character == '\\' && (text.starts_with("\\") || text.starts_with("\"") && !is_last) {
            character = text.bump_exact()?;
        }
        value.push(character);
    }
    None
}

pub fn write(tree: &Tree) -> String {
    let (start, margin) = (tree.start(), black_margin(&tree.main_line()));
    let result = match (margin, tree.tags.ending.map(|ending| ending.winner)) {
        (Some(margin), _) => &format!("{}-{}", 32 + margin / 2, 32 - margin / 2),
        (None, Some(Some(Color::Black))) => "1-0",
        (None, Some(Some(Color::White))) => "0-1",
        (None, Some(None)) => "1/2-1/2",
        (None, None) => "*",
    };
    let mut out = String::new();
    let mut push_tag = |name: &str, value: &str| {
        let value = on_one_line(value).replace('\\', r"\\").replace('"', "\\\"");
        out += &format!("[{name} \"{value}\"]\n");
    };
    for (name, unknown) in REQUIRED_TAGS {
        match tags::get(&tree.tags, name).unwrap_or(unknown) {
            value if name == "Date" => push_tag(name, &date::write(value, ".", ".??")),
            value => push_tag(name, value),
        }
    }
    push_tag("Result", result);
    if let Some(black) = tree.tags.black_score.filter(|_| margin.is_none()) {
        push_tag("Score", &write_score(black));
    }
    match tree.tags.ending.filter(|_| margin.is_none()).map(|ending| ending.cause) {
        Some(EndingCause::Resignation) => push_tag("Termination", "resignation"),
        Some(EndingCause::Timeout) => push_tag("Termination", "time forfeit"),
        _ => {}
    }
    for tag in tree.tags.others.iter().filter(|tag| !Text(&tag.name).is_any(&["site", "round"])) {
        push_tag(&tag.name, &tag.value);
    }
    if start != Position::START {
        push_tag("SetUp", "1");
        push_tag("FEN", &start.text());
    }
    let root = tree.root();
    let nags = root.notes().glyphs.iter().map(|glyph| format!("[%nag {glyph}] "));
    push_comment(&mut out, "\n", &(nags.collect::<String>() + &remarks(root)));
    let place = Place { position: start, turn: usize::from(start.side() == Color::White) };
    if root.is_end {
        // With no move before it to replace, a variation starts from the first position.
        for variation in &root.next {
            push_variation(&mut out, "\n", None, variation, place);
        }
    } else {
        push_line(&mut out, &root.next, place, "\n");
    }
    let gap = if root.next.is_empty() { "\n" } else { " " };
    format!("{out}{gap}{result}\n")
}

/// A move's comment, preceded by the commands for its marks and unshown data.
fn remarks(node: &Node) -> String {
    commands::write(node.notes()) + &node.comment
}

fn push_comment(out: &mut String, lead: &str, comment: &str) {
    if !comment.is_empty() {
        let words = on_lines(comment.trim_ascii_end()).replace('}', commands::CLOSING_BRACE);
        *out += &format!("{lead}{{{words}}}");
    }
}

#[derive(Clone, Copy)]
struct Place {
    position: Position,
    /// Turns count passes too, so that each number heads a move by Black and one by White.
    turn: usize,
}

/// Writes the first of `moves`, the others as its variations, and so on to the end of its line.
/// `lead` is written before the first move number, such as the "(" of a variation.
fn push_line(out: &mut String, moves: &[(Square, Node)], place: Place, lead: &str) {
    let [(square, node), variations @ ..] = moves else { return };
    push_turn(out, place.turn, lead);
    out.extend(square.name());
    for (index, &glyph) in node.notes().glyphs.iter().enumerate() {
        match move_glyph(glyph).filter(|_| index == 0) {
            Some(sign) => *out += sign,
            None => *out += &format!(" ${glyph}"),
        }
    }
    let length = out.len();
    push_comment(out, " ", &remarks(node));
    for variation in variations {
        push_variation(out, " ", None, variation, place);
    }
    if node.is_end {
        // A variation replaces the move before it, so one that goes on past the end repeats that move.
        for variation in &node.next {
            push_variation(out, " ", Some(*square), variation, place);
        }
    } else {
        let mut lead = if out.len() == length { "" } else { " " };
        let next = pass_if_forced(out, *square, place, &mut lead);
        push_line(out, &node.next, next, lead);
    }
}

/// Writes a variation from `place`, which may begin with a `repeated` move.
fn push_variation(
    out: &mut String,
    gap: &str,
    repeated: Option<Square>,
    variation: &(Square, Node),
    mut place: Place,
) {
    let notes = variation.1.notes();
    *out += gap;
    let mut lead = "(";
    if !notes.before.is_empty() {
        push_comment(out, std::mem::replace(&mut lead, " "), &notes.before);
    }
    if let Some(square) = repeated {
        push_turn(out, place.turn, std::mem::take(&mut lead));
        out.extend(square.name());
        place = pass_if_forced(out, square, place, &mut lead);
    }
    push_line(out, std::slice::from_ref(variation), place, lead);
    *out += ")";
    push_comment(out, " ", &notes.after);
}

/// Returns the place after `square`. If that move forces a pass, writes the pass after `lead`, and
/// empties `lead`.
fn pass_if_forced(out: &mut String, square: Square, place: Place, lead: &mut &str) -> Place {
    let position = place.position.play(square).unwrap_or(place.position);
    let passes = position.turn() == Some(place.position.side());
    if passes {
        push_turn(out, place.turn + 1, std::mem::take(lead));
        *out += "--";
    }
    Place { position, turn: place.turn + 1 + usize::from(passes) }
}

/// Writes a space before a move, preceded by its number if it is Black's or follows a `lead`.
fn push_turn(out: &mut String, turn: usize, lead: &str) {
    if !lead.is_empty() || turn.is_multiple_of(2) {
        let lead = match lead {
            "" | " " if turn.is_multiple_of(12) => "\n",
            "" => " ",
            _ => lead,
        };
        let dots = if turn.is_multiple_of(2) { "." } else { "..." };
        *out += &format!("{lead}{}{dots}", turn / 2 + 1);
    }
    *out += " ";
}
