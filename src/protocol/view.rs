//! All that is on screen. Views draw it, and decide nothing.

use super::{AnalysisView, DrillView, MoveRow};
use super::{GameId, Habit, Message, Mode, Moves, Outcome, Settings};
use coach::Theme;
use coach::verdict::{Grade, Scored};
use engine::{Level, Score};
use records::tree::{Cursor, Marking, Tags};
use rules::{Color, Position, Square, SquareSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub state: State,
    pub settings: Settings,
    /// The mode in force: a study is a replay, and trying a mistake again is a puzzle.
    pub mode: Mode,
    /// Null for an illustration.
    pub status: Option<Message>,
    /// Black, then White.
    pub sides: Vec<SideView>,
    pub board: BoardView,
    /// The range of `goTo`.
    pub first_ply: usize,
    pub last_ply: usize,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    /// False during a game against someone elsewhere, when nothing may be studied.
    pub allows_coach: bool,
    pub can_review: bool,
    pub can_play_from_here: bool,
    /// Whether `openEditor` leads back to the position that was set up.
    pub can_edit_again: bool,
    pub way_back: Option<WayBack>,
    pub notice: Option<Notice>,
    pub advice: Option<Advice>,
    /// The record's comment on the move on screen, or a puzzle's prompt or explanation.
    pub comment: Option<String>,
    /// The id of the last named opening reached.
    pub opening: Option<String>,
    pub finale: Option<Finale>,
    pub study: Option<StudyView>,
    pub review: Option<ReviewView>,
    pub review_all: Option<ReviewAllView>,
    /// Whether the game on screen is one of those of the last "Review all".
    pub is_of_batch: bool,
    pub puzzle: Option<PuzzleView>,
    pub drill: Option<DrillView>,
    pub editor: Option<EditorView>,
    pub link: Option<LinkView>,
    /// The levels beaten without help.
    pub beaten: Vec<Level>,
    /// Changes whenever the history does. Null if there is no storage and no game to list.
    pub history_revision: Option<u32>,
}

/// The element's `state`, but for the name of the opening.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct State {
    pub position: Position,
    pub turn: Option<Color>,
    pub legal: SquareSet,
    pub black: u32,
    pub white: u32,
    pub moves: Moves,
    pub ply: usize,
    pub over: bool,
    pub winner: Option<Winner>,
    pub thinking: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Winner {
    Black,
    White,
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SideView {
    pub color: Color,
    pub player: Player,
    pub count: u32,
    /// On turn, or the winner.
    pub active: bool,
    /// Whether the computer answers for it just now.
    pub computer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Player {
    /// Known only by color.
    Unnamed,
    You,
    Computer {
        level: Level,
    },
    Named {
        name: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    /// That of the state, except while a line is played out, and in a whole game's numbered diagram.
    pub position: Position,
    /// The squares on which a tap does something.
    pub playable: SquareSet,
    pub last_move: Option<Square>,
    /// At most one for a square.
    pub marks: Vec<Mark>,
    /// The line that is being played out.
    pub shown_line: Option<Moves>,
    /// The position from which to animate this one, if not the one that was drawn before.
    pub arrives_from: Option<Position>,
}

impl BoardView {
    pub fn new(cursor: &Cursor, playable: SquareSet, first_numbered: Option<usize>) -> Self {
        let (position, last_move) = (cursor.position(), cursor.path().last().copied());
        let mut board = Self { position, playable, last_move, ..Self::default() };
        let unnumbered = first_numbered.map_or(usize::MAX, |first| first - 1);
        for (&square, number) in cursor.path().iter().zip(1..).skip(unnumbered) {
            board.mark(square).number = Some(number);
        }
        board
    }

    pub fn mark(&mut self, square: Square) -> &mut Mark {
        let index = self.marks.iter().position(|mark| mark.square == square).unwrap_or_else(|| {
            self.marks.push(Mark {
                square,
                pointer: None,
                label: None,
                number: None,
                score: None,
                book: false,
            });
            self.marks.len() - 1
        });
        &mut self.marks[index]
    }

    /// A square keeps the first pointer that it is given.
    pub fn point(&mut self, square: Square, pointer: Pointer) {
        self.mark(square).pointer.get_or_insert(pointer);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Mark {
    pub square: Square,
    pub pointer: Option<Pointer>,
    pub label: Option<String>,
    /// The move that placed the disc.
    pub number: Option<usize>,
    pub score: Option<Scored>,
    /// Whether that score is known to be the book's.
    pub book: bool,
}

/// How the coach points at a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pointer {
    Best,
    Mistake,
    Concerned,
}

/// Where `goBack` leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum WayBack {
    /// From a variation.
    MainLine,
    /// From a second try.
    Review,
    /// From the editor or a drill, over a study.
    Study,
    /// From a study of the editor's position, where the page shows only the editor.
    Editor,
    /// From a study, practice or the editor.
    Game,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Notice {
    pub message: Message,
    pub offer: Option<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Offer {
    Retry,
    Resume {
        id: GameId,
    },
    NewGame,
    /// Brings back the game that was deleted.
    Undo,
}

/// What the coach says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    pub title: Option<Message>,
    pub reason: Option<Message>,
    /// The play that shows the reason, which `showLine` takes.
    pub lines: Vec<Moves>,
    pub tone: Tone,
    /// Whether more words are on their way from the engine.
    pub pending: bool,
    /// Whether it is about a mistake that can be tried again, or shared as a puzzle.
    pub can_try_again: bool,
    /// Whether a reason is held back until it is asked for, since it names a puzzle's answer.
    pub can_explain: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    #[default]
    Plain,
    Good,
    /// A mistake that is not among those that mattered.
    Minor,
    Bad,
}

/// The end of a game that was played here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Finale {
    /// Against the computer.
    pub outcome: Option<Outcome>,
    pub helped: bool,
    /// The next opponent, after a win without help.
    pub next: Option<Level>,
    /// An easier one, after a heavy loss.
    pub easier: Option<Level>,
    /// Where `auto` goes from here.
    pub matched: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    pub game: GameId,
    pub tags: Tags,
    /// The count at the end of the main line, Black first, if the game was played out.
    pub final_count: Option<Vec<u32>>,
    /// The first moves: the main one, then its alternatives.
    pub moves: Vec<MoveNode>,
    /// The path of the move that is shown, or in a review judged.
    pub current: Moves,
    /// What was typed about that move and has not been saved as its comment.
    pub draft: Option<String>,
    /// The first of that move's glyphs, by its number in PGN.
    pub glyph: Option<u8>,
    pub can_promote: bool,
    pub can_delete: bool,
    /// The best first, if they have scores.
    pub table: Vec<MoveRow>,
    /// While scores are on and there is a move to score.
    pub analysis: Option<AnalysisView>,
    /// Whether the names of the openings have arrived.
    pub knows_names: bool,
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
    /// Whether it is a mistake that mattered. Only while a review is open.
    pub mistake: bool,
    /// Whether the moves after it are left out. Going to it lists them.
    pub folded: bool,
    /// The main reply, then its alternatives.
    pub next: Vec<MoveNode>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    /// Every move of the game, by the ply at which it was played.
    pub moves: Vec<ReviewedMove>,
    /// How many have a grade, of those that get one. Dealt moves do not.
    pub graded: usize,
    pub to_grade: usize,
    pub paused: bool,
    /// Whether the first pass is over, and deeper searches go on.
    pub refining: bool,
    /// Whether it has finished, and more time could still change a verdict.
    pub can_deepen: bool,
    /// The side whose moves are summed up.
    pub side: Color,
    /// Whether the player may say that they had that side.
    pub can_claim: bool,
    /// Black, then White.
    pub sides: Vec<SideReview>,
    /// The theme that cost that side most.
    pub habit: Option<Habit>,
    /// The ply on screen, unless a variation is.
    pub ply: Option<usize>,
    /// How many mistakes, from all reviewed games, wait to be practised.
    pub to_practise: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ReviewedMove {
    pub square: Square,
    pub color: Color,
    pub grade: Option<Grade>,
    /// Whether it is one of the few mistakes that are marked in red.
    pub mattered: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ReviewAllView {
    pub games: Vec<GameId>,
    /// Those that are still to be reviewed. The first is on the board.
    pub left: Vec<GameId>,
    pub paused: bool,
    /// How much of that game has been graded.
    pub percent: usize,
}

/// Moves are named by the ply at which they were played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SideReview {
    pub color: Color,
    /// The mean loss a move, which can be compared from game to game.
    pub mean_loss: Option<Score>,
    /// Up to three mistakes, the greatest loss first.
    pub costliest: Vec<usize>,
    /// The mistake that did most to the chance of winning.
    pub turning_point: Option<usize>,
    /// Of the best moves found, the one with the most to lose by choosing otherwise.
    pub best_move: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    pub stage: PuzzleStage,
    /// In practice, how many other mistakes wait.
    pub more_to_practise: Option<usize>,
    /// The theme to which practice is limited.
    pub theme: Option<Theme>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PuzzleStage {
    Solving,
    Grading,
    Solved,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    pub brush: Option<Color>,
    pub side_to_move: Color,
    /// Why the position cannot be played as it is.
    pub problem: Option<Message>,
    pub can_undo: bool,
    pub can_recall: bool,
}

/// A game by link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LinkView {
    /// What there is to send, unless it is the player's turn.
    pub turn: Option<Turn>,
    pub is_sent: bool,
    /// Whether the last move has been sent or received.
    pub is_over: bool,
}

/// The fields of a link in a game by link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Turn {
    pub id: GameId,
    pub sender: Color,
    pub start: Position,
    pub moves: Moves,
    /// The names, which may be empty.
    pub black: String,
    pub white: String,
}

/// The fields of a share link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Link {
    pub game: String,
    pub ply: usize,
    pub puzzle: bool,
    pub answer: SquareSet,
}
