//! A game: who played, the moves played and undone, and how it ended.

use super::{Counted, covers, hash};
use engine::Level;
use protocol::{GameRow, Id, Opponent, Outcome, Player, Standing, to_json};
use records::tree::{Cursor, EndingCause, Tags, Tree};
use rules::{Color, MoveLine, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub id: Id,
    /// When it was last played, or was filed.
    pub date: u64,
    pub players: Players,
    /// Its main line is what was played. The variations are undone moves, or came with a record.
    pub record: Tree,
    /// The place in the game, with any moves that can be redone.
    pub cursor: Cursor,
    /// How many of its first moves were dealt. They cannot be undone.
    pub dealt: usize,
    /// How many were dealt, or came from a record or another game. They count against nobody.
    pub inherited: usize,
    pub ranking: Ranking,
    pub helped: bool,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// Nobody has moved in it or filed it. It is not listed, and is stored only while it is open.
    Untouched,
    Unfinished,
    /// It never changes again, unless it is from elsewhere and the player corrects it.
    Finished,
}

/// `side` is the visitor's color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Players {
    Computer { side: Color, level: Level, matched: bool },
    Two,
    Link(Link),
    External { side: Color },
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Link {
    /// The id in its links, which is the same for both friends.
    pub id: Id,
    pub side: Color,
    /// Until this browser has moved, `side` is a guess: that the last link came from the friend.
    pub is_side_known: bool,
    /// How many moves were sent or received. `None` until a link has passed.
    pub sent: Option<usize>,
}

/// Whether a game counts in the tally. It does if it began here, the visitor made every move of one
/// side, and the computer every move of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Ranking {
    /// It began here, and has no moves but dealt ones.
    Fresh,
    /// It counts under the weakest level that has moved.
    Ranked {
        side: Color,
        weakest: Option<Level>,
    },
    Unranked,
}

impl Players {
    pub const fn side(self) -> Option<Color> {
        match self {
            Self::Computer { side, .. }
            | Self::External { side }
            | Self::Link(Link { side, .. }) => Some(side),
            Self::Two | Self::Elsewhere => None,
        }
    }

    pub const fn opponent(self) -> Opponent {
        match self {
            Self::Computer { .. } => Opponent::Computer,
            Self::Two | Self::Elsewhere => Opponent::Human,
            Self::Link(_) => Opponent::Link,
            Self::External { .. } => Opponent::External,
        }
    }

    /// Black, then White.
    pub fn named(self, tags: &Tags) -> [Player; 2] {
        [Color::Black, Color::White].map(|color| match (tags.name(color), self) {
            (Some(name), _) if !name.is_empty() => Player::Named { name: name.clone() },
            _ if self.side() == Some(color) => Player::You,
            (_, Self::Computer { level, .. }) => Player::Computer { level },
            _ => Player::Unnamed,
        })
    }
}

impl Game {
    /// A record that nobody has touched, at the end of its main line.
    pub fn new(id: Id, date: u64, record: Tree) -> Self {
        Self {
            id,
            date,
            players: Players::Elsewhere,
            cursor: Cursor::at_end(record.main_line()),
            dealt: record.dealt(),
            inherited: record.dealt(),
            record,
            ranking: Ranking::Unranked,
            helped: false,
            stage: Stage::Untouched,
        }
    }

    /// A record from elsewhere, as it is listed among the player's games.
    pub fn filed(date: u64, record: Tree) -> Self {
        let has_ended = record.tags.ending.is_some() || record.main_line().end().is_over();
        let stage = if has_ended { Stage::Finished } else { Stage::Unfinished };
        Self { stage, ..Self::new(Self::filed_id(&record), date, record) }
    }

    /// It follows from the moves and the players, so that a record is filed and reviewed once.
    pub fn filed_id(record: &Tree) -> Id {
        let Tags { black, white, event, date, .. } = &record.tags;
        hash(&to_json(&(Cursor::at_end(record.main_line()), [black, white, event, date])))
    }

    pub fn line(&self) -> MoveLine {
        self.record.main_line()
    }

    pub fn is_listed(&self) -> bool {
        self.stage != Stage::Untouched
    }

    pub fn is_finished(&self) -> bool {
        self.stage == Stage::Finished
    }

    /// Whether it was begun here and can be gone on with.
    pub fn is_under_way(&self) -> bool {
        self.stage == Stage::Unfinished && self.players != Players::Elsewhere
    }

    pub const fn link(&self) -> Option<Link> {
        if let Players::Link(link) = self.players { Some(link) } else { None }
    }

    /// `None` in a draw, and until it is finished.
    pub fn winner(&self) -> Option<Color> {
        let on_board = || self.cursor.line().end().leader().filter(|_| self.is_finished());
        self.record.tags.ending.map_or_else(on_board, |ending| ending.winner)
    }

    /// Why it ended, if the discs on the board do not tell.
    pub fn early_end(&self) -> Option<EndingCause> {
        let (end, ending) = (self.line().end(), self.record.tags.ending?);
        (!end.is_over() || end.leader() != ending.winner).then_some(ending.cause)
    }

    pub fn outcome_for(&self, side: Color) -> Option<Outcome> {
        self.is_finished().then(|| match self.winner() {
            None => Outcome::Drawn,
            Some(winner) if winner == side => Outcome::Won,
            Some(_) => Outcome::Lost,
        })
    }

    /// Its entry in the tally, if it has one.
    pub fn counted(&self) -> Option<Counted> {
        let Ranking::Ranked { side, weakest } = self.ranking else { return None };
        let (level, outcome) = (weakest?, self.outcome_for(side)?);
        Some(Counted { id: self.id, date: self.date, level, outcome, helped: self.helped })
    }

    /// Plays a move between `players`. Moves that it takes the place of stay as a variation.
    pub fn play(&mut self, square: Square, players: Players, now: u64) {
        debug_assert!(!self.is_finished());
        let Ok(played) = self.cursor.play(square) else { return };
        let ply = self.cursor.ply();
        if self.record.node(self.cursor.path()).is_none() && self.link().is_none() {
            // The names, event and result were those of a game that went another way.
            self.record.tags = Tags::default();
        }
        (self.record.tags.ending, self.record.tags.black_score) = (None, None);
        let is_first = self.stage == Stage::Untouched && self.ranking == Ranking::Unranked;
        self.inherited = if is_first { ply - 1 } else { self.inherited.min(ply - 1) };
        self.record.add(self.cursor.line());
        self.cursor = Cursor::new(self.record.line_through(self.cursor.path()), ply);
        (self.players, self.date) = (players, now);

        let computer = match players {
            Players::Computer { side, level, .. } if side != played.color() => Some(level),
            _ => None,
        };
        self.ranking = match (self.ranking, players) {
            (Ranking::Fresh, Players::Computer { side, .. }) => {
                Ranking::Ranked { side, weakest: computer }
            }
            (Ranking::Ranked { side, weakest }, Players::Computer { side: now, .. })
                if side == now =>
            {
                Ranking::Ranked { side, weakest: weakest.into_iter().chain(computer).min() }
            }
            _ => Ranking::Unranked,
        };
        // In a game by link, the last move can still be taken back until it is sent.
        if played.after.is_over() && self.link().is_none() {
            self.stage = Stage::Finished;
        } else if computer.is_none() {
            self.stage = Stage::Unfinished;
        }
        self.mark_played_line();
    }

    /// Undoes or redoes moves. Once someone has moved, those that are undone become a variation.
    pub fn go_to(&mut self, ply: usize) {
        debug_assert!(!self.is_finished());
        self.cursor.go_to(ply);
        if self.is_listed() {
            self.mark_played_line();
        }
    }

    pub fn mark_played_line(&mut self) {
        self.record.promote(self.cursor.path());
        self.record.mark_end(self.cursor.path());
    }

    /// Whether it is `other`, or a later state of it.
    pub fn continues(&self, other: &Self) -> bool {
        self.record.start() == other.record.start()
            && covers(self.record.root(), other.record.root())
            && (!other.is_finished() || self.is_finished() && self.line() == other.line())
    }

    /// Whether it is a game by link in which the player is to move, or to send their link.
    pub fn awaits_player(&self) -> bool {
        self.link().is_some_and(|Link { side, sent, .. }| {
            let is_sent = sent.is_some_and(|sent| sent >= self.cursor.ply());
            let is_friends_turn = is_sent && self.cursor.position().turn() == Some(!side);
            !self.is_finished() && !is_friends_turn || self.has_unsent_resignation()
        })
    }

    fn has_unsent_resignation(&self) -> bool {
        let is_unsent = self.link().is_some_and(|link| link.sent.is_none());
        is_unsent && self.is_finished() && self.record.tags.ending.is_some()
    }

    /// Without what its review adds.
    pub fn row(&self) -> GameRow {
        let (line, tags) = (self.line(), &self.record.tags);
        let standing = match self.players {
            _ if self.has_unsent_resignation() => Standing::Unsent,
            _ if self.is_finished() => Standing::Finished {
                black: line.end().count(Color::Black),
                white: line.end().count(Color::White),
                winner: self.winner(),
                early: self.early_end().is_some(),
                helped: self.helped && self.players.opponent() == Opponent::Computer,
            },
            Players::Link(link) if line.end().turn() == Some(link.side) => Standing::YourMove,
            Players::Link(_) if self.awaits_player() => Standing::Unsent,
            Players::Link(_) => Standing::Waiting,
            Players::Elsewhere => Standing::Record,
            _ => Standing::Unfinished,
        };
        let [black, white] = self.players.named(tags);
        GameRow {
            id: self.id,
            date: self.date,
            stated_date: tags.date.clone(),
            event: tags.event.clone(),
            position: line.end(),
            black,
            white,
            side: self.players.side(),
            can_edit: self.players == Players::Elsewhere,
            can_review: self.can_be_reviewed(),
            by_link: self.link().is_some(),
            moves: line.moves().len(),
            last_move: line.moves().last().copied(),
            standing,
            good_moves: None,
            reviewed: false,
        }
    }
}
