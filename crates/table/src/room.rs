//! A game between two homes that is played live. The relay carries the same codes as links do.

use reversi_rules::Player;
use reversi_saved::{Arrival, Room, SavedGame, link};
use serde::{Deserialize, Serialize};

use crate::{
    Rows, Table, Write,
    links::{add_names, needs_consent, news_of},
    live::Event,
    notice::{Answer, Notice},
};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum RoomIntent {
    /// Play the live game through this room, or by link.
    Use(Option<Room>),
    /// Open the game in an invitation, and play it through that room.
    Join(String, Room),
    /// A code that the other device has sent through the room.
    Hear(String),
    /// Whether the relay has taken the live game's latest state.
    Delivered(bool),
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct RoomView {
    room: Room,
    /// Which of the room's two devices this is.
    is_far: bool,
    /// The live game, as a code for the other device.
    letter: String,
    /// False if it came from there, and so need not go back.
    is_own: bool,
}

impl RoomView {
    pub(crate) fn of(saved: &SavedGame) -> Option<Self> {
        let (room, is_far) = (saved.room.clone()?, saved.is_far_home()?);
        Some(Self { room, is_far, letter: letter_of(saved), is_own: saved.has_last_word() })
    }
}

fn letter_of(saved: &SavedGame) -> String {
    link::write(saved, saved.home().map(Player::other))
}

impl Table {
    pub(crate) fn carry_out_in_room(&mut self, intent: RoomIntent, rows: Option<&Rows>) -> Answer {
        match intent {
            RoomIntent::Use(room) => self.use_room(room),
            RoomIntent::Join(text, room) => {
                self.receive(link::read(&text, self.clock.now())?, rows.ok_or(Notice::StoreFailed)?);
                if self.keeps_games() {
                    self.use_room(Some(room));
                }
            }
            RoomIntent::Hear(code) => self.hear(&code, rows),
            RoomIntent::Delivered(is_there) => {
                self.live.kept.journey.get_or_insert_default().delivered = is_there
            }
        }
        Ok(())
    }

    fn use_room(&mut self, room: Option<Room>) {
        let kept = &mut self.live.kept;
        if kept.home().is_some() && kept.room != room {
            kept.share();
            // What the relay took may never have been heard.
            kept.journey.get_or_insert_default().delivered = room.is_some();
            kept.room = room;
        }
    }

    /// Nobody chose to open this code, so whatever is wrong with it passes without a word.
    fn hear(&mut self, code: &str, rows: Option<&Rows>) {
        let live = &self.live.kept;
        let is_for_here = |link: &SavedGame| {
            live.room.is_some() && link.series == live.series && link.is_far_home() == live.is_far_home()
        };
        match (link::read(code, self.clock.now()).ok().filter(is_for_here), rows) {
            (Some(link), _) if live.is_meant_by(&link) && link.home() == live.home() => {
                self.hear_of_live(link)
            }
            (Some(link), Some(rows)) if link.thread != live.thread => self.hear_of_another(link, rows),
            _ => {}
        }
    }

    fn hear_of_live(&mut self, link: SavedGame) {
        let kept = &self.live.kept;
        let arrival = kept.weigh(&link);
        let is_outranked = self.held_link().is_some_and(|held| held.revision() > link.revision());
        if arrival == Arrival::Older || is_outranked {
            return;
        }
        let question = match () {
            () if kept.is_spoken_for_by(&link) => Some(Notice::LinkMovesForYou),
            () => needs_consent(kept, &link).then_some(Notice::LinkAsksTakeback),
        };
        if question.is_some() {
            (self.notice, self.older_link) = (question, Some(link));
            return;
        }
        add_names(&mut self.live.kept, &link);
        if arrival != Arrival::Known {
            self.follow_on_board(&link);
            self.notice = news_of(arrival);
        }
    }

    /// The two devices may be a game apart: one has begun the rematch, or the other has yet to hear how the last ended.
    fn hear_of_another(&mut self, link: SavedGame, rows: &Rows) {
        let is_rematch = Some(link.thread) == self.rematch_thread();
        let mut kept = match (rows.meant_by(&link), self.live.kept.room.clone()) {
            (Some(kept), _) => kept.clone(),
            (None, Some(room)) if is_rematch => {
                // It starts from nothing, so that its moves are checked like any others.
                let mut begun = self.as_new_game(link.clone(), rows);
                begun.game.rewind_to(link.game.random_moves());
                begun.begin_in(room);
                begun
            }
            (None, _) => return,
        };
        match kept.weigh(&link) {
            Arrival::Older => self.link = Some(letter_of(&kept)),
            Arrival::Known => {}
            // That is asked about when the game is out.
            _ if kept.is_spoken_for_by(&link) || needs_consent(&kept, &link) => {}
            _ => kept.follow_link(&link),
        }
        if is_rematch && kept.deleted.is_none() && kept.game.turn().is_some() {
            self.notice = Some(Notice::RematchWaits);
        }
        self.writes.extend(Write::noting(&mut kept, self.stamp()));
    }

    /// Follows a link as if it were played out here, and leaves whatever lies over the game in place.
    pub(crate) fn follow_on_board(&mut self, link: &SavedGame) {
        let (live, new) = (&mut self.live, &link.game);
        let old = &live.kept.game;
        if old != new {
            let common = old.moves().iter().zip(new.moves()).take_while(|(one, other)| one == other).count();
            live.events.extend((common..old.moves().len()).map(|_| Event::Undo));
            live.events.extend(new.history().skip(common).map(|(_, played)| Event::Move(played)));
            live.events.extend(new.outcome().map(|outcome| Event::End { outcome, score: new.score() }));
            live.pending = None;
        }
        live.kept.follow_link(link);
        self.older_link = None;
    }
}
