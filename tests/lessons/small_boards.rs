//! The rules on three small boards. Each is the top left of a real one.

use super::*;
use std::collections::HashMap;

fn cells(step: &str, signs: &str) -> SquareSet {
    let rows = step.split(' ').zip(1..);
    let cells = rows.flat_map(|(row, number)| row.chars().zip('a'..).map(move |it| (it, number)));
    let found = cells.filter(|((sign, _), _)| signs.contains(*sign));
    found
        .map(|((_, letter), number)| format!("{letter}{number}").parse::<Square>().unwrap())
        .collect()
}

#[test]
fn each_step_plays_the_only_move_on_the_small_board() {
    let boards: HashMap<String, Vec<String>> =
        serde_json::from_str(include_str!("../../www/site/rules.json")).unwrap();
    let position = |step: &str| Position::from_discs(cells(step, "Xx"), cells(step, "O"), Black);
    let play = |steps: &[String]| {
        let (before, dot) = (position(&steps[0]), cells(&steps[0], "*"));
        assert_eq!((before.legal() & cells(&steps[0], "-*"), cells(&steps[1], "x")), (dot, dot));
        let played = MoveLine::new(before).play(dot.first().unwrap()).unwrap();
        assert_eq!(played.after.discs(Black), cells(&steps[1], "Xx"));
        assert_eq!(played.after.discs(Color::White), cells(&steps[1], "O"));
        played
    };
    assert_eq!(flips(play(&boards["trap"])), 1);
    assert_eq!(claims::lines(play(&boards["lines"])).len(), 3);
    let (first, last) = (play(&boards["pass"]), play(&boards["pass"][1..]));
    assert!(!coach::choices::answering(first).legal().intersects(cells(&boards["pass"][1], "-*")));
    assert!(last.after.is_over() && last.after.leader() == Some(Black));
}
