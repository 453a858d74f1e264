//! The opening book: the shipped one, its file, how max plays from it, and growing one.

mod engine_common;
mod program_common;

use coach::Verdict;
use engine::{Book, BookError, BookMove, Depth, Engine, Level, Limit, Score};
use engine_common::{engine, random_board};
use fastrand::Rng;
use outflank::lab::book::named_openings;
use program_common::{file, outflank};
use rules::{Board, MoveLine, Position, SquareSet, Symmetry};
use std::collections::HashSet;
use std::fs;

const SHIPPED: &[u8] = include_bytes!("../www/book.bin");

fn engine_with_book() -> Engine {
    let mut engine = engine();
    engine.use_book(Book::shipped());
    engine
}

fn after(moves: &str) -> Board {
    MoveLine::from_transcript(Position::START, moves).unwrap().end().board()
}

/// Checks every position that the book's moves reach, and that it holds no others.
fn assert_backed_up(book: &Book) {
    let (mut waiting, mut met) = (vec![Board::START], HashSet::new());
    while let Some(board) = waiting.pop() {
        if !met.insert(board.canonical().0) {
            continue;
        }
        assert!(
            board.empty_count() >= 24,
            "www/engine/book.ts fetches no book for a later position"
        );
        let moves = book.moves(board);
        assert_eq!(moves.iter().map(|found| found.square).collect::<SquareSet>(), board.legal());
        assert!(moves.is_sorted_by_key(|found| -found.score));
        for found in moves {
            if let Some(reply) = book.moves(board.play(found.square)).first() {
                assert_eq!(found.score, -reply.score);
                waiting.push(board.play(found.square));
            }
        }
    }
    assert_eq!(met.len(), book.position_count());
    for opening in named_openings() {
        assert!(book.holds(opening.end().board()), "{}", opening.transcript());
    }
}

#[test]
fn the_shipped_book_is_backed_up_holds_the_named_openings_and_finds_the_start_even() {
    let book = Book::shipped();
    assert_backed_up(&book);
    assert!(book.moves(Board::START).iter().all(|found| found.score.abs() <= Score::discs(1)));
    assert!(book.moves(random_board(30, 1)).is_empty());
    assert!(book.to_bytes() == SHIPPED && SHIPPED.len() <= 400_000);
}

#[test]
fn the_diagonal_is_sound_and_the_parallel_is_a_mistake() {
    let board = after("f5");
    let verdict = Verdict::of_analysis(board, &engine_with_book().book_moves(board)).unwrap();
    let grade = |name: &str| verdict.grade(name.parse().unwrap()).unwrap();
    assert!(grade("f6").loss <= Score::discs(1) && !grade("f6").mistake && grade("f4").mistake);
}

#[test]
fn a_loss_of_any_size_is_stored_whole() {
    let start = Board::START.canonical().0;
    let scores = [Score::discs(30), Score::discs(-67) / 2, Score::discs(-64), Score::discs(1) / 4];
    let moves = start.legal().iter().zip(scores).map(|(square, score)| BookMove { square, score });
    let book = Book::new([(start, moves.collect())].into(), 8);
    assert_eq!(Book::from_bytes(&book.to_bytes()), Ok(book));
}

#[test]
fn a_mirror_image_has_the_mirrored_moves_and_lines() {
    let (engine, rose) = (engine_with_book(), after("f5d6c5f4e3c6d3f6e6d7"));
    for symmetry in Symmetry::all() {
        let mut expected = engine.book_moves(rose);
        assert!(expected[0].book && expected[0].line.len() > 1);
        for found in &mut expected {
            found.square = symmetry.of(found.square);
            found.line.iter_mut().for_each(|square| *square = symmetry.of(*square));
        }
        assert_eq!(engine.book_moves(symmetry.of_board(rose)), expected);
    }
}

#[test]
fn the_books_scores_are_near_those_of_a_search() {
    let mut engine = engine_with_book();
    let mut errors = Vec::new();
    for board in named_openings().iter().step_by(7).map(|opening| opening.end().board()) {
        let searched = engine.score_moves(board, Depth::Plies(9), Limit::None).unwrap();
        for found in engine.book_moves(board) {
            let rated = searched.iter().find(|rated| rated.square == found.square).unwrap();
            errors.push((rated.score - found.score).abs().in_discs());
        }
    }
    assert!(errors.len() > 50 && errors.iter().sum::<f64>() < 1.5 * errors.len() as f64);
}

#[test]
fn max_varies_within_a_disc_of_the_books_best_and_other_levels_ignore_it() {
    let (mut booked, mut openings) = (engine_with_book(), HashSet::new());
    for seed in 0..40 {
        let (mut board, mut rng) = (after("f5"), Rng::with_seed(seed));
        while board.empty_count() > 50 && !booked.book_moves(board).is_empty() {
            let chosen = booked.strongest_move(board, Limit::Nodes(1), &mut rng).unwrap();
            assert!(booked.book_moves(board)[0].score - chosen.score <= Score::discs(1));
            assert_eq!((booked.nodes(), booked.think_on(Limit::Nodes(1))), (0, None));
            let master = |engine: &mut Engine| {
                engine.choose(Level::Master, board, Limit::None, &mut Rng::with_seed(seed))
            };
            assert_eq!(master(&mut booked), master(&mut engine()));
            board = board.play(chosen.square);
        }
        openings.insert(board);
    }
    assert!(openings.len() >= 8, "{}", openings.len());
}

#[test]
fn a_damaged_book_is_refused_with_the_cause() {
    let error = |file: &[u8]| Book::from_bytes(file).err();
    assert_eq!(error(b"<!doctype html><title>404</title>"), Some(BookError::NotABook));
    assert_eq!(error(b"OUTFBOOK\x07"), Some(BookError::Version(7)));
    for index in (9..SHIPPED.len()).step_by(9_001) {
        let mut flipped = SHIPPED.to_vec();
        flipped[index] ^= 4;
        assert_eq!([error(&flipped), error(&SHIPPED[..index])], [Some(BookError::Damaged); 2]);
    }
}

#[test]
fn the_command_grows_a_book_from_games_and_resumes() {
    let rare = "f5f4c3c4d3e6b5b3\n".repeat(20);
    let (games, journal, out) =
        (file("rare.txt", &rare), file("book.journal", ""), file("book.bin", ""));
    let options = ["--out", &out, "--journal", &journal, "--positions", "400", "--depth", "8"];
    let grow = || outflank(&[&["book", &games, "--check", &games], &options[..]].concat(), "");
    let report = grow().unwrap();
    assert!(report.contains("400 positions") && report.contains("stays for 8 moves"), "{report}");
    let (first, searches) = (fs::read(&out).unwrap(), fs::read_to_string(&journal).unwrap());
    assert_backed_up(&Book::from_bytes(&first).unwrap());

    fs::write(&journal, format!("{searches}00000008")).unwrap();
    grow().unwrap();
    assert!(fs::read(&out).unwrap() == first && fs::read_to_string(&journal).unwrap() == searches);

    let deepest = || {
        let plies = |line: &str| line.split(' ').nth(2).unwrap().parse::<u32>().unwrap();
        let searches = fs::read_to_string(&journal).unwrap();
        (searches.lines().map(plies).max(), searches.lines().filter(|it| plies(it) > 9).count())
    };
    assert_eq!(deepest(), (Some(7), 0));
    outflank(&[&["book", &games, "--deeper", "20"], &options[..]].concat(), "").unwrap();
    assert!(matches!(deepest(), (Some(11), 20..100)), "{:?}", deepest());

    let deepened = fs::read(&out).unwrap();
    let further = ["--working", "900", "--jobs", "2"];
    let report = outflank(&[&["book", &games], &options[..], &further].concat(), "").unwrap();
    assert!(report.contains("400 positions of 900"), "{report}");
    let [plain, refined] =
        [deepened, fs::read(&out).unwrap()].map(|it| Book::from_bytes(&it).unwrap());
    assert_backed_up(&refined);
    assert!(refined.position_count() == 400 && refined != plain);

    for other in ["my notes", "my notes\nand more"] {
        fs::write(&journal, other).unwrap();
        assert!(grow().unwrap_err().contains("line 1"));
        assert_eq!(fs::read_to_string(&journal).unwrap(), other);
    }
}
