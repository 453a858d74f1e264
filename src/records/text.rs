//! A cursor over text that sees each character in its plain spelling: `Ｆ` as `f`, `●` as `x`.
//!
//! The text itself is never rewritten, so names, comments and messages keep the author's spelling.

use rules::Square;

/// What is left of a byte that could not be decoded. It was often a dash, a quote or a space.
pub const LOST: char = char::REPLACEMENT_CHARACTER;

/// A character, any of a string's characters, or a predicate. It is matched against plain spellings.
pub trait Pattern: Copy {
    fn matches(self, plain: char) -> bool;
}

impl Pattern for char {
    fn matches(self, plain: char) -> bool {
        self == plain
    }
}

impl Pattern for &str {
    fn matches(self, plain: char) -> bool {
        self.chars().any(|it| it == plain)
    }
}

impl<Predicate: Fn(char) -> bool + Copy> Pattern for Predicate {
    fn matches(self, plain: char) -> bool {
        self(plain)
    }
}

pub const fn is_letter(plain: char) -> bool {
    plain.is_ascii_lowercase()
}

pub const fn is_digit(plain: char) -> bool {
    plain.is_ascii_digit()
}

pub const fn is_alphanumeric(plain: char) -> bool {
    plain.is_ascii_alphanumeric()
}

/// White space within a line.
pub const fn is_blank(plain: char) -> bool {
    matches!(plain, ' ' | '\t')
}

/// White space, line ends included.
pub const fn is_space(plain: char) -> bool {
    matches!(plain, ' ' | '\t' | '\n')
}

#[derive(Clone, Copy, Default)]
pub struct Text<'a>(pub &'a str);

impl<'a> Text<'a> {
    /// Moves past one visible character and returns its plain spelling.
    pub fn bump(&mut self) -> Option<char> {
        loop {
            match self.bump_exact()? {
                printable @ ' '..='~' => return Some(printable.to_ascii_lowercase()),
                '\r' if self.starts_with("\n") => {}
                '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => {}
                other => return Some(plain_spelling(other)),
            }
        }
    }

    /// Moves past one character and returns it as it is written.
    pub fn bump_exact(&mut self) -> Option<char> {
        let mut characters = self.0.chars();
        let first = characters.next();
        self.0 = characters.as_str();
        first
    }

    /// The plain spellings of the characters.
    pub fn chars(mut self) -> impl Iterator<Item = char> + use<'a> {
        std::iter::from_fn(move || self.bump())
    }

    pub fn peek(mut self) -> Option<char> {
        self.bump()
    }

    /// Whether the text starts with exactly `prefix`.
    pub fn starts_with(self, prefix: &str) -> bool {
        self.0.starts_with(prefix)
    }

    /// Whether the next character matches.
    pub fn at(self, pattern: impl Pattern) -> bool {
        self.peek().is_some_and(|next| pattern.matches(next))
    }

    /// Moves past the next character if it matches.
    pub fn eat(&mut self, pattern: impl Pattern) -> bool {
        let mut rest = *self;
        let matches = rest.bump().is_some_and(|next| pattern.matches(next));
        if matches {
            *self = rest;
        }
        matches
    }

    /// Moves past the characters that match, and returns them.
    pub fn take(&mut self, pattern: impl Pattern) -> Self {
        let start = *self;
        while self.eat(pattern) {}
        start.up_to(*self)
    }

    /// Moves up to the first character that matches, and returns what came before.
    pub fn until(&mut self, pattern: impl Pattern) -> Self {
        self.take(|next| !pattern.matches(next))
    }

    /// The text without the matching characters at its start.
    pub fn after(mut self, pattern: impl Pattern) -> Self {
        self.take(pattern);
        self
    }

    /// Moves past the rest of the line and its end.
    pub fn skip_line(&mut self) {
        self.until('\n');
        self.bump();
    }

    /// Moves past any white space, and then past the next character if it matches.
    pub fn eat_after_space(&mut self, pattern: impl Pattern) -> bool {
        self.take(is_space);
        self.eat(pattern)
    }

    /// Moves past the square that the text starts with.
    pub fn take_square(&mut self) -> Option<Square> {
        let mut rest = *self;
        let column = u32::from(rest.bump()?).checked_sub('a'.into())?;
        let row = u32::from(rest.bump()?).checked_sub('1'.into())?;
        Square::at(column, row).inspect(|_| *self = rest)
    }

    pub fn at_square(mut self) -> bool {
        self.take_square().is_some()
    }

    /// How many squares in the text come just before `next`.
    pub fn count_squares(mut self, next: &str) -> usize {
        let mut count = 0;
        while !self.is_empty() {
            match self.take_square() {
                Some(_) => count += usize::from(self.starts_with(next)),
                None => _ = self.bump(),
            }
        }
        count
    }

    pub const fn trimmed(self) -> Self {
        Self(self.0.trim_ascii())
    }

    /// The part of this text that comes before `rest`, which is its end.
    pub fn up_to(self, rest: Self) -> Self {
        Self(&self.0[..self.0.len() - rest.0.len()])
    }

    pub const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The number of visible characters.
    pub fn length(self) -> usize {
        self.chars().count()
    }

    pub fn count(self, pattern: impl Pattern) -> usize {
        self.chars().filter(|&it| pattern.matches(it)).count()
    }

    pub fn contains(self, pattern: impl Pattern) -> bool {
        self.chars().any(|it| pattern.matches(it))
    }

    /// Whether the plain spelling of the text is `word`.
    pub fn is(self, word: &str) -> bool {
        self.chars().eq(word.chars())
    }

    pub fn is_any(self, words: &[&str]) -> bool {
        words.iter().any(|word| self.is(word))
    }

    /// The number that the text starts with, or 0.
    pub fn number(self) -> usize {
        let digits = self.chars().map_while(|it| it.to_digit(10));
        digits.fold(0, |number, digit| number.saturating_mul(10).saturating_add(digit as usize))
    }

    /// The text as it may be kept or shown: without white space at its ends or control characters,
    /// and at most `longest` characters. Line ends become `line_end`.
    pub fn tidy(self, longest: usize, line_end: char) -> String {
        let kept = self.0.char_indices().nth(longest).map_or(self.0, |(end, _)| &self.0[..end]);
        let is_gap = |it: char| it.is_control() || matches!(it, ' ' | '\u{2028}' | '\u{2029}');
        let tidied = |it| match it {
            _ if !is_gap(it) => it,
            _ if plain_spelling(it) == '\n' => line_end,
            _ => ' ',
        };
        kept.trim_matches(is_gap).replace("\r\n", "\n").chars().map(tidied).collect()
    }
}

fn plain_spelling(character: char) -> char {
    match character {
        '●' | '⚫' | '×' => 'x',
        '○' | '◯' | '⚪' => 'o',
        '·' | '・' | '□' => '.',
        '│' | '┃' => '|',
        '−' | 'ー' | '\u{2010}'..='\u{2015}' => '-',
        '“' | '”' => '"',
        // Only an ASCII brace ends a comment, so full-width ones count as brackets.
        '｛' => '(',
        '｝' => ')',
        '【' | '「' | '『' | '〔' => '[',
        '】' | '」' | '』' | '〕' => ']',
        '½' => '1',
        '\t' | '…' => character,
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Full-width ASCII.
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8).to_ascii_lowercase(),
        // Controls, spaces, and the blocks of punctuation, arrows and box drawing.
        '\0'..='¿' | '\u{2000}'..='\u{2bff}' | '\u{3000}'..='\u{303f}' => ' ',
        _ => character,
    }
}

/// `value` with spaces for its line ends and other control characters.
pub fn on_one_line(value: &str) -> String {
    value.chars().map(|it| it.max(' ')).collect()
}

/// `comment` with spaces for its control characters, except line ends.
pub fn on_lines(comment: &str) -> String {
    // A line that starts with this tag would end a PGN comment.
    let comment = comment.replace("\n[Event ", " [Event ");
    comment.chars().map(|it| if it == '\n' { it } else { it.max(' ') }).collect()
}
