//! The `Game` class.

use wasm_bindgen::prelude::*;

use super::convert::{RulesArgument, from_js, game_from_js, rules_from_js, square_from_js, to_js};
use reversi_rules::{self as rules, Board, Error, HouseRules, Position, Setup, SetupFault};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "string | number")]
    pub type SquareArgument;
    #[wasm_bindgen(typescript_type = "string")]
    pub type Text;
    #[wasm_bindgen(typescript_type = "string[]")]
    pub type Squares;
    #[wasm_bindgen(typescript_type = "Player")]
    pub type Player;
    #[wasm_bindgen(typescript_type = "Player | null")]
    pub type Turn;
    #[wasm_bindgen(typescript_type = "Outcome | null")]
    pub type MaybeOutcome;
    #[wasm_bindgen(typescript_type = "Counts")]
    pub type Counts;
    #[wasm_bindgen(typescript_type = "Move")]
    pub type Move;
    #[wasm_bindgen(typescript_type = "Rules")]
    pub type Rules;
    #[wasm_bindgen(typescript_type = "Info")]
    pub type Info;
    #[wasm_bindgen(typescript_type = "GameData")]
    pub type GameData;
}

/// One game of Reversi. There is no need to free it.
#[wasm_bindgen]
#[derive(Default)]
pub struct Game(pub(super) rules::Game);

#[wasm_bindgen]
impl Game {
    /// `rules` is a preset's name, or an object whose missing keys come from "neighborhood".
    #[wasm_bindgen(constructor)]
    pub fn new(rules: Option<RulesArgument>) -> Result<Game, Error> {
        Ok(Self(rules::Game::new(rules_from_js(rules.as_deref())?)))
    }

    /// A game from a set-up position: 64 or 36 cells of `X`, `O` and `-`, and the player to move.
    /// Without `rules`, it has the default ones for a board of that size.
    pub fn from_position(
        board: &Text,
        turn: &Player,
        rules: Option<RulesArgument>,
        placed: Option<Counts>,
    ) -> Result<Game, Error> {
        let given = rules.map(|rules| rules_from_js(Some(&rules))).transpose()?;
        let board: Board = board.as_string().ok_or(SetupFault::Board)?.parse()?;
        let rules = given.unwrap_or(HouseRules { size: board.size(), ..HouseRules::default() });
        let turn = turn.as_string().and_then(|name| name.parse().ok()).ok_or(SetupFault::Turn)?;
        let mut setup = Setup::new(board, turn);
        if let Some(placed) = placed {
            setup.placed = from_js(&placed).map_err(|_| SetupFault::Placed)?;
        }
        rules::Game::from_setup(setup, rules).map(Self)
    }

    /// The game that `to_json` described.
    pub fn from_json(data: &GameData) -> Result<Game, Error> {
        game_from_js(data).map(Self)
    }

    /// Places a disc on a square given by name, such as "d3", or by index from 0 to 63, or to 35 on the small board.
    pub fn play(&mut self, square: &SquareArgument) -> Result<Move, Error> {
        Ok(to_js(&self.0.play(square_from_js(square, self.0.size())?)?))
    }

    /// Where the player to move can play, in board order.
    pub fn legal_moves(&self) -> Squares {
        to_js(&self.0.legal_moves())
    }

    /// The plain disc count.
    pub fn score(&self) -> Counts {
        to_js(&self.0.score())
    }

    /// Who is to move, or `null` once the game is over.
    pub fn turn(&self) -> Turn {
        to_js(&self.0.turn())
    }

    /// 64 or 36 characters in board order: `X` dark, `O` light, `-` empty.
    pub fn board(&self) -> String {
        self.0.board().to_string()
    }

    /// How the game ended, or `null` while it is in play.
    pub fn outcome(&self) -> MaybeOutcome {
        to_js(&self.0.outcome())
    }

    /// Ends a game in play as "unfinished".
    pub fn stop(&mut self) {
        self.0.stop();
    }

    /// Takes back `stop`.
    pub fn resume(&mut self) {
        self.0.resume();
    }

    /// Takes back the last disc and reopens an ended game. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// The full rules.
    pub fn rules(&self) -> Rules {
        to_js(&self.0.rules())
    }

    /// How many discs each player has placed.
    pub fn placed(&self) -> Counts {
        to_js(&self.0.position().placed())
    }

    /// Names, date, event and recorded result, where known.
    pub fn info(&self) -> Info {
        to_js(&self.0.info)
    }

    /// The whole game as versioned plain data.
    pub fn to_json(&self) -> GameData {
        to_js(&self.0)
    }

    /// Makes `JSON.stringify(game)` write what `to_json` gives.
    #[wasm_bindgen(js_name = toJSON)]
    pub fn stringified(&self) -> GameData {
        self.to_json()
    }

    /// Every placed disc, with no passes: "d3c3…".
    pub fn transcript(&self) -> String {
        self.0.transcript()
    }
}

/// Counts the ways to play `depth` plies from the start, to check and time move generation.
#[wasm_bindgen]
pub fn perft(
    #[wasm_bindgen(unchecked_param_type = "number")] depth: &JsValue,
    rules: Option<RulesArgument>,
) -> Result<f64, Error> {
    let start = Position::new(rules_from_js(rules.as_deref())?);
    let depth = (0..=14).find(|&whole| depth.as_f64() == Some(f64::from(whole)));
    let depth = depth.ok_or_else(|| Error::BadFormat("The depth is a whole number from 0 to 14.".into()))?;
    Ok(rules::perft(start, depth) as f64)
}
