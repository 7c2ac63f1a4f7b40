//! Version 2 of the NBoard protocol.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use neighborhood_reversi::engine::{Analysis, MoveValue};
use neighborhood_reversi::record::{Options, read_games};
use neighborhood_reversi::rules::{Game, HouseRules, Position, Square};

use crate::strength::{Aim, Listener, Thinker};

const PASS: &str = "PA";
/// A search gets this long before a later line ends it, so that a script piped in whole gets answers.
const GRACE: Duration = Duration::from_millis(250);

/// How many lines are waiting that end a search. NBoard sends `ping` whenever its board changes.
static INTERRUPTIONS: AtomicUsize = AtomicUsize::new(0);

fn interrupts(line: &str) -> bool {
    matches!(line.split_whitespace().next(), Some("ping" | "quit"))
}

/// Answers `lines` until they end or one says `quit`.
pub fn speak(lines: impl Iterator<Item = String> + Send + 'static, rules: HouseRules, thinker: Thinker) {
    let (sender, waiting) = mpsc::channel();
    std::thread::spawn(move || {
        for line in lines {
            INTERRUPTIONS.fetch_add(interrupts(&line).into(), Ordering::Relaxed);
            let _ = sender.send(line);
        }
    });
    let mut session =
        Session { board: Ok(Board { game: Game::new(rules), owes_pass: false }), depth: None, thinker };
    for line in waiting.iter().take_while(|line| line.trim() != "quit") {
        INTERRUPTIONS.fetch_sub(interrupts(&line).into(), Ordering::Relaxed);
        // The protocol has no refusals, so they go to NBoard's status line.
        if let Err(why) = session.obey(&line.split_whitespace().collect::<Vec<_>>()) {
            say(&format!("status {why}"));
        }
    }
}

/// With nobody left to listen, even a search in progress is of no use.
fn say(line: &str) {
    if writeln!(io::stdout(), "{line}").is_err() {
        std::process::exit(0);
    }
}

/// The game as NBoard sees it, where a pass is a move that someone makes.
struct Board {
    game: Game,
    owes_pass: bool,
}

impl Board {
    fn read(ggf: &str) -> Result<Self, String> {
        let mut reading = read_games(ggf.as_bytes(), &Options::default());
        let game = reading
            .games
            .pop()
            .ok_or_else(|| reading.problems.iter().map(ToString::to_string).collect::<String>())?;
        let has_passed = match game.last_move() {
            Some(last) => last.passed.is_some(),
            None => game.turn() != Some(game.setup().turn),
        };
        Ok(Self { game, owes_pass: has_passed && !ends_with_pass(ggf) })
    }

    /// A move is `square/evaluation/seconds`.
    fn play(&mut self, text: &str) -> Result<(), String> {
        let square = text.split('/').next().unwrap_or_default();
        if is_pass(square) {
            let may_pass = std::mem::take(&mut self.owes_pass) || self.game.turn().is_none();
            return may_pass.then_some(()).ok_or("A player who can move may not pass.".into());
        }
        let played = square.parse().and_then(|square| self.game.play(square));
        self.owes_pass = played.map_err(|error| error.to_string())?.passed.is_some();
        Ok(())
    }
}

fn is_pass(text: &str) -> bool {
    text.to_ascii_uppercase().starts_with(PASS)
}

fn ends_with_pass(ggf: &str) -> bool {
    let last_property = ggf.rsplit(']').nth(1).and_then(|property| property.trim().split_once('['));
    matches!(last_property, Some(("B" | "W", value)) if is_pass(value))
}

struct Session {
    /// After a refusal there is none, so that nothing is said about the wrong position.
    board: Result<Board, String>,
    depth: Option<u8>,
    thinker: Thinker,
}

impl Session {
    fn obey(&mut self, words: &[&str]) -> Result<(), String> {
        match words {
            ["nboard", ..] => say("set myname NeighborhoodReversi"),
            ["ping", number] => say(&format!("pong {number}")),
            ["learn"] => say("learned"),
            ["set", "depth", depth] => self.depth = Some(count(depth)?),
            ["set", "game", ggf @ ..] => {
                self.board = Board::read(&ggf.join(" "));
                self.board.as_ref()?;
            }
            ["move", text, ..] => {
                if let Err(why) = self.board.as_mut().map_err(|why| why.clone())?.play(text) {
                    self.board = Err(why);
                }
                self.board.as_ref()?;
            }
            ["hint"] => self.hint(1)?,
            ["hint", moves] => self.hint(count(moves)?.into())?,
            ["go"] => self.go()?,
            ["analyze"] => return Err("This engine does not analyze whole games here.".into()),
            _ => {}
        }
        Ok(())
    }

    fn hint(&mut self, moves: usize) -> Result<(), String> {
        self.think(if moves > 1 { Aim::EveryValue } else { Aim::BestValue }, moves).map(|_| say("status"))
    }

    /// NBoard sends the move back, if it still wants it.
    fn go(&mut self) -> Result<(), String> {
        let (board, start) = (self.board.as_ref()?, Instant::now());
        let answer = if board.owes_pass || board.game.turn().is_none() {
            PASS.into()
        } else if self.thinker.has_level() {
            self.thinker.pick(&board.game.position()).map_err(|error| error.to_string())?.label()
        } else {
            let analysis = self.think(Aim::Move, 1)?;
            let MoveValue { square, margin, .. } = analysis.best();
            format!("{}/{margin:.2}/{:.3}", square.label(), start.elapsed().as_secs_f32())
        };
        say(&format!("=== {answer}"));
        Ok(())
    }

    /// Searches, and says what the best `moves` are worth each time it has gone deeper.
    fn think(&mut self, aim: Aim, moves: usize) -> Result<Analysis, String> {
        let (board, start) = (self.board.as_ref()?, Instant::now());
        let position = board.game.position();
        let report = |analysis: &Analysis| {
            let depth = if analysis.exact { "100%".into() } else { analysis.depth.to_string() };
            let (pass, sign, shown) = if board.owes_pass { ("PA-", -1.0, 1) } else { ("", 1.0, moves) };
            for MoveValue { margin, line, .. } in analysis.moves.iter().take(shown) {
                // Adding zero turns a negative zero into a plain one.
                say(&format!(
                    "search {pass}{} {:.2} 0 {depth}",
                    with_passes(position, line),
                    sign * margin + 0.0
                ));
            }
            say(&format!("nodestats {} {:.3}", analysis.nodes, start.elapsed().as_secs_f32()));
        };
        let depth = self.depth.map(|depth| depth_or_solve(&position, depth));
        let has_moved_on = || INTERRUPTIONS.load(Ordering::Relaxed) > 0 && start.elapsed() > GRACE;
        let listener = Listener { report: &report, has_moved_on: &has_moved_on };
        self.thinker.analyze(&position, depth, aim, listener).map_err(|error| error.to_string())
    }
}

fn count(text: &str) -> Result<u8, String> {
    text.parse().ok().filter(|&count| count > 0).ok_or(format!("\"{text}\" is not a number from 1 to 255."))
}

/// NBoard sets the depth of the middle game. A solve from a little further out costs about as much.
fn depth_or_solve(position: &Position, depth: u8) -> u8 {
    let empties = position.board().empty().len();
    if empties <= depth.saturating_add(depth.min(6)) { empties } else { depth }
}

fn with_passes(mut position: Position, line: &[Square]) -> String {
    let mut plies = Vec::new();
    for &square in line {
        plies.push(square.label());
        plies.extend(position.play(square).ok().and_then(|played| played.passed).map(|_| PASS.into()));
    }
    plies.join("-")
}
