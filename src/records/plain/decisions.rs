//! Decides whether a line of tokens is a title, more moves of the game above, or a new game.
//!
//! The text alone does not settle that: "Round A1" is a title, and "d3c3" can open a game or
//! continue one. So each decision also checks how many of the line's squares can legally be played.

use super::line::{Line, LineContext, Token};
use super::moves::MovesRead;
use super::notes::{self, Reading, TurnMark};
use super::style::ListStyle;
use super::tokens::TokenKind;
use crate::replay::{MIN_MIRRORED_MOVES, Replay, is_mirrored};
use crate::side;
use crate::text::{Text, is_alphanumeric, is_letter};
use rules::{Board, Color, Position};

/// What a line of tokens is for. Moves start at the token `first`, after any label.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Blank,
    Title,
    /// Words about the game above, with squares that are not its moves.
    Note,
    /// It could be a note or more moves, so it is reported as an error.
    Unclear,
    MoreMoves {
        first: usize,
    },
    NewGame {
        first: usize,
    },
}

/// What has come since the last moves, from the weakest sign of a new game to the strongest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Blank,
    TitleOrResult,
}

/// How a line begins.
#[derive(Clone, Copy, Default)]
pub struct Prefix {
    /// The number before the moves, or 0.
    number: usize,
    /// A number, a color or the Japanese for "move" says that a move follows.
    pub marks_move: bool,
    in_wzebra_columns: bool,
}

/// The game's last line of moves, and what has come since.
#[derive(Clone, Copy, Default)]
pub struct LinesAbove {
    pub gap: Gap,
    /// The latest line of words introduces moves that were not played, as "Better was" does.
    pub leads_to_note: bool,
    /// A note since then has named a square, as "Better: b3" does.
    pub has_note: bool,
    has_bracketed_moves: bool,
    prefix: Prefix,
    squares: usize,
    /// No gap came before the last line of moves. So the text is not double spaced, and a blank
    /// line may mean a new game.
    is_single_spaced: bool,
}

impl LinesAbove {
    /// Looks at how `line` begins. WZebra follows each move with the best move and a note, as in
    /// "1: f5 f5 book 2: f6 f6 book", and of such a line only the moves are kept.
    pub fn read_prefix(&self, mut written: Text, line: &mut Line) -> Prefix {
        let has_move_word = { written }.until(is_alphanumeric).contains('手');
        let word = side::next_word(&mut written);
        let (number, pairs) = (word.number(), line.tokens.windows(2));
        let entries = pairs.clone().filter(|pair| pair[0].kind == TokenKind::Colon).count();
        let has_note =
            pairs.clone().any(|pair| pair[0].kind.is_square() && pair[0].kind == pair[1].kind)
                || line.tokens.iter().any(|token| token.text.is("book"));
        let in_wzebra_columns = number > 0
            && written.at(':')
            && (self.prefix.in_wzebra_columns && number > 1
                || has_note && entries > 1 && line.squares <= 2 * entries);
        if in_wzebra_columns {
            line.keep_entries();
        }
        // A color marks no move in a title such as "Black C4 team".
        let marks_move =
            number > 0 || !line.has_words && (has_move_word || side::color(word).is_some());
        Prefix { number, marks_move, in_wzebra_columns }
    }

    /// Whether this line and the last both have a move after a number or a color.
    pub const fn is_in_turns(&self, prefix: Prefix) -> bool {
        prefix.marks_move && self.prefix.marks_move
    }

    /// Records a line of moves. A result after them ends the game, and so does a name, unless the
    /// line is one numbered turn: there the name may be a note, as in "3. c3 Tiger".
    pub fn note_moves(&mut self, line: &Line, prefix: Prefix, played: MovesRead) {
        let MovesRead { squares, has_name, has_result } = played;
        let is_closed = has_result || has_name && (squares > 2 || !prefix.marks_move);
        let gap = if is_closed { Gap::TitleOrResult } else { Gap::None };
        let is_single_spaced = self.squares > 0 && self.gap == Gap::None;
        let has_bracketed_moves = line.has_bracketed_moves;
        *self = Self {
            gap,
            prefix,
            squares,
            is_single_spaced,
            has_bracketed_moves,
            leads_to_note: false,
            has_note: false,
        };
    }
}

/// A line, with everything that its role depends on.
pub struct Evidence<'a> {
    pub line: &'a Line<'a>,
    pub prefix: Prefix,
    pub above: LinesAbove,
    pub style: &'a ListStyle,
    pub game: Option<&'a Replay>,
    pub context: LineContext,
    /// A position follows the tokens on their line.
    pub has_position: bool,
}

impl Evidence<'_> {
    pub fn role(&self) -> Role {
        let may_start = matches!(self.context, LineContext::NoGame | LineContext::Moves);
        match self.first_move() {
            _ if self.line.tokens.is_empty() => Role::Blank,
            None => Role::Title,
            Some(_) if self.labels_position() => Role::Title,
            Some(first) if may_start && self.starts_game(first) => Role::NewGame { first },
            Some(first) => match self.reading(first) {
                Reading::Moves => Role::MoreMoves { first },
                Reading::Note => Role::Note,
                Reading::Unclear => Role::Unclear,
            },
        }
    }

    /// Whether a line that would go on with the game above is only a note on it.
    fn reading(&self, first: usize) -> Reading {
        let Self { line, prefix, above, game: Some(game), .. } = *self else {
            return Reading::Moves;
        };
        let turn = match prefix.marks_move {
            true if above.is_in_turns(prefix) || game.ply() == 0 => TurnMark::Next,
            true => TurnMark::Marked,
            false => TurnMark::Unmarked,
        };
        if game.ply() == 0 && (line.squares > 1 || first == 0) {
            Reading::Moves
        } else if game.ply() > 0 && line.has_bracketed_moves && !above.has_bracketed_moves {
            if line.squares == 1 { Reading::Note } else { Reading::Unclear }
        } else {
            // One square under a heading such as "Solution:" may well be a note.
            let is_headed =
                above.gap == Gap::TitleOrResult && line.squares == 1 && turn == TurnMark::Unmarked;
            // So may a lone "b3!" or "White b3", below a line that lists several moves.
            let is_set_apart = above.squares > 2
                && self.context != LineContext::Pgn
                && turn != TurnMark::Next
                && line.squares == 1
                && !line.has_words
                && line.tokens.iter().any(is_annotated_square);
            // "Then b3 c2" may go on from the square of a note above.
            let extends_note = above.has_note
                && turn == TurnMark::Unmarked
                && line.tokens.iter().any(|token| token.lead.contains(is_letter));
            let may_be_note = is_headed || is_set_apart || extends_note || above.leads_to_note;
            match notes::reading(line, first, self.style, turn) {
                Reading::Moves if may_be_note && game.ply() > 0 => Reading::Unclear,
                reading => reading,
            }
        }
    }

    /// Whether the line is the caption of the position after it. A single square there is a label
    /// or a puzzle's answer, unless it is the last token and a legal move.
    fn labels_position(&self) -> bool {
        let is_last = self.line.tokens.last().is_some_and(|token| token.kind.is_square());
        self.has_position && self.line.squares <= 1 && !(is_last && self.is_first_square_legal())
    }

    /// Where the moves start, after any label. A title has none, even if it has an "A1".
    fn first_move(&self) -> Option<usize> {
        let Self { line, prefix, above, .. } = *self;
        let lead = line.tokens.iter().position(|token| token.kind != TokenKind::CjkWord)?;
        let first = line.tokens[lead].kind;
        let is_next_turn = (first.is_move() || first == TokenKind::Misspelled)
            && above.is_in_turns(prefix)
            && prefix.number != 1
            && (above.gap == Gap::None || above.gap == Gap::Blank && !line.has_words);
        let is_prose = first == TokenKind::Outcome || line.has_words || line.has_cjk;
        if is_next_turn || !is_prose {
            // A mistyped move below a game counts as a line of moves, so that it is reported.
            let is_typo = first == TokenKind::Misspelled && above.gap != Gap::TitleOrResult;
            let has_move = line.tokens.iter().any(|token| token.kind.is_move());
            return (has_move || is_typo && self.open_position().is_some()).then_some(lead);
        }
        let start = self.moves_among_words(lead)?;
        // If the line begins with a legal move, the words after that are a mistake and not a label,
        // unless they end in a colon.
        let has_colon = start > 0 && line.tokens[start - 1].kind == TokenKind::Colon;
        Some(if first.is_move() && self.is_first_square_legal() && !has_colon {
            lead
        } else {
            start
        })
    }

    /// The start of the first run of tokens between words whose squares are to be taken as moves.
    fn moves_among_words(&self, lead: usize) -> Option<usize> {
        let (tokens, mut start) = (&self.line.tokens, lead);
        let ends_run =
            |it: &Token| matches!(it.kind, TokenKind::Word | TokenKind::Outcome | TokenKind::Colon);
        for run in tokens[lead..].split(ends_run) {
            // Two legal squares count as moves. A single one counts only after a move number or a
            // color, or right next to other moves.
            let is_marked = start == lead && self.prefix.marks_move;
            let is_near = start == 0
                || is_marked
                || self.above.gap == Gap::None
                || self.context == LineContext::Pgn;
            let to_open = if is_marked && self.prefix.number <= 1 { 1 } else { 2 };
            let to_go_on = if is_near { 1 } else { 2 };
            let (squares, rest) = (run.iter().filter_map(Token::square).count(), &tokens[start..]);
            let are_legal = || {
                legal_as_new_game(rest) >= to_open
                    || legal_from(self.open_position(), rest) >= to_go_on
            };
            if squares >= 3 || squares > 0 && are_legal() {
                return Some(start);
            }
            start += run.len() + 1;
        }
        None
    }

    /// Whether the moves from `first` on are a new game, rather than the game above wrapped over lines.
    fn starts_game(&self, first: usize) -> bool {
        let Self { line, prefix, above, game: Some(game), .. } = *self else { return false };
        let moves = &line.tokens[first..];
        let squares = moves.iter().filter_map(Token::square).count();
        let (going_on, as_new) =
            (legal_from(self.open_position(), moves), legal_as_new_game(moves));
        let has_label = first > 0 && !above.is_in_turns(prefix);
        let is_apart = has_label || above.gap == Gap::TitleOrResult;
        let counts_on = prefix.number > 1;
        let restarts =
            prefix.number == 1 || !counts_on && above.is_single_spaced && above.gap != Gap::None;
        let width = if counts_on { 2 } else { 1 };
        let is_in_column = squares <= width && (1..=width).contains(&above.squares) && !restarts;
        let is_all_legal = as_new == squares && game.is_sound();

        // The first row whose condition holds gives the answer.
        let table = [
            // One square after a label is too little for a game.
            (squares <= usize::from(has_label), false),
            // In a column of moves, a move that does not fit is a mistake to report.
            (is_in_column && !is_apart, false),
            // Below a finished game, only one or two stray squares are reported as part of it.
            (
                game.is_over() && game.is_sound(),
                as_new > 0 || squares > 2 || above.gap != Gap::None,
            ),
            // Otherwise the reading in which more moves are legal wins.
            (as_new < going_on, false),
            (as_new > going_on, as_new >= 2 || is_all_legal || is_apart),
            // If as many are legal either way, a new game needs a title, a label or a blank line.
            (above.gap == Gap::TitleOrResult, true),
            (as_new > 0, has_label || above.gap == Gap::Blank && !counts_on),
        ];
        table.into_iter().find(|(holds, _)| *holds).is_some_and(|(_, is_new)| is_new)
    }

    fn is_first_square_legal(&self) -> bool {
        legal_as_new_game(&self.line.tokens) + legal_from(self.open_position(), &self.line.tokens)
            > 0
    }

    /// The position that more moves would go on from.
    fn open_position(&self) -> Option<Position> {
        self.game.filter(|game| game.is_sound() && !game.is_over()).map(Replay::end)
    }
}

/// Whether this is a square without a move number that has a glyph after it or a word before it.
fn is_annotated_square(token: &Token) -> bool {
    let is_annotated = token.asides.at("!?") || token.lead.contains(is_letter);
    token.kind.is_square() && token.number == 0 && is_annotated
}

/// How many of the squares in `tokens` can be played as a game of their own.
fn legal_as_new_game(tokens: &[Token]) -> usize {
    let is_mirrored = tokens.iter().find_map(Token::square).is_some_and(is_mirrored);
    let board = if is_mirrored { Board::START.pass() } else { Board::START };
    let length = legal_from(Some(Position::new(board, Color::Black)), tokens);
    if is_mirrored && length < MIN_MIRRORED_MOVES { 0 } else { length }
}

/// How many of the squares in `tokens` can be played, one after another, from `position`.
fn legal_from(mut position: Option<Position>, tokens: &[Token]) -> usize {
    let plays = |&square: &_| {
        position = position.and_then(|position| position.play(square).ok());
        position.is_some()
    };
    tokens.iter().filter_map(Token::square).take_while(plays).count()
}
