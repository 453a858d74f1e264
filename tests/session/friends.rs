//! Games by link, and against the page's own opponent.

use crate::games::WIPE_OUT;
use crate::host::{Browser, Tab, moves, square};
use protocol::*;
use records::Format;
use rules::Color;

const BY_LINK: Setting = Setting::Opponent { value: Opponent::Link };

fn send(tab: &mut Tab) -> Turn {
    let turn = tab.view.link.clone().unwrap().turn.unwrap();
    tab.act(Action::Sent);
    turn
}

fn receive(browser: &Browser, turn: &Turn) -> Tab {
    let mut tab = browser.open(&[Setting::Guest { value: true }], None);
    tab.act(Action::Receive { turn: turn.clone() });
    tab
}

fn said(tab: &Tab) -> Option<&str> {
    tab.view.notice.as_ref().map(|notice| notice.message.key.as_ref())
}

#[test]
fn a_whole_game_passes_by_link_whether_or_not_the_browsers_remember() {
    for remembers in [true, false] {
        let browsers = [Browser::default(), Browser::default()];
        let mut tab = browsers[0].open(&[BY_LINK], None);
        tab.choose(Setting::OwnName { value: "Ada".into() });
        for (ply, square) in moves(WIPE_OUT).0.into_iter().enumerate() {
            for action in [Action::Hint, Action::Study, Action::Review, Action::OpenEditor] {
                tab.act(action);
                assert!(tab.jobs.engine.is_empty() && tab.view.mode == Mode::Play);
            }
            tab.act(Action::Tap { square });
            tab.act(Action::Undo);
            assert_eq!((tab.view.state.ply, tab.view.can_undo), (ply, false));
            tab.act(Action::Tap { square });
            assert!(tab.view.board.playable.is_empty() && !tab.view.can_review);
            let turn = send(&mut tab);
            assert!(!tab.view.can_undo);
            // The winner asks for a rematch too.
            tab.act(Action::Rematch);
            let friend =
                if remembers { browsers[(ply + 1) % 2].clone() } else { Browser::default() };
            tab = receive(&friend, &turn);
            assert_eq!((tab.view.state.ply, said(&tab)), (ply + 1, None));
        }
        assert!(tab.view.can_review && tab.view.link.as_ref().unwrap().is_over);
        assert_eq!(tab.view.sides[0].player, Player::Named { name: "Ada".into() });
        tab.act(Action::Rematch);
        tab.play("f5");
        let turn = send(&mut tab);
        assert_eq!((turn.sender, turn.white.as_str()), (Color::Black, "Ada"));
        if remembers {
            assert_eq!(receive(&browsers[0], &turn).standings().len(), 2, "one rematch, not two");
        }
    }
}

#[test]
fn after_a_friends_pass_the_player_moves_again_before_sending() {
    let mut tab = Browser::default()
        .open(&[BY_LINK, Setting::Side { value: Color::White }], Some("d3c3b3b2f5a3a1"));
    tab.play("c1");
    assert_eq!(
        (tab.view.state.turn, tab.view.link.clone().unwrap().turn),
        (Some(Color::White), None)
    );
}

#[test]
fn an_old_link_ones_own_and_one_that_contradicts_each_say_so() {
    let (ada, bob) = (Browser::default(), Browser::default());
    bob.for_two().play("e6f4");
    let mut tab = ada.open(&[BY_LINK], None);
    tab.play("f5");
    let first = send(&mut tab);
    assert_eq!(tab.standings(), [(Standing::Waiting, 1)]);
    let mut own = receive(&ada, &first);
    assert_eq!((said(&own), own.view.board.playable.len()), (Some("game.link.own"), 0));
    assert_eq!(send(&mut own), first);

    let mut friend = receive(&bob, &first);
    assert_eq!(
        (friend.standings()[0], bob.for_two().moves()),
        ((Standing::YourMove, 1), "e6f4".into())
    );
    friend.play("d6");
    let second = send(&mut friend);
    let old = receive(&bob, &first);
    assert_eq!((said(&old), old.moves().as_str()), (Some("game.link.old"), "f5d6"));

    receive(&ada, &second);
    let other = receive(&ada, &Turn { moves: moves("f5f6"), ..second.clone() });
    assert_eq!(
        (said(&other), other.standings()),
        (Some("game.link.conflict"), vec![(Standing::YourMove, 2); 2])
    );
    let mut tab = ada.open(&[], None);
    assert!(
        tab.try_act(Action::Receive { turn: Turn { moves: moves("f5a1"), ..second } }).is_err()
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
