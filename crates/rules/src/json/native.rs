use serde::de::DeserializeOwned;
use serde_json::Value;

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}

pub fn parts(text: &str) -> Option<Vec<(String, String)>> {
    match read(text).ok()? {
        Value::Object(fields) => {
            Some(fields.into_iter().map(|(name, part)| (name, part.to_string())).collect())
        }
        Value::Array(items) => Some(
            (0..).zip(items).map(|(place, part): (u32, _)| (place.to_string(), part.to_string())).collect(),
        ),
        _ => None,
    }
}

pub fn without_unknown_rules(text: &str) -> Option<String> {
    let mut value = read(text).ok()?;
    drop_unknown_rules(&mut value);
    Some(value.to_string())
}

fn drop_unknown_rules(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_unknown_rules),
        Value::Object(fields) => {
            for (name, inner) in fields {
                if let (Some(known), Some(inner)) = (super::only_fields_of(name), inner.as_object_mut()) {
                    inner.retain(|field, _| known.contains(&field.as_str()));
                }
                drop_unknown_rules(inner);
            }
        }
        _ => {}
    }
}

pub fn keep_unknown(old: &str, known: &str, new: &str) -> Option<String> {
    let mut merged = read(new).ok()?;
    copy_unknown(&read(old).ok()?, &read(known).ok()?, &mut merged);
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
