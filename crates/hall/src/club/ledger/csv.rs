//! A season's results, for a spreadsheet.

use reversi_rules::{Outcome, Player};
use reversi_saved::Time;
use serde::Deserialize;

use super::{Ledger, Reach, table::Table};
use crate::{Hall, Result};

/// In the organizer's language.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct CsvWords {
    /// For each cell of a row.
    header: Vec<String>,
    dark: String,
    light: String,
    draw: String,
    unfinished: String,
    forfeit: String,
    bye: String,
    guest: String,
    tournament: String,
}

/// An apostrophe keeps a spreadsheet from running the text as a formula.
fn text_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}

impl Hall {
    /// Every table of the season of this time. The byte-order mark tells Excel that it is UTF-8.
    pub async fn club_csv(&self, time: Time, words: CsvWords) -> Result<String> {
        let ledger = self.ledger(None, Reach::Everything).await?;
        let season = ledger.season_at(time);
        let tables = ledger.tables.iter().filter(|table| ledger.season_at(table.kept.paired) == season);
        let header = words.header.iter().map(|label| text_cell(label)).collect();
        let rows = std::iter::once(header).chain(tables.map(|table| ledger.csv_row(table, &words)));
        Ok(rows.fold("\u{feff}".into(), |file, row| file + &row.join(",") + "\r\n"))
    }
}

impl Ledger {
    fn csv_row(&self, table: &Table, words: &CsvWords) -> Vec<String> {
        let name = |player: Player| {
            let person = self.roster.present(table.people[player].as_ref()?);
            let name =
                person.and_then(|it| Some(&it.name).filter(|name| !name.is_empty()).or(it.picture.as_ref()));
            Some(text_cell(name.unwrap_or(&words.guest)))
        };
        let (result, winner) = match (table.result.map(|result| result.outcome), table.forfeit()) {
            _ if table.is_bye() => (Some(&words.bye), None),
            (Some(Outcome::Dark), _) => (Some(&words.dark), Some(Player::Dark)),
            (Some(Outcome::Light), _) => (Some(&words.light), Some(Player::Light)),
            (Some(Outcome::Draw), _) => (Some(&words.draw), None),
            (Some(Outcome::Unfinished), _) => (Some(&words.unfinished), None),
            (None, Some(away)) => (Some(&words.forfeit), Player::BOTH.into_iter().find(|&it| !away[it])),
            (None, None) => (None, None),
        };
        let discs = |player: Player| Some(table.result?.score?[player].to_string());
        let head_start = table.head_start_taken();
        let tournament = table.kept.stage.and_then(|stage| self.tournament(stage.tournament));
        let tournament = tournament.map(|each| &each.plan.name);
        let cells = [
            Some(text_cell(table.day())),
            Some(table.kept.round.to_string()),
            (!table.is_bye()).then(|| table.number.to_string()),
            name(Player::Dark),
            name(Player::Light),
            result.map(|word| text_cell(word)),
            winner.and_then(name),
            discs(Player::Dark),
            discs(Player::Light),
            head_start.and_then(|start| name(start.player())),
            head_start.map(|start| start.corners().to_string()),
            tournament.map(|name| text_cell(if name.is_empty() { &words.tournament } else { name })),
            (!table.is_bye()).then(|| text_cell(&format!("{0}×{0}", table.size.side()))),
        ];
        cells.map(Option::unwrap_or_default).into()
    }
}
