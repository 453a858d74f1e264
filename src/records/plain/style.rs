//! How a list has numbered and separated its moves so far. A square that is written differently may
//! be a note rather than a move.

use super::line::Token;
use crate::text::Text;

/// These point at a square or quote it, wherever they stand.
const POINTERS: &str = "<>\"'";
/// These only separate moves, or close a number or a bracket, so they never mark a note.
const PLAIN_SIGNS: &str = ".,;:)]";

#[derive(Clone, Default)]
pub struct ListStyle {
    /// The latest move number.
    number: usize,
    /// How many moves have followed that number.
    moves: usize,
    /// The number of the next move among all of the game's, if that is known.
    next: Option<usize>,
    /// Each move has had a number of its own, rather than each pair.
    counts_moves: bool,
    /// The list gives a pair's number to both of its moves, as in "1. f5 1. d6".
    repeats: bool,
    /// The signs that have stood before a move.
    signs: String,
}

impl ListStyle {
    /// Whether `token` repeats a move number whose moves have been played, as a note on them would.
    pub fn repeats_number(&self, token: &Token) -> bool {
        if let (0, Some(next)) = (self.number, self.next) {
            let opens_pair = token.number == next.div_ceil(2) && (next % 2 == 1 || token.is_reply);
            return (1..next).contains(&token.number) && self.moves > 2 && !opens_pair;
        }
        let is_reply = token.number == self.number
            && self.moves == 1
            && !self.counts_moves
            && (token.is_reply || self.repeats);
        // Markdown allows a list in which every item is numbered 1.
        self.number > 1 && (1..=self.number).contains(&token.number) && !is_reply
    }

    /// Whether `token` follows a sign that the list has not used before, as in "-> f4". At the
    /// start or near the end of a line any new sign counts, and elsewhere only an arrow or a quote.
    pub fn sets_off(&self, token: &Token, is_at_edge: bool) -> bool {
        let is_new = |sign: char| !self.signs.contains(sign);
        // A list that mixes its separators may well have one more.
        let is_at_edge = is_at_edge && self.signs.chars().count() < 2;
        token.number == 0
            && signs(token.lead).any(|sign| is_new(sign) && (is_at_edge || POINTERS.contains(sign)))
    }

    /// Learns from a move, which is move `count` of the game if that is known.
    pub fn note(&mut self, token: &Token, count: Option<usize>) {
        if token.number > self.number {
            (self.number, self.moves) = (token.number, 0);
            self.counts_moves = token.number > 1 && count == Some(token.number);
        } else if token.number == self.number && !token.is_reply {
            self.repeats |= self.number > 0;
        }
        self.moves += 1;
        self.next = count.map(|count| count + usize::from(token.kind.is_square()));
        for sign in signs(token.lead) {
            if !self.signs.contains(sign) {
                self.signs.push(sign);
            }
        }
    }
}

/// Punctuation and bullets, with one sign for all dashes and one for all arrows.
fn signs(Text(written): Text) -> impl Iterator<Item = char> {
    written.chars().filter_map(|it| match it {
        '‐'..='―' | '−' => Some('-'),
        '=' | '←'..='⇿' | '➔'..='⟿' | '▶' | '►' | '＞' => Some('>'),
        '«' | '‘'..='‟' | '‹' | '〈' | '《' | '＜' => Some('<'),
        '•' | '※' | '★' | '☆' => Some('*'),
        _ => (it.is_ascii_punctuation() && !PLAIN_SIGNS.contains(it)).then_some(it),
    })
}
