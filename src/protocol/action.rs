//! Everything that can happen to a session. Each screen's own actions are in `screens`.

use super::json::{from_value, parse};
use super::{LocalValue, Message, Moves, Reply, Route, ScreenAction, Setting, StoreReply};
use records::tree::{GameTree, Tree};
use rules::Square;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An action that is refused changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, strum::EnumDiscriminants)]
#[strum_discriminants(name(ActionKind), derive(strum::EnumIter))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(tag = "type")]
pub enum Action {
    /// The page changed an attribute. A value that is in force already changes nothing.
    Set {
        setting: Setting,
    },
    /// The player changed a setting. The opponent, the side and the like are for the next game.
    Choose {
        setting: Setting,
    },
    /// The page changed `game`, or the record of `src` has arrived. Null if there is neither.
    SetRecord {
        text: Option<String>,
    },
    /// Puts another of the games in the page's record in place of the first.
    Pick {
        #[ts(as = "GameTree")]
        game: Tree,
    },
    /// The page's script has yielded, so `ply` can be checked against `game`.
    AttributesSettled,
    /// The page called the method that stands for `action`. Against the page's own opponent it is
    /// about the game, whatever is open over it.
    Call {
        action: Box<Action>,
    },

    /// The method `play`, whose argument is not checked yet.
    Play {
        square: String,
    },
    /// The method `load`.
    Load {
        text: String,
    },
    NewGame,
    Undo,
    Redo,
    GoTo {
        ply: usize,
    },
    /// A click on any square. It is never refused.
    Tap {
        square: Square,
    },
    Hint,
    /// Plays out a line from the advice on the board. Any other action of the player ends that.
    ShowLine {
        moves: Moves,
    },

    /// Goes back to a place that is open, or else opens it over the one on screen.
    Go {
        route: Route,
    },
    /// Closes the screen on top.
    Back,
    /// Opens a record over the game, at `ply` or else at its end.
    Open {
        #[ts(as = "GameTree")]
        game: Tree,
        ply: Option<usize>,
    },
    /// Opens a share link, a puzzle's link or a friend's turn. `text` may have words around it.
    OpenLink {
        text: String,
    },
    /// Opens the sheet of this name, or closes the one that is open. So does going anywhere.
    ShowSheet {
        sheet: Option<String>,
    },
    /// Takes the offer of the notice.
    AnswerNotice,
    CloseNotice,
    /// A try at one of the site's exercises has ended. `id` is `lesson/ID`, `puzzle/NUMBER`,
    /// `daily/YYYY-MM-DD` or `daily/YYYY-MM-DD-easy`.
    RecordTry {
        id: String,
        solved: bool,
    },
    /// The answer to a move of that exercise was shown.
    RecordHint {
        id: String,
    },

    /// The element has started, or `storage-key` has changed. `values` is null without a key.
    UseStorage {
        values: Option<Vec<LocalValue>>,
        /// Minutes ahead of UTC.
        utc_offset: i32,
    },
    /// The player has traveled, or the clocks have changed.
    TimeZoneChanged {
        utc_offset: i32,
    },
    /// Another tab or element has written, or may have. `values` are all that are there now.
    StorageChanged {
        values: Vec<LocalValue>,
    },
    /// The keys among the last update's `local` that could not be written.
    LocalRefused {
        keys: Vec<String>,
    },
    StoreReplied {
        id: u32,
        reply: StoreReply,
    },
    NameOpenings {
        openings: Vec<NamedOpening>,
    },
    TimerFired {
        id: u32,
    },
    EngineReplied {
        id: u32,
        reply: Reply,
    },
    /// `cause` is what the player is told.
    EngineFailed {
        id: u32,
        cause: Message,
    },

    /// It does nothing unless its screen is on top.
    #[serde(skip_deserializing)]
    #[ts(untagged)]
    OnScreen(ScreenAction),
}

impl Action {
    /// Reads an action as the page writes it.
    pub fn from_json(text: &str) -> Option<Self> {
        let value = parse(text)?;
        from_value(&value).or_else(|| from_value(&value).map(Self::OnScreen))
    }

    /// Whether it reports on a job or on storage, rather than being the player's or the page's doing.
    pub const fn is_from_host(&self) -> bool {
        matches!(
            self,
            Self::StorageChanged { .. }
                | Self::TimeZoneChanged { .. }
                | Self::LocalRefused { .. }
                | Self::StoreReplied { .. }
                | Self::AttributesSettled
                | Self::NameOpenings { .. }
                | Self::TimerFired { .. }
                | Self::EngineReplied { .. }
                | Self::EngineFailed { .. }
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct NamedOpening {
    /// Its name is `opening.ID` in the wording.
    pub id: String,
    pub moves: Moves,
}
