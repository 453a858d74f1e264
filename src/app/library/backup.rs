//! Writing the library to a file, and adding such a file to it, a slice at a time.

use super::migration::{self, OLD_FILE_VERSIONS};
use super::{Library, Source, Unread, Value};
use crate::export::with_names;
use crate::model::{Clock, Players};
use protocol::{Event, Message, Setting, from_value, parse, to_json};
use records::{Format, write_whole};
use serde::Deserialize;
use serde_json::value::RawValue;

const VERSION: u32 = 4;
/// Few enough that a slice makes no long task.
const SLICE: usize = 100;

/// A file that is being written.
#[derive(Debug)]
pub struct Backup {
    /// That of the games and studies for other programs. `None` writes all, to be restored.
    format: Option<(Format, Clock)>,
    /// The kinds that are left, the present one last, and the label from which that goes on.
    kinds: Vec<&'static str>,
    from: String,
    /// What starts the file, until it is sent.
    heading: Option<String>,
    count: usize,
}

impl Backup {
    pub fn new(settings: &[Setting]) -> Self {
        let heading =
            format!("{{\"version\":{VERSION},\"settings\":{},\"values\":[", to_json(&settings));
        Self::of(None, Value::PREFIXES, heading)
    }

    pub fn for_other_programs(format: Format, clock: Clock) -> Self {
        Self::of(
            Some((format, clock)),
            &[super::lists::GAMES, super::lists::STUDIES],
            String::new(),
        )
    }

    fn of(format: Option<(Format, Clock)>, kinds: &[&'static str], heading: String) -> Self {
        let (from, kinds) = (kinds[0].into(), kinds.iter().rev().copied().collect());
        Self { format, kinds, from, heading: Some(heading), count: 0 }
    }

    /// Sends what has been read. It is done once that is not [`Unread`].
    pub fn advance(
        &mut self,
        library: &mut Library,
        events: &mut Vec<Event>,
    ) -> Result<(), Unread> {
        while let Some(kind) = self.kinds.last() {
            let page = library.page(kind, &self.from, SLICE)?;
            // A file that lacks something must not pass for a backup.
            if library.read_fault().is_some() {
                break;
            }
            let (first, mut text) =
                (self.heading.is_some(), self.heading.take().unwrap_or_default());
            for value in page.values.iter().filter(|value| !value.is_temporary()) {
                text += &self.text_of(value);
                self.count += 1;
            }
            self.from = page.next.unwrap_or_else(|| {
                self.kinds.pop();
                self.kinds.last().copied().unwrap_or_default().into()
            });
            let last = self.kinds.is_empty();
            if last && self.format.is_none() {
                text += "\n]}\n";
            }
            let format = self.format.map(|(format, _)| format.keyword().into());
            events.push(Event::File { format, text, first, last });
        }
        Ok(())
    }

    pub const fn is_whole(&self) -> bool {
        self.kinds.is_empty()
    }

    fn text_of(&self, value: &Value) -> String {
        let Some((format, clock)) = self.format else {
            return format!("{}\n{}", if self.count > 0 { "," } else { "" }, to_json(value));
        };
        let holds_notes = matches!(format, Format::Sgf | Format::Pgn);
        let tree = match value {
            Value::Game(game) => {
                let mut tree =
                    with_names(game.record.clone(), &game.players.named(&game.record.tags));
                if game.players != Players::Elsewhere {
                    tree.tags.date.get_or_insert_with(|| clock.date(game.date));
                }
                tree
            }
            Value::Study(study) if holds_notes || !study.repeats_its_game() => {
                with_names(study.tree.clone(), &study.players())
            }
            _ => return String::new(),
        };
        write_whole(&tree, format) + "\n"
    }
}

/// What a restore has done so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts {
    games: usize,
    studies: usize,
    others: usize,
    /// The games and studies that were there already.
    known: usize,
}

impl Counts {
    pub(super) const fn note_written(&mut self, value: &Value) {
        *match value {
            Value::Game(_) => &mut self.games,
            Value::Study(_) => &mut self.studies,
            _ => &mut self.others,
        } += 1;
    }

    pub(super) fn note_known(&mut self, value: &Value) {
        self.known += usize::from(matches!(value, Value::Game(_) | Value::Study(_)));
    }
}

/// A file that is being restored. Each value is read on its own, so a bad one costs no other.
#[derive(Debug)]
pub struct Restore {
    version: u32,
    left: std::vec::IntoIter<Box<RawValue>>,
    damaged: usize,
    pub settings: Vec<Setting>,
}

#[derive(Deserialize)]
struct File {
    version: u32,
    settings: Option<Box<RawValue>>,
    values: Option<Vec<Box<RawValue>>>,
    /// Versions 2 and 3 have this in place of the others.
    value: Option<OldFile>,
}

#[derive(Deserialize)]
struct OldFile {
    games: Vec<Box<RawValue>>,
    results: Option<Box<RawValue>>,
}

impl Restore {
    pub fn begin(library: &mut Library, text: &str) -> Result<Self, Message> {
        let not_ours = || Message::new("restore.notBackup");
        let File { version, settings, values, value } =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| not_ours())?;
        let json = |raw: Option<Box<RawValue>>| raw.and_then(|raw| parse(raw.get()));
        let (values, results) = match (version, values, value) {
            (VERSION, Some(values), _) => (values, None),
            (_, _, Some(old)) if OLD_FILE_VERSIONS.contains(&version) => {
                (old.games, json(old.results))
            }
            _ if version > VERSION => return Err(Message::new("restore.newer")),
            _ => return Err(not_ours()),
        };
        library.restored = Counts::default();
        let results = results.map(|json| migration::results(&json));
        let damaged = usize::from(matches!(results, Some(None)));
        results.flatten().into_iter().flatten().for_each(|it| library.merge_in(it, Source::File));
        let settings = json(settings).unwrap_or_default();
        let settings =
            settings.as_array().into_iter().flatten().filter_map(Setting::read).collect();
        Ok(Self { version, left: values.into_iter(), damaged, settings })
    }

    /// Adds the next slice once the last is written. At the end it says what was done.
    pub fn advance(&mut self, library: &mut Library) -> Option<Vec<Message>> {
        let is_from_file =
            |slot: &super::Slot| slot.unsaved.as_ref().is_some_and(|it| it.source == Source::File);
        while !library.slots.values().any(is_from_file) {
            if self.left.len() == 0 {
                return Some(self.report(library, 0));
            }
            for text in self.left.by_ref().take(SLICE) {
                let values = parse(text.get()).and_then(|json| match self.version {
                    VERSION => Some(vec![from_value(&json)?]),
                    version => migration::game_in_file(&json, version),
                });
                self.damaged += usize::from(values.is_none());
                values.into_iter().flatten().for_each(|it| library.merge_in(it, Source::File));
            }
        }
        library.writing.is_paused.then(|| {
            // What was not written must not be listed as if it had been.
            let count = library.slots.len();
            library.slots.retain(|_, slot| !is_from_file(slot));
            let dropped = count - library.slots.len();
            self.report(library, dropped + self.left.len())
        })
    }

    fn report(&self, library: &mut Library, not_written: usize) -> Vec<Message> {
        library.note_other_tab();
        let Counts { games, studies, others, known } = library.restored;
        let parts = [
            ("restore.games", games),
            ("restore.studies", studies),
            ("restore.others", others),
            ("restore.known", known),
            ("restore.damaged", self.damaged),
            ("restore.notWritten", not_written),
        ];
        let said = parts.into_iter().filter(|(_, count)| *count > 0);
        let said: Vec<_> =
            said.map(|(key, count)| Message::new(key).with("count", count)).collect();
        if said.is_empty() { vec![Message::new("restore.nothing")] } else { said }
    }
}
