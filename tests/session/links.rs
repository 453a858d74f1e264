//! Links survive a chat app, and one that is cut or changed is never read as another.

use crate::tab::{moves, square};
use app::links::{Shared, Turn};
use rules::{Color, MoveLine, Position};

fn longest() -> Turn {
    let start = format!("X{}O O", &Position::START.text()[1..63]).parse().unwrap();
    let mut line = MoveLine::new(start);
    while let Some(square) = line.end().legal().first() {
        line.play(square).unwrap();
    }
    Turn {
        id: (1 << 49) - 1,
        sender: Color::White,
        line,
        names: ["山".repeat(10), "é".repeat(15)],
        resigns: true,
    }
}

fn links() -> [Shared; 2] {
    let line = moves("f5d6c3d3c4f4f6f3e6e7").replay(Position::START).unwrap();
    [
        Shared::Turn(longest()),
        Shared::Puzzle(line, [square("d7"), square("g6")].into_iter().collect()),
    ]
}

#[test]
fn the_longest_link_is_short_and_names_are_cut_to_fit() {
    assert!(longest().line.moves().len() > 55 && links()[0].fragment().len() <= 240);
    let long = Shared::Turn(Turn { names: ["😀".repeat(40), "a\nb".into()], ..longest() });
    let cut = Shared::Turn(Turn { names: ["😀".repeat(7), "a b".into()], ..longest() });
    assert_eq!(Shared::read(&long.fragment()), Ok(cut));
}

#[test]
fn words_around_a_link_and_letters_stuck_to_it_are_ignored() {
    for link in links() {
        for mark in ["", ".", ",", ")", "!?", "%E3%80%82", "%22", "…", "_*", ".Thanks", "Thanks"]
        {
            let text =
                format!("Your move: https://club.example/index.html{}{mark} Bye", link.fragment());
            assert_eq!(Shared::read(&text).as_ref(), Ok(&link), "{mark}");
        }
    }
}

#[test]
fn a_link_that_is_cut_anywhere_or_has_a_character_changed_is_damaged() {
    let is_damaged =
        |text: &str| Shared::read(text).is_err_and(|cause| cause.key == "game.link.damaged");
    let [turn, puzzle] = links().map(|link| link.fragment());
    for link in [&turn, &puzzle] {
        (2..link.len())
            .for_each(|length| assert!(is_damaged(&link[..length]), "{}", &link[..length]));
    }
    for at in turn.find("play=").unwrap() + 5..turn.len() {
        let other = if &turn[at..=at] == "a" { "b" } else { "a" };
        assert!(is_damaged(&format!("{}{other}{}", &turn[..at], &turn[at + 1..])), "{at}");
    }
    assert_eq!(Shared::read("#v=2&game=f5").unwrap_err().key, "game.link.newer");
}

#[test]
fn released_links_open_and_are_written_as_they_were() {
    let sample = protocol::parse(include_str!("../stored/v1.json")).unwrap();
    for link in sample["links"].as_array().unwrap() {
        let (fragment, expected) =
            (link["fragment"].as_str().unwrap(), link["moves"].as_str().unwrap());
        let shared = Shared::read(fragment).unwrap();
        match &shared {
            Shared::Game(cursor) => {
                assert_eq!(
                    (cursor.so_far().transcript(), shared.fragment()),
                    (expected.into(), fragment.into())
                );
            }
            Shared::Puzzle(line, _) => assert_eq!(
                (line.transcript().as_str(), &link["mode"]),
                (expected, &"puzzle".into())
            ),
            Shared::Turn(_) => panic!("{fragment}"),
        }
    }
}
