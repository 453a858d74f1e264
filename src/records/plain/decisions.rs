//! Decides whether a line of tokens is a title, more moves of the game above, or a new game.
//!
//! Its looks alone cannot tell: "Round A1" is a title, and "d3c3" both opens a game and continues
//! many. So each decision also asks how far the line's squares can be played.

use super::line::{Context, Line, Token};
use super::moves::Played;
use super::notes::{self, Reading, Turn};
use super::style::Style;
use super::tokens::Kind;
use crate::replay::{MIRROR_PROOF, Replay, is_mirrored};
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
    /// Either such a note or more moves.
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
    /// The last words since then lead up to other moves, as "Better was" and "Variation:" do.
    pub leads_to_note: bool,
    /// A note since then has named a square, as "Better: b3" does.
    pub has_note: bool,
    has_bracketed_moves: bool,
    prefix: Prefix,
    squares: usize,
    /// That line followed another at once, so a blank line below it is not just double spacing.
    is_single_spaced: bool,
}

impl LinesAbove {
    /// Looks at how `line` begins. WZebra follows each move with the best move and a note, as in
    /// "1: f5 f5 book 2: f6 f6 book", and of such a line only the moves are kept.
    pub fn read_prefix(&self, mut written: Text, line: &mut Line) -> Prefix {
        let has_move_word = { written }.until(is_alphanumeric).contains('手');
        let word = side::next_word(&mut written);
        let (number, pairs) = (word.number(), line.tokens.windows(2));
        let entries = pairs.clone().filter(|pair| pair[0].kind == Kind::Colon).count();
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

    /// Notes a line of moves. A name after them closes the game, unless it may be a note on one turn.
    pub fn note_moves(&mut self, line: &Line, prefix: Prefix, played: Played) {
        let Played { squares, has_name, has_result } = played;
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

/// A line, and all that bears on its role.
pub struct Evidence<'a> {
    pub line: &'a Line<'a>,
    pub prefix: Prefix,
    pub above: LinesAbove,
    pub style: &'a Style,
    pub game: Option<&'a Replay>,
    pub context: Context,
    /// A position follows the tokens on their line.
    pub has_position: bool,
}

impl Evidence<'_> {
    pub fn role(&self) -> Role {
        let may_start = matches!(self.context, Context::NoGame | Context::Moves);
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
            true if above.is_in_turns(prefix) || game.ply() == 0 => Turn::Next,
            true => Turn::Marked,
            false => Turn::Unmarked,
        };
        if game.ply() == 0 && (line.squares > 1 || first == 0) {
            Reading::Moves
        } else if game.ply() > 0 && line.has_bracketed_moves && !above.has_bracketed_moves {
            if line.squares == 1 { Reading::Note } else { Reading::Unclear }
        } else {
            // One square under a heading such as "Solution:" may well be a note.
            let is_headed =
                above.gap == Gap::TitleOrResult && line.squares == 1 && turn == Turn::Unmarked;
            // So may one with a glyph or a color, below a line that has many moves without.
            let is_set_apart = above.squares > 2
                && self.context != Context::Pgn
                && turn != Turn::Next
                && line.squares == 1
                && !line.has_words
                && line.tokens.iter().any(is_dressed_square);
            // "Then b3 c2" may go on from the square of a note above.
            let extends_note = above.has_note
                && turn == Turn::Unmarked
                && line.tokens.iter().any(|token| token.lead.contains(is_letter));
            let may_be_note = is_headed || is_set_apart || extends_note || above.leads_to_note;
            match notes::reading(line, first, self.style, turn) {
                Reading::Moves if may_be_note && game.ply() > 0 => Reading::Unclear,
                reading => reading,
            }
        }
    }

    /// Before a position, a lone square is a label or an answer, unless it comes last and is legal.
    fn labels_position(&self) -> bool {
        let is_last = self.line.tokens.last().is_some_and(|token| token.kind.is_square());
        self.has_position && self.line.squares <= 1 && !(is_last && self.is_first_square_legal())
    }

    /// Where the moves start, after any label. A title has none, even if it has an "A1".
    fn first_move(&self) -> Option<usize> {
        let Self { line, prefix, above, .. } = *self;
        let lead = line.tokens.iter().position(|token| token.kind != Kind::CjkWord)?;
        let first = line.tokens[lead].kind;
        let is_next_turn = (first.is_move() || first == Kind::Misspelt)
            && above.is_in_turns(prefix)
            && prefix.number != 1
            && (above.gap == Gap::None || above.gap == Gap::Blank && !line.has_words);
        let is_prose = first == Kind::Outcome || line.has_words || line.has_cjk;
        if is_next_turn || !is_prose {
            // A mistyped move below a game counts as a line of moves, so that it is reported.
            let is_typo = first == Kind::Misspelt && above.gap != Gap::TitleOrResult;
            let has_move = line.tokens.iter().any(|token| token.kind.is_move());
            return (has_move || is_typo && self.open_position().is_some()).then_some(lead);
        }
        let start = self.moves_among_words(lead)?;
        // If the line begins with a legal move, the words after that are a mistake and not a label,
        // unless they end in a colon.
        let has_colon = start > 0 && line.tokens[start - 1].kind == Kind::Colon;
        Some(if first.is_move() && self.is_first_square_legal() && !has_colon {
            lead
        } else {
            start
        })
    }

    /// The start of the first run of tokens between words whose squares are to be taken as moves.
    fn moves_among_words(&self, lead: usize) -> Option<usize> {
        let (tokens, mut start) = (&self.line.tokens, lead);
        let ends_run = |it: &Token| matches!(it.kind, Kind::Word | Kind::Outcome | Kind::Colon);
        for run in tokens[lead..].split(ends_run) {
            // Two legal squares are moves. One needs a mark before it, or a place next to other moves.
            let is_marked = start == lead && self.prefix.marks_move;
            let is_near = start == 0
                || is_marked
                || self.above.gap == Gap::None
                || self.context == Context::Pgn;
            let to_open = if is_marked && self.prefix.number <= 1 { 1 } else { 2 };
            let to_go_on = if is_near { 1 } else { 2 };
            let (squares, rest) = (run.iter().filter_map(Token::square).count(), &tokens[start..]);
            let are_legal = || {
                legal_afresh(rest) >= to_open || legal_from(self.open_position(), rest) >= to_go_on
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
        let (going_on, afresh) = (legal_from(self.open_position(), moves), legal_afresh(moves));
        let has_label = first > 0 && !above.is_in_turns(prefix);
        let is_apart = has_label || above.gap == Gap::TitleOrResult;
        let counts_on = prefix.number > 1;
        let restarts =
            prefix.number == 1 || !counts_on && above.is_single_spaced && above.gap != Gap::None;
        let width = if counts_on { 2 } else { 1 };
        let is_in_column = squares <= width && (1..=width).contains(&above.squares) && !restarts;
        let is_all_legal = afresh == squares && game.is_sound();

        // The first row whose condition holds gives the answer.
        let table = [
            // One square after a label is too little for a game.
            (squares <= usize::from(has_label), false),
            // In a column of moves, a move that does not fit is a mistake to report.
            (is_in_column && !is_apart, false),
            // Below a finished game, only one or two stray squares are reported as part of it.
            (
                game.is_over() && game.is_sound(),
                afresh > 0 || squares > 2 || above.gap != Gap::None,
            ),
            // Otherwise the reading in which more moves are legal wins.
            (afresh < going_on, false),
            (afresh > going_on, afresh >= 2 || is_all_legal || is_apart),
            // If both readings go equally far, it takes a title, a label or a blank line.
            (above.gap == Gap::TitleOrResult, true),
            (afresh > 0, has_label || above.gap == Gap::Blank && !counts_on),
        ];
        table.into_iter().find(|(holds, _)| *holds).is_some_and(|(_, is_new)| is_new)
    }

    fn is_first_square_legal(&self) -> bool {
        legal_afresh(&self.line.tokens) + legal_from(self.open_position(), &self.line.tokens) > 0
    }

    /// The position that more moves would go on from.
    fn open_position(&self) -> Option<Position> {
        self.game.filter(|game| game.is_sound() && !game.is_over()).map(Replay::end)
    }
}

fn is_dressed_square(token: &Token) -> bool {
    let is_dressed = token.asides.at("!?") || token.lead.contains(is_letter);
    token.kind.is_square() && token.number == 0 && is_dressed
}

/// How many of the squares in `tokens` can be played as a game of their own.
fn legal_afresh(tokens: &[Token]) -> usize {
    let is_mirrored = tokens.iter().find_map(Token::square).is_some_and(is_mirrored);
    let board = if is_mirrored { Board::START.pass() } else { Board::START };
    let length = legal_from(Some(Position::new(board, Color::Black)), tokens);
    if is_mirrored && length < MIRROR_PROOF { 0 } else { length }
}

/// How many of the squares in `tokens` can be played, one after another, from `position`.
fn legal_from(mut position: Option<Position>, tokens: &[Token]) -> usize {
    let plays = |&square: &_| {
        position = position.and_then(|position| position.play(square).ok());
        position.is_some()
    };
    tokens.iter().filter_map(Token::square).take_while(plays).count()
}
