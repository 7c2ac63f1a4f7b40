use reversi_saved::Person;
use serde_json::{Value, json};

use crate::device::{DARK_WINS, Device, Tab};

fn corners(player: &str, corners: u8) -> Value {
    json!({ "head_start": { "player": player, "corners": corners } })
}

/// Whose the head start is, the takeback rule, and each side's "Show me first".
fn facts(seating: &Value) -> Value {
    let (terms, help) = (&seating["terms"], &seating["terms"]["help"]);
    json!([
        seating["rules"]["head_start"]["player"],
        terms["takebacks"],
        help["dark"]["preview"],
        help["light"]["preview"]
    ])
}

/// South has two corners and "Show me first", and they ask before a takeback.
fn north_and_south() -> Tab {
    let mut tab = Device::with_people(&["North", "South", "East"]).open();
    tab.choose(
        "North",
        "South",
        json!([corners("light", 2), { "takebacks": "ask" }, { "help": ["light", { "preview": true }] }]),
    );
    tab
}

#[test]
fn a_name_is_given_once_and_each_of_300_people_has_a_sign_of_their_own() {
    let device = Device::with_people(&["Zoë"]);
    for (name, why) in [
        (" ZOE\u{308} ", "taken"),
        ("Ｚｏ\u{200B}ë", "taken"),
        ("\t\u{3000}", "empty"),
        (&"x".repeat(61), "too_long"),
    ] {
        assert_eq!(device.call("add_person", json!([name]))["Err"]["kind"], why);
    }
    let names: Vec<_> = (0..300).map(|number| format!("Zed {number}")).collect();
    device.transact(async |hall| hall.add_people(&names).await).unwrap();
    let signs: std::collections::BTreeSet<_> =
        device.all::<Person>().into_iter().map(|person| person.sign).collect();
    assert_eq!(signs.len(), 301);
}

#[test]
fn people_who_are_only_a_picture_stay_apart_and_get_a_name_later() {
    let device = Device::default();
    let [cat, _] =
        ["cat", "dog"].map(|picture| device.call("add_person", json!(["", picture]))["Ok"]["id"].take());
    device.change(cat.as_str().unwrap(), json!({ "name": "North" }));
    assert_eq!(device.names(), ["", "North"]);
}

#[test]
fn an_agreement_and_a_head_start_stay_with_their_pair_and_help_with_its_person() {
    let mut tab = north_and_south();
    let proposed = |tab: &Tab, dark, light| facts(&tab.propose(dark, light)["seating"]);
    assert_eq!(proposed(&tab, "North", "East"), json!([null, "free", false, false]));
    assert_eq!(proposed(&tab, "", ""), json!([null, "free", false, false]));
    assert_eq!(proposed(&tab, "South", "East"), json!([null, "free", true, false]));
    assert_eq!(tab.propose("South", "North")["seating"]["far"], "dark");
    tab.choose("East", "computer", json!([]));
    assert_eq!(proposed(&tab, "South", "North"), json!(["dark", "ask", true, false]));
}

#[test]
fn what_is_chosen_before_the_tiles_is_added_to_the_pairs_agreement() {
    let mut tab = north_and_south();
    tab.send("put_aside");
    let choices = json!([{ "stop_at": 9000 }, { "help": ["dark", { "flip_myself": true }] }]);
    let live = tab.choose("North", "South", choices)["live"].take();
    assert_eq!(
        (facts(&live["seating"]), &live["terms"]["stop_at"]),
        (json!(["light", "ask", false, true]), &json!(9000))
    );
    assert_eq!(tab.device.page("North")["person"]["flip_myself"], true);
}

#[test]
fn choices_go_with_their_player_when_the_two_change_chairs() {
    let mut tab = Device::with_people(&["North", "South"]).open();
    let choices = json!([corners("light", 1), { "help": ["light", { "preview": true }] }, "swap_colors", { "takebacks": "none" }]);
    let seating = tab.choose("South", "North", choices)["live"]["seating"].take();
    assert_eq!(
        (facts(&seating), &seating["people"]["dark"]),
        (json!(["dark", "none", true, false]), &json!("South"))
    );
}

#[test]
fn whoever_takes_a_seat_in_mid_game_has_their_own_help() {
    let mut tab = north_and_south();
    tab.tap("d3");
    assert_eq!(
        facts(&tab.send(json!({ "seat": ["light", "East"] }))["live"]["seating"]),
        json!(["light", "ask", false, false])
    );
    tab.send(json!({ "set_help": ["light", { "marks": false }] }));
    let help = |name| tab.device.get::<Person>(name).map(|person| (person.marks, person.preview));
    assert_eq!([help("East"), help("South")], [Some((false, false)), Some((true, true))]);
    assert_eq!(
        tab.send(json!({ "seat": ["dark", "East"] }))["names"],
        json!({ "dark": "East", "light": "North" })
    );
}

#[test]
fn a_rematch_or_a_second_try_from_an_old_game_has_todays_help_and_agreement() {
    for way in [json!(["rematch"]), json!([{ "walk": null }, { "go_to": 2 }, "play_from_here"])] {
        let mut tab = Device::with_people(&["North", "South"]).open();
        tab.beat("North", "South");
        let old = tab.id();
        tab.choose(
            "North",
            "South",
            json!([{ "takebacks": "ask" }, { "help": ["light", { "preview": true }] }]),
        );
        tab.send(json!({ "open": old }));
        way.as_array().unwrap().iter().for_each(|intent| drop(tab.send(intent.clone())));
        let north = if tab.see()["names"]["dark"] == "North" { "dark" } else { "light" };
        let terms = tab.send(json!({ "set_help": [north, { "marks": false }] }))["live"]["terms"].take();
        assert_eq!((&terms["takebacks"], &terms["help"][north]["marks"]), (&json!("ask"), &json!(false)));
        assert_eq!(facts(&tab.propose("North", "South")["seating"]), json!([null, "ask", false, true]));
    }
}

#[test]
fn renaming_keeps_the_tally_and_frees_the_name() {
    let mut tab = Device::with_people(&["North", "South"]).open();
    tab.beat("North", "South");
    tab.device.change("North", json!({ "name": "Polaris" }));
    let seen = tab.send("refresh");
    assert_eq!((&seen["names"]["dark"], &seen["notice"]), (&json!("Polaris"), &Value::Null));
    assert_eq!(tab.beat("North", "South")["dark"], 2);
    let newcomer = tab.device.call("add_person", json!(["North"]))["Ok"]["id"].take();
    assert_eq!(tab.device.page(newcomer.as_str().unwrap())["games"], 0);
}

#[test]
fn a_merge_joins_games_warns_of_one_between_the_two_and_can_be_undone() {
    let device = Device::with_people(&["North", "Nord", "South"]);
    let mut tab = device.open();
    for (winner, loser) in [("North", "South"), ("North", "Nord"), ("South", "Nord")] {
        tab.beat(winner, loser);
    }
    let before = (device.page("Nord"), device.page("South"));

    device.change("Nord", json!({ "merge_into": "North" }));
    assert_eq!(
        (tab.wins(), &device.page("Nord")["against_themselves"]),
        (json!({ "dark": 1, "light": 1 }), &json!(1))
    );
    assert_eq!(device.transact(async |hall| hall.add_people(&["nord".into()]).await).unwrap(), ["North"]);
    assert_eq!((device.names().len(), device.listed(json!({ "person": "North" })).len()), (2, 3));

    device.change("Nord", json!("separate"));
    assert_eq!((device.page("Nord"), device.page("South")), before);
}

#[test]
fn forgetting_leaves_the_games_and_no_name_and_a_backup_undoes_it() {
    let device = Device::default();
    let [north, south] =
        ["North", "South"].map(|name| device.call("add_person", json!([name]))["Ok"]["id"].take());
    let [north, south] = [&north, &south].map(|id| id.as_str().unwrap());
    let mut tab = device.open();
    tab.beat(north, south);
    tab.send("review");
    tab.send("sketch");
    device.overwrite(&format!("kept:trophies:{north}/1"), r#"{"for":"North","version":2,"history":{}}"#);
    let (backup, page) = (device.backup(), device.page(north));
    device.change(north, json!("forget"));
    assert!(
        device
            .stored()
            .iter()
            .all(|(key, text)| !(text.contains("North") || key.starts_with("kept:") && key.contains(north)))
    );
    assert_eq!(
        (&device.page(south)["games"], &tab.send("refresh")["names"]["dark"]),
        (&json!(1), &Value::Null)
    );
    device.restore(&backup);
    assert_eq!(device.page(north), page);
}

#[test]
fn a_pair_keeps_its_terms_for_keen_players_and_a_resignation_is_a_loss() {
    let mut tab = Device::with_people(&["North", "South", "East"]).open();
    tab.choose("North", "South", json!([{ "resigning": true }]));
    tab.tap("f5d6c3d3c4");
    tab.send(json!({ "resign": "dark" }));
    assert_eq!(tab.choose("North", "East", json!([]))["live"]["terms"]["resigning"], false);
    assert_eq!(tab.propose("South", "North")["seating"]["terms"]["resigning"], true);

    let rival = tab.device.page("North")["record"][0].take();
    assert_eq!((&rival["wins"], &rival["losses"]), (&json!(0), &json!(1)));
    let listed = &tab.device.listed(json!("all"))[0];
    assert_eq!((&listed["resigned"], &listed["opening"]), (&json!("dark"), &json!("tiger")));
}

fn exchange(one: &Device, other: &Device) {
    other.restore(&one.backup());
    one.restore(&other.backup());
}

#[test]
fn a_rename_or_a_merge_holds_when_that_person_then_plays_on_another_tablet() {
    for (change, names) in [
        (json!({ "name": "Norte" }), vec!["Norte", "North", "South"]),
        (json!({ "merge_into": "North" }), vec!["North", "South"]),
    ] {
        let (a, b) = (Device::with_people(&["North", "Nord", "South"]), Device::default());
        exchange(&a, &b);
        a.change("Nord", change);
        b.time.set(5000);
        b.open().beat("Nord", "South");
        exchange(&a, &b);
        assert_eq!((a.names(), a.page("South")), (b.names(), b.page("South")));
        assert_eq!(a.names(), names);
    }
}

#[test]
fn another_tablet_follows_an_undone_merge_and_a_corrected_seat() {
    let (a, b) = (Device::with_people(&["North", "Nord", "South"]), Device::default());
    let mut tab = a.open();
    tab.beat("North", "South");
    a.change("Nord", json!({ "merge_into": "North" }));
    exchange(&a, &b);
    a.change("Nord", json!("separate"));
    tab.send(json!({ "seat": ["dark", "Nord"] }));
    exchange(&b, &a);
    assert_eq!([&b.page("North")["games"], &b.page("Nord")["games"]], [0, 1]);
}

#[test]
fn namesakes_from_two_tablets_are_joined_with_an_undo_unless_they_were_renamed_apart() {
    let [a, b] = [(); 2].map(|()| Device::with_people(&["South"]));
    let [here, there] = [&a, &b].map(|device| {
        let id = device.call("add_person", json!(["Ann"]))["Ok"]["id"].take().as_str().unwrap().to_owned();
        device.open().choose(&id, "South", json!([]));
        device.open().tap(DARK_WINS);
        id
    });
    let joined = a.restore(&b.backup())["joined"].take();
    assert_eq!((a.names().len(), &a.page("South")["record"][0]["losses"]), (2, &json!(2)));
    a.change(joined[0]["id"].as_str().unwrap(), json!("separate"));
    assert_eq!((a.restore(&b.backup())["joined"].take(), a.names().len()), (json!([]), 3));

    let c = Device::default();
    c.restore(&b.backup());
    c.change(&there, json!({ "name": "Ann Lee" }));
    exchange(&a, &c);
    assert_eq!([&c.page(&here)["games"], &c.page(&there)["games"]], [1, 1]);
    assert_eq!(c.names(), ["Ann", "Ann Lee", "South"]);
}
