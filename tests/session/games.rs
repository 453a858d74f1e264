//! Replacing games, results, and what attributes do to the game on screen.

use crate::browser::Browser;
use crate::tab::{Tab, WIPE_OUT, level, moves, square};
use engine::Level;
use protocol::screens::*;
use protocol::*;
use records::{Format, read_first};
use rules::Color;

fn tally(tab: &Tab) -> Vec<(Level, u32)> {
    tab.browser
        .progress()
        .tally
        .iter()
        .map(|row| (row.level, row.won + row.lost + row.drawn))
        .collect()
}

#[test]
fn whatever_replaces_a_game_leaves_it_to_be_resumed_and_says_so() {
    let open = Action::Open { game: read_first("c4e3").unwrap(), ply: None };
    for actions in [
        vec![Action::NewGame],
        vec![Action::Load { text: "d3".into() }],
        vec![Action::SetRecord { text: Some("d3".into()) }],
        vec![open, StudyAction::PlayFromHere.into()],
        vec![
            Action::Go { route: Route::Edit },
            EditorAction::Turn.into(),
            EditorAction::Play.into(),
        ],
    ] {
        let mut tab = Browser::default().for_two();
        tab.play("f5d6c3");
        actions.into_iter().for_each(|action| tab.act(action));
        let notice = tab.view.notice.clone().unwrap();
        assert_eq!(notice.message, Message::new("game.kept").with("count", 3));
        tab.act(Action::Tap { square: tab.view.board.playable.first().unwrap() });
        assert_eq!(tab.browser.standings()[1], (Standing::Unfinished, 3));
        tab.go(Route::Game { id: tab.browser.library().games[1].id });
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
fn a_new_opponent_starts_a_new_game_and_undo_brings_back_the_old_with_its_players() {
    let mut tab = Browser::default().for_two();
    tab.play("f5d6c3");
    let computer = Setting::Opponent { value: Opponent::Computer };
    tab.start(&[computer, level(Level::Hard), Setting::Side { value: Color::White }]);
    tab.settle();
    assert_eq!(
        (tab.view.state.ply, tab.game().level, tab.game().side),
        (1, Some(Level::Hard), Some(Color::White))
    );
    tab.act(Action::Undo);
    tab.settle();
    assert_eq!((tab.moves().as_str(), tab.view.settings.opponent), ("f5d6c3", Opponent::Human));
}

#[test]
fn a_choice_in_any_tab_is_for_the_next_game_and_the_pages_is_for_this_one() {
    let browser = Browser::default();
    let mut first = browser.open(&[level(Level::Hard)], None);
    first.tap(square("f5"));
    let mut second = browser.open(&[], None);
    second.start(&[level(Level::Beginner)]);
    first.catch_up();
    assert_eq!(
        [first.game().level, second.game().level],
        [Some(Level::Hard), Some(Level::Beginner)]
    );
    first.set(level(Level::Medium));
    assert_eq!(first.game().level, Some(Level::Medium));
}

#[test]
fn undo_after_the_end_goes_on_in_a_copy_and_redo_leads_back() {
    let browser = Browser::default();
    let mut tab = browser.for_two();
    tab.play(WIPE_OUT);
    let (game, stored) = (tab.game(), browser.stored("game"));
    tab.act(Action::Undo);
    tab.reload();
    tab.act(Action::Redo);
    assert_eq!((tab.game(), &browser.stored("game")), (game, &stored));
    tab.act(Action::GoTo { ply: 2 });
    tab.play("c3");
    assert!(
        browser.stored("game").contains(&stored[0])
            && browser.standings()[0] == (Standing::Unfinished, 3)
    );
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
    tab.set(level(Level::Max));
    tab.win();
    assert_eq!(tab.view.beaten, [Level::Expert]);
    let Finale { next, note, title, .. } = tab.game().finale.unwrap();
    assert_eq!(
        (next, note.unwrap().key, title.key),
        (Some(Level::Master), "end.firstWin".into(), "end.youWin".into())
    );

    tab.choose(level(Level::Master));
    tab.choose(Setting::Side { value: Color::White });
    assert_eq!(tab.view.sides[1].player, Player::Computer { level: Level::Max });
    for other_ending in [false, true] {
        tab.act(Action::Undo);
        if other_ending {
            tab.finish()
        } else {
            tab.win()
        }
        assert_eq!(tally(&tab), [(Level::Expert, 1)]);
    }
    assert!(matches!(tab.browser.standings()[0].0, Standing::Finished { helped: true, .. }));
}

#[test]
fn undo_a_hint_scores_a_review_and_a_handicap_are_help_which_is_told_at_once() {
    type Help = (fn(&mut Tab), Option<&'static str>);
    let helps: [Help; 6] = [
        (|tab| tab.act(Action::Undo), Some("game.help.undo")),
        (|tab| tab.act(Action::Hint), Some("game.help.hint")),
        (|tab| tab.choose(Setting::Scores { value: true }), Some("game.help.scores")),
        (Tab::open_review, Some("game.help.study")),
        (|tab| tab.start(&[Setting::Handicap { value: 1 }]), Some("game.kept")),
        (Tab::open_study, None),
    ];
    for (help, told) in helps {
        let mut tab = Browser::default().open(&[], None);
        tab.tap(square("f5"));
        help(&mut tab);
        assert_eq!(tab.said(), told);
        tab.go(Route::Home);
        tab.finish();
        let Standing::Finished { helped, .. } = tab.browser.standings()[0].0 else { panic!() };
        assert_eq!((helped, tally(&tab)), (told.is_some(), vec![(Level::Easy, 1)]), "{told:?}");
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
        (first.clone(), tab.game().finale.unwrap().outcome)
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
    tab.open_review();
    assert_eq!(tab.walk().leads.iter().position(Option::is_some), Some(8));
}

#[test]
fn a_line_tried_in_a_replay_stays_and_can_be_promoted_commented_and_deleted() {
    let settings = [Setting::Mode { value: Mode::Replay }, Setting::Ply { value: Some(2) }];
    let mut tab = Browser::default().open(&settings, Some(WIPE_OUT));
    tab.play("c3c4");
    tab.comment("Why not?");
    tab.act(StudyAction::LeaveVariation);
    assert_eq!((tab.moves().as_str(), tab.view.last_ply), ("e6f4", 9));
    assert_eq!(tab.whole().node(&moves("e6f4c3c4").0).unwrap().comment, "Why not?");
    tab.act(StudyAction::GoToMove { path: moves("e6f4c3") });
    tab.act(StudyAction::Promote);
    assert_eq!(tab.whole().main_line().transcript(), "e6f4c3c4");
    tab.act(StudyAction::Delete);
    assert_eq!(
        (tab.whole().main_line().transcript(), tab.moves()),
        (WIPE_OUT.into(), "e6f4".into())
    );
}

#[test]
fn the_editor_says_why_a_position_cannot_be_played() {
    let mut tab = Browser::default().open(&[Setting::Mode { value: Mode::Edit }], None);
    tab.act(EditorAction::Clear);
    tab.act(Action::Tap { square: square("a1") });
    assert_eq!(
        tab.try_act(EditorAction::Play).unwrap_err().to_string(),
        "A position needs discs of both colors."
    );
    tab.act(EditorAction::Brush { disc: Some(Color::White) });
    tab.act(Action::Tap { square: square("b1") });
    tab.act(EditorAction::Turn);
    assert!(tab.session.export(Format::Position, false).starts_with("-------X-------O-"));
    tab.act(EditorAction::SideToMove { color: Color::White });
    assert!(
        tab.try_act(EditorAction::Analyze)
            .unwrap_err()
            .to_string()
            .starts_with("White has no move")
    );
    tab.act(EditorAction::SideToMove { color: Color::Black });
    tab.act(EditorAction::Play);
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
    tab.open_record("f5d6c3");
    tab.act(StudyAction::PlayFromHere);
    tab.settle();
    assert_eq!((tab.view.state.ply, &tab.view.sides[1].player), (3, &Player::You));
    tab.act(Action::NewGame);
    assert_eq!(tab.view.sides[0].player, Player::You);
}

#[test]
fn a_finished_games_numbered_diagram_shows_who_placed_each_disc() {
    let settings = [Setting::Mode { value: Mode::Diagram }, Setting::Numbers { value: Some(1) }];
    let mut tab = Browser::default().open(&settings, Some(WIPE_OUT));
    assert_eq!((tab.view.board.position.count(Color::White), tab.view.state.white), (6, 0));
    tab.act(Action::GoTo { ply: 8 });
    assert_eq!(tab.view.board.position, tab.view.state.position);
}
