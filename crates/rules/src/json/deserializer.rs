//! Serde over what the browser has parsed.
//!
//! Each form has its own method, not just `deserialize_any`, so that a type carries code only for the
//! forms that it can have.

use std::fmt;

use js_sys::Array;
use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, Expected, MapAccess, SeqAccess, Unexpected,
    VariantAccess, Visitor,
};
use wasm_bindgen::prelude::*;

use super::Node;

/// Boxed, so that every result fits in few words.
#[derive(Debug, thiserror::Error)]
#[error("{}{}", .0.message, .0.field)]
pub struct Fault(Box<Detail>);

#[derive(Debug)]
struct Detail {
    message: String,
    /// Names the innermost field, once that is known.
    field: String,
}

impl Fault {
    #[inline(never)]
    fn new(message: &dyn fmt::Display) -> Self {
        Self(Box::new(Detail { message: message.to_string(), field: String::new() }))
    }

    #[inline(never)]
    fn expected(form: &str) -> Self {
        Self::new(&format_args!("expected {form}"))
    }

    #[inline(never)]
    fn within(mut self, name: &JsValue) -> Self {
        if self.0.field.is_empty() {
            let name: String = name.as_string().unwrap_or_default().chars().take(40).collect();
            self.0.field = format!(" (in `{name}`)");
        }
        self
    }
}

// Serde's own wording of the last three would bring in the code that prints floats and escapes text.
impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(&message)
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self::expected("another type")
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self::expected("a value within the limits")
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self::expected("a list of another length")
    }
}

type Read<T> = Result<T, Fault>;

impl Node {
    fn string(self) -> Read<String> {
        self.value.as_string().ok_or_else(|| Fault::expected("a string"))
    }

    fn number(self) -> Read<f64> {
        self.value.as_f64().ok_or_else(|| Fault::expected("a number"))
    }

    fn unsigned(self) -> Read<u64> {
        let whole = self.value.as_f64().filter(|&number| number as u64 as f64 == number);
        whole.map(|number| number as u64).ok_or_else(|| Fault::expected("a whole number, 0 or more"))
    }

    fn signed(self) -> Read<i64> {
        let whole = self.value.as_f64().filter(|&number| number as i64 as f64 == number);
        whole.map(|number| number as i64).ok_or_else(|| Fault::expected("a whole number"))
    }

    fn items(self) -> Read<Parts> {
        let names = self.names().filter(|_| self.is_list()).ok_or_else(|| Fault::expected("a list"))?;
        Ok(Parts::new(self, names))
    }

    fn fields(self) -> Read<Parts> {
        let names = self.names().filter(|_| !self.is_list()).ok_or_else(|| Fault::expected("an object"))?;
        Ok(Parts::new(self, names))
    }

    /// A variant is its name, or an object with that one field.
    fn variant(self) -> Read<Variant> {
        let (name, contents) = match self.names().filter(|names| names.length() == 1 && !self.is_list()) {
            Some(names) => (names.get(0), self.part(&names.get(0))),
            None => (self.value, Self { value: JsValue::UNDEFINED, levels_left: 0 }),
        };
        let name = name.as_string().ok_or_else(|| Fault::expected("a name, or an object with one field"))?;
        Ok(Variant { name: Name(name), contents })
    }
}

macro_rules! deserialize_with {
    ($($($method:ident)+ => $visit:ident($read:expr);)+) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            visitor.$visit($read(self)?)
        }
    )+)+};
}

impl<'de> Deserializer<'de> for Node {
    type Error = Fault;

    deserialize_with! {
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => visit_u64(Self::unsigned);
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 => visit_i64(Self::signed);
        deserialize_f32 deserialize_f64 => visit_f64(Self::number);
        deserialize_char deserialize_str deserialize_string => visit_string(Self::string);
        deserialize_seq => visit_seq(Self::items);
        deserialize_map => visit_map(Self::fields);
    }

    serde::forward_to_deserialize_any! { bytes byte_buf unit unit_struct identifier }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match (self.value.as_f64(), self.value.as_bool()) {
            (Some(number), _) if number as u64 as f64 == number => visitor.visit_u64(number as u64),
            (Some(number), _) if number as i64 as f64 == number => visitor.visit_i64(number as i64),
            (Some(number), _) => visitor.visit_f64(number),
            (_, Some(truth)) => visitor.visit_bool(truth),
            _ if self.is_list() => self.deserialize_seq(visitor),
            _ if self.value.is_object() => self.deserialize_map(visitor),
            _ if self.value.is_null_or_undefined() => visitor.visit_unit(),
            _ => self.deserialize_string(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.value.as_bool().ok_or_else(|| Fault::expected("true or false"))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        let items = self.items()?;
        if items.names.length() as usize != length {
            return Err(Fault::expected("a list of another length"));
        }
        visitor.visit_seq(items)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self.variant()?)
    }
}

/// The items of a list, or the fields of an object.
struct Parts {
    whole: Node,
    names: Array,
    next: u32,
    current: JsValue,
}

impl Parts {
    fn new(whole: Node, names: Array) -> Self {
        Self { whole, names, next: 0, current: JsValue::UNDEFINED }
    }

    fn advance(&mut self) -> bool {
        self.current = self.names.get(self.next);
        self.next += 1;
        !self.current.is_undefined()
    }

    fn next_name(&mut self) -> Option<Name> {
        self.advance();
        self.current.as_string().map(Name)
    }

    fn value(&self) -> Node {
        self.whole.part(&self.current)
    }
}

impl<'de> SeqAccess<'de> for Parts {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        if self.advance() { seed.deserialize(self.value()).map(Some) } else { Ok(None) }
    }
}

impl<'de> MapAccess<'de> for Parts {
    type Error = Fault;

    fn next_key_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        self.next_name().map(|name| seed.deserialize(name)).transpose()
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<T::Value> {
        seed.deserialize(self.value()).map_err(|fault| fault.within(&self.current))
    }
}

/// The name of a field or a variant, or a map's key, which may stand for a number.
struct Name(String);

impl Name {
    fn parsed<T: std::str::FromStr>(self) -> Read<T> {
        self.0.parse().map_err(|_| Fault::expected("a key of another type"))
    }
}

impl<'de> Deserializer<'de> for Name {
    type Error = Fault;

    deserialize_with! {
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => visit_u64(Self::parsed);
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 => visit_i64(Self::parsed);
        deserialize_bool => visit_bool(Self::parsed);
    }

    serde::forward_to_deserialize_any! {
        f32 f64 char str string bytes byte_buf option unit unit_struct seq tuple tuple_struct map struct
        identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_str(&self.0)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(Variant { name: self, contents: Node { value: JsValue::NULL, levels_left: 0 } })
    }
}

struct Variant {
    name: Name,
    contents: Node,
}

impl<'de> EnumAccess<'de> for Variant {
    type Error = Fault;
    type Variant = Node;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Node)> {
        Ok((seed.deserialize(self.name)?, self.contents))
    }
}

impl<'de> VariantAccess<'de> for Node {
    type Error = Fault;

    fn unit_variant(self) -> Read<()> {
        if self.value.is_null_or_undefined() { Ok(()) } else { Err(Fault::expected("a name alone")) }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }
}
