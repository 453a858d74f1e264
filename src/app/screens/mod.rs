//! The screens. Each is one type with its own state, actions, searches and view.
//!
//! The session keeps a stack of them, and knows them only as a [`Screen`] and by their [`Route`].

mod counting;
mod diagram;
mod drill;
mod editor;
mod enter;
mod games;
mod open;
mod play;
mod practice;
mod puzzle;
mod review;
mod review_all;
mod site;
mod study;

pub use games::Transfer;
pub use open::review_choices;
pub use site::{overview, record_hint, record_try};

use crate::board::Board;
use crate::context::{Context, Refusal};
use crate::links::Shared;
use crate::place::Bookmark;
use protocol::screens::WholeStudy;
use protocol::{Mode, Mover, Request, Route, ScreenAction, ScreenView};
use records::tree::{Cursor, Tree};
use rules::{Square, SquareSet};

/// Where an action leads.
pub enum Next {
    Stay,
    /// To a new screen over this one, or to one that is open already if it has the same route.
    Open(Box<dyn Screen>),
    /// To a new screen over the first.
    OpenFromHome(Box<dyn Screen>),
    /// To a new screen in place of any that have no board, so that Back returns to the last that has.
    OpenOverBoard(Box<dyn Screen>),
    /// To a new screen in place of this one.
    Replace(Box<dyn Screen>),
    Go(Route),
    Close,
    /// To the game on the table.
    Play,
}

pub type Handled = Result<Next, Refusal>;

pub trait Screen {
    fn route(&self, cx: &Context) -> Route;

    fn view(&self, cx: &Context) -> ScreenView;

    /// It ignores the actions of other screens.
    fn act(&mut self, _: &mut Context, _: ScreenAction) -> Handled {
        Ok(Next::Stay)
    }

    /// Runs after every action, even under another screen, to ask the library for what it shows.
    fn read(&mut self, _: &mut Context) {}

    /// Runs after that while it is on top, to take in what the engine has said.
    fn advance(&mut self, _: &mut Context) {}

    /// What it wants of the engine, the most urgent first.
    fn searches(&self, _: &Context) -> Vec<Request> {
        Vec::new()
    }

    fn board<'a>(&'a self, _: &'a Context) -> Option<Board<'a>> {
        None
    }

    /// Takes a move that has been checked against its board.
    fn play(&mut self, _: &mut Context, _: Square, _: Mover) {}

    /// Goes to a ply of the line on its board.
    fn step_to(&mut self, _: &mut Context, _ply: usize) {}

    /// The moves that would solve its position, if that were shared as a puzzle.
    fn answers(&self, _: &Context) -> SquareSet {
        SquareSet::EMPTY
    }

    /// All its moves and comments, for paper.
    fn whole_record(&self) -> Option<WholeStudy> {
        None
    }

    /// What a reload needs in order to bring it back, if it should.
    fn bookmark(&self, cx: &Context) -> Option<Bookmark> {
        Some(self.route(cx).into())
    }

    fn resume(&mut self, _: &mut Context, _: &Bookmark) {}
}

impl<T: Screen + 'static> From<T> for Next {
    fn from(screen: T) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// What the page's mode asks for, on the game on the table.
pub fn first(cx: &mut Context) -> Box<dyn Screen> {
    match cx.settings().mode {
        Mode::Play => Box::new(play::Play { is_beside: false }),
        Mode::Replay => Box::new(study::StudyScreen::of_game(cx, cx.table.game.clone())),
        Mode::Puzzle if diagram::poses_puzzle(cx) => Box::new(puzzle::Puzzle::of_page(cx)),
        Mode::Diagram | Mode::Puzzle => Box::new(diagram::Diagram::new(cx)),
        Mode::Edit => Box::new(editor::Editor::new(cx.table.game.cursor.position().into())),
    }
}

/// `shown` is the line on the board just now.
pub fn open(cx: &mut Context, route: Route, shown: &Cursor) -> Handled {
    Ok(match route {
        Route::Home | Route::Link => Next::Stay,
        Route::Game { id } => play::open(cx, id)?,
        Route::Review { id } => review::open(cx, id)?,
        Route::Study { id } => study::open(cx, id)?,
        Route::Games => Next::OpenFromHome(Box::<games::Games>::default()),
        Route::Open => open::Open.into(),
        Route::Enter { id } => enter::open(cx, id)?,
        Route::ReviewAll => review_all::ReviewAll::default().into(),
        Route::Edit => editor::open(cx, shown.position())?,
        Route::Practice { theme } => practice::Practice::of_due_cards(cx, theme)?.into(),
        Route::Drill { color } => drill::open(cx, shown.so_far(), color)?,
        Route::Counting => counting::open(cx)?,
        Route::Learn => Next::OpenOverBoard(Box::new(site::SitePage::Learn)),
        Route::Puzzles => Next::OpenOverBoard(Box::new(site::SitePage::Puzzles)),
    })
}

/// The game on the table, where that is not the first screen.
pub fn visit() -> Box<dyn Screen> {
    Box::new(play::Play { is_beside: true })
}

pub fn open_record(cx: &mut Context, record: Tree, ply: Option<usize>) -> Next {
    let mut game = cx.new_game(record);
    game.cursor.go_to(ply.unwrap_or(usize::MAX));
    study::open_record(cx, game).into()
}

pub fn open_link(cx: &mut Context, shared: Shared) -> Handled {
    Ok(Next::OpenFromHome(match shared {
        Shared::Turn(turn) => return play::receive(cx, turn),
        Shared::Puzzle(line, answer) if !line.end().is_over() => {
            Box::new(puzzle::Puzzle::of_link(line, answer))
        }
        Shared::Puzzle(line, _) => Box::new(study::of_link(cx, Cursor::at_end(line))),
        Shared::Game(cursor) => Box::new(study::of_link(cx, cursor)),
    }))
}
