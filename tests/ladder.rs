//! The rungs, "Match my level" and the dealt openings. `outflank ladder` measures them in full.

use engine::ladder::match_level;
use engine::{Depth, Engine, Level, Limit, Rung, Score, UnknownLevel, Weights};
use engine::{openings, simple};
use fastrand::Rng;
use outflank::lab::clock;
use outflank::lab::ladder::{Arena, SETTLED_GAMES, even_point};
use outflank::lab::losses::{Losses, TournamentGame, fifths_by_score};
use outflank::lab::openings::{encode, find};
use rules::{Board, Color, MoveLine, Position, SquareSet, Symmetry};
use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::collections::HashSet;

fn engine() -> Engine {
    Engine::with_table_size(Weights::shipped(), clock, 1 << 20)
}

fn rung(number: u8) -> Level {
    Level::Rung(Rung::new(number).unwrap())
}

#[test]
fn the_ladder_lists_every_level_once_by_strength() {
    assert!(Level::LADDER.is_sorted_by(|a, b| a.strength() < b.strength()));
    for (place, level) in Level::LADDER.into_iter().enumerate() {
        assert_eq!(usize::from(level.place()), place);
        assert_eq!(format!(" {} ", level.keyword().to_uppercase()).parse(), Ok(level));
        let played = simple::choose(level, Board::START, &mut Rng::with_seed(1));
        assert!(level.is_strong() || played.is_some(), "{level:?}");
    }
    assert_eq!(Level::LADDER.last(), Some(&Level::Max));
    assert!(Rung::all().all(|it| it.number().to_string().parse() == Ok(Level::Rung(it))));
    for text in ["", "0", "21", "1.5", "-1", "auto"] {
        assert_eq!(text.parse::<Level>(), Err(UnknownLevel), "{text}");
    }
}

/// These games are those of `outflank gtp LEVEL --seed 1` against itself in version 0.1.0.
#[test]
fn the_four_simple_levels_keep_their_play() {
    let games = [
        "f5f6f7g7d3e7h8g5d7f4h5d6g4c3b2f8d8f3e3c2g2a2b1h7b3d2c6c7c5b4\
         b5b6b7a7b8f2e2h2g3a8g1c8e6c4g6f1g8h3a6h6d1e1a1c1a3h1h4a5a4e8",
        "f5d6c4g5e6d3h5e7c5b3c2e3d7c7e2e1c8d2d1c3f2d8a3b4c6b2c1b1a2b8\
         f6g6h6f4f3g4e8f7f8g7g8b5a4b6a6g3g2h3h4h2f1h7a1h8b7a7g1h1a8a5",
        "f5d6c4g5e6d3h5e7c5b3e8f6e3f4a2b5a5h6h4h3c3d8f8g8g4b4c6b6a7d2\
         f3f2g6a6b7a8d7a4f1a3b2a1e2e1d1c1b1g1g7h8c8f7h7b8h2h1c2c7g3g2",
        "f5f6e6d6c6c4g6f3e3d3c5c7c3f4c8b3f2h6f7g3c2f8a3b6a6c1b4b5d2d1\
         a4e7e8f1h3h4e1h2h5d8g8b8a8a5a7g2h1g1h7d7g4b7g5e2b2b1a2a1g7",
    ];
    for (level, moves) in Level::NAMED.into_iter().zip(games) {
        assert_eq!(Arena::new(Weights::shipped(), 1).game(level, level).transcript(), moves);
    }
}

/// The rungs without weights are cheap enough to hold to the promise itself.
#[test]
fn each_weak_rung_scores_58_to_80_percent_against_the_one_below() {
    let mut arena = Arena::new(Weights::shipped(), 7);
    for number in (2..).take_while(|&number| !rung(number).is_strong()) {
        let share = arena.duel([rung(number), rung(number - 1)], 200).unwrap().share();
        assert!((0.58..=0.80).contains(&share), "rung {number} scores {share}");
    }
}

#[test]
fn a_rung_plays_by_the_board_and_the_seed_alone() {
    let mut used = engine();
    let game = Arena::new(Weights::shipped(), 1).game(rung(5), rung(5));
    for board in [20, 46].map(|ply| game.position_at(ply).board()) {
        used.best_move(board, Depth::Plies(8), Limit::None);
        for level in Rung::all().map(Level::Rung) {
            let choose = |engine: &mut Engine, limit| {
                engine.choose(level, board, limit, &mut Rng::with_seed(3)).unwrap()
            };
            let mut fresh = Engine::with_table_size(Weights::shipped(), clock, 1 << 10);
            assert_eq!(choose(&mut used, Limit::None), choose(&mut fresh, Limit::Deadline(0.0)));
        }
    }
}

#[test]
fn a_rung_that_knows_corners_never_gives_one_away_on_a_whim() {
    // b2 flips the most, but lets White take a1. The other moves are safe.
    let rows = ["--------", "--OOOX--", "--X-----", "---O----", "-------X", "-------O"];
    let position: Position = format!("{:-<64} X", rows.concat()).parse().unwrap();
    let board = position.board();
    let gives_corner = |level, seed| {
        let square = simple::choose(level, board, &mut Rng::with_seed(seed)).unwrap();
        board.play(square).legal().intersects(SquareSet::CORNERS)
    };
    assert!((0..100).all(|seed| gives_corner(rung(2), seed)));
    assert!((6..=12).all(|number| (0..100).all(|seed| !gives_corner(rung(number), seed))));
}

/// The rungs met by a player with these results, and the next one.
fn rungs_met(results: impl IntoIterator<Item = Ordering>) -> Vec<u8> {
    let (mut history, mut met) = (Vec::new(), vec![match_level([]).number()]);
    for result in results {
        history.push((rung(met[history.len()]), result));
        met.push(match_level(history.iter().copied()).number());
    }
    met
}

#[test]
fn match_my_level_starts_low_and_takes_big_steps_at_first() {
    let climb = rungs_met([Greater; 8]);
    assert!(climb[0] <= 3 && climb[4] >= 15 && climb[8] == 20, "{climb:?}");
    assert_eq!(rungs_met([Less; 3])[3], 1);
    let settled = rungs_met([Greater, Greater].into_iter().chain([Less, Greater, Equal].repeat(9)));
    assert!(settled[12..].windows(2).all(|two| two[0].abs_diff(two[1]) <= 1), "{settled:?}");
    assert!(match_level([(Level::Master, Greater)]) > match_level([(Level::Easy, Greater)]));
}

#[test]
fn match_my_level_follows_a_player_who_has_improved() {
    let met = rungs_met([[Less; 500].as_slice(), &[Greater; 12]].concat());
    assert!(met[500] == 1 && met[512] >= 10, "{:?}", &met[500..]);
}

#[test]
fn match_my_level_gives_real_players_about_half_their_games() {
    let mut arena = Arena::new(Weights::shipped(), 1);
    for player in [rung(1), Level::Easy, rung(7)] {
        let settled = |_| arena.career(player).split_off(SETTLED_GAMES.start() - 1);
        let games: Vec<_> = (0..30).flat_map(settled).collect();
        let percent = 100 * games.iter().filter(|(_, result)| result.is_gt()).count() / games.len();
        assert!((35..=65).contains(&percent), "{player:?} wins {percent}%");
    }
}

#[test]
fn a_level_stands_where_it_would_score_half() {
    let five = Rung::new(5).unwrap();
    assert!((even_point(five, [0.6, 0.4]) - 5.5).abs() < 1e-9);
    assert!((even_point(five, [0.5, 0.3]) - 5.0).abs() < 1e-9);
}

#[test]
fn losses_are_those_of_the_moves_played() {
    let (mut arena, mut judge) = (Arena::new(Weights::shipped(), 1), engine());
    let game = arena.game(rung(1), rung(18));
    let [weak, strong] = [Color::Black, Color::White].map(|color| {
        let mut losses = Losses::default();
        losses.add(&mut judge, &game, color);
        losses.discs / f64::from(losses.moves)
    });
    assert!(weak > 2.0 * strong, "{weak} and {strong}");

    // Each player beats those with a lower number.
    let pairings = (0..10).flat_map(|white| (0..white).map(move |black| [black, white]));
    let games = pairings.flat_map(|players| [players; 3]);
    let games: Vec<_> =
        games.map(|players| TournamentGame { game: game.clone(), players }).collect();
    let wins = |sides: Vec<(_, Color)>| sides.iter().filter(|side| side.1 == Color::White).count();
    assert_eq!(fifths_by_score(&games).map(wins), [3, 15, 27, 39, 51]);
}

#[test]
fn over_a_thousand_distinct_openings_are_dealt_and_even() {
    let all: Vec<_> = openings::all().collect();
    assert!(all.iter().all(|game| game.moves().len() == 8));
    let distinct: HashSet<_> = all.iter().map(|game| game.end().board().canonical().0).collect();
    assert!(distinct.len() == all.len() && all.len() >= 1000);
    let mut engine = engine();
    for game in all.iter().step_by(32) {
        let score = engine.score(game.end().board(), Depth::Plies(10), Limit::None).unwrap();
        assert!(score.abs() <= Score::discs(2), "{}: {score:?}", game.transcript());
    }

    let mut rng = Rng::with_seed(1);
    let dealt: Vec<MoveLine> = (0..100).map(|_| openings::deal(&mut rng)).collect();
    assert!(dealt.iter().all(|game| distinct.contains(&game.end().board().canonical().0)));
    assert_eq!(dealt.iter().map(|game| game.moves()[0]).collect::<HashSet<_>>().len(), 4);
    assert!(dealt.iter().map(MoveLine::end).collect::<HashSet<_>>().len() > 90);
}

#[test]
fn found_openings_survive_their_encoding() {
    let ranks = [0, 1, 256, 511, 767, 5000, 97_553];
    let gaps = encode(&ranks);
    assert!((0..gaps.len()).filter_map(|index| openings::rank_at(&gaps, index)).eq(ranks));
    assert_eq!(openings::line(97_553, Symmetry::from_index(0)).moves().len(), 8);
    let mut engine = engine();
    for rank in find(&mut engine, 20, 1, &mut Rng::with_seed(1)) {
        let board = openings::line(rank, Symmetry::from_index(0)).end().board();
        assert!(
            engine.score(board, Depth::Plies(1), Limit::None).unwrap().abs() <= Score::discs(1)
        );
    }
}
