//! Reading the JSON that is stored or that the page sends. The first download has the same two
//! functions in `wasm/json.rs`, on the browser's parser.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::rules::HouseRules;

/// Fields that `T` does not know are passed over, even in house rules.
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok().or_else(|| {
        let mut value = serde_json::from_str(text).ok()?;
        drop_unknown_rules(&mut value);
        serde_json::from_str(&value.to_string()).ok()
    })
}

/// [`HouseRules`] refuses them, so that a program hears of a misspelled rule.
fn drop_unknown_rules(value: &mut Value) {
    for (name, inner) in value.as_object_mut().into_iter().flatten() {
        match (name.as_str(), inner.as_object_mut()) {
            ("rules", Some(rules)) => rules.retain(|rule, _| HouseRules::NAMES.contains(&rule.as_str())),
            ("head_start", Some(start)) => start.retain(|part, _| part == "player" || part == "corners"),
            _ => {}
        }
        drop_unknown_rules(inner);
    }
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
