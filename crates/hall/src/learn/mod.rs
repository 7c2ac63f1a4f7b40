//! What each person has tried in Learn. `reversi-learn` works out what to offer them from that.

use reversi_learn::{Moment, Progress, Record};
use reversi_saved::{GUEST, Kept, Person, PersonId, Rivals, Stamp, Stored, Time, fingerprint, upgrade};
use serde::{Deserialize, Serialize};

use crate::{Hall, Result};

calls! {
    learning(among: Vec<PersonId>) -> Learning;
    add_learning(person: PersonId, gain: Record) -> ();
}

/// One person's tries of one item on one device. Each device counts in a row of its own, so a merge loses none.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tries {
    /// `<person>/<item>/<device>`. Release 0.1.0 named no device.
    id: String,
    item: String,
    attempts: u32,
    unaided: u32,
    finished: bool,
    at: Time,
}

impl Stored for Tries {
    const COLLECTION: &str = "learning";

    fn id(&self) -> String {
        self.id.clone()
    }

    /// Two devices of release 0.1.0 wrote the same rows. The better progress stands.
    fn settle(&mut self, rivals: &Rivals) {
        self.attempts = rivals.of("attempts").fold(self.attempts, u32::max);
        self.unaided = rivals.of("unaided").fold(self.unaided, u32::max);
        self.finished |= rivals.of::<bool>("finished").any(|finished| finished);
    }
}

/// Each copy of an old row gets a writer of its own, so that none replaces another.
pub(crate) fn upgraded(id: &str, text: &str) -> Option<Kept<Tries>> {
    let mut kept = Kept::new(Tries { id: id.into(), ..upgrade::read(text)? });
    kept.note(Stamp(kept.at, fingerprint(text)), &[]);
    Some(kept)
}

impl From<Tries> for Record {
    fn from(Tries { item, attempts, unaided, finished, at, .. }: Tries) -> Self {
        Self { item, attempts, unaided, finished, at }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Learning {
    /// `None` for the guest.
    person: Option<Person>,
    /// Whether the device has anyone who could be chosen instead.
    has_people: bool,
    records: Vec<Record>,
    #[cfg_attr(feature = "types", ts(type = "unknown[]"))]
    moments: Vec<Moment>,
}

impl Hall {
    /// The learning of whichever of these people sat down last, or else the guest's.
    pub async fn learning(&self, among: Vec<PersonId>) -> Result<Learning> {
        let (roster, people) = (self.roster().await?, self.people().await?);
        let is_among = |person: &&Person| {
            among.iter().filter_map(|id| roster.present(id)).any(|one| one.id == person.id)
        };
        let person = people.iter().find(is_among).cloned();
        let id = person.as_ref().map_or(GUEST, |person| &person.id);
        let mut progress = Progress::default();
        for tries in self.all_of::<Tries>(&roster, id).await? {
            progress.add(tries.into());
        }
        // TODO: the moments that the coach keeps, from `moments_of`.
        let moments = Vec::new();
        Ok(Learning {
            person,
            has_people: people.iter().any(|person| !person.hidden),
            records: progress.records,
            moments,
        })
    }

    /// Nothing is kept for someone who has been forgotten meanwhile.
    pub async fn add_learning(&self, person: PersonId, gain: Record) -> Result<()> {
        if person != GUEST && self.roster().await?.present(&person).is_none() {
            return Ok(());
        }
        let id = format!("{person}/{}/{}", gain.item, self.stamp().await?.1);
        let mut record = self.get::<Tries>(&id).await?.map(Record::from).unwrap_or_default();
        record.add(&gain);
        let Record { attempts, unaided, finished, at, .. } = record;
        self.put(Tries { id, item: gain.item, attempts, unaided, finished, at }).await
    }
}
