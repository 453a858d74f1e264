//! How the structured formats are told from plain text.

use super::text::{Text, is_letter, is_space};

/// Whether a game of GGF or SGF starts here. A title may have "(;" too, as an emoticon.
pub fn opens_property_list(mut text: Text) -> bool {
    if !(text.starts_with("(") && text.eat('(') && text.eat_after_space(';')) {
        return false;
    }
    text.take(is_space);
    let follows = if text.take(is_letter).is_empty() { "[;(" } else { "[" };
    text.eat_after_space(follows) || text.is_empty()
}

/// Whether a JSON object starts here, rather than a comment in braces.
pub fn opens_json(mut text: Text) -> bool {
    text.eat('{') && text.eat_after_space('"') && {
        text.until("\"{");
        text.bump().is_none() || text.eat_after_space(':')
    }
}
