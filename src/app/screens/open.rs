//! Opening a game. The host reads and lists the records; this says which go to Review all.

use super::{Handled, Next, Screen, review_all};
use crate::context::{Context, Fold};
use protocol::screens::{OpenAction, ReviewChoice};
use protocol::{Message, Route, ScreenAction, ScreenView};
use rules::{Color, sort_by_rank};
use std::collections::BTreeMap;

/// A year of tournaments has thousands of players, and a search narrows them.
const MOST_NAMES: usize = 200;

#[derive(Debug)]
pub struct Open;

impl Screen for Open {
    fn route(&self, _: &Context) -> Route {
        Route::Open
    }

    fn view(&self, _: &Context) -> ScreenView {
        ScreenView::Open
    }

    fn act(&mut self, cx: &mut Context, action: ScreenAction) -> Handled {
        let ScreenAction::InOpen { action: OpenAction::ReviewAll { games } } = action else {
            return Ok(Next::Stay);
        };
        review_all::join(cx, games)
    }
}

type Taken = Vec<(usize, Option<Color>)>;

/// The answers to "Whose games?" for games with these two names and date, the likeliest first.
pub fn review_choices(tags: &[[Option<String>; 3]], fold: &Fold) -> Vec<ReviewChoice> {
    let mut by_date: Vec<_> = (0..tags.len()).collect();
    sort_by_rank(&mut by_date, |&index| tags[index][2].as_deref().map_or(0, records::date_rank));
    let mut players: BTreeMap<String, (&str, Taken)> = BTreeMap::new();
    for &index in &by_date {
        for (name, color) in tags[index].iter().zip([Color::Black, Color::White]) {
            let Some(name) = name.as_deref().map(str::trim).filter(|it| !it.is_empty()) else {
                continue;
            };
            let (_, games) = players.entry(fold(name)).or_insert((name, Vec::new()));
            if games.last().is_none_or(|&(last, _)| last != index) {
                games.push((index, Some(color)));
            }
        }
    }
    let mut players: Vec<_> = players.into_values().collect();
    sort_by_rank(&mut players, |(_, games)| -(games.len() as i64));
    let named = players.into_iter().take(MOST_NAMES).map(|(name, games)| {
        choice(Message::new("reviewAll.name").with("name", name).with("count", games.len()), games)
    });
    let sides = [
        ("reviewAll.had.black", Some(Color::Black)),
        ("reviewAll.had.white", Some(Color::White)),
        ("reviewAll.nobody", None),
    ];
    let all =
        |(key, side)| choice(Message::new(key), by_date.iter().map(|&it| (it, side)).collect());
    named.chain(sides.map(all)).collect()
}

fn choice(label: Message, mut games: Taken) -> ReviewChoice {
    let left_out = games.len().saturating_sub(review_all::MOST_GAMES);
    let key = if left_out > 0 { "reviewAll.tooMany" } else { "reviewAll.about" };
    let about = Message::new(key).with("count", games.len()).with("most", review_all::MOST_GAMES);
    ReviewChoice { label, about, games: games.split_off(left_out) }
}
