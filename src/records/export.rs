//! Games written in each format.

use super::error::{ErrorKind, RecordError};
use super::text::Text;
use super::{ggf, pgn, sgf};
use crate::tree::Tree;
use rules::Position;

/// A form in which a game can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Moves,
    Position,
    Ggf,
    Sgf,
    Pgn,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Moves, Self::Position, Self::Ggf, Self::Sgf, Self::Pgn];

    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Position => "position",
            Self::Ggf => "ggf",
            Self::Sgf => "sgf",
            Self::Pgn => "pgn",
        }
    }

    /// The format with this keyword, in any case.
    pub fn from_keyword(keyword: &str) -> Option<Self> {
        let keyword = Text(keyword).trimmed();
        Self::ALL.into_iter().find(|format| keyword.is(format.keyword()))
    }
}

impl std::str::FromStr for Format {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::from_keyword(text).ok_or_else(|| ErrorKind::UnknownFormat.quoting(Text(text)))
    }
}

/// The main line, the players' names, and how many moves were dealt.
pub fn write(tree: &Tree, format: Format) -> String {
    let mut bare = Tree::from(&tree.main_line());
    (bare.tags.black, bare.tags.white) = (tree.tags.black.clone(), tree.tags.white.clone());
    bare.tags.others.extend(tree.tags.others.iter().find(|tag| tag.dealt().is_some()).cloned());
    write_whole(&bare, format)
}

/// All of the tags, comments and variations that `format` can hold. Texts of one format, joined by
/// newlines, read back as several games.
pub fn write_whole(tree: &Tree, format: Format) -> String {
    let game = tree.main_line();
    match format {
        Format::Moves if game.start() == Position::START => game.transcript(),
        Format::Moves if game.moves().is_empty() => game.start().text(),
        Format::Moves => format!("{} {}", game.start().text(), game.transcript()),
        Format::Position => game.end().text(),
        Format::Ggf => ggf::write(tree),
        Format::Sgf => sgf::write(tree),
        Format::Pgn => pgn::write(tree),
    }
}
