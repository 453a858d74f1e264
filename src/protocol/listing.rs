//! The games in a record, for the player to pick from.

use super::Message;
use records::Entry;
use records::tree::Tree;
use serde::Serialize;
use ts_rs::TS;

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
    Bad {
        cause: Message,
    },
}

/// The JSON of a [`Listed`] for each game in `text`. No more than one tree is held at a time.
pub fn list_games(text: &str) -> Result<String, Message> {
    let mut json = String::from("[");
    records::read_with(text, &mut |entry| {
        push_entry(&mut json, entry);
        true
    })?;
    Ok(json + "]")
}

/// As [`list_games`], for a WTHOR file and any of its files of names.
pub fn list_wthor(wtb: &[u8], name_files: &[Vec<u8>]) -> Result<String, Message> {
    let mut names = records::wthor::Names::default();
    name_files.iter().try_for_each(|file| names.add(file))?;
    let mut json = String::from("[");
    records::wthor::read(wtb, Some(names))?.for_each(|entry| push_entry(&mut json, entry));
    Ok(json + "]")
}

impl From<Entry> for Listed {
    fn from(entry: Entry) -> Self {
        match entry {
            Ok(game) => {
                let line = game.main_line();
                Self::Game { moves: line.moves().len(), final_count: line.final_count(), game }
            }
            Err(error) => Self::Bad { cause: error.into() },
        }
    }
}

fn push_entry(json: &mut String, entry: Entry) {
    *json += if json.len() > 1 { "," } else { "" };
    *json += &super::to_json(&Listed::from(entry));
}
