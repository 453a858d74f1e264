//! An engine that prizes flips, and changes its mind when it is given longer.

use coach::verdict::{Scored, Verdict};
use coach::{Diagnosis, Theme};
use engine::{AnalyzedMove, Depth, Score};
use protocol::{Explanation, Message, Reply, Request};
use rules::{Color, Position, Square, SquareSet};

pub fn answer(request: Request) -> Reply {
    match request {
        Request::Choose { position, .. } => {
            Reply::Move { square: position.legal().first().unwrap() }
        }
        Request::Judge { position, moves, think_ms } => {
            Reply::Verdict { verdict: judge(position, moves, think_ms) }
        }
        Request::AnalyzeMoves { position, moves, think_ms, book } => {
            let mut found = analyze(position, think_ms, book && is_in_book(position));
            found.retain(|it| moves.contains(it.square));
            Reply::Analysis { moves: found }
        }
        Request::Book { position } if is_in_book(position) => {
            Reply::Analysis { moves: analyze(position, 5, true) }
        }
        Request::Book { .. } => Reply::Analysis { moves: Vec::new() },
        Request::Explain { best, .. } | Request::ExplainHint { best, .. } => Reply::Explanation {
            explanation: Explanation {
                reason: Message::new("reason.onlyMove")
                    .with("best", best)
                    .with("mover", Color::Black),
                squares: best.into(),
                lines: Vec::new(),
                diagnosis: Some(Diagnosis {
                    theme: Theme::ALL[best.index() % 3],
                    clarity: best.row() as u8 % 3,
                }),
            },
        },
    }
}

/// The book holds every position of the first eight moves.
fn is_in_book(position: Position) -> bool {
    position.board().empty_count() > 52 && !position.is_over()
}

/// Every move, best first, with a line of two.
fn analyze(position: Position, think_ms: u32, book: bool) -> Vec<AnalyzedMove> {
    let analyzed = |Scored { square, score, depth }| {
        let line = [square].into_iter().chain(position.play(square).unwrap().legal().first());
        AnalyzedMove { square, score, depth, line: line.collect(), book }
    };
    let mut moves: Vec<_> =
        judge(position, position.legal(), think_ms).moves().map(analyzed).collect();
    moves.sort_by_key(|it| -it.score);
    moves
}

fn judge(position: Position, moves: SquareSet, think_ms: u32) -> Verdict {
    let exact = position.board().empty_count() <= 16;
    let scored = |square: Square| {
        let whim = if exact { 0 } else { (square.index() as u32 * think_ms / 5) % 3 };
        let score = Score::discs((4 * position.board().flips(square).len() + whim) as i32 - 12);
        Scored {
            square,
            score,
            depth: if exact { Depth::ToEnd } else { Depth::Plies(think_ms.ilog2()) },
        }
    };
    let best = position.legal().iter().map(scored).max_by_key(|it| it.score).unwrap();
    let others = moves.without(best.square).iter().map(scored).collect();
    Verdict { best, others, margin: Score::discs(3), think_ms }
}
