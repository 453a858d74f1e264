//! Practicing an opening: the player takes a side, and the computer answers from their lines, or
//! from the book where they have none.

use super::{Handled, Next, Screen};
use crate::board::{Board, ComputerReply};
use crate::context::Context;
use crate::model::{Card, LineProgress};
use crate::reviewer::fine_moves;
use crate::status::{about_turn, status};
use crate::topic::{Topic, miss_title};
use crate::trainer::Repertoire;
use coach::Verdict;
use coach::verdict::Grade;
use engine::{AnalyzedMove, Score};
use protocol::screens::{DrillAction, DrillStage, DrillView};
use protocol::{
    Message, Mode, Mover, Player, Pointer, Request, Route, ScreenAction, ScreenView, Tone,
};
use records::tree::Cursor;
use rules::{Color, MoveLine, Played, Position, Square, SquareSet};

/// Without an archive the computer plays moves that lose less than this, the better ones more often.
const PLAYABLE: Score = Score::discs(5);

/// Its moves are never added to the study's tree.
#[derive(Debug)]
pub struct Drill {
    cursor: Cursor,
    first_ply: usize,
    /// The player's color.
    side: Color,
    repertoire: Repertoire,
    miss: Option<Miss>,
    /// Whether the player has just been shown the move that they are to make.
    is_retry: bool,
    /// How often the archive has each move of the position on screen.
    games: Vec<(Square, u32)>,
    /// The move that the computer is about to make.
    answer: Option<Square>,
}

/// What was wrong with the last move.
#[derive(Clone, Copy, Debug)]
enum Miss {
    Book(Grade),
    Lines,
}

pub fn open(cx: &mut Context, line: MoveLine, side: Color) -> Handled {
    let repertoire = cx.repertoire()?;
    let game = &cx.table.game;
    let is_of_game = game.is_listed() && line.moves().starts_with(game.cursor.path());
    if is_of_game && !cx.allows_coach(game) {
        return Err(Message::new("game.noStudy").into());
    }
    cx.note_help(is_of_game.then_some(game.id), "game.help.study");
    let (first_ply, cursor, games) = (line.moves().len(), Cursor::at_end(line), Vec::new());
    let (miss, answer) = (None, None);
    Ok(Drill { cursor, first_ply, side, repertoire, miss, is_retry: false, games, answer }.into())
}

impl Drill {
    fn own_moves(&self, position: Position) -> SquareSet {
        self.repertoire.lines.moves(self.side, position)
    }

    /// Whether the player's lines go on from the position on screen, or have led the drill to it.
    fn in_lines(&self) -> bool {
        let last = self.cursor.last_move().filter(|_| self.cursor.ply() > self.first_ply);
        let mut positions = last.map(|it| it.before).into_iter().chain([self.cursor.position()]);
        !matches!(self.miss, Some(Miss::Book(_)))
            && positions.any(|position| !self.own_moves(position).is_empty())
    }

    fn book<'a>(&self, cx: &'a Context) -> Option<&'a [AnalyzedMove]> {
        cx.knowledge.analyses.book(self.cursor.position())
    }

    /// `None` until the engine has said whether the position is in the book.
    fn stage(&self, cx: &Context) -> Option<DrillStage> {
        if self.miss.is_some() {
            return Some(DrillStage::Missed);
        }
        let has_ended = match self.in_lines() {
            true => self.own_moves(self.cursor.position()).is_empty(),
            false => self.book(cx)?.is_empty(),
        };
        Some(if has_ended { DrillStage::Ended } else { DrillStage::Going })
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

    /// A branch of the player's lines, and one that leads to a card that is due if there is any.
    fn draw_branch(&self, cx: &mut Context) -> Option<Square> {
        let (lines, clock) = (&self.repertoire.lines, cx.clock());
        let is_due = |card: &_| self.repertoire.schedule(card).is_due(clock);
        let branches = lines.branches(self.side, self.cursor.position()).into_iter();
        let (due, others): (Vec<_>, Vec<_>) =
            branches.partition(|&(_, to)| lines.cards_from(self.side, to).into_iter().any(is_due));
        cx.rng.choice(if due.is_empty() { others } else { due }).map(|(square, _)| square)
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

    /// Only the lines' own move is right. It is an answer to their card like any other.
    fn judge_by_lines(&mut self, cx: &mut Context, played: Played) {
        let is_right = self.own_moves(played.before).contains(played.square);
        let card = self.repertoire.lines.card(self.side, played.before);
        if let Some(card) = card.filter(|_| !self.is_retry) {
            let schedule = self.repertoire.schedule(card).answered(is_right, cx.clock());
            cx.library.add(LineProgress { id: card.id, schedule });
        }
        self.miss = (!is_right).then_some(Miss::Lines);
    }

    /// A miss stops the drill, and becomes a card.
    fn judge(&mut self, cx: &mut Context, played: Played) -> Option<()> {
        let book = cx.knowledge.analyses.book(played.before)?;
        let verdict = Verdict::of_analysis(played.before.board(), book)?;
        let grade = verdict.grade(played.square).filter(|grade| grade.mistake)?;
        let before = Cursor::new(self.cursor.line().clone(), self.cursor.ply() - 1);
        cx.library.add(Card { answers: fine_moves(&verdict), ..Card::new(&before, grade, cx.now) });
        self.miss = Some(Miss::Book(grade));
        Some(())
    }

    fn topic(&self) -> Option<Topic> {
        let played = self.cursor.last_move()?;
        let own = self.own_moves(played.before);
        let title = match self.miss? {
            Miss::Book(grade) => miss_title(played, grade),
            Miss::Lines => {
                Message::new("lines.miss").with("move", played.square).with("best", own.first()?)
            }
        };
        let mut topic = Topic::new(played.before, title);
        topic.advice.tone = Tone::Bad;
        topic.pointers.push((played.square, Pointer::Mistake));
        match self.miss? {
            Miss::Book(grade) => topic.explain(grade),
            Miss::Lines => topic.pointers.extend(own.iter().map(|square| (square, Pointer::Best))),
        }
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
        ScreenView::Drill(DrillView {
            stage,
            can_play_on: self.can_play_on(cx),
            in_lines: self.in_lines(),
        })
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

    fn read(&mut self, cx: &mut Context) {
        if let Ok(repertoire) = cx.repertoire() {
            self.repertoire = repertoire;
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        let is_due = self.miss.is_none() && self.cursor.position().turn() == Some(!self.side);
        if is_due && self.answer.is_none() {
            self.answer = if self.in_lines() { self.draw_branch(cx) } else { self.draw_answer(cx) };
        }
    }

    fn searches(&self, cx: &Context) -> Vec<Request> {
        let request = Request::Book { position: self.cursor.position() };
        self.stage(cx).is_none().then_some(request).into_iter().collect()
    }

    fn board<'a>(&'a self, cx: &'a Context) -> Option<Board<'a>> {
        let (stage, usual) = (self.stage(cx), status(&self.cursor, Some(!self.side)));
        let status = match stage {
            Some(DrillStage::Missed) if self.in_lines() => Message::new("lines.trying"),
            Some(DrillStage::Missed) => Message::new("status.failed"),
            Some(DrillStage::Ended) if self.in_lines() => Message::new("lines.ended"),
            Some(DrillStage::Ended) if self.cursor.ply() == self.first_ply => {
                Message::new("study.drill.outside")
            }
            Some(DrillStage::Ended) => Message::new("study.drill.ended"),
            _ if usual.key == "status.yourTurn" && !self.in_lines() => {
                about_turn("status.puzzle", self.side)
            }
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
            allows_hint: !self.in_lines(),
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
        match by {
            Mover::Human if self.own_moves(played.before).is_empty() => {
                self.judge(cx, played);
            }
            Mover::Human => self.judge_by_lines(cx, played),
            _ => {}
        }
        self.is_retry = false;
    }

    /// There is no redo: the computer may answer differently next time.
    fn step_to(&mut self, _: &mut Context, ply: usize) {
        if ply < self.cursor.ply() {
            self.is_retry = self.miss.take().is_some() && ply + 1 == self.cursor.ply();
            self.cursor = Cursor::at_end(self.cursor.line().up_to(ply));
            (self.games, self.answer) = (Vec::new(), None);
        }
    }
}
