//! No bytes make a reader panic, and whatever is read survives every writer.

#![no_main]

use outflank::record::{Format, decode, read_each, read_first, write, wthor};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let entries = if wthor::is_wthor(bytes) {
        wthor::read_each(bytes)
    } else {
        decode(bytes).and_then(|text| read_each(&text))
    };
    for record in entries.iter().flatten().flatten().take(2) {
        for format in Format::ALL {
            let text = write(record, format);
            match format {
                Format::Moves if text.is_empty() => {}
                Format::Position => {
                    assert_eq!(read_first(&text).unwrap().game.end(), record.game.end());
                }
                Format::Moves | Format::Ggf => {
                    assert_eq!(read_first(&text).unwrap().game, record.game);
                }
                Format::Sgf | Format::Pgn => assert_eq!(&read_first(&text).unwrap(), record),
            }
        }
    }
});
