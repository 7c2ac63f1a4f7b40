//! A pair's tally, and what a run of results suggests. It is counted from the games, so taking back a final move
//! withdraws its result.

use reversi_rules::{ByPlayer, Game, HeadStart, HouseRules, Level, Player, Size};
use reversi_saved::{
    GameId, Roster, SavedGame, Seating,
    tags::{self, RESULTS},
};
use serde::Serialize;

use crate::{Hall, Result, club::ledger::FiledAt};

/// This many wins or losses in a row suggest another level, or another head start.
const RUN: usize = 3;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Tally {
    /// By the colors that the players hold in this game.
    wins: ByPlayer<u32>,
    draws: u32,
    /// Each board has a tally of its own.
    size: Size,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct GameEnd {
    tally: Tally,
    suggested_level: Option<Level>,
    /// Whether a change of head start would be offered to this pair.
    could_be_fairer: bool,
    club: Option<FiledAt>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FairerStart {
    /// Who has won the last games.
    winner: Player,
    head_start: Option<HeadStart>,
}

/// The corners that this side is given, or less than none if the other side is.
fn corners_for(rules: HouseRules, player: Player) -> i8 {
    rules.head_start.map_or(0, |start| start.corners() as i8 * if start.player() == player { 1 } else { -1 })
}

/// The tags of this game's pair for one result, under each of their ids. Two who are one person have none.
fn results(roster: &Roster, saved: &SavedGame, winner: Option<Player>) -> Vec<String> {
    let ids = |player: Player| match &saved.people[player] {
        Some(id) => roster.ids_of(id).into_iter().map(Some).collect(),
        None => vec![None],
    };
    let (dark, light) = (ids(Player::Dark), ids(Player::Light));
    if dark == light && dark != [None] {
        return Vec::new();
    }
    let pairs = dark
        .iter()
        .flat_map(|dark| light.iter().map(|light| ByPlayer { dark: dark.clone(), light: light.clone() }));
    let mut all: Vec<_> =
        pairs.map(|people| tags::results(&SavedGame { people, ..saved.clone() }, winner)).collect();
    all.dedup();
    all
}

impl Hall {
    /// What the card at a game's end says. `None` for a game that is not stored.
    pub async fn game_end(&self, id: GameId) -> Result<Option<GameEnd>> {
        let Some(saved) = self.get::<SavedGame>(&id.to_string()).await? else { return Ok(None) };
        let (roster, mut tally) =
            (self.roster().await?, Tally { size: saved.game.rules().size, ..Tally::default() });
        for winner in RESULTS {
            for counter in results(&roster, &saved, winner) {
                *winner.map_or(&mut tally.draws, |winner| &mut tally.wins[winner]) +=
                    self.count(&counter).await?;
            }
        }
        if let Some((dark, light)) = saved.people.dark.as_ref().zip(saved.people.light.as_ref()) {
            let are_two = roster.ids_of(dark) != roster.ids_of(light);
            let results = self.club_results(&roster, dark, Some(light)).await?;
            for result in results.iter().filter(|result| are_two && result.size == tally.size) {
                *result.winner.map_or(&mut tally.draws, |winner| &mut tally.wins[winner]) += 1;
            }
        }
        let suggested_level = match (saved.terms.computer, self.run(&roster, &saved).await?) {
            (Some(computer), Some((winner, _))) if winner == computer.side => computer.level.gentler(),
            (Some(computer), Some(_)) => computer.level.stronger(),
            _ => None,
        };
        let fairer = self.fairer_start(&roster, &Seating::of(&saved)).await?;
        Ok(Some(GameEnd {
            club: self.filed_at(&saved).await?,
            tally,
            suggested_level,
            could_be_fairer: fairer.is_some() && saved.home().is_none(),
        }))
    }

    /// Whoever has won all of the pair's last games, by their color in `saved`, and those games.
    async fn run(&self, roster: &Roster, saved: &SavedGame) -> Result<Option<(Player, Vec<SavedGame>)>> {
        let mut latest = Vec::new();
        for winner in RESULTS {
            let games = self.latest(&results(roster, saved, winner), "", RUN as u32).await?;
            latest.extend(games.into_iter().map(|game| (winner, game)));
        }
        latest.sort_by_key(|(_, game)| std::cmp::Reverse(game.updated));
        let (winners, games): (Vec<_>, Vec<_>) = latest.into_iter().take(RUN).unzip();
        let winner = winners.get(RUN - 1).filter(|&last| winners.iter().all(|winner| winner == last));
        Ok(winner.and_then(|&winner| Some((winner?, games))))
    }

    /// One corner more for whoever keeps losing under this head start, or one fewer for whoever keeps winning.
    pub(super) async fn fairer_start(
        &self,
        roster: &Roster,
        seating: &Seating,
    ) -> Result<Option<FairerStart>> {
        if seating.people.dark.is_none() || seating.people.light.is_none() {
            return Ok(None);
        }
        let next = seating.begin(0, Game::new(seating.rules), 0);
        Ok(self.run(roster, &next).await?.and_then(|(winner, games)| {
            let given = corners_for(seating.rules, winner);
            let had = |saved: &SavedGame| Some(corners_for(saved.game.rules(), saved.counted_winner()??));
            let head_start = match given - 1 {
                _ if games.iter().any(|saved| had(saved) != Some(given)) => return None,
                0 => None,
                fewer => Some(
                    HeadStart::new(if fewer > 0 { winner } else { winner.other() }, fewer.unsigned_abs())
                        .ok()?,
                ),
            };
            Some(FairerStart { winner, head_start })
        }))
    }
}
