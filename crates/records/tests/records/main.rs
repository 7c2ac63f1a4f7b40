//! Reading and writing game records.

mod corpus;
mod formats;
mod limits;
mod nothing_lost;
mod programs;
mod repairs;
mod round_trip;
mod small_board;
mod spreadsheets;
mod transcripts;

use reversi_records::{Options, Reading, read_games};
use reversi_rules::Game;

/// Dark wins 13 to 0.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// Dark must pass after the eighth move.
const WITH_PASS: &str = "d3c3b3b2f5a3a1c1e3";
/// A draw on a full board.
const FULL: &str = "f5f4e3d6f3g5g6g4e6f6f7h6h3f8h5d3e7d2h4h2g3e2f2e8d1f1d8c8e1c1\
                    g8g1b8d7c7c6b5b6a6b7c5g7a8c4b3c3b4a4a3c2b2a1b1a2h1g2h7h8a5a7";
const START: &str = "---------------------------OX------XO---------------------------";

fn read(input: impl AsRef<[u8]>) -> Reading {
    read_games(input.as_ref(), &Options::default())
}

fn transcripts(reading: &Reading) -> Vec<String> {
    reading.games.iter().map(Game::transcript).collect()
}

fn messages(reading: &Reading) -> Vec<String> {
    reading.problems.iter().map(ToString::to_string).collect()
}

/// Checks each input for exactly these games and messages, and reports every miss at once.
#[track_caller]
fn assert_all<T: AsRef<str>>(cases: &[(T, &[&str], &[&str])]) {
    let miss = |(input, games, problems): &(T, &[&str], &[&str])| {
        let reading = read(input.as_ref());
        let found = (transcripts(&reading), messages(&reading));
        (found.0 != *games || found.1 != *problems).then(|| format!("{:?} gave {found:?}", input.as_ref()))
    };
    let misses: Vec<String> = cases.iter().filter_map(miss).collect();
    assert!(misses.is_empty(), "\n{}", misses.join("\n"));
}

/// Checks that each input is this one game and nothing else.
#[track_caller]
fn assert_each_is(game: &str, inputs: &[impl AsRef<str>]) {
    let games = [game];
    assert_all(&inputs.iter().map(|input| (input, &games[..], &[][..])).collect::<Vec<_>>());
}

/// Checks that each input gives no game, and this one message.
#[track_caller]
fn assert_refused(cases: &[(impl AsRef<str>, &str)]) {
    let cases = cases.iter().map(|(input, message)| (input, &[][..], std::slice::from_ref(message)));
    assert_all(&cases.collect::<Vec<_>>());
}

/// The only game in `input`, which must have no problems.
#[track_caller]
fn only_game(input: impl AsRef<[u8]>) -> Game {
    let mut reading = read(input);
    assert_eq!((reading.games.len(), messages(&reading)), (1, vec![]));
    reading.games.remove(0)
}

/// Dark, light, date and event, with `-` for what is not known.
fn facts(game: &Game) -> [&str; 4] {
    let info = &game.info;
    [&info.dark, &info.light, &info.date, &info.event].map(|fact| fact.as_deref().unwrap_or("-"))
}

/// The moves of a transcript in groups of `size`.
fn groups(transcript: &str, size: usize) -> Vec<&str> {
    transcript.as_bytes().chunks(2 * size).map(|group| str::from_utf8(group).unwrap()).collect()
}
