//! A start position and the legal moves played from it.

use super::{Color, Position, RulesError, Square, SquareSet};

/// One move, with the positions around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub before: Position,
    pub square: Square,
    pub after: Position,
}

impl Played {
    pub const fn color(self) -> Color {
        self.before.side()
    }

    pub fn flipped(self) -> SquareSet {
        self.before.board().flips(self.square)
    }

    /// Whether the other side had to pass after this move.
    pub fn forces_pass(self) -> bool {
        self.after.turn() == Some(self.color())
    }
}

/// A line of legal moves. Passes are implied, never stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveLine {
    start: Position,
    moves: Vec<Square>,
    end: Position,
}

impl Default for MoveLine {
    fn default() -> Self {
        Self::new(Position::START)
    }
}

impl MoveLine {
    pub const fn new(start: Position) -> Self {
        Self { start, moves: Vec::new(), end: start }
    }

    /// Reads the strict form that [`Self::transcript`] writes.
    pub fn from_transcript(start: Position, transcript: &str) -> Result<Self, RulesError> {
        let mut game = Self::new(start);
        let mut characters = transcript.chars();
        while let Some(column) = characters.next() {
            let name: String = [Some(column), characters.next()].into_iter().flatten().collect();
            game.play(name.parse()?)?;
        }
        Ok(game)
    }

    pub const fn start(&self) -> Position {
        self.start
    }

    pub const fn end(&self) -> Position {
        self.end
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Black's discs and White's, once the game is over.
    pub fn final_count(&self) -> Option<Vec<u32>> {
        self.end.is_over().then(|| vec![self.end.count(Color::Black), self.end.count(Color::White)])
    }

    /// Adds a move, or changes nothing and says why not.
    pub fn play(&mut self, square: Square) -> Result<Played, RulesError> {
        let played = Played { before: self.end, square, after: self.end.play(square)? };
        self.moves.push(square);
        self.end = played.after;
        Ok(played)
    }

    /// Every move in turn.
    pub fn history(&self) -> impl Iterator<Item = Played> + '_ {
        self.moves.iter().scan(self.start, |position, &square| {
            let before = *position;
            *position = before.play(square).ok()?;
            Some(Played { before, square, after: *position })
        })
    }

    /// The position after `ply` moves, or the end if there are fewer.
    pub fn position_at(&self, ply: usize) -> Position {
        self.history().take(ply).last().map_or(self.start, |played| played.after)
    }

    /// How many moves it shares with `other`, from the first on.
    pub fn shared_moves(&self, other: &Self) -> usize {
        self.moves.iter().zip(&other.moves).take_while(|(own, other)| own == other).count()
    }

    /// The first `ply` moves as a game of their own.
    pub fn up_to(&self, ply: usize) -> Self {
        let moves = self.moves.iter().copied().take(ply).collect();
        Self { start: self.start, moves, end: self.position_at(ply) }
    }

    /// The moves as `f5d6c3`.
    pub fn transcript(&self) -> String {
        let mut text = String::new();
        for square in &self.moves {
            let [column, row] = square.name();
            text.push(column);
            text.push(row);
        }
        text
    }
}
