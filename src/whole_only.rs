//! For `#[serde(with)]` on what only the whole table has. The first download writes `null` and reads
//! nothing else, so it leaves a board with such a value to the whole table.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::IS_WHOLE;

pub fn serialize<T: Serialize, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    // The link reader passes on all that a link holds.
    if IS_WHOLE || cfg!(feature = "link-reader") { value.serialize(to) } else { to.serialize_none() }
}

pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    if IS_WHOLE { Option::deserialize(from) } else { Option::<()>::deserialize(from).map(|_| None) }
}
