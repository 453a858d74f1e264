//! The games that were last given to "Review all".

use super::Library;
use protocol::{GameId, Habit};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub games: Vec<GameId>,
    /// Those that are still to be reviewed.
    pub left: Vec<GameId>,
    pub paused: bool,
}

impl Library {
    /// Without the games that have been deleted since.
    pub fn batch(&self) -> Batch {
        let kept =
            |ids: &[GameId]| ids.iter().copied().filter(|&id| self.find(id).is_some()).collect();
        Batch { games: kept(&self.batch.games), left: kept(&self.batch.left), ..self.batch }
    }

    pub(super) fn batch_habits(&self) -> Option<Vec<Habit>> {
        let Batch { games, left, .. } = self.batch();
        let done = games.iter().filter(|id| !left.contains(id)).map(|&id| self.game(id));
        let own: Vec<_> = done.filter_map(|game| Some((game, game.own_side()?))).collect();
        (!games.is_empty()).then(|| self.habits(&own))
    }

    pub fn set_batch(&mut self, batch: Batch) {
        self.batch = batch;
        self.write_batch();
    }
}
