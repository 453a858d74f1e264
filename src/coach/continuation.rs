//! The engine's expected play after a move.

use super::terrain::{edges_through, is_corner, seen_by};
use rules::{Board, Color, MoveLine, Played, Position, Square, SquareSet};

/// How many moves of a line the board shows, unless a remark chooses its own.
pub const SHOWN_MOVES: usize = 6;

/// A move and the best play that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// Never empty.
    pub(super) moves: Vec<Played>,
    /// Whether all after the first move is perfect play to the end.
    pub exact: bool,
}

impl Continuation {
    /// The moves of `game`, if it has any.
    pub fn of(game: &MoveLine, exact: bool) -> Option<Self> {
        (!game.moves().is_empty()).then(|| Self { moves: game.history().collect(), exact })
    }

    pub fn first(&self) -> Played {
        self.moves[0]
    }

    /// The moves that the board plays unless a remark has its own.
    pub fn shown(&self) -> Vec<Square> {
        self.squares(SHOWN_MOVES)
    }

    /// The squares of the first `count` moves.
    pub fn squares(&self, count: usize) -> Vec<Square> {
        self.moves.iter().take(count).map(|played| played.square).collect()
    }

    /// The opponent's answer to the first move, unless it has none.
    pub(super) fn reply(&self) -> Option<Played> {
        self.moves.get(1).copied().filter(|reply| reply.color() != self.first().color())
    }

    /// The position after `count` moves, or the last one if there are fewer.
    pub(super) fn after(&self, count: usize) -> Position {
        self.moves[count.clamp(1, self.moves.len()) - 1].after
    }

    pub(super) fn end(&self) -> Position {
        self.after(usize::MAX)
    }

    /// The discs of the first mover and of the opponent when these moves stop.
    pub(super) fn final_counts(&self) -> [u32; 2] {
        let mover = self.first().color();
        [mover, !mover].map(|color| self.end().count(color))
    }

    /// The board after `count` moves, if there are so many and it is then the turn of `color`.
    pub(super) fn turn_of(&self, color: Color, count: usize) -> Option<Board> {
        let after = self.moves.get(count - 1)?.after;
        (after.turn() == Some(color)).then_some(after.board())
    }

    /// The moves of `color`, each with the number of moves up to it.
    pub(super) fn moves_by(&self, color: Color) -> impl Iterator<Item = (Played, usize)> {
        self.moves.iter().copied().zip(1..).filter(move |(played, _)| played.color() == color)
    }

    /// How many moves it takes until `color` has played on `square`, if it does.
    pub(super) fn moves_until(&self, color: Color, square: Square) -> Option<usize> {
        Some(self.moves_by(color).find(|(played, _)| played.square == square)?.1)
    }

    pub(super) fn takes(&self, color: Color, square: Square) -> bool {
        self.moves_until(color, square).is_some()
    }

    /// The corners that `color` takes, each with the number of moves up to it.
    pub(super) fn corners(&self, color: Color) -> impl Iterator<Item = (Square, usize)> {
        (self.moves_by(color).map(|(played, count)| (played.square, count)))
            .filter(|&(square, _)| is_corner(square))
    }

    /// The corner that the wedge on `square` wins for `color`, and the moves up to it. A corner that
    /// is still there for the taking when these moves stop counts too, since it has only been saved.
    pub(super) fn corner_won_by(&self, color: Color, square: Square) -> Option<(Square, usize)> {
        let wedged = self.moves_until(color, square)?;
        let had = seen_by(self.moves[wedged - 1].before, color).legal();
        let corners = edges_through(square) & SquareSet::CORNERS & !had;
        let is_open = |corner, moves| seen_by(self.after(moves), color).legal().contains(corner);
        let saved = |corner| {
            let last = self.moves.len();
            Some((corner, (wedged..=last).rev().take_while(|&it| is_open(corner, it)).last()?))
        };
        let mut taken = self.corners(color);
        (taken.find(|&(corner, moves)| corners.contains(corner) && moves > wedged))
            .or_else(|| corners.iter().find_map(saved))
    }

    /// Who makes the last move in `region`, if these moves fill it or end the game.
    pub(super) fn last_in(&self, region: SquareSet) -> Option<Color> {
        let end = self.end();
        let last = self.moves.iter().rfind(|played| region.contains(played.square))?;
        (end.is_over() || !region.intersects(end.board().empty())).then_some(last.color())
    }
}

/// A move that the engine chose or the rules listed.
#[inline(never)]
pub(super) fn legal_move(before: Position, square: Square) -> Played {
    Played { before, square, after: Position::new(before.board().play(square), !before.side()) }
}
