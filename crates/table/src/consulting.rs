//! The ways to the coach besides the Advice button. They keep to the same agreement.

use reversi_rules::{Game, Player};
use reversi_saved::{Kept, SavedGame};

use crate::{
    Rows, Table, Write,
    notice::{Answer, Notice},
    overlay::Overlay,
    walk::Walk,
};

/// Whether the agreement of a game in play keeps advice from this side's player.
fn bars_advice(saved: &SavedGame, player: Player) -> bool {
    saved.game.turn().is_some() && !saved.terms.advice[player] && !saved.terms.is_computer(player)
}

/// The person whom an answer would help, unless the game has been played to its end or resigned.
fn asker(saved: &SavedGame) -> Option<Player> {
    let to_move = saved.game.position().turn().filter(|_| saved.game.resigned().is_none())?;
    Some(if saved.is_away(to_move) { to_move.other() } else { to_move })
}

impl Table {
    pub(crate) fn look_at(&mut self, kept: Kept<SavedGame>) {
        self.lay_over(Overlay::Walk(Walk::of(&kept)));
        self.walked = Some(kept);
    }

    /// A record of one of this device's games is that game, with its agreement.
    pub(crate) fn walk_through(&mut self, record: Game, rows: Option<&Rows>) {
        let is_it = |kept: &&Kept<SavedGame>| {
            kept.deleted.is_none() && kept.with_people(&self.roster).record() == record
        };
        match rows.into_iter().flat_map(|rows| &rows.games).find(is_it) {
            Some(kept) => self.look_at(kept.clone()),
            None => self.lay_over(Overlay::Walk(Walk::new(record))),
        }
    }

    /// Has the coach go through the walk's game, or else the live one.
    pub(crate) fn review(&mut self) -> Answer {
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
    pub(crate) fn consult(&mut self) -> Answer {
        let sketched =
            self.sketch.as_ref().and_then(|sketch| sketch.game().turn()).ok_or(Notice::GameOver)?;
        self.ask_about(&[sketched], Notice::NoAdvice)
    }

    /// The numbers help both sides, so they need what a review does.
    pub(crate) fn choose_numbers(&mut self, wanted: bool) -> Answer {
        if wanted {
            self.ask_about(&Player::BOTH, Notice::NoReview)?;
        }
        self.show_numbers(wanted);
        self.settings.numbers = wanted;
        self.save_settings();
        Ok(())
    }

    /// The switch stays as it was left, but only for games that are over. In any other it has to be asked for.
    pub(crate) fn recall_numbers(&mut self) {
        if self.settings.numbers && self.keeps_games() && self.subject().and_then(asker).is_none() {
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

    /// Puts a question that helps `sides` to the agreement of the game that the board shows, and of no
    /// other. It is counted on the asker's seat, also in a stopped game, which can be played on.
    fn ask_about(&mut self, sides: &[Player], refusal: Notice) -> Answer {
        let Some((asker, saved)) = self.subject().and_then(|saved| Some((asker(saved)?, saved))) else {
            return Ok(());
        };
        if bars_advice(saved, asker) || sides.iter().any(|&side| bars_advice(saved, side)) {
            return Err(refusal);
        }
        let (asked, stamp) = (saved.advice_asked[asker].saturating_add(1), self.stamp());
        if saved.id == self.live.kept.id {
            self.live.kept.advice_asked[asker] = asked;
        } else if let Some(walked) = self.walked.as_mut().filter(|walked| !walked.imported) {
            walked.advice_asked[asker] = asked;
            self.writes.extend(Write::noting(walked, stamp));
        }
        Ok(())
    }
}
