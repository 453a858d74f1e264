//! JSON in and out.
//!
//! Everything is read through a [`Value`], and no type that the widget reads is derived with `tag` or
//! `untagged`. Otherwise serde compiles each type for several readers, and the widget grows. A field
//! can have no `alias`, since the reader gives fields by their order.

mod reader;
mod writer;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

pub fn to_json(value: &impl Serialize) -> String {
    let mut writer = writer::Writer::default();
    let Ok(()) = value.serialize(&mut writer);
    String::from_utf8(writer.0).expect("JSON is text")
}

/// `None` if the text is not JSON.
pub fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok()
}

pub fn to_value(value: &impl Serialize) -> Value {
    parse(&to_json(value)).unwrap_or_default()
}

/// `None` if the value is not a `T`.
pub fn from_value<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(reader::Reader(value)).ok()
}

/// A variant as the page reads it, for the one enum that crosses both ways.
pub(super) fn with_tag(variant: &impl Serialize) -> Value {
    let (tag, mut fields) = match to_value(variant) {
        Value::Object(outer) => outer.into_iter().next().unwrap_or_default(),
        tag => (tag.as_str().unwrap_or_default().into(), Value::Null),
    };
    fields["type"] = tag.into();
    fields
}
