//! Practising an opening: the player takes a side, and the computer answers from the book.

use super::{Handled, Next, Screen};
use crate::board::{Board, ComputerReply};
use crate::context::Context;
use crate::model::Card;
use crate::reviewer::fine_moves;
use crate::status::{about_turn, status};
use crate::topic::{Topic, miss_title};
use coach::Verdict;
use coach::verdict::Grade;
use engine::{AnalyzedMove, Score};
use protocol::screens::{DrillAction, DrillStage, DrillView};
use protocol::{
    Message, Mode, Mover, Player, Pointer, Request, Route, ScreenAction, ScreenView, Tone,
};
use records::tree::Cursor;
use rules::{Color, MoveLine, Played, Square};

/// Without an archive the computer plays moves that lose less than this, the better ones more often.
const PLAYABLE: Score = Score::discs(5);

/// Its moves are never added to the study's tree.
#[derive(Debug)]
pub struct Drill {
    cursor: Cursor,
    first_ply: usize,
    /// The player's color.
    side: Color,
    /// The book's grade of the last move, if that was a miss.
    miss: Option<Grade>,
    /// How often the archive has each move of the position on screen.
    games: Vec<(Square, u32)>,
    /// The move that the computer is about to make.
    answer: Option<Square>,
}

pub fn open(cx: &mut Context, line: MoveLine, side: Color) -> Handled {
    let game = &cx.table.game;
    let is_of_game = game.is_listed() && line.moves().starts_with(game.cursor.path());
    if is_of_game && !cx.allows_coach(game) {
        return Err(Message::new("game.noStudy").into());
    }
    cx.note_help(is_of_game.then_some(game.id), "game.help.study");
    Ok(Drill::new(line, side).into())
}

impl Drill {
    fn new(line: MoveLine, side: Color) -> Self {
        let (first_ply, cursor) = (line.moves().len(), Cursor::at_end(line));
        Self { cursor, first_ply, side, miss: None, games: Vec::new(), answer: None }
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

    /// A miss stops the drill, and becomes a card.
    fn judge(&mut self, cx: &mut Context, played: Played) -> Option<()> {
        let book = cx.knowledge.analyses.book(played.before)?;
        let verdict = Verdict::of_analysis(played.before.board(), book)?;
        let grade = verdict.grade(played.square).filter(|grade| grade.mistake)?;
        let before = Cursor::new(self.cursor.line().clone(), self.cursor.ply() - 1);
        cx.library.add(Card { answers: fine_moves(&verdict), ..Card::new(&before, grade, cx.now) });
        self.miss = Some(grade);
        Some(())
    }

    fn topic(&self) -> Option<Topic> {
        let (played, grade) = (self.cursor.last_move()?, self.miss?);
        let mut topic = Topic::new(played.before, miss_title(played, grade));
        topic.advice.tone = Tone::Bad;
        topic.pointers.push((played.square, Pointer::Mistake));
        topic.explain(grade);
        Some(topic)
    }

    fn can_play_on(&self, cx: &Context) -> bool {
        self.stage(cx) == Some(DrillStage::Ended)
            && cx.is_for_play()
            && !self.cursor.position().is_over()
    }
}

impl Screen for Drill {
    fn route(&self, _: &Context) -> Route {
        Route::Drill { color: self.side }
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let stage = self.stage(cx).unwrap_or(DrillStage::Going);
        ScreenView::Drill(DrillView { stage, can_play_on: self.can_play_on(cx) })
    }

    fn act(&mut self, cx: &mut Context, action: ScreenAction) -> Handled {
        let ScreenAction::InDrill { action } = action else { return Ok(Next::Stay) };
        match action {
            DrillAction::WeighMoves { games } => {
                self.games = self.cursor.position().legal().iter().zip(games).collect();
                self.answer = None;
            }
            DrillAction::PlayOn if self.can_play_on(cx) => {
                cx.begin_from(self.cursor.line(), self.side);
                return Ok(Next::Play);
            }
            DrillAction::PlayOn => {}
        }
        Ok(Next::Stay)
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

    fn board<'a>(&'a self, cx: &'a Context) -> Option<Board<'a>> {
        let (stage, usual) = (self.stage(cx), status(&self.cursor, Some(!self.side)));
        let status = match stage {
            Some(DrillStage::Missed) => Message::new("status.failed"),
            Some(DrillStage::Ended) if self.cursor.ply() == self.first_ply => {
                Message::new("study.drill.outside")
            }
            Some(DrillStage::Ended) => Message::new("study.drill.ended"),
            _ if usual.key == "status.yourTurn" => about_turn("status.puzzle", self.side),
            _ => usual,
        };
        let mut board = Board {
            first_ply: self.first_ply,
            computer: Some(!self.side),
            reply: self.answer.map(ComputerReply::Prepared),
            refusal: match stage {
                None => Some("game.outOfTurn"),
                Some(DrillStage::Going) => None,
                Some(DrillStage::Missed | DrillStage::Ended) => Some("game.puzzleOver"),
            },
            is_waiting: stage.is_none(),
            allows_hint: true,
            topic: self.topic(),
            status: Some(status),
            ..Board::new(Mode::Puzzle, &self.cursor)
        };
        board.players[self.side as usize] = Player::You;
        Some(board)
    }

    fn play(&mut self, cx: &mut Context, square: Square, by: Mover) {
        let Ok(played) = self.cursor.play(square) else { return };
        (self.games, self.answer) = (Vec::new(), None);
        if by == Mover::Human {
            self.judge(cx, played);
        }
    }

    /// There is no redo: the computer may answer differently next time.
    fn step_to(&mut self, _: &mut Context, ply: usize) {
        if ply < self.cursor.ply() {
            *self = Self {
                first_ply: self.first_ply,
                ..Self::new(self.cursor.line().up_to(ply), self.side)
            };
        }
    }
}
