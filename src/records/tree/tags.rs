//! What a record says about its game, apart from the moves.

use super::Tree;
use rules::Color;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The length of an XOT opening.
pub const XOT_MOVES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tags {
    pub black: Option<String>,
    pub white: Option<String>,
    pub event: Option<String>,
    /// As the record wrote it.
    pub date: Option<String>,
    /// The stated result of a game whose moves stop before the end.
    pub ending: Option<Ending>,
    /// Black's discs of 64, if that result was stated as a score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub black_score: Option<u8>,
    pub others: Vec<Tag>,
}

impl Tags {
    pub const fn name(&self, color: Color) -> &Option<String> {
        match color {
            Color::Black => &self.black,
            Color::White => &self.white,
        }
    }

    pub const fn name_mut(&mut self, color: Color) -> &mut Option<String> {
        match color {
            Color::Black => &mut self.black,
            Color::White => &mut self.white,
        }
    }

    pub fn other(&self, name: &str) -> Option<&str> {
        self.others.iter().find(|tag| tag.name == name).map(|tag| tag.value.as_str())
    }

    pub fn set_other(&mut self, name: &str, value: Option<String>) {
        if self.other(name) != value.as_deref() {
            self.others.retain(|tag| tag.name != name);
            self.others.extend(value.map(|value| Tag { name: name.into(), value }));
        }
    }

    /// Whether the tags show that this was a played game. A title alone does not, since a study may
    /// have one too.
    pub fn tell_of_game(&self) -> bool {
        let names = [&self.black, &self.white, &self.event, &self.date];
        names.iter().any(|name| name.is_some())
            || self.ending.is_some()
            || self.others.iter().any(|tag| tag.name != "Title")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Tag {
    pub name: String,
    pub value: String,
}

impl Tag {
    /// How many moves this says were dealt: the eight of XOT, or the number in a tag `Dealt`.
    pub fn dealt(&self) -> Option<usize> {
        let mut words = self.value.split(|it: char| !it.is_ascii_alphanumeric());
        match &*self.name.to_ascii_lowercase() {
            "dealt" => self.value.parse().ok(),
            "variant" | "opening" | "rules" => {
                words.any(|it| it.eq_ignore_ascii_case("xot")).then_some(XOT_MOVES)
            }
            _ => None,
        }
    }
}

impl Tree {
    /// How many of the first moves were dealt rather than chosen. A start that is set up already
    /// holds some or all of them.
    pub fn dealt(&self) -> usize {
        let Some(dealt) = self.tags.others.iter().find_map(Tag::dealt) else { return 0 };
        let set_up = 60usize.saturating_sub(self.start().board().empty().len() as usize);
        dealt.saturating_sub(set_up).min(self.main_line().moves().len())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Ending {
    /// Nobody, in a draw.
    pub winner: Option<Color>,
    pub cause: EndingCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum EndingCause {
    Resignation,
    Timeout,
    Unstated,
}
