//! Lines of typed text, and the plain spelling of their characters.

/// The lines of a text, with any line ends.
#[derive(Clone, Copy)]
pub struct Lines<'a>(pub &'a str);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let ends_line = |it| matches!(it, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
        let (line, rest) = split_while(self.0, &|it| !ends_line(it));
        let end = if rest.starts_with("\r\n") {
            2
        } else {
            rest.chars().next().map_or(0, char::len_utf8)
        };
        (!std::mem::replace(&mut self.0, split(rest, end).1).is_empty()).then_some(line)
    }
}

/// Splits `text` before the first character that fails `test`. One copy serves every caller.
pub fn split_while<'a>(text: &'a str, test: &dyn Fn(char) -> bool) -> (&'a str, &'a str) {
    let mut characters = text.chars();
    loop {
        let rest = characters.as_str();
        if !characters.next().is_some_and(test) {
            return split(text, text.len() - rest.len());
        }
    }
}

/// Splits `text` at a byte. Slicing would add a panic message and its Unicode tables to the widget.
pub fn split(text: &str, at: usize) -> (&str, &str) {
    debug_assert!(text.is_char_boundary(at));
    text.split_at_checked(at).unwrap_or((text, ""))
}

/// `text` without the white space at its start.
#[inline(never)]
pub fn skip_space(text: &str) -> &str {
    split_while(text, &|it| matches!(it, '\0'..=' ' | '\u{a0}' | '\u{feff}')).1
}

pub fn split_digits(text: &str) -> (&str, &str) {
    split_while(text, &|it| it.is_ascii_digit())
}

pub fn split_letters(text: &str) -> (&str, &str) {
    split_while(text, &|it| it.is_ascii_alphabetic())
}

/// Whether `word` is one of the words in `list`, which has spaces between them.
pub fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
}

/// `text` in lower case, with every space, dash, disc and full-width form as its ASCII twin.
pub fn normalize(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => {}
            '…' => plain.push_str("..."),
            '½' => plain.push_str("1/2"),
            '黒' => plain.push_str(" black "),
            '白' => plain.push_str(" white "),
            '番' => plain.push_str(" turn "),
            '勝' => plain.push_str(" wins "),
            _ => plain.push(ascii_twin(character).to_ascii_lowercase()),
        }
    }
    plain
}

fn ascii_twin(character: char) -> char {
    match character {
        '!'..='~' => character,
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '−' | 'ー' => '-',
        '●' | '⚫' | '×' => 'x',
        '○' | '◯' | '⚪' => 'o',
        '·' | '・' | '□' => '.',
        '│' | '┃' => '|',
        // Controls, spaces, and the blocks of punctuation, arrows and box drawing.
        '\0'..='¿' | '\u{2000}'..='\u{2bff}' | '\u{3000}'..='\u{303f}' => ' ',
        _ => character,
    }
}
