//! A game as its record describes it, not yet checked.

use std::cmp::Ordering;

use super::{
    board_string::{self, Start},
    date,
    field::Field,
    foreign,
    names::{is_bare_name, looks_like_a_name},
    result::{Recorded, number},
    step::{Step, implied_rules},
    text::fold,
};
use crate::problem::Cause;
use reversi_rules::{
    Board, ByPlayer, Game, HouseRules, Info, Opening, Player, Position, Setup, SetupFault, Square, SquareSet,
};

/// More steps than any game has, passes included. The first bad one comes before this.
const MAX_STEPS: usize = 256;

/// How many names that found no place are reported for one game.
const MAX_SPARE_NAMES: usize = 4;
const MAX_UNLABELLED_BYTES: usize = 80;

/// What a format found out about one game.
#[derive(Debug, Default)]
pub struct Draft {
    /// `None` leaves it to the start and the first move.
    pub rules: Option<HouseRules>,
    pub start: Option<(Board, Player)>,
    pub placed: Option<ByPlayer<u8>>,
    pub info: Info,
    pub tags: String,
    pub recorded: Option<Recorded>,
    /// Subtracted from dark's margin in the recorded result.
    pub komi: f32,
    pub line: Option<usize>,
    /// Names of no known color, and names that another took the place of.
    pub unplaced: Vec<String>,
    pub displaced: Vec<String>,
    /// What could be names under labels that nobody knows, with commas between them.
    pub unlabelled: String,
    discs: ByPlayer<Option<u8>>,
    steps: Vec<Step>,
    refusal: Option<Cause>,
}

impl Draft {
    /// An empty draft that is played under `rules` unless its record names others.
    pub fn under(rules: Option<HouseRules>) -> Self {
        Self { rules, ..Self::default() }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.steps.iter().filter_map(Step::square)
    }

    #[inline]
    pub fn push(&mut self, step: impl Into<Step>) {
        let step = step.into();
        if self.steps.is_empty() {
            self.steps.reserve(64);
        }
        let third_pass = matches!((&step, &self.steps[..]), (Step::Pass, [.., Step::Pass, Step::Pass]));
        if self.steps.len() < MAX_STEPS && !third_pass {
            self.steps.push(step);
        }
    }

    /// Turns the whole game down. The first reason given stands.
    pub fn refuse(&mut self, cause: impl Into<Cause>) {
        self.refusal.get_or_insert_with(|| cause.into());
    }

    pub fn refuse_if(&mut self, cause: Option<Cause>) {
        self.refusal = self.refusal.take().or(cause);
    }

    /// Whether it has neither a move nor a position.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.start.is_none()
    }

    /// For formats in which an entry can be about something else than a game.
    pub fn refuse_if_empty(&mut self) {
        self.refuse_if(self.is_empty().then_some(Cause::NoMoves));
    }

    pub const fn has_a_name(&self) -> bool {
        self.info.dark.is_some() || self.info.light.is_some()
    }

    pub const fn has_both_names(&self) -> bool {
        self.info.dark.is_some() && self.info.light.is_some()
    }

    /// Takes a start position, or the reason why there is none.
    pub fn start_from(&mut self, start: Start) {
        match start {
            Ok(start) => self.start = Some(start),
            Err(cause) => self.refuse(cause),
        }
    }

    /// The game before its first move.
    pub fn empty_game(&self) -> Result<Game, Cause> {
        if let Some(cause) = &self.refusal {
            return Err(cause.clone());
        }
        let Some((board, turn)) = self.start else {
            return Ok(Game::new(self.rules.unwrap_or_else(|| implied_rules(self.steps.first()))));
        };
        let opening =
            if (board.empty() & SquareSet::CENTER).is_empty() { Opening::Fixed } else { Opening::Free };
        let rules = self.rules.unwrap_or(HouseRules { opening, ..HouseRules::NEIGHBORHOOD });
        let usual = implied_setup(board, turn, rules);
        let setup = Setup { placed: self.placed.unwrap_or(usual.placed), ..usual };
        setup.check(rules)?;
        Game::from_setup(setup, rules).map_err(|_| Cause::EditedBoard)
    }

    /// Where the written moves lead, or `None` if they cannot all be played.
    pub fn position(&self) -> Option<Position> {
        let mut position = self.empty_game().ok()?.position();
        for step in self.steps.iter().filter(|step| **step != Step::Pass) {
            position.play(step.square()?).ok()?;
        }
        Some(position)
    }

    /// Notes the fact that `label` names.
    pub fn label(&mut self, label: &str, value: &str) {
        match Field::named(label) {
            Some(field) => self.set(field, value),
            None => self.set_unknown(value),
        }
    }

    /// Notes a value whose label names no fact.
    pub fn set_unknown(&mut self, value: &str) {
        if !self.has_a_name() && self.unlabelled.len() < MAX_UNLABELLED_BYTES && is_bare_name(value) {
            self.unlabelled.extend([if self.unlabelled.is_empty() { "" } else { ", " }, value.trim()]);
        }
    }

    /// Notes one fact. A value that says nothing, such as `?`, leaves an earlier one standing.
    pub fn set(&mut self, field: Field, value: &str) {
        let value = value.trim();
        if value.bytes().all(|c| c == b'?') {
            return;
        }
        match field {
            Field::Name(player) => {
                let earlier = self.name(player).replace(value.to_owned());
                spare(&mut self.displaced, earlier.as_deref().unwrap_or_default());
            }
            Field::Someone => spare(&mut self.unplaced, value),
            Field::Event => self.info.event = Some(value.to_owned()),
            Field::Date => self.info.date = date::normalize(value).or(self.info.date.take()),
            // The last is Edax's mark for a game without a result.
            Field::Result if ["*", "Void", "-127.000"].contains(&value) => {}
            Field::Result => self.set_result(value, Recorded::parse(value)),
            Field::Winner if self.recorded.is_none() => self.set_result(value, winner(value)),
            Field::Discs(player) => {
                self.discs[player] = value.parse().ok();
                if let ByPlayer { dark: Some(dark), light: Some(light) } = self.discs {
                    self.set(Field::Result, &format!("{dark}-{light}"));
                }
            }
            Field::Rules => self.set_rules(value),
            Field::Variant => self.refuse_if(foreign::variant(value)),
            Field::Size => self.refuse_if(foreign::size(value)),
            Field::Position => {
                if let Some((start, _)) = board_string::find(&fold(value)) {
                    self.start_from(start);
                }
            }
            Field::Placed => match Recorded::parse(&value.replace(',', ":")) {
                Some(Recorded::Discs(dark, light)) => self.placed = Some(ByPlayer { dark, light }),
                _ => self.refuse(SetupFault::Placed),
            },
            Field::Tag(name) => self.set_tag(name, value),
            Field::Winner | Field::Moves | Field::Note => {}
        }
    }

    /// Like [`set`](Self::set), for sources that follow no convention. There a lone number under
    /// "result" may be a margin, a disc count or a winner, so it is kept but not compared.
    pub fn set_loosely(&mut self, field: Field, value: &str) {
        match field {
            Field::Result if number(&fold(value)).is_some() => {
                self.info.result.get_or_insert_with(|| value.trim().to_owned());
            }
            // Beside the names, "Black" can head dark's discs.
            Field::Name(player) if self.name(player).is_some() && number(value).is_some() => {}
            _ => self.set(field, value),
        }
    }

    pub const fn name(&mut self, player: Player) -> &mut Option<String> {
        match player {
            Player::Dark => &mut self.info.dark,
            Player::Light => &mut self.info.light,
        }
    }

    pub fn set_result(&mut self, text: &str, recorded: Option<Recorded>) {
        self.info.result = Some(text.to_owned());
        self.recorded = recorded;
    }

    fn set_tag(&mut self, name: &str, value: &str) {
        let is_unknown =
            value.starts_with('?') || name.ends_with("Elo") && number(value).is_none_or(|elo| elo <= 0.0);
        if !is_unknown && tag(&self.tags, name).is_none() {
            self.tags.extend([name, " ", &value.replace(char::is_control, " "), "\n"]);
        }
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
            Err(_) => self.set(Field::Variant, text),
        }
    }
}

fn spare(names: &mut Vec<String>, name: &str) {
    if looks_like_a_name(name) && names.len() < MAX_SPARE_NAMES {
        names.push(name.to_owned());
    }
}

/// The value of one of a game's tags.
pub fn tag<'a>(tags: &'a str, name: &str) -> Option<&'a str> {
    tags.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
}

/// The set-up that a record means when it does not say who placed how many discs.
pub fn implied_setup(board: Board, turn: Player, rules: HouseRules) -> Setup {
    let opening = Setup::opening(rules);
    if (opening.board, opening.turn) == (board, turn) { opening } else { Setup::new(board, turn) }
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
