//! Pairing a round: every possible table has a cost, and the cheapest set that seats everyone wins.

use std::collections::BTreeMap;

use integer_blossom::min_weight_perfect_matching;
use reversi_rules::{ByPlayer, Error, Player};
use reversi_saved::fingerprint;
use serde::Serialize;

use super::{
    history::{History, Question, check_day, check_present},
    lookahead::Lookahead,
    strength::Strengths,
};

const BYE_AGAIN_TODAY: i64 = 4 * MET_TODAY;
const MET_TODAY: i64 = 100_000_000_000_000;
/// Decides between equal choices, differently on each day.
const CHANCE: u32 = 32;
/// Counting no further keeps the costs within the solver's range.
const MOST_REPEATS: i64 = 50;

/// An ordinary evening's costs. Each of the first two outweighs all that follow it, over a whole round.
mod friendly {
    pub const COLORS_OFF_BY_FOUR: i64 = 100_000_000_000;
    pub const BYE_THIS_SEASON: i64 = 1_000_000_000;
    pub const COLORS_OFF_BY_THREE: i64 = 1_000_000;
    pub const BYE_FOR_A_NEWCOMER: i64 = 20_000;
    /// On this scale, a gap of 100 Elo points costs 100, and one of 400 costs 1,600.
    pub const MET_THIS_SEASON: i64 = 2_000;
    pub const EACH_MEETING: i64 = 500;
    pub const COLORS_OFF_BY_TWO: i64 = 300;
    /// A larger group would have to play six rounds or more to get stuck.
    pub const MOST_WHO_LOOK_AHEAD: usize = 10;
}

/// A Swiss round's costs, the weightiest first.
mod swiss {
    /// As in chess, a leader may get a color for the third time so that the last round decides.
    pub const LEADER_APART_AT_THE_END: i64 = 5_000_000_000_000;
    pub const THIRD_TIME_RUNNING: i64 = 1_000_000_000_000;
    /// For each half point between a leader and their opponent.
    pub const LEADERS_GAP: i64 = 10_000_000_000;
    pub const COLORS_OFF_BY_FOUR: i64 = 1_000_000_000;
    /// Times the square of the gap in half points, and more the higher up the table it is.
    pub const GAP: i64 = 10_000;
    pub const COLORS_OFF_BY_THREE: i64 = 5_000;
    pub const COLORS_OFF_BY_TWO: i64 = 300;
}

/// Who should meet, once nobody meets twice.
pub enum Aim<'a> {
    /// New opponents of about one's strength.
    Friendly(&'a Strengths),
    /// Those with as many half points.
    Swiss { half_points: BTreeMap<&'a str, u32>, later_rounds: u32 },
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

/// The colors that someone has had. Dark counts up, and light down.
#[derive(Clone, Copy, Default)]
pub struct Colors {
    balance: i32,
    /// The latest games with one color.
    run: i32,
}

impl Colors {
    pub fn add(&mut self, player: Player) {
        let sign = if player == Player::Dark { 1 } else { -1 };
        self.balance += sign;
        self.run = if self.run.signum() == sign { self.run + sign } else { sign };
    }

    pub fn times_running(self) -> u32 {
        self.run.unsigned_abs()
    }

    /// The sign of the color that must not come again, or 0.
    fn barred(self) -> i32 {
        if self.times_running() >= 2 { self.run.signum() } else { 0 }
    }
}

struct Room<'a> {
    people: Vec<&'a str>,
    /// With an odd number of people, the last seat is nobody's.
    seats: usize,
    past: Vec<Past>,
    colors: Vec<Colors>,
    luck: Vec<u32>,
    /// Elo points, or half points in a Swiss.
    level: Vec<f64>,
    top_level: f64,
    aim: &'a Aim<'a>,
}

impl<'a> Room<'a> {
    fn new(present: &'a [String], day: &str, history: &History, aim: &'a Aim) -> Self {
        let mut people: Vec<&str> = present.iter().map(String::as_str).collect();
        people.sort_unstable();
        let seats = people.len().next_multiple_of(2);
        let place = |person: &str| people.binary_search(&person).ok();
        let mut past = vec![Past::default(); seats * seats];
        // Over however many days it runs, a Swiss is one evening.
        let is_swiss = matches!(aim, Aim::Swiss { .. });
        let mut note = |one: usize, other: usize, on: &str| {
            for (place, darker) in [(one * seats + other, 1), (other * seats + one, -1)] {
                past[place].today += i64::from(is_swiss || on == day);
                past[place].season += 1;
                past[place].darker += darker;
            }
        };
        let mut colors = vec![Colors::default(); seats];
        for meeting in &history.results {
            let places = ByPlayer::from_fn(|player| place(meeting.person(player)));
            for player in Player::BOTH {
                places[player].inspect(|&person| colors[person].add(player));
            }
            if let Some((dark, light)) = places.dark.zip(places.light) {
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
            Aim::Swiss { half_points, .. } => half_points.get(person).copied().unwrap_or_default().into(),
        };
        let level: Vec<f64> = people.iter().map(level).collect();
        let top_level = level.iter().copied().fold(0.0, f64::max);
        let luck = people.iter().map(|person| fingerprint(&format!("{person}{day}"))).collect();
        Self { people, seats, past, colors, luck, level, top_level, aim }
    }

    fn past(&self, one: usize, other: usize) -> Past {
        self.past[one * self.seats + other]
    }

    /// The cost of a Swiss table, or of a bye, by the half points on its two sides.
    fn swiss_gap(&self, one: f64, other: f64, later_rounds: u32) -> i64 {
        let (higher, gap) = (one.max(other), (one - other).abs() as i64);
        let at_the_end = swiss::LEADER_APART_AT_THE_END * i64::from(later_rounds == 0 && gap > 0);
        let for_a_leader = if higher == self.top_level { at_the_end + swiss::LEADERS_GAP * gap } else { 0 };
        for_a_leader + swiss::GAP * gap * gap * (higher as i64 + 1)
    }

    fn bye_cost(&self, person: usize) -> i64 {
        let past = self.past(person, self.seats - 1);
        let unsuited = match *self.aim {
            Aim::Friendly(strengths) => {
                friendly::BYE_THIS_SEASON * past.season.min(MOST_REPEATS)
                    + friendly::BYE_FOR_A_NEWCOMER * i64::from(!strengths.has_played(self.people[person]))
            }
            // Sitting out is like meeting someone below the last.
            Aim::Swiss { later_rounds, .. } => self.swiss_gap(self.level[person], -1.0, later_rounds),
        };
        BYE_AGAIN_TODAY * past.today.min(MOST_REPEATS) + unsuited + chance(self.luck[person])
    }

    fn table_cost(&self, one: usize, other: usize) -> i64 {
        let past = self.past(one, other);
        // Where both are due the same color, the one who is less so goes further off.
        let (a, b) = (self.colors[one], self.colors[other]);
        let off = a.balance.unsigned_abs().min(b.balance.unsigned_abs()).min(3) as usize;
        let off = if a.balance.signum() == b.balance.signum() { off } else { 0 };
        let unsuited = match *self.aim {
            Aim::Friendly(_) => {
                use friendly::*;
                let gap = self.level[one] - self.level[other];
                [0, COLORS_OFF_BY_TWO, COLORS_OFF_BY_THREE, COLORS_OFF_BY_FOUR][off]
                    + MET_THIS_SEASON * past.season.min(1)
                    + EACH_MEETING * past.season.min(MOST_REPEATS)
                    + (gap * gap / 100.0) as i64
            }
            Aim::Swiss { later_rounds, .. } => {
                use swiss::*;
                [0, COLORS_OFF_BY_TWO, COLORS_OFF_BY_THREE, COLORS_OFF_BY_FOUR][off]
                    + THIRD_TIME_RUNNING * i64::from(a.barred() * b.barred() == 1)
                    + self.swiss_gap(self.level[one], self.level[other], later_rounds)
            }
        };
        MET_TODAY * past.today.min(MOST_REPEATS) + unsuited + chance(self.luck[one] ^ self.luck[other])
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
        let lookahead = || Lookahead::new(&costs, seats, |one, other| self.past(one, other).today == 0);
        let kept_open = match *self.aim {
            Aim::Friendly(_) if seats <= friendly::MOST_WHO_LOOK_AHEAD => {
                lookahead().and_then(|rounds| rounds.partners(u32::MAX, friendly::BYE_THIS_SEASON))
            }
            Aim::Swiss { later_rounds: later @ 1.., .. } => {
                lookahead().and_then(|rounds| rounds.partners(later, MET_TODAY))
            }
            _ => None,
        };
        kept_open.unwrap_or_else(|| min_weight_perfect_matching(&costs, seats))
    }

    fn table(&self, one: usize, other: usize) -> ByPlayer<String> {
        let is_swiss = matches!(self.aim, Aim::Swiss { .. });
        let due_light = |person: usize, opponent: usize| {
            let colors = self.colors[person];
            let barred = if is_swiss { colors.barred() } else { 0 };
            (barred, colors.balance, self.past(person, opponent).darker, colors.run > 0, self.luck[person])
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
    if matches!(aim, Aim::Swiss { .. }) {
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
