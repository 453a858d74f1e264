//! My games: the lists of games and studies, progress, and the backup.

mod list;
mod progress;

use super::{Handled, Next, Screen};
use crate::context::Context;
use crate::library::{Backup, Restore, Value, lists};
use crate::model::{Batch, Draft, MOST_DRAFTS, Study};
use list::List;
use progress::Progress;
use protocol::screens::{GamesAction, GamesView, Listing};
use protocol::{Id, Message, Route, ScreenAction, ScreenView};
use records::{Format, RecordError};

#[derive(Debug, Default)]
pub struct Games {
    list: List,
    progress: Progress,
    has_batch: bool,
    /// The library's generation when the list and the progress were begun.
    generation: u32,
}

/// A file that is being written or restored. It goes on after its screen is closed.
#[derive(Debug, Default)]
pub enum Transfer {
    #[default]
    None,
    Saving(Backup),
    Restoring(Restore),
    /// What became of it.
    Done(Vec<Message>),
}

impl Transfer {
    const fn is_busy(&self) -> bool {
        matches!(self, Self::Saving(_) | Self::Restoring(_))
    }
}

impl Context {
    pub fn advance_transfer(&mut self) {
        let report = match &mut self.transfer {
            Transfer::Saving(backup) => {
                backup.advance(&mut self.library, &mut self.events).ok().map(|()| {
                    (!backup.is_whole())
                        .then(|| Message::new("restore.notSaved"))
                        .into_iter()
                        .collect()
                })
            }
            Transfer::Restoring(restore) => restore.advance(&mut self.library),
            Transfer::None | Transfer::Done(_) => None,
        };
        if let Some(report) = report {
            self.transfer = Transfer::Done(report);
        }
    }
}

/// Removes a study with its drafts.
pub fn delete_study(cx: &mut Context, id: Id) -> Handled {
    let (study, drafts) =
        (cx.library.get::<Study>(id), cx.library.list::<Draft>(&lists::drafts(id), MOST_DRAFTS));
    let (study, drafts) = (study?.ok_or_else(|| Message::new("game.notFound"))?, drafts?);
    cx.delete(
        [Value::Study(study)].into_iter().chain(drafts.into_iter().map(Value::Draft)).collect(),
    );
    Ok(Next::Stay)
}

impl Screen for Games {
    fn route(&self, _: &Context) -> Route {
        Route::Games
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let list = self.list.view(cx);
        ScreenView::Games(GamesView {
            listing: if cx.library.read_fault().is_some() { Listing::Failed } else { list.listing },
            progress: self.progress.view.clone(),
            has_batch: self.has_batch,
            is_busy: cx.transfer.is_busy(),
            report: if let Transfer::Done(report) = &cx.transfer {
                report.clone()
            } else {
                Vec::new()
            },
            ..list
        })
    }

    fn act(&mut self, cx: &mut Context, action: ScreenAction) -> Handled {
        let ScreenAction::InGames { action } = action else { return Ok(Next::Stay) };
        match action {
            GamesAction::ShowTab { tab } => self.list.show_tab(tab),
            GamesAction::Search { text, levels } => self.list.search(text, levels),
            GamesAction::ShowMore => self.list.show_more(),
            GamesAction::DeleteGame { id } => cx.delete_game(id)?,
            GamesAction::DeleteStudy { id } => return delete_study(cx, id),
            GamesAction::BackUp | GamesAction::Export { .. } | GamesAction::Restore { .. }
                if cx.transfer.is_busy() => {}
            GamesAction::BackUp => {
                cx.transfer = Transfer::Saving(Backup::new(cx.preferences.chosen()))
            }
            GamesAction::Export { format } => {
                let format: Format =
                    format.parse().map_err(|error: RecordError| Message::from(error))?;
                cx.transfer = Transfer::Saving(Backup::for_other_programs(format, cx.clock()));
            }
            GamesAction::Restore { text } => {
                let (restore, old) =
                    (Restore::begin(&mut cx.library, &text)?, cx.settings().clone());
                cx.preferences.adopt(&restore.settings, &mut cx.local);
                cx.reflect_changes(&old);
                cx.transfer = Transfer::Restoring(restore);
            }
        }
        Ok(Next::Stay)
    }

    fn advance(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.generation, cx.library.generation) != cx.library.generation {
            self.list.restart();
            self.progress.restart();
        }
        // The rows come first, and the progress waits for them.
        if self.list.read(cx).is_ok() || self.progress.view.is_some() {
            self.progress.read(cx);
        }
        self.has_batch = cx.library.get::<Batch>("").map_or(self.has_batch, |it| it.is_some());
    }
}
