//! Writing a game.

mod facts;
mod ggf;
mod pgn;
mod sgf;

use crate::core::{
    step::{Step, implied_rules},
    text::prefix,
};
use reversi_rules::{Game, words_for};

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
        let steps: Vec<Step> = game.moves().iter().copied().map(Step::from).collect();
        let is_implied = game.custom_setup().is_none() && implied_rules(&steps, None) == game.rules();
        self != Self::Transcript || (is_implied && !steps.is_empty())
    }
}

/// What to tell someone who is about to export a game.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ExportOffer"))]
pub struct Offer {
    /// The plainest format that loses nothing.
    format: Format,
    /// What a transcript would leave out, beside the rules and the start.
    has_names: bool,
    has_note: bool,
    has_resignation_or_opening: bool,
}

impl From<&Game> for Offer {
    fn from(game: &Game) -> Self {
        let has_names =
            [&game.info.dark, &game.info.light, &game.info.event].iter().any(|name| name.is_some());
        let has_resignation_or_opening = game.resigned().is_some() || game.random_moves() > 0;
        let has_note = game.info.note.is_some();
        let is_plain =
            Format::Transcript.keeps(game) && !has_names && !has_note && !has_resignation_or_opening;
        let format = if is_plain { Format::Transcript } else { Format::Ggf };
        Self { format, has_names, has_note, has_resignation_or_opening }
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

/// A name for a file of `game`, without its ending: `reversi-Ann-Bo-2026-04-12`. An undated game takes `today`.
pub fn file_stem(game: &Game, today: &str) -> String {
    let info = &game.info;
    let parts =
        [Some("reversi"), info.dark.as_deref(), info.light.as_deref(), info.date.as_deref().or(Some(today))];
    // File systems refuse some signs, and hold 255 bytes.
    let is_gap = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || c.is_ascii_punctuation()
            || ('\u{200B}'..='\u{206F}').contains(&c)
    };
    let words = parts.into_iter().flatten().flat_map(|part| prefix(part, 60).split(is_gap));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}
