//! The JSON interface that the WebAssembly file exports.

use engine::{Book, Engine, Level, Weights};
use outflank::lab::clock;
use protocol::answers::answer;
use rules::{MoveLine, Position};
use serde_json::{Value, json};

fn ask(engine: &mut Engine, request: Value) -> Result<Value, String> {
    let reply = answer(engine, &request.to_string()).map_err(|refusal| refusal.to_string())?;
    Ok(serde_json::from_str(&reply).unwrap())
}

fn engine() -> Engine {
    Engine::with_table_size(Weights::shipped(), clock, 1 << 20)
}

#[test]
fn one_engine_plays_legal_moves_through_a_game_at_every_level() {
    let mut engine = engine();
    for (seed, level) in Level::LADDER.into_iter().enumerate() {
        let mut position = Position::START;
        while !position.is_over() {
            let kind = ["choose", "bestMove"][seed % 2];
            let request = json!({
                "type": kind, "position": position.to_string(),
                "level": level.keyword(), "thinkMs": 1, "seed": seed,
            });
            let reply = ask(&mut engine, request).unwrap();
            assert_eq!(reply["rated"].is_object(), level == Level::Max && kind == "bestMove");
            position = position.play(reply["square"].as_str().unwrap().parse().unwrap()).unwrap();
        }
    }
}

#[test]
fn scores_are_in_hundredths_of_a_disc_for_the_side_to_move() {
    // Black's c1 takes White's only disc, and the empty squares go to the winner.
    let position = format!("XO{} X", "-".repeat(62));
    let ask =
        |kind| ask(&mut engine(), json!({ "type": kind, "position": position, "thinkMs": 300 }));
    for reply in [&ask("solve").unwrap(), &ask("analyze").unwrap()[0]] {
        assert_eq!((&reply["square"], &reply["score"]), (&json!("c1"), &json!(6400)));
    }
}

fn after(moves: &str) -> String {
    MoveLine::from_transcript(Position::START, moves).unwrap().end().to_string()
}

fn engine_with_book() -> Engine {
    let mut engine = engine();
    engine.use_book(Book::shipped());
    engine
}

#[test]
fn an_analysis_has_the_asked_moves_with_their_lines() {
    let position = format!("XO-O{} X", "-".repeat(60));
    let request = json!({
        "type": "analyzeMoves", "position": position, "moves": ["c1"], "thinkMs": 60_000, "book": true,
    });
    let c1 = json!({ "square": "c1", "score": 6400, "depth": "end", "line": ["c1", "e1"], "book": false });
    assert_eq!(
        ask(&mut engine_with_book(), request),
        Ok(json!({ "type": "analysis", "moves": [c1] }))
    );

    for (mut engine, book, is_books) in [
        (engine_with_book(), true, true),
        (engine_with_book(), false, false),
        (engine(), true, false),
    ] {
        let request = json!({
            "type": "analyzeMoves", "position": after("f5"), "moves": ["d6", "f4"], "thinkMs": 1, "book": book,
        });
        let reply = ask(&mut engine, request).unwrap();
        let moves = reply["moves"].as_array().unwrap();
        assert_eq!(moves.len(), 2);
        assert!(moves.iter().all(|it| it["book"] == is_books && it["line"][0] == it["square"]));
    }
}

#[test]
fn hints_and_reviews_read_the_book() {
    let (mut engine, position) = (engine_with_book(), after("f5"));
    let book = ask(&mut engine, json!({ "type": "book", "position": position })).unwrap();
    let [best, _, worst] = &book["moves"].as_array().unwrap()[..] else { panic!("{book}") };
    assert_eq!(worst["square"], "f4");

    let hint = json!({ "type": "judge", "position": position, "moves": ["f4"], "thinkMs": 60_000 });
    let verdict = &ask(&mut engine, hint).unwrap()["verdict"];
    for (scored, found) in [(&verdict["best"], best), (&verdict["others"][1], worst)] {
        assert_eq!((&scored["square"], &scored["score"]), (&found["square"], &found["score"]));
    }
    assert_eq!(engine.nodes(), 0);

    let review =
        ask(&mut engine, json!({ "type": "review", "text": "f5f4", "thinkMs": 1 })).unwrap();
    let loss = (best["score"].as_i64().unwrap() - worst["score"].as_i64().unwrap() + 5) / 10;
    assert_eq!([&review[0]["loss"], &review[1]["loss"]], [0, loss]);

    let outside = json!({ "type": "book", "position": format!("XO{} X", "-".repeat(62)) });
    assert_eq!(ask(&mut engine, outside), Ok(json!({ "type": "analysis", "moves": [] })));
}

#[test]
fn a_finished_game_has_a_score_but_no_move() {
    let position = format!("{}{} O", "X".repeat(40), "O".repeat(24));
    let ask = |kind| {
        let request = json!({
            "type": kind, "position": position, "thinkMs": 5, "level": "max", "seed": 0, "moves": [],
        });
        ask(&mut engine(), request)
    };
    assert_eq!(ask("solve"), Ok(json!({ "square": null, "score": -1600, "nodes": 0 })));
    assert_eq!(ask("analyze"), Ok(json!([])));
    for kind in ["bestMove", "choose", "judge"] {
        assert!(ask(kind).unwrap_err().contains("game is over"));
    }
}

#[test]
fn read_games_needs_every_game_sound() {
    let read = |text| ask(&mut engine(), json!({ "type": "readGames", "text": text }));
    let start = Position::START.to_string();
    let end = MoveLine::from_transcript(Position::START, "f5d6").unwrap().end().to_string();
    assert_eq!(read("F5 D6"), Ok(json!([{ "start": start, "moves": "f5d6", "position": end }])));
    let mixed = "[Black \"Ann\"]\n1. f5 d6\n\n[Black \"Bo\"]\n1. f5 a1";
    assert!(read(mixed).unwrap_err().contains("a1"));
}

#[test]
fn a_bad_request_names_its_cause() {
    for (fault, cause) in [
        (json!({ "type": "resign" }), "cannot read the request"),
        (json!({ "type": "solve", "position": "XO X" }), "64"),
        (json!({ "type": "bestMove", "level": "ace" }), "ace"),
        (json!({ "type": "bestMove", "level": "21" }), "21"),
        (json!({ "type": "analyze", "thinkMs": 0 }), "60000"),
        (json!({ "type": "choose", "thinkMs": 60_001 }), "60000"),
        (json!({ "type": "judge", "moves": ["f5", "a1"] }), "a1 flips nothing"),
        (json!({ "type": "analyzeMoves", "moves": ["a1"], "book": true }), "a1 flips nothing"),
        (json!({ "type": "bookMoves", "position": "XO X" }), "64"),
        (json!({ "type": "explain", "played": "d4" }), "d4 is already taken"),
        (json!({ "type": "explainHint", "best": "a1" }), "a1 flips nothing"),
        (json!({ "type": "review", "text": "f5a1" }), "Move 2"),
    ] {
        let mut request = json!({
            "position": Position::START.to_string(), "level": "max", "thinkMs": 5, "seed": 0,
            "best": "f5", "exact": false,
        });
        request.as_object_mut().unwrap().extend(fault.as_object().unwrap().clone());
        let message = ask(&mut engine(), request).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
