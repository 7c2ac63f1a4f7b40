//! Seeded properties: what is written reads back the same, and damage never goes unremarked.

use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use reversi_records::{Format, export};
use reversi_rules::{Discs, HeadStart, HouseRules, Info, Player, Setup, Size};

use super::*;

pub fn check<S: Strategy>(strategy: S, property: impl Fn(S::Value)) {
    let config = Config { cases: 400, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &[5; 32]));
    let outcome = runner.run(&strategy, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap();
}

fn played(mut game: Game, choices: &[Index]) -> Game {
    for choice in choices {
        let legal: Vec<_> = game.legal_moves().iter().collect();
        if !legal.is_empty() {
            game.play(*choice.get(&legal)).unwrap();
        }
    }
    game
}

fn choices(least: usize) -> impl Strategy<Value = Vec<Index>> {
    vec(any::<Index>(), least..90)
}

pub fn usual_game() -> impl Strategy<Value = Game> {
    choices(12).prop_map(|choices| played(Game::default(), &choices))
}

/// Text made of what the formats treat as syntax.
fn name() -> impl Strategy<Value = Option<String>> {
    let pieces = vec![
        "]",
        "[",
        "\\",
        "\"",
        "”",
        ";)",
        "(;GM[",
        "{",
        "%5D",
        " ",
        ":",
        "X",
        "é",
        "Ｆ５",
        "d3",
        "🙂",
        "=1",
        "a\u{2028}b",
        "'",
    ];
    let text = vec(select(pieces), 1..6).prop_map(|pieces| pieces.concat().trim().to_owned());
    option::of(text).prop_map(|name| name.filter(|name| !name.is_empty()))
}

/// Lines that a reader could take for something else.
fn note() -> impl Strategy<Value = Option<String>> {
    let lines = vec![
        "",
        "  a\tb ",
        "> quoted",
        "Black: Cy",
        "[Event \"x\"]",
        "(;GM[2])",
        "f5 d6 c",
        "3 d3",
        "?",
        "}",
        "\\",
    ];
    let line = prop_oneof![select(lines).prop_map(String::from), name().prop_map(Option::unwrap_or_default)];
    let text =
        vec(line, 0..5).prop_map(|lines| lines.join("\n").trim_start_matches('\n').trim_end().to_owned());
    text.prop_map(|note| Some(note).filter(|note| !note.is_empty()))
}

/// Any house rules, either board, any head start, any names, and half the time a set-up position.
fn any_game() -> impl Strategy<Value = Game> {
    let head_start = option::of((select(Player::BOTH.to_vec()), 1..=4_u8));
    let rules = (select(HouseRules::all().collect::<Vec<_>>()), head_start, select(Size::BOTH.to_vec()));
    let rules = rules.prop_map(|(rules, start, size)| HouseRules {
        head_start: start.map(|(player, corners)| HeadStart::new(player, corners).unwrap()),
        size,
        ..rules
    });
    let date = option::of(select(vec!["2026-04-12", "2026-04", "1980", "last Friday"]));
    let setup = option::of((choices(0), select(Player::BOTH.to_vec())));
    (rules, setup, choices(0), [name(), name(), name()], date, note()).prop_map(
        |(rules, setup, moves, names, date, note)| {
            let start = setup.map_or_else(
                || Game::new(rules),
                |(before, turn)| {
                    let reached = played(Game::new(rules), &before).position();
                    Game::from_setup(Setup { board: reached.board(), turn, placed: reached.placed() }, rules)
                        .unwrap()
                },
            );
            let mut game = played(start, &moves);
            let [dark, light, event] = names;
            game.info = Info { dark, light, event, date: date.map(String::from), result: None, note };
            game
        },
    )
}

#[test]
fn rules_set_ups_names_and_notes_survive_ggf_sgf_pgn_and_json() {
    check(vec(any_game(), 1..4), |games| {
        let written = [Format::Ggf, Format::Sgf, Format::Pgn]
            .map(|format| games.iter().map(|game| export(game, format)).collect());
        for text in written.into_iter().chain([serde_json::to_string(&games).unwrap()]) {
            let mut reading = read(&text);
            reading.games.iter_mut().for_each(|game| game.info.result = None);
            assert_eq!((messages(&reading), &reading.games), (vec![], &games), "{text}");
        }
    });
}

/// NBoard refuses any other property, and any move or pass that tournament rules forbid.
#[test]
fn ggf_without_its_comments_is_a_tournament_game_in_known_properties() {
    check(any_game(), |game| {
        let text = export(&game, Format::Ggf);
        let properties = || text[2..].split_inclusive(']').filter(|property| !property.starts_with("CO["));
        let known = ["GM", "PC", "DT", "PB", "PW", "TY", "RE", "BO", "B", "W", ";)\n"];
        assert!(properties().all(|property| known.contains(&property.split('[').next().unwrap())), "{text}");
        let plain = properties().filter(|property| !property.starts_with("RE[")).collect::<String>();
        let shown = only_game(format!("(;{plain}"));
        assert!(shown.history().all(|(_, played)| !played.flipped.is_empty()), "{text}");
        assert!(shown.board() == game.board() || game.rules().discs == Discs::ThirtyTwoEach, "{text}");
    });
}

#[test]
fn a_board_of_one_color_survives_every_format() {
    for disc in ["X", "O"] {
        let game = only_game(format!("{} X", disc.repeat(64)));
        for format in [Format::Ggf, Format::Sgf, Format::Pgn] {
            assert_eq!(only_game(export(&game, format)).score(), game.score());
        }
    }
}

#[test]
fn a_transcript_reads_back_exactly_when_it_says_so() {
    check(any_game(), |mut game| {
        game.info = Info::default();
        let reads_back = read(export(&game, Format::Transcript)).games == [game.clone()];
        assert_eq!(reads_back, Format::Transcript.keeps(&game), "{game:?}");
    });
}

#[test]
fn wrapped_games_are_joined_and_listed_games_are_parted() {
    let separators = select(vec!["", " ", ", ", ";", "\t", "-", "/"]);
    check((vec(usual_game(), 1..5), separators, 1..40_usize), |(games, separator, width)| {
        let spaced = |moves: &str| groups(moves, 1).join(separator);
        let expected: Vec<String> = games.iter().map(Game::transcript).collect();
        let wrap = |game: &String| groups(game, width).into_iter().map(spaced).collect::<Vec<_>>().join("\n");
        let listed = expected.iter().map(|game| spaced(game)).collect::<Vec<_>>().join("\n");
        let wrapped = expected.iter().map(wrap).collect::<Vec<_>>().join("\n\n");
        let expected: Vec<&str> = expected.iter().map(String::as_str).collect();
        assert_all(&[(listed, &expected, &[]), (wrapped, &expected, &[])]);
    });
}

#[test]
fn a_bad_move_is_placed_and_spares_the_other_games() {
    check(([usual_game(), usual_game(), usual_game()], any::<Index>()), |(games, place)| {
        let [first, mut second, third] = games.map(|game| game.transcript());
        let good = 1 + place.index(second.len() / 2 - 1);
        second.replace_range(2 * good..2 * good + 2, "d4");
        let text = format!("{first}\n{second}\n{third}");
        let message = format!("Game 2, move {}: D4 is already taken (line 2).", good + 1);
        assert_all(&[(&text, &[&first, &third], &[&message])]);
        assert_eq!(read(text).problems.remove(0).partial.unwrap().transcript(), second[..2 * good]);
    });
}

#[test]
fn a_record_cut_anywhere_gives_a_problem_or_an_earlier_state() {
    check((usual_game(), select(Format::ALL.to_vec()), any::<Index>()), |(game, format, cut)| {
        let text = export(&game, format);
        let reading = read(&text[..cut.index(text.len())]);
        assert!(reading.games.len() + reading.problems.len() == 1, "{reading:?}");
        assert!(reading.games.iter().all(|part| game.continues(part)), "{reading:?}");
    });
}
