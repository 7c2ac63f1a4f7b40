//! A club's evenings: pairing, results, the season and tournaments. [docs/club.md](../../../../docs/club.md) has the rules.
//!
//! `ledger` keeps a club on a device. The other files know nothing of storage.

mod counts;
mod history;
pub(crate) mod ledger;
mod lookahead;
mod names;
mod notice;
mod pairing;
mod standings;
mod strength;
#[cfg(test)]
mod tests;
mod tournament;

use ledger::{
    Change, ClubRound, CsvWords, Evening, NoticeChange, NoticeDraft, Refusal, SeasonView, TournamentView,
};
use names::{BadList, NameTable, Taps};
pub use notice::{BadNotice, NoticeView, read_notice};
pub use pairing::pair_round;
use reversi_rules::Game;
use reversi_saved::{Seating, Time};
pub use standings::standings;

/// The most that one round seats.
const MOST_PEOPLE: usize = 400;

calls! {
    club_evening() -> Evening;
    club_rounds(day: String) -> Vec<ClubRound>;
    club_season(time: Option<Time>) -> SeasonView;
    club_tournament(began: Time) -> Option<TournamentView>;
    club_csv(time: Time, words: CsvWords) -> String;
    club_change(change: Change) -> Option<Refusal>;
    club_seating(table: String, before: Seating) -> Option<Seating>;
    club_scoresheet(table: String) -> Option<Game>;
    notice_draft() -> NoticeDraft;
    change_notice(change: NoticeChange) -> ();
    read_names(text: String, taps: Taps) -> Result<NameTable, BadList>;
}

impl crate::Hall {
    async fn read_names(&self, text: String, taps: Taps) -> crate::Result<Result<NameTable, BadList>> {
        Ok(names::read_names(&text, &taps))
    }
}
