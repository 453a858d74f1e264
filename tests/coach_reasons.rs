//! Reasons, from given lines of play, so that nothing here depends on the weights.

use coach::choices::safe_moves;
use coach::{Continuation, Contrast, Reason, Stakes, hint};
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
            let stakes = Stakes { reply: rng.i32(0..100) };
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
    }
}

#[test]
fn every_reason_that_rests_on_lines_has_a_case() {
    let keys: Vec<_> = cases().iter().map(|case| format!("reason.{}", case.kind)).collect();
    let missing = Reason::VARIANTS.iter().filter(|&key| !keys.iter().any(|known| known == key));
    assert_eq!(missing.collect::<Vec<_>>(), [&"reason.tooClose"]);
}

/// Blunders whose obvious cause must come first, and mistakes from tournaments.
/// tests/node/engine-reasons.test.mjs checks the English of these messages.
#[test]
fn well_known_mistakes_get_the_reason_that_a_player_would_give() {
    #[derive(Deserialize)]
    struct Mistake {
        position: Position,
        lines: [String; 2],
        exact: bool,
        stakes: Stakes,
        reason: Message,
    }
    let mistakes: Vec<Mistake> = serde_json::from_str(include_str!("cases/mistakes.json")).unwrap();
    for Mistake { position, lines: [played, best], exact, stakes, reason } in mistakes {
        assert_eq!(said(&contrast(position, [&played, &best], exact, stakes)).reason, reason);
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
fn any_lines_get_one_or_two_sentences_with_a_theme_and_legal_lines() {
    let wording: Value = serde_json::from_str(include_str!("../www/locales/en.json")).unwrap();
    random_pairs(|contrast| {
        assert!(said(contrast).diagnosis.is_some());
        for words in [said(contrast), Explanation::of_hint(&contrast.best)] {
            assert!(!words.squares.is_empty(), "{words:?}");
            let start = contrast.best.first().before;
            assert!(words.lines.iter().all(|line| line.replay(start).is_some()), "{words:?}");
            for sentence in sentences(words) {
                assert!(Reason::VARIANTS.contains(&&*sentence.key), "{sentence:?}");
                let template = wording[&*sentence.key].as_str().unwrap();
                if template.contains("{count} moves") || template.contains("{count} discs") {
                    assert_ne!(sentence.args["count"], Argument::Number(1), "{template}");
                }
            }
        }
    });
}

#[test]
fn the_last_six_squares_are_played_and_counted_to_the_end() {
    let mut counted = 0;
    random_pairs(|contrast| {
        let start = contrast.best.first().before;
        if start.board().empty_count() > 6 {
            return;
        }
        let words = said(contrast);
        let ends = [0, 1].map(|index| words.lines[index].replay(start).unwrap().end());
        let count = sentences(words).pop().unwrap();
        for (end, names) in ends.into_iter().zip([["own", "other"], ["bestOwn", "bestOther"]]) {
            assert!(end.is_over());
            let discs = [start.side(), !start.side()].map(|color| Argument::from(end.count(color)));
            assert_eq!(names.map(|name| count.args[name].clone()), discs);
        }
        counted += 1;
    });
    assert!(counted > 100, "{counted}");
}

#[test]
fn a_reason_that_is_told_to_the_mover_names_no_color() {
    random_pairs(|contrast| {
        let told = serde_json::to_string(&said(contrast).told_to_mover(&"Ann".into())).unwrap();
        assert!(told.contains("reason.you") && told.contains("Ann") && !told.contains("color."));
    });
}

#[test]
fn nothing_is_blamed_that_the_best_line_shares() {
    random_pairs(|Contrast { best, .. }| {
        let same = Contrast::new(best.clone(), best.clone(), Stakes { reply: 100 });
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
        if matches!(contrast.finding().fault.kind, Reason::XSquare | Reason::XSquareLosesCorner) {
            assert!(is_risky(played) && !is_risky(best));
            blamed += 1;
        }
    });
    assert!(blamed > 50 && both_risky > 10, "{blamed} {both_risky}");
}
