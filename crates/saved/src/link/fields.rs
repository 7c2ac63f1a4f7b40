//! What a code holds, in order. Links live in people's messages for years, so any change to this
//! file's output needs a new version in the envelope. A choice at the very end is the exception: a code
//! without it reads as if its first option had been taken.

use super::choices::{Reader, Writer};
use crate::{Computer, GameId, Help, SavedGame, Takebacks, Terms, Time};
use reversi_rules::{
    Board, ByPlayer, Discs, Game, HeadStart, HouseRules, Level, Opening, Player, Setup, Size, Stuck,
};

const IDS: u64 = 1 << GameId::BITS;
const TIMES: u64 = 1 << 53;
/// The whole levels. The tenths of one are in the tail.
const LEVELS: u64 = 8;
/// From none to 64, of discs or of moves.
const COUNTS: u64 = 65;
const REVISIONS: u64 = 1 << u16::BITS;
const BYTES: u64 = 256;
const OPENINGS: [Opening; 2] = [Opening::Fixed, Opening::Free];
const STUCK: [Stuck; 2] = [Stuck::Pass, Stuck::EndsGame];
const DISCS: [Discs; 2] = [Discs::Shared, Discs::ThirtyTwoEach];
const TAKEBACKS: [Takebacks; 3] = [Takebacks::Free, Takebacks::Ask, Takebacks::None];
const OWNERS: [Option<Player>; 3] = [None, Some(Player::Dark), Some(Player::Light)];

pub fn write(out: &mut Writer, saved: &SavedGame) {
    out.put(saved.thread, IDS);
    out.optional(Some(saved.series).filter(|&series| series != saved.thread), |out, id| out.put(id, IDS));
    out.flag(saved.swapped);
    out.flag(saved.counts);
    write_terms(out, &saved.terms);
    write_game(out, &saved.game);
    for player in Player::BOTH {
        write_name(out, saved.name(player).unwrap_or_default());
    }
}

pub fn read(from: &mut Reader, size: Size, now: Time) -> Option<SavedGame> {
    let thread = from.take(IDS) as GameId;
    let series = from.optional(|from| from.take(IDS) as GameId).unwrap_or(thread);
    let (swapped, counts, terms) = (from.flag(), from.flag(), read_terms(from));
    let mut saved =
        SavedGame { series, swapped, counts, ..SavedGame::new(thread, read_game(from, size)?, terms, now) };
    for player in Player::BOTH {
        *saved.name_mut(player) = Some(read_name(from)?.trim().to_owned()).filter(|name| !name.is_empty());
    }
    Some(saved)
}

/// A level as its whole number and its tenths.
fn split(level: Level) -> (u8, u8) {
    let code = level.code();
    if code > 9 { (code / 10, code % 10) } else { (code, 0) }
}

fn tenths(saved: &SavedGame) -> u8 {
    saved.terms.computer.map_or(0, |computer| split(computer.level).1)
}

/// Whether it has anything that the first release's links have no place for.
pub fn needs_tail(saved: &SavedGame, recipient: Option<Player>) -> bool {
    tenths(saved) > 0
        || recipient.is_some()
        || saved.revision() > 0
        || saved.terms.resigning
        || saved.terms.even_opening
        || saved.game.resigned().is_some()
        || saved.game.random_moves() > 0
}

pub fn write_tail(out: &mut Writer, saved: &SavedGame, recipient: Option<Player>) {
    out.put(tenths(saved), 10);
    out.pick(recipient, &OWNERS);
    out.put(saved.revision(), REVISIONS);
    out.flag(saved.terms.resigning);
    out.flag(saved.terms.even_opening);
    out.pick(saved.game.resigned(), &OWNERS);
    out.put(saved.game.random_moves() as u64, COUNTS);
}

/// Gives the recipient and the revision.
pub fn read_tail(from: &mut Reader, saved: &mut SavedGame) -> Option<(Option<Player>, u16)> {
    if let tenths @ 1.. = from.take(10) as u8 {
        let computer = saved.terms.computer.as_mut()?;
        computer.level = Level::from_code(10 * computer.level.code() + tenths)?;
    }
    let journey = (from.pick(&OWNERS), from.take(REVISIONS) as u16);
    (saved.terms.resigning, saved.terms.even_opening) = (from.flag(), from.flag());
    if let Some(player) = from.pick(&OWNERS) {
        saved.game.resign(player);
    }
    saved.game.note_random_moves(from.take(COUNTS) as usize);
    Some(journey)
}

fn write_terms(out: &mut Writer, terms: &Terms) {
    out.pick(terms.takebacks, &TAKEBACKS);
    out.optional(terms.stop_at, |out, time| out.put(time, TIMES));
    out.optional(terms.computer, |out, Computer { side, level }| {
        out.pick(side, &Player::BOTH);
        out.put(split(level).0 - 1, LEVELS);
    });
    for player in Player::BOTH {
        let Help { marks, preview, flip_myself } = terms.help[player];
        for wanted in [marks, preview, flip_myself, terms.advice[player]] {
            out.flag(wanted);
        }
    }
}

fn read_terms(from: &mut Reader) -> Terms {
    let mut terms = Terms {
        takebacks: from.pick(&TAKEBACKS),
        stop_at: from.optional(|from| from.take(TIMES)),
        computer: from
            .optional(|from| {
                Some(Computer {
                    side: from.pick(&Player::BOTH),
                    level: Level::new(from.take(LEVELS) as u8 + 1)?,
                })
            })
            .flatten(),
        ..Terms::default()
    };
    for player in Player::BOTH {
        terms.help[player] = Help { marks: from.flag(), preview: from.flag(), flip_myself: from.flag() };
        terms.advice[player] = from.flag();
    }
    terms
}

fn write_rules(out: &mut Writer, rules: HouseRules) {
    out.pick(rules.opening, &OPENINGS);
    out.pick(rules.first, &Player::BOTH);
    out.pick(rules.stuck, &STUCK);
    out.pick(rules.discs, &DISCS);
    out.optional(rules.head_start, |out, start| {
        out.pick(start.player(), &Player::BOTH);
        out.put(start.corners() - 1, 4);
    });
}

fn read_rules(from: &mut Reader, size: Size) -> HouseRules {
    HouseRules {
        opening: from.pick(&OPENINGS),
        first: from.pick(&Player::BOTH),
        stuck: from.pick(&STUCK),
        discs: from.pick(&DISCS),
        head_start: from
            .optional(|from| HeadStart::new(from.pick(&Player::BOTH), from.take(4) as u8 + 1).ok())
            .flatten(),
        size,
    }
}

fn write_setup(out: &mut Writer, setup: Setup) {
    for square in setup.board.size().squares().iter() {
        out.pick(setup.board.owner(square), &OWNERS);
    }
    out.pick(setup.turn, &Player::BOTH);
    for player in Player::BOTH {
        out.put(setup.placed[player], COUNTS);
    }
}

fn read_setup(from: &mut Reader, size: Size) -> Setup {
    let mut board = Board::new(size);
    for square in size.squares().iter() {
        if let Some(owner) = from.pick(&OWNERS) {
            board.put(owner, square.into());
        }
    }
    let turn = from.pick(&Player::BOTH);
    Setup { board, turn, placed: ByPlayer { dark: from.take(COUNTS) as u8, light: from.take(COUNTS) as u8 } }
}

/// A move is its place among the legal ones, which takes about three bits.
fn write_game(out: &mut Writer, game: &Game) {
    write_rules(out, game.rules());
    out.optional(game.custom_setup(), write_setup);
    out.put(game.moves().len() as u64, COUNTS);
    for (before, played) in game.history() {
        out.pick(played.square, &before.legal_moves().iter().collect::<Vec<_>>());
    }
    out.flag(game.is_stopped());
}

fn read_game(from: &mut Reader, size: Size) -> Option<Game> {
    let rules = read_rules(from, size);
    let setup = from.optional(|from| read_setup(from, size)).unwrap_or_else(|| Setup::opening(rules));
    let mut game = Game::from_setup(setup, rules).ok()?;
    for _ in 0..from.take(COUNTS) {
        game.turn()?;
        game.play(from.pick(&game.legal_moves().iter().collect::<Vec<_>>())).ok()?;
    }
    if from.flag() {
        game.stop();
    }
    Some(game)
}

pub fn write_name(out: &mut Writer, name: &str) {
    let fitting = (0..BYTES as usize).rev().find_map(|length| name.get(..length)).unwrap_or_default();
    out.put(fitting.len() as u64, BYTES);
    for byte in fitting.bytes() {
        out.put(byte, BYTES);
    }
}

pub fn read_name(from: &mut Reader) -> Option<String> {
    String::from_utf8((0..from.take(BYTES)).map(|_| from.take(BYTES) as u8).collect()).ok()
}
