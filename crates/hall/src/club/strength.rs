//! How strong each person seems from their results. It steers the pairing, and is never shown.

use std::collections::BTreeMap;

use super::history::{Meeting, half_points};
use reversi_rules::{HeadStart, Player};

/// In Elo points. An assumption: nobody has measured it for casual players.
const CORNER: f64 = 150.0;
const SWEEPS: usize = 30;

/// Elo points above the club's average.
pub struct Strengths(BTreeMap<String, f64>);

impl Strengths {
    /// Fits the Bradley–Terry model, so that the order of the games does not matter. Everyone starts with a win and
    /// a loss against an average player.
    pub fn of(meetings: &[Meeting]) -> Self {
        let mut places = BTreeMap::new();
        let mut half_wins = Vec::new();
        // For each person, each opponent with the factor by which a head start raised that opponent's odds.
        let mut opponents: Vec<Vec<(usize, f64)>> = Vec::new();
        for meeting in meetings {
            let Some(dark_gets) = half_points(meeting.winner, Player::Dark) else { continue };
            let [dark, light] = Player::BOTH.map(|player| {
                *places.entry(meeting.person(player)).or_insert_with(|| {
                    half_wins.push(2);
                    opponents.push(Vec::new());
                    opponents.len() - 1
                })
            });
            let for_dark = meeting.head_start.map_or(1.0, |start| {
                let sign = if start.player() == Player::Dark { 1.0 } else { -1.0 };
                10f64.powf(sign * f64::from(start.corners()) * CORNER / 400.0)
            });
            half_wins[dark] += dark_gets;
            half_wins[light] += 2 - dark_gets;
            opponents[dark].push((light, 1.0 / for_dark));
            opponents[light].push((dark, for_dark));
        }
        let mut odds = vec![1.0; opponents.len()];
        for _ in 0..SWEEPS {
            for &person in places.values() {
                let own = odds[person];
                let games =
                    opponents[person].iter().map(|&(other, factor)| 1.0 / (own + odds[other] * factor));
                odds[person] = f64::from(half_wins[person]) / 2.0 / (2.0 / (own + 1.0) + games.sum::<f64>());
            }
        }
        Self(places.into_iter().map(|(person, place)| (person.into(), 400.0 * odds[place].log10())).collect())
    }

    pub fn get(&self, person: &str) -> f64 {
        self.0.get(person).copied().unwrap_or_default()
    }

    pub fn has_played(&self, person: &str) -> bool {
        self.0.contains_key(person)
    }

    /// Corners for the weaker of an uneven pair, which leave the stronger one the favorite.
    pub fn head_start(&self, dark: &str, light: &str) -> Option<HeadStart> {
        let gap = self.get(dark) - self.get(light);
        let weaker = if gap > 0.0 { Player::Light } else { Player::Dark };
        HeadStart::new(weaker, (gap.abs() / CORNER - 1.0).min(4.0) as u8).ok()
    }
}
