//! Reading and writing game records from JavaScript.

use js_sys::{Array, ArrayBuffer, JsString, Object, Reflect, Symbol, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{
    convert::{rules_from_js, to_js},
    game::Game,
};
use reversi_records::{self as record, Cause, Entry, Options, Query, Reader, limits::MAX_BYTES};
use reversi_rules::Error;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("records.d.ts");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "string | Uint8Array | ArrayBuffer")]
    pub type Input;
    #[wasm_bindgen(typescript_type = "ReadOptions")]
    pub type ReadOptions;
    #[wasm_bindgen(typescript_type = "Reading")]
    pub type Reading;
    #[wasm_bindgen(typescript_type = "Problem")]
    pub type Problem;
    #[wasm_bindgen(typescript_type = "Summary")]
    pub type Summary;
    #[wasm_bindgen(typescript_type = "Format")]
    pub type Format;
    #[wasm_bindgen(
        typescript_type = "{ format: Format, has_names: boolean, has_resignation_or_opening: boolean }"
    )]
    pub type Offer;
    #[wasm_bindgen(typescript_type = "(Placing | null)[]")]
    pub type Diagram;

    // Unlike js-sys's constructor, this one survives a detached buffer or a proxy.
    #[wasm_bindgen(js_name = Uint8Array)]
    type CheckedBytes;
    #[wasm_bindgen(constructor, js_class = "Uint8Array", catch)]
    fn new(source: &JsValue) -> Result<CheckedBytes, JsValue>;
}

/// A copy of a string or of bytes. The size is checked before anything is copied.
fn bytes_from_js(input: &JsValue) -> Result<Vec<u8>, Cause> {
    let within_limit = |size: f64| if size <= MAX_BYTES as f64 { Ok(()) } else { Err(Cause::TOO_LARGE) };
    if let Some(text) = input.dyn_ref::<JsString>() {
        within_limit(text.length().into())?;
        return Ok(String::from(text).into_bytes());
    }
    // The tag, unlike `instanceof`, also fits an array from another frame.
    let property = |key: &JsValue| Reflect::get(input, key).map_err(|_| Cause::BadArgument);
    match property(&Symbol::to_string_tag())?.as_string().as_deref() {
        Some("Uint8Array") if ArrayBuffer::is_view(input) => {}
        Some("ArrayBuffer") => {}
        _ => return Err(Cause::BadArgument),
    }
    within_limit(property(&"byteLength".into())?.as_f64().ok_or(Cause::BadArgument)?)?;
    let bytes = CheckedBytes::new(input).map_err(|_| Cause::BadArgument)?;
    Ok(bytes.unchecked_into::<Uint8Array>().to_vec())
}

fn options_from_js(options: Option<&JsValue>) -> Result<Options, Cause> {
    let Some(options) = options else { return Ok(Options::default()) };
    let given = |key: &str| match Reflect::get(options, &key.into()) {
        Ok(value) => Ok(Some(value).filter(|value| !value.is_null() && !value.is_undefined())),
        Err(_) => Err(Cause::BadArgument),
    };
    let read_rules = |rules: &JsValue| {
        let written = rules.as_string().or_else(|| js_sys::JSON::stringify(rules).ok()?.as_string());
        rules_from_js(Some(rules)).map_err(|_| Cause::unknown_rules(&written.unwrap_or_default()))
    };
    Ok(Options {
        rules: given("rules")?.as_ref().map(read_rules).transpose()?,
        players: given("players")?.as_ref().map(bytes_from_js).transpose()?,
        tournaments: given("tournaments")?.as_ref().map(bytes_from_js).transpose()?,
    })
}

fn reader(input: &Input, options: Option<ReadOptions>) -> Reader {
    let language =
        options.as_ref().and_then(|options| Reflect::get(options, &"language".into()).ok()?.as_string());
    let arguments =
        options_from_js(options.as_deref()).and_then(|options| Ok((bytes_from_js(input)?, options)));
    arguments.map_or_else(Reader::refusing, |(input, options)| {
        Reader::in_language(&input, &options, &language.unwrap_or_default())
    })
}

fn set(object: &JsValue, key: &str, value: &JsValue) {
    // Setting a property on a new plain object cannot fail.
    let _ = Reflect::set(object, &key.into(), value);
}

fn problem_to_js(problem: &record::Problem) -> Problem {
    #[derive(Serialize)]
    struct Described<'a> {
        code: &'static str,
        message: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        unread: Option<&'a str>,
        #[serde(flatten)]
        problem: &'a record::Problem,
    }
    let (code, unread) = (problem.cause.code(), problem.unread_text());
    let described: Problem = to_js(&Described { code, message: problem.to_string(), unread, problem });
    if let Some(partial) = &problem.partial {
        set(&described, "partial", &Game((**partial).clone()).into());
    }
    described
}

/// Reads every game in a string or a file, whatever its format. It does not throw on bad input.
#[wasm_bindgen]
pub fn read_games(input: &Input, options: Option<ReadOptions>) -> Reading {
    let (games, problems) = (Array::new(), Array::new());
    for Entry { game, problem } in reader(input, options) {
        if let Some(game) = game {
            games.push(&Game(game).into());
        }
        if let Some(problem) = problem {
            problems.push(&problem_to_js(&problem));
        }
    }
    let reading = Object::new();
    set(&reading, "games", &games);
    set(&reading, "problems", &problems);
    reading.unchecked_into()
}

fn format_from_js(format: &Format) -> Result<record::Format, Error> {
    format.as_string().unwrap_or_default().parse()
}

#[wasm_bindgen]
impl Game {
    /// The game as text that other programs read.
    pub fn export(&self, format: &Format) -> Result<String, Error> {
        Ok(record::export(&self.0, format_from_js(format)?))
    }

    /// Whether `format` keeps this game's rules and start. A transcript often cannot.
    pub fn fits(&self, format: &Format) -> Result<bool, Error> {
        Ok(format_from_js(format)?.keeps(&self.0))
    }

    /// The plainest format that loses nothing of this game, and what else a transcript would leave out.
    pub fn export_offer(&self) -> Offer {
        to_js(&record::Offer::from(&self.0))
    }

    /// The numbered diagram: for each square in board order, who placed a disc there and when.
    pub fn diagram(&self) -> Diagram {
        to_js(&record::diagram(&self.0))
    }
}

/// Like `read_games`, but a slice at a time, so that a page can show progress and stay responsive.
#[wasm_bindgen]
#[derive(Default)]
pub struct Collection(record::Collection);

/// The item at a whole-number index.
fn item<'a, T>(items: &'a [T], index: &JsValue) -> Option<&'a T> {
    let index = index.as_f64().filter(|index| index.fract() == 0.0 && *index >= 0.0)?;
    items.get(index as usize)
}

#[wasm_bindgen]
impl Collection {
    /// An empty collection.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The size of the largest input that is read.
    pub fn max_bytes() -> usize {
        MAX_BYTES
    }

    /// Queues an input. It takes what `read_games` takes.
    pub fn add(&mut self, input: &Input, options: Option<ReadOptions>) {
        self.0.add(reader(input, options));
    }

    /// Reads a few hundred more games. Gives the share read so far, or `undefined` when done.
    pub fn read_more(&mut self) -> Option<f64> {
        self.0.read(250)
    }

    /// Ends the games whose records say that a player resigned. As they are read, those are still in play.
    pub fn end_resigned_games(&mut self) {
        self.0.end_resigned_games();
    }

    /// How many games have been read.
    pub fn game_count(&self) -> usize {
        self.0.games.len()
    }

    /// How many problems have been met.
    pub fn problem_count(&self) -> usize {
        self.0.problems.len()
    }

    /// The indexes of the games whose names, event or date hold every word of `query`.
    pub fn search(&self, #[wasm_bindgen(unchecked_param_type = "string")] query: &JsValue) -> Vec<usize> {
        self.0.search(&Query::new(&query.as_string().unwrap_or_default())).collect()
    }

    /// A copy of the game at `index`.
    pub fn game(&self, #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue) -> Option<Game> {
        item(&self.0.games, index).cloned().map(Game)
    }

    /// What a list shows of the game at `index`.
    pub fn summary(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
    ) -> Option<Summary> {
        item(&self.0.games, index).map(|game| to_js(&record::Summary::from(game)))
    }

    /// The problem at `index`.
    pub fn problem(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
    ) -> Option<Problem> {
        item(&self.0.problems, index).map(|(_, problem)| problem_to_js(problem))
    }

    /// Which input, counted from 0, has the problem at `index`.
    pub fn input_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
    ) -> Option<usize> {
        item(&self.0.problems, index).map(|&(input, _)| input)
    }
}

/// A file's text, whatever its encoding, unless it is no text. The reader's language helps with a short file.
#[wasm_bindgen]
pub fn text_of(file: &[u8], language: Option<String>) -> Option<String> {
    reversi_records::decode::text_in(file, &language.unwrap_or_default()).ok()
}
