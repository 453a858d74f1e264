//! Something to say, as a key into the wording and its arguments.

use rules::{Color, Square};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Message {
    pub key: Cow<'static, str>,
    #[serde(default)]
    #[ts(as = "Option<std::collections::HashMap<String, Argument>>", optional)]
    pub args: BTreeMap<Cow<'static, str>, Argument>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub enum Argument {
    /// Shown as it is, and never scanned for placeholders.
    Text(String),
    Number(i32),
    /// A noun, such as a color, or a whole sentence.
    Message(Message),
}

impl Message {
    pub const fn new(key: &'static str) -> Self {
        Self { key: Cow::Borrowed(key), args: BTreeMap::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.args.insert(Cow::Borrowed(name), value.into());
        self
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<i32> for Argument {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Number(number.try_into().unwrap_or(i32::MAX))
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(i32::MAX))
    }
}

impl From<Square> for Argument {
    fn from(square: Square) -> Self {
        Self::Text(square.to_string())
    }
}

impl From<Color> for Argument {
    fn from(color: Color) -> Self {
        Self::Message(Message::new(match color {
            Color::Black => "color.black",
            Color::White => "color.white",
        }))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
