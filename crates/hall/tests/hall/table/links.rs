//! Link codes, and what a table does with the game in one.

use reversi_records::read_games;
use reversi_rules::{ByPlayer, Game, HeadStart, HouseRules, Level, Player, Size};
use reversi_saved::{
    Computer, Help, Room, SavedGame, Takebacks, Terms, Time,
    link::{self, Fault, invitation},
};
use serde_json::{Value, json};

use crate::device::{Device, Tab};

const NOW: Time = 1_800_000_000_000;

fn name(saved: &mut SavedGame, dark: &str, light: &str) {
    [saved.info.dark, saved.info.light] =
        [dark, light].map(|name| Some(name.to_owned()).filter(|name| !name.is_empty()));
}

fn encode(saved: &SavedGame) -> String {
    link::write(saved, None)
}

fn decode(text: &str, now: Time) -> Result<SavedGame, Fault> {
    link::read(text, now).map(|saved| SavedGame { journey: None, ..saved })
}

/// Plays up to `moves` moves, chosen by `seed`.
fn wander(rules: HouseRules, mut seed: u32, moves: usize) -> Game {
    let mut game = Game::new(rules);
    while game.turn().is_some() && game.moves().len() < moves {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let legal: Vec<_> = game.legal_moves().iter().collect();
        game.play(legal[(seed >> 16) as usize % legal.len()]).unwrap();
    }
    game
}

fn saved(moves: &str) -> SavedGame {
    let mut game = Game::default();
    game.play_all(moves).unwrap();
    SavedGame::new(4_000_000_000, game, Terms::default(), NOW)
}

#[test]
fn every_game_and_agreement_comes_back() {
    for (seed, mut rules) in (0..480).zip(HouseRules::all().collect::<Vec<_>>().into_iter().cycle()) {
        let bit = |place: u32| (seed * 37) >> place & 1 == 1;
        let side = Player::BOTH[usize::from(bit(5))];
        rules.head_start = HeadStart::new(side, (seed % 5) as u8).ok();
        let terms = Terms {
            takebacks: [Takebacks::Free, Takebacks::Ask, Takebacks::None][seed as usize % 3],
            stop_at: bit(6).then_some(NOW + u64::from(seed)),
            help: ByPlayer {
                dark: Help { marks: bit(0), preview: bit(1), flip_myself: bit(2) },
                light: Help { marks: bit(3), preview: bit(4), flip_myself: bit(7) },
            },
            advice: ByPlayer { dark: bit(8), light: bit(9) },
            computer: bit(10).then_some(Computer { side, level: Level::ALL[seed as usize % 12] }),
            resigning: bit(13),
            even_opening: bit(2),
        };
        let mut sent = SavedGame::new(!seed, wander(rules, seed, seed as usize % 71), terms, NOW);
        (sent.swapped, sent.counts) = (bit(11), bit(12));
        if bit(4) {
            sent.series = seed;
            name(&mut sent, "Zoë <b>&#", "黒 🙂");
        }
        if bit(3) {
            sent.game.stop();
        }
        assert_eq!(decode(&encode(&sent), NOW).as_ref(), Ok(&sent));

        let Some(position) = link::position_only(&sent) else { continue };
        assert_eq!(position.game.position(), sent.game.position());
        assert!(position.game.moves().is_empty() && position.thread != sent.thread);
        assert_eq!(decode(&encode(&position), NOW), Ok(position));
    }
}

#[test]
fn the_small_board_travels_in_version_3() {
    for (seed, rules) in (0..).zip(HouseRules::all()) {
        let head_start = HeadStart::new(Player::Light, (seed % 5) as u8).ok();
        let rules = HouseRules { size: Size::Small, head_start, ..rules };
        let sent = SavedGame::new(seed, wander(rules, seed, 3 * seed as usize), Terms::default(), NOW);
        for sent in link::position_only(&sent).into_iter().chain([sent]) {
            let code = encode(&sent);
            assert_eq!((&code[..1], decode(&code, NOW)), ("3", Ok(sent)));
        }
    }
}

#[test]
fn an_invitation_is_a_link_with_a_room_after_it() {
    let room = Room { relay: "https://example.org/ntfy".into(), key: "0aZ9".repeat(8) };
    let (code, tail) = (encode(&saved("d3")), invitation::write(&room).unwrap());
    let (first, second) = tail.split_at(20);
    let message = format!("Play? https://example.org/#game={code}{first}\n{second}. See you");
    assert_eq!(
        (invitation::read(&message), decode(&message, NOW)),
        (Ok(Some(room.clone())), Ok(saved("d3")))
    );
    assert_eq!(invitation::read(&format!("{code} - your move")), Ok(None));
    for length in 2..tail.len() {
        assert_eq!(invitation::read(&format!("{code}{}", &tail[..length])), Err(Fault::CutShort));
    }
    assert_eq!(invitation::write(&Room { relay: "x".repeat(256), ..room }), None);
}

#[test]
fn a_whole_game_takes_at_most_55_letters_and_digits() {
    for seed in 0..200 {
        let game = wander(HouseRules::NEIGHBORHOOD, seed, 60);
        let code = encode(&SavedGame::new(seed, game, Terms::default(), NOW));
        assert!(code.len() <= 55 && code.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{code}");
    }
}

#[test]
fn links_that_were_sent_keep_their_meaning() {
    let mut sent = saved("d3c3b3b2f5a3a1c1");
    name(&mut sent, "A", "é");
    assert_eq!(encode(&sent), "1K0m5rQuSUBexJ6bC0BU7lVp3j2");
    assert_eq!(decode("1K0m5rQuSUBexJ6bC0BU7lVp3j2", NOW), Ok(sent));
}

#[test]
fn a_long_name_is_cut_between_letters() {
    let mut sent = saved("d3");
    name(&mut sent, &"é".repeat(500), "");
    assert_eq!(decode(&encode(&sent), NOW).unwrap().info.dark, Some("é".repeat(127)));
}

#[test]
fn every_cut_and_every_changed_character_is_named() {
    let code = encode(&saved("e6f4e3f6g5d6e7f5c5"));
    for (place, was) in code.char_indices() {
        let (before, after) = (&code[..place], &code[place + 1..]);
        assert_eq!(decode(before, NOW), Err(Fault::CutShort));
        assert_eq!(decode(&format!("{before}…"), NOW), Err(Fault::CutShort));
        assert!(decode(&format!("{before}{after}"), NOW).is_err());
        for other in ('0'..='z').filter(|&other| other != was && other.is_ascii_alphanumeric()) {
            assert_eq!(decode(&format!("{before}{other}{after}"), NOW), Err(Fault::Altered));
        }
    }
    assert!(decode(&code.to_lowercase(), NOW).is_err());
    assert_eq!(decode("https://example.org/#moves=d3", NOW), Err(Fault::Altered));
}

#[test]
fn a_code_is_found_in_a_message() {
    let sent = saved("d3c3");
    let code = encode(&sent);
    let (first, second) = code.split_at(9);
    for text in [
        format!("Your move (https://example.org/reversi/#game={code}). See you!"),
        format!("https://example.org/reversi/#game%3D{code}"),
        format!("https://example.org/?game=1#lang=es&game={code}&theme=dark"),
        format!(" {first}\r\n{second}\n"),
    ] {
        assert_eq!(decode(&text, NOW).as_ref(), Ok(&sent), "{text}");
    }
}

#[test]
fn read_games_takes_a_link_like_any_other_record() {
    let mut whole = SavedGame { game: wander(HouseRules::CLASSIC, 1, 21), ..saved("") };
    name(&mut whole, "Zoë", "");
    for sent in [link::position_only(&whole).unwrap(), whole] {
        let address = format!("https://example.org/#game={}", encode(&sent));
        assert_eq!(read_games(address.as_bytes(), &Default::default()).games, [sent.record()]);
        let cut = read_games(&address.as_bytes()[..40], &Default::default());
        assert_eq!(cut.problems[0].to_string(), "Game 1: the link is cut short.");
    }
}

/// Plays, and gives the intent that opens the link to send.
fn play(tab: &mut Tab, moves: &str) -> Value {
    tab.tap(moves);
    json!({ "receive": tab.send(json!({ "make_link": { "names": true, "position_only": false } }))["link"] })
}

fn notice(tab: &mut Tab, link: &Value) -> Value {
    tab.send(link.clone())["notice"]["kind"].take()
}

/// Two neighbors' tablets, after the first has sent its first move.
fn after_d3() -> (Tab, Tab) {
    let (mut dark, mut light) = (Device::default().open(), Device::default().open());
    assert_eq!(notice(&mut light, &play(&mut dark, "d3")), Value::Null);
    (dark, light)
}

#[test]
fn links_sent_back_and_forth_are_one_game_on_each_tablet_and_in_their_backups() {
    let (mut dark, mut light) = after_d3();
    assert_eq!(notice(&mut dark, &play(&mut light, "c3")), "link_continues");
    let latest = play(&mut dark, "b3");
    assert_eq!(
        [notice(&mut light, &latest), notice(&mut light, &latest)],
        [json!("link_continues"), Value::Null]
    );
    dark.device.restore(&light.device.backup());
    assert_eq!([dark.device.shelf(), light.device.shelf()], [["d3c3b3"]; 2]);
    assert_eq!(light.device.open().transcript(), "d3c3b3");
}

#[test]
fn a_link_finds_its_game_on_the_shelf_or_among_the_deleted_and_keeps_the_one_in_progress() {
    for is_deleted in [false, true] {
        let (mut dark, mut light) = after_d3();
        let id = dark.id();
        dark.send("put_aside");
        dark.tap("f5");
        dark.device.call(if is_deleted { "delete_game" } else { "shelved" }, json!([id]));
        assert_eq!(notice(&mut dark, &play(&mut light, "c3")), "link_continues");
        dark.device.call("put_back", json!([id]));
        assert_eq!(dark.device.shelf(), ["d3c3", "f5"]);
    }
}

#[test]
fn an_older_link_rewinds_nothing_and_opens_apart_when_asked() {
    let mut tab = Device::default().open();
    let older = play(&mut tab, "d3");
    tab.tap("c3b3");
    assert_eq!((notice(&mut tab, &older), tab.transcript()), (json!("link_older"), "d3c3b3".into()));
    tab.send("open_older_link");
    assert_eq!((tab.transcript(), tab.device.shelf()), ("d3".into(), vec!["d3".into(), "d3c3b3".into()]));
}

#[test]
fn a_link_that_diverges_is_a_separate_game_which_later_links_continue() {
    let (mut dark, mut light) = after_d3();
    dark.tap("e3");
    assert_eq!(notice(&mut dark, &play(&mut light, "c3")), "link_diverges");
    assert_eq!(notice(&mut dark, &play(&mut light, "b3")), "link_continues");
    assert_eq!(dark.device.shelf(), ["d3c3b3", "d3e3"]);
}

#[test]
fn a_link_brings_a_stop_and_missing_names_but_replaces_no_name() {
    let (mut dark, mut light) = after_d3();
    let seat = |tab: &mut Tab, side: &str, name: &str| {
        tab.device.add(name);
        tab.send(json!({ "seat": [side, name] }));
    };
    seat(&mut dark, "dark", "Me");
    seat(&mut light, "dark", "Next door");
    seat(&mut light, "light", "Upstairs");
    light.send("stop");
    let seen = dark.send(play(&mut light, ""));
    assert_eq!(
        json!([seen["names"], seen["board"]["outcome"]]),
        json!([{ "dark": "Me", "light": "Upstairs" }, "unfinished"])
    );
    assert_eq!(dark.device.names(), ["Me"], "a game that is only shown brings nobody");
}

#[test]
fn a_level_between_seven_and_eight_travels_in_a_later_version() {
    for (level, version) in [(7, '1'), (72, '2'), (78, '2'), (8, '1')] {
        let computer = Some(Computer { side: Player::Light, level: Level::from_code(level).unwrap() });
        let code = encode(&SavedGame::new(7, Game::default(), Terms { computer, ..Terms::default() }, 0));
        assert_eq!(code.chars().next(), Some(version));
        assert_eq!(decode(&code, 0).unwrap().terms.computer, computer);
    }
}
