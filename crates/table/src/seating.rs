//! Every way into a game: who plays which color, on which side of the tablet, under what agreement, and whether it
//! counts. The game that was out stays on the shelf.

use reversi_rules::{Game, Player};
use reversi_saved::{Chair, GameId, Kept, SavedGame, Seating, fingerprint, tags};

use crate::{
    Rows, Table, Write,
    live::Live,
    notice::{Answer, Notice},
    overlay::Overlay,
};

/// The same players, under what they have agreed since. A guest is someone else each time.
fn as_agreed_today(seating: Seating, rows: Option<&Rows>) -> Seating {
    let chairs = seating.chairs();
    match rows.and_then(|rows| rows.agreement.as_ref()) {
        Some((agreement, first)) if chairs.dark != Chair::Guest && chairs.light != Chair::Guest => {
            agreement.apply(seating, *first)
        }
        _ => seating,
    }
}

impl Table {
    pub(crate) fn sit_down(&mut self, seating: &Seating) {
        let saved = self.begin_afresh(seating, None);
        self.start_over_live(Kept::new(saved));
    }

    /// Someone who starts a game over the live one has been told what becomes of that.
    fn start_over_live(&mut self, kept: Kept<SavedGame>) {
        let forewarned = self.overlay.is_none();
        self.replace_live(kept);
        self.notice.take_if(|notice| forewarned && *notice == Notice::PutAside);
    }

    fn begin(&mut self, seating: &Seating, game: Game) -> SavedGame {
        seating.begin(self.fresh_id(), game, self.clock.now())
    }

    /// An even opening follows from the game's thread, so two homes that begin one game draw the same.
    fn begin_afresh(&mut self, seating: &Seating, thread: Option<GameId>) -> SavedGame {
        let mut saved = self.begin(seating, Game::new(seating.rules));
        saved.thread = thread.unwrap_or(saved.thread);
        if seating.terms.even_opening {
            saved.game = Game::from_even_opening(seating.rules, fingerprint(&tags::thread(saved.thread)));
        }
        saved
    }

    /// Puts out a game that has its own players. Its stop time belonged to an earlier sitting, if it has passed.
    pub(crate) fn take_up(&mut self, mut kept: Kept<SavedGame>) {
        kept.terms.forget_past_stop(self.clock.now());
        self.replace_live(kept);
    }

    /// Nobody's board, as its attributes describe it.
    pub(crate) fn cleared(&mut self) -> Kept<SavedGame> {
        let game = Game::new(self.request.game.rules());
        Kept::new(SavedGame::new(self.fresh_id(), game, self.request.terms, self.clock.now()))
    }

    pub(crate) fn rematch(&mut self, rows: Option<&Rows>) {
        let live = &self.live.kept;
        // Two homes must begin the same game, whatever each has agreed with the other in person.
        let mut seating = as_agreed_today(Seating::of(live), rows.filter(|_| live.home().is_none()))
            .with_dark(Player::Light);
        seating.terms.stop_at = self.present_stop();
        let (series, mut thread) = (live.series, self.rematch_thread());
        let mut others = rows.into_iter().flat_map(|rows| &rows.games);
        match others.find(|kept| Some(kept.thread) == thread && kept.deleted.is_none()) {
            Some(begun) if begun.game.turn().is_some() => return self.take_up(begun.clone()),
            Some(_) => thread = None,
            None => {}
        }
        let room = self.live.kept.room.clone().filter(|_| thread.is_some());
        let mut saved = SavedGame { series, ..self.begin_afresh(&seating, thread) };
        if let Some(room) = room {
            saved.begin_in(room);
        }
        if rows.is_some_and(|rows| !rows.is_taken(saved.thread)) {
            saved.id = saved.thread;
        }
        self.start_over_live(Kept::new(saved));
    }

    /// Both homes may ask for the rematch, and must get the same game.
    pub(crate) fn rematch_thread(&self) -> Option<GameId> {
        let live = &self.live.kept;
        live.home().map(|_| fingerprint(&tags::thread(live.thread)))
    }

    /// From what a walk, the lesson or the editor shows, with the players' own choice if they made one.
    pub(crate) fn play_from_here(&mut self, chosen: Option<Seating>, rows: Option<&Rows>) -> Answer {
        self.allow_copy(&chosen)?;
        let overlay = self.overlay.as_ref().ok_or(Notice::LookOnly)?;
        let mut game = overlay.shown(&self.live.kept.game).ok_or(Notice::LookOnly)?;
        game.resume();
        game.turn().ok_or(Notice::GameOver)?;
        let (random_moves, info) = (game.random_moves(), std::mem::take(&mut game.info));
        game.tags.clear();
        game.note_random_moves(random_moves);
        let saved = match (overlay, chosen) {
            (Overlay::Walk(_), _) => self.second_try(game, info, rows),
            (_, Some(chosen)) => self.begin(&chosen, game),
            (Overlay::Lesson(_), None) => {
                self.begin(&Seating { home: None, ..Seating::of(&self.live.kept) }, game)
            }
            (Overlay::Editor(_), None) => self.begin(&Seating { counts: false, ..Seating::default() }, game),
        };
        self.replace_live(Kept::new(saved));
        Ok(())
    }

    /// The walked game's own players try again at this tablet, and their tally stays as it is.
    fn second_try(&mut self, game: Game, info: reversi_rules::Info, rows: Option<&Rows>) -> SavedGame {
        let first_try = self.subject().cloned().unwrap_or(SavedGame { info, ..SavedGame::default() });
        let mut seating =
            Seating { counts: false, home: None, ..as_agreed_today(Seating::of(&first_try), rows) };
        seating.terms.stop_at = self.present_stop();
        let mut saved = self.begin(&seating, game);
        (saved.info.dark, saved.info.light) = (first_try.info.dark, first_try.info.light);
        saved.series = self.subject().map_or(saved.series, |first_try| first_try.series);
        saved.second_try = true;
        saved
    }

    pub(crate) fn put_aside(&mut self) {
        self.live.kept.terms.forget_past_stop(self.clock.now());
        self.save_live();
        let notice = (!self.live.kept.is_blank()).then(|| self.put_aside_notice());
        let cleared = self.cleared();
        self.replace_live(cleared);
        self.notice = notice;
    }

    fn put_aside_notice(&self) -> Notice {
        if self.is_unsaved { Notice::PutAsideUnsaved } else { Notice::PutAside }
    }

    pub(crate) fn replace_live(&mut self, kept: Kept<SavedGame>) {
        let live = &self.live.kept;
        if kept.id != live.id {
            if !live.is_new() && !live.is_worth_keeping() {
                self.writes.push(Write { key: live.key(), text: None });
            }
            self.notice = live.in_progress().then(|| self.put_aside_notice());
            self.begun_under = vec![self.request.signature.clone()];
        }
        (self.live, self.held) = (Live::new(kept), None);
        (self.overlay, self.walked, self.sketch, self.older_link) = (None, None, None, None);
    }
}
