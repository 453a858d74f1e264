//! The grammar of a move list. docs/records.md outlines its four rules.

use super::aside;
use super::line::{Context, Line, Stop, Token};
use super::parts::{Parts, RUN, count_squares, is_prose};
use super::style::Style;
use super::tokens::Kind;
use crate::error::{ErrorKind, RecordError};
use crate::replay::Replay;
use crate::text::{Text, is_blank};
use rules::Position;

/// How far below a line the next moves are looked for. The limit keeps reading linear.
const LINES_AHEAD: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    NewGame,
    /// A comment on the game above, or the title of the next.
    Prose,
    /// A comment on the move above.
    Note,
    MoreMoves,
    MoveOrNote,
}

/// What has come since the last moves. A result counts as words.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Blank,
    Words,
    WordsAndColon,
}

#[derive(Default)]
pub struct List<'a> {
    pub gap: Gap,
    pub has_bracketed_moves: bool,
    style: Style<'a>,
    /// Of the last line of moves.
    squares: usize,
    has_color: bool,
    ends_in_pass: bool,
    is_double_spaced: bool,
}

impl<'a> List<'a> {
    /// The role of a line below `game`. `rest` is the text after the line.
    pub fn role(&self, parts: &Parts, game: Option<&Replay>, rest: Text) -> Role {
        let Context { in_pgn, after_position, .. } = parts.line.context;
        if !in_pgn && !after_position && self.starts_game(parts, game, rest) {
            return Role::NewGame;
        }
        let Some(game) = game else { return Role::Prose };
        self.role_as_words(parts, game).unwrap_or_else(|| self.role_as_moves(parts, game, rest))
    }

    /// Whether a line only says when the next move of a column was sent.
    pub fn is_chat_header(&self, line: &Line) -> bool {
        let is_time = |it: &Token| it.kind == Kind::Word && it.text.contains(':');
        self.squares == 1 && line.tokens.iter().any(is_time)
    }

    /// Rule 1.
    fn starts_game(&self, parts: &Parts, game: Option<&Replay>, rest: Text) -> bool {
        let &Parts { first, squares, going_on, as_new, .. } = parts;
        let counts_on = self.style.number > 0 && first.number > self.style.number;
        let is_below_gap =
            self.gap >= Gap::Words || self.gap == Gap::Blank && !self.is_double_spaced;
        let is_apart = !counts_on && is_below_gap || first.number == 1 && self.style.number > 1;
        if parts.is_mention {
            let may_start = game.is_none_or(|game| game.is_over() || is_apart);
            return may_start && is_first_move(parts, game.is_none(), rest);
        }
        let is_apart = is_apart || parts.has_title() || !counts_on && !parts.label.is_empty();
        match game {
            _ if squares == 0 => false,
            None => true,
            Some(game) if game.is_over() && game.is_sound() => {
                as_new > 0 || squares >= RUN || self.gap != Gap::None
            }
            Some(_) if as_new == going_on => {
                is_apart && (as_new > 0 || self.gap >= Gap::Words && squares > 1)
            }
            // In a column or under the next number, one square that does not play is a slip.
            Some(game) => {
                let is_whole = squares == 1 && self.squares > 1 && !counts_on && game.is_sound();
                as_new > going_on && (as_new > 1 || is_whole || is_apart)
            }
        }
    }

    /// Rule 2: a line that cannot be more moves.
    fn role_as_words(&self, parts: &Parts, game: &Replay) -> Option<Role> {
        let (first, fits) = (parts.first, self.style.fits(parts));
        let is_turn = self.style.has_next_number(first, game) || fits && self.gap < Gap::Words;
        let has_label = !(parts.label.is_empty() || first.is_marked() || fits);
        let is_open = game.is_sound() && self.gap < Gap::Words;
        if parts.has_words && !parts.has_title() && self.style.has_used_number(first, game) {
            Some(Role::Note)
        } else if is_turn && !game.is_over() {
            None
        } else if !parts.is_mention {
            let is_typo = parts.moves.iter().all(|token| !token.kind.is_move());
            (is_typo && (game.is_over() || !is_open)).then_some(Role::Prose)
        } else if parts.going_on == 0 || has_label && self.gap != Gap::None {
            Some(Role::Prose)
        } else {
            (has_label && parts.squares == 1 && first.follows_colon()).then_some(Role::Note)
        }
    }

    /// Rules 3 and 4: a line that could be more moves.
    fn role_as_moves(&self, parts: &Parts, game: &Replay, rest: Text) -> Role {
        let (&Parts { first, squares, .. }, fits) = (parts, self.style.fits(parts));
        let is_below_run = self.squares >= RUN && !parts.line.context.in_pgn;
        let is_set_apart = self.gap == Gap::Words
            && (squares == 1 || squares < RUN && is_below_run)
            || squares == 1 && is_below_run && first.asides.at("!?");
        if squares == 0 || !game.is_sound() || game.ply() == 0 && !parts.is_mention {
            return Role::MoreMoves;
        } else if self.gap == Gap::WordsAndColon || is_set_apart && !first.is_marked() && !fits {
            return Role::MoveOrNote;
        } else if !parts.has_words || fits || self.ends_in_pass || is_named_run(parts, game) {
            return Role::MoreMoves;
        }
        let number = parts.moves.iter().map(|token| token.number).max().unwrap_or(0);
        let side = game.end().side();
        let has_turn = self.has_color && first.color == Some(side);
        let verdict = |line: Line| match Parts::of(&line, None)? {
            next if self.style.has_next_number(next.first, game) => Some(Role::Note),
            next if number > 0 && next.first.number > number => Some(Role::MoreMoves),
            next if has_turn && next.first.color == Some(!side) => Some(Role::MoreMoves),
            next if self.style.has_shape(parts) && self.style.has_shape(&next) => {
                Some(Role::MoreMoves)
            }
            next => (!next.has_words).then_some(Role::MoveOrNote),
        };
        lines_below(rest).find_map(verdict).unwrap_or(Role::MoveOrNote)
    }

    /// Rule 4, within a line: whether its moves break with their list at `index`.
    fn breaks_at(&self, index: usize, parts: &Parts, game: &Replay) -> bool {
        let (before, rest) = parts.moves.split_at(index);
        let follows_run = index >= RUN && count_squares(&before[index - RUN..]) == RUN;
        let is_last =
            || follows_run && rest.iter().filter_map(Token::square).nth(RUN - 1).is_none();
        match rest[0].kind {
            Kind::Word => !self.style.fits(parts),
            Kind::CjkWord => is_last() && rest[1].kind != Kind::Pass,
            Kind::Square(_) if rest[0].number > 0 => self.style.has_used_number(&rest[0], game),
            Kind::Square(_) if game.ply() < 2 || self.ends_in_pass || parts.line.context.in_pgn => {
                false
            }
            Kind::Square(_) => {
                // As in "f5d6c3d3c4 b3 is better".
                let differs = |it: &Token| it.number > 0 || it.lead.peek() != rest[0].lead.peek();
                is_last() && is_prose(parts.trailer) && before[1..].iter().all(differs)
                    || (index > 0 || !parts.has_words)
                        && self.style.has_new_sign(parts.moves, index)
            }
            _ => false,
        }
    }

    /// Plays a line. Where it may be a note, `is_move` is given the error that would refuse it.
    pub fn play(
        &mut self,
        parts: &Parts<'_, 'a>,
        role: Role,
        game: &mut Replay,
        is_move: &mut dyn FnMut(RecordError, Text, &mut Replay) -> bool,
    ) {
        let (&Parts { line, first, moves, .. }, mut is_settled) = (parts, false);
        aside::read(line.asides, game, line.context.in_pgn);
        for (index, token) in moves.iter().enumerate() {
            let may_ask = !is_settled && game.is_sound();
            if may_ask && (role == Role::MoveOrNote || self.breaks_at(index, parts, game)) {
                let note = line.text_from(if index == 0 { &line.tokens[0] } else { token }.onward);
                let note = note.after(|it| is_blank(it) || ",.;".contains(it));
                let error = match token.kind {
                    Kind::Word => ErrorKind::StrayWord.quoting(token.text),
                    _ => ErrorKind::MoveOrNote.quoting(note),
                };
                is_settled = is_move(error, note, game);
                if !is_settled {
                    return [note, line.remark].into_iter().for_each(|words| game.comment(words));
                }
            } else if token.kind == Kind::Word && !game.is_sound() {
                game.fail(ErrorKind::StrayWord.quoting(token.text));
            }
            // The number before a game's first move may count games instead.
            if token.kind.is_move() && (token.number < 2 || game.end() != Position::START) {
                self.style.learn_move(token, index == 0 && moves.len() >= RUN);
            }
            match token.kind {
                Kind::Square(square) => game.play(square, None),
                Kind::Pass => game.pass(None),
                Kind::Typo => game.fail(ErrorKind::NotAMove.quoting(token.text)),
                _ => {}
            }
            self.ends_in_pass = token.kind == Kind::Pass;
            aside::read(token.asides, game, line.context.in_pgn);
        }
        read_trailer(parts, game);
        if game.is_sound() && !game.is_over() {
            self.style.learn_line(parts);
        }
        let has_name =
            is_prose(parts.trailer) && parts.squares > 1 + usize::from(first.is_marked());
        let has_result = parts.trailer.iter().any(|token| token.kind == Kind::Result);
        self.has_color = first.color.is_some();
        self.is_double_spaced = self.squares > 0 && self.gap == Gap::Blank;
        self.gap = if has_name || has_result { Gap::Words } else { Gap::None };
        (self.squares, self.has_bracketed_moves) =
            (parts.squares, line.context.has_bracketed_moves);
    }
}

/// Whether words with a single square are a game's first move, rather than a title like "C4 league".
fn is_first_move(parts: &Parts, is_first_game: bool, rest: Text) -> bool {
    let Token { number, color, .. } = parts.first;
    let after = parts.first.square().and_then(|square| Position::START.play(square).ok());
    let is_marked =
        *number == 1 && !parts.has_title() || color.is_some() && !parts.line.has(Kind::Word);
    let goes_on = |line: Line| Parts::of(&line, after).is_some_and(|it| it.going_on > it.as_new);
    after.is_some() && (is_marked && is_first_game || lines_below(rest).next().is_some_and(goes_on))
}

/// Whether a line's words only stand within a run of moves, or after moves that end the game, or are
/// a capitalized name after several moves.
fn is_named_run(parts: &Parts, game: &Replay) -> bool {
    let mut squares = parts.moves.iter().filter_map(Token::square);
    let end = squares.try_fold(game.end(), |position, square| position.play(square).ok());
    parts.label.is_empty()
        && (parts.squares >= RUN && !is_prose(parts.trailer)
            || end.is_some_and(|end| end.is_over())
            || parts.squares > 1 && is_name(parts.trailer))
}

fn is_name(words: &[Token]) -> bool {
    !words.is_empty() && words.iter().all(Token::is_capitalized)
}

/// The next lines with a square, after the line that `text` is in.
fn lines_below(mut text: Text) -> impl Iterator<Item = Line> {
    let lines = (0..LINES_AHEAD).map_while(move |_| {
        text.skip_line();
        let line = Line::scan(&mut text, Context { in_game: true, ..Context::default() }).ok()?;
        matches!(line.stop, Stop::LineEnd).then_some(line)
    });
    lines.filter(|line| count_squares(&line.tokens) > 0)
}

/// Keeps the words after a line's moves as a comment.
fn read_trailer(&Parts { line, trailer, .. }: &Parts, game: &mut Replay) {
    // After a result nothing is a mistyped move, and after the last move only the first word is.
    let open = trailer.iter().take(if game.is_over() { 1 } else { trailer.len() });
    if let Some(typo) =
        open.take_while(|it| it.kind != Kind::Result).find(|it| it.kind == Kind::Typo)
    {
        game.fail(ErrorKind::NotAMove.quoting(typo.text));
    }
    for words in trailer.split_inclusive(|token| !token.asides.is_empty()) {
        let (first, last) = (&words[0], &words[words.len() - 1]);
        let end = if last.asides.is_empty() { line.end } else { last.end() };
        // A particle and a verb, as in "E6に置く", say no more than the move does.
        let is_verb = words.len() == 1 && first.lead.is_empty() && first.text.at("にへをと");
        if says_more_than_result(words) && !is_verb {
            game.comment(first.start().up_to(end));
        }
        aside::read(last.asides, game, line.context.in_pgn);
    }
    game.comment(line.remark);
}

/// Whether words are worth a comment: "Ann wins" is, but "Black wins on time" is only a result.
pub fn says_more_than_result(words: &[Token]) -> bool {
    words.iter().all(|token| token.kind != Kind::Result)
        || words.iter().any(|token| token.kind.is_word() && token.text.length() > 2)
}
