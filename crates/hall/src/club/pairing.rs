//! Pairing a round: every possible table has a cost, and the cheapest set that seats everyone wins.

use std::collections::BTreeMap;

use integer_blossom::min_weight_perfect_matching;
use serde::Serialize;

use super::{
    history::{History, Question, check_day, check_present},
    lookahead,
    strength::Strengths,
};
use reversi_rules::{ByPlayer, Error};
use reversi_saved::fingerprint;

// Each of the first four outweighs all that follow it, over a whole round.
const BYE_AGAIN_TODAY: i64 = 4 * MET_TODAY;
const MET_TODAY: i64 = 100_000_000_000_000;
const COLORS_OFF_BY_FOUR: i64 = 100_000_000_000;
const BYE_THIS_SEASON: i64 = 1_000_000_000;
/// Times the square of the gap in half points.
const SWISS_GAP: i64 = 2_000_000;
const COLORS_OFF_BY_THREE: i64 = 1_000_000;
const BYE_FOR_A_NEWCOMER: i64 = 20_000;
/// On this scale, a gap of 100 Elo points costs 100, and one of 400 costs 1,600.
const MET_THIS_SEASON: i64 = 2_000;
const EACH_MEETING: i64 = 500;
const COLORS_OFF_BY_TWO: i64 = 300;
/// Decides between equal choices, differently on each day.
const CHANCE: u32 = 32;
/// Counting no further keeps the costs within the solver's range.
const MOST_REPEATS: i64 = 50;

/// Who should meet, once nobody meets twice.
pub enum Aim<'a> {
    /// New opponents of about one's strength.
    Friendly(&'a Strengths),
    /// Those with as many half points.
    Swiss(BTreeMap<&'a str, u32>),
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Round {
    pub tables: Vec<ByPlayer<String>>,
    pub bye: Option<String>,
}

/// What two people have had with each other. Sitting out is meeting nobody.
#[derive(Clone, Copy, Default)]
struct Past {
    today: i64,
    season: i64,
    /// How much more often the first had dark.
    darker: i32,
}

struct Room<'a> {
    people: Vec<&'a str>,
    /// With an odd number of people, the last seat is nobody's.
    seats: usize,
    past: Vec<Past>,
    /// Games as dark, less those as light.
    darker: Vec<i32>,
    was_dark_last: Vec<bool>,
    luck: Vec<u32>,
    /// Elo points, or half points in a Swiss.
    level: Vec<f64>,
    aim: &'a Aim<'a>,
}

impl<'a> Room<'a> {
    fn new(present: &'a [String], day: &str, history: &History, aim: &'a Aim) -> Self {
        let mut people: Vec<&str> = present.iter().map(String::as_str).collect();
        people.sort_unstable();
        let seats = people.len().next_multiple_of(2);
        let place = |person: &str| people.binary_search(&person).ok();
        let mut past = vec![Past::default(); seats * seats];
        let mut note = |one: usize, other: usize, on: &str| {
            for (place, darker) in [(one * seats + other, 1), (other * seats + one, -1)] {
                past[place].today += i64::from(on == day);
                past[place].season += 1;
                past[place].darker += darker;
            }
        };
        let (mut darker, mut was_dark_last) = (vec![0; seats], vec![false; seats]);
        for meeting in &history.results {
            let (dark, light) = (place(&meeting.dark), place(&meeting.light));
            for (person, is_dark) in [(dark, true), (light, false)] {
                let Some(person) = person else { continue };
                darker[person] += if is_dark { 1 } else { -1 };
                was_dark_last[person] = is_dark;
            }
            if let Some((dark, light)) = dark.zip(light) {
                note(dark, light, &meeting.day);
            }
        }
        for bye in history.byes.iter().filter(|_| seats > people.len()) {
            if let Some(person) = place(&bye.person) {
                note(person, seats - 1, &bye.day);
            }
        }
        let level = |person: &&str| match aim {
            Aim::Friendly(strengths) => strengths.get(person),
            Aim::Swiss(half_points) => half_points.get(person).copied().unwrap_or_default().into(),
        };
        let level = people.iter().map(level).collect();
        let luck = people.iter().map(|person| fingerprint(&format!("{person}{day}"))).collect();
        Self { people, seats, past, darker, was_dark_last, luck, level, aim }
    }

    fn past(&self, one: usize, other: usize) -> Past {
        self.past[one * self.seats + other]
    }

    fn bye_cost(&self, person: usize) -> i64 {
        let past = self.past(person, self.seats - 1);
        let unsuited = match self.aim {
            Aim::Friendly(strengths) => {
                BYE_FOR_A_NEWCOMER * i64::from(!strengths.has_played(self.people[person]))
            }
            Aim::Swiss(_) => SWISS_GAP * (self.level[person] as i64 + 1).pow(2),
        };
        BYE_AGAIN_TODAY * past.today.min(MOST_REPEATS)
            + BYE_THIS_SEASON * past.season.min(MOST_REPEATS)
            + unsuited
            + chance(self.luck[person])
    }

    fn table_cost(&self, one: usize, other: usize) -> i64 {
        let past = self.past(one, other);
        let gap = self.level[one] - self.level[other];
        let unsuited = match self.aim {
            Aim::Friendly(_) => {
                MET_THIS_SEASON * past.season.min(1)
                    + EACH_MEETING * past.season.min(MOST_REPEATS)
                    + (gap * gap / 100.0) as i64
            }
            Aim::Swiss(_) => SWISS_GAP * (gap * gap) as i64,
        };
        // Where both are due the same color, the one who is less so goes further off.
        let (a, b) = (self.darker[one], self.darker[other]);
        let colors = match if a.signum() == b.signum() { a.abs().min(b.abs()) } else { 0 } {
            0 => 0,
            1 => COLORS_OFF_BY_TWO,
            2 => COLORS_OFF_BY_THREE,
            _ => COLORS_OFF_BY_FOUR,
        };
        MET_TODAY * past.today.min(MOST_REPEATS)
            + colors
            + unsuited
            + chance(self.luck[one] ^ self.luck[other])
    }

    /// Each person's partner.
    fn partners(&self) -> Vec<usize> {
        let seats = self.seats;
        let mut costs = vec![0; seats * seats];
        for one in 0..seats {
            for other in one + 1..seats {
                let is_bye = other == self.people.len();
                costs[one * seats + other] =
                    if is_bye { self.bye_cost(one) } else { self.table_cost(one, other) };
            }
        }
        let is_new = |one, other| self.past(one, other).today == 0;
        lookahead::partners(&costs, seats, is_new, BYE_THIS_SEASON)
            .unwrap_or_else(|| min_weight_perfect_matching(&costs, seats))
    }

    fn table(&self, one: usize, other: usize) -> ByPlayer<String> {
        let due_light = |person: usize, opponent: usize| {
            (
                self.darker[person],
                self.past(person, opponent).darker,
                self.was_dark_last[person],
                self.luck[person],
            )
        };
        let (dark, light) =
            if due_light(one, other) > due_light(other, one) { (other, one) } else { (one, other) };
        ByPlayer { dark: self.people[dark].into(), light: self.people[light].into() }
    }
}

fn chance(luck: u32) -> i64 {
    (luck.wrapping_mul(0x9E37_79B9) / (u32::MAX / CHANCE)).into()
}

/// Seats everyone who is present once. The order in which they are given does not matter.
pub fn pair(present: &[String], day: &str, history: &History, aim: &Aim) -> Round {
    let room = Room::new(present, day, history, aim);
    let mut pairs: Vec<_> =
        room.partners().into_iter().enumerate().filter(|(one, other)| one < other).collect();
    let bye = pairs.iter().position(|&(_, other)| other == present.len()).map(|place| pairs.remove(place).0);
    // A tournament's leaders sit at the first table. On other evenings the numbers must not give away a ranking.
    if matches!(aim, Aim::Swiss(_)) {
        pairs.sort_by_key(|&(one, other)| -((room.level[one] + room.level[other]) as i64));
    }
    Round {
        tables: pairs.into_iter().map(|(one, other)| room.table(one, other)).collect(),
        bye: bye.map(|person| room.people[person].into()),
    }
}

/// A round of an ordinary evening, for a program that keeps its own results.
pub fn pair_round(Question { present, day, results, byes }: Question) -> Result<Round, Error> {
    let history = History { results, byes };
    check_present(&present)
        .and_then(|()| check_day(&day))
        .and_then(|()| history.check())
        .map_err(Error::BadFormat)?;
    Ok(pair(&present, &day, &history, &Aim::Friendly(&Strengths::of(&history.results))))
}
