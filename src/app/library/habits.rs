//! What the player's reviewed mistakes come to: their themes, and those that are left to practise.

use super::Library;
use crate::graded_line::GradedLine;
use crate::knowledge::Knowledge;
use crate::saved_game::SavedGame;
use coach::Theme;
use engine::Score;
use protocol::{Example, GameId, Habit};
use rules::Color;
use std::cmp::Reverse;

/// A smaller loss makes a poor puzzle: the better move is hard to tell from the played one.
const CLEAR_MISTAKE: Score = Score::discs(6);
const PRACTISED_OF_A_GAME: usize = 5;
const EXAMPLES: usize = 2;
/// History sums up the themes of this many games.
const RECENT_GAMES: usize = 10;

/// A mistake of the player's, by its game and the ply at which it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PracticeItem {
    pub id: GameId,
    pub ply: usize,
}

impl Library {
    /// Saves with a game the themes of those of its mistakes that the engine has explained.
    pub fn change_diagnoses(&mut self, id: GameId, knowledge: &Knowledge) {
        let line = GradedLine::saved(self.game(id));
        let found: Vec<_> = (line.undiagnosed())
            .filter_map(|(ply, request)| Some((ply, knowledge.explanation(request)?.diagnosis?)))
            .collect();
        for (ply, diagnosis) in found {
            let diagnoses = &mut self.change(id).diagnoses;
            diagnoses.resize(diagnoses.len().max(ply + 1), None);
            diagnoses[ply] = Some(diagnosis);
        }
    }

    /// The themes of one side's mistakes in each of `games`, the costliest first. Mistakes for which
    /// no cause was found are left out.
    pub fn habits(&self, games: &[(&SavedGame, Color)]) -> Vec<Habit> {
        let mut mistakes = Vec::new();
        for &(game, side) in games {
            for it in GradedLine::saved(game).0.iter().filter(|it| it.played.color() == side) {
                if let (Some(grade), Some(found)) = (it.mistake(), it.diagnosis) {
                    let example = Example { id: game.id, ply: it.ply, square: grade.square };
                    mistakes.extend((found.clarity > 0).then_some((found, grade.loss, example)));
                }
            }
        }
        mistakes.sort_by_key(|&(found, loss, _)| Reverse((found.clarity, loss)));
        let waiting = self.to_practise(None);
        let habit = |theme| {
            let own = || mistakes.iter().filter(|(found, ..)| found.theme == theme);
            Habit {
                theme,
                count: own().count(),
                loss: own().fold(Score::ZERO, |total, &(_, loss, _)| total + loss),
                examples: own().take(EXAMPLES).map(|&(.., example)| example).collect(),
                to_practise: waiting.iter().filter(|&&it| self.theme_of(it) == Some(theme)).count(),
            }
        };
        let mut habits: Vec<_> =
            Theme::ALL.into_iter().map(habit).filter(|it| it.count > 0).collect();
        habits.sort_by_key(|habit| Reverse(habit.loss));
        habits
    }

    /// The player's last whole games whose reviews have their themes, and their side in each.
    pub(super) fn recently_reviewed(&self) -> Vec<(&SavedGame, Color)> {
        let has_themes = |game: &&SavedGame| {
            let line = GradedLine::saved(game);
            line.is_complete() && line.undiagnosed().next().is_none()
        };
        let reviewed = self.kept().filter(|game| !game.verdicts.is_empty() && game.is_finished());
        let own = reviewed.filter(|game| !game.is_drill_miss).filter(has_themes);
        own.filter_map(|game| Some((game, game.own_side()?))).take(RECENT_GAMES).collect()
    }

    fn theme_of(&self, PracticeItem { id, ply }: PracticeItem) -> Option<Theme> {
        Some((*self.game(id).diagnoses.get(ply)?)?.theme)
    }

    /// The player's clearest mistakes that are not solved yet: new ones, then those missed longest ago.
    pub fn to_practise(&self, except: Option<PracticeItem>) -> Vec<PracticeItem> {
        let mut items = Vec::new();
        let is_reviewed = |game: &SavedGame| !game.verdicts.is_empty() && game.is_finished();
        for game in self.kept().filter(|game| game.is_drill_miss || is_reviewed(game)) {
            let mut line = GradedLine::saved(game).0;
            line.retain(|it| {
                it.mistake().is_some_and(|grade| grade.loss >= CLEAR_MISTAKE || game.is_drill_miss)
                    && game.own_side() == Some(it.played.color())
                    && it.ply >= game.inherited
            });
            line.sort_by_key(|it| {
                Reverse((it.diagnosis.map(|found| found.clarity), it.grade.map(|it| it.loss)))
            });
            // Solved ones keep their places, so that solving one does not bring in a sixth.
            for it in line.iter().take(PRACTISED_OF_A_GAME) {
                let item = PracticeItem { id: game.id, ply: it.ply };
                let tried = game.practised.iter().find(|practised| practised.ply == it.ply);
                if tried.is_none_or(|tried| !tried.solved) && except != Some(item) {
                    items.push((tried.map(|tried| tried.date), item));
                }
            }
        }
        items.sort_by_key(|(missed, _)| *missed);
        items.into_iter().map(|(_, item)| item).collect()
    }

    /// The same, limited to `theme` if there is one.
    pub fn to_practise_in(
        &self,
        theme: Option<Theme>,
        except: Option<PracticeItem>,
    ) -> Vec<PracticeItem> {
        let mut items = self.to_practise(except);
        items.retain(|&item| theme.is_none() || self.theme_of(item) == theme);
        items
    }
}
