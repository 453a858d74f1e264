//! The study board.

use super::GameToReview;
use crate::{Id, Moves, StudyRow, Title};
use coach::verdict::Grade;
use engine::{AnalyzedMove, Depth, Score};
use records::tree::{Marking, Tags};
use rules::{Color, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

super::actions! {
    StudyAction, StudyActionKind {
        ShowTab { tab: StudyTab },
        /// Turns the analysis on or off. It stays off in the game, where it would count as help.
        ShowScores { on: bool },
        /// While it is paused, a position gets its first scores and no deeper ones.
        PauseAnalysis { paused: bool },
        /// A tap in the move list.
        GoToMove { path: Moves },
        /// Goes to the end of a line from the record's start, and adds it as a variation if it is new.
        /// The player's lines are left as they are.
        TryLine { path: Moves },
        /// Goes back to where the line on screen leaves the main one.
        LeaveVariation,
        /// Gives the current move one of PGN's first six glyphs, or takes it off.
        Glyph { glyph: u8 },
        /// Puts a label or a shape on a square of the position on screen, or clears the square.
        Mark { square: Square, text: String },
        /// Makes the current move part of the main line.
        Promote,
        /// Deletes the current move and all that follows it.
        Delete,
        /// Keeps what has been typed about the current move. Null discards it.
        Draft { text: Option<String> },
        /// Saves the comment on the current move, in place of the one that the writer saw.
        Comment { text: String, replaces: String },
        /// Turns the study so that it starts with f5.
        Turn,
        /// Opens the game's score sheet, to correct its moves or its details.
        EditGame,
        Rename { title: String },
        /// Makes the study the player's lines for a color, or no longer.
        MarkLines { color: Option<Color> },
        /// Adds the moves that are being tried.
        AddToLines,
        /// Deletes the saved study or else the saved game, and closes it. The notice offers it back.
        Discard,
        /// Starts a game from the position on screen.
        PlayFromHere,
        /// Opens the review of the main line. If `deeper`, a longer one takes the place of the last.
        Review { deeper: bool },
        /// Asks for a better move than the mistake that was made in the position on screen.
        TryAgain,
        /// As on the screen Open, for the archive's games.
        ReviewAll { games: Vec<GameToReview> },
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum StudyTab {
    #[default]
    Moves,
    Analysis,
    Games,
    Openings,
    /// The board and the advice then judge the move that was played from the position on screen.
    Grades,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    /// It stays the same while the screen is open.
    pub id: Id,
    pub title: Title,
    /// What `discard` would delete. A game becomes a study at the first change.
    pub saved: Option<SavedAs>,
    /// Whether notes can be kept, and so are offered.
    pub can_write: bool,
    /// The studies that were made of this game before, to be offered.
    pub earlier: Vec<StudyRow>,
    /// Whether they have it in another orientation.
    pub are_earlier_turned: bool,
    pub tab: StudyTab,
    pub tags: Tags,
    /// How many of the first moves were dealt.
    pub dealt: usize,
    /// The count at the end of the main line, Black first, if the game was played out.
    pub final_count: Option<Vec<u32>>,
    /// The first moves: the main one, then its alternatives.
    pub moves: Vec<MoveNode>,
    /// The path of the current move, which is the last one on the board.
    pub current: Moves,
    pub in_variation: bool,
    /// What was typed about that move and has not been saved as its comment.
    pub draft: Option<String>,
    /// The first of that move's glyphs, by its number in PGN.
    pub glyph: Option<u8>,
    pub can_mark_lines: bool,
    /// The color for which it is the player's lines.
    pub lines: Option<Color>,
    /// Whether the current move is only being tried, and is not in those lines.
    pub is_trying: bool,
    pub can_promote: bool,
    pub can_delete: bool,
    pub can_turn: bool,
    pub can_edit_game: bool,
    pub can_review: bool,
    pub can_play_from_here: bool,
    pub scores: bool,
    /// The best first, if they have scores.
    pub table: Vec<MoveRow>,
    /// While scores are on and there is a move to score.
    pub analysis: Option<AnalysisView>,
    /// Once the main line has a review.
    pub grades: Option<Grades>,
    /// Whether the names of the openings have arrived.
    pub knows_names: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SavedAs {
    Study,
    Game,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Grades {
    /// Every move of the main line, by the ply at which it was played.
    pub moves: Vec<GradedMove>,
    /// Black's lead with best play at each ply, up to the end. Null where no move was graded.
    pub leads: Vec<Option<Score>>,
    /// The mean loss a move: Black's, then White's.
    pub mean_loss: Vec<Option<Score>>,
    /// Whether more time could still change a grade.
    pub can_deepen: bool,
    /// Whether a mistake was made in the position on screen, to try again or share as a puzzle.
    pub is_on_mistake: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GradedMove {
    pub square: Square,
    pub color: Color,
    /// Null for a move that was dealt or inherited.
    pub grade: Option<Grade>,
    /// Whether it is one of the mistakes that the review tells of.
    pub mattered: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MoveNode {
    pub square: Square,
    pub color: Color,
    pub has_comment: bool,
    /// Only in a `WholeStudy`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// Only in a `WholeStudy`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Marking>,
    /// Such as "?!".
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub glyph: String,
    /// The words that open the variation which it starts.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub before: String,
    /// The words that follow that variation.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub after: String,
    /// Whether the line before it has ended, so that it starts a variation even if it comes first.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_past_end: bool,
    /// Whether it is a mistake that the review tells of.
    pub mistake: bool,
    /// Whether the moves after it are left out. Going to it lists them.
    pub folded: bool,
    /// The main reply, then its alternatives.
    pub next: Vec<MoveNode>,
}

/// A legal move in the position on screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MoveRow {
    pub square: Square,
    /// The id of the opening that it makes.
    pub opening: Option<String>,
    /// While scores are on, once every move has one.
    pub found: Option<AnalyzedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct AnalysisView {
    /// The depth that every move has reached. Null until the first scores.
    pub depth: Option<Depth>,
    /// By the player, or because the time for one position is up.
    pub paused: bool,
}

/// How a named opening is reached from the line on screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct OpeningRoute {
    pub id: String,
    /// It follows the line on screen as far as it can, and in that line's orientation.
    pub path: Moves,
    /// Whether `path` is from the start of the record on screen. If not, it is from the standard one.
    pub reachable: bool,
    /// Whether it is a continuation of the position on screen.
    pub ahead: bool,
}

/// All of a study's moves and comments, for paper.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct WholeStudy {
    /// What is said ahead of the first move.
    pub comment: String,
    pub moves: Vec<MoveNode>,
}
