//! Opening what was stored, keeping up with other tabs, and saving.

use super::{Handled, Session};
use crate::activities::{Activity, Behaviour, Study};
use crate::library::{KEPT_OF_EACH_KIND, Place, PlaceKind, StudyPlace, Trouble};
use crate::saved_game::Kind;
use protocol::{GameId, Message, Mode, Setting, Stored, Write};
use records::tree::{Cursor, Tree};

#[derive(Debug, Default)]
pub(super) struct Storage {
    /// Whether the page has a storage key. `None` until it has said.
    in_use: Option<bool>,
    /// The place as this tab last saved or followed it. A tab that changes nothing writes nothing.
    saved_place: Option<Place>,
    /// Whether the last change to the game came from another tab, and nothing was done here since.
    pub watching: bool,
    told: Vec<Trouble>,
}

impl Storage {
    /// Attributes that are set before the element has started are the owner's defaults.
    pub const fn has_started(&self) -> bool {
        self.in_use.is_some()
    }

    pub fn is_in_use(&self) -> bool {
        self.in_use == Some(true)
    }
}

impl Session {
    /// Where this element leaves off. In the other modes it starts afresh each time.
    const fn place_kind(&self) -> Option<PlaceKind> {
        match self.cx.settings.mode {
            _ if self.cx.settings.guest => None,
            Mode::Play => Some(PlaceKind::Play),
            Mode::Replay => Some(PlaceKind::Replay),
            _ => None,
        }
    }

    fn place(&self) -> Place {
        let table = &self.cx.table;
        let study = self.activities.study();
        let edited = if let Activity::Edit(edit) = self.activities.current() {
            Some(edit.setup())
        } else {
            None
        };
        Place {
            game: table.game,
            previous: table.previous,
            study: study.and_then(|study| study.place.clone()),
            source: table.source.clone(),
            review: study.and_then(|study| Some(study.review?.side)),
            reviewing_all: matches!(self.activities.current(), Activity::ReviewAll(_)),
            setup: table.setup.or(edited),
            editing: edited.is_some() && table.setup.or(edited) == edited,
        }
    }

    fn open_games(&self) -> Vec<GameId> {
        self.activities.games(&self.cx)
    }

    pub(super) fn use_storage(&mut self, values: Option<Vec<Stored>>) {
        let old = std::mem::take(&mut self.cx.library);
        let had_key = self.storage.is_in_use();
        self.storage = Storage { in_use: Some(values.is_some()), ..Storage::default() };
        let values = values.unwrap_or_default();
        let trouble = self.cx.library.read(&values, &[], self.cx.now);
        if self.place_kind().is_some() {
            self.cx.library.note_version1_game(&values);
        }
        if had_key {
            // Nothing that was stored under one key may pass to another.
            self.follow_chosen(old.chosen());
            (self.deleted, self.cx.table.setup) = (Vec::new(), None);
            self.cx.table.game = self.cx.add_game(Tree::default());
            self.replace_game(self.cx.table.game);
            if let Some(record) = self.cx.table.page_record.take() {
                self.pick(record);
            }
        } else {
            self.cx.library.adopt(old);
            self.follow_chosen(&[]);
        }
        self.open_stored_place();
        self.report(trouble);
        self.take_in_version1();
    }

    fn take_in_version1(&mut self) {
        if !self.cx.library.has_version1() {
            return;
        }
        let (kind, side) = (self.place_kind().unwrap_or(PlaceKind::Play), self.page.settings.side);
        let (before, cx) = (self.place_to_open(), &mut self.cx);
        let trouble = cx.library.take_in_version1(&cx.table.source, kind, side, cx.now);
        self.follow_chosen(&[]);
        if self.place_to_open() != before {
            self.open_stored_place();
        }
        self.report(trouble);
    }

    fn open_stored_place(&mut self) {
        if let Some(place) = self.place_to_open() {
            let notice = self.cx.notice.take();
            self.replace_game(place.game);
            self.cx.notice = self.cx.notice.take().or(notice);
            self.cx.table.previous = self.if_kept(place.previous);
            if let Some(study) = place.study.filter(|it| self.if_kept(Some(it.id)).is_some()) {
                self.activities.open_study(Study::new(study.id, study.cursor));
            }
            if let (Activity::Study(study), Some(side)) =
                (self.activities.current_mut(), place.review)
            {
                study.reopen_review(&mut self.cx, side);
            }
            if place.reviewing_all {
                self.show_review_all(None);
            }
            self.cx.table.setup = place.setup;
            place.setup.filter(|_| place.editing).into_iter().for_each(|setup| self.edit(setup));
        } else if let Some(id) = self.cx.study_of(&self.cx.game().origin) {
            // The visitor has annotated the page's record before.
            let (game, ply) = (self.cx.library.change(id), self.cx.settings.ply);
            game.cursor = Cursor::new(game.line(), ply.unwrap_or(usize::MAX));
            self.replace_game(id);
        } else if self.cx.game().kind().is_none() {
            self.cx.game_mut().side = self.cx.settings.side;
        }
        self.refit_untouched_game(false);
    }

    fn if_kept(&self, id: Option<GameId>) -> Option<GameId> {
        id.filter(|&id| self.cx.library.find(id).is_some())
    }

    /// If the page now gives another record, the stored place is not used.
    fn stored_place(&self, kind: PlaceKind) -> Option<Place> {
        let source = &self.cx.table.source;
        self.cx.library.place(kind).filter(|it| source.is_none() || *source == it.source).cloned()
    }

    fn place_to_open(&self) -> Option<Place> {
        let kind = self.place_kind()?;
        if kind == PlaceKind::Replay
            && self.cx.table.source.is_none()
            && let Some(Place { game, .. }) = self.stored_place(PlaceKind::Play)
        {
            // A replay with no record of its own shows the visitor's game, without moving in it.
            let cursor = self.cx.library.game(game).cursor.clone();
            return Some(Place {
                game,
                study: Some(StudyPlace { id: game, cursor }),
                ..Place::default()
            });
        }
        self.stored_place(kind)
    }

    /// A visitor who starts a game from a link's page makes that element the page's own game.
    pub(super) fn end_guest_visit(&mut self) {
        if !self.cx.settings.guest {
            return;
        }
        self.reflect(Setting::Guest { value: false });
        self.reflect(Setting::Mode { value: Mode::Play });
        (self.cx.table.source, self.cx.table.page_record) = (None, None);
        // The notice and undo are about the friend's game if that is under way, or else the visitor's.
        let own =
            self.stored_place(PlaceKind::Play).filter(|_| !self.cx.game().is_link_under_way());
        if let Some(place) = own {
            self.cx.table.game = place.game;
        }
    }

    pub(super) fn catch_up(&mut self, values: &[Stored]) {
        let stored_place = |it: &Self| it.place_kind().and_then(|kind| it.stored_place(kind));
        let (cursor, chosen) = (self.cx.game().cursor.clone(), self.cx.library.chosen().to_vec());
        let (before, open) = (stored_place(self), self.open_games());
        let trouble = self.cx.library.read(values, &open, self.cx.now);
        self.report(trouble);
        if chosen != self.cx.library.chosen() {
            self.follow_chosen(&chosen);
        }
        // A tab follows another to its new game, unless it is in the middle of something.
        let is_busy = self.activities.is_covered()
            || self.activities.study().is_some_and(|it| it.place.is_some() || it.review.is_some())
            || self.cx.table.moved_in == Some(self.cx.table.game)
                && self.cx.game().kind() == Some(Kind::Unfinished);
        if let Some(place) = stored_place(self).filter(|place| Some(place) != before.as_ref())
            && (place.game == self.cx.table.game || !is_busy)
        {
            (self.cx.table.game, self.cx.table.previous) =
                (place.game, self.if_kept(place.previous));
            self.cx.notice.take_if(|notice| notice.offer.is_some());
            self.storage.saved_place = Some(self.place());
        }
        if cursor != self.cx.game().cursor {
            (self.storage.watching, self.cx.table.moved_in) = (true, None);
        }
        // The other tab may have set up an untouched game again, from another position.
        let is_stale =
            |it: &Study| it.cursor(&self.cx).line().start() != it.shown(&self.cx).tree.start();
        if self.activities.study().is_some_and(is_stale) {
            self.uncover_game();
        }
        self.take_in_version1();
    }

    pub(super) fn save(&mut self) -> Vec<Write> {
        let (place, open) = (self.place(), self.open_games());
        let moved = self.storage.saved_place.as_ref() != Some(&place)
            || self.cx.library.is_unsaved(place.game);
        if moved {
            // Another tab may have dropped a game that this one has open and has not touched.
            for &id in &open {
                self.cx.library.keep_stored(id);
            }
            self.storage.saved_place = Some(place.clone());
        }
        // A reload during practice leads back to where the player was before it.
        let is_practice = matches!(self.activities.current(), Activity::Puzzle(puzzle) if puzzle.practised_item().is_some());
        let kind = self.place_kind().filter(|_| moved && !is_practice);
        let was_full = self.cx.library.is_full();
        let writes = self.cx.library.save(&open, kind.map(|kind| (kind, place)));
        if !was_full && self.cx.library.is_full() {
            self.cx.tell(Message::new("storage.dropping").with("count", KEPT_OF_EACH_KIND));
        }
        if self.storage.is_in_use() { writes } else { Vec::new() }
    }

    pub(super) fn storage_failed(&mut self) {
        self.report(Some(Trouble::Unavailable));
    }

    /// Each kind of trouble is told once.
    fn report(&mut self, trouble: Option<Trouble>) {
        if let Some(trouble) = trouble.filter(|trouble| !self.storage.told.contains(trouble)) {
            self.storage.told.push(trouble);
            self.cx.tell(trouble.message());
        }
    }

    pub(super) fn restore(&mut self, text: &str) -> Handled {
        let open = self.open_games();
        self.cx.library.restore(text, &open).map_err(|trouble| match trouble {
            Trouble::Newer => Message::new("storage.newerFile"),
            _ => Message::new("storage.notHistory"),
        })
    }
}
