//! What the coach is speaking of. The session adds the engine's reason once it has arrived.

use coach::verdict::Grade;
use engine::Score;
use protocol::{Advice, Explanation, Message, Pointer, Request};
use rules::{Color, Played, Position, Square};

pub struct Topic {
    /// The position from which the lines in the reason are played.
    pub position: Position,
    pub advice: Advice,
    /// The request for the reason, if there is to be one.
    pub reason: Option<Request>,
    /// The answer to that request, if it was kept with a review or a card.
    pub explanation: Option<Explanation>,
    pub pointers: Vec<(Square, Pointer)>,
    /// The visitor's side, if the board's players do not tell it.
    pub own: Option<Color>,
}

impl Topic {
    pub fn new(position: Position, title: Message) -> Self {
        let advice = Advice { title: Some(title), ..Advice::default() };
        Self { position, advice, reason: None, explanation: None, pointers: Vec::new(), own: None }
    }

    /// Points at the better move, and asks why it is better.
    pub fn explain(&mut self, grade: Grade) {
        if grade.square != grade.best {
            self.reason = Some(reason_request(self.position, grade));
            self.pointers.push((grade.best, Pointer::Best));
        }
    }
}

pub const fn reason_request(
    position: Position,
    Grade { square, best, exact, .. }: Grade,
) -> Request {
    Request::Explain { position, played: square, best, exact }
}

/// The key of a title that tells the outcome, if the loss is of more discs than the board has.
pub fn outcome_key(grade: Grade) -> Option<&'static str> {
    const ALL_DISCS: i32 = 64;
    let is_wipeout = grade.score - grade.loss <= Score::discs(-ALL_DISCS);
    let key = if is_wipeout { "coach.winToWipeout" } else { "coach.winToLoss" };
    (grade.loss.nearest_disc() > ALL_DISCS).then_some(key)
}

/// A title that may name the move, its color, the better move and the loss.
pub fn move_title(key: &'static str, played: Played, grade: Option<Grade>) -> Message {
    let message = Message::new(key).with("color", played.color()).with("move", played.square);
    match grade {
        Some(grade) => message.with("best", grade.best).with("count", grade.loss.nearest_disc()),
        None => message,
    }
}

/// The verdict on a move of a reviewed game.
pub fn grade_title(ply: usize, played: Played, grade: Grade) -> Message {
    let key = match (grade.mistake, grade.exact) {
        (true, true) => "coach.mistake",
        (true, false) => "coach.mistakeAbout",
        _ if played.before.legal().len() == 1 => "coach.forced",
        _ if grade.loss > Score::ZERO => "coach.good",
        _ => "coach.best",
    };
    move_title(outcome_key(grade).unwrap_or(key), played, Some(grade)).with("ply", ply + 1)
}

/// The verdict on a move that stops the drill.
pub fn miss_title(played: Played, grade: Grade) -> Message {
    move_title("study.drill.miss", played, Some(grade))
}
