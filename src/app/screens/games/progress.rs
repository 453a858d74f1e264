//! The player's progress. The tally is always added up from the results, and never kept beside them.

use crate::context::Context;
use crate::library::{Unread, Value, lists};
use crate::model::habits;
use engine::Level;
use protocol::TallyRow;
use protocol::screens::ProgressView;

const RESULTS_A_PAGE: usize = 500;

#[derive(Debug, Default)]
pub struct Progress {
    pub view: Option<ProgressView>,
    /// The sum of the results before the label `from`.
    sum: Vec<TallyRow>,
    from: Option<String>,
    is_summed: bool,
}

impl Progress {
    pub fn restart(&mut self) {
        *self = Self { view: self.view.take(), ..Self::default() };
    }

    pub fn read(&mut self, cx: &mut Context) {
        let (reviews, cards) = (cx.library.recent_reviews(), cx.due_cards());
        let tally = self.tally(cx).ok().or_else(|| Some(self.view.as_ref()?.tally.clone()));
        let (Ok(reviews), Ok(cards)) = (reviews, cards) else { return };
        self.view = Some(ProgressView {
            tally: tally.unwrap_or_default(),
            good_moves: reviews.iter().rev().filter_map(|it| it.good_moves(it.own?)).collect(),
            habits: habits(&reviews, &cards.mistakes),
            cards_due: cards.count(),
        });
    }

    fn tally(&mut self, cx: &mut Context) -> Result<Vec<TallyRow>, Unread> {
        let totals = cx.library.list::<TallyRow>("totals/", 2 * Level::LADDER.len());
        while !self.is_summed {
            let from = self.from.as_deref().unwrap_or(lists::RESULTS);
            let page = cx.library.page(lists::RESULTS, from, RESULTS_A_PAGE)?;
            if !cx.library.is_fresh() {
                return Err(Unread);
            }
            for value in &page.values {
                if let Value::Result(result) = value {
                    add(&mut self.sum, result.row());
                }
            }
            (self.is_summed, self.from) = (page.next.is_none(), page.next);
        }
        let mut tally = self.sum.clone();
        totals?.iter().for_each(|row| add(&mut tally, **row));
        Ok(tally)
    }
}

/// Rows stay in order of strength.
fn add(tally: &mut Vec<TallyRow>, more: TallyRow) {
    match tally.binary_search_by_key(&more.level, |row| row.level) {
        Err(place) => tally.insert(place, more),
        Ok(place) => {
            let row = &mut tally[place];
            (row.won, row.lost) = (row.won + more.won, row.lost + more.lost);
            (row.drawn, row.helped) = (row.drawn + more.drawn, row.helped + more.helped);
        }
    }
}
