//! The one decision behind every way into a game: who plays which color, on which side of the tablet,
//! under what agreement, and whether it counts. The game that was out stays on the shelf.

use super::{
    Table,
    notice::{Answer, Notice},
    options::Mode,
    overlay::Overlay,
    walk::Walk,
};
use reversi_rules::{Game, HouseRules, Player};
use reversi_saved::{ALL, Agreement, GameId, KeptGame, SavedGame, Seating, Terms, fingerprint, tags};

pub enum Way {
    /// The players have said who they are.
    Chosen(Seating),
    /// Only names were given. Whoever is at the table under one of them stays who and where they are.
    Agreed(Agreement),
    Rematch,
    /// A board for whoever comes next.
    Cleared,
    /// From what a walk, the lesson or the editor shows, with the players' own choice if they made one.
    FromHere(Option<Seating>),
    Shelf(GameId),
    /// A game that came in a link, or the stored one that it belongs to.
    Link(Box<KeptGame>),
}

impl Table {
    pub(super) fn sit_down(&mut self, way: Way) -> Answer {
        // Someone who starts a game over the live one has been told what becomes of that.
        let forewarned =
            self.overlay.is_none() && matches!(way, Way::Chosen(_) | Way::Agreed(_) | Way::Rematch);
        let kept = self.decide(way)?;
        self.replace_live(kept);
        self.notice.take_if(|notice| forewarned && *notice == Notice::PutAside);
        Ok(())
    }

    fn decide(&self, way: Way) -> Result<KeptGame, Notice> {
        let from_the_start = |seating: Seating| self.begin_afresh(&seating, None);
        Ok(match way {
            Way::Chosen(seating) => from_the_start(seating),
            Way::Agreed(agreement) => from_the_start(self.recognizing(agreement)),
            Way::Rematch => self.rematch(),
            Way::Cleared if matches!(self.overlay, Some(Overlay::Lesson(_))) => {
                from_the_start(self.as_taught())
            }
            Way::Cleared => self.cleared(),
            Way::FromHere(chosen) => self.played_on(chosen)?,
            Way::Shelf(id) => self.resumed(self.saves.storage.game(id).ok_or(Notice::Unreadable)?),
            Way::Link(kept) => self.resumed(*kept),
        })
    }

    fn begin(&self, seating: &Seating, game: Game) -> KeptGame {
        seating.begin(self.unused_id(), game, self.clock.now())
    }

    /// An even opening follows from the game's thread, so two homes that begin one game draw the same.
    fn begin_afresh(&self, seating: &Seating, thread: Option<GameId>) -> KeptGame {
        let rules = seating.agreement.rules;
        let mut kept = self.begin(seating, Game::new(rules));
        kept.thread = thread.unwrap_or(kept.thread);
        if seating.match_terms.even_opening {
            let lot = fingerprint(&tags::thread(kept.thread));
            kept.adopt_moves(&Game::from_even_opening(rules, lot));
        }
        kept
    }

    /// A game that has its own players. Its stop time belonged to an earlier sitting, if it has passed.
    pub(super) fn resumed(&self, mut kept: KeptGame) -> KeptGame {
        kept.terms.forget_past_stop(self.clock.now());
        kept
    }

    /// Nobody's board, as its attributes describe it.
    pub(super) fn cleared(&self) -> KeptGame {
        let game = Game::new(self.request.game.rules());
        SavedGame::new(self.unused_id(), game, self.request.terms, self.clock.now()).into()
    }

    /// A page that is about the lesson may name the opponent for afterwards.
    fn as_taught(&self) -> Seating {
        let terms = if self.request.mode == Mode::Lesson { self.request.terms } else { Terms::default() };
        Agreement { terms, ..Agreement::default() }.into()
    }

    /// The lesson ends at a game like those that it showed.
    pub(super) fn leave_lesson(&mut self) -> Answer {
        let live = &self.live.kept;
        let is_as_taught = live.game.rules() == HouseRules::default()
            && live.terms.computer == self.as_taught().agreement.terms.computer;
        if is_as_taught && live.game.turn().is_some() {
            self.overlay = None;
            return Ok(());
        }
        self.sit_down(Way::Cleared)
    }

    fn recognizing(&self, agreement: Agreement) -> Seating {
        let mut before = Seating::of(&self.live.kept);
        let stays = |before: &Seating, player: Player| {
            !agreement.names[player].is_empty() && before.agreement.names[player] == agreement.names[player]
        };
        if !Player::BOTH.into_iter().any(|player| stays(&before, player)) {
            let mut swapped = before.clone();
            swapped.swap_colors();
            if Player::BOTH.into_iter().any(|player| stays(&swapped, player)) {
                before = swapped;
            }
        }
        let mut seating =
            Seating { far: before.far, match_terms: before.match_terms, ..agreement.clone().into() };
        for player in Player::BOTH.into_iter().filter(|&player| stays(&before, player)) {
            seating.people[player] = before.people[player].clone();
        }
        seating
    }

    fn rematch(&self) -> KeptGame {
        let live = &self.live.kept;
        let mut seating = Seating::of(live);
        seating.swap_colors();
        seating.agreement.terms.stop_at = self.present_stop();
        // The players of a record are not in the room.
        for player in Player::BOTH.into_iter().filter(|&player| seating.people[player].is_none()) {
            seating.agreement.names[player].clear();
        }
        let mut thread = self.rematch_thread();
        if let Some(shared) = thread {
            let mut begun = self.saves.storage.games(&tags::thread(shared), ALL);
            begun.retain(|kept| kept.deleted.is_none());
            match begun.pop() {
                Some(begun) if begun.game.turn().is_some() => return self.resumed(begun),
                Some(_) => thread = None,
                None => {}
            }
        }
        let mut kept = self.begin_afresh(&seating, thread);
        kept.series = live.series;
        kept
    }

    /// Both homes may ask for the rematch, and must get the same game.
    pub(super) fn rematch_thread(&self) -> Option<GameId> {
        let live = &self.live.kept;
        live.home().map(|_| fingerprint(&tags::thread(live.thread)))
    }

    fn played_on(&self, chosen: Option<Seating>) -> Result<KeptGame, Notice> {
        let overlay = self.overlay.as_ref().ok_or(Notice::LookOnly)?;
        let mut game = overlay.shown(&self.live.kept.game).ok_or(Notice::LookOnly)?;
        game.resume();
        game.turn().ok_or(Notice::GameOver)?;
        let random_moves = game.random_moves();
        (game.info, game.tags) = Default::default();
        game.note_random_moves(random_moves);
        Ok(match (overlay, chosen) {
            (Overlay::Walk(walk), _) => self.second_try(walk, game),
            (_, Some(chosen)) => self.begin(&chosen, game),
            (Overlay::Lesson(_), None) => self.begin(&self.as_taught(), game),
            (Overlay::Editor(_), None) => {
                self.begin(&Seating { counts: false, ..Agreement::default().into() }, game)
            }
        })
    }

    /// The walked game's own players try again at this tablet, and their tally stays as it is.
    fn second_try(&self, walk: &Walk, game: Game) -> KeptGame {
        let first_try = self.walked(walk).unwrap_or_else(|| {
            let record = SavedGame::new(self.unused_id(), walk.game().clone(), Terms::default(), 0);
            SavedGame { counts: false, ..record }.into()
        });
        let mut seating = Seating { counts: false, home: None, ..Seating::of(&first_try) };
        seating.agreement.terms.stop_at = self.present_stop();
        let mut kept = self.begin(&seating, game);
        (kept.series, kept.second_try) = (first_try.series, true);
        kept
    }

    /// The game that a walk goes through, if this device has it.
    pub(super) fn walked(&self, walk: &Walk) -> Option<KeptGame> {
        let (live, storage) = (&self.live.kept, &self.saves.storage);
        match walk.id {
            Some(id) if id == live.id => Some(live.clone()),
            Some(id) => storage.game(id),
            None if live.game == *walk.game() => Some(live.clone()),
            None => storage
                .games(&tags::moves(walk.game()), ALL)
                .into_iter()
                .find(|kept| kept.game == *walk.game()),
        }
    }

    pub(super) fn put_aside(&mut self) -> Answer {
        self.live.kept.terms.forget_past_stop(self.clock.now());
        self.save_game();
        let notice = (!self.live.kept.is_blank()).then(|| self.put_aside_notice());
        self.sit_down(Way::Cleared)?;
        self.notice = notice;
        Ok(())
    }

    fn put_aside_notice(&self) -> Notice {
        if self.is_unsaved() { Notice::PutAsideUnsaved } else { Notice::PutAside }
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
