//! The bitboard rules against a naive twin, known games and known counts.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use protocol::Message;
use rules::{Board, Color, MoveLine, Position, Square, SquareSet, perft, stable_discs};
use serde::Deserialize;

/// The rules as a person would follow them, one square at a time.
mod naive {
    use super::{Board, Square, SquareSet};

    fn bit(column: i32, row: i32) -> SquareSet {
        Square::at(column as u32, row as u32).into_iter().collect()
    }

    pub fn flips(board: Board, square: Square) -> SquareSet {
        let mut flipped = SquareSet::EMPTY;
        for (across, down) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
        {
            let (mut column, mut row) = (square.column() as i32, square.row() as i32);
            let mut line = SquareSet::EMPTY;
            loop {
                (column, row) = (column + across, row + down);
                if !board.other.intersects(bit(column, row)) {
                    break;
                }
                line |= bit(column, row);
            }
            if board.own.intersects(bit(column, row)) {
                flipped |= line;
            }
        }
        flipped
    }

    pub fn legal(board: Board) -> SquareSet {
        let is_legal = |&square: &Square| {
            !(board.own | board.other).contains(square) && flips(board, square) != SquareSet::EMPTY
        };
        (0..64).map(Square::from_index).filter(is_legal).collect()
    }
}

fn swapped(board: Board) -> Board {
    Board { own: board.other, other: board.own }
}

/// Any two disjoint sets of discs, from sparse to nearly full.
fn any_board() -> impl Strategy<Value = Board> {
    (any::<[u64; 4]>(), 0..4).prop_map(|([colors, a, b, c], density)| {
        let taken = [a & b, a, a | b, a | b | c][density as usize];
        Board::from_bits(taken & colors, taken & !colors)
    })
}

fn random_game(start: Position, seed: u64) -> MoveLine {
    let (mut game, mut random) = (MoveLine::new(start), fastrand::Rng::with_seed(seed));
    while let Some(square) = random.choice(game.end().legal().iter().collect::<Vec<_>>()) {
        game.play(square).unwrap();
    }
    game
}

/// Every disc that flips in any line of play, whichever side moves when.
fn ever_flipped(board: Board) -> SquareSet {
    let after_moves = |board: Board| {
        let flipped = |square| board.flips(square) | ever_flipped(board.play(square));
        board.legal().iter().map(flipped).fold(SquareSet::EMPTY, |all, discs| all | discs)
    };
    after_moves(board) | after_moves(board.pass())
}

fn stable_of_both(board: Board) -> SquareSet {
    stable_discs(board) | stable_discs(board.pass())
}

fn squares(names: &str) -> SquareSet {
    names.split_whitespace().map(|name| name.parse::<Square>().unwrap()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_board_agrees_with_the_twin(board in any_board()) {
        prop_assert_eq!(board.legal(), naive::legal(board));
        prop_assert_eq!(board.is_over(), naive::legal(board) | naive::legal(swapped(board)) == SquareSet::EMPTY);
        for square in board.empty() {
            prop_assert_eq!(board.flips(square), naive::flips(board, square));
        }
    }

    #[test]
    fn whole_games_agree_with_the_twin(
        start in prop_oneof![Just(Board::START), any_board()],
        seed: u64,
    ) {
        let game = random_game(Position::new(start, Color::Black), seed);
        let (mut board, mut side) = (start, Color::Black);
        for played in game.history() {
            if naive::legal(board) == SquareSet::EMPTY {
                (board, side) = (swapped(board), !side);
            }
            prop_assert_eq!((played.before.board(), played.before.turn()), (board, Some(side)));
            prop_assert_eq!(played.before.legal(), naive::legal(board));
            let flipped = naive::flips(board, played.square);
            prop_assert_eq!(played.flipped(), flipped);
            let own = board.own | flipped | SquareSet::from(played.square);
            (board, side) = (Board { own: board.other & !flipped, other: own }, !side);
            let must_pass = naive::legal(board) == SquareSet::EMPTY && naive::legal(swapped(board)) != SquareSet::EMPTY;
            prop_assert_eq!(played.forces_pass(), must_pass);
        }
        prop_assert_eq!(naive::legal(board) | naive::legal(swapped(board)), SquareSet::EMPTY);
        prop_assert_eq!((game.end().board(), game.end().turn()), (board, None));
    }

    #[test]
    fn only_legal_moves_change_a_game(board in any_board()) {
        let start = MoveLine::new(Position::new(board, Color::White));
        for square in SquareSet::ALL {
            let mut game = start.clone();
            let is_legal = naive::legal(start.end().board()).contains(square);
            prop_assert_eq!(game.play(square).is_ok(), is_legal);
            prop_assert_eq!(game != start, is_legal);
        }
    }

    #[test]
    fn a_position_reads_back(board in any_board()) {
        let position = Position::new(board, Color::White);
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn no_stable_disc_flips_in_a_playout(
        start in prop_oneof![Just(Board::START), any_board()],
        seed: u64,
    ) {
        let mut stable = SquareSet::EMPTY;
        for played in random_game(Position::new(start, Color::Black), seed).history() {
            stable |= stable_of_both(played.before.board());
            prop_assert_eq!(played.flipped() & stable, SquareSet::EMPTY);
        }
    }

    #[test]
    fn no_stable_disc_flips_in_any_ending(seed: u64, colors: u64, holes: [u8; 6]) {
        let played = random_game(Position::START, seed).position_at(54).board();
        let taken = holes.iter().fold(u64::MAX, |all, hole| all & !(1 << (hole % 64)));
        for board in [played, Board::from_bits(taken & colors, taken & !colors)] {
            prop_assert_eq!(stable_of_both(board) & ever_flipped(board), SquareSet::EMPTY);
            prop_assert_eq!(stable_discs(board) & !board.own, SquareSet::EMPTY);
        }
    }

    #[test]
    fn corners_and_full_boards_are_stable(board in any_board()) {
        prop_assert_eq!(stable_discs(board) & SquareSet::CORNERS, board.own & SquareSet::CORNERS);
        prop_assert_eq!(stable_discs(Board { own: board.own, other: !board.own }), board.own);
    }
}

#[test]
fn stability_spreads_from_a_corner_and_along_a_full_edge() {
    assert_eq!(stable_discs(Board::START), SquareSet::EMPTY);
    let wedge = squares("a1 b1 c1 a2 b2 a3");
    assert_eq!(
        stable_discs(Board { own: wedge | squares("e1 d4"), other: SquareSet::EMPTY }),
        wedge
    );
    let edge = Board { own: squares("h2 h4 h5"), other: squares("h1 h3 h6 h7 h8") };
    assert_eq!(stable_discs(edge), edge.own);
}

#[test]
fn perft_matches_the_published_counts() {
    let counts: Vec<_> = (1..=9).map(|depth| perft(Board::START, depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]);
}

#[test]
fn games_that_other_programs_got_wrong() {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Case {
        why: String,
        moves: String,
        black: u32,
        white: u32,
        turn: Option<String>,
        last_move_forces_pass: bool,
    }
    for case in serde_json::from_str::<Vec<Case>>(include_str!("cases/games.json")).unwrap() {
        let game = MoveLine::from_transcript(Position::START, &case.moves).unwrap();
        let (end, last) = (game.end(), game.history().last().unwrap());
        let counts = (end.count(Color::Black), end.count(Color::White));
        assert_eq!(counts, (case.black, case.white), "{}", case.why);
        assert_eq!(end.turn().map(Color::keyword), case.turn.as_deref(), "{}", case.why);
        assert_eq!(last.forces_pass(), case.last_move_forces_pass, "{}", case.why);
    }
}

#[test]
fn empty_squares_go_to_the_winner() {
    let board = Board { own: squares("a1 b1"), other: squares("h8") };
    assert_eq!((board.final_score(), board.pass().final_score()), (62, -62));
    assert_eq!(Board { own: squares("a1"), other: squares("h8") }.final_score(), 0);
}

#[test]
fn bad_squares_are_named() {
    assert_eq!("F5".parse::<Square>().unwrap().to_string(), "f5");
    for text in ["", "f", "i1", "a0", "a9", "a10", "5f", "é", " f5"] {
        let message = text.parse::<Square>().map_err(Message::from).unwrap_err().to_string();
        assert_eq!(message, format!("\"{text}\" is not a square: use a1 to h8."));
    }
}

#[test]
fn bad_positions_name_their_cause() {
    let cells = &Position::START.to_string()[..64];
    for (text, cause) in [
        (format!("{} X", &cells[1..]), "63 cells"),
        (format!("{cells}- X"), "65 cells"),
        (format!("-é{} X", &cells[2..]), "b1 of the position is \"é\""),
        (cells.to_owned(), "whose move"),
        (format!("{cells} Z"), "\"Z\" is not a side"),
    ] {
        let message = text.parse::<Position>().map_err(Message::from).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn illegal_moves_name_their_cause() {
    for (moves, message) in [
        ("f5f5", "f5 is already taken."),
        ("f5a1", "a1 flips nothing for White."),
        ("e6f4e3f6g5d6e7f5c5a1", "a1 cannot be played: the game is over."),
    ] {
        assert_eq!(
            MoveLine::from_transcript(Position::START, moves)
                .map_err(Message::from)
                .unwrap_err()
                .to_string(),
            message
        );
    }
}
