//! Going from screen to screen.

use super::Session;
use crate::screens::{self, Handled, Next, Screen};
use protocol::{Action, Message, Mode, Route};
use records::tree::Tree;

/// Where an action leads, if going there is all that it does.
pub(super) const fn destination(action: &Action) -> Option<Route> {
    match action {
        Action::Go { route } => Some(*route),
        Action::OpenLink { .. } => Some(Route::Link),
        _ => None,
    }
}

impl Session {
    /// Those of the open screens.
    pub(super) fn routes(&self) -> Vec<Route> {
        let others = self.screens.iter().skip(1).map(|screen| screen.route(&self.cx));
        [Route::Home].into_iter().chain(others).collect()
    }

    /// Goes back to a place that is open, or else opens it.
    pub(super) fn find(&mut self, route: Route) -> Handled {
        if let Some(index) = self.routes().iter().rposition(|&open| open == route) {
            self.keep_screens(index + 1);
            return Ok(Next::Stay);
        }
        let shown = self.board().cursor.clone();
        screens::open(&mut self.cx, route, &shown)
    }

    /// One game of a list takes the place of the last that was opened from it.
    pub(super) fn open_record(&mut self, record: Tree, ply: Option<usize>) -> Next {
        if let Some(list) = self.routes().iter().position(|&route| route == Route::Open) {
            self.keep_screens(list + 1);
        }
        screens::open_record(&mut self.cx, record, ply)
    }

    pub(super) fn go_on(&mut self, next: Next) -> Result<(), Message> {
        match next {
            Next::Stay => {}
            Next::Open(screen) => self.push(screen),
            Next::OpenFromHome(screen) => {
                self.keep_screens(1);
                self.push(screen);
            }
            Next::OpenOverBoard(screen) => {
                self.keep_screens(self.find_board().0 + 1);
                self.push(screen);
            }
            Next::Replace(screen) => {
                self.keep_screens(self.screens.len() - 1);
                self.push(screen);
            }
            Next::Go(route) => self.take(Action::Go { route })?,
            Next::Close if self.screens.len() == 1 && self.cx.settings().mode == Mode::Replay => {
                self.start_over()
            }
            Next::Close => self.keep_screens(self.screens.len() - 1),
            Next::Play => {
                self.screens.truncate(1);
                self.sheet = None;
                if self.cx.table.own.is_some() || self.cx.settings().mode != Mode::Play {
                    self.screens.push(screens::visit());
                }
            }
        }
        Ok(())
    }

    /// A place is open only once, so a screen takes the place of one that has its route.
    fn push(&mut self, screen: Box<dyn Screen>) {
        let route = screen.route(&self.cx);
        let open = self.routes().iter().position(|&open| open == route);
        self.keep_screens(open.unwrap_or(self.screens.len()));
        self.screens.push(screen);
    }

    /// Closes all but the first `count` screens, and any sheet.
    pub(super) fn keep_screens(&mut self, count: usize) {
        self.screens.truncate(count.max(1));
        self.sheet = None;
        if !self.routes().iter().any(|route| matches!(route, Route::Game { .. })) {
            self.cx.table.end_visit();
        }
    }

    /// Shows what the page's mode asks for, on the game on the table.
    pub(super) fn start_over(&mut self) {
        self.keep_screens(1);
        self.screens = vec![screens::first(&mut self.cx)];
    }
}
