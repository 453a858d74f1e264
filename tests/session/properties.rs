//! Whatever two tabs do, no game is lost, the tally equals the results, and what happened stays as
//! it happened.

use crate::host::{Browser, Tab, answer, moves};
use crate::rules::Facts;
use engine::Level;
use fastrand::Rng;
use protocol::*;
use records::{Format, read_all, read_first};
use rules::{Color, Position, Square, SquareSet};
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantNames;

const RECORDS: [&str; 4] = ["f5d6c3", "e6f4e3f6g5d6e7f5", "e6f4e3f6g5d6e7f5c5", "f5d6a1"];

fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}

fn any_setting(rng: &mut Rng) -> Setting {
    let levels = [Level::Beginner, Level::Easy, Level::Master, Level::Max].map(LevelChoice::Fixed);
    match rng.u32(..9) {
        0 => Setting::Opponent { value: pick(rng, Opponent::VARIANTS) },
        1 => Setting::Level { value: pick(rng, &levels) },
        2 => Setting::Level { value: LevelChoice::Auto },
        3 => Setting::Side { value: pick(rng, &[Color::Black, Color::White]) },
        4 => Setting::Markers { value: pick(rng, Markers::VARIANTS) },
        5 => Setting::Opening { value: pick(rng, Opening::VARIANTS) },
        6 => Setting::Handicap { value: pick(rng, &[0, 0, 2]) },
        7 => Setting::Scores { value: rng.u32(..3) == 0 },
        _ => Setting::ThinkMs { value: rng.u32(1..999) },
    }
}

fn any_action(rng: &mut Rng, tab: &Tab) -> Action {
    let View { board, last_ply, state, .. } = &tab.view;
    let saved: Vec<_> = tab.session.history().games.iter().map(|game| game.id).chain([0]).collect();
    let open: Vec<_> = board.playable.iter().chain([Square::from_index(rng.u32(..64))]).collect();
    let (ply, color) = (rng.usize(..last_ply + 2), pick(rng, &[Color::Black, Color::White]));
    let id = tab.jobs.engine.first().map_or(0, |job| job.id);
    let edits = [
        EditorChange::Brush { disc: rng.bool().then_some(color) },
        EditorChange::Mirror,
        EditorChange::Undo,
        EditorChange::Recall,
        EditorChange::Turn,
        EditorChange::Reset,
        EditorChange::Clear,
        EditorChange::SideToMove { color },
    ];
    match rng.u32(..80) {
        0 | 1 => Action::NewGame,
        2..=4 => Action::Undo,
        5 => Action::Redo,
        6 => Action::GoTo { ply },
        7 => Action::Load { text: pick(rng, &RECORDS).into() },
        8 => Action::SetRecord { text: rng.bool().then(|| pick(rng, &RECORDS).into()) },
        9 => Action::Set { setting: Setting::Ply { value: rng.bool().then_some(ply) } },
        10 => Action::Set { setting: Setting::Mode { value: pick(rng, Mode::VARIANTS) } },
        11 | 12 => Action::Set { setting: Setting::Mode { value: Mode::Play } },
        13 => Action::Set { setting: any_setting(rng) },
        14..=16 => Action::Choose { setting: any_setting(rng) },
        17 => Action::Open { game: read_first(pick(rng, &RECORDS[..3])).unwrap() },
        18 => Action::OpenSaved { id: pick(rng, &saved) },
        19 => Action::Resume { id: pick(rng, &saved) },
        20 => Action::Study,
        21 | 22 => Action::PlayFromHere,
        23..=26 => Action::GoBack,
        27 => Action::AnswerNotice,
        28 => Action::Hint,
        29 => Action::Review,
        30 => Action::CloseReview,
        31 => ReviewAction::ReviewMove { ply }.into(),
        32 => ReviewAction::ReviewSide { color }.into(),
        33 => ReviewAction::PauseReview { paused: rng.bool() }.into(),
        34 => Action::TryAgain,
        35 if rng.bool() => Action::PractiseTheme { theme: coach::Theme::Corners },
        35 => Action::Practise,
        36 => StudyAction::Promote.into(),
        37 => StudyAction::Delete.into(),
        38 if rng.bool() => match rng.bool() {
            true => StudyAction::Glyph { glyph: rng.u8(..8) }.into(),
            false => {
                StudyAction::Mark { square: crate::host::square("c4"), text: "A".into() }.into()
            }
        },
        38 => StudyAction::Comment { text: format!("a \"note{}\"\n", rng.u64(..)) }.into(),
        39 => {
            StudyAction::GoToMove { path: Moves(state.moves.0.iter().copied().take(ply).collect()) }
                .into()
        }
        40 => Action::OpenEditor,
        41 => Action::Edit { change: pick(rng, &edits) },
        42 => Action::Restore { text: tab.session.backup() },
        43 => Action::ShowLine { moves: Moves(state.legal.iter().take(1).collect()) },
        44 => Action::EngineFailed { id, cause: Message::new("game.badReply") },
        45 => Action::Play { square: pick(rng, &open).to_string() },
        46 => Action::ExplainTry,
        47 => ReviewAction::ClaimSide.into(),
        48 => Action::Pick { game: read_first(pick(rng, &RECORDS[..3])).unwrap() },
        60 => StudyAction::Draft { text: rng.bool().then(|| "half".into()) }.into(),
        79 if rng.bool() => Action::ShowReviewAll { paused: rng.bool().then(|| rng.bool()) },
        79 => Action::ReviewAll {
            games: RECORDS[..3].iter().map(|text| read_first(text).unwrap()).collect(),
            sides: vec![Some(color), None, Some(!color)],
        },
        61 => ReviewAction::DeepenReview.into(),
        62 => Action::DeleteGame { id: pick(rng, &saved) },
        63 => pick(rng, &[Action::Sent, Action::Sent, Action::Rematch]),
        64 => Action::Receive {
            turn: Turn {
                id: rng.u64(..2),
                sender: color,
                start: Position::START,
                moves: moves(pick(rng, &RECORDS)),
                black: String::new(),
                white: "Wanda".into(),
            },
        },
        49 => pick(rng, &[Action::StorageFailed, Action::AttributesSettled]),
        50 => Action::NameOpenings {
            openings: vec![NamedOpening { id: "perpendicular".into(), moves: moves("f5d6") }],
        },
        51 => StudyAction::TryLine { path: moves(pick(rng, &RECORDS)) }.into(),
        52 if rng.bool() => StudyAction::PauseAnalysis { paused: rng.bool() }.into(),
        52 => Action::WeighMoves { games: vec![rng.u32(..), 0, rng.u32(..)] },
        53 => Action::Drill { color },
        _ => Action::Tap { square: pick(rng, &open) },
    }
}

/// What the players have done, as seen from outside the session.
#[derive(Default)]
struct Witness {
    /// Each line in which a human has just moved, in a game.
    played: Vec<(Position, Vec<Square>)>,
    results: BTreeMap<GameId, (Standing, usize)>,
    facts: Facts,
}

impl Witness {
    fn act(&mut self, tab: &mut Tab, action: Action) {
        tab.catch_up();
        tab.events.clear();
        let before = (tab.view.clone(), tab.session.backup());
        // Whoever deletes a variation means to lose it.
        let deleted = tab
            .view
            .study
            .as_ref()
            .filter(|study| action == StudyAction::Delete.into() && study.can_delete);
        self.played
            .retain(|(_, line)| deleted.is_none_or(|study| !line.starts_with(&study.current.0)));
        if matches!(action, Action::DeleteGame { .. }) {
            // The tab takes it back at once, which must lose nothing.
            tab.act(action.clone());
            if tab.view.notice.as_ref().is_some_and(|notice| notice.offer == Some(Offer::Undo)) {
                tab.act(Action::AnswerNotice);
            }
        } else if tab.try_act(action.clone()).is_err() {
            tab.act(Action::AttributesSettled);
            assert_eq!(
                (&tab.view.state, tab.session.backup()),
                (&before.0.state, before.1.clone()),
                "a refusal changes nothing"
            );
        }
        let by_human = |event: &Event| matches!(event, Event::Move { by: Mover::Human, .. });
        if before.0.mode == Mode::Play && tab.events.iter().any(by_human) {
            let start = read_first(&tab.session.export(Format::Sgf, false)).unwrap().start();
            self.played.push((start, tab.view.state.moves.0.clone()));
        }
        let view: serde_json::Value = serde_json::from_str(&to_json(&tab.view)).unwrap();
        assert_eq!(view["state"]["moves"], tab.moves(), "a view crosses the boundary");
        self.check_results(tab);
        self.facts.check(&before.0, &before.1, &action, tab);
    }

    fn check_results(&mut self, tab: &Tab) {
        let History { games, tally, .. } = tab.session.history();
        let mut expected = BTreeMap::new();
        for game in &games {
            let Standing::Finished { outcome, counts, .. } = game.standing else { continue };
            let fact = (game.standing, game.moves);
            assert_eq!(
                *self.results.entry(game.id).or_insert(fact),
                fact,
                "a result never changes"
            );
            for player in [&game.black, &game.white] {
                if let (Player::Computer { level }, true) = (player, counts) {
                    expected.entry(*level).or_insert([0; 3])[outcome.unwrap() as usize] += 1;
                }
            }
        }
        assert!(
            self.results.keys().all(|&id| games.iter().any(|game| game.id == id)),
            "no result is lost"
        );
        let rows = tally.iter().map(|row| (row.level, [row.won, row.lost, row.drawn]));
        assert_eq!(rows.collect::<BTreeMap<_, _>>(), expected);
    }

    fn check_games(&self, tab: &Tab) {
        let text = tab.session.export_history(Format::Sgf);
        let games = if text.is_empty() { Vec::new() } else { read_all(&text).unwrap() };
        for (start, line) in &self.played {
            let kept = games.iter().any(|game| game.start() == *start && game.node(line).is_some());
            assert!(kept, "{} was lost", Moves::text(line));
        }
    }
}

/// Does a job, and now and then answers one that was called off.
fn work(rng: &mut Rng, witness: &mut Witness, tab: &mut Tab, old_jobs: &mut Vec<EngineJob>) {
    tab.catch_up();
    if let Some(stale) = old_jobs.pop().filter(|job| !tab.jobs.engine.contains(job)) {
        let before = tab.view.clone();
        witness.act(tab, Action::EngineReplied { id: stale.id, reply: answer(stale.request) });
        assert_eq!(tab.view, before, "a stale answer changes nothing");
    }
    old_jobs.extend(tab.jobs.engine.last().cloned());
    match (tab.jobs.engine.first().cloned(), tab.jobs.timer) {
        (Some(EngineJob { id, request }), timer) if timer.is_none() || rng.bool() => {
            witness.act(tab, Action::EngineReplied { id, reply: answer(request) });
        }
        (_, Some(Timer { id, .. })) => witness.act(tab, Action::TimerFired { id }),
        _ => {}
    }
}

fn run(seed: u64) -> (Witness, BTreeSet<String>) {
    let (mut rng, browser, mut witness) =
        (Rng::with_seed(seed), Browser::default(), Witness::default());
    let mut tabs = [(); 2].map(|()| (browser.open(&[], None), Vec::new()));
    for _ in 0..150 {
        let (tab, old_jobs) = &mut tabs[usize::from(rng.u32(..4) == 0)];
        match rng.u32(..40) {
            0 => {
                let mode = Setting::Mode {
                    value: pick(&mut rng, &[Mode::Play, Mode::Play, Mode::Replay]),
                };
                *tab = browser.open(&[mode], rng.bool().then(|| pick(&mut rng, &RECORDS)));
                old_jobs.clear();
                witness.check_games(tab);
            }
            // Far enough to finish games.
            1 => {
                for _ in 0..100 {
                    match tab.view.board.playable.first().filter(|_| tab.view.mode == Mode::Play) {
                        Some(square) => witness.act(tab, Action::Tap { square }),
                        None => work(&mut rng, &mut witness, tab, old_jobs),
                    }
                }
            }
            2..=11 => work(&mut rng, &mut witness, tab, old_jobs),
            _ => {
                let action = any_action(&mut rng, tab);
                witness.act(tab, action);
            }
        }
        let View { state, board, notice, .. } = &tab.view;
        let can_go_on = !tab.jobs.engine.is_empty() || tab.jobs.timer.is_some() || notice.is_some();
        assert!(!state.thinking || can_go_on, "thinking always waits for something");
        assert!(
            !state.thinking || board.playable == SquareSet::EMPTY || board.shown_line.is_some()
        );
    }
    let last = browser.open(&[], None);
    witness.check_games(&last);
    witness.check_results(&last);
    witness.facts.check_notes(&last);
    (witness, browser.taken.take())
}

#[test]
fn no_game_is_lost_and_the_tally_equals_the_results() {
    let seeds = std::env::var("SEEDS").map_or(60, |count| count.parse().unwrap());
    let (mut counted, mut taken) = (0, BTreeSet::new());
    for seed in 0..seeds {
        println!("seed {seed}");
        let (Witness { results, .. }, actions) = run(seed);
        taken.extend(actions);
        counted += results
            .values()
            .filter(|(it, _)| matches!(it, Standing::Finished { counts: true, .. }))
            .count();
    }
    assert!(counted >= 10, "only {counted} games reached the tally");
    let all =
        [Action::VARIANTS, StudyAction::VARIANTS, ReviewAction::VARIANTS, EditorChange::VARIANTS];
    let missed: Vec<_> = all.concat().into_iter().filter(|name| !taken.contains(*name)).collect();
    assert_eq!(missed, [""; 0], "every action is taken");
}
