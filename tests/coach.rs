//! Verdicts, explanations and reviews, through the requests that the page sends.

use coach::Verdict;
use coach::solutions::Solutions;
use engine::{Book, Depth, Engine, Level, Limit, Score, Weights, simple};
use fastrand::Rng;
use outflank::lab::clock;
use protocol::answers::{answer, reply};
use protocol::calls::MoveReview;
use protocol::{Explanation, Reply, Request};
use rules::{Board, MoveLine, Position, SquareSet};
use serde_json::json;
use std::sync::atomic::{AtomicU32, Ordering};

/// An engine on a device so slow that any deadline has passed by the next look at the clock.
fn hurried() -> Engine {
    static READINGS: AtomicU32 = AtomicU32::new(0);
    let clock = || 1e5 * f64::from(READINGS.fetch_add(1, Ordering::Relaxed));
    Engine::with_table_size(Weights::shipped(), clock, 1 << 18)
}

fn judge(engine: &mut Engine, position: Position, moves: SquareSet, think_ms: u32) -> Verdict {
    match reply(engine, Request::Judge { position, moves, think_ms }) {
        Ok(Reply::Verdict { verdict }) => verdict,
        other => panic!("{other:?}"),
    }
}

fn explain(engine: &mut Engine, request: Request) -> Explanation {
    match reply(engine, request) {
        Ok(Reply::Explanation { explanation }) => explanation,
        other => panic!("{other:?}"),
    }
}

fn easy_game(seed: u64) -> MoveLine {
    let (mut game, mut rng) = (MoveLine::default(), Rng::with_seed(seed));
    while let Some(square) = simple::choose(Level::Easy, game.end().board(), &mut rng) {
        game.play(square).unwrap();
    }
    game
}

fn minimax(board: Board) -> i32 {
    if board.is_over() {
        return board.final_score();
    }
    let scores = board.legal().iter().map(|square| -minimax(board.play(square)));
    scores.max().unwrap_or_else(|| -minimax(board.pass()))
}

#[test]
fn endgame_verdicts_agree_with_plain_minimax() {
    let (mut engine, mut ties) = (hurried(), 0);
    for position in (0..12).flat_map(|seed| (51..60).map(move |n| easy_game(seed).position_at(n))) {
        let board = position.board();
        if position.is_over() {
            continue;
        }
        let worth = |square| Score::discs(-minimax(board.play(square)));
        let top = Score::discs(minimax(board));
        let hint = judge(&mut engine, position, SquareSet::EMPTY, 1).best;
        assert_eq!((hint.score, worth(hint.square)), (top, top));
        let all = judge(&mut engine, position, board.legal(), 1);
        for square in board.legal() {
            let loss = top - worth(square);
            for verdict in [&all, &judge(&mut engine, position, square.into(), 1)] {
                let grade = verdict.grade(square).unwrap();
                assert_eq!((grade.score, grade.loss, worth(grade.best)), (top, loss, top));
                assert_eq!((grade.exact, grade.mistake), (true, loss > Score::ZERO));
            }
            ties += u32::from(loss == Score::ZERO && square != hint.square);
        }
    }
    assert!(ties > 0);
}

#[test]
fn an_estimate_scores_every_asked_move_once_and_none_above_the_best() {
    let mut engine = hurried();
    for played in easy_game(2).history().take(42).step_by(3) {
        let legal = played.before.legal();
        let verdict = judge(&mut engine, played.before, legal, 1);
        assert_eq!(verdict.moves().map(|scored| scored.square).collect::<SquareSet>(), legal);
        assert_eq!(verdict.moves().count() as u32, legal.len());
        assert!(verdict.others.iter().all(|other| other.score <= verdict.best.score));
        assert!(verdict.margin > Score::ZERO && !verdict.best.is_exact());
    }
}

#[test]
fn the_book_blames_a_move_only_beyond_its_error_in_reviews_drills_and_puzzles() {
    let mut engine = hurried();
    engine.use_book(Book::shipped());
    let position = MoveLine::from_transcript(Position::START, "f5").unwrap().end();
    let [perpendicular, diagonal, parallel] = ["d6", "f6", "f4"].map(|name| name.parse().unwrap());
    let judged = judge(&mut engine, position, position.legal(), 1);
    let booked = Verdict::of_analysis(position.board(), &engine.book_moves(position.board()));
    assert_eq!(booked, Some(Verdict { think_ms: 0, ..judged.clone() }));
    let is_blamed = |square| judged.grade(square).unwrap().mistake;
    assert_eq!([perpendicular, diagonal, parallel].map(is_blamed), [false, false, true]);
    assert_eq!(Solutions::from(judged).squares, position.legal().without(parallel));
}

#[test]
fn a_verdict_is_exact_beyond_16_empty_squares_if_time_allows() {
    let mut engine = Engine::with_table_size(Weights::shipped(), clock, 1 << 22);
    let played = easy_game(1).history().nth(41).unwrap();
    assert!(judge(&mut engine, played.before, played.square.into(), 60_000).best.is_exact());
}

#[test]
fn a_review_grades_every_move_and_is_exact_from_16_empty_squares_however_hurried() {
    let game = easy_game(1);
    let request = json!({ "type": "review", "text": game.transcript(), "thinkMs": 1 });
    let review: Vec<MoveReview> =
        serde_json::from_str(&answer(&mut hurried(), &request.to_string()).unwrap()).unwrap();
    assert_eq!(review.len(), 60);
    for (entry, played) in review.iter().zip(game.history()) {
        assert_eq!((entry.color, entry.square), (played.color(), played.square));
        assert_eq!(entry.exact, played.before.board().empty_count() <= 16);
        assert_eq!(entry.best == entry.square, entry.loss == 0, "{entry:?}");
        let given = [entry.reason.is_some(), entry.kind.is_some(), entry.theme.is_some()];
        assert_eq!(given, [entry.loss >= 10; 3]);
    }
    let is_close = |entry: &&MoveReview| entry.kind.as_deref() == Some("tooClose");
    assert!(review.iter().any(|entry| is_close(&entry)));
    assert!(review.iter().filter(is_close).all(|entry| !entry.exact));
}

#[test]
fn earlier_searches_do_not_change_the_words() {
    let mut engine = hurried();
    for played in easy_game(2).history().skip(4).step_by(7) {
        let position = played.before;
        let best = position.legal().first().unwrap();
        let exact = position.board().empty_count() <= 16;
        let request = Request::Explain { position, played: played.square, best, exact };
        let first = explain(&mut engine, request);
        engine.best_move(played.after.board(), Depth::Plies(9), Limit::None);
        assert_eq!(explain(&mut engine, request), first);
    }
}

#[test]
fn words_come_even_if_an_exact_verdict_is_too_deep_to_prove_again() {
    let position = easy_game(1).position_at(20);
    let best = position.legal().first().unwrap();
    let hint = |exact| explain(&mut hurried(), Request::ExplainHint { position, best, exact });
    assert_eq!(hint(true), hint(false));
}
