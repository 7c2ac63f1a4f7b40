//! The ways to the coach besides the Advice button. They keep to the same agreement.

use reversi_rules::{Board, Game, Player};
use reversi_saved::{Kept, SavedGame, Seating};

use crate::{
    Rows, Table, Write,
    notice::{Answer, Notice},
    overlay::Overlay,
    walk::Walk,
};

/// A copied board that differs from the live one in no more squares than this gives its moves away.
const NEAR_COPY: u8 = 12;

/// What waits for the players to say that their game may become practice.
pub enum Held {
    Review,
    /// The page asks again.
    Consult,
    Numbers,
    PlayFromHere(Option<Box<Seating>>),
}

/// Whether the agreement keeps advice from this side's player.
fn bars_advice(saved: &SavedGame, player: Player) -> bool {
    !saved.terms.advice[player] && !saved.terms.is_computer(player)
}

/// Whether it was neither played to its end nor resigned.
fn is_unfinished(saved: &SavedGame) -> bool {
    saved.game.position().turn().is_some() && saved.game.resigned().is_none()
}

fn is_near_copy(copy: Board, of: Board) -> bool {
    let differs = |player| copy.discs(player) ^ of.discs(player);
    copy.size() == of.size() && (differs(Player::Dark) | differs(Player::Light)).len() <= NEAR_COPY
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
        self.ask_about(&Player::BOTH, Notice::NoReview, Held::Review)?;
        walk.reviewed = true;
        self.lay_over(Overlay::Walk(walk));
        Ok(())
    }

    /// Allows a question about the sketch's two moves, or refuses it.
    pub(crate) fn consult(&mut self) -> Answer {
        let sketched =
            self.sketch.as_ref().and_then(|sketch| sketch.game().turn()).ok_or(Notice::GameOver)?;
        self.ask_about(&[sketched], Notice::NoAdvice, Held::Consult)
    }

    /// The numbers help both sides, so they need what a review does. The next board opens without them.
    pub(crate) fn choose_numbers(&mut self, wanted: bool) -> Answer {
        if wanted {
            self.ask_about(&Player::BOTH, Notice::NoReview, Held::Numbers)?;
        }
        match (&mut self.sketch, &mut self.overlay) {
            (Some(sketch), _) => sketch.show_numbers(wanted),
            (None, Some(Overlay::Walk(walk))) => walk.show_numbers(wanted),
            _ => {}
        }
        Ok(())
    }

    /// A copy of a game is a way to the coach too, since the copy can be stopped, or played under another agreement.
    pub(crate) fn allow_copy(&mut self, chosen: &Option<Seating>) -> Answer {
        let live = &self.live.kept;
        let is_copy = match &self.overlay {
            Some(Overlay::Walk(_)) => true,
            Some(Overlay::Editor(editor)) => {
                !live.is_blank() && is_near_copy(editor.board, live.game.board())
            }
            _ => false,
        };
        if is_copy { self.expose(Held::PlayFromHere(chosen.clone().map(Box::new))) } else { Ok(()) }
    }

    pub(crate) fn go_ahead(&mut self, rows: Option<&Rows>) -> Answer {
        let Some(held) = self.held.take() else { return Ok(()) };
        self.note_seen_by_coach();
        match held {
            Held::Review => self.review(),
            Held::Consult => Ok(()),
            Held::Numbers => self.choose_numbers(true),
            Held::PlayFromHere(chosen) => self.play_from_here(chosen.map(|seating| *seating), rows),
        }
    }

    /// However such a game goes on, it does so as practice.
    pub(crate) fn keep_to_agreement(&mut self) {
        let live = &mut self.live.kept;
        if live.coach_saw && live.counts && live.game.turn().is_some() {
            (live.counts, live.helped) = (false, true);
            self.notice = Some(Notice::NowPractice);
        }
    }

    /// Puts a question that helps `sides` to the agreement of the game that the board shows, and of no other.
    /// While that is in play, the question is counted on the seat of whoever it would help.
    fn ask_about(&mut self, sides: &[Player], refusal: Notice, held: Held) -> Answer {
        let Some(saved) = self.subject() else { return Ok(()) };
        let Some(to_move) = saved.game.turn() else { return self.expose(held) };
        let asker = if saved.is_away(to_move) { to_move.other() } else { to_move };
        if sides.iter().chain([&asker]).any(|&side| bars_advice(saved, side)) {
            return Err(refusal);
        }
        self.change_subject(|saved| saved.advice_asked[asker] = saved.advice_asked[asker].saturating_add(1));
        Ok(())
    }

    /// The coach is about to see a game in which it may not advise. A finished one is only noted, in case
    /// its last moves are taken back.
    fn expose(&mut self, held: Held) -> Answer {
        let is_at_stake = |saved: &&SavedGame| {
            saved.counts && !saved.coach_saw && Player::BOTH.into_iter().any(|side| bars_advice(saved, side))
        };
        match self.subject().filter(is_at_stake).map(is_unfinished) {
            Some(true) => {
                self.held = Some(held);
                return Err(Notice::WouldBePractice);
            }
            Some(false) => self.note_seen_by_coach(),
            None => {}
        }
        Ok(())
    }

    fn note_seen_by_coach(&mut self) {
        self.change_subject(|saved| saved.coach_saw = true);
        // The live game may be about to make way for its copy.
        self.save_live();
    }

    fn change_subject(&mut self, change: impl FnOnce(&mut SavedGame)) {
        let stamp = self.stamp();
        if self.subject().is_some_and(|saved| saved.id == self.live.kept.id) {
            change(&mut self.live.kept);
        } else if let Some(walked) = self.walked.as_mut().filter(|walked| !walked.imported) {
            change(walked);
            self.writes.extend(Write::noting(walked, stamp));
        }
    }
}
