//! How two people would sit down: their own help, what they agreed last time, and what they choose now.

use reversi_rules::{ByPlayer, Discs, HeadStart, HouseRules, Level, Opening, Player, Size, Stuck};
use reversi_saved::{
    Agreement, Chair, Computer, HelpSwitch, Person, Roster, Seating, Takebacks, Terms, Time,
};
use serde::{Deserialize, Serialize};

use super::tally::FairerStart;
use crate::{Hall, Result};

/// Gentle, yet not as careless as level 1.
const FIRST_LEVEL: Level = Level::ALL[1];

/// One thing that was touched before a game. It is laid over the agreement of whoever then sits down.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Choice {
    /// The four rules in which the presets differ.
    Preset(String),
    Size(Size),
    Opening(Opening),
    First(Player),
    Stuck(Stuck),
    Discs(Discs),
    HeadStart(Option<HeadStart>),
    Takebacks(Takebacks),
    StopAt(Option<Time>),
    Advice(Player, bool),
    Help(Player, HelpSwitch),
    Resigning(bool),
    EvenOpening(bool),
    Level(Level),
    Practice(bool),
    Far(Player),
    Home(Option<Player>),
    Counts(bool),
    /// The two have changed chairs, and take the earlier choices with them.
    SwapColors,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Plan {
    pub chairs: ByPlayer<Chair>,
    /// The live game's.
    pub before: Seating,
    /// In the order in which they were made.
    pub choices: Vec<Choice>,
    /// The game starts from the editor's board, which says nothing of what the pair usually do.
    pub from_position: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Proposal {
    pub seating: Seating,
    /// The preset that its rules are, if any.
    preset: Option<&'static str>,
    fairer: Option<FairerStart>,
}

impl Choice {
    fn apply(self, mut seating: Seating) -> Seating {
        let Seating { rules, terms, .. } = &mut seating;
        match self {
            Self::Preset(name) => {
                let HouseRules { opening, first, stuck, discs, .. } = name.parse().unwrap_or(*rules);
                (rules.opening, rules.first, rules.stuck, rules.discs) = (opening, first, stuck, discs);
            }
            Self::Size(size) => rules.size = size,
            Self::Opening(opening) => rules.opening = opening,
            Self::First(first) => rules.first = first,
            Self::Stuck(stuck) => rules.stuck = stuck,
            Self::Discs(discs) => rules.discs = discs,
            Self::HeadStart(head_start) => rules.head_start = head_start,
            Self::Takebacks(takebacks) => terms.takebacks = takebacks,
            Self::StopAt(time) => terms.stop_at = time,
            Self::Advice(player, allowed) => terms.advice[player] = allowed,
            Self::Help(player, switch) => terms.help[player] = terms.help[player].with(switch),
            Self::Resigning(allowed) => terms.resigning = allowed,
            Self::EvenOpening(wanted) => terms.even_opening = wanted,
            Self::Level(level) => terms.computer = terms.computer.map(|seat| Computer { level, ..seat }),
            Self::Practice(wanted) => seating.practice = wanted,
            Self::Far(far) => seating.far = far,
            Self::Home(home) => seating.home = home.filter(|_| terms.computer.is_none()),
            Self::Counts(counts) => seating.counts = counts,
            Self::SwapColors => return seating.with_dark(Player::Light),
        }
        seating
    }
}

fn preset_of(rules: HouseRules) -> Option<&'static str> {
    let parts = |rules: HouseRules| (rules.opening, rules.first, rules.stuck, rules.discs);
    ["neighborhood", "classic"].into_iter().find(|name| name.parse().map(parts) == Ok(parts(rules)))
}

/// A pair with no agreement find the house rules as they were, and nothing else of the pair before them.
fn after(before: Seating, chairs: &ByPlayer<Chair>, roster: &Roster) -> Seating {
    let staying = |before: &Seating| {
        let sat = before.chairs();
        Player::BOTH
            .into_iter()
            .filter(|&side| sat[side] == chairs[side] && sat[side] != Chair::Guest)
            .count()
    };
    let swapped = before.clone().with_dark(Player::Light);
    let before = if staying(&swapped) > staying(&before) { swapped } else { before };
    let (sat, stay) = (before.chairs(), staying(&before));
    let is_same_pair = sat == *chairs;

    let mut terms = if is_same_pair { before.terms } else { Terms::default() };
    let side = Player::BOTH.into_iter().find(|&side| chairs[side] == Chair::Computer);
    terms.computer =
        side.map(|side| Computer { side, level: terms.computer.map_or(FIRST_LEVEL, |seat| seat.level) });
    for side in Player::BOTH {
        let as_guest = if sat[side] == chairs[side] { before.terms.help[side] } else { Default::default() };
        terms.help[side] =
            chairs[side].person().and_then(|id| roster.present(id)).map_or(as_guest, Person::help);
    }
    Seating {
        people: ByPlayer::from_fn(|side| chairs[side].person().map(String::from)),
        rules: HouseRules { head_start: before.rules.head_start.filter(|_| is_same_pair), ..before.rules },
        terms,
        // Guests may be the same two as before. Others who have all got up leave the usual seats.
        far: if stay > 0 || is_same_pair { before.far } else { Player::Light },
        home: before.home.filter(|_| side.is_none() && stay == 2),
        practice: before.practice && is_same_pair,
        ..Seating::default()
    }
}

impl Hall {
    /// What the pair usually do, before any choice.
    pub(crate) async fn usual_seating(
        &self,
        roster: &Roster,
        chairs: &ByPlayer<Chair>,
        before: Seating,
    ) -> Result<Seating> {
        let chairs = ByPlayer::from_fn(|side| match &chairs[side] {
            Chair::Person(id) => {
                roster.present(id).map_or(Chair::Guest, |person| Chair::Person(person.id.clone()))
            }
            other => other.clone(),
        });
        let mut seating = after(before, &chairs, roster);
        if let Some((agreement, first)) = self.agreement_of(roster, &chairs).await? {
            seating = agreement.apply(seating, first);
        }
        // The next guest is someone else.
        if chairs.dark == Chair::Guest || chairs.light == Chair::Guest {
            seating.rules.head_start = None;
        }
        seating.terms.forget_past_stop(self.now);
        Ok(seating)
    }

    /// The seating, and the same as it would be away from the club's table, if the two share one.
    async fn planned(
        &self,
        roster: &Roster,
        Plan { chairs, before, choices, from_position }: Plan,
    ) -> Result<[Seating; 2]> {
        // The choices were made for the chairs as they stood then.
        let swaps = choices.iter().filter(|choice| matches!(choice, Choice::SwapColors)).count();
        let first_dark = if swaps % 2 == 0 { Player::Dark } else { Player::Light };
        let usual = Seating { counts: !from_position, ..self.usual_seating(roster, &chairs, before).await? };
        let tonight = if from_position { usual.clone() } else { self.at_open_table(usual.clone()).await? };
        Ok([tonight, usual].map(|start| {
            let mut seating = choices
                .iter()
                .cloned()
                .fold(start.with_dark(first_dark), |seating, choice| choice.apply(seating));
            if from_position {
                (seating.rules.head_start, seating.terms.even_opening) = (None, false);
            }
            seating
        }))
    }

    pub async fn propose(&self, plan: Plan) -> Result<Proposal> {
        let (roster, from_position) = (self.roster().await?, plan.from_position);
        let [seating, _] = self.planned(&roster, plan).await?;
        let fairer = if from_position { None } else { self.fairer_start(&roster, &seating).await? };
        Ok(Proposal { preset: preset_of(seating.rules), fairer, seating })
    }

    /// Keeps what was chosen, each with its person or its pair, and gives the seating for the table.
    pub async fn sit_down(&self, plan: Plan) -> Result<Seating> {
        let (roster, from_position) = (self.roster().await?, plan.from_position);
        let [seating, own] = self.planned(&roster, plan).await?;
        self.note_seated(&roster, &seating).await?;
        if let Some(agreement) = Agreement::of(&own).filter(|_| !from_position) {
            self.put(agreement).await?;
        }
        Ok(seating)
    }

    pub(crate) async fn note_seated(&self, roster: &Roster, seating: &Seating) -> Result<()> {
        for side in Player::BOTH {
            let Some(person) = seating.people[side].as_ref().and_then(|id| roster.present(id)) else {
                continue;
            };
            let mut person = Person { seated: self.now, hidden: false, ..person.clone() };
            person.set_help(seating.terms.help[side]);
            self.put(person).await?;
        }
        Ok(())
    }
}
