//! What an author adds to a move besides its comment.

use super::Tag;
use rules::Square;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The glyphs that judge a move. PGN numbers them from 1, in this order.
pub const MOVE_GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
/// The glyphs that judge a position, by their numbers in PGN.
const POSITION_GLYPHS: [(u8, &str); 8] =
    [(10, "="), (13, "∞"), (14, "+="), (15, "=+"), (16, "±"), (17, "∓"), (18, "+−"), (19, "−+")];

pub const CIRCLE: &str = "○";
/// The marks that are drawn shapes and not labels, with their names in SGF.
pub const SHAPES: [(&str, &str); 4] = [("CR", CIRCLE), ("MA", "×"), ("SQ", "□"), ("TR", "△")];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Notes {
    /// The words that open the variation which starts with this move.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub before: String,
    /// The words that follow that variation.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub after: String,
    /// By their numbers in PGN, in rising order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub glyphs: Vec<u8>,
    /// In the order of their squares, with a square's label before its shapes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Marking>,
    /// What is kept but not shown, such as clock times, in the order of their names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unseen: Vec<Tag>,
}

/// A label or a shape on a square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Marking {
    pub square: Square,
    pub text: String,
    /// The initial of a circle's color in PGN, unless that is green.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<char>,
}

impl Marking {
    /// Its place in [`SHAPES`], unless it is a label.
    pub fn shape(&self) -> Option<usize> {
        SHAPES.iter().position(|(_, shape)| *shape == self.text)
    }
}

impl Notes {
    pub(super) const NONE: &Self = &Self {
        before: String::new(),
        after: String::new(),
        glyphs: Vec::new(),
        marks: Vec::new(),
        unseen: Vec::new(),
    };

    pub fn add_glyph(&mut self, glyph: u8) {
        if let Err(place) = self.glyphs.binary_search(&glyph) {
            self.glyphs.insert(place, glyph);
        }
    }

    /// A square has room for one label, and for one of each shape.
    pub fn add_mark(&mut self, mark: Marking) {
        let key = |mark: &Marking| (mark.square.index(), mark.shape());
        match self.marks.binary_search_by_key(&key(&mark), key) {
            Ok(place) => self.marks[place] = mark,
            Err(place) => self.marks.insert(place, mark),
        }
    }

    /// The glyphs that have a well-known sign, as they are shown after a move.
    pub fn signs(&self) -> String {
        let sign = |&glyph: &u8| {
            let of_position = POSITION_GLYPHS.iter().find(|(number, _)| *number == glyph);
            move_glyph(glyph).or(of_position.map(|(_, sign)| *sign))
        };
        self.glyphs.iter().filter_map(sign).collect::<Vec<_>>().join(" ")
    }
}

/// The sign of a glyph, if it is one that judges a move.
pub fn move_glyph(number: u8) -> Option<&'static str> {
    MOVE_GLYPHS.get(usize::from(number).checked_sub(1)?).copied()
}

/// Adds `more` to `words` as a line of its own, unless it only repeats them.
pub fn add_words(words: &mut String, more: &str) {
    if !more.is_empty() && words != more {
        *words += if words.is_empty() { "" } else { "\n" };
        *words += more;
    }
}

/// Something in a record that could not be kept as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Loss {
    pub cause: LossCause,
    /// The start of the text concerned.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LossCause {
    /// A variation goes wrong, so the rest of it is kept as words.
    Variation,
    /// A tag is too long, repeated, or one too many.
    Tag,
    /// A mark or another note is malformed, or one too many.
    Note,
}
