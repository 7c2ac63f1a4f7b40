//! Club hour, as its organizer runs it. People have their names for ids.

mod earlier;
mod evenings;
mod games;
mod notice;
mod people;
mod tournaments;
mod two_tablets;
pub mod walk;

use serde_json::{Value, json};

use crate::device::{Device, Tab};

fn list(value: &Value) -> Vec<Value> {
    value.as_array().unwrap().clone()
}

fn ids(names: &str) -> Vec<&str> {
    names.split(' ').collect()
}

fn seat<'a>(table: &'a Value, side: &str) -> &'a str {
    table["people"][side].as_str().unwrap()
}

/// A device on which these people are ticked in.
fn club(names: &str) -> Device {
    let device = Device::default();
    device.arrive(names);
    device
}

impl Device {
    fn wait(&self, time: u64) {
        self.time.set(self.time.get() + time);
    }

    /// Another device that has this one's backup, and its time.
    fn twin(&self) -> Self {
        let twin = Self::default();
        twin.wait(self.time.get());
        twin.restore(&self.backup());
        twin
    }

    /// Gives the refusal, or null.
    fn attempt(&self, change: Value) -> Value {
        self.call("club_change", json!([change]))
    }

    fn organize(&self, change: Value) {
        assert_eq!(self.attempt(change), Value::Null);
    }

    fn arrive(&self, names: &str) {
        ids(names).into_iter().for_each(|name| self.add(name));
        self.organize(json!({ "tick": { "people": ids(names), "here": true } }));
    }

    fn leave(&self, names: &str) {
        self.organize(json!({ "tick": { "people": ids(names), "here": false } }));
    }

    fn evening(&self) -> Value {
        self.call("club_evening", json!([]))
    }

    fn season(&self) -> Value {
        self.call("club_season", json!([]))
    }

    fn round(&self) -> Value {
        list(&self.evening()["rounds"]).pop().unwrap_or_default()
    }

    fn tables(&self) -> Vec<Value> {
        list(&self.round()["tables"])
    }

    /// A table as it stands now, or null.
    fn table(&self, table: &Value) -> Value {
        let rounds = list(&self.call("club_rounds", json!([table["id"].as_str().unwrap()[..10]])));
        rounds
            .iter()
            .flat_map(|round| list(&round["tables"]))
            .find(|it| it["id"] == table["id"])
            .unwrap_or_default()
    }

    fn pairing(&self) -> Value {
        json!({ "pair_round": { "after": self.round()["number"].as_u64().unwrap_or_default() } })
    }

    fn pair(&self) -> Vec<Value> {
        self.organize(self.pairing());
        self.tables()
    }

    fn at(&self, table: &Value, change: Value) -> Value {
        self.attempt(
            json!({ "table": { "id": table["id"], "dark": table["people"]["dark"], "change": change } }),
        )
    }

    fn count(&self, table: &Value, outcome: Value, dark: &str, light: &str) -> Value {
        self.at(
            table,
            json!({ "result": { "outcome": outcome, "counts": { "dark": dark, "light": light } } }),
        )
    }

    fn enter(&self, table: &Value, outcome: &str) {
        assert_eq!(self.count(table, outcome.into(), "", ""), Value::Null);
    }

    /// Seats two people, and enters that the first won.
    fn beat(&self, winner: &str, loser: &str) {
        self.organize(json!({ "seat": [winner, loser] }));
        let table = self.tables().pop().unwrap();
        self.enter(&table, if seat(&table, "dark") == winner { "dark" } else { "light" });
    }

    /// Who has won a table, or null.
    fn winner(&self, table: &Value) -> Value {
        let table = self.table(table);
        table["people"][table["result"]["outcome"].as_str().unwrap_or_default()].clone()
    }

    /// Taps "Play on the tablet".
    fn play(&self, table: &Value) -> Tab {
        let mut tab = self.open();
        let seating = self.call("club_seating", json!([table["id"], tab.see()["live"]["seating"]]));
        tab.send(json!({ "sit_down": seating }));
        tab
    }

    /// Evenings, games and wins in the season.
    fn row(&self, id: &str) -> Option<[u64; 3]> {
        let row = list(&self.season()["rows"]).into_iter().find(|row| row[0]["person"] == id)?;
        Some([&row[1], &row[0]["played"], &row[0]["wins"]].map(|count| count.as_u64().unwrap()))
    }

    /// Wins, losses and draws on a person's page, against everyone.
    fn record(&self, id: &str) -> [u64; 3] {
        let rivals = list(&self.page(id)["record"]);
        ["wins", "losses", "draws"].map(|kind| rivals.iter().map(|rival| rival[kind].as_u64().unwrap()).sum())
    }

    /// The present season's rows, without their heading.
    fn csv(&self) -> Vec<String> {
        let words = json!({
            "header": [], "dark": "Dark won", "light": "Light won", "draw": "Draw", "unfinished": "Unfinished",
            "forfeit": "Forfeit", "bye": "Sat out", "guest": "Guest", "tournament": "Tournament",
        });
        let file = self.call("club_csv", json!([self.time.get(), words]));
        file.as_str().unwrap().lines().skip(1).map(String::from).collect()
    }
}
