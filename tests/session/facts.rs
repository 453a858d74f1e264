//! What happened stays as it happened: the players, the moves, the review and what a user wrote.

use crate::coaching::reviewed;
use crate::games::{WIPE_OUT, win};
use crate::host::{Browser, Tab, moves, square};
use app::KEPT_OF_EACH_KIND;
use engine::Level;
use protocol::*;
use records::{Format, read_first};
use rules::{Color, Position};

const RESIGNED: &str = "(;GM[2]SZ[8]PB[Ada]PW[Wanda]RE[B+R];B[f5];W[d6];B[c3])";

fn level(level: Level) -> Setting {
    Setting::Level { value: LevelChoice::Fixed(level) }
}

/// As the list of opponents does.
fn pick(tab: &mut Tab, opponent: Level) {
    tab.choose(level(opponent));
    tab.choose(Setting::Opponent { value: Opponent::Computer });
    tab.settle();
}

fn whole(tab: &Tab) -> records::tree::Tree {
    read_first(&tab.session.export(Format::Sgf, true)).unwrap()
}

fn open(tab: &mut Tab, record: &str) {
    tab.act(Action::Open { game: read_first(record).unwrap() });
}

fn comment(text: &str) -> StudyAction {
    StudyAction::Comment { text: text.into() }
}

#[test]
fn a_new_opponent_restarts_a_game_in_which_only_the_computer_has_moved() {
    let mut tab = Browser::default().open(&[Setting::Side { value: Color::White }], None);
    tab.settle();
    pick(&mut tab, Level::Hard);
    tab.finish();
    let levels: Vec<_> = tab.session.history().tally.iter().map(|row| row.level).collect();
    assert_eq!(levels, [Level::Hard]);
}

#[test]
fn the_computer_never_moves_in_a_game_between_friends() {
    let mut tab = Browser::default().for_two();
    tab.play("f5d6c3");
    pick(&mut tab, Level::Easy);
    assert_eq!((tab.view.state.ply, tab.standings()), (0, vec![(Standing::Unfinished, 3)]));
    tab.act(Action::Undo);
    tab.settle();
    assert_eq!((tab.moves().as_str(), tab.view.settings.opponent), ("f5d6c3", Opponent::Human));
}

#[test]
fn a_choice_in_any_tab_is_for_the_next_game_and_the_pages_is_for_this_one() {
    let browser = Browser::default();
    let mut first = browser.open(&[level(Level::Hard)], None);
    first.play("f5");
    first.settle();
    let mut second = browser.open(&[], None);
    pick(&mut second, Level::Beginner);
    assert_eq!(second.view.notice.as_ref().unwrap().offer, Some(Offer::NewGame));
    second.act(Action::AnswerNotice);
    first.catch_up();
    let opponent = |tab: &Tab| tab.view.sides[1].player.clone();
    assert_eq!(opponent(&first), Player::Computer { level: Level::Hard });
    assert_eq!(opponent(&second), Player::Computer { level: Level::Beginner });
    first.set(level(Level::Medium));
    assert_eq!(opponent(&first), Player::Computer { level: Level::Medium });
}

#[test]
fn moves_that_were_tried_or_undone_are_not_exported_as_played() {
    let mut tab = Browser::default().for_two();
    tab.play("f5d6c3");
    tab.act(Action::Study);
    tab.play("d3c4");
    assert_eq!(tab.session.export(Format::Moves, true), "f5d6c3");
    tab.act(Action::GoBack);
    tab.act(Action::Undo);
    assert_eq!(tab.session.export_history(Format::Moves).trim(), "f5d6");
    assert_eq!(tab.session.link(false).game, "f5d6");
    tab.act(Action::Redo);
    assert_eq!((tab.session.export(Format::Moves, true), tab.view.last_ply), ("f5d6c3".into(), 3));
}

#[test]
fn a_result_stays_with_the_line_that_was_played() {
    let mut tab = Browser::default().open(&[], None);
    open(&mut tab, RESIGNED);
    tab.play("d3c4");
    assert_eq!(tab.session.export(Format::Moves, true), "f5d6c3");
    assert_eq!(
        read_first(&tab.session.export(Format::Sgf, false)).unwrap().tags,
        Default::default()
    );
    tab.act(StudyAction::Promote);
    let copy = whole(&tab);
    assert_eq!((copy.main_line().transcript().as_str(), copy.tags.ending), ("f5d6c3d3c4", None));
    open(&mut tab, RESIGNED);
    assert_eq!(tab.session.export(Format::Moves, true), "f5d6c3");
    assert!(whole(&tab).tags.ending.is_some() && tab.standings().len() == 2);
}

#[test]
fn a_review_changes_only_when_a_deeper_one_is_asked_for() {
    let browser = Browser::default();
    let mut tab = reviewed(&browser);
    let (review, history) = (tab.view.review.clone().unwrap(), tab.session.history());
    for _ in 0..history.to_practise {
        tab.act(Action::Practise);
        tab.act(Action::Hint);
        tab.settle();
        tab.act(Action::Tap { square: tab.view.board.playable.first().unwrap() });
        tab.settle();
    }
    assert_eq!(tab.session.history(), history, "a try after a hint solves nothing");
    tab.act(Action::GoBack);
    tab.act(Action::Review);
    tab.choose(Setting::Scores { value: true });
    for ply in 0..40 {
        tab.act(ReviewAction::ReviewMove { ply });
        tab.settle();
    }
    assert_eq!(tab.view.review.as_ref().unwrap().moves, review.moves);
    let saved = tab.session.backup();
    tab.act(ReviewAction::DeepenReview);
    tab.settle();
    assert!(tab.session.backup() != saved && !tab.view.review.unwrap().refining);
}

#[test]
fn only_the_visitors_finished_games_are_charted_and_practised() {
    let mut friends = Browser::default().for_two();
    friends.finish();
    let mut begun = Browser::default().open(&[], None);
    begun.play("f5");
    begun.settle();
    for mut tab in [friends, begun] {
        tab.act(Action::Review);
        tab.settle();
        let history = tab.session.history();
        assert_eq!((history.games[0].mean_loss, history.to_practise), (None, 0));
    }
}

#[test]
fn a_hint_names_the_pages_answer_and_ends_with_its_puzzle() {
    for name in ["c3", "c7"] {
        let answer = Setting::Answer { value: square(name).into() };
        let mut tab =
            Browser::default().open(&[Setting::Mode { value: Mode::Puzzle }, answer], Some("f5d6"));
        tab.act(Action::Hint);
        tab.settle();
        let ring = tab.view.board.marks.iter().find(|mark| mark.pointer == Some(Pointer::Best));
        assert_eq!(ring.unwrap().square, square(name));
    }
    let mut tab = reviewed(&Browser::default());
    let verdict = tab.view.advice.clone();
    for action in [Action::TryAgain, Action::Hint, Action::GoBack] {
        tab.act(action);
        tab.settle();
    }
    assert_eq!(tab.view.advice, verdict);
}

#[test]
fn a_reload_keeps_the_review_and_the_editor() {
    let browser = Browser::default();
    let mut tab = reviewed(&browser);
    assert_eq!(browser.open(&[], None).view.review, tab.view.review);
    tab.act(Action::NewGame);
    tab.act(Action::OpenEditor);
    tab.act(Action::Tap { square: square("a1") });
    let set_up = tab.view.state.position;
    for change in [EditorChange::Clear, EditorChange::Reset, EditorChange::Undo, EditorChange::Undo]
    {
        tab.act(Action::Edit { change });
    }
    let mut tab = browser.open(&[], None);
    let leavings: [&[Action]; 3] = [
        &[],
        &[Action::Study, Action::OpenEditor],
        &[Action::PlayFromHere, Action::NewGame, Action::OpenEditor],
    ];
    for actions in leavings {
        actions.iter().for_each(|action| tab.act(action.clone()));
        assert_eq!((tab.view.mode, tab.view.state.position), (Mode::Edit, set_up));
    }
    assert_ne!(set_up, Position::START);
}

#[test]
fn a_draft_stays_with_its_game_and_a_comment_outlives_another_tabs_deletion() {
    let browser = Browser::default();
    let mut tab = browser.open(&[], None);
    let draft = |tab: &Tab| tab.view.study.as_ref().unwrap().draft.clone();
    open(&mut tab, "f5d6");
    tab.act(StudyAction::Draft { text: Some("half a thou".into()) });
    assert_eq!(draft(&browser.open(&[], None)).unwrap(), "half a thou");
    open(&mut tab, "f5d6c3");
    tab.act(Action::Undo);
    assert_eq!(draft(&tab), None);
    tab.play("c5");
    browser.open(&[], None).act(StudyAction::Delete);
    tab.act(comment("Still here"));
    assert_eq!(whole(&tab).comment(&moves("f5d6c5").0), Some("Still here"));
}

#[test]
fn notes_on_a_shared_game_are_kept_and_the_visitors_game_stays_until_they_start_another() {
    let browser = Browser::default();
    browser.for_two().play("e6f4");
    let guest = [Setting::Mode { value: Mode::Replay }, Setting::Guest { value: true }];
    browser.open(&guest, Some("f5d6c3")).act(comment("Mine"));
    assert_eq!(browser.for_two().moves(), "e6f4");
    let mut tab = browser.open(&guest, Some("f5d6c3"));
    assert_eq!(tab.view.comment.as_deref(), Some("Mine"));
    tab.act(Action::OpenEditor);
    tab.act(Action::PlayFromHere);
    assert_eq!(
        (tab.view.mode, tab.view.notice.unwrap().message.key.as_ref()),
        (Mode::Play, "game.kept")
    );
    assert_eq!(browser.for_two().view.state.position, tab.view.state.position);
}

#[test]
fn nothing_annotated_is_dropped_and_the_first_plain_game_to_go_is_announced() {
    let mut tab = Browser::default().open(&[level(Level::Master)], None);
    win(&mut tab);
    tab.act(Action::Study);
    tab.act(comment("My first win"));
    let mut told = Vec::new();
    for round in 1..=KEPT_OF_EACH_KIND + 2 {
        open(&mut tab, &format!("[Event \"{round}\"]\n1. f5 d6"));
        tab.act(comment("A study"));
        tab.act(Action::NewGame);
        win(&mut tab);
        told.extend(tab.view.notice.as_ref().map(|notice| (round, notice.message.key.clone())));
    }
    assert_eq!(told, [(KEPT_OF_EACH_KIND + 1, "storage.dropping".into())]);
    let all = tab.session.export_history(Format::Sgf);
    assert_eq!(
        (all.matches("My first win").count(), all.matches("A study").count()),
        (1, KEPT_OF_EACH_KIND + 2)
    );
}

#[test]
fn a_deleted_game_leaves_storage_and_can_be_brought_back() {
    let browser = Browser::default();
    let mut tab = browser.for_two();
    tab.play("f5");
    tab.act(Action::NewGame);
    tab.play(WIPE_OUT);
    let history = tab.session.history();
    history.games.iter().for_each(|game| tab.act(Action::DeleteGame { id: game.id }));
    assert_eq!((browser.for_two().standings(), tab.view.state.ply), (vec![], 0));
    tab.act(Action::AnswerNotice);
    tab.act(Action::AnswerNotice);
    assert_eq!(browser.for_two().session.history(), history);
}

#[test]
fn restoring_takes_the_good_games_says_what_it_left_and_keeps_both_copies_notes() {
    let mut tab = Browser::default().for_two();
    tab.play("d3c3");
    tab.act(Action::NewGame);
    tab.play(WIPE_OUT);
    let mut other = Browser::default().for_two();
    other.act(Action::Restore { text: tab.session.backup().replace("d3c3", "d3a1") });
    let said: Vec<_> = other.session.history().restored.into_iter().map(|it| it.key).collect();
    assert_eq!(
        (said, other.standings().len()),
        (vec!["history.restoredSome".into(), "history.restoredDamaged".into()], 1)
    );
    let id = other.session.history().games[0].id;
    for (tab, text) in [(&mut tab, "Here"), (&mut other, "There")] {
        tab.act(Action::OpenSaved { id });
        tab.act(comment(text));
    }
    for _ in 0..2 {
        tab.act(Action::Restore { text: other.session.backup() });
        let all = tab.session.export_history(Format::Sgf);
        assert_eq!((all.matches("Here").count(), all.matches("There").count()), (1, 1));
    }
}
