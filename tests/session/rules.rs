//! Five rules that hold after every action of the property test. They read the History file.

use crate::host::Tab;
use protocol::*;
use records::tree::Tree;
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Facts {
    /// Each comment that was saved and has not been replaced or deleted, with its move.
    notes: Vec<(GameId, Moves, String)>,
    /// The games whose review has finished, and is not being deepened.
    reviewed: Vec<GameId>,
}

fn games(backup: &str) -> BTreeMap<GameId, Value> {
    let file: Value = serde_json::from_str(backup).unwrap();
    let games = file["value"]["games"].as_array().unwrap().iter();
    games.map(|game| (game["id"].as_u64().unwrap(), game.clone())).collect()
}

fn played(game: &Value) -> (String, bool) {
    let tree: Tree = serde_json::from_value(game["tree"].clone()).unwrap();
    (tree.main_line().transcript(), tree.tags.ending.is_some())
}

impl Facts {
    pub fn check(&mut self, view: &View, backup: &str, action: &Action, tab: &Tab) {
        let (before, after) = (games(backup), games(&tab.session.backup()));
        let studied = view.study.as_ref().map(|study| study.game);
        if *action == ReviewAction::DeepenReview.into() {
            self.reviewed.retain(|&id| Some(id) != studied);
        }
        for (id, old) in &before {
            let new = after.get(id).unwrap_or_else(|| panic!("{action:?} dropped a game"));
            if !old["opponent"].is_null() && !matches!(action, Action::Set { .. }) {
                for fact in ["opponent", "level", "side"] {
                    let is_seated = old[fact].is_null()
                        || old["opponent"] == "external"
                        || tab.view.settings.opponent == Opponent::External;
                    assert!(is_seated || old[fact] == new[fact], "{action:?} changed the {fact}");
                }
            }
            let was_played = old["black"]["human"] == true || old["white"]["human"] == true;
            let stays =
                !old["result"].is_null() || was_played && matches!(action, Action::InStudy(_));
            let is_try = view.mode == Mode::Replay && matches!(action, Action::Tap { .. });
            if stays || was_played && is_try {
                assert_eq!(played(old), played(new), "{action:?} changed the moves played");
            }
            if self.reviewed.contains(id) && !old["result"].is_null() {
                assert_eq!(old["verdicts"], new["verdicts"], "{action:?} changed a review");
            }
        }
        if let (Some(study), Some(review)) = (&tab.view.study, &tab.view.review)
            && review.can_deepen
            && !after[&study.game]["result"].is_null()
        {
            self.reviewed.push(study.game);
        }
        self.follow_notes(view, action);
    }

    fn follow_notes(&mut self, view: &View, action: &Action) {
        let (Some(StudyView { game, current, .. }), Action::InStudy(action)) =
            (&view.study, action)
        else {
            return;
        };
        match action {
            StudyAction::Comment { text } => {
                self.notes.retain(|(id, path, _)| (id, path) != (game, current));
                self.notes.push((*game, current.clone(), text.clone()));
            }
            StudyAction::Delete => {
                self.notes.retain(|(id, path, _)| id != game || !path.0.starts_with(&current.0));
            }
            _ => {}
        }
    }

    pub fn check_notes(&self, tab: &Tab) {
        let backup = tab.session.backup();
        for (_, _, text) in &self.notes {
            assert!(backup.contains(&to_json(text)), "{text} was lost");
        }
    }
}
