//! Move lists and positions as people type and paste them.

mod records_common;

use records_common::{
    AFTER_OPENING, OPENING, PASS_DUE, WIPE_OUT, assert_cases, assert_fails, assert_reads,
};

#[test]
fn the_typed_cases() {
    assert_cases(include_str!("cases/typed.json"));
}

#[test]
fn separators_and_numbers_of_every_shape() {
    for text in [
        "f5-d6-c3-d3-c4",
        "f5 – d6 — c3 − d3 - c4",
        "f5;d6;c3;d3;c4;",
        "f5/d6|c3\td3_c4.",
        "f5 → d6 -> c3 > d3 => c4",
        "f5\u{a0}d6\u{3000}c3\u{202f}d3\u{200b}c4",
        "１．Ｆ５、２．ｄ６、３．Ｃ３、４．ｄ３、５．Ｃ４",
        "f5\rd6\rc3\rd3\rc4",
        "f5\r\r\nd6\r\r\nc3\r\r\nd3\r\r\nc4",
        "f5\u{2028}d6c3\u{85}d3c4",
        "\"f5d6c3d3c4\"",
        "“f5 d6 c3 d3 c4”",
        "[\"f5\", \"d6\", \"c3\", \"d3\", \"c4\"]",
        "(f5 d6 c3 d3 c4)",
        "```\nf5d6c3d3c4\n```",
        "1) f5 2) d6 3) c3 4) d3 5) c4",
        "(1) f5 (2) d6 (3) c3 (4) d3 (5) c4",
        "(1) f5\n(2) d6\n(3) c3\n(4) d3\n(5) c4",
        "#1 f5 #2 d6 #3 c3 #4 d3 #5 c4",
        "01:f5 02:d6 03:c3 04:d3 05:c4",
        "1 f5 0:01\n2 d6 0:02\n3 c3 0:03\n4 d3 0:04\n5 c4 1:00",
        "1f5 2d6 3c3 4d3 5c4",
        "1.f52.d63.c34.d35.c4",
        "①f5②d6③c3④d3⑤c4",
        "1. f5 1... d6 2. c3 2… d3 3. c4",
        "1\tf5\td6\n\n2\tc3\td3\n\n3\tc4",
        "Move,Black,White\n1,f5,d6\n2,c3,d3\n3,c4,",
        "Move 1: Black plays f5\nMove 2: White plays d6\nBlack c3, White d3, then c4",
        "B f5 W d6 Bc3 Wd3 B:c4",
        "●f5 ○d6 黒c3 白d3 黒c4",
        "f5! d6?! c3 {the Tiger, not c5} d3 (g5 (f4)) c4",
        "f5 d6 # or f6\nc3 d3 // better than g5\nc4 ; the main line",
    ] {
        assert_reads(text, &[OPENING]);
    }
}

#[test]
fn titles_and_labels_are_not_moves() {
    for title in [
        "Round A1",
        "B2 league",
        "C4 club night",
        "Table F5",
        "Table: C4",
        "Group A1 vs B2",
        "U18 final, 2nd game",
        "R2",
        "2024-05-01",
        "01/02/2024 19:30 A1",
        "Al vs Bo",
        "Bob Wood",
        "Black: Ann\nWhite: Ben",
        "Pittsburgh, PA",
        "Ann 33-31 Ben",
        "I lost :(",
        "Nice (; game",
        "Final\n--------",
        "****************************************",
        "-- Game 1 --",
        "# f5 f6 was last week",
        "第３回 オセロ大会",
        "Hélène – Zoë",
    ] {
        assert_reads(&format!("{title}\nf5 d6 c3 d3 c4"), &[OPENING]);
        assert_reads(&format!("{title}\nf5\nd6\nc3\nd3\nc4\n"), &[OPENING]);
    }
    for label in ["Game 1: ", "Round A1: ", "B2 league: ", "Ann,Ben,", "棋譜：", "replay?moves="]
    {
        assert_reads(&format!("{label}{OPENING}"), &[OPENING]);
    }
}

#[test]
fn results_are_not_moves() {
    for result in [
        "33-31",
        "33 – 31",
        "33:31",
        "(33-31)",
        "1-0",
        "½-½",
        "1/2-1/2",
        "*",
        "+4",
        "B+4",
        "W+R",
        "B+Resign",
        "Black wins",
        "White resigns.",
        "Alice won by 4",
        "Result: 33-31",
        "Black 33 White 31",
        "黒の勝ち",
    ] {
        assert_reads(&format!("{OPENING} {result}"), &[OPENING]);
        assert_reads(&format!("{OPENING}\n{result}\n"), &[OPENING]);
    }
    assert_reads(&format!("{WIPE_OUT},Ann,Ben"), &[WIPE_OUT]);
}

#[test]
fn passes_are_checked_where_written() {
    for pass in ["PS", "pa", "Pass", "--", "－－", " パス ", " 9. Black passes\n", ""] {
        assert_reads(&format!("{PASS_DUE}{pass}c3"), &[&format!("{PASS_DUE}c3")]);
        assert_reads(&format!("{WIPE_OUT}{pass}{pass}"), &[WIPE_OUT]);
    }
    assert_fails(&format!("{PASS_DUE} pa pa c3"), "Move 17 is a pass, but White has a move.");
    assert_fails("f5 -- d6", "Move 2 is a pass, but White has a move.");
}

#[test]
fn a_new_game_is_told_from_a_wrapped_line() {
    assert_reads("f5d6c3d3c4\nf5f6e6\nc4e3", &[OPENING, "f5f6e6", "c4e3"]);
    assert_reads("1. f5d6c3d3c4\n2. f5f6e6", &[OPENING, "f5f6e6"]);
    assert_reads("f5d6\nc3d3\nc4\n\nf5f6\ne6", &[OPENING, "f5f6e6"]);
    assert_reads("1. f5\n2. d6\n\n1. f5\n2. f6", &["f5d6", "f5f6"]);
    assert_reads("f5\nd6\n\nf5\nf6", &["f5d6", "f5f6"]);
    assert_reads("Game 1: f5d6\nGame 2: c4e3", &["f5d6", "c4e3"]);
    assert_reads("f5 d6\nThe Tiger follows\nc3 d3 c4", &[OPENING]);
    assert_reads(&format!("{WIPE_OUT}\nd3"), &[WIPE_OUT, "d3"]);
    // "d3c3" both continues "f5d6c5f4" and opens a game, so the layout decides.
    assert_reads("f5d6c5f4\nd3c3", &["f5d6c5f4d3c3"]);
    assert_reads("f5d6c5f4\n\nd3c3", &["f5d6c5f4", "d3c3"]);
    assert_reads("f5d6c5f4 0-1\nd3c3", &["f5d6c5f4", "d3c3"]);
    assert_reads("f5d6c5f4\nSecond game\nd3c3", &["f5d6c5f4", "d3c3"]);
}

#[test]
fn nothing_like_a_move_is_skipped() {
    for (text, message) in [
        ("f5d6a1", "Move 3, a1, flips nothing for Black."),
        ("Game 1: f5 a1 c4 c3", "Move 2, a1, flips nothing for White."),
        ("f5d6d6", "Move 3, d6, is on a square that is already taken."),
        ("1.f5\n2.d6\n3.f5\n4.f6", "Move 3, f5, is on a square"),
        ("f5\nd6\ne6\nf6", "Move 3, e6, flips nothing"),
        ("f5d6\n\na1b2", "Move 3, a1,"),
        ("f5d6c", "Move 3, \"c\", is not a square"),
        ("f5 d6 b", "Move 3, \"b\""),
        ("f5 d6 c 33-31", "Move 3, \"c\""),
        ("f5 d6 c10", "Move 3, \"c10\""),
        ("f5 d6 c33", "Move 3, \"c33\""),
        ("f5 d6 3c", "Move 3, \"c\""),
        ("f5\nd6\nc9", "Move 3, \"c9\""),
        ("f5\nd6\n\nc9", "Move 3, \"c9\""),
        ("f5\nd6\nс3", "Move 3, \"с3\""),
        ("f5 d6 oops c3", "Move 3, \"oops\""),
        ("f5;d6;oops;c3", "Move 3, \"oops\""),
        ("f5 d6\noops c3 d3", "Line 2: \"oops c3 d3\""),
        ("f5 d6\nc3 oops", "Line 2: \"c3 oops\""),
        ("f5 d6\n\nc3 oops", "Line 3: \"c3 oops\""),
        ("f5 d6 c3\nPlayed at table d3", "Line 2: \"Played at table d3\""),
        ("f5d6\ncc3d3c4", "Move 3, \"cc3\""),
        ("f5 d6 (c3 d3\nc4", "cut short after move 2"),
        ("f5 d6 {c3 d3", "cut short after move 2"),
        ("e6f4e3f6g5d6e7f5c5\na1", "Move 10, a1, comes after the end of the game."),
        ("f5d6c3\nf5d6a1", "Game 2: Move 3, a1,"),
        ("f5d6a1\nf5d6c3", "Game 1: Move 3, a1,"),
        ("i9", "i9"),
        ("Hello there", "No moves or position found in the text that starts \"Hello there\"."),
        (" \r\n", "The record is empty."),
    ] {
        assert_fails(text, message);
    }
}

/// The rows of the position after the opening, each dressed by `dress`.
fn rows(dress: impl Fn(usize, &str) -> String) -> String {
    (0..8).map(|row| dress(row + 1, &AFTER_OPENING[8 * row..][..8]) + "\n").collect()
}

fn spaced(cells: &str, gap: &str) -> String {
    cells.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

#[test]
fn positions_in_every_layout() {
    let cells = &AFTER_OPENING[..64];
    let plain = rows(|_, row| row.to_owned());
    let numbered = rows(|number, row| format!("{number} {} {number}", spaced(row, " ")));
    let letters = "  A B C D E F G H\n";
    let rule = "  +---+---+---+---+---+---+---+---+\n";
    let ruled = rows(|it, row| format!("{rule}{it} | {} |", spaced(row, " | ").replace('-', " ")));
    for text in [
        format!("{cells}O"),
        format!("{cells}\tw"),
        format!("{cells}\n\nO\n"),
        format!("{cells} White"),
        format!("{cells}, white to move"),
        format!("\"{cells} O\""),
        format!("Position: {cells} O"),
        format!("{cells} O;"),
        format!("{cells} O; F4:+0; % from a book"),
        format!("{} O", spaced(cells, " ")),
        format!("{} O", plain.trim().replace('\n', "/")),
        format!("{}\n{} O", &cells[..40], &cells[40..]),
        format!("{}\n{} O", &cells[..18], &cells[18..]),
        AFTER_OPENING.to_lowercase(),
        AFTER_OPENING.replace('X', "B").replace('O', "W").replace('-', "."),
        AFTER_OPENING.replace('X', "Ｘ").replace('O', "Ｏ").replace('-', "－"),
        format!("{} O", plain.trim()),
        format!("{}\n{AFTER_OPENING}", "-".repeat(24)),
        format!("{0}\n{plain}{0}\nO", "-".repeat(16)),
        format!("{0}\n{plain}{0}\nO", "-".repeat(10)),
        format!("Problem 3: White to play and win\n\n{plain}"),
        format!("{plain}Black: 6 White: 3\nWhite's turn"),
        format!("{plain}Side to move: O"),
        format!("{}白番", plain.replace('X', "●").replace('O', "○").replace('-', "・")),
        format!("{letters}{numbered}{letters}\nWhite to move"),
        format!("{letters}{ruled}{rule}O"),
        rows(|number, row| format!("{number}. {row}")) + "O",
        rows(|number, row| format!("{number}|{row}|")) + "O",
        rows(|it, row| format!("{it} {row} {it}{}", if it == 2 { "  O to move" } else { "" })),
        numbered.lines().rev().collect::<Vec<_>>().join("\n") + "\nO",
    ] {
        assert_reads(&text, &[AFTER_OPENING]);
    }
}

#[test]
fn moves_follow_a_position_or_start_a_game() {
    let cells = &AFTER_OPENING[..64];
    for side in [" O\nf4 f6", "Of4f6", " O; f4f6", "\nO 1... f4 2. f6", " White to move: f4 f6"] {
        assert_reads(&format!("{cells}{side}"), &[&format!("{AFTER_OPENING} f4f6")]);
    }
    assert_reads(&format!("{AFTER_OPENING} b3"), &[&format!("{AFTER_OPENING} b3")]);
    assert_reads(&format!("{AFTER_OPENING}\n{OPENING}"), &[AFTER_OPENING, OPENING]);
    assert_reads(&format!("{AFTER_OPENING}; F4:+0;\n").repeat(3), &[AFTER_OPENING; 3]);
    let diagram = rows(|_, row| row.to_owned());
    assert_reads(&format!("White to move\n{diagram}").repeat(2), &[AFTER_OPENING; 2]);
    let both = format!("{diagram}Next: White\n{diagram}Next: Black");
    assert_reads(&both, &[AFTER_OPENING, &format!("{cells} X")]);
}

#[test]
fn a_position_may_start_with_a_pass() {
    let expected = format!("XO{} X c1", "-".repeat(62));
    for moves in ["c1", "-- c1", "pass c1"] {
        assert_reads(&format!("XO{} O {moves}", "-".repeat(62)), &[&expected]);
    }
}

#[test]
fn bad_positions_name_their_cause() {
    let cells = &AFTER_OPENING[..64];
    let diagram = rows(|_, row| row.to_owned());
    for (text, message) in [
        (format!("-{AFTER_OPENING}"), "65 cells"),
        (format!("{}\nO", &cells[1..]), "63 cells"),
        (format!("{} O f5d6", &cells[..50]), "50 cells"),
        (format!("--?{}", &AFTER_OPENING[3..]), "Cell c1"),
        (format!("{cells} f4"), "whose move"),
        (format!("{cells} Z"), "whose move"),
        (format!("{diagram}Black: Ann"), "whose move"),
        (format!("{}O", &diagram[..63]), "56 cells"),
        (format!("White to move\n--------\n{diagram}"), "72 cells"),
        (rows(|it, row| row[usize::from(it == 3)..].to_owned()) + "O", "Row 3 of the position"),
        (format!("{AFTER_OPENING} a1"), "Move 1, a1, flips nothing for White."),
    ] {
        assert_fails(&text, message);
    }
}
