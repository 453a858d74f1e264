//! How a list has written its moves so far: their numbers, signs and words.

use super::line::Token;
use super::parts::{Parts, RUN, is_prose};
use crate::replay::Replay;
use crate::text::Text;
use rules::Color;

/// Stands among the signs for a color or a word such as "then".
const LETTERS: char = 'a';
const MAX_WORDS: usize = 50;

#[derive(Default)]
pub struct Style<'a> {
    /// The highest move number.
    pub number: usize,
    /// Both moves of a pair have its number, as in "1. f5 1. d6".
    repeats_numbers: bool,
    signs: String,
    shapes: Vec<[bool; 5]>,
    words: Vec<Text<'a>>,
    /// The last line had words that no line before it had.
    has_new_words: bool,
}

impl<'a> Style<'a> {
    /// Whether the number of `token` has had its move. A list may number moves or pairs of them.
    pub fn has_used_number(&self, token: &Token, game: &Replay) -> bool {
        let is_black = game.end().side() == Color::Black;
        let is_reply = !is_black && (self.repeats_numbers || has_dots(token));
        let (highest, is_due) = match self.number {
            0 => (game.ply(), token.number == game.ply() / 2 + 1 && (is_black || is_reply)),
            last => (last, token.number == last && is_reply && !self.numbers_each_move(game)),
        };
        // Markdown allows a list in which every item is numbered 1.
        highest > 1 && (1..=highest).contains(&token.number) && !is_due
    }

    pub fn has_next_number(&self, token: &Token, game: &Replay) -> bool {
        let is_due = self.numbers_each_move(game) || game.end().side() == Color::Black;
        self.number > 0 && token.number == self.number.saturating_add(1) && is_due
    }

    fn numbers_each_move(&self, game: &Replay) -> bool {
        self.number.checked_add(game.end().board().empty().len() as usize) == Some(60)
    }

    /// Whether the move at `index` has a sign before it that is new to the list. An arrow or a quote
    /// counts anywhere. Other signs count at either end of a line, unless the list mixes its signs.
    pub fn has_new_sign(&self, moves: &[Token], index: usize) -> bool {
        let is_at_end = (index == 0 || moves.len() - index < RUN) && self.signs.len() < 2;
        let counts = |sign| match sign {
            LETTERS => index == 0 && moves.len() < RUN,
            _ => is_at_end || "<>\"'".contains(sign),
        };
        let is_hyphen = index > 0 && moves[index].lead.is("-");
        !is_hyphen
            && signs(moves[index].lead).any(|sign| !self.signs.contains(sign) && counts(sign))
    }

    /// Whether a line of one turn has the shape of most lines of the list.
    pub fn has_shape(&self, parts: &Parts) -> bool {
        let shape @ [is_turn, ..] = shape(parts);
        is_turn && 2 * self.shapes.iter().filter(|it| **it == shape).count() > self.shapes.len()
    }

    /// Whether a line has words as the list's lines do: words that they have used, or any words in
    /// their shape if they are numbered or vary their words.
    pub fn fits(&self, parts: &Parts) -> bool {
        let may_vary = parts.first.number > 0 || self.has_new_words;
        parts.has_words
            && (parts.words().all(|it| self.knows(it)) || may_vary && self.has_shape(parts))
    }

    fn knows(&self, word: &Token) -> bool {
        self.words.iter().any(|known| known.0 == word.text.0)
    }

    pub fn learn_move(&mut self, token: &Token, may_have_label: bool) {
        self.repeats_numbers |= token.number == 1 && self.number == 1 && !has_dots(token);
        self.number = self.number.max(token.number);
        for sign in signs(token.lead) {
            if !(self.signs.contains(sign) || may_have_label && sign == LETTERS) {
                self.signs.push(sign);
            }
        }
    }

    pub fn learn_line(&mut self, parts: &Parts<'_, 'a>) {
        self.shapes.push(shape(parts));
        let new: Vec<_> = parts.words().filter(|it| !self.knows(it)).map(|it| it.text).collect();
        self.has_new_words = !new.is_empty();
        self.words.extend(new.into_iter().take(MAX_WORDS - self.words.len()));
    }
}

/// As White's move has in "3... f4".
fn has_dots(token: &Token) -> bool {
    token.lead.0.contains("..") || token.lead.contains('…')
}

/// Whether a line is one turn, and what it has besides its squares.
fn shape(parts: &Parts) -> [bool; 5] {
    let (has_number, has_color) = (parts.first.number > 0, parts.first.color.is_some());
    let is_turn = has_color || parts.squares <= 1 + usize::from(has_number);
    [is_turn, has_number, has_color, is_prose(parts.trailer), parts.label.is_empty()]
}

/// Letters, punctuation and bullets, with one sign for all dashes and one for all arrows. What only
/// separates moves, or closes a number or a bracket, is left out.
fn signs(Text(written): Text) -> impl Iterator<Item = char> {
    written.chars().filter_map(|it| match it {
        '‐'..='―' | '−' => Some('-'),
        '=' | '←'..='⇿' | '➔'..='⟿' | '▶' | '►' | '＞' => Some('>'),
        '«' | '‘'..='‟' | '‹' | '〈' | '《' | '＜' => Some('<'),
        '•' | '※' | '★' | '☆' => Some('*'),
        _ if it.is_alphabetic() || "●○".contains(it) => Some(LETTERS),
        _ => (it.is_ascii_punctuation() && !".,;:)]".contains(it)).then_some(it),
    })
}
