//! From a file's bytes to text.

use super::{MAX_BYTES, RecordError, lines::split};
use crate::wording::say;

/// Reads UTF-8 or UTF-16, with or without a byte order mark, or else Latin-1.
pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::too_large());
    }
    if is_wthor(bytes) {
        return Err(RecordError(say("record.wthor", &[])));
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, 0),
        [0xfe, 0xff, rest @ ..] => utf16(rest, 1),
        [0xef, 0xbb, 0xbf, rest @ ..] => single_bytes(rest),
        _ => low_byte(bytes).map_or_else(|| single_bytes(bytes), |low| utf16(bytes, low)),
    };
    // Old programs end a file with NUL or Ctrl-Z.
    let end = text.bytes().rposition(|byte| !matches!(byte, 0 | 0x1a)).map_or(0, |last| last + 1);
    let text = split(&text, end).0;
    if text.bytes().any(|byte| matches!(byte, 0..=8 | 14..=25)) {
        return Err(RecordError(say("record.binary", &[])));
    }
    Ok(text.to_owned())
}

/// Whether the bytes start as a WTHOR file does: with a century, a year, a month and a day.
pub fn is_wthor(bytes: &[u8]) -> bool {
    matches!(bytes, [19 | 20, 0..=99, 0..=12, 0..=31, _, _, _, 0, ..]) && bytes.len() >= 16
}

/// Where UTF-16 without a mark has its low bytes. Records are mostly ASCII, whose high byte is 0.
fn low_byte(bytes: &[u8]) -> Option<usize> {
    let mut zeros = [0, 0];
    for (at, &byte) in bytes.iter().enumerate() {
        zeros[at % 2] += usize::from(byte == 0);
    }
    let low = usize::from(zeros[0] > zeros[1]);
    (zeros[1 - low] > 2 * zeros[low] + bytes.len() / 64 && bytes.len().is_multiple_of(2))
        .then_some(low)
}

fn utf16(bytes: &[u8], low: usize) -> String {
    let mut units = Vec::with_capacity(bytes.len() / 2);
    for pair in bytes.chunks(2) {
        // Half a unit must not vanish: it may be half of the last move.
        units.push(match pair {
            &[first, second] => u16::from_le_bytes([first, second]).rotate_left(8 * low as u32),
            _ => u16::from(b'?'),
        });
    }
    String::from_utf16_lossy(&units)
}

fn single_bytes(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    // Windows fills the gap in Latin-1 with punctuation and a few letters.
    const WINDOWS: [u16; 32] = [
        0x20ac, 0x81, 0x201a, 0x192, 0x201e, 0x2026, 0x2020, 0x2021, 0x2c6, 0x2030, 0x160, 0x2039,
        0x152, 0x8d, 0x17d, 0x8f, 0x90, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
        0x2dc, 0x2122, 0x161, 0x203a, 0x153, 0x9d, 0x17e, 0x178,
    ];
    let unit = |&byte: &u8| *WINDOWS.get(usize::from(byte ^ 0x80)).unwrap_or(&byte.into());
    String::from_utf16_lossy(&bytes.iter().map(unit).collect::<Vec<_>>())
}
