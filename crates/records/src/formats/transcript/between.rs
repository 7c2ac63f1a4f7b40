//! Which game the words between two games belong to.

use std::mem::take;

use super::titles::{add_labels, add_title, may_name_players};
use crate::core::{
    draft::Draft,
    field::Field,
    labels::{has_a_player, is_column_heads, labels_in, starting_label},
    line::MoveLine,
    names::{is_bare_name, is_two_names, looks_like_a_name, names_players},
    result::Recorded,
    text::fold,
};
use reversi_rules::HouseRules;

/// What has been said since the last move, and is not yet any game's.
#[derive(Default)]
pub struct Between {
    rules: Option<HouseRules>,
    /// What is known to be about the game to come.
    next: Draft,
    /// Lines of labels that stand together, and so are about one game.
    block: Vec<(Field, String)>,
    /// Whether no empty line or title parts this place from the moves above.
    touches_above: bool,
    /// Whether the last game of the text has its names below it, so that the others will too.
    has_names_below: bool,
    /// Names that could be either game's, or that have no game.
    pub strays: Vec<String>,
}

impl Between {
    pub fn new(text: &str, rules: Option<HouseRules>) -> Self {
        Self { rules, next: Draft::under(rules), has_names_below: ends_in_names(text), ..Self::default() }
    }

    pub const fn has_title(&self) -> bool {
        self.next.info.event.is_some() || !self.block.is_empty()
    }

    /// Takes a line without moves. `above` is the game before it.
    pub fn take_line(&mut self, line: &str, mut above: Option<&mut Draft>) {
        let (title, mut labels) = labels_in(line);
        let is_under_nameless = self.touches_above
            && self.block.is_empty()
            && above.as_ref().is_some_and(|game| !game.has_a_name());
        if (names_players(title) || is_under_nameless && is_two_names(title)) && !is_column_heads(title) {
            labels.insert(0, (Field::Event, title));
        } else if labels.is_empty() || title.contains(char::is_alphabetic) {
            self.end_block(above.as_deref_mut(), false);
            self.touches_above = false;
            add_title(&mut self.next, title, false);
        }
        for (field, value) in labels {
            let is_result = matches!(field, Field::Result | Field::Winner);
            let just_above = above.as_deref_mut().filter(|_| self.touches_above && self.block.is_empty());
            if let Some(game) = just_above.filter(|game| is_result && game.info.result.is_none()) {
                game.set_loosely(field, value);
                continue;
            }
            if self.block.iter().any(|&(known, _)| known == field) {
                self.end_block(above.as_deref_mut(), false);
                self.touches_above = false;
            }
            self.block.push((field, value.trim().to_owned()));
        }
    }

    /// Gives the block to the game above or to the next, whichever it stands closer to.
    fn end_block(&mut self, above: Option<&mut Draft>, touches_below: bool) {
        let block = take(&mut self.block);
        if block.is_empty() {
            return;
        }
        let mut said = Draft::default();
        block.iter().for_each(|(field, value)| said.set_loosely(*field, value));
        // Room is asked about last: it reads the titles again, and most blocks are placed without it.
        let game = match above {
            Some(above) if self.touches_above && !touches_below && has_room(above, &said) => above,
            Some(above) if self.touches_above == touches_below => match fits(above, said.recorded) {
                fit if (fit == Some(true) || self.has_names_below) && has_room(above, &said) => above,
                None if said.has_a_name() && has_room(above, &said) => {
                    return self.strays.extend(names(said));
                }
                _ => &mut self.next,
            },
            _ => &mut self.next,
        };
        add_labels(game, block.iter().map(|(field, value)| (*field, value.as_str())));
    }

    /// What has been said about the game that starts now.
    pub fn begin(&mut self, above: Option<&mut Draft>) -> Draft {
        self.end_block(above, true);
        self.touches_above = true;
        std::mem::replace(&mut self.next, Draft::under(self.rules))
    }

    /// No new game follows: `above` goes on, or the text ends. What it has no room for is stray.
    /// Above a sheet with columns for its players, a title is only a title.
    pub fn settle(&mut self, mut above: Option<&mut Draft>, is_above_names: bool) {
        self.touches_above = true;
        self.end_block(above.as_deref_mut(), false);
        let mut said = std::mem::replace(&mut self.next, Draft::under(self.rules));
        let title = said.info.event.take().filter(|title| names_players(title));
        match above.filter(|above| !above.has_a_name()) {
            Some(above) => {
                (above.info.dark, above.info.light) = (said.info.dark.take(), said.info.light.take());
                title.iter().for_each(|title| add_title(above, title, true));
            }
            None if is_above_names => {}
            None => self.strays.extend(title),
        }
        self.strays.extend(names(said));
    }
}

/// Whether `game` lacks what was `said`. Its event may be only a title, which names outrank.
fn has_room(game: &Draft, said: &Draft) -> bool {
    let (has, says) = (&game.info, &said.info);
    let names = [(&has.dark, &says.dark), (&has.light, &says.light)];
    let titles = has.event.as_deref().zip(says.event.as_deref());
    let is_outranked = !game.has_a_name()
        && titles.is_some_and(|(old, new)| may_name_players(new) && !may_name_players(old));
    let event = if is_outranked { &None } else { &has.event };
    let others = [(&has.date, &says.date), (event, &says.event), (&has.result, &says.result)];
    let facts = if said.has_a_name() { &names[..] } else { &others[..] };
    facts.iter().all(|(has, says)| has.is_none() || says.is_none())
        && (said.start.is_none() && said.rules.is_none() || said.has_a_name() && !game.has_both_names())
}

/// Whether the finished board of `game` bears out a count.
fn fits(game: &Draft, recorded: Option<Recorded>) -> Option<bool> {
    let recorded = recorded.filter(|recorded| recorded.margin().is_some())?;
    let end = game.position().filter(|position| position.turn().is_none())?;
    Some(recorded.agrees_with(end.board().count(), 0.0))
}

fn names(said: Draft) -> impl Iterator<Item = String> {
    let named = [said.info.dark, said.info.light].into_iter().flatten();
    said.displaced.into_iter().chain(named.filter(|name| looks_like_a_name(name))).chain(said.unplaced)
}

/// Whether names stand below the last moves of `text`.
fn ends_in_names(text: &str) -> bool {
    let end = (text.len().saturating_sub(2000)..text.len()).find_map(|at| text.get(at..)).unwrap_or_default();
    let is_note = |line| starting_label(line) == Some(Field::Note);
    let last_lines = end.lines().rev().take(20);
    let below: Vec<&str> = last_lines
        .take_while(|&line| is_note(line) || MoveLine::read(&fold(line), false).written() < 2)
        .collect();
    let has_names = |line: &&str| {
        let (title, labels) = labels_in(line);
        names_players(title) && !is_column_heads(title) || has_a_player(&labels)
    };
    let is_bare_pair = match below[..] {
        [.., second, first] if is_bare_name(first) => is_bare_name(second),
        [.., first] => is_two_names(first),
        [] => false,
    };
    is_bare_pair || below.iter().any(has_names)
}
