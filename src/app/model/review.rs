//! The review of one game: its grades, and each side's story. It is written once, whole.

use super::{Card, Game, MomentKind, Story};
use coach::verdict::Grade;
use coach::{Diagnosis, Theme};
use engine::Score;
use protocol::{GameRow, Habit, Id};
use records::tree::Cursor;
use rules::{Color, MoveLine, Played, Square, json_as, sort_by_rank};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// From this share of good moves on, a player has nothing to learn from the lessons.
const STRONG_PERCENT: u32 = 85;
const SHORTEST_GAME: usize = 20;
/// A share of fewer moves than this says nothing.
const FEWEST_CHOICES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    pub game: Id,
    /// The game's.
    pub date: u64,
    /// It ends where the game then did.
    pub cursor: Cursor,
    pub is_finished: bool,
    /// The time that each move was given.
    pub think_ms: u32,
    /// By ply. Moves that were dealt or inherited have none.
    pub moves: Vec<Option<Graded>>,
    /// Black's, then White's.
    pub stories: [Story; 2],
    /// The player's color. It is the one thing that can be said afterwards.
    pub own: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graded {
    pub grade: Grade,
    /// For a best move, what the next best would have lost.
    pub lead: Score,
    /// For a mistake.
    pub diagnosis: Option<Diagnosis>,
}

// Grades are most of what is stored, so they go without the names of their fields.
json_as!(
    Graded as (Square, Square, [Score; 3], u8, Option<Diagnosis>),
    |&Graded { grade: Grade { square, best, score, loss, exact, mistake }, lead, diagnosis }| {
        (square, best, [score, loss, lead], u8::from(exact) + 2 * u8::from(mistake), diagnosis)
    },
    |(square, best, [score, loss, lead], flags, diagnosis)| {
        let (exact, mistake) = (flags & 1 != 0, flags & 2 != 0);
        Some(Self { grade: Grade { square, best, score, loss, exact, mistake }, lead, diagnosis })
    }
);

impl Review {
    pub fn new(game: &Game, moves: Vec<Option<Graded>>, think_ms: u32) -> Self {
        let line = game.line();
        // A game that was given up at once has no story of a win or a loss.
        let is_played_out = line.end().is_over() || line.moves().len() >= SHORTEST_GAME;
        let outcome = |side| game.outcome_for(side).filter(|_| is_played_out);
        let story = |side| Story::tell(moves_of(&line, &moves, side), outcome(side));
        Self {
            game: game.id,
            date: game.date,
            is_finished: game.is_finished(),
            think_ms,
            stories: [story(Color::Black), story(Color::White)],
            own: game.players.side(),
            cursor: Cursor::at_end(line),
            moves,
        }
    }

    pub const fn line(&self) -> &MoveLine {
        self.cursor.line()
    }

    /// Whether the game has not gone on since.
    pub fn is_of(&self, game: &Game) -> bool {
        *self.line() == game.line() && self.is_finished == game.is_finished()
    }

    /// The player's color, if the review counts in their progress.
    pub fn counted_side(&self) -> Option<Color> {
        self.own.filter(|_| self.is_finished)
    }

    pub fn graded(&self, ply: usize) -> Option<Graded> {
        *self.moves.get(ply)?
    }

    pub const fn story(&self, side: Color) -> &Story {
        &self.stories[side as usize]
    }

    /// Whether the move at `ply` is one of the mistakes that the stories tell of.
    pub fn mattered(&self, ply: usize) -> bool {
        let mut moments = self.stories.iter().flat_map(|story| &story.moments);
        moments.any(|moment| moment.ply == ply && moment.kind != MomentKind::Fine)
    }

    /// The card for the move at `ply`, if that was a mistake.
    pub fn card(&self, ply: usize) -> Option<Card> {
        let graded = self.graded(ply).filter(|it| it.grade.mistake)?;
        let mut card = Card::new(&Cursor::new(self.line().clone(), ply), graded.grade, self.date);
        card.theme = graded.diagnosis.map(|found| found.theme);
        let mut moments = self.stories.iter().flat_map(|story| &story.moments);
        if let Some(moment) = moments.find(|moment| moment.ply == ply) {
            card.answers |= moment.answers;
            card.explanation.clone_from(&moment.explanation);
        }
        Some(card)
    }

    /// The player's mistakes among the moments.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        let moments = self.counted_side().into_iter().flat_map(|side| &self.story(side).moments);
        moments.filter_map(|moment| self.card(moment.ply))
    }

    /// The lead of `side` at each ply, up to the end.
    pub fn leads(&self, side: Color) -> Vec<Option<Score>> {
        let around = |(played, graded): (Played, &Option<Graded>)| {
            let Grade { score, loss, .. } = (*graded)?.grade;
            let sign = if played.color() == side { 1 } else { -1 };
            Some((score * sign, (score - loss) * sign))
        };
        let all: Vec<_> = self.line().history().zip(&self.moves).map(around).collect();
        let end = all.last().map(|last| Some((*last)?.1));
        all.iter().map(|it| Some((*it)?.0)).chain(end).collect()
    }

    /// In percent, of the moves in which `side` had a choice.
    pub fn good_moves(&self, side: Color) -> Option<u32> {
        let mut own = moves_of(self.line(), &self.moves, side);
        own.retain(|(_, played, _)| played.before.legal().len() > 1);
        let good = own.iter().filter(|(.., graded)| !graded.grade.mistake).count();
        (own.len() >= FEWEST_CHOICES).then(|| ((100 * good + own.len() / 2) / own.len()) as u32)
    }

    pub fn mean_loss(&self, side: Color) -> Option<Score> {
        let own = moves_of(self.line(), &self.moves, side);
        let total = own.iter().fold(Score::ZERO, |total, (.., graded)| total + graded.grade.loss);
        (!own.is_empty()).then(|| total / own.len() as i32)
    }

    /// The row of its game, with what it adds.
    pub fn row(&self, game: &Game) -> GameRow {
        let (row, reviewed) = (game.row(), self.is_of(game));
        let good_moves = self.own.filter(|_| reviewed).and_then(|side| self.good_moves(side));
        GameRow { reviewed, good_moves, side: row.side.or(self.own), ..row }
    }
}

/// The graded moves of `side`, each with its ply.
fn moves_of(
    line: &MoveLine,
    moves: &[Option<Graded>],
    side: Color,
) -> Vec<(usize, Played, Graded)> {
    let all = line.history().zip(moves).enumerate();
    let own = all.filter(|(_, (played, _))| played.color() == side);
    own.filter_map(|(ply, (played, graded))| Some((ply, played, (*graded)?))).collect()
}

/// The themes of the player's mistakes in `reviews`, the costliest first. One mistake is no habit,
/// and nor are mistakes for which no cause was found.
pub fn habits(reviews: &[Rc<Review>], cards: &[Rc<Card>]) -> Vec<Habit> {
    let own: Vec<_> = reviews.iter().filter_map(|it| Some((it, it.counted_side()?))).collect();
    let moves: Vec<_> = own
        .iter()
        .flat_map(|(review, side)| moves_of(review.line(), &review.moves, *side))
        .collect();
    let is_strong = own.iter().all(|(it, side)| it.good_moves(*side) >= Some(STRONG_PERCENT));
    let habit = |theme| {
        let is_of_theme = |found: Diagnosis| found.theme == theme && found.clarity > 0;
        let found = moves.iter().map(|it| it.2).filter(|it| it.diagnosis.is_some_and(is_of_theme));
        let (mistakes, loss) =
            found.fold((0, Score::ZERO), |(count, loss), it| (count + 1, loss + it.grade.loss));
        let cards = cards.iter().filter(|card| card.theme == Some(theme)).count();
        (loss, Habit { theme, mistakes, games: own.len(), lesson: !is_strong, cards })
    };
    let mut habits = Theme::ALL.map(habit);
    sort_by_rank(&mut habits, |(loss, _)| -i64::from(loss.ticks()));
    habits.into_iter().map(|(_, habit)| habit).filter(|habit| habit.mistakes > 1).collect()
}
