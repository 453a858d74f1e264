//! The player's own collection of games, and what was played from a position in it.
//!
//! There is no index. A search scans every game, and most are ruled out by their first moves.

mod game;
mod search;
mod strings;

use game::Game;
use protocol::Message;
use protocol::archive::{Added, Contents};
use records::{Entry, ErrorKind, RecordError, wthor};
use std::collections::{HashMap, HashSet};
use strings::Strings;

/// A file that would take the archive past this is refused.
pub const MOST_GAMES: usize = 1_500_000;

#[derive(Default)]
pub struct Archive {
    /// The games that each file added.
    files: Vec<Box<[Game]>>,
    players: Strings,
    /// The JSON of each game's other tags, which many games share.
    tags: Strings,
    /// Each game's fingerprint, paired with the number of equal games before it in its file.
    known: HashSet<(u64, u32)>,
    /// WTHOR's files of players and tournaments, the latest last.
    name_files: Vec<Vec<u8>>,
}

/// A file that is being read. Nothing of it is counted until all of it has been accepted.
#[derive(Default)]
struct Intake {
    games: Vec<Game>,
    keys: Vec<(u64, u32)>,
    seen: HashMap<u64, u32>,
    added: Added,
}

impl Archive {
    /// Adds the games of a text in any format that `records` reads.
    pub fn add_text(&mut self, text: &str) -> Result<Added, Message> {
        let mut intake = Intake::default();
        records::read_with(text, &mut |entry| {
            self.take(entry, &mut intake);
            true
        })?;
        self.accept(intake)
    }

    /// Adds the games of a `.wtb` file, with the names that have been added before it.
    pub fn add_wthor(&mut self, file: &[u8]) -> Result<Added, Message> {
        let (name_files, mut names) = (self.name_files.clone(), wthor::Names::default());
        name_files.iter().try_for_each(|file| names.add(file))?;
        let mut intake = Intake::default();
        wthor::read(file, Some(names))?.for_each(|entry| self.take(entry, &mut intake));
        self.accept(intake)
    }

    /// Takes a `.JOU` or `.TRN` file, for the `.wtb` files that are added after it.
    pub fn add_names(&mut self, file: &[u8]) -> Result<Added, Message> {
        wthor::Names::default().add(file)?;
        self.name_files.push(file.to_vec());
        Ok(Added::default())
    }

    pub fn contents(&self) -> Contents {
        let years = || self.games().filter_map(|game| game.year);
        Contents {
            games: self.known.len(),
            players: self.players.all().filter(|name| !name.is_empty()).map(Into::into).collect(),
            first_year: years().min().map(Into::into),
            last_year: years().max().map(Into::into),
        }
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.files.iter().flatten()
    }

    /// Adds a game to `intake`, unless an earlier file had it, as when a year's file is fetched
    /// again after it has grown. Equal games within one file are all kept: in a file without names,
    /// different players' games can look the same.
    fn take(&mut self, entry: Entry, intake: &mut Intake) {
        let tree = match entry {
            Ok(tree) => tree,
            Err(error @ RecordError { kind: ErrorKind::WthorLength { stated, found }, .. }) => {
                intake.added.bad += stated.abs_diff(found);
                intake.added.first_fault.get_or_insert_with(|| error.into());
                return;
            }
            Err(error) => {
                let number = intake.games.len() + intake.added.repeated + intake.added.bad + 1;
                intake.added.bad += 1;
                intake.added.first_fault.get_or_insert_with(|| error.in_game(number).into());
                return;
            }
        };
        let game = Game::new(tree, &mut self.players, &mut self.tags);
        let fingerprint = game.fingerprint();
        let key =
            (fingerprint, *intake.seen.entry(fingerprint).and_modify(|n| *n += 1).or_default());
        if self.known.contains(&key) {
            intake.added.repeated += 1;
        } else {
            intake.games.push(game);
            intake.keys.push(key);
        }
    }

    fn accept(&mut self, Intake { games, keys, added, .. }: Intake) -> Result<Added, Message> {
        if games.is_empty()
            && added.repeated == 0
            && let Some(fault) = added.first_fault
        {
            return Err(fault);
        }
        if self.known.len() + games.len() > MOST_GAMES {
            return Err(Message::new("archive.full").with("most", MOST_GAMES));
        }
        let added = Added { games: games.len(), ..added };
        self.known.extend(keys);
        self.files.push(games.into());
        Ok(added)
    }
}
