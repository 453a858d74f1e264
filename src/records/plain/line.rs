//! One line of a move list, split into tokens. A comment or variation may carry it over line ends.

use super::tokens::{self, Kind};
use super::{aside, link};
use crate::cells::{Cells, ends_group};
use crate::detect::{opens_json, opens_property_list};
use crate::limits::{MAX_DEPTH, TooDeep};
use crate::side;
use crate::text::{LOST, Text, is_alphanumeric, is_blank, is_digit, is_letter};
use rules::{Color, Square};

/// Far more than a game has. The rest of a longer line counts as one typo.
const MAX_TOKENS: usize = 1000;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: Text<'a>,
    /// What stands between this token and the move or aside before it, on its line.
    pub lead: Text<'a>,
    /// The number in the lead, or 0, and the color.
    pub number: usize,
    pub color: Option<Color>,
    /// The comments and variations between this token and the next.
    pub asides: Text<'a>,
    /// The rest of the record, from the lead on.
    pub onward: Text<'a>,
}

impl<'a> Token<'a> {
    pub const fn square(&self) -> Option<Square> {
        if let Kind::Square(square) = self.kind { Some(square) } else { None }
    }

    pub const fn is_marked(&self) -> bool {
        self.number > 0 || self.color.is_some()
    }

    pub fn is_capitalized(&self) -> bool {
        self.text.0.starts_with(char::is_uppercase)
    }

    pub fn follows_colon(&self) -> bool {
        self.lead.0.trim_end().ends_with([':', '：'])
    }

    /// The rest of the record, from this token on.
    pub fn start(&self) -> Text<'a> {
        Text(&self.onward.0[self.lead.0.len()..])
    }

    /// The rest of the record, after this token.
    pub fn end(&self) -> Text<'a> {
        Text(&self.start().0[self.text.0.len()..])
    }
}

/// What a line stands in, which decides what its brackets and semicolons mean.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// A game has begun, so brackets may be a variation of it.
    pub in_game: bool,
    pub in_pgn: bool,
    /// A position stands before it on the line, so OBF's scores may follow a semicolon.
    pub after_position: bool,
    /// The list has its moves in square brackets.
    pub has_bracketed_moves: bool,
    pub may_link: bool,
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
#[derive(Default)]
pub enum Stop<'a> {
    #[default]
    LineEnd,
    /// The text ended inside a comment or a variation.
    Unclosed,
    Position,
    Embedded(Embedded<'a>),
}

#[derive(Default)]
pub struct Line<'a> {
    pub tokens: Vec<Token<'a>>,
    pub context: Context,
    /// The comments and variations before the first token.
    pub asides: Text<'a>,
    /// The comment that runs to the end of the line.
    pub remark: Text<'a>,
    /// The rest of the record: from the line's start, from after its last move and that move's
    /// asides, and from where its tokens end.
    pub start: Text<'a>,
    pub tail: Text<'a>,
    pub end: Text<'a>,
    pub stop: Stop<'a>,
    squares: usize,
    has_words: bool,
}

impl<'a> Line<'a> {
    /// Moves to the end of the line, or to whatever else stops it. Comments are passed over whole,
    /// so nothing in them can stop it.
    pub fn scan(text: &mut Text<'a>, context: Context) -> Result<Self, TooDeep> {
        let mut line = Self { context, start: *text, tail: *text, end: *text, ..Self::default() };
        line.stop = line.take_tokens(text)?;
        Ok(line)
    }

    /// The line as it is written, from `place` to the end of its tokens.
    pub fn text_from(&self, place: Text<'a>) -> Text<'a> {
        place.up_to(self.end)
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.tokens.iter().any(|token| token.kind == kind)
    }

    pub fn ends_in_colon(&self) -> bool {
        self.tokens.last().is_some_and(|last| self.text_from(last.end()).0.ends_with([':', '：']))
    }

    /// WZebra follows each move with the best move and a note, as in "1: f5 f5 book 2: f6 f6 book".
    /// Keeps only the moves of such a line, and says whether the last such list is still `open`.
    pub fn drop_wzebra_columns(&mut self, is_open: bool) -> bool {
        let is_entry = |it: &Token| it.number > 0 && it.follows_colon() && !it.kind.is_word();
        let Some(first) = self.tokens.first().filter(|it| is_entry(it)) else { return is_open };
        let entries = self.tokens.iter().filter(|it| is_entry(it)).count();
        let is_note = |pair: &[Token]| pair[0].text.0 == pair[1].text.0 || pair[1].text.is("book");
        let in_columns = is_open && first.number > 1
            || entries > 1 && self.squares <= 2 * entries && self.tokens.windows(2).any(is_note);
        self.tokens.retain(|token| !in_columns || is_entry(token));
        in_columns
    }

    fn take_tokens(&mut self, text: &mut Text<'a>) -> Result<Stop<'a>, TooDeep> {
        let Context { in_game, in_pgn, after_position, may_link, .. } = self.context;
        let mut ahead =
            Lookahead { cells: text.0.len(), link: if may_link { usize::MAX } else { 0 } };
        let (mut first_aside, mut may_remark, mut brackets) = (None, true, 0);
        let (mut number, mut color) = (0, None);
        while let Some(next) = text.peek().filter(|&it| it != '\n') {
            if !text.take(is_blank).is_empty() {
                continue;
            }
            let (start, last) = (*text, self.tokens.last());
            let after = match last.map(|it| (it.kind, it.end().0.len() == start.0.len())) {
                Some((kind @ Kind::Square(_), true) | (kind @ Kind::Word, _)) => kind,
                _ => Kind::Separator,
            };
            let follows_move = last.is_some_and(|it| it.kind.is_move());
            let is_aside = next == '{' || next == '(' && (in_game || last.is_some());
            let is_note = brackets == 0 && self.take_bracketed_note(text, follows_move)
                || (follows_move || in_game && next == '$') && aside::take_glyph(text).is_some();
            if !is_note
                && (is_aside || !after.is_move())
                && let Some(stop) = ahead.stop_at(start, self)
            {
                return Ok(stop);
            }
            if is_note || is_aside {
                // A bracket that a title leaves open ends with the title.
                let is_title = !in_pgn && self.has_words && self.squares < 2;
                let is_closed = is_note || aside::skip(text, !is_title, in_pgn)? || is_title;
                self.keep_asides(first_aside.get_or_insert(start).up_to(*text), *text);
                if is_closed {
                    continue;
                }
                return Ok(Stop::Unclosed);
            }
            let is_pgn_remark = in_pgn && next == ';';
            if is_pgn_remark || may_remark && (start.at(";#%") || start.starts_with("//")) {
                text.take(";#%/");
                if is_pgn_remark || (follows_move || after_position) && aside::is_remark(*text) {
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
            let kind = match tokens::take(text, after) {
                Kind::Clock if self.squares == 0 => Kind::Word,
                kind => kind,
            };
            self.end = *text;
            match kind {
                // A move number heads its line or has a mark such as "." after it. Any other number
                // may be a time or a score.
                Kind::Number if text.after('.').at(is_digit) => {}
                Kind::Number if text.at(".):…") || self.squares == 0 && number == 0 => {
                    number = start.number();
                }
                Kind::Color(named) => color = Some(named),
                _ if kind.is_lead() && !(next == LOST && after.is_move()) => {}
                _ => {
                    let (lead, written) = (self.tail.up_to(start), start.up_to(*text));
                    let (asides, onward) = (Text(""), self.tail);
                    self.push(Token { kind, text: written, lead, number, color, asides, onward });
                    first_aside = None;
                }
            }
            if kind.is_move() {
                self.context.has_bracketed_moves |= brackets > 0;
                (self.tail, number, color) = (*text, 0, None);
            }
        }
        Ok(Stop::LineEnd)
    }

    /// Moves past a note in square brackets. Some lists have their moves, their numbers or their
    /// colors in brackets instead.
    fn take_bracketed_note(&self, text: &mut Text, follows_move: bool) -> bool {
        let mut rest = *text;
        let Some(inside) = aside::take_bracket(&mut rest) else { return false };
        let squares = inside.count_squares("");
        let has_words = inside.count(|it| is_letter(it) || it >= '\u{3040}') > squares
            && side::color(inside).is_none();
        let heads_line = self.tokens.is_empty() && self.context.in_game;
        let is_note = (has_words || squares > 0 && !self.context.has_bracketed_moves)
            && (follows_move || heads_line && (inside.at('%') || (1..3).contains(&squares)));
        if is_note {
            *text = rest;
        }
        is_note
    }

    fn keep_asides(&mut self, asides: Text<'a>, rest: Text<'a>) {
        let last = self.tokens.last_mut();
        if last.as_ref().is_none_or(|it| it.kind != Kind::Result) {
            self.tail = rest;
        }
        *last.map_or(&mut self.asides, |it| &mut it.asides) = asides;
        self.end = rest;
    }

    fn push(&mut self, mut token: Token<'a>) {
        match token.kind {
            _ if self.tokens.len() == MAX_TOKENS => {
                self.tokens.pop();
                token.kind = Kind::Typo;
            }
            // Before the moves, anything may be a label: "R1: f5 d6".
            Kind::Typo if self.squares == 0 && token.end().after(is_blank).at(':') => {
                token.kind = Kind::Word;
            }
            // An undecodable byte between squares is a separator, unless it is the line's only one.
            Kind::Separator => {
                let signs = self.start.chars().take(MAX_TOKENS).take_while(|&it| it != '\n');
                if !token.end().at_square()
                    || signs.filter(|&it| !is_alphanumeric(it)).nth(1).is_some()
                {
                    return;
                }
                token.kind = Kind::Typo;
            }
            _ => {}
        }
        self.squares += usize::from(token.square().is_some());
        self.has_words |= token.kind.is_word();
        self.tokens.push(token);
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
    fn stop_at<'a>(&mut self, text: Text<'a>, line: &Line) -> Option<Stop<'a>> {
        // After moves, `{"Tiger": a classic}` is a comment.
        let has_moves = line.squares > line.has_words.into();
        if !line.context.in_pgn && opens_property_list(text) {
            return Some(Stop::Embedded(Embedded::PropertyList(text)));
        } else if !line.context.in_pgn && !has_moves && opens_json(text) {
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
