//! The coach's reasons as messages.

use crate::{Argument, Explanation, Message, Moves};
use coach::{Continuation, Contrast, Fact, Finding, Remark, hint};
use rules::{Played, Square};

impl Explanation {
    pub fn of_finding(contrast: &Contrast, Finding { fault, sequel }: Finding) -> Self {
        let lines =
            vec![shown(Some(&fault), &contrast.played), shown(sequel.as_ref(), &contrast.best)];
        let remarks: Vec<_> = [fault].into_iter().chain(sequel).collect();
        Self::new(contrast.best.first(), contrast.played.first().square, &remarks, lines)
    }

    pub fn of_hint(line: &Continuation) -> Self {
        let remarks = hint(line);
        Self::new(line.first(), line.first().square, &remarks, vec![shown(remarks.first(), line)])
    }

    /// The reason as it is said to the player who moved. The wording never makes `mover` a subject
    /// where verbs agree with it, so "you" fits wherever a color does.
    pub fn told_to_mover(&self, opponent: &Argument) -> Message {
        let mut reason = self.reason.clone();
        address(&mut reason, opponent);
        reason
    }

    /// The words for one or two remarks on `best`, and on the move `played` in its place.
    pub fn new(best: Played, played: Square, remarks: &[Remark], lines: Vec<Moves>) -> Self {
        let [first, rest @ ..] = remarks else { unreachable!("there is always a remark") };
        let words = |remark: &Remark| sentence(remark.kind.key(), remark, best, played);
        let reason = rest.iter().fold(words(first), |said, next| {
            Message::new("reason.both").with("first", said).with("second", words(next))
        });
        let squares = rest.iter().fold(first.squares, |all, next| all | next.squares);
        Self { reason, squares, lines, diagnosis: first.kind.diagnosis() }
    }
}

fn address(message: &mut Message, opponent: &Argument) {
    for (name, argument) in &mut message.args {
        match (&**name, argument) {
            ("mover", mover) => *mover = Message::new("reason.you").into(),
            ("opponent", color) => color.clone_from(opponent),
            (_, Argument::Message(part)) => address(part, opponent),
            _ => {}
        }
    }
}

fn shown(remark: Option<&Remark>, line: &Continuation) -> Moves {
    Moves(remark.and_then(|it| it.line.clone()).unwrap_or_else(|| line.shown()))
}

fn sentence(key: &'static str, remark: &Remark, best: Played, played: Square) -> Message {
    let message = Message::new(key)
        .with("move", played)
        .with("best", best.square)
        .with("mover", best.color())
        .with("opponent", !best.color());
    remark.facts.iter().fold(message, |message, &(name, ref fact)| match *fact {
        Fact::Square(square) => message.with(name, square),
        Fact::Count(count) => message.with(name, count),
        Fact::List(squares) => message
            .with(name, squares.iter().map(|it| it.to_string()).collect::<Vec<_>>().join(", ")),
        // A lead is a clause with the same facts as its sentence.
        Fact::Lead(lead) if key == remark.kind.key() => {
            message.with(name, sentence(lead.into(), remark, best, played))
        }
        Fact::Lead(_) => message,
    })
}
