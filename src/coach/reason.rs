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
    CSquare,
    WedgeLater,
    UnbalancedEdge,
    RunsOutOfMoves,
    LosesMoves,
    FlipsLine,
    BreaksWall,
    BuildsWall,
    OpensMoves,
    FlipsTooMany,
    LouderMove,
    LosesOwnMove,
    LacksFollowUp,
    SharesSquare,
    CouldWait,
    WastesFreeMove,
    EvenRegion,
    ClosedRegion,
    EdgeTakenLater,
    LosesEdge,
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
    ReplySqueezes,
    ReplyCutsOff,
    GivesQuietMove,
    GivesTempo,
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
    EdgeFalls,
    FewSafeMoves,
    GivesSafeMoves,
    Counted,

    // What the best move does instead.
    StaysInGame,
    BetterCorner,
    KeepsOut,
    GetsThereFirst,
    Poisons,
    Defuses,
    KeepsOwnMove,
    Prepares,
    KeepsMoves,
    LeavesFewer,
    OpensFewer,
    FlipsFewer,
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
            | MissesCornerForGood | ReplyWinsCorner => (Corners, 2),
            CSquareLosesCorner | LosesCornerLater | MissesCornerLater | XSquare | CSquare
            | GivesDiagonal | MissesDiagonal => (Corners, 1),
            AllowsWedge | ReplyTakesEdge | MissesWedge | GivesStable => (Edges, 2),
            WedgeLater | AllowsSacrifice | UnbalancedEdge | AllowsStonerTrap | MissesStonerTrap
            | MissesSacrifice | MissesStable | EdgeTakenLater | LosesEdge => (Edges, 1),
            RunsOutOfMoves | ReplySqueezes | MustPass | GivesQuietMove | FlipsLine => (Mobility, 2),
            LosesMoves | BreaksWall | BuildsWall | OpensMoves | FlipsTooMany | LouderMove => {
                (Mobility, 1)
            }
            CouldWait | GivesTempo | ReplyCutsOff => (Tempo, 2),
            LosesOwnMove | LacksFollowUp | SharesSquare | WastesFreeMove => (Tempo, 1),
            GivesLastMove | MissesPass => (Endgame, 2),
            EvenRegion | OddRegion | ClosedRegion | PassesLater | AllowsSweep | Miscount => {
                (Endgame, 1)
            }
            BetterEnding => (Endgame, 0),
            Wipeout | MissesWipeout => (Lookahead, 2),
            WipeoutLater | AllowsReply => (Lookahead, 1),
            BetterLine | TooClose => (Lookahead, 0),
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
    /// The played move is a risky X-square.
    XSquare,
    /// The best move opens it too.
    Answers,
    /// The played move cuts a wall.
    Wall,
    /// Only the mover could play there.
    Reserved,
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
    Line(Vec<Square>),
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

    pub(super) fn has(&self, name: &str) -> bool {
        self.facts.iter().any(|fact| fact.0 == name)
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
