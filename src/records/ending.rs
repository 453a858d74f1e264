//! A game's result, in any format's way: `B+R`, `-64.000:t`, `0-1`, `LOSE:RESIGN`, "White resigns".

use super::side;
use super::text::{Text, is_digit};
use crate::tree::{Ending, EndingCause, Tags};
use rules::{Color, MoveLine};
use std::cmp::Ordering;

/// Black's margin in a finished game, with the empty squares going to the winner.
pub fn black_margin(game: &MoveLine) -> Option<i32> {
    let end = game.end();
    let sign = if end.side() == Color::Black { 1 } else { -1 };
    end.is_over().then(|| sign * end.board().final_score())
}

/// Black's margin in the stated score of an unfinished game.
pub fn stated_margin(tags: &Tags) -> Option<i32> {
    tags.black_score.map(|score| 2 * i32::from(score) - 64)
}

pub fn write_score(black: u8) -> String {
    format!("{black}-{}", 64 - i32::from(black))
}

/// What a record has said so far of how its game ended.
#[derive(Clone, Copy, Default)]
pub struct Stated {
    /// Black's score against White's.
    result: Option<Ordering>,
    cause: Option<EndingCause>,
    black_score: Option<u8>,
}

impl Stated {
    /// Reads Black's final discs out of 64. A higher number is ignored.
    pub fn read_black_score(&mut self, score: usize) {
        if score <= 64 {
            self.result = self.result.or(Some(score.cmp(&32)));
            self.black_score = self.black_score.or(Some(score as u8));
        }
    }

    /// Reads a score such as `40-24`, and says whether it is one.
    pub fn read_score(&mut self, text: Text) -> bool {
        black_score(text, text.after(is_digit)).map(|black| self.read_black_score(black)).is_some()
    }

    /// Reads SGF's or GGF's `RE`, where a bare number is Black's margin.
    pub fn read_field(&mut self, mut field: Text) {
        let words = field;
        let is_negative = field.take("bw+-").contains("w-");
        let (digits, fraction) = (field.take(is_digit), field.take(".0123456789"));
        if !digits.is_empty() && digits.number() <= 64 && !field.at("-/") {
            let margin = (digits.number() + fraction.count("123456789")).cmp(&0);
            self.result = Some(if is_negative { margin.reverse() } else { margin });
            // GGF gives all 64 discs for any resignation or timeout, and "0" is SGF's word for a draw.
            let (discs, is_whole) = (digits.number(), !fraction.contains("123456789"));
            if is_whole && discs > 0 && discs % 2 == 0 && !(discs == 64 && field.at(':')) {
                self.read_black_score(if is_negative { 64 - discs } else { 64 + discs } / 2);
            }
        }
        self.read(words, None);
    }

    /// Reads a result in words and scores, and returns whether it names a cause such as
    /// resignation. If it names no side, the side whose `turn` it is has lost.
    pub fn read(&mut self, mut text: Text, mut turn: Option<Color>) -> bool {
        let wins = |color| if color == Color::Black { Ordering::Greater } else { Ordering::Less };
        let (mut named, mut cause) = (None, None);
        loop {
            let word = side::next_word(&mut text);
            let resigns = word.is_any(&["resign", "resigns", "resigned", "resignation"])
                || word.is("投") && text.starts_with("了");
            let times_out = word.is_any(&["timeout", "timeup"]);
            let mut result = None;
            if word.is_empty() {
                break;
            } else if word.at(is_digit) {
                result = score(word, text);
                if let Some(black) = black_score(word, text) {
                    self.read_black_score(black);
                }
            } else if let Some(color) = side::color(word).filter(|_| !word.is("*")) {
                named = Some(color);
                result = text.at('+').then(|| wins(color));
            } else if word.is_any(&["wins", "won", "勝"]) {
                result = named.map(wins);
            } else if resigns || times_out || word.is_any(&["lose", "loses", "lost"]) {
                result = named.or(turn).map(|loser| wins(!loser));
            } else if word.is_any(&["draw", "drawn", "tie"]) {
                result = Some(Ordering::Equal);
            } else {
                turn = None;
            }
            self.result = self.result.or(result);
            if resigns || word.is("r") && self.result.is_some() {
                cause = Some(EndingCause::Resignation);
            } else if times_out || word.is("time") || word.is("t") && self.result.is_some() {
                cause = Some(EndingCause::Timeout);
            }
        }
        self.cause = cause.or(self.cause);
        cause.is_some()
    }

    pub fn apply(self, tags: &mut Tags) {
        tags.ending = self.ending();
        tags.black_score = self.black_score.filter(|score| Some(score.cmp(&32)) == self.result);
    }

    fn ending(self) -> Option<Ending> {
        let winner = match self.result? {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        };
        Some(Ending { winner, cause: winner.and(self.cause).unwrap_or(EndingCause::Unstated) })
    }
}

/// The result in `33-31`, `1-0` or `1/2-1/2`. Any other pair may be a date or the count so far.
fn score(first: Text, mut rest: Text) -> Option<Ordering> {
    if first.0 == "½" || first.is("1") && rest.starts_with("/2-") {
        return Some(Ordering::Equal);
    }
    let is_pair = rest.take(" \t-").count('-') == 1 && rest.at(is_digit);
    let (black, white) = (first.number(), rest.number());
    (is_pair && matches!(black.saturating_add(white), 1 | 64)).then(|| black.cmp(&white))
}

/// Black's discs in a score such as `33-31`, given as `first` and the `rest`, if the two add up to
/// 64.
fn black_score(first: Text, rest: Text) -> Option<usize> {
    let total = first.number().saturating_add(rest.after(" \t-").number());
    (total == 64 && score(first, rest).is_some()).then(|| first.number())
}
