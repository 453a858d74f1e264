//! Why a move is worse than the best one: what happens after it, and what the best move does instead.
//!
//! Each cause is a difference between the two lines, so nothing is blamed that the best move shares.

mod consequence;
mod corners;
mod edges;
mod ending;
mod mobility;
mod reply;
mod tempo;

use super::choices::safe_moves;
use super::continuation::Continuation;
use super::evidence::Stakes;
use super::exception::{self, COUNTABLE, COUNTED_OUT};
use super::merit::{self, MERITS, Merit};
use super::reason::{Fact, Lead, Reason, Remark};
use super::terrain::{is_corner, stable};
use rules::{Board, Color, Played};

/// A move counts as the cause of a loss if this percentage of the loss goes away without it.
const DECISIVE: i32 = 45;
/// A larger share is needed for a reply that the best move does not rule out.
const OVERWHELMING: i32 = 70;
/// This smaller percentage is enough if nothing else explains the loss.
const NOTABLE: i32 = 25;
/// And this one if the reply takes the best move's own square.
const SLIGHT: i32 = 10;

/// The first that fits is given: what the next move shows, then what the lines show, then shapes.
const CAUSES: &[fn(&Contrast) -> Option<Finding>] = &[
    ending::wipeout,
    |it| it.misses(merit::wipes_out, Reason::MissesWipeout),
    corners::gives_corner,
    corners::misses_corner_for_good,
    ending::wipeout_later,
    corners::x_square_loses_corner,
    |it| reply::refutation(it, DECISIVE).filter(|found| !found.is_slight()),
    corners::misses_corner,
    corners::opens_corner,
    corners::x_square_offers_corner,
    |it| it.misses(exception::trap, Reason::MissesStonerTrap),
    reply::edge_attack,
    tempo::could_wait,
    mobility::flips_line,
    |it| reply::refutation(it, DECISIVE),
    tempo::shares_square,
    mobility::runs_out_of_moves,
    corners::c_square_loses_corner,
    |it| it.misses(exception::sacrifice, Reason::MissesSacrifice),
    |it| reply::defused_by_best(it, OVERWHELMING),
    |it| reply::on_best_square(it, NOTABLE),
    edges::wedge_later,
    corners::loses_corner_later,
    |it| it.misses(merit::wedge, Reason::MissesWedge),
    corners::misses_corner_later,
    |it| it.misses(exception::diagonal, Reason::MissesDiagonal),
    corners::risky_x_square,
    ending::misses_pass,
    ending::passes_later,
    edges::edge_taken_later,
    ending::parity,
    tempo::loses_own_move,
    reply::gains_ground,
    ending::misses_stable_discs,
    |it| reply::defused_by_best(it, DECISIVE),
    mobility::breaks_wall,
    |it| reply::on_best_square(it, SLIGHT),
    |it| reply::refutation(it, NOTABLE),
    edges::loses_edge,
    ending::sweep,
    tempo::wastes_free_move,
    edges::unbalanced_edge,
    corners::risky_c_square,
    mobility::flips_too_many,
    mobility::builds_wall,
    mobility::opens_moves,
    mobility::louder_move,
    ending::closed_region,
    mobility::loses_moves,
    |it| reply::on_best_square(it, i32::MIN),
    tempo::lacks_follow_up,
    reply::squeezes,
];

/// The sentences of a reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What happens after the played move.
    pub fault: Remark,
    /// What that leads to or what the best move does instead, if there is anything to say.
    pub sequel: Option<Remark>,
}

impl Finding {
    /// Whether it names a reply that wins nothing but time or room.
    fn is_slight(&self) -> bool {
        use Reason::*;
        let kind = self.fault.kind;
        matches!(kind, AllowsReply | GivesQuietMove | GivesTempo | ReplyCutsOff | ReplySqueezes)
    }
}

impl Remark {
    fn and(self, sequel: impl Into<Option<Self>>) -> Finding {
        Finding { fault: self, sequel: sequel.into() }
    }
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
        if self.played.exact && self.board.empty_count() <= COUNTED_OUT {
            return ending::counted_out(self);
        }
        let Finding { mut fault, sequel } = self.causes().next().unwrap_or_else(|| self.no_cause());
        let sequel = self.second_sentence(&mut fault, sequel);
        fault.and(sequel)
    }

    /// Every cause that fits.
    pub fn causes(&self) -> impl Iterator<Item = Finding> {
        CAUSES.iter().filter_map(|cause| cause(self))
    }

    /// The most telling thing to add to `fault`, whose cause offers `own`. The fault's line is
    /// played on as far as a consequence needs.
    fn second_sentence(&self, fault: &mut Remark, own: Option<Remark>) -> Option<Remark> {
        use Reason::*;
        let [played, best] = self.first_moves().map(|first| first.square);
        let kind = own.as_ref().map(|own| own.kind);
        if is_corner(best) && kind != Some(WipesOut) {
            return Some(corners::taken_instead(self, fault));
        }
        if let Some(corner) = consequence::of_wedge(self, fault) {
            return Some(corner);
        }
        let is_idea = |kind| {
            matches!(kind, StonerTrap | Sacrifice | HoldsDiagonal | WinsCorner | ForcesPass)
                || matches!(kind, Wedge | WedgeWinsCorner)
        };
        let is_whole = |kind| {
            matches!(
                kind,
                WipesOut | StaysInGame | Counted | GetsLastMove | WinsRegion | WinsStable
            )
        };
        if kind.is_some_and(|kind| is_idea(kind) || is_whole(kind)) {
            return own;
        }
        let is_safe = safe_moves(self.board).contains(best);
        let merits = (MERITS.iter().filter_map(|&merit| self.only_best_has(merit))).filter(|it| {
            match it.kind {
                NoSafeMove | CountedOut | CornerLostAnyway | CornerLeft | CornerGivenUp => false,
                CornerOutOfReach => !is_safe,
                CornerCanWait => is_corner(played),
                CornerAllowsWedge => {
                    is_corner(played) && !matches!(fault.kind, WedgeLater | AllowsWedge)
                }
                TakesQuietSquare => kind != Some(GetsThereFirst),
                _ => true,
            }
        });
        let (ideas, others): (Vec<_>, Vec<_>) = merits.partition(|it| {
            is_idea(it.kind) || matches!(it.kind, CornerTrade | CornerCanWait | CornerAllowsWedge)
        });
        let [idea, other] = [ideas, others].map(|merits| merits.into_iter().next());
        let shape =
            || mobility::shape(self).filter(|_| fault.kind == AllowsReply && !fault.has("disc"));
        let idea = idea.or_else(shape);
        // The first sentence has said that the reply takes the best move's square.
        let own = own.filter(|_| !fault.facts.contains(&("lead", Fact::Lead(Lead::Shared))));
        match kind {
            None | Some(GetsThereFirst) => {
                idea.or_else(|| consequence::of(self, fault)).or(other).or(own)
            }
            Some(KeepsOut | Defuses | Poisons) => {
                idea.or_else(|| consequence::of(self, fault)).or(own)
            }
            _ => idea.or(own),
        }
    }

    fn no_cause(&self) -> Finding {
        let (square, line) = (self.played.first().square, self.played.spelled());
        if !self.played.exact {
            return Reason::BetterLine.at(square).with("line", line).and(None);
        }
        let fault = if self.is_countable() {
            Reason::Miscount.at(self.board.empty())
        } else {
            Reason::BetterEnding.at(square)
        };
        let fault = fault.with("line", line).shown_by(self.played.squares(usize::MAX));
        fault.and(consequence::final_counts(self))
    }

    fn only_best_has(&self, merit: Merit) -> Option<Remark> {
        let [shared, found] = self.both(merit);
        let idea =
            |it: &Remark| if it.kind == Reason::WedgeWinsCorner { Reason::Wedge } else { it.kind };
        found.filter(|found| shared.is_none_or(|shared| idea(&shared) != idea(found)))
    }

    /// The best move has a merit that the played one lacks.
    fn misses(&self, merit: Merit, kind: Reason) -> Option<Finding> {
        let remedy = self.only_best_has(merit)?;
        Some(kind.at(remedy.squares).and(remedy))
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
