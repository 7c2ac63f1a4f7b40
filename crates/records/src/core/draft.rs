//! A game as its record describes it, not yet checked.

use std::{cmp::Ordering, mem::take};

use reversi_rules::{
    Board, ByPlayer, Game, HouseRules, Info, Opening, Player, Position, Setup, SetupFault, Size, Square,
};

use super::{
    board_string::{self, Start},
    date,
    field::Field,
    foreign,
    result::{Recorded, number},
    step::{Step, implied_rules},
    text::{fold, prefix},
};
use crate::{limits::MAX_NOTE, problem::Cause};

/// More steps than any game has, passes included. The first bad one comes before this.
const MAX_STEPS: usize = 256;

/// What a format found out about one game.
#[derive(Debug, Default)]
pub struct Draft {
    /// `None` leaves it to the start and the first move.
    pub rules: Option<HouseRules>,
    pub size: Option<Size>,
    pub start: Option<(Board, Player)>,
    pub placed: Option<ByPlayer<u8>>,
    pub info: Info,
    pub tags: String,
    pub recorded: Option<Recorded>,
    /// Subtracted from dark's margin in the recorded result.
    pub komi: f32,
    pub line: Option<usize>,
    /// What no field took, with a line end after each line.
    pub note: String,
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
        let size = self.size.or(self.start.map(|(board, _)| board.size()));
        let named = self.rules.map(|rules| HouseRules { size: size.unwrap_or(rules.size), ..rules });
        let Some((board, turn)) = self.start else {
            return Ok(Game::new(named.unwrap_or_else(|| implied_rules(&self.steps, size))));
        };
        let opening =
            if (board.empty() & board.size().center()).is_empty() { Opening::Fixed } else { Opening::Free };
        let rules = named.unwrap_or(HouseRules {
            opening,
            size: size.unwrap_or_default(),
            ..HouseRules::NEIGHBORHOOD
        });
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

    /// Adds `text` to the note as it was written.
    pub fn keep(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.note.extend([text.trim_end(), "\n"]);
        }
    }

    /// Ends the note at its limit, and says what is lost by that.
    pub fn cut_note(&mut self) -> Option<Cause> {
        let kept = prefix(&self.note, MAX_NOTE).len();
        let rest = self.note.split_off(kept);
        (!rest.trim().is_empty()).then(|| Cause::long_note(&rest))
    }

    /// The info and the tags of the game.
    pub fn take_facts(&mut self) -> (Info, String) {
        if let ByPlayer { dark: Some(count), light: None } | ByPlayer { dark: None, light: Some(count) } =
            self.discs
        {
            let color = if self.discs.dark.is_some() { "Black discs" } else { "White discs" };
            self.put(None, color, &count.to_string());
        }
        let note = Some(self.note.trim_start_matches('\n').trim_end().to_owned());
        (Info { note: note.filter(|note| !note.is_empty()), ..take(&mut self.info) }, take(&mut self.tags))
    }

    /// Gives `value` to the field that `label` names, or else to the note.
    pub fn label(&mut self, label: &str, value: &str) {
        self.put(Field::named(label), label, value);
    }

    /// Gives `value` to `field`, or else to the note under its `label`.
    pub fn put(&mut self, field: Option<Field>, label: &str, value: &str) {
        if !field.is_some_and(|field| self.set(field, value)) && !value.trim().is_empty() {
            self.note.extend([label, if label.is_empty() { "" } else { ": " }]);
            self.keep(value);
        }
    }

    /// Takes one fact. False if the field has another value already, or cannot hold all of this one.
    pub fn set(&mut self, field: Field, written: &str) -> bool {
        let value = written.trim();
        match field {
            Field::Note => self.note.extend([written, "\n"]),
            _ if value.bytes().all(|c| c == b'?') => {}
            Field::Name(Player::Dark) => return fill(&mut self.info.dark, value),
            Field::Name(Player::Light) => return fill(&mut self.info.light, value),
            Field::Event => return fill(&mut self.info.event, value),
            Field::Date => {
                let has_words =
                    value.contains(|c: char| c.is_alphabetic() && !c.is_uppercase() && !"年月日".contains(c));
                let takes = |day: String| fill(&mut self.info.date, &day) && (day == value || !has_words);
                return date::normalize(value).is_none_or(takes);
            }
            // The last is Edax's mark for a game without a result.
            Field::Result | Field::Margin if ["*", "Void", "-127.000"].contains(&value) => {}
            // A lone number may be a margin, a disc count or a winner, so it is kept but not compared.
            Field::Result if number(&fold(value)).is_some() => return self.set_result(value, None),
            Field::Result | Field::Margin => return self.set_result(value, Recorded::parse(value)),
            Field::Winner => return self.set_result(value, winner(value)),
            Field::Discs(player) => {
                let is_new = self.discs[player].is_none();
                self.discs[player] = self.discs[player].or(value.parse().ok());
                let ByPlayer { dark: Some(dark), light: Some(light) } = self.discs else {
                    return is_new && self.discs[player].is_some();
                };
                return is_new && self.set(Field::Result, &format!("{dark}-{light}"));
            }
            Field::Rules => return self.set_rules(value),
            Field::Variant => {
                self.refuse_if(foreign::variant(value));
                self.size = self.size.or(value.contains("6x6").then_some(Size::Small));
                return ["0", "othello", "reversi", "othello-8x8"].contains(&value.to_lowercase().as_str());
            }
            Field::Size => match foreign::size(value) {
                Some(Ok(size)) => self.size = Some(size),
                Some(Err(cause)) => self.refuse(cause),
                None => return false,
            },
            Field::Position => {
                let folded = fold(value);
                let Some((start, rest)) = board_string::read(&folded) else { return false };
                self.start_from(start);
                return rest.trim_matches([' ', ';']).is_empty();
            }
            Field::Placed => match Recorded::parse(&value.replace(',', ":")) {
                Some(Recorded::Discs(dark, light)) => self.placed = Some(ByPlayer { dark, light }),
                _ => self.refuse(SetupFault::Placed),
            },
            Field::Tag(name) => return self.set_tag(name, value),
            Field::Moves => return false,
        }
        true
    }

    /// Two results can be one claim, as `1-0` and `34-30` are. Then the fuller one stands.
    fn set_result(&mut self, text: &str, recorded: Option<Recorded>) -> bool {
        let is_bare = |result| matches!(result, Recorded::Winner(_));
        match (self.recorded, recorded) {
            _ if self.info.result.is_none() => {}
            (Some(old), Some(new)) if old.winner() == new.winner() && is_bare(new) => return true,
            (Some(old), Some(new)) if old.winner() == new.winner() && is_bare(old) => {}
            _ => return self.info.result.as_deref() == Some(text),
        }
        (self.info.result, self.recorded) = (Some(text.to_owned()), recorded);
        true
    }

    fn set_tag(&mut self, name: &str, value: &str) -> bool {
        let is_rating = name.ends_with("Elo");
        if value.bytes().all(|c| b"?:".contains(&c)) || is_rating && value == "0" {
            return true;
        } else if let Some(known) = tag(&self.tags, name) {
            return known == value;
        } else if is_rating && number(value).is_none_or(|rating| rating <= 0.0) {
            return false;
        }
        self.tags.extend([name, " ", &value.replace(char::is_control, " "), "\n"]);
        true
    }

    fn set_rules(&mut self, text: &str) -> bool {
        let lower = text.to_ascii_lowercase();
        match lower.parse() {
            Ok(rules) => self.rules = Some(rules),
            Err(_)
                if lower.contains(':')
                    || ["neighborhood", "classic,", "small,"]
                        .iter()
                        .any(|start| lower.starts_with(start)) =>
            {
                self.refuse(Cause::unknown_rules(text));
            }
            // Other programs put their own word for the usual rules here.
            Err(_) => return self.set(Field::Variant, text),
        }
        true
    }
}

/// Whether `slot` holds `value` afterwards. What it holds already stands.
fn fill(slot: &mut Option<String>, value: &str) -> bool {
    slot.get_or_insert_with(|| value.to_owned()) == value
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
