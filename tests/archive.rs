//! The archive against a plain scan of the same games, and what it makes of files.

use archive::Archive;
use fastrand::Rng;
use protocol::Listed;
use protocol::archive::{Filter, Found};
use rules::{Color, MoveLine, Position, Square, Symmetry};

fn after(moves: &str) -> Position {
    MoveLine::from_transcript(Position::START, moves).unwrap().end()
}

fn archive_of(text: &str) -> Archive {
    let mut archive = Archive::default();
    archive.add_text(text, &mut drop).unwrap();
    archive
}

fn find(archive: &Archive, moves: &str) -> Found {
    archive.find(after(moves), &Filter::default(), 50)
}

fn pgn(black: &str, white: &str, date: &str, moves: &str) -> String {
    format!("[Black \"{black}\"]\n[White \"{white}\"]\n[Date \"{date}\"]\n\n{moves}\n\n")
}

/// Early moves are drawn from few, so that games share positions.
fn random_game(rng: &mut Rng) -> MoveLine {
    let mut line = MoveLine::default();
    while let Some(square) =
        rng.choice(line.end().legal().iter().take(4 + line.moves().len() / 4).collect::<Vec<_>>())
    {
        line.play(square).unwrap();
    }
    line
}

#[test]
fn counts_are_those_of_a_plain_scan() {
    let rng = &mut Rng::with_seed(20);
    let games: Vec<_> = (0..300).map(|_| random_game(rng)).collect();
    let archive = archive_of(&games.iter().map(|it| it.transcript() + "\n").collect::<String>());
    for ply in (0..=60).chain(1..8) {
        let source = games[rng.usize(..games.len())].position_at(ply);
        let turn = Symmetry::from_index(rng.u32(..));
        let asked = Position::new(turn.of_board(source.board()), source.side());
        let images = |position: Position| {
            Symmetry::all().filter(move |it| {
                position.side() == asked.side() && it.of_board(position.board()) == asked.board()
            })
        };
        let reaches = |game: &&MoveLine| images(game.position_at(ply)).next().is_some();
        let found = archive.find(asked, &Filter::default(), 1);
        assert_eq!(found.total, games.iter().filter(reaches).count(), "{asked}");
        for square in asked.legal() {
            let plays = |game: &&MoveLine| {
                let played = game.history().nth(ply);
                played.is_some_and(|it| images(it.before).any(|turn| turn.of(it.square) == square))
            };
            let with = |winner| {
                games.iter().filter(plays).filter(|it| it.end().leader() == winner).count()
            };
            let count = found.moves.iter().find(|it| it.square == square);
            assert_eq!(
                count.map_or([0; 3], |it| [it.won, it.drawn, it.lost]),
                [Some(asked.side()), None, Some(!asked.side())].map(with),
                "{square} in {asked}"
            );
        }
        let Listed::Game { game, .. } = &found.games[0].entry else { panic!("a bad entry") };
        assert_eq!(game.main_line().position_at(found.games[0].ply), asked);
    }
}

#[test]
fn another_order_of_moves_reaches_the_same_position() {
    let found = find(&archive_of("f5d6c3d3c4f4\nf5d6c4d3c3b3\nf5d6c5\n"), "f5d6c3d3c4");
    let squares: Vec<Square> = found.moves.iter().map(|it| it.square).collect();
    assert_eq!((found.total, squares), (2, vec!["b3".parse().unwrap(), "f4".parse().unwrap()]));
}

#[test]
fn a_game_counts_once_however_many_files_hold_it() {
    let mut archive = archive_of("f5d6\nf5d6\nf5f6\n");
    let again = archive.add_text("f5d6\nf5d6\nf5f6\n", &mut drop).unwrap();
    let grown = archive.add_text("f5d6\nf5d6\nf5f6\nf5d6\nf5f4\n", &mut drop).unwrap();
    assert_eq!([again.games, again.repeated, grown.games, grown.repeated], [0, 3, 2, 3]);
    assert_eq!(find(&archive, "f5d6").total, 3);
    assert_eq!(archive_of("f5d6c3\ne6f4c3\n").contents().games, 1);
    let mut archive = archive_of("Black: Mia\nf5d6c3\n");
    assert_eq!(archive.add_text("Black: mia\ne6f4c3\n", &mut drop).unwrap().repeated, 1);
}

#[test]
fn a_game_is_the_same_in_every_orientation_and_from_any_start() {
    let rng = &mut Rng::with_seed(31);
    for ply in [0, 0, 1, 7] {
        let game = random_game(rng);
        let turned = |turn: Symmetry, moves: &[Square]| {
            let start = game.position_at(ply);
            let start = Position::new(turn.of_board(start.board()), start.side());
            let moves: String = moves.iter().map(|&it| turn.of(it).to_string()).collect();
            format!("{start} {moves}")
        };
        let (moves, mut archive) = (&game.moves()[ply..], Archive::default());
        for turn in Symmetry::all() {
            archive.add_text(&turned(turn, moves), &mut drop).unwrap();
        }
        assert_eq!(archive.contents().games, 1);
        archive.add_text(&turned(Symmetry::MIRROR, &moves[..9]), &mut drop).unwrap();
        assert_eq!(archive.contents().games, 2);
    }
}

#[test]
fn a_turned_game_of_other_players_is_another_game() {
    let mut archive = archive_of(&pgn("Ann", "Bob", "2021", "e6f4e3f6g5d6e7f5c5"));
    let mut add =
        |black| archive.add_text(&pgn(black, "Bob", "2021", "d3c5d6c3b4e3d2c4f4"), &mut drop);
    assert_eq!(["Ann", "Cy"].map(|black| add(black).unwrap().games), [0, 1]);
}

#[test]
fn a_game_without_a_result_counts_as_played_and_not_in_the_points() {
    let archive = archive_of(
        &[
            "d6 c3 d3 1-0",
            "d6 c3 f4",
            "d6 c5",
            "d6 c4 1-0",
            "d6 c4 1/2-1/2",
            "d6 c4 0-1",
            "d6 c4 0-1",
        ]
        .map(|moves| pgn("A", "B", "", &format!("f5 {moves}")))
        .concat(),
    );
    let moves = find(&archive, "f5d6").moves;
    let rows: Vec<_> = moves.iter().map(|it| (it.games, it.points)).collect();
    assert_eq!(rows, [(4, Some(38)), (2, Some(100)), (1, None)]);
}

#[test]
fn each_game_of_a_file_is_reported_as_it_is_read() {
    let (mut archive, mut counts) = (archive_of(&pgn("A", "B", "", "f5 d6")), Vec::new());
    let text = ["f5 d6", "f5 a1", "f5 f6"].map(|moves| pgn("A", "B", "", moves)).concat();
    archive.add_text(&text, &mut |count| counts.push(count)).unwrap();
    assert_eq!(counts, [1, 2, 3]);
}

#[test]
fn a_player_is_a_whole_name_in_any_case() {
    let archive = archive_of(
        &[("Mia Li", "Al"), ("Mia", "Bo"), ("Bo", "mia"), ("MIA", "Mia Lind")]
            .map(|(black, white)| pgn(black, white, "", "f5 d6"))
            .concat(),
    );
    assert_eq!(archive.contents().players, ["Mia", "Bo", "Al", "Mia Li", "Mia Lind"]);
    let by = |name: &str| Filter { players: Some(vec![name.into()]), ..Filter::default() };
    let count = |name| archive.find(Position::START, &by(name), 0).total;
    assert_eq!(["Mia", "mia li", "Mi"].map(count), [3, 1, 0]);
}

#[test]
fn a_bad_game_is_left_out_and_a_bad_file_adds_nothing() {
    let mut archive = Archive::default();
    let added = archive
        .add_text(&(pgn("A", "B", "", "f5 d6") + &pgn("A", "B", "", "f5 a1")), &mut drop)
        .unwrap();
    assert_eq!((added.games, added.bad, added.first_fault.is_some()), (1, 1, true));
    assert!(archive.add_text("f5d6a1", &mut drop).is_err());
    assert_eq!(archive.add_wthor(b"not a file", &mut drop).unwrap_err().key, "list.notWthor");
    assert_eq!(archive.add_names(b"not a file").unwrap_err().key, "list.notWthorNames");
    assert_eq!(archive.contents().games, 1);
}

#[test]
fn the_filter_takes_a_player_a_color_and_years() {
    let archive = archive_of(
        &[("Ada", "Bo", "2019.05.01"), ("Bo", "Ada", "20210501"), ("Bo", "Cy", "")]
            .map(|(black, white, date)| pgn(black, white, date, "f5 d6"))
            .concat(),
    );
    let count = |filter| archive.find(Position::START, &filter, 0).total;
    let by = |name: &str| Filter { players: Some(vec![name.into()]), ..Filter::default() };
    assert_eq!([count(by("Ada")), count(by("Bo")), count(by("Nobody"))], [2, 3, 0]);
    assert_eq!(count(Filter { color: Some(Color::White), ..by("Bo") }), 1);
    assert_eq!(count(Filter { from: Some(2020), ..by("Bo") }), 1);
    assert_eq!(count(Filter { to: Some(2021), ..by("Bo") }), 2);
}

#[test]
fn an_annotated_game_comes_back_as_it_was_written() {
    let text = pgn("Ada", "Bo", "2019", "1. f5 {Not d3.} d6 (f6) 2. c3");
    let found = find(&archive_of(&text), "d3");
    assert_eq!(found.games[0].entry, Listed::from(records::read_first(&text)));
    assert_eq!(found.games[0].next, "c5".parse().ok());
}

#[test]
fn a_wthor_file_that_is_cut_short_gives_its_whole_games_and_counts_the_rest() {
    let mut file = vec![20, 24, 1, 1, 5, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 22, 0];
    file.extend([0, 0, 0, 0, 1, 0, 32, 32, 56, 64]);
    file.resize(16 + 68 + 10, 0);
    let added = Archive::default().add_wthor(&file, &mut drop).unwrap();
    assert_eq!((added.games, added.bad), (1, 4));
    assert_eq!(added.first_fault.unwrap().key, "list.wthorLength");
}
