//! Matches in which each opening is played twice, with the colors swapped.

use super::player::{Entrant, Player};
use super::tally::{Ending, Sprt, Tally};
use super::{clock, progress};
use anyhow::{Context, Result};
use engine::{Depth, Engine, Limit, Score, Weights};
use fastrand::Rng;
use protocol::Message;
use rules::{Color, MoveLine};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::thread;

/// A match to be played. Its games depend on the seed, but not on the number of jobs.
pub struct Match<'a> {
    pub entrants: [&'a Entrant; 2],
    /// The most openings to play.
    pub pairs: usize,
    /// Games played at once, each by its own copies of the players.
    pub jobs: usize,
    pub sprt: Option<Sprt>,
    pub seed: u64,
}

/// What a match found, up to its end or its first failure.
#[derive(Default)]
pub struct Report {
    pub tally: Tally,
    /// For each entrant, how long it thought about each move.
    pub thinking_ms: [Vec<f64>; 2],
    pub failure: Option<anyhow::Error>,
}

impl Match<'_> {
    pub fn play(&self, openings: impl Iterator<Item = MoveLine> + Send) -> Report {
        let mut rng = Rng::with_seed(self.seed);
        let pairs = openings.take(self.pairs).map(|opening| (opening, rng.fork()));
        let (queue, ended) = (&Mutex::new(pairs.enumerate()), &AtomicBool::new(false));
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            for sender in vec![sender; self.jobs.min(self.pairs)] {
                scope.spawn(move || {
                    let next = || queue.lock().ok().filter(|_| !ended.load(Relaxed))?.next();
                    let mut players = None;
                    while let Some((index, (opening, mut rng))) = next() {
                        let mut pair = Report::default();
                        let played =
                            self.play_pair(&mut players, index, &opening, &mut rng, &mut pair);
                        pair.failure = played.err();
                        ended.fetch_or(pair.failure.is_some(), Relaxed);
                        // Sending fails once the match has ended, since the receiver is gone.
                        let _ = sender.send((index, pair));
                    }
                });
            }
            let report = self.collect(receiver);
            ended.store(true, Relaxed);
            report
        })
    }

    /// Counts the pairs in the order of their openings, so that quick games do not sway the test.
    fn collect(&self, pairs: mpsc::Receiver<(usize, Report)>) -> Report {
        let bar = progress("openings".into(), self.pairs);
        let (mut report, mut waiting) = (Report::default(), BTreeMap::new());
        'receiving: for (index, pair) in pairs {
            waiting.insert(index, pair);
            while let Some(pair) = waiting.remove(&(report.tally.games.len() / 2)) {
                report.tally.games.extend(pair.tally.games);
                for (all, more) in report.thinking_ms.iter_mut().zip(pair.thinking_ms) {
                    all.extend(more);
                }
                report.failure = pair.failure;
                let decided = self.sprt.and_then(|sprt| sprt.accepted(&report.tally)).is_some();
                if decided || report.failure.is_some() {
                    break 'receiving;
                }
                bar.set_message(format!("{:.1}%", 100.0 * report.tally.share()));
                bar.inc(1);
            }
        }
        bar.finish_and_clear();
        report
    }

    fn play_pair(
        &self,
        players: &mut Option<[Box<dyn Player>; 2]>,
        index: usize,
        opening: &MoveLine,
        rng: &mut Rng,
        report: &mut Report,
    ) -> Result<()> {
        let players = match players {
            Some(players) => players,
            None => players.insert([self.entrants[0].start()?, self.entrants[1].start()?]),
        };
        for (number, color) in (2 * index + 1..).zip([Color::Black, Color::White]) {
            let game = MoveLine::new(opening.start());
            let mut referee = Referee { entrants: self.entrants, players, color, game };
            let ending =
                referee.play(opening, rng, &mut report.thinking_ms).with_context(|| {
                    let place = match referee.game.transcript() {
                        moves if moves.is_empty() => "before the first move".into(),
                        moves => format!("after {moves}"),
                    };
                    format!("game {number}, with the first player as {}, {place}", color.keyword())
                })?;
            report.tally.games.push(ending);
        }
        Ok(())
    }
}

/// Runs one game.
struct Referee<'a> {
    entrants: [&'a Entrant; 2],
    players: &'a mut [Box<dyn Player>; 2],
    /// The first player's.
    color: Color,
    game: MoveLine,
}

impl Referee<'_> {
    fn play(
        &mut self,
        opening: &MoveLine,
        rng: &mut Rng,
        thinking_ms: &mut [Vec<f64>; 2],
    ) -> Result<Ending> {
        for seat in 0..2 {
            self.with(seat, |player, _| player.new_game(rng.u64(..)))?;
        }
        for played in opening.history() {
            for seat in 0..2 {
                self.with(seat, |player, _| player.observe(played.color(), played.square))?;
            }
            self.game.play(played.square).map_err(Message::from)?;
        }
        while let Some(turn) = self.game.end().turn() {
            let (seat, started) = (usize::from(turn != self.color), clock());
            let played = self.with(seat, |player, game| {
                Ok(player
                    .choose(game.end())?
                    .map(|square| game.play(square))
                    .transpose()
                    .map_err(Message::from)?)
            })?;
            let Some(played) = played else {
                return Ok([Ending::Resigned, Ending::OpponentResigned][seat]);
            };
            thinking_ms[seat].push(clock() - started);
            self.with(1 - seat, |player, _| player.observe(turn, played.square))?;
        }
        let end = self.game.end();
        let margin = end.board().final_score();
        Ok(Ending::Margin(if end.side() == self.color { margin } else { -margin }))
    }

    /// Does something with a player, and names it in any error.
    fn with<T>(
        &mut self,
        seat: usize,
        act: impl FnOnce(&mut dyn Player, &mut MoveLine) -> Result<T>,
    ) -> Result<T> {
        act(&mut *self.players[seat], &mut self.game)
            .with_context(|| format!("\"{}\" failed", self.entrants[seat].name))
    }
}

/// Endless random openings of eight moves that a short search finds about even.
pub fn balanced_openings(mut rng: Rng) -> impl Iterator<Item = MoveLine> + Send {
    let mut engine = Engine::with_table_size(Weights::shipped(), clock, 1 << 16);
    let attempt = move || {
        let mut game = MoveLine::default();
        for _ in 0..8 {
            game.play(rng.choice(game.end().legal().iter().collect::<Vec<_>>())?).ok()?;
        }
        let score = engine.score(game.end().board(), Depth::Plies(4), Limit::None)?;
        (score.abs() <= Score::discs(3)).then_some(game)
    };
    std::iter::repeat_with(attempt).flatten()
}
