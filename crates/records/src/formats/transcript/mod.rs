//! Lines of text to games. A game may fill one line, run over several, or have one move a line.

mod between;
mod lines;
mod open;
mod score_sheet;
mod titles;

use std::ops::Range;

use between::Between;
use lines::{next_line, players_in_comment, without_asides};
use open::Open;
use titles::add_beside;

use crate::{
    core::{
        board_string,
        draft::Draft,
        field::Field,
        foreign::announces_anti,
        labels::{heads_both_players, starting_label},
        line::{Certainty, MoveLine, bare_squares},
        link,
        source::{Found, Source},
        step::Step,
        text::{Text, first_line, fold, prefix},
    },
    problem::{Cause, Problem},
};
use reversi_rules::HouseRules;

pub struct Transcripts {
    /// The text that is still to be read.
    place: Range<usize>,
    /// Whether another format takes over at the start of a text.
    gives_way: fn(&str) -> bool,
    rules: Option<HouseRules>,
    has_drops: bool,
    /// Whether no line is sure to hold moves, so that doubtful ones are taken as moves.
    trusts_doubtful: bool,
    /// Whether the title of the whole text announces anti-Reversi.
    is_anti: bool,
    /// The game being gathered.
    open: Option<Open>,
    between: Between,
}

impl Transcripts {
    pub fn new(
        text: &Text,
        place: Range<usize>,
        rules: Option<HouseRules>,
        gives_way: fn(&str) -> bool,
    ) -> Self {
        let is_sure = |line: &str| {
            let folded = fold(line);
            let bare = without_asides(&folded);
            let moves = MoveLine::read(&bare, text.has_drops);
            moves.certainty == Certainty::Sure && moves.written() > 0
                || board_string::find(&bare).is_some()
                || link::read(&folded, &mut Draft::default())
        };
        Self {
            between: Between::new(&text[place.clone()], rules),
            trusts_doubtful: place.len() == text.len() && text.len() <= 1 << 16 && !text.lines().any(is_sure),
            place,
            gives_way,
            rules,
            has_drops: text.has_drops,
            is_anti: false,
            open: None,
        }
    }

    /// Opens a game with what has been said about it, and hands back the one before.
    fn begin(&mut self, is_whole: bool, fill: impl FnOnce(&mut Draft)) -> Option<Draft> {
        let mut closed = self.open.take().map(|open| open.draft);
        let mut draft = self.between.begin(closed.as_mut());
        draft.refuse_if(self.is_anti.then_some(Cause::AntiReversi));
        fill(&mut draft);
        self.open = Some(Open::new(draft, is_whole, self.rules, self.has_drops));
        closed
    }

    /// Takes one line, with `following` to look ahead in. Gives a game that the line has closed.
    fn take(&mut self, line: &str, following: &str) -> Option<Draft> {
        if bare_squares(line).is_some() {
            let moves = MoveLine::read(line, self.has_drops);
            return self.take_moves(moves, following);
        }
        let folded = fold(line);
        if link::read(&folded, &mut Draft::default()) {
            return self.begin(true, |draft| _ = link::read(&folded, draft));
        }
        let bare = without_asides(&folded);
        if let Some((start, rest)) = board_string::find(&bare) {
            let moves = MoveLine::read(board_string::moves_after(rest), false);
            let is_whole = moves.steps.is_empty() && rest.contains(';');
            return self.begin(is_whole, |draft| {
                draft.start_from(start);
                moves.add_to(draft);
            });
        }
        let moves = MoveLine::read(&bare, self.has_drops);
        let label = starting_label(&bare);
        // "Black: A1 Club" is no move, unless the lines above have one each.
        let is_value = moves.certainty != Certainty::Sure
            && moves.remark.contains(char::is_alphabetic)
            && self.open.as_ref().is_some_and(|open| open.latest > 2);
        let is_note = label == Some(Field::Note) || label.is_some() && is_value;
        if !is_note && self.holds_moves(&moves) {
            return self.take_moves(moves, following);
        }
        let is_below = |open: &Open| !open.after_break || following.trim_start().is_empty();
        match &mut self.open {
            Some(open) if !is_note && open.may_hide_a_move(&bare) => {
                open.draft.push(Step::stray(bare.trim()));
                return None;
            }
            Some(open) if moves.result.is_some() && label.is_none() && is_below(open) => {
                moves.add_to(&mut open.draft)
            }
            open => {
                self.is_anti |= open.is_none() && label.is_none() && announces_anti(prefix(&bare, 200));
                let said = if bare.contains(char::is_alphabetic) { line } else { players_in_comment(line) };
                self.between.take_line(said, open.as_mut().map(|open| &mut open.draft));
            }
        }
        self.open.iter_mut().for_each(|open| open.after_break = true);
        None
    }

    fn holds_moves(&self, line: &MoveLine) -> bool {
        match line.certainty {
            _ if line.steps.is_empty() => false,
            Certainty::Sure => line.written() > 0 || self.open.is_some(),
            _ => self.trusts_doubtful || self.open.as_ref().is_some_and(|open| open.expects(line)),
        }
    }

    fn take_moves(&mut self, line: MoveLine, following: &str) -> Option<Draft> {
        let has_title = self.between.has_title() || !line.title.is_empty();
        let is_new = |open: &Open| open.gives_way_to(&line, has_title, following);
        let closed = if self.open.as_ref().is_none_or(is_new) {
            let title = if line.certainty == Certainty::Sure { line.title } else { "" };
            self.is_anti |= self.open.is_none() && announces_anti(prefix(title, 200));
            self.begin(false, |draft| add_beside(draft, title, true))
        } else {
            self.between.settle(self.open.as_mut().map(|open| &mut open.draft), false);
            None
        };
        if let Some(open) = &mut self.open {
            open.add(line);
        }
        closed
    }
}

impl Source for Transcripts {
    fn next(&mut self, text: &Text, at: &mut usize) -> Option<Found> {
        while !self.place.is_empty() && self.between.strays.is_empty() {
            let (start, rest) = (self.place.start, &text[self.place.clone()]);
            let (line, length) = next_line(rest);
            if start > *at && bare_squares(&line).is_none() && (self.gives_way)(rest) {
                self.place.end = start;
                break;
            }
            self.place.start += length;
            let closed = self.take(&line, &rest[length..]);
            if let Some(open) = &mut self.open {
                open.draft.line.get_or_insert_with(|| text.line_at(start));
            }
            if let Some(closed) = closed {
                *at = start;
                return Some(Ok(closed));
            }
        }
        if self.place.is_empty() && self.between.strays.is_empty() {
            let mut last = self.open.take().map(|open| open.draft);
            let below = first_line(prefix(&text[self.place.end..], 1000));
            self.between.settle(last.as_mut(), heads_both_players(below));
            if let Some(last) = last {
                *at = self.place.end;
                return Some(Ok(last));
            }
        }
        if self.between.strays.is_empty() {
            *at = self.place.end;
            return None;
        }
        let name = self.between.strays.remove(0);
        let from = self.place.start.saturating_sub(4096);
        let found = memchr::memmem::rfind(&text.as_bytes()[from..self.place.start], name.as_bytes());
        let place = found.map_or(self.place.start, |at| from + at);
        Some(Err(Problem::unread(&name, text.line_at(place))))
    }
}
