//! The facts that records give beside their moves, under whatever name: a PGN tag, a column of a
//! spreadsheet, a JSON key, a link's parameter or a label above a transcript.

use std::cmp::Ordering;

use super::{
    Cause, board_string, date,
    draft::Draft,
    foreign,
    result::{Recorded, number},
    text::fold,
};
use crate::rules::{ByPlayer, Player, SetupFault};

/// One kind of fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name(Player),
    Date,
    Event,
    Result,
    Winner,
    Rules,
    Variant,
    Size,
    Position,
    Placed,
    /// The moves themselves, which each format reads in its own way.
    Moves,
}

impl Field {
    /// The field that `label` names, whatever its case and punctuation.
    pub fn named(label: &str) -> Option<Self> {
        if label.len() > 60 {
            return None;
        }
        let label: String = fold(label).chars().filter(|c| c.is_alphanumeric()).collect();
        let label = label.to_ascii_lowercase();
        let mut label = label.as_str();
        for filler in ["game", "player", "name"] {
            label = label.strip_prefix(filler).or_else(|| label.strip_suffix(filler)).unwrap_or(label);
        }
        Some(match label {
            "black" | "dark" | "noir" | "schwarz" | "zwart" | "黒" | "黒番" => Self::Name(Player::Dark),
            "white" | "light" | "blanc" | "weiss" | "weiß" | "wit" | "白" | "白番" => {
                Self::Name(Player::Light)
            }
            "date" | "datum" | "year" | "created" | "played" | "日付" => Self::Date,
            "event" | "tournament" | "tournoi" | "大会" => Self::Event,
            "result" | "score" | "finalscore" | "結果" => Self::Result,
            "winner" => Self::Winner,
            "rules" => Self::Rules,
            "variant" | "type" => Self::Variant,
            "size" | "boardsize" => Self::Size,
            "position" | "start" | "startpos" | "startboard" | "startposition" => Self::Position,
            "placed" => Self::Placed,
            "moves" | "movelist" | "transcript" | "kifu" | "record" | "sequence" | "coups" | "棋譜" => {
                Self::Moves
            }
            _ => return None,
        })
    }
}

impl Draft {
    /// Notes one fact. A value that says nothing, such as `?`, leaves an earlier one standing.
    pub fn set(&mut self, field: Field, value: &str) {
        let value = value.trim();
        if value.bytes().all(|c| c == b'?') {
            return;
        }
        match field {
            Field::Name(Player::Dark) => self.info.dark = Some(value.to_owned()),
            Field::Name(Player::Light) => self.info.light = Some(value.to_owned()),
            Field::Event => self.info.event = Some(value.to_owned()),
            Field::Date => self.info.date = date::normalize(value).or(self.info.date.take()),
            // The last is Edax's mark for a game without a result.
            Field::Result if ["*", "Void", "-127.000"].contains(&value) => {}
            Field::Result => self.set_result(value, Recorded::parse(value)),
            Field::Winner if self.recorded.is_none() => self.set_result(value, winner(value)),
            Field::Rules => self.set_rules(value),
            Field::Variant => self.set_variant(value),
            Field::Size => foreign::size(value).into_iter().for_each(|cause| self.refuse(cause)),
            Field::Position => {
                if let Some((start, _)) = board_string::find(&fold(value)) {
                    self.start_from(start);
                }
            }
            Field::Placed => match Recorded::parse(&value.replace(',', ":")) {
                Some(Recorded::Discs(dark, light)) => self.placed = Some(ByPlayer { dark, light }),
                _ => self.refuse(SetupFault::Placed),
            },
            Field::Winner | Field::Moves => {}
        }
    }

    /// Like [`set`](Self::set), for sources that follow no convention. There a lone number under
    /// "result" may be a margin, a disc count or a winner, so it is kept but not compared.
    pub fn set_loosely(&mut self, field: Field, value: &str) {
        if field == Field::Result && number(&fold(value)).is_some() {
            self.info.result.get_or_insert_with(|| value.trim().to_owned());
        } else {
            self.set(field, value);
        }
    }

    pub fn set_result(&mut self, text: &str, recorded: Option<Recorded>) {
        self.info.result = Some(text.to_owned());
        self.recorded = recorded;
    }

    fn set_rules(&mut self, text: &str) {
        let lower = text.to_ascii_lowercase();
        match lower.parse() {
            Ok(rules) => self.rules = Some(rules),
            Err(_)
                if lower.contains(':')
                    || lower.starts_with("neighborhood")
                    || lower.starts_with("classic,") =>
            {
                self.refuse(Cause::unknown_rules(text));
            }
            // Other programs put their own word for the usual rules here.
            Err(_) => self.set_variant(text),
        }
    }

    fn set_variant(&mut self, text: &str) {
        // The numbers are eOthello's.
        let name = match text.trim_end_matches(".0") {
            "1" => "anti",
            "2" => "grand",
            "3" => "octagon",
            name => name,
        };
        foreign::variant(name).into_iter().for_each(|cause| self.refuse(cause));
    }
}

/// A winner in words, or as eOthello numbers it: 1 for dark, -1 for light, 0 for a draw.
fn winner(text: &str) -> Option<Recorded> {
    match number(&fold(text)) {
        Some(1.0) => Some(Recorded::Winner(Ordering::Greater)),
        Some(-1.0) => Some(Recorded::Winner(Ordering::Less)),
        Some(0.0) => Some(Recorded::Winner(Ordering::Equal)),
        Some(_) => None,
        None => Recorded::parse(text),
    }
}
