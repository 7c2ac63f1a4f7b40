use serde_json::Value;

/// A part of a parsed text, or nothing where a field is missing.
pub struct Parsed(Option<Value>);

impl Parsed {
    pub fn new(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().map(|value| Self(Some(value)))
    }

    pub fn missing() -> Self {
        Self(None)
    }

    pub fn text(&self) -> Option<String> {
        self.0.as_ref().map(Value::to_string)
    }

    pub fn is_missing(&self) -> bool {
        self.0.is_none()
    }

    pub fn is_null_or_missing(&self) -> bool {
        self.0.as_ref().is_none_or(Value::is_null)
    }

    pub fn is_object(&self) -> bool {
        self.0.as_ref().is_some_and(Value::is_object)
    }

    pub fn truth(&self) -> Option<bool> {
        self.0.as_ref()?.as_bool()
    }

    pub fn number(&self) -> Option<f64> {
        self.0.as_ref()?.as_f64()
    }

    pub fn string(&self) -> Option<String> {
        self.0.as_ref()?.as_str().map(String::from)
    }

    /// `None` unless it is a list.
    pub fn length(&self) -> Option<u32> {
        self.0.as_ref()?.as_array().map(|items| items.len() as u32)
    }

    /// The fields of an object, or the places in a list.
    pub fn names(&self) -> Option<Vec<String>> {
        match self.length() {
            Some(length) => Some((0..length).map(|place| place.to_string()).collect()),
            None => Some(self.0.as_ref()?.as_object()?.keys().cloned().collect()),
        }
    }

    pub fn take_item(&mut self, place: u32) -> Self {
        Self(self.0.as_mut().and_then(|list| list.get_mut(place as usize)).map(Value::take))
    }

    pub fn take_field(&mut self, name: &str) -> Self {
        match self.length().and(name.parse().ok()) {
            Some(place) => self.take_item(place),
            None => Self(self.0.as_mut().and_then(|object| object.get_mut(name)).map(Value::take)),
        }
    }
}
