//! GGF, the format of the Generic Game Server, NBoard and Edax.

use percent_encoding::percent_decode_str;

use super::Properties;
use crate::{
    core::{board_string, draft::Draft, field::Field, foreign, result::number, step::Step},
    problem::Cause,
};
use reversi_rules::{Board, Player, SetupFault, Size, openings::even::RANDOM_MOVES};

/// Each text property, and the private one that keeps its exact value when GGF cannot hold it.
pub const TEXTS: [(Field, &str, &str); 4] = [
    (Field::Event, "PC", "XC"),
    (Field::Date, "DT", "XT"),
    (Field::Name(Player::Dark), "PB", "XB"),
    (Field::Name(Player::Light), "PW", "XW"),
];

/// The properties for a game's tags. GGF's own are the last two.
pub const TAGS: [(&str, &str); 6] = [
    ("XR", RANDOM_MOVES),
    ("RO", "Round"),
    ("XS", "Site"),
    ("XH", "Time"),
    ("RB", "BlackElo"),
    ("RW", "WhiteElo"),
];

/// The private property for a game's note.
pub const NOTE: &str = "XN";

#[derive(Default)]
pub struct Ggf(Draft);

impl Properties for Ggf {
    const HAS_ESCAPES: bool = false;

    fn take(&mut self, name: &str, value: &str) {
        let draft = &mut self.0;
        match name {
            "B" => draft.push(step(value, Player::Dark)),
            "W" => draft.push(step(value, Player::Light)),
            "GM" if ["othello", "reversi"].iter().any(|game| value.trim().eq_ignore_ascii_case(game)) => {}
            "GM" => draft.refuse(foreign::variant(value).unwrap_or_else(|| Cause::other_game(value))),
            "TY" => {
                take_type(value, draft);
                draft.put(None, name, if value.parse::<u8>().is_ok() { "" } else { value });
            }
            // The true start comes first, in a comment, where other programs are given a later one.
            "BO" if draft.start.is_none() => {
                let start = board(value.trim()).map(|(start, rest)| {
                    draft.keep(rest.trim());
                    start
                });
                draft.start_from(start);
            }
            "BO" => {}
            "CO" => match value.split_once('=').filter(|(name, _)| is_ours(name)) {
                Some((name, value)) => self.take_ours(name, value),
                None => draft.keep(value),
            },
            "XC" | "XT" | "XB" | "XW" => self.take_ours(name, value),
            _ => {
                draft.komi = number(value).filter(|_| name == "KM").unwrap_or(draft.komi);
                draft.put(field(name), name, value);
            }
        }
    }

    fn draft(&mut self) -> &mut Draft {
        &mut self.0
    }

    fn into_draft(self) -> Draft {
        self.0
    }
}

impl Ggf {
    /// Takes a percent-encoded value. It is the exact form of one that other programs were given before.
    fn take_ours(&mut self, name: &str, value: &str) {
        let info = &mut self.0.info;
        match name {
            "XC" => info.event = None,
            "XT" => info.date = None,
            "XB" => info.dark = None,
            "XW" => info.light = None,
            "RE" => info.result = None,
            _ => {}
        }
        let plain = TEXTS.iter().find(|text| text.2 == name).map_or(name, |text| text.1);
        self.take(plain, &percent_decode_str(value).decode_utf8_lossy());
    }
}

fn field(name: &str) -> Option<Field> {
    let text = || TEXTS.iter().find(|text| text.1 == name).map(|text| text.0);
    match name {
        "RE" => Some(Field::Margin),
        "RU" => Some(Field::Rules),
        "XP" => Some(Field::Placed),
        NOTE => Some(Field::Note),
        _ => text().or_else(|| TAGS.iter().find(|tag| tag.0 == name).map(|tag| Field::Tag(tag.1))),
    }
}

/// Whether the export writes this property inside a comment.
fn is_ours(name: &str) -> bool {
    ["B", "W", "BO"].contains(&name) || TEXTS.iter().any(|text| text.2 == name) || field(name).is_some()
}

/// A move is `square/evaluation/seconds`.
fn step(value: &str, player: Player) -> Step {
    Step::single(&value[..value.bytes().position(|byte| byte == b'/').unwrap_or(value.len())], Some(player))
}

/// A type is the size with letters around it, such as `s8r18`. An `a` is anti-Reversi.
fn take_type(kind: &str, draft: &mut Draft) {
    match kind.split(|c: char| !c.is_ascii_digit()).find_map(size) {
        Some(Ok(size)) => draft.size = Some(size),
        other => draft.refuse_if(other.and_then(Result::err)),
    }
    draft
        .refuse_if(kind.to_ascii_lowercase().replace("rand", "").contains('a').then_some(Cause::AntiReversi));
}

fn size(text: &str) -> Option<Result<Size, Cause>> {
    if text == "88" { Some(Err(Cause::other_game("octagon board"))) } else { foreign::size(text) }
}

/// The position, and any text after it.
fn board(value: &str) -> Result<((Board, Player), &str), Cause> {
    let (side, cells) = value.split_once(char::is_whitespace).ok_or(SetupFault::Board)?;
    let size = size(side).ok_or(SetupFault::Board)??;
    // Elsewhere, nothing but stars is a rule across the page.
    let lettered = cells.replacen('*', "X", 1);
    let (start, rest) = board_string::read(&lettered).ok_or(SetupFault::Board)?;
    let start = Some(start?).filter(|start| start.0.size() == size).ok_or(SetupFault::Board)?;
    Ok((start, &cells[cells.len() - rest.len()..]))
}
