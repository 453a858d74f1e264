//! One line of a move list, split into tokens. A comment or variation may carry it over line ends.

use super::tokens::{self, After, TokenKind};
use super::{aside, link};
use crate::cells::{Cells, ends_group};
use crate::detect::{opens_json, opens_property_list};
use crate::limits::{MAX_DEPTH, TooDeep};
use crate::side;
use crate::text::{LOST, Text, is_alphanumeric, is_blank, is_digit, is_letter};
use rules::Square;

/// Far more than a game has. The rest of a longer line counts as one misspelled move.
const MAX_TOKENS: usize = 1000;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: Text<'a>,
    /// What stands between this token and the move or aside before it, on its line.
    pub lead: Text<'a>,
    /// The comments and variations between this token and the next.
    pub asides: Text<'a>,
    /// The rest of the record, from this token on.
    pub onward: Text<'a>,
    /// The move number written before this move, or 0.
    pub number: usize,
    /// That number has the dots of White's move, as in "3... f4".
    pub is_reply: bool,
}

impl<'a> Token<'a> {
    pub const fn square(&self) -> Option<Square> {
        if let TokenKind::Square(square) = self.kind { Some(square) } else { None }
    }

    /// Whether this says that a game is over. "33:31" does not, since it may be a clock.
    pub fn ends_game(&self) -> bool {
        self.kind == TokenKind::Outcome && !self.text.contains(':')
    }

    /// The text from this token up to the end of `last`.
    pub fn through(&self, last: &Self) -> Text<'a> {
        self.onward.up_to(Text(&last.onward.0[last.text.0.len()..]))
    }
}

/// What the line belongs to, which decides what brackets and semicolons mean.
#[derive(Clone, Copy, PartialEq)]
pub enum LineContext {
    /// No game has begun, so there is nothing that brackets could be a variation of.
    NoGame,
    Moves,
    /// The text after a position, where OBF lists scores after a semicolon.
    Position,
    Pgn,
}

/// A record in plain text that needs a reading of its own.
pub enum Embedded<'a> {
    /// The record in a link.
    Link(String),
    /// The rest of the text, which is GGF or SGF.
    PropertyList(Text<'a>),
    /// The rest of the text, which is JSON.
    Json(Text<'a>),
}

/// What the tokens of a line stopped at.
pub enum Stop<'a> {
    LineEnd,
    /// The text ended inside a comment or a variation.
    Unclosed,
    Position,
    Embedded(Embedded<'a>),
}

#[derive(Default)]
pub struct Line<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The comments and variations before the first token.
    pub asides: Text<'a>,
    /// The comment that runs to the end of the line.
    pub remark: Text<'a>,
    /// The text from where a result would start: after the last move and its asides.
    pub tail: Text<'a>,
    /// The rest of the record, from where the tokens end.
    pub end: Text<'a>,
    /// The move number that is waiting for its move, and the text after that number.
    number: (usize, Text<'a>),
    /// The number of squares among the tokens.
    pub squares: usize,
    pub has_words: bool,
    pub has_cjk: bool,
    pub has_bracketed_moves: bool,
}

impl<'a> Line<'a> {
    /// Moves to the end of the line, or to whatever else stops it. Comments are passed over whole,
    /// so nothing in them can stop it.
    pub fn scan(
        &mut self,
        text: &mut Text<'a>,
        context: LineContext,
        may_link: bool,
    ) -> Result<Stop<'a>, TooDeep> {
        let is_pgn = context == LineContext::Pgn;
        let mut ahead =
            Lookahead { cells: text.0.len(), link: if may_link { usize::MAX } else { 0 } };
        let mut marks =
            text.chars().take_while(|&it| it != '\n').filter(|&it| !is_alphanumeric(it));
        let has_separators = marks.nth(1).is_some();
        let (mut first_aside, mut may_remark, mut brackets) = (None, true, 0);
        let mut touches_square = false;
        (self.tail, self.end) = (*text, *text);
        while let Some(next) = text.peek().filter(|&it| it != '\n') {
            let (start, follows_square) = (*text, std::mem::take(&mut touches_square));
            if !text.take(is_blank).is_empty() {
                continue;
            }
            if self.take_note(text, brackets, context) {
                self.keep_asides(first_aside.get_or_insert(start).up_to(*text), *text);
                continue;
            }
            let may_vary = context != LineContext::NoGame || !self.tokens.is_empty();
            let is_aside = next == '{' || next == '(' && may_vary;
            if (is_aside || !follows_square)
                && let Some(stop) = ahead.stop_at(start, self, is_pgn)
            {
                return Ok(stop);
            }
            if is_aside {
                if !self.take_aside(text, *first_aside.get_or_insert(start), is_pgn)? {
                    return Ok(Stop::Unclosed);
                }
                continue;
            }
            let is_pgn_remark = is_pgn && next == ';';
            if is_pgn_remark || may_remark && (start.at(";#%") || start.starts_with("//")) {
                text.take(";#%/");
                let follows_play =
                    self.last().is_some_and(TokenKind::is_move) || context == LineContext::Position;
                if is_pgn_remark || follows_play && aside::is_remark(*text) {
                    self.remark = text.until('\n');
                }
                may_remark = false;
                continue;
            }
            match next {
                '(' | '[' if brackets == MAX_DEPTH => return Err(TooDeep),
                '(' | '[' => brackets += 1,
                ')' | ']' => brackets = brackets.saturating_sub(1),
                _ => {}
            }
            let kind = match tokens::take(text, self.after(follows_square)) {
                // Before the moves, anything may be a label: "R1: f5 d6".
                TokenKind::Misspelled if self.squares == 0 && text.after(is_blank).at(':') => {
                    TokenKind::Word
                }
                // An undecodable byte between squares was probably a separator. If the line has no
                // other separators, it is reported as a mistyped move.
                _ if next == LOST && follows_square && !has_separators && text.at_square() => {
                    TokenKind::Misspelled
                }
                kind => kind,
            };
            self.end = *text;
            if kind == TokenKind::Number {
                // A move number starts its line or has a mark such as "." after it. Any other number
                // may be a time or a score.
                let heads_line = self.tokens.is_empty() && first_aside.is_none();
                let is_marked = text.at(".):…") && !text.after('.').at(is_digit);
                if is_marked && !start.at('0') || heads_line && self.number.0 == 0 {
                    self.number = (start.number(), *text);
                }
            } else if !kind.is_skipped() {
                self.push(kind, self.tail.up_to(start), start.up_to(*text), start);
                (first_aside, touches_square) = (None, kind.is_square());
            }
            if kind.is_move() {
                self.has_bracketed_moves |= brackets > 0;
                self.tail = *text;
            }
        }
        Ok(Stop::LineEnd)
    }

    fn last(&self) -> Option<TokenKind> {
        self.tokens.last().map(|token| token.kind)
    }

    fn after(&self, follows_square: bool) -> After {
        match self.last() {
            _ if follows_square => After::Square,
            Some(TokenKind::Word) => After::Word,
            _ => After::Other,
        }
    }

    /// Moves past a comment or a variation, and gives the last token all of those since `first`.
    /// Returns false if one that has to be closed is not.
    fn take_aside(
        &mut self,
        text: &mut Text<'a>,
        first: Text<'a>,
        is_pgn: bool,
    ) -> Result<bool, TooDeep> {
        // A bracket that a title leaves open ends with the title, so that the moves below are read.
        let is_title = !is_pgn && (self.has_words || self.has_cjk) && self.squares < 2;
        let is_closed = aside::skip(text, !is_title, is_pgn)?;
        self.keep_asides(first.up_to(*text), *text);
        Ok(is_closed || is_title)
    }

    /// Moves past a glyph, or a note in square brackets, if one starts here.
    fn take_note(&self, text: &mut Text, open_brackets: usize, context: LineContext) -> bool {
        let follows_move = self.last().is_some_and(TokenKind::is_move);
        let heads_line = self.tokens.is_empty() && context != LineContext::NoGame;
        if (follows_move || heads_line && text.at('$')) && aside::take_glyph(text).is_some() {
            return true;
        }
        let mut rest = *text;
        let Some(inside) = aside::take_bracket(&mut rest) else { return false };
        // Some lists have their moves, their numbers or their colors in brackets.
        let squares = inside.count_squares("");
        let has_words = inside.count(|it| is_letter(it) || it >= '\u{3040}') > squares
            && side::color(inside).is_none();
        let is_note = open_brackets == 0
            && (follows_move && (has_words || squares > 0 && !self.has_bracketed_moves)
                || heads_line && (inside.at('%') || has_words && (1..3).contains(&squares)));
        if is_note {
            *text = rest;
        }
        is_note
    }

    fn keep_asides(&mut self, asides: Text<'a>, rest: Text<'a>) {
        *self.tokens.last_mut().map_or(&mut self.asides, |it| &mut it.asides) = asides;
        self.end = rest;
        if self.last() != Some(TokenKind::Outcome) {
            self.tail = rest;
        }
    }

    /// The text from `token` to the end of the line's tokens.
    pub fn words_from(&self, token: &Token<'a>) -> Text<'a> {
        token.onward.up_to(self.end)
    }

    /// The words before the token `first`, with their numbers but without a last colon.
    pub fn label(&self, first: usize) -> Option<Text<'a>> {
        let is_word = |token: &&Token| matches!(token.kind, TokenKind::Word | TokenKind::CjkWord);
        let word = self.tokens[..first].iter().find(is_word)?;
        let last = self.tokens[..first].last()?;
        Some(if last.kind == TokenKind::Colon {
            word.onward.up_to(last.onward)
        } else {
            word.through(last)
        })
    }

    /// Keeps only the token after each colon.
    pub fn keep_entries(&mut self) {
        (self.squares, self.has_words, self.has_cjk) = (0, false, false);
        for pair in std::mem::take(&mut self.tokens).windows(2) {
            if pair[0].kind == TokenKind::Colon {
                self.push(pair[1].kind, Text(""), pair[1].text, pair[1].onward);
            }
        }
    }

    fn push(&mut self, mut kind: TokenKind, lead: Text<'a>, text: Text<'a>, onward: Text<'a>) {
        if self.tokens.len() == MAX_TOKENS {
            self.tokens.pop();
            kind = TokenKind::Misspelled;
        }
        self.squares += usize::from(kind.is_square());
        self.has_words |= kind == TokenKind::Word;
        self.has_cjk |= kind == TokenKind::CjkWord;
        let (number, dots) =
            if kind.is_move() { std::mem::take(&mut self.number) } else { (0, text) };
        let dots = dots.after(is_blank).take(". …");
        let is_reply = number > 0 && (dots.count('.') > 1 || dots.contains('…'));
        self.tokens.push(Token { kind, text, lead, asides: Text(""), onward, number, is_reply });
    }
}

/// How much text was left after the last look for cells, and for a link. Looking again before that
/// place would take quadratic time.
struct Lookahead {
    cells: usize,
    link: usize,
}

impl Lookahead {
    /// What starts at `text`, if it is no part of a move list.
    fn stop_at<'a>(&mut self, text: Text<'a>, line: &Line, is_pgn: bool) -> Option<Stop<'a>> {
        // After moves, `{"Tiger": a classic}` is a comment.
        let has_moves = line.squares > line.has_words.into();
        if !is_pgn && opens_property_list(text) {
            return Some(Stop::Embedded(Embedded::PropertyList(text)));
        } else if !is_pgn && !has_moves && opens_json(text) {
            return Some(Stop::Embedded(Embedded::Json(text)));
        }
        if text.0.len() < self.cells {
            let (mut cells, mut rest) = (Cells::default(), text);
            cells.scan(&mut rest);
            if cells.count >= 60 && (cells.has_letters || cells.has_stars && cells.has_empties) {
                return Some(Stop::Position);
            }
            rest.until(ends_group);
            self.cells = rest.0.len() + 1;
        }
        if text.0.len() < self.link && line.squares == 0 && !text.at('{') {
            let mut rest = text;
            if link::take(&mut rest) {
                self.link = 0;
                let record = link::find_record(text);
                return (!record.is_empty()).then_some(Stop::Embedded(Embedded::Link(record)));
            }
            self.link = rest.0.len() + 1;
        }
        None
    }
}
