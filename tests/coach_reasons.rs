//! Reasons, from given lines of play, so that nothing here depends on the weights.

mod english;

use coach::choices::safe_moves;
use coach::{Continuation, Contrast, Kind, Stakes, hint};
use english::English;
use fastrand::Rng;
use protocol::{Argument, Explanation, Message};
use rules::{MoveLine, Position, Square, SquareSet};
use serde::Deserialize;
use serde_json::{Map, Value};
use strum::VariantNames;

/// From games between Outflank's levels. tests/node/engine-reasons.test.mjs finds each one true.
#[derive(Deserialize)]
struct Case {
    kind: String,
    position: String,
    /// After the played move, and after the best.
    lines: [String; 2],
    exact: bool,
    stakes: Stakes,
    /// The sentence's arguments, other than the two moves and the two sides.
    facts: Map<String, Value>,
}

fn cases() -> Vec<Case> {
    serde_json::from_str(include_str!("cases/reasons.json")).unwrap()
}

fn contrast(start: Position, moves: [&str; 2], exact: bool, stakes: Stakes) -> Contrast {
    let [played, best] = moves.map(|moves| {
        Continuation::of(&MoveLine::from_transcript(start, moves).unwrap(), exact).unwrap()
    });
    Contrast::new(played, best, stakes)
}

fn said(contrast: &Contrast) -> Explanation {
    Explanation::of_finding(contrast, contrast.finding())
}

fn sentences(Explanation { reason, .. }: Explanation) -> Vec<Message> {
    let part = |name: &str| match reason.args.get(name) {
        Some(Argument::Message(part)) => Some(part.clone()),
        _ => None,
    };
    part("first").zip(part("second")).map_or_else(|| vec![reason.clone()], |(a, b)| vec![a, b])
}

/// Random moves to the end of the game.
fn playout(start: Position, rng: &mut Rng) -> MoveLine {
    let mut game = MoveLine::new(start);
    while let Some(square) = rng.choice(game.end().legal().iter().collect::<Vec<_>>()) {
        game.play(square).unwrap();
    }
    game
}

/// Pairs of random lines from every position of many random games, cut short unless exact.
fn random_pairs(mut check: impl FnMut(&Contrast)) {
    let mut rng = Rng::with_seed(1);
    for _ in 0..120 {
        for played in playout(Position::START, &mut rng).history() {
            let exact = played.before.board().empty_count() <= 16;
            let [first, second] = [(); 2].map(|()| {
                let game = playout(played.before, &mut rng);
                Continuation::of(&game.up_to(if exact { 64 } else { 10 }), exact).unwrap()
            });
            let stakes = Stakes { reply: rng.i32(0..100), sequel: rng.i32(0..100) };
            if first.first() != second.first() {
                check(&Contrast::new(first, second, stakes));
            }
        }
    }
}

#[test]
fn each_case_gets_its_facts() {
    for Case { kind, position, lines: [played, best], exact, stakes, facts } in cases() {
        let contrast = contrast(position.parse().unwrap(), [&played, &best], exact, stakes);
        let causes = contrast.causes().map(|found| Explanation::of_finding(&contrast, found));
        let all = [Explanation::of_hint(&contrast.best), said(&contrast)].into_iter().chain(causes);
        let key = format!("reason.{kind}");
        let sentence = all.flat_map(sentences).find(|it| it.key == key).expect(&kind);
        let mut stated = serde_json::to_value(&sentence.args).unwrap();
        let stated = stated.as_object_mut().unwrap();
        stated.retain(|name, _| !["move", "best", "mover", "opponent"].contains(&name.as_str()));
        if let Some(lead) = stated.get_mut("lead") {
            *lead = lead["key"].take();
        }
        assert_eq!(*stated, facts, "{kind}");
        assert!(!sentence.english().contains(['{', '}']), "{kind}");
    }
}

#[test]
fn every_reason_that_rests_on_lines_has_a_case() {
    let keys: Vec<_> = cases().iter().map(|case| format!("reason.{}", case.kind)).collect();
    let missing = Kind::VARIANTS.iter().filter(|&key| !keys.iter().any(|known| known == key));
    assert_eq!(missing.collect::<Vec<_>>(), [&"reason.tooClose"]);
}

#[test]
fn the_obvious_is_said_first() {
    for (start, lines, reply, text) in [
        ("e6f4e3d6c5e2g4b6c6h4f5f6", ["d3d2", "f7"], 0, "d3 lets White flip every disc with d2."),
        (
            "--OOO----XOOOX--OOXOOXXX-OOXOO----XXXXXX-X-X------XO-------O---- X",
            ["b1a1a2b5a4c6g4c8b7a5a7f6", "a4c6b1a1b5g4g2f1h4h1b7h6"],
            0,
            "b1 lets White take the corner a1. After a4, White cannot play a1.",
        ),
        (
            "-XXXXXX-O-XXXX--OOOOXXO-OXXXOXX--XXXXXX-OXXXXOOX-XOOOO-----O---- O",
            ["h4b8a5e8g2h1f8h5h7c8a8a7", "a8h3h2h4h5h1g2c8b2a7e8a5"],
            90,
            "h4 passes up the corner a8. a8 takes the corner now",
        ),
        (
            "XXXXXX-XX-XXX-X-XXXXXXOXXXXOXOXXXXXXOO-XXXOOOO-X--O-O--------O-- O",
            ["f2g1g5d7b7a8a7b8b2g7f7h2", "g5g7g1d7f2b8f7g6g8d8c8h7"],
            100,
            "Only White could play g1, but f2 lets Black in",
        ),
        (
            "XXXXXX--X--OX---XOOXXXXXXXOOXOOXXXOOO--XXOOX---X----X----------- O",
            ["f8b2f2d7h2h1b7e6f5c2e8g1", "g2b2c2e6f6f5g5a7e8c7f2g1"],
            90,
            "f8 runs White out of moves: Black answers b2, leaving only f2, g2, h2.",
        ),
    ] {
        let game = || MoveLine::from_transcript(Position::START, start).unwrap().end();
        let start = start.parse().unwrap_or_else(|_| game());
        let said = said(&contrast(start, lines, false, Stakes { reply, sequel: 0 }));
        assert!(said.reason.english().starts_with(text), "{}", said.reason.english());
    }
}

#[test]
fn tournament_mistakes_get_the_reason_that_a_player_would_give() {
    let opening = "f5f6e6f4g6c6g5d6c5b4g3g4h3h4h5d7e7f8f3h6c4b3";
    let ending = "f5d6c3d3c6f4f6e6e3c5c4b5a5b6a6e2f1b3f3g5a3d2e1f7h6c2c1e7d8e8f8d7g6g4h4g3c8b2";
    for (game, moves, text) in [
        (
            opening,
            ["b5e3c3d3f2d2h7a4a6a5f7f1b6a7", "h7d3f7e3d8g8e2g2f2e1c8c7b8f1"],
            "b5 cuts through White's wall",
        ),
        (
            &format!("{opening}b5a4c3d2a6b6a7e3d3c2h7f2"),
            ["a2e2e1g1f1d1f7g2c1a3a5b2d8c7", "e2e1a2g2f7b7c1g7a8b8h8g8h1g1"],
            "Both sides want e2, and a2 lets White play there first",
        ),
        (
            "f5d6c4d3c6f4e6c5b5b4f3f6e3c3a3e2f7e7f8d7c8g5h5e8d8g6g4h6h7h4h3f2d2g3f1",
            ["e1d1g2c7c1b1c2g7a5h1g1h2a1a4", "g7c7d1h2a5e1g1b6c1c2b1b2b3g2"],
            "g7 offers h8 on purpose: if Black takes it, White wedges at g8",
        ),
        (ending, ["a1d1c7b1f2b7b8a2b4a8", "f2g7c7h5b4a4b1h7h8d1"], "White can wedge at a2"),
    ] {
        let start = MoveLine::from_transcript(Position::START, game).unwrap().end();
        let stakes = Stakes { reply: 30, sequel: 0 };
        let said = said(&contrast(start, moves, false, stakes)).reason.english();
        assert!(said.contains(text), "{said}");
    }
}

#[test]
fn a_hint_that_goes_against_the_lessons_speaks_of_the_corner() {
    let mut advised = 0;
    random_pairs(|Contrast { best, .. }| {
        let (board, square) = (best.first().before.board(), best.first().square);
        let goes_against =
            !safe_moves(board).contains(square) || board.legal().intersects(SquareSet::CORNERS);
        if goes_against && !SquareSet::CORNERS.contains(square) {
            let kind = hint(best)[0].kind.name();
            let others =
                "stonerTrap sacrifice holdsDiagonal countedOut noSafeMove wipesOut forcesPass";
            assert!(kind.starts_with("corner") || others.split(' ').any(|it| it == kind), "{kind}");
            advised += 1;
        }
    });
    assert!(advised > 1000, "{advised}");
}

#[test]
fn any_lines_get_short_whole_sentences_with_a_theme_and_legal_lines() {
    let (mut count, mut long) = (0, 0);
    random_pairs(|contrast| {
        assert!(said(contrast).diagnosis.is_some());
        for words in [said(contrast), Explanation::of_hint(&contrast.best)] {
            let text = words.reason.english();
            assert!(!words.squares.is_empty(), "{text}");
            assert!(text.ends_with('.') && !text.contains(['{', '}', '[', '|', '#']), "{text}");
            assert!(!text.contains(" 1 moves") && !text.contains(" 1 discs"), "{text}");
            assert!(text.matches(". ").count() <= 1, "{text}");
            let start = contrast.best.first().before;
            assert!(words.lines.iter().all(|line| line.replay(start).is_some()), "{text}");
            (count, long) = (count + 1, long + u32::from(text.split(' ').count() > 30));
        }
    });
    assert!(100 * long < count, "{long} of {count}");
}

#[test]
fn nothing_is_blamed_that_the_best_line_shares() {
    random_pairs(|Contrast { best, .. }| {
        let same = Contrast::new(best.clone(), best.clone(), Stakes { reply: 100, sequel: 100 });
        assert_eq!(same.causes().next(), None)
    });
}

#[test]
fn an_x_square_is_not_blamed_when_the_best_move_is_one_too() {
    let square = |name: &str| name.parse::<Square>().unwrap();
    let pairs = [("b2", "a1"), ("g2", "h1"), ("b7", "a8"), ("g7", "h8")];
    let is_risky = |line: &Continuation| {
        let first = line.first();
        let beside_empty = |(x, corner): &(&str, &str)| {
            first.square == square(x) && first.before.color_at(square(corner)).is_none()
        };
        pairs.iter().any(beside_empty)
    };
    let (mut blamed, mut both_risky) = (0, 0);
    random_pairs(|contrast| {
        let Contrast { played, best, .. } = contrast;
        both_risky += u32::from(is_risky(played) && is_risky(best));
        if matches!(contrast.finding().fault.kind, Kind::XSquare | Kind::XSquareLosesCorner) {
            assert!(is_risky(played) && !is_risky(best));
            blamed += 1;
        }
    });
    assert!(blamed > 50 && both_risky > 10, "{blamed} {both_risky}");
}
