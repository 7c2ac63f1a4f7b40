//! `crate::json` for the first download: the browser parses, and serde reads the result.
//!
//! A parser in Rust, with the messages for all that can be wrong, is a third of the first download.

use js_sys::{Array, JSON, Object, Reflect};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, SeqAccess,
    VariantAccess, Visitor,
};
use wasm_bindgen::prelude::*;

pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(Value(JSON::parse(text).ok()?)).ok()
}

pub fn keep_unknown(old: &str, known: &str, new: &str) -> Option<String> {
    let parsed = |text| JSON::parse(text).ok().map(Value);
    let merged = parsed(new)?;
    merged.copy_unknown(&parsed(old)?, &parsed(known)?);
    JSON::stringify(&merged.0).ok()?.as_string()
}

/// Holds no message, so that the code to write one is left out.
#[derive(Debug, thiserror::Error)]
#[error("unreadable")]
struct Unreadable;

impl de::Error for Unreadable {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

type Read<T> = Result<T, Unreadable>;

struct Value(JsValue);

impl Value {
    fn get(&self, name: &JsValue) -> Self {
        Self(Reflect::get(&self.0, name).unwrap_or_default())
    }

    fn names(&self) -> Option<Array> {
        self.0.is_object().then(|| Object::keys(self.0.unchecked_ref::<Object>()))
    }

    fn copy_unknown(&self, old: &Self, known: &Self) {
        let is_record = |value: &Self| value.0.is_object() && !Array::is_array(&value.0);
        let Some(names) = old.names().filter(|_| is_record(self) && is_record(known)) else { return };
        for name in names {
            let (new, old, known) = (self.get(&name), old.get(&name), known.get(&name));
            if new.0.is_undefined() && known.0.is_undefined() {
                let _ = Reflect::set(&self.0, &name, &old.0);
            } else {
                new.copy_unknown(&old, &known);
            }
        }
    }

    fn parts(self, names: Option<Array>) -> Read<Parts> {
        Ok(Parts { names: names.ok_or(Unreadable)?, whole: self, next: 0 })
    }

    /// Read in order, as a list, a struct takes half the code.
    fn fields(self, fields: &[&str]) -> Read<Parts> {
        let names = self.0.is_object().then(|| fields.iter().copied().map(JsValue::from).collect());
        self.parts(names)
    }

    /// A variant is its name, or an object with that one field.
    fn variant(self, variants: &[&str]) -> Read<Variant> {
        let name = self.names().map_or_else(|| self.0.clone(), |names| names.get(0));
        let place = name.as_string().and_then(|name| variants.iter().position(|&known| known == name));
        Ok(Variant { place: place.ok_or(Unreadable)? as u32, contents: self.get(&name) })
    }

    fn whole_number(self) -> Read<u64> {
        let number = self.0.as_f64().filter(|&number| number as u64 as f64 == number);
        Ok(number.ok_or(Unreadable)? as u64)
    }
}

/// Only what the stored formats and the intents use: no maps, fractions, `flatten` or `tag`.
impl<'de> Deserializer<'de> for Value {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u64(self.whole_number()?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or(Unreadable)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_string(self.0.as_string().ok_or(Unreadable)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let names = self.names();
        visitor.visit_seq(self.parts(names)?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, fields: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.fields(fields)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, variants: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self.variant(variants)?)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct tuple_struct map
        identifier ignored_any
    }
}

/// The items of a list, or the fields of a struct.
struct Parts {
    whole: Value,
    names: Array,
    next: u32,
}

impl Parts {
    fn next(&mut self) -> Option<Value> {
        let name = self.names.get(self.next);
        self.next += 1;
        (!name.is_undefined()).then(|| self.whole.get(&name))
    }
}

impl<'de> SeqAccess<'de> for Parts {
    type Error = Unreadable;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let Some(part) = self.next() else { return Ok(None) };
        let is_missing = part.0.is_undefined();
        // Told of no value, serde takes the field's default if it has one.
        seed.deserialize(part).map(Some).or(if is_missing { Ok(None) } else { Err(Unreadable) })
    }
}

struct Variant {
    place: u32,
    contents: Value,
}

impl<'de> EnumAccess<'de> for Variant {
    type Error = Unreadable;
    type Variant = Value;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Value)> {
        Ok((seed.deserialize(self.place.into_deserializer())?, self.contents))
    }
}

impl<'de> VariantAccess<'de> for Value {
    type Error = Unreadable;

    fn unit_variant(self) -> Read<()> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.fields(fields)?)
    }
}
