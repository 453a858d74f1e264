//! Random actions. Each match is over an enum of all kinds, so a new action does not compile until it
//! is here, and each kind is checked to give an action of that kind.

use crate::mock_engine::answer;
use crate::tab::{Tab, level, moves};
use app::links::{Shared, Turn};
use engine::Level;
use fastrand::Rng;
use protocol::screens::*;
use protocol::*;
use records::read_first;
use records::tree::{Cursor, Tree};
use rules::{Color, MoveLine, Position, Square};
use std::fmt::Debug;
use strum::IntoEnumIterator;

pub const RECORDS: [&str; 4] = ["f5d6c3", "e6f4e3f6g5d6e7f5", "e6f4e3f6g5d6e7f5c5", "f5d6a1"];

pub fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}

pub struct Dice<'a> {
    pub rng: &'a mut Rng,
    pub tab: &'a Tab,
}

impl Dice<'_> {
    fn of_any_kind<Kind, T>(&mut self, make: fn(&mut Self, Kind) -> T) -> T
    where
        Kind: IntoEnumIterator + for<'b> From<&'b T> + Copy + PartialEq + Debug,
    {
        let kind = pick(self.rng, &Kind::iter().collect::<Vec<_>>());
        let made = make(self, kind);
        assert_eq!(Kind::from(&made), kind);
        made
    }

    /// Mostly one that means something on the screen that is open.
    pub fn action(&mut self) -> Action {
        use ScreenActionKind as On;
        let own = match self.tab.view.screen {
            ScreenView::Play(_) => Some(On::InPlay),
            ScreenView::Study(_) => Some(On::InStudy),
            ScreenView::Review(_) => Some(On::InReview),
            ScreenView::Puzzle(_) => Some(On::InPuzzle),
            ScreenView::Practice(_) => Some(On::InPractice),
            ScreenView::Drill(_) => Some(On::InDrill),
            ScreenView::Counting(_) => Some(On::InCounting),
            ScreenView::Editor(_) => Some(On::InEditor),
            ScreenView::Enter(_) => Some(On::InEnter),
            ScreenView::Games(_) => Some(On::InGames),
            ScreenView::ReviewAll(_) => Some(On::InReviewAll),
            ScreenView::Open => Some(On::InOpen),
            ScreenView::Diagram | ScreenView::Learn | ScreenView::Puzzles => None,
        };
        match (self.rng.u32(..10), own) {
            (0..=2, Some(kind)) => Action::OnScreen(self.on_screen(kind)),
            (3 | 4, _) => self.session_wide(ActionKind::Tap),
            (5, _) => self.session_wide(ActionKind::Go),
            _ => self.of_any_kind(Self::session_wide),
        }
    }

    fn session_wide(&mut self, kind: ActionKind) -> Action {
        use ActionKind as Kind;
        let job = self.tab.jobs.engine.first().cloned();
        let id = job.as_ref().map_or(0, |job| job.id);
        match kind {
            Kind::Set => Action::Set { setting: self.page_setting() },
            Kind::Choose => Action::Choose { setting: self.setting() },
            Kind::SetRecord => Action::SetRecord { text: self.rng.bool().then(|| self.text()) },
            Kind::Pick => Action::Pick { game: self.record() },
            Kind::AttributesSettled => Action::AttributesSettled,
            Kind::Call => {
                let method = pick(
                    self.rng,
                    &[Kind::Play, Kind::Load, Kind::NewGame, Kind::Undo, Kind::GoTo],
                );
                Action::Call { action: Box::new(self.session_wide(method)) }
            }
            Kind::Play => Action::Play { square: self.square().to_string() },
            Kind::Load => Action::Load { text: self.text() },
            Kind::NewGame => Action::NewGame,
            Kind::Undo => Action::Undo,
            Kind::Redo => Action::Redo,
            Kind::GoTo => Action::GoTo { ply: self.ply() },
            Kind::Tap => Action::Tap { square: self.square() },
            Kind::Hint => Action::Hint,
            Kind::ShowLine => Action::ShowLine { moves: Moves(vec![self.square()]) },
            Kind::Go => Action::Go { route: self.of_any_kind(Self::route) },
            Kind::Back => Action::Back,
            Kind::Open => Action::Open { game: self.record(), ply: None },
            Kind::OpenLink => Action::OpenLink { text: self.link().fragment() },
            Kind::ShowSheet => Action::ShowSheet { sheet: self.rng.bool().then(|| "more".into()) },
            Kind::AnswerNotice => Action::AnswerNotice,
            Kind::CloseNotice => Action::CloseNotice,
            Kind::RecordHint => Action::RecordHint { id: "lesson/wedge".into() },
            Kind::RecordTry => {
                Action::RecordTry { id: "lesson/wedge".into(), solved: self.rng.bool() }
            }
            Kind::UseStorage => {
                Action::UseStorage { values: self.tab.local_values(), utc_offset: 60 }
            }
            Kind::TimeZoneChanged => {
                Action::TimeZoneChanged { utc_offset: self.rng.i32(-720..840) }
            }
            Kind::StorageChanged => {
                Action::StorageChanged { values: self.tab.local_values().unwrap() }
            }
            Kind::LocalRefused => Action::LocalRefused { keys: Vec::new() },
            // The real answers come from the browser. This one is to no job.
            Kind::StoreReplied => {
                Action::StoreReplied { id: 0, reply: StoreReply::Read { pages: Vec::new() } }
            }
            Kind::NameOpenings => Action::NameOpenings {
                openings: vec![NamedOpening { id: "perpendicular".into(), moves: moves("f5d6") }],
            },
            Kind::TimerFired => {
                Action::TimerFired { id: self.tab.jobs.timer.map_or(0, |timer| timer.id) }
            }
            Kind::EngineReplied => {
                let request =
                    job.map_or(Request::Book { position: Position::START }, |job| job.request);
                Action::EngineReplied { id, reply: answer(request) }
            }
            Kind::EngineFailed => Action::EngineFailed { id, cause: Message::new("game.badReply") },
            Kind::OnScreen => Action::OnScreen(self.of_any_kind(Self::on_screen)),
        }
    }

    fn route(&mut self, kind: RouteKind) -> Route {
        match kind {
            RouteKind::Home => Route::Home,
            RouteKind::Game => Route::Game { id: self.id() },
            RouteKind::Review => Route::Review { id: self.id() },
            RouteKind::Study => Route::Study { id: self.id() },
            RouteKind::Link => Route::Link,
            RouteKind::Games => Route::Games,
            RouteKind::Open => Route::Open,
            RouteKind::Enter => Route::Enter { id: self.rng.bool().then(|| self.id()) },
            RouteKind::ReviewAll => Route::ReviewAll,
            RouteKind::Edit => Route::Edit,
            RouteKind::Practice => {
                Route::Practice { theme: self.rng.bool().then_some(coach::Theme::Corners) }
            }
            RouteKind::Drill => Route::Drill { color: self.color() },
            RouteKind::Counting => Route::Counting,
            RouteKind::Learn => Route::Learn,
            RouteKind::Puzzles => Route::Puzzles,
        }
    }

    fn on_screen(&mut self, kind: ScreenActionKind) -> ScreenAction {
        use ScreenActionKind as Kind;
        match kind {
            Kind::InPlay => ScreenAction::InPlay { action: self.of_any_kind(Self::play) },
            Kind::InStudy => ScreenAction::InStudy { action: self.of_any_kind(Self::study) },
            Kind::InReview => ScreenAction::InReview { action: self.of_any_kind(Self::review) },
            Kind::InPuzzle => ScreenAction::InPuzzle {
                action: self.of_any_kind(|_, PuzzleActionKind::Explain| PuzzleAction::Explain),
            },
            Kind::InPractice => ScreenAction::InPractice {
                action: self.of_any_kind(|dice, kind| match kind {
                    PracticeActionKind::ShowAnswer => PracticeAction::ShowAnswer,
                    PracticeActionKind::Next => PracticeAction::Next,
                    PracticeActionKind::PutAway => {
                        PracticeAction::PutAway { away: dice.rng.bool() }
                    }
                    PracticeActionKind::BringBack => PracticeAction::BringBack,
                }),
            },
            Kind::InDrill => ScreenAction::InDrill {
                action: self.of_any_kind(|dice, kind| match kind {
                    DrillActionKind::WeighMoves => {
                        DrillAction::WeighMoves { games: vec![dice.rng.u32(..), 0] }
                    }
                    DrillActionKind::PlayOn => DrillAction::PlayOn,
                }),
            },
            Kind::InCounting => {
                ScreenAction::InCounting { action: self.of_any_kind(Self::counting) }
            }
            Kind::InEditor => ScreenAction::InEditor { action: self.of_any_kind(Self::editor) },
            Kind::InEnter => ScreenAction::InEnter { action: self.of_any_kind(Self::enter) },
            Kind::InGames => ScreenAction::InGames { action: self.of_any_kind(Self::games) },
            Kind::InReviewAll => ScreenAction::InReviewAll {
                action: self.of_any_kind(|dice, ReviewAllActionKind::Pause| {
                    ReviewAllAction::Pause { paused: dice.rng.bool() }
                }),
            },
            Kind::InOpen => ScreenAction::InOpen {
                action: self.of_any_kind(|dice, OpenActionKind::ReviewAll| OpenAction::ReviewAll {
                    games: dice.games_to_review(),
                }),
            },
        }
    }

    fn counting(&mut self, kind: CountingActionKind) -> CountingAction {
        use CountingActionKind as Kind;
        match kind {
            Kind::Pose => CountingAction::Pose { empties: self.rng.u32(..13) },
            Kind::Answer => CountingAction::Answer { discs: self.rng.i32(-1..66) },
            Kind::ShowAnswer => CountingAction::ShowAnswer,
            Kind::Step => CountingAction::Step,
            Kind::AddGames => CountingAction::AddGames { games: vec![moves(&self.text())] },
        }
    }

    fn play(&mut self, kind: PlayActionKind) -> PlayAction {
        match kind {
            PlayActionKind::Start => PlayAction::Start { settings: vec![self.setting()] },
            PlayActionKind::Sent => PlayAction::Sent,
            PlayActionKind::TakeBack => PlayAction::TakeBack,
            PlayActionKind::Resign => PlayAction::Resign,
            PlayActionKind::Rematch => PlayAction::Rematch,
        }
    }

    fn study(&mut self, kind: StudyActionKind) -> StudyAction {
        use StudyActionKind as Kind;
        match kind {
            Kind::ShowTab => {
                StudyAction::ShowTab { tab: pick(self.rng, &[StudyTab::Moves, StudyTab::Grades]) }
            }
            Kind::ShowScores => StudyAction::ShowScores { on: self.rng.bool() },
            Kind::PauseAnalysis => StudyAction::PauseAnalysis { paused: self.rng.bool() },
            Kind::GoToMove => {
                let path = self.tab.view.state.moves.0.iter().copied().take(self.ply()).collect();
                StudyAction::GoToMove { path: Moves(path) }
            }
            Kind::TryLine => StudyAction::TryLine { path: moves(&self.text()) },
            Kind::LeaveVariation => StudyAction::LeaveVariation,
            Kind::Glyph => StudyAction::Glyph { glyph: self.rng.u8(..8) },
            Kind::Mark => StudyAction::Mark { square: self.square(), text: "A".into() },
            Kind::Promote => StudyAction::Promote,
            Kind::Delete => StudyAction::Delete,
            Kind::Draft => StudyAction::Draft { text: self.rng.bool().then(|| "half".into()) },
            Kind::Comment => StudyAction::Comment {
                text: format!("a \"note{}\"\n", self.rng.u64(..)),
                replaces: self.tab.view.comment.clone().unwrap_or_default(),
            },
            Kind::Turn => StudyAction::Turn,
            Kind::EditGame => StudyAction::EditGame,
            Kind::Rename => StudyAction::Rename { title: "Mine".into() },
            Kind::MarkLines => {
                StudyAction::MarkLines { color: self.rng.bool().then(|| self.color()) }
            }
            Kind::AddToLines => StudyAction::AddToLines,
            Kind::Discard => StudyAction::Discard,
            Kind::PlayFromHere => StudyAction::PlayFromHere,
            Kind::Review => StudyAction::Review { deeper: self.rng.bool() },
            Kind::TryAgain => StudyAction::TryAgain,
            Kind::ReviewAll => StudyAction::ReviewAll { games: self.games_to_review() },
        }
    }

    fn review(&mut self, kind: ReviewActionKind) -> ReviewAction {
        match kind {
            ReviewActionKind::ChooseSide => {
                ReviewAction::ChooseSide { color: self.color(), own: self.rng.bool() }
            }
            ReviewActionKind::Step => ReviewAction::Step { step: self.rng.usize(..7) },
            ReviewActionKind::ShowAnswer => ReviewAction::ShowAnswer,
            ReviewActionKind::Study => ReviewAction::Study,
            ReviewActionKind::Rematch => ReviewAction::Rematch,
        }
    }

    fn editor(&mut self, kind: EditorActionKind) -> EditorAction {
        use EditorActionKind as Kind;
        match kind {
            Kind::Brush => EditorAction::Brush { disc: self.rng.bool().then(|| self.color()) },
            Kind::SideToMove => EditorAction::SideToMove { color: self.color() },
            Kind::Turn => EditorAction::Turn,
            Kind::Mirror => EditorAction::Mirror,
            Kind::Clear => EditorAction::Clear,
            Kind::Reset => EditorAction::Reset,
            Kind::Undo => EditorAction::Undo,
            Kind::Recall => EditorAction::Recall,
            Kind::Play => EditorAction::Play,
            Kind::Analyze => EditorAction::Analyze,
        }
    }

    fn enter(&mut self, kind: EnterActionKind) -> EnterAction {
        use EnterActionKind as Kind;
        match kind {
            Kind::Type => EnterAction::Type { text: self.text() },
            Kind::Select => EnterAction::Select { index: self.ply() },
            Kind::Remove => EnterAction::Remove,
            Kind::SetDetails => EnterAction::SetDetails {
                details: GameDetails { black: "Ada".into(), ..Default::default() },
            },
            Kind::Mend => EnterAction::Mend { index: self.rng.usize(..2) },
            Kind::Reset => EnterAction::Reset,
            Kind::Save => EnterAction::Save,
        }
    }

    fn games(&mut self, kind: GamesActionKind) -> GamesAction {
        use GamesActionKind as Kind;
        match kind {
            Kind::ShowTab => {
                GamesAction::ShowTab { tab: pick(self.rng, &[GamesTab::Games, GamesTab::Studies]) }
            }
            Kind::Search => GamesAction::Search {
                text: pick(self.rng, &["", "wanda"]).into(),
                levels: Vec::new(),
            },
            Kind::ShowMore => GamesAction::ShowMore,
            Kind::DeleteGame => GamesAction::DeleteGame { id: self.id() },
            Kind::DeleteStudy => GamesAction::DeleteStudy { id: self.id() },
            Kind::BackUp => GamesAction::BackUp,
            Kind::Export => GamesAction::Export { format: pick(self.rng, &["pgn", "doc"]).into() },
            Kind::Restore => {
                let text = self.tab.browser.copy().open(&[], None).save_file(GamesAction::BackUp);
                GamesAction::Restore { text }
            }
        }
    }

    fn setting(&mut self) -> Setting {
        let rng = &mut *self.rng;
        match rng.u32(..9) {
            0 => Setting::Opponent { value: pick(rng, Opponent::VARIANTS) },
            1 => level(pick(rng, &[Level::Beginner, Level::Easy, Level::Master, Level::Max])),
            2 => Setting::Level { value: LevelChoice::Auto },
            3 => Setting::Side { value: self.color() },
            4 => Setting::Markers { value: pick(rng, Markers::VARIANTS) },
            5 => Setting::Opening { value: pick(rng, Opening::VARIANTS) },
            6 => Setting::Handicap { value: pick(rng, &[0, 0, 2]) },
            7 => Setting::Scores { value: rng.u32(..3) == 0 },
            _ => Setting::ThinkMs { value: rng.u32(..999) },
        }
    }

    fn page_setting(&mut self) -> Setting {
        match self.rng.u32(..6) {
            0 => Setting::Ply { value: self.rng.bool().then(|| self.ply()) },
            1 => Setting::Mode { value: pick(self.rng, Mode::VARIANTS) },
            2 | 3 => Setting::Mode { value: Mode::Play },
            _ => self.setting(),
        }
    }

    fn link(&mut self) -> Shared {
        let (line, names) = (self.record().main_line(), [String::new(), "Wanda".into()]);
        match self.rng.u32(..4) {
            0 => Shared::Game(Cursor::at_end(line)),
            1 => Shared::Puzzle(line, Default::default()),
            _ => {
                let line: MoveLine = line.up_to(self.rng.usize(..10));
                let (id, sender, resigns) =
                    (self.rng.u64(..2), self.color(), self.rng.u32(..8) == 0);
                Shared::Turn(Turn { id, sender, line, names, resigns })
            }
        }
    }

    /// That of the game on screen, or of any stored game or study.
    fn id(&mut self) -> Id {
        let stored = ["game", "study"].into_iter().flat_map(|kind| self.tab.browser.stored(kind));
        let ids: Vec<_> = stored.map(|it| it["id"].as_u64().unwrap()).chain([0]).collect();
        match &self.tab.view.screen {
            ScreenView::Play(play) if self.rng.bool() => play.game,
            _ => pick(self.rng, &ids),
        }
    }

    fn games_to_review(&mut self) -> Vec<GameToReview> {
        (0..2)
            .map(|_| GameToReview {
                game: self.record(),
                side: self.rng.bool().then(|| self.color()),
            })
            .collect()
    }

    fn square(&mut self) -> Square {
        let any = Square::from_index(self.rng.u32(..64));
        pick(self.rng, &self.tab.view.board.playable.iter().chain([any]).collect::<Vec<_>>())
    }

    fn ply(&mut self) -> usize {
        self.rng.usize(..self.tab.view.last_ply + 2)
    }

    fn color(&mut self) -> Color {
        pick(self.rng, &[Color::Black, Color::White])
    }

    fn text(&mut self) -> String {
        pick(self.rng, &RECORDS).into()
    }

    fn record(&mut self) -> Tree {
        read_first(pick(self.rng, &RECORDS[..3])).unwrap()
    }
}
