//! The staff code of a public table. It belongs to this device, so a backup neither holds it nor locks another.

use reversi_saved::{Time, fingerprint};
use serde::{Deserialize, Serialize};

use crate::{Hall, Result, live::PUBLIC};

calls! {
    lock_table(code: String) -> bool;
    unlock_table(code: String) -> Unlocking;
    wait_to_unlock() -> Time;
}

/// While the table is locked, the hall answers no other call. `take_in` moves an earlier release's rows.
pub(crate) const CALLS_WHILE_LOCKED: [&str; 3] = ["unlock_table", "wait_to_unlock", "take_in"];

const SECOND: Time = 1000;
const MINUTE: Time = 60 * SECOND;
const FEWEST_DIGITS: usize = 4;
/// A slip of the finger costs nothing. Each miss after these doubles the pause.
const FREE_MISSES: u32 = 2;
const FIRST_PAUSE: Time = 5 * SECOND;
const LONGEST_PAUSE: Time = 15 * MINUTE;
/// How long someone must stay at the table in place of giving the code.
const WAIT: Time = 30 * MINUTE;
/// After a longer silence, they did not stay.
const LONGEST_SILENCE: Time = 2 * MINUTE;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Lock {
    salt: u32,
    /// People use one code for many things, so it is not kept as it was typed.
    mark: u32,
    misses: u32,
    missed_at: Time,
    waited: Time,
    waited_until: Time,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Unlocking {
    Open,
    /// With the pause before another code is looked at.
    Wrong {
        seconds: u64,
    },
    TooSoon {
        seconds: u64,
    },
}

/// A Japanese keyboard types wide digits, and spaces do not count.
fn digits(code: &str) -> Option<String> {
    let narrow = |c| {
        "０１２３４５６７８９".chars().zip('0'..).find(|&(wide, _)| wide == c).map_or(c, |(_, digit)| digit)
    };
    let digits: String = code.chars().filter(|c| !c.is_whitespace()).map(narrow).collect();
    (digits.len() >= FEWEST_DIGITS && digits.chars().all(|c| c.is_ascii_digit())).then_some(digits)
}

fn mark(salt: u32, code: &str) -> Option<u32> {
    digits(code).map(|digits| fingerprint(&format!("{salt}{digits}")))
}

impl Lock {
    fn seconds_to_wait(&self, now: Time) -> u64 {
        let doubled = |times: u32| (FIRST_PAUSE << times.min(10)).min(LONGEST_PAUSE);
        let pause = self.misses.checked_sub(FREE_MISSES + 1).map_or(0, doubled);
        // A clock that was put back must not shut the staff out until it has caught up.
        pause.saturating_sub(now.abs_diff(self.missed_at)).div_ceil(SECOND)
    }
}

impl Hall {
    /// False if that is no code.
    pub async fn lock_table(&self, code: String) -> Result<bool> {
        let salt = self.random();
        let Some(mark) = mark(salt, &code) else { return Ok(false) };
        self.write_local(PUBLIC, &Lock { salt, mark, ..Lock::default() }).map(|()| true)
    }

    pub async fn unlock_table(&self, code: String) -> Result<Unlocking> {
        let mut lock: Lock = self.read_local(PUBLIC).await?.unwrap_or_default();
        if let seconds @ 1.. = lock.seconds_to_wait(self.now) {
            return Ok(Unlocking::TooSoon { seconds });
        }
        if !self.is_locked().await? || mark(lock.salt, &code) == Some(lock.mark) {
            return self.store.remove(PUBLIC).map(|()| Unlocking::Open);
        }
        (lock.misses, lock.missed_at) = (lock.misses + 1, self.now);
        self.write_local(PUBLIC, &lock)?;
        Ok(Unlocking::Wrong { seconds: lock.seconds_to_wait(self.now) })
    }

    /// The way back without the code, to be called all through the wait. Gives the time that is left.
    pub async fn wait_to_unlock(&self) -> Result<Time> {
        let mut lock: Lock = self.read_local(PUBLIC).await?.unwrap_or_default();
        let stayed = self.now.checked_sub(lock.waited_until).filter(|&silence| silence <= LONGEST_SILENCE);
        (lock.waited, lock.waited_until) = (stayed.map_or(0, |silence| lock.waited + silence), self.now);
        if lock.waited >= WAIT || !self.is_locked().await? {
            return self.store.remove(PUBLIC).map(|()| 0);
        }
        self.write_local(PUBLIC, &lock).map(|()| WAIT - lock.waited)
    }
}
