//! Records as people paste them from posts, links and other programs.

mod records_common;

use records::{Format, read_first, write};
use records_common::{
    AFTER_OPENING, OPENING, PASS_DUE, WIPE_OUT, assert_cases, assert_fails, assert_reads,
};

#[test]
fn the_pasted_cases() {
    assert_cases(include_str!("cases/pasted.json"));
}

#[test]
fn moves_are_not_lost_to_a_position_after_them() {
    for gap in [" # ", "#", ",", ", ", "\t", " ", ";", " ; ", " // ", " | ", " => ", ": "] {
        assert_reads(&format!("{OPENING}{gap}{AFTER_OPENING}"), &[OPENING]);
        assert_reads(
            &format!("7,Ann,{OPENING}{gap}{AFTER_OPENING},f4\nf5f6e6"),
            &[OPENING, "f5f6e6"],
        );
    }
    assert_reads(&format!("f5,{AFTER_OPENING}"), &["f5"]);
    assert_fails(&format!("f5d6a1,{AFTER_OPENING}"), "Move 3, a1,");
    for label in ["C4: ", "a1,", "Problem B2 ", "7;", "Table F5\t"] {
        assert_reads(&format!("{label}{AFTER_OPENING} f4"), &[&format!("{AFTER_OPENING} f4")]);
    }
}

#[test]
fn a_comment_never_chooses_the_format() {
    for quoted in
        ["(;B[aa])", "(;GM[2];B[fe])", "[Event \"x\"]", AFTER_OPENING, "https://a.org/?f5f6e6"]
    {
        for text in [
            format!("f5 d6 {{{quoted}}} c3 d3 c4"),
            format!("f5 d6 {{see\n{quoted} there\n}} c3 d3 c4").replace("\n[", "\n ["),
            format!("{{{quoted}}}\n{OPENING}"),
            format!("# {quoted}\n{OPENING}"),
            format!("% {quoted}\n{OPENING}"),
            format!("{OPENING} # {quoted}"),
            format!("f5 d6 // as in {quoted}\nc3 d3 c4"),
            format!("[Black \"Ann\"]\n1. f5 d6 ; {quoted}\n2. c3 d3 3. c4 *"),
        ] {
            assert_reads(&text, &[OPENING]);
        }
    }
    assert_reads("f5 d6 {\"moves\": good} c3 d3 c4 # {\"moves\":[\"c4\"]}", &[OPENING]);
    assert_reads("# not (;B[aa])\n(;GM[2];B[fe])", &["f5"]);
}

#[test]
fn links() {
    for link in [
        "https://example.org/outflank/#v=1&game=f5d6c3d3c4&ply=3",
        "https://example.org/c4/index.html#v=1&mode=puzzle&game=f5d6c3d3c4&ply=5",
        "#v=1&game=f5d6c3d3c4&ply=3",
        "Look: https://example.org/#v=1&game=f5d6c3d3c4&ply=3 What now?",
        "<https://example.org/#v=1&amp;game=f5d6c3d3c4&amp;ply=3>",
        "[my game](https://example.org/#v=1&game=f5d6c3d3c4&ply=3).",
        "<iframe src=\"https://example.org/embed.html?mode=replay&game=1.+f5+d6+2.+c3+d3+3.+c4\">",
        "https://example.org/embed.html?game=%28%3BB%5Bf5%5D%3BW%5Bd6%5D%3BB%5Bc3%5D%3BW%5Bd3%5D%3BB%5Bc4%5D%29",
        "http://example.org/view?id=a1b2ff&kifu=F5D6C3D3C4&black=Al&white=b2",
        "https://example.org/games/f5d6c3d3c4/board?size=8",
        "https://example.org/#F5D6C3D3C4",
        "example.org/play?moves=f5%2Cd6%2Cc3%2Cd3%2Cc4&at=2",
        "https://example.org/round/c4\nf5d6c3d3c4",
        "https://example.org/ f5d6c3d3c4",
        "f5d6c3d3c4 https://example.org/?game=7",
    ] {
        assert_reads(link, &[OPENING]);
    }
    assert_reads("https://example.org/#v=1&game=f5&ply=1", &["f5"]);
    assert_reads("https://a.org/?f5d6c5f4\nhttps://a.org/?d3c3", &["f5d6c5f4", "d3c3"]);
    let board = AFTER_OPENING.replace(' ', "%20");
    assert_reads(
        &format!("https://a.org/?moves=f4f6&board={board}"),
        &[&format!("{AFTER_OPENING} f4f6")],
    );
    assert_reads(&format!("https://a.org/#v=1&game={board}&ply=0"), &[AFTER_OPENING]);
    let cells = &AFTER_OPENING[..64];
    assert_reads(
        &format!("https://a.org/?start_color=white&kifu=f4f6&start_board={cells}"),
        &[&format!("{AFTER_OPENING} f4f6")],
    );
    assert_reads("https://a.org/?start_color=black&kifu=f5d6", &["f5d6"]);
    assert_fails("https://example.org/#v=1&game=f5d6c9&ply=3", "Move 3, \"c9\"");
    assert_fails("https://example.org/#v=1&game=f5d6c", "Move 3, \"c\"");
    assert_fails("https://example.org/game?id=1234", "No moves or position found");
}

/// The grid of a game, with each row's number and cells dressed by `dress`.
fn grid(
    moves: &str,
    [empty, black, white]: [&str; 3],
    dress: impl Fn(usize, Vec<String>) -> String,
) -> String {
    let game = read_first(moves).unwrap().main_line();
    let mut cells: Vec<String> = game.start().text()[..64]
        .chars()
        .map(|cell| {
            [(b'-', empty), (b'X', black), (b'O', white)]
                .iter()
                .find(|it| it.0 == cell as u8)
                .unwrap()
                .1
                .into()
        })
        .collect();
    for (number, square) in (1..).zip(game.moves()) {
        cells[square.index()] = format!("{number:2}");
    }
    cells.chunks(8).zip(1..).map(|(row, number)| dress(number, row.to_vec()) + "\n").collect()
}

fn ruled(moves: &str) -> String {
    grid(moves, ["  ", "##", "()"], |number, row| format!("{number} |{}| {number}", row.join("|")))
}

#[test]
fn numbered_grids() {
    const LETTERS: &str = "   A  B  C  D  E  F  G  H\n";
    let whole = "d3c5f6f5e6e3c3d2c4b5f4d6f3b4c7d7c6e7b6f7a5a4e8f8d8e2a3c8b3a6c1a2f1g6g5h5g4h3h4c2b7d1h6g3e1f2g2h7b1h2g1b8a8a7a1b2g8h1g7h8";
    for moves in [OPENING, whole, &format!("{PASS_DUE}c3")] {
        let bars = ruled(moves);
        let rule = "  +--+--+--+--+--+--+--+--+\n";
        for text in [
            format!("{LETTERS}{bars}{LETTERS}"),
            format!("Ann 33-31 Ben\n{rule}{}", bars.replace('\n', &format!("\n{rule}"))),
            bars.lines().rev().collect::<Vec<_>>().join("\n"),
            grid(moves, ["00", "##", "()"], |_, row| format!("|{}|", row.join("|"))) + "   5-2",
            grid(moves, ["00", "00", "00"], |at, row| {
                row.join(" ") + if at == 4 { " Ann Lee 16" } else { "" }
            }),
            grid(moves, ["00", "()", "XX"], |at, row| format!("{at}  {}", row.join("  "))),
            grid(moves, [" .", " X", " O"], |at, row| format!("{at} {} {at}", row.join(" "))),
            grid(moves, ["・", "●", "○"], |at, row| {
                row.join("　") + if at == 5 { "　● 山田 41" } else { "" }
            }),
            grid(moves, ["", "●", "○"], |_, row| row.join("\t")),
            grid(moves, ["", "", ""], |at, row| format!("{at},{}", row.join(","))),
            grid(moves, ["", "B", "W"], |at, row| format!("| {at} | {} |", row.join(" | "))),
            // Edax shows the position to the left of the grid.
            "  A B C D E F G H     BLACK     A  B  C  D  E  F  G  H\n".to_owned()
                + &grid(moves, ["  ", "##", "()"], |at, row| {
                    format!(
                        "{at} - - . * O - - - {at}  White's turn (O)  {at} |{}| {at}",
                        row.join("|")
                    )
                }),
            format!("{moves}\n{LETTERS}{bars}{LETTERS}"),
            format!("{moves}\n\n{bars}"),
            format!("{bars}\n{moves}"),
        ] {
            assert_reads(&text, &[moves]);
        }
    }
    assert_reads(&format!("{WIPE_OUT}\n{0}{0}", ruled(OPENING)), &[WIPE_OUT, OPENING, OPENING]);
    for moves in [&format!("{AFTER_OPENING} f4f6"), "f4d3c6d6c5"] {
        assert_reads(&ruled(moves), &[&write(&read_first(moves).unwrap(), Format::Moves)]);
    }
    assert_fails(&ruled(OPENING).replace("| 3|", "|  |"), "Move 3 is missing from the grid");
    assert_fails(
        &ruled(OPENING).replace("| 4|", "| 2|"),
        "Move 2 is missing from the grid, or is in it twice",
    );
    assert_fails(&ruled(OPENING).replace("1 |  |", "1 | 6|"), "Move 6, a1, flips nothing");
    assert_reads(&"1,2,3,4,5,6,7,8,f5d6c3d3c4\n".repeat(8), &[OPENING; 8]);
}

#[test]
fn wzebra_columns() {
    let history = "History: <move> [<eval> <analysis> <eval> <lookahead>]\n  \
        1: f5         f5              book   2: d6         f6              book \n  \
        3: c3  +0.00  c5  +0.51   12         4: d3  -1.20  g5  -0.02   12\n  \
        5: c4  +0.00  b3  +0.10   12\n";
    assert_reads(history, &[OPENING]);
    assert_reads(&format!("{history}\n{}", ruled(OPENING)).repeat(2), &[OPENING; 2]);
    assert_fails(&history.replace("4: d3", "4: d9"), "Move 4, \"d9\"");
    assert_reads("1: f5 d6 2: c3 d3\n3: c4", &[OPENING]);
    assert_reads("1: f5d6c3d3c4 book", &[OPENING]);
}

#[test]
fn names_before_and_after_the_moves() {
    for name in [
        "Tiger",
        "No Kung",
        "Al Smith",
        "J. Doe",
        "Wu",
        "Rose-v-Toth",
        "Group C",
        "Léa's line",
        "虎定石",
        "Тигр",
        "tiger 2",
    ] {
        for gap in [" ", "\t", ",", " - ", ": ", " = "] {
            assert_reads(&format!("{OPENING}{gap}{name}"), &[OPENING]);
            assert_reads(&format!("{name}{gap}{OPENING}"), &[OPENING]);
        }
        assert_reads(
            &format!("f5d6c5f4 {name}\nf5f6 {name}\n{name} d3c3"),
            &["f5d6c5f4", "f5f6", "d3c3"],
        );
    }
    for text in [
        "1,Al,Bo,f5d6c3d3c4",
        "g1,Ann,p2,f5d6c3d3c4",
        "R1: f5d6c3d3c4",
        "f5 d6 c3\nd3 c4 Tiger",
        "1. f5 book\n2. d6 book\n3. c3 good\n4. d3\n5. c4 a classic",
    ] {
        assert_reads(text, &[OPENING]);
    }
    for (text, slip) in [
        ("f5 d6 c3 d9 Tiger", "d9"),
        ("Tiger f5 d6 c3 i4", "i4"),
        ("f5 d6 c3 d Tiger", "\"d\""),
        ("f5 d6 c3 dd3", "dd3"),
        ("f5 d6 c3 dl", "dl"),
        ("f5d6c3d3cc", "cc"),
        ("f5 d6 c3 and then d9", "d9"),
        ("f9 d3 c3", "f9"),
        ("1. f5 book\n2. d9 book", "d9"),
        ("f5 d6\nc3 is the usual reply", "Line 2: \"c3 is the usual reply\""),
    ] {
        assert_fails(text, slip);
    }
}

#[test]
fn japanese_words_around_the_moves() {
    for text in [
        "棋譜はf5d6c3d3c4です。",
        "黒F5、白D6、黒C3、白D3、黒C4",
        "黒F5白D6黒C3白D3黒C4",
        "先手 F5 後手 D6 先手 C3 後手 D3 先手 C4",
        "初手はF5\n2手目はD6\n3手目はC3\n4手目はD3\n5手目はC4",
        "第1手 黒 Ｆ５\n第2手 白 Ｄ６\n第3手 黒 Ｃ３\n第4手 白 Ｄ３\n第5手 黒 Ｃ４",
        "F5に打つ\nD6に打つ\nC3に打つ\nD3に打つ\nC4に打つ",
        "黒がF5に置きました。\n\n白がD6に置きました。\n\n黒がC3、白がD3、黒がC4。",
        "【虎定石】F5→D6→C3→D3→C4（基本形）",
        "Black C4 team\nC4クラブ 1回戦\n黒 山田\n白 佐藤\nf5d6c3d3c4 まで黒の中押し勝ち",
        "f5d6c3d3c4\n\nここでF4が好手",
    ] {
        assert_reads(text, &[OPENING]);
    }
    assert_reads(&format!("{PASS_DUE}\n黒はパス\n白はC3に置く"), &[&format!("{PASS_DUE}c3")]);
    assert_fails("黒はE6に置く\n白はF9に置く", "Move 2, \"F9\"");
    assert_fails("1手目 黒F5\n2手目 白A1", "Move 2, a1,");
}

#[test]
fn lists_from_the_mirrored_start() {
    let mirrored = format!("{0}XO------OX{0} X f4d3c6d6c5", "-".repeat(27));
    for text in [
        "F4 D3 C6 D6 C5",
        "1. f4 d3\n2. c6 d6\n3. c5",
        "Tiger: f4d3c6d6c5",
        "[Event \"\"]\nf4 d3 c6 d6 c5 *",
    ] {
        assert_reads(text, &[&mirrored]);
    }
    assert_reads("f5f6\nf4d3c6d6c5\nf4d3c6d6c5", &["f5f6", &mirrored, &mirrored]);
    assert_fails("f4", "Move 1, f4, flips nothing for Black.");
    assert_fails("f4 d6 c3", "Move 1, f4,");
    assert_fails("f4d3c6a1", "Move 4, a1,");
    assert_fails(&format!("{0}OX------XO{0} X f4d3c6", "-".repeat(27)), "Move 1, f4,");
}

#[test]
fn edax_fen() {
    let fen = "8/8/3P4/3Ppp2/2ppp3/2pP4/8/8 w - - 0 1";
    assert_reads(fen, &[AFTER_OPENING]);
    assert_reads(&format!("FEN: {fen}"), &[AFTER_OPENING]);
    assert_reads(&format!("[FEN \"{fen}\"]\n\n 1. f4 f6 *"), &[&format!("{AFTER_OPENING} f4f6")]);
    assert_reads("[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\nf5 *", &["f5"]);
    assert_reads("1p6/8/8/8/8/8/8/Pp6 w", &[&format!("OX{}X------ O", "-".repeat(55))]);
    assert_fails("[FEN \"8/8/8/3pP4/3Pp3/8/8/8 b\"]\n*", "is not a position");
    assert_fails("8/8/8/3pP3/3Pp3/8/8/8", "whose move");
}

#[test]
fn quest_games_with_a_dealt_opening() {
    for position in [
        r#""startPos":"f5d6c3","moves":[{"m":"d3"},{"m":"c4"}]"#,
        r#""moves":["f5","d6","c3","d3","c4"]"#,
    ] {
        assert_reads(&format!(r#"{{"gtype":"reversix","position":{{{position}}}}}"#), &[OPENING]);
    }
}

#[test]
fn a_long_name_is_cut() {
    let name = "é".repeat(10_000);
    for text in [
        format!("[Black \"{name}\"] f5"),
        format!("(;PB[{name}])"),
        format!(r#"{{"players":[{{"name":"{name}"}}],"moves":[]}}"#),
    ] {
        assert_eq!(read_first(&text).unwrap().tags.black.unwrap(), "é".repeat(120));
    }
}
