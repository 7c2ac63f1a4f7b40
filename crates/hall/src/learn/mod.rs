//! What each person has tried in Learn. `reversi-learn` works out what to offer them from that.

use reversi_learn::{Habit, Moment, Past, Progress, Record};
use reversi_rules::Size;
use reversi_saved::{
    GUEST, Kept, Person, PersonId, Rivals, Roster, SavedGame, Stamp, Stored, Time, fingerprint, tags, upgrade,
};
use serde::{Deserialize, Serialize};

use crate::{Hall, Result, coach::KeptMoment};

calls! {
    learning(among: Vec<PersonId>) -> Learning;
    add_learning(person: PersonId, gain: Record) -> ();
}

/// How many games the chart of a person's progress goes back.
const CHARTED_GAMES: usize = 8;
/// Someone has played if one of their latest games went on this long.
const MOVES_TO_KNOW_THE_RULES: usize = 8;
const GAMES_LOOKED_AT: u32 = 20;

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
    progress: Progress,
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
        let moments = self.all_of::<KeptMoment>(&roster, id).await?.into_iter().filter_map(
            |KeptMoment { game, number, best, good, idea, at, .. }| {
                Some(Moment { game, number, best: best?, good, idea, at })
            },
        );
        let past = self.past_of(&roster, id).await?;
        let mut progress = Progress { records: Vec::new(), moments: moments.collect(), past };
        for tries in self.all_of::<Tries>(&roster, id).await? {
            progress.add(tries.into());
        }
        Ok(Learning { has_people: people.iter().any(|person| !person.hidden), person, progress })
    }

    async fn past_of(&self, roster: &Roster, id: &str) -> Result<Past> {
        let reports: Vec<_> =
            self.reports_of(roster, id).await?.into_iter().map(|kept| kept.report).collect();
        let mut discs_lost: Vec<_> =
            reports.iter().filter_map(|report| report.discs_lost).take(CHARTED_GAMES).collect();
        discs_lost.reverse();
        let games = match id {
            GUEST => self.tagged::<SavedGame>(tags::SHELF, GAMES_LOOKED_AT).await?,
            _ => self.games_of(roster, id, GAMES_LOOKED_AT).await?,
        };
        let is_own =
            |saved: &SavedGame| id != GUEST || saved.people.dark.is_none() && saved.people.light.is_none();
        let plays_at_the_club = id != GUEST && !self.club_results(roster, id, None).await?.is_empty();
        Ok(Past {
            has_played: plays_at_the_club
                || games
                    .iter()
                    .any(|saved| is_own(saved) && saved.game.moves().len() >= MOVES_TO_KNOW_THE_RULES),
            habit: reports
                .iter()
                .find_map(|report| report.habit.map(|idea| Habit { idea, count: report.count(idea) })),
            discs_lost,
            beaten: self.levels_beaten(id.into(), Size::Full).await?,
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
