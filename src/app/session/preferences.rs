//! Settings: what the page's attributes and the player's choices do to the game.

use super::Session;
use crate::activities::Activity;
use crate::saved_game::Kind;
use protocol::{Event, Message, Mode, Notice, Offer, Opponent, Setting};

impl Session {
    /// An attribute that the page sets takes effect at once, even during a game.
    pub(super) fn set(&mut self, setting: Setting) {
        let is_same = self.cx.settings.apply(setting.clone()) == setting;
        // The game may have moved on since `ply` last had this value.
        if is_same && !matches!(setting, Setting::Ply { .. }) {
            return;
        }
        self.page.settings.apply(setting.clone());
        let has_players = self.cx.game().opponent.is_some();
        match setting {
            Setting::Side { value } => self.cx.game_mut().side = value,
            Setting::Opponent { value } if has_players => self.cx.game_mut().opponent = Some(value),
            Setting::Level { value } if has_players => self.cx.game_mut().level = Some(value),
            Setting::Mode { .. } => self.uncover_game(),
            Setting::Ply { .. } => self.follow_ply(),
            Setting::Answer { .. } if self.cx.settings.mode == Mode::Puzzle => self.uncover_game(),
            _ => {}
        }
        if self.storage.has_started() {
            self.remember(setting);
            self.refit_untouched_game(false);
        }
    }

    /// The player's choice of opponent and color is for the next game, unless they have not moved yet.
    pub(super) fn choose(&mut self, setting: Setting) {
        if let (Activity::Study(study), &Setting::Scores { value }) =
            (self.activities.current_mut(), &setting)
            && self.cx.is_for_play()
        {
            study.scores = Some(value);
            return;
        }
        if !setting.is_the_players() {
            return;
        }
        let changed = self.seed(setting.clone());
        let game = self.cx.game();
        let is_under_way = game.kind() == Some(Kind::Unfinished) && self.cx.is_for_play();
        match setting {
            Setting::Side { value } if !game.has_begun() => {
                self.cx.game_mut().side = value;
            }
            Setting::Opponent { value } if is_under_way && value != self.cx.opponent() => {
                self.new_game();
            }
            Setting::Level { value }
                if is_under_way && self.cx.opponent() == Opponent::Computer =>
            {
                let message = Message::new("game.nextOpponent");
                let is_other = game.level.is_some_and(|level| level != value);
                self.cx.notice =
                    is_other.then_some(Notice { message, offer: Some(Offer::NewGame) });
            }
            _ => {}
        }
        if changed {
            let is_opponent = matches!(setting, Setting::Opponent { .. } | Setting::Level { .. });
            self.refit_untouched_game(is_opponent);
        }
    }

    /// Makes a setting that of the next game, and saves it. False if it was so already.
    pub(super) fn seed(&mut self, setting: Setting) -> bool {
        let changed = self.reflect(setting.clone());
        if changed {
            self.remember(setting);
        }
        changed
    }

    fn remember(&mut self, setting: Setting) {
        let is_the_pages = setting == Setting::Opponent { value: Opponent::External };
        if setting.is_the_players() && !is_the_pages && self.keeps_settings() {
            self.cx.library.choose(setting);
        }
    }

    const fn keeps_settings(&self) -> bool {
        matches!(self.cx.settings.mode, Mode::Play | Mode::Replay)
    }

    /// Puts a setting in force and has the page show it. False if it was in force already.
    pub(super) fn reflect(&mut self, setting: Setting) -> bool {
        let changed = self.cx.settings.apply(setting.clone()) != setting;
        if changed {
            self.cx.events.push(Event::Reflect { setting });
        }
        changed
    }

    /// Puts the chosen settings in force, and the page's back in place of those that were.
    pub(super) fn follow_chosen(&mut self, old: &[Setting]) {
        let mut chosen = self.cx.library.chosen().to_vec();
        // The page's own opponent, and the visitor's color against it, are not the player's to change.
        if self.page.settings.opponent == Opponent::External {
            chosen.retain(|it| !matches!(it, Setting::Opponent { .. } | Setting::Side { .. }));
        }
        for setting in old.iter().filter(|old| !chosen.iter().any(|it| it.is_same_kind(old))) {
            let the_pages = self.page.settings.clone().apply(setting.clone());
            self.reflect(the_pages);
        }
        if self.keeps_settings() {
            for setting in chosen {
                self.reflect(setting);
            }
        }
    }
}
