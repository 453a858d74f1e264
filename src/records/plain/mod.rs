//! Plain text as people type and paste it: move lists, positions, grids, links and PGN, in any mixture.
//!
//! A line is read in three steps. Its shape gives its [`LineKind`]. What is left of it is split into
//! [`tokens`]. Then [`decisions`] gives those a [`Role`]: a title, more moves, or a new game.

mod aside;
mod decisions;
mod diagram;
mod grid;
mod line;
mod link;
mod moves;
mod notes;
mod style;
mod tokens;

pub use line::Embedded;

use super::cells::Cells;
use super::error::ErrorKind;
use super::games::Games;
use super::limits::TooDeep;
use super::replay::Replay;
use super::text::{Text, is_blank, is_letter, is_space};
use super::{pgn, side};
use decisions::{Evidence, Gap, LinesAbove, Prefix, Role};
use line::{Line, LineContext, Stop, Token};
use rules::{Color, Position};
use style::ListStyle;
use tokens::{After, TokenKind};

/// Reads all of `text`, and gives `read_embedded` the records in links, if it `may_link`, and the
/// rest of the text from where GGF, SGF or JSON begins.
pub fn read(
    mut text: Text,
    games: &mut Games,
    may_link: bool,
    read_embedded: fn(Embedded, &mut Games) -> Result<(), TooDeep>,
) -> Result<(), TooDeep> {
    let whole = text;
    let mut reader = Reader {
        games,
        may_link,
        game: None,
        open: OpenGame::default(),
        last_game: None,
        counted: (whole, 1),
        prose: Vec::new(),
    };
    while !text.is_empty() && reader.games.wants_more {
        let mut stop = reader.read_line(&mut text)?;
        if matches!(stop, Stop::Position) {
            // What came before the position was its label.
            stop = reader.read_line(&mut text)?;
        }
        match stop {
            Stop::LineEnd | Stop::Position => {}
            Stop::Unclosed => reader.cut_short(),
            Stop::Embedded(link @ Embedded::Link(_)) => {
                reader.close();
                read_embedded(link, reader.games)?;
            }
            Stop::Embedded(rest) => {
                if reader.game.is_some() {
                    reader.games.skip(whole.up_to(text));
                }
                return read_embedded(rest, reader.games);
            }
        }
        text.skip_line();
    }
    if let (Some(game), Some(header)) = (&reader.game, &reader.open.header)
        && header.is_cut_short(game)
    {
        reader.cut_short();
    }
    reader.keep_prose();
    reader.close();
    Ok(())
}

/// What a line is by its shape, after any of PGN's tags.
enum LineKind<'a> {
    Comment,
    /// The two dashes above a mail's signature.
    Signature,
    /// The top of a numbered grid, with its game.
    Grid(Box<Replay>),
    /// The top of a position, which moves may follow.
    Position(Cells<'a>),
    /// Moves, a title, or nothing.
    Tokens,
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
    /// Lines of words since the last moves. They are a comment, unless they head the next game.
    prose: Vec<Text<'a>>,
}

/// What is known about the game being read, besides its moves.
#[derive(Default)]
struct OpenGame<'a> {
    is_grid: bool,
    /// The tags of a PGN game that has not reached its result.
    header: Option<pgn::Header>,
    above: LinesAbove,
    style: ListStyle,
    /// The side that a title gave the move to, for a position below it.
    announced: Option<Color>,
    /// A comment above a game that has not begun.
    preface: Text<'a>,
}

impl<'a> Reader<'a, '_, '_> {
    fn game(&mut self) -> &mut Replay {
        let is_new = self.game.is_none();
        let game = self.game.get_or_insert_default();
        if is_new {
            game.set_heading(&std::mem::take(&mut self.prose));
        }
        aside::read(std::mem::take(&mut self.open.preface), game, false);
        game
    }

    fn keep_prose(&mut self) {
        if let Some(game) = &mut self.game {
            self.prose.drain(..).for_each(|words| game.comment(words));
        }
    }

    /// Adds the number of the line that starts at `place` to the game's error, if a word caused it.
    fn add_line_to_error(&mut self, place: Text<'a>) {
        let (counted, number) = &mut self.counted;
        let Some(error) = self.game.as_mut().and_then(Replay::error_mut) else { return };
        *number += std::mem::replace(counted, place).up_to(place).count('\n');
        let is_no_square = matches!(error.kind, ErrorKind::NotAMove | ErrorKind::StrayWord);
        if error.kind == ErrorKind::MoveOrNote || is_no_square && *number > 1 {
            error.line = Some(*number);
        }
    }

    fn cut_short(&mut self) {
        if let Some(game) = &mut self.game {
            game.fail(ErrorKind::CutShort);
        }
    }

    fn close(&mut self) {
        let Some(game) = self.game.take() else { return };
        let is_grid = std::mem::take(&mut self.open).is_grid;
        // A grid and a list of the same moves, one below the other, are one game.
        if self.last_game.take() != Some((game.end(), !is_grid)) || !game.is_sound() {
            self.last_game = game.is_sound().then(|| (game.end(), is_grid));
            self.games.push(game.finish());
        }
    }

    /// Moves to the end of the line, or of the grid or position that starts on it, unless something
    /// else stops it.
    fn read_line(&mut self, text: &mut Text<'a>) -> Result<Stop<'a>, TooDeep> {
        while let Some(name) = pgn::take_tag_name(text) {
            if self.open.header.as_ref().is_none_or(|header| header.is_ended_by(name)) {
                self.close();
            }
            let game = self.game.get_or_insert_default();
            // Words above PGN's tags are no title, since the tags may give one.
            self.prose.drain(..).for_each(|words| game.comment(words));
            self.open.header.get_or_insert_default().read(name, text, game);
        }
        let context = match &self.game {
            _ if self.open.header.is_some() => LineContext::Pgn,
            Some(game) if !game.is_over() => LineContext::Moves,
            _ => LineContext::NoGame,
        };
        match self.line_kind(text, context) {
            LineKind::Comment => {
                self.open.above.gap = Gap::TitleOrResult;
                self.note_side(*text);
                let words = { *text }.until('\n').after(|it| is_blank(it) || "%;#/".contains(it));
                self.prose
                    .extend(Some(words).filter(|words| words.contains(char::is_alphanumeric)));
                Ok(Stop::LineEnd)
            }
            LineKind::Signature => {
                self.keep_prose();
                self.close();
                Ok(Stop::LineEnd)
            }
            LineKind::Grid(mut game) => {
                self.close();
                game.set_heading(&std::mem::take(&mut self.prose));
                (self.game, self.open.is_grid) = (Some(*game), true);
                self.close();
                Ok(Stop::LineEnd)
            }
            LineKind::Position(cells) => {
                if self.open.header.as_ref().is_none_or(|header| header.has_moves) {
                    self.close();
                }
                cells.set_up(self.game());
                self.open.announced = None;
                self.read_tokens(text, LineContext::Position)
            }
            LineKind::Tokens => self.read_tokens(text, context),
        }
    }

    /// Moves past a grid or a position, if the line starts one.
    fn line_kind(&self, text: &mut Text<'a>, context: LineContext) -> LineKind<'a> {
        if is_comment(text.after(is_blank), context) {
            LineKind::Comment
        } else if context != LineContext::Pgn && is_signature(*text) {
            LineKind::Signature
        } else if let Some(game) = grid::read(text) {
            LineKind::Grid(Box::new(game))
        } else {
            diagram::read(text, self.open.announced).map_or(LineKind::Tokens, LineKind::Position)
        }
    }

    fn read_tokens(
        &mut self,
        text: &mut Text<'a>,
        context: LineContext,
    ) -> Result<Stop<'a>, TooDeep> {
        let (start, mut line) = (*text, Line::default());
        let stop = line.scan(text, context, self.may_link)?;
        if matches!(stop, Stop::Embedded(_)) {
            return Ok(stop);
        }
        let (written, above) = (start.up_to(*text), self.open.above);
        let (prefix, has_position) =
            (above.read_prefix(written, &mut line), matches!(stop, Stop::Position));
        let (game, style) = (self.game.as_ref(), &self.open.style);
        let role =
            Evidence { line: &line, prefix, above, style, game, context, has_position }.role();
        let had_failed = game.is_some_and(|game| !game.is_sound());
        match role {
            Role::Blank => self.read_title(&line, Gap::Blank, context),
            Role::Title => {
                self.read_title(&line, Gap::TitleOrResult, context);
                let has_prose = line.has_words || line.has_cjk;
                self.open.above.leads_to_note = has_prose && notes::leads_to_note(&line);
                if has_prose && notes::say_more_than_result(&line.tokens) {
                    let words = line.words_from(&line.tokens[0]);
                    let is_whole = line.asides.is_empty();
                    self.prose.push(if is_whole { start.up_to(line.end) } else { words });
                }
                // A result on the line right below the moves belongs to this game, not the next.
                if above.gap == Gap::None && line.tokens.iter().any(Token::ends_game) {
                    self.keep_prose();
                }
            }
            Role::Note => {
                self.keep_prose();
                self.game().comment(written);
                self.open.above.has_note = true;
                return Ok(if has_position { Stop::LineEnd } else { stop });
            }
            Role::Unclear => self.game().fail(ErrorKind::MoveOrNote.quoting(written)),
            Role::MoreMoves { first } => self.read_moves(&line, first, prefix, context),
            Role::NewGame { first } => {
                self.close();
                self.read_moves(&line, first, prefix, context);
            }
        }
        if !had_failed || matches!(role, Role::NewGame { .. }) {
            self.add_line_to_error(start);
        }
        let has_moves = !matches!(role, Role::Blank | Role::Title);
        // A result in a title further down belongs to the next game.
        self.read_result(&line, has_moves || above.gap == Gap::None);
        if has_moves || context == LineContext::Position {
            // A position after moves only shows where they lead, so it is passed over.
            return Ok(if has_position { Stop::LineEnd } else { stop });
        }
        self.note_side(written);
        Ok(stop)
    }

    fn read_moves(&mut self, line: &Line<'a>, first: usize, prefix: Prefix, context: LineContext) {
        self.keep_prose();
        if self.game.is_none() {
            self.prose.extend(line.label(first));
        }
        // One square and some words, such as "C4 league", are more often a title than a game.
        let opens = self.game().ply() == 0 && (prefix.marks_move || line.squares > 1);
        let any_words = opens || self.open.above.is_in_turns(prefix);
        let (mut style, is_pgn) =
            (std::mem::take(&mut self.open.style), context == LineContext::Pgn);
        let played = moves::play(line, first, self.game(), &mut style, any_words, is_pgn);
        self.open.style = style;
        self.open.above.note_moves(line, prefix, played);
        self.open.announced = None;
        if let Some(header) = &mut self.open.header {
            header.has_moves = true;
        }
    }

    /// Takes in a line without moves, which may still have comments and variations.
    fn read_title(&mut self, line: &Line<'a>, gap: Gap, context: LineContext) {
        self.open.above.gap = gap.max(self.open.above.gap);
        match &mut self.game {
            Some(game) => {
                aside::read(line.asides, game, context == LineContext::Pgn);
                game.comment(line.remark);
            }
            None if !line.asides.at('{') => {}
            None => self.open.preface = line.asides,
        }
    }

    fn note_side(&mut self, line: Text) {
        self.open.announced = side::announced(line).or(self.open.announced);
    }

    fn read_result(&mut self, line: &Line, is_near_moves: bool) {
        let (Some(game), header) = (&mut self.game, &self.open.header) else { return };
        let is_stated = line.tokens.iter().any(|token| token.ends_game());
        if is_stated && (header.is_some() || is_near_moves && game.ply() > 0) {
            game.stated.read(line.tail, Some(game.end().side()));
        }
        // Only a bare result ends a PGN game that has no moves.
        if let (Some(header), Some(last)) = (header, line.tokens.last())
            && last.ends_game()
            && (header.has_moves || line.tokens.len() == 1 && !last.text.at(is_letter))
        {
            self.keep_prose();
            self.close();
        }
    }
}

/// Whether a line is two dashes with no move below them. In a column of moves they are a pass.
fn is_signature(mut text: Text) -> bool {
    if !(text.take('-').is("--") && text.after(is_blank).peek().is_none_or(|it| it == '\n')) {
        return false;
    }
    text.take(is_space);
    let mut next = TokenKind::Separator;
    while (next.is_skipped() || next == TokenKind::Colon) && !text.is_empty() && !text.at('\n') {
        next = tokens::take(&mut text, After::Other);
    }
    !next.is_move() && next != TokenKind::Outcome
}

/// Whether a whole line is a comment. "#1 f5" is a numbered move, "#v=1&game=f5" is a link, and in
/// PGN a semicolon starts a comment on the last move.
fn is_comment(mut line: Text, context: LineContext) -> bool {
    line.at('%')
        || line.at(';') && context != LineContext::Pgn
        || line.starts_with("//")
        || line.eat('#') && (line.at(" \t#") || line.at(is_letter)) && !link::take(&mut line)
}
