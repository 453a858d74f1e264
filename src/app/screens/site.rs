//! What the site's own pages need: Learn, Puzzles, and what waits beside the game.

use super::Screen;
use crate::context::Context;
use crate::library::{Unread, lists};
use crate::model::Game;
use protocol::{Exercise, Overview, Route, ScreenView};

const MOST_EXERCISES: usize = 1000;
/// Today's two, with room for a change of time zone.
const LAST_DAILIES: usize = 8;
const MOST_WAITING: usize = 5;
const LAST_GAMES: usize = 10;

/// The site draws it.
#[derive(Debug)]
pub enum SitePage {
    Learn,
    Puzzles,
}

impl Screen for SitePage {
    fn route(&self, _: &Context) -> Route {
        match self {
            Self::Learn => Route::Learn,
            Self::Puzzles => Route::Puzzles,
        }
    }

    fn view(&self, _: &Context) -> ScreenView {
        match self {
            Self::Learn => ScreenView::Learn,
            Self::Puzzles => ScreenView::Puzzles,
        }
    }
}

pub fn overview(cx: &mut Context) -> Result<Overview, Unread> {
    let library = &mut cx.library;
    // All are asked for before any is awaited, so that one transaction reads them.
    let series = [
        library.list::<Exercise>("exercise/lesson/", MOST_EXERCISES),
        library.list("exercise/puzzle/", MOST_EXERCISES),
        library.list(lists::DAILIES, LAST_DAILIES),
    ];
    let (waiting, games) = (
        library.list::<Game>(lists::YOUR_MOVES, MOST_WAITING),
        library.list::<Game>(lists::GAMES, LAST_GAMES),
    );
    let (cards, results) = (cx.due_cards(), cx.library.recent_results());
    let mut exercises = Vec::new();
    for list in series {
        exercises.extend(list?.iter().map(|it| Exercise::clone(it)));
    }
    let (games, cards) = (games?, cards?);
    let is_known = games.len() == LAST_GAMES
        || games.iter().any(|game| game.is_finished())
        || exercises.iter().any(|exercise| exercise.solved_at.is_some())
        || !results?.is_empty();
    let others = waiting?.into_iter().filter(|game| game.id != cx.table.game.id);
    Ok(Overview {
        is_new: !is_known,
        your_moves: others.map(|game| game.row()).collect(),
        cards_due: cards.count(),
        card: cards.cover(),
        exercises,
    })
}

fn exercise(cx: &mut Context, id: String) -> Result<Exercise, Unread> {
    let known = cx.library.get::<Exercise>(&id)?;
    Ok(known.map_or(Exercise { id, ..Exercise::default() }, |it| Exercise::clone(&it)))
}

pub fn record_try(cx: &mut Context, id: String, solved: bool) -> Result<(), Unread> {
    let mut exercise = exercise(cx, id)?;
    exercise.tries += u32::from(exercise.solved_at.is_none());
    exercise.solved_at = solved.then_some(cx.now).or(exercise.solved_at);
    cx.library.add(exercise);
    Ok(())
}

pub fn record_hint(cx: &mut Context, id: String) -> Result<(), Unread> {
    let exercise = exercise(cx, id)?;
    if exercise.solved_at.is_none() {
        cx.library.add(Exercise { hinted: true, ..exercise });
    }
    Ok(())
}
