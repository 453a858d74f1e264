//! GGF, SGF, PGN, Othello Quest's JSON, and the limits.

mod records_common;

use protocol::Message;
use records::{Format, MAX_BYTES, read_all, read_each, read_first, write};
use records_common::{AFTER_OPENING, OPENING, PASS_DUE, WIPE_OUT, assert_fails, assert_reads};

/// The same two games in each format.
const SAMPLES: [&str; 4] = [
    include_str!("samples/club.ggf"),
    include_str!("samples/club.sgf"),
    include_str!("samples/club.pgn"),
    include_str!("samples/club.json"),
];

fn black_name(text: &str) -> String {
    read_first(text).unwrap().tags.black.unwrap()
}

#[test]
fn the_samples_with_any_line_ends() {
    for sample in SAMPLES {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = format!("\u{feff}My games\n\n{sample}").replace('\n', line_end);
            assert_reads(&text, &[WIPE_OUT, OPENING]);
            let records = read_all(&text).unwrap();
            let names =
                records.iter().flat_map(|it| [it.tags.black.as_deref(), it.tags.white.as_deref()]);
            assert!(names.eq(["Ann", "Ben", "Ben", "Ann"].map(Some)), "{text}");
        }
    }
}

#[test]
fn a_sample_cut_anywhere_never_gives_a_shorter_game() {
    for sample in SAMPLES {
        for end in 0..sample.len() {
            if let Ok(record) = read_first(&sample[..end]) {
                assert_eq!(record.main_line().transcript(), WIPE_OUT, "{}", &sample[..end]);
            }
        }
    }
    assert_fails("(;GM[2];B[fe];W[d", "The record is cut short after move 1.");
    assert_fails("[Result \"40-24\"]\n\n1. f5 d6 2.", "cut short after move 2");
    assert_fails(r#"{"position":{"moves":[{"m":"f5"},"#, "cut short after move 1");
}

#[test]
fn a_bad_game_does_not_block_the_rest() {
    for (bad, good, message) in [
        ("(;GM[Othello]TY[10]B[g6];)", "(;GM[Othello]B[f5];)", "board size is 10"),
        ("(;GM[Othello]TY[88];)", "(;GM[Othello]B[f5];)", "board size is 88"),
        ("(;GM[Othello]TY[s8r20a];)", "(;GM[Othello]B[f5];)", "anti-Reversi"),
        ("(;GM[Othello]B[f5]W[d6]", "(;GM[Othello]B[f5];)", "cut short after move 2"),
        ("(;GM[1]SZ[19];B[pd])", "(;GM[2];B[fe])", "another game (GM[1])"),
        ("(;GM[2]SZ[6];B[ed])", "(;GM[2];B[fe])", "board size is 6"),
        ("(;GM[2];B[fe]);W[df])", "(;GM[2];B[fe])", "unexpected \")\" after move 1"),
        ("f5d6c3d3c4", "(;GM[2];B[fe])", "another format"),
        ("[Variant \"Anti\"]\n1. f5 *", "[Black \"Ann\"]\n1. f5 *", "anti-Reversi"),
        ("[Variant \"10x10\"]\n1. g6 *", "[Black \"Ann\"]\n1. f5 *", "board size is 10x10"),
        ("[Event \"\"]\n1. f5 {oops", "[Event \"\"]\n1. f5 *", "cut short after move 1"),
        (r#"{"gtype":"go9","position":{"moves":[]}}"#, r#"{"moves":["f5"]}"#, "(go9)"),
        (r#"{"position":{"size":6,"moves":[]}}"#, r#"{"moves":"f5"}"#, "board size is 6"),
        (r#"{"players":[],"length":60}"#, r#"{"moves":["f5"]}"#, "without its moves"),
        (r#"{"position":{"handicap":2,"moves":[]}}"#, r#"{"moves":["f5"]}"#, "handicap (2)"),
        ("f5d6a1\nc4", "Next game\nf5", "Move 3, a1,"),
    ] {
        let text = format!("{bad}\n{good}");
        let entries = read_each(&text).unwrap();
        assert_eq!(entries.iter().map(Result::is_ok).collect::<Vec<_>>(), [false, true], "{text}");
        assert_eq!(read_first(&text).unwrap().main_line().transcript(), "f5");
        assert_fails(&text, "Game 1: ");
        assert_fails(&text, message);
    }
    let error = read_first("f5d6a1\nf5d6b1").map_err(Message::from).unwrap_err();
    assert_eq!(error.to_string(), "Move 3, a1, flips nothing for Black.");
}

#[test]
fn ggf_starts_komi_and_names() {
    let board = AFTER_OPENING.replace('X', "*");
    let text = format!("(;GM[Othello]TY[8kr9]KB[1.5//2]KW[-1]KM[0.25]BO[8 {board}]W[f4];)");
    assert_reads(&text, &[&format!("{AFTER_OPENING} f4")]);
    assert_fails(&format!("(;GM[Othello]BO[8 {}];)", &board[1..]), "63 cells");
    assert_eq!(black_name(r"(;GM[Othello]PB[a\b\]PW[c];)"), r"a\b\");
    assert_eq!(black_name(r"(;GM[Othello]PB[[a\] b]PW[c];)"), "[a] b");
}

#[test]
fn passes_and_colors_in_trees() {
    let moves = PASS_DUE.as_bytes().chunks(2).zip(["B", "W"].iter().cycle());
    let nodes: String =
        moves.map(|(it, color)| format!(";{color}[{}]", str::from_utf8(it).unwrap())).collect();
    for pass in ["", ";B[]", ";B[tt]", ";B[PA]", ";B[pass//0.5]"] {
        assert_reads(&format!("(;GM[2]{nodes}{pass};W[cc])"), &[&format!("{PASS_DUE}c3")]);
    }
    assert_fails(&format!("(;GM[2]{nodes};W[];W[cc])"), "Move 17 is a pass, but White has");
    assert_fails(&format!("(;GM[2]{nodes};B[cc])"), "c3, is given to Black, but it is White's");
    assert_fails("(;GM[2];W[fd])", "Move 1, f4, is given to White");
    assert_fails("(;GM[2];B[fe];W[zz])", "Move 2, \"zz\", is not a square");
    assert_fails("(;GM[2];B[fe] d6 c3)", "unexpected \"d6 c3)\" after move 1");
}

#[test]
fn sgf_setups() {
    let expected = format!("{AFTER_OPENING} f4");
    for setup in ["AB[cc][cd:ed][ee:fe]AW[dc][de][df]PL[W]", ";AW[d3:d6];AB[c3][e4:c4][e5][f5]"] {
        assert_reads(&format!("(;GM[2]{setup};W[fd])"), &[&expected]);
    }
    assert_reads("(;GM[2]AB[ed][de]AW[dd][ee];B[fe])", &["f5"]);
    assert_reads("( ;GaMe[2] Black [fe] ;w[df] )", &["f5d6"]);
    let start = |text| read_first(text).unwrap().start().to_string().replace('-', "");
    assert_eq!(start("(;GM[2]AB[aa][hh])"), "XOXXOX X");
    assert_eq!(start("(;GM[2]AE[dd:ee]AB[aa]AW[ba])"), "XO X");
    assert_eq!(start("(;GM[2]PL[W])"), "OXXO O");
    assert_eq!(start("(;GM[2]AB[dd][ee]AW[de][ed];B[fd])"), "XOOX X");
    assert_eq!(start("(;GM[2];B[f4];W[d3];B[c6])"), "XOOX X");
    assert_fails("(;GM[2];B[f4];W[d6];B[c3])", "Move 1, f4, flips nothing for Black.");
    assert_fails("(;GM[2];B[fe];AB[aa])", "added or removed after move 1");
    assert_fails("(;GM[2]AB[zz])", "unexpected \"zz\"");
}

/// Found by fuzzing: the controls became spaces, which a second reading then trimmed.
#[test]
fn controls_around_a_name_are_trimmed() {
    assert_eq!(black_name("(;PB[\x1e\x0bAnn\tLee\x1f])"), "Ann Lee");
}

#[test]
fn pgn_tags() {
    let expected = format!("{AFTER_OPENING} f4");
    assert_reads(&format!("[SetUp \"1\"]\n[FEN \"{AFTER_OPENING}\"]\n\n1... f4 *"), &[&expected]);
    assert_reads(&format!("[Setup \"{AFTER_OPENING}\"] f4"), &[&expected]);
    assert_reads("[Event \"a\"]\n*\n[Event \"b\"]\nf5\n[Black \"c\"]\nd3", &["", "f5", "d3"]);
    assert_reads("[Result \"0-64\"]\n1. f5 d6 0-64\n\n1. c4 e3 1-0", &["f5d6", "c4e3"]);
    assert_reads(&format!("[Result \"0-64\"]\n{WIPE_OUT}"), &[WIPE_OUT]);
    assert_fails("[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w\"]\n*", "is not a position");
    assert_fails("[Black \"Ann\"]\n1. f5 d6\n2. f5 f6 *", "Move 3, f5,");
    assert_eq!(black_name(r#"[Black "Ann \"A\" \\ (;GM[2]"] f5"#), r#"Ann "A" \ (;GM[2]"#);
    assert_eq!(black_name(r#"[Black "Ann "A" B"] f5"#), r#"Ann "A" B"#);
    assert_eq!(black_name("[Black “Ａｎｎ”] f5"), "Ａｎｎ");
}

#[test]
fn quest_passes_starts_and_names() {
    let game = |position: &str| format!(r#"5:::{{"args":[{{"position":{{{position}}}}}]}}"#);
    let passing = game(&format!(r#""startPos":"{PASS_DUE}","moves":[{{"m":"-"}},{{"m":"c3"}}]"#));
    assert_reads(&passing, &[&format!("{PASS_DUE}c3")]);
    let set_up = game(&format!(r#""moves":[{{"m":"F4"}}],"startPos":"{AFTER_OPENING}""#));
    assert_reads(&set_up, &[&format!("{AFTER_OPENING} f4")]);
    assert_fails(&game(r#""moves":[{"m":"f5"},{"m":"-"}]"#), "Move 2 is a pass");
    assert_fails(r#"{"moves":["f5"}"#, "unexpected \"}\" after move 1");
    let loose =
        r#"{"players":[{"name":"\"NaN,]","oldR":NaN,"newR":-Infinity,}],"moves":["f5", ],}"#;
    assert_reads(loose, &["f5"]);
    assert_eq!(black_name(loose), "\"NaN,]");
    assert_fails(r#"{"error":"not found"}"#, "No moves or position found");
    assert_eq!(black_name(r#"{"players":[{"name":"\"\ud83d\ude00\/"}],"moves":[]}"#), "\"😀/");
}

#[test]
fn a_quest_key_is_not_hidden_by_one_that_looks_like_it() {
    assert_reads(r#"{"_moves":["c4"],"moves":["f5"]}"#, &["f5"]);
    assert_reads(r#"{"position":{"_moves":null,"moves":[{"_m":"c4","m":"f5"}]}}"#, &["f5"]);
    assert_fails(r#"{"_moves":["c4"]}"#, "No moves or position found");
}

#[test]
fn quest_games_keep_their_order_at_any_depth() {
    assert_reads(r#"{"g9":{"moves":"f5"},"g10":{"moves":"c4"}}"#, &["f5", "c4"]);
    let nested = |depth: usize| {
        format!(r#"{}{{"moves":"f5"}}{}"#, r#"{"a":"#.repeat(depth - 1), "}".repeat(depth - 1))
    };
    assert_reads(&nested(1000), &["f5"]);
    assert_fails(&nested(1001), "nested more than 1,000 deep");
}

#[test]
fn each_format_is_written_as_its_programs_expect() {
    let mut record = read_first(WIPE_OUT).unwrap();
    (record.tags.black, record.tags.white) = (Some(r#"A[n]\"n"#.to_owned()), None);
    let start = format!("{0}O*------*O{0} *", "-".repeat(27));
    assert_eq!(
        write(&record, Format::Ggf),
        format!(
            "(;GM[Othello]PC[Outflank]PB[A(n)/\"n]PW[]RE[+64.000]TI[0]TY[8]BO[8 {start}]\
             B[E6]W[F4]B[E3]W[F6]B[G5]W[D6]B[E7]W[F5]B[C5];)"
        )
    );
    assert_eq!(
        write(&record, Format::Sgf),
        "(;GM[2]FF[4]CA[UTF-8]SZ[8]PB[A[n\\]\\\\\"n]RE[B+64]\n\
         ;B[ef];W[fd];B[ec];W[ff];B[ge];W[df];B[eg];W[fe];B[ce])"
    );
    assert!(write(&record, Format::Pgn).ends_with(
        "[Black \"A[n]\\\\\\\"n\"]\n[White \"?\"]\n[Result \"64-0\"]\n\n\
         1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5 64-0\n"
    ));
    let unfinished = read_first(&format!("{PASS_DUE}c3")).unwrap();
    let white_wins = read_first(&format!("OOO{}X X", "-".repeat(60))).unwrap();
    let draw = read_first(&format!("O{}X X", "-".repeat(62))).unwrap();
    for (record, marks) in [
        (&unfinished, ["RE[?]", "RE[?]", "[Result \"*\"]"]),
        (&unfinished, ["W[F8]B[PA]W[C3]", ";W[fh];W[cc]", "f8 9. -- c3 *"]),
        (&white_wins, ["RE[-62.000]", "RE[W+62]", "[Result \"1-63\"]"]),
        (&draw, ["RE[+0.000]", "RE[0]", "[Result \"32-32\"]"]),
    ] {
        for (format, mark) in [Format::Ggf, Format::Sgf, Format::Pgn].into_iter().zip(marks) {
            assert!(write(record, format).contains(mark), "{}", write(record, format));
        }
    }
    assert_eq!(" PGN ".parse(), Ok(Format::Pgn));
    assert!(
        "png"
            .parse::<Format>()
            .map_err(Message::from)
            .unwrap_err()
            .to_string()
            .contains("\"png\" is not a format: use moves")
    );
}

#[test]
fn limits() {
    let padded = |length| "f5".to_owned() + &" ".repeat(length - 2);
    assert_reads(&padded(MAX_BYTES), &["f5"]);
    assert_fails(&padded(MAX_BYTES + 1), "larger than 16 MB");
    let sgf = |depth: usize| format!("(;B[fe]{}{}", "(;".repeat(depth - 1), ")".repeat(depth));
    let pgn = |depth: usize| format!("f5 {}{}", "(".repeat(depth), ")".repeat(depth));
    let json = |depth: usize| {
        format!(r#"{}{{"moves":"f5"}}{}"#, "[".repeat(depth - 1), "]".repeat(depth - 1))
    };
    for nested in [sgf, pgn, json] {
        assert_reads(&nested(1000), &["f5"]);
        assert_fails(&nested(1001), "nested more than 1,000 deep");
    }
    for opener in ["(", "(;", "[", "{", "{\"a\":", "(\n", "[\n", "[ ", "{ "] {
        assert_fails(&opener.repeat(100_000), "nested more than 1,000 deep");
    }
    assert_fails(&"(;;)".repeat(1_000_001), "more than a million games");
}
