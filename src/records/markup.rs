//! SGF's properties on a move: glyphs, marks, and those that are kept unseen.
//!
//! What SGF has no property for goes into private ones, which other programs keep and ignore: `XA`
//! has the words after a variation, `XC` commands as PGN has them, and `XT` tags.

use super::replay::{Replay, point};
use super::text::{Text, on_lines};
use super::{commands, tags};
use crate::tree::{Marking, Node, Notes, SHAPES, add_words};
use rules::{Square, SquareSet};

/// The property and value for each of PGN's first six glyphs.
const GLYPHS: [(&str, &str); 6] =
    [("TE", "1"), ("BM", "1"), ("TE", "2"), ("BM", "2"), ("IT", ""), ("DO", "")];
/// The properties of moves, of the start, and of the file itself.
const STRUCTURAL: [&str; 17] = [
    "B", "W", "AB", "AW", "AE", "PL", "BO", "IP", "GM", "SZ", "TY", "RE", "CA", "FF", "AP", "ST",
    "XT",
];

/// Whether a property is unknown to Outflank, and so is stored unchanged for writing back.
fn is_unseen(name: &str) -> bool {
    name.bytes().all(|it| it.is_ascii_uppercase())
        && !STRUCTURAL.contains(&name)
        && !["C", "GC", "LB", "XA", "XC"].contains(&name)
        && !GLYPHS.iter().chain(&SHAPES).any(|(known, _)| *known == name)
        && tags::of_property(name).is_none()
}

/// Applies one value of a property to the last move.
pub fn read(name: &str, value: Text, game: &mut Replay) {
    match name {
        "C" | "GC" => game.comment(value),
        "XC" => game.command(value),
        _ if STRUCTURAL.contains(&name) => {}
        _ => game.annotate(Text(&format!("{name}[{}]", value.0)), &mut |notes| {
            read_note(name, value, notes).is_some()
        }),
    }
}

fn read_note(name: &str, mut value: Text, notes: &mut Notes) -> Option<()> {
    let is_glyph = |&(known, emphasis): &(&str, &str)| {
        known == name && (emphasis.is_empty() || (emphasis == "2") == value.is("2"))
    };
    if let Some(place) = GLYPHS.iter().position(is_glyph) {
        notes.add_glyph(place as u8 + 1);
    } else if let Some((_, shape)) = SHAPES.iter().find(|(known, _)| *known == name) {
        for square in rectangle(value)?.iter() {
            notes.add_mark(Marking { square, text: (*shape).into(), color: None });
        }
    } else if name == "LB" {
        let square = point(value.until(':'))?;
        value.bump();
        let text = Some(value.tidy(usize::MAX, ' ')).filter(|text| !text.is_empty())?;
        notes.add_mark(Marking { square, text, color: None });
    } else if name == "XA" {
        add_words(&mut notes.after, &value.tidy(usize::MAX, '\n'));
    } else {
        commands::keep_unseen(name, value.tidy(usize::MAX, ' '), notes).then_some(())?;
    }
    Some(())
}

/// The squares of a point, or of a compressed list such as `aa:cb`.
pub fn rectangle(mut value: Text) -> Option<SquareSet> {
    let from = point(value.until(':'))?;
    let to = if value.eat(':') { point(value)? } else { from };
    // The bits from one place to another, both included.
    let span = |from: u32, to: u32| (2u64 << from.max(to)).wrapping_sub(1 << from.min(to));
    let columns = span(from.column(), to.column()) * 0x0101_0101_0101_0101;
    let rows = span(8 * from.row().min(to.row()), 8 * from.row().max(to.row()) + 7);
    Some(SquareSet::from_bits(columns & rows))
}

pub fn write_point(square: Square) -> String {
    [square.column(), square.row()].map(|it| char::from(b'a' + it as u8)).iter().collect()
}

/// Writes a property with `values`, or nothing if there are none.
pub fn push(out: &mut String, mut name: &str, values: &mut dyn Iterator<Item = String>) {
    for value in values {
        let value = on_lines(&value).replace('\\', r"\\").replace(']', r"\]");
        out.extend([std::mem::take(&mut name), "[", &value, "]"]);
    }
}

/// Writes a property with `text`, unless that is empty.
pub fn push_text(out: &mut String, name: &str, text: &str) {
    push(out, name, &mut (!text.is_empty()).then(|| text.into()).into_iter());
}

/// Writes all that is said of a move, except the words ahead of it.
pub fn write(out: &mut String, node: &Node) {
    let Notes { after, glyphs, marks, unseen, .. } = node.notes();
    let mut private = Vec::new();
    // SGF allows a move only one glyph.
    for (place, &glyph) in glyphs.iter().enumerate() {
        match GLYPHS.get(usize::from(glyph).wrapping_sub(1)).filter(|_| place == 0) {
            Some((name, emphasis)) => out.extend([name, "[", emphasis, "]"]),
            None => private.push(format!("nag {glyph}")),
        }
    }
    let labels = marks.iter().filter(|mark| mark.shape().is_none());
    push(out, "LB", &mut labels.map(|mark| format!("{}:{}", write_point(mark.square), mark.text)));
    for (name, shape) in SHAPES {
        let shaped = marks.iter().filter(|mark| mark.text == shape);
        push(out, name, &mut shaped.map(|mark| write_point(mark.square)));
    }
    private.extend(commands::of_circles(marks.iter().filter(|mark| mark.color.is_some())));
    for values in unseen.chunk_by(|one, other| one.name == other.name) {
        if is_unseen(&values[0].name) {
            push(out, &values[0].name, &mut values.iter().map(|tag| tag.value.clone()));
        } else {
            private.extend(values.iter().map(commands::of_unseen));
        }
    }
    push(out, "XC", &mut private.into_iter());
    push_text(out, "C", &node.comment);
    push_text(out, "XA", after);
}
