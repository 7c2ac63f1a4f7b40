//! The club's tables, seated and kept in step with their people. None of this makes a table a later copy of itself.

use super::{Archive, Roster, pairs::Chair};
use reversi_rules::{ByPlayer, Player};
use reversi_saved::{
    Seating, Time,
    club_table::{ClubTable, FORGOTTEN, PREFIX},
    fingerprint,
};

impl Roster<'_> {
    /// Has each table follow merges, and gives the seats of the `forgotten` to one nameless stand-in.
    pub(super) fn refile_club_tables(&self, forgotten: &[String]) {
        let storage = self.archive.0;
        let mut stand_in = None;
        for before in storage.club_tables(PREFIX) {
            let mut table = before.clone();
            for player in Player::BOTH {
                let Some(id) = &before.seats[player] else { continue };
                if forgotten.contains(id) {
                    let new = || format!("{FORGOTTEN}{}", fingerprint(&format!("{}{player}", before.id)));
                    table.seats[player] = Some(stand_in.get_or_insert_with(new).clone());
                }
                let now = self.present(id).filter(|now| now.id != *id && !forgotten.contains(id));
                table.merged_into[player] = now.map(|now| now.id.clone());
            }
            if table != before {
                storage.put_club_table(&table, storage.written_at(&table.key()));
            } else if table.result.is_some() {
                // A backup may have brought a copy of its game that still counts.
                storage.count_once(&table);
            }
        }
    }
}

impl Archive<'_> {
    /// The pair's usual terms, for a game on the tablet that starts as the paper boards do.
    pub fn seat_club_table(self, id: &str, before: Seating, now: Time) -> Option<Seating> {
        let table = self.0.read::<ClubTable>(&format!("{PREFIX}{id}")).filter(|table| !table.removed)?;
        let pair = table.pair()?;
        let chairs = ByPlayer::from_fn(|player| Chair::Person(pair[player].into()));
        let mut seating = Seating { home: None, ..self.propose(&chairs, before, false, now).seating };
        seating.agreement.rules.head_start = table.head_start.filter(|_| table.takes_head_start);
        seating.match_terms.even_opening = false;
        Some(seating)
    }

    /// The later copy wins, but keeps anyone whom only the other copy remembers. False if `text` is no table.
    pub(in crate::shelf) fn restore_club_table(self, key: &str, text: &str, written: Time) -> bool {
        let Some(offered) = ClubTable::under(key, text) else { return false };
        let stored = match self.0.get(key).map(|text| ClubTable::under(key, &text)) {
            Some(Some(stored)) => stored,
            Some(None) => return true,
            None => {
                self.0.put_as_of(key, text, offered.tags(), written);
                return true;
            }
        };
        let stored_at = self.0.written_at(key);
        let (mut later, earlier) =
            if written > stored_at { (offered, &stored) } else { (stored.clone(), &offered) };
        let is_forgotten = |seat: &Option<String>| seat.as_ref().is_none_or(|id| id.starts_with(FORGOTTEN));
        for player in Player::BOTH {
            let seat = &mut later.seats[player];
            if seat.is_some() && is_forgotten(seat) && !is_forgotten(&earlier.seats[player]) {
                seat.clone_from(&earlier.seats[player]);
            }
        }
        if later != stored {
            self.0.put_club_table(&later, written.max(stored_at));
        }
        true
    }
}
