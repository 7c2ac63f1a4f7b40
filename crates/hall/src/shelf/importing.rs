//! Shelving games from other programs' records, each once.

use reversi_rules::{Game, Info, json::to_text};
use reversi_saved::{GameId, SavedGame, Terms, fingerprint, tags};
use serde::Serialize;

use crate::{Hall, Result, rows::ALL};

/// What became of the games that were offered to the shelf.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Merged {
    /// New to the shelf.
    pub added: usize,
    /// On the shelf, but further on in the copy that was offered.
    pub updated: usize,
    /// On the shelf already, at least as far on.
    pub known: usize,
    /// Damaged, or from a newer release.
    pub unreadable: usize,
}

fn words(text: &str) -> Vec<String> {
    let plain = reversi_rules::caseless::caseless(text);
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Whether one text says all that the other does, as "World Championship - 1980" says "World Championship".
fn one_holds_the_other(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(words);
    one.iter().all(|word| other.contains(word)) || other.iter().all(|word| one.contains(word))
}

/// Formats spell a result differently and leave out different facts, so only the moves and a fact that both records
/// state can tell two games apart. Different players do repeat whole games.
fn is_same_game(one: &Game, other: &Game) -> bool {
    let agree = |a: &Option<String>, b: &Option<String>, alike: fn(&str, &str) -> bool| {
        a.as_deref().zip(b.as_deref()).is_none_or(|(a, b)| alike(a, b))
    };
    let (a, b) = (&one.info, &other.info);
    one.continues(other)
        && other.continues(one)
        && [(&a.dark, &b.dark), (&a.light, &b.light), (&a.event, &b.event)]
            .iter()
            .all(|(a, b)| agree(a, b, one_holds_the_other))
        && agree(&a.date, &b.date, |a, b| a.starts_with(b) || b.starts_with(a))
}

/// Of each fact the fuller wording stays.
fn complete(known: &mut Info, new: Info) {
    let Info { dark, light, date, event, result, .. } = known;
    for (known, new) in [(dark, new.dark), (light, new.light), (date, new.date), (event, new.event)] {
        if new.as_ref().map(String::len) > known.as_ref().map(String::len) {
            *known = new;
        }
    }
    *result = result.take().or(new.result);
}

fn add_to_note(note: &mut Option<String>, new: &str) {
    let known = note.clone().unwrap_or_default();
    let lines = new.lines().filter(|&line| known.lines().all(|known| known != line));
    *note = Some(known.lines().chain(lines).collect::<Vec<_>>().join("\n"));
}

impl Hall {
    /// They count in nobody's tally. Also gives the id of the last one.
    pub async fn import_games(&self, games: Vec<Game>) -> Result<(Merged, Option<GameId>)> {
        let (roster, mut merged, mut last) = (self.roster().await?, Merged::default(), None);
        for game in games {
            let alike = self.tagged::<SavedGame>(&tags::moves(&game), ALL).await?;
            let saved = match alike
                .into_iter()
                .find(|saved| is_same_game(&saved.with_people(&roster).record(), &game))
            {
                Some(mut known) => {
                    merged.known += 1;
                    game.info.note.iter().for_each(|new| add_to_note(&mut known.info.note, new));
                    if known.imported {
                        complete(&mut known.info, game.info);
                    }
                    known
                }
                None => {
                    merged.added += 1;
                    // With an id that follows from it, a record kept on two devices is one game when they merge.
                    let mut id = fingerprint(&to_text(&game));
                    while self
                        .get::<SavedGame>(&id.to_string())
                        .await?
                        .is_some_and(|other| !is_deleted_copy(&other, &game))
                    {
                        id = id.wrapping_add(1);
                    }
                    SavedGame {
                        counts: false,
                        imported: true,
                        ..SavedGame::new(id, game, Terms::default(), self.now)
                    }
                }
            };
            last = Some(saved.id);
            self.put(saved).await?;
        }
        Ok((merged, last))
    }
}

fn is_deleted_copy(saved: &SavedGame, game: &Game) -> bool {
    saved.deleted.is_some() && saved.record() == *game
}
