//! A season's results, for a spreadsheet.

use serde::Deserialize;

use super::{Ledger, Table};
use reversi_rules::{Outcome, Player};
use reversi_saved::Time;

/// In the organizer's language.
#[derive(Deserialize)]
pub struct Words {
    /// For each cell of [`Ledger::csv_row`].
    header: [String; 12],
    dark: String,
    light: String,
    draw: String,
    unfinished: String,
    bye: String,
    guest: String,
    tournament: String,
}

/// An apostrophe keeps a spreadsheet from running the text as a formula.
fn text_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}

impl Ledger<'_> {
    /// Every table of the season of this time. The byte-order mark tells Excel that it is UTF-8.
    pub fn csv(&self, time: Time, words: &Words) -> String {
        let season = self.season_at(time);
        let tables = self.tables.iter().filter(|table| self.season_at(table.kept.paired) == season);
        let header = words.header.each_ref().map(|label| text_cell(label));
        let rows = std::iter::once(header).chain(tables.map(|table| self.csv_row(table, words)));
        rows.fold("\u{feff}".into(), |file, row| file + &row.join(",") + "\r\n")
    }

    fn csv_row(&self, table: &Table, words: &Words) -> [String; 12] {
        let kept = &table.kept;
        let name =
            |player| kept.person(player).map(|id| text_cell(self.names.get(id).unwrap_or(&words.guest)));
        let outcome = table.result().map(|result| result.outcome);
        let (result, winner) = match outcome {
            _ if table.is_bye() => (Some(&words.bye), None),
            Some(Outcome::Dark) => (Some(&words.dark), name(Player::Dark)),
            Some(Outcome::Light) => (Some(&words.light), name(Player::Light)),
            Some(Outcome::Draw) => (Some(&words.draw), None),
            Some(Outcome::Unfinished) => (Some(&words.unfinished), None),
            None => (None, None),
        };
        let discs = |player: Player| Some(table.result()?.score?[player].to_string());
        let head_start = kept.head_start.filter(|_| kept.takes_head_start);
        let tournament =
            kept.stage.and_then(|stage| self.tournament(stage.tournament)).map(|each| &each.plan.name);
        [
            Some(text_cell(&kept.day)),
            Some(kept.round.to_string()),
            (!table.is_bye()).then(|| kept.number.to_string()),
            name(Player::Dark),
            name(Player::Light),
            result.map(|word| text_cell(word)),
            winner,
            discs(Player::Dark),
            discs(Player::Light),
            head_start.and_then(|start| name(start.player())),
            head_start.map(|start| start.corners().to_string()),
            tournament.map(|name| text_cell(if name.is_empty() { &words.tournament } else { name })),
        ]
        .map(Option::unwrap_or_default)
    }
}
