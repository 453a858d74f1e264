//! A game against an opponent whose moves the page supplies.

use super::{Behaviour, Play};
use crate::context::Context;
use crate::status::status_against_friend;
use protocol::{Message, Mode, Mover, Player, View};
use rules::Square;

/// Its state is the game on the table.
#[derive(Debug)]
pub struct Remote;

impl Behaviour for Remote {
    fn mode(&self) -> Mode {
        Mode::Play
    }

    fn step_to(&mut self, cx: &mut Context, ply: usize) {
        Play.step_to(cx, ply);
    }

    fn refusal(&self, cx: &Context) -> Option<&'static str> {
        cx.game().is_other_sides_turn().then_some("game.friendsTurn")
    }

    fn play(&mut self, cx: &mut Context, square: Square, by: Mover) {
        Play.play(cx, square, by);
    }

    fn allows_coach(&self, cx: &Context) -> bool {
        cx.game().cursor.position().is_over()
    }

    fn status(&self, cx: &Context) -> Option<Message> {
        Some(status_against_friend(self.cursor(cx), cx.game().side))
    }

    fn describe(&self, cx: &Context, view: &mut View) {
        view.can_review = view.state.over && cx.game().can_be_reviewed();
        for side in view.sides.iter_mut().filter(|side| side.player == Player::Unnamed) {
            side.player = if side.color == cx.game().side { Player::You } else { Player::Unnamed };
        }
    }
}
