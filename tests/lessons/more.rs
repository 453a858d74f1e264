//! The positions that follow each lesson's first.

use super::*;
use claims::{ONLY_WINS, RULES, is_as_told, is_asked_for, moves};
use coach::choices::stoner_trap;
use coach::terrain::{edge_neighbors, is_corner, is_wedge};

/// Each as a lesson of its own.
fn further() -> Vec<Lesson> {
    let of = |Lesson { id, more, stable, .. }| {
        more.into_iter().map(move |More { position, answer, line }| {
            let (id, answers) = (String::clone(&id), vec![answer]);
            Lesson { id, position, answers, line, trap: None, stable, more: Vec::new() }
        })
    };
    lessons().into_iter().flat_map(of).collect()
}

fn is_in(ids: &str, lesson: &Lesson) -> bool {
    ids.split(' ').any(|id| id == lesson.id)
}

#[test]
fn two_more_positions_follow_and_the_last_has_more_moves_to_choose_from() {
    for lesson in lessons() {
        let [easy, hard] = &lesson.more[..] else { panic!("{}", lesson.id) };
        let [easy, hard] = [easy, hard].map(|it| it.position.parse::<Position>().unwrap());
        assert_eq!([easy.turn(), hard.turn()], [Some(Black); 2]);
        assert!(1 < choices(easy) && choices(easy) < choices(hard), "{}", lesson.id);
    }
}

#[test]
fn only_the_answer_is_what_the_lesson_asks_for() {
    for lesson in further() {
        let (id, answer) = (&*lesson.id, lesson.right_line()[0]);
        if id == "counting" {
            assert!(moves(lesson.start()).any(|other| flips(other) > flips(answer)));
        } else {
            let found: Vec<_> = moves(lesson.start()).filter(|&it| is_asked_for(id, it)).collect();
            assert_eq!(found, [answer], "{id}");
            assert!(is_as_told(id, answer), "{id}");
        }
    }
}

#[test]
fn the_answer_is_the_only_win_or_else_the_engines_choice() {
    let mut engine = Engine::with_table_size(Weights::shipped(), clock, 1 << 20);
    for lesson in further().iter().filter(|lesson| !is_in(RULES, lesson)) {
        if is_in(ONLY_WINS, lesson) {
            lesson.assert_only_win();
        } else {
            let scores = engine.score_moves(lesson.start().board(), Depth::Plies(8), Limit::None);
            assert_eq!(scores.unwrap()[0].square.to_string(), lesson.answers[0], "{}", lesson.id);
        }
    }
}

#[test]
fn the_play_that_follows_shows_the_point() {
    for lesson in further() {
        let line = lesson.right_line();
        let shows = match &*lesson.id {
            "pass" => line[1].color() == Black,
            "parity" | "counting" => end(&line).is_over() && end(&line).leader() == Some(Black),
            "wedge" => is_corner(line[2].square),
            "unbalancedEdge" | "sacrifice" => {
                let is_beside = edge_neighbors(line[1].square).contains(line[2].square);
                is_corner(line[1].square) && is_wedge(line[2]) && is_beside
            }
            "stonerTrap" => end(&line).discs(Black).intersects(stoner_trap(line[0]).unwrap()),
            _ => line.iter().all(|played| !played.forces_pass()),
        };
        assert!(shows, "{}", lesson.id);
    }
}
