//! Files as bytes: encodings, in the program and as a page decodes them, and WTHOR.

mod records_common;

use encoding_rs::{Encoding, SHIFT_JIS, WINDOWS_1252};
use outflank::cli::input::decode;
use protocol::Message;
use records::{Format, read_first, write_whole, wthor};
use records_common::{OPENING, assert_fails, assert_reads};

/// What `FileReader.readAsText` gives: UTF-8, unless there is a byte order mark.
fn as_a_page_decodes(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

fn encode(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    encoding.encode(text).0.into_owned()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_keeps_the_moves_and_in_the_program_the_names() {
    for name in
        ["Zoë", "Hélène", "Müller", "Søren", "José Muñoz", "Françoise", "Åsa", "Niccolò", "João"]
    {
        for text in [
            format!("[Black \"{name}\"]\r\n1. f5 d6 2. c3 d3 3. c4 *\r\n"),
            format!("(;GM[2]CA[ISO-8859-1]PB[{name}];B[f5];W[d6];B[c3];W[d3];B[c4])"),
        ] {
            let marked = format!("\u{feff}{text}");
            for bytes in [
                text.clone().into_bytes(),
                marked.clone().into_bytes(),
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
                utf16(&text, u16::to_le_bytes),
                utf16(&text, u16::to_be_bytes),
                encode(WINDOWS_1252, &(text.clone() + "\x1a")),
                encode(WINDOWS_1252, &(text.clone() + "\0\0")),
            ] {
                assert_reads(&as_a_page_decodes(&bytes), &[OPENING]);
                assert_reads(&decode(&bytes), &[OPENING]);
                assert_eq!(
                    read_first(&decode(&bytes)).unwrap().tags.black.unwrap(),
                    name,
                    "{bytes:?}"
                );
            }
        }
    }
}

#[test]
fn western_punctuation_that_a_page_cannot_decode_keeps_the_moves() {
    for text in [
        "Hélène – Zoë\nf5\u{a0}d6\u{a0}c3 d3 c4",
        "f5 – d6 – c3–d3–c4 33–31",
        "[Black “Zoë”]\n1. f5 1… d6 2. c3 d3 3. c4 *",
        "Zoë,Léa,f5d6c3d3c4",
    ] {
        let bytes = encode(WINDOWS_1252, text);
        assert_reads(&as_a_page_decodes(&bytes), &[OPENING]);
        assert_reads(&decode(&bytes), &[OPENING]);
    }
}

#[test]
fn a_lost_byte_is_no_separator_among_moves_that_have_none() {
    assert_fails("f5d6\u{fffd}c3d3c4", "Move 3, \"\u{fffd}\"");
}

#[test]
fn moves_in_brackets_are_the_game_when_there_is_no_other() {
    for text in
        ["Tiger (f5 d6 c3 d3 c4)", "虎定石（ｆ５ｄ６ｃ３ｄ３ｃ４）です", "f5 d6 c3 d3 c4 (b3)"]
    {
        assert_reads(text, &[OPENING]);
    }
}

/// The second byte of 表 in Shift-JIS is a backslash.
#[test]
fn a_wrongly_decoded_sgf_is_refused_before_it_loses_a_move() {
    let text = "(;GM[2]CA[Shift_JIS]PB[山田太郎];B[f5]C[これは定石の一覧表];W[d6])";
    let bytes = encode(SHIFT_JIS, text);
    assert_fails(&as_a_page_decodes(&bytes), "in Shift_JIS, which could not be read");
    assert_fails(&WINDOWS_1252.decode(&bytes).0, "in Shift_JIS");
    assert_reads(&decode(&bytes), &["f5d6"]);
    assert_eq!(read_first(&decode(&bytes)).unwrap().tags.black.unwrap(), "山田太郎");
    assert_reads(text, &["f5d6"]);
    let undeclared = encode(SHIFT_JIS, &text.replace("CA[Shift_JIS]", ""));
    assert_fails(&as_a_page_decodes(&undeclared), "may hide a move");
}

#[test]
fn a_binary_file_is_called_one() {
    for bytes in [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x02\0\nf5\n"[..], b"\x01\x02\x03", &wtb()] {
        assert_fails(&as_a_page_decodes(bytes), "binary");
        assert_fails(&decode(bytes), "binary");
    }
}

/// Two games of 2025 between players 1 and 0. The second has a bad move.
fn wtb() -> Vec<u8> {
    let mut bytes = vec![20, 25, 3, 1, 2, 0, 0, 0, 0, 0, 0xe9, 7, 8, 0, 22, 0];
    for moves in [[56, 64, 33, 34, 43], [56, 64, 19, 0, 0]] {
        bytes.extend([0, 0, 1, 0, 0, 0, 32, 32].into_iter().chain(moves).chain([0; 55]));
    }
    bytes
}

#[test]
fn wthor_games() {
    let mut bytes = wtb();
    let readings = |bytes: &[u8]| -> Vec<String> {
        let entries = wthor::read(bytes, None).unwrap();
        entries
            .map(|it| {
                it.map_or_else(|it| Message::from(it).to_string(), |it| it.main_line().transcript())
            })
            .collect()
    };
    assert_eq!(readings(&bytes), [OPENING, "Move 3, \"19\", is not a square: use a1 to h8."]);
    assert!(readings(&bytes[..100])[1].contains("counts 2 games, but the file holds 1"));
    bytes[12] = 10;
    assert!(
        wthor::read(&bytes, None)
            .map_err(Message::from)
            .err()
            .unwrap()
            .to_string()
            .contains("board size is 10")
    );
}

#[test]
fn wthor_names() {
    let mut names = vec![20, 25, 3, 1, 0, 0, 0, 0, 2, 0, 0xe9, 7, 0, 0, 0, 0];
    names.extend(b"Dupont Ren\xe9\0left out");
    names.extend(b"Ann\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0");
    let mut events = vec![20, 25, 3, 1, 0, 0, 0, 0, 1, 0, 0xe9, 7, 0, 0, 0, 0];
    events.extend(b"Open de Paris\0".iter().chain(&[0; 12]));
    let (games, mut known) = (wtb(), wthor::Names::default());
    known.add(&events).and(known.add(&names)).unwrap();
    let tags = wthor::read(&games, Some(known)).unwrap().next().unwrap().unwrap().tags;
    let found = [tags.black, tags.white, tags.date, tags.event].map(Option::unwrap);
    assert_eq!(found, ["Ann", "Dupont René", "2025", "Open de Paris"]);
    let message = known.add(&names[..50]).map_err(Message::from).unwrap_err().to_string();
    assert!(message.contains("not WTHOR's file of players"));
    let message = wthor::read(&names, None).map_err(Message::from).err().unwrap().to_string();
    assert!(message.contains("holds no WTHOR games"));
}

#[test]
fn a_wthor_game_that_stops_early_keeps_its_score_in_every_format() {
    let mut bytes = wtb();
    bytes[16 + 6] = 23;
    let game = wthor::read(&bytes, None).unwrap().next().unwrap().unwrap();
    assert_eq!(game.tags.black_score, Some(23));
    for (format, result) in [
        (Format::Pgn, "[Result \"0-1\"]\n[Score \"23-41\"]"),
        (Format::Sgf, "RE[W+18]"),
        (Format::Ggf, "RE[-18.000]"),
    ] {
        let text = write_whole(&game, format);
        assert!(text.contains(result), "{text}");
        assert_eq!(read_first(&text).unwrap().tags, game.tags, "{text}");
    }
}
