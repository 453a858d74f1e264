//! What a record's author needs: its marks on the board, its text for paper, and word of its faults.

use super::Session;
use protocol::{Event, Message, Mode, View, WholeStudy};
use rules::SquareSet;

impl Session {
    pub fn whole_study(&self) -> WholeStudy {
        self.activities.study().map(|study| study.whole(&self.cx)).unwrap_or_default()
    }

    /// A square shows the first of its marks, which is its label if it has one.
    pub(super) fn show_marks(&self, view: &mut View) {
        let tree = &self.cx.library.game(self.top().game(&self.cx)).tree;
        // A page's puzzle may ask "A or B?". Any later mark could give its answer away.
        let is_question =
            view.puzzle.is_some() && view.way_back.is_none() && view.state.ply == view.first_ply;
        if (is_question || matches!(view.mode, Mode::Replay | Mode::Diagram))
            && view.board.shown_line.is_none()
            && let Some(node) = tree.node(self.cursor().path())
        {
            for mark in &node.notes().marks {
                view.board.mark(mark.square).label.get_or_insert_with(|| mark.text.clone());
            }
        }
    }

    /// Says once what could not be kept of a record that has just been opened. If the page gave the
    /// record, that is its author's concern and not the reader's.
    pub(super) fn tell_loss(&mut self, is_from_page: bool) {
        let id = self.top().game(&self.cx);
        let Some(message) = self.cx.library.game(id).tree.loss.as_ref().map(Message::from) else {
            return;
        };
        self.cx.library.change(id).tree.loss = None;
        if is_from_page {
            self.cx.events.push(Event::Error { message });
        } else {
            self.cx.tell(message);
        }
    }

    /// Reports, once, a puzzle of the page's that cannot be solved as it is posed.
    pub(super) fn check_puzzle(&mut self) {
        let (settings, position) = (&self.cx.settings, self.cx.game().cursor.position());
        let illegal = settings.answer & !position.legal();
        let names = |squares: SquareSet| {
            squares.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(", ")
        };
        // A record that failed to open has had its own error.
        let has_failed = self.cx.table.source.is_some() && self.cx.table.page_record.is_none();
        let fault = match settings.mode {
            Mode::Puzzle if position.is_over() => Some(Message::new("api.puzzleOver")),
            Mode::Puzzle if !illegal.is_empty() && !has_failed => Some(
                Message::new("api.illegalAnswer")
                    .with("squares", names(illegal))
                    .with("choices", names(position.legal())),
            ),
            _ => None,
        };
        if fault != self.page.puzzle_fault {
            self.cx.events.extend(fault.clone().map(|message| Event::Error { message }));
            self.page.puzzle_fault = fault;
        }
    }
}
