//! Whatever looks like a game, a move or a name is either read or reported.

use proptest::{arbitrary::any, collection::vec, sample::select};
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
        _ => format!(
            "{{\"players\":{{\"white\":{{\"name\":\"{light}\"}},\"black\":\"{dark}\"}},\"moves\":\"{moves}\"}}\n"
        ),
    }
}
const WAYS: usize = 15;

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
        let reported = messages(&reading).concat();
        for name in games
            .iter()
            .zip(is_bare)
            .filter(|(_, is_bare)| !is_bare)
            .flat_map(|(game, _)| facts(game)[..2].to_vec())
        {
            assert!(
                reading.games.iter().any(|game| facts(game).contains(&name)) || reported.contains(name),
                "{name}: {text}"
            );
        }
    });
}

#[test]
fn a_game_where_no_format_looks_for_one_is_reported() {
    let hiding_places = vec![
        "[Event \"?\"]\n1. f5 {MOVES}",
        "[Event \"?\"]\n[Other \"MOVES\"]\n1. f5",
        "(;GM[2]C[MOVES];B[f5])",
        "(;GM[Othello]B[f5]CO[MOVES];)",
        "{\"moves\":\"f5\",\"rematch\":\"MOVES\"}",
        "id,moves,rematch\n1,f5,MOVES",
        "<game><moves>f5</moves><rematch>MOVES</rematch></game>",
        "f5 # MOVES",
        "f5\n\n// MOVES",
        "f5\nNotes: MOVES",
    ];
    check((usual_game(), select(hiding_places), select(vec!["", " ", ", "])), |(game, place, gap)| {
        let moves = groups(&game.transcript(), 1).join(gap);
        let text = place
            .replace("MOVES", &if place.starts_with("id") { format!("\"{moves}\"") } else { moves.clone() });
        let reading = read(&text);
        let reported: Vec<_> =
            reading.problems.iter().map(|problem| problem.unread_text().map(|text| &text[..16])).collect();
        assert_eq!(
            (transcripts(&reading), reported),
            (vec!["f5".into()], vec![Some(&moves[..16])]),
            "{text}"
        );
    });
}

#[test]
fn a_name_with_no_place_is_reported() {
    let unread = |text, line| format!("\"{text}\" looks like part of a game, but was not read{line}.");
    let game: &[&str] = &["f5d6c3"];
    assert_all(&[
        ("Czarne;Białe;Ruchy\nOla;Jan;f5d6c3", game, &[&unread("Ola, Jan", " (line 2)")]),
        ("Czarne;Białe;1;2;3\nOla;Jan;f5;d6;c3", game, &[&unread("Ola, Jan", " (line 2)")]),
        ("Ola,Jan,f5d6c3\nEwa,Iga,f5d6c3", &["f5d6c3"; 2], &[&unread("Ola, Jan", "")]),
        ("black,white,moves\nLee, Ann,Bo,f5d6c3", game, &[&unread("Lee, Ann, Bo", " (line 2)")]),
        ("{\"opponent\":\"Bo\",\"moves\":\"f5d6c3\"}", game, &[&unread("Bo", "")]),
        ("id,moves\n1,Ann vs Bo: f5d6c3", game, &[&unread("Ann vs Bo", " (line 2)")]),
        ("{\"moves\":\"f5d6c3 Ann - Bo\"}", game, &[&unread("Ann - Bo", "")]),
        ("Black: Ann\n\nBlack: Cy\nf5d6c3", game, &[&unread("Ann", "")]),
        ("Black: Ann\n(;GM[2];B[f5];W[d6];B[c3])", game, &[&unread("Ann", "")]),
        ("Black: Ann\nf5d6c3\n\nBlack: Cy", game, &[&unread("Cy", " (line 4)")]),
        ("f5d6c3\nBlack: Ann\nf5d6c3", &["f5d6c3"; 2], &[&unread("Ann", " (line 2)")]),
    ]);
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
            format!("Cup\n{head},1,2,3\nAnn,Bo,f5,d6,c3"),
            format!("{head}\nAnn,Bo,f5,d6,c3"),
        ]
    });
    let lines =
        ["Black = Ann\nWhite - Bo\nf5d6c3", "f5d6c3 Black: Ann White: Bo", "f5d6c3\n\nBlack: Ann\nWhite: Bo"];
    for text in sheets.chain(lines.map(String::from)) {
        let game = only_game(&text);
        assert_eq!((facts(&game), game.transcript().as_str()), (["Ann", "Bo", "-", "-"], "f5d6c3"), "{text}");
    }
    for text in [
        "Cup\nAnn vs Bo\nf5d6c3",
        "Cup\nf5d6c3\nAnn vs Bo",
        "Cup\nf5d6c3 Ann vs Bo",
        "Ann vs Bo\nEvent: Cup\nf5d6c3",
    ] {
        assert_eq!(facts(&only_game(text))[3], "Cup, Ann vs Bo", "{text}");
    }
    let below = read("f5d6c3\nAnn vs Bo\n\nRound 2\nd3c3c4");
    assert_eq!(below.games.iter().map(|game| facts(game)[3]).collect::<Vec<_>>(), ["Ann vs Bo", "Round 2"]);
}

#[test]
fn two_lines_with_a_color_each_are_the_players() {
    for lines in
        ["Black 1\nWhite 2", "B: 1\nW: 2", "O: 2\nX: 1", "1: black\n2: white", "⚫ 1\n⚪ 2", "黒　1\n白　2"]
    {
        let pair = |dark, light| lines.replace('1', dark).replace('2', light);
        let (first, second) = (pair("Ann Lee", "Bo"), pair("Cy", "山田"));
        for text in
            [format!("{first}\nf5d6c3\n\n{second}\nd3c3c4"), format!("f5d6c3\n{first}\n\nd3c3c4\n{second}")]
        {
            let reading = read(&text);
            assert_eq!(messages(&reading), [""; 0], "{text}");
            let found: Vec<_> = reading.games.iter().map(facts).collect();
            assert_eq!(found, [["Ann Lee", "Bo", "-", "-"], ["Cy", "山田", "-", "-"]], "{text}");
        }
    }
    assert_eq!(facts(&only_game("Black Friday\nf5d6c3")), ["-", "-", "-", "Black Friday"]);
    assert_eq!(facts(&only_game("e6f4e3f6g5d6e7f5c5\nWhite Pass\nBlack Pass"))[..2], ["-", "-"]);
}

#[test]
fn two_names_stay_with_their_game_whatever_parts_them() {
    let pairings = [
        "@ - $ 34-30",
        "@ 34 - 30 $",
        "@ / $",
        "@ & $",
        "@ and $",
        "@ beat $",
        "@ (B) $ (W)",
        "@ (1500) – $ (1400)",
        "@対$",
        "Table 1: @ - $",
    ];
    for pairing in pairings {
        let title = |one, other| pairing.replace('@', one).replace('$', other);
        let (first, second) = (title("Ann Lee", "Bob"), title("Cyd", "Dee"));
        for text in [
            format!("{first}\nf5d6c3\n\n{second}\nd3c3c4"),
            format!("f5d6c3\n{first}\n\nd3c3c4\n{second}"),
            format!("{first}: f5d6c3\n{second}: d3c3c4"),
            format!("f5d6c3 {first}\nd3c3c4 {second}"),
        ] {
            let reading = read(&text);
            assert_eq!(transcripts(&reading), ["f5d6c3", "d3c3c4"], "{text}");
            for (game, names) in reading.games.iter().zip([["Ann Lee", "Bob"], ["Cyd", "Dee"]]) {
                assert!(names.iter().all(|name| facts(game)[3].contains(name)), "{text}");
            }
        }
    }
}

#[test]
fn names_without_labels_stay_with_their_game_above_or_below_it() {
    let pairing = select(vec!["@ vs $", "@ - $", "@, $", "@\n$"]);
    let layout =
        (pairing, any::<bool>(), select(vec!["\n", "\n\n"]), select(vec!["", "Spring Cup\n", "Week 3\n"]));
    check((vec(usual_game(), 1..5), layout), |(games, (pairing, is_below, gap, title))| {
        let (games, _) = named(games.into_iter().map(|game| (game, 0)).collect());
        let entry = |game: &Game| {
            let ([dark, light, ..], moves) = (facts(game), game.transcript());
            let names = pairing.replace('@', dark).replace('$', light);
            if is_below { format!("{moves}\n{names}") } else { format!("{names}\n{moves}") }
        };
        let text = title.to_owned() + &games.iter().map(entry).collect::<Vec<_>>().join(gap);
        let reading = read(&text);
        assert_eq!((messages(&reading), reading.games.len()), (vec![], games.len()), "{text}");
        for (found, game) in reading.games.iter().zip(&games) {
            assert!(facts(game)[..2].iter().all(|name| facts(found)[3].contains(name)), "{text}");
        }
    });
}

#[test]
fn names_with_a_comma_beside_their_moves_are_kept() {
    for text in ["Ann, Bob f5d6c3", "f5d6c3 Ann, Bob"] {
        assert_eq!(facts(&only_game(text))[3], "Ann, Bob", "{text}");
    }
    assert_eq!(facts(&only_game("f5d6c3\n\nThanks, Ann"))[3], "-");
}

#[test]
fn tags_below_the_last_moves_are_no_game() {
    let reading = read("1. f5 d6 2. c3\n[Black \"Ann\"]\n[White \"Bo\"]\n");
    assert_eq!((transcripts(&reading), reading.problems.len()), (vec!["f5d6c3".into()], 1));
    assert_eq!(reading.problems[0].game, Some(2));
}

#[test]
fn a_title_or_a_greeting_is_not_reported_as_names() {
    let (sheet, pgn) =
        ("Black,White,Moves\nAnn,Bo,f5d6c3", "[Black \"Ann\"]\n[White \"Bo\"]\n1. f5 d6 2. c3");
    let over_sheets =
        ["Spring Cup - Final", "Wins and Losses", "Black Friday"].map(|title| format!("{title}\n{sheet}"));
    let around = ["Thanks, Ann", "Club Night 12 March", "X Square Study"]
        .map(|words| format!("{words}\n\n{pgn}\n\n{words}"));
    for text in over_sheets.iter().chain(&around) {
        assert_eq!(facts(&only_game(text))[..2], ["Ann", "Bo"], "{text}");
    }
    assert_eq!(read("Ann - Bo\nDate,Moves\n2027-01-05,f5d6c3").problems[0].unread_text(), Some("Ann - Bo"));
}

#[test]
fn a_name_where_no_format_looks_for_one_is_reported_once() {
    let hiding_places = [
        ("{\"seats\":{\"black\":\"ann_1\"},\"moves\":\"MOVES\"}", "ann_1"),
        ("{\"title\":\"Ann vs Bo\",\"moves\":\"MOVES\"}", "Ann vs Bo"),
        ("{\"players\":\"Ann, Bo\",\"moves\":\"MOVES\"}", "Ann, Bo"),
        ("<game><title>Ann vs. Bo</title><moves>MOVES</moves></game>", "Ann vs. Bo"),
        ("<match>\n<white>Zoë</white>\n<moves>MOVES</moves>\n</match>", "Zoë"),
        ("(;GM[2]GN[Ann vs Bo];B[f5];W[d6];B[c3])", "Ann vs Bo"),
        ("[Event \"?\"]\n{White: Bo} 1. MOVES *", "Bo"),
        ("MOVES # Ann vs Bo", "Ann vs Bo"),
        ("{\"away\":\"Ann\",\"home\":\"Bo\",\"moves\":\"MOVES\"}", "Ann, Bo"),
        ("[Czarne \"Ola\"]\n[Biale \"Jan\"]\n1. MOVES *", "Ola, Jan"),
        ("<game host='Ann'><guest>Bo</guest><moves>MOVES</moves></game>", "Ann, Bo"),
        ("<tr><td>Ann</td><td>12</td><td>MOVES</td></tr>", "Ann"),
        ("Winner,Loser,Moves\nAnn,Bo,MOVES", "Bo"),
        ("[Black \"Bob\"]\n{White: Bo} 1. MOVES *", "Bo"),
        ("[Event \"Cy vs Bo\"]\n{Played as Ann vs Bo} 1. MOVES *", "Ann vs Bo"),
    ];
    for (place, name) in hiding_places {
        for next in ["", "\n\nBlack: Cy\nWhite: Di\nf5d6c3"] {
            let text = place.replace("MOVES", "f5d6c3") + next;
            let reading = read(&text);
            let reported: Vec<_> = reading.problems.iter().map(|problem| problem.unread_text()).collect();
            assert_eq!(
                (reading.games[0].transcript().as_str(), reported),
                ("f5d6c3", vec![Some(name)]),
                "{text}"
            );
        }
    }
}

#[test]
fn names_in_what_a_game_keeps_are_not_reported() {
    for words in [
        "Cup [Ann vs Bo]",
        "Zoë vs Ann; final",
        "Black: Ann\\Bo",
        "\"Ann vs Bo\"",
        "White: Bo & Cy",
        "Dark: Ann [2]",
    ] {
        let quoted = words.replace('\\', "\\\\").replace('"', "\\\"");
        for tag in ["Event", "Site", "Round"] {
            let game = only_game(format!("[{tag} \"{quoted}\"]\n1. f5 d6 2. c3 *"));
            for format in Format::ALL {
                let text = export(&game, format);
                assert_eq!(messages(&read(&text)), [""; 0], "{text}");
            }
        }
    }
    for text in [
        r#"{"event":"Zo\u00EB vs Ann","moves":"f5d6c3"}"#,
        "<game><event>Zo&#xEB; vs Ann, Black: Bo &amp; Cy</event><moves>f5d6c3</moves></game>",
    ] {
        assert_eq!(only_game(text).transcript(), "f5d6c3");
    }
}

#[test]
fn names_are_read_through_the_marks_around_them() {
    for text in [
        "# Black: Ann\n# White: Bo\nf5d6c3",
        "**Black:** Ann\n**White:** Bo\nf5d6c3",
        "[Black Ann]\n[White 'Bo']\n1. f5 d6 2. c3",
        "Black,Ann\nWhite,Bo\nMoves,f5d6c3",
        r#"{"PB":"Ann","PW":"Bo","moves":"f5d6c3"}"#,
        r#"{"names":{"dark":"Ann","light":{"nickname":"Bo"}},"moves":"f5d6c3"}"#,
    ] {
        assert_eq!(facts(&only_game(text)), ["Ann", "Bo", "-", "-"], "{text}");
    }
}
