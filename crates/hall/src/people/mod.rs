//! The people who play on this device, how they sit down, and what their games add up to.

mod changes;
mod record;
mod seating;
mod tally;

use std::cmp::Reverse;

pub use changes::PersonChange;
use record::PersonPage;
use reversi_rules::{Level, Size};
use reversi_saved::{BadName, GameId, Person, PersonId, Seating};
use seating::Proposal;
pub use seating::{Choice, Plan};
use tally::GameEnd;

use crate::{Hall, Result};

calls! {
    people() -> Vec<Person>;
    add_person(name: String, picture: Option<String>) -> std::result::Result<Person, BadName>;
    change_person(id: PersonId, change: PersonChange) -> Option<BadName>;
    person_page(id: PersonId) -> Option<PersonPage>;
    levels_beaten(id: PersonId, size: Size) -> Vec<Level>;
    propose(plan: Plan) -> Proposal;
    sit_down(plan: Plan) -> Seating;
    game_end(id: GameId) -> Option<GameEnd>;
}

impl Hall {
    /// Everyone, hidden or not. Whoever sat down last comes first.
    pub async fn people(&self) -> Result<Vec<Person>> {
        let roster = self.roster().await?;
        let with_aliases = |person: &Person| {
            let seated = roster.aliases(&person.id).map(|alias| alias.seated).fold(person.seated, u64::max);
            Person { seated, ..person.clone() }
        };
        let mut people: Vec<_> = roster.people().map(with_aliases).collect();
        people.sort_by_cached_key(|person| (Reverse(person.seated), person.name.to_lowercase()));
        Ok(people)
    }

    /// With a picture, the name can wait.
    pub async fn add_person(
        &self,
        name: String,
        picture: Option<String>,
    ) -> Result<std::result::Result<Person, BadName>> {
        let roster = self.roster().await?;
        let mut person = Person { picture, seated: self.now, ..roster.newcomer(&*self.clock) };
        match roster.christen(&mut person, &name) {
            Err(BadName::Empty) if person.picture.is_some() => {}
            Err(why) => return Ok(Err(why)),
            Ok(()) => {}
        }
        self.put(person.clone()).await.map(|()| Ok(person))
    }

    /// The people of these names, added where they are new. Nobody counts as having sat down.
    pub async fn add_people(&self, names: &[String]) -> Result<Vec<PersonId>> {
        let (mut roster, mut ids) = (self.roster().await?, Vec::new());
        for name in names {
            let mut person = roster.newcomer(&*self.clock);
            match roster.christen(&mut person, name) {
                Ok(()) => {
                    ids.push(person.id.clone());
                    self.put(person.clone()).await?;
                    roster.put(reversi_saved::Kept::new(person));
                }
                Err(BadName::Taken(known)) => ids.push(known.id),
                Err(_) => {}
            }
        }
        Ok(ids)
    }
}
