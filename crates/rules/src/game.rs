use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    Board, ByPlayer, Error, HouseRules, Move, Player, Position, Setup, Size, Square, SquareSet, words_for,
};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Dark has more discs, or light resigned.
    Dark,
    /// Light has more discs, or dark resigned.
    Light,
    /// Both have as many.
    Draw,
    /// The players stopped early, so nobody won.
    Unfinished,
}
words_for!(Outcome, BadFormat { Dark => "dark", Light => "light", Draw => "draw", Unfinished => "unfinished" });

/// What a record says about a game besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Info {
    /// The dark player's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dark: Option<String>,
    /// The light player's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub light: Option<String>,
    /// When it was played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// The tournament or occasion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The result as the record gave it, which the board may contradict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    /// The text of a record that no other field took, line for line as it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// A game with its history. Serde stores it as [`GameData`](super::GameData).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(as = "super::GameData", rename = "GameData"))]
pub struct Game {
    setup: Setup,
    // Earlier positions are replayed on demand: a file of 50,000 games must stay small in memory.
    moves: Vec<Square>,
    position: Position,
    /// How it ended, if the players ended it: by stopping, or by one of them resigning.
    called: Option<Outcome>,
    /// Names, date, event and recorded result, where known.
    pub info: Info,
    /// What its record said beyond `info`, such as the round, as a line of `Name value` for each
    /// fact. It is only carried along, for the next export.
    pub tags: String,
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: HouseRules) -> Self {
        Self::starting(Setup::opening(rules), Position::new(rules))
    }

    /// A game from a set-up position.
    pub fn from_setup(setup: Setup, rules: HouseRules) -> Result<Self, Error> {
        Ok(Self::starting(setup, Position::from_setup(setup, rules)?))
    }

    fn starting(setup: Setup, position: Position) -> Self {
        Self { setup, moves: Vec::new(), position, called: None, info: Info::default(), tags: String::new() }
    }

    /// Places a disc for the player to move. A refusal changes nothing.
    pub fn play(&mut self, square: Square) -> Result<Move, Error> {
        if self.is_stopped() {
            return Err(Error::GameOver);
        }
        let played = self.position.play(square)?;
        self.moves.push(square);
        Ok(played)
    }

    /// Plays a strict transcript such as `d3c3`. After a refusal, the moves before it stand.
    pub fn play_all(&mut self, transcript: &str) -> Result<(), Error> {
        Square::list(transcript).try_for_each(|square| self.play(square?).map(drop))
    }

    /// Takes back the last disc and reopens an ended game. False if no disc was played.
    pub fn undo(&mut self) -> bool {
        let Some(kept) = self.moves.len().checked_sub(1) else { return false };
        self.rewind_to(kept);
        true
    }

    /// Keeps only the first `kept` moves, and reopens a stopped game.
    pub fn rewind_to(&mut self, kept: usize) {
        self.position = self.position_at(kept);
        self.moves.truncate(kept);
        self.called = None;
    }

    /// Ends a game in play as [`Outcome::Unfinished`]. A finished game keeps its result.
    pub fn stop(&mut self) {
        if self.turn().is_some() {
            self.called = Some(Outcome::Unfinished);
        }
    }

    /// Gives a game that is not played out to the other player.
    pub fn resign(&mut self, player: Player) {
        let outcome = if player == Player::Dark { Outcome::Light } else { Outcome::Dark };
        self.called = self.position.turn().map(|_| outcome);
    }

    /// Who resigned, if anyone.
    pub fn resigned(&self) -> Option<Player> {
        match self.called? {
            Outcome::Dark => Some(Player::Light),
            Outcome::Light => Some(Player::Dark),
            _ => None,
        }
    }

    /// Whether the players ended it early, with a winner or without.
    pub const fn is_stopped(&self) -> bool {
        self.called.is_some()
    }

    /// Takes back [`stop`](Self::stop), or a resignation.
    pub fn resume(&mut self) {
        self.called = None;
    }

    /// Who is to move, or `None` once the game is over or stopped.
    pub fn turn(&self) -> Option<Player> {
        self.position.turn().filter(|_| !self.is_stopped())
    }

    /// Where the player to move can play.
    pub fn legal_moves(&self) -> SquareSet {
        if self.is_stopped() { SquareSet::EMPTY } else { self.position.legal_moves() }
    }

    /// How the game ended, or `None` while it is in play.
    pub fn outcome(&self) -> Option<Outcome> {
        let ByPlayer { dark, light } = self.score();
        let counted = self.position.turn().is_none().then(|| match dark.cmp(&light) {
            Ordering::Greater => Outcome::Dark,
            Ordering::Less => Outcome::Light,
            Ordering::Equal => Outcome::Draw,
        });
        self.called.or(counted)
    }

    /// The plain disc count.
    pub fn score(&self) -> ByPlayer<u8> {
        self.board().count()
    }

    /// The discs now.
    pub const fn board(&self) -> Board {
        self.position.board()
    }

    /// The rules in force.
    pub const fn rules(&self) -> HouseRules {
        self.position.rules()
    }

    /// How large the board is.
    pub const fn size(&self) -> Size {
        self.rules().size
    }

    /// The position now. It knows nothing of [`stop`](Self::stop).
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Where the game began.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// Where the game began, unless that was the usual start under its rules.
    pub fn custom_setup(&self) -> Option<Setup> {
        Some(self.setup).filter(|&setup| setup != Setup::opening(self.rules()))
    }

    /// Every placed disc, in order. Passes are not listed.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The moves as text: `d3c3…`.
    pub fn transcript(&self) -> String {
        self.moves.iter().flat_map(|square| square.name()).collect()
    }

    /// Each move with the position that it was played in.
    pub fn history(&self) -> impl Iterator<Item = (Position, Move)> {
        let start = Position::from_checked(self.setup, self.rules());
        self.moves.iter().scan(start, |position, &square| Some((*position, position.play(square).ok()?)))
    }

    /// The position after `count` moves, or the present one if there are fewer.
    pub fn position_at(&self, count: usize) -> Position {
        self.history().nth(count).map_or(self.position, |(before, _)| before)
    }

    /// The latest move.
    pub fn last_move(&self) -> Option<Move> {
        self.history().last().map(|(_, played)| played)
    }

    /// Whether this game is `earlier` with or without further moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.setup == earlier.setup
            && self.rules() == earlier.rules()
            && self.moves.starts_with(&earlier.moves)
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(HouseRules::default())
    }
}
