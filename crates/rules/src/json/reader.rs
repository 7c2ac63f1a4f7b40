//! Serde over a parsed text.
//!
//! Each form has its own method, not just `deserialize_any`, so that a type carries code only for the
//! forms that it can have.

use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor,
};

use super::{Parsed, fault::Fault};

/// Nothing deeper is followed, so the stack cannot run out.
const MOST_LEVELS: u8 = 128;
/// The structs that refuse unknown fields, so that a misspelled or later rule is never passed over.
const EXACT: [&str; 2] = ["HouseRules", "UncheckedHeadStart"];

type Read<T> = Result<T, Fault>;
type Names = &'static [&'static str];

pub struct Reader {
    value: Parsed,
    levels_left: u8,
}

impl Reader {
    pub fn new(text: &str) -> Read<Self> {
        let value = Parsed::new(text).ok_or_else(|| Fault::expected("JSON"))?;
        Ok(Self { value, levels_left: MOST_LEVELS })
    }

    fn missing() -> Self {
        Self { value: Parsed::missing(), levels_left: 0 }
    }

    fn inner(&self, value: Parsed) -> Self {
        Self { value, levels_left: self.levels_left - 1 }
    }

    fn field(&mut self, name: &str) -> Self {
        let value = self.value.take_field(name);
        self.inner(value)
    }

    fn is_object(&self) -> bool {
        self.levels_left > 0 && self.value.is_object()
    }

    fn truth(self) -> Read<bool> {
        self.value.truth().ok_or_else(|| Fault::expected("true or false"))
    }

    fn string(self) -> Read<String> {
        self.value.string().ok_or_else(|| Fault::expected("a string"))
    }

    fn number(self) -> Read<f64> {
        self.value.number().ok_or_else(|| Fault::expected("a number"))
    }

    fn unsigned(self) -> Read<u64> {
        let whole = self.value.number().filter(|&number| number as u64 as f64 == number);
        whole.map(|number| number as u64).ok_or_else(|| Fault::expected("a whole number, 0 or more"))
    }

    fn signed(self) -> Read<i64> {
        let whole = self.value.number().filter(|&number| number as i64 as f64 == number);
        whole.map(|number| number as i64).ok_or_else(|| Fault::expected("a whole number"))
    }

    fn items(self) -> Read<Items> {
        let length = self.value.length().filter(|_| self.levels_left > 0);
        Ok(Items { places: 0..length.ok_or_else(|| Fault::expected("a list"))?, list: self })
    }

    fn exactly(self, length: usize) -> Read<Items> {
        let items = Some(self.items()?).filter(|items| items.places.len() == length);
        items.ok_or_else(|| Fault::expected("a list of another length"))
    }

    fn names(&self) -> Read<Vec<String>> {
        self.is_object().then(|| self.value.names()).flatten().ok_or_else(|| Fault::expected("an object"))
    }

    fn entries(self) -> Read<Entries> {
        Ok(Entries { names: self.names()?.into_iter(), object: self, value: None })
    }

    #[inline(never)]
    fn fields(self, name: &str, known: Names) -> Read<Fields> {
        if EXACT.contains(&name)
            && let Some(unknown) = self.names()?.iter().find(|name| !known.contains(&name.as_str()))
        {
            return Err(de::Error::unknown_field(unknown, known));
        }
        let fields = self.is_object().then(|| Fields { object: self, names: known.iter() });
        fields.ok_or_else(|| Fault::expected("an object"))
    }

    /// A variant is its name, or an object with that one field.
    fn variant(mut self) -> Read<Variant> {
        if let Some(name) = self.value.string() {
            return Ok(Variant { name: Name(name), contents: Self::missing() });
        }
        let name = self.names().ok().filter(|names| names.len() == 1).and_then(|mut names| names.pop());
        let name = name.ok_or_else(|| Fault::expected("a name, or an object with one field"))?;
        Ok(Variant { contents: self.field(&name), name: Name(name) })
    }
}

macro_rules! deserialize_with {
    ($($($method:ident)+ => $visit:ident($read:expr);)+) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            visitor.$visit($read(self)?)
        }
    )+)+};
}

impl<'de> Deserializer<'de> for Reader {
    type Error = Fault;

    deserialize_with! {
        deserialize_bool => visit_bool(Self::truth);
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => visit_u64(Self::unsigned);
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 => visit_i64(Self::signed);
        deserialize_f32 deserialize_f64 => visit_f64(Self::number);
        deserialize_char deserialize_str deserialize_string => visit_string(Self::string);
        deserialize_seq => visit_seq(Self::items);
        deserialize_map => visit_map(Self::entries);
    }

    serde::forward_to_deserialize_any! { bytes byte_buf unit unit_struct identifier }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match (self.value.number(), self.value.truth()) {
            (Some(number), _) if number as u64 as f64 == number => visitor.visit_u64(number as u64),
            (Some(number), _) if number as i64 as f64 == number => visitor.visit_i64(number as i64),
            (Some(number), _) => visitor.visit_f64(number),
            (_, Some(truth)) => visitor.visit_bool(truth),
            _ if self.value.length().is_some() => self.deserialize_seq(visitor),
            _ if self.value.is_object() => self.deserialize_map(visitor),
            _ if self.value.is_null_or_missing() => visitor.visit_unit(),
            _ => self.deserialize_string(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.value.is_null_or_missing() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.exactly(length)?)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, name: &str, known: Names, visitor: V) -> Read<V::Value> {
        let mut fields = self.fields(name, known)?;
        let read = visitor.visit_seq(&mut fields);
        debug_assert!(read.is_err() || fields.names.len() == 0, "a field of {name} has an alias");
        read
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self.variant()?)
    }
}

struct Items {
    list: Reader,
    places: std::ops::Range<u32>,
}

impl Items {
    fn next(&mut self) -> Option<Reader> {
        let item = self.list.value.take_item(self.places.next()?);
        Some(self.list.inner(item))
    }
}

impl<'de> SeqAccess<'de> for Items {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        self.next().map(|item| seed.deserialize(item)).transpose()
    }
}

/// A struct's fields as a list, in the order of their declaration. Read so, it takes half the code.
struct Fields {
    object: Reader,
    names: std::slice::Iter<'static, &'static str>,
}

impl Fields {
    #[inline(never)]
    fn next(&mut self) -> (Reader, Field) {
        let name = self.names.next().copied().unwrap_or_default();
        let value = self.object.field(name);
        let is_missing = value.value.is_missing();
        (value, Field { name, is_missing })
    }
}

struct Field {
    name: &'static str,
    is_missing: bool,
}

impl Field {
    /// A missing field is no fault yet: told of no value, serde takes its default if it has one.
    #[inline(never)]
    fn excuse(self, fault: Fault) -> Read<()> {
        if !self.is_missing {
            return Err(fault.within(self.name));
        }
        let _: Fault = de::Error::missing_field(self.name);
        Ok(())
    }
}

impl<'de> SeqAccess<'de> for Fields {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let (value, field) = self.next();
        seed.deserialize(value).map(Some).or_else(|fault| field.excuse(fault).map(|()| None))
    }
}

struct Entries {
    object: Reader,
    names: std::vec::IntoIter<String>,
    /// Of the key that was read last.
    value: Option<Reader>,
}

impl<'de> MapAccess<'de> for Entries {
    type Error = Fault;

    fn next_key_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let Some(name) = self.names.next() else { return Ok(None) };
        self.value = Some(self.object.field(&name));
        seed.deserialize(Name(name)).map(Some)
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<T::Value> {
        seed.deserialize(self.value.take().unwrap_or_else(Reader::missing))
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
        visitor.visit_enum(Variant { name: self, contents: Reader::missing() })
    }
}

struct Variant {
    name: Name,
    contents: Reader,
}

impl<'de> EnumAccess<'de> for Variant {
    type Error = Fault;
    type Variant = Reader;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Reader)> {
        Ok((seed.deserialize(self.name)?, self.contents))
    }
}

impl<'de> VariantAccess<'de> for Reader {
    type Error = Fault;

    fn unit_variant(self) -> Read<()> {
        if self.value.is_null_or_missing() { Ok(()) } else { Err(Fault::expected("a name alone")) }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Read<V::Value> {
        self.deserialize_struct("", fields, visitor)
    }
}
