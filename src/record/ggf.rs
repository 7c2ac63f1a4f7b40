//! GGF, the format of the Generic Game Server, NBoard and Edax.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{
    Cause, board_string, date,
    draft::{Draft, Step},
    export::{Extras, letter, one_line, plies},
    field::Field,
    foreign,
    result::{Recorded, number},
    text::single_step,
    tree::Properties,
};
use crate::rules::{Game, Player, SetupFault};

/// Each text property, and the private one that keeps its exact value when GGF cannot hold it.
const TEXTS: [(Field, &str, &str); 4] = [
    (Field::Event, "PC", "XC"),
    (Field::Date, "DT", "XT"),
    (Field::Name(Player::Dark), "PB", "XB"),
    (Field::Name(Player::Light), "PW", "XW"),
];

#[derive(Default)]
pub struct GgfGame(Draft);

impl Properties for GgfGame {
    fn take(&mut self, name: &str, value: &str) {
        let draft = &mut self.0;
        let value = value.trim();
        match name {
            "B" => draft.push(step(value, Player::Dark)),
            "W" => draft.push(step(value, Player::Light)),
            "GM" if ["othello", "reversi"].iter().any(|game| value.eq_ignore_ascii_case(game)) => {}
            "GM" => draft.refuse(foreign::variant(value).unwrap_or_else(|| Cause::other_game(value))),
            "TY" => refuse_type(value).into_iter().for_each(|cause| draft.refuse(cause)),
            "BO" => draft.start_from(board(value)),
            "KM" => draft.komi = number(value).unwrap_or_default(),
            "RE" => draft.set(Field::Result, value),
            "RU" => draft.set(Field::Rules, value),
            "XP" => draft.set(Field::Placed, value),
            _ => {
                for (field, plain, exact) in TEXTS {
                    if name == plain {
                        draft.set(field, value);
                    } else if name == exact {
                        draft.set(field, &percent_decode_str(value).decode_utf8_lossy());
                    }
                }
            }
        }
    }

    fn into_draft(self) -> Draft {
        self.0
    }
}

/// A move is `square/evaluation/seconds`.
fn step(value: &str, player: Player) -> Step {
    single_step(value.split('/').next().unwrap_or_default(), Some(player))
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
        None => board_string::read(cells).ok_or(SetupFault::Board)?.0,
    }
}

/// One game on one line.
pub fn write(game: &Game) -> String {
    let Extras { rules, placed, result, .. } = Extras::of(game);
    let info = &game.info;
    let day = info.date.as_deref().map(|text| date::parts(text).map_or(text.into(), |parts| parts.join(".")));
    let mut text = String::from("(;GM[Othello]");
    for ((_, plain, exact), value) in TEXTS.into_iter().zip([&info.event, &day, &info.dark, &info.light]) {
        let Some(value) = value else {
            text += &if plain == "DT" { String::new() } else { format!("{plain}[?]") };
            continue;
        };
        // Other programs end a value at the first `]`, whatever stands before it.
        let safe = one_line(value).replace('[', "(").replace(']', ")").replace('\\', "/");
        let safe = safe.replace(";)", ",)").replace("(;", "(,");
        text += &format!("{plain}[{safe}]");
        if safe != *value {
            text += &format!("{exact}[{}]", utf8_percent_encode(value, NON_ALPHANUMERIC));
        }
    }
    text += &format!("TY[8]RE[{}]", result.and_then(result_text).as_deref().unwrap_or("?"));
    text.extend(rules.map(|rules| format!("RU[{rules}]")));
    text.extend(placed.map(|placed| format!("XP[{placed}]")));
    let setup = game.setup();
    let cells = setup.board.to_string();
    let rows: Vec<_> = (0..64).step_by(8).map(|at| &cells[at..at + 8]).collect();
    text += &format!("BO[8 {} {}]", rows.join(" "), setup.turn.letter()).replace('X', "*");
    for (player, square) in plies(game) {
        text += &format!("{}[{}]", letter(player), square.map_or("PA".into(), |square| square.label()));
    }
    text + ";)\n"
}

fn result_text(result: Recorded) -> Option<String> {
    match result.margin() {
        Some(margin) => Some(format!("{margin:+.3}")),
        // The server scores a resignation as a wipe-out.
        None => result
            .winner()
            .map(|winner| ["-64.000:r", "+0.000", "+64.000:r"][(winner as i8 + 1) as usize].into()),
    }
}
