//! Everything that the coach can say about a move. `GivesCorner` is worded as `reason.givesCorner`.

use super::theme::{Diagnosis, Theme};
use rules::{Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase", prefix = "reason.")]
pub enum Reason {
    // What happens after the played move.
    Wipeout,
    WipeoutLater,
    GivesCorner,
    OpensCorner,
    XSquareGivesCorner,
    XSquareLosesCorner,
    CSquareLosesCorner,
    LosesCornerLater,
    XSquare,
    FlipsXSquare,
    CSquare,
    WedgeLater,
    UnbalancedEdge,
    RunsOutOfMoves,
    FlipsLine,
    BreaksWall,
    OpensMoves,
    FlipsTooMany,
    RunsShort,
    LosesSquare,
    LeavesEasyMove,
    SharesSquare,
    CouldWait,
    WastesFreeMove,
    EvenRegion,
    EdgeTakenLater,
    PassesLater,
    AllowsSweep,

    // What one punishing reply wins. These sentences start with a `Lead`.
    AllowsStonerTrap,
    AllowsWedge,
    AllowsSacrifice,
    ReplyTakesEdge,
    ReplyWinsCorner,
    GivesDiagonal,
    MustPass,
    GivesStable,
    GivesLastMove,
    GivesQuietMove,
    AllowsReply,

    // What the played move misses.
    MissesWipeout,
    MissesCorner,
    MissesCornerForGood,
    MissesCornerLater,
    MissesStonerTrap,
    MissesSacrifice,
    MissesWedge,
    MissesDiagonal,
    MissesSqueeze,
    MissesPass,
    MissesStable,
    OddRegion,

    // What is said when no cause is found.
    Miscount,
    BetterEnding,
    BetterLine,
    TooClose,

    // What the played move leads to.
    CornerFalls,
    FewSafeMoves,
    GivesSafeMoves,
    FewerMoves,
    MoreMoves,
    Counted,

    // What the best move does instead.
    StaysInGame,
    BetterCorner,
    KeepsOut,
    GetsThereFirst,
    Poisons,
    KeepsOwnMove,
    KeepsMoves,
    LeavesFewer,
    KeepsWall,
    Quieter,
    GetsLastMove,

    // Why the best move may go against the lessons.
    StonerTrap,
    Sacrifice,
    HoldsDiagonal,
    CountedOut,
    NoSafeMove,
    CornerTrade,
    CornerLostAnyway,
    CornerGivenUp,
    CornerDeclined,
    CornerOutOfReach,
    CornerAllowsWedge,
    CornerCanWait,
    CornerLeft,

    // What is good about the best move.
    OnlyMove,
    WipesOut,
    EndsGame,
    TakesCorner,
    ForcesPass,
    GuardsCorners,
    WinsCorner,
    WedgeWinsCorner,
    Wedge,
    WinsRegion,
    WinsStable,
    FreeMove,
    QuietMove,
    TakesQuietSquare,
    FewestSafeReplies,
    LeastExposed,
    Perfect,
    Strongest,

    // How perfect play ends.
    Wins,
    Draws,
    Loses,
}

impl Reason {
    /// The key of its wording.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Its name in `review()`.
    pub fn name(self) -> &'static str {
        self.key().trim_start_matches("reason.")
    }

    /// The theme and clarity of a fault. It is `None` for a second sentence and for a hint.
    pub fn diagnosis(self) -> Option<Diagnosis> {
        use {Reason::*, Theme::*};
        let (theme, clarity) = match self {
            GivesCorner | OpensCorner | XSquareGivesCorner | XSquareLosesCorner | MissesCorner
            | MissesCornerForGood => (Corners, 2),
            CSquareLosesCorner | LosesCornerLater | MissesCornerLater | ReplyWinsCorner
            | XSquare | FlipsXSquare | CSquare | GivesDiagonal | MissesDiagonal => (Corners, 1),
            AllowsWedge | ReplyTakesEdge | MissesWedge | GivesStable => (Edges, 2),
            WedgeLater | AllowsSacrifice | UnbalancedEdge | AllowsStonerTrap | MissesStonerTrap
            | MissesSacrifice | MissesStable | EdgeTakenLater => (Edges, 1),
            RunsOutOfMoves | MissesSqueeze | MustPass | FlipsLine => (Mobility, 2),
            BreaksWall | OpensMoves | FlipsTooMany | GivesQuietMove | LeavesEasyMove
            | RunsShort => (Mobility, 1),
            CouldWait | LosesSquare | SharesSquare | WastesFreeMove => (Tempo, 1),
            MissesPass | PassesLater => (Endgame, 2),
            GivesLastMove | EvenRegion | OddRegion | AllowsSweep | Miscount => (Endgame, 1),
            BetterEnding => (Endgame, 0),
            Wipeout | MissesWipeout | WipeoutLater => (Lookahead, 2),
            AllowsReply | BetterLine | TooClose => (Lookahead, 0),
            _ => return None,
        };
        Some(Diagnosis { theme, clarity })
    }

    /// A remark of this kind that points at `squares`.
    pub fn at(self, squares: impl Into<SquareSet>) -> Remark {
        Remark { kind: self, facts: Vec::new(), squares: squares.into(), line: None }
    }
}

/// How the played move comes to allow a punishing reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase", prefix = "reason.lead.")]
pub enum Lead {
    /// The reply is on the best move's square.
    Shared,
    /// The opponent could already play it.
    Threat,
    /// The best move allows it too.
    Answers,
    /// It flips back a disc that the played move flipped.
    Flips,
    /// It flips the played move's own disc.
    Places,
}

/// An argument of a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Square(Square),
    Count(u32),
    List(SquareSet),
    Lead(Lead),
}

/// One sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub kind: Reason,
    /// By the names of their placeholders.
    pub facts: Vec<(&'static str, Fact)>,
    /// The squares that it points at.
    pub squares: SquareSet,
    /// The moves that show it, if they are not just the start of the expected line.
    pub line: Option<Vec<Square>>,
}

impl Remark {
    pub(super) fn with(mut self, name: &'static str, fact: Fact) -> Self {
        self.facts.push((name, fact));
        self
    }

    /// The square that fills the placeholder `name`.
    pub(super) fn square_of(&self, name: &str) -> Option<Square> {
        self.facts.iter().find_map(|fact| match *fact {
            (key, Fact::Square(square)) if key == name => Some(square),
            _ => None,
        })
    }

    pub(super) fn square(self, square: Square) -> Self {
        self.with("square", Fact::Square(square))
    }

    pub(super) fn corner(self, corner: Square) -> Self {
        self.with("corner", Fact::Square(corner))
    }

    pub(super) fn disc(self, disc: Square) -> Self {
        self.with("disc", Fact::Square(disc))
    }

    pub(super) fn count(self, count: u32) -> Self {
        self.with("count", Fact::Count(count))
    }

    pub(super) fn list(self, squares: SquareSet) -> Self {
        self.with("list", Fact::List(squares))
    }

    /// The two ends of a straight row of discs.
    pub(super) fn span(self, row: SquareSet) -> Self {
        let ends = [("from", row.first()), ("to", row.iter().last())];
        let ends = ends.into_iter().filter_map(|(name, end)| Some((name, end?)));
        ends.fold(self, |remark, (name, end)| remark.with(name, Fact::Square(end)))
    }

    /// The final discs of the mover and the opponent.
    pub(super) fn result(self, [own, other]: [u32; 2]) -> Self {
        self.with("own", Fact::Count(own)).with("other", Fact::Count(other))
    }

    /// Lets the board play on to the end of `line`, if the remark's own moves start it. Returns
    /// whether they do.
    pub(super) fn extend_to(&mut self, line: Vec<Square>) -> bool {
        let continues = self.line.as_ref().is_none_or(|own| line.starts_with(own));
        if continues {
            self.line = Some(line);
        }
        continues
    }

    pub(super) fn shown_by(self, line: Vec<Square>) -> Self {
        Self { line: Some(line), ..self }
    }
}
