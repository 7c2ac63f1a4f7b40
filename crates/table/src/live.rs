//! The game being played: taps, each player's help, takebacks and stopping.

use serde::{Deserialize, Serialize};

use super::notice::{Answer, Notice};
use reversi_rules::{ByPlayer, Move, Outcome, Player, Square, SquareSet, board_view::BoardView};
use reversi_saved::{Help, Kept, SavedGame, Takebacks};

/// A nudge, then candidates, then the best move.
const ADVICE_STEPS: u8 = 3;

/// What the table is in the middle of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pending {
    /// A move is shown, and waits for a second tap.
    Preview(Square),
    /// The last move is played and saved, but its player has yet to turn these discs.
    Flipping(SquareSet),
    /// The same, once the missed lines have been pointed out.
    Missed(SquareSet),
    /// This player is asked to allow a takeback.
    Consent(Player),
    /// The same, while these discs are still to be turned.
    ConsentWhileFlipping(Player, SquareSet),
    /// The coach has been asked this many times about this move.
    Advice(u8),
    /// A preview while advice is on show.
    AdvisedPreview(u8, Square),
    /// Version 1's "Finish". It is read from old saves, and never shown.
    Finished,
}

/// What the host page is told.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", content = "detail", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Event {
    Move(Move),
    Undo,
    End { outcome: Outcome, score: ByPlayer<u8> },
}

pub struct Live {
    pub kept: Kept<SavedGame>,
    pub pending: Option<Pending>,
    pub events: Vec<Event>,
    /// Whether the coach has asked "Try again?" about the last move.
    is_questioned: bool,
}

impl Live {
    pub fn new(kept: Kept<SavedGame>) -> Self {
        Self { kept, pending: None, events: Vec::new(), is_questioned: false }
    }

    pub fn tap(&mut self, square: Square, help: ByPlayer<Help>) -> Answer {
        if !self.unturned().is_empty() {
            return self.turn_by_hand(square);
        }
        let player = self.kept.game.turn().ok_or(Notice::GameOver)?;
        self.check_is_here(player)?;
        let help = help[player];
        if help.preview && self.preview() != Some(square) {
            self.kept.game.position().after(square)?;
            let advised = self.advice().map(|step| Pending::AdvisedPreview(step, square));
            self.pending = advised.or(Some(Pending::Preview(square)));
            return Ok(());
        }
        let played = self.play(square)?;
        if help.flip_myself && !played.flipped.is_empty() {
            self.pending = Some(Pending::Flipping(played.flipped));
        }
        self.announce_end();
        Ok(())
    }

    fn check_is_here(&self, player: Player) -> Answer {
        match self.kept.is_away(player) {
            true if self.kept.terms.is_computer(player) => Err(Notice::ComputerToMove),
            true => Err(Notice::OtherHomeToMove),
            false => Ok(()),
        }
    }

    /// The move that waits for a second tap.
    pub fn preview(&self) -> Option<Square> {
        match self.pending? {
            Pending::Preview(square) | Pending::AdvisedPreview(_, square) => Some(square),
            _ => None,
        }
    }

    /// The step of advice that is on show.
    fn advice(&self) -> Option<u8> {
        match self.pending? {
            Pending::Advice(step) | Pending::AdvisedPreview(step, _) => Some(step),
            _ => None,
        }
    }

    /// Names the computer's present turn, so that a late answer to an earlier one is known.
    pub fn computer_turn(&self) -> Option<String> {
        let waiting = self.kept.terms.is_computer(self.kept.game.turn()?) && self.unturned().is_empty();
        waiting.then(|| format!("{}:{}", self.kept.id, self.kept.game.transcript()))
    }

    /// In practice, the coach looks at the person's move before the computer answers it.
    pub fn wants_second_look(&self) -> bool {
        let is_persons =
            self.kept.game.last_move().is_some_and(|last| !self.kept.terms.is_computer(last.player));
        let was_chosen = self.kept.game.moves().len() > self.kept.game.random_moves();
        self.kept.practice
            && is_persons
            && was_chosen
            && !self.is_questioned
            && self.computer_turn().is_some()
    }

    pub fn note_question(&mut self) {
        self.is_questioned = true;
        self.kept.helped |= self.kept.practice;
    }

    pub fn play_for_computer(&mut self, square: Square, turn: &str) -> Answer {
        if self.computer_turn().as_deref() == Some(turn) {
            self.play(square)?;
            self.announce_end();
        }
        Ok(())
    }

    fn play(&mut self, square: Square) -> Result<Move, Notice> {
        let played = self.kept.game.play(square)?;
        (self.pending, self.is_questioned) = (None, false);
        self.events.push(Event::Move(played));
        Ok(played)
    }

    /// A game ends when its last disc has been turned.
    pub fn outcome(&self) -> Option<Outcome> {
        self.kept.game.outcome().filter(|_| self.unturned().is_empty())
    }

    fn announce_end(&mut self) {
        let score = self.kept.game.score();
        self.events.extend(self.outcome().map(|outcome| Event::End { outcome, score }));
    }

    pub fn dismiss(&mut self) {
        let was_flipping = !self.unturned().is_empty();
        self.pending = None;
        if was_flipping {
            self.announce_end();
        }
    }

    pub fn decline(&mut self) {
        self.pending = Some(self.unturned()).filter(|discs| !discs.is_empty()).map(Pending::Flipping);
    }

    /// The discs that the last move flipped but that still show their old face.
    fn unturned(&self) -> SquareSet {
        match self.pending {
            Some(
                Pending::Flipping(discs) | Pending::Missed(discs) | Pending::ConsentWhileFlipping(_, discs),
            ) => self.kept.game.last_move().map_or(SquareSet::EMPTY, |last| last.flipped & discs),
            _ => SquareSet::EMPTY,
        }
    }

    fn turn_by_hand(&mut self, square: Square) -> Answer {
        if self.kept.game.board().owner(square).is_none() {
            self.point_out_missed();
            return Ok(());
        }
        if !self.unturned().contains(square) {
            return Err(Notice::NotEnclosed(square));
        }
        let left = self.unturned() ^ square.into();
        self.pending = match self.pending {
            _ if left.is_empty() => None,
            Some(Pending::Missed(_)) => Some(Pending::Missed(left)),
            _ => Some(Pending::Flipping(left)),
        };
        self.announce_end();
        Ok(())
    }

    pub fn point_out_missed(&mut self) {
        if !self.unturned().is_empty() {
            self.pending = Some(Pending::Missed(self.unturned()));
        }
    }

    /// The latest move or resignation by someone at this table: how many moves came before it, and whose it is.
    fn latest_own_act(&self) -> Option<(usize, Player)> {
        let game = &self.kept.game;
        let is_own = |&(_, player): &(usize, Player)| !self.kept.is_away(player);
        if let Some(player) = game.resigned() {
            return Some((game.moves().len(), player)).filter(is_own);
        }
        let moves = game.history().map(|(_, played)| played.player).enumerate();
        moves.filter(is_own).last().filter(|&(place, _)| place >= game.random_moves())
    }

    pub fn may_take_back(&self) -> Result<(usize, Player), Notice> {
        match self.kept.terms.takebacks {
            Takebacks::None if !self.kept.practice => Err(Notice::NoTakebacks),
            _ => self.latest_own_act().ok_or(Notice::NothingToTakeBack),
        }
    }

    /// Drops a preview. Or takes back the last move, first asking the other player if that was agreed.
    /// Another home is asked by the next link.
    pub fn take_back(&mut self, agreed: bool) -> Result<Option<Notice>, Notice> {
        if self.preview().is_some() {
            self.pending = self.advice().map(Pending::Advice);
            return Ok(None);
        }
        let (kept, player) = self.may_take_back()?;
        let (asked, unturned) = (player.other(), self.unturned());
        let asking = if unturned.is_empty() {
            Pending::Consent(asked)
        } else {
            Pending::ConsentWhileFlipping(asked, unturned)
        };
        let asking = Some(asking);
        let consented = agreed && self.pending == asking;
        if self.kept.terms.takebacks == Takebacks::Ask && !self.kept.is_away(asked) && !consented {
            self.pending = asking;
            return Ok(None);
        }
        self.events.extend((kept..self.kept.game.moves().len()).map(|_| Event::Undo));
        let notice = self.kept.game.moves().get(kept).copied().map(Notice::TookBack);
        self.kept.game.rewind_to(kept);
        self.pending = None;
        Ok(notice)
    }

    pub fn may_ask_advice(&self) -> Result<Player, Notice> {
        let player = self.kept.game.turn().ok_or(Notice::GameOver)?;
        self.check_is_here(player)?;
        (self.kept.terms.advice[player] && self.unturned().is_empty())
            .then_some(player)
            .ok_or(Notice::NoAdvice)
    }

    pub fn ask_advice(&mut self) -> Answer {
        let player = self.may_ask_advice()?;
        let step = self.advice().map_or(1, |step| step.min(ADVICE_STEPS - 1) + 1);
        let asked = &mut self.kept.advice_asked[player];
        *asked = asked.saturating_add(u32::from(step == 1));
        self.pending = Some(Pending::Advice(step));
        Ok(())
    }

    pub fn stop(&mut self) -> Answer {
        self.kept.game.turn().ok_or(Notice::GameOver)?;
        self.kept.game.stop();
        self.pending = None;
        self.announce_end();
        Ok(())
    }

    /// Between two homes it takes a turn, so that it cannot cross with a move in the post.
    pub fn may_resign(&self, player: Player) -> bool {
        let kept = &self.kept;
        let is_in_turn = kept.home().is_none() || kept.game.turn() == Some(player);
        kept.terms.resigning && kept.in_progress() && !kept.is_away(player) && is_in_turn
    }

    pub fn resign(&mut self, player: Player) -> Answer {
        self.kept.game.turn().ok_or(Notice::GameOver)?;
        if !self.may_resign(player) {
            return Err(Notice::NoResigning);
        }
        self.kept.game.resign(player);
        self.pending = None;
        self.announce_end();
        Ok(())
    }

    pub fn view(&self, help: ByPlayer<Help>) -> BoardView {
        let game = &self.kept.game;
        let mut view = BoardView::of(game);
        view.show_legal = game.turn().is_some_and(|player| help[player].marks && !self.kept.is_away(player));
        if let (Some(square), Some(player)) = (self.preview(), game.turn()) {
            view.preview = Some(square);
            view.lines = game.board().lines(player, square);
        }
        let unturned = self.unturned();
        if !unturned.is_empty() {
            if matches!(self.pending, Some(Pending::Missed(_))) {
                view.show_last_lines(game);
                view.lines.retain(|line| !(line.discs & unturned).is_empty());
            }
            view.hold_back(unturned);
        }
        view
    }
}
