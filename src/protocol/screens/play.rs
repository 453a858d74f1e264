//! Playing a game.

use crate::{Id, Message, Opponent, Outcome, Setting};
use engine::Level;
use rules::Color;
use serde::Serialize;
use ts_rs::TS;

super::actions! {
    PlayAction, PlayActionKind {
        /// Chooses these settings, and starts a game with them. The old game is kept.
        Start { settings: Vec<Setting> },
        /// The link has been handed over.
        Sent,
        /// Takes back the move that was sent last, in case the link never went.
        TakeBack,
        /// Gives up a game by link. There is then a link to send.
        Resign,
        /// Starts a game by link against the same friend, with the colors swapped.
        Rematch,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayView {
    /// For the routes to its review and its study.
    pub game: Id,
    /// Who plays this game. The settings say who plays the next.
    pub opponent: Opponent,
    /// The computer's level, and whether Match my level chose it.
    pub level: Option<Level>,
    pub matched: bool,
    /// The visitor's color, unless two play on this device.
    pub side: Option<Color>,
    /// False during a game against someone elsewhere, when nothing may be studied.
    pub allows_coach: bool,
    pub can_review: bool,
    /// While the board shows the end of the game.
    pub finale: Option<Finale>,
    pub link: Option<LinkView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Finale {
    /// Such as "You win, 37–27".
    pub title: Message,
    /// That a level was beaten for the first time, or where Match my level goes from here.
    pub note: Option<Message>,
    /// For the visitor, unless two played on this device.
    pub outcome: Option<Outcome>,
    /// The next opponent, after a win without help.
    pub next: Option<Level>,
    /// An easier one, after a heavy loss.
    pub easier: Option<Level>,
}

/// A game by link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LinkView {
    /// That of the link to send, with its `#`. Null while it is the player's turn.
    pub fragment: Option<String>,
    pub is_sent: bool,
    /// Whether the player has yet to send a link of this game.
    pub is_new: bool,
    /// The name that the link gives for the player. It is changed as the setting `ownName`.
    pub own_name: String,
    pub can_take_back: bool,
    pub can_resign: bool,
}
