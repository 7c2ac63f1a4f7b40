use reversi_rules::{ByPlayer, HeadStart, HouseRules, Level, Player};
use serde::{Deserialize, Serialize};

use crate::{Chair, Computer, Seating, Stored, Takebacks, Terms, Time};

/// What a person has agreed with another, with the computer or with any guest, as if the first of the pair played dark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Agreement {
    /// See [`Agreement::pair_of`].
    pub pair: String,
    /// Without the head start, which changes by itself.
    rules: HouseRules,
    head_start: Option<HeadStart>,
    takebacks: Takebacks,
    stop_at: Option<Time>,
    advice: ByPlayer<bool>,
    resigning: bool,
    even_opening: bool,
    level: Option<Level>,
}

impl Default for Agreement {
    fn default() -> Self {
        Self::as_seated(String::new(), &Seating::default())
    }
}

impl Stored for Agreement {
    const COLLECTION: &str = "pairs";

    fn id(&self) -> String {
        self.pair.clone()
    }
}

impl Agreement {
    /// The id of the agreement between these two, and the side of the first of them. `None` if neither is a person.
    pub fn pair_of(chairs: &ByPlayer<Chair>) -> Option<(String, Player)> {
        let first = if chairs.dark <= chairs.light { Player::Dark } else { Player::Light };
        Some(([chairs[first].person()?, "/", chairs[first.other()].id()].concat(), first))
    }

    pub fn of(seating: &Seating) -> Option<Self> {
        let (pair, first) = Self::pair_of(&seating.chairs())?;
        Some(Self::as_seated(pair, &seating.clone().with_dark(first)))
    }

    fn as_seated(pair: String, Seating { rules, terms, .. }: &Seating) -> Self {
        Self {
            pair,
            rules: HouseRules { head_start: None, ..*rules },
            head_start: rules.head_start,
            takebacks: terms.takebacks,
            stop_at: terms.stop_at,
            advice: terms.advice,
            resigning: terms.resigning,
            even_opening: terms.even_opening,
            level: terms.computer.map(|computer| computer.level),
        }
    }

    /// `seating` under this agreement, where the first of the pair plays `first`.
    pub fn apply(&self, seating: Seating, first: Player) -> Seating {
        let Self { head_start, takebacks, stop_at, advice, resigning, even_opening, .. } = *self;
        let seating = seating.with_dark(first);
        let at_level = |seat: Computer| Computer { level: self.level.unwrap_or(seat.level), ..seat };
        let (help, computer) = (seating.terms.help, seating.terms.computer.map(at_level));
        let terms = Terms { takebacks, stop_at, advice, resigning, even_opening, help, computer };
        Seating { rules: HouseRules { head_start, ..self.rules }, terms, ..seating }.with_dark(first)
    }
}
