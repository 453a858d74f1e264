//! Tags, comments, variations and stated results, in and out.

mod records_common;

use protocol::Message;
use records::tree::EndingCause::{Resignation, Timeout, Unstated};
use records::tree::{Ending, Node, Tree};
use records::{Format, read_all, read_first, write, write_whole};
use records_common::{OPENING, PASS_DUE, WIPE_OUT, assert_fails, assert_reads};
use rules::Color::{Black, White};
use rules::Position;

/// A tree as `f5{comment}d6({before}f6!e6){after}c3`, with `|` where a line ends before its variations.
fn outline(text: &str) -> String {
    fn braced(words: &str) -> String {
        if words.is_empty() { String::new() } else { format!("{{{words}}}") }
    }
    fn said(node: &Node) -> String {
        let marks = node.notes().marks.iter().map(|it| format!("<{}{}>", it.square, it.text));
        node.notes().signs() + &marks.collect::<String>() + &braced(&node.comment)
    }
    fn after(node: &Node) -> String {
        let mut next = node.next.iter();
        let (first, rest) = match if node.is_end { None } else { next.next() } {
            Some((square, next)) => (format!("{square}{}", said(next)), after(next)),
            None => (if node.is_end { "|" } else { "" }.into(), String::new()),
        };
        let variations = next.map(|(square, next)| {
            let [before, words] = [&next.notes().before, &next.notes().after].map(|it| braced(it));
            format!("({before}{square}{}{}){words}", said(next), after(next))
        });
        first + &variations.collect::<String>() + &rest
    }
    let tree = read_first(text).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
    for format in [Format::Sgf, Format::Pgn] {
        let written = write_whole(&tree, format);
        assert_eq!(read_first(&written).unwrap().root(), tree.root(), "{written}");
    }
    said(tree.root()) + &after(tree.root())
}

#[track_caller]
fn assert_outlines(cases: &[(&str, &str)]) {
    for (text, tree) in cases {
        assert_eq!(outline(text), *tree, "{text}");
    }
}

const ANNOTATED: &str = "{Two\nlines}f5d6{Usual.}(f6{Diagonal}e6f4(d6))(f4)c3";

#[test]
fn comments_and_variations_are_kept() {
    for text in [
        ANNOTATED,
        "{ Two\r\nlines }\n1. f5 d6 {Usual.} (1... f6 {Diagonal}\n2. e6 f4 (2... d6))\n(f4)\n2. c3",
        "[Event \"\"]\n\n{Two} {lines} 1. f5 d6 $9 ; Usual.\n(1... f6 ; Diagonal\n2. e6 f4 (d6)) (f4) 2. c3 *",
        "(;GM[2]C[Two\r\nlines];B[f5](;C[Usual.]W[d6];B[c3])(;W[f6]C[Diagonal];B[e6](;W[f4])(;W[d6]))(;W[f4]))",
    ] {
        assert_eq!(outline(text), ANNOTATED, "{text}");
    }
    assert_eq!(
        outline("f5 d6 # Not f4, Ｘ\nc3 // c5 is the Cow"),
        "f5d6{Not f4, Ｘ}c3{c5 is the Cow}"
    );
    assert_eq!(outline("f5 {a\x1b[31m\x07b}"), "f5{a [31m b}");
}

#[test]
fn words_keep_their_place_around_a_variation() {
    assert_outlines(&[
        ("f5 d6 {Or:} ({Try} f6 e6) {Long.}\n{Dull.} c3", "f5d6{Or:}({Try}f6e6){Long.\nDull.}c3"),
        ("f5 d6 (better than f4) ({Really.}) (3) c3", "f5d6{better than f4\nReally.}c3"),
        ("f5 d6 (f6) (Black is fine) c3", "f5d6(f6){Black is fine}c3"),
        ("f5 d6 (f6 e6 and then f4 (or d6)) c3", "f5d6(f6e6{and then f4 (or d6)})c3"),
        ("f5 d6 (f6 e6 1-0) c3 (基本形)", "f5d6(f6e6{1-0})c3{基本形}"),
        ("(;B[f5](;W[d6])(;C[Try];W[f6])(;C[Words]))", "f5{Words}d6({Try}f6)"),
        (
            "f5 d6 Perpendicular\nThe Tiger follows\nc3 d3",
            "f5d6{Perpendicular\nThe Tiger follows}c3d3",
        ),
        ("f5 d6 c3\nSecond game\nf5 f6 e6", "f5d6c3"),
    ]);
}

#[test]
fn a_variation_never_changes_the_line_that_it_interrupts() {
    assert_outlines(&[
        ("f5 d6 (d6 c5 {Sharp} f4) c3", "f5d6c3(c5{Sharp}f4)"),
        ("f5 d6 (d6 c5 f4) (d6 c4)", "f5d6|(c5f4)(c4)"),
        ("f5 d6 (d6 c5 f4) c5", "f5d6c5|(f4)"),
        ("f5 d6 (d6 c5 f4) {Or:} c5 b6", "f5d6c5{Or:}b6(f4)"),
        ("f5 d6 (f6 (f6 e6)) c3", "f5d6(f6|(e6))c3"),
        ("(;B[f5](;C[End])(;W[d6]))", "f5{End}|(d6)"),
        ("(;GM[2](;)(;B[f5]))", "|(f5)"),
    ]);
    let stopped = read_first("f5 d6 (d6 c5 f4) 1-0").unwrap();
    assert_eq!(write_whole(&stopped, Format::Moves), "f5d6");
    assert!(write_whole(&stopped, Format::Ggf).ends_with("B[F5]W[D6];)"));
    assert!(write_whole(&stopped, Format::Pgn).ends_with("1. f5 d6 (1... d6 2. c5 f4) 1-0\n"));
}

#[test]
fn what_cannot_be_kept_as_written_is_said() {
    assert_outlines(&[
        ("f5 d6 (f6 a1 {lost} e6 (d3)) c3", "f5d6(f6{a1 lost e6 d3})c3"),
        ("(;B[f5](;W[d6])(;W[f6];B[a1]C[Oops])(;W[f4];AB[aa];B[e3]))", "f5d6(f6{a1 Oops})(f4{e3})"),
        ("(;B[f5](;W[d6])(;B[f6]))", "f5{f6}d6"),
    ]);
    for (text, message) in [
        ("f5 d6 (f6 a1) c3".into(), "A variation cannot be played at a1."),
        ("(;B[f5](;W[d6])(;W[zz]))".into(), "A variation cannot be played at zz."),
        ("(;B[f5]LB[zz:A])".into(), "The annotation \"LB[zz:A]\""),
        (format!("[Event \"{}\"] f5", "x".repeat(121)), "The tag \"Event\""),
        ("[ID \"1\"] [ID \"2\"] f5".into(), "The tag \"ID\""),
    ] {
        let loss = read_first(&text).unwrap().loss.expect(&text);
        assert!(Message::from(&loss).to_string().contains(message), "{loss:?}");
    }
    assert_eq!(read_first(ANNOTATED).unwrap().loss, None);
}

#[test]
fn glyphs_marks_and_commands() {
    assert_outlines(&[
        ("1. f5!! f4?! 2. e3 $1 $14 f6 ?? (2... d2!?)", "f5!!f4?!e3! +=f6??(d2!?)"),
        ("(;B[f5]TE[2];DO[]W[f4];B[e3]BM[1];W[f6]IT[])", "f5!!f4?!e3?f6!?"),
        (
            "(;LB[df:A][ff:a b]B[fe]TR[aa:ba]MA[cc]CR[df]SQ[hh])",
            "f5<a1△><b1△><c3×><d6A><d6○><f6a b><h8□>",
        ),
        (
            "f5 {[%csl Gd6,Rf6] Here [%clk 0:04:58] or there. [%cal Gd6f6]}",
            "f5<d6○><f6○>{Here or there.}",
        ),
        ("f5 {100[% sure] [%}", "f5{100[% sure] [%}"),
    ]);
    let tree = read_first("f5 {[%clk 0:04:58] [%eval -2] [%csl Rd6] [%B aa]}").unwrap();
    let again = read_first(&write_whole(&tree, Format::Sgf)).unwrap();
    let pgn = write_whole(&again, Format::Pgn);
    assert!(pgn.contains("f5 {[%csl Rd6] [%B aa] [%clk 0:04:58] [%eval -2]} *"), "{pgn}");
    let sgf = write_whole(&read_first("(;B[f5]BL[90]AR[aa:bb][cc:dd])").unwrap(), Format::Sgf);
    assert!(sgf.ends_with(";B[fe]AR[aa:bb][cc:dd]BL[90])"), "{sgf}");
}

#[test]
fn a_note_is_never_a_move() {
    for note in [
        "Better: b3",
        "Hint: f4",
        "Better was b3 or g5",
        "b3 is better",
        "White should play f4",
        "5. b3 was tried",
        "5... b3 was tried",
        "ここでF4が好手",
        "F4が好手",
        "正解：f4",
    ] {
        for moves in ["1. f5 2. d6 3. c3 4. d3 5. c4", "1. f5\n2. d6\n3. c3\n4. d3\n5. c4"] {
            let tree = outline(&format!("{moves}\n{note}\n6. f4"));
            assert_eq!(tree, format!("{OPENING}{{{note}}}f4"), "{moves}");
        }
    }
    assert_outlines(&[
        ("1. f5 d6\n2. c3 d3\n3. c4\n3. b3 was tried", "f5d6c3d3c4{3. b3 was tried}"),
        ("f5 d6 c3 d3 c4 [b3 is better] f4 [f6] 【g5】", "f5d6c3d3c4{b3 is better}f4{f6\ng5}"),
        ("f5 d6 c3 d3 c4\n[b3]\nf4", "f5d6c3d3c4{b3}f4"),
        ("f5 d6 c3 d3 c4\n[b3 is tried]", "f5d6c3d3c4{b3 is tried}"),
        ("f5 d6 c3 d3 c4\n-- \nAnn\nTable: f4", OPENING),
        ("f5 d6 c3 d3 c4\n--\nAnn", OPENING),
        ("[f5] [d6]\n[c3] [d3] [c4]", OPENING),
        ("1. f5\n1. d6\n2. c3\n2. d3\n3. c4", OPENING),
        ("f5 d6 c3 d3 c4 is the Tiger", "f5d6c3d3c4{is the Tiger}"),
    ]);
    for (note, line) in [
        ("\nTry: b3 c2", "Line 2: \"Try: b3 c2\""),
        ("\n\n5. b3", "Line 3: \"5. b3\""),
        ("\nBetter: g5\nThen: b3 c2", "Line 3: \"Then: b3 c2\""),
        ("\nBetter: g5\nand then b3", "Line 3: \"and then b3\""),
        ("\nSolution:\nf4", "Line 3: \"f4\""),
        ("\nBetter was\nf4 f6", "Line 3: \"f4 f6\""),
        ("\n\nVariation:\n6. f4 7. f6", "Line 4: \"6. f4 7. f6\""),
        ("\nb3 Tried", "Line 2: \"b3 Tried\""),
        ("\n6. b3 would be strong", "Line 2: \"6. b3 would be strong\""),
        ("\nb3 wins", "Line 2: \"b3 wins\""),
        (", b3 is better", "Line 1: \"b3 is better\""),
        (" 正解はb3", "Line 1: \"正解はb3\""),
        ("\nSee b3", "Line 2: \"See b3\""),
        (" Ann expected f4 here", "If it is part of a note, put the note in braces."),
    ] {
        assert_fails(&format!("1. f5 2. d6 3. c3 4. d3 5. c4{note}"), line);
    }
    assert_reads(&format!("{PASS_DUE}\n-- \nc3"), &[&format!("{PASS_DUE}c3")]);
}

#[test]
fn a_square_that_breaks_with_its_list_is_refused() {
    let notes = [
        "-> f4",
        "→ f4",
        "=> f4 f6 f3",
        "<b3>",
        "\"b3\"",
        "*b3*",
        "- b3",
        "• b3",
        "/ b3",
        "5: b3",
        "5. b3",
        "3. b3",
    ];
    let only_on_a_line = ["b3?", "b3!?", "White: b3"];
    let on_lines = notes.iter().chain(&only_on_a_line).map(|note| format!("\n{note}"));
    for note in on_lines.chain(notes.map(|note| format!(" {note}"))) {
        assert_fails(&format!("f5 d6 c3 d3 c4{note}"), "may be a move or a note");
    }
    for list in [
        "f5 -> d6 -> c3 -> d3\n-> c4",
        "> f5 d6 c3 d3\n> c4",
        "- f5\n- d6\n- c3\n- d3\n- c4",
        "f5\nd6\nc3\nd3\nc4!",
        "f5 d6 c3 d3\nc4",
        "f5 d6 c3 d3\n5. c4",
        "f5 d6 c3 d3\n3. c4",
        "f5-d6 c3-d3 c4",
        "f5 d6 c3 d3–c4",
    ] {
        assert_reads(list, &[OPENING]);
    }
}

#[test]
fn words_around_a_list_are_kept() {
    let title = |tree: &Tree| tree.tags.others.first().map(|tag| tag.value.clone());
    for (text, wanted) in [
        ("Club night, round 3\nf5 d6", "Club night, round 3"),
        ("# Club night\n\nf5 d6", "Club night"),
        ("Club night\nAnn v Cy\nf5 d6", "Club night · Ann v Cy"),
        ("Game 12: f5 d6", "Game 12"),
        ("Ann vs Ben f5 d6", "Ann vs Ben"),
        (&format!("Problem 4\n{}", Position::START.text()), "Problem 4"),
    ] {
        assert_eq!(title(&read_first(text).unwrap()).as_deref(), Some(wanted), "{text}");
    }
    let games = read_all("First\nf5 d6 c3\n\nSecond\nf5 f6 e6").unwrap();
    assert_eq!(games.iter().filter_map(title).collect::<Vec<_>>(), ["First", "Second"]);
    let long = "Words ".repeat(21);
    assert_outlines(&[
        (&format!("{long}\nf5 d6"), &format!("{{{}}}f5d6", long.trim())),
        ("From the club\n[Event \"Cup\"]\nf5 d6 *", "{From the club}f5d6"),
        ("f5 d6\n# A quiet start\nc3 d3", "f5d6{A quiet start}c3d3"),
        ("f5 d6 Perpendicular {Usual.}", "f5d6{Perpendicular\nUsual.}"),
        ("f5 d6 c3 Ann 40-24 Ben", "f5d6c3{Ann 40-24 Ben}"),
        ("f5 d6 c3\nAnn won\n\nf5 f6", "f5d6c3{Ann won}"),
        ("f5 d6 c3 Black wins on time", "f5d6c3"),
        ("(;B[f5]C[The set {a, b}.])", "f5{The set {a, b}.}"),
    ]);
}

#[test]
fn evaluations_and_times_in_ggf_are_kept() {
    let tree = read_first("(;GM[Othello]B[f5/-1.5/0.2]W[d6//12]B[c3//];)").unwrap();
    for format in [Format::Ggf, Format::Pgn, Format::Sgf] {
        let again = read_first(&write_whole(&tree, format)).unwrap();
        assert!(write_whole(&again, Format::Ggf).ends_with("B[F5/-1.5/0.2]W[D6//12]B[C3];)"));
    }
    assert!(write(&tree, Format::Ggf).ends_with("B[F5]W[D6]B[C3];)"));
}

#[test]
fn dates_are_written_as_each_format_has_them() {
    for (text, [pgn, sgf, ggf]) in [
        ("(;DT[2026-03-07])", ["2026.03.07", "2026-03-07", "2026.03.07"]),
        ("[Date \"2026/3/7\"] *", ["2026.03.07", "2026-03-07", "2026.03.07"]),
        ("[Date \"2026.??.??\"] *", ["2026.??.??", "2026", "2026"]),
        ("(;DT[2026-03-07,08])", ["2026.03.07", "2026-03-07,08", "2026.03.07"]),
        ("(;DT[2003.12.15_12:33:18.MST])", ["2003.12.15", "2003-12-15", "2003.12.15_12:33:18.MST"]),
        ("(;DT[01/02/2024])", ["01/02/2024"; 3]),
    ] {
        let tree = read_first(text).unwrap();
        for (format, date) in [
            (Format::Pgn, format!("[Date \"{pgn}\"]")),
            (Format::Sgf, format!("DT[{sgf}]")),
            (Format::Ggf, format!("DT[{ggf}]")),
        ] {
            let written = write_whole(&tree, format);
            assert!(written.contains(&date), "{written}");
            assert!(format == Format::Ggf || read_first(&written).unwrap() == tree, "{written}");
        }
    }
}

/// Found by fuzzing: written back, such a tag began a second game.
#[test]
fn a_tag_that_only_looks_like_another_is_dropped() {
    assert_eq!(read_first("[Eve\u{200b}nt \"a\"] f5").unwrap().tags.others, []);
}

#[test]
fn stated_results() {
    let ending = |winner, cause| Some(Ending { winner, cause });
    let sgf = |result: &str| format!("(;GM[2]RE[{result}];B[f5])");
    let ggf = |result: &str| format!("(;GM[Othello]RE[{result}]B[f5];)");
    let quest = |state: &str| format!(r#"{{"moves":[{{"m":"f5"}},{{"s":"{state}"}}]}}"#);
    for (text, expected) in [
        (sgf("B+R"), ending(Some(Black), Resignation)),
        (sgf("W+Resign"), ending(Some(White), Resignation)),
        (sgf("W+T"), ending(Some(White), Timeout)),
        (sgf("B+12"), ending(Some(Black), Unstated)),
        (sgf("Draw"), ending(None, Unstated)),
        (sgf("0"), ending(None, Unstated)),
        (sgf("Void"), None),
        (ggf("-64.000:r"), ending(Some(White), Resignation)),
        (ggf("+64.000:t"), ending(Some(Black), Timeout)),
        (ggf("+0.500"), ending(Some(Black), Unstated)),
        (ggf("?"), None),
        (quest("LOSE:RESIGN"), ending(Some(Black), Resignation)),
        (quest("LOSE:TIMEUP"), ending(Some(Black), Timeout)),
        (
            "[Result \"0-1\"]\n[Termination \"Time forfeit\"]\nf5 0-1".into(),
            ending(Some(White), Timeout),
        ),
        ("[Result \"1/2-1/2\"]\nf5 1/2-1/2".into(), ending(None, Unstated)),
        ("[Event \"\"]\nf5 {Black wins a corner} *".into(), None),
        (format!("{OPENING} 40-24"), ending(Some(Black), Unstated)),
        (format!("{OPENING} ½-½"), ending(None, Unstated)),
        (format!("{OPENING} Black resigns"), ending(Some(White), Resignation)),
        (format!("{OPENING}\nBlack wins on time"), ending(Some(Black), Timeout)),
        (format!("{OPENING} 白投了"), ending(Some(Black), Resignation)),
        (format!("{OPENING} 白の勝ち"), ending(Some(White), Unstated)),
        (format!("{OPENING} Ann won"), None),
        (format!("{OPENING} 6-3"), None),
        (format!("{OPENING}\n\nAnn 40-24 Ben\nf5f6"), None),
        (format!("{WIPE_OUT} 0-64"), None),
    ] {
        assert_eq!(read_first(&text).unwrap().tags.ending, expected, "{text}");
    }
}

#[test]
fn each_format_writes_what_it_can_hold() {
    let tags = "[Event \"Club\"]\n[Site \"Lyon\"]\n[Date \"2025.03.01\"]\n[Round \"-\"]\n\
        [Black \"Ann\"]\n[White \"?\"]\n[Result \"0-1\"]\n[Termination \"resignation\"]\n\
        [BlackElo \"1500\"]\n[Board \"4\"]\n";
    let pgn = format!(
        "{tags}\n{{Two\nlines}}\n1. f5 d6 {{Usual.}} (1... f6 {{Diagonal}} 2. e6 f4 (2... d6)) (1... f4) 2. c3 0-1\n"
    );
    let tree = read_first(&pgn).unwrap();
    assert_eq!(write_whole(&tree, Format::Pgn), pgn);
    assert_eq!(
        write_whole(&tree, Format::Sgf),
        "(;GM[2]FF[4]CA[UTF-8]SZ[8]PB[Ann]EV[Club]DT[2025-03-01]PC[Lyon]BR[1500]XT[Board:4]RE[W+R]C[Two\nlines]\n\
         ;B[fe]\n(;W[df]C[Usual.];B[cc])\n(;W[ff]C[Diagonal];B[ef]\n(;W[fd])\n(;W[df]))\n(;W[fd]))"
    );
    let ggf = write_whole(&tree, Format::Ggf);
    assert!(
        ggf.starts_with("(;GM[Othello]PC[Lyon]PB[Ann]PW[]DT[2025.03.01]RB[1500]RE[-64.000:r]"),
        "{ggf}"
    );
    assert_eq!(write_whole(&tree, Format::Moves), "f5d6c3");
    let plain = read_first("[Black \"Ann\"] f5d6c3").unwrap();
    for format in Format::ALL {
        assert_eq!(write(&tree, format), write(&plain, format));
    }
    let passing = write_whole(
        &read_first(&format!("{PASS_DUE} {{Now Black is stuck.}} c3")).unwrap(),
        Format::Pgn,
    );
    assert!(passing.ends_with("f8 {Now Black is stuck.} 9. -- c3 *\n"), "{passing}");
}
