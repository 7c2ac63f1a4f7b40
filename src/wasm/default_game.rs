//! The functions that work on one default game: all that `neighborhood-reversi/rules` offers.

use std::cell::RefCell;

use reversi_rules::{Error, Game};
use wasm_bindgen::prelude::*;

use super::convert::{RulesArgument, rules_from_js, square_from_js, to_js};

thread_local! {
    static GAME: RefCell<Game> = RefCell::default();
}

/// Places a disc in the default game, on a square given by name, such as "d3", or by index.
#[wasm_bindgen(unchecked_return_type = "Move")]
pub fn play(
    #[wasm_bindgen(unchecked_param_type = "string | number")] square: &JsValue,
) -> Result<JsValue, Error> {
    let square = square_from_js(square, GAME.with_borrow(Game::size))?;
    Ok(to_js(&GAME.with_borrow_mut(|game| game.play(square))?))
}

/// Where the player to move can play in the default game.
#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn legal_moves() -> JsValue {
    to_js(&GAME.with_borrow(Game::legal_moves))
}

/// The disc count of the default game.
#[wasm_bindgen(unchecked_return_type = "Counts")]
pub fn score() -> JsValue {
    to_js(&GAME.with_borrow(Game::score))
}

/// Starts the default game again, under these rules.
#[wasm_bindgen]
pub fn new_game(rules: Option<RulesArgument>) -> Result<(), Error> {
    GAME.set(Game::new(rules_from_js(rules.as_deref())?));
    Ok(())
}
