//! Everything said to a player comes from one table, `www/wording.json`.

use std::fmt::Display;

/// The table's entry for `key`, with each `{name}` replaced by its value.
///
/// Values are never scanned for names, so text from a record cannot pose as a placeholder.
pub fn say(key: &str, values: &[(&str, &dyn Display)]) -> String {
    let template = table::entry(key).unwrap_or_else(|| key.to_owned());
    let mut text = String::new();
    for piece in template.split('{') {
        let filled = piece.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(known, _)| *known == name)?;
            Some(value.to_string() + rest)
        });
        text.push_str(filled.as_deref().unwrap_or(piece));
    }
    text
}

/// `text` cut short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut characters = text.chars();
    let mut short: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() {
        short.push('…');
    }
    short
}

/// The widget asks the element's copy of the table, so that a visitor downloads it once.
#[cfg(all(target_arch = "wasm32", feature = "widget"))]
mod table {
    use std::cell::OnceCell;
    use wasm_bindgen::prelude::*;

    thread_local!(static TABLE: OnceCell<JsValue> = const { OnceCell::new() });

    #[wasm_bindgen(js_name = useWording)]
    pub fn use_wording(table: JsValue) {
        TABLE.with(|cell| drop(cell.set(table)));
    }

    pub fn entry(key: &str) -> Option<String> {
        TABLE.with(|cell| js_sys::Reflect::get(cell.get()?, &key.into()).ok()?.as_string())
    }
}

#[cfg(not(all(target_arch = "wasm32", feature = "widget")))]
mod table {
    use std::{collections::BTreeMap, sync::LazyLock};

    static TABLE: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../www/wording.json")).expect("the wording is JSON")
    });

    pub fn entry(key: &str) -> Option<String> {
        let entry = TABLE.get(key).cloned();
        debug_assert!(entry.is_some(), "the wording has no entry {key}");
        entry
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_cannot_pose_as_a_placeholder() {
        let text = say("rules.flipsNothing", &[("square", &"{color}"), ("color", &"Black")]);
        assert_eq!(text, "{color} flips nothing for Black.");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(excerpt(&"é".repeat(41)), "é".repeat(40) + "…");
        assert_eq!(excerpt("f5"), "f5");
    }
}
