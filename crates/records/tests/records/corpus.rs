//! Real files, which have no license to be in this repository. Set `REVERSI_CORPUS` to their
//! folder; docs/records.md says where they come from.

use std::{env, fs, path::Path};

use reversi_records::{Cause, Format, Options, export, read_games};
use serde_json::{Value, json};

use super::*;

/// Each file, how many games load from it, and how many of those are still in play.
const FILES: [(&str, usize, usize); 22] = [
    ("endgames/fforum-1-19.obf", 19, 19),
    ("endgames/fforum-20-39.obf", 20, 20),
    ("endgames/fforum-40-59.obf", 20, 20),
    ("ggf/edax46-written-WTH_1977.ggf", 12, 0),
    ("ggf/ggs-extracted.ggf", 8, 1),
    ("ggf/nboard-test2.ggf", 2, 0),
    ("pgn/edax46-written-WTH_1977.pgn", 12, 0),
    ("pgn/liveothello-Barcelona-2026-excerpt.pgn", 4, 0),
    ("pgn/pedersen-python-WTH_1980.pgn", 160, 0),
    ("sgf/edax46-written-WTH_1977.sgf", 12, 0),
    ("sgf/playstrategy-movetext.sgf", 1, 0),
    ("text/eothello-first-200.csv", 200, 0),
    ("text/ja-blog-slashes.txt", 1, 0),
    ("text/ja-uenon-playok.txt", 1, 0),
    ("text/liveothello-kifu-param.txt", 1, 0),
    ("text/othelloquest-egaroucid-manual.json", 1, 1),
    ("text/playok-egaroucid-manual.txt", 1, 1),
    ("wthor/WTH_1977.wtb", 12, 0),
    ("wthor/WTH_1980.wtb", 160, 0),
    ("wthor/WTH_1985.wtb", 954, 8),
    ("wthor/WTH_2001.wtb", 5575, 0),
    ("wthor/WTH_2025.wtb", 2010, 0),
];

/// Reads files of the corpus.
fn corpus() -> impl Fn(&str) -> Reading {
    let folder = env::var_os("REVERSI_CORPUS").expect("REVERSI_CORPUS");
    let file = move |name: &str| fs::read(Path::new(&folder).join(name)).expect(name);
    let (players, tournaments) = (Some(file("wthor/WTHOR.JOU")), Some(file("wthor/WTHOR.TRN")));
    let options = Options { rules: None, players, tournaments };
    move |name: &str| read_games(&file(name), &options)
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn every_game_loads_and_only_the_known_faults_are_reported() {
    let open = corpus();
    let found = FILES.map(|(name, _, _)| {
        let Reading { games, problems } = open(name);
        let expected = match name {
            _ if name.contains("edax46") => vec![(Some(9), "wrong result")],
            "ggf/nboard-test2.ggf" => vec![(Some(1), "4x4")],
            _ => vec![],
        };
        let kind = |cause: &Cause| match cause {
            Cause::WrongResult { dark: 16, light: 47, .. } => "wrong result",
            Cause::BoardSize { size: 4 } => "4x4",
            _ => "other",
        };
        let reported: Vec<_> = problems.iter().map(|problem| (problem.game, kind(&problem.cause))).collect();
        assert_eq!(reported, expected, "{name}: {problems:?}");
        (name, games.len(), games.iter().filter(|game| game.turn().is_some()).count())
    });
    assert_eq!(found, FILES);
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn other_programs_wrote_the_same_games() {
    let open = corpus();
    for format in ["ggf", "pgn", "sgf"] {
        let exported = open(&format!("{format}/edax46-written-WTH_1977.{format}"));
        assert_eq!(transcripts(&exported), transcripts(&open("wthor/WTH_1977.wtb")));
    }
    let (base, converted) = (open("wthor/WTH_1980.wtb"), open("pgn/pedersen-python-WTH_1980.pgn"));
    assert_eq!(transcripts(&base), transcripts(&converted));
    assert_eq!(facts(&base.games[0])[..3], facts(&converted.games[0])[..3]);
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn real_games_survive_export() {
    let open = corpus();
    for game in FILES.iter().flat_map(|(name, _, _)| open(name).games.into_iter().take(1000)) {
        for format in Format::ALL.into_iter().filter(|format| format.keeps(&game)) {
            let again = only_game(export(&game, format));
            assert!(again.continues(&game) && game.continues(&again), "{format}: {game:?}");
            assert!(format == Format::Transcript || facts(&again) == facts(&game), "{format}: {game:?}");
        }
    }
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn files_in_the_shapes_that_users_reported_give_the_right_games() {
    let (open, folder) = (corpus(), env::var("REVERSI_CORPUS").unwrap());
    let expected: Value =
        serde_json::from_slice(&fs::read(folder + "/reported/expected.json").unwrap()).unwrap();
    for (name, file) in expected.as_object().unwrap() {
        let reading = open(&format!("reported/{name}"));
        let described = reading.games.iter().map(|game| {
            let mut described = json!(game.info);
            described.as_object_mut().unwrap().remove("note");
            let start = game.custom_setup().map(|setup| json!({ "board": setup.board, "turn": setup.turn }));
            described["start"] = start.unwrap_or("standard".into());
            described["transcript"] = game.transcript().into();
            described
        });
        assert_eq!((&described.collect::<Value>(), messages(&reading)), (&file["games"], vec![]), "{name}");
    }
}
