//! The program's errors in English, from the same wording that the page shows.
//!
//! The program prints only messages whose wording has plain `{name}` placeholders. Plurals and
//! terms are for `www/locales/format.ts`.

use super::{Argument, Message};
use std::{collections::HashMap, fmt, sync::LazyLock};

static WORDING: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../www/locales/en.json")).expect("the wording is JSON")
});

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = |argument: &Argument| match argument {
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => number.to_string(),
            Argument::Message(message) => message.to_string(),
        };
        let args = self.args.iter().map(|(name, value)| (name.to_string(), text(value))).collect();
        let filled = WORDING.get(&*self.key).and_then(|words| strfmt::strfmt(words, &args).ok());
        debug_assert!(filled.is_some(), "{} has no plain wording", self.key);
        out.write_str(filled.as_deref().unwrap_or(&self.key))
    }
}

impl std::error::Error for Message {}
