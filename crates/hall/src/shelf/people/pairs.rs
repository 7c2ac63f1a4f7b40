//! What two people agreed last time, and the head start that might suit them now.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Archive;
use reversi_rules::{ByPlayer, Game, HeadStart, HouseRules, Player};
use reversi_saved::{
    ALL, Agreement, Computer, KeptGame, MatchTerms, Seating, Terms, Time, Version,
    players::{GUEST, PersonId},
    tags,
};

const PREFIX: &str = "reversi:pairs:";
/// This many wins in a row, under one head start, suggest another.
const RUN: u32 = 3;
/// Gentle, yet not as careless as level 1.
const FIRST_LEVEL: u8 = 2;

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Chair {
    Guest,
    Computer,
    Person(PersonId),
}

impl Chair {
    fn all(seating: &Seating) -> ByPlayer<Self> {
        ByPlayer::from_fn(|player| match seating.people[player].clone() {
            Some(id) => Self::Person(id),
            None if seating.agreement.terms.is_computer(player) => Self::Computer,
            None => Self::Guest,
        })
    }

    fn id(&self) -> Option<&PersonId> {
        if let Self::Person(id) = self { Some(id) } else { None }
    }
}

/// One person's agreement with another, as if the first played dark. Each of the two has a copy.
#[derive(Serialize, Deserialize)]
struct Pact {
    version: Version,
    rules: HouseRules,
    terms: Terms,
    #[serde(default)]
    match_terms: MatchTerms,
}

fn pact_key(chairs: &ByPlayer<Chair>, owner: Player) -> Option<String> {
    let other = match &chairs[owner.other()] {
        Chair::Guest => GUEST,
        Chair::Computer => "computer",
        Chair::Person(id) => id,
    };
    chairs[owner].id().map(|id| format!("{PREFIX}{id}/{other}"))
}

/// The keys of others' agreements with this person.
pub fn pacts_with(archive: Archive, id: &str) -> Vec<String> {
    let mut keys = archive.0.find(PREFIX, ALL);
    keys.retain(|key| key.rsplit('/').next() == Some(id));
    keys
}

fn swapped_if(swap: bool, mut agreement: Agreement) -> Agreement {
    if swap {
        agreement.swap_colors();
    }
    agreement
}

/// The corners that this side is given, or less than none if the other side is.
fn corners_for(rules: HouseRules, player: Player) -> i8 {
    rules.head_start.map_or(0, |start| start.corners() as i8 * if start.player() == player { 1 } else { -1 })
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Proposal {
    pub(super) seating: Seating,
    suggestion: Option<FairerStart>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FairerStart {
    /// Who has won the last games.
    winner: Player,
    head_start: Option<HeadStart>,
}

impl Archive<'_> {
    /// How the game would be set up for `chairs`. `before` is the last game's seating or, if `is_settled`,
    /// what the players have just agreed on.
    pub fn propose(
        self,
        chairs: &ByPlayer<Chair>,
        mut before: Seating,
        is_settled: bool,
        now: Time,
    ) -> Proposal {
        let staying = |before: &Seating| {
            let sat = Chair::all(before);
            Player::BOTH
                .into_iter()
                .filter(|&side| sat[side] == chairs[side] && sat[side] != Chair::Guest)
                .count()
        };
        let mut swapped = before.clone();
        swapped.swap_colors();
        if staying(&swapped) > staying(&before) {
            before = swapped;
        }
        let sat = Chair::all(&before);
        // Guests may be the same two as before. Others who have all got up leave the usual seats.
        if staying(&before) == 0 && (sat.dark != Chair::Guest || sat.light != Chair::Guest) {
            before.far = Player::Light;
        }
        let (mut agreement, mut match_terms) = (before.agreement.clone(), before.match_terms);
        if !is_settled {
            (agreement, match_terms) = self.usual_agreement(chairs, &before, now);
        } else if Player::BOTH.into_iter().any(|side| sat[side] != chairs[side] && sat[side] != Chair::Guest)
        {
            agreement.rules.head_start = None;
        }

        let level = |terms: Terms| terms.computer.map(|computer| computer.level);
        let last_level = level(before.agreement.terms).filter(|_| sat == *chairs);
        let level = last_level.or(level(agreement.terms)).unwrap_or(FIRST_LEVEL);
        let side = Player::BOTH.into_iter().find(|&side| chairs[side] == Chair::Computer);
        agreement.terms.computer = side.map(|side| Computer { side, level });
        for side in Player::BOTH {
            let person = chairs[side].id().and_then(|id| self.person(id));
            let stays = sat[side] == chairs[side];
            agreement.terms.help[side] = match &person {
                Some(person) if !(stays && is_settled) => person.help,
                _ if stays => before.agreement.terms.help[side],
                _ => Terms::default().help[side],
            };
            agreement.names[side] = person.map(|person| person.name).unwrap_or_default();
        }
        let seating = Seating {
            agreement,
            match_terms,
            people: ByPlayer::from_fn(|side| chairs[side].id().cloned()),
            practice: before.practice && sat == *chairs,
            home: before.home.filter(|_| side.is_none() && (is_settled || staying(&before) == 2)),
            ..before
        };
        Proposal { suggestion: self.fairer_start(&seating), seating }
    }

    /// A new pair finds the house rules as they were, and nothing else of the pair before them.
    fn usual_agreement(
        self,
        chairs: &ByPlayer<Chair>,
        before: &Seating,
        now: Time,
    ) -> (Agreement, MatchTerms) {
        let kept = Player::BOTH.into_iter().find_map(|owner| {
            let Pact { rules, terms, match_terms, .. } = self.0.read(&pact_key(chairs, owner)?)?;
            let agreement = Agreement { rules, terms, ..Agreement::default() };
            Some((swapped_if(owner == Player::Light, agreement), match_terms))
        });
        let is_same_pair = Chair::all(before) == *chairs;
        let (mut agreement, match_terms) =
            kept.or_else(|| self.last_agreement(chairs)).unwrap_or_else(|| {
                let (terms, match_terms) = if is_same_pair {
                    (before.agreement.terms, before.match_terms)
                } else {
                    Default::default()
                };
                let head_start = before.agreement.rules.head_start.filter(|_| is_same_pair);
                let rules = HouseRules { head_start, ..before.agreement.rules };
                (Agreement { rules, terms, ..Agreement::default() }, match_terms)
            });
        // The next guest is someone else.
        if chairs.dark == Chair::Guest || chairs.light == Chair::Guest {
            agreement.rules.head_start = None;
        }
        agreement.terms.forget_past_stop(now);
        (agreement, match_terms)
    }

    /// For a pair who have played here, but never sat down by choosing their tiles.
    fn last_agreement(self, chairs: &ByPlayer<Chair>) -> Option<(Agreement, MatchTerms)> {
        let people =
            ByPlayer { dark: Some(chairs.dark.id()?.clone()), light: Some(chairs.light.id()?.clone()) };
        let (last, _) =
            self.latest_games(&Seating { people: people.clone(), ..Agreement::default().into() }).next()?;
        Some((swapped_if(last.person(Player::Dark) != people.dark, last.agreement()), last.match_terms))
    }

    /// A pair's last counted games, the latest first, each with its winner's color in `seating`.
    fn latest_games(self, seating: &Seating) -> impl Iterator<Item = (KeptGame, Option<Player>)> {
        let next = seating.begin(0, Game::default(), 0);
        let mut games = Vec::new();
        for winner in tags::RESULTS {
            games.extend(
                self.0.games(&tags::results(&next, winner), RUN).into_iter().map(|kept| (kept, winner)),
            );
        }
        games.sort_by_key(|(kept, _)| Reverse(kept.updated));
        games.into_iter()
    }

    /// One corner more for whoever keeps losing, or one fewer for whoever keeps winning.
    pub fn fairer_start(self, seating: &Seating) -> Option<FairerStart> {
        seating.people.dark.as_ref().and(seating.people.light.as_ref())?;
        let run: Vec<_> = self.latest_games(seating).take(RUN as usize).collect();
        let winner = run.get(RUN as usize - 1)?.1?;
        let given = corners_for(seating.agreement.rules, winner);
        let is_like_now = |kept: &KeptGame| {
            tags::counted_winner(kept)
                .flatten()
                .is_some_and(|won| corners_for(kept.game.rules(), won) == given)
        };
        if !run.iter().all(|(kept, won)| *won == Some(winner) && is_like_now(kept)) {
            return None;
        }
        let head_start = match given - 1 {
            0 => None,
            fewer => Some(
                HeadStart::new(if fewer > 0 { winner } else { winner.other() }, fewer.unsigned_abs()).ok()?,
            ),
        };
        Some(FairerStart { winner, head_start })
    }

    /// Notes who has sat down, with what help, and with `keeps_agreement` also on what terms.
    pub fn remember_seating(self, seating: &Seating, keeps_agreement: bool, now: Time) {
        let chairs = Chair::all(seating);
        for side in Player::BOTH {
            let Some(mut person) = chairs[side].id().and_then(|id| self.person(id)) else { continue };
            (person.help, person.seated, person.hidden) = (seating.agreement.terms.help[side], now, false);
            self.put_person(&person);
            if let Some(key) = pact_key(&chairs, side).filter(|_| keeps_agreement) {
                let Agreement { rules, terms, .. } =
                    swapped_if(side == Player::Light, seating.agreement.clone());
                self.0
                    .write(&key, &Pact { version: Version, rules, terms, match_terms: seating.match_terms });
            }
        }
    }
}
