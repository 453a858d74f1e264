//! The named openings in www/openings.json.

use protocol::Message;
use rules::{MoveLine, Position};
use serde::Deserialize;
use std::collections::BTreeSet;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Named {
    id: String,
    moves: String,
}

/// The cells of a position, in whichever of the eight orientations sorts first.
fn shape(position: Position) -> Vec<u8> {
    let cells = position.to_string().into_bytes();
    let turned = |turn: usize| {
        let source = |index: usize| if turn & 4 == 0 { index } else { index % 8 * 8 + index / 8 };
        (0..64).map(|index| cells[source(index) ^ [0, 7, 56, 63][turn % 4]]).collect()
    };
    (0..8).map(turned).min().unwrap()
}

#[test]
fn every_opening_is_legal_and_has_a_position_and_a_name_of_its_own() {
    let openings: Vec<Named> = serde_json::from_str(include_str!("../www/openings.json")).unwrap();
    let (mut shapes, mut names) = (BTreeSet::new(), BTreeSet::new());
    for Named { id, moves } in &openings {
        let game = MoveLine::from_transcript(Position::START, moves).expect(id);
        assert!(shapes.insert(shape(game.end())), "{id} repeats a position");
        let key = format!("opening.{id}");
        let name = Message { key: key.clone().into(), args: Default::default() }.to_string();
        assert!(name != key && names.insert(name), "{id} needs a name of its own");
    }
    assert!(openings.len() >= 50);
}

#[test]
fn the_four_first_moves_have_one_shape() {
    let after = |moves| shape(MoveLine::from_transcript(Position::START, moves).unwrap().end());
    assert_eq!(["c4", "d3", "e6"].map(after), ["f5"; 3].map(after));
    assert_ne!(after("f5d6"), after("f5f6"));
}
