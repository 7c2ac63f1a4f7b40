//! A game as it is stored and backed up.
//!
//! A field is added with a default and without a new version: releases that do not know it carry it
//! along. A new version is for a change of meaning, and older releases then leave the game alone.

use serde::{Deserialize, Serialize};

use super::{GameId, KeptGame, MatchTerms, People, Post, SavedGame, Terms, Time, Version};
use reversi_rules::{ByPlayer, Game};

#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    version: Version,
    id: GameId,
    thread: GameId,
    series: GameId,
    swapped: bool,
    game: Game,
    terms: Terms,
    advice_asked: ByPlayer<u32>,
    counts: bool,
    started: Time,
    updated: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    deleted: Option<Time>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    practice: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    people: Option<People>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    begun_here: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    second_try: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    post: Option<Post>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    match_terms: Option<MatchTerms>,
}

impl From<&KeptGame> for StoredGame {
    fn from(kept: &KeptGame) -> Self {
        Self {
            version: Version,
            id: kept.id,
            thread: kept.thread,
            series: kept.series,
            swapped: kept.swapped,
            game: kept.game.clone(),
            terms: kept.terms,
            advice_asked: kept.advice_asked,
            counts: kept.counts,
            started: kept.started,
            updated: kept.updated,
            deleted: kept.deleted,
            practice: kept.practice,
            helped: kept.helped,
            people: (kept.seated.dark.is_some() || kept.seated.light.is_some()).then(|| kept.seated.clone()),
            begun_here: kept.begun_here,
            second_try: kept.second_try,
            post: kept.post.clone(),
            match_terms: kept.match_terms.unless_usual(),
        }
    }
}

impl From<StoredGame> for KeptGame {
    fn from(stored: StoredGame) -> Self {
        let mut kept = Self::from(SavedGame {
            version: Version,
            id: stored.id,
            thread: stored.thread,
            series: stored.series,
            swapped: stored.swapped,
            game: stored.game,
            terms: stored.terms,
            advice_asked: stored.advice_asked,
            counts: stored.counts,
            started: stored.started,
            updated: stored.updated,
        });
        kept.deleted = stored.deleted;
        (kept.practice, kept.helped) = (stored.practice, stored.helped);
        (kept.seated, kept.post) = (stored.people.unwrap_or_default(), stored.post);
        (kept.begun_here, kept.second_try) = (stored.begun_here, stored.second_try);
        kept.match_terms = stored.match_terms.unwrap_or_default();
        kept
    }
}
