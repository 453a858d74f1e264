//! Answers the JSON that crosses into the engine's WebAssembly.

mod audit;
mod book;
mod calls;
mod review;

use crate::calls::Call;
use crate::{Explanation, Message, Reply, Request, to_json};
use coach::{contrast, expected_line, judge};
use engine::{Engine, WeightsError};
use fastrand::Rng;
use rules::{MoveLine, Played, Position, Square};
use serde::Deserialize;

pub use book::book_use;

const MOST_THINK_MS: u32 = 60_000;

#[derive(Deserialize)]
#[serde(untagged)]
enum Question {
    Request(Request),
    Call(Call),
}

/// The JSON that answers a `Request` or a `Call`, or what is wrong with it.
pub fn answer(engine: &mut Engine, text: &str) -> Result<String, Message> {
    match serde_json::from_str(text).map_err(|_| Message::new("request.malformed"))? {
        Question::Request(request) => Ok(to_json(&reply(engine, request)?)),
        Question::Call(call) => calls::answer(engine, call),
    }
}

pub fn reply(engine: &mut Engine, request: Request) -> Result<Reply, Message> {
    Ok(match request {
        Request::Choose { position, level, think_ms, seed } => {
            let limit = engine.deadline_in(checked_time(think_ms)?.into());
            let rng = &mut Rng::with_seed(seed.into());
            let square = engine.choose(level, position.board(), limit, rng);
            Reply::Move { square: square.ok_or_else(game_over)? }
        }
        Request::Judge { position, moves, think_ms } => {
            moves.iter().try_for_each(|square| play(position, square).map(drop))?;
            let verdict = judge(engine, position.board(), moves, checked_time(think_ms)?);
            Reply::Verdict { verdict: verdict.ok_or_else(game_over)? }
        }
        Request::AnalyzeMoves { position, moves, think_ms, book } => {
            moves.iter().try_for_each(|square| play(position, square).map(drop))?;
            let limit = engine.deadline_in(checked_time(think_ms)?.into());
            let mut found = if book { engine.book_moves(position.board()) } else { Vec::new() };
            if found.is_empty() {
                found = engine.analyze_moves(position.board(), moves, limit);
            }
            found.retain(|it| moves.contains(it.square));
            Reply::Analysis { moves: found }
        }
        Request::Book { position } => {
            Reply::Analysis { moves: engine.book_moves(position.board()) }
        }
        Request::Explain { position, played, best, exact } => {
            let moves = [play(position, played)?, play(position, best)?];
            let contrast = contrast(engine, moves, exact);
            Reply::Explanation {
                explanation: Explanation::of_finding(&contrast, contrast.finding()),
            }
        }
        Request::ExplainHint { position, best, exact } => {
            let line = expected_line(engine, play(position, best)?, exact);
            Reply::Explanation { explanation: Explanation::of_hint(&line) }
        }
    })
}

pub fn bad_weights(error: WeightsError) -> Message {
    match error {
        WeightsError::NotWeights => Message::new("weights.notWeights"),
        WeightsError::Damaged => Message::new("weights.damaged"),
        WeightsError::Version(found) => Message::new("weights.version")
            .with("found", u32::from(found))
            .with("expected", u32::from(engine::eval::VERSION)),
    }
}

fn play(position: Position, square: Square) -> Result<Played, Message> {
    Ok(MoveLine::new(position).play(square)?)
}

fn checked_time(think_ms: u32) -> Result<u32, Message> {
    if (1..=MOST_THINK_MS).contains(&think_ms) {
        return Ok(think_ms);
    }
    Err(Message::new("request.thinkMs").with("most", MOST_THINK_MS))
}

fn game_over() -> Message {
    Message::new("request.gameOver")
}
