//! What moves give away, by which the rungs are compared with people.

use engine::{Depth, Engine, Limit, Score};
use rules::{Board, Color, MoveLine, Played, SquareSet};
use std::collections::HashMap;

const MIDGAME_PLIES: u32 = 8;
const EXACT_EMPTIES: u32 = 14;
pub const BLUNDER: Score = Score::discs(10);

/// Sums over moves that had an alternative.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub moves: u32,
    pub discs: f64,
    /// Moves that lose [`BLUNDER`] or more.
    pub blunders: u32,
    /// Blunders that open a corner to the opponent, where the best move opens none.
    pub corners_given: u32,
}

impl Losses {
    /// Adds the moves of one side in a game.
    pub fn add(&mut self, engine: &mut Engine, game: &MoveLine, color: Color) {
        for played in game.history().filter(|played| played.color() == color) {
            if played.before.legal().len() > 1 {
                self.add_move(engine, played);
            }
        }
    }

    fn add_move(&mut self, engine: &mut Engine, played: Played) -> Option<()> {
        let board = played.before.board();
        let is_late = board.empty_count() <= EXACT_EMPTIES;
        let depth = if is_late { Depth::ToEnd } else { Depth::Plies(MIDGAME_PLIES) };
        let best = engine.best_move(board, depth, Limit::None)?;
        self.moves += 1;
        if best.square != played.square {
            let after = board.play(played.square);
            let loss = best.score + engine.score(after, depth.after_move(), Limit::None)?;
            let offers_corner = |board: Board| board.legal().intersects(SquareSet::CORNERS);
            let gives_corner = offers_corner(after) && !offers_corner(board.play(best.square));
            self.discs += loss.in_discs().max(0.0);
            self.blunders += u32::from(loss >= BLUNDER);
            self.corners_given += u32::from(loss >= BLUNDER && gives_corner);
        }
        Some(())
    }
}

/// A finished game, with the database's numbers for Black and White.
pub struct TournamentGame {
    pub game: MoveLine,
    pub players: [u16; 2],
}

/// Players with fewer games than this are left out: their scores say little.
pub const FEWEST_GAMES: usize = 20;

/// The players in five equal groups by their share of the points, weakest first. For each group,
/// the games that its players had, with the color that they played.
pub fn fifths_by_score(games: &[TournamentGame]) -> [Vec<(&MoveLine, Color)>; 5] {
    let mut by_player = HashMap::<_, Vec<_>>::new();
    for TournamentGame { game, players } in games {
        for (&player, color) in players.iter().zip([Color::Black, Color::White]) {
            by_player.entry(player).or_default().push((game, color));
        }
    }
    let per_mille = |sides: &[(&MoveLine, Color)]| {
        let points = |&(game, color): &(&MoveLine, Color)| {
            game.end().leader().map_or(500, |winner| if winner == color { 1000 } else { 0 })
        };
        sides.iter().map(points).sum::<usize>() / sides.len()
    };
    let mut players: Vec<_> =
        by_player.into_iter().filter(|(_, sides)| sides.len() >= FEWEST_GAMES).collect();
    players.sort_by_cached_key(|(player, sides)| (per_mille(sides), *player));
    let (mut fifths, count) = (<[Vec<_>; 5]>::default(), players.len());
    for (rank, (_, sides)) in players.into_iter().enumerate() {
        fifths[5 * rank / count].extend(sides);
    }
    fifths
}
