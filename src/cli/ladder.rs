//! `outflank ladder`: prints the tables of docs/levels.md.

use super::input;
use crate::lab::ladder::{Arena, SETTLED_GAMES, even_point, neighbors};
use crate::lab::losses::{Losses, TournamentGame, fifths_by_score};
use crate::lab::{clock, player::parse_level, tally::mean};
use anyhow::{Context, Result, ensure};
use engine::{Engine, Level, Rung, Weights};
use fastrand::Rng;
use protocol::Message;
use records::wthor;
use rules::Color;
use std::io::{Write, stdout};
use std::{num::NonZeroU16, path::PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    measure: Measure,
    /// The levels to measure, with commas between them [default: all but max]
    #[arg(long, global = true, value_delimiter = ',', value_parser = parse_level)]
    levels: Vec<Level>,
    /// Decides the games
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Subcommand)]
enum Measure {
    /// Each rung against the one below, and each named level against the rungs beside it
    Steps {
        /// Openings for each match, each played twice
        #[arg(long, default_value = "500")]
        pairs: NonZeroU16,
    },
    /// How often a new player who plays like a level beats "Match my level"
    Auto {
        /// Players to simulate for each level
        #[arg(long, default_value = "40")]
        players: NonZeroU16,
    },
    /// The discs that a level's moves lose, beside those of tournament players
    Losses {
        /// WTHOR files (.wtb)
        files: Vec<PathBuf>,
        /// Games of one side to judge, for each level and each group of players
        #[arg(long, default_value = "60")]
        sides: NonZeroU16,
    },
}

pub fn run(Arguments { measure, mut levels, seed }: Arguments) -> Result<()> {
    ensure!(!levels.contains(&Level::Max), "max plays by time, so it has no fixed strength");
    if levels.is_empty() {
        levels.extend(Level::LADDER.into_iter().filter(|&level| level != Level::Max));
    }
    let weights = Weights::shipped();
    // A level's figures do not depend on which others are measured.
    let arena =
        |level: Level| Arena::new(weights.clone(), seed ^ u64::from(level.strength()) << 32);
    let mut levels = levels.into_iter().map(|level| (level, arena(level)));
    match measure {
        Measure::Steps { pairs } => {
            levels.try_for_each(|(level, mut arena)| step(&mut arena, level, pairs.get().into()))
        }
        Measure::Auto { players } => {
            levels.try_for_each(|(level, mut arena)| auto(&mut arena, level, players.get()))
        }
        Measure::Losses { files, sides } => {
            let mut judge = Engine::new(weights.clone(), clock);
            writeln!(stdout(), "{:>9}  moves  discs a move  blunders  corners given", "")?;
            tournament_losses(&mut judge, &files, sides.get().into(), seed)?;
            levels.try_for_each(|(level, mut arena)| {
                let mut losses = Losses::default();
                for color in
                    [Color::Black, Color::White].into_iter().cycle().take(sides.get().into())
                {
                    losses.add(&mut judge, &arena.game(level, level), color);
                }
                print_losses(level.keyword(), losses)
            })
        }
    }
}

fn step(arena: &mut Arena, level: Level, pairs: usize) -> Result<()> {
    let mut duel = |rung: Rung| -> Result<f64> {
        let tally = arena.duel([level, Level::Rung(rung)], pairs)?;
        writeln!(stdout(), "{:>8} against {:2}: {tally}", level.keyword(), rung.number())?;
        Ok(tally.share())
    };
    if let Level::Rung(rung) = level {
        Rung::new(rung.number() - 1).map(duel).transpose()?;
    } else {
        let [below, above] = neighbors(level);
        let place = even_point(below, [duel(below)?, duel(above)?]);
        writeln!(stdout(), "{:>8} stands at {place:.1}", level.keyword())?;
    }
    Ok(())
}

fn auto(arena: &mut Arena, level: Level, players: u16) -> Result<()> {
    let (first, last) = SETTLED_GAMES.into_inner();
    let games: Vec<_> =
        (0..players).flat_map(|_| arena.career(level).split_off(first - 1)).collect();
    let won = 100.0 * mean(games.iter().map(|(_, result)| f64::from(result.is_gt())));
    let rung = mean(games.iter().map(|(opponent, _)| f64::from(opponent.strength()) / 10.0));
    let name = level.keyword();
    Ok(writeln!(
        stdout(),
        "{name:>8} wins {won:.1}% of games {first} to {last}, at rung {rung:.1}"
    )?)
}

fn tournament_losses(judge: &mut Engine, files: &[PathBuf], sides: usize, seed: u64) -> Result<()> {
    let mut games = Vec::new();
    for file in files {
        let read = input::read_bytes(file).and_then(|bytes| tournament_games(&bytes));
        games.extend(read.with_context(|| format!("cannot read {}", file.display()))?);
    }
    let fifths = (1..).zip(fifths_by_score(&games));
    for (number, mut fifth) in fifths.filter(|(_, fifth)| !fifth.is_empty()) {
        let mut losses = Losses::default();
        Rng::with_seed(seed).shuffle(&mut fifth);
        for (game, color) in fifth.into_iter().take(sides) {
            losses.add(judge, game, color);
        }
        print_losses(&format!("fifth {number}"), losses)?;
    }
    Ok(())
}

/// The finished games of a WTHOR file. The record reader leaves out the players' numbers.
fn tournament_games(bytes: &[u8]) -> Result<Vec<TournamentGame>> {
    const HEADER_BYTES: usize = 16;
    const GAME_BYTES: usize = 68;
    let entries = wthor::read(bytes, None).map_err(Message::from)?;
    let players = bytes[HEADER_BYTES..]
        .chunks_exact(GAME_BYTES)
        .map(|game| [2, 4].map(|offset| u16::from_le_bytes([game[offset], game[offset + 1]])));
    let games = entries.zip(players);
    let games = games.filter_map(|(entry, players)| {
        Some(TournamentGame { game: entry.ok()?.main_line(), players })
    });
    Ok(games.filter(|played| played.game.end().is_over()).collect())
}

fn print_losses(name: &str, losses: Losses) -> Result<()> {
    let Losses { moves, discs, blunders, corners_given } = losses;
    let [discs, blunders, corners] =
        [discs, 100.0 * f64::from(blunders), 100.0 * f64::from(corners_given)]
            .map(|sum| sum / f64::from(moves));
    Ok(writeln!(stdout(), "{name:>9}  {moves:5}  {discs:12.2}  {blunders:7.1}%  {corners:12.1}%")?)
}
