//! All that a device keeps, as one file, and taking in what comes from another device or an earlier release.

mod arriving;
mod earlier;

pub use arriving::{Restored, indexer_for};
pub use earlier::{EarlierRow, row_of};
use reversi_rules::json::{self, to_text};
use reversi_saved::{Facts, KEPT, Kept, SavedGame};
use serde::Serialize;

use crate::{Hall, Result, Row, rows::ASIDE};

calls! {
    backup() -> String;
    restore(text: String) -> std::result::Result<Restored, NotRestored>;
    take_in(rows: Vec<EarlierRow>) -> ();
}

/// The field that marks a backup, and holds the version of its layout.
const MARK: &str = "reversi_shelf";

/// Why nothing was restored from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum NotRestored {
    /// Some other file, perhaps a game record.
    NotABackup,
    /// A backup that was cut short or edited.
    Damaged,
    /// A backup from a newer release.
    Newer,
}

/// The fields of a backup, each as its JSON.
struct Fields(Vec<(String, String)>);

impl Fields {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(field, _)| field == name).map(|(_, text)| text.as_str())
    }

    /// The items or members of a field that may be left out.
    fn parts(&self, name: &str) -> Option<Vec<(String, String)>> {
        self.get(name).map_or(Some(Vec::new()), json::parts)
    }

    /// Keys with text that the writing release could not read.
    fn unread(&self) -> Option<Vec<(String, String)>> {
        self.get("unread").map_or(Some(Vec::new()), json::parse)
    }
}

impl Hall {
    /// The text of a backup file. What this release cannot read is passed on untouched.
    pub async fn backup(&self) -> Result<String> {
        let roster = self.roster().await?;
        let (mut games, mut rows, mut unread) = (Vec::new(), Vec::new(), Vec::new());
        for Row { key, text } in self.rows(KEPT).await?.into_iter().chain(self.rows(ASIDE).await?) {
            if key.starts_with(ASIDE) || Facts::read(&text).is_none() {
                unread.push((key, text));
                continue;
            }
            rows.push([&to_text(&key), ":", &text].concat());
            if let Some(saved) = Kept::<SavedGame>::under(&key, text).filter(|saved| saved.is_on_shelf()) {
                games.push(format!(
                    r#"{{"id":{},"game":{}}}"#,
                    saved.id,
                    to_text(&saved.with_people(&roster).record())
                ));
            }
        }
        // `games` is for other programs and `read_games`. Restoring goes by the rows.
        let (games, rows, unread) = (games.join(",\n"), rows.join(",\n"), to_text(&unread));
        Ok(format!("{{\"{MARK}\":2,\n\"games\":[{games}],\n\"rows\":{{{rows}}},\n\"unread\":{unread}}}\n"))
    }

    /// Merges a backup in. No game and nobody is removed, and a game that was deleted here comes back.
    pub async fn restore(&self, text: String) -> Result<std::result::Result<Restored, NotRestored>> {
        if !text.contains(&to_text(&MARK)) {
            return Ok(Err(NotRestored::NotABackup));
        }
        let fields = Fields(json::parts(&text).unwrap_or_default());
        drop(text);
        let rows = match fields.get(MARK).and_then(json::parse::<u32>) {
            Some(1) => match earlier::rows_of_backup(&fields) {
                Some(rows) => return self.arrive_from_earlier(rows).await.map(Ok),
                None => None,
            },
            Some(2) => fields.get("rows").and_then(json::parts).zip(fields.unread()),
            Some(3..) => return Ok(Err(NotRestored::Newer)),
            _ => None,
        };
        let Some((rows, unread)) = rows else { return Ok(Err(NotRestored::Damaged)) };
        self.arrive(rows.into_iter().chain(unread).map(|(key, text)| Row { key, text }).collect())
            .await
            .map(Ok)
    }
}
