//! Three devices act at random, with clocks that disagree, and exchange backups in any order.

use std::{cell::Cell, collections::BTreeMap};

use reversi_saved::{Agreement, Person, SavedGame, Stored};
use serde_json::{Value, json};

use crate::{
    club::walk::{Claims, assert_records_equal_a_recount},
    device::{DARK_WINS, DAY, Device, Dice, Tab},
};

const NAMES: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "ann", "Flo"];
/// Two ways to a win for dark that part at the first move.
const WINS: [&str; 2] = [DARK_WINS, "d3c3b3d2e1d6d7e3f4"];

impl Dice {
    pub fn pick<T: Clone>(&self, options: &[T]) -> Option<T> {
        options.get(self.roll() as usize % options.len().max(1)).cloned()
    }

    pub fn is_heads(&self) -> bool {
        self.roll().is_multiple_of(2)
    }
}

/// Each result that was reached, with the devices that have seen it. One of them taking it back ends the claim.
#[derive(Default)]
struct Results(Vec<(Value, String, [bool; 3])>);

impl Results {
    fn note(&mut self, place: usize, tab: &Tab, was_over: bool) {
        match (was_over, tab.see()["board"]["outcome"].is_string()) {
            (false, true) => {
                self.0.push((tab.id(), tab.transcript(), std::array::from_fn(|each| each == place)))
            }
            (true, false) => self.0.retain(|(id, _, seen)| *id != tab.id() || !seen[place]),
            _ => {}
        }
    }

    fn pass_on(&mut self, from: usize, to: usize) {
        self.0.iter_mut().for_each(|(.., seen)| seen[to] |= seen[from]);
    }
}

fn act(dice: &Dice, tab: &mut Tab, place: usize, results: &mut Results) {
    let device = tab.device.clone();
    let people: Vec<_> = device.all::<Person>().into_iter().map(|person| person.id).collect();
    let games: Vec<_> = device
        .all::<SavedGame>()
        .into_iter()
        .filter(SavedGame::is_worth_keeping)
        .map(|saved| saved.id)
        .collect();
    let [one, other] = [(); 2].map(|()| dice.pick(&people).unwrap_or_default());
    let (name, side, game) =
        (dice.pick(&NAMES), dice.pick(&["dark", "light"]), dice.pick(&games).unwrap_or(0));
    let change = |change: Value| drop(device.call("change_person", json!([one, change])));
    match dice.roll() % 14 {
        0 | 1 => drop(device.call("add_person", json!([name]))),
        2 => change(json!({ "name": name })),
        3 => change(json!({ "merge_into": other })),
        4 => change(if dice.is_heads() {
            json!("separate")
        } else {
            json!({ "help": { "marks": dice.is_heads() } })
        }),
        5 => drop(tab.send(json!({ "seat": [side, Some(one).filter(|id| !id.is_empty())] }))),
        6 => drop(device.call(if dice.is_heads() { "delete_game" } else { "put_back" }, json!([game]))),
        7 | 8 => drop(tab.send(json!({ "open": game }))),
        9 | 10 if one != other => drop(tab.choose(&one, &other, json!([{ "resigning": dice.is_heads() }]))),
        _ => {
            let line = dice.pick(&WINS).unwrap();
            tab.send("refresh");
            let mut step = |tab: &mut Tab, intent: Value| {
                let was_over = tab.see()["board"]["outcome"].is_string();
                tab.send(intent);
                results.note(place, tab, was_over);
            };
            while !line.starts_with(&tab.transcript()) {
                step(tab, json!("take_back"));
            }
            let end = if dice.is_heads() { line.len() } else { 8 };
            for start in (tab.transcript().len()..end).step_by(2) {
                step(tab, json!({ "tap": &line[start..start + 2] }));
            }
        }
    }
}

/// All that people can see of what they share.
fn shared(device: &Device) -> Value {
    let games: Vec<_> = device.all::<SavedGame>().into_iter().filter(SavedGame::is_worth_keeping).collect();
    let pages: Vec<_> = device.all::<Person>().iter().map(|person| device.page(&person.id)).collect();
    json!([games, device.all::<Agreement>(), pages, device.club_as_shown()])
}

pub fn assert_counts_equal_a_recount(device: &Device, counters: impl Iterator<Item = Option<String>>) {
    let mut recount = BTreeMap::<_, u32>::new();
    counters.flatten().for_each(|counter| *recount.entry(format!("local:count:{counter}")).or_default() += 1);
    let counts =
        device.stored().into_iter().filter(|(key, text)| key.starts_with("local:count:") && text != "0");
    assert_eq!(counts.map(|(key, text)| (key, text.parse().unwrap())).collect::<BTreeMap<_, _>>(), recount);
}

#[test]
fn they_end_alike_with_every_result_standing_and_every_count_right() {
    let (mut results_checked, mut claims_checked) = (0, 0);
    for seed in 0..40 {
        let (dice, mut results, mut claims) = (Dice(Cell::new(seed)), Results::default(), Claims::default());
        let mut tabs = [0, 1, 2].map(|place| Device::seeded(3 * seed + place).open());
        for tab in &tabs {
            tab.device.time.set(u64::from(dice.roll()) % (2 * DAY));
        }
        for _ in 0..100 {
            let [place, other] = [(); 2].map(|()| dice.roll() as usize % 3);
            if dice.roll().is_multiple_of(5) {
                tabs[place].device.restore(&tabs[other].device.backup());
                results.pass_on(other, place);
                claims.pass_on(other, place);
            } else if dice.roll().is_multiple_of(3) {
                claims.act(&dice, &mut tabs[place], place);
            } else {
                act(&dice, &mut tabs[place], place, &mut results);
            }
        }
        let first = dice.roll() as usize;
        for step in first..first + 6 {
            tabs[(step + 1) % 3].device.restore(&tabs[step % 3].device.backup());
        }
        for Tab { device, .. } in &tabs {
            assert_eq!(shared(device), shared(&tabs[0].device), "seed {seed}");
            let tables = device.stored().into_iter().filter(|(key, _)| key.starts_with("kept:club-tables:"));
            let (games, tables) = (device.all::<SavedGame>(), tables.map(|_| Some("club-tables".into())));
            assert_counts_equal_a_recount(device, games.iter().map(Stored::counter).chain(tables));
            assert_records_equal_a_recount(device, seed);
            claims_checked += claims.assert_they_stand(device, seed);
            for (id, line, _) in &results.0 {
                let saved: SavedGame = device.get(&id.to_string()).unwrap();
                let has_line =
                    saved.other_lines.iter().chain([&saved.game]).any(|game| game.transcript() == *line);
                assert!(has_line && saved.game.outcome().is_some(), "seed {seed}: game {id} lost {line}");
                results_checked += 1;
            }
        }
    }
    assert!(results_checked > 100, "the walk reached only {results_checked} results");
    assert!(claims_checked > 100, "the walk entered only {claims_checked} results");
}
