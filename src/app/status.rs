//! The sentence above the board: whose turn it is, any pass, or the result.

use crate::model::Game;
use engine::Level;
use protocol::{Argument, Message, Player};
use records::tree::{Cursor, EndingCause};
use rules::{Color, Position};

/// `computer` is its color, if it plays.
pub fn status(cursor: &Cursor, computer: Option<Color>) -> Message {
    match cursor.position().turn() {
        Some(turn) => about_turn(turn_key(cursor, turn, computer), turn),
        None => result(cursor.position(), computer),
    }
}

/// As against the computer, but the friend is named, and is not seen to think.
pub fn status_against_friend(cursor: &Cursor, side: Color, players: &[Player; 2]) -> Message {
    let Some(turn) = cursor.position().turn() else { return status(cursor, Some(!side)) };
    let key = match turn_key(cursor, turn, Some(!side)) {
        "status.thinking" => "status.waiting",
        key => key,
    };
    let friend = name_of(&players[!side as usize], !side);
    about_turn(key, turn).with(if turn == side { "other" } else { "color" }, friend)
}

pub fn about_turn(key: &'static str, turn: Color) -> Message {
    Message::new(key).with("color", turn).with("other", !turn)
}

/// What to call a player in a sentence.
pub fn name_of(player: &Player, color: Color) -> Argument {
    match player {
        Player::Named { name } => name.clone().into(),
        Player::Computer { level } => level_name(*level).into(),
        Player::You | Player::Unnamed => color.into(),
    }
}

pub fn level_name(level: Level) -> Message {
    match level {
        Level::Rung(_) => Message::new("level.rung").with("rung", level.keyword()),
        _ => Message { key: format!("level.{}", level.keyword()).into(), args: Default::default() },
    }
}

fn result(end: Position, computer: Option<Color>) -> Message {
    let (black, white) = (end.count(Color::Black), end.count(Color::White));
    let message = match end.leader() {
        None => Message::new("status.draw"),
        Some(winner) if computer == Some(!winner) => about_turn("status.youWin", winner),
        Some(winner) => about_turn("status.wins", winner),
    };
    message.with("more", black.max(white)).with("fewer", black.min(white))
}

fn turn_key(cursor: &Cursor, turn: Color, computer: Option<Color>) -> &'static str {
    let passed = cursor.last_move().is_some_and(|last| last.forces_pass());
    let last_but_one = cursor.ply().checked_sub(2).and_then(|ply| cursor.move_at(ply));
    let computer_moved_twice =
        last_but_one.is_some_and(|played| played.forces_pass() && Some(played.color()) == computer);
    match computer {
        None if passed => "status.pass",
        None => "status.turn",
        Some(computer) if computer == turn && passed => "status.youPass",
        Some(computer) if computer == turn => "status.thinking",
        Some(_) if passed => "status.computerPasses",
        // The computer's second move comes too soon to read "status.youPass", so say it again.
        Some(_) if computer_moved_twice => "status.youPassed",
        Some(_) => "status.yourTurn",
    }
}

/// How a finished game ended, in the visitor's terms if they played it.
pub fn ending(game: &Game, players: &[Player; 2]) -> Message {
    let (end, winner) = (game.cursor.position(), game.winner());
    let own = game.players.side();
    let (key, named) = match (winner, game.early_end()) {
        (None, None) => ("end.draw", Color::Black),
        (None, Some(_)) => ("study.result.draw", Color::Black),
        (Some(winner), None) if own == Some(winner) => ("end.youWin", winner),
        (Some(winner), None) if own.is_some() => ("end.youLose", winner),
        (Some(winner), None) => ("end.wins", winner),
        (Some(winner), Some(cause)) => match cause {
            EndingCause::Resignation if own == Some(winner) => ("end.resigned", !winner),
            EndingCause::Resignation if own.is_some() => ("end.youResigned", winner),
            EndingCause::Resignation => ("study.result.resignation", winner),
            EndingCause::Timeout => ("study.result.timeout", winner),
            EndingCause::Unstated => ("study.result.unstated", winner),
        },
    };
    let name = name_of(&players[named as usize], named);
    let counts = [end.count(Color::Black), end.count(Color::White)];
    Message::new(key)
        .with("color", name.clone())
        .with("name", name)
        .with("more", counts[0].max(counts[1]))
        .with("fewer", counts[0].min(counts[1]))
}
