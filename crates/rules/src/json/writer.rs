//! Serde to JSON text, as serde_json writes it. Nothing here can fail, so the code that serde derives
//! needs no paths for errors, which are much of its size.

use std::fmt::{self, Write};

use serde::{Serialize, ser};

#[derive(Debug, thiserror::Error)]
pub enum Never {}

impl ser::Error for Never {
    fn custom<T: fmt::Display>(_: T) -> Self {
        panic!("a value refused to be written")
    }
}

type Written = Result<(), Never>;

#[derive(Default)]
pub struct Writer(pub String);

impl Writer {
    #[inline(never)]
    fn raw(&mut self, text: &str) {
        self.0.push_str(text);
    }

    #[inline(never)]
    fn shown(&mut self, value: &dyn fmt::Display) {
        let _ = write!(self.0, "{value}");
    }

    #[inline(never)]
    fn quoted(&mut self, text: &str) {
        self.raw("\"");
        for character in text.chars() {
            match character {
                '"' => self.raw("\\\""),
                '\\' => self.raw("\\\\"),
                '\n' => self.raw("\\n"),
                '\r' => self.raw("\\r"),
                '\t' => self.raw("\\t"),
                '\u{8}' => self.raw("\\b"),
                '\u{c}' => self.raw("\\f"),
                ..' ' => self.shown(&format_args!("\\u{:04x}", u32::from(character))),
                _ => self.0.push(character),
            }
        }
        self.raw("\"");
    }

    /// Begins an item of a list or an object.
    #[inline(never)]
    fn item(&mut self) {
        if !self.0.ends_with(['[', '{']) {
            self.raw(",");
        }
    }

    #[inline(never)]
    fn field(&mut self, name: &str) {
        self.item();
        self.quoted(name);
        self.raw(":");
    }

    /// Begins the object that holds a variant's contents.
    #[inline(never)]
    fn variant(&mut self, name: &str) -> &mut Self {
        self.raw("{");
        self.field(name);
        self
    }

    fn open(&mut self, bracket: &str) -> Result<&mut Self, Never> {
        self.raw(bracket);
        Ok(self)
    }

    fn close(&mut self, brackets: &str) -> Written {
        self.raw(brackets);
        Ok(())
    }
}

macro_rules! serialize_with {
    ($($($method:ident($type:ty))+ => |$value:ident| $shown:expr;)+) => {$($(
        fn $method(self, $value: $type) -> Written {
            self.shown(&$shown);
            Ok(())
        }
    )+)+};
}

#[expect(
    clippy::useless_conversion,
    reason = "each width of integer is written as the widest, for less code"
)]
impl ser::Serializer for &mut Writer {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    serialize_with! {
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) => |value| u64::from(value);
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) => |value| i64::from(value);
        serialize_f32(f32) serialize_f64(f64) => |value| serde_json::to_string(&value).unwrap_or_default();
    }

    fn serialize_bool(self, value: bool) -> Written {
        self.close(if value { "true" } else { "false" })
    }

    fn serialize_char(self, value: char) -> Written {
        self.serialize_str(value.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, value: &str) -> Written {
        self.quoted(value);
        Ok(())
    }

    fn serialize_bytes(self, value: &[u8]) -> Written {
        self.collect_seq(value)
    }

    fn serialize_none(self) -> Written {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Written {
        self.close("null")
    }

    fn serialize_unit_struct(self, _: &str) -> Written {
        self.serialize_unit()
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Written {
        self.serialize_str(name)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        name: &str,
        value: &T,
    ) -> Written {
        value.serialize(self.variant(name))?;
        self.close("}")
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Never> {
        self.open("[")
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Never> {
        self.open("[")
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self, Never> {
        self.open("[")
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, name: &str, _: usize) -> Result<Self, Never> {
        self.variant(name).open("[")
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self, Never> {
        self.open("{")
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Never> {
        self.open("{")
    }

    fn serialize_struct_variant(self, _: &str, _: u32, name: &str, _: usize) -> Result<Self, Never> {
        self.variant(name).open("{")
    }
}

macro_rules! compound {
    ($trait:ident, $method:ident $(($name:ident))?, $begin:ident, $brackets:literal) => {
        impl ser::$trait for &mut Writer {
            type Ok = ();
            type Error = Never;

            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? value: &T) -> Written {
                self.$begin($($name)?);
                value.serialize(&mut **self)
            }

            fn end(self) -> Written {
                self.close($brackets)
            }
        }
    };
}
compound!(SerializeSeq, serialize_element, item, "]");
compound!(SerializeTuple, serialize_element, item, "]");
compound!(SerializeTupleStruct, serialize_field, item, "]");
compound!(SerializeTupleVariant, serialize_field, item, "]}");
compound!(SerializeStruct, serialize_field(name), field, "}");
compound!(SerializeStructVariant, serialize_field(name), field, "}}");

impl ser::SerializeMap for &mut Writer {
    type Ok = ();
    type Error = Never;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        let key = super::to_text(&key);
        self.item();
        // A number needs the quotes that a string has already.
        if key.starts_with('"') {
            self.raw(&key)
        } else {
            self.quoted(&key)
        }
        self.close(":")
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }

    fn end(self) -> Written {
        self.close("}")
    }
}
