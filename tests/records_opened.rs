//! Lists with words in any language, the choice between a move and a note, and other programs' details.

mod records_common;

use records::{ErrorKind, Format, read_all, read_first, readings, write, write_whole};
use records_common::{AFTER_OPENING, OPENING, PASS_DUE, assert_fails, assert_reads};
use serde_json::Value;

#[test]
fn the_opened_cases() {
    for case in serde_json::from_str::<Vec<Value>>(include_str!("cases/opened.json")).unwrap() {
        let text = case["text"].as_str().unwrap();
        let wanted =
            case["games"].as_array().cloned().unwrap_or_else(|| vec![case["moves"].clone()]);
        let wanted: Vec<_> = wanted.iter().map(|moves| moves.as_str().unwrap()).collect();
        if case["mayRefuse"] == true {
            assert_fails(text, "may be a move or a note");
            assert_eq!(choices(text)[0].1, wanted[0]);
            continue;
        }
        assert_reads(text, &wanted);
        let game = read_first(text).unwrap();
        let pgn = write_whole(&game, Format::Pgn);
        for part in case["wholeContains"].as_array().into_iter().flatten() {
            assert!(pgn.contains(part.as_str().unwrap()), "{pgn}");
        }
        assert_eq!(
            case["expected"]["firstGradedMove"].as_u64().unwrap_or(1),
            game.dealt() as u64 + 1
        );
    }
}

/// Each reading's line and moves.
fn choices(text: &str) -> Vec<(usize, String)> {
    readings(text).iter().map(|it| (it.line, it.game.main_line().transcript())).collect()
}

#[test]
fn advice_in_any_language_is_refused_with_both_readings() {
    for list in ["f5 d6 c3 d3 c4", "f5\nd6\nc3\nd3\nc4", "1. f5\n2. d6\n3. c3\n4. d3\n5. c4"] {
        for advice in [
            "b3 is better",
            "b3 wäre besser",
            "Mejor b3",
            "Лучше b3",
            "b3 更好",
            "白b3更好",
            "b3が良い",
            "b3 더 좋다",
            "b3 で勝ち",
            "b3 👍",
            "o b3",
            "6. b3 è meglio",
            "6. Beter b3",
        ] {
            let text = format!("{list}\n{advice}");
            let line = text.lines().count();
            let error = read_all(&text).expect_err(&text);
            assert_eq!((error.kind, error.line), (ErrorKind::MoveOrNote, Some(line)), "{text}");
            assert_eq!(choices(&text), [(line, OPENING.into()), (line, format!("{OPENING}b3"))]);
            assert_eq!(readings(&text)[0].game.first_comment(), Some(advice));
        }
    }
    for text in ["f5d6c3d3c4 b3 mejor", "f5 d6 c3 d3 c4 mejor b3", "f5d6c3d3c4 或 b3"] {
        assert_fails(text, "Line 1: ");
        assert_eq!(choices(text), [(1, OPENING.into()), (1, format!("{OPENING}b3"))]);
    }
}

#[test]
fn a_line_with_words_is_a_move_where_its_list_has_that_shape() {
    for text in [
        "Noir f5\nBlanc d6\nNoir c3\nBlanc d3\nNoir c4",
        "Schwarz: f5\nWeiß: d6\nSchwarz: c3\nWeiß: d3\nSchwarz: c4",
        "Ход 1 f5\nХод 2 d6\nХод 3 c3\nХод 4 d3\nХод 5 c4",
        "第1步 黑方下F5\n第2步 白方下D6\n第3步 黑方下C3\n第4步 白方下D3\n第5步 黑方下C4",
        "흑 f5\n백 d6\n흑 c3\n백 d3\n흑 c4",
        "f5 opening\nd6 perpendicular\nc3 tiger\nd3 usual\nc4 fine",
        "黒はF5に置く\n白はD6に置く\n黒はC3に打つ\n白はD3と応じる\n黒はC4。",
        "* f5\n* d6\n* c3\n* d3\n* c4",
        "10:01 f5\n10:02 d6\n10:03 c3\n10:04 d3\n10:05 c4",
        "Game 3: f5\nd6\nc3\nd3\nc4",
        "Game 3: 1. f5 d6\n\n2. c3 d3\n\n3. c4",
        "黒f5\n白d6\n黒c3 虎定石\n白d3\n黒c4",
        // The next number shows that the line was a move.
        "1. f5\n2. d6\n3. c3 更好\n4. d3\n5. c4",
    ] {
        assert_reads(text, &[OPENING]);
    }
    assert_fails("Noir f5\nBlanc d6\nNoir c3\nBlanc d3\nMieux c4", "Line 5: \"Mieux c4\"");
    let chat =
        "[12:01] Mia: f5\n[12:02] Tom: d6\n[12:03] Mia: c3\n[12:04] Tom: d3\n[12:05] Mia: c4";
    assert_reads(chat, &[OPENING]);
    for header in [
        "[10:10, 02/01/2027] NAME: ",
        "[02/01/2027, 10:10:05] NAME: ",
        "2027-01-02 10:10 NAME: ",
        "NAME — Today at 10:10\n",
        "\nNAME, [02.01.2027 10:10]\n",
    ] {
        let messages = ["Ann", "Bob"].iter().cycle().zip(["e6", "f4", "d3", "e7", "f5", "c4"]);
        let chat = messages.map(|(name, square)| header.replace("NAME", name) + square + "\n");
        assert_reads(&chat.collect::<String>(), &["e6f4d3e7f5c4"]);
    }
    for advice in ["Tom: I resign, maybe f4 was better", "Tom: hmm not f4", "Coach: better is f4"] {
        assert_fails(&format!("{chat}\n[12:06] {advice}"), "Line 6: ");
    }
    assert_reads("Mia: f5\nTom: d6\nMia: c3 was better", &["f5d6"]);
    assert_fails("f5 d6 c3 d3 c4\nf4 f6 Wäre besser", "Line 2: ");
    assert_fails("Noir f5\nBlanc d6\nNoir a1", "Move 3, a1,");
    assert_reads("1. F5d6 is usual\n2. F5f6 would do\n3. F5f4 较少", &["f5d6", "f5f6", "f5f4"]);
}

#[test]
fn passes_in_words() {
    for pass in [
        " 黒はパス 白",
        " 先手はパスして後手",
        "\n黒番はパスです\n白は",
        " 黑方弃权 白",
        " 跳过 ",
        " passe ",
    ] {
        assert_reads(&format!("{PASS_DUE}{pass}c3"), &[&format!("{PASS_DUE}c3")]);
    }
    assert_fails("f5 d6 黒はパス 白c3", "Move 3 is a pass");
    assert_reads("コンパス\nf5 d6 c3 白方弃权", &["f5d6c3"]);
}

#[test]
fn each_doubtful_line_of_each_game_is_a_choice() {
    // The moves below need line 2, so it is a note in no reading.
    let text = "f5 d6\nc3 tiger\nd3 c4\nb3 mejor\n\nf5 f6 e6\n\nSecond\nf5 f4 e3\nf6 besser";
    let found: Vec<_> =
        readings(text).into_iter().map(|it| (it.line, it.as_moves.join("|"))).collect();
    let wanted = [(2, "c3 tiger"), (2, "c3 tiger|b3 mejor"), (10, ""), (10, "f6 besser")];
    assert_eq!(found, wanted.map(|(line, moves)| (line, moves.into())));
    let linked = choices("f5 f6\nhttps://a.org/#game=f5d6c3+or+d3");
    assert_eq!(linked, [(2, "f5d6c3".into()), (2, "f5d6c3d3".into())]);
    assert_eq!(choices(OPENING), []);
}

#[test]
fn a_list_of_games_offers_the_readings() {
    let listed = protocol::list_games("f5 f6 e6\nf5 d6 c3 d3 c4\nb3 mejor").unwrap();
    let offers = &serde_json::from_str::<Value>(&listed).unwrap()[1]["offers"];
    let lines =
        offers.as_array().unwrap().iter().map(|it| it["game"]["lines"][0].as_str().unwrap());
    assert_eq!(lines.collect::<Vec<_>>(), [OPENING, &format!("{OPENING}b3")]);
}

#[test]
fn details_below_or_above_the_moves() {
    let saved = |moves, black| {
        format!(
            "{moves}\nRound: \nBlack: {black}\nWhite: Bo\nTournament: C4 Open\nYear: 2026\n\
             Black disks: 20\nWhite disks: 44\nNotes: d3 c4 was better\n"
        )
    };
    let above = "Black: Al\nWhite: Bo\nf5d6c3\nBlack: Cy\nWhite: Bo\nf5f6e6".into();
    let below = saved("f5d6c3", "Al") + &saved("f5f6e6", "Cy");
    for text in [above, below] {
        let names: Vec<_> = read_all(&text).unwrap().into_iter().map(|it| it.tags.black).collect();
        assert_eq!(names, ["Al", "Cy"].map(|name| Some(name.into())), "{text}");
    }
    assert_eq!(
        write_whole(&read_first(&saved("f5d6c3", "d4rk")).unwrap(), Format::Pgn),
        "[Event \"C4 Open\"]\n[Site \"?\"]\n[Date \"2026.??.??\"]\n[Round \"-\"]\n[Black \"d4rk\"]\n\
         [White \"Bo\"]\n[Result \"0-1\"]\n[Score \"20-44\"]\n\n1. f5 d6 2. c3 {d3 c4 was better} 0-1\n"
    );
    assert_reads("Black: f5\nWhite: d6\nBlack: c3\nWhite: resigns", &["f5d6c3"]);
}

#[test]
fn the_date_of_a_quest_game() {
    let game = read_first(r#"{"created":"2024-12-24T09:30:00.000Z","moves":"f5"}"#).unwrap();
    assert_eq!(game.tags.date.as_deref(), Some("2024-12-24"));
}

#[test]
fn a_start_from_playstrategy() {
    let sgf = |fen: &str, moves: &str| format!("(;GM[2]IP[{fen}]{moves})");
    let set_up = sgf("8/8/2Pp4/2PPP3/3pPP2/3p4/8/8[PPpp] b 0 1", ";W[fd]");
    assert_reads(&set_up, &[&format!("{AFTER_OPENING} f4")]);
    for hand in ["", "[]", "[PPpp\\]"] {
        assert_reads(&sgf(&format!("8/8/8/3pP3/3Pp3/8/8/8{hand} w - - 0 1"), ";B[fe]"), &["f5"]);
    }
    assert_fails(&sgf("8/8/8 w", ""), "is not a position");
}

#[test]
fn dealt_moves_stay_dealt() {
    let moves = "f5d6c3d3c4f4c5b3c2e6";
    let (opening, rest) = moves.split_at(16);
    let quest = |kind, start, moves| {
        format!(r#"{{"gtype":"{kind}","position":{{"startPos":"{start}","moves":"{moves}"}}}}"#)
    };
    for (text, dealt) in [
        (format!("[Variant \"xot\"]\n{moves}"), 8),
        (format!("[Opening \"XOT 1234\"]\n{moves}"), 8),
        (format!("{moves}\nVariant: XOT"), 8),
        (quest("reversix", opening, rest), 8),
        (quest("reversix", "", moves), 8),
        (quest("reversi", "f5d6", &moves[4..]), 2),
        (quest("reversi", "", moves), 0),
        ("(;GM[2]RU[XOT];B[fe];W[df])".into(), 2),
        (format!("[Variant \"exotic\"]\n{moves}"), 0),
        (format!("[Variant \"xot\"]\n[FEN \"{AFTER_OPENING}\"]\nf4c5b3c2e6"), 3),
    ] {
        let game = read_first(&text).unwrap();
        assert_eq!(game.dealt(), dealt, "{text}");
        for format in [Format::Pgn, Format::Sgf, Format::Ggf] {
            for written in [write(&game, format), write_whole(&game, format)] {
                assert_eq!(read_first(&written).unwrap().dealt(), dealt, "{written}");
            }
        }
    }
}

#[test]
fn a_result_among_the_details_belongs_to_their_game() {
    let text = "Black: Al\nResult: 40-24\nf5d6c3\n\nBlack: Cy\nf5f6e6\nResult: 20-44\n\nf5f4";
    let scores: Vec<_> = read_all(text).unwrap().iter().map(|it| it.tags.black_score).collect();
    assert_eq!(scores, [Some(40), Some(20), None]);
}
