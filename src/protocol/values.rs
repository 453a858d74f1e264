//! The JSON of the values that serde cannot derive it for.

use super::{Argument, LevelChoice, Setting, from_value};
use rules::json_as;
use serde::{Deserialize, Deserializer, de::Error};
use serde_json::Value;

json_as!(
    LevelChoice as String,
    |choice| if let LevelChoice::Fixed(level) = choice { level.keyword() } else { "auto" }.into(),
    |text| if text == "auto" { Some(Self::Auto) } else { text.parse().ok().map(Self::Fixed) }
);

impl<'de> Deserialize<'de> for Setting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&Value::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("not a setting"))
    }
}

impl<'de> Deserialize<'de> for Argument {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let argument = match Value::deserialize(deserializer)? {
            Value::String(text) => Some(Self::Text(text)),
            Value::Number(number) => {
                number.as_i64().and_then(|it| it.try_into().ok()).map(Self::Number)
            }
            object => from_value(&object).map(Self::Message),
        };
        argument.ok_or_else(|| D::Error::custom("not an argument"))
    }
}
