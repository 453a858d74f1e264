//! Text read line by line: move lists, positions and PGN, and where each game ends.

use super::lines::{Lines, normalize, skip_space, split_digits, split_letters, split_while};
use super::side::announced_side;
use super::tokens::{self, Context, Kind, Nesting, Token};
use super::{RecordError, diagram, games::Games, pgn, replay::Replay};
use crate::rules::{Color, Position};

pub fn read(text: &str, games: &mut Games) -> Result<(), RecordError> {
    let mut reader = Reader::default();
    let mut lines = Lines(text);
    while let Some(line) = lines.next() {
        if !games.wants_more() {
            return Ok(());
        }
        reader.read_line(line, &mut lines, games)?;
    }
    if let (Some(game), Some(tags)) = (&mut reader.game, &reader.tags)
        && tags.promise_more(game)
    {
        game.cut_short();
    }
    reader.close(games);
    Ok(())
}

/// What has come since the last moves, from the weakest sign of a new game to the strongest.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Gap {
    #[default]
    None,
    Blank,
    TitleOrResult,
}

#[derive(Default)]
struct Reader {
    game: Option<Replay>,
    /// The tags of a PGN game that has not reached its result.
    tags: Option<pgn::Tags>,
    nesting: Nesting,
    gap: Gap,
    /// The number of squares on the last line of moves.
    last_length: usize,
    /// That line followed another at once, so a blank line is no mere double spacing.
    is_tight: bool,
    /// The side that a title gave the move to, for a position below it.
    announced: Option<Color>,
}

impl Reader {
    fn close(&mut self, games: &mut Games) {
        let Self { game, nesting, .. } = std::mem::take(self);
        if let Some(mut game) = game {
            if nesting.is_open() {
                game.cut_short();
            }
            games.push(game.finish());
        }
    }

    fn read_line(
        &mut self,
        line: &str,
        lines: &mut Lines,
        games: &mut Games,
    ) -> Result<(), RecordError> {
        let mut line = normalize(self.read_tags(line, games));
        let mut context = match (&self.tags, &self.game) {
            (Some(_), _) => Context::Pgn,
            (_, Some(game)) if !game.is_over() => Context::Moves,
            _ => Context::Nothing,
        };
        if !self.nesting.is_open() {
            if let [b'%' | b';', ..] | [b'/', b'/', ..] | [b'#', b' ' | b'#' | b'a'..=b'z', ..] =
                line.trim_ascii_start().as_bytes()
            {
                self.gap = Gap::TitleOrResult;
                self.announced = announced_side(&line).or(self.announced);
                return Ok(());
            }
            if let Some((setup, rest)) = diagram::find(&line, lines, self.announced) {
                if self.tags.as_ref().is_none_or(|tags| tags.has_moves) {
                    self.close(games);
                }
                self.game.get_or_insert_default().set_up(setup);
                (line, context) = (rest, Context::Position);
            }
        }
        let nesting = self.nesting;
        let tokens = tokens::scan(&line, &mut self.nesting, context)?;
        if let Some(start) = self.start_of_moves(&tokens) {
            let (label, moves) = tokens.split_at(start);
            let continues = matches!(context, Context::Pgn | Context::Position);
            if !continues && self.starts_game(&line, moves, start > 0) {
                let nesting = std::mem::take(&mut self.nesting);
                self.close(games);
                self.nesting = nesting;
            }
            self.play(label, moves);
        } else if tokens.is_empty() {
            self.gap = if self.gap == Gap::None { Gap::Blank } else { self.gap };
        } else {
            self.gap = Gap::TitleOrResult;
            if context != Context::Pgn && !nesting.is_open() {
                // A bracket that a title leaves open must not swallow the moves.
                self.nesting = nesting;
            }
        }
        if context != Context::Position && (tokens.is_empty() || self.gap != Gap::None) {
            self.announced = announced_side(&line).or(self.announced);
        }
        if let Some(last) = tokens.last().filter(|token| token.ends_game()) {
            self.gap = Gap::TitleOrResult;
            // Only a bare result ends a PGN game that has no moves.
            let is_bare = tokens.len() == 1 && split_letters(last.text).0.is_empty();
            if self.tags.as_ref().is_some_and(|tags| tags.has_moves || is_bare) {
                self.close(games);
            }
        }
        Ok(())
    }

    /// Takes the PGN tags at the start of `line`, and returns the rest.
    fn read_tags<'a>(&mut self, mut line: &'a str, games: &mut Games) -> &'a str {
        loop {
            let text = skip_space(line);
            let Some(name) = pgn::tag_name(text) else { return line };
            if self.nesting.is_open() && name != "Event" {
                return line;
            }
            if self.tags.as_ref().is_none_or(|tags| tags.are_ended_by(name)) {
                self.close(games);
            }
            let game = self.game.get_or_insert_default();
            line = self.tags.get_or_insert_default().read(name, text, game);
        }
    }

    /// The position that more moves would go on from.
    fn position(&self) -> Option<Position> {
        self.game.as_ref()?.position().filter(|position| !position.is_over())
    }

    /// Where the moves of a line start, after any label. A title has none, even if it has an "A1".
    fn start_of_moves(&self, tokens: &[Token]) -> Option<usize> {
        let first = tokens.first()?;
        if first.kind != Kind::Outcome && tokens.iter().all(|token| token.kind != Kind::Word) {
            let misspelt = first.kind == Kind::Misspelt && self.gap != Gap::TitleOrResult;
            let is_moves =
                tokens.iter().any(Token::is_move) || misspelt && self.position().is_some();
            return is_moves.then_some(0);
        }
        let in_run = |token: &Token| token.is_move() || token.kind == Kind::Misspelt;
        let mut start = 0;
        while start < tokens.len() {
            let rest = &tokens[start..];
            let run = &rest[..rest.iter().take_while(|token| in_run(token)).count()];
            let squares = run.iter().filter_map(Token::square).count();
            let is_near = start == 0 || self.gap == Gap::None || self.tags.is_some();
            let going_on = if is_near { 1 } else { 2 };
            if squares >= 3
                || squares > 0
                    && (legal_length(Some(Position::START), rest) >= 2
                        || legal_length(self.position(), rest) >= going_on)
            {
                let labelled = start > 0 && tokens[start - 1].kind == Kind::Colon;
                return Some(if first.is_move() && !labelled { 0 } else { start });
            }
            start += run.len() + 1;
        }
        None
    }

    /// Whether a line's moves are a new game, rather than the last game wrapped over lines.
    fn starts_game(&self, line: &str, moves: &[Token], labelled: bool) -> bool {
        let Some(game) = &self.game else { return true };
        let length = moves.iter().filter_map(Token::square).count();
        let number = split_digits(split_while(line, &|it| !it.is_ascii_alphanumeric()).1).0;
        let numbered_on = !matches!(number, "" | "1" | "01");
        let (going_on, afresh) =
            (legal_length(self.position(), moves), legal_length(Some(Position::START), moves));
        let apart = labelled || self.gap == Gap::TitleOrResult;
        // One or two moves a line are a column of moves, in which a mistake starts no new game.
        let width = if numbered_on { 2 } else { 1 };
        let restarts =
            !numbered_on && (!number.is_empty() || self.is_tight && self.gap != Gap::None);
        let in_column = length <= width && (1..=width).contains(&self.last_length) && !restarts;
        if length <= usize::from(labelled) || in_column && !apart {
            false
        } else if game.is_over() && game.position().is_some() {
            afresh > 0 || length > 2 || self.gap != Gap::None
        } else if afresh == going_on {
            self.gap == Gap::TitleOrResult
                || afresh > 0 && (labelled || self.gap == Gap::Blank && !numbered_on)
        } else {
            let whole = afresh == length && game.position().is_some();
            afresh > going_on && (afresh >= 2 || whole || apart)
        }
    }

    fn play(&mut self, label: &[Token], moves: &[Token]) {
        let game = self.game.get_or_insert_default();
        if let Some(word) = label.iter().find(|token| token.kind == Kind::Word)
            && game.ply() > 0
            && label.last().is_some_and(|token| token.kind != Kind::Colon)
        {
            game.reject(word.text);
        }
        let end = moves.iter().rposition(Token::is_move).map_or(0, |last| last + 1);
        let has_outcome = moves[end..].iter().any(|token| token.kind == Kind::Outcome);
        for (at, token) in moves.iter().enumerate() {
            match token.kind {
                Kind::Move(square) => game.play(square, None),
                Kind::Pass => game.pass(None),
                // Words after the last move cannot hide a move if they tell how the game ended.
                Kind::Word | Kind::Outcome if at >= end && (has_outcome || game.is_over()) => break,
                Kind::Word | Kind::Misspelt => game.reject(token.text),
                Kind::Outcome | Kind::Colon => {}
            }
        }
        if let Some(tags) = &mut self.tags {
            tags.has_moves = true;
        }
        self.is_tight = self.last_length > 0 && self.gap == Gap::None;
        self.last_length = moves.iter().filter_map(Token::square).count();
        self.gap =
            if moves[end..].iter().any(Token::ends_game) { Gap::TitleOrResult } else { Gap::None };
        self.announced = None;
    }
}

/// How many of the squares in `tokens` can be played, one after another, from `start`.
fn legal_length(start: Option<Position>, tokens: &[Token]) -> usize {
    let Some(mut position) = start else { return 0 };
    let mut length = 0;
    for square in tokens.iter().filter_map(Token::square) {
        let Ok(next) = position.play(square) else { break };
        (position, length) = (next, length + 1);
    }
    length
}
