//! Reading the JSON that is stored or that the page sends. The first download has the same two
//! functions in `wasm/json.rs`, on the browser's parser.

use serde::de::DeserializeOwned;
use serde_json::Value;

pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

/// `new`, with every field of `old` that is not in `known`, which is what this release made of `old`.
pub fn keep_unknown(old: &str, known: &str, new: &str) -> Option<String> {
    let mut merged = parse(new)?;
    copy_unknown(&parse(old)?, &parse(known)?, &mut merged);
    Some(merged.to_string())
}

fn copy_unknown(old: &Value, known: &Value, new: &mut Value) {
    let (Some(old), Some(known), Some(new)) = (old.as_object(), known.as_object(), new.as_object_mut())
    else {
        return;
    };
    for (name, value) in old {
        match (known.get(name), new.get_mut(name)) {
            (Some(known), Some(new)) => copy_unknown(value, known, new),
            (None, None) => drop(new.insert(name.clone(), value.clone())),
            _ => {}
        }
    }
}
