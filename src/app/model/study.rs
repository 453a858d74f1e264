//! A study: a titled tree with notes. It may name the game that it began from, and never changes it.

use super::{Game, Players, covers, hash, one_line};
use crate::opening_names::OpeningNames;
use protocol::{Id, Moves, Player, StudyRow, Title};
use records::tree::Tree;
use rules::{Color, MoveLine, Position, Symmetry};
use serde::{Deserialize, Serialize};

/// The tag that holds the title, so that it goes out and comes in with a record.
const TITLE: &str = "Title";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    pub id: Id,
    /// When it was last changed.
    pub date: u64,
    pub tree: Tree,
    pub origin: Origin,
    /// The color for which the player has marked it as their lines.
    #[serde(default)]
    pub lines: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// If it began from one of the player's games.
    pub game: Option<Id>,
    /// A hash of the moves that it began from, in any orientation. `None` for the bare start.
    pub line: Option<Id>,
    pub players: Players,
}

/// A comment that is being typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub study: Id,
    pub after: Moves,
    pub text: String,
}

/// More than anyone leaves unsaved in one study.
pub const MOST_DRAFTS: usize = 100;

impl Origin {
    pub fn of(game: &Game) -> Self {
        Self {
            game: game.is_listed().then_some(game.id),
            line: Self::hash_of(&game.line()),
            players: if game.is_listed() { game.players } else { Players::Elsewhere },
        }
    }

    fn hash_of(line: &MoveLine) -> Option<Id> {
        let image = |symmetry: Symmetry| {
            let start = Position::new(symmetry.of_board(line.start().board()), line.start().side());
            let moves: Vec<_> = line.moves().iter().map(|&square| symmetry.of(square)).collect();
            hash(&(start.text() + &Moves::text(&moves)))
        };
        Symmetry::all().map(image).min().filter(|_| *line != MoveLine::default())
    }
}

impl Study {
    pub fn of(id: Id, game: &Game) -> Self {
        Self {
            id,
            date: game.date,
            tree: game.record.clone(),
            origin: Origin::of(game),
            lines: None,
        }
    }

    pub fn players(&self) -> [Player; 2] {
        self.origin.players.named(&self.tree.tags)
    }

    pub fn title(&self, openings: Option<&OpeningNames>) -> Title {
        let tags = &self.tree.tags;
        match (tags.other(TITLE), self.players()) {
            (Some(text), _) => Title::Given { text: text.into() },
            (None, [Player::Unnamed, Player::Unnamed]) => {
                let opening = || openings?.last_in(&self.tree.main_line());
                let event = tags.event.clone().map(|text| Title::Given { text });
                event.or_else(|| Some(Title::Opening { id: opening()? })).unwrap_or(Title::Untitled)
            }
            (None, [black, white]) => Title::Players { black, white },
        }
    }

    pub fn rename(&mut self, title: &str) {
        self.tree.tags.set_other(TITLE, one_line(title));
    }

    /// Whether its main line is still that of the saved game which it began from.
    pub fn repeats_its_game(&self) -> bool {
        self.origin.game.is_some() && self.origin.line == Origin::hash_of(&self.tree.main_line())
    }

    /// Whether it has all the moves and notes of `other`.
    pub fn covers(&self, other: &Self) -> bool {
        self.tree.start() == other.tree.start() && covers(self.tree.root(), other.tree.root())
    }

    pub fn row(&self, openings: Option<&OpeningNames>) -> StudyRow {
        let (line, title) = (self.tree.main_line(), self.title(openings));
        let (moves, comment) = (line.moves().len(), self.tree.first_comment().and_then(one_line));
        StudyRow { id: self.id, date: self.date, title, position: line.end(), moves, comment }
    }
}
