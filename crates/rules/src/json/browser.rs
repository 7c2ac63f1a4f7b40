use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::prelude::*;

/// A part of a parsed text, or `undefined` where a field is missing.
pub struct Parsed(JsValue);

impl Parsed {
    pub fn new(text: &str) -> Option<Self> {
        JSON::parse(text).ok().map(Self)
    }

    pub fn missing() -> Self {
        Self(JsValue::UNDEFINED)
    }

    pub fn text(&self) -> Option<String> {
        JSON::stringify(&self.0).ok()?.as_string()
    }

    pub fn is_missing(&self) -> bool {
        self.0.is_undefined()
    }

    pub fn is_null_or_missing(&self) -> bool {
        self.0.is_null_or_undefined()
    }

    pub fn is_object(&self) -> bool {
        self.0.is_object() && !Array::is_array(&self.0)
    }

    pub fn truth(&self) -> Option<bool> {
        self.0.as_bool()
    }

    pub fn number(&self) -> Option<f64> {
        self.0.as_f64()
    }

    pub fn string(&self) -> Option<String> {
        self.0.as_string()
    }

    /// `None` unless it is a list.
    pub fn length(&self) -> Option<u32> {
        Array::is_array(&self.0).then(|| self.0.unchecked_ref::<Array>().length())
    }

    /// The fields of an object, or the places in a list.
    pub fn names(&self) -> Option<Vec<String>> {
        let names = self.0.is_object().then(|| Object::keys(self.0.unchecked_ref::<Object>()))?;
        Some(names.iter().filter_map(|name| name.as_string()).collect())
    }

    pub fn take_item(&mut self, place: u32) -> Self {
        Self(self.0.unchecked_ref::<Array>().get(place))
    }

    pub fn take_field(&mut self, name: &str) -> Self {
        Self(Reflect::get(&self.0, &name.into()).unwrap_or_default())
    }
}
