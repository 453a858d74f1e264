//! The lessons on the ideas that the coach's reasons use.

use super::*;
use claims::assures;
use coach::choices::{
    answering, free_moves, loud_flips, opened_by, quiet_moves, safe_moves, stoner_trap,
};
use coach::terrain::{
    controlled_diagonal, edge_neighbors, edge_rows, is_wedge, wall_broken_by, walls,
};
use rules::Color::White;

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn safe_replies(played: Played) -> u32 {
    safe_moves(answering(played)).len()
}

#[test]
fn only_the_answer_is_quiet() {
    let lesson = lesson("quiet");
    let (answer, trap, board) =
        (lesson.right_line()[0], lesson.trap_line()[0], lesson.start().board());
    assert_eq!((quiet_moves(board), answer.flipped()), (answer.square.into(), set("e3")));
    assert!(opened_by(answer).is_empty());
    assert!(lesson.wrong_moves().iter().all(|other| !loud_flips(board, other.square).is_empty()));
    let (loud, opened) = (loud_flips(board, trap.square).len(), opened_by(trap).len());
    lesson.assert_states("task", &[]);
    lesson.assert_states("right", &[&answer.square, &"e3"]);
    lesson.assert_states("wrong", &[]);
    lesson.assert_states("trap", &[&trap.square, &loud, &opened]);
}

#[test]
fn only_the_answer_leaves_the_wall_whole() {
    let lesson = lesson("wall");
    let (answer, trap, start) = (lesson.right_line()[0], lesson.trap_line()[0], lesson.start());
    let wall = set("f3 f4 f5 g5 f6 f7 e7 d7");
    assert_eq!(walls(start, White).collect::<Vec<_>>(), [wall]);
    assert!(!start.board().pass().legal().intersects(set("g3 g4 h4 h5 h6 g6 g7 g8 f8 e8")));
    assert!(!answer.flipped().intersects(wall) && answer.square.row() == 0);
    assert!(lesson.wrong_moves().iter().all(|other| other.flipped().intersects(wall)));
    assert_eq!(wall_broken_by(trap), Some(wall));
    lesson.assert_states("task", &[&wall.len()]);
    lesson.assert_states("right", &[&answer.square, &safe_replies(answer)]);
    lesson.assert_states("wrong", &[]);
    lesson.assert_states("trap", &[&trap.square, &safe_replies(trap)]);
}

#[test]
fn only_the_answer_leaves_no_safe_move_and_it_wins() {
    let lesson = lesson("safeMoves");
    let (line, trap) = (lesson.right_line(), lesson.trap_line()[0]);
    lesson.assert_only_win();
    assert_eq!((safe_replies(line[0]), line[0].square.column(), line[4].color()), (0, 0, Black));
    assert!(lesson.wrong_moves().into_iter().all(|other| safe_replies(other) > 0));
    assert_eq!(choices(line[0].after), choices(trap.after));
    lesson.assert_states("task", &[]);
    let moves = choices(trap.after);
    lesson.assert_states("right", &[&line[0].square, &moves, &line[1].square, &line[4].square]);
    lesson.assert_states("wrong", &[]);
    lesson.assert_states("trap", &[&trap.square, &moves, &safe_replies(trap)]);
}

#[test]
fn the_only_free_move_wins() {
    let lesson = lesson("freeMove");
    let (line, trap, board) = (lesson.right_line(), lesson.trap_line()[0], lesson.start().board());
    lesson.assert_only_win();
    assert!(safe_moves(board.pass()).is_empty() && assures(line[0], SquareSet::CORNERS));
    assert_eq!(free_moves(board), line[0].square.into());
    lesson.assert_states("task", &[]);
    let moves = choices(line[0].after);
    lesson.assert_states("right", &[&line[0].square, &moves, &line[1].square, &line[2].square]);
    lesson.assert_states("wrong", &[]);
    lesson.assert_states("trap", &[&trap.square, &flips(trap), &opened_by(trap).len()]);
}

#[test]
fn the_only_wedge_wins_a_corner_and_the_game() {
    let lesson = lesson("wedge");
    let (line, trap) = (lesson.right_line(), lesson.trap_line());
    lesson.assert_only_win();
    assert!(is_wedge(line[0]) && !lesson.wrong_moves().into_iter().any(is_wedge));
    assert_eq!((edge_neighbors(line[0].square), trap[1].square), (set("h6 h8"), line[0].square));
    assert!(assures(line[0], line[4].square.into()));
    lesson.assert_states("task", &[]);
    lesson.assert_states("right", &[&line[0].square, &"h6", &"h8", &line[4].square]);
    lesson.assert_states("wrong", &[]);
    lesson.assert_states("trap", &[&trap[0].square, &trap[1].square]);
}

#[test]
fn the_attack_on_the_unbalanced_edge_wins_it() {
    let lesson = lesson("unbalancedEdge");
    let (line, trap) = (lesson.right_line(), lesson.trap_line());
    let edge = set("c1 d1 e1 f1 g1");
    lesson.assert_only_win();
    assert!(edge_rows(lesson.start().board().pass(), edge.len()).any(|row| row == edge));
    assert!(is_wedge(line[2]) && assures(line[2], line[4].square.into()));
    assert_eq!(stable(end(&line), Black) & edge, edge);
    assert_eq!((trap[0].square, trap[1].square), (line[2].square, line[1].square));
    lesson.assert_states("task", &[&edge.len()]);
    let shown = [0, 1, 2, 4].map(|index| line[index].square);
    lesson.assert_states("right", &[&shown[0], &shown[1], &shown[2], &shown[3]]);
    lesson.assert_states("wrong", &[]);
    lesson.assert_states("trap", &[&trap[0].square, &trap[1].square]);
}

#[test]
fn the_sacrifice_wins_two_corners_and_the_game() {
    let lesson = lesson("sacrifice");
    let (line, trap) = (lesson.right_line(), lesson.trap_line());
    lesson.assert_only_win();
    assert!(is_wedge(line[2]) && assures(line[2], set("a8")) && assures(line[4], set("h8")));
    assert_eq!(end(&line).discs(Black) & SquareSet::CORNERS, set("a8 h8"));
    assert_eq!(trap[1].after.color_at(square("h3")), None);
    assert_eq!(trap[1].after.color_at(square("g1")), Some(White));
    lesson.assert_states("task", &[]);
    let shown = [0, 1, 2, 4, 6].map(|index| line[index].square);
    lesson.assert_states("right", &[&shown[0], &shown[1], &shown[2], &shown[3], &shown[4]]);
    lesson.assert_states("wrong", &[]);
    lesson.assert_states("trap", &[&trap[0].square, &trap[1].square]);
}

#[test]
fn only_the_answer_controls_a_diagonal_and_it_wins() {
    let lesson = lesson("diagonal");
    let (answer, trap) = (lesson.right_line()[0], lesson.trap_line());
    lesson.assert_only_win();
    let (corner, _) = controlled_diagonal(answer).unwrap();
    assert!(assures(answer, SquareSet::CORNERS));
    assert!(lesson.wrong_moves().into_iter().all(|other| controlled_diagonal(other).is_none()));
    assert!(trap[0].after.discs(White).intersects(set("f3 e4 d5 c6")));
    lesson.assert_states("task", &[]);
    lesson.assert_states("right", &[&answer.square, &corner]);
    lesson.assert_states("wrong", &[]);
    lesson.assert_states("trap", &[&trap[0].square, &trap[1].square]);
}

#[test]
fn the_stoner_trap_wins_a_corner_and_the_game() {
    let lesson = lesson("stonerTrap");
    let (line, trap, corners) = (lesson.right_line(), lesson.trap_line(), set("a8 h8"));
    lesson.assert_only_win();
    assert_eq!(stoner_trap(line[0]), Some(corners));
    assert!(lesson.wrong_moves().into_iter().all(|other| stoner_trap(other).is_none()));
    assert!(answering(line[2]).pass().legal().contains(square("h8")) && assures(line[2], corners));
    assert!(line[3].flipped().contains(line[0].square));
    assert!(!corner_in_reach(trap[1].after));
    lesson.assert_states("task", &[]);
    let shown = [0, 2, 3, 4].map(|index| line[index].square);
    lesson.assert_states("right", &[&shown[0], &shown[1], &"h8", &shown[2], &shown[0], &shown[3]]);
    lesson.assert_states("wrong", &[]);
    lesson.assert_states("trap", &[&trap[0].square, &trap[1].square]);
}
