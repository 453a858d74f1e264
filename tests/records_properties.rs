//! Round trips, and text that nobody meant as a record.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use records::tree::{Ending, EndingCause, Marking, Notes, Tag, Tags, Tree};
use records::{Format, read_all, read_each, read_first, write, write_whole};
use rules::{Color, MoveLine, Position, Square, SquareSet};
use std::mem::take;

fn any_start() -> impl Strategy<Value = Position> {
    (any::<[u64; 3]>(), any::<bool>()).prop_map(|([black, white, taken], black_moves)| {
        let side = if black_moves { Color::Black } else { Color::White };
        Position::from_discs(SquareSet::from_bits(black & taken), SquareSet::from_bits(white), side)
    })
}

/// Text full of the marks that the formats give a meaning to, and of `more`.
fn any_text(more: &'static [&'static str]) -> impl Strategy<Value = String> {
    let marks = [
        "[", "]", "\\", "\"", ";)", "(;GM[2]", "{", "%", " ", "f5", "é", "黒", "”", "B[", "］",
        "｝", "）",
    ];
    let pieces = prop::collection::vec(select([&marks, more].concat()), 1..6);
    pieces.prop_map(|pieces| format!("A{}", pieces.concat()).trim().to_owned())
}

fn any_tags() -> impl Strategy<Value = Tags> {
    let value = || prop::option::of(any_text(&["}"]));
    let winner = prop::option::of(select(vec![Color::Black, Color::White]));
    let cause = select(vec![EndingCause::Resignation, EndingCause::Timeout, EndingCause::Unstated]);
    let ending = prop::option::of((winner, cause).prop_map(|(winner, cause)| Ending {
        winner,
        cause: if winner.is_some() { cause } else { EndingCause::Unstated },
    }));
    let score = prop::option::of(1..31u8);
    ([value(), value(), value(), value(), value(), value(), value()], ending, score).prop_map(
        |([black, white, event, date, site, rating, id], ending, score)| {
            let others = [("Site", site), ("BlackElo", rating), ("ID", id)].into_iter();
            let others =
                others.filter_map(|(name, value)| Some(Tag { name: name.into(), value: value? }));
            let winner = ending.and_then(|ending| ending.winner);
            let black_score = winner.zip(score).map(|(winner, margin)| match winner {
                Color::Black => 32 + margin,
                Color::White => 32 - margin,
            });
            Tags { black, white, event, date, ending, black_score, others: others.collect() }
        },
    )
}

/// Glyphs, marks and what is unseen, and words for around a variation.
fn any_notes() -> impl Strategy<Value = Notes> {
    let texts = select(vec!["A", "12", "a:b c", "黒", "\\", "○", "△", "×", "□"]);
    let marks = prop::collection::vec((0..64u32, texts, prop::option::of(Just('R'))), 0..4);
    let unseen = prop::sample::subsequence(vec!["AR", "AR", "B", "C", "TE", "clk", "eval"], 0..4);
    let words = || prop::option::of(any_words()).prop_map(Option::unwrap_or_default);
    (words(), words(), prop::collection::vec(1..20u8, 0..3), marks, unseen).prop_map(
        |(before, after, glyphs, marks, unseen)| {
            let unseen = unseen.iter().map(|&name| Tag { name: name.into(), value: "1:2".into() });
            let mut notes = Notes { before, after, unseen: unseen.collect(), ..Notes::default() };
            glyphs.into_iter().for_each(|glyph| notes.add_glyph(glyph));
            for (index, text, color) in marks {
                let (square, color) = (Square::from_index(index), color.filter(|_| text == "○"));
                notes.add_mark(Marking { square, text: text.into(), color });
            }
            notes
        },
    )
}

/// A comment. `[%` would start a command.
fn any_words() -> impl Strategy<Value = String> {
    any_text(&["\n", "\n\n", "\n[Black \"", "1-0", "}"]).prop_map(|text| text.replace("[%", "[ %"))
}

fn play_on(mut game: MoveLine, choices: &[usize]) -> MoveLine {
    for choice in choices {
        let legal = game.end().legal();
        let Some(index) = choice.checked_rem(legal.len() as usize) else { break };
        game.play(legal.iter().nth(index).unwrap()).unwrap();
    }
    game
}

/// A main line of at least `plies` moves, with variations of variations, comments and tags.
fn tree(start: impl Strategy<Value = Position>, plies: usize) -> impl Strategy<Value = Tree> {
    let choices = |lengths| prop::collection::vec(any::<usize>(), lengths);
    let branch = (any::<[Index; 3]>(), choices(0..8), any_words(), any_notes());
    (start, choices(plies..90), prop::collection::vec(branch, 0..6), any_tags()).prop_map(
        |(start, main, branches, tags)| {
            let mut lines = vec![play_on(MoveLine::new(start), &main)];
            let mut tree = Tree::from(&lines[0]);
            for ([line, fork, commented], choices, comment, mut notes) in branches {
                let line = line.get(&lines);
                // One in three goes on from the end of its line.
                let fork = fork.index(line.moves().len() * 3 / 2 + 1).min(line.moves().len());
                let line = play_on(line.up_to(fork), &choices);
                let (moves, was) = (line.moves(), tree.clone());
                let head = (1..=moves.len()).find(|&ply| was.node(&moves[..ply]).is_none());
                tree.add(&line);
                let (before, after) = (take(&mut notes.before), take(&mut notes.after));
                tree.annotate(&moves[..commented.index(moves.len() + 1)], &mut |old| {
                    *old = Notes {
                        before: take(&mut old.before),
                        after: take(&mut old.after),
                        ..notes.clone()
                    };
                });
                if let Some(head) = head {
                    if was.node(&moves[..head - 1]).unwrap().next.is_empty() {
                        tree.mark_end(&moves[..head - 1]);
                    }
                    tree.annotate(&moves[..head], &mut |notes| {
                        (notes.before, notes.after) = (before.clone(), after.clone());
                    });
                }
                tree.set_comment(&line.moves()[..commented.index(line.moves().len() + 1)], comment);
                lines.push(line);
            }
            let is_over = tree.main_line().end().is_over();
            tree.tags =
                if is_over { Tags { ending: None, black_score: None, ..tags } } else { tags };
            tree
        },
    )
}

fn trees() -> impl Strategy<Value = Vec<Tree>> {
    prop::collection::vec(prop_oneof![tree(Just(Position::START), 6), tree(any_start(), 0)], 1..4)
}

/// Bits of every format, so that random text gets past detection.
fn jumble() -> impl Strategy<Value = String> {
    let pieces = "(;|;)|(|)|[|]|{|}|\"|\\|;|:|,|\n|\r| |GM[2]|GM[Othello]|B[fe]|W[d6]|AB[aa:hh]|BO[8 \
        |[Event \"|[FEN \"|\"]|\"moves\":|\"players\":|\"m\":|\\u|f5|d6|c3|pa|--|1.|33-31|*|--------\
        |---OX---|X|O|Black to move|é|Ｆ５|黒|word|8|C[|?game=|%|#|8/8/8/8/|に";
    let piece = select(pieces.split('|').collect::<Vec<_>>());
    let piece =
        prop_oneof![9 => piece.prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

fn assert_readers_agree(text: &str) {
    let entries = read_each(text).unwrap_or_else(|error| vec![Err(error)]);
    let first = entries.iter().find(|entry| entry.is_ok()).unwrap_or(&entries[0]);
    assert_eq!(&read_first(text), first);
    assert_eq!(read_all(text).ok(), entries.iter().cloned().map(Result::ok).collect());
    for tree in entries.iter().flatten() {
        assert_eq!(read_first(&write_whole(tree, Format::Sgf)).unwrap().root(), tree.root());
    }
}

fn read_joined(trees: &[Tree], write: impl Fn(&Tree) -> String) -> Vec<Tree> {
    let text = trees.iter().map(write).collect::<Vec<_>>().join("\n");
    let read = read_all(&text).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
    assert_eq!(read.len(), trees.len(), "{text}");
    read
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn exports_read_back_alone_and_joined(trees in trees()) {
        for format in Format::ALL {
            for (read, tree) in read_joined(&trees, |it| write(it, format)).iter().zip(&trees) {
                let game = tree.main_line();
                let mut expected =
                    Tree::from(&if format == Format::Position { MoveLine::new(game.end()) } else { game });
                let names = if matches!(format, Format::Sgf | Format::Pgn) { tree } else { read };
                expected.tags.black.clone_from(&names.tags.black);
                expected.tags.white.clone_from(&names.tags.white);
                prop_assert_eq!(read, &expected);
            }
        }
    }

    #[test]
    fn whole_exports_read_back_equal(trees in trees()) {
        for format in [Format::Sgf, Format::Pgn] {
            prop_assert_eq!(&read_joined(&trees, |it| write_whole(it, format)), &trees);
        }
        for (read, tree) in read_joined(&trees, |it| write_whole(it, Format::Ggf)).iter().zip(&trees) {
            prop_assert_eq!((read.main_line(), read.tags.ending), (tree.main_line(), tree.tags.ending));
            prop_assert_eq!(read.tags.others.len(), tree.tags.others.iter().filter(|tag| tag.name != "ID").count());
        }
    }

    #[test]
    fn a_tree_is_stored_whole(trees in trees()) {
        let json = serde_json::to_string(&trees).unwrap();
        prop_assert_eq!(serde_json::from_str::<Vec<Tree>>(&json).unwrap(), trees);
    }

    #[test]
    fn a_wrapped_game_stays_one_game(tree in tree(Just(Position::START), 1), width in 1..30usize) {
        let moves: Vec<_> = tree.main_line().moves().iter().map(ToString::to_string).collect();
        let lines: Vec<_> = moves.chunks(width).map(|line| line.join(" ")).collect();
        prop_assert_eq!(read_all(&lines.join("\n")).unwrap(), [Tree::from(&tree.main_line())]);
    }

    #[test]
    fn the_readers_agree_on_any_text(text in jumble()) {
        assert_readers_agree(&text);
    }

    #[test]
    fn the_readers_agree_on_a_damaged_export(
        tree in tree(any_start(), 0),
        format in select(Format::ALL.to_vec()),
        at: Index,
        damage in jumble(),
    ) {
        let mut bytes = write_whole(&tree, format).into_bytes();
        let at = at.index(bytes.len());
        bytes.splice(at..=at, damage.bytes().take(8));
        assert_readers_agree(&String::from_utf8_lossy(&bytes));
    }
}
