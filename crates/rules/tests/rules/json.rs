//! The same tests hold serde_json natively, and the browser's parser in wasm.

use std::collections::BTreeMap;

use reversi_rules::{Game, HouseRules, Player, json};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Outside {
    Unit,
    One(i8),
    Two(u8, char),
    Named { share: f32 },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Inside {
    Unit,
    Named { time: u64, game: Option<Box<Game>> },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "value")]
enum Beside {
    Unit,
    One(Vec<bool>),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged {
    Whole(i32),
    Fraction(f64),
    Other(Outside),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flat {
    first: (),
    #[serde(flatten)]
    rest: BTreeMap<String, Untagged>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default)]
struct Defaulted {
    count: u8,
    limit: Option<u8>,
}

impl Default for Defaulted {
    fn default() -> Self {
        Self { count: 3, limit: None }
    }
}

fn survives<T: Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug>(value: T) {
    assert_eq!(json::to_text(&value), serde_json::to_string(&value).unwrap());
    assert_eq!(json::read(&json::to_text(&value)), Ok(value));
}

#[test]
fn every_form_survives() {
    survives([Outside::Unit, Outside::One(-7), Outside::Two(1, 'ñ'), Outside::Named { share: 0.1 }]);
    survives([
        Inside::Unit,
        Inside::Named { time: 1_798_000_000_000, game: Some(Game::new(HouseRules::SMALL).into()) },
    ]);
    survives([Beside::Unit, Beside::One(vec![true, false])]);
    let rest = [Untagged::Whole(-2), Untagged::Fraction(2.5), Untagged::Other(Outside::One(1))];
    survives(Flat {
        first: (),
        rest: ["a", "__proto__", "名"].map(String::from).into_iter().zip(rest).collect(),
    });
    survives(('\0'..='\u{ff}').chain(['\u{2028}', '🙂']).collect::<String>());
    survives(BTreeMap::from([(-1, BTreeMap::from([(7_u32, 1.5)]))]));
    survives(std::collections::HashMap::from([(Player::Dark, 1)]));
    survives(json!({ "any": [1, -1, 0.5, null, true, "text", {}, [], "[", "{"] }));
}

#[test]
fn only_a_missing_field_takes_its_default() {
    assert_eq!(json::read(r#"{"later":[1]}"#), Ok(Defaulted::default()));
    assert_eq!(json::read(r#"{"limit":9}"#), Ok(Defaulted { count: 3, limit: Some(9) }));
}

#[test]
fn the_wrong_form_is_refused() {
    for text in ["", "{", "7", r#"{"count":256}"#, r#"{"count":-1}"#, r#"{"count":1.5}"#, r#"{"count":"1"}"#]
    {
        assert!(json::read::<Defaulted>(text).is_err(), "{text}");
    }
    for text in ["{}", r#""One""#, r#"{"Unit":1}"#, r#"{"One":1,"Unit":null}"#, r#"{"Two":[1,"a",2]}"#, "[1]"]
    {
        assert!(json::read::<Outside>(text).is_err(), "{text}");
    }
    assert!(json::read::<Value>(&("[".repeat(2000) + &"]".repeat(2000))).is_err());
}

#[test]
fn a_refusal_names_the_field() {
    let text = r#"[{"version":1,"rules":{"later":1},"moves":""}]"#;
    assert!(json::read::<Vec<Game>>(text).unwrap_err().contains("later"));
    assert_eq!(json::read::<Game>(r#"{"version":1,"rules":{}}"#).unwrap_err(), "missing field `moves`");
    let wrong = json::read::<Game>(r#"{"version":1,"rules":{"first":0}}"#);
    assert_eq!(wrong.unwrap_err(), "expected a string (in `first`)");
}

#[test]
fn parts_are_json_of_their_own() {
    let part = |name: &str, text: &str| (name.to_owned(), text.to_owned());
    assert_eq!(
        json::parts(r#"{"a": [1, 2], "b": "x"}"#),
        Some(vec![part("a", "[1,2]"), part("b", r#""x""#)])
    );
    assert_eq!(json::parts("[null]"), Some(vec![part("0", "null")]));
    assert_eq!(json::parts("7"), None);
}
