//! The ways to the coach besides the Advice button. They keep to the same agreement.

use super::{
    Table,
    notice::{Answer, Notice},
    options::Mode,
    overlay::Overlay,
    walk::Walk,
};
use reversi_rules::Player;
use reversi_saved::KeptGame;

/// Whether the agreement of a game in play keeps advice from this side's player.
fn bars_advice(kept: &KeptGame, player: Player) -> bool {
    kept.game.turn().is_some() && !kept.terms.advice[player] && !kept.terms.is_computer(player)
}

/// The person whom an answer would help, unless the game has been played to its end or resigned.
fn asker(kept: &KeptGame) -> Option<Player> {
    let to_move = kept.game.position().turn().filter(|_| kept.game.resigned().is_none())?;
    Some(if kept.is_away(to_move) { to_move.other() } else { to_move })
}

impl Table {
    /// Has the coach go through the walk's game, or else the live one.
    pub(super) fn review(&mut self) -> Answer {
        let mut walk = match &self.overlay {
            Some(Overlay::Walk(walk)) => walk.clone(),
            _ => Walk::of(&self.live.kept),
        };
        self.ask_about(&Player::BOTH, Notice::NoReview)?;
        walk.reviewed = true;
        self.lay_over(Overlay::Walk(walk));
        Ok(())
    }

    /// Allows a question about the sketch's two moves, or refuses it.
    pub(super) fn consult(&mut self) -> Answer {
        let sketched =
            self.sketch.as_ref().and_then(|sketch| sketch.game().turn()).ok_or(Notice::GameOver)?;
        self.ask_about(&[sketched], Notice::NoAdvice)
    }

    /// The numbers help both sides, so they need what a review does.
    pub(super) fn choose_numbers(&mut self, wanted: bool) -> Answer {
        if wanted {
            self.ask_about(&Player::BOTH, Notice::NoReview)?;
        }
        self.show_numbers(wanted);
        let mut settings = self.settings.clone();
        settings.numbers = wanted;
        self.keep_settings(settings);
        Ok(())
    }

    /// The switch stays as it was left, but only for games that are over. In any other it has to be asked for.
    pub(super) fn recall_numbers(&mut self) {
        if self.settings.numbers && self.request.mode != Mode::Replay && self.open_game().is_none() {
            self.show_numbers(true);
        }
    }

    fn show_numbers(&mut self, wanted: bool) {
        match (&mut self.sketch, &mut self.overlay) {
            (Some(sketch), _) => sketch.show_numbers(wanted),
            (None, Some(Overlay::Walk(walk))) => walk.show_numbers(wanted),
            _ => {}
        }
    }

    /// The game that the board is about and whom an answer would help in it, if it can still be played.
    fn open_game(&self) -> Option<(Player, KeptGame)> {
        let kept = match &self.overlay {
            Some(Overlay::Walk(walk)) => self.walked(walk)?,
            _ => self.live.kept.clone(),
        };
        Some((asker(&kept)?, kept))
    }

    /// Puts a question that helps `sides` to the agreement of the game that the board shows, and of no
    /// other. It is counted on the asker's seat, also in a stopped game, which can be played on.
    fn ask_about(&mut self, sides: &[Player], refusal: Notice) -> Answer {
        let Some((asker, mut kept)) = self.open_game() else { return Ok(()) };
        if bars_advice(&kept, asker) || sides.iter().any(|&side| bars_advice(&kept, side)) {
            return Err(refusal);
        }
        kept.advice_asked[asker] = kept.advice_asked[asker].saturating_add(1);
        if kept.id == self.live.kept.id {
            self.live.kept = kept;
        } else if !kept.is_imported() {
            self.saves.storage.put_game(&kept);
        }
        Ok(())
    }
}
