//! Plain text as people type and paste it: move lists, positions, grids, links and PGN, in any mixture.
//!
//! It is read a line at a time. A line that is no comment, detail, grid or position is split into
//! [`tokens`] and then into [`parts`], to which [`list`] gives a role.

mod aside;
mod details;
mod diagram;
mod grid;
mod line;
mod link;
mod list;
mod parts;
mod style;
mod tokens;

pub use line::Embedded;

use super::choice::Doubts;
use super::error::ErrorKind;
use super::games::Games;
use super::limits::TooDeep;
use super::replay::Replay;
use super::text::{Text, is_blank, is_letter, is_space};
use super::{pgn, side};
use details::Detail;
use line::{Context, Line, Stop};
use list::{Gap, List, Role};
use parts::Parts;
use rules::{Color, Position};
use tokens::Kind;

/// Reads all of `text`, which may be the record of the link on line `link`. `read_embedded` is given
/// the record in each link, and the rest of the text from where GGF, SGF or JSON begins, with the
/// number of its line.
pub fn read(
    mut text: Text,
    games: &mut Games,
    link: Option<usize>,
    read_embedded: fn(Embedded, usize, &mut Games) -> Result<(), TooDeep>,
) -> Result<(), TooDeep> {
    let whole = text;
    let mut reader = Reader {
        games,
        may_link: link.is_none(),
        game: None,
        open: OpenGame::default(),
        last_game: None,
        counted: (whole, link.unwrap_or(1)),
        prose: Vec::new(),
        details: Vec::new(),
        follows_detail: false,
        in_wzebra_columns: false,
    };
    while !text.is_empty() && reader.games.wants_more {
        let mut stop = reader.read_line(&mut text)?;
        if matches!(stop, Stop::Position) {
            // What came before the position was its label.
            stop = reader.read_line(&mut text)?;
        }
        match (stop, &mut reader.game) {
            (Stop::Unclosed, Some(game)) => game.fail(ErrorKind::CutShort),
            (Stop::Embedded(link @ Embedded::Link(_)), _) => {
                reader.close();
                read_embedded(link, line_number(&mut reader.counted, text), reader.games)?;
            }
            (Stop::Embedded(rest), game) => {
                if game.is_some() {
                    reader.games.skip(whole.up_to(text));
                }
                return read_embedded(rest, 0, reader.games);
            }
            _ => {}
        }
        text.skip_line();
    }
    if let (Some(game), Some(header)) = (&mut reader.game, &reader.open.header)
        && header.is_cut_short(game)
    {
        game.fail(ErrorKind::CutShort);
    }
    reader.keep_words();
    reader.close();
    Ok(())
}

struct Reader<'a, 'games, 'visit> {
    games: &'games mut Games<'visit>,
    may_link: bool,
    game: Option<Replay>,
    open: OpenGame<'a>,
    /// Where the game before this one ended, and whether it was a grid.
    last_game: Option<(Position, bool)>,
    /// The last place whose line number was needed, and that number.
    counted: (Text<'a>, usize),
    /// Words and details since the last moves. They belong to that game, unless they head the next.
    prose: Vec<Text<'a>>,
    details: Vec<Detail<'a>>,
    follows_detail: bool,
    in_wzebra_columns: bool,
}

/// What is known about the game being read, besides its moves.
#[derive(Default)]
struct OpenGame<'a> {
    is_grid: bool,
    has_details_above: bool,
    /// The tags of a PGN game that has not reached its result.
    header: Option<pgn::Header>,
    list: List<'a>,
    doubts: Doubts,
    /// The side that a title gave the move to, for a position below it.
    announced: Option<Color>,
    /// A comment above a game that has not begun.
    preface: Text<'a>,
}

impl<'a> Reader<'a, '_, '_> {
    /// Makes `game` the open one, with the words above it as its title.
    fn begin(&mut self, mut game: Replay) -> &mut Replay {
        self.close();
        self.open.has_details_above = !self.details.is_empty();
        self.details.drain(..).for_each(|detail| detail.apply(&mut game));
        game.set_heading(&std::mem::take(&mut self.prose));
        aside::read(std::mem::take(&mut self.open.preface), &mut game, false);
        self.game.insert(game)
    }

    /// Gives the open game the words since its last moves.
    fn keep_words(&mut self) {
        if let Some(game) = &mut self.game {
            self.details.drain(..).for_each(|detail| detail.apply(game));
            self.prose.drain(..).for_each(|words| game.comment(words));
        }
    }

    fn close(&mut self) {
        let Some(game) = self.game.take() else { return };
        let OpenGame { is_grid, doubts, .. } = std::mem::take(&mut self.open);
        // A grid and a list of the same moves, one below the other, are one game.
        if self.last_game.take() != Some((game.end(), !is_grid)) || !game.is_sound() {
            self.last_game = game.is_sound().then(|| (game.end(), is_grid));
            self.games.push_read_as(game.finish(), doubts);
        }
    }

    /// Moves to the end of the line, or of the grid or position that starts on it, unless something
    /// else stops it.
    fn read_line(&mut self, text: &mut Text<'a>) -> Result<Stop<'a>, TooDeep> {
        while let Some(name) = pgn::take_tag_name(text) {
            if self.open.header.as_ref().is_none_or(|header| header.is_ended_by(name)) {
                self.close();
            }
            // Words above PGN's tags are no title, since the tags may give one.
            let game = self.game.get_or_insert_default();
            aside::read(std::mem::take(&mut self.open.preface), game, false);
            self.open.header.get_or_insert_default().read(name, text, game);
            self.keep_words();
        }
        let mut context = Context {
            in_game: self.open.header.is_some()
                || self.game.as_ref().is_some_and(|it| !it.is_over()),
            in_pgn: self.open.header.is_some(),
            after_position: false,
            has_bracketed_moves: self.open.list.has_bracketed_moves,
            may_link: self.may_link,
        };
        let follows_detail = std::mem::take(&mut self.follows_detail);
        if is_comment(text.after(is_blank), context.in_pgn) {
            self.open.list.gap = Gap::Words;
            self.note_side(*text);
            let words = text.until('\n').after(|it| is_blank(it) || "%;#/".contains(it));
            self.prose.extend(Some(words).filter(|words| words.contains(char::is_alphanumeric)));
        } else if let Some(detail) = Detail::of(*text, follows_detail) {
            // Details right below the moves are their game's, unless it had its own above.
            let is_below = !self.open.has_details_above && self.open.list.gap == Gap::None;
            self.details.push(detail);
            if is_below || follows_detail && self.details.len() == 1 {
                self.keep_words();
            }
            (self.open.list.gap, self.follows_detail) = (Gap::Words, true);
        } else if !context.in_pgn && is_signature(*text) {
            self.keep_words();
            self.close();
        } else if let Some(game) = grid::read(text) {
            self.begin(game);
            self.open.is_grid = true;
            self.close();
        } else {
            if let Some(cells) = diagram::read(text, self.open.announced) {
                match (&mut self.game, &self.open.header) {
                    (Some(game), Some(header)) if !header.has_moves => cells.set_up(game),
                    _ => cells.set_up(self.begin(Replay::default())),
                }
                self.open.announced = None;
                (context.in_game, context.in_pgn, context.after_position) = (true, false, true);
            }
            let line = Line::scan(text, context)?;
            return Ok(self.read_tokens(line, *text));
        }
        Ok(Stop::LineEnd)
    }

    fn read_tokens(&mut self, mut line: Line<'a>, rest: Text<'a>) -> Stop<'a> {
        if matches!(line.stop, Stop::Embedded(_)) {
            return line.stop;
        }
        self.in_wzebra_columns = line.drop_wzebra_columns(self.in_wzebra_columns);
        let (game, is_near) = (self.game.as_ref(), self.open.list.gap == Gap::None);
        let open = game.filter(|game| game.is_sound() && !game.is_over()).map(Replay::end);
        // A single square before a position is its label, unless it is bare and plays.
        let has_position = matches!(line.stop, Stop::Position);
        let is_label = |it: &Parts| {
            it.squares < 2 && (it.has_words || line.ends_in_colon() || it.as_new + it.going_on == 0)
        };
        let parts = Parts::of(&line, open).filter(|it| !(has_position && is_label(it)));
        let role = parts.as_ref().map_or(Role::Prose, |it| self.open.list.role(it, game, rest));
        match (role, &parts) {
            (Role::Prose, _) | (_, None) => self.read_prose(&line),
            (Role::Note, _) => {
                self.prose.push(line.start.up_to(rest));
                self.keep_words();
            }
            (_, Some(parts)) => self.read_moves(parts, role),
        }
        // A result in a title further down belongs to the next game.
        if role != Role::Note {
            self.read_result(&line, role != Role::Prose || is_near);
        }
        // A position after moves only shows where they lead, so it is passed over.
        if has_position && (role != Role::Prose || line.context.after_position) {
            return Stop::LineEnd;
        }
        line.stop
    }

    fn read_moves(&mut self, parts: &Parts<'_, 'a>, role: Role) {
        if role == Role::NewGame {
            let words = parts.label.iter().find(|token| token.kind.is_word());
            let label = words.map(|word| word.start().up_to(parts.first.start()).0);
            let label =
                label.filter(|_| !parts.is_mention).map(|it| it.trim_end_matches(is_label_end));
            self.prose.extend(label.map(Text));
            self.begin(Replay::default());
        }
        self.keep_words();
        let (Some(game), open) = (&mut self.game, &mut self.open) else { return };
        let (was_sound, choice, counted) = (game.is_sound(), self.games.choice, &mut self.counted);
        open.list.play(parts, role, game, &mut |error, note, game| {
            let line = line_number(counted, parts.line.start);
            open.doubts.is_move(choice, line, error, note, game)
        });
        if let Some(error) =
            game.error_mut().filter(|it| was_sound && it.kind == ErrorKind::NotAMove)
        {
            error.line = Some(line_number(counted, parts.line.start)).filter(|&line| line > 1);
        }
        open.announced = None;
        if let Some(header) = &mut open.header {
            header.has_moves = true;
        }
    }

    /// Takes in a line without moves, which may still have comments and variations.
    fn read_prose(&mut self, line: &Line<'a>) {
        let has_words = line.tokens.iter().any(|token| token.kind.is_word());
        if has_words && list::says_more_than_result(&line.tokens) {
            let start = if line.asides.is_empty() { line.start } else { line.tokens[0].start() };
            self.prose.push(line.text_from(start));
        }
        // A result on the line right below the moves belongs to this game, not the next.
        if self.open.list.gap == Gap::None && line.has(Kind::Result) {
            self.keep_words();
        }
        self.open.list.gap = match self.open.list.gap {
            gap if line.tokens.is_empty() => gap.max(Gap::Blank),
            _ if self.open.list.is_chat_header(line) => Gap::None,
            _ if has_words && line.ends_in_colon() => Gap::WordsAndColon,
            _ => Gap::Words,
        };
        if let Some(game) = &mut self.game {
            aside::read(line.asides, game, line.context.in_pgn);
            game.comment(line.remark);
        } else if line.asides.at('{') {
            self.open.preface = line.asides;
        }
        if !line.context.after_position {
            self.note_side(line.text_from(line.start));
        }
    }

    fn note_side(&mut self, line: Text) {
        self.open.announced = side::announced(line).or(self.open.announced);
    }

    fn read_result(&mut self, line: &Line, is_near_moves: bool) {
        let (Some(game), header) = (&mut self.game, &self.open.header) else { return };
        if line.has(Kind::Result) && (header.is_some() || is_near_moves && game.ply() > 0) {
            game.stated.read(line.tail, Some(game.end().side()));
        }
        // Only a bare result ends a PGN game that has no moves.
        if let (Some(header), Some(last)) = (header, line.tokens.last())
            && last.kind == Kind::Result
            && (header.has_moves || line.tokens.len() == 1 && !last.text.at(is_letter))
        {
            self.keep_words();
            self.close();
        }
    }
}

/// The number of the line at `place`, counted on from the last place that was asked for.
fn line_number<'a>((counted, number): &mut (Text<'a>, usize), place: Text<'a>) -> usize {
    *number += std::mem::replace(counted, place).up_to(place).count('\n');
    *number
}

/// Whether a character only separates a label from its moves.
fn is_label_end(character: char) -> bool {
    !character.is_alphanumeric() && !")）]】!?".contains(character)
}

/// Whether a line is two dashes with no move below them. In a column of moves they are a pass.
fn is_signature(mut text: Text) -> bool {
    if !(text.take('-').is("--") && text.after(is_blank).peek().is_none_or(|it| it == '\n')) {
        return false;
    }
    text.take(is_space);
    let mut next = Kind::Separator;
    while next.is_lead() && !text.is_empty() && !text.at('\n') {
        next = tokens::take(&mut text, Kind::Separator);
    }
    !next.is_move() && next != Kind::Result
}

/// Whether a whole line is a comment. "#1 f5" is a numbered move, "#v=1&game=f5" is a link, and in
/// PGN a semicolon starts a comment on the last move.
fn is_comment(mut line: Text, in_pgn: bool) -> bool {
    line.at('%')
        || line.at(';') && !in_pgn
        || line.starts_with("//")
        || line.eat('#') && (line.at(" \t#") || line.at(is_letter)) && !link::take(&mut line)
}
