//! What a person's games add up to.

use std::cmp::Reverse;

use reversi_rules::{Level, Player, Size};
use reversi_saved::{Person, PersonId, SavedGame, tags};
use serde::Serialize;

use crate::{Hall, Result, rows::ALL};

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct PersonPage {
    person: Person,
    /// Those who were merged into this person.
    aliases: Vec<Person>,
    games: usize,
    /// Games that they played against one of those, which count for nobody. It hints that they are two people.
    against_themselves: usize,
    /// Whom they have played most comes first.
    record: Vec<Rivalry>,
    levels_beaten: Vec<Level>,
    small_levels_beaten: Vec<Level>,
}

/// Against a person, a level of the computer or, with neither, all guests.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Rivalry {
    person: Option<Person>,
    level: Option<Level>,
    size: Size,
    wins: u32,
    losses: u32,
    draws: u32,
}

impl PersonPage {
    /// Adds a result to the record against `rival`, who is added too if they are new.
    fn note(&mut self, rival: Rivalry, own: Player, winner: Option<Player>) {
        if rival.person.as_ref() == Some(&self.person) {
            return self.against_themselves += 1;
        }
        let record = &mut self.record;
        let place = record.iter().position(|known| {
            (&known.person, known.level, known.size) == (&rival.person, rival.level, rival.size)
        });
        let place = place.unwrap_or_else(|| {
            record.push(rival);
            record.len() - 1
        });
        let rival = &mut record[place];
        *match winner {
            None => &mut rival.draws,
            Some(winner) if winner == own => &mut rival.wins,
            Some(_) => &mut rival.losses,
        } += 1;
    }
}

impl Hall {
    /// `None` for someone who was forgotten.
    pub async fn person_page(&self, id: PersonId) -> Result<Option<PersonPage>> {
        let roster = self.roster().await?;
        let Some(person) = roster.present(&id) else { return Ok(None) };
        let games = self.games_of(&roster, &id, ALL).await?;
        let mut page = PersonPage {
            person: person.clone(),
            aliases: roster.aliases(&id).cloned().collect(),
            games: games.len(),
            against_themselves: 0,
            record: Vec::new(),
            levels_beaten: self.levels_beaten(id.clone(), Size::Full).await?,
            small_levels_beaten: self.levels_beaten(id, Size::Small).await?,
        };
        for saved in games.iter().filter(|saved| saved.club_table.is_none()) {
            let Some(winner) = saved.counted_winner() else { continue };
            let own =
                if saved.people.dark.as_ref() == Some(&person.id) { Player::Dark } else { Player::Light };
            let other = saved.people[own.other()].as_ref().and_then(|id| roster.present(id)).cloned();
            let level = saved.terms.computer.map(|computer| computer.level);
            page.note(
                Rivalry { person: other, level, size: saved.game.rules().size, ..Rivalry::default() },
                own,
                winner,
            );
        }
        for result in self.club_results(&roster, &person.id, None).await? {
            let (person, size) = (roster.present(&result.opponent).cloned(), result.size);
            page.note(Rivalry { person, size, ..Rivalry::default() }, Player::Dark, result.winner);
        }
        page.record.sort_by_key(|rival| Reverse(rival.wins + rival.losses + rival.draws));
        Ok(Some(page))
    }

    /// `id` may also be "guest".
    pub async fn levels_beaten(&self, id: PersonId, size: Size) -> Result<Vec<Level>> {
        let (ids, mut beaten) = (self.roster().await?.ids_of(&id), Vec::new());
        for &level in Level::ALL {
            for id in &ids {
                if !self.tagged::<SavedGame>(&tags::beaten(id, size, level), 1).await?.is_empty() {
                    beaten.push(level);
                    break;
                }
            }
        }
        Ok(beaten)
    }
}
