//! Writing a game, and what the writers share.

use super::{
    draft::implied_setup,
    ggf, pgn,
    result::{Recorded, tournament_count},
    sgf,
};
use crate::rules::{ByPlayer, Game, HouseRules, Player, Setup, Square, words_for};

/// A format that games can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The moves alone: `f5d6c3`. It holds no rules, set-up or names.
    Transcript,
    /// As the Generic Game Server, NBoard and Edax write it.
    Ggf,
    /// Smart Game Format, game 2.
    Sgf,
    /// Tags and numbered pairs of moves.
    Pgn,
}
words_for!(Format, BadFormat { Transcript => "transcript", Ggf => "ggf", Sgf => "sgf", Pgn => "pgn" });

impl Format {
    /// Every format.
    pub const ALL: [Self; 4] = [Self::Transcript, Self::Ggf, Self::Sgf, Self::Pgn];

    /// Whether reading `game` back from this format gives the same rules, start and moves.
    pub fn keeps(self, game: &Game) -> bool {
        let is_implied = match game.rules() {
            HouseRules::NEIGHBORHOOD | HouseRules::CLASSIC => game.custom_setup().is_none(),
            _ => false,
        };
        self != Self::Transcript || (is_implied && !game.moves().is_empty())
    }
}

/// The record of `game`. Records in the last three formats can be joined into one file.
pub fn export(game: &Game, format: Format) -> String {
    match format {
        Format::Transcript => game.transcript(),
        Format::Ggf => ggf::write(game),
        Format::Sgf => sgf::write(game),
        Format::Pgn => pgn::write(game),
    }
}

/// What a record has to say about a game besides names and moves. The usual is left out.
pub(super) struct Extras {
    pub rules: Option<String>,
    pub placed: Option<String>,
    /// Whether the game starts from anything but the tournament position.
    pub is_set_up: bool,
    /// The tournament count of a finished board; before that, whatever was recorded.
    pub result: Option<Recorded>,
}

impl Extras {
    pub fn of(game: &Game) -> Self {
        let (rules, setup) = (game.rules(), game.setup());
        let ByPlayer { dark, light } = tournament_count(game.score());
        let placed = setup.placed;
        Self {
            rules: (rules != HouseRules::NEIGHBORHOOD).then(|| rules.to_string()),
            placed: (setup != implied_setup(setup.board, setup.turn, rules))
                .then(|| format!("{},{}", placed.dark, placed.light)),
            is_set_up: setup != Setup::opening(HouseRules::NEIGHBORHOOD) || rules != HouseRules::NEIGHBORHOOD,
            result: match game.position().turn() {
                None => Some(Recorded::Discs(dark, light)),
                Some(_) => game.info.result.as_deref().and_then(Recorded::parse),
            },
        }
    }
}

/// The players in strict alternation, with `None` for a pass.
pub(super) fn plies(game: &Game) -> Vec<(Player, Option<Square>)> {
    let mut plies = Vec::new();
    let mut due = game.setup().turn;
    for (_, played) in game.history() {
        if played.player != due {
            plies.push((due, None));
        }
        plies.push((played.player, Some(played.square)));
        due = played.player.other();
    }
    plies
}

/// `B` or `W`.
pub(super) const fn letter(player: Player) -> char {
    match player {
        Player::Dark => 'B',
        Player::Light => 'W',
    }
}

/// No format lets a name hold a line end or another control character.
pub(super) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
