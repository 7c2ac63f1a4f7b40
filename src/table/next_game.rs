//! The ways in which another game takes the live game's place. The old one stays on the shelf.

use super::{
    Table,
    notice::{Answer, Notice},
    overlay::Overlay,
    play::IS_WHOLE,
    walk::Walk,
};
use crate::{
    level::Level,
    rules::Game,
    store::{
        ALL, Agreement, GameId, KeptGame, SavedGame,
        copies::{self, Source, Winner},
        tags,
    },
};

impl Table {
    /// The live game's agreement, as the starting point for the next one.
    pub(super) fn next_agreement(&self) -> Agreement {
        let mut agreement = self.live.kept.agreement();
        agreement.terms.forget_past_stop(self.clock.now());
        agreement
    }

    pub(super) fn new_game(&mut self, agreement: &Agreement) {
        // Over the live game, the players have been asked already. From the lesson they have not.
        let forewarned = self.overlay.is_none();
        self.begin(Game::new(agreement.rules), agreement);
        self.notice.take_if(|notice| forewarned && *notice == Notice::PutAside);
    }

    pub(super) fn rematch(&mut self) {
        let (series, swapped) = (self.live.kept.series, self.live.kept.swapped);
        let practice = self.live.kept.practice;
        let mut agreement = self.next_agreement();
        agreement.swap_colors();
        self.new_game(&agreement);
        (self.live.kept.series, self.live.kept.swapped) = (series, !swapped);
        self.live.kept.practice = practice;
    }

    fn put_aside_notice(&self) -> Notice {
        if self.is_unsaved() { Notice::PutAsideUnsaved } else { Notice::PutAside }
    }

    pub(super) fn put_aside(&mut self) {
        let now = self.clock.now();
        self.live.kept.terms.forget_past_stop(now);
        self.save_game();
        let notice = self.put_aside_notice();
        self.new_game(&self.next_agreement());
        self.notice = Some(notice);
    }

    /// Plays on, as a new game, from what a walk, the lesson or the editor shows.
    pub(super) fn play_from_here(&mut self) -> Answer {
        let overlay = self.overlay.as_ref().ok_or(Notice::LookOnly)?;
        let second_try = matches!(overlay, Overlay::Walk(_));
        let mut game = overlay.shown(&self.live.kept.game).ok_or(Notice::LookOnly)?;
        game.resume();
        game.turn().ok_or(Notice::GameOver)?;
        game.info = Default::default();
        self.begin(game, &self.next_agreement());
        self.live.kept.counts = !second_try;
        Ok(())
    }

    pub(super) fn open_saved(&mut self, id: GameId) -> Answer {
        let mut kept = self.saves.storage.game(id).ok_or(Notice::Unreadable)?;
        kept.terms.forget_past_stop(self.clock.now());
        self.replace_live(kept);
        Ok(())
    }

    /// Opens a game that came in a link, beside any copies of it that are stored already.
    pub(super) fn receive(&mut self, mut link: SavedGame) {
        if IS_WHOLE && !self.saves.keeps_games {
            return self.lay_over(Overlay::Walk(Walk::new(link.game)));
        }
        link.terms.forget_past_stop(self.clock.now());
        let live = &self.live.kept;
        let mut copies = self.saves.storage.games(&tags::thread(link.thread), ALL);
        copies.retain(|kept| kept.id != live.id && kept.deleted.is_none());
        if live.thread == link.thread {
            copies.push(live.clone());
        }
        let Some(place) =
            copies::counterpart(copies.iter().map(|kept| &kept.saved).enumerate(), &link, Source::Link)
        else {
            self.open_separately(link);
            self.notice = (!copies.is_empty()).then_some(Notice::LinkDiverges).or(self.notice);
            return;
        };
        let mut kept = copies.swap_remove(place);
        let further = link.game.moves().len().cmp(&kept.game.moves().len());
        if further.is_lt() {
            self.replace_live(kept);
            (self.notice, self.older_link) = (Some(Notice::LinkOlder), Some(link));
            return;
        }
        if copies::winner(&kept, &link, Source::Link) == Winner::Offered {
            kept.adopt_moves(&link.game);
        }
        let (known, sent) = (&mut kept.game.info, link.game.info);
        known.dark = known.dark.take().or(sent.dark);
        known.light = known.light.take().or(sent.light);
        self.replace_live(kept);
        self.notice = further.is_gt().then_some(Notice::LinkContinues).or(self.notice);
    }

    pub(super) fn open_separately(&mut self, mut link: SavedGame) {
        link.id = self.unused_id();
        self.replace_live(link.into());
    }

    fn begin(&mut self, game: Game, agreement: &Agreement) {
        let mut terms = agreement.terms;
        terms.computer = terms.computer.filter(|computer| Level::from_code(computer.level).is_some());
        let mut saved = SavedGame::new(self.unused_id(), game, terms, self.clock.now());
        saved.set_names(&agreement.names);
        self.replace_live(saved.into());
    }

    pub(super) fn replace_live(&mut self, kept: KeptGame) {
        if kept.id != self.live.kept.id {
            if self.live.kept.is_blank() && self.saves.seen.is_some() {
                self.saves.storage.remove(&self.live.kept.key());
            }
            self.notice = self.live.kept.in_progress().then(|| self.put_aside_notice());
            self.begun_under = vec![self.request.signature.clone()];
        }
        self.take_out(kept);
        (self.overlay, self.sketch, self.older_link) = (None, None, None);
    }
}
