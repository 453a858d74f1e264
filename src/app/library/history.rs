//! The library as the player sees it: the list of games, and their reviews.

use super::{KEPT_OF_EACH_KIND, Library};
use crate::graded_line::GradedLine;
use crate::knowledge::Knowledge;
use crate::saved_game::{Kind, SavedGame};
use protocol::{GameId, History, HistoryEntry, Standing};
use records::{Format, write_whole};
use rules::Color;

impl Library {
    /// The newest first.
    pub(super) fn kept(&self) -> impl Iterator<Item = &SavedGame> {
        self.all().filter(|game| game.kind().is_some())
    }

    fn listed(&self) -> impl Iterator<Item = &SavedGame> {
        self.kept().filter(|game| !game.is_drill_miss)
    }

    pub fn history(&self, current: GameId) -> History {
        let games = self.listed().map(|game| entry(game, current)).collect();
        let reviewed = self.recently_reviewed();
        History {
            games,
            tally: self.tally(),
            to_practise: self.to_practise(None).len(),
            habits: self.habits(&reviewed),
            games_in_habits: reviewed.len(),
            limit: self.is_full().then_some(KEPT_OF_EACH_KIND),
            batch_habits: self.batch_habits(),
            restored: self.restored.clone(),
        }
    }

    pub fn export(&self, format: Format) -> String {
        self.listed().map(|game| write_whole(&game.record(), format) + "\n").collect()
    }

    /// Saves with a game the verdicts from `first_ply` on that are better than those that it has.
    pub fn change_review(&mut self, id: GameId, knowledge: &Knowledge, first_ply: usize) {
        for (ply, played) in self.game(id).line().history().enumerate().skip(first_ply) {
            let saved = self.game(id).verdicts.get(ply).and_then(Option::as_ref);
            let saved = saved.filter(|saved| saved.score_of(played.square).is_some());
            if let Some(new) =
                knowledge.verdict(played.before).and_then(|it| it.narrowed_to(played.square))
                && saved.is_none_or(|saved| new.improves_on(saved))
            {
                let verdicts = &mut self.change(id).verdicts;
                verdicts.resize(verdicts.len().max(ply + 1), None);
                verdicts[ply] = Some(new);
                // The best move may have changed, and with it the reason.
                self.change(id).diagnoses.get_mut(ply).map(Option::take);
            }
        }
    }
}

fn entry(game: &SavedGame, current: GameId) -> HistoryEntry {
    let line = game.line();
    let standing = match game.result {
        _ if game.kind() == Some(Kind::Study) => Standing::Study,
        Some(result) => Standing::Finished {
            black: line.end().count(Color::Black),
            white: line.end().count(Color::White),
            outcome: result.outcome,
            helped: result.helped && result.outcome.is_some(),
            counts: result.counted.is_some(),
        },
        None if game.link.is_some() && game.is_other_sides_turn() && !game.awaits_sending() => {
            Standing::Waiting
        }
        None if game.link.is_some() => Standing::YourMove,
        None if game.id == current => Standing::Current,
        None => Standing::Unfinished,
    };
    // Moves that it had from a record or another game are not the visitor's.
    let is_whole = game.is_finished() && game.inherited <= game.dealt;
    HistoryEntry {
        id: game.id,
        date: game.date,
        black: game.player(Color::Black),
        white: game.player(Color::White),
        moves: if game.is_played() { game.cursor.last_ply() } else { line.moves().len() },
        standing,
        mean_loss: game
            .own_side()
            .filter(|_| is_whole)
            .and_then(|side| GradedLine::saved(game).mean_loss(side)),
    }
}
