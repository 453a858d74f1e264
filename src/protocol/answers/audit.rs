//! Gives the coach's evidence and claims to its checker, tests/reasons/check.mjs.

use crate::calls::Audit;
use crate::{Explanation, Moves};
use coach::{Continuation, contrast};
use engine::Engine;
use rules::Played;

pub fn audit(engine: &Engine, moves: [Played; 2], exact: bool) -> Audit {
    let contrast = contrast(engine, moves, exact);
    let words = |finding| Explanation::of_finding(&contrast, finding);
    let whole = |line: &Continuation| Moves(line.squares(usize::MAX));
    Audit {
        played_line: whole(&contrast.played),
        best_line: whole(&contrast.best),
        exact: contrast.best.exact,
        stakes: contrast.stakes,
        said: words(contrast.finding()),
        hint: Explanation::of_hint(&contrast.best),
        causes: contrast.causes().map(words).collect(),
    }
}
