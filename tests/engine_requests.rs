//! The JSON interface that the WebAssembly file exports.

use outflank::engine::{Engine, Level, Weights};
use outflank::lab::clock;
use outflank::requests::answer;
use outflank::rules::Position;
use serde_json::{Value, json};

fn ask(engine: &mut Engine, request: Value) -> Result<Value, String> {
    answer(engine, &request.to_string()).map(|reply| serde_json::from_str(&reply).unwrap())
}

fn engine() -> Engine {
    Engine::with_table_size(Weights::shipped(), clock, 1 << 20)
}

#[test]
fn one_engine_plays_legal_moves_through_many_games_at_every_level() {
    let mut engine = engine();
    for seed in 0..28 {
        let level = Level::KEYWORDS[seed % Level::KEYWORDS.len()];
        let mut position = Position::START;
        while !position.is_over() {
            let request = json!({
                "method": "bestMove", "position": position.to_string(),
                "level": level, "thinkMs": 1, "seed": seed,
            });
            let reply = ask(&mut engine, request).unwrap();
            assert_eq!(reply.as_object().unwrap().len(), if level == "max" { 5 } else { 1 });
            position = position.play(reply["move"].as_str().unwrap().parse().unwrap()).unwrap();
        }
    }
}

#[test]
fn scores_are_in_discs_for_the_side_to_move() {
    // Black's c1 takes White's only disc, and the empty squares go to the winner.
    let position = format!("XO{} X", "-".repeat(62));
    let reply = ask(&mut engine(), json!({ "method": "solve", "position": position })).unwrap();
    assert_eq!((&reply["move"], &reply["score"]), (&json!("c1"), &json!(64.0)));
    let reply = ask(&mut engine(), json!({ "method": "analyze", "position": position }));
    assert_eq!(reply, Ok(json!([{ "move": "c1", "score": 64.0, "exact": true }])));
}

#[test]
fn a_finished_game_has_a_score_but_no_move() {
    let position = format!("{}{} O", "X".repeat(40), "O".repeat(24));
    let ask = |method| ask(&mut engine(), json!({ "method": method, "position": position }));
    assert_eq!(ask("solve"), Ok(json!({ "move": null, "score": -16.0, "nodes": 0 })));
    assert_eq!(ask("analyze"), Ok(json!([])));
    assert!(ask("bestMove").unwrap_err().contains("game is over"));
}

#[test]
fn a_bad_request_names_its_cause() {
    let start = Position::START.to_string();
    for (request, cause) in [
        (json!({ "method": "resign" }), "resign"),
        (json!({ "method": "solve", "position": "XO X" }), "64"),
        (json!({ "method": "bestMove", "position": start, "level": "ace" }), "ace"),
        (json!({ "method": "analyze", "position": start, "thinkMs": 0 }), "60000"),
        (json!({ "method": "bestMove", "position": start, "thinkMs": 60_001 }), "60000"),
    ] {
        let message = ask(&mut engine(), request).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
