//! Answers the calls of `outflank-engine.js`, the worker and the project's checks.

use super::audit::audit;
use super::review::review;
use super::{checked_time, game_over, play};
use crate::calls::{Call, FoundMove, GameRead, MoveAnalysis, RatedMove, Solution};
use crate::{Message, Moves, Reply, to_json};
use coach::judge;
use coach::solutions::{self, Solutions};
use engine::{AnalyzedMove, Depth, Engine, Level, Limit, Rated};
use fastrand::Rng;
use records::{read_all_with, read_first};
use rules::{Board, MoveLine, Position, excerpt};

pub fn answer(engine: &mut Engine, call: Call) -> Result<String, Message> {
    Ok(match call {
        Call::BestMove { position, level, think_ms, seed } => {
            let limit = engine.deadline_in(checked_time(think_ms)?.into());
            let (board, level) =
                (board(&position)?, level.parse().map_err(|_| unknown_level(&level))?);
            to_json(&best_move(engine, level, board, limit, seed).ok_or_else(game_over)?)
        }
        Call::ThinkOn { think_ms } => {
            let best = engine.think_on(engine.deadline_in(checked_time(think_ms)?.into()));
            to_json(&best.map(|best| Reply::Move { square: best.square }))
        }
        Call::Solve { position } => {
            let (square, score) = engine.solve(board(&position)?);
            to_json(&Solution { square, score, nodes: engine.nodes() })
        }
        Call::Analyze { position, think_ms } => {
            let board = board(&position)?;
            let moves = engine.analyze(board, checked_time(think_ms)?.into());
            to_json(&moves.into_iter().map(|found| analysis(board, found)).collect::<Vec<_>>())
        }
        Call::BookMoves { position } => to_json(&engine.book_moves(board(&position)?)),
        Call::Review { text, think_ms } => {
            let game = read_first(&text)?;
            to_json(&review(engine, &game, checked_time(think_ms)?))
        }
        Call::Solutions { position } => {
            let verdict =
                judge(engine, position.board(), position.legal(), solutions::think_ms(position));
            to_json(&Solutions::from(verdict.ok_or_else(game_over)?))
        }
        Call::ReadGames { text } => {
            let mut games = Vec::new();
            read_all_with(&text, &mut |tree| games.push(game_read(&tree.main_line())))?;
            to_json(&games)
        }
        Call::FixedDepth { position, depth } => {
            engine.clear();
            let best = engine.best_move(position.board(), Depth::Plies(depth), Limit::None);
            to_json(&rated(engine, best.ok_or_else(game_over)?))
        }
        Call::Audit { position, played, best, exact } => {
            to_json(&audit(engine, [play(position, played)?, play(position, best)?], exact))
        }
    })
}

fn best_move(
    engine: &mut Engine,
    level: Level,
    board: Board,
    limit: Limit,
    seed: u64,
) -> Option<FoundMove> {
    let rng = &mut Rng::with_seed(seed);
    if level != Level::Max {
        return Some(FoundMove { square: engine.choose(level, board, limit, rng)?, rated: None });
    }
    let best = engine.strongest_move(board, limit, rng)?;
    Some(FoundMove { square: best.square, rated: Some(rated(engine, best)) })
}

fn unknown_level(text: &str) -> Message {
    Message::new("level.unknown")
        .with("text", excerpt(text))
        .with("choices", Level::NAMED.map(Level::keyword).join(", "))
}

fn board(position: &str) -> Result<Board, Message> {
    Ok(position.parse::<Position>()?.board())
}

fn rated(engine: &Engine, Rated { square, score, depth, exact }: Rated) -> RatedMove {
    RatedMove { square, score, depth, exact, nodes: engine.nodes() }
}

fn analysis(board: Board, found: AnalyzedMove) -> MoveAnalysis {
    let (depth, exact) = (found.depth.plies_from(board), found.is_exact());
    MoveAnalysis { square: found.square, score: found.score, depth, exact, line: Moves(found.line) }
}

fn game_read(game: &MoveLine) -> GameRead {
    GameRead { start: game.start(), moves: Moves(game.moves().to_vec()), position: game.end() }
}
