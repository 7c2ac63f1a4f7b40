//! Renaming, merging and forgetting. Games hold only ids, so none of this touches one.

use reversi_saved::{Agreement, BadName, HelpSwitch, KEPT, Person, PersonId, Roster, Stored, key_of};
use serde::Deserialize;

use crate::{Hall, Range, Result, backup::indexer_for};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum PersonChange {
    Name(String),
    Picture(Option<String>),
    Color(u8),
    Help(HelpSwitch),
    Hidden(bool),
    MergeInto(PersonId),
    /// Undoes a merge, or the joining of two who share a name. It is for the one who was merged.
    Separate,
    Forget,
}

impl Hall {
    pub async fn change_person(&self, id: PersonId, change: PersonChange) -> Result<Option<BadName>> {
        let roster = self.roster().await?;
        let found = if let PersonChange::Separate = change {
            roster.row(&id).map(|row| &**row)
        } else {
            roster.present(&id)
        };
        let Some(mut person) = found.cloned() else { return Ok(None) };
        match change {
            PersonChange::Name(name) => {
                if let Err(why) = roster.christen(&mut person, &name) {
                    return Ok(Some(why));
                }
                self.hold_aliases(&roster, &person.id).await?;
            }
            PersonChange::Picture(None) if person.name.is_empty() => return Ok(Some(BadName::Empty)),
            PersonChange::Picture(picture) => person.picture = picture,
            PersonChange::Color(color) => person.color = color,
            PersonChange::Help(switch) => person.set_help(person.help().with(switch)),
            PersonChange::Hidden(hidden) => person.hidden = hidden,
            PersonChange::MergeInto(other) => {
                let Some(other) = roster.present(&other).filter(|other| other.id != person.id) else {
                    return Ok(None);
                };
                self.hold_aliases(&roster, &person.id).await?;
                person.same_as = Some(other.id.clone());
            }
            PersonChange::Separate => {
                let has_namesake =
                    roster.people().any(|other| other.id != id && other.has_name(&person.name));
                (person.same_as, person.apart) = (None, has_namesake);
            }
            PersonChange::Forget => return self.forget(&roster.ids_of(&id)).await.map(|()| None),
        }
        self.put(person).await.map(|()| None)
    }

    /// Those who are this person only by their name must stay so when that changes.
    async fn hold_aliases(&self, roster: &Roster, id: &str) -> Result<()> {
        for alias in roster.aliases(id).filter(|alias| alias.same_as.is_none()) {
            self.put(Person { same_as: Some(id.into()), ..alias.clone() }).await?;
        }
        Ok(())
    }

    /// Their games and tables stay, as a guest's. All that is kept for them goes.
    async fn forget(&self, ids: &[PersonId]) -> Result<()> {
        for agreement in self.all::<Agreement>("").await? {
            if agreement.pair.split('/').any(|id| ids.iter().any(|forgotten| forgotten == id)) {
                self.remove::<Agreement>(&agreement.id()).await?;
            }
        }
        let collections = self.collections().await?;
        for id in ids {
            self.remove::<Person>(id).await?;
            for collection in &collections {
                for row in self.rows(&key_of(collection, &format!("{id}/"))).await? {
                    self.remove_row(&row.key, indexer_for(&row.key)).await?;
                }
            }
        }
        Ok(())
    }

    /// Every collection that has a row, even one from a later release.
    async fn collections(&self) -> Result<Vec<String>> {
        let mut names: Vec<String> = Vec::new();
        loop {
            // A semicolon sorts just after the colon that ends a collection's name.
            let after = &names.last().map_or(String::new(), |name| format!("{name};"));
            let next = self.store.find(Range { by_tag: false, prefix: KEPT, after, limit: 1 }).await?;
            match next.first().and_then(|row| row.key[KEPT.len()..].split_once(':')) {
                Some((name, _)) => names.push(name.into()),
                None => return Ok(names),
            }
        }
    }
}
