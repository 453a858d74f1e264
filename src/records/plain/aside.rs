//! What stands beside the moves: `{comments}`, `(variations)`, `[notes]`, glyphs, and remarks
//! to the end of a line.

use super::tokens::{self, Kind};
use crate::limits::{MAX_DEPTH, TooDeep};
use crate::replay::Replay;
use crate::text::{Text, is_blank, is_digit, is_space};
use crate::tree::MOVE_GLYPHS;

/// Moves past the comment or variation that `text` starts with, and says whether it was closed.
/// One that is left open ends with its line, or if it `may_span` lines, before the next PGN game.
pub fn skip(text: &mut Text, may_span: bool, is_pgn: bool) -> Result<bool, TooDeep> {
    let (mut depth, mut in_comment, mut rest) = (0, false, *text);
    while let Some(next) = rest.bump() {
        match next {
            '\n' if !may_span || rest.starts_with("[Event ") => break,
            '}' => in_comment = false,
            _ if in_comment => {}
            '{' => in_comment = true,
            '(' if depth == MAX_DEPTH => return Err(TooDeep),
            '(' => depth += 1,
            ')' => depth -= 1,
            ';' if is_pgn => _ = rest.until('\n'),
            _ => {}
        }
        *text = rest;
        if depth == 0 && !in_comment {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Moves past the glyph that `text` starts with, as in `?!` or `$6`, and returns its number.
pub fn take_glyph(text: &mut Text) -> Option<u8> {
    let mut rest = *text;
    let number = if rest.eat('$') {
        rest.take(is_digit).number()
    } else {
        let signs = rest.take("!?");
        // A longer run counts as its first two signs, so "???" is read as "??".
        let is_same = |glyph: &&str| signs.chars().take(2).eq(glyph.chars());
        MOVE_GLYPHS.iter().position(is_same)? + 1
    };
    u8::try_from(number).ok().filter(|&number| number > 0).inspect(|_| *text = rest)
}

/// Moves past the square brackets that `text` starts with, if they close on this line, and returns
/// what is in them.
pub fn take_bracket<'a>(text: &mut Text<'a>) -> Option<Text<'a>> {
    let mut rest = *text;
    let inside = rest.eat('[').then(|| rest.until("[]\n"))?;
    rest.eat(']').then(|| *text = rest).map(|()| inside)
}

/// Gives `game` the comments, glyphs and variations in `text`, which follow its last move.
pub fn read(mut text: Text, game: &mut Replay, is_pgn: bool) {
    // In a variation: the text since its last move or comment, and whether it has words to keep.
    let (mut depth, mut stretch, mut says_something) = (0, text, false);
    while !text.is_empty() {
        let start = text;
        let is_aside = text.at("{()[!?$") || is_pgn && text.at(';');
        let kind = tokens::take(&mut text, Kind::Separator);
        if !is_aside && (depth == 0 || !kind.is_move()) {
            says_something |= matches!(kind, Kind::CjkWord | Kind::Result);
            // Words end a variation's moves, so that the square in "(better than c5)" is not played.
            if depth > 0 && matches!(kind, Kind::Word | Kind::Typo) {
                skip_rest(&mut text);
                says_something = true;
            }
            continue;
        }
        if std::mem::take(&mut says_something) && depth > 0 {
            let words = stretch.up_to(start).after(|it| is_space(it) || matches!(it, ',' | '.'));
            game.comment(Text(&words.0.replace(['{', '}'], "")));
        }
        let mut rest = start;
        if let Kind::Square(square) = kind {
            game.play(square, None);
        } else if let Some(glyph) = take_glyph(&mut rest) {
            game.annotate(start, &mut |notes| {
                notes.add_glyph(glyph);
                true
            });
            text = rest;
        } else if let Some(note) = take_bracket(&mut rest) {
            game.comment(if note.at('%') { start.up_to(rest) } else { note });
            text = rest;
        } else if start.at("{;") {
            game.comment(text.until(if start.at('{') { '}' } else { '\n' }));
            text.bump();
        } else if start.at('(') {
            // A variation stands in place of the move before it.
            depth += 1;
            game.open_variation(game.fork().map(|ply| ply.saturating_sub(1)), false);
        } else if start.at(')') && depth > 0 {
            depth -= 1;
            game.close_variation();
        }
        stretch = text;
    }
    for _ in 0..depth {
        game.close_variation();
    }
}

/// Moves up to the bracket that closes the current variation.
fn skip_rest(text: &mut Text) {
    while !text.is_empty() && !text.at(')') {
        if text.at("({") {
            // The nesting was checked when the line was split into tokens.
            _ = skip(text, true, false);
        }
        text.until("(){");
    }
}

/// Whether the text after `;`, `#`, `%` or `//` is prose or OBF's scores, rather than more moves.
pub fn is_remark(mut text: Text) -> bool {
    let (mut is_prose, mut ends) = (false, "\n");
    while !text.is_empty() && !text.at(ends) {
        if text.eat(';') {
            // A word between semicolons is one item of a list: "f5;d6;oops;c3".
            return is_prose && !text.after(is_blank).at_square();
        }
        is_prose |= text.starts_with("(;") || text.starts_with("{\"");
        match tokens::take(&mut text, Kind::Separator) {
            Kind::Square(_) if text.after(is_blank).at(':') => return true,
            // Words in a comment on these moves do not make the moves prose.
            Kind::Square(_) => ends = "\n#%({",
            Kind::Word | Kind::CjkWord => is_prose = true,
            _ => {}
        }
    }
    is_prose
}
