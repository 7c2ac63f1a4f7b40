//! Rows of version 1, which both earlier releases wrote, as rows of today. Each step is a pure function, so a row that
//! comes in twice, or on two devices, merges with itself.

use reversi_rules::{
    ByPlayer, Game, HouseRules, Level, Player,
    json::{self, to_text},
};
use serde::Deserialize;

use crate::{
    Agreement, COMPUTER, Computer, Facts, GUEST, GameId, Help, Journey, Kept, People, Person, PersonId,
    Roster, SavedGame, Seating, Stamp, Stored, Takebacks, Terms, Time, fingerprint,
};

/// Earlier releases kept one time for a whole row, and the later write won. With one writer for them all it still does.
pub fn as_of<T: Stored>(value: T, written: Time) -> Kept<T> {
    stamped(value, Stamp(written, 0))
}

fn stamped<T: Stored>(value: T, stamp: Stamp) -> Kept<T> {
    let mut kept = Kept::new(value);
    kept.note(stamp, &[]);
    kept
}

/// `None` if the text is damaged or in another version.
pub fn read<T: serde::de::DeserializeOwned>(text: &str) -> Option<T> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    json::parse::<Head>(text).filter(|head| head.version == 1).and_then(|_| json::parse(text))
}

/// A row that needs no step of its own. It gains its id as a field.
pub fn unchanged(id: &str, text: &str, written: Time) -> Option<String> {
    read::<serde::de::IgnoredAny>(text)?;
    let mut fields = json::parts(text)?;
    fields.push(("id".into(), to_text(&id)));
    let mut facts = Facts::default();
    facts.edit(fields, Stamp(written, 0));
    Some(facts.text())
}

#[derive(Deserialize)]
struct OldTerms {
    takebacks: Takebacks,
    stop_at: Option<Time>,
    help: ByPlayer<Help>,
    advice: ByPlayer<bool>,
    computer: Option<OldComputer>,
}

/// Level 7 was 7, and level 7.2 was 72.
#[derive(Deserialize)]
struct OldComputer {
    side: Player,
    level: u8,
}

#[derive(Default, Deserialize)]
struct MatchTerms {
    resigning: bool,
    even_opening: bool,
}

impl OldTerms {
    fn upgraded(&self, keen: &Option<MatchTerms>) -> Terms {
        let Self { takebacks, stop_at, help, advice, .. } = *self;
        let seat = |old: &OldComputer| Some(Computer { side: old.side, level: Level::from_code(old.level)? });
        let (resigning, even_opening) =
            keen.as_ref().map(|it| (it.resigning, it.even_opening)).unwrap_or_default();
        Terms {
            takebacks,
            stop_at,
            help,
            advice,
            computer: self.computer.as_ref().and_then(seat),
            resigning,
            even_opening,
        }
    }
}

#[derive(Deserialize)]
pub struct OldGame {
    pub id: GameId,
    thread: GameId,
    series: GameId,
    swapped: bool,
    game: Game,
    terms: OldTerms,
    advice_asked: ByPlayer<u32>,
    pub counts: bool,
    started: Time,
    pub updated: Time,
    deleted: Option<Time>,
    #[serde(default)]
    practice: bool,
    #[serde(default)]
    helped: bool,
    people: Option<People>,
    #[serde(default)]
    begun_here: bool,
    #[serde(default)]
    second_try: bool,
    post: Option<Journey>,
    match_terms: Option<MatchTerms>,
}

/// An id was a hash of the name under which its person was first known.
fn id_for(name: &str) -> PersonId {
    let plain = reversi_rules::caseless::caseless(name);
    fingerprint(
        &plain.split(' ').filter(|word| !word.is_empty()).flat_map(|word| [word, " "]).collect::<String>(),
    )
    .to_string()
}

impl OldGame {
    fn name(&self, player: Player) -> Option<&str> {
        let info = &self.game.info;
        if player == Player::Dark { &info.dark } else { &info.light }.as_deref()
    }

    /// The first release marked imported games only by not counting them, as it did second tries, which have been
    /// played on and state no facts.
    fn is_imported(&self) -> bool {
        let info = &self.game.info;
        let states_facts = info.date.is_some() || info.event.is_some() || info.result.is_some();
        !self.counts
            && !self.begun_here
            && self.post.is_none()
            && (states_facts || self.started == self.updated)
    }

    /// A game with only names found its people by them.
    fn person(&self, player: Player) -> Option<PersonId> {
        let is_computer = self.terms.computer.as_ref().is_some_and(|computer| computer.side == player);
        let goes_by_name = !self.begun_here && !self.is_imported() && !is_computer;
        let seated = self.people.as_ref().and_then(|people| people[player].clone());
        seated.or_else(|| self.name(player).filter(|_| goes_by_name).map(id_for))
    }

    /// Its players that `roster` lacks. Someone else's game, sent to be looked at, brings nobody.
    pub fn strangers(&self, roster: &mut Roster) -> Vec<Kept<Person>> {
        let is_only_shown = self.post.as_ref().is_some_and(|post| post.received && post.home.is_none());
        let mut strangers = Vec::new();
        for player in
            Player::BOTH.into_iter().filter(|_| self.counts && self.deleted.is_none() && !is_only_shown)
        {
            let Some((id, name)) = self.person(player).zip(self.name(player)) else { continue };
            if roster.row(&id).is_none() {
                let (sign, color) = (roster.free_sign(name, &id), roster.next_color());
                let mut person =
                    Person { id, name: name.into(), sign, color, seated: self.updated, ..Person::default() };
                person.set_help(self.terms.help[player]);
                // Any row that was really written for them comes later.
                strangers.push(as_of(person, 0));
                strangers.last().into_iter().for_each(|stranger| roster.put(stranger.clone()));
            }
        }
        strangers
    }

    /// The pair's agreement, for those who played before agreements were kept.
    pub fn agreement(&self, roster: &Roster) -> Option<Kept<Agreement>> {
        let saved = self.saved(roster);
        saved.people.dark.as_ref().and(saved.people.light.as_ref()).and(saved.counted_winner())?;
        Some(as_of(Agreement::of(&Seating::of(&saved))?, 0))
    }

    pub fn saved(&self, roster: &Roster) -> SavedGame {
        let Self { id, thread, series, swapped, advice_asked, counts, updated, deleted, .. } = *self;
        let Self { practice, helped, second_try, .. } = *self;
        let (imported, journey) = (self.is_imported(), self.post.clone());
        let begun =
            SavedGame::new(id, self.game.clone(), self.terms.upgraded(&self.match_terms), self.started);
        let mut saved = SavedGame {
            thread,
            series,
            swapped,
            advice_asked,
            counts,
            imported,
            second_try,
            practice,
            helped,
            journey,
            updated,
            deleted,
            ..begun
        };
        for player in Player::BOTH {
            saved.seat(player, self.person(player).filter(|id| roster.row(id).is_some()).as_deref());
        }
        saved
    }
}

/// Each line of a game gets a writer of its own, so that no copy can erase moves that it never had.
pub fn game(saved: SavedGame) -> Kept<SavedGame> {
    let stamp = Stamp(saved.updated, fingerprint(&saved.game.transcript()));
    stamped(saved, stamp)
}

#[derive(Deserialize)]
pub struct OldPerson {
    pub id: PersonId,
    name: String,
    sign: String,
    picture: Option<String>,
    color: u8,
    help: Help,
    hidden: bool,
    seated: Time,
    pub merged: Option<OldMerge>,
}

/// A merge moved games and entries to the other person, and listed them so that it could be undone.
#[derive(Clone, Deserialize)]
pub struct OldMerge {
    pub into: PersonId,
    pub seats: Vec<(GameId, Player)>,
    /// Their keys before the merge.
    pub entries: Vec<String>,
}

impl From<OldPerson> for Person {
    fn from(OldPerson { id, name, sign, picture, color, help, hidden, seated, merged }: OldPerson) -> Self {
        let same_as = merged.map(|merge| merge.into);
        let mut person = Self { id, name, sign, picture, color, hidden, seated, same_as, ..Self::default() };
        person.set_help(help);
        person
    }
}

/// Each of a pair had a copy under `<own>/<other>`, as if they played dark.
pub fn agreement(id: &str, text: &str) -> Option<Agreement> {
    #[derive(Deserialize)]
    struct Pact {
        rules: HouseRules,
        terms: OldTerms,
        match_terms: Option<MatchTerms>,
    }
    let (Pact { rules, terms, match_terms }, (own, other)) = (read(text)?, id.split_once('/')?);
    let light = Some(other.to_owned()).filter(|other| other != GUEST && other != COMPUTER);
    let people = ByPlayer { dark: Some(own.into()), light };
    Agreement::of(&Seating { people, rules, terms: terms.upgraded(&match_terms), ..Seating::default() })
}
