//! Writing a game.

mod facts;
mod ggf;
mod pgn;
mod sgf;

use reversi_rules::{Game, HouseRules, words_for};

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

/// What to tell someone who is about to export a game.
#[derive(serde::Serialize)]
pub struct Offer {
    /// The plainest format that loses nothing.
    format: String,
    /// What a transcript would leave out, beside the rules and the start.
    has_names: bool,
    has_resignation_or_opening: bool,
}

impl From<&Game> for Offer {
    fn from(game: &Game) -> Self {
        let has_names =
            [&game.info.dark, &game.info.light, &game.info.event].iter().any(|name| name.is_some());
        let has_resignation_or_opening = game.resigned().is_some() || game.random_moves() > 0;
        let is_plain = Format::Transcript.keeps(game) && !has_names && !has_resignation_or_opening;
        let format = if is_plain { Format::Transcript } else { Format::Ggf }.to_string();
        Self { format, has_names, has_resignation_or_opening }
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
