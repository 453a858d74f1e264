//! Games and assertions that the tests of records share.

// Each test file uses some of these.
#![allow(dead_code)]

use records::{Format, read_all, write};
use serde_json::{Value, json};

pub const OPENING: &str = "f5d6c3d3c4";
pub const AFTER_OPENING: &str =
    "------------------XO------XXX------OXX-----O-------------------- O";
/// Black must pass, and White may then play c3.
pub const PASS_DUE: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
/// Black wins 13–0.
pub const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

/// Asserts the games of `text`, each given as its moves, after its start if that is not standard.
#[track_caller]
pub fn assert_reads(text: &str, games: &[&str]) {
    let records = read_all(text).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
    let found: Vec<_> = records.iter().map(|record| write(record, Format::Moves)).collect();
    assert_eq!(found, games, "\n{text}");
}

#[track_caller]
pub fn assert_fails(text: &str, message: &str) {
    let Err(error) = read_all(text) else { panic!("no error for\n{text}") };
    let error = protocol::Message::from(error).to_string();
    assert!(error.contains(message), "{error}\n{text}");
}

/// Asserts each case of a file in `tests/cases`: its games, or what its message names.
pub fn assert_cases(cases: &str) {
    for case in serde_json::from_str::<Vec<Value>>(cases).unwrap() {
        let text = case["text"].as_str().unwrap();
        if let Some(names) = case["messageNames"].as_array() {
            let message = read_all(text).map_err(protocol::Message::from).unwrap_err().to_string();
            assert!(names.iter().all(|it| message.contains(it.as_str().unwrap())), "{message}");
            continue;
        }
        let trees = read_all(text).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
        let games = trees.iter().map(|tree| tree.main_line()).map(|game| {
            let (start, end) = (game.start().text(), game.end().text());
            json!({ "start": start, "moves": game.transcript(), "position": end })
        });
        assert_eq!(Value::from_iter(games), case["games"], "{}", case["why"]);
    }
}
