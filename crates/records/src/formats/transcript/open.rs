//! The game that is being gathered, and whether a line is more of it.

use super::titles::add_beside;
use crate::{
    core::{
        draft::Draft,
        lexer::{Lexer, Token},
        line::{Certainty, MoveLine},
        step::{Step, playable, playable_from_start},
        text::{fold, prefix},
    },
    limits::MAX_WORDS,
};
use reversi_rules::{HouseRules, Position};

/// More moves than this cannot be one game.
const SQUARES: usize = 64;

/// How many moves are enough to tell which game a line belongs to.
const LOOK_AHEAD: usize = 8;

#[derive(Default)]
pub struct Open {
    pub draft: Draft,
    /// How many lines of moves it has.
    lines: usize,
    /// How many moves the latest held.
    pub latest: usize,
    /// Whether an empty line, a title or a result has come since.
    pub after_break: bool,
    /// A link or an OBF line is a whole game, which no further line continues.
    is_whole: bool,
    /// The whole text's.
    rules: Option<HouseRules>,
    has_drops: bool,
}

impl Open {
    pub fn new(draft: Draft, is_whole: bool, rules: Option<HouseRules>, has_drops: bool) -> Self {
        Self { draft, is_whole, rules, has_drops, ..Self::default() }
    }

    pub fn add(&mut self, line: MoveLine) {
        (self.lines, self.latest, self.after_break) = (self.lines + 1, line.written(), line.result.is_some());
        let remark = line.remark;
        line.add_to(&mut self.draft);
        add_beside(&mut self.draft, remark, false);
    }

    /// Whether a line that may be no more than words stands where this game's next move should.
    pub fn expects(&self, line: &MoveLine) -> bool {
        let position = self.draft.position().filter(|position| position.turn().is_some());
        let fits =
            line.certainty == Certainty::Strays || self.latest <= 2 || playable(position, &line.steps) > 0;
        !self.is_whole && !self.after_break && position.is_some() && fits
    }

    /// Whether, in a list of single moves, a sentence names a square that could be the next one.
    /// Passing over it would give the later moves to the wrong players.
    pub fn may_hide_a_move(&self, sentence: &str) -> bool {
        let is_next = |square| self.draft.position().is_some_and(|at| at.legal_moves().contains(square));
        let mut words = Lexer::new(sentence, false).take(MAX_WORDS);
        let is_list = self.lines > 1 && self.latest == 1 && !self.after_break;
        is_list && words.any(|word| matches!(word.token, Token::Move(square) if is_next(square)))
    }

    /// Whether `line` starts another game. Mostly only one reading is legal. Where neither is, the
    /// line continues this one, so that a slip is reported and not read as two games.
    pub fn gives_way_to(&self, line: &MoveLine, has_title: bool, following: &str) -> bool {
        let (written, so_far) = (line.written(), self.draft.squares().count());
        if written == 0 {
            return false;
        } else if self.is_whole || (written > SQUARES / 2 && so_far + written > SQUARES) {
            return true;
        }
        let position = self.draft.position();
        let (as_new, as_more) =
            (playable_from_start(self.rules, &line.steps), playable(position, &line.steps));
        let is_list = self.lines <= 1 || self.after_break;
        // In a list of games, one that goes wrong early fits no better than a chance continuation.
        let fits_neither = self.lines == 1 && !self.after_break && written > 2 && as_more < written.min(4);
        // A line that was broken inside "11." starts no new count.
        if line.number == Some(1) && so_far > 1 && as_new >= as_more {
            true
        } else if position.is_some_and(|position| position.turn().is_none()) {
            as_new > 0 || written > 2
        } else if as_new > as_more || as_new > 0 && fits_neither {
            as_new > 3 || is_list && (written > 1 || self.after_break)
        } else if !is_list || self.draft.start.is_some() {
            false
        } else if as_new == written {
            // Three moves that are legal from the start are rarely so by chance.
            self.told_by(following, line, position).unwrap_or(written >= if has_title { 2 } else { 3 })
        } else {
            // The first move is wrong in both readings. In a list, that spares the game before.
            let is_alike = position.is_some() || written > self.latest;
            as_more == 0 && is_alike && line.number.is_none() && written > 2
        }
    }

    /// Whether a line that is legal both ways, as `e6 f4` is after `f5 f6`, starts a game, if the lines below it tell.
    fn told_by(&self, following: &str, line: &MoveLine, position: Option<Position>) -> Option<bool> {
        let mut steps = line.steps.clone();
        for next in prefix(following, 400).lines() {
            let more = MoveLine::read(&fold(next), self.has_drops).steps;
            if more.is_empty() || steps.len() >= LOOK_AHEAD {
                break;
            }
            steps.extend(more.into_iter().take(LOOK_AHEAD));
        }
        steps.retain(|step| *step != Step::Pass);
        let is_new = playable_from_start(self.rules, &steps) == steps.len();
        let is_more = playable(position, &steps) == steps.len();
        (is_new != is_more || is_new && self.after_break && steps.len() >= 3).then_some(is_new)
    }
}
