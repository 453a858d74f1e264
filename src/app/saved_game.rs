//! A game with an identity: its tree, who played it, and how it ended.

use coach::{Diagnosis, Verdict};
use engine::Level;
use protocol::{GameId, LevelChoice, Opponent, Outcome, Player};
use records::tree::{Cursor, Tags, Tree};
use rules::{Color, MoveLine, Position, Square};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// `library/format.rs` has its stored form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    /// When it began, or a move or a note was last added.
    pub date: u64,
    /// Once a human has moved, its main line is the moves that were played, and ends where they do.
    pub tree: Tree,
    /// The place in the game, with any moves that can be redone. A study has a cursor of its own.
    pub cursor: Cursor,
    /// Who plays the other side, and how strongly. Until a human moves, the settings say.
    pub opponent: Option<Opponent>,
    pub level: Option<LevelChoice>,
    pub link: Option<LinkState>,
    /// The visitor's color against any opponent but a friend on this device.
    pub side: Color,
    /// The computer that was at the board for the last move.
    pub computer: Option<Computer>,
    pub black: Seat,
    pub white: Seat,
    /// Whether it was begun here, with no moves but dealt ones.
    pub from_start: bool,
    pub dealt: usize,
    /// How many moves it had from a record or from another game before play began here.
    pub inherited: usize,
    pub helped: bool,
    /// Whether a variation, a comment or a review was added.
    pub studied: bool,
    /// Whether the visitor added a variation or a note. Such a game is never dropped.
    pub annotated: bool,
    /// Whether it is a copy whose main line the visitor chose.
    pub is_copy: bool,
    /// Whether it is a line that ends with a miss in a drill. It is kept only to be practised.
    pub is_drill_miss: bool,
    /// The fingerprint of the record that it was opened from.
    pub origin: Option<String>,
    /// The rung that `auto` chose, which holds for the whole game.
    pub matched: Option<Level>,
    /// Once it is set, neither it nor the line changes again.
    pub result: Option<GameResult>,
    /// The review, by ply of [`Self::line`]. A finished one changes only if a deeper one is asked for.
    pub verdicts: Vec<Option<Verdict>>,
    /// The theme of each mistake among those verdicts, likewise by ply.
    pub diagnoses: Vec<Option<Diagnosis>>,
    /// The player's own color, in a game without the computer.
    pub reviewed_side: Option<Color>,
    pub practised: Vec<Practised>,
    /// Fields that a later release stored with it, which are written back unchanged.
    pub unknown: Map<String, Value>,
}

/// What a game by link adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkState {
    /// The id in its links, which is the same for both friends.
    pub id: GameId,
    /// How many moves were sent or received, and so cannot be taken back.
    pub sent: usize,
    /// Whether any link has passed between the friends.
    pub invited: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub color: Color,
    pub level: Level,
}

/// Who has moved for one color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub human: bool,
    /// The weakest level that has.
    pub level: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// Against the computer.
    pub outcome: Option<Outcome>,
    pub helped: bool,
    /// The level under which it is in the tally, if it is.
    pub counted: Option<Level>,
}

/// The last try at the mistake at `ply`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practised {
    pub ply: usize,
    pub solved: bool,
    pub date: u64,
}

/// What the history keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Finished,
    Unfinished,
    Study,
}

impl SavedGame {
    /// A game that nobody has touched, at the end of its main line.
    pub fn new(id: GameId, date: u64, tree: Tree, side: Color) -> Self {
        Self {
            id,
            date,
            cursor: Cursor::at_end(tree.main_line()),
            opponent: None,
            level: None,
            link: None,
            side,
            computer: None,
            black: Seat::default(),
            white: Seat::default(),
            from_start: tree.start() == Position::START && tree.root().next.is_empty(),
            tree,
            dealt: 0,
            inherited: 0,
            helped: false,
            studied: false,
            annotated: false,
            is_copy: false,
            is_drill_miss: false,
            origin: None,
            matched: None,
            result: None,
            verdicts: Vec::new(),
            diagnoses: Vec::new(),
            reviewed_side: None,
            practised: Vec::new(),
            unknown: Map::new(),
        }
    }

    pub const fn seat(&self, color: Color) -> Seat {
        match color {
            Color::Black => self.black,
            Color::White => self.white,
        }
    }

    pub const fn seat_mut(&mut self, color: Color) -> &mut Seat {
        match color {
            Color::Black => &mut self.black,
            Color::White => &mut self.white,
        }
    }

    /// Whether anyone has moved in it here, the computer included.
    pub fn has_begun(&self) -> bool {
        [self.black, self.white] != [Seat::default(); 2]
    }

    /// Whether a human has moved in it.
    pub const fn is_played(&self) -> bool {
        self.black.human || self.white.human
    }

    /// `None` if nothing would be lost with it.
    pub const fn kind(&self) -> Option<Kind> {
        match (self.is_played(), &self.result) {
            (true, Some(_)) => Some(Kind::Finished),
            (true, None) => Some(Kind::Unfinished),
            (false, _) if self.studied => Some(Kind::Study),
            (false, _) => None,
        }
    }

    /// The line that was played, or else the record's main line.
    pub fn line(&self) -> MoveLine {
        self.tree.main_line()
    }

    pub fn can_be_reviewed(&self) -> bool {
        self.line().moves().len() > self.dealt
    }

    /// Whether its main line is a game that somebody played, and not just moves to look at.
    pub fn is_record(&self) -> bool {
        self.is_played()
            || !self.is_copy && (self.tree.tags.tell_of_game() || self.line().end().is_over())
    }

    pub fn is_finished(&self) -> bool {
        let has_ended = || self.tree.tags.ending.is_some() || self.line().end().is_over();
        self.result.is_some() || !self.is_played() && has_ended()
    }

    const fn has_remote_opponent(&self) -> bool {
        matches!(self.opponent, Some(Opponent::Link | Opponent::External))
    }

    /// The color that is known to be the visitor's.
    pub fn own_side(&self) -> Option<Color> {
        let against_remote = self.has_remote_opponent().then_some(self.side);
        self.computer.map(|computer| !computer.color).or(against_remote).or(self.reviewed_side)
    }

    pub fn is_other_sides_turn(&self) -> bool {
        self.cursor.position().turn() == Some(!self.side)
    }

    pub const fn is_link_under_way(&self) -> bool {
        self.link.is_some() && self.result.is_none()
    }

    /// Whether the friend has yet to be sent the game as it stands.
    pub fn awaits_sending(&self) -> bool {
        self.link.is_none_or(|link| !link.invited || link.sent < self.cursor.ply())
    }

    /// Fixes the moves up to the cursor, and any result, as known to both friends.
    pub fn settle_link(&mut self, now: u64) {
        if self.result.is_some() {
            return;
        }
        self.cursor = Cursor::at_end(self.cursor.so_far());
        self.link =
            self.link.map(|link| LinkState { sent: self.cursor.ply(), invited: true, ..link });
        (self.result, self.date) = (self.result_on_board(), now);
        self.mark_played_line();
    }

    pub const fn name_mut(&mut self, color: Color) -> &mut Option<String> {
        match color {
            Color::Black => &mut self.tree.tags.black,
            Color::White => &mut self.tree.tags.white,
        }
    }

    pub fn player(&self, color: Color) -> Player {
        let name =
            if color == Color::Black { &self.tree.tags.black } else { &self.tree.tags.white };
        match (self.computer, name) {
            (_, Some(name)) if !name.is_empty() => Player::Named { name: name.clone() },
            (Some(computer), _) if computer.color == color => {
                Player::Computer { level: self.seat(color).level.unwrap_or(computer.level) }
            }
            (Some(_), _) => Player::You,
            (None, _) if self.has_remote_opponent() && color == self.side => Player::You,
            (None, _) => Player::Unnamed,
        }
    }

    /// The tree, with the computer's name among its tags.
    pub fn record(&self) -> Tree {
        let mut tree = self.tree.clone();
        for (color, tag) in
            [(Color::Black, &mut tree.tags.black), (Color::White, &mut tree.tags.white)]
        {
            if let Player::Computer { level } = self.player(color) {
                let (initial, rest) = level.keyword().split_at(1);
                *tag = Some(format!("Outflank ({}{rest})", initial.to_ascii_uppercase()));
            }
        }
        tree
    }

    /// Plays a move in an unfinished game. Moves that it takes the place of stay as a variation.
    pub fn play(&mut self, square: Square, computer: Option<Computer>, now: u64) {
        let Ok(played) = self.cursor.play(square) else { return };
        let ply = self.cursor.ply();
        if self.tree.node(self.cursor.path()).is_none() && self.link.is_none() {
            // The names, event and result were those of a game that went another way.
            self.tree.tags = Tags::default();
        }
        self.inherited = if self.has_begun() { self.inherited.min(ply - 1) } else { ply - 1 };
        self.tree.add(self.cursor.line());
        self.cursor = Cursor::new(self.tree.line_through(self.cursor.path()), ply);
        self.forget_review_from(ply - 1);
        (self.computer, self.date) = (computer, now);

        let seat = self.seat_mut(played.color());
        match computer.filter(|computer| computer.color == played.color()) {
            Some(Computer { level, .. }) => {
                seat.level = Some(seat.level.map_or(level, |weakest| weakest.min(level)))
            }
            None => seat.human = true,
        }
        // In a game by link, the last move can still be taken back until it is sent.
        self.result = self.result_on_board().filter(|_| self.link.is_none());
        self.mark_played_line();
    }

    /// Undoes or redoes moves. In an unfinished game, those that are undone become a variation.
    pub fn go_to(&mut self, ply: usize) {
        self.cursor.go_to(ply);
        if self.is_played() {
            self.mark_played_line();
        }
    }

    pub fn mark_played_line(&mut self) {
        let played =
            if self.result.is_some() { self.cursor.line().moves() } else { self.cursor.path() };
        self.tree.promote(played);
        self.tree.mark_end(played);
    }

    pub fn take_review_of(&mut self, other: &Self) {
        (self.verdicts, self.practised) = (other.verdicts.clone(), other.practised.clone());
        self.diagnoses.clone_from(&other.diagnoses);
        (self.reviewed_side, self.studied) = (other.reviewed_side, self.studied || other.studied);
    }

    /// Drops what was known of the moves from `ply` on, which have been replaced.
    pub fn forget_review_from(&mut self, ply: usize) {
        self.verdicts.truncate(ply);
        self.diagnoses.truncate(ply);
        self.practised.retain(|practised| practised.ply < ply);
    }

    fn result_on_board(&self) -> Option<GameResult> {
        let end = self.cursor.position();
        let computer = self.computer.map(|computer| computer.color);
        let each_played_their_own = |&color: &Color| {
            self.from_start && !self.seat(color).human && self.seat(!color).level.is_none()
        };
        end.is_over().then(|| GameResult {
            outcome: computer.map(|computer| outcome_against(computer, end)),
            helped: self.helped && computer.is_some(),
            counted: computer
                .filter(each_played_their_own)
                .and_then(|color| self.seat(color).level),
        })
    }
}

fn outcome_against(computer: Color, end: Position) -> Outcome {
    match end.leader() {
        None => Outcome::Drawn,
        Some(winner) if winner == computer => Outcome::Lost,
        Some(_) => Outcome::Won,
    }
}
