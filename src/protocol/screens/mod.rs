//! The screens: where each is, what it shows and what can be done on it.

mod counting;
mod editor;
mod enter;
mod games;
mod play;
mod puzzle;
mod review;
mod study;

pub use counting::*;
pub use editor::*;
pub use enter::*;
pub use games::*;
pub use play::*;
pub use puzzle::*;
pub use review::*;
pub use study::*;

use super::Id;
use coach::Theme;
use rules::Color;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A place. On the site each has an address.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, strum::EnumDiscriminants,
)]
#[strum_discriminants(name(RouteKind), derive(strum::EnumIter, Serialize))]
#[strum_discriminants(serde(rename_all = "camelCase"))]
#[serde(rename_all = "camelCase")]
#[ts(tag = "type")]
pub enum Route {
    /// What the page's mode asks for. On the site that is the visitor's own game.
    Home,
    /// A saved game, to go on with. One by link is opened beside the visitor's own.
    Game {
        id: Id,
    },
    /// That of the game `id`.
    Review {
        id: Id,
    },
    /// The study `id`, or else the game `id` on the study board.
    Study {
        id: Id,
    },
    /// What a link holds. Only `openLink` leads there.
    Link,
    Games,
    /// Where a record is pasted or chosen.
    Open,
    /// The score sheet of a new game, or of the game `id`.
    Enter {
        id: Option<Id>,
    },
    ReviewAll,
    /// The editor, on the position on screen.
    Edit,
    Practice {
        theme: Option<Theme>,
    },
    /// The book, from the position on screen, with the player as `color`.
    Drill {
        color: Color,
    },
    Counting,
    Learn,
    Puzzles,
}

/// What is on screen besides the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(clippy::large_enum_variant)]
pub enum ScreenView {
    Play(PlayView),
    Study(StudyView),
    Review(ReviewView),
    Puzzle(PuzzleView),
    Practice(PracticeView),
    Drill(DrillView),
    Counting(CountingView),
    Editor(EditorView),
    Enter(EnterView),
    #[default]
    Diagram,
    // These show no board.
    Games(GamesView),
    ReviewAll(ReviewAllView),
    Open,
    /// The site draws these two itself, from the view's `overview`.
    Learn,
    Puzzles,
}

macro_rules! screen_actions {
    ($($variant:ident($action:ident)),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, strum::EnumDiscriminants)]
        #[strum_discriminants(name(ScreenActionKind), derive(strum::EnumIter))]
        #[serde(rename_all = "camelCase")]
        #[ts(tag = "type")]
        pub enum ScreenAction {
            $($variant { action: $action }),*
        }

        $(impl From<$action> for super::Action {
            fn from(action: $action) -> Self {
                Self::OnScreen(ScreenAction::$variant { action })
            }
        })*
    };
}

screen_actions! {
    InPlay(PlayAction),
    InStudy(StudyAction),
    InReview(ReviewAction),
    InPuzzle(PuzzleAction),
    InPractice(PracticeAction),
    InDrill(DrillAction),
    InCounting(CountingAction),
    InEditor(EditorAction),
    InEnter(EnterAction),
    InGames(GamesAction),
    InReviewAll(ReviewAllAction),
    InOpen(OpenAction),
}

/// Declares a screen's actions, and an enum of their kinds by which the tests take them all.
macro_rules! actions {
    ($(#[$meta:meta])* $name:ident, $kind:ident { $($body:tt)* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, ts_rs::TS)]
        #[derive(strum::EnumDiscriminants)]
        #[strum_discriminants(name($kind), derive(strum::EnumIter))]
        #[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
        #[ts(tag = "type")]
        pub enum $name { $($body)* }
    };
}
use actions;
