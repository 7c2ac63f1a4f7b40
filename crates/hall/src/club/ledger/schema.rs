//! The club's stored rows. What is stable about them is as for those of `reversi_saved`.

use reversi_rules::{ByPlayer, HeadStart, HouseRules, Size};
use reversi_saved::{PersonId, Rivals, Stored, Time};
use serde::{Deserialize, Serialize};

use crate::club::{
    counts::{Entered, TableResult},
    tournament::{TieBreak, TournamentKind},
};

/// A round of a tournament.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub tournament: Time,
    pub round: u32,
}

/// Two people in one round, or one who sits out. Its people never change: others get another row, so a result can
/// never land on them. "Dark" and "light" in every field mean those two people, whichever colors they play.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ClubTable {
    /// It starts with the day and a full stop.
    pub id: String,
    pub paired: Time,
    pub round: u32,
    pub number: u32,
    pub stage: Option<Stage>,
    pub dark: PersonId,
    pub light: Option<PersonId>,
    pub colors_swapped: bool,
    pub size: Size,
    pub head_start: Option<HeadStart>,
    /// Without this, the head start is only an offer.
    pub takes_head_start: bool,
    /// It overrules the table's game.
    pub result: Option<Entered>,
    /// Results that were entered elsewhere, by someone who had not seen this one.
    #[serde(skip)]
    pub rivals: Vec<Entered>,
    /// Moves here from the table's game when that leaves the device for good.
    pub game_result: Option<TableResult>,
    /// Who was not there to play. Any result overrules it. For one who sits out, it is what makes that a win.
    pub forfeit: Option<ByPlayer<bool>>,
    pub removed: bool,
    /// The time at which its round was undone.
    pub undone: Option<Time>,
}

pub fn day_of(table: &str) -> &str {
    table.split('.').next().unwrap_or_default()
}

impl ClubTable {
    /// Starts the tag of this person's tables. The opponent's id and a slash follow.
    pub fn of_person(id: &str) -> String {
        format!("club-seat/{id}/")
    }

    pub fn of_tournament(began: Time) -> String {
        format!("club-stage/{began}/")
    }
}

impl Stored for ClubTable {
    const COLLECTION: &str = crate::shelf::reminder::CLUB_TABLES;

    fn id(&self) -> String {
        self.id.clone()
    }

    fn tags(&self) -> Vec<String> {
        let pairs = self.light.iter().flat_map(|light| [(&self.dark, light), (light, &self.dark)]);
        let seats = pairs.map(|(one, other)| format!("{}{other}/", Self::of_person(one)));
        seats
            .chain(self.stage.map(|stage| Self::of_tournament(stage.tournament)))
            .map(|tag| tag + &self.id)
            .collect()
    }

    fn counter(&self) -> Option<String> {
        Some(Self::COLLECTION.into())
    }

    fn settle(&mut self, rivals: &Rivals) {
        self.rivals = rivals.of("result").collect();
    }
}

/// That someone was ticked in or out.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Visit {
    pub person: PersonId,
    pub day: String,
    pub here: bool,
    /// Decides its season.
    pub at: Time,
}

impl Visit {
    pub fn on(day: &str) -> String {
        format!("club-visit/{day}/")
    }
}

impl Stored for Visit {
    const COLLECTION: &str = "club-visits";

    fn id(&self) -> String {
        format!("{}/{}", self.person, self.day)
    }

    fn tags(&self) -> Vec<String> {
        vec![Self::on(&self.day) + &self.person]
    }
}

/// Only a moment in time. It holds all that happened from then until the next.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Season {
    pub began: Time,
    pub name: String,
    pub ranks: bool,
    pub removed: bool,
}

impl Stored for Season {
    const COLLECTION: &str = "club-seasons";

    fn id(&self) -> String {
        self.began.to_string()
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "TournamentPlan"))]
pub struct Plan {
    pub name: String,
    pub kind: TournamentKind,
    /// A round robin sets its own.
    pub rounds: u32,
    pub tie_break: TieBreak,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tournament {
    pub began: Time,
    pub plan: Plan,
    pub entrants: usize,
    /// It was ended before its last round.
    pub ended: bool,
}

impl Stored for Tournament {
    const COLLECTION: &str = "club-tournaments";

    fn id(&self) -> String {
        self.began.to_string()
    }
}

/// Someone's number in a round robin.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    pub person: PersonId,
    pub tournament: Time,
    pub number: usize,
}

impl Entrant {
    pub fn of(tournament: Time) -> String {
        format!("club-entrant/{tournament}/")
    }
}

impl Stored for Entrant {
    const COLLECTION: &str = "club-entrants";

    fn id(&self) -> String {
        format!("{}/{}", self.person, self.tournament)
    }

    fn tags(&self) -> Vec<String> {
        vec![Self::of(self.tournament) + &self.person]
    }
}

/// What the club plays. There is one such row.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ClubRules {
    /// For new tables.
    pub size: Size,
    pub classic: bool,
}

impl ClubRules {
    pub fn house_rules(self) -> HouseRules {
        if self.classic { HouseRules::CLASSIC } else { HouseRules::default() }
    }
}

impl Stored for ClubRules {
    const COLLECTION: &str = "club-rules";

    fn id(&self) -> String {
        String::new()
    }
}
