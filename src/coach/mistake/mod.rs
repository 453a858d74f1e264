//! Why a move is worse than the best one: what happens after it, and what the best move does instead.
//!
//! Each cause is a difference between the two lines, so nothing is blamed that the best move shares.

mod corners;
mod edges;
mod ending;
mod mobility;
mod reply;
mod tempo;

use super::choices::safe_moves;
use super::continuation::Continuation;
use super::evidence::Stakes;
use super::exception::{self, COUNTABLE};
use super::merit::{self, MERITS, Merit};
use super::reason::{Reason, Remark};
use super::terrain::{is_corner, stable};
use rules::{Board, Color, Played};

/// A move counts as the cause of a loss if this percentage of the loss goes away without it.
const DECISIVE: i32 = 45;
/// A larger share is needed for a reply that the best move does not rule out.
const OVERWHELMING: i32 = 70;
/// This smaller percentage is enough if nothing else explains the loss.
const NOTABLE: i32 = 25;

/// The first that fits is given: what the next move shows, then what the lines show, then shapes,
/// and counts last.
const CAUSES: &[fn(&Contrast) -> Option<Finding>] = &[
    ending::wipeout,
    |it| it.misses(merit::wipes_out, Reason::MissesWipeout),
    corners::gives_corner,
    corners::misses_corner_for_good,
    ending::wipeout_later,
    corners::x_square_loses_corner,
    |it| reply::refutation(it, DECISIVE),
    corners::misses_corner,
    corners::opens_corner,
    |it| it.misses(exception::trap, Reason::MissesStonerTrap),
    reply::edge_attack,
    tempo::shares_square,
    mobility::runs_out_of_moves,
    corners::c_square_loses_corner,
    |it| it.misses(exception::sacrifice, Reason::MissesSacrifice),
    |it| reply::defused_by_best(it, OVERWHELMING),
    |it| reply::on_best_square(it, NOTABLE),
    edges::wedge_later,
    corners::loses_corner_later,
    corners::misses_corner_later,
    |it| it.misses(exception::diagonal, Reason::MissesDiagonal),
    |it| it.misses(merit::wedge, Reason::MissesWedge),
    corners::risky_x_square,
    ending::misses_pass,
    ending::parity,
    tempo::loses_own_move,
    |it| mobility::safe_moves_left(it, mobility::SQUEEZED),
    ending::misses_stable_discs,
    edges::loses_edge,
    ending::closed_region,
    |it| reply::defused_by_best(it, DECISIVE),
    mobility::breaks_wall,
    |it| reply::refutation(it, NOTABLE),
    tempo::misses_free_move,
    mobility::misses_quiet_move,
    edges::unbalanced_edge,
    corners::risky_c_square,
    mobility::flips_too_many,
    mobility::builds_wall,
    mobility::opens_moves,
    mobility::louder_move,
    tempo::wastes_free_move,
    tempo::lacks_follow_up,
    |it| mobility::safe_moves_left(it, mobility::PLENTY),
    corners::puts_off_corner,
    |it| reply::on_best_square(it, 0),
];

/// The two sentences of a reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What happens after the played move.
    pub fault: Remark,
    /// What the best move does instead.
    pub remedy: Remark,
}

/// The expected lines after the played move and after the best move, from the same position.
#[derive(Clone, Debug)]
pub struct Contrast {
    pub played: Continuation,
    pub best: Continuation,
    pub stakes: Stakes,
    board: Board,
    mover: Color,
}

impl Contrast {
    pub fn new(played: Continuation, best: Continuation, stakes: Stakes) -> Self {
        let before = played.first().before;
        Self { played, best, stakes, board: before.board(), mover: before.side() }
    }

    /// The reason that the coach gives.
    pub fn finding(&self) -> Finding {
        let Finding { fault, remedy } = self.causes().next().unwrap_or_else(|| self.no_cause());
        let repeats = |it: &Remark| {
            it.kind == Reason::CornerAllowsWedge
                && matches!(fault.kind, Reason::WedgeLater | Reason::AllowsWedge)
        };
        let remedy = self.plainer_remedy(&remedy).filter(|it| !repeats(it)).unwrap_or(remedy);
        Finding { fault, remedy }
    }

    /// Every cause that fits.
    pub fn causes(&self) -> impl Iterator<Item = Finding> {
        CAUSES.iter().filter_map(|cause| cause(self))
    }

    /// What a player would notice first about the best move, if the cause's own remedy leaves it out.
    fn plainer_remedy(&self, remedy: &Remark) -> Option<Remark> {
        use Reason::*;
        let [played, best] = self.first_moves().map(|first| first.square);
        if is_corner(best) && remedy.kind != WipesOut {
            return Some(if is_corner(played) { BetterCorner } else { TakesCorner }.at(best));
        }
        let is_idea = |kind| {
            matches!(kind, StonerTrap | Sacrifice | HoldsDiagonal | WinsCorner | Wedge | ForcesPass)
        };
        let is_excuse = |kind| matches!(kind, NoSafeMove | CountedOut | CornerLostAnyway);
        let is_safe = safe_moves(self.board).contains(best);
        let mut merits = (MERITS.iter().filter_map(|&merit| self.only_best_has(merit)))
            .filter(|merit| !is_excuse(merit.kind) && (merit.kind != CornerOutOfReach || !is_safe));
        match remedy.kind {
            WipesOut | StaysInGame | EndsBetter | GetsLastMove | WinsRegion | WinsStable => None,
            kind if is_idea(kind) => None,
            Avoids | Strongest => merits.next(),
            GetsThereFirst => merits.find(|merit| merit.kind != TakesQuietSquare),
            _ => merits.find(|merit| match merit.kind {
                CornerCanWait | CornerAllowsWedge => is_corner(played),
                kind => is_idea(kind) || kind == CornerTrade,
            }),
        }
    }

    fn no_cause(&self) -> Finding {
        let (played, best) = (&self.played, &self.best);
        let square = played.first().square;
        if !played.exact {
            let fault = Reason::BetterLine.at(square).with("line", played.spelled());
            return Finding { fault, remedy: merit::best_play(best) };
        }
        let fault = if self.is_countable() {
            Reason::Miscount.at(self.board.empty())
        } else {
            Reason::BetterEnding.at(square).with("line", played.spelled())
        };
        let to_the_end = |remark: Remark, line: &Continuation| {
            remark.result(line.final_counts()).shown_by(line.squares(usize::MAX))
        };
        let remedy = to_the_end(Reason::EndsBetter.at(best.first().square), best);
        Finding { fault: to_the_end(fault, played), remedy }
    }

    fn only_best_has(&self, merit: Merit) -> Option<Remark> {
        let [shared, found] = self.both(merit);
        found.filter(|found| shared.is_none_or(|shared| shared.kind != found.kind))
    }

    /// The best move has a merit that the played one lacks.
    fn misses(&self, merit: Merit, kind: Reason) -> Option<Finding> {
        let remedy = self.only_best_has(merit)?;
        Some(Finding { fault: kind.at(remedy.squares), remedy })
    }

    /// A remedy that points at the best move.
    fn instead(&self, kind: Reason) -> Remark {
        kind.at(self.best.first().square)
    }

    fn is_countable(&self) -> bool {
        self.played.exact && self.board.empty_count() <= COUNTABLE
    }

    /// How much the mover's lead in stable discs gains from the best move, after so many moves.
    fn stable_gap(&self, moves: usize) -> i32 {
        let [lead, best_lead] = self.both(|line| {
            let count = |color| stable(line.after(moves), color).len() as i32;
            count(self.mover) - count(!self.mover)
        });
        best_lead - lead
    }

    /// Something about the played move's line, and the same about the best move's.
    fn both<T>(&self, about: impl Fn(&Continuation) -> T) -> [T; 2] {
        [&self.played, &self.best].map(about)
    }

    /// The played move and the best.
    fn first_moves(&self) -> [Played; 2] {
        self.both(Continuation::first)
    }
}
