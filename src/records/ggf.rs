//! GGF, the format of the Generic Game Server and NBoard: its own properties, and its writer.

use super::ending::{black_margin, stated_margin};
use super::error::ErrorKind;
use super::replay::Replay;
use super::text::{Text, is_digit, is_letter, is_space, on_one_line};
use super::{cells, commands, tags};
use crate::tree::{Ending, EndingCause, Node, Tags, Tree};
use rules::{Color, MoveLine};

/// What the writer puts in `PC` if the game's place is not known.
pub const UNKNOWN_PLACE: &str = "Outflank";

/// The command that holds what follows a move: its evaluation and its time, as in `-1.5/0.2`.
const MEASURES: &str = "ggf";

pub fn read_measures(mut value: Text, game: &mut Replay) {
    if value.eat('/') && value.contains(is_digit) {
        let measures = value.tidy(usize::MAX, ' ');
        game.annotate(value, &mut |notes| commands::keep_unseen(MEASURES, measures.clone(), notes));
    }
}

fn measures(node: &Node) -> String {
    let kept = node.notes().unseen.iter().find(|tag| tag.name == MEASURES);
    kept.map_or_else(String::new, |tag| format!("/{}", safe(&tag.value)))
}

/// Reads `TY`: a board size among letters, such as `s8r20` for a synchronous random start.
pub fn read_type(value: Text, game: &mut Replay) {
    game.check_size(value.after(is_letter).take(is_digit));
    if value.contains('a') {
        game.fail(ErrorKind::Anti.quoting(value));
    }
}

/// Reads `BO`: the board size, the cells and the side to move.
pub fn read_board(mut value: Text, game: &mut Replay) {
    game.check_size(value.take(is_digit));
    cells::read_position(value, game);
}

/// Whether a backslash escapes what `text` starts with. GGF has no escapes, but some writers
/// borrow SGF's, so a bracket counts as escaped unless the record plainly goes on after it.
pub fn is_escaped(mut text: Text) -> bool {
    if !text.eat(']') {
        return text.at('\\');
    }
    text.take(is_space);
    let follows = if text.take(is_letter).is_empty() { ";)" } else { "[" };
    !text.starts_with(follows)
}

/// Replaces the characters that would end a value or the game, since other programs read no escapes
/// in GGF.
fn safe(value: &str) -> String {
    on_one_line(value).replace('[', "(").replace(']', ")").replace('\\', "/").replace(';', ",")
}

fn result(tags: &Tags, game: &MoveLine) -> String {
    match (black_margin(game), tags.ending) {
        (Some(margin), _) => format!("{margin:+}.000"),
        (None, Some(Ending { winner: None, .. })) => "+0.000".into(),
        // GGF has no win without a margin, and gives all 64 discs for a resignation.
        (None, Some(Ending { winner: Some(winner), cause })) => {
            let all = if winner == Color::Black { 64 } else { -64 };
            let margin = format!("{:+}.000", stated_margin(tags).unwrap_or(all));
            match cause {
                EndingCause::Resignation => format!("{margin}:r"),
                EndingCause::Timeout => format!("{margin}:t"),
                EndingCause::Unstated => margin,
            }
        }
        (None, None) => "?".into(),
    }
}

pub fn write(tree: &Tree) -> String {
    let (tags, game) = (&tree.tags, &tree.main_line());
    let place = tags::get(tags, "Site").unwrap_or(UNKNOWN_PLACE);
    let mut out = format!("(;GM[Othello]PC[{}]", safe(place));
    let date = tags::date_with(tags, ".", "_", tags::TIME);
    for (tag, _, property) in tags::NAMES {
        match (property, if tag == "Date" { date.as_deref() } else { tags::get(tags, tag) }) {
            (Some("PC"), _) => {}
            (Some(property), Some(value)) => out += &format!("{property}[{}]", safe(value)),
            (Some(player @ ("PB" | "PW")), None) => out += &format!("{player}[]"),
            _ => {}
        }
    }
    // GGF has no property for dealt moves, and its readers skip those that they do not know.
    if let Some(tag) = tags.others.iter().find(|tag| tag.dealt().is_some()) {
        out += &format!("XT[{}:{}]", tag.name, safe(&tag.value));
    }
    let board = game.start().text().replace('X', "*");
    out += &format!("RE[{}]TI[0]TY[8]BO[8 {board}]", result(tags, game));
    let mut node = tree.root();
    for played in game.history() {
        node = &node.next[0].1;
        let (mover, other) = if played.color() == Color::Black { ('B', 'W') } else { ('W', 'B') };
        let [column, row] = played.square.name();
        out += &format!("{mover}[{}{row}{}]", column.to_ascii_uppercase(), measures(node));
        if played.forces_pass() {
            out += &format!("{other}[PA]");
        }
    }
    out + ";)"
}
