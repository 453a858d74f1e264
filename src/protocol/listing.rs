//! The games in a record, for the player to pick from.

use super::Message;
use records::tree::Tree;
use records::{Entry, ErrorKind, Reading, RecordError};
use serde::Serialize;
use ts_rs::TS;

/// Only this many bad games of a list are searched for slips, so that any list is read quickly.
const MOST_SEARCHED: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[allow(clippy::large_enum_variant)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Listed {
    /// `final_count` is Black's and White's discs, if the game is played out.
    Game {
        #[ts(as = "records::tree::GameTree")]
        game: Tree,
        moves: usize,
        final_count: Option<Vec<u32>>,
    },
    /// `offers` are what the record may have meant, the likeliest first.
    Bad {
        cause: Message,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<RecordOffer>>", optional)]
        offers: Vec<RecordOffer>,
    },
}

/// A game that the player may open in place of a refused record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RecordOffer {
    pub label: Message,
    #[ts(as = "records::tree::GameTree")]
    pub game: Tree,
    pub moves: usize,
    pub final_count: Option<Vec<u32>>,
}

impl RecordOffer {
    pub fn new(label: Message, game: Tree) -> Self {
        let line = game.main_line();
        Self { label, game, moves: line.moves().len(), final_count: line.final_count() }
    }
}

impl From<&Reading> for RecordOffer {
    fn from(reading: &Reading) -> Self {
        let as_moves = |text: &str| Message::new("record.asMoves").with("text", text);
        let label = match &reading.as_moves[..] {
            [] => Message::new("record.asNote"),
            [first, _, _, .., last] => as_moves(&format!("{first} … {last}")),
            lines => as_moves(&lines.join(" · ")),
        };
        Self::new(label, reading.game.clone())
    }
}

/// The JSON of a [`Listed`] for each game in `text`. No more than one tree is held at a time.
pub fn list_games(text: &str) -> Result<String, Message> {
    let mut list = GameList::new(text);
    records::read_with(text, &mut |entry| {
        list.push(entry);
        true
    })?;
    Ok(list.take_json())
}

impl From<Entry> for Listed {
    fn from(entry: Entry) -> Self {
        match entry {
            Ok(game) => {
                let line = game.main_line();
                Self::Game { moves: line.moves().len(), final_count: line.final_count(), game }
            }
            Err(error) => Self::refused(error, true, &[]),
        }
    }
}

impl Listed {
    fn refused(mut error: RecordError, may_search: bool, readings: &[Reading]) -> Self {
        let (mut offers, mut good_part) = (Vec::new(), None);
        // Without the sheet, the cause does not repeat the first offer.
        if let Some(sheet) = error.sheet.take() {
            for mend in if may_search { sheet.mends() } else { Vec::new() } {
                offers.push(RecordOffer::new(Message::from(&mend), sheet.mended(&mend)));
            }
            // The reading that keeps the line as a note holds the good part already.
            if error.ply > 0 && readings.iter().all(|it| !it.as_moves.is_empty()) {
                let label = Message::new("record.goodPart").with("number", error.ply);
                good_part = Some(RecordOffer::new(label, sheet.good_part()));
            }
        }
        offers.extend(readings.iter().map(RecordOffer::from).chain(good_part));
        Self::Bad { cause: error.into(), offers }
    }
}

/// Collects the JSON of a [`Listed`] for each game of one file.
#[derive(Default)]
pub struct GameList<'a> {
    /// The file's text, which is read again if a game has a line that may be a move or a note.
    text: &'a str,
    readings: Option<Vec<Reading>>,
    json: String,
    bad_games: usize,
}

impl<'a> GameList<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn push(&mut self, entry: Entry) {
        self.bad_games += usize::from(entry.is_err());
        let listed = match entry {
            Err(error) => {
                let (may_search, readings) =
                    (self.bad_games <= MOST_SEARCHED, self.readings(&error));
                Listed::refused(error, may_search, readings)
            }
            game => game.into(),
        };
        self.json += if self.json.is_empty() { "" } else { "," };
        self.json += &super::to_json(&listed);
    }

    fn readings(&mut self, error: &RecordError) -> &[Reading] {
        let (ErrorKind::MoveOrNote | ErrorKind::StrayWord, Some(line)) = (error.kind, error.line)
        else {
            return &[];
        };
        let all = self.readings.get_or_insert_with(|| records::readings(self.text));
        &all[all.partition_point(|it| it.line < line)..all.partition_point(|it| it.line <= line)]
    }

    /// The array of the games that have come since the last call.
    pub fn take_json(&mut self) -> String {
        format!("[{}]", std::mem::take(&mut self.json))
    }
}
