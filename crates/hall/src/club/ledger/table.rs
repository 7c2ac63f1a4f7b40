//! A stored table as it stands today: with its game, and with whoever its people are now.

use std::collections::{BTreeMap, BTreeSet};

use reversi_rules::{ByPlayer, HeadStart, Outcome, Player, Size};
use reversi_saved::{PersonId, Roster, SavedGame};

use super::schema::{ClubTable, day_of};
use crate::club::{
    counts::{self, TableResult, swapped_if},
    history::{Bye, History, Meeting},
};

/// Who an id stands for. Someone who was forgotten keeps theirs, and has no name.
pub fn now(roster: &Roster, id: &str) -> PersonId {
    roster.present(id).map_or(id, |person| &person.id).into()
}

/// Here dark and light are the colors that are played.
pub struct Table {
    pub kept: ClubTable,
    /// Whether these are the other way round from the row's.
    pub is_swapped: bool,
    /// As it is shown. Two tablets may have given two tables one number.
    pub number: u32,
    /// Someone who sits out has the dark seat to themselves.
    pub people: ByPlayer<Option<PersonId>>,
    pub result: Option<TableResult>,
    /// Other results that were entered or played for it at the same time.
    pub rivals: Vec<TableResult>,
    pub size: Size,
    /// The one that stands comes first.
    pub games: Vec<SavedGame>,
}

/// Whether the game has the row's two people in the other colors.
fn has_swapped(game: &SavedGame, kept: &ClubTable, roster: &Roster) -> bool {
    let sits = |player: Player, id: Option<&PersonId>| {
        game.people[player]
            .as_ref()
            .zip(id)
            .is_some_and(|(one, other)| now(roster, one) == now(roster, other))
    };
    !sits(Player::Dark, Some(&kept.dark))
        && (sits(Player::Light, Some(&kept.dark)) || sits(Player::Dark, kept.light.as_ref()))
}

/// A game's result, by the people of its table's row.
pub fn result_of(saved: &SavedGame, kept: &ClubTable, roster: &Roster) -> Option<TableResult> {
    let (game, outcome) = (&saved.game, saved.game.outcome()?);
    let score = ByPlayer::from_fn(|player| game.score()[player]);
    // The count at a resignation says nothing of the margin.
    let has_count = game.resigned().is_none() && counts::check(outcome, score, game.rules().size).is_ok();
    Some(
        TableResult { outcome, score: has_count.then_some(score) }
            .swapped_if(has_swapped(saved, kept, roster)),
    )
}

impl Table {
    fn new(kept: ClubTable, mut games: Vec<SavedGame>, roster: &Roster) -> Self {
        // Deleting a game tidies the shelf. Only an unfinished one is also taken from its table.
        games.retain(|game| game.deleted.is_none() || game.game.outcome().is_some());
        games.sort_by_key(|game| {
            let outcome = game.game.outcome();
            let is_decided = outcome.is_some_and(|outcome| outcome != Outcome::Unfinished);
            std::cmp::Reverse((is_decided, !game.is_blank(), game.updated, game.id))
        });
        let played = games.first().filter(|game| !game.is_blank());
        let is_swapped = played.map_or(kept.colors_swapped, |game| has_swapped(game, &kept, roster));
        let size = played.filter(|_| kept.result.is_none()).map_or(kept.size, |game| game.game.rules().size);

        let entered = kept.result.iter().chain(&kept.rivals).map(|entered| entered.result(size));
        let mut results: Vec<_> = match played {
            _ if kept.result.is_some() => entered.collect(),
            Some(_) => {
                let first = result_of(&games[0], &kept, roster);
                let others = games[1..].iter().filter_map(|game| result_of(game, &kept, roster));
                let others = others.filter(|other| other.outcome != Outcome::Unfinished);
                first.map_or(Vec::new(), |first| [first].into_iter().chain(others).collect())
            }
            None => kept.game_result.into_iter().collect(),
        };
        results.iter_mut().for_each(|result| *result = result.swapped_if(is_swapped));
        let result = results.first().copied();
        results.retain(|&other| Some(other) != result);
        results.dedup();

        let seats = ByPlayer { dark: Some(&kept.dark), light: kept.light.as_ref() };
        let people =
            swapped_if(is_swapped, ByPlayer::from_fn(|player| seats[player].map(|id| now(roster, id))));
        Self { number: kept.number, is_swapped, people, result, rivals: results, size, games, kept }
    }

    /// All of these rows, even those that were taken away, each with its games.
    pub fn read(rows: Vec<ClubTable>, games: Vec<SavedGame>, roster: &Roster) -> Vec<Self> {
        let mut by_table: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for game in games {
            by_table.entry(game.club_table.clone().unwrap_or_default()).or_default().push(game);
        }
        let read = |kept: ClubTable| {
            let games = by_table.remove(&kept.id).unwrap_or_default();
            Self::new(kept, games, roster)
        };
        rows.into_iter().map(read).collect()
    }

    pub fn day(&self) -> &str {
        day_of(&self.kept.id)
    }

    pub fn in_one_round(&self, other: &Self) -> bool {
        (self.day(), self.kept.round) == (other.day(), other.kept.round)
    }

    pub fn seated(&self) -> impl Iterator<Item = &PersonId> {
        Player::BOTH.into_iter().filter_map(|player| self.people[player].as_ref())
    }

    pub fn seats(&self, person: &str) -> bool {
        self.seated().any(|seated| seated == person)
    }

    /// `None` for a bye, and for two who have turned out to be one person.
    pub fn pair(&self) -> Option<ByPlayer<&str>> {
        let (dark, light) = self.people.dark.as_deref().zip(self.people.light.as_deref())?;
        (dark != light).then_some(ByPlayer { dark, light })
    }

    pub fn is_bye(&self) -> bool {
        self.kept.light.is_none()
    }

    /// Its game, if that has begun and is on the shelf.
    pub fn game(&self) -> Option<&SavedGame> {
        self.games.first().filter(|game| game.deleted.is_none() && !game.is_blank())
    }

    pub fn has_begun(&self) -> bool {
        self.result.is_some() || self.game().is_some()
    }

    /// Who gave the game up by not being there, unless it is being made up.
    pub fn forfeit(&self) -> Option<ByPlayer<bool>> {
        self.kept.forfeit.filter(|_| !self.has_begun()).map(|absent| swapped_if(self.is_swapped, absent))
    }

    /// Two people are still playing, or have not handed in their result.
    pub fn is_open(&self) -> bool {
        !self.is_bye() && self.result.is_none() && self.forfeit().is_none()
    }

    pub fn is_untouched(&self) -> bool {
        self.is_open() && !self.has_begun()
    }

    /// Whether two people played it to its end.
    pub fn is_finished(&self) -> bool {
        self.pair().is_some() && self.result.is_some_and(|result| result.outcome != Outcome::Unfinished)
    }

    /// On offer or taken. Once its game has begun, that says what it was.
    pub fn head_start(&self) -> Option<(HeadStart, bool)> {
        if let Some(saved) = self.games.first().filter(|game| !game.is_blank()) {
            return saved.game.rules().head_start.map(|start| (start, true));
        }
        let start = self.kept.head_start.map(|start| if self.is_swapped { start.swapped() } else { start });
        let stands = self.kept.takes_head_start || self.is_open();
        start.filter(|_| stands).map(|start| (start, self.kept.takes_head_start))
    }

    pub fn head_start_taken(&self) -> Option<HeadStart> {
        self.head_start().and_then(|(start, is_taken)| is_taken.then_some(start))
    }

    pub fn meeting(&self) -> Option<Meeting> {
        let pair = self.pair()?;
        Some(Meeting {
            day: self.day().into(),
            dark: pair.dark.into(),
            light: pair.light.into(),
            winner: self.result.map_or(Outcome::Unfinished, |result| result.outcome),
            score: self.result.and_then(|result| result.score),
            head_start: self.head_start_taken(),
        })
    }
}

/// The tables of whole days that stand, in the order of their days, rounds and numbers. Only an untouched table can be
/// taken away, so one that has been played since was played by someone who had not seen that. It stands, and so does
/// the round that was undone with it.
pub fn standing(mut tables: Vec<Table>) -> Vec<Table> {
    let is_played = |table: &Table| !table.is_bye() && !table.is_untouched();
    let overruled: BTreeSet<_> =
        tables.iter().filter(|it| is_played(it)).filter_map(|it| it.kept.undone).collect();
    let is_undone = |table: &Table| table.kept.undone.is_some_and(|time| !overruled.contains(&time));
    tables.retain(|table| is_played(table) || !table.kept.removed && !is_undone(table));
    tables.sort_by_cached_key(|Table { kept, .. }| {
        (day_of(&kept.id).to_owned(), kept.round, kept.paired, kept.number)
    });

    let mut sits_out = Vec::new();
    for round in tables.chunk_by_mut(Table::in_one_round) {
        let mut last = 0;
        for table in round.iter_mut().filter(|table| !table.is_bye()) {
            last = table.number.max(last + 1);
            table.number = last;
        }
        // Nobody sits out who has found a table, or twice. A friendly game takes no tournament's bye away.
        let ends = |bye: usize, other: usize| {
            (other < bye || !round[other].is_bye())
                && round[other].kept.stage == round[bye].kept.stage
                && round[bye].seated().all(|person| round[other].seats(person))
        };
        let places = 0..round.len();
        sits_out.extend(
            places.clone().map(|it| round[it].is_bye() && !places.clone().any(|other| ends(it, other))),
        );
    }
    tables
        .into_iter()
        .zip(sits_out)
        .filter(|(table, sits_out)| *sits_out || !table.is_bye())
        .map(|it| it.0)
        .collect()
}

pub fn history_of<'a>(tables: impl Iterator<Item = &'a Table>) -> History {
    let mut history = History::default();
    for table in tables {
        history.results.extend(table.meeting());
        let sitter = table.seated().next().filter(|_| table.is_bye());
        history.byes.extend(sitter.map(|person| Bye { day: table.day().into(), person: person.clone() }));
    }
    history
}
