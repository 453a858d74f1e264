//! Finds the games that reach a position, in any orientation and by any order of moves.

use super::Archive;
use super::game::{Game, GameResult, play_through};
use protocol::Listed;
use protocol::archive::{Filter, Found, FoundGame, MoveCount};
use rules::{Color, Position, Square, SquareSet, Symmetry};
use std::cmp::Reverse;

/// A position in all eight orientations.
struct Target {
    position: Position,
    images: Vec<(Symmetry, Position)>,
    /// For each square, a bit for each orientation in which it is occupied.
    occupied_in: [u8; 64],
}

/// Where a game reaches the target.
struct Hit<'a> {
    game: &'a Game,
    ply: usize,
    /// Turns the game's board into the target's.
    symmetry: Symmetry,
}

impl Target {
    fn new(position: Position) -> Self {
        let image = |symmetry: Symmetry| {
            (symmetry, Position::new(symmetry.of_board(position.board()), position.side()))
        };
        let images: Vec<_> = Symmetry::all().map(image).collect();
        let mut occupied_in = [0; 64];
        for (bit, (_, image)) in images.iter().enumerate() {
            for square in !image.board().empty() {
                occupied_in[square.index()] |= 1 << bit;
            }
        }
        Self { position, images, occupied_in }
    }

    fn reached_by<'a>(&self, game: &'a Game) -> Option<Hit<'a>> {
        let start = game.start();
        let ply = start.board().empty_count().checked_sub(self.position.board().empty_count())?;
        let moves = game.moves.get(..ply as usize)?;
        // Playing moves is slow, so first check that the game's moves fit the occupied squares of
        // some orientation. On a full board every game fits, so the final count is compared
        // instead.
        let is_last = moves.len() == game.moves.len();
        if is_last && u32::from(game.black_discs) != self.position.count(Color::Black) {
            return None;
        }
        moves.iter().try_fold(u8::MAX, |images, square| {
            Some(images & self.occupied_in[square.index()]).filter(|&left| left != 0)
        })?;
        let reached = play_through(start, moves);
        let (symmetry, _) = self.images.iter().find(|(_, image)| *image == reached)?;
        Some(Hit { game, ply: moves.len(), symmetry: symmetry.inverse() })
    }

    /// The squares that are the same move as `square`, because the position is symmetrical.
    fn equivalents_of(&self, square: Square) -> SquareSet {
        let own = self.images.iter().filter(|(_, image)| *image == self.position);
        own.map(|(symmetry, _)| symmetry.of(square)).collect()
    }
}

impl Hit<'_> {
    /// The move that followed, on the target's board.
    fn next(&self) -> Option<Square> {
        self.game.moves.get(self.ply).map(|&square| self.symmetry.of(square))
    }
}

impl Archive {
    /// What was played from `position`, and the `most` newest of the games that reach it.
    pub fn find(&self, position: Position, filter: &Filter, most: usize) -> Found {
        let (target, passes) = (Target::new(position), self.test_for(filter));
        let games = self.games().filter(|game| passes(game));
        let mut hits: Vec<_> = games.filter_map(|game| target.reached_by(game)).collect();
        let (total, moves) = (hits.len(), count_moves(&target, &hits));
        // Within a year, what comes later in its file is taken to be newer.
        hits.reverse();
        hits.sort_by_key(|hit| Reverse(hit.game.year));
        let games = hits.iter().take(most).map(|hit| FoundGame {
            entry: Listed::from(Ok(hit.game.tree(hit.symmetry, &self.players, &self.tags))),
            ply: hit.ply,
            next: hit.next(),
        });
        Found { total, moves, games: games.collect() }
    }

    fn test_for<'a>(&self, filter: &'a Filter) -> impl Fn(&Game) -> bool + 'a {
        let is_player: Option<Vec<bool>> = filter.players.as_ref().map(|wanted| {
            let wanted: Vec<_> = wanted.iter().map(|name| name.to_lowercase()).collect();
            self.players.all().map(|name| wanted.contains(&name.to_lowercase())).collect()
        });
        move |game| {
            let year = game.year.map(|year| u32::from(year.get()));
            let plays = |is_player: &Vec<bool>| {
                filter.color != Some(Color::White) && is_player[game.black as usize]
                    || filter.color != Some(Color::Black) && is_player[game.white as usize]
            };
            filter.from.is_none_or(|from| year.is_some_and(|year| year >= from))
                && filter.to.is_none_or(|to| year.is_some_and(|year| year <= to))
                && is_player.as_ref().is_none_or(plays)
        }
    }
}

/// Counts the results of each move that was played next, and lists the most played first.
fn count_moves(target: &Target, hits: &[Hit]) -> Vec<MoveCount> {
    let empty = |square| MoveCount { square, games: 0, won: 0, drawn: 0, lost: 0, points: None };
    let mut counts: Vec<_> = SquareSet::ALL.iter().map(empty).collect();
    let twins: Vec<_> = SquareSet::ALL.iter().map(|square| target.equivalents_of(square)).collect();
    for hit in hits {
        for square in hit.next().map_or(SquareSet::EMPTY, |next| twins[next.index()]) {
            let count = &mut counts[square.index()];
            count.games += 1;
            match hit.game.result {
                GameResult::WonBy(color) if color == target.position.side() => count.won += 1,
                GameResult::WonBy(_) => count.lost += 1,
                GameResult::Drawn => count.drawn += 1,
                GameResult::Unknown => {}
            }
        }
    }
    counts.retain(|count| count.games > 0);
    for MoveCount { won, drawn, lost, points, .. } in &mut counts {
        let decided = *won + *drawn + *lost;
        *points = (100 * *won + 50 * *drawn + decided / 2).checked_div(decided);
    }
    counts.sort_by_key(|count| Reverse(count.games));
    counts
}
