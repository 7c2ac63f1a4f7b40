//! Every part of an input ends up as syntax, a move, a field, a note or a problem.

use proptest::{
    arbitrary::any,
    collection::vec,
    sample::{Index, select},
};
use reversi_records::{Format, export};

use super::{
    round_trip::{check, usual_game},
    *,
};

/// One of the ways to write a game with its names.
fn written(game: &Game, way: usize) -> String {
    let [dark, light, ..] = facts(game);
    let moves = game.transcript();
    let parted = |size, gap| groups(&moves, size).join(gap);
    let numbers = (1..=60).map(|number| format!(",Move {number}")).collect::<String>();
    match way {
        0..3 => export(game, Format::ALL[way + 1]),
        3 => serde_json::to_string_pretty(game).unwrap() + "\n",
        4 => format!("[Black \"{dark}\"]\n[White \"{light}\"]\n1. {}\n", parted(2, " ")),
        5 => format!("Black: {dark}\nWhite: {light}\n{}\n", parted(10, "\n")),
        6 => format!("{moves}\nBlack: {dark}\nWhite: {light}\n"),
        7 => format!("Black: {dark}, White: {light}, Moves: {}\n", parted(1, " ")),
        8 => format!("Negras;Blancas;Jugadas\n{dark};{light};{moves}\n"),
        9 => format!("Dark's name,Light's name{numbers}\n{dark},{light},{}\n", parted(1, ",")),
        10 => format!("白\t黒\t棋譜\n{light}\t{dark}\t{moves}\n"),
        11 => format!(
            "<game><player color='black' name='{dark}'/><white>{light}</white><moves>{moves}</moves></game>\n"
        ),
        12 => format!("{dark} (Black)\n{light} (White)\n{moves}\n"),
        13 => format!("W: {light}\nB: {dark}\n{moves}\n"),
        14 => format!("{moves}\nBlack = {dark}\nWhite = {light}\n"),
        15 => format!("Black: {dark}, White: {light} https://example.org/?kifu={moves}\n"),
        16 => format!("Black: {dark}\nWhite: {light}\n{START} X; {moves}\n"),
        _ => format!(
            "{{\"players\":{{\"white\":{{\"name\":\"{light}\"}},\"black\":\"{dark}\"}},\"moves\":\"{moves}\"}}\n"
        ),
    }
}
const WAYS: usize = 18;

/// What mail, chat and editors do to a text.
fn decorated(text: &str, way: usize) -> String {
    match way {
        0 => text.lines().map(|line| format!("> {line}\n")).collect(),
        1 => format!(
            "On Monday, somebody wrote:\n\n{}",
            text.lines().map(|line| format!(">> {line}\n")).collect::<String>()
        ),
        2 => format!("Here they are\n\n```\n{text}```\n\nSee you on Friday\n"),
        3 => text.replace('\n', "\r\n"),
        _ => text.to_owned(),
    }
}

fn named(games: Vec<(Game, usize)>) -> (Vec<Game>, Vec<String>) {
    let name = |((mut game, way), letter): ((Game, usize), char)| {
        (game.info.dark, game.info.light) =
            (Some(format!("Ann {letter}oe")), Some(format!("Zoë {letter}ee")));
        let text = written(&game, way);
        (game, text)
    };
    games.into_iter().zip('K'..).map(name).unzip()
}

#[test]
fn joined_and_decorated_records_give_every_game_with_its_names() {
    check((vec((usual_game(), 0..WAYS), 1..6), 0..5_usize), |(games, decoration)| {
        let (games, texts) = named(games);
        let text = decorated(&texts.join("\n"), decoration);
        let reading = read(&text);
        let essentials = |game: &Game| (game.transcript(), game.info.dark.clone(), game.info.light.clone());
        let [found, expected] =
            [&reading.games, &games].map(|games| games.iter().map(essentials).collect::<Vec<_>>());
        assert_eq!((messages(&reading), found), (vec![], expected), "{text}");
    });
}

#[test]
fn records_with_no_gap_between_them_are_read_or_reported() {
    check(vec((usual_game(), 0..WAYS + 3), 2..6), |games| {
        let is_bare: Vec<bool> = games.iter().map(|(_, way)| *way >= WAYS).collect();
        let (games, mut texts) = named(games);
        for index in (0..games.len()).filter(|&index| is_bare[index]) {
            texts[index] = games[index].transcript() + "\n";
        }
        let text = texts.concat();
        let reading = read(&text);
        assert_eq!(transcripts(&reading), games.iter().map(Game::transcript).collect::<Vec<_>>(), "{text}");
        let kept = format!("{reading:?}");
        for name in games
            .iter()
            .zip(is_bare)
            .filter(|(_, is_bare)| !is_bare)
            .flat_map(|(game, _)| facts(game)[..2].to_vec())
        {
            assert!(kept.contains(name), "{name}: {text}");
        }
    });
}

/// A word is put anywhere at all, even inside a tag, a key or a square.
#[test]
fn a_word_put_anywhere_is_kept_or_makes_a_problem() {
    let words =
        select(vec![" quince ", "\nquince\n", " {quince} ", " (quince) ", ",quince,", " # quince\n", " 梅 "]);
    let strategy = (vec((usual_game(), 0..WAYS), 1..3), 0..5_usize, vec((any::<Index>(), words), 12));
    check(strategy, |(games, decoration, insertions)| {
        let text = decorated(&named(games).1.join("\n"), decoration);
        // The heading of a column of moves, or of an empty one, is a sheet's syntax.
        let is_heading = |at: usize| {
            let line =
                text[text[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or_default();
            ["Move 1", "Jugadas", "棋譜"].iter().any(|heading| line.contains(heading))
        };
        let places: Vec<usize> =
            (0..=text.len()).filter(|&at| text.is_char_boundary(at) && !is_heading(at)).collect();
        for (place, word) in insertions {
            let mut text = text.clone();
            text.insert_str(*place.get(&places), word);
            let reading = read(&text);
            let word = word.trim_matches(|c: char| !c.is_alphabetic());
            assert!(!reading.problems.is_empty() || format!("{:?}", reading.games).contains(word), "{text}");
        }
    });
}

fn notes(reading: &Reading) -> Vec<&str> {
    reading.games.iter().map(|game| game.info.note.as_deref().unwrap_or_default()).collect()
}

#[test]
fn what_no_field_takes_is_the_note_as_it_was_written() {
    let cases = [
        ("MOVES", ""),
        ("1. f5 d6 2. c3\n----\n", ""),
        (
            "Spring Cup\n  second title\nMOVES\n\nA remark, below.",
            "Spring Cup\n  second title\nA remark, below.",
        ),
        ("ann beat bob\nMOVES", "ann beat bob"),
        ("Ann 34-30 Bob: MOVES", "Ann 34-30 Bob"),
        ("MOVES Ann, Bob", "Ann, Bob"),
        ("MOVES Bo", "Bo"),
        ("f5 +2 d6 -4.5 c3", "+2\n-4.5"),
        ("第２局（春）　Ｆ５ｄ６ｃ３　よい手！", "第２局（春）\nよい手！"),
        ("2026-04-12 18:30 f5 {or d3} d6 0:12 c3 # slow", "2026-04-12 18:30\n{or d3}\n0:12\n# slow"),
        ("Black: Ann\nBlack: Cy\nTable: 4\nMOVES", "Black: Cy\nTable: 4"),
        ("Date: 2026-04-12 in the rain\nMOVES", "Date: 2026-04-12 in the rain"),
        (
            "Look at this https://example.org/?kifu=MOVES&by=Ann",
            "https://example.org/?kifu=f5d6c3&by=Ann\nLook at this",
        ),
        (
            "[Annotator \"Cy\"]\n1. f5 {A good\nstart} d6 (1... f6 {or}) 2. c3 $1 ; so\n*",
            "Annotator: Cy\nA good\nstart\n(1... f6 {or})\nso\n$1",
        ),
        ("Dear Bo,\n\n[Event \"?\"]\n1. MOVES 1-0\nYours, Ann", "Dear Bo,\nYours, Ann"),
        ("(;GM[2]GN[Final]C[one\ntwo];B[f5](;W[d6];B[c3])(;W[f6]))", "GN: Final\none\ntwo\n(;W[f6])"),
        ("1 (;GM[Othello]TI[15:00]CO[a=b]B[f5]W[d6]B[c3];)", "TI: 15:00\na=b"),
        (
            "id,moves,notes,Weather\n7,MOVES,\"close, and\nlong\",rain",
            "id: 7\nclose, and\nlong\nWeather: rain",
        ),
        ("Czarne;Białe;Ruchy\nOla;Jan;MOVES", "Czarne: Ola\nBiałe: Jan"),
        ("Ola,Jan,MOVES", "Ola,Jan"),
        ("black,white,moves\nLee, Ann,Bo,MOVES", "Lee\nAnn\nBo"),
        ("Cup\nblack,moves\nAnn,MOVES\nTotal,1", "Cup\nTotal,1"),
        ("{\"title\":\"Zo\\u00EB vs Bo\",\"moves\":\"MOVES\",\"x\":[1, 2]}", "title: Zoë vs Bo\nx: [1, 2]"),
        ("{\"club\":\"North\",\"games\":[{\"moves\":\"MOVES\"}]}", "club: North"),
        ("<game host='Ann'><guest>Bo</guest>hm<moves>MOVES</moves></game>", "host: Ann\nguest: Bo\nhm"),
    ];
    for (text, note) in cases {
        let text = text.replace("MOVES", "f5d6c3");
        let reading = read(&text);
        assert_eq!(
            (transcripts(&reading), messages(&reading), notes(&reading)),
            (vec!["f5d6c3".into()], vec![], vec![note]),
            "{text}"
        );
    }
    assert_eq!(notes(&read(format!("Problem 4: {START} X; D3:+0; C4:+0;"))), ["Problem 4:\nD3:+0; C4:+0;"]);
    assert_eq!(notes(&read(format!("{WIPE_OUT} z9"))), ["z9"]);
    let broken = read("Cup\nf5 d6 h8\nA pity").problems.remove(0).partial.unwrap();
    assert_eq!(broken.info.note.as_deref(), Some("Cup\nA pity"));
}

#[test]
fn words_between_two_games_go_with_the_one_they_touch() {
    for text in [
        "one\nf5d6c3\n\ntwo\nd3c3c4",
        "f5d6c3\none\n\nd3c3c4\ntwo",
        "f5d6c3\none\n\ntwo\nd3c3c4",
        "one\nf5d6c3\ntwo\nd3c3c4",
        "f5d6c3\none\nd3c3c4\ntwo",
        "one\n\nf5d6c3\n\ntwo\n\nd3c3c4",
        "f5d6c3\none\n=====\ntwo\nd3c3c4",
        "one: f5d6c3\nd3c3c4 two",
    ] {
        assert_eq!(notes(&read(text)), ["one", "two"], "{text}");
    }
}

#[test]
fn names_are_read_under_any_usual_label() {
    let heads = [
        "Player 1,Player 2",
        "Jugador 1,Jugador 2",
        "Oscuro,Claro",
        "黒の名前,白の名前",
        "Name of Black,Name of White",
    ];
    let sheets = heads.into_iter().flat_map(|head| {
        [
            format!("{head},Moves\nAnn,Bo,f5d6c3"),
            format!("{head},1,2,3\nAnn,Bo,f5,d6,c3"),
            format!("{head}\nAnn,Bo,f5,d6,c3"),
        ]
    });
    let others = [
        "Black = Ann\nWhite - Bo\nf5d6c3",
        "f5d6c3 Black: Ann White: Bo",
        "f5d6c3\n\nBlack: Ann\nWhite: Bo",
        "# Black: Ann\n# White: Bo\nf5d6c3",
        "**Black:** Ann\n**White:** Bo\nf5d6c3",
        "Ann (Black)\nBo (White)\nf5d6c3",
        "f5d6c3\nW: Bo\nB: Ann",
        "Black,Ann\nWhite,Bo\nMoves,f5d6c3",
        "Black: Ann\nWhite: Bo\n(;GM[2];B[f5];W[d6];B[c3])",
        r#"{"PB":"Ann","PW":"Bo","moves":"f5d6c3"}"#,
        r#"{"names":{"dark":"Ann","light":{"nickname":"Bo"}},"moves":"f5d6c3"}"#,
    ];
    for text in sheets.chain(others.map(String::from)) {
        let game = only_game(&text);
        assert_eq!(
            (facts(&game), game.transcript().as_str(), &game.info.note),
            (["Ann", "Bo", "-", "-"], "f5d6c3", &None),
            "{text}"
        );
    }
    for title in ["Black Friday", "Won by Ann (Black)", "Black, who led, lost"] {
        assert_eq!(facts(&only_game(format!("{title}\nf5d6c3"))), ["-"; 4]);
    }
}

#[test]
fn tags_below_the_last_moves_are_no_game() {
    let reading = read("1. f5 d6 2. c3\n[Black \"Ann\"]\n[White \"Bo\"]\n");
    assert_eq!((transcripts(&reading), reading.problems.len()), (vec!["f5d6c3".into()], 1));
    assert_eq!(reading.problems[0].game, Some(2));
}
