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

use super::continuation::{Continuation, SHOWN_MOVES};
use super::evidence::Stakes;
use super::exception::{self, COUNTABLE, COUNTED_OUT};
use super::merit::{self, MERITS, Merit};
use super::reason::{Reason, Remark};
use super::terrain::{is_corner, stable};
use rules::{Board, Color, Played};

/// A move counts as the cause of a loss if this percentage of the loss goes away without it.
const DECISIVE: i32 = 45;
/// With this percentage, a reason should name the move.
const OVERWHELMING: i32 = 70;
/// This smaller percentage is enough if nothing else explains the loss.
const NOTABLE: i32 = 25;
/// And this one is the least for a reply that plainly wins something.
const SLIGHT: i32 = 10;

/// The first that fits is given: what the next move shows, then what the lines show, then shapes.
const CAUSES: &[fn(&Contrast) -> Option<Finding>] = &[
    ending::wipeout,
    |it| it.misses(merit::wipes_out, Reason::MissesWipeout),
    corners::gives_corner,
    corners::misses_corner_for_good,
    ending::wipeout_later,
    corners::x_square_loses_corner,
    |it| reply::wins_something(it, DECISIVE),
    corners::misses_corner,
    corners::opens_corner,
    corners::x_square_offers_corner,
    |it| it.misses(exception::trap, Reason::MissesStonerTrap),
    tempo::could_wait,
    corners::risky_x_square,
    mobility::flips_line,
    reply::edge_attack,
    mobility::runs_out_of_moves,
    corners::c_square_loses_corner,
    |it| reply::quiet(it, OVERWHELMING),
    |it| corners::flips_x_square(it).filter(|_| it.stakes.reply < OVERWHELMING),
    |it| mobility::shape(it).filter(|found| it.names_key_reply(found)),
    tempo::shares_square,
    |it| it.forgoes(exception::sacrifice, Reason::MissesSacrifice),
    |it| reply::takes_best_square(it, DECISIVE),
    mobility::misses_squeeze,
    edges::wedge_later,
    corners::loses_corner_later,
    |it| it.forgoes(merit::wedge, Reason::MissesWedge),
    corners::misses_corner_later,
    |it| it.forgoes(exception::diagonal, Reason::MissesDiagonal),
    ending::misses_pass,
    ending::passes_later,
    edges::edge_taken_later,
    |it| reply::wins_something(it, NOTABLE),
    ending::parity,
    reply::holds_diagonal,
    ending::misses_stable_discs,
    |it| reply::unspoiled(it, DECISIVE),
    |it| reply::quiet(it, NOTABLE),
    |it| reply::takes_best_square(it, NOTABLE),
    |it| reply::takes_best_square(it, i32::MIN).filter(|found| found.sequel.is_some()),
    mobility::runs_short,
    ending::sweep,
    tempo::wastes_free_move,
    |it| reply::wins_something(it, SLIGHT),
    |it| reply::unexplained(it, DECISIVE),
    edges::unbalanced_edge,
    mobility::shape,
    corners::risky_c_square,
];

/// The sentences of a reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What happens after the played move.
    pub fault: Remark,
    /// What that leads to or what the best move does instead, if there is anything to say.
    pub sequel: Option<Remark>,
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
        let kind = own.as_ref().map(|own| own.kind);
        if is_corner(self.best.first().square) && kind != Some(WipesOut) {
            return Some(corners::taken_instead(self, fault));
        }
        if let Some(corner) = consequence::of_wedge(self, fault) {
            return Some(corner);
        }
        let is_whole =
            matches!(kind, Some(WipesOut | StaysInGame | Counted | GetsLastMove | WinsRegion));
        let mut merits = MERITS.iter().filter_map(|&merit| self.only_best_has(merit));
        merits.find(|merit| !is_whole && self.is_idea(merit, fault)).or(own)
    }

    /// Whether a merit of the best move is worth the second sentence.
    fn is_idea(&self, merit: &Remark, fault: &Remark) -> bool {
        use Reason::*;
        let took_corner = merit.square_of("corner") == Some(self.played.first().square);
        let wins =
            |name| merit.square_of(name).is_some_and(|it| !self.played.takes(self.mover, it));
        match merit.kind {
            StonerTrap | Sacrifice | HoldsDiagonal | ForcesPass | Wedge => true,
            WinsCorner | WedgeWinsCorner => wins("corner"),
            CornerTrade => wins("square"),
            CornerCanWait => took_corner && !matches!(fault.kind, CouldWait | WastesFreeMove),
            CornerAllowsWedge => took_corner && !matches!(fault.kind, WedgeLater | AllowsWedge),
            _ => false,
        }
    }

    /// False if the loss depends on a reply that `found` does not name.
    fn names_key_reply(&self, found: &Finding) -> bool {
        self.stakes.reply < OVERWHELMING
            || found.fault.square_of("square") == self.played.reply().map(|reply| reply.square)
    }

    fn no_cause(&self) -> Finding {
        let square = self.played.first().square;
        if !self.played.exact {
            return Reason::BetterLine.at(square).and(consequence::choice_of_moves(self));
        }
        let fault = if self.is_countable() {
            Reason::Miscount.at(self.board.empty())
        } else {
            Reason::BetterEnding.at(square)
        };
        fault.shown_by(self.played.squares(usize::MAX)).and(consequence::final_counts(self))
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

    /// As `misses`, unless the played move only puts the best one off.
    fn forgoes(&self, merit: Merit, kind: Reason) -> Option<Finding> {
        let later = self.played.moves_until(self.mover, self.best.first().square);
        self.misses(merit, kind).filter(|_| later.is_none_or(|moves| moves > SHOWN_MOVES))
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
