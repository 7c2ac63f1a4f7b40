//! Gathering games from the parts of a text, and giving each the words that stand around it.

use std::{collections::VecDeque, mem::take};

use reversi_rules::{HouseRules, Player};

use super::{
    labels::{self, describe, labels_in, with_color},
    open::Open,
};
use crate::{
    core::{
        draft::Draft,
        field::Field,
        foreign::announces_anti,
        line::{MoveLine, Shape},
        step::Step,
        text::{Text, prefix, squares_in},
    },
    problem::Cause,
    reader::Found,
};

pub struct Gatherer {
    /// The games that no later text can change.
    pub found: VecDeque<Found>,
    open: Option<Open>,
    /// The lines since the last move or record.
    pending: String,
    /// The lines below the last moves of the whole text. They show where this text puts its words.
    has_words_below: bool,
    has_names_below: bool,
    /// Whether the title of the whole text announces anti-Reversi.
    is_anti: bool,
    games: usize,
    rules: Option<HouseRules>,
    has_drops: bool,
}

fn fields(line: &str) -> Vec<Field> {
    let color = with_color(line).map(|(player, _)| Field::Name(player));
    labels_in(line).1.iter().map(|label| label.field).chain(color).collect()
}

fn has_names(text: &str) -> bool {
    text.lines().any(|line| fields(line).iter().any(|field| field.player().is_some()))
}

impl Gatherer {
    pub fn new(text: &Text, rules: Option<HouseRules>) -> Self {
        let is_words =
            |line: &&str| labels::starting(line) == Some(Field::Note) || squares_in(line).nth(1).is_none();
        let below: Vec<&str> = text.trim_end().lines().rev().take(20).take_while(is_words).collect();
        Self {
            found: VecDeque::new(),
            open: None,
            pending: String::new(),
            has_words_below: below.last().is_some_and(|line| line.contains(char::is_alphabetic)),
            has_names_below: below.iter().any(|line| has_names(line)),
            is_anti: false,
            games: 0,
            rules,
            has_drops: text.has_drops,
        }
    }

    /// Takes whole lines, each with its end.
    pub fn words(&mut self, lines: &str) {
        if lines != "\n" || !self.pending.ends_with("\n\n") {
            self.pending += lines;
        }
    }

    /// Takes a line that is no moves, and what it was read as.
    pub fn line_of_words(&mut self, line: &str, read: &MoveLine) {
        let is_result = || matches!(fields(line)[..], [Field::Result | Field::Winner]);
        let is_near =
            self.pending.is_empty() || self.pending.trim().is_empty() && read.shape == Shape::Result;
        match self.open.as_mut().filter(|_| is_near) {
            Some(open) if open.draft.info.result.is_none() && is_result() => {
                describe(&mut open.draft, line);
                open.is_closed = true;
            }
            Some(open) if open.may_hide_a_move(read) => open.draft.push(Step::stray(line)),
            _ => self.pending.extend([line, "\n"]),
        }
    }

    /// Whether the line above was one or two moves of a game that goes on.
    pub fn expects_a_move(&self) -> bool {
        self.pending.is_empty()
            && self.open.as_ref().is_some_and(|open| open.is_in_play() && open.latest <= 2)
    }

    /// Whether a line of passes or of mistyped squares stands where a game goes on.
    pub fn takes_strays(&self, line: &MoveLine) -> bool {
        let takes = |open: &Open| {
            !open.is_whole && (line.written() == 0 || self.pending.is_empty() && open.is_in_play())
        };
        !line.steps.is_empty() && self.open.as_ref().is_some_and(takes)
    }

    /// Takes a line of moves, with `following` to look ahead in.
    pub fn moves(&mut self, mut line: MoveLine, following: &str, number: impl Fn() -> usize) {
        let title = take(&mut line.title);
        let has_title = !title.is_empty() || !self.pending.trim().is_empty();
        let after_break = !self.pending.is_empty();
        if self.open.as_ref().is_none_or(|open| open.gives_way_to(&line, has_title, after_break, following)) {
            let mut draft = Draft::under(self.rules);
            draft.line = Some(number());
            draft.refuse_if(announces_anti(title).then_some(Cause::AntiReversi));
            self.plain_record(draft, false);
        }
        if let Some(open) = &mut self.open {
            describe(&mut open.draft, &take(&mut self.pending));
            describe(&mut open.draft, title);
            take(&mut line.remarks).into_iter().for_each(|remark| describe(&mut open.draft, remark));
            open.add(line);
        }
    }

    /// Takes a game whose syntax cannot say that it is anti-Reversi, so that a title has to.
    pub fn plain_record(&mut self, mut draft: Draft, is_whole: bool) {
        let is_title = |line: &&str| labels::starting(line).is_none();
        let is_anti = prefix(&self.pending, 1000).lines().filter(is_title).any(announces_anti);
        self.is_anti |= is_anti && self.games == 0;
        draft.refuse_if((is_anti || self.is_anti).then_some(Cause::AntiReversi));
        self.record(draft, is_whole);
    }

    /// Opens a game, and closes the one above. Later lines can continue it unless it `is_whole`.
    pub fn record(&mut self, mut draft: Draft, is_whole: bool) {
        let pending = take(&mut self.pending);
        let cut = self.open.as_ref().map_or(0, |above| self.cut(&pending, above, &draft));
        if let Some(Open { mut draft, .. }) = self.open.take() {
            describe(&mut draft, &pending[..cut]);
            self.found.push_back(Ok(draft));
        }
        let own = take(&mut draft.note);
        describe(&mut draft, &pending[cut..]);
        draft.note += &own;
        let has_words_above = cut < pending.len() && !pending.ends_with("\n\n") && pending != "\n";
        self.open = Some(Open::new(draft, is_whole, has_words_above, self.rules, self.has_drops));
        self.games += 1;
    }

    /// How much of the text between two games is the upper one's. Words go with the game that they
    /// touch. If they touch both or neither they are the lower one's, unless the text ends in such
    /// words and the upper game has none yet.
    fn cut(&self, between: &str, above: &Open, below: &Draft) -> usize {
        if between.trim().is_empty() {
            return 0;
        }
        let goes_up = if has_names(between) {
            !above.draft.has_a_name() && (self.has_names_below || below.has_a_name())
        } else {
            self.has_words_below && !self.has_names_below && !above.has_words_above
        };
        let (mut at, mut gaps, mut seen, mut repeat) = (0, Vec::new(), Vec::new(), None);
        let info = &above.draft.info;
        seen.extend(
            Player::BOTH
                .map(Field::Name)
                .into_iter()
                .zip([&info.dark, &info.light])
                .filter_map(|(field, name)| name.as_ref().map(|_| field)),
        );
        let is_named = !seen.is_empty();
        for line in between.split_inclusive('\n').take(100) {
            gaps.extend((line == "\n").then_some(at));
            let fields = fields(line.trim_end());
            repeat = repeat
                .or(fields.iter().any(|field| *field != Field::Note && seen.contains(field)).then_some(at));
            seen.extend(fields);
            at += line.len();
        }
        let cut = match (gaps.first(), gaps.last()) {
            (Some(0), Some(&last)) if goes_up => last,
            (Some(&first), _) => first,
            _ if goes_up || repeat.is_some() && !is_named => between.len(),
            _ => 0,
        };
        // A label that the upper game has already is the lower one's.
        cut.min(repeat.unwrap_or(cut))
    }

    /// The last game, with all that stands below it.
    pub fn finish(&mut self) -> Option<Draft> {
        let Open { mut draft, is_whole, .. } = self.open.take()?;
        describe(&mut draft, &take(&mut self.pending));
        // Tags that end an archive have lost their moves, or stand below them.
        if !is_whole && self.games > 1 {
            draft.refuse_if_empty();
        }
        Some(draft)
    }
}
