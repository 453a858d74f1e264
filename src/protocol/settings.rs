//! What the page's attributes and the player's menu can set.
//!
//! The table at the end describes each setting once. `make protocol` writes the element's readers,
//! its typings, its manifest and the shortcode's list from it.

use super::attributes::{Attribute, Description, Syntax};
use super::{Message, from_value};
use engine::Level;
use rules::{Color, Square, SquareSet};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

macro_rules! keywords {
    ($($name:ident { $($variant:ident),* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub enum $name { $($variant),* }

        impl Attribute for $name {
            fn syntax() -> Syntax {
                Syntax::keywords(Self::VARIANTS)
            }
        }

        impl $name {
            pub const VARIANTS: &[Self] = &[$(Self::$variant),*];
        }
    )*};
}

keywords! {
    Mode { Play, Replay, Diagram, Puzzle, Edit }
    Opponent { Computer, Human, Link, External }
    Markers { Dots, Cells, None }
    Overlay { None, Stable }
    Controls { Full, None, Bare }
    Opening { Standard, Random }
    Sound { Off, On }
    Appearance { Auto, Light, Dark, Print }
    Colors { Green, Blue, Wood, Slate, Wine }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, TS)]
#[ts(type = "string")]
pub enum LevelChoice {
    /// The rung that suits the player's results.
    Auto,
    Fixed(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Label {
    pub square: Square,
    pub text: String,
}

/// Who may change a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The page, through an attribute.
    Page,
    /// The page, and the player in the menu, whose choice is saved.
    Both,
    /// The player alone. It has no attribute.
    Player,
    /// The game's own site alone. It has no attribute.
    Site,
}

/// Each entry is the variant, the field, its type and default, its [`Owner`], and for a number its
/// range and any words that stand for a value.
macro_rules! settings {
    ($(
        $(#[doc = $doc:literal])+
        $variant:ident $field:ident: $type:ty = $default:expr, by $owner:ident
        $(, in $least:literal..=$most:literal)? $(, or $words:expr)?;
    )*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub struct Settings { $($(#[doc = $doc])* pub $field: $type),* }

        /// A new value for one of the `Settings`.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
        #[serde(tag = "type", rename_all = "camelCase")]
        pub enum Setting { $($variant { value: $type }),* }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default),* }
            }
        }

        impl Settings {
            /// Returns the setting that it replaces.
            pub fn apply(&mut self, mut setting: Setting) -> Setting {
                match &mut setting {
                    $(Setting::$variant { value } => std::mem::swap(&mut self.$field, value)),*
                }
                setting
            }

            /// The settings that make `old` the same as these.
            pub fn changes_from(&self, old: &Self) -> Vec<Setting> {
                let changed = [$((self.$field != old.$field)
                    .then(|| Setting::$variant { value: Clone::clone(&self.$field) })),*];
                changed.into_iter().flatten().collect()
            }

            pub fn descriptions() -> Vec<Description> {
                vec![$(Description {
                    field: stringify!($field),
                    text: concat!($($doc),*).trim(),
                    owner: Owner::$owner,
                    syntax: <$type>::syntax() $(.within($least, $most))? $(.or(&$words))?,
                }),*]
            }
        }

        impl Setting {
            /// `None` if it is not a setting, or its value is not of the setting's type.
            pub fn read(setting: &Value) -> Option<Self> {
                let name = setting["type"].as_str()?;
                $(if name.eq_ignore_ascii_case(stringify!($variant)) {
                    return from_value(&setting["value"]).map(|value| Self::$variant { value });
                })*
                None
            }

            /// That of its field in `Settings`.
            pub const fn name(&self) -> &'static str {
                match self { $(Self::$variant { .. } => stringify!($field)),* }
            }

            /// Whether the menu offers it. Only these are saved.
            pub const fn is_the_players(&self) -> bool {
                let owner = match self { $(Self::$variant { .. } => Owner::$owner),* };
                matches!(owner, Owner::Both | Owner::Player)
            }

            /// Refuses a number that is out of its range.
            pub fn checked(self) -> Result<Self, Message> {
                $($(if let Self::$variant { value } = self
                    && !value.is_within($least, $most)
                {
                    return Err(Message::new("game.badAction"));
                })?)*
                Ok(self)
            }
        }
    };
}

trait Number {
    fn is_within(&self, least: u32, most: u32) -> bool;
}

impl Number for u32 {
    fn is_within(&self, least: u32, most: u32) -> bool {
        (least..=most).contains(self)
    }
}

impl Number for usize {
    fn is_within(&self, least: u32, most: u32) -> bool {
        u32::try_from(*self).is_ok_and(|number| number.is_within(least, most))
    }
}

impl Number for Option<usize> {
    fn is_within(&self, least: u32, most: u32) -> bool {
        self.is_none_or(|number| number.is_within(least, most))
    }
}

settings! {
    /// What the board is for.
    Mode mode: Mode = Mode::Play, by Page;
    /// Who plays the other side: with link a friend elsewhere, and with external the page.
    Opponent opponent: Opponent = Opponent::Computer, by Both;
    /// The human's color against the computer, a friend by link or the page.
    Side side: Color = Color::Black, by Both;
    /// How legal squares are shown.
    Markers markers: Markers = Markers::Dots, by Both;
    /// With stable, discs that can never flip are marked.
    Overlay overlay: Overlay = Overlay::None, by Both;
    /// With none, only the board, count and status show; with bare, the board alone.
    Controls controls: Controls = Controls::Full, by Page;
    /// Whether a new game starts with eight dealt moves that leave it even.
    Opening opening: Opening = Opening::Standard, by Both;
    /// Sounds, and a light vibration where there is one.
    Sound sound: Sound = Sound::Off, by Both;
    /// The default colors. With auto, they follow the page's color-scheme.
    Theme theme: Appearance = Appearance::Auto, by Page;
    /// The computer's strength.
    Level level: LevelChoice = LevelChoice::Fixed(Level::Easy), by Both;
    /// Milliseconds from a move to the reply, thinking included.
    ReplyDelay reply_delay: u32 = 300, by Page, in 0..=10_000;
    /// The most milliseconds that max thinks about a move.
    ThinkMs think_ms: u32 = 300, by Both, in 1..=60_000;
    /// Where in the game to be.
    Ply ply: Option<usize> = None, by Page, in 0..=64, or [("last", None)];
    /// How many corners the human starts with.
    Handicap handicap: usize = 0, by Both, in 0..=4;
    /// The first move whose disc shows its number.
    Numbers numbers: Option<usize> = None, by Page, in 1..=64, or [("none", None), ("all", Some(1))];
    /// Labels on squares, as in "c4:A h1:12".
    Marks marks: Vec<Label> = Vec::new(), by Page;
    /// The squares that solve a puzzle's first move, as in "c2 d1".
    Answer answer: SquareSet = SquareSet::EMPTY, by Page;
    /// The name that is shown and exported for Black.
    BlackName black_name: String = String::new(), by Page;
    /// The name that is shown and exported for White.
    WhiteName white_name: String = String::new(), by Page;
    /// The player's name in games by link.
    OwnName own_name: String = String::new(), by Player;
    /// The board's colors, unless the page has set its own.
    Colors colors: Colors = Colors::Green, by Player;
    /// Whether this is the site's own game, which has Learn and Puzzles around it.
    Site site: bool = false, by Site;
    /// Whether the page reads the notes itself, so that they can be written without a storage key.
    ReadsNotes reads_notes: bool = false, by Site;
    /// Whether every legal move shows its score.
    Scores scores: bool = false, by Player;
    /// Whether a puzzle's exact ending is played out. A lesson asks for one move.
    PlaysOut plays_out: bool = true, by Site;
}
