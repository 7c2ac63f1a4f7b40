//! The ways to the coach besides the Advice button. They keep to the same agreement.

use super::{
    Table,
    aside::Aside,
    notice::{Answer, Notice},
    walk::Walk,
};
use crate::{
    rules::{Game, Player},
    store::{SavedGame, saved_games},
};

/// Whether the agreement of a game in play keeps advice from this side's player.
fn bars(saved: &SavedGame, player: Player) -> bool {
    saved.game.turn().is_some() && !saved.terms.advice[player] && !saved.terms.is_computer(player)
}

impl Table {
    /// Has the coach go through the walk's game, or else the live one.
    pub(super) fn review(&mut self) -> Answer {
        let mut walk = match &self.aside {
            Some(Aside::Walk(walk)) => walk.clone(),
            _ => Walk::new(self.live.saved.game.clone()),
        };
        if self.is_off_limits(walk.game()) {
            return Err(Notice::NoReview);
        }
        if self.live.saved.game.continues(walk.game()) {
            self.count_question();
        }
        walk.reviewed = true;
        self.lay_over(Aside::Walk(walk));
        Ok(())
    }

    /// Allows a question about the sketch's two moves, or refuses it.
    pub(super) fn consult(&mut self) -> Answer {
        let sketched =
            self.sketch.as_ref().and_then(|sketch| sketch.game().turn()).ok_or(Notice::GameOver)?;
        let live = &self.live.saved;
        // A sketch can go on for either side, so its turn matters as well as the game's.
        let barred = match &self.aside {
            Some(Aside::Walk(walk)) if !live.game.continues(walk.game()) => {
                return if self.is_off_limits(walk.game()) { Err(Notice::NoAdvice) } else { Ok(()) };
            }
            _ => bars(live, sketched) || bars(live, self.asker()),
        };
        if barred {
            return Err(Notice::NoAdvice);
        }
        self.count_question();
        Ok(())
    }

    /// Whether `game` is still being played, here or on the shelf, by someone who may not be advised.
    fn is_off_limits(&self, game: &Game) -> bool {
        let guards = |saved: &SavedGame| {
            saved.game.continues(game) && Player::BOTH.into_iter().any(|player| bars(saved, player))
        };
        guards(&self.live.saved) || saved_games(&*self.saves.store).any(|saved| guards(&saved))
    }

    /// The person whom an answer would help now.
    fn asker(&self) -> Player {
        let SavedGame { game, terms, .. } = &self.live.saved;
        terms.computer.map(|computer| computer.side.other()).or(game.turn()).unwrap_or(Player::Dark)
    }

    /// Shows both players that the coach was asked during their game.
    fn count_question(&mut self) {
        if self.live.saved.game.turn().is_some() {
            let asker = self.asker();
            let asked = &mut self.live.saved.advice_asked[asker];
            *asked = asked.saturating_add(1);
        }
    }
}
