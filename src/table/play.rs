//! Plain play: the intents that the first download answers by itself. For any other, for anything that
//! lies over the game, and once another tab has changed it, the page hands the board to the whole table.

use serde::Deserialize;

use super::{
    Table,
    notice::{Answer, Notice},
    settings::Setting,
};
use crate::{link::Fault, rules::Square, store::KeptGame};

pub(super) use crate::IS_WHOLE;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Play {
    /// Look at the clock and the storage again.
    Refresh,
    /// A square of whatever the board shows.
    Tap(Square),
    /// Take back a move, or ask to; in a sketch, step back.
    TakeBack,
    /// The other player allows a takeback, or does not.
    Consent(bool),
    /// A player who flips by hand thinks that they are done.
    DoneFlipping,
    /// Drop a preview or advice, or turn the remaining discs over.
    Dismiss,
    /// The computer's move, with the name of the turn that it answers.
    ComputerPlays(Square, String),
    /// Change one thing about how this device shows boards.
    Set(Setting),
    /// Open a game that has been read from a link, and is in its stored form.
    Arrive(String),
}

impl Table {
    /// Carries out an intent and saves what changed. False, with nothing done, if the storage has
    /// yet to fetch something for it, or it takes the whole table.
    pub(super) fn play(&mut self, play: Play) -> bool {
        if !IS_WHOLE && self.changed_elsewhere().is_some() {
            return false;
        }
        if let Play::Arrive(text) = play {
            let link = KeptGame::read(text).ok_or(Fault::Altered);
            return (IS_WHOLE || link.is_ok()) && self.open_link(link);
        }
        let is_aimed_at_board = matches!(play, Play::Tap(_) | Play::TakeBack | Play::Consent(_));
        self.change(is_aimed_at_board, |table| table.answer(play))
    }

    fn answer(&mut self, play: Play) -> Answer {
        let live = &mut self.live;
        match (play, self.sketch.as_mut().filter(|_| IS_WHOLE), self.overlay.as_mut().filter(|_| IS_WHOLE)) {
            (Play::Tap(square), Some(sketch), _) => sketch.tap(square)?,
            (Play::Tap(square), None, Some(overlay)) => overlay.tap(square)?,
            (Play::Tap(square), None, None) => live.tap(square)?,
            (Play::TakeBack, Some(sketch), _) => sketch.step_back()?,
            (Play::TakeBack, None, None) => self.notice = live.take_back(false)?,
            (Play::Consent(true), ..) => self.notice = live.take_back(true)?,
            (Play::Consent(false), ..) => {
                live.decline();
                self.notice = Some(Notice::TakebackDeclined);
            }
            (Play::DoneFlipping, ..) => live.point_out_missed(),
            (Play::Dismiss, ..) => live.dismiss(),
            (Play::ComputerPlays(square, turn), ..) => live.play_for_computer(square, &turn)?,
            (Play::Set(setting), ..) => self.keep_settings(self.settings.clone().with(setting)),
            (Play::Refresh | Play::TakeBack | Play::Arrive(_), ..) => {}
        }
        Ok(())
    }
}
