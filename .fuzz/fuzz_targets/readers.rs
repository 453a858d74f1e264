//! No bytes make a reader panic, and whatever is read survives every writer.

#![no_main]

use records::{Format, read_each, read_first, write, write_whole, wthor};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let entries = if wthor::is_wthor(bytes) {
        wthor::read(bytes, None).map(Iterator::collect)
    } else {
        read_each(&String::from_utf8_lossy(bytes))
    };
    for tree in entries.iter().flatten().flatten().take(2) {
        let game = tree.main_line();
        for format in Format::ALL {
            let text = write_whole(tree, format);
            if text.is_empty() {
                continue;
            }
            let read = read_first(&text).unwrap();
            match format {
                Format::Position => assert_eq!(read.start(), game.end()),
                Format::Moves | Format::Ggf => assert_eq!(read.main_line(), game),
                Format::Sgf | Format::Pgn => {
                    assert_eq!(write(&read, format), write(tree, format));
                    assert_eq!(read.tags.ending, tree.tags.ending);
                    assert_eq!(write_whole(&read, format), text);
                }
            }
        }
    }
});
