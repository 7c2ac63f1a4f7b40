//! The club's part in the random walk of three devices.

use reversi_saved::{Person, SavedGame};
use serde_json::{Value, json};

use super::{list, seat};
use crate::device::{Device, Dice, Tab};

/// A result that someone entered, with the devices that have seen it. One of them changing it ends the claim.
struct Claim {
    table: Value,
    dark_discs: u32,
    seen: [bool; 3],
}

#[derive(Default)]
pub struct Claims(Vec<Claim>);

impl Device {
    fn every_table(&self) -> Vec<Value> {
        let rounds = |evening: Value| list(&self.call("club_rounds", json!([evening["day"]])));
        list(&self.season()["evenings"])
            .into_iter()
            .flat_map(rounds)
            .flat_map(|it| list(&it["tables"]))
            .collect()
    }

    /// All that the club shows.
    pub fn club_as_shown(&self) -> Value {
        json!([self.season(), self.every_table()])
    }
}

impl Claims {
    pub fn pass_on(&mut self, from: usize, to: usize) {
        self.0.iter_mut().for_each(|Claim { seen, .. }| seen[to] |= seen[from]);
    }

    /// Does something in Club hour, which may be refused.
    pub fn act(&mut self, dice: &Dice, tab: &mut Tab, place: usize) {
        let device = tab.device.clone();
        let people: Vec<_> = device.all::<Person>().into_iter().map(|person| person.id).collect();
        let [one, other] = [(); 2].map(|()| dice.pick(&people).unwrap_or_default());
        let change = match (dice.roll() % 14, dice.pick(&device.every_table())) {
            (0, _) => json!({ "add_names": { "names": ["Ann", "Bo", "Cy", "Di", "Ed"], "here": true } }),
            (1, _) => json!({ "tick": { "people": [one], "here": dice.is_heads() } }),
            (2, _) => json!({ "undo_round": { "round": device.round()["number"].as_u64().unwrap_or(0) } }),
            (3, _) => json!({ "swap": [one, other] }),
            (4, _) => {
                json!({ "begin_tournament": { "name": "", "kind": "swiss", "rounds": 2, "tie_break": "discs" } })
            }
            (5, _) | (_, None) => {
                device.attempt(json!({ "tick": { "people": people, "here": true } }));
                device.pairing()
            }
            (deed, Some(table)) => return self.act_at(table, deed, dice, tab, place),
        };
        device.attempt(change);
    }

    fn act_at(&mut self, table: Value, deed: u32, dice: &Dice, tab: &mut Tab, place: usize) {
        let device = tab.device.clone();
        match deed {
            6 => drop(device.at(&table, json!("remove"))),
            7 => drop(device.at(&table, json!({ "forfeit": { "dark": true, "light": false } }))),
            8 | 9 => {
                let seating = device.call("club_seating", json!([table["id"], tab.see()["live"]["seating"]]));
                if !seating.is_null() {
                    tab.send(json!({ "sit_down": seating }));
                }
            }
            _ => {
                self.0.retain(|claim| claim.table["id"] != table["id"] || !claim.seen[place]);
                if deed == 10 {
                    return drop(device.at(&table, json!("clear_result")));
                }
                let dark_discs = dice.roll() % 65;
                assert_eq!(device.count(&table, Value::Null, &dark_discs.to_string(), ""), Value::Null);
                self.0.push(Claim { table, dark_discs, seen: std::array::from_fn(|each| each == place) });
            }
        }
    }

    /// Gives how many there were.
    pub fn assert_they_stand(&self, device: &Device, seed: u64) -> usize {
        for Claim { table, dark_discs, .. } in &self.0 {
            let now = device.table(table);
            // Merges may have changed who the table's people are.
            let may_be_theirs = |side: &&str| {
                let is_other = |one: &str, other: &str| seat(&now, one) == seat(table, other);
                let [own, other] = if *side == "dark" { ["dark", "light"] } else { ["light", "dark"] };
                seat(table, "dark") == seat(table, "light")
                    || !(is_other(own, "light") && is_other(other, "dark"))
            };
            let results = [list(&now["rivals"]), vec![now["result"].clone()]].concat();
            let has_count = |side: &str| results.iter().any(|result| result["score"][side] == *dark_discs);
            assert!(
                ["dark", "light"].into_iter().filter(may_be_theirs).any(has_count),
                "seed {seed}: {table} is {now}"
            );
        }
        self.0.len()
    }
}

/// Each person's page has each of their finished tables once, and each of their other games.
pub fn assert_records_equal_a_recount(device: &Device, seed: u64) {
    let (tables, games) = (device.every_table(), device.all::<SavedGame>());
    let now =
        |id: &Option<String>| id.as_ref().map_or(Value::Null, |id| device.page(id)["person"]["id"].take());
    let is_finished =
        |table: &&Value| table["result"]["outcome"].as_str().is_some_and(|it| it != "unfinished");
    let mut pairs: Vec<_> = tables
        .iter()
        .filter(is_finished)
        .map(|it| ["dark", "light"].map(|side| it["people"][side].clone()))
        .collect();
    let own = games.iter().filter(|saved| saved.club_table.is_none() && saved.counted_winner().is_some());
    pairs.extend(own.map(|saved| [now(&saved.people.dark), now(&saved.people.light)]));
    for person in list(&device.call("people", json!([]))) {
        let recount = pairs.iter().filter(|pair| pair[0] != pair[1] && pair.contains(&person["id"])).count();
        let counted: u64 = device.record(person["id"].as_str().unwrap()).iter().sum();
        assert_eq!(counted, recount as u64, "seed {seed}: {}", person["name"]);
    }
}
