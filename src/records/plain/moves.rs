//! Plays a line's moves. Words may stand before and after them, but not among them.

use super::aside;
use super::line::{Line, Token};
use super::notes;
use super::style::ListStyle;
use super::tokens::TokenKind;
use crate::error::ErrorKind;
use crate::replay::Replay;
use crate::text::is_digit;

/// What was found on a line of moves.
#[derive(Default)]
pub struct MovesRead {
    pub squares: usize,
    pub has_name: bool,
    pub has_result: bool,
}

/// Plays the tokens from `first` on. Unless `any_words` may follow the moves, words there must look
/// like a name.
pub fn play(
    line: &Line,
    first: usize,
    game: &mut Replay,
    style: &mut ListStyle,
    any_words: bool,
    is_pgn: bool,
) -> MovesRead {
    let (label, tokens) = line.tokens.split_at(first);
    let end = tokens.iter().rposition(|token| token.kind.is_move()).map_or(0, |last| last + 1);
    let (moves, trailer) = tokens.split_at(end);
    let (goes_on, mut played) = (game.ply() > 0, MovesRead::default());
    let refuse = |game: &mut Replay, token: &Token| {
        let kind =
            if token.kind == TokenKind::Word { ErrorKind::StrayWord } else { ErrorKind::NotAMove };
        game.fail(kind.quoting(token.text));
    };
    // In the middle of a game, words before the moves are a label only if a colon follows them.
    if let Some(word) = label.last().filter(|last| goes_on && last.kind == TokenKind::Word) {
        refuse(game, word);
    }
    aside::read(line.asides, game, is_pgn);
    let refuse_as_unclear = |game: &mut Replay, token: &Token| {
        game.fail(ErrorKind::MoveOrNote.quoting(line.words_from(token)));
    };
    for (index, token) in moves.iter().enumerate() {
        if token.kind.is_move() {
            let is_at_edge = index == 0 || moves.len() - index < 3;
            let is_set_off = !is_pgn && game.ply() > 1 && style.sets_off(token, is_at_edge);
            if token.kind.is_square() && (style.repeats_number(token) || is_set_off) {
                refuse_as_unclear(game, token);
            }
            let discs = 64 - game.end().board().empty().len() as usize;
            style.note(token, discs.checked_sub(3).filter(|_| !is_pgn));
        }
        match token.kind {
            // Japanese words may stand among moves. But after a run of moves, with only a square or
            // two to follow, they may start a note.
            TokenKind::CjkWord
                if index >= 3
                    && moves[index - 3..index].iter().all(|token| token.kind.is_move())
                    && moves[index..].iter().filter_map(Token::square).count() < 3 =>
            {
                refuse_as_unclear(game, token);
            }
            TokenKind::Square(square) => game.play(square, None),
            TokenKind::Pass => game.pass(None),
            TokenKind::Word | TokenKind::Misspelled => refuse(game, token),
            _ => {}
        }
        played.squares += usize::from(token.kind.is_square());
        aside::read(token.asides, game, is_pgn);
    }
    let has_outcome = trailer.iter().any(|token| token.kind == TokenKind::Outcome);
    // Once the game is over, or is said to be, a short word cannot be a mistyped move.
    let mut is_closed = false;
    for token in trailer {
        match token.kind {
            TokenKind::Misspelled
                if is_closed || played.has_name && !token.text.contains(is_digit) => {}
            TokenKind::Misspelled => refuse(game, token),
            TokenKind::Colon => {}
            TokenKind::Word => {
                // Below other moves, "c3 is usual" is prose about a move, but "c3 Tiger" names one.
                let is_prose = token.text.0.starts_with(|it: char| it.is_ascii_lowercase());
                is_closed |= has_outcome || game.is_over();
                played.has_name |= any_words || goes_on && !is_prose || is_closed;
                if !played.has_name {
                    refuse(game, token);
                }
            }
            _ => {
                is_closed |= token.kind == TokenKind::Outcome || game.is_over();
                played.has_result |= token.ends_game();
            }
        }
    }
    if let Some(last) = moves.last()
        && !game.is_over()
        && notes::speak_of_square(trailer, last)
    {
        refuse_as_unclear(game, last);
    }
    for words in trailer.split_inclusive(|token| !token.asides.is_empty()) {
        let last = &words[words.len() - 1];
        if let Some(first) = words.iter().find(|token| token.kind != TokenKind::Colon)
            && notes::say_more_than_result(words)
        {
            game.comment(if last.asides.is_empty() {
                line.words_from(first)
            } else {
                first.through(last)
            });
        }
        aside::read(last.asides, game, is_pgn);
    }
    game.comment(line.remark);
    played
}
