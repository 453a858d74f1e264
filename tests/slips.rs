//! Records with a slip of the pen: what is offered in their place, and what the error names.

mod records_common;

use fastrand::Rng;
use protocol::{Listed, RecordOffer};
use records::tree::Tree;
use records::{Format, mends, read_all, read_each, read_first, write};
use records_common::{PASS_DUE, assert_fails};
use rules::{MoveLine, Position, Square};
use serde_json::Value;

fn random_game(rng: &mut Rng) -> MoveLine {
    let mut line = MoveLine::default();
    while let Some(square) = rng.choice(line.end().legal().iter().collect::<Vec<_>>()) {
        line.play(square).unwrap();
    }
    line
}

fn names(line: &MoveLine) -> Vec<String> {
    line.moves().iter().map(Square::to_string).collect()
}

#[track_caller]
fn offers(text: &str) -> Vec<RecordOffer> {
    let entries = read_each(text).unwrap();
    assert_eq!(entries.len(), 1, "{text}");
    match Listed::from(entries[0].clone()) {
        Listed::Bad { offers, .. } => offers,
        Listed::Game { .. } => panic!("not refused:\n{text}"),
    }
}

#[track_caller]
fn labels(text: &str) -> Vec<String> {
    offers(text).iter().map(|offer| offer.label.to_string()).collect()
}

/// Spoils 200 games, and asserts that of those which are then refused, this percentage or more
/// have the true game as their first offer.
#[track_caller]
fn assert_mended(percent: usize, spoil: impl Fn(&mut Rng, &MoveLine) -> String) {
    let (rng, mut refused, mut first) = (&mut Rng::with_seed(31), 0, 0);
    for _ in 0..200 {
        let game = random_game(rng);
        let text = spoil(rng, &game);
        if read_all(&text).is_err() {
            refused += 1;
            first +=
                usize::from(offers(&text).first().is_some_and(|it| it.game.main_line() == game));
        }
    }
    assert!(refused >= 50 && first * 100 >= refused * percent, "{first} of {refused}");
}

/// As [`assert_mended`], for an edit to a list of moves at any ply but the last.
#[track_caller]
fn assert_list_mended(percent: usize, edit: impl Fn(&mut Rng, &mut Vec<String>, usize)) {
    assert_mended(percent, |rng, game| {
        let mut moves = names(game);
        let ply = rng.usize(..moves.len() - 1);
        edit(rng, &mut moves, ply);
        moves.join(" ")
    });
}

fn any_square(rng: &mut Rng) -> String {
    Square::from_index(rng.u32(..64)).to_string()
}

#[test]
fn a_wrong_square_is_found() {
    assert_list_mended(95, |rng, moves, ply| moves[ply] = any_square(rng));
}

#[test]
fn two_moves_in_the_wrong_order_are_found() {
    assert_list_mended(80, |_, moves, ply| moves.swap(ply, ply + 1));
}

#[test]
fn a_move_that_is_left_out_or_repeated_is_found() {
    // The move that is missing often plays at several places.
    assert_list_mended(40, |_, moves, ply| _ = moves.remove(ply));
    assert_list_mended(100, |_, moves, ply| moves.insert(ply, moves[ply].clone()));
}

#[test]
fn a_square_that_cannot_be_read_is_found() {
    for smudge in ["i9", "e9", "zz"] {
        // In place of the first move, a word is a title.
        assert_list_mended(100, |_, moves, ply| moves[ply.max(3)] = smudge.into());
    }
}

#[test]
fn a_wrong_square_is_found_in_every_format() {
    for format in [Format::Pgn, Format::Ggf] {
        assert_mended(95, |rng, game| {
            let square = game.moves()[rng.usize(..game.moves().len())].to_string();
            let (text, wrong) = (write(&Tree::from(game), format), any_square(rng));
            text.replace(&square, &wrong).replace(&square.to_uppercase(), &wrong)
        });
    }
    assert_eq!(
        labels("(;GM[2];B[fe];W[df];B[cc];W[dc];B[cd];W[fd];B[be];W[bc])")[0],
        "Move 7 may be c5, not b5"
    );
}

/// The game as a grid, with `written` in place of one number.
fn grid(game: &MoveLine, number: usize, written: &str) -> String {
    let mut cells = vec![".".to_owned(); 64];
    for (at, square) in (1..).zip(game.moves()) {
        cells[square.index()] = if at == number { written.into() } else { at.to_string() };
    }
    cells.chunks(8).map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn a_grid_with_one_bad_number_is_mended() {
    for written in ["2?", "?", "??", ".", "2x", "l7", "~", "77"] {
        assert_mended(100, |rng, game| grid(game, rng.usize(1..=game.moves().len()), written));
    }
    // As the last move and in a corner, it is taken for a handicap.
    assert_mended(98, |rng, game| grid(game, rng.usize(1..=game.moves().len()), "xx"));
    assert_mended(95, |rng, game| {
        grid(game, rng.usize(1..=game.moves().len()), &rng.usize(1..=60).to_string())
    });
}

#[test]
fn a_lone_disc_in_a_grid_is_a_smudge_unless_it_is_the_first_move() {
    let with_center = |center: [&str; 4]| {
        let text = grid(&read_first(GAME).unwrap().main_line(), 1, "x");
        let mut cells: Vec<_> = text.split_whitespace().collect();
        [cells[27], cells[28], cells[35], cells[36]] = center;
        cells.chunks(8).map(|row| row.join(" ") + "\n").collect::<String>()
    };
    assert_eq!(labels(&with_center(["o", "x", "x", "o"])), ["Move 1 may be f5"]);
    let later = read_first(&with_center(["o", "x", "x", "x"])).unwrap();
    assert_eq!(later.main_line().moves().len(), 17);
}

const GAME: &str = "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6 c6 b4 b5 d2 e3 a6 c1 b1";

#[test]
fn the_error_names_the_slip_and_not_only_the_move_that_fails() {
    let text = GAME.replace("e3", "e2");
    assert_fails(&text, "Move 16, a6, flips nothing for White. Move 15 may be e3, not e2.");
    let found = labels(&text);
    assert_eq!(found[0], "Move 15 may be e3, not e2");
    assert_eq!(found.last().unwrap(), "Open only up to move 15");
    assert!(read_first(&text).is_err());
}

#[test]
fn the_error_names_no_slip_that_is_only_a_guess() {
    let error = read_first("f5 d6 h1").unwrap_err();
    assert_eq!(protocol::Message::from(error).to_string(), "Move 3, h1, flips nothing for Black.");
}

#[test]
fn an_offer_keeps_names_notes_and_variations() {
    let whole = "[Black \"Ann\"]\n[White \"Ben\"]\n[Round \"3\"]\n[Result \"0-1\"]\n{Cold hall} \
        f5 d6 (f6 {Diagonal} e6) c3 d3 c4 f4 c5 b3 c2 e6 c6 b4 b5 d2 e3 $2 {Too soon} a6 {Forced} \
        c1 $1 b1 {Flag} 0-1";
    let found = offers(&whole.replace("e3", "e2"));
    assert_eq!(found[0].game, read_first(whole).unwrap());
    let good_part = &found.last().unwrap().game;
    assert_eq!(good_part.tags, found[0].game.tags);
    assert_eq!(good_part.comment(&[]), Some("Cold hall"));
    assert_eq!(offers(&whole.replace("c6 b4", "c6 c6 b4"))[0].game, found[0].game);
    assert_eq!(offers(&whole.replace("c5 b3", "b3"))[0].game, found[0].game);
}

#[test]
fn a_mend_agrees_with_the_passes_that_are_written() {
    let found = offers(&format!("{} h1 pass", &PASS_DUE[..30]));
    let lines: Vec<_> = found.iter().map(|offer| offer.game.main_line().transcript()).collect();
    assert_eq!(lines, [PASS_DUE, &PASS_DUE[..30]]);
}

#[test]
fn the_stated_score_decides_between_mends() {
    let (rng, mut decided) = (&mut Rng::with_seed(1), 0);
    for _ in 0..50 {
        let mut moves = names(&random_game(rng));
        moves.remove(moves.len() - 8);
        let text = moves.join(" ");
        if read_all(&text).is_ok() {
            continue;
        }
        let counts: Vec<_> = offers(&text).into_iter().filter_map(|it| it.final_count).collect();
        if let [first, second, ..] = &counts[..]
            && first != second
            && second[0] + second[1] == 64
        {
            let stated = format!("{text} {}-{}", second[0], second[1]);
            assert_eq!(offers(&stated)[0].final_count.as_ref(), Some(second), "{stated}");
            decided += 1;
        }
    }
    assert!(decided >= 5, "{decided}");
}

#[test]
fn only_the_good_part_is_offered_if_no_one_slip_explains_the_record() {
    let good_part = ["Open only up to move 4"];
    assert_eq!(labels("f5 d6 c3 d3 a1 h8 a8 h1"), good_part);
    assert_eq!(labels("(;GM[Othello]B[f5]W[d6]B[c3]W[d3]"), good_part);
    assert_eq!(labels("(;GM[Othello]TY[10]B[f5]W[d6]B[a1];)"), [""; 0]);
}

#[test]
fn every_offer_for_a_scrambled_record_reads_back() {
    let (rng, mut count) = (&mut Rng::with_seed(3), 0);
    let pieces = ["pass", "i9", "{note}", "$1", "(f6 e6)", "(", ")", "e3", "f4", "40-24", ""];
    for _ in 0..2000 {
        let mut moves = names(&random_game(rng));
        moves.truncate(rng.usize(1..=64));
        for _ in 0..rng.usize(1..4) {
            let ply = rng.usize(..moves.len());
            let piece = rng.choice(pieces).unwrap().to_owned();
            if rng.bool() { moves[ply] = piece } else { moves.insert(ply, piece) }
        }
        for entry in read_each(&format!("[Black \"Ann\"]\n{}", moves.join(" "))).unwrap() {
            let Listed::Bad { offers, .. } = Listed::from(entry) else { continue };
            for RecordOffer { game, .. } in offers {
                let read = read_first(&write(&game, Format::Pgn)).unwrap();
                assert_eq!(read.main_line(), game.main_line(), "{moves:?}");
                count += 1;
            }
        }
    }
    assert!(count > 1000, "{count}");
}

#[test]
fn legal_moves_have_no_mend() {
    let game = random_game(&mut Rng::with_seed(2));
    let squares: Vec<_> = game.moves().iter().copied().map(Some).collect();
    assert_eq!(mends(Position::START, &squares), []);
}

#[test]
fn a_long_list_of_bad_games_is_searched_only_at_its_start() {
    let text = format!("[Black \"Ann\"]\n{} *\n", GAME.replace("e3", "e2")).repeat(1001);
    let list: Vec<Value> = serde_json::from_str(&protocol::list_games(&text).unwrap()).unwrap();
    let key = |index: usize| list[index]["offers"][0]["label"]["key"].as_str();
    assert_eq!([key(999), key(1000)], [Some("record.slip.wrong"), Some("record.goodPart")]);
}
