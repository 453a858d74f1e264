//! WTHOR, the French federation's database: games in `.wtb` files, players in a `.JOU` file and
//! tournaments in a `.TRN` file.

use super::error::{Entry, ErrorKind, RecordError};
use super::limits::MAX_BYTES;
use super::replay::Replay;
use super::text::Text;
use rules::Square;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;

/// Whether the bytes start as a WTHOR file does: with a century, a year, a month and a day.
pub fn is_wthor(bytes: &[u8]) -> bool {
    matches!(bytes, [19 | 20, 0..=99, 0..=12, 0..=31, _, _, _, 0, ..])
        && bytes.len() >= HEADER_BYTES
}

/// The names that games refer to by number.
#[derive(Clone, Copy, Default)]
pub struct Names<'a> {
    players: &'a [[u8; PLAYER_BYTES]],
    tournaments: &'a [[u8; TOURNAMENT_BYTES]],
}

impl<'a> Names<'a> {
    /// Adds a file of players or of tournaments. The header does not say which it is, so that is
    /// worked out from the file's length and its count of names.
    pub fn add(&mut self, file: &'a [u8]) -> Result<(), RecordError> {
        let (count, body) = match *file {
            [_, _, _, _, 0, 0, 0, 0, low, high, ..] if is_wthor(file) => {
                (usize::from(u16::from_le_bytes([low, high])), &file[HEADER_BYTES..])
            }
            _ => (0, file),
        };
        if count > 0 && body.len() == count * PLAYER_BYTES {
            self.players = body.as_chunks().0;
        } else if count > 0 && body.len() == count * TOURNAMENT_BYTES {
            self.tournaments = body.as_chunks().0;
        } else {
            return Err(ErrorKind::NotWthorNames.into());
        }
        Ok(())
    }
}

/// One entry for each game of a `.wtb` file, and one more if the file is shorter or longer than
/// its header says. Each game is read when it is asked for.
pub fn read<'a>(
    wtb: &'a [u8],
    names: Option<Names<'a>>,
) -> Result<impl Iterator<Item = Entry> + 'a, RecordError> {
    if wtb.len() > MAX_BYTES {
        return Err(ErrorKind::TooLarge.into());
    }
    let parts = wtb.split_first_chunk::<HEADER_BYTES>().filter(|_| is_wthor(wtb));
    let Some((header, body)) =
        parts.filter(|(header, body)| header[4..8] != [0; 4] || body.is_empty())
    else {
        return Err(ErrorKind::NotWthor.into());
    };
    if !matches!(header[12], 0 | 8) {
        return Err(ErrorKind::BoardSize.quoting(Text(&header[12].to_string())));
    }
    let stated = u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize;
    let (games, remainder) = body.as_chunks::<GAME_BYTES>();
    let is_whole = games.len() == stated && remainder.is_empty();
    if is_whole && games.is_empty() {
        return Err(ErrorKind::Empty.into());
    }
    let damage =
        (!is_whole).then(|| Err(ErrorKind::WthorLength { stated, found: games.len() }.into()));
    let year = u16::from_le_bytes([header[10], header[11]]);
    let names = names.unwrap_or_default();
    Ok(games.iter().take(stated).map(move |game| read_game(game, year, names)).chain(damage))
}

/// A game is the numbers of its tournament and players, Black's score, a score under perfect play,
/// and its moves. Each move is 10 × row + column, both from 1, and zeros pad the end.
fn read_game(bytes: &[u8; GAME_BYTES], year: u16, names: Names) -> Entry {
    let mut game = Replay::default();
    let number = |at: usize| usize::from(u16::from_le_bytes([bytes[at], bytes[at + 1]]));
    for (tag, name) in [
        ("Event", names.tournaments.get(number(0)).map(|name| &name[..])),
        ("Black", names.players.get(number(2)).map(|name| &name[..])),
        ("White", names.players.get(number(4)).map(|name| &name[..])),
    ] {
        // The format's names are Latin-1, and end at a zero.
        let letters = name.unwrap_or_default().iter().take_while(|&&it| it != 0);
        let name: String = letters.map(|&it| char::from(it)).collect();
        game.set_tag(tag, Text(&name));
    }
    game.stated.read_black_score(bytes[6].into());
    if year > 0 {
        game.set_tag("Date", Text(&year.to_string()));
    }
    let moves = &bytes[8..];
    let length = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for &code in &moves[..length] {
        let (row, column) = (u32::from(code / 10), u32::from(code % 10));
        match Square::at(column.wrapping_sub(1), row.wrapping_sub(1)) {
            Some(square) => game.play(square, None),
            None => game.fail(ErrorKind::NotAMove.quoting(Text(&code.to_string()))),
        }
    }
    game.finish()
}
