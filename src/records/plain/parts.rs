//! A line as a label, its moves, and the words after them.

use super::line::{Line, Token};
use super::tokens::Kind;
use crate::replay::{MIN_MIRRORED_MOVES, is_mirrored};
use crate::text::{is_blank, is_digit};
use rules::{Board, Color, Position};

/// So many squares in a row are moves, even if they do not play.
pub const RUN: usize = 3;

pub struct Parts<'l, 'a> {
    pub line: &'l Line<'a>,
    pub label: &'l [Token<'a>],
    /// From the `first` move or typo to the last move.
    pub moves: &'l [Token<'a>],
    pub first: &'l Token<'a>,
    pub trailer: &'l [Token<'a>],
    pub squares: usize,
    /// How many of the squares play on from the game above, and how many as a game of their own.
    pub going_on: usize,
    pub as_new: usize,
    /// It has words, other than a result after its moves.
    pub has_words: bool,
    /// It has words, and neither three squares in a row nor two that play.
    pub is_mention: bool,
}

impl<'l, 'a> Parts<'l, 'a> {
    /// `None` if the line has nothing like a move. More moves would go on from `open`.
    pub fn of(line: &'l Line<'a>, open: Option<Position>) -> Option<Self> {
        let tokens = &line.tokens[..];
        let first = tokens.iter().position(|token| token.kind.is_move());
        let first = first.or_else(|| tokens.iter().position(|it| it.kind == Kind::Typo))?;
        let end = tokens.iter().rposition(|token| token.kind.is_move()).unwrap_or(first) + 1;
        let plays = |tokens| legal_from(open, tokens).max(legal_as_new(tokens));
        let may_label = line.has(Kind::Word);
        let has_colon = |token: &Token| may_label && token.end().after(is_blank).at(':');
        let ends_run = |it: &Token| matches!(it.kind, Kind::Word | Kind::Result) || has_colon(it);
        let mut to = 0;
        let run = tokens.split_inclusive(ends_run).find_map(|run| {
            to += run.len();
            let rest = run.iter().skip_while(|token| token.kind == Kind::CjkWord).count();
            (count_squares(run) >= RUN || plays(run) > 1).then_some(to - rest)
        });
        let start = match run {
            // Words after a first move that plays are no label, unless they end in a colon.
            Some(run @ 1..)
                if first == 0 && !has_colon(&tokens[run - 1]) && plays(&tokens[..1]) > 0 =>
            {
                0
            }
            Some(run) => run,
            None if tokens[..first].iter().all(|token| token.kind == Kind::Typo) => 0,
            None => first,
        };
        let (label, moves, trailer) = (&tokens[..start], &tokens[start..end], &tokens[end..]);
        let has_words = start > 0 || moves.iter().any(|it| it.kind.is_word()) || is_prose(trailer);
        let (going_on, as_new) = (legal_from(open, moves), legal_as_new(moves));
        let (first, squares, is_mention) =
            (&moves[0], count_squares(moves), has_words && run.is_none());
        Some(Self {
            line,
            label,
            moves,
            first,
            trailer,
            squares,
            going_on,
            as_new,
            has_words,
            is_mention,
        })
    }

    pub fn words(&self) -> impl Iterator<Item = &'l Token<'a>> {
        let trailer = if is_prose(self.trailer) { self.trailer } else { &[] };
        // The time before a move in a chat is no word of the list.
        let is_word = |token: &&Token| !(token.kind.is_move() || token.text.at(is_digit));
        self.label.iter().chain(self.moves).chain(trailer).filter(is_word)
    }

    /// Whether the label is more than Japanese or Chinese, which has words even in a move's number.
    pub fn has_title(&self) -> bool {
        self.label.iter().any(|token| token.kind != Kind::CjkWord)
    }
}

/// Whether the tokens after a move are more than a result. "White wins" and "Ann 33-31 Ben" are
/// results, but a bare "wins" may speak of the square.
pub fn is_prose(trailer: &[Token]) -> bool {
    let Some(first) = trailer.first().filter(|it| it.kind != Kind::Typo) else { return false };
    let is_score = first.text.at(is_digit) || first.text.contains("+*");
    let may_open_result = is_score || first.color.is_some() || first.is_capitalized();
    !(may_open_result && trailer.iter().any(|token| token.kind == Kind::Result))
}

pub fn count_squares(tokens: &[Token]) -> usize {
    tokens.iter().filter_map(Token::square).count()
}

/// How many of the squares in `tokens` can be played as a game of their own.
fn legal_as_new(tokens: &[Token]) -> usize {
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
