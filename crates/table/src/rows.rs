//! The stored rows that an intent needs, and following what others have done to them.

use reversi_rules::{ByPlayer, Player};
use reversi_saved::{Agreement, Chair, GameId, Kept, Roster, SavedGame, Seating, link, tags};

use crate::{Intent, Table, notice::Notice, overlay::Overlay, room::RoomIntent};

#[derive(Default)]
pub struct Wanted {
    pub games: Vec<GameId>,
    /// Further games, by the start of a tag.
    pub tagged: Vec<String>,
    /// The pair whose agreement is wanted.
    pub pair: Option<ByPlayer<Chair>>,
}

/// What was [`Wanted`], with the settings and the people.
#[derive(Default)]
pub struct Rows {
    pub settings: Option<String>,
    pub roster: Roster,
    pub games: Vec<Kept<SavedGame>>,
    /// Games that were asked for by id, and are damaged or from a newer release.
    pub unreadable: Vec<GameId>,
    /// With the side of the first of the pair.
    pub agreement: Option<(Agreement, Player)>,
}

impl Rows {
    pub(crate) fn game(&self, id: GameId) -> Option<&Kept<SavedGame>> {
        self.games.iter().find(|kept| kept.id == id)
    }

    pub(crate) fn is_taken(&self, id: GameId) -> bool {
        self.game(id).is_some() || self.unreadable.contains(&id)
    }

    pub(crate) fn on_shelf(&self, id: GameId) -> Result<Kept<SavedGame>, Notice> {
        let missing = if self.unreadable.contains(&id) { Notice::Unreadable } else { Notice::Gone };
        self.game(id).filter(|kept| kept.deleted.is_none()).cloned().ok_or(missing)
    }
}

impl Table {
    /// `None` for an intent that needs no rows, and so can be answered at once.
    pub fn wanted(&self, intent: &Intent) -> Option<Wanted> {
        let mut wanted = Wanted { games: vec![self.live.kept.id, self.spare_id], ..Wanted::default() };
        wanted.games.extend(self.deleted.into_iter().chain(self.walked.as_ref().map(|kept| kept.id)));
        let chairs = |saved: &SavedGame| Seating::of(saved).chairs();
        match intent {
            Intent::Refresh
            | Intent::SitDown(_)
            | Intent::PlayOut(_)
            | Intent::Seat(..)
            | Intent::SetHome(_) => {}
            Intent::Open(id) | Intent::Look(id) => wanted.games.push(*id),
            Intent::Walk(Some(game)) => wanted.tagged.push(tags::moves(game)),
            Intent::PlayFromHere => wanted.pair = self.subject().map(chairs),
            Intent::Rematch => {
                wanted.pair = Some(chairs(&self.live.kept));
                wanted.games.extend(self.rematch_thread());
                wanted.tagged.extend(self.rematch_thread().map(tags::thread));
            }
            Intent::Receive(text) | Intent::Room(RoomIntent::Join(text, _) | RoomIntent::Hear(text)) => {
                let link = link::read(text, 0).ok()?;
                wanted.games.push(link.thread);
                wanted.tagged = vec![tags::thread(link.thread), tags::travelled(link.series)];
            }
            _ => return None,
        }
        Some(wanted)
    }

    /// Follows what the shelf and other tabs did.
    pub(crate) fn follow(&mut self, rows: &Rows) {
        self.roster = rows.roster.clone();
        rows.settings.iter().for_each(|text| self.settings.merge(text));
        if rows.is_taken(self.spare_id) {
            self.fresh_id();
        }
        if let Some(walked) = &mut self.walked {
            rows.game(walked.id).into_iter().for_each(|theirs| walked.merge(theirs.text()));
        }
        if let Some(Ok(put_back)) = self.deleted.map(|id| rows.on_shelf(id)) {
            self.deleted = None;
            if self.live.kept.is_blank() {
                self.replace_live(put_back);
                self.save_live();
            }
        }
        if let Some(theirs) = rows.game(self.live.kept.id).filter(|_| !self.live.kept.is_new()) {
            self.follow_live(theirs.text());
        }
    }

    fn follow_live(&mut self, theirs: &str) {
        let (id, line) = (self.live.kept.id, self.live.kept.game.clone());
        self.live.kept.merge(theirs);
        if self.live.kept.deleted.is_some() {
            let editor = self.overlay.take().filter(|overlay| matches!(overlay, Overlay::Editor(_)));
            let cleared = self.cleared();
            self.replace_live(cleared);
            (self.overlay, self.deleted, self.notice) = (editor, Some(id), Some(Notice::Deleted));
            self.save_live();
        } else if self.live.kept.game != line {
            (self.live.pending, self.notice) = (None, Some(Notice::ChangedElsewhere));
        }
    }
}
