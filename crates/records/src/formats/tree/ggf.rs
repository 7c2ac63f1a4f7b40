//! GGF, the format of the Generic Game Server, NBoard and Edax.

use percent_encoding::percent_decode_str;

use super::Properties;
use crate::{
    core::{board_string, draft::Draft, field::Field, foreign, result::number, step::Step},
    problem::Cause,
};
use reversi_rules::{Player, SetupFault, openings::even::RANDOM_MOVES};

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
            "TY" => draft.refuse_if(refuse_type(value)),
            // The true start comes first, in a comment, where other programs are given a later one.
            "BO" if draft.start.is_none() => draft.start_from(board(value.trim())),
            "KM" => draft.komi = number(value).unwrap_or_default(),
            "RE" => draft.set(Field::Result, value),
            "RU" => draft.set(Field::Rules, value),
            "XP" => draft.set(Field::Placed, value),
            "CO" => match value.split_once('=') {
                Some((name, value)) if TEXTS.iter().any(|text| text.2 == name) => self.take(name, value),
                Some((name, value)) if name != "CO" => {
                    self.take(name, &percent_decode_str(value).decode_utf8_lossy())
                }
                _ => {}
            },
            _ => {
                for (field, plain, exact) in TEXTS {
                    if name == plain {
                        draft.set(field, value);
                    } else if name == exact {
                        if let Field::Name(player) = field {
                            *draft.name(player) = None;
                        }
                        draft.set(field, &percent_decode_str(value).decode_utf8_lossy());
                    }
                }
                TAGS.iter().filter(|tag| tag.0 == name).for_each(|tag| draft.set(Field::Tag(tag.1), value));
            }
        }
    }

    fn into_draft(self) -> Draft {
        self.0
    }
}

/// A move is `square/evaluation/seconds`.
fn step(value: &str, player: Player) -> Step {
    Step::single(&value[..value.bytes().position(|byte| byte == b'/').unwrap_or(value.len())], Some(player))
}

/// A type is the size with letters around it, such as `s8r18`. An `a` is anti-Reversi.
fn refuse_type(kind: &str) -> Option<Cause> {
    let size = kind.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
    let is_anti = kind.to_ascii_lowercase().replace("rand", "").contains('a');
    size.and_then(refuse_size).or(is_anti.then_some(Cause::AntiReversi))
}

fn refuse_size(size: &str) -> Option<Cause> {
    if size == "88" { Some(Cause::other_game("octagon board")) } else { foreign::size(size) }
}

fn board(value: &str) -> board_string::Start {
    let (size, cells) = value.split_once(char::is_whitespace).ok_or(SetupFault::Board)?;
    match refuse_size(size) {
        Some(cause) => Err(cause),
        // Elsewhere, nothing but stars is a rule across the page.
        None => board_string::read(&cells.replacen('*', "X", 1)).ok_or(SetupFault::Board)?.0,
    }
}
