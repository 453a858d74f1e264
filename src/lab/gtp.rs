//! The Go Text Protocol, version 2, as Reversi programs speak it. Passes may be sent or left out.

use super::game_clock::{GameClock, TimeControl};
use super::{clock, player::BuiltIn, text};
use anyhow::{Context, Result, bail, ensure};
use rules::{Color, Position, Square, SquareSet};
use std::io::{BufRead, Write};
use std::str::FromStr;

/// The game's name in Quarry's extension of GTP, and the other name that it goes by.
const GAME_NAMES: [&str; 2] = ["Othello", "Reversi"];

const COMMANDS: [&str; 18] = [
    "boardsize",
    "clear_board",
    "final_score",
    "genmove",
    "known_command",
    "komi",
    "list_commands",
    "list_games",
    "name",
    "play",
    "protocol_version",
    "quit",
    "set_game",
    "showboard",
    "time_left",
    "time_settings",
    "undo",
    "version",
];

/// Answers commands until `quit` or the end of the input.
pub fn serve(player: BuiltIn, input: impl BufRead, mut output: impl Write) -> Result<()> {
    let mut session = Session {
        player,
        position: Position::START,
        earlier: Vec::new(),
        control: TimeControl::default(),
        clocks: Default::default(),
    };
    for line in text::lines(input) {
        let mut line = line?.to_lowercase();
        line.retain(|character| character == '\t' || !character.is_control());
        let line = line.trim_start_matches('\u{feff}');
        let words: Vec<_> = line.split('#').take(1).flat_map(str::split_whitespace).collect();
        let (id, words) = match words.split_first() {
            None => continue,
            Some((id, rest)) if id.parse::<u64>().is_ok() => (*id, rest),
            Some(_) => ("", &words[..]),
        };
        match session.execute(words) {
            Ok(reply) => write!(output, "={id} {reply}\n\n")?,
            Err(error) => write!(output, "?{id} {}\n\n", text::printable(&format!("{error:#}")))?,
        }
        output.flush()?;
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}

struct Session {
    player: BuiltIn,
    position: Position,
    /// The position before each move or pass that was sent.
    earlier: Vec<Position>,
    control: TimeControl,
    /// Black's and White's.
    clocks: [GameClock; 2],
}

impl Session {
    fn execute(&mut self, words: &[&str]) -> Result<String> {
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Outflank".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_games"] => return Ok(GAME_NAMES.join("\n")),
            ["set_game", ref name @ ..] if !name.is_empty() => {
                let is_ours = |ours: &&str| ours.eq_ignore_ascii_case(&name.join(" "));
                ensure!(GAME_NAMES.iter().any(is_ours), "unsupported game");
            }
            ["time_settings", main, period, moves] => {
                let (main_ms, period_ms) = (parse_seconds(main)?, parse_seconds(period)?);
                self.control =
                    TimeControl { main_ms, period_ms, period_moves: parse_count(moves)? };
                self.clocks = [GameClock::new(self.control); 2];
            }
            ["time_left", color, time, moves] => {
                self.clocks[parse_color(color)? as usize]
                    .set(parse_seconds(time)?, parse_count(moves)?);
            }
            ["showboard"] => return Ok(self.diagram()),
            ["final_score"] => return self.final_score(),
            ["genmove", color] => return self.generate(parse_color(color)?),
            ["play", color, vertex] => {
                let (color, square) = (parse_color(color)?, parse_vertex(vertex)?);
                // Controllers compare the whole message, so it names no cause.
                self.play(color, square).context("illegal move")?;
            }
            ["undo"] => self.position = self.earlier.pop().context("cannot undo")?,
            ["boardsize", size] if parse::<u32>(size, "a size", |_| true)? != 8 => {
                bail!("unacceptable size")
            }
            ["boardsize", _] | ["clear_board"] => {
                (self.position, self.earlier) = (Position::START, Vec::new());
                self.clocks = [GameClock::new(self.control); 2];
                self.player.forget();
            }
            ["komi", komi] => _ = parse(komi, "a number", |it: &f64| it.is_finite())?,
            ["quit"] => {}
            [name, ..] if COMMANDS.contains(&name) => bail!("syntax error"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    /// Plays on `square`, or passes if there is none. `None` if the rules forbid it.
    fn play(&mut self, color: Color, square: Option<Square>) -> Option<()> {
        let before = self.position;
        self.position = match square {
            Some(square) if before.turn() == Some(color) => before.play(square).ok()?,
            None if before.turn() != Some(color) => before,
            _ => return None,
        };
        self.earlier.push(before);
        Some(())
    }

    fn generate(&mut self, color: Color) -> Result<String> {
        let square = if self.position.turn() == Some(color) {
            let (game_clock, started) = (&mut self.clocks[color as usize], clock());
            let allowed_ms = game_clock.allowance_ms(self.position.board().empty_count());
            let square = self.player.think(self.position, allowed_ms)?;
            game_clock.spend(clock() - started);
            Some(square)
        } else {
            let can_move = !self.position.board().pass().legal().is_empty();
            ensure!(!can_move, "it is {}'s turn", (!color).keyword());
            None
        };
        self.play(color, square).context("illegal move")?;
        Ok(square.map_or("pass".into(), |square| square.to_string()))
    }

    fn final_score(&self) -> Result<String> {
        ensure!(self.position.is_over(), "cannot score");
        let margin = self.position.board().final_score().abs();
        Ok(match self.position.leader() {
            Some(Color::Black) => format!("B+{margin}"),
            Some(Color::White) => format!("W+{margin}"),
            None => "0".into(),
        })
    }

    fn diagram(&self) -> String {
        let mut diagram = String::from("\n  a b c d e f g h");
        for (square, cell) in SquareSet::ALL.iter().zip(self.position.to_string().chars()) {
            if square.column() == 0 {
                diagram += &format!("\n{}", square.row() + 1);
            }
            diagram.extend([' ', cell]);
        }
        diagram
    }
}

/// `what` completes the error's "is not".
fn parse<T: FromStr>(word: &str, what: &str, is_valid: impl Fn(&T) -> bool) -> Result<T> {
    let value = word.parse().ok().filter(is_valid);
    value.with_context(|| format!("syntax error: \"{word}\" is not {what}"))
}

/// In milliseconds. A clock that has run out may be given as negative.
fn parse_seconds(word: &str) -> Result<f64> {
    let seconds: f64 = parse(word, "a number of seconds", |it: &f64| (1000.0 * it).is_finite())?;
    Ok(1000.0 * seconds.max(0.0))
}

fn parse_count(word: &str) -> Result<u32> {
    parse(word, "a number of moves", |_| true)
}

/// `None` for a pass. To GTP, a letter and a number off this board are well formed, but illegal.
fn parse_vertex(word: &str) -> Result<Option<Square>> {
    if word == "pass" {
        return Ok(None);
    }
    let row = word.strip_prefix(|column: char| column.is_ascii_lowercase());
    let is_vertex =
        row.is_some_and(|row| row.bytes().all(|it| it.is_ascii_digit()) && !row.is_empty());
    ensure!(is_vertex, "syntax error: \"{word}\" is not a square");
    Ok(Some(word.parse().ok().context("illegal move")?))
}

fn parse_color(word: &str) -> Result<Color> {
    match word {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => bail!("syntax error: \"{word}\" is not a color"),
    }
}
