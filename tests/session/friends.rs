//! Games by link, and against the page's own opponent.

use crate::browser::Browser;
use crate::tab::{Tab, WIPE_OUT, moves, square};
use app::links::{Shared, Turn};
use protocol::screens::*;
use protocol::*;
use records::Format;
use rules::{Color, Position};

const BY_LINK: Setting = Setting::Opponent { value: Opponent::Link };

fn send(tab: &mut Tab) -> Turn {
    let Ok(Shared::Turn(turn)) = Shared::read(&tab.game().link.unwrap().fragment.unwrap()) else {
        panic!()
    };
    tab.act(PlayAction::Sent);
    turn
}

fn receive(browser: &Browser, turn: &Turn) -> Tab {
    let mut tab = browser.open(&[], None);
    tab.open_link(&Shared::Turn(turn.clone()).fragment());
    tab
}

/// Ada's tab after f5, and her link.
fn invitation() -> (Tab, Turn) {
    let mut tab = Browser::default().open(&[BY_LINK], None);
    tab.play("f5");
    let turn = send(&mut tab);
    (tab, turn)
}

#[test]
fn a_whole_game_passes_by_link_whether_or_not_the_browsers_remember() {
    for remembers in [true, false] {
        let browsers = [Browser::default(), Browser::default()];
        let mut tab = browsers[0].open(&[BY_LINK], None);
        tab.choose(Setting::OwnName { value: "Ada".into() });
        for (ply, square) in moves(WIPE_OUT).0.into_iter().enumerate() {
            let id = tab.game().game;
            for route in [Route::Study { id }, Route::Review { id }, Route::Edit]
                .into_iter()
                .filter(|_| ply > 0)
            {
                let refusal = tab.try_act(Action::Go { route }).err().or(tab
                    .view
                    .notice
                    .clone()
                    .map(|it| it.message));
                assert!(refusal.is_some() && tab.view.mode == Mode::Play && !tab.view.can_hint);
            }
            tab.act(Action::Tap { square });
            tab.act(Action::Undo);
            assert_eq!((tab.view.state.ply, tab.view.can_undo), (ply, false));
            tab.act(Action::Tap { square });
            assert!(tab.view.board.playable.is_empty() && !tab.game().can_review);
            let turn = send(&mut tab);
            assert!(!tab.view.can_undo);
            // The winner asks for a rematch too.
            tab.act(PlayAction::Rematch);
            let friend =
                if remembers { browsers[(ply + 1) % 2].clone() } else { Browser::default() };
            tab = receive(&friend, &turn);
            assert_eq!((tab.view.state.ply, tab.said()), (ply + 1, None));
        }
        assert!(tab.game().can_review && tab.game().finale.is_some());
        assert_eq!(tab.view.sides[0].player, Player::Named { name: "Ada".into() });
        tab.act(PlayAction::Rematch);
        tab.play("f5");
        let turn = send(&mut tab);
        assert_eq!((turn.sender, turn.names[1].as_str()), (Color::Black, "Ada"));
        if remembers {
            assert_eq!(
                receive(&browsers[0], &turn).browser.standings().len(),
                2,
                "one rematch, not two"
            );
        }
    }
}

#[test]
fn after_a_friends_pass_the_player_moves_again_before_sending() {
    let mut tab = Browser::default()
        .open(&[BY_LINK, Setting::Side { value: Color::White }], Some("d3c3b3b2f5a3a1"));
    tab.play("c1");
    assert_eq!(
        (tab.view.state.turn, tab.game().link.unwrap().fragment),
        (Some(Color::White), None)
    );
}

#[test]
fn an_old_link_ones_own_and_one_that_contradicts_each_say_so() {
    let own_game = |browser: &Browser| {
        let mut tab = browser.copy().for_two();
        tab.go(Route::Home);
        tab.moves()
    };
    let (ada, bob) = (Browser::default(), Browser::default());
    bob.for_two().play("e6f4");
    let mut tab = ada.open(&[BY_LINK], None);
    tab.play("f5");
    let first = send(&mut tab);
    assert_eq!(ada.standings(), [(Standing::Waiting, 1)]);
    let mut own = receive(&ada, &first);
    assert_eq!((own.said(), own.view.board.playable.len()), (Some("game.link.own"), 0));
    assert_eq!(send(&mut own), first);

    let mut friend = receive(&bob, &first);
    assert_eq!((bob.standings()[0], own_game(&bob)), ((Standing::YourMove, 1), "e6f4".into()));
    friend.play("d6");
    let second = send(&mut friend);
    let old = receive(&bob, &first);
    assert_eq!((old.said(), old.moves().as_str()), (Some("game.link.old"), "f5d6"));

    receive(&ada, &second);
    let other =
        receive(&ada, &Turn { line: moves("f5f6").replay(Position::START).unwrap(), ..second });
    assert_eq!(
        (other.said(), ada.standings()),
        (Some("game.link.conflict"), vec![(Standing::YourMove, 2); 2])
    );
}

#[test]
fn taps_move_for_the_visitor_and_the_page_for_either_side() {
    let settings = [
        Setting::Opponent { value: Opponent::External },
        Setting::WhiteName { value: "Bot".into() },
    ];
    let browser = Browser::default();
    browser.open(&[], None).choose(Setting::Opponent { value: Opponent::Human });
    let mut tab = browser.open(&settings, None);
    for name in ["f5", "d6"] {
        tab.act(Action::Tap { square: square(name) });
    }
    tab.settle();
    assert_eq!((tab.moves().as_str(), tab.view.state.thinking), ("f5", false));
    tab.play("d6c3");
    let mover = |event: &Event| if let Event::Move { by, .. } = event { Some(*by) } else { None };
    let movers: Vec<_> = tab.events.iter().filter_map(mover).collect();
    assert_eq!(movers, [Mover::Human, Mover::External, Mover::Human]);
    assert!(
        !tab.view.can_hint && tab.session.export(Format::Pgn, false).contains("[White \"Bot\"]")
    );
    tab.act(Action::Undo);
    assert_eq!(tab.moves(), "f5d6");
}

#[test]
fn against_the_pages_opponent_the_methods_state_and_events_are_about_the_game() {
    let mut tab = Browser::default().open(&[Setting::Opponent { value: Opponent::External }], None);
    tab.play("f5");
    tab.open_record(WIPE_OUT);
    tab.events.clear();
    tab.act(Action::GoTo { ply: 2 });
    tab.tap(square("c3"));
    assert_eq!(
        (&tab.events[..], tab.view.game_state.clone().unwrap().moves),
        (&[][..], moves("f5"))
    );
    tab.act(Action::Call { action: Box::new(Action::Play { square: "d6".into() }) });
    assert!(matches!(tab.events[..], [Event::Move { by: Mover::External, .. }]));
    assert_eq!(
        (tab.session.export(Format::Moves, false), tab.moves()),
        ("f5d6".into(), "e6f4c3".into())
    );
    tab.act(Action::Call { action: Box::new(Action::NewGame) });
    assert_eq!((tab.view.routes.len(), tab.view.game_state), (1, None));
}

#[test]
fn one_look_at_ones_own_link_in_another_browser_seats_nobody() {
    let ((_, first), ada_elsewhere) = (invitation(), Browser::default());
    receive(&ada_elsewhere, &first);
    let mut friend = receive(&Browser::default(), &first);
    friend.play("d6");
    let tab = receive(&ada_elsewhere, &send(&mut friend));
    assert_eq!(
        (tab.said(), tab.game().side, tab.view.board.playable.is_empty()),
        (None, Some(Color::Black), false)
    );
}

#[test]
fn a_move_that_was_taken_for_sent_can_be_taken_back_until_the_friend_answers() {
    let (mut tab, _) = invitation();
    tab.act(PlayAction::TakeBack);
    tab.play("e6");
    let mut friend = receive(&Browser::default(), &send(&mut tab));
    friend.play("f4");
    let tab = receive(&tab.browser, &send(&mut friend));
    assert_eq!(
        (tab.moves().as_str(), tab.said(), tab.game().link.unwrap().can_take_back),
        ("e6f4", None, false)
    );
}

#[test]
fn a_resignation_reaches_the_friend_even_if_it_crosses_their_move_and_both_get_one_rematch() {
    let (mut tab, first) = invitation();
    let mut friend = receive(&Browser::default(), &first);
    friend.play("d6");
    let crossing = send(&mut friend);
    tab.act(PlayAction::Resign);
    assert!(!tab.game().link.unwrap().is_sent);
    let mut friend = receive(&friend.browser, &send(&mut tab));
    let outcomes = [&tab, &friend].map(|tab| tab.game().finale.unwrap().outcome.unwrap());
    assert_eq!(outcomes, [Outcome::Lost, Outcome::Won]);
    let late = receive(&tab.browser, &crossing);
    assert!(late.game().finale.is_some(), "the game stays resigned");
    assert_eq!([late.said(), friend.said()], [Some("game.link.crossed"); 2]);

    friend.act(PlayAction::Rematch);
    tab.act(PlayAction::Rematch);
    friend.play("f5");
    let tab = receive(&tab.browser, &send(&mut friend));
    assert_eq!((tab.game().side, tab.browser.standings().len()), (Some(Color::White), 2));
}

#[test]
fn a_name_is_filled_in_from_the_link_and_can_be_removed() {
    let (_, first) = invitation();
    let mut friend =
        receive(&Browser::default(), &Turn { names: ["Ada".into(), "Bo".into()], ..first });
    assert_eq!(friend.game().link.unwrap().own_name, "Bo");
    friend.choose(Setting::OwnName { value: String::new() });
    friend.play("d6");
    assert_eq!(send(&mut friend).names, ["Ada", ""]);
}

#[test]
fn the_invited_friend_is_told_how_it_works_and_then_waits_for_a_name() {
    let (_, first) = invitation();
    let mut friend =
        receive(&Browser::default(), &Turn { names: ["Ada".into(), String::new()], ..first });
    assert!(friend.game().link.unwrap().is_new);
    friend.play("d6");
    send(&mut friend);
    assert!(!friend.game().link.unwrap().is_new);
    assert_eq!(friend.view.status.unwrap().to_string(), "Waiting for Ada");
}

#[test]
fn a_resignation_waits_in_my_games_until_it_is_sent() {
    let mut tab = receive(&Browser::default(), &invitation().1);
    tab.act(PlayAction::Resign);
    assert_eq!(tab.browser.standings(), [(Standing::Unsent, 1)]);
    send(&mut tab);
    assert!(matches!(tab.browser.standings()[..], [(Standing::Finished { .. }, 1)]));
}

#[test]
fn resigning_frees_no_move_to_be_undone() {
    let (waiting, turn) = invitation();
    for mut tab in [waiting, receive(&Browser::default(), &turn)] {
        tab.act(PlayAction::Resign);
        assert!(!tab.view.can_undo);
        tab.act(Action::Undo);
        assert_eq!(tab.view.state.ply, 1);
        assert!(send(&mut tab).resigns);
    }
}

#[test]
fn the_review_offers_no_rematch_until_the_result_is_sent() {
    let mut tab = receive(&Browser::default(), &invitation().1);
    tab.act(PlayAction::Resign);
    let id = tab.game().game;
    let can_play_again = |tab: &mut Tab| {
        tab.go(Route::Review { id });
        tab.settle();
        let can = tab.walk().can_play_again;
        tab.act(Action::Back);
        can
    };
    assert!(!can_play_again(&mut tab));
    send(&mut tab);
    assert!(can_play_again(&mut tab));
}

#[test]
fn the_review_of_a_game_by_link_ends_in_its_rematch_beside_ones_own_game() {
    let (browser, line) = (Browser::default(), moves(WIPE_OUT).replay(Position::START).unwrap());
    browser.for_two().play("f5");
    let mut tab = receive(&browser, &Turn { line, ..invitation().1 });
    let id = tab.game().game;
    tab.go(Route::Games);
    tab.go(Route::Review { id });
    tab.settle();
    assert!(tab.walk().by_link);
    tab.act(ReviewAction::Rematch);
    assert_eq!((tab.game().opponent, tab.game().side), (Opponent::Link, Some(Color::Black)));
    tab.go(Route::Home);
    assert_eq!(tab.moves(), "f5");
}
