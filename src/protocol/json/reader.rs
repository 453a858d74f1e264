//! A deserializer over parsed JSON, in place of serde_json's own.
//!
//! It takes each type in only one form and has no words for what is wrong, so serde generates about
//! a third as much code for it.

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, IntoDeserializer, SeqAccess, VariantAccess,
    Visitor,
};
use serde_json::{Map, Value};
use std::fmt;

#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a Value);

#[derive(Debug)]
pub struct Invalid;

impl fmt::Display for Invalid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("not a value of this type")
    }
}

impl std::error::Error for Invalid {}

impl Error for Invalid {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

/// Defines several methods of a deserializer with one body.
macro_rules! read {
    ($json:ident, $visitor:ident: $($($method:ident($($ignored:ty),*)),+ => $body:expr;)*) => {$(
        read!(@each $json, $visitor, $body, $($method($($ignored),*)),+);
    )*};
    (@each $json:ident, $visitor:ident, $body:expr, $($method:ident($($ignored:ty),*)),+) => {$(
        fn $method<V: Visitor<'a>>(self, $(_: $ignored,)* $visitor: V) -> Result<V::Value, Invalid> {
            let $json = self.0;
            $body
        }
    )+};
}

type Names = &'static [&'static str];

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Invalid;

    read! { json, visitor:
        deserialize_any() => json.deserialize_any(visitor).or(Err(Invalid));
        deserialize_ignored_any() => { let _ = json; visitor.visit_unit() };
        deserialize_bool() => visitor.visit_bool(json.as_bool().ok_or(Invalid)?);
        deserialize_u8(), deserialize_u16(), deserialize_u32(), deserialize_u64() =>
            visitor.visit_u64(json.as_u64().ok_or(Invalid)?);
        deserialize_i8(), deserialize_i16(), deserialize_i32(), deserialize_i64() =>
            visitor.visit_i64(json.as_i64().ok_or(Invalid)?);
        deserialize_char(), deserialize_str(), deserialize_string() =>
            visitor.visit_borrowed_str(json.as_str().ok_or(Invalid)?);
        deserialize_option() =>
            if json.is_null() { visitor.visit_none() } else { visitor.visit_some(Self(json)) };
        deserialize_newtype_struct(&'static str) => visitor.visit_newtype_struct(Self(json));
        deserialize_seq(), deserialize_tuple(usize) =>
            visitor.visit_seq(SeqDeserializer::new(json.as_array().ok_or(Invalid)?.iter().map(Self)));
        deserialize_map() => {
            let fields = json.as_object().ok_or(Invalid)?.iter();
            visitor.visit_map(MapDeserializer::new(fields.map(field)))
        };
        deserialize_enum(&'static str, Names) => visitor.visit_enum(Self(json));
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Invalid> {
        self.struct_variant(names, visitor)
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        f32 f64 bytes byte_buf unit unit_struct tuple_struct identifier
    }
}

fn field<'a>((name, value): (&'a String, &'a Value)) -> (&'a str, Reader<'a>) {
    (name, Reader(value))
}

impl<'a> IntoDeserializer<'a, Invalid> for Reader<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// A variant is `{ "type": "tap", "square": … }` as the page writes it, or else in serde's own form:
/// `{ "tap": { "square": … } }`, or just its name.
impl<'a> EnumAccess<'a> for Reader<'a> {
    type Error = Invalid;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Self), Invalid> {
        let (name, content) = variant(self.0).ok_or(Invalid)?;
        Ok((seed.deserialize(name.into_deserializer())?, Self(content)))
    }
}

fn variant(json: &Value) -> Option<(&str, &Value)> {
    let named = json.as_str().or(json["type"].as_str()).map(|name| (name, json));
    named.or_else(|| json.as_object()?.iter().next().map(|(name, content)| (&**name, content)))
}

impl<'a> VariantAccess<'a> for Reader<'a> {
    type Error = Invalid;

    fn unit_variant(self) -> Result<(), Invalid> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Invalid> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Invalid> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, names: Names, visitor: V) -> Result<V::Value, Invalid> {
        visitor
            .visit_seq(Fields { object: self.0.as_object().ok_or(Invalid)?, names: names.iter() })
    }
}

/// A struct's fields in their order, for which serde generates less code than to match their names.
struct Fields<'a> {
    object: &'a Map<String, Value>,
    names: std::slice::Iter<'static, &'static str>,
}

impl<'a> Fields<'a> {
    fn next_value(&mut self) -> Option<&'a Value> {
        self.object.get(*self.names.next()?)
    }
}

impl<'a> SeqAccess<'a> for Fields<'a> {
    type Error = Invalid;

    /// A missing option is `None`. For any other missing field serde takes its default, or fails.
    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Invalid> {
        let json = self.next_value();
        match seed.deserialize(Reader(json.unwrap_or(&Value::Null))) {
            Err(Invalid) if json.is_none() => Ok(None),
            read => read.map(Some),
        }
    }
}
