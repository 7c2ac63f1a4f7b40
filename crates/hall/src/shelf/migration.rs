//! Version 1 kept everything in `localStorage`. This takes it in, both at the first visit and
//! whenever a tab or an offline copy that still runs version 1 has written there again.

use serde_json::{Map, Value};

use super::{archive::Archive, merge::Merger};
use reversi_rules::json::{self, to_text};
use reversi_saved::{GAME_PREFIX, KeptGame, SETTINGS_KEY};

impl Archive<'_> {
    /// `entries` are keys with their text. Nothing that is stored already is set back, so taking
    /// them in twice does no harm.
    pub fn take_in_version_1(self, entries: &[(String, String)]) {
        self.welcome(|merger| self.merge_version_1(merger, entries));
    }

    fn merge_version_1(self, merger: &mut Merger, entries: &[(String, String)]) {
        for (key, text) in entries {
            let stored = self.0.get(key);
            if key.starts_with(GAME_PREFIX) {
                match KeptGame::under(key, text.clone()) {
                    None => self.keep_unread(key, text),
                    Some(kept) if !kept.is_blank() => merger.merge(kept),
                    // A board with no move yet still holds its players' agreement.
                    Some(kept) if stored.is_none() => drop(self.0.put_game(&kept)),
                    Some(_) => {}
                }
                continue;
            }
            let taken = match stored {
                None => Some(text.clone()),
                Some(stored) if key == SETTINGS_KEY => with_choices(&stored, text),
                Some(_) => None,
            };
            if let Some(text) = taken {
                self.0.put(key, &text, vec![key.clone()]);
            }
        }
    }
}

/// Version 1 writes all of its settings at once, so only those that differ from its defaults are news.
fn with_choices(stored: &str, old: &str) -> Option<String> {
    let mut settings: Map<String, Value> = json::parse(stored)?;
    let is_choice = |value: &Value| match value {
        Value::Bool(wanted) => *wanted,
        Value::String(_) => true,
        Value::Array(texts) => texts.iter().any(|text| text != ""),
        _ => false,
    };
    settings.extend(json::parse::<Map<_, _>>(old)?.into_iter().filter(|(_, value)| is_choice(value)));
    Some(to_text(&settings))
}
