//! What the library holds: each kind's key, the lists that it is in, and how two copies merge.

use crate::model::{
    Batch, Card, Counted, Draft, Game, LineProgress, Players, Review, ScoreSheet, SetAside, Study,
    hash,
};
use protocol::{Exercise, Moves, TallyRow};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The lists, each a prefix of labels. Those that end in a date have the newest first.
pub mod lists {
    pub const GAMES: &str = "games/";
    /// The games by link that wait for the player.
    pub const YOUR_MOVES: &str = "your-moves/";
    pub const STUDIES: &str = "studies/";
    /// The reviews of the player's own finished games.
    pub const OWN_REVIEWS: &str = "own-reviews/";
    /// The studies that are marked as the player's lines.
    pub const LINES: &str = "lines/";
    pub const CARDS_PUT_AWAY: &str = "cards-put-away/";
    /// By when they are or will be due.
    pub const DUE_CARDS: &str = "due-cards/";
    pub const RESULTS: &str = "results/";
    pub const DAILIES: &str = "dailies/";

    /// The versions of a game by link.
    pub fn link(id: protocol::Id) -> String {
        format!("link/{id}/")
    }

    pub fn drafts(study: protocol::Id) -> String {
        format!("draft/{study}/")
    }

    /// The studies that began from the game or the line with this id.
    pub fn notes_on(id: protocol::Id) -> String {
        format!("notes-on/{id}/")
    }
}

/// What becomes of a value when another is found under its key.
pub enum Merged<T> {
    /// The stored one has all that it has.
    Stored,
    Into(T),
    /// They have gone different ways. The stored one stays, and this is the other under a new key.
    Both(T),
}

pub trait Document: Clone + PartialEq {
    /// Its key, after the name of its kind.
    fn name(&self) -> String;

    /// Its labels in the lists.
    fn labels(&self) -> Vec<String> {
        Vec::new()
    }

    /// It is called only with a copy that differs.
    fn merge(&self, stored: &Self) -> Merged<Self>;
}

/// Ties a type to its variant of [`Value`].
pub trait Kind: Document {
    const PREFIX: &'static str;
    fn wrap(this: Rc<Self>) -> Value;
    fn unwrap(value: &Value) -> Option<&Rc<Self>>;
}

macro_rules! values {
    ($($variant:ident($type:ty) in $prefix:literal,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub enum Value { $($variant(Rc<$type>)),* }

        impl Value {
            /// Every key starts with one of these.
            pub const PREFIXES: &[&str] = &[$($prefix),*];

            pub fn key(&self) -> String {
                match self { $(Self::$variant(it) => format!("{}{}", $prefix, it.name())),* }
            }

            /// The key comes first.
            pub fn labels(&self) -> Vec<String> {
                let lists = match self { $(Self::$variant(it) => it.labels()),* };
                [vec![self.key()], lists].concat()
            }

            pub fn merge(&self, stored: &Self) -> Merged<Self> {
                match (self, stored) {
                    $((Self::$variant(own), Self::$variant(stored)) if own != stored => {
                        match own.merge(stored) {
                            Merged::Into(it) if it != **stored => Merged::Into(it.into()),
                            Merged::Both(it) => Merged::Both(it.into()),
                            Merged::Into(_) | Merged::Stored => Merged::Stored,
                        }
                    })*
                    _ => Merged::Stored,
                }
            }
        }

        $(impl Kind for $type {
            const PREFIX: &'static str = $prefix;

            fn wrap(this: Rc<Self>) -> Value {
                Value::$variant(this)
            }

            fn unwrap(value: &Value) -> Option<&Rc<Self>> {
                if let Value::$variant(it) = value { Some(it) } else { None }
            }
        }

        impl From<$type> for Value {
            fn from(it: $type) -> Self {
                Self::$variant(Rc::new(it))
            }
        })*
    };
}

values! {
    Game(Game) in "game/",
    Study(Study) in "study/",
    Review(Review) in "review/",
    Card(Card) in "card/",
    Line(LineProgress) in "line/",
    Result(Counted) in "result/",
    // Version 1 kept only the totals of its results.
    Totals(TallyRow) in "totals/",
    Exercise(Exercise) in "exercise/",
    Draft(Draft) in "draft/",
    ScoreSheet(ScoreSheet) in "score-sheet/",
    Batch(Batch) in "batch/",
    SetAside(SetAside) in "set-aside/",
}

impl Value {
    /// Whether it is stored only so that a reload finds what was open.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::Game(game) if !game.is_listed())
    }
}

/// Turns the order of digits round, since the database lists in rising order.
fn newest_first(date: &str) -> String {
    let turned = |it: char| it.to_digit(10).and_then(|digit| char::from_digit(9 - digit, 10));
    date.chars().map(|it| turned(it).unwrap_or(it)).collect()
}

fn dated(list: &str, date: u64, name: &str) -> String {
    format!("{list}{}/{name}", newest_first(&format!("{date:015}")))
}

impl Document for Game {
    fn name(&self) -> String {
        self.id.to_string()
    }

    fn labels(&self) -> Vec<String> {
        let all = [
            Some(lists::GAMES.into()),
            self.awaits_player().then(|| lists::YOUR_MOVES.into()),
            self.link().map(|link| lists::link(link.id)),
        ];
        let listed = all.into_iter().flatten().filter(|_| self.is_listed());
        listed.map(|list: String| dated(&list, self.date, &self.name())).collect()
    }

    fn merge(&self, stored: &Self) -> Merged<Self> {
        let is_covered =
            stored.continues(self) && (stored.is_finished() || stored.date > self.date);
        let is_edited =
            self.players == Players::Elsewhere && self.record.tags != stored.record.tags;
        if !stored.is_listed() {
            Merged::Into(self.clone())
        } else if self.is_listed() && is_edited && stored.players == Players::Elsewhere {
            Merged::Both(Self { id: self.id + 1, ..self.clone() })
        } else if !self.is_listed() || is_covered {
            Merged::Stored
        } else if self.continues(stored) {
            Merged::Into(Self { helped: self.helped || stored.helped, ..self.clone() })
        } else if stored.continues(self) {
            Merged::Stored
        } else {
            Merged::Both(Self { id: self.id + 1, ..self.clone() })
        }
    }
}

impl Document for Study {
    fn name(&self) -> String {
        self.id.to_string()
    }

    fn labels(&self) -> Vec<String> {
        let origins =
            [self.origin.game, self.origin.line].into_iter().flatten().map(lists::notes_on);
        let all =
            origins.chain([lists::STUDIES.into()]).chain(self.lines.map(|_| lists::LINES.into()));
        all.map(|list| dated(&list, self.date, &self.name())).collect()
    }

    fn merge(&self, stored: &Self) -> Merged<Self> {
        if self.date >= stored.date && self.covers(stored) {
            Merged::Into(self.clone())
        } else if self.date <= stored.date && stored.covers(self) {
            Merged::Stored
        } else {
            Merged::Both(Self { id: self.id + 1, ..self.clone() })
        }
    }
}

impl Document for Review {
    fn name(&self) -> String {
        self.game.to_string()
    }

    fn labels(&self) -> Vec<String> {
        let label = |_| dated(lists::OWN_REVIEWS, self.date, &self.name());
        self.counted_side().map(label).into_iter().collect()
    }

    /// One of the game at a later move, or a deeper one, takes the other's place.
    fn merge(&self, stored: &Self) -> Merged<Self> {
        let is_of_same = (self.line(), self.is_finished) == (stored.line(), stored.is_finished);
        let replaces = match is_of_same {
            true => self.think_ms > stored.think_ms,
            false => (self.is_finished, self.date) >= (stored.is_finished, stored.date),
        };
        let (kept, other) = if replaces { (self, stored) } else { (stored, self) };
        Merged::Into(Self { own: kept.own.or(other.own), ..kept.clone() })
    }
}

impl Document for Card {
    fn name(&self) -> String {
        hash(&self.cursor.position().text()).to_string()
    }

    fn labels(&self) -> Vec<String> {
        let list = if self.schedule.is_put_away { lists::CARDS_PUT_AWAY } else { lists::DUE_CARDS };
        let label = |due| format!("{list}{due:015}/{}", self.name());
        self.schedule.due.map(label).into_iter().collect()
    }

    fn merge(&self, stored: &Self) -> Merged<Self> {
        let is_later = self.schedule.date > stored.schedule.date;
        if is_later { Merged::Into(self.clone()) } else { Merged::Stored }
    }
}

impl Document for LineProgress {
    fn name(&self) -> String {
        self.id.to_string()
    }

    fn merge(&self, stored: &Self) -> Merged<Self> {
        if self.schedule.date > stored.schedule.date { Merged::Into(*self) } else { Merged::Stored }
    }
}

impl Document for Counted {
    fn name(&self) -> String {
        self.id.to_string()
    }

    fn labels(&self) -> Vec<String> {
        vec![dated(lists::RESULTS, self.date, &self.name())]
    }

    /// A game counts once, however many ways it was ended.
    fn merge(&self, _: &Self) -> Merged<Self> {
        Merged::Stored
    }
}

impl Document for TallyRow {
    fn name(&self) -> String {
        self.level.keyword().into()
    }

    fn merge(&self, stored: &Self) -> Merged<Self> {
        let (won, lost) = (self.won.max(stored.won), self.lost.max(stored.lost));
        Merged::Into(Self { won, lost, drawn: self.drawn.max(stored.drawn), ..*stored })
    }
}

impl Document for Exercise {
    fn name(&self) -> String {
        self.id.clone()
    }

    fn labels(&self) -> Vec<String> {
        let label = |day| format!("{}{}", lists::DAILIES, newest_first(day));
        self.id.strip_prefix("daily/").map(label).into_iter().collect()
    }

    /// A level keeps the day on which it was first beaten.
    fn merge(&self, stored: &Self) -> Merged<Self> {
        if self.id.starts_with("level/") {
            return Merged::Stored;
        }
        let (solved_at, tries) =
            (self.solved_at.max(stored.solved_at), self.tries.max(stored.tries));
        Merged::Into(Self {
            solved_at,
            tries,
            hinted: self.hinted || stored.hinted,
            ..stored.clone()
        })
    }
}

impl Draft {
    pub fn name_of(study: protocol::Id, after: &[rules::Square]) -> String {
        format!("{study}/{}", Moves::text(after))
    }
}

impl Document for Draft {
    fn name(&self) -> String {
        Self::name_of(self.study, &self.after.0)
    }

    fn merge(&self, stored: &Self) -> Merged<Self> {
        let text = match (self.text.contains(&stored.text), stored.text.contains(&self.text)) {
            (true, _) => self.text.clone(),
            (_, true) => return Merged::Stored,
            _ => format!("{}\n{}", stored.text, self.text),
        };
        Merged::Into(Self { text, ..self.clone() })
    }
}

impl Document for ScoreSheet {
    fn name(&self) -> String {
        self.game.unwrap_or(0).to_string()
    }

    fn merge(&self, stored: &Self) -> Merged<Self> {
        if self.date > stored.date { Merged::Into(self.clone()) } else { Merged::Stored }
    }
}

impl Document for Batch {
    fn name(&self) -> String {
        String::new()
    }

    fn merge(&self, stored: &Self) -> Merged<Self> {
        let mut joined = stored.clone();
        joined.join(self);
        Merged::Into(joined)
    }
}

impl Document for SetAside {
    fn name(&self) -> String {
        hash(&self.text).to_string()
    }

    fn merge(&self, _: &Self) -> Merged<Self> {
        Merged::Stored
    }
}
