//! Counting: the player names an ending's best move and final count, and then sees it counted out.

use super::{Handled, Next, Screen};
use crate::board::Board;
use crate::context::Context;
use crate::library::lists;
use crate::model::Game;
use crate::place::Bookmark;
use crate::status::{about_turn, status};
use crate::topic::Topic;
use engine::{AnalyzedMove, Level, simple};
use fastrand::Rng;
use protocol::screens::{CountingAction, CountingView, EndingSource};
use protocol::{
    Message, Mode, Mover, Moves, Player, Pointer, Request, Route, ScreenAction, ScreenView, Tone,
};
use records::tree::Cursor;
use rules::{MoveLine, Position, Square, SquareSet};
use std::ops::RangeInclusive;

const EMPTIES: RangeInclusive<u32> = 2..=10;
const USUAL_EMPTIES: u32 = 4;
const RECENT_GAMES: usize = 100;
/// Self-play opens at random, so that its games differ.
const RANDOM_MOVES: usize = 8;
/// The widest margin of a game from self-play. A rout is too easy to count.
const CLOSE_GAME: i32 = 24;
/// For so long after it is posed, an ending from self-play gives way to one from the archive.
const GLANCE_MS: u64 = 2000;

#[derive(Debug)]
pub struct Counting {
    /// Those of the games and the archive, with any number of empty squares.
    endings: Vec<(Position, EndingSource)>,
    posed: Vec<Position>,
    ending: Ending,
}

#[derive(Debug)]
struct Ending {
    /// It has no moves until the answer is told.
    cursor: Cursor,
    source: EndingSource,
    since: u64,
    picked: Option<Square>,
    stage: Stage,
    is_running: bool,
}

/// `discs` is the player's count, unless they have asked for the answer.
#[derive(Debug)]
enum Stage {
    Asking,
    Grading { discs: Option<i32> },
    Told { title: Message, reason: Message, tone: Tone, best: SquareSet },
}

pub fn open(cx: &mut Context) -> Handled {
    let games = cx.library.list::<Game>(lists::GAMES, RECENT_GAMES)?;
    // The answer would be help in a game that is still being played.
    let lines = games.iter().filter(|game| game.is_finished()).map(|game| game.line());
    let endings: Vec<_> = lines.flat_map(|line| endings_of(&line, EndingSource::Games)).collect();
    let mut posed = Vec::new();
    let ending = Ending::draw(cx, USUAL_EMPTIES, &endings, &mut posed);
    Ok(Counting { endings, posed, ending }.into())
}

/// Only positions with a choice of moves are worth asking.
fn endings_of(line: &MoveLine, source: EndingSource) -> Vec<(Position, EndingSource)> {
    let fits = |it: &Position| EMPTIES.contains(&it.board().empty_count()) && it.legal().len() > 1;
    line.history().map(|played| played.before).filter(fits).map(|it| (it, source)).collect()
}

fn self_play(rng: &mut Rng) -> MoveLine {
    let mut line = MoveLine::new(Position::START);
    loop {
        let level = if line.moves().len() < RANDOM_MOVES { Level::Beginner } else { Level::Hard };
        let square = simple::choose(level, line.end().board(), rng);
        if square.and_then(|square| line.play(square).ok()).is_none() {
            return line;
        }
    }
}

/// The mover's discs after best play. Any empty squares go to the winner.
const fn final_discs(analyzed: &AnalyzedMove) -> i32 {
    32 + analyzed.score.whole_discs() / 2
}

impl Ending {
    fn draw(
        cx: &mut Context,
        empties: u32,
        endings: &[(Position, EndingSource)],
        posed: &mut Vec<Position>,
    ) -> Self {
        let empties = empties.clamp(*EMPTIES.start(), *EMPTIES.end());
        let fits = |(it, _): &(Position, _)| it.board().empty_count() == empties;
        let is_fresh = |it: &(Position, _)| fits(it) && !posed.contains(&it.0);
        let mut found: Vec<_> = endings.iter().copied().filter(is_fresh).collect();
        while found.is_empty() {
            let line = self_play(&mut cx.rng);
            if line.end().board().final_score().abs() <= CLOSE_GAME {
                found = endings_of(&line, EndingSource::SelfPlay);
                found.retain(is_fresh);
            }
        }
        let (position, source) = found[cx.rng.usize(..found.len())];
        posed.push(position);
        let (cursor, stage) = (Cursor::at_end(MoveLine::new(position)), Stage::Asking);
        Self { cursor, source, since: cx.now, picked: None, stage, is_running: false }
    }

    const fn start(&self) -> Position {
        self.cursor.line().start()
    }

    const fn empties(&self) -> u32 {
        self.start().board().empty_count()
    }

    const fn is_told(&self) -> bool {
        matches!(self.stage, Stage::Told { .. })
    }

    /// `moves` are exact, the best first. The player's own is counted out if it is as good as any.
    fn tell(&mut self, moves: &[AnalyzedMove], discs: Option<i32>) -> Option<()> {
        let (start, top) = (self.start(), moves.first()?);
        let picked = moves.iter().find(|it| Some(it.square) == self.picked);
        let shown = picked.filter(|it| it.score == top.score).unwrap_or(top);
        let line = Moves(shown.line.clone()).replay(start)?;
        let (count, end) = (final_discs(shown), line.end());
        // Nobody is wrong for leaving out the empty squares.
        let is_right = |discs| discs == count || discs == end.count(start.side()) as i32;
        let (title, tone) = match picked.zip(discs) {
            None => (Message::new("counting.shown").with("best", shown.square), Tone::Plain),
            Some((picked, _)) if picked.square != shown.square => {
                let title = Message::new("counting.wrongMove").with("move", picked.square);
                (title.with("count", final_discs(picked)), Tone::Bad)
            }
            Some((_, discs)) if is_right(discs) => (Message::new("counting.right"), Tone::Good),
            Some((_, discs)) => {
                (Message::new("counting.wrongCount").with("count", discs), Tone::Minor)
            }
        };
        let is_full = end.board().empty_count() == 0;
        let reason = Message::new(if is_full { "counting.result" } else { "counting.resultEarly" })
            .with("best", shown.square)
            .with("own", count)
            .with("other", 64 - count);
        let best = moves.iter().filter(|it| it.score == top.score).map(|it| it.square).collect();
        self.stage = Stage::Told { title, reason, tone, best };
        (self.cursor, self.is_running) = (Cursor::new(line, 0), true);
        Some(())
    }

    fn topic(&self) -> Topic {
        let start = self.start();
        let Stage::Told { title, reason, tone, best } = &self.stage else {
            let mut topic = Topic::new(start, about_turn("status.puzzle", start.side()));
            topic.advice.reason = Some(match self.picked {
                Some(square) => Message::new("counting.picked").with("move", square),
                None => Message::new("counting.task"),
            });
            topic.pointers.extend(self.picked.map(|square| (square, Pointer::Concerned)));
            return topic;
        };
        let mut topic = Topic::new(start, title.clone());
        (topic.advice.reason, topic.advice.tone) = (Some(reason.clone()), *tone);
        if self.cursor.ply() == 0 {
            let missed = self.picked.filter(|&square| !best.contains(square));
            topic.pointers.extend(missed.map(|square| (square, Pointer::Mistake)));
            topic.pointers.extend(best.iter().map(|square| (square, Pointer::Best)));
        }
        topic
    }
}

impl Counting {
    fn pose(&mut self, cx: &mut Context, empties: u32) {
        self.ending = Ending::draw(cx, empties, &self.endings, &mut self.posed);
    }

    fn add_archive(&mut self, cx: &mut Context, games: &[Moves]) {
        let lines = games.iter().filter_map(|moves| moves.replay(Position::START));
        self.endings.extend(lines.flat_map(|line| endings_of(&line, EndingSource::Archive)));
        let Ending { source, since, picked, stage, .. } = &self.ending;
        let is_untouched = matches!(stage, Stage::Asking) && picked.is_none();
        if *source == EndingSource::SelfPlay && is_untouched && cx.now < since + GLANCE_MS {
            let other = Ending::draw(cx, self.ending.empties(), &self.endings, &mut self.posed);
            if other.source != EndingSource::SelfPlay {
                self.ending = other;
            }
        }
    }
}

impl Screen for Counting {
    fn route(&self, _: &Context) -> Route {
        Route::Counting
    }

    fn view(&self, _: &Context) -> ScreenView {
        let ending = &self.ending;
        let last_step = ending.cursor.last_move().map(|played| {
            let message = Message::new("announce.move").with("color", played.color());
            message.with("square", played.square).with("count", played.flipped().len())
        });
        ScreenView::Counting(CountingView {
            empties: ending.empties(),
            choices: EMPTIES.collect(),
            source: ending.source,
            has_move: ending.picked.is_some(),
            is_told: ending.is_told(),
            is_running: ending.is_running && ending.cursor.next_move().is_some(),
            last_step,
        })
    }

    fn act(&mut self, cx: &mut Context, action: ScreenAction) -> Handled {
        let ScreenAction::InCounting { action } = action else { return Ok(Next::Stay) };
        let ending = &mut self.ending;
        let is_asking = matches!(ending.stage, Stage::Asking);
        match action {
            CountingAction::Pose { empties } => self.pose(cx, empties),
            CountingAction::Answer { discs } if is_asking && ending.picked.is_some() => {
                ending.stage = Stage::Grading { discs: Some(discs) };
            }
            CountingAction::ShowAnswer if is_asking => {
                ending.stage = Stage::Grading { discs: None };
            }
            CountingAction::Step if ending.is_running => {
                ending.cursor.go_to(ending.cursor.ply() + 1);
            }
            CountingAction::AddGames { games } => self.add_archive(cx, &games),
            CountingAction::Answer { .. } | CountingAction::ShowAnswer | CountingAction::Step => {}
        }
        Ok(Next::Stay)
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Stage::Grading { discs } = self.ending.stage
            && let Some(moves) = cx.knowledge.analyses.moves(self.ending.start())
            && moves.iter().all(AnalyzedMove::is_exact)
        {
            self.ending.tell(moves, discs);
        }
    }

    fn searches(&self, cx: &Context) -> Vec<Request> {
        cx.knowledge.analyses.searches(self.ending.start())
    }

    fn board<'a>(&'a self, _: &'a Context) -> Option<Board<'a>> {
        let ending = &self.ending;
        let usual = status(&ending.cursor, None);
        let (refusal, status) = match ending.stage {
            Stage::Asking => (None, usual),
            Stage::Grading { .. } => (Some("game.outOfTurn"), Message::new("status.grading")),
            Stage::Told { .. } => (Some("game.puzzleOver"), usual),
        };
        let mut board = Board {
            refusal,
            is_waiting: matches!(ending.stage, Stage::Grading { .. }),
            hides_counts: !ending.is_told(),
            topic: Some(ending.topic()),
            status: Some(status),
            ..Board::new(Mode::Puzzle, &ending.cursor)
        };
        board.players[ending.start().side() as usize] = Player::You;
        Some(board)
    }

    /// The move is marked and not played, since its flips are part of the count.
    fn play(&mut self, _: &mut Context, square: Square, _: Mover) {
        self.ending.picked = Some(square);
    }

    fn step_to(&mut self, _: &mut Context, ply: usize) {
        self.ending.cursor.go_to(ply);
        self.ending.is_running = false;
    }

    fn bookmark(&self, _: &Context) -> Option<Bookmark> {
        Some(Bookmark { step: self.ending.empties() as usize, ..Route::Counting.into() })
    }

    fn resume(&mut self, cx: &mut Context, bookmark: &Bookmark) {
        self.posed.clear();
        self.pose(cx, bookmark.step as u32);
    }
}
