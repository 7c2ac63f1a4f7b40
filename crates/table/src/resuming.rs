//! Bringing back what a board had out, if that fits its attributes.

use reversi_rules::Game;
use reversi_saved::{Kept, SavedGame};

use crate::{
    Reply, Rows, StoredBoard, Table, Wanted, live::Live, notice::Notice, options::Mode, overlay::Overlay,
    walk::Walk,
};

/// What a board had out: first in this tab, and then in any. `None` stands for a row that cannot be read.
pub struct Boards {
    boards: Vec<Option<StoredBoard>>,
    has_own: bool,
}

impl Boards {
    pub fn read(own: Option<&str>, shared: Option<&str>) -> Self {
        Self {
            boards: own.into_iter().chain(shared).map(StoredBoard::read).collect(),
            has_own: own.is_some(),
        }
    }
}

/// Whether `described` is a neighbor's answer to `stored`. Bare moves name no game, and many games share an opening.
fn is_one_turn_ahead(described: &Game, stored: &Game) -> bool {
    let mut further = described.history().skip(stored.moves().len());
    described.continues(stored)
        && !stored.moves().is_empty()
        && further.all(|(_, played)| Some(played.player) == stored.turn())
}

impl Table {
    pub fn wanted_to_resume(&self, boards: &Boards) -> Wanted {
        let mut games = vec![self.spare_id];
        for board in boards.boards.iter().flatten() {
            games.push(board.game);
            games.extend(if let Some(Overlay::Walk(walk)) = &board.overlay { walk.id } else { None });
        }
        Wanted { games, ..Wanted::default() }
    }

    /// Opens the saved game that fits the attributes, or else the game that they describe.
    pub fn resume(&mut self, boards: Boards, rows: &Rows) -> Reply {
        self.follow(rows);
        let described =
            SavedGame::new(self.fresh_id(), self.request.game.clone(), self.request.terms, self.clock.now());
        self.live = Live::new(Kept::new(described));
        let left_the_lesson = self.keeps_games() && self.bring_back(boards, rows);
        match (self.request.mode, &self.overlay) {
            (Mode::Play | Mode::Puzzle | Mode::Notice, _)
            | (Mode::Lesson, Some(Overlay::Lesson(_) | Overlay::Editor(_))) => {}
            (Mode::Lesson, _) if left_the_lesson => {}
            (Mode::Lesson, _) => self.lay_over(Overlay::Lesson(Default::default())),
            (Mode::Replay, _) => self.lay_over(Overlay::Walk(Walk::new(self.live.kept.record()))),
        }
        self.reply()
    }

    /// True if this tab had left its lesson for the game that came back.
    fn bring_back(&mut self, Boards { boards, has_own }: Boards, rows: &Rows) -> bool {
        for (place, board) in boards.into_iter().enumerate() {
            let found =
                board.ok_or(Notice::Unreadable).and_then(|board| Ok((rows.on_shelf(board.game)?, board)));
            match found {
                Ok((kept, board)) => {
                    let was_in_lesson_mode = has_own && place == 0 && board.in_lesson_mode;
                    self.notice = None;
                    return self.take_out(kept, board, rows)
                        && was_in_lesson_mode
                        && self.live.kept.in_progress();
                }
                Err(Notice::Gone) => {}
                Err(why) => self.notice = Some(why),
            }
        }
        false
    }

    /// False if the game does not fit the attributes, and so stays on the shelf.
    fn take_out(&mut self, kept: Kept<SavedGame>, board: StoredBoard, rows: &Rows) -> bool {
        let described = self.request.game.clone();
        let same_attributes = board.begun_under.contains(&self.request.signature);
        let same_opponent =
            self.request.terms.computer.is_none_or(|wanted| kept.terms.computer == Some(wanted));
        let goes_on = same_attributes || same_opponent && kept.game.continues(&described);
        if !(goes_on || same_opponent && is_one_turn_ahead(&described, &kept.game)) {
            self.notice = kept.in_progress().then_some(Notice::PutAside);
            self.keep_editor(board.overlay);
            return false;
        }
        self.begun_under = board.begun_under;
        self.begun_under.extend((!same_attributes).then(|| self.request.signature.clone()));
        self.live = Live::new(kept);
        if goes_on {
            self.live.pending = board.pending.filter(|_| board.moves == self.live.kept.game.moves().len());
            (self.overlay, self.sketch) = (board.overlay, board.sketch);
            if let Some(Overlay::Walk(walk)) = &self.overlay {
                self.walked = walk.id.and_then(|id| rows.on_shelf(id).ok());
            }
        } else {
            (self.live.kept.game, self.notice) = (described, Some(Notice::LinkContinues));
            self.keep_editor(board.overlay);
            self.save_live();
        }
        true
    }
}
