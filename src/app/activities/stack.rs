//! The open activities: the one that the page's mode asks for, and those opened over it.

use super::{
    Behaviour, Correspondence, Diagram, Drill, Edit, Play, Puzzle, Remote, ReviewAll, Study,
};
use crate::context::Context;
use protocol::{GameId, Mode, Opponent};

#[derive(Debug)]
pub enum Activity {
    Play(Play),
    Correspondence(Correspondence),
    Remote(Remote),
    Study(Study),
    ReviewAll(ReviewAll),
    Puzzle(Puzzle),
    Drill(Drill),
    Edit(Edit),
    Diagram(Diagram),
}

impl Activity {
    /// The way in which the game on the table is played.
    fn game(cx: &Context) -> Self {
        match cx.opponent() {
            Opponent::Computer | Opponent::Human => Self::Play(Play),
            Opponent::Link => Self::Correspondence(Correspondence),
            Opponent::External => Self::Remote(Remote),
        }
    }

    fn behaviour(&self) -> &dyn Behaviour {
        match self {
            Self::Play(play) => play,
            Self::Correspondence(game) => game,
            Self::Remote(game) => game,
            Self::Study(study) => study,
            Self::ReviewAll(review) => review,
            Self::Puzzle(puzzle) => puzzle,
            Self::Drill(drill) => drill,
            Self::Edit(edit) => edit,
            Self::Diagram(diagram) => diagram,
        }
    }

    fn behaviour_mut(&mut self) -> &mut dyn Behaviour {
        match self {
            Self::Play(play) => play,
            Self::Correspondence(game) => game,
            Self::Remote(game) => game,
            Self::Study(study) => study,
            Self::ReviewAll(review) => review,
            Self::Puzzle(puzzle) => puzzle,
            Self::Drill(drill) => drill,
            Self::Edit(edit) => edit,
            Self::Diagram(diagram) => diagram,
        }
    }
}

/// It is never empty.
#[derive(Debug)]
pub struct Stack(Vec<Activity>);

impl Stack {
    /// What the page's mode asks for, on the game on the table.
    pub fn new(cx: &Context) -> Self {
        let cursor = &cx.game().cursor;
        Self(match cx.settings.mode {
            Mode::Play => vec![Activity::game(cx)],
            Mode::Replay => vec![Activity::Study(Study::default())],
            Mode::Diagram => vec![Activity::Diagram(Diagram)],
            Mode::Puzzle => {
                vec![Puzzle::of_page(cx).map_or(Activity::Diagram(Diagram), Activity::Puzzle)]
            }
            Mode::Edit => {
                vec![Activity::game(cx), Activity::Edit(Edit::new(cursor.position().into(), None))]
            }
        })
    }

    /// Follows a change of opponent.
    pub fn refit(&mut self, cx: &Context) {
        if cx.is_for_play() {
            self.0[0] = Activity::game(cx);
        }
    }

    pub fn current(&self) -> &Activity {
        self.0.last().expect("the stack is never empty")
    }

    pub fn current_mut(&mut self) -> &mut Activity {
        self.0.last_mut().expect("the stack is never empty")
    }

    pub fn top(&self) -> &dyn Behaviour {
        self.current().behaviour()
    }

    pub fn top_mut(&mut self) -> &mut dyn Behaviour {
        self.current_mut().behaviour_mut()
    }

    pub fn is_covered(&self) -> bool {
        self.0.len() > 1
    }

    /// The games that must stay in the library.
    pub fn games(&self, cx: &Context) -> Vec<GameId> {
        let shown = self.0.iter().map(|activity| activity.behaviour().game(cx));
        shown.chain([cx.table.game]).chain(cx.table.previous).collect()
    }

    pub fn push(&mut self, activity: Activity) {
        self.0.push(activity);
    }

    /// Closes the activity on top, unless it is the only one.
    pub fn pop(&mut self) {
        self.0.truncate((self.0.len() - 1).max(1));
    }

    /// Closes all that is open over the first activity.
    pub fn clear(&mut self) {
        self.0.truncate(1);
    }

    /// Opens a study over the first activity, or in its place if that is a study too.
    pub fn open_study(&mut self, study: Study) {
        self.clear();
        self.0.retain(|activity| !matches!(activity, Activity::Study(_)));
        self.push(Activity::Study(study));
    }

    /// The study that was opened last, which a puzzle or the editor may cover.
    pub fn study(&self) -> Option<&Study> {
        self.0
            .iter()
            .rev()
            .find_map(|it| if let Activity::Study(study) = it { Some(study) } else { None })
    }

    /// Closes what covers the open study, if there is one.
    pub fn uncover_study(&mut self) -> Option<&mut Study> {
        self.0.truncate(self.0.iter().rposition(|it| matches!(it, Activity::Study(_)))? + 1);
        if let Activity::Study(study) = self.current_mut() { Some(study) } else { None }
    }
}
