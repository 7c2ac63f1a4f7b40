#[path = "deserializer.rs"]
mod deserializer;

use js_sys::{Array, JSON, Object, Reflect};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// As deep as serde_json goes. Nothing deeper is followed, so the stack cannot run out.
const MOST_LEVELS: u8 = 128;

/// A part of what `JSON.parse` gave.
struct Node {
    value: JsValue,
    levels_left: u8,
}

impl Node {
    fn parse(text: &str) -> Option<Self> {
        Some(Self { value: JSON::parse(text).ok()?, levels_left: MOST_LEVELS })
    }

    fn text(&self) -> Option<String> {
        JSON::stringify(&self.value).ok()?.as_string()
    }

    fn is_list(&self) -> bool {
        Array::is_array(&self.value)
    }

    fn is_record(&self) -> bool {
        self.value.is_object() && !self.is_list()
    }

    fn object(&self) -> &Object {
        self.value.unchecked_ref()
    }

    /// The fields of an object or the places in a list.
    fn names(&self) -> Option<Array> {
        (self.value.is_object() && self.levels_left > 0).then(|| Object::keys(self.object()))
    }

    fn part(&self, name: &JsValue) -> Self {
        let value = Reflect::get(&self.value, name).unwrap_or_default();
        Self { value, levels_left: self.levels_left.saturating_sub(1) }
    }

    /// Never one that is inherited: a stored `__proto__` must not lead to the page's own objects.
    fn field(&self, name: &JsValue) -> Option<Self> {
        Object::has_own(self.object(), name).then(|| self.part(name))
    }

    fn drop_unknown_rules(&self, known: Option<&[&str]>) {
        for name in self.names().into_iter().flatten() {
            let word = name.as_string().unwrap_or_default();
            if self.is_record() && known.is_some_and(|known| !known.contains(&word.as_str())) {
                let _ = Reflect::delete_property(self.object(), &name);
            } else {
                self.part(&name).drop_unknown_rules(super::only_fields_of(&word));
            }
        }
    }

    fn copy_unknown(&self, old: &Self, known: &Self) {
        let are_records = self.is_record() && old.is_record() && known.is_record();
        for name in old.names().filter(|_| are_records).into_iter().flatten() {
            match (known.field(&name), self.field(&name)) {
                (Some(known), Some(new)) => new.copy_unknown(&old.part(&name), &known),
                (None, None) => drop(Reflect::set(&self.value, &name, &old.part(&name).value)),
                _ => {}
            }
        }
    }
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    T::deserialize(Node::parse(text).ok_or("this is not JSON")?).map_err(|fault| fault.to_string())
}

pub fn parts(text: &str) -> Option<Vec<(String, String)>> {
    let whole = Node::parse(text)?;
    whole.names()?.into_iter().map(|name| Some((name.as_string()?, whole.part(&name).text()?))).collect()
}

pub fn without_unknown_rules(text: &str) -> Option<String> {
    let whole = Node::parse(text)?;
    whole.drop_unknown_rules(None);
    whole.text()
}

pub fn keep_unknown(old: &str, known: &str, new: &str) -> Option<String> {
    let merged = Node::parse(new)?;
    merged.copy_unknown(&Node::parse(old)?, &Node::parse(known)?);
    merged.text()
}
