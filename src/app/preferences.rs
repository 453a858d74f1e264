//! The settings in force: the page's, under those that the player has chosen.

use crate::library::Local;
use protocol::{Area, Mode, Opponent, Setting, Settings, parse, to_json};

/// Each chosen setting has a key of its own, so two tabs cannot undo each other's choices.
pub const KEY_PREFIX: &str = "setting:";

#[derive(Debug, Default)]
pub struct Preferences {
    page: Settings,
    chosen: Vec<Setting>,
    in_force: Settings,
}

/// Who changes a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    /// The page, before the element starts. That is the owner's default.
    Owner,
    /// The page, afterwards. That is saved like a choice of the player's.
    Page,
    Player,
}

impl Preferences {
    pub const fn settings(&self) -> &Settings {
        &self.in_force
    }

    pub fn chosen(&self) -> &[Setting] {
        &self.chosen
    }

    /// The one way in which a setting changes.
    pub fn change(&mut self, setting: Setting, by: By, local: &mut Local) {
        let is_external = setting == Setting::Opponent { value: Opponent::External };
        if by != By::Player {
            self.page.apply(setting.clone());
        }
        if by != By::Owner && setting.is_the_players() && !is_external {
            if keeps_choices(&self.page) {
                local.set(Area::Shared, &key_of(&setting), Some(to_json(&setting)));
            } else {
                self.page.apply(setting);
            }
        }
        self.read(local);
    }

    /// Takes settings from an earlier version or from a backup, where none has been chosen here.
    pub fn adopt(&mut self, settings: &[Setting], local: &mut Local) {
        for setting in settings.iter().filter_map(|it| usable(it.clone())) {
            if local.get(Area::Shared, &key_of(&setting)).is_none() {
                local.set(Area::Shared, &key_of(&setting), Some(to_json(&setting)));
            }
        }
        self.read(local);
    }

    /// Works out the settings in force. A stored one that cannot be used is left as it is.
    pub fn read(&mut self, local: &Local) {
        let stored = local.all(Area::Shared).filter(|(key, _)| key.starts_with(KEY_PREFIX));
        self.chosen =
            stored.filter_map(|(_, text)| usable(Setting::read(&parse(text)?)?)).collect();
        self.in_force = self.page.clone();
        for setting in self.chosen.iter().filter(|_| keeps_choices(&self.page)) {
            // The page's own opponent, and the color against it, are not the player's to change.
            let is_seat = matches!(setting, Setting::Opponent { .. } | Setting::Side { .. });
            if !(is_seat && self.page.opponent == Opponent::External) {
                self.in_force.apply(setting.clone());
            }
        }
    }
}

const fn keeps_choices(page: &Settings) -> bool {
    matches!(page.mode, Mode::Play | Mode::Replay)
}

fn key_of(setting: &Setting) -> String {
    format!("{KEY_PREFIX}{}", setting.name())
}

fn usable(setting: Setting) -> Option<Setting> {
    let is_external = setting == Setting::Opponent { value: Opponent::External };
    setting.checked().ok().filter(|it| it.is_the_players() && !is_external)
}
