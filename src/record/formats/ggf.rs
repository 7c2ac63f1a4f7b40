//! GGF, the format of the Generic Game Server, NBoard and Edax.
//!
//! NBoard refuses a property that it does not know, and a move that tournament rules forbid, but it
//! skips comments. So anything of that kind is written as `CO[NAME=value]`, percent-encoded.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::{
    openings::even::RANDOM_MOVES,
    record::{
        core::{
            board_string, date,
            draft::Draft,
            field::Field,
            foreign,
            result::{Ending, Recorded, number},
            step::Step,
            tree::Properties,
            writing::{self, known_tag, letter, one_line, plies},
        },
        problem::Cause,
    },
    rules::{Board, Game, Player, SetupFault, SquareSet},
};

/// Each text property, and the private one that keeps its exact value when GGF cannot hold it.
const TEXTS: [(Field, &str, &str); 4] = [
    (Field::Event, "PC", "XC"),
    (Field::Date, "DT", "XT"),
    (Field::Name(Player::Dark), "PB", "XB"),
    (Field::Name(Player::Light), "PW", "XW"),
];

/// The properties for a game's tags. GGF's own are the last two.
const TAGS: [(&str, &str); 6] = [
    ("XR", RANDOM_MOVES),
    ("RO", "Round"),
    ("XS", "Site"),
    ("XH", "Time"),
    ("RB", "BlackElo"),
    ("RW", "WhiteElo"),
];

const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'[').add(b']').add(b'\\').add(b';');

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
        None => board_string::read(cells).ok_or(SetupFault::Board)?.0,
    }
}

fn comment(name: &str, value: &str) -> String {
    format!("CO[{name}={}]", utf8_percent_encode(value, ESCAPED))
}

/// One game on one line.
pub fn write(game: &Game) -> String {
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
            text += &comment(exact, value);
        }
    }
    for (name, tag) in TAGS {
        let written = |value: String| {
            if tag.ends_with("Elo") { format!("{name}[{value}]") } else { comment(name, &value) }
        };
        text.extend(known_tag(game, tag).map(written));
    }
    let result = writing::result(game).and_then(result_text).unwrap_or("?".into());
    text += &format!("TY[8]RE[{result}]");
    text.extend(writing::fuller_result(game, &result).map(|result| comment("RE", result)));
    text.extend(writing::rules(game).map(|rules| comment("RU", &rules)));
    text.extend(writing::placed(game).map(|placed| comment("XP", &placed)));
    text + &moves(game) + ";)\n"
}

/// The board and the moves. Other programs are given the game from where its center is filled
/// until a player who could move is out of discs.
fn moves(game: &Game) -> String {
    let setup = game.setup();
    let (mut board, mut turn) = (setup.board, setup.turn);
    let is_filled = |board: Board| (board.empty() & SquareSet::CENTER).is_empty();
    let mut positions = game.history().map(|(before, _)| before).skip(1).chain([game.position()]);
    let mut text = if is_filled(board) { String::new() } else { comment("BO", &board_text(board, turn)) };
    let (mut has_board, mut is_usual) = (false, true);
    for (player, square) in plies(game) {
        if !has_board && is_filled(board) {
            text += &format!("BO[{}]", board_text(board, player));
            has_board = true;
        }
        is_usual &= !has_board || square.is_some() || board.moves(player).is_empty();
        let (name, value) = (letter(player).to_string(), square.map_or("PA".into(), |square| square.label()));
        text += &if has_board && is_usual { format!("{name}[{value}]") } else { comment(&name, &value) };
        board = square.and_then(|_| positions.next()).map_or(board, |position| position.board());
        turn = player.other();
    }
    if has_board { text } else { text + &format!("BO[{}]", board_text(board, turn)) }
}

fn board_text(board: Board, turn: Player) -> String {
    let cells = board.to_string();
    let rows: Vec<_> = (0..64).step_by(8).map(|at| &cells[at..at + 8]).collect();
    format!("8 {} {}", rows.join(" "), turn.letter()).replace('X', "*")
}

/// GGF has no way to name only the winner, or a forfeit.
fn result_text(result: Recorded) -> Option<String> {
    match result {
        Recorded::OffTheBoard(margin, Ending::Resignation) => Some(format!("{margin:+.3}:r")),
        Recorded::OffTheBoard(margin, Ending::Time) => Some(format!("{margin:+.3}:t")),
        _ => result.margin().map(|margin| format!("{margin:+.3}")),
    }
}
