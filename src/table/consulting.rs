//! The ways to the coach besides the Advice button. They keep to the same agreement.

use super::{
    Table,
    notice::{Answer, Notice},
    overlay::Overlay,
    walk::Walk,
};
use crate::{
    rules::{Game, Player},
    store::{
        ALL, SavedGame,
        tags::{UNADVISED, bars_advice},
    },
};

impl Table {
    /// Has the coach go through the walk's game, or else the live one.
    pub(super) fn review(&mut self) -> Answer {
        let mut walk = match &self.overlay {
            Some(Overlay::Walk(walk)) => walk.clone(),
            _ => Walk::of(&self.live.kept),
        };
        if self.is_off_limits(walk.game()) {
            return Err(Notice::NoReview);
        }
        if self.live.kept.game.continues(walk.game()) {
            self.count_question();
        }
        walk.reviewed = true;
        self.lay_over(Overlay::Walk(walk));
        Ok(())
    }

    /// Allows a question about the sketch's two moves, or refuses it.
    pub(super) fn consult(&mut self) -> Answer {
        let sketched =
            self.sketch.as_ref().and_then(|sketch| sketch.game().turn()).ok_or(Notice::GameOver)?;
        let live = &self.live.kept;
        // A sketch can go on for either side, so its turn matters as well as the game's.
        let barred = match &self.overlay {
            Some(Overlay::Walk(walk)) if !live.game.continues(walk.game()) => {
                return if self.is_off_limits(walk.game()) { Err(Notice::NoAdvice) } else { Ok(()) };
            }
            _ => bars_advice(live, sketched) || bars_advice(live, self.asker()),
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
            saved.game.continues(game) && Player::BOTH.into_iter().any(|player| bars_advice(saved, player))
        };
        guards(&self.live.kept) || self.saves.storage.games(UNADVISED, ALL).iter().any(|kept| guards(kept))
    }

    /// The person whom an answer would help now.
    fn asker(&self) -> Player {
        let SavedGame { game, terms, .. } = &self.live.kept.saved;
        terms.computer.map(|computer| computer.side.other()).or(game.turn()).unwrap_or(Player::Dark)
    }

    /// Shows both players that the coach was asked during their game.
    fn count_question(&mut self) {
        if self.live.kept.game.turn().is_some() {
            let asker = self.asker();
            let asked = &mut self.live.kept.advice_asked[asker];
            *asked = asked.saturating_add(1);
        }
    }
}
