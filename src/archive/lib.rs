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
use rules::Square;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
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
    keys: HashSet<(u64, u32)>,
    /// How often each game has come with each first move, which tells its orientation.
    seen: HashMap<(u64, Option<Square>), u32>,
    added: Added,
}

impl Intake {
    fn count(&self) -> usize {
        self.games.len() + self.added.repeated + self.added.bad
    }
}

/// After each game of a file, it is told how many have been read.
type Progress<'a> = &'a mut dyn FnMut(usize);

impl Archive {
    /// Adds the games of a text in any format that `records` reads.
    pub fn add_text(&mut self, text: &str, progress: Progress) -> Result<Added, Message> {
        let mut intake = Intake::default();
        records::read_with(text, &mut |entry| {
            self.take(entry, &mut intake);
            progress(intake.count());
            true
        })?;
        self.accept(intake)
    }

    /// Adds the games of a `.wtb` file, with the names that have been added before it.
    pub fn add_wthor(&mut self, file: &[u8], progress: Progress) -> Result<Added, Message> {
        let (name_files, mut names) = (self.name_files.clone(), wthor::Names::default());
        name_files.iter().try_for_each(|file| names.add(file))?;
        let mut intake = Intake::default();
        for entry in wthor::read(file, Some(names))? {
            self.take(entry, &mut intake);
            progress(intake.count());
        }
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
            players: self.player_names(),
            first_year: years().min().map(Into::into),
            last_year: years().max().map(Into::into),
        }
    }

    /// One spelling for each player, those with most games first.
    fn player_names(&self) -> Vec<String> {
        let mut counts = vec![0; self.players.all().len()];
        for number in self.games().flat_map(|game| [game.black, game.white]) {
            counts[number as usize] += 1;
        }
        let mut players = BTreeMap::new();
        for (name, count) in self.players.all().zip(counts) {
            // A file that was refused leaves names without games.
            if count > 0 && !name.is_empty() {
                players.entry(name.to_lowercase()).or_insert((name, 0)).1 += count;
            }
        }
        let mut players: Vec<(&str, usize)> = players.into_values().collect();
        players.sort_by_key(|&(_, count)| Reverse(count));
        players.into_iter().map(|(name, _)| name.into()).collect()
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.files.iter().flatten()
    }

    /// Adds a game to `intake`, unless an earlier file had it, as when a year's file is fetched
    /// again after it has grown. Equal games within one file are all kept, since different
    /// players' games can look the same without names. A turned copy is not.
    fn take(&mut self, entry: Entry, intake: &mut Intake) {
        let tree = match entry {
            Ok(tree) => tree,
            Err(error @ RecordError { kind: ErrorKind::WthorLength { stated, found }, .. }) => {
                intake.added.bad += stated.abs_diff(found);
                intake.added.first_fault.get_or_insert_with(|| error.into());
                return;
            }
            Err(error) => {
                let number = intake.count() + 1;
                intake.added.bad += 1;
                intake.added.first_fault.get_or_insert_with(|| error.in_game(number).into());
                return;
            }
        };
        let game = Game::new(tree, &mut self.players, &mut self.tags);
        let fingerprint = game.fingerprint(&self.players);
        let seen = intake.seen.entry((fingerprint, game.moves.first().copied()));
        let key = (fingerprint, *seen.and_modify(|n| *n += 1).or_default());
        if self.known.contains(&key) || !intake.keys.insert(key) {
            intake.added.repeated += 1;
        } else {
            intake.games.push(game);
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
