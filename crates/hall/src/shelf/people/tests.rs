use std::{cell::Cell, rc::Rc};

use serde_json::{Value, json};

use super::{Archive, Chair, Change, Roster};
use crate::shelf::listing::Section;
use reversi_rules::Query;
use reversi_rules::{ByPlayer, Game};
use reversi_saved::{Agreement, MemoryStore, Plain, Seating, Store, Time, players::id_for};
use reversi_table::{Clock, Options, Table};

const DARK_WINS: &str = "e6f4e3f6g5d6e7f5c5";

#[derive(Clone, Default)]
struct Ticks(Rc<Cell<Time>>);

impl Clock for Ticks {
    fn now(&self) -> Time {
        self.0.replace(self.0.get() + 1)
    }

    fn random(&self) -> u32 {
        self.now() as u32
    }
}

struct Hall {
    store: MemoryStore,
    clock: Ticks,
    table: Table,
}

fn chairs(dark: &str, light: &str) -> ByPlayer<Chair> {
    let chair = |name: &str| match name {
        "" => Chair::Guest,
        "computer" => Chair::Computer,
        name => Chair::Person(id_for(name)),
    };
    ByPlayer { dark: chair(dark), light: chair(light) }
}

impl Hall {
    fn of(names: &[&str]) -> Self {
        let (store, clock) = (MemoryStore::default(), Ticks::default());
        let table = Table::open(
            &Options::default(),
            Box::new(Plain::shared(Box::new(store.clone()) as Box<dyn Store>)),
            Box::new(clock.clone()),
        );
        let hall = Self { store, clock, table };
        for name in names {
            assert!(hall.with(|archive| archive.add_person(name, 0).is_ok()));
        }
        hall
    }

    fn with<T>(&self, work: impl FnOnce(Archive) -> T) -> T {
        work(Archive(&Plain::indexed(&self.store as &dyn Store)))
    }

    fn ask(&mut self, intent: Value) -> Value {
        serde_json::from_str(&self.table.exchange(&intent.to_string()).unwrap()).unwrap()
    }

    fn propose(&self, dark: &str, light: &str) -> Value {
        let before = self.with(|archive| archive.0.game(self.table.game().id).as_ref().map(Seating::of));
        let before = before.unwrap_or_else(|| Agreement::default().into());
        self.with(|archive| json!(archive.propose(&chairs(dark, light), before, false, self.clock.now())))
    }

    /// Sits down as proposed, with the value at each JSON pointer changed.
    fn sit(&mut self, dark: &str, light: &str, changes: &[(&str, Value)]) {
        let mut seating = self.propose(dark, light)["seating"].take();
        for (pointer, value) in changes {
            *seating.pointer_mut(pointer).unwrap() = value.clone();
        }
        self.ask(json!({ "sit_down": seating }));
        let seating = serde_json::from_value(seating).unwrap();
        self.with(|archive| archive.remember_seating(&seating, true, self.clock.now()));
    }

    fn tap(&mut self, moves: &str) -> Value {
        let taps =
            (0..moves.len()).step_by(2).map(|start| self.ask(json!({ "tap": &moves[start..start + 2] })));
        taps.reduce(|_, later| later).unwrap()
    }

    /// Gives the tally.
    fn beat(&mut self, winner: &str, loser: &str) -> Value {
        self.sit(winner, loser, &[]);
        self.tap(DARK_WINS)["live"]["tally"]["wins"].take()
    }

    fn change(&self, name: &str, change: Change) {
        assert!(self.with(|archive| archive.change_person(&id_for(name), &change).is_ok()));
    }

    fn page(&self, name: &str) -> Value {
        self.with(|archive| json!(archive.person_page(&id_for(name))))
    }

    fn names(&self) -> Vec<String> {
        let present = |roster: Roster| {
            roster.all().filter(|each| each.merged.is_none()).map(|each| each.name.clone()).collect()
        };
        let mut names: Vec<_> = self.with(|archive| present(Roster::of(archive)));
        names.sort();
        names
    }

    fn restore(&self, backup: &str) {
        self.with(|archive| archive.restore(backup)).unwrap();
    }

    fn listed(&self, section: Section) -> Vec<Value> {
        let page = self.with(|archive| json!(archive.page(&section, &Query::new(""), "", 20)));
        page["games"].as_array().unwrap().iter().map(|game| game["summary"]["moves"].clone()).collect()
    }
}

fn head_start(player: &str, corners: u8) -> (&'static str, Value) {
    ("/agreement/rules", json!({ "head_start": { "player": player, "corners": corners } }))
}

#[test]
fn a_name_is_given_once_and_each_of_300_people_has_a_sign_of_their_own() {
    let hall = Hall::of(&["Zoë"]);
    for (name, why) in [(" ZOE\u{308} ", "taken"), ("\t\u{3000}", "empty"), (&"x".repeat(61), "too_long")] {
        assert_eq!(hall.with(|archive| json!(archive.add_person(name, 0)))["Err"]["kind"], why);
    }
    let signs: std::collections::BTreeSet<_> = hall.with(|archive| {
        let mut roster = Roster::of(archive);
        let help = roster.all().next().unwrap().help;
        (0..300)
            .map(|number| roster.add(number.to_string(), &format!("Zed {number}"), help, 0).sign)
            .collect()
    });
    assert!(signs.len() == 300 && !signs.contains("Z"));
}

#[test]
fn an_agreement_and_a_head_start_stay_with_their_pair_and_help_with_its_person() {
    let mut hall = Hall::of(&["North", "South", "East"]);
    let own =
        [("/agreement/terms/takebacks", json!("ask")), ("/agreement/terms/help/light/preview", json!(true))];
    hall.sit("North", "South", &[head_start("light", 2), own[0].clone(), own[1].clone()]);
    let facts = |hall: &Hall, dark, light| {
        let agreement = hall.propose(dark, light)["seating"]["agreement"].take();
        let (terms, start) = (&agreement["terms"], &agreement["rules"]["head_start"]);
        json!([
            start["player"],
            terms["takebacks"],
            terms["help"]["dark"]["preview"],
            terms["help"]["light"]["preview"]
        ])
    };
    assert_eq!(facts(&hall, "North", "East"), json!([null, "free", false, false]));
    assert_eq!(facts(&hall, "", ""), json!([null, "free", false, false]));
    assert_eq!(facts(&hall, "South", "East"), json!([null, "free", true, false]));
    assert_eq!(hall.propose("South", "North")["seating"]["far"], "dark");
    hall.sit("East", "computer", &[]);
    assert_eq!(facts(&hall, "South", "North"), json!(["dark", "ask", true, false]));
}

#[test]
fn three_wins_in_a_row_suggest_a_head_start_or_a_smaller_one() {
    let mut hall = Hall::of(&["North", "South"]);
    let suggested = |hall: &Hall| hall.propose("South", "North")["suggestion"].take();
    for _ in 0..3 {
        assert_eq!(suggested(&hall), Value::Null);
        hall.beat("North", "South");
    }
    assert_eq!(
        suggested(&hall),
        json!({ "winner": "light", "head_start": { "player": "dark", "corners": 1 } })
    );
    for _ in 0..3 {
        hall.sit("South", "North", &[head_start("dark", 1)]);
        assert_eq!(suggested(&hall), Value::Null);
        hall.tap(DARK_WINS);
    }
    assert_eq!(suggested(&hall), json!({ "winner": "dark", "head_start": null }));
}

#[test]
fn renaming_keeps_the_tally_and_frees_the_name() {
    let mut hall = Hall::of(&["North", "South"]);
    hall.beat("North", "South");
    hall.change("North", Change::Name("Polaris".into()));
    let seen = hall.ask(json!("refresh"));
    assert_eq!((&seen["names"]["dark"], &seen["notice"]), (&json!("Polaris"), &Value::Null));
    assert_eq!(hall.beat("North", "South")["dark"], 2);
    let newcomer = hall.with(|archive| archive.add_person("North", 0).ok().unwrap().id);
    assert_eq!(
        hall.with(|archive| archive.person_page(&newcomer).map(|page| json!(page)["games"].take())),
        Some(json!(0))
    );
}

#[test]
fn a_merge_joins_games_and_progress_and_can_be_undone() {
    let mut hall = Hall::of(&["North", "Nord", "South"]);
    hall.beat("North", "South");
    hall.beat("South", "Nord");
    let key = |name| format!("reversi:moments:{}/7", id_for(name));
    let moment = |name| json!({ "person": id_for(name), "version": 1 }).to_string();
    hall.store.set(&key("Nord"), &moment("Nord"));
    let before = (hall.page("Nord"), hall.page("South"));

    hall.change("Nord", Change::MergeInto(id_for("North")));
    let rival = hall.page("South")["record"][0].take();
    assert_eq!(json!([rival["name"], rival["wins"], rival["losses"]]), json!(["North", 1, 1]));
    assert_eq!((hall.names().len(), hall.store.get(&key("North"))), (2, Some(moment("North"))));

    hall.change("Nord", Change::Separate);
    assert_eq!((hall.page("Nord"), hall.page("South")), before);
    assert_eq!((hall.store.get(&key("Nord")), hall.store.get(&key("North"))), (Some(moment("Nord")), None));
}

#[test]
fn forgetting_leaves_the_games_and_no_trace_and_a_backup_undoes_it() {
    let mut hall = Hall::of(&["North", "South"]);
    hall.beat("North", "South");
    hall.sit("North", "South", &[]);
    let (backup, page) = (hall.with(|archive| archive.backup()), hall.page("North"));
    hall.change("North", Change::Forget);
    let stored: String = hall.store.keys().iter().map(|key| hall.store.get(key).unwrap() + key).collect();
    assert!(!stored.contains("North") && !stored.contains(&id_for("North")));
    assert_eq!(hall.page("South")["games"], 1);
    hall.restore(&backup);
    assert_eq!(hall.page("North"), page);
}

#[test]
fn two_devices_people_merge_on_restore() {
    let (mut here, mut there) = (Hall::of(&["North", "South"]), Hall::of(&["Nord", "SOUTH", "East"]));
    there.clock.0.set(1000);
    here.beat("North", "South");
    there.beat("Nord", "South");
    there.change("Nord", Change::Name("north".into()));
    here.restore(&there.with(|archive| archive.backup()));
    assert_eq!(here.names().len(), 3);
    assert_eq!(here.page("South")["record"][0]["losses"], 2);
}

#[test]
fn names_from_the_first_release_become_people_and_imported_players_do_not() {
    let hall = Hall::of(&[]);
    let old: std::collections::BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../../../tests/samples/version-1/storage.json")).unwrap();
    let mut record = Game::default();
    record.play_all("f5d6").unwrap();
    record.info.dark = Some("A champion".into());
    hall.with(|archive| archive.take_in_version_1(&old.into_iter().collect::<Vec<_>>()));
    hall.with(|archive| archive.keep(&[record], 0));
    hall.restore(&hall.with(|archive| archive.backup()));
    assert_eq!(hall.names(), ["<b>\"=1+1", "North", "Zoë", "東"]);
    let rival = hall.page("Zoë")["record"][0].take();
    assert_eq!(rival["wins"].as_u64().unwrap() + rival["losses"].as_u64().unwrap(), 3);
    assert_eq!(hall.propose("Zoë", "North")["seating"]["agreement"]["terms"]["takebacks"], "ask");
}

#[test]
fn a_level_is_beaten_only_without_help() {
    let mut hall = Hall::of(&["North"]);
    for (level, is_helped) in [(3, false), (4, true)] {
        hall.sit(
            "North",
            "computer",
            &[("/agreement/terms/computer/level", json!(level)), ("/practice", json!(true))],
        );
        if is_helped {
            hall.ask(json!("helped"));
        }
        for start in (0..DARK_WINS.len()).step_by(4) {
            let turn = hall.tap(&DARK_WINS[start..start + 2])["live"]["computer_turn"].take();
            if let Some(answer) = DARK_WINS.get(start + 2..start + 4) {
                hall.ask(json!({ "computer_plays": [answer, turn] }));
            }
        }
    }
    assert_eq!(hall.page("North")["levels_beaten"], json!(["3"]));
    assert!(hall.with(|archive| archive.levels_beaten("guest").is_empty()));
}

#[test]
fn the_shelf_sorts_games_by_what_they_need_and_keeps_deleted_ones_for_30_days() {
    let mut hall = Hall::of(&["North", "South"]);
    hall.sit("North", "South", &[("/home", json!("dark"))]);
    hall.tap("d3");
    hall.sit("", "", &[]);
    hall.tap("d3c3");
    hall.beat("", "");
    let sections = [Section::Waiting, Section::Unfinished, Section::Past, Section::Person(id_for("South"))];
    assert_eq!(sections.map(|section| hall.listed(section)), [[1], [2], [9], [1]]);

    let day = 24 * 60 * 60 * 1000;
    hall.with(|archive| archive.delete(hall.table.game().id, day));
    hall.with(|archive| archive.drop_expired(31 * day));
    assert_eq!(hall.listed(Section::Deleted), [9]);
    hall.with(|archive| archive.drop_expired(31 * day + 1));
    assert!(hall.listed(Section::Deleted).is_empty());
}

#[test]
fn a_pair_keeps_its_terms_for_keen_players_and_a_resignation_is_a_loss() {
    let mut hall = Hall::of(&["North", "South", "East"]);
    let keen = json!({ "resigning": true, "even_opening": false });
    hall.sit("North", "South", &[("/match_terms", keen.clone())]);
    hall.tap("f5d6c3d3c4");
    hall.ask(json!({ "resign": "dark" }));
    assert_eq!(hall.propose("North", "East")["seating"]["match_terms"]["resigning"], false);
    hall.sit("North", "East", &[]);
    assert_eq!(hall.propose("South", "North")["seating"]["match_terms"], keen);

    let page = hall.with(|archive| json!(archive.person_page(&id_for("North"))));
    assert_eq!((&page["record"][0]["wins"], &page["record"][0]["losses"]), (&json!(0), &json!(1)));
    let shelf = hall.with(|archive| json!(archive.page(&Section::All, &Query::new(""), "", 9)));
    assert_eq!(
        (&shelf["games"][0]["resigned"], &shelf["games"][0]["opening"]),
        (&json!("dark"), &json!("tiger"))
    );
}
