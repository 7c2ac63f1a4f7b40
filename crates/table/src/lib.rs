//! The live game. The page sends an [`Intent`], and gets a [`Reply`]: what to draw, and what to store.
//!
//! A [`Table`] holds one game. A walk, a lesson, the position editor or a sketch can lie over that game without
//! touching it. The table knows no storage: it names the rows that an intent needs, and is handed them.

mod consulting;
mod editor;
mod intent;
mod lesson;
mod links;
mod live;
mod notice;
mod options;
mod overlay;
mod players;
mod resuming;
mod room;
mod rows;
mod saving;
mod seating;
mod settings;
mod sketch;
mod stop_time;
mod study;
mod subject;
mod view;
mod walk;

use std::rc::Rc;

pub use intent::Intent;
use live::Live;
use notice::Notice;
pub use options::Options;
use options::{Mode, Request};
use overlay::Overlay;
pub use resuming::Boards;
use reversi_saved::{Clock, GameId, Kept, Roster, SavedGame, Writer};
pub use rows::{Rows, Wanted};
pub use saving::{BOARD, Reply, StoredBoard, Write};
pub use settings::Settings;
use sketch::Sketch;
pub use subject::Subject;
pub use view::Snapshot;

pub struct Table {
    clock: Rc<dyn Clock>,
    /// Each board writes under a name of its own, as two tabs can move at once.
    writer: Writer,
    request: Request,
    settings: Kept<Settings>,
    roster: Roster,
    live: Live,
    overlay: Option<Overlay>,
    /// The game that a walk goes through, if this device has it and it is not the live one.
    walked: Option<Kept<SavedGame>>,
    sketch: Option<Sketch>,
    /// The attributes under which the live game comes back.
    begun_under: Vec<String>,
    /// The id of the next game. It is asked for with other rows, to see that it is free.
    spare_id: GameId,
    /// The game that was deleted while it was out. It comes back if that is undone.
    deleted: Option<GameId>,
    /// A link that would undo moves, until the players have said what to do with it.
    older_link: Option<SavedGame>,
    /// What was refused with [`Notice::WouldBePractice`].
    held: Option<consulting::Held>,
    /// The page has said that what it is given to store does not last.
    is_unsaved: bool,
    // What the present intent has led to.
    notice: Option<Notice>,
    link: Option<String>,
    writes: Vec<Write>,
}

impl Table {
    /// The board that `options` describe. [`resume`](Self::resume) it before anything else.
    pub fn new(options: &Options, clock: Rc<dyn Clock>) -> Self {
        let request = Request::new(options);
        Self {
            writer: clock.random(),
            spare_id: clock.random(),
            begun_under: vec![request.signature.clone()],
            clock,
            request,
            settings: Kept::default(),
            roster: Roster::default(),
            live: Live::new(Kept::default()),
            overlay: None,
            walked: None,
            sketch: None,
            deleted: None,
            older_link: None,
            held: None,
            is_unsaved: false,
            notice: None,
            link: None,
            writes: Vec::new(),
        }
    }

    /// Carries out an intent. `rows` are those that it [wanted](Self::wanted), unless it wanted none or the store failed.
    pub fn apply(&mut self, intent: Intent, mut rows: Option<Rows>) -> Reply {
        (self.notice, self.link) = (None, None);
        self.live.events.clear();
        if let Some(rows) = &mut rows {
            self.follow(rows);
            // The store may lack the live game's latest moves.
            rows.games.retain(|kept| kept.id != self.live.kept.id);
            rows.games.push(self.live.kept.clone());
        }
        let before = (SavedGame::clone(&self.live.kept), self.board_text());
        if let Err(refusal) = self.carry_out(intent, rows.as_ref()) {
            self.notice = Some(refusal);
        }
        self.keep_to_agreement();
        self.live.kept.share_in_room();
        self.save_changes(before);
        self.reply()
    }

    /// A game shown in a blog post is not the reader's, so it stays off their shelf.
    fn keeps_games(&self) -> bool {
        !matches!(self.request.mode, Mode::Replay | Mode::Notice)
    }

    fn fresh_id(&mut self) -> GameId {
        std::mem::replace(&mut self.spare_id, self.clock.random())
    }

    fn lay_over(&mut self, overlay: Overlay) {
        self.overlay = Some(overlay);
        self.sketch = None;
    }

    /// A position that is half copied exists nowhere else, so it stays over a game that a link brings.
    fn keep_editor(&mut self, before: Option<Overlay>) {
        if let Some(editor @ Overlay::Editor(_)) = before {
            self.lay_over(editor);
            self.notice = self
                .notice
                .filter(|notice| matches!(notice, Notice::LinkOlder | Notice::LinkAsksTakeback))
                .or(Some(Notice::LinkWaits));
        }
    }

    /// This device's game that the board is about: the walk's, or else the live one.
    fn subject(&self) -> Option<&SavedGame> {
        let Some(Overlay::Walk(walk)) = &self.overlay else { return Some(&self.live.kept) };
        [&self.live.kept]
            .into_iter()
            .chain(&self.walked)
            .map(|kept| &**kept)
            .find(|saved| Some(saved.id) == walk.id)
    }
}
