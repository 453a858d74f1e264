//! How a list has numbered and parted its moves. A square that breaks with that may be a note.

use super::line::Token;
use crate::text::Text;

/// These point at a square or quote it, wherever they stand.
const POINTERS: &str = "<>\"'";
/// These only ever part moves, or close a number or a bracket.
const PLAIN_SIGNS: &str = ".,;:)]";

#[derive(Clone, Default)]
pub struct Style {
    /// The latest number that a move stood under.
    number: usize,
    /// How many moves have stood under that number.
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

impl Style {
    /// Whether `token` stands under a number that has had its moves.
    pub fn is_spent(&self, token: &Token) -> bool {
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

    /// Whether a sign that is new to the list sets `token` off, as in "-> f4". At the start or near
    /// the end of a line any sign does, and elsewhere only a pointer.
    pub fn sets_off(&self, token: &Token, is_at_edge: bool) -> bool {
        let is_new = |sign: char| !self.signs.contains(sign);
        // A list that mixes its separators may well have one more.
        let is_at_edge = is_at_edge && self.signs.chars().count() < 2;
        token.number == 0
            && signs(token.lead).any(|sign| is_new(sign) && (is_at_edge || POINTERS.contains(sign)))
    }

    /// Takes in a move, which is move `count` of the game if that can be known.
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
