//! Reading and writing game records from JavaScript.

use js_sys::{Array, ArrayBuffer, JsString, Object, Reflect, Symbol, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{
    convert::{from_js, game_from_js, rules_from_js, square_from_js, to_js},
    game::Game,
};
use reversi_records::{self as record, Cause, Entry, Options, Query, Reader, limits::MAX_BYTES};
use reversi_rules::Error;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { Cause, ExportOffer, Format, MoveEdit, Placing, ProblemReport, ScoresheetView, Summary } from "../../www/rust-types.js";
export type { Cause, Format, MoveEdit, Placing, Summary };

export interface ReadOptions {
  /** For records that hold no rules: transcripts, spreadsheets and board strings. */
  rules?: string | Partial<Rules>;
  /** WTHOR's `.JOU` file. */
  players?: Uint8Array;
  /** WTHOR's `.TRN` file. */
  tournaments?: Uint8Array;
  /** The user's language, such as `"ja"`: a hint to the encoding of a file that is not in Unicode. */
  language?: string;
}

/** `partial` is the game up to the bad move. */
export type Problem = ProblemReport & { partial?: Game };

export interface Reading {
  games: Game[];
  problems: Problem[];
}
"#;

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
    #[wasm_bindgen(typescript_type = "ExportOffer")]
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
    let described: Problem = to_js(&record::Report::from(problem));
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

    /// A name for its file, without an ending, from its players and its day, or else `today`.
    pub fn file_stem(&self, #[wasm_bindgen(unchecked_param_type = "string")] today: &JsValue) -> String {
        record::file_stem(&self.0, &today.as_string().unwrap_or_default())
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

fn whole_number(value: &JsValue) -> Option<usize> {
    value.as_f64().filter(|number| number.fract() == 0.0 && *number >= 0.0).map(|number| number as usize)
}

fn item<'a, T>(items: &'a [T], index: &JsValue) -> Option<&'a T> {
    items.get(whole_number(index)?)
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

    /// The indexes of the games whose names, event, date or note hold every word of `query`.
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

    /// Puts a corrected game in the place of the one at `index`.
    pub fn replace(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "GameData")] game: &JsValue,
    ) -> Result<(), Error> {
        let game = game_from_js(game)?;
        if let Some(place) = whole_number(index).and_then(|index| self.0.games.get_mut(index)) {
            *place = game;
        }
        Ok(())
    }

    /// All the moves of the broken game that the problem at `index` is about.
    pub fn scoresheet(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
    ) -> Option<Scoresheet> {
        record::Scoresheet::of_problem(&item(&self.0.problems, index)?.1).map(Scoresheet)
    }

    /// Drops the problem at `index`, and adds its mended game after the others.
    pub fn mend(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "GameData")] game: &JsValue,
    ) -> Result<(), Error> {
        self.0.mend(whole_number(index).unwrap_or(usize::MAX), game_from_js(game)?);
        Ok(())
    }

    /// Which input, counted from 0, has the problem at `index`.
    pub fn input_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
    ) -> Option<usize> {
        item(&self.0.problems, index).map(|&(input, _)| input)
    }
}

/// Moves as they were written down. Those after a bad one are kept, and count again once it is mended.
#[wasm_bindgen]
pub struct Scoresheet(record::Scoresheet);

#[wasm_bindgen]
impl Scoresheet {
    /// The moves of `game`, and then the `rest`, which begins with a bad one.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "GameData")] game: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "(string | null)[]")] rest: &JsValue,
    ) -> Result<Scoresheet, Error> {
        let rest = rest.dyn_ref::<Array>().into_iter().flat_map(Array::iter).take(256);
        let rest: Vec<_> = rest.map(|square| square.as_string()?.parse().ok()).collect();
        Ok(Self(record::Scoresheet::new(game_from_js(game)?, &rest)))
    }

    /// The game up to the first bad move.
    pub fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    /// The list of moves and its first fault, with the board after `count` of them.
    #[wasm_bindgen(unchecked_return_type = "ScoresheetView")]
    pub fn view(&self, #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue) -> JsValue {
        to_js(&self.0.view(whole_number(count).unwrap_or(usize::MAX)))
    }

    /// Why `square` cannot be played after `count` moves.
    #[wasm_bindgen(unchecked_return_type = "Cause | null")]
    pub fn refusal(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] square: &JsValue,
    ) -> Result<JsValue, Error> {
        let square = square_from_js(square, self.0.game().size())?;
        Ok(to_js(&self.0.refusal(whole_number(count).unwrap_or(usize::MAX), square)))
    }

    /// Up to three single changes that make every move legal, best first. None of them is applied.
    #[wasm_bindgen(unchecked_return_type = "MoveEdit[]")]
    pub fn repairs(&self) -> JsValue {
        to_js(&self.0.repairs())
    }

    /// Changes one move and keeps the rest. False if there is no such move.
    pub fn edit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "MoveEdit")] edit: &JsValue,
    ) -> Result<bool, Error> {
        Ok(self.0.edit(from_js(edit).map_err(Error::BadFormat)?))
    }
}

/// A file's text, whatever its encoding, unless it is no text. The reader's language helps with a short file.
#[wasm_bindgen]
pub fn text_of(file: &[u8], language: Option<String>) -> Option<String> {
    reversi_records::decode::text_in(file, &language.unwrap_or_default()).ok()
}
