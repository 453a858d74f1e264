//! Replacing games, results, and what attributes do to the game on screen.

use crate::english::English;
use crate::host::{Browser, Tab, moves, square};
use engine::Level;
use protocol::*;
use records::{Format, read_first};
use rules::Color;

pub const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn level(level: Level) -> Setting {
    Setting::Level { value: LevelChoice::Fixed(level) }
}

fn tally(tab: &Tab) -> Vec<(Level, u32)> {
    tab.session
        .history()
        .tally
        .iter()
        .map(|row| (row.level, row.won + row.lost + row.drawn))
        .collect()
}

/// Wins in nine moves, against a strong level whose moves the test supplies.
pub fn win(tab: &mut Tab) {
    for square in moves(WIPE_OUT).0.into_iter().skip(tab.view.state.ply) {
        match (tab.jobs.engine.first().cloned(), tab.jobs.timer) {
            (Some(job), Some(timer)) => {
                tab.act(Action::EngineReplied { id: job.id, reply: Reply::Move { square } });
                tab.act(Action::TimerFired { id: timer.id });
            }
            _ => tab.act(Action::Tap { square }),
        }
    }
    assert_eq!(tab.moves(), WIPE_OUT);
}

#[test]
fn whatever_replaces_a_game_leaves_it_to_be_resumed_and_says_so() {
    let open = Action::Open { game: read_first("c4e3").unwrap() };
    for actions in [
        vec![Action::NewGame],
        vec![Action::Load { text: "d3".into() }],
        vec![Action::SetRecord { text: Some("d3".into()) }],
        vec![open, Action::PlayFromHere],
        vec![Action::OpenEditor, Action::Edit { change: EditorChange::Turn }, Action::PlayFromHere],
    ] {
        let mut tab = Browser::default().for_two();
        tab.play("f5d6c3");
        actions.into_iter().for_each(|action| tab.act(action));
        let notice = tab.view.notice.clone().unwrap();
        assert_eq!(notice.message.english(), "Your unfinished game of 3 moves is kept in History.");
        tab.act(Action::Tap { square: tab.view.board.playable.first().unwrap() });
        assert_eq!(tab.standings()[1], (Standing::Unfinished, 3));
        tab.act(Action::Resume { id: tab.session.history().games[1].id });
        assert_eq!(tab.moves(), "f5d6c3");
    }
}

#[test]
fn resuming_brings_back_the_opponent() {
    let mut tab = Browser::default().for_two();
    tab.play("f5d6c3");
    tab.act(Action::NewGame);
    tab.choose(Setting::Opponent { value: Opponent::Computer });
    tab.act(Action::AnswerNotice);
    tab.settle();
    assert_eq!((tab.moves().as_str(), tab.view.settings.opponent), ("f5d6c3", Opponent::Human));
}

#[test]
fn the_menus_color_waits_for_the_next_game_unless_no_one_has_moved() {
    let mut tab = Browser::default().open(&[], None);
    tab.play("f5");
    tab.settle();
    tab.act(Action::Undo);
    tab.choose(Setting::Side { value: Color::White });
    tab.settle();
    assert_eq!((tab.view.state.ply, tab.view.last_ply), (0, 2));
    tab.act(Action::NewGame);
    tab.settle();
    assert_eq!((tab.view.state.ply, &tab.view.sides[1].player), (1, &Player::You));
    tab.choose(Setting::Side { value: Color::Black });
    assert_eq!((tab.view.state.ply, &tab.view.sides[0].player), (0, &Player::You));
}

#[test]
fn ply_moves_within_the_game_on_screen() {
    let mut tab =
        Browser::default().open(&[Setting::Opponent { value: Opponent::Human }], Some("f5d6"));
    tab.play("c3d3");
    tab.set(Setting::Ply { value: Some(3) });
    tab.act(Action::AttributesSettled);
    assert_eq!((tab.moves().as_str(), tab.view.last_ply, tab.errors()), ("f5d6c3", 4, vec![]));
}

#[test]
fn ply_is_checked_against_game_only_once_both_are_set() {
    let mut tab = Browser::default().open(&[Setting::Mode { value: Mode::Replay }], Some("f5"));
    tab.set(Setting::Ply { value: Some(5) });
    tab.act(Action::SetRecord { text: Some(WIPE_OUT.into()) });
    tab.act(Action::AttributesSettled);
    assert_eq!((tab.view.state.ply, tab.errors()), (5, vec![]));
    tab.set(Setting::Ply { value: Some(12) });
    tab.act(Action::AttributesSettled);
    assert_eq!(tab.errors(), ["There is no ply 12: the game runs from 0 to 9."]);
}

#[test]
fn a_game_counts_once_under_the_weakest_level_that_moved() {
    let mut tab = Browser::default().open(&[level(Level::Expert)], None);
    tab.play("e6");
    let (job, timer) = (tab.jobs.engine[0].id, tab.jobs.timer.unwrap().id);
    tab.act(Action::EngineReplied { id: job, reply: Reply::Move { square: square("f4") } });
    tab.act(Action::TimerFired { id: timer });
    tab.choose(level(Level::Max));
    win(&mut tab);
    assert_eq!(tab.view.beaten, [Level::Expert]);
    assert!(tab.view.finale.clone().unwrap().next > Some(Level::Expert));

    tab.choose(level(Level::Master));
    tab.choose(Setting::Side { value: Color::White });
    assert_eq!(tab.view.sides[1].player, Player::Computer { level: Level::Expert });
    for other_ending in [false, true] {
        tab.act(Action::Undo);
        if other_ending {
            tab.finish()
        } else {
            win(&mut tab)
        }
        assert_eq!(tally(&tab), [(Level::Expert, 1)]);
    }
    assert!(matches!(
        tab.standings()[..],
        [(Standing::Finished { helped: true, counts: false, .. }, _), _]
    ));
}

#[test]
fn undo_a_hint_scores_a_review_and_a_handicap_are_help() {
    let helps: [fn(&mut Tab); 5] = [
        |tab| tab.act(Action::Undo),
        |tab| tab.act(Action::Hint),
        |tab| tab.choose(Setting::Scores { value: true }),
        |tab| [Action::Review, Action::CloseReview].into_iter().for_each(|action| tab.act(action)),
        |tab| {
            [Action::Choose { setting: Setting::Handicap { value: 1 } }, Action::NewGame]
                .into_iter()
                .for_each(|action| tab.act(action))
        },
    ];
    for (index, help) in helps.into_iter().chain([(|_| {}) as fn(&mut Tab)]).enumerate() {
        let mut tab = Browser::default().open(&[], None);
        tab.play("f5");
        tab.settle();
        help(&mut tab);
        tab.finish();
        assert_eq!(
            (tab.view.finale.clone().unwrap().helped, tally(&tab)),
            (index < 5, vec![(Level::Easy, 1)]),
            "{index}"
        );
    }
}

#[test]
fn finishing_a_record_is_no_win_and_its_names_stay_with_it() {
    let mut tab = Browser::default().open(&[], None);
    tab.act(Action::Load {
        text: "[Black \"Ada\"]\n[White \"Wanda\"]\n\n1. e6 f4 e3 f6 g5 d6 e7 f5 *".into(),
    });
    assert!(tab.session.export(Format::Pgn, false).contains("Ada"));
    tab.play("c5");
    assert_eq!(tally(&tab), []);
    let whole = tab.session.export(Format::Pgn, true);
    assert!(!whole.contains("Ada") && whole.contains("Outflank (Easy)"), "{whole}");
}

#[test]
fn a_game_in_which_a_friend_took_the_computers_turn_does_not_count() {
    let mut tab = Browser::default().for_two();
    tab.play("f5d6");
    tab.set(Setting::Opponent { value: Opponent::Computer });
    tab.finish();
    assert_eq!(tally(&tab), []);
}

#[test]
fn auto_keeps_its_rung_within_a_game_and_follows_results_between_games() {
    let mut tab = Browser::default().open(&[Setting::Level { value: LevelChoice::Auto }], None);
    let first = tab.view.sides[1].player.clone();
    tab.finish();
    let (Player::Computer { level: before }, outcome) =
        (first.clone(), tab.view.finale.clone().unwrap().outcome)
    else {
        panic!()
    };
    assert_eq!(tab.view.sides[1].player, first);
    tab.act(Action::NewGame);
    let Player::Computer { level: after } = tab.view.sides[1].player else { panic!() };
    assert_eq!(
        (after > before, after < before),
        (outcome == Some(Outcome::Won), outcome == Some(Outcome::Lost))
    );
}

#[test]
fn dealt_moves_are_neither_undone_nor_graded_and_a_handicap_gives_corners() {
    let settings = [Setting::Opening { value: Opening::Random }, Setting::Handicap { value: 2 }];
    let mut tab = Browser::default().open(&settings, None);
    assert_eq!((tab.view.state.ply, tab.view.can_undo), (8, false));
    assert_eq!(
        ["a1", "h8", "h1"].map(|name| tab.view.state.position.color_at(square(name))),
        [Some(Color::Black), Some(Color::Black), None]
    );
    tab.finish();
    tab.act(Action::Review);
    tab.settle();
    let review = tab.view.review.unwrap();
    assert_eq!(review.moves.iter().position(|it| it.grade.is_some()), Some(8));
}

#[test]
fn a_line_tried_in_a_replay_stays_and_can_be_promoted_commented_and_deleted() {
    let settings = [Setting::Mode { value: Mode::Replay }, Setting::Ply { value: Some(2) }];
    let mut tab = Browser::default().open(&settings, Some(WIPE_OUT));
    tab.play("c3c4");
    tab.act(StudyAction::Comment { text: "Why not?".into() });
    tab.act(Action::GoBack);
    assert_eq!((tab.moves().as_str(), tab.view.last_ply), ("e6f4", 9));
    let whole = |tab: &Tab| read_first(&tab.session.export(Format::Sgf, true)).unwrap();
    assert_eq!(whole(&tab).node(&moves("e6f4c3c4").0).unwrap().comment, "Why not?");
    tab.act(StudyAction::GoToMove { path: moves("e6f4c3") });
    tab.act(StudyAction::Promote);
    assert_eq!(whole(&tab).main_line().transcript(), "e6f4c3c4");
    tab.act(StudyAction::Delete);
    assert_eq!(
        (whole(&tab).main_line().transcript(), tab.moves()),
        (WIPE_OUT.into(), "e6f4".into())
    );
}

#[test]
fn the_editor_says_why_a_position_cannot_be_played() {
    let mut tab = Browser::default().open(&[Setting::Mode { value: Mode::Edit }], None);
    tab.act(Action::Edit { change: EditorChange::Clear });
    tab.act(Action::Tap { square: square("a1") });
    assert_eq!(
        tab.try_act(Action::PlayFromHere).unwrap_err().english(),
        "A position needs discs of both colors."
    );
    tab.act(Action::Edit { change: EditorChange::Brush { disc: Some(Color::White) } });
    tab.act(Action::Tap { square: square("b1") });
    tab.act(Action::Edit { change: EditorChange::Turn });
    assert!(tab.session.export(Format::Position, false).starts_with("-------X-------O-"));
    tab.act(Action::Edit { change: EditorChange::SideToMove { color: Color::White } });
    assert!(tab.try_act(Action::Study).unwrap_err().english().starts_with("White has no move"));
    tab.act(Action::Edit { change: EditorChange::SideToMove { color: Color::Black } });
    tab.act(Action::PlayFromHere);
    assert_eq!((tab.view.mode, tab.view.board.playable), (Mode::Play, square("h3").into()));
}

#[test]
fn an_opening_is_named_in_any_orientation_and_by_transposition() {
    let named = |id: &str, line| NamedOpening { id: id.into(), moves: moves(line) };
    for (line, name) in [
        ("f5d6c3d3c4f4", Some("tiger")),
        ("c4e3f6e6f5", Some("tiger")),
        ("f5d6c4d3c3", Some("tiger")),
        ("d3c5", Some("perpendicular")),
        ("f5f6", None),
    ] {
        let mut tab = Browser::default().open(&[Setting::Mode { value: Mode::Replay }], Some(line));
        assert!(tab.jobs.opening_names);
        tab.act(Action::NameOpenings {
            openings: vec![named("perpendicular", "f5d6"), named("tiger", "f5d6c3d3c4")],
        });
        assert_eq!(tab.view.opening.as_deref(), name, "{line}");
    }
}

#[test]
fn playing_from_a_position_gives_the_player_its_move() {
    let mut tab = Browser::default().open(&[], None);
    tab.act(Action::Open { game: read_first("f5d6c3").unwrap() });
    tab.act(Action::PlayFromHere);
    tab.settle();
    assert_eq!((tab.view.state.ply, &tab.view.sides[1].player), (3, &Player::You));
    tab.act(Action::NewGame);
    assert_eq!(tab.view.sides[0].player, Player::You);
}

#[test]
fn a_study_of_a_played_game_changes_neither_its_record_nor_the_next_game() {
    let mut tab = Browser::default().for_two();
    tab.play(WIPE_OUT);
    tab.act(Action::Study);
    tab.choose(Setting::Scores { value: true });
    tab.act(Action::GoTo { ply: 2 });
    tab.play("c3");
    tab.act(StudyAction::Promote);
    assert!(tab.view.settings.scores && tab.session.export(Format::Moves, true) == "e6f4c3");
    tab.act(Action::GoBack);
    assert!(!tab.view.settings.scores && tab.session.export(Format::Moves, true) == WIPE_OUT);
}

#[test]
fn a_finished_games_numbered_diagram_shows_who_placed_each_disc() {
    let settings = [Setting::Mode { value: Mode::Diagram }, Setting::Numbers { value: Some(1) }];
    let mut tab = Browser::default().open(&settings, Some(WIPE_OUT));
    assert_eq!((tab.view.board.position.count(Color::White), tab.view.state.white), (6, 0));
    tab.act(Action::GoTo { ply: 8 });
    assert_eq!(tab.view.board.position, tab.view.state.position);
}
