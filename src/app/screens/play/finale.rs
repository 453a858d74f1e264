//! What is said and offered at the end of a game.

use crate::context::Context;
use crate::model::{Counted, Players};
use crate::status::{ending, level_name};
use engine::{Level, Rung};
use protocol::screens::Finale;
use protocol::{Message, Outcome};
use rules::Color;
use std::cmp::Ordering;

/// Losing by this many discs suggests an easier opponent.
const HEAVY_LOSS: u32 = 24;

pub fn finale(cx: &Context) -> Option<Finale> {
    let game = Some(&cx.table.game).filter(|game| game.is_finished())?;
    let players = cx.with_given_names(Some(game.id), game.players.named(&game.record.tags));
    let outcome = game.players.side().and_then(|side| game.outcome_for(side));
    let mut finale =
        Finale { title: ending(game, &players), note: None, outcome, next: None, easier: None };
    let Some(counted @ Counted { level, .. }) = game.counted() else { return Some(finale) };
    if matches!(game.players, Players::Computer { matched: true, .. }) {
        let key = match cx.matched_level.cmp(&level) {
            Ordering::Greater => "end.levelUp",
            Ordering::Equal => "end.levelStays",
            Ordering::Less => "end.levelDown",
        };
        finale.note = Some(Message::new(key).with("rung", cx.matched_level.keyword()));
        return Some(finale);
    }
    // After a named level comes another named one, and after a numbered one the next number.
    let scale: Vec<Level> = match level {
        Level::Rung(_) => Rung::all().map(Level::Rung).chain([Level::Max]).collect(),
        _ => Level::NAMED.into(),
    };
    let end = game.cursor.position();
    if counted.tick().is_some() {
        finale.next = scale.into_iter().find(|&it| it > level);
        let is_first = cx.library.has_database() && cx.beaten.contains(&(level, game.date));
        finale.note =
            is_first.then(|| Message::new("end.firstWin").with("name", level_name(level)));
    } else if outcome == Some(Outcome::Lost)
        && end.count(Color::Black).abs_diff(end.count(Color::White)) >= HEAVY_LOSS
    {
        finale.easier = scale.into_iter().rfind(|&it| it < level);
    }
    Some(finale)
}
