//! What the page sets and calls: its attributes, its record and the ply in it.

use super::Session;
use super::moves::no_such_ply;
use crate::model::Game;
use crate::place::fingerprint;
use crate::preferences::By;
use protocol::{Event, Message, Mode, Setting};
use records::read_first;
use records::tree::Tree;
use rules::SquareSet;
use std::rc::Rc;

#[derive(Debug, Default)]
pub(super) struct Page {
    /// Whether `game` or `ply` has changed since they were last checked against each other.
    ply_unchecked: bool,
    /// What the page was last told is wrong with its puzzle.
    puzzle_fault: Option<Message>,
}

impl Session {
    /// An attribute that the page sets takes effect at once, even during a game.
    pub(super) fn set(&mut self, setting: Setting) {
        let is_same = self.cx.settings().clone().apply(setting.clone()) == setting;
        // The game may have moved on since `ply` last had this value.
        if is_same && !matches!(setting, Setting::Ply { .. }) {
            return;
        }
        if matches!(setting, Setting::Mode { .. }) {
            self.keep_shown_ply();
        }
        let by = if self.storage.has_started() { By::Page } else { By::Owner };
        self.cx.change_setting(setting.clone(), by);
        self.cx.reseat(&setting);
        match setting {
            Setting::Mode { .. } => self.start_over(),
            Setting::Answer { .. } if self.cx.settings().mode == Mode::Puzzle => self.start_over(),
            Setting::Ply { value } => self.follow_ply(value.unwrap_or(usize::MAX)),
            _ => {}
        }
        if by == By::Page {
            self.refit();
        }
    }

    /// A page may turn a replay or a diagram into a game, which then goes on from the ply on screen.
    fn keep_shown_ply(&mut self) {
        let is_looked_at = matches!(self.cx.settings().mode, Mode::Replay | Mode::Diagram);
        let cursor = self.screens[0].board(&self.cx).map(|board| board.cursor.clone());
        let game = &mut self.cx.table.game;
        if let Some(cursor) =
            cursor.filter(|it| is_looked_at && it.line().start() == game.record.start())
            && !game.is_listed()
        {
            let game = Rc::make_mut(game);
            game.record.add(cursor.line());
            game.cursor = cursor;
        }
    }

    pub(super) fn refit(&mut self) {
        if !self.storage.is_resuming()
            && self.cx.refit_untouched_game()
            && self.cx.settings().mode == Mode::Edit
        {
            self.start_over();
        }
    }

    pub(super) fn set_record(&mut self, text: Option<&str>) {
        self.cx.table.end_visit();
        self.cx.table.source = text.map(fingerprint);
        match text.map(read_first) {
            Some(Ok(record)) => self.pick(record),
            Some(Err(error)) => {
                if self.cx.settings().mode == Mode::Puzzle && self.cx.table.page_record.is_none() {
                    self.start_over();
                }
                let message = Message::from(&error);
                self.cx.tell(message.clone());
                self.cx.events.push(Event::Error { message });
            }
            None if self.cx.table.page_record.take().is_some() => {
                let id = self.cx.new_id();
                self.replace_game(Game::fresh(id, self.cx.now, &Default::default()));
            }
            None => {}
        }
    }

    pub(super) fn pick(&mut self, mut record: Tree) {
        // What could not be kept of it is its author's concern, and not the reader's.
        let loss = record.loss.take();
        self.cx.events.extend(loss.map(|loss| Event::Error { message: Message::from(&loss) }));
        let mut game = self.cx.new_game(record.clone());
        game.cursor.go_to(self.cx.settings().ply.unwrap_or(usize::MAX));
        (self.cx.table.page_record, self.page.ply_unchecked) = (Some(record), true);
        self.replace_game(game);
    }

    pub(super) fn load(&mut self, text: &str) -> Result<(), Message> {
        let mut record = read_first(text).map_err(|error| Message::from(&error))?;
        let (loss, game) = (record.loss.take(), self.cx.new_game(record));
        self.replace_game(game);
        self.cx.change_game(|_| {});
        loss.into_iter().for_each(|loss| self.cx.tell(Message::from(&loss)));
        Ok(())
    }

    fn replace_game(&mut self, game: Game) {
        self.storage.stop_resuming();
        self.cx.put_on_table(game);
        self.start_over();
    }

    pub(super) fn new_game(&mut self) {
        self.storage.stop_resuming();
        if self.cx.settings().mode != Mode::Puzzle {
            self.cx.begin_fresh();
        }
        self.start_over();
    }

    fn follow_ply(&mut self, ply: usize) {
        self.page.ply_unchecked = true;
        if self.board().mode == Mode::Replay && !self.is_game_covered() {
            return self.step_to(ply);
        }
        self.keep_screens(1);
        let (game, record) = (&self.cx.table.game, self.cx.table.page_record.as_ref());
        // The page's own line comes back if the game has branched from it, and ends before `ply`.
        let left = record.filter(|record| {
            let given = record.main_line();
            given.start() == game.record.start()
                && game.record.node(given.moves()).is_some()
                && !game.cursor.line().moves().starts_with(given.moves())
                && ply > game.cursor.last_ply()
        });
        if let Some(record) = left.cloned() {
            self.pick(record);
        } else if self.cx.settings().mode == Mode::Play && self.storage.has_started() {
            self.step_to(ply);
        } else {
            // A saved game stays as it is, and a copy of it is shown.
            let mut shown = Game::clone(game);
            if shown.is_listed() {
                shown = Game { cursor: shown.cursor, ..self.cx.new_game(shown.record) };
            }
            shown.cursor.go_to(ply);
            self.cx.table.game = Rc::new(shown);
            self.start_over();
        }
    }

    /// A page may set its attributes in any order, so they are compared only afterwards.
    pub(super) fn check_attributes(&mut self) {
        let unchecked = std::mem::take(&mut self.page.ply_unchecked);
        if let Some((record, ply)) = self.cx.table.page_record.as_ref().zip(self.cx.settings().ply)
        {
            let last = self.board().cursor.last_ply().max(record.main_line().moves().len());
            if unchecked && ply > last {
                self.cx.events.push(Event::Error { message: no_such_ply(ply, last) });
            }
        }
        let fault = self.puzzle_fault();
        if fault != self.page.puzzle_fault {
            self.cx.events.extend(fault.clone().map(|message| Event::Error { message }));
            self.page.puzzle_fault = fault;
        }
    }

    /// Why the page's puzzle cannot be solved as it is posed.
    fn puzzle_fault(&self) -> Option<Message> {
        let (settings, table) = (self.cx.settings(), &self.cx.table);
        let position = table.game.cursor.position();
        let illegal = settings.answer & !position.legal();
        let names = |squares: SquareSet| {
            squares.iter().map(|it| it.to_string()).collect::<Vec<_>>().join(", ")
        };
        // A record that failed to open has had its own error.
        let has_failed = table.source.is_some() && table.page_record.is_none();
        match settings.mode {
            Mode::Puzzle if position.is_over() => Some(Message::new("api.puzzleOver")),
            Mode::Puzzle if !illegal.is_empty() && !has_failed => Some(
                Message::new("api.illegalAnswer")
                    .with("squares", names(illegal))
                    .with("choices", names(position.legal())),
            ),
            _ => None,
        }
    }
}
