//! Proves what each lesson says, with the rules and the exact solver.

mod basics;
mod claims;
mod ideas;
mod more;
mod small_boards;

use engine::{Depth, Engine, Limit, Score, Weights};
use outflank::lab::clock;
use protocol::Message;
use rules::Color::Black;
use rules::{Board, Color, MoveLine, Played, Position, Square, SquareSet, stable_discs};
use serde::Deserialize;
use std::fmt::Display;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lesson {
    id: String,
    position: String,
    answers: Vec<String>,
    line: String,
    trap: Option<Trap>,
    stable: bool,
    more: Vec<More>,
}

#[derive(Deserialize)]
struct More {
    position: String,
    answer: String,
    line: String,
}

#[derive(Deserialize)]
struct Trap {
    r#move: String,
    line: String,
}

fn lessons() -> Vec<Lesson> {
    serde_json::from_str(include_str!("../../www/site/lessons.json")).unwrap()
}

fn lesson(id: &str) -> Lesson {
    lessons().into_iter().find(|lesson| lesson.id == id).unwrap()
}

impl Lesson {
    fn start(&self) -> Position {
        self.position.parse().unwrap()
    }

    fn play(&self, first: &str, line: &str) -> Vec<Played> {
        MoveLine::from_transcript(self.start(), &format!("{first}{line}"))
            .unwrap()
            .history()
            .collect()
    }

    fn right_line(&self) -> Vec<Played> {
        self.play(&self.answers[0], &self.line)
    }

    fn trap_line(&self) -> Vec<Played> {
        let trap = self.trap.as_ref().unwrap();
        self.play(&trap.r#move, &trap.line)
    }

    fn wrong_moves(&self) -> Vec<Played> {
        let names = self.start().legal().iter().map(|square| square.to_string());
        names.filter(|name| *name != self.answers[0]).map(|name| self.play(&name, "")[0]).collect()
    }

    /// The squares and numbers in a text must be these, in this order, and no others.
    fn assert_states(&self, part: &str, facts: &[&dyn Display]) {
        let text =
            Message { key: format!("lesson.{}.{part}", self.id).into(), args: Default::default() }
                .to_string();
        let words = text.split(|character: char| !character.is_ascii_alphanumeric());
        let stated: Vec<_> = words.filter(|word| word.contains(char::is_numeric)).collect();
        assert_eq!(stated, facts.iter().map(ToString::to_string).collect::<Vec<_>>(), "{text}");
    }

    /// With best play the answer wins, and every other move loses.
    fn assert_only_win(&self) {
        let mut engine = Engine::with_table_size(Weights::shipped(), clock, 1 << 22);
        let moves = engine.score_moves(self.start().board(), Depth::ToEnd, Limit::None).unwrap();
        assert_eq!(moves[0].square.to_string(), self.answers[0]);
        assert!(moves[0].score > Score::ZERO && moves[1].score < Score::ZERO);
    }

    /// Only the answer wins, and both lines are perfect play to the end after their first move.
    fn assert_solved(&self) {
        let mut engine = Engine::with_table_size(Weights::shipped(), clock, 1 << 16);
        let mut worth = |played: Played| {
            let moves =
                engine.score_moves(played.before.board(), Depth::ToEnd, Limit::None).unwrap();
            let own = moves.iter().find(|rated| rated.square == played.square).unwrap();
            (own.score, moves[0].score)
        };
        self.assert_only_win();
        for line in [self.right_line(), self.trap_line()] {
            assert!(end(&line).is_over());
            assert!(line[1..].iter().map(|&played| worth(played)).all(|(own, best)| own == best));
        }
    }
}

fn set(names: &str) -> SquareSet {
    names.split(' ').map(|name| name.parse::<Square>().unwrap()).collect()
}

fn flips(played: Played) -> u32 {
    played.flipped().len()
}

fn choices(position: Position) -> u32 {
    position.legal().len()
}

fn end(line: &[Played]) -> Position {
    line.last().unwrap().after
}

fn stable(position: Position, color: Color) -> SquareSet {
    stable_discs(Board { own: position.discs(color), other: position.discs(!color) })
}

fn corner_in_reach(position: Position) -> bool {
    position.legal().intersects(SquareSet::CORNERS)
}

#[test]
fn the_lessons_come_in_order_with_legal_lines_and_all_their_words() {
    let ids: Vec<_> = lessons().into_iter().map(|lesson| lesson.id).collect();
    let proven = "flip outflank pass corner xSquare mobility quiet wall safeMoves freeMove \
                  parity counting wedge unbalancedEdge sacrifice diagonal stonerTrap";
    assert_eq!(ids.join(" "), proven);
    for lesson in lessons() {
        assert_eq!(lesson.start().turn(), Some(Black));
        lesson.assert_states("title", &[]);
        // These two have no reply to show.
        if ["flip", "pass"].contains(&&*lesson.id) {
            continue;
        }
        assert_eq!(lesson.answers.len(), 1);
        let trap = lesson.trap.as_ref().map(|_| lesson.trap_line());
        assert!(trap.as_ref().is_none_or(|line| lesson.wrong_moves().contains(&line[0])));
        for line in [Some(lesson.right_line()), trap].into_iter().flatten() {
            assert!((2..=8).contains(&(line.len() - 1)), "{}", lesson.id);
            assert!(line.iter().all(|played| !played.forces_pass()), "{}", lesson.id);
        }
    }
}
