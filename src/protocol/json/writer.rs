//! A serializer that cannot fail, which leaves strings and numbers to serde_json.
//!
//! With no error to check after each field, serde generates a third of the code for it.

use serde::ser::{self, Serialize, Serializer};
use std::fmt;

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

#[derive(Debug)]
pub enum Never {}

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!("every value has a JSON form")
    }
}

type Written<T = ()> = Result<T, Never>;
type Name = &'static str;

impl Writer {
    fn push(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    fn close(&mut self, text: &str) -> Written {
        self.push(text);
        Ok(())
    }

    fn scalar(&mut self, value: impl Serialize) -> Written {
        serde_json::to_writer(&mut self.0, &value).map_err(ser::Error::custom)
    }

    /// Starts a member of an array or an object.
    fn item(&mut self) -> &mut Self {
        if matches!(self.0.last(), Some(b'[' | b'{')) { self } else { self.push(",") }
    }

    fn field(&mut self, name: Name) -> &mut Self {
        self.item().push("\"").push(name).push("\":")
    }
}

/// Defines each method of a serializer in one line.
macro_rules! methods {
    ($out:ident: $($method:ident($($name:tt: $type:ty),*) $(-> $open:ty)? = $body:expr;)*) => {$(
        fn $method(self, $($name: $type),*) -> Written<$($open)?> {
            let $out = self;
            $body
        }
    )*};
}

impl Serializer for &mut Writer {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    methods! { out:
        serialize_bool(value: bool) = out.scalar(value);
        serialize_i8(value: i8) = out.serialize_i64(value.into());
        serialize_i16(value: i16) = out.serialize_i64(value.into());
        serialize_i32(value: i32) = out.serialize_i64(value.into());
        serialize_i64(value: i64) = out.scalar(value);
        serialize_u8(value: u8) = out.serialize_u64(value.into());
        serialize_u16(value: u16) = out.serialize_u64(value.into());
        serialize_u32(value: u32) = out.serialize_u64(value.into());
        serialize_u64(value: u64) = out.scalar(value);
        serialize_f32(value: f32) = out.scalar(value);
        serialize_f64(value: f64) = out.scalar(value);
        serialize_char(value: char) = out.scalar(value);
        serialize_str(value: &str) = out.scalar(value);
        serialize_bytes(value: &[u8]) = out.scalar(value);
        serialize_none() = out.serialize_unit();
        serialize_unit() = out.close("null");
        serialize_unit_struct(_: Name) = out.serialize_unit();
        serialize_unit_variant(_: Name, _: u32, variant: Name) = out.scalar(variant);
        serialize_seq(_: Option<usize>) -> Self = Ok(out.push("["));
        serialize_tuple(_: usize) -> Self = Ok(out.push("["));
        serialize_tuple_struct(_: Name, _: usize) -> Self = Ok(out.push("["));
        serialize_tuple_variant(_: Name, _: u32, variant: Name, _: usize) -> Self =
            Ok(out.push("{").field(variant).push("["));
        serialize_map(_: Option<usize>) -> Self = Ok(out.push("{"));
        serialize_struct(_: Name, _: usize) -> Self = Ok(out.push("{"));
        serialize_struct_variant(_: Name, _: u32, variant: Name, _: usize) -> Self =
            Ok(out.push("{").field(variant).push("{"));
    }

    fn serialize_some<T: ?Sized + Serialize>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: ?Sized + Serialize>(self, _: Name, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized + Serialize>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Written {
        value.serialize(self.push("{").field(variant))?;
        self.close("}")
    }
}

/// Has each member started by `$start`, and the whole closed by `$end`.
macro_rules! members {
    ($($kind:ident::$method:ident($($name:ident)?): $start:ident, $end:literal;)*) => {$(
        impl ser::$kind for &mut Writer {
            type Ok = ();
            type Error = Never;

            fn $method<T: ?Sized + Serialize>(&mut self, $($name: Name,)? value: &T) -> Written {
                value.serialize(self.$start($($name)?))
            }

            fn end(self) -> Written {
                self.close($end)
            }
        }
    )*};
}

members! {
    SerializeSeq::serialize_element(): item, "]";
    SerializeTuple::serialize_element(): item, "]";
    SerializeTupleStruct::serialize_field(): item, "]";
    SerializeTupleVariant::serialize_field(): item, "]}";
    SerializeStruct::serialize_field(name): field, "}";
    SerializeStructVariant::serialize_field(name): field, "}}";
}

impl ser::SerializeMap for &mut Writer {
    type Ok = ();
    type Error = Never;

    fn serialize_key<T: ?Sized + Serialize>(&mut self, key: &T) -> Written {
        key.serialize(self.item())?;
        assert!(self.0.ends_with(b"\""), "every key is text");
        Ok(())
    }

    fn serialize_value<T: ?Sized + Serialize>(&mut self, value: &T) -> Written {
        value.serialize(self.push(":"))
    }

    fn end(self) -> Written {
        self.close("}")
    }
}
