//! Practising an opening: the player takes a side, and the computer answers from the book.

use super::{Behaviour, Strength};
use crate::analyses::verdict_of;
use crate::context::Context;
use crate::saved_game::SavedGame;
use crate::status::{about_turn, status};
use crate::topic::{Topic, move_title};
use coach::Verdict;
use engine::{AnalyzedMove, Level, Score};
use protocol::{
    DrillStage, DrillView, GameId, Message, Mode, Mover, Player, Pointer, PuzzleStage, PuzzleView,
    Request, Tone, View, WayBack,
};
use records::tree::{Cursor, Tree};
use rules::{Color, MoveLine, Played, Square};

/// A move that loses this much by the book stops the drill.
const MISS: Score = Score::discs(2);
/// Without an archive the computer plays moves that lose less than this, the better ones more often.
const PLAYABLE: Score = Score::discs(5);

/// Its moves are never added to the study's tree.
#[derive(Debug)]
pub struct Drill {
    game: GameId,
    cursor: Cursor,
    first_ply: usize,
    /// The player's color.
    pub side: Color,
    /// The book's verdict on the last move, if that was a miss.
    miss: Option<Verdict>,
    /// How often the archive has each move of the position on screen.
    games: Vec<(Square, u32)>,
    /// The move that the computer is about to make.
    answer: Option<Square>,
}

impl Drill {
    pub fn new(game: GameId, line: MoveLine, side: Color) -> Self {
        let (first_ply, cursor) = (line.moves().len(), Cursor::at_end(line));
        Self { game, cursor, first_ply, side, miss: None, games: Vec::new(), answer: None }
    }

    /// `games` has a count for each legal move. The computer's answer is drawn again.
    pub fn weigh_moves(&mut self, games: Vec<u32>) {
        self.games = self.cursor.position().legal().iter().zip(games).collect();
        self.answer = None;
    }

    fn book<'a>(&self, cx: &'a Context) -> Option<&'a [AnalyzedMove]> {
        cx.knowledge.analyses.book(self.cursor.position())
    }

    /// `None` until the engine has said whether the position is in the book.
    fn stage(&self, cx: &Context) -> Option<DrillStage> {
        if self.miss.is_some() {
            return Some(DrillStage::Missed);
        }
        Some(if self.book(cx)?.is_empty() { DrillStage::Ended } else { DrillStage::Going })
    }

    /// Each of the book's moves with its share of the computer's answers. Moves that the book
    /// follows up are preferred, since any other ends the drill.
    fn weights(&self, book: &[AnalyzedMove]) -> Vec<(Square, u64)> {
        let best = book.first().map_or(Score::ZERO, |it| it.score);
        let played = |it: &AnalyzedMove| {
            let found = self.games.iter().find(|(square, _)| *square == it.square);
            found.map_or(0, |&(_, games)| u64::from(games))
        };
        let merit = |it: &AnalyzedMove| {
            u64::try_from((PLAYABLE - (best - it.score)).ticks()).unwrap_or_default()
        };
        let is_followed = |it: &AnalyzedMove| u64::from(it.line.len() > 1);
        let ways: [&dyn Fn(&AnalyzedMove) -> u64; 4] = [
            &|it| played(it) * is_followed(it),
            &|it| merit(it) * is_followed(it),
            &played,
            &merit,
        ];
        let weigh = ways.into_iter().find(|weigh| book.iter().any(|it| weigh(it) > 0));
        weigh.map_or(Vec::new(), |weigh| book.iter().map(|it| (it.square, weigh(it))).collect())
    }

    fn draw_answer(&self, cx: &mut Context) -> Option<Square> {
        let weights = self.weights(self.book(cx)?);
        let mut lot = cx.rng.u64(..weights.iter().map(|(_, weight)| weight).sum::<u64>().max(1));
        for (square, weight) in weights {
            let Some(left) = lot.checked_sub(weight) else { return Some(square) };
            lot = left;
        }
        None
    }

    fn judge(&mut self, cx: &mut Context, played: Played) -> Option<()> {
        let book = cx.knowledge.analyses.book(played.before)?;
        let mut verdict = verdict_of(played.before, book, book.first()?.depth)?;
        verdict.grade(played.square).filter(|grade| grade.loss >= MISS)?;
        // Practice must call it a mistake too.
        verdict.margin = verdict.margin.min(MISS - Score::from_ticks(1));
        self.keep_for_practice(cx, played, verdict.narrowed_to(played.square)?);
        self.miss = Some(verdict);
        Some(())
    }

    /// Saves the line with the verdict on its last move, in place of an earlier miss in that position.
    fn keep_for_practice(&self, cx: &mut Context, played: Played, verdict: Verdict) {
        let is_same = |game: &&SavedGame| {
            game.is_drill_miss && game.line().position_at(game.dealt) == played.before
        };
        let earlier = cx.library.all().find(is_same).map(|game| game.id);
        let id = earlier.unwrap_or_else(|| cx.add_game(Tree::default()));
        let mut game = SavedGame::new(id, cx.now, Tree::from(self.cursor.line()), self.side);
        let ply = self.cursor.ply() - 1;
        (game.studied, game.is_drill_miss) = (true, true);
        (game.dealt, game.reviewed_side) = (ply, Some(self.side));
        game.verdicts.resize(ply, None);
        game.verdicts.push(Some(verdict));
        cx.library.add(game);
    }
}

impl Behaviour for Drill {
    fn mode(&self) -> Mode {
        Mode::Puzzle
    }

    fn game(&self, _: &Context) -> GameId {
        self.game
    }

    fn cursor<'a>(&'a self, _: &'a Context) -> &'a Cursor {
        &self.cursor
    }

    fn first_ply(&self, _: &Context) -> usize {
        self.first_ply
    }

    /// There is no redo: the computer may answer differently next time.
    fn step_to(&mut self, _: &mut Context, ply: usize) {
        if ply < self.cursor.ply() {
            let from_there = Self::new(self.game, self.cursor.line().up_to(ply), self.side);
            *self = Self { first_ply: self.first_ply, ..from_there };
        }
    }

    fn computer(&self, _: &Context) -> Option<Color> {
        Some(!self.side)
    }

    fn strength(&self, _: &Context) -> Option<Strength> {
        self.answer.map(|_| Strength { level: Level::Max, think_ms: 1 })
    }

    fn prepared_move(&self) -> Option<Square> {
        self.answer
    }

    fn refusal(&self, cx: &Context) -> Option<&'static str> {
        match self.stage(cx) {
            None => Some("game.outOfTurn"),
            Some(DrillStage::Going) => None,
            Some(DrillStage::Missed | DrillStage::Ended) => Some("game.puzzleOver"),
        }
    }

    fn play(&mut self, cx: &mut Context, square: Square, by: Mover) {
        let Ok(played) = self.cursor.play(square) else { return };
        (self.games, self.answer) = (Vec::new(), None);
        if by == Mover::Human {
            self.judge(cx, played);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        let is_due = self.miss.is_none() && self.cursor.position().turn() == Some(!self.side);
        if is_due && self.answer.is_none() {
            self.answer = self.draw_answer(cx);
        }
    }

    fn searches(&self, cx: &Context) -> Vec<Request> {
        let request = Request::Book { position: self.cursor.position() };
        self.stage(cx).is_none().then_some(request).into_iter().collect()
    }

    fn is_waiting(&self, cx: &Context) -> bool {
        self.stage(cx).is_none()
    }

    fn topic(&self, _: &Context) -> Option<Topic> {
        let played = self.cursor.last_move()?;
        let grade = self.miss.as_ref()?.grade(played.square)?;
        let mut topic =
            Topic::new(played.before, move_title("study.drill.miss", played, Some(grade)));
        topic.advice.tone = Tone::Bad;
        topic.pointers.push((played.square, Pointer::Mistake));
        topic.explain(grade);
        Some(topic)
    }

    fn status(&self, cx: &Context) -> Option<Message> {
        let is_at_start = self.cursor.ply() == self.first_ply;
        let usual = status(&self.cursor, self.computer(cx));
        Some(match self.stage(cx) {
            Some(DrillStage::Missed) => Message::new("status.failed"),
            Some(DrillStage::Ended) if is_at_start => Message::new("study.drill.outside"),
            Some(DrillStage::Ended) => Message::new("study.drill.ended"),
            _ if usual.key == "status.yourTurn" => about_turn("status.puzzle", self.side),
            _ => usual,
        })
    }

    fn way_back(&self, _: &Context) -> Option<WayBack> {
        Some(WayBack::Study)
    }

    fn describe(&self, cx: &Context, view: &mut View) {
        let stage = self.stage(cx).unwrap_or(DrillStage::Going);
        let can_play_on = stage == DrillStage::Ended && cx.can_start_games() && !view.state.over;
        view.drill = Some(DrillView { stage, can_play_on });
        // A miss has the controls of a failed puzzle.
        view.puzzle = (stage == DrillStage::Missed).then_some(PuzzleView {
            stage: PuzzleStage::Failed,
            more_to_practise: None,
            theme: None,
        });
        for side in &mut view.sides {
            side.player = if side.computer { Player::Unnamed } else { Player::You };
        }
    }
}
