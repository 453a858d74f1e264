//! The lessons for a beginner.

use super::*;
use rules::Color::White;

#[test]
fn every_first_move_is_right_and_flips_a_single_disc() {
    let lesson = lesson("flip");
    assert_eq!(set(&lesson.answers.join(" ")), lesson.start().legal());
    assert!(claims::moves(lesson.start()).all(|played| flips(played) == 1));
}

#[test]
fn one_of_two_moves_makes_white_pass() {
    let lesson = lesson("pass");
    let (line, others) = (lesson.right_line(), lesson.wrong_moves());
    let ([answer, again], [other]) = (&line[..], &others[..]) else { panic!() };
    assert!(answer.forces_pass() && again.color() == Black);
    assert_eq!(other.after.turn(), Some(White));
}

#[test]
fn only_the_answer_outflanks_in_two_directions() {
    let directions = |played| claims::lines(played).len();
    let lesson = lesson("outflank");
    let [answer, reply, ..] = lesson.right_line()[..] else { panic!() };
    let (row, diagonal) = (set("d3 e3"), set("d4"));
    assert_eq!(answer.flipped(), row | diagonal);
    assert!(reply.flipped().intersects(answer.flipped()));
    assert!(lesson.wrong_moves().into_iter().all(|played| directions(played) == 1));
    lesson.assert_states("task", &[&directions(answer)]);
    let (in_row, on_diagonal) = (row.len(), diagonal.len());
    lesson.assert_states("right", &[&answer.square, &flips(answer), &in_row, &on_diagonal]);
    lesson.assert_states("wrong", &[]);
}

#[test]
fn the_only_corner_grows_into_a_stable_row() {
    let lesson = lesson("corner");
    let line = lesson.right_line();
    assert!(lesson.stable);
    assert_eq!(lesson.start().legal() & SquareSet::CORNERS, set("a8"));
    assert_eq!(stable(lesson.start(), Black), SquareSet::EMPTY);
    assert_eq!(stable(line[0].after, Black), set("a8"));
    let wall = stable(end(&line), Black);
    assert_eq!(wall, set("a8 a7 a6 a5 a4"));
    lesson.assert_states("task", &[]);
    lesson.assert_states("right", &[&line[0].square, &wall.len(), &line[6].square]);
    lesson.assert_states("wrong", &[]);
}

#[test]
fn the_x_square_gives_up_the_corner_and_the_other_move_does_not() {
    let lesson = lesson("xSquare");
    let (line, trap) = (lesson.right_line(), lesson.trap_line());
    assert_eq!(lesson.wrong_moves(), [trap[0]]);
    assert!(line.iter().all(|played| !corner_in_reach(played.after)));
    assert_eq!(SquareSet::from(trap[1].square), set("a8"));
    assert_ne!(trap[1].flipped() & set("b7"), SquareSet::EMPTY);
    assert_eq!(stable(trap[0].after, White), SquareSet::EMPTY);
    let wall = stable(trap[1].after, White).len();
    lesson.assert_states("task", &[&choices(lesson.start())]);
    lesson.assert_states("right", &[&line[0].square, &flips(line[0])]);
    lesson.assert_states("wrong", &[]);
    lesson.assert_states("trap", &[&trap[0].square, &flips(trap[0]), &trap[1].square, &wall]);
}

#[test]
fn the_small_move_forces_white_to_give_up_a_corner() {
    let lesson = lesson("mobility");
    let (start, line, greedy) = (lesson.start(), lesson.right_line(), lesson.trap_line()[0]);
    assert_eq!((line[0].square.row(), SquareSet::from(line[2].square)), (0, set("a1")));
    for other in lesson.wrong_moves() {
        assert!(other.after.turn() == Some(White) && choices(other.after) > 1);
        assert!(other == greedy || flips(other) < flips(greedy));
    }
    assert!(!corner_in_reach(lesson.trap_line()[1].after));
    let (black, white) = (start.count(Black), start.count(White));
    lesson.assert_states("task", &[&black, &white, &choices(start), &choices(line[0].after)]);
    lesson.assert_states("right", &[&line[0].square, &flips(line[0]), &line[1].square]);
    lesson.assert_states("wrong", &[]);
    lesson.assert_states("trap", &[&greedy.square, &flips(greedy), &choices(greedy.after)]);
}

#[test]
fn only_the_odd_region_wins() {
    let lesson = lesson("parity");
    let (line, trap) = (lesson.right_line(), lesson.trap_line());
    let (even, odd) = (set("a1 a2"), set("g7 h7 h8"));
    let last_in = |line: &[Played], region: SquareSet| {
        line.iter().rfind(|played| region.contains(played.square)).unwrap().color()
    };
    lesson.assert_solved();
    assert_eq!(lesson.start().board().empty(), even | odd);
    assert_eq!(lesson.start().legal() & odd, SquareSet::from(line[0].square));
    assert_eq!([last_in(&line, odd), last_in(&line, even)], [Black; 2]);
    assert_eq!(last_in(&trap, even), White);
    assert!(lesson.wrong_moves().iter().all(|played| played.after.legal().intersects(even)));
    let (even, odd, won, lost) = (even.len(), odd.len(), end(&line), end(&trap));
    lesson.assert_states("task", &[&even, &odd]);
    lesson.assert_states("right", &[&odd, &even, &won.count(Black), &won.count(White)]);
    lesson.assert_states("wrong", &[&odd]);
    lesson.assert_states("trap", &[&trap[0].square, &lost.count(Black), &lost.count(White)]);
}

#[test]
fn the_move_that_flips_fewer_wins_the_count() {
    let lesson = lesson("counting");
    let (line, trap) = (lesson.right_line(), lesson.trap_line());
    lesson.assert_solved();
    lesson.assert_states("task", &[&lesson.start().board().empty_count()]);
    lesson.assert_states("wrong", &[]);
    for (part, line, counted) in [("right", &line, 3), ("trap", &trap, 2)] {
        let mut numbers: Vec<_> = line[..counted].iter().copied().map(flips).collect();
        numbers.extend([Black, White].map(|color| end(line).count(color)));
        let mut facts: Vec<&dyn Display> = vec![&line[0].square];
        facts.extend(numbers.iter().map(|number| number as &dyn Display));
        lesson.assert_states(part, &facts);
    }
}
