use serde::{Deserialize, Serialize};

use super::settings::Theme;
use reversi_rules::{Error, Game, HouseRules, Player, Setup, words_for};
use reversi_saved::{Computer, Terms};

/// The attributes of `<reversi-table>`, as written. An empty one counts as missing.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Options {
    pub rules: String,
    pub position: String,
    pub moves: String,
    pub mode: String,
    pub opponent: String,
    pub opponent_side: String,
    pub theme: String,
    pub storage_key: String,
    /// What this board saved under that key moves to its present one.
    pub former_storage_key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    Replay,
    Lesson,
    /// The page lays a puzzle over the table, which knows nothing of it.
    Puzzle,
    /// The same, with a club's notice board.
    Notice,
}
words_for!(Mode, BadFormat { Play => "play", Replay => "replay", Lesson => "lesson", Puzzle => "puzzle", Notice => "notice" });

/// An attribute that could not be used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct BadOption {
    attribute: &'static str,
    message: String,
}

/// The options, understood. A bad one is reported, and the board opens as if it were missing.
pub struct Request {
    pub mode: Mode,
    pub theme: Theme,
    pub game: Game,
    pub terms: Terms,
    /// Equal for two boards whose attributes describe the same game.
    pub signature: String,
    pub storage_key: String,
    pub faults: Vec<BadOption>,
}

#[derive(Default)]
struct Faults(Vec<BadOption>);

impl Faults {
    fn read<T>(
        &mut self,
        attribute: &'static str,
        text: &str,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Option<T> {
        let text = Some(text.trim()).filter(|text| !text.is_empty())?;
        parse(text).map_err(|error| self.add(attribute, &error)).ok()
    }

    fn add(&mut self, attribute: &'static str, error: &Error) {
        self.0.push(BadOption { attribute, message: error.to_string() });
    }
}

impl Request {
    pub fn new(options: &Options) -> Self {
        let mut faults = Faults::default();
        let game = describe_game(options, &mut faults);
        let side = faults.read("opponent-side", &options.opponent_side, str::parse).unwrap_or(Player::Light);
        let computer =
            faults.read("opponent", &options.opponent, str::parse).map(|level| Computer { side, level });
        let setup = game.custom_setup().map(|setup| setup.to_string()).unwrap_or_default();
        let opponent =
            computer.map(|Computer { side, level }| format!("{side}{}", level.code())).unwrap_or_default();
        let mut request = Self {
            mode: faults.read("mode", &options.mode, str::parse).unwrap_or(Mode::Play),
            theme: Theme::Auto,
            signature: format!("{}|{setup}|{}|{opponent}", game.rules(), game.transcript()),
            terms: Terms { computer, ..Terms::default() },
            game,
            storage_key: options.storage_key.clone(),
            faults: faults.0,
        };
        request.set_theme(&options.theme);
        request
    }

    pub fn set_theme(&mut self, theme: &str) {
        self.faults.retain(|fault| fault.attribute != "theme");
        let mut faults = Faults::default();
        self.theme = faults.read("theme", theme, str::parse).unwrap_or(Theme::Auto);
        self.faults.append(&mut faults.0);
    }
}

fn describe_game(options: &Options, faults: &mut Faults) -> Game {
    let moves: String = options.moves.chars().filter(|&c| !c.is_whitespace() && c != ',').collect();
    // As with any bare transcript, one that starts in the center of an empty board is classic.
    let classic = options.position.is_empty()
        && Game::new(HouseRules::CLASSIC).play_all(moves.get(..2).unwrap_or("-")).is_ok();
    let implied = if classic { HouseRules::CLASSIC } else { HouseRules::NEIGHBORHOOD };
    let rules = faults.read("rules", &options.rules, str::parse).unwrap_or(implied);
    let set_up = |text: &str| Game::from_setup(text.parse::<Setup>()?, rules);
    let mut game = faults.read("position", &options.position, set_up).unwrap_or_else(|| Game::new(rules));
    // The moves mean nothing from a start other than the one that was meant.
    if faults.0.is_empty()
        && let Err(error) = game.play_all(&moves)
    {
        faults.add("moves", &error.at_move(game.moves().len() + 1));
    }
    game
}
