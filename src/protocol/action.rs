//! Everything that can happen to a session.

use super::json::{from_value, parse, tagged, untagged};
use super::{GameId, Message, Moves, Reply, Setting, Stored, Turn};
use coach::Theme;
use records::tree::GameTree;
use records::tree::Tree;
use rules::{Color, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An action that is refused changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, strum::VariantNames)]
#[serde(rename_all = "camelCase")]
#[ts(tag = "type")]
pub enum Action {
    /// The page changed an attribute. A value that is in force already changes nothing.
    Set {
        setting: Setting,
    },
    /// The page changed `game`, or the record of `src` has arrived. Null if there is neither.
    SetRecord {
        text: Option<String>,
    },
    /// The page's script has yielded, so `ply` can be checked against `game`.
    AttributesSettled,
    /// The page changed `storage-key`: all that is stored under the new one, or null if it has none.
    UseStorage {
        values: Option<Vec<Stored>>,
    },
    /// What another tab or element has changed. The host sends it before any other action.
    StorageChanged {
        values: Vec<Stored>,
    },
    StorageFailed,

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
    /// The player changed a setting.
    Choose {
        setting: Setting,
    },
    Hint,
    /// Takes the view's `wayBack`.
    GoBack,
    /// Takes the offer of the notice, or closes one that has none.
    AnswerNotice,
    /// Plays out a line from the advice on the board. Any other action of the player ends that.
    ShowLine {
        moves: Moves,
    },

    /// Opens a record over the game.
    Open {
        #[ts(as = "GameTree")]
        game: Tree,
    },
    /// Puts another of the games in the page's record in place of the first.
    Pick {
        #[ts(as = "GameTree")]
        game: Tree,
    },
    /// Studies the game on screen, or the editor's position.
    Study,
    /// Starts a game from the place on screen, or from the editor's position.
    PlayFromHere,
    NameOpenings {
        openings: Vec<NamedOpening>,
    },

    /// Practises the book from the position in the study, with the player as `color`.
    Drill {
        color: Color,
    },
    /// How often the archive has each of the legal moves on screen, in their order in the state.
    WeighMoves {
        games: Vec<u32>,
    },

    /// Reviews the game on screen.
    Review,
    CloseReview,
    /// Saves up to 50 games, the oldest first, and reviews them. `sides` has the player's in each.
    ReviewAll {
        #[ts(as = "Vec<GameTree>")]
        games: Vec<Tree>,
        sides: Vec<Option<Color>>,
    },
    /// Goes back to the last "Review all", and pauses it or lets it go on unless that is null.
    ShowReviewAll {
        paused: Option<bool>,
    },
    /// Asks for a better move than the mistake on screen.
    TryAgain,
    /// Gives the reason why a puzzle's try failed, which names the answer.
    ExplainTry,
    /// Poses the next of the player's own clear mistakes.
    Practise,
    /// The same, among the mistakes of one theme.
    PractiseTheme {
        theme: Theme,
    },

    /// Studies a game of the history.
    OpenSaved {
        id: GameId,
    },
    /// Goes on with an unfinished game of the history.
    Resume {
        id: GameId,
    },
    /// Removes a game from the history. The notice offers to bring it back.
    DeleteGame {
        id: GameId,
    },
    /// Adds the games and results of a file that `backup` wrote.
    Restore {
        text: String,
    },

    /// Opens a link of a game by link.
    Receive {
        turn: Turn,
    },
    /// The link has been handed over.
    Sent,
    Rematch,

    /// Opens the editor on the position on screen.
    OpenEditor,
    Edit {
        #[serde(deserialize_with = "tagged")]
        change: EditorChange,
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

    #[serde(skip_deserializing)]
    #[ts(untagged)]
    InStudy(StudyAction),
    #[serde(skip_deserializing)]
    #[ts(untagged)]
    InReview(ReviewAction),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, strum::VariantNames)]
#[serde(rename_all = "camelCase")]
#[ts(tag = "type")]
pub enum StudyAction {
    /// A tap in the move list. In a review, it shows the position in which the move was chosen.
    GoToMove { path: Moves },
    /// Goes to the end of a line from the record's start, and adds it as a variation if it is new.
    TryLine { path: Moves },
    /// While it is paused, a position gets its first scores and no deeper ones.
    PauseAnalysis { paused: bool },
    /// Gives the study's current move one of PGN's first six glyphs, or takes it off.
    Glyph { glyph: u8 },
    /// Puts a label or a shape on a square of the position on screen, or clears the square.
    Mark { square: Square, text: String },
    /// Makes the study's current move part of the main line.
    Promote,
    /// Deletes the study's current move and all that follows it.
    Delete,
    /// Keeps what has been typed about the current move. Null discards it.
    Draft { text: Option<String> },
    /// Replaces the comment on the study's current move.
    Comment { text: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, strum::VariantNames)]
#[serde(rename_all = "camelCase")]
#[ts(tag = "type")]
pub enum ReviewAction {
    /// Reviews the game again with more time, which may change its verdicts.
    DeepenReview,
    PauseReview {
        paused: bool,
    },
    ReviewSide {
        color: Color,
    },
    /// Says that the player had the side under review, in a game without the computer.
    ClaimSide,
    /// Shows the verdict on the move that was played at `ply` of the reviewed game.
    ReviewMove {
        ply: usize,
    },
}

impl From<StudyAction> for Action {
    fn from(action: StudyAction) -> Self {
        Self::InStudy(action)
    }
}

impl From<ReviewAction> for Action {
    fn from(action: ReviewAction) -> Self {
        Self::InReview(action)
    }
}

impl Action {
    /// Reads an action of any group.
    pub fn from_json(text: &str) -> Option<Self> {
        let value = untagged(parse(text)?);
        from_value(&value)
            .or_else(|| from_value(&value).map(Self::InStudy))
            .or_else(|| from_value(&value).map(Self::InReview))
    }

    /// Whether it reports on a job or on storage, rather than being the player's or the page's doing.
    pub const fn is_from_host(&self) -> bool {
        matches!(
            self,
            Self::StorageChanged { .. }
                | Self::StorageFailed
                | Self::AttributesSettled
                | Self::NameOpenings { .. }
                | Self::WeighMoves { .. }
                | Self::TimerFired { .. }
                | Self::EngineReplied { .. }
                | Self::EngineFailed { .. }
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, strum::VariantNames)]
#[serde(rename_all = "camelCase")]
#[ts(tag = "type")]
pub enum EditorChange {
    /// What a tap puts on a square. Tapping a disc of that color takes it away.
    Brush {
        disc: Option<Color>,
    },
    SideToMove {
        color: Color,
    },
    /// A quarter turn clockwise.
    Turn,
    /// Left for right.
    Mirror,
    Clear,
    /// The standard start.
    Reset,
    Undo,
    /// Brings back the position that was last set up.
    Recall,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct NamedOpening {
    /// Its name is `opening.ID` in the wording.
    pub id: String,
    pub moves: Moves,
}
