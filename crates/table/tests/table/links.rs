//! Link codes, and what a table does with the game in one.

use std::cell::Cell;

use reversi_records::read_games;
use reversi_rules::{ByPlayer, Game, HeadStart, HouseRules, Player, Square};
use reversi_saved::{
    Computer, Help, MemoryStore, SavedGame, Takebacks, Terms, Time,
    link::{self, Fault},
    saved_games,
};
use reversi_table::{Clock, Intent, Options, Table};

const NOW: Time = 1_800_000_000_000;

fn names(dark: &str, light: &str) -> ByPlayer<String> {
    ByPlayer { dark: dark.into(), light: light.into() }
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
            computer: bit(10).then_some(Computer { side, level: (seed % 8) as u8 + 1 }),
        };
        let mut sent = SavedGame::new(!seed, wander(rules, seed, seed as usize % 71), terms, NOW);
        (sent.swapped, sent.counts) = (bit(11), bit(12));
        if bit(4) {
            sent.series = seed;
            sent.set_names(&names("Zoë <b>&#", "黒 🙂"));
        }
        if bit(3) {
            sent.game.stop();
        }
        assert_eq!(link::decode(&link::encode(&sent), NOW).as_ref(), Ok(&sent));

        let Some(position) = link::position_only(&sent) else { continue };
        assert_eq!(position.game.position(), sent.game.position());
        assert!(position.game.moves().is_empty() && position.thread != sent.thread);
        assert_eq!(link::decode(&link::encode(&position), NOW), Ok(position));
    }
}

#[test]
fn a_whole_game_takes_at_most_55_letters_and_digits() {
    for seed in 0..200 {
        let game = wander(HouseRules::NEIGHBORHOOD, seed, 60);
        let code = link::encode(&SavedGame::new(seed, game, Terms::default(), NOW));
        assert!(code.len() <= 55 && code.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{code}");
    }
}

#[test]
fn links_that_were_sent_keep_their_meaning() {
    let mut sent = saved("d3c3b3b2f5a3a1c1");
    sent.set_names(&names("A", "é"));
    assert_eq!(link::encode(&sent), "1K0m5rQuSUBexJ6bC0BU7lVp3j2");
    assert_eq!(link::decode("1K0m5rQuSUBexJ6bC0BU7lVp3j2", NOW), Ok(sent));
}

#[test]
fn a_long_name_is_cut_between_letters() {
    let mut sent = saved("d3");
    sent.set_names(&names(&"é".repeat(500), ""));
    assert_eq!(link::decode(&link::encode(&sent), NOW).unwrap().names(), names(&"é".repeat(127), ""));
}

#[test]
fn every_cut_and_every_changed_character_is_named() {
    let code = link::encode(&saved("e6f4e3f6g5d6e7f5c5"));
    for (place, was) in code.char_indices() {
        let (before, after) = (&code[..place], &code[place + 1..]);
        assert_eq!(link::decode(before, NOW), Err(Fault::CutShort));
        assert_eq!(link::decode(&format!("{before}…"), NOW), Err(Fault::CutShort));
        assert!(link::decode(&format!("{before}{after}"), NOW).is_err());
        for other in ('0'..='z').filter(|&other| other != was && other.is_ascii_alphanumeric()) {
            assert_eq!(link::decode(&format!("{before}{other}{after}"), NOW), Err(Fault::Altered));
        }
    }
    assert!(link::decode(&code.to_lowercase(), NOW).is_err());
    assert_eq!(link::decode("https://example.org/#moves=d3", NOW), Err(Fault::Altered));
}

#[test]
fn a_code_is_found_in_a_message() {
    let sent = saved("d3c3");
    let code = link::encode(&sent);
    let (first, second) = code.split_at(9);
    for text in [
        format!("Your move (https://example.org/reversi/#game={code}). See you!"),
        format!("https://example.org/reversi/#game%3D{code}"),
        format!("https://example.org/?game=1#lang=es&game={code}&theme=dark"),
        format!(" {first}\r\n{second}\n"),
    ] {
        assert_eq!(link::decode(&text, NOW).as_ref(), Ok(&sent), "{text}");
    }
}

#[test]
fn read_games_takes_a_link_like_any_other_record() {
    let mut whole = SavedGame { game: wander(HouseRules::CLASSIC, 1, 21), ..saved("") };
    whole.set_names(&names("Zoë", ""));
    for sent in [link::position_only(&whole).unwrap(), whole] {
        let address = format!("https://example.org/#game={}", link::encode(&sent));
        assert_eq!(read_games(address.as_bytes(), &Default::default()).games, [sent.game]);
        let cut = read_games(&address.as_bytes()[..40], &Default::default());
        assert_eq!(cut.problems[0].to_string(), "Game 1: the link is cut short.");
    }
}

struct Counter(Cell<u32>);

impl Clock for Counter {
    fn now(&self) -> Time {
        NOW
    }

    fn random(&self) -> u32 {
        self.0.replace(self.0.get() + 1)
    }
}

/// One neighbor's tablet.
struct Tablet {
    store: MemoryStore,
    table: Table,
}

impl Tablet {
    fn new(first_id: u32) -> Self {
        Self::on(MemoryStore::default(), first_id)
    }

    fn on(store: MemoryStore, first_id: u32) -> Self {
        let table = Table::open(
            &Options::default(),
            crate::device::storage(store.clone()),
            Box::new(Counter(first_id.into())),
        );
        Self { store, table }
    }

    /// Plays, and gives the link to send.
    fn play(&mut self, moves: &str) -> String {
        for square in Square::list(moves) {
            self.table.take(Intent::Tap(square.unwrap()));
        }
        link::encode(self.table.game())
    }

    /// Gives the kind of the notice, if there is one.
    fn open(&mut self, code: &str) -> Option<String> {
        self.table.take(Intent::Receive(code.into()));
        let snapshot = self.table.view();
        serde_json::to_value(snapshot).unwrap()["notice"]["kind"].as_str().map(str::to_owned)
    }

    fn live(&self) -> String {
        self.table.game().game.transcript()
    }

    fn shelf(&self) -> Vec<String> {
        let mut games: Vec<_> = saved_games(&self.store).map(|saved| saved.game.transcript()).collect();
        games.sort();
        games
    }
}

#[test]
fn links_sent_back_and_forth_are_one_game_on_each_tablet() {
    let (mut dark, mut light) = (Tablet::new(100), Tablet::new(200));
    assert_eq!(light.open(&dark.play("d3")), None);
    assert_eq!(dark.open(&light.play("c3")).as_deref(), Some("link_continues"));
    let latest = dark.play("b3");
    assert_eq!(light.open(&latest).as_deref(), Some("link_continues"));
    assert_eq!(light.open(&latest), None);
    assert_eq!((dark.shelf(), light.shelf()), (vec!["d3c3b3".into()], vec!["d3c3b3".into()]));
    assert_eq!(Tablet::on(light.store, 300).live(), "d3c3b3");
}

#[test]
fn a_link_finds_its_game_on_the_shelf_and_keeps_the_one_in_progress() {
    let (mut dark, mut light) = (Tablet::new(100), Tablet::new(200));
    light.open(&dark.play("d3"));
    dark.table.take(Intent::PutAside);
    dark.play("f5");
    assert_eq!(dark.open(&light.play("c3")).as_deref(), Some("link_continues"));
    assert_eq!(dark.shelf(), ["d3c3", "f5"]);
}

#[test]
fn an_older_link_rewinds_nothing_and_opens_apart_when_asked() {
    let mut tablet = Tablet::new(100);
    let older = tablet.play("d3");
    tablet.play("c3b3");
    assert_eq!(tablet.open(&older).as_deref(), Some("link_older"));
    assert_eq!(tablet.live(), "d3c3b3");
    tablet.table.take(Intent::OpenOlderLink);
    assert_eq!((tablet.live(), tablet.shelf()), ("d3".into(), vec!["d3".into(), "d3c3b3".into()]));
}

#[test]
fn a_link_that_diverges_is_a_separate_game_which_later_links_continue() {
    let (mut dark, mut light) = (Tablet::new(100), Tablet::new(200));
    light.open(&dark.play("d3"));
    dark.play("e3");
    assert_eq!(dark.open(&light.play("c3")).as_deref(), Some("link_diverges"));
    assert_eq!(dark.open(&light.play("b3")).as_deref(), Some("link_continues"));
    assert_eq!(dark.shelf(), ["d3c3b3", "d3e3"]);
}

#[test]
fn a_link_brings_a_stop_and_missing_names_but_replaces_no_name() {
    let (mut dark, mut light) = (Tablet::new(100), Tablet::new(200));
    light.open(&dark.play("d3"));
    dark.table.take(Intent::Rename(names("Me", "")));
    light.table.take(Intent::Rename(names("Next door", "Upstairs")));
    light.table.take(Intent::Stop);
    dark.open(&light.play(""));
    assert_eq!((dark.table.game().names(), dark.table.game().game.turn()), (names("Me", "Upstairs"), None));
}

#[test]
fn a_level_between_seven_and_eight_travels_in_a_later_version() {
    for (level, version) in [(7, '1'), (72, '2'), (78, '2'), (8, '1')] {
        let computer = Some(Computer { side: Player::Light, level });
        let code =
            link::encode(&SavedGame::new(7, Game::default(), Terms { computer, ..Terms::default() }, 0));
        assert_eq!(code.chars().next(), Some(version));
        assert_eq!(link::decode(&code, 0).unwrap().terms.computer, computer);
    }
}
