//! The ways in which another game takes the live game's place. The old one stays on the shelf.

use super::{
    Table,
    aside::Aside,
    notice::{Answer, Notice},
};
use crate::{
    rules::Game,
    store::{Agreement, Computer, GameId, SavedGame, saved_games},
};

impl Table {
    /// The live game's agreement, as the starting point for the next one.
    pub(super) fn next_agreement(&self) -> Agreement {
        let mut agreement = self.live.saved.agreement();
        agreement.terms.forget_past_stop(self.clock.now());
        agreement
    }

    pub(super) fn new_game(&mut self, agreement: &Agreement) {
        // Over the live game, the players have been asked already. From the lesson they have not.
        let forewarned = self.aside.is_none();
        self.begin(Game::new(agreement.rules), agreement);
        self.notice.take_if(|_| forewarned);
    }

    pub(super) fn rematch(&mut self) {
        let (series, swapped) = (self.live.saved.series, self.live.saved.swapped);
        let mut agreement = self.next_agreement();
        agreement.swap_colors();
        self.new_game(&agreement);
        (self.live.saved.series, self.live.saved.swapped) = (series, !swapped);
    }

    pub(super) fn put_aside(&mut self) {
        let now = self.clock.now();
        self.live.saved.terms.forget_past_stop(now);
        self.save_game();
        self.new_game(&self.next_agreement());
        self.notice = Some(Notice::PutAside);
    }

    /// Plays on, as a new game, from what a walk, the lesson or the editor shows.
    pub(super) fn play_from_here(&mut self) -> Answer {
        let aside = self.aside.as_ref().ok_or(Notice::LookOnly)?;
        let second_try = matches!(aside, Aside::Walk(_));
        let mut game = aside.shown(&self.live.saved.game).ok_or(Notice::LookOnly)?;
        game.resume();
        game.turn().ok_or(Notice::GameOver)?;
        game.info = Default::default();
        self.begin(game, &self.next_agreement());
        self.live.saved.counts = !second_try;
        Ok(())
    }

    pub(super) fn open_saved(&mut self, id: GameId) -> Answer {
        let mut saved = SavedGame::load(&*self.saves.store, id).ok_or(Notice::Unreadable)?;
        saved.terms.forget_past_stop(self.clock.now());
        self.replace_live(saved);
        Ok(())
    }

    /// Opens a game that came in a link, beside any copies of it that are stored already.
    pub(super) fn receive(&mut self, mut link: SavedGame) {
        let stored = saved_games(&*self.saves.store).filter(|saved| saved.id != self.live.saved.id);
        let copies: Vec<_> =
            stored.chain([self.live.saved.clone()]).filter(|saved| saved.thread == link.thread).collect();
        let longest = |fits: &dyn Fn(&Game) -> bool| {
            copies.iter().filter(|copy| fits(&copy.game)).max_by_key(|copy| copy.game.moves().len()).cloned()
        };
        let length = link.game.moves().len();
        link.terms.forget_past_stop(self.clock.now());
        if let Some(ahead) = longest(&|copy| copy.continues(&link.game) && copy.moves().len() > length) {
            self.replace_live(ahead);
            (self.notice, self.older_link) = (Some(Notice::LinkOlder), Some(link));
        } else if let Some(mut behind) = longest(&|copy| link.game.continues(copy)) {
            let grew = behind.game.moves().len() < length;
            if grew || link.game.turn().is_none() {
                behind.adopt_moves(&link.game);
            }
            let (known, sent) = (&mut behind.game.info, link.game.info);
            known.dark = known.dark.take().or(sent.dark);
            known.light = known.light.take().or(sent.light);
            self.replace_live(behind);
            self.notice = grew.then_some(Notice::LinkContinues).or(self.notice);
        } else {
            self.open_separately(link);
            self.notice = (!copies.is_empty()).then_some(Notice::LinkDiverges).or(self.notice);
        }
    }

    pub(super) fn open_separately(&mut self, mut link: SavedGame) {
        link.id = self.unused_id();
        self.replace_live(link);
    }

    fn begin(&mut self, game: Game, agreement: &Agreement) {
        let mut terms = agreement.terms;
        terms.computer = terms.computer.filter(|computer| Computer::LEVELS.contains(&computer.level));
        let mut saved = SavedGame::new(self.unused_id(), game, terms, self.clock.now());
        saved.set_names(&agreement.names);
        self.replace_live(saved);
    }

    fn replace_live(&mut self, saved: SavedGame) {
        if saved.id != self.live.saved.id {
            if self.live.saved.is_blank() {
                self.saves.store.remove(&SavedGame::key(self.live.saved.id));
            }
            self.notice = self.live.saved.in_progress().then_some(Notice::PutAside);
            self.begun_under = vec![self.request.signature.clone()];
        }
        self.take_out(saved);
        (self.aside, self.sketch, self.older_link) = (None, None, None);
    }
}
