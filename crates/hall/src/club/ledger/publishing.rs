//! What the organizer puts on the club's notice board.

use reversi_rules::{ByPlayer, Player};
use reversi_saved::{GameId, PersonId, Stored, Time};
use serde::{Deserialize, Serialize};

use super::{Ledger, Reach, seasons::TournamentName, table::Table};
use crate::{
    Hall, Result,
    club::notice::{
        MOST_ROWS, NameStyle, Notice, NoticeGame, NoticeTable, NoticeView, TableKind, read_notice,
    },
};

const LONGEST_TITLE: usize = 80;
const LONGEST_NOTE: usize = 300;
const GAMES_OFFERED: usize = 12;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "NoticeTableChoice"))]
pub enum Shown {
    Nothing,
    #[default]
    Season,
    Tournament(Time),
}

/// There is one such row. Next week it gives the same board with new figures.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NoticePlan {
    title: String,
    meeting: String,
    note: String,
    table: Shown,
    game: Option<GameId>,
    names: NameStyle,
}

impl Stored for NoticePlan {
    const COLLECTION: &str = "club-notice";

    fn id(&self) -> String {
        String::new()
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Privacy {
    person: PersonId,
    left_out: bool,
}

impl Stored for Privacy {
    const COLLECTION: &str = "club-privacy";

    fn id(&self) -> String {
        format!("{}/", self.person)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum NoticeChange {
    Title(String),
    Meeting(String),
    Note(String),
    Table(Shown),
    Game(Option<GameId>),
    Names(NameStyle),
    LeaveOut(PersonId, bool),
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NoticeDraft {
    plan: NoticePlan,
    tournaments: Vec<TournamentName>,
    /// Those that could be the game of the week, the latest first, each with its day and its people.
    games: Vec<(GameId, String, ByPlayer<PersonId>)>,
    left_out: Vec<PersonId>,
    code: String,
    /// Read back from the code.
    view: Option<NoticeView>,
}

impl Hall {
    pub async fn change_notice(&self, change: NoticeChange) -> Result<()> {
        let mut plan: NoticePlan = self.get("").await?.unwrap_or_default();
        let cut = |text: String, most: usize| text.trim().chars().take(most).collect();
        match change {
            NoticeChange::Title(title) => plan.title = cut(title, LONGEST_TITLE),
            NoticeChange::Meeting(meeting) => plan.meeting = cut(meeting, "2027-01-12T19:00".len()),
            NoticeChange::Note(note) => plan.note = cut(note, LONGEST_NOTE),
            NoticeChange::Table(table) => plan.table = table,
            NoticeChange::Game(game) => plan.game = game,
            NoticeChange::Names(names) => plan.names = names,
            NoticeChange::LeaveOut(id, left_out) => {
                for person in self.roster().await?.ids_of(&id) {
                    self.put(Privacy { person, left_out }).await?;
                }
            }
        }
        self.put(plan).await
    }

    pub async fn notice_draft(&self) -> Result<NoticeDraft> {
        let ledger = self.ledger(None, Reach::Everything).await?;
        let plan: NoticePlan = self.get("").await?.unwrap_or_default();
        let private = self.all::<Privacy>("").await?.into_iter().filter(|privacy| privacy.left_out);
        let left_out: Vec<_> =
            private.filter_map(|it| Some(ledger.roster.present(&it.person)?.id.clone())).collect();
        let public_name = |id: &str| {
            let person = ledger.roster.present(id).filter(|person| !left_out.contains(&person.id))?;
            Some(plan.names.apply(&person.name))
        };
        let shown = |table: &Table| {
            let (game, pair) = (&table.game()?.game, table.pair()?);
            let is_played_out = game.turn().is_none() && !game.is_stopped() && game.custom_setup().is_none();
            let names = ByPlayer { dark: public_name(pair.dark)?, light: public_name(pair.light)? };
            is_played_out.then(|| NoticeGame {
                names,
                rules: game.rules().to_string(),
                moves: game.transcript(),
            })
        };
        let is_chosen = |table: &Table| table.game().map(|game| game.id) == plan.game;
        let showable = ledger.tables.iter().rev().filter(|table| shown(table).is_some()).enumerate();
        let offered = showable.filter(|&(place, table)| place < GAMES_OFFERED || is_chosen(table));
        let offer = |(_, table): (usize, &Table)| {
            let pair = table.pair()?;
            Some((
                table.game()?.id,
                table.day().into(),
                ByPlayer::from_fn(|player: Player| pair[player].into()),
            ))
        };
        let code = Notice {
            title: plan.title.clone(),
            meeting: plan.meeting.clone(),
            note: plan.note.clone(),
            table: ledger.notice_table(plan.table, public_name),
            game: ledger.tables.iter().filter(|table| is_chosen(table)).find_map(shown),
        }
        .code();
        let (games, tournaments) =
            (offered.filter_map(offer).collect(), ledger.season(Time::MAX).tournaments);
        Ok(NoticeDraft { view: read_notice(&code).ok(), code, games, tournaments, left_out, plan })
    }
}

impl Ledger {
    /// `public_name` has none for someone who is left out.
    fn notice_table(
        &self,
        shown: Shown,
        public_name: impl Fn(&str) -> Option<String>,
    ) -> Option<NoticeTable> {
        let (kind, name, figures): (_, _, Vec<(PersonId, Vec<u32>)>) = match shown {
            Shown::Nothing => return None,
            Shown::Season => {
                let (season, name) = (self.season(Time::MAX), self.seasons.last()?.name.clone());
                let mut rows = season.rows;
                if !season.ranks {
                    rows.sort_by_key(|&(_, came)| std::cmp::Reverse(came));
                }
                let rows = rows.into_iter().map(|(row, came)| {
                    let place = season.ranks.then_some(if row.played > 0 { row.place as u32 } else { 0 });
                    (row.person, place.into_iter().chain([came as u32, row.played, row.wins]).collect())
                });
                (if season.ranks { TableKind::Ranked } else { TableKind::Season }, name, rows.collect())
            }
            Shown::Tournament(began) => {
                let rows = self.cross_table(began)?.rows.into_iter();
                let rows = rows.map(|row| (row.person, vec![row.place as u32, row.half_points, row.discs]));
                (TableKind::Tournament, self.tournament(began)?.plan.name.clone(), rows.collect())
            }
        };
        let mut rows: Vec<_> =
            figures.into_iter().filter_map(|(id, row)| Some((public_name(&id)?, row))).collect();
        let more = rows.split_off(rows.len().min(MOST_ROWS)).len();
        if kind == TableKind::Season {
            // The order must not give away a ranking that the club does not keep.
            rows.sort();
        }
        (!rows.is_empty()).then_some(NoticeTable { kind, name, rows, more })
    }
}
