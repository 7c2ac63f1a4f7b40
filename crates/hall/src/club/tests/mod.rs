mod names;
mod pairing;
mod swiss;
mod tournament;

use reversi_rules::Outcome;

use super::history::Meeting;

/// The partner of whoever sits out.
const NOBODY: &str = "nobody";

/// Chance that repeats with its seed.
struct Dice(u64);

impl Dice {
    /// From 0 to 1.
    fn roll(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        f64::from((self.0 >> 32) as u32) / f64::from(u32::MAX)
    }
}

fn people(count: usize) -> Vec<String> {
    (0..count).map(|number| number.to_string()).collect()
}

fn meeting(day: &str, dark: &str, light: &str, winner: Outcome) -> Meeting {
    Meeting { day: day.into(), dark: dark.into(), light: light.into(), winner, score: None, head_start: None }
}

/// Whether everyone can be given a partner that `allowed` accepts.
fn can_seat(people: &[&str], allowed: &dyn Fn(&str, &str) -> bool) -> bool {
    let Some((first, rest)) = people.split_first() else { return true };
    (0..rest.len()).any(|place| {
        allowed(first, rest[place]) && can_seat(&[&rest[..place], &rest[place + 1..]].concat(), allowed)
    })
}
