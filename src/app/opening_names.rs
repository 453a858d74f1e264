//! Names an opening by its position, so in any orientation and by any order of moves.

use protocol::screens::OpeningRoute;
use protocol::{Moves, NamedOpening};
use records::tree::Cursor;
use rules::{MoveLine, Position, Symmetry};

#[derive(Debug)]
pub struct OpeningNames {
    openings: Vec<(String, MoveLine)>,
    /// Each image of each opening's position, with the opening's index.
    images: Vec<(Position, usize)>,
}

fn image(position: Position, symmetry: Symmetry) -> Position {
    Position::new(symmetry.of_board(position.board()), position.side())
}

impl OpeningNames {
    pub fn new(named: Vec<NamedOpening>) -> Self {
        let (mut openings, mut images) = (Vec::new(), Vec::new());
        for NamedOpening { id, moves } in named {
            let Some(line) = moves.replay(Position::START) else { continue };
            images.extend(Symmetry::all().map(|it| (image(line.end(), it), openings.len())));
            openings.push((id, line));
        }
        Self { openings, images }
    }

    /// The id of the opening that has this position.
    pub fn of(&self, position: Position) -> Option<String> {
        let (_, index) = self.images.iter().find(|(image, _)| *image == position)?;
        Some(self.openings.get(*index)?.0.clone())
    }

    /// The id of the last named position in `line`.
    pub fn last_in(&self, line: &MoveLine) -> Option<String> {
        line.history().filter_map(|played| self.of(played.after)).last()
    }

    /// The way to every opening, from the last position that it shares with the moves so far.
    pub fn routes(&self, cursor: &Cursor) -> Vec<OpeningRoute> {
        let passed: Vec<_> = (0..=cursor.ply()).map(|ply| cursor.line().position_at(ply)).collect();
        let route = |(id, line): &(String, MoveLine)| {
            let mut route = OpeningRoute {
                id: id.clone(),
                path: Moves(line.moves().to_vec()),
                reachable: false,
                ahead: false,
            };
            if let Some((ply, own_ply, symmetry)) = last_shared(&passed, line) {
                let rest = line.moves()[own_ply..].iter().map(|&square| symmetry.of(square));
                route.path = Moves(cursor.path()[..ply].iter().copied().chain(rest).collect());
                route.reachable = true;
                route.ahead = ply == cursor.ply() && own_ply < line.moves().len();
            }
            route
        };
        self.openings.iter().map(route).collect()
    }
}

/// The last of `passed` that an image of `line` goes through: its index, its ply in `line`, and
/// the symmetry of that image.
fn last_shared(passed: &[Position], line: &MoveLine) -> Option<(usize, usize, Symmetry)> {
    (0..=line.moves().len()).rev().find_map(|own_ply| {
        let position = line.position_at(own_ply);
        Symmetry::all().find_map(|symmetry| {
            let image = image(position, symmetry);
            Some((passed.iter().position(|&it| it == image)?, own_ply, symmetry))
        })
    })
}
