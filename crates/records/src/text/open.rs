//! The game that is being gathered, and whether a line of moves is more of it.

use reversi_rules::{HouseRules, Position};

use crate::core::{
    draft::Draft,
    line::{MoveLine, Shape},
    step::{Step, playable, playable_from_start},
    text::prefix,
};

/// More moves than this cannot be one game.
const SQUARES: usize = 64;

/// How many moves are enough to tell which game a line belongs to.
const LOOK_AHEAD: usize = 8;

#[derive(Default)]
pub struct Open {
    pub draft: Draft,
    /// No further line continues it, as none does a link or an SGF tree.
    pub is_whole: bool,
    pub has_words_above: bool,
    /// Whether a result has followed its moves.
    pub is_closed: bool,
    /// How many moves its latest line held.
    pub latest: usize,
    lines: usize,
    /// The whole text's.
    rules: Option<HouseRules>,
    has_drops: bool,
}

impl Open {
    pub fn new(
        draft: Draft,
        is_whole: bool,
        has_words_above: bool,
        rules: Option<HouseRules>,
        has_drops: bool,
    ) -> Self {
        Self {
            latest: draft.steps().len(),
            draft,
            is_whole,
            has_words_above,
            rules,
            has_drops,
            ..Self::default()
        }
    }

    pub fn add(&mut self, line: MoveLine) {
        (self.lines, self.latest, self.is_closed) = (self.lines + 1, line.written(), line.result.is_some());
        line.add_to(&mut self.draft);
    }

    pub fn is_in_play(&self) -> bool {
        !self.is_whole
            && !self.is_closed
            && self.draft.position().is_none_or(|position| position.turn().is_some())
    }

    /// Whether, in a list of single moves, a sentence names a square that could be the next one.
    /// Passing over it would give the later moves to the wrong players.
    pub fn may_hide_a_move(&self, sentence: &MoveLine) -> bool {
        self.lines > 1
            && self.latest == 1
            && !self.is_closed
            && playable(self.draft.position(), &sentence.steps) > 0
    }

    /// Whether `line` starts another game. Mostly only one reading is legal. Where neither is, the
    /// line continues this one, so that a slip is reported and not read as two games.
    pub fn gives_way_to(&self, line: &MoveLine, has_title: bool, after_break: bool, following: &str) -> bool {
        let (written, so_far) = (line.written(), self.draft.squares().count());
        if self.is_whole || (written > SQUARES / 2 && so_far + written > SQUARES) {
            return true;
        } else if written == 0 || self.draft.is_empty() {
            return false;
        }
        let (position, after_break) = (self.draft.position(), after_break || self.is_closed);
        let (as_new, as_more) =
            (playable_from_start(self.rules, &line.steps), playable(position, &line.steps));
        let is_list = self.lines <= 1 || after_break;
        // In a list of games, one that goes wrong early fits no better than a chance continuation.
        let fits_neither = self.lines == 1 && !after_break && written > 2 && as_more < written.min(4);
        // A line that was broken inside "11." starts no new count.
        if line.number == Some(1) && so_far > 1 && as_new >= as_more {
            true
        } else if position.is_some_and(|position| position.turn().is_none()) {
            as_new > 0 || written > 2
        } else if as_new > as_more || as_new > 0 && fits_neither {
            as_new > 3 || is_list && (written > 1 || after_break)
        } else if !is_list || self.draft.start.is_some() {
            false
        } else if as_new == written {
            // Three moves that are legal from the start are rarely so by chance.
            self.told_by(following, line, position, after_break)
                .unwrap_or(written >= if has_title { 2 } else { 3 })
        } else {
            // The first move is wrong in both readings. In a list, that spares the game before.
            let is_alike = position.is_some() || written > self.latest;
            as_more == 0 && is_alike && line.number.is_none() && written > 2
        }
    }

    /// Whether a line that is legal both ways, as `e6 f4` is after `f5 f6`, starts a game, if the lines below it tell.
    fn told_by(
        &self,
        following: &str,
        line: &MoveLine,
        position: Option<Position>,
        after_break: bool,
    ) -> Option<bool> {
        let mut steps = line.steps.clone();
        for next in prefix(following, 400).lines() {
            let more = MoveLine::read(next, self.has_drops);
            if more.shape != Shape::Moves || steps.len() >= LOOK_AHEAD {
                break;
            }
            steps.extend(more.steps.into_iter().take(LOOK_AHEAD));
        }
        steps.retain(|step| *step != Step::Pass);
        let is_new = playable_from_start(self.rules, &steps) == steps.len();
        let is_more = playable(position, &steps) == steps.len();
        (is_new != is_more || is_new && after_break && steps.len() >= 3).then_some(is_new)
    }
}
