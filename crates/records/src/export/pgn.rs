//! Writing PGN.

use std::cmp::Ordering;

use super::facts::{self, known_tag, one_line, plies};
use crate::{
    core::{date, fen, field::TAGS, result::Recorded},
    formats::pgn::ENDINGS,
};
use reversi_rules::{Game, HouseRules, openings::even::RANDOM_MOVES};

/// The usual tags and those that NBoard needs, then numbered pairs with `--` for a pass, as PlayOK writes them.
pub fn write(game: &Game) -> String {
    let (info, result) = (&game.info, facts::result(game));
    let is_set_up = game.rules() != HouseRules::NEIGHBORHOOD || game.custom_setup().is_some();
    let ending = ENDINGS
        .iter()
        .find(|(ending, ..)| matches!(result, Some(Recorded::OffTheBoard(_, how)) if how == *ending));
    let result = match (result, result.and_then(Recorded::winner)) {
        (Some(Recorded::Discs(dark, light)), _) => format!("{dark}-{light}"),
        (_, Some(Ordering::Greater)) => "1-0".into(),
        (_, Some(Ordering::Less)) => "0-1".into(),
        (_, Some(Ordering::Equal)) => "1/2-1/2".into(),
        (_, None) => "*".into(),
    };
    let day = info.date.as_deref().map_or("????.??.??".into(), |text| match date::parts(text) {
        Some(parts) => [&parts[..], &["??"; 2]].concat()[..3].join("."),
        None => text.into(),
    });
    let fen = is_set_up.then(|| fen::write(game.setup().board, game.setup().turn));
    let [site, round, time, dark_rating, light_rating, random_moves] = TAGS.map(|name| known_tag(game, name));
    let (rules, placed) = (facts::rules(game), facts::placed(game));
    let tags = [
        ("Event", info.event.as_deref().or(Some("?"))),
        ("Site", site.as_deref().or(Some("?"))),
        ("Date", Some(&day)),
        ("Round", round.as_deref().or(Some("?"))),
        ("Black", info.dark.as_deref().or(Some("?"))),
        ("White", info.light.as_deref().or(Some("?"))),
        ("Result", Some(&result)),
        ("Time", time.as_deref().or(Some("??:??:??"))),
        // NBoard takes nothing but a number, and 0 is its own word for an unrated player.
        ("BlackElo", dark_rating.as_deref().or(Some("0"))),
        ("WhiteElo", light_rating.as_deref().or(Some("0"))),
        ("Termination", ending.map(|&(_, word, _)| word)),
        ("Score", facts::fuller_result(game, &result)),
        (RANDOM_MOVES, random_moves.as_deref()),
        ("Rules", rules.as_deref()),
        ("SetUp", is_set_up.then_some("1")),
        ("FEN", fen.as_deref()),
        ("Placed", placed.as_deref()),
    ];
    let tags = tags.into_iter().filter_map(|(name, value)| Some((name, one_line(value?))));
    // A tag for each line, since a comment cannot hold a brace.
    let note = facts::note_lines(info.note.as_deref().unwrap_or_default()).map(|line| ("Note", line));
    let tag = |(name, value): (&str, String)| {
        format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
    };
    let mut text: String = tags.chain(note).map(tag).collect();
    text.push('\n');
    for (pair, number) in plies(game).chunks(2).zip(1..) {
        text += &format!("{number}.");
        text.extend(
            pair.iter().map(|(_, square)| square.map_or(" --".into(), |square| format!(" {square}"))),
        );
        text.push(if number % 6 == 0 { '\n' } else { ' ' });
    }
    text + &result + "\n\n"
}
