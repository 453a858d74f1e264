//! The JSON of squares, positions and moves.

use crate::{Moves, Position, Square, SquareSet};

/// Gives a type the JSON of a simpler one. Reading gives `None` for a value that is not valid.
#[macro_export]
macro_rules! json_as {
    ($type:ty as $simple:ty, $write:expr, $read:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $simple = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let read: fn($simple) -> Option<Self> = $read;
                read(serde::Deserialize::deserialize(from)?)
                    .ok_or_else(|| serde::de::Error::custom(concat!("not a ", stringify!($type))))
            }
        }
    };
}

json_as!(Square as String, Square::to_string, |text| text.parse().ok());
json_as!(Position as String, Position::to_string, |text| text.parse().ok());
json_as!(Moves as String, |moves| Moves::text(&moves.0), |text| text.parse().ok());
json_as!(SquareSet as Vec<Square>, |set| set.iter().collect(), |list| Some(
    list.into_iter().collect()
));
