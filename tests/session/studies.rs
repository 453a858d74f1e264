//! A game is what was played, and a study is a document of its own.

use crate::browser::Browser;
use crate::tab::{WIPE_OUT, moves, square};
use protocol::screens::*;
use protocol::*;
use records::{Format, read_first};
use rules::Position;

const RESIGNED: &str = "(;GM[2]SZ[8]PB[Ada]PW[Wanda]RE[B+R];B[f5];W[d6];B[c3])";
const ROSE: &str = "f5d6c5f4e3c6d3f6e6d7";

#[test]
fn a_record_opens_as_itself_and_offers_its_notes_in_any_orientation() {
    let mut tab = Browser::default().for_two();
    tab.open_record(ROSE);
    tab.act(Action::GoTo { ply: 4 });
    tab.act(StudyAction::Delete);
    tab.comment("Mine");
    let study = tab.study().id;
    for record in [ROSE, "c4e3f4c5d6f3e6c3d3e2"] {
        tab.open_record(record);
        let offered: Vec<_> = tab.study().earlier.iter().map(|row| row.id).collect();
        assert_eq!((tab.moves().as_str(), offered), (record, vec![study]));
    }
    tab.go(Route::Study { id: study });
    assert_eq!((tab.moves().as_str(), tab.view.comment.as_deref()), ("f5d6c5", Some("Mine")));
}

#[test]
fn a_link_shows_the_position_that_was_sent_after_a_promotion() {
    let (browser, link) = (Browser::default(), "https://a.example/#v=1&game=f5d6c3d3c4&ply=3");
    browser.for_two().play("e6f4");
    let mut tab = browser.for_two();
    tab.open_link(link);
    assert_eq!(tab.view.routes, [Route::Home, Route::Link]);
    tab.act(StudyAction::TryLine { path: moves("f5f6e6") });
    tab.act(StudyAction::Promote);
    assert_eq!(tab.session.link(false).fragment, "#v=1&game=f5f6e6&ply=3");
    tab.open_link(link);
    assert_eq!(
        (tab.moves().as_str(), tab.view.last_ply, tab.study().earlier.len()),
        ("f5d6c3", 5, 1)
    );
    tab.act(Action::Back);
    assert_eq!(tab.moves(), "e6f4", "the visitor's game stays until they start another");
}

#[test]
fn a_study_of_the_fresh_board_has_its_own_line_and_leaves_the_next_game_alone() {
    let browser = Browser::default();
    let mut tab = browser.open(&[], None);
    tab.open_study();
    tab.act(Action::NameOpenings {
        openings: vec![NamedOpening { id: "rose".into(), moves: moves(ROSE) }],
    });
    tab.act(StudyAction::ShowScores { on: true });
    tab.act(StudyAction::TryLine { path: moves(ROSE) });
    assert_eq!(tab.study().title, Title::Opening { id: "rose".into() });
    assert_eq!(tab.session.export(Format::Moves, true), ROSE);
    tab.act(StudyAction::Rename { title: " For Saturday\n".into() });
    let library = browser.library();
    let title = Title::Given { text: "For Saturday".into() };
    assert_eq!(
        (library.games.len(), library.studies[0].moves, &library.studies[0].title),
        (0, 10, &title)
    );
    tab.act(Action::Back);
    tab.finish();
    assert_eq!(tab.whole().root().next.len(), 1);
    assert!(matches!(browser.standings()[0].0, Standing::Finished { helped: false, .. }));
}

#[test]
fn undone_moves_and_a_loaded_records_notes_stay_with_the_game_and_make_no_study() {
    let browser = Browser::default();
    let mut tab = browser.for_two();
    tab.act(Action::Load { text: "f5 d6 {The author's} (f6 e6) c3".into() });
    tab.play("d3c4");
    tab.act(Action::Undo);
    tab.reload();
    assert_eq!(tab.whole().comment(&moves("f5d6").0), Some("The author's"));
    assert_eq!(
        (tab.session.export(Format::Moves, true).as_str(), tab.view.last_ply),
        ("f5d6c3d3", 5)
    );
    assert_eq!(tab.session.link(false).fragment, "#v=1&game=f5d6c3d3&ply=4");
    assert_eq!(browser.library().studies, []);
}

#[test]
fn a_study_of_a_played_game_changes_neither_its_record_nor_the_next_game() {
    let browser = Browser::default();
    let mut tab = browser.for_two();
    tab.play(WIPE_OUT);
    let game = browser.stored("game");
    tab.open_study();
    tab.act(StudyAction::ShowScores { on: true });
    tab.act(Action::GoTo { ply: 2 });
    tab.play("c3");
    tab.act(StudyAction::Promote);
    assert_eq!(tab.session.export(Format::Moves, true), "e6f4c3");
    tab.act(Action::Back);
    assert!(!tab.view.settings.scores && browser.stored("game") == game);
    tab.open_study();
    assert_eq!((tab.moves().as_str(), tab.study().earlier.len()), (WIPE_OUT, 1));
}

#[test]
fn a_result_stays_with_the_line_that_was_played() {
    let mut tab = Browser::default().open(&[], None);
    tab.open_record(RESIGNED);
    tab.play("d3c4");
    assert_eq!(tab.session.export(Format::Moves, true), "f5d6c3");
    let tried = read_first(&tab.session.export(Format::Sgf, false)).unwrap();
    assert_eq!(tried.tags, Default::default());
    tab.act(StudyAction::Promote);
    let study = tab.whole();
    assert_eq!((study.main_line().transcript().as_str(), study.tags.ending), ("f5d6c3d3c4", None));
    tab.open_record(RESIGNED);
    assert!(tab.whole().tags.ending.is_some() && tab.moves() == "f5d6c3");
}

#[test]
fn a_record_that_is_only_looked_at_outlasts_a_reload_and_is_not_kept() {
    let browser = Browser::default();
    let mut tab = browser.for_two();
    tab.open_record(RESIGNED);
    tab.act(Action::Undo);
    tab.act(StudyAction::ShowScores { on: true });
    tab.reload();
    assert_eq!((tab.moves().as_str(), tab.view.last_ply, tab.study().scores), ("f5d6", 3, true));
    tab.act(Action::Back);
    assert!(browser.profile().database.is_empty());
}

#[test]
fn the_pages_record_opens_as_itself_in_a_new_tab_and_a_reload_returns_to_the_notes() {
    let browser = Browser::default();
    let mut tab = browser.replay(ROSE);
    tab.act(Action::GoTo { ply: 3 });
    tab.comment("Mine");
    tab.reload();
    assert_eq!(tab.view.comment.as_deref(), Some("Mine"));
    let other = browser.replay(ROSE);
    assert_eq!(
        (other.view.state.ply, &other.view.comment, other.study().earlier.len()),
        (3, &None, 1)
    );
}

#[test]
fn a_draft_stays_with_its_study_and_a_comment_outlives_another_tabs_deletion() {
    let browser = Browser::default();
    let mut tab = browser.open(&[], None);
    tab.open_record("f5d6");
    tab.act(StudyAction::Draft { text: Some("half a thou".into()) });
    assert_eq!(browser.open(&[], None).study().draft.unwrap(), "half a thou");
    tab.open_record("f5d6c3");
    tab.act(Action::Undo);
    assert_eq!(tab.study().draft, None);
    tab.play("c5");
    browser.open(&[], None).act(StudyAction::Delete);
    tab.comment("Still here");
    assert_eq!(tab.whole().comment(&moves("f5d6c5").0), Some("Still here"));
}

#[test]
fn without_a_key_notes_are_offered_only_where_the_page_reads_them() {
    for value in [false, true] {
        let mut tab = Browser::default().without_key(&[Setting::ReadsNotes { value }]);
        tab.open_record("f5d6");
        tab.play("c3");
        tab.comment("Mine");
        assert_eq!(
            (tab.study().can_write, tab.view.comment.is_some(), tab.view.last_ply),
            (value, value, 3)
        );
    }
}

#[test]
fn a_reload_keeps_the_editor() {
    let mut tab = Browser::default().open(&[], None);
    tab.go(Route::Edit);
    tab.tap(square("a1"));
    let set_up = tab.view.state.position;
    for action in [EditorAction::Clear, EditorAction::Reset, EditorAction::Undo, EditorAction::Undo]
    {
        tab.act(action);
    }
    tab.reload();
    let edit = Action::Go { route: Route::Edit };
    let leavings: [&[Action]; 3] = [
        &[],
        &[EditorAction::Analyze.into(), Action::Back],
        &[EditorAction::Play.into(), Action::NewGame, edit],
    ];
    for actions in leavings {
        actions.iter().for_each(|action| tab.act(action.clone()));
        assert_eq!((tab.view.mode, tab.view.state.position), (Mode::Edit, set_up));
    }
    assert_ne!(set_up, Position::START);
}

#[test]
fn a_study_is_turned_to_f5_with_its_notes_marks_drafts_and_result() {
    let mut tab = Browser::default().open(&[], None);
    tab.open_record(
        "(;GM[2]RE[B+R];B[c4];W[e3]C[F4, or c4e3f6. Not ac4.]LB[f6:A](;B[f4])(;B[f6]))",
    );
    tab.act(StudyAction::Draft { text: Some("f6?".into()) });
    tab.act(StudyAction::Turn);
    assert_eq!((tab.moves().as_str(), tab.study().draft.as_deref()), ("f5d6c5", Some("c3?")));
    let (study, path) = (tab.whole(), moves("f5d6").0);
    assert_eq!(study.comment(&path), Some("C5, or f5d6c3. Not ac4."));
    assert_eq!(study.node(&path).unwrap().notes().marks[0].square, square("c3"));
    assert!(study.node(&moves("f5d6c3").0).is_some() && study.tags.ending.is_some());
    assert!(!tab.study().can_turn);
}

#[test]
fn a_visitor_deletes_their_own_moves_in_a_replay_but_not_the_authors() {
    let mut tab = Browser::default().replay("f5 d6 (f6) c3");
    tab.act(Action::GoTo { ply: 2 });
    tab.play("c5");
    tab.act(StudyAction::Delete);
    assert_eq!((tab.moves().as_str(), tab.study().can_delete), ("f5d6", false));
    tab.act(StudyAction::Delete);
    assert_eq!(tab.whole().root(), read_first("f5 d6 (f6) c3").unwrap().root());
}

#[test]
fn a_record_that_was_closed_opens_again_by_its_address() {
    let mut tab = Browser::default().open(&[], None);
    tab.open_record(ROSE);
    let address = tab.view.routes[1];
    tab.go(Route::Games);
    tab.go(address);
    tab.reload();
    assert_eq!(tab.moves(), ROSE);
}

#[test]
fn a_comment_does_not_replace_one_that_its_writer_has_not_seen() {
    let browser = Browser::default();
    let mut tab = browser.open(&[], None);
    tab.open_record(ROSE);
    tab.act(StudyAction::Draft { text: Some("Mine".into()) });
    browser.open(&[], None).comment("Theirs");
    tab.act(StudyAction::Comment { text: "Mine".into(), replaces: String::new() });
    assert_eq!(
        (tab.view.comment.as_deref(), tab.said()),
        (Some("Theirs\nMine"), Some("study.bothComments"))
    );
    tab.act(StudyAction::Comment { text: "Ours".into(), replaces: "Theirs\nMine".into() });
    assert_eq!(tab.study().earlier, []);
    assert_eq!(browser.library().studies[0].comment.as_deref(), Some("Ours"));
}

#[test]
fn all_games_are_downloaded_once_each_with_their_dates() {
    let mut tab = Browser::default().for_two();
    tab.play(WIPE_OUT);
    tab.open_study();
    tab.comment("Mine");
    let mut file = |format: &str| tab.save_file(GamesAction::Export { format: format.into() });
    assert_eq!(file("moves").trim(), WIPE_OUT);
    let records = records::read_all(&file("pgn")).unwrap();
    assert_eq!(records[0].tags.date.as_ref().map(String::len), Some(10));
    assert_eq!(records[1].first_comment(), Some("Mine"));
}
