//! Commands in comments, such as `[%clk 0:04:58]`, in which PGN stores marks and other data.

use super::text::{Text, is_space};
use crate::tree::{CIRCLE, Marking, Notes, Tag};

/// The most commands and unknown properties that are kept of one move.
const MAX_UNSEEN: usize = 100;
/// PGN has no escapes, so this stands for the brace that would close a comment.
pub const CLOSING_BRACE: &str = "[%brace]";

/// Hands `visit` each command in `comment`, without its brackets, and returns the other words.
pub fn split(Text(comment): Text, visit: &mut dyn FnMut(Text)) -> String {
    let comment = comment.replace(CLOSING_BRACE, "}");
    let mut pieces = comment.split("[%");
    let mut words = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.split_once(']') {
            Some((command, rest)) if command.starts_with(|it: char| it.is_ascii_alphabetic()) => {
                visit(Text(command));
                words.truncate(words.trim_ascii_end().len());
                words.extend([" ", rest.trim_ascii_start()]);
            }
            _ => words.extend(["[%", piece]),
        }
    }
    Text(&words).tidy(usize::MAX, '\n')
}

/// Applies a command to `notes`. Returns false if it could not be kept.
pub fn read(mut command: Text, notes: &mut Notes) -> bool {
    let name = command.until(is_space);
    let value = command.tidy(usize::MAX, ' ');
    let mut rest = Text(&value);
    let circles: Option<Vec<_>> = value.split(',').map(circle).collect();
    match (name.0, circles, rest.take_square()) {
        ("csl", Some(circles), _) => circles.into_iter().for_each(|mark| notes.add_mark(mark)),
        ("mark", _, Some(square)) if rest.eat(' ') => {
            notes.add_mark(Marking { square, text: rest.trimmed().0.into(), color: None });
        }
        ("nag", ..) if (1..256).contains(&rest.number()) => notes.add_glyph(rest.number() as u8),
        _ => return keep_unseen(name.0, value, notes),
    }
    true
}

/// One item of `csl`, such as `Rd6`.
fn circle(item: &str) -> Option<Marking> {
    let mut item = Text(item).trimmed();
    let color = item.bump_exact().filter(char::is_ascii_uppercase)?;
    let square = item.take_square().filter(|_| item.is_empty())?;
    Some(Marking { square, text: CIRCLE.into(), color: Some(color).filter(|&it| it != 'G') })
}

/// Stores a command or property that is never shown. Returns false if there are too many.
pub fn keep_unseen(name: &str, value: String, notes: &mut Notes) -> bool {
    let fits = notes.unseen.len() < MAX_UNSEEN && name.bytes().all(|it| it.is_ascii_graphic());
    if fits {
        let place = notes.unseen.partition_point(|tag| *tag.name <= *name);
        notes.unseen.insert(place, Tag { name: name.into(), value });
    }
    fits
}

/// The command for the circles among `marks`, or nothing if there are none.
pub fn of_circles<'a>(marks: impl Iterator<Item = &'a Marking>) -> Option<String> {
    let item = |mark: &Marking| format!("{}{}", mark.color.unwrap_or('G'), mark.square);
    let items: Vec<_> = marks.filter(|mark| mark.text == CIRCLE).map(item).collect();
    (!items.is_empty()).then(|| format!("csl {}", items.join(",")))
}

pub fn of_unseen(Tag { name, value }: &Tag) -> String {
    format!("{name} {value}").trim_ascii_end().into()
}

/// The marks and the unshown data of `notes`, as the commands that start a PGN comment.
pub fn write(notes: &Notes) -> String {
    let others = notes.marks.iter().filter(|mark| mark.text != CIRCLE);
    let commands = of_circles(notes.marks.iter())
        .into_iter()
        .chain(others.map(|mark| format!("mark {} {}", mark.square, mark.text)))
        .chain(notes.unseen.iter().map(of_unseen));
    // PGN has no escapes, so a command cannot hold square brackets.
    commands.map(|it| format!("[%{}] ", it.replace('[', "(").replace(']', ")"))).collect()
}
