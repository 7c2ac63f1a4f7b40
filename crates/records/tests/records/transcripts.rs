use reversi_records::{Cause, Options, decode::text_in, read_games};
use reversi_rules::HouseRules;

use super::*;

#[test]
fn any_case_separator_and_numbering() {
    assert_each_is(
        "f5d6c3d3c4",
        &[
            "F5d6C3d3C4",
            "f5, d6, c3, d3, c4.",
            "f5;d6;c3;d3;c4;",
            "f5\td6\tc3\td3\tc4",
            "f5-d6-c3-d3-c4",
            "f5 -- d6 -- c3 -- d3 -- c4",
            "f5 -> d6 → c3 --> d3 > c4",
            "f5:d6:c3:d3:c4",
            "f5d6/c3d3/c4",
            "f5d6, c3d3, c4",
            "f5d6c3,d3c4",
            "f5d6c3d3, c4",
            "Spring cup, round 2\nf5d6c3, d3c4",
            "①f5 ②d6 ③c3 ④d3 ⑤c4",
            "f5d6c3d3c4 # or f4",
            "f5 0:05 d6 0:12 c3 1:02 d3 c4",
            "f5_d6|c3•d3・c4",
            "1.f5 2.d6 3.c3 4.d3 5.c4",
            "1.f52.d63.c34.d35.c4",
            "1) f5 d6 2) c3 d3 3) c4",
            "F5 d6 2. C3 d3 3. C4",
            "1f5 2d6 3c3 4d3 5c4",
            "1. f5 1... d6 2. c3! d3?! 3. c4",
            "(f5, d6), (c3, d3), (c4)",
            "[f5, d6, c3, d3, c4]",
            "['f5', 'd6', 'c3', 'd3', 'c4']",
            "Bf5 Wd6 Bc3 Wd3 Bc4",
            "Black f5, White d6, then c3, d3 and c4",
            "Ｆ５ｄ６Ｃ３　ｄ３、ｃ４",
            "黒f5白d6黒c3白d3黒c4",
            "\u{FEFF}f5\u{A0}d6\u{200B}c3 d3 c4",
            "<p>f5 d6<br>c3&nbsp;d3 <b>c4</b></p>",
            "\x1B[32mf5d6\x1B[0m c3d3c4",
            "```text\nf5d6c3d3c4\n```",
            "f5d6c3d3c4----------",
            "P@f4 P@d3 P@c6 P@d6 P@c5",
        ],
    );
}

#[test]
fn titles_and_remarks_are_not_moves() {
    assert_each_is(
        "f5d6c3d3c4",
        &[
            "Friday club, 2026-04-12\n\nf5d6c3d3c4\n",
            "Table B2, round 3\nf5d6c3d3c4",
            "Table: C4\nf5d6c3d3c4",
            "A1 final\nf5 d6 c3 d3 c4",
            "E6 club night\nf5 d6 c3 d3 c4",
            "R1\nf5d6c3d3c4",
            "Ann vs Bob: f5 d6 c3 d3 c4",
            "Table C4: f5 d6 c3 d3 c4",
            "Table B2 f5d6c3d3c4",
            "G1: f5 d6 c3 d3 c4",
            "Game 12 (U12, 8x8) f5d6c3d3c4",
            "2026-04-12 18:30 f5d6c3d3c4",
            "# the Tiger starts f5 d6\nf5d6c3d3c4",
            "f5 d6 {or f6} c3 (better than c5) d3 c4",
            "f5 d6 c3 d3 c4 and then White resigned",
            "f5d6c3d3c4\nWe should have played f4 next time.",
            "From https://example.org/games/d3a1c2f9\nf5d6c3d3c4",
            "第1局 A1ブロック\nf5d6c3d3c4",
        ],
    );
    let game = only_game("Spring cup\nBlack: Ann\nWhite: Bob\nDate: 2026/4/12\nf5d6");
    assert_eq!(facts(&game), ["Ann", "Bob", "2026-04-12", "-"]);
}

#[test]
fn a_game_may_run_over_many_lines() {
    for size in [1, 2, 3, 5, 10, 15, 30, 40, 59] {
        let lines = groups(FULL, size);
        let numbered: Vec<_> =
            lines.iter().zip(1..).map(|(line, number)| format!("{number}. {line}")).collect();
        let texts =
            [lines.join("\n"), lines.join("\r\n"), lines.join("\r"), lines.join("\n\n"), numbered.join("\n")];
        assert_each_is(FULL, &texts);
        assert_all(&[(format!("{0}\n{0}", texts[0]), &[FULL, FULL], &[])]);
    }
    assert_each_is(
        "f5d6c3",
        &[
            "Ann: f5\nBob: d6\nAnn: c3",
            "move,player,square\n1,Ann,f5\n2,Bob,d6\n3,Ann,c3",
            "1. f5\n2. d6 solid\n3. c3",
        ],
    );
}

#[test]
fn several_games_are_told_apart() {
    let three: &[&str] = &["f5d6c3", "d3c3", "f5f6e6f4"];
    assert_all(&[
        ("f5d6c3\nd3c3\nf5f6e6f4", three, &[]),
        ("f5d6c3\u{2028}d3c3\u{2028}f5f6e6f4", three, &[]),
        ("1. f5d6c3\n2. d3c3\n3. f5f6e6f4", three, &[]),
        ("Game 1\nf5 d6 c3\n\nGame 2\nd3 c3\n\nGame 3\nf5 f6\ne6 f4", three, &[]),
        ("f5\nd6\nc3\n\nd3\nc3\n\nf5\nf6\ne6\nf4", three, &[]),
        ("1. f5 d6\n2. c3\n1. d3 c3\n1. f5 f6\n2. e6 f4", three, &[]),
        ("f5d6c3\nd3c3h8\nf5f6", &["f5d6c3", "f5f6"], &["Game 2, move 3: H8 flips nothing (line 2)."]),
        ("f5d6c3\na1c3b3\nf5f6", &["f5d6c3", "f5f6"], &["Game 2, move 1: A1 flips nothing (line 2)."]),
        ("f5d6c3\nf5a1c3\nf5f6", &["f5d6c3", "f5f6"], &["Game 2, move 2: A1 flips nothing (line 2)."]),
        (
            "f5d6a1\nd3c3d3\nf5f6",
            &["f5f6"],
            &["Game 1, move 3: A1 flips nothing.", "Game 2, move 3: D3 is already taken (line 2)."],
        ),
    ]);
}

#[test]
fn passes_may_be_written_or_left_out() {
    let passes =
        ["", "pa", "PS", "pass", " pass ", " -- ", "--", " (pass) ", "\npass\n", " Black passes. ", "パス"];
    assert_each_is(WITH_PASS, &passes.map(|pass| format!("d3c3b3b2f5a3a1c1{pass}e3")));
    assert_each_is(WITH_PASS, &["P@d6 P@c6 P@b6 P@b7 P@f4 P@a6 P@a8 P@c8 c3c3 P@e6"]);
    assert_each_is(WIPE_OUT, &[format!("{WIPE_OUT} pass pass")]);
}

#[test]
fn a_slip_is_reported_with_the_game_up_to_it() {
    assert_refused(&[
        ("f5 d6 h8 d3", "Game 1, move 3: H8 flips nothing."),
        ("f5\nd6\nc3\ne6\nf4", "Game 1, move 4: E6 flips nothing."),
        ("f5 d6 f5", "Game 1, move 3: F5 is already taken."),
        ("f5 d6 z9 d3", "Game 1, move 3: \"z9\" is not a square."),
        ("f5\nd6\nc9", "Game 1, move 3: \"c9\" is not a square."),
        ("f5d6i3d3", "Game 1, move 3: \"i3\" is not a square."),
        ("f5d6c33d3", "Game 1, move 3: \"c33\" is not a square."),
        ("f5d6c", "Game 1, move 3: \"c\" is not a square."),
        ("f5 d6 3c d3", "Game 1, move 3: \"3c\" is not a square."),
        ("f5 d6 oops c3", "Game 1, move 3: \"oops\" is not a square."),
        ("f5 xx c3 d3 c4", "Game 1, move 2: \"xx\" is not a square."),
        ("f5d6\u{441}3d3", "Game 1, move 3: \"\u{441}3\" is not a square."),
        ("f5 pass d6", "Game 1, move 2: the record has a pass, but light can move."),
        ("d4 c3", "Game 1, move 2: C3 must wait until the four center squares are filled."),
        ("e6f4e3f6g5d6e7f5c5a1", "Game 1, move 10: A1 comes after the end of the game."),
    ]);
    let problem = read("f5 d6 h8 d3").problems.remove(0);
    assert_eq!((problem.cause.code(), problem.partial.unwrap().transcript().as_str()), ("no_flip", "f5d6"));
}

#[test]
fn results_are_compared_on_finished_boards_only() {
    let endings =
        [" 13-0", " 64–0", "\n1-0", "\nResult: 13 - 0", "\n\n(64-0)", " B+13", " White lost 0-13", "13-0"];
    assert_each_is(WIPE_OUT, &endings.map(|ending| format!("{WIPE_OUT}{ending}")));
    assert_each_is("f5d6", &["f5d6 0-64"]);
    let wrong = "Game 1: the recorded result is 0-13, but the board shows dark 13, light 0.";
    assert_all(&[
        (format!("{WIPE_OUT} 0-13"), &[WIPE_OUT], &[wrong]),
        (format!("Result: 0-13\n{WIPE_OUT}"), &[WIPE_OUT], &[&wrong.replace('.', " (line 2).")]),
        (format!("{WIPE_OUT}\nWinner: White"), &[WIPE_OUT], &[&wrong.replace("0-13", "White")]),
        (format!("{WIPE_OUT} 20:44"), &[WIPE_OUT], &[&wrong.replace("0-13", "20:44")]),
        (format!("{WIPE_OUT}\nScore: 0-13"), &[WIPE_OUT], &[wrong]),
        (format!("{WIPE_OUT}\nAnn 32-32 Bob\n{FULL}"), &[WIPE_OUT, FULL], &[]),
    ]);
}

#[test]
fn links_give_up_their_games() {
    assert_each_is(
        "f5d6c3",
        &[
            "https://example.org/reversi/#moves=f5d6c3",
            "Look: https://example.org/b2/view?id=a1&kifu=F5D6C3&size=400.",
            "https://example.org/analysis/f5d6c3",
            "https://example.org/?seq=f5%20d6%2Cc3",
            "#moves=f5d6c3",
        ],
    );
    let rules = "neighborhood,stuck:ends_game,head_start:light2".parse().unwrap();
    for link in [
        "https://example.org/#rules=neighborhood%2Cstuck%3Aends_game,head_start:light2&moves=d3",
        "<reversi-table rules=\"neighborhood,stuck:ends_game,head_start:light2\" moves=\"d3\"></reversi-table>",
    ] {
        assert_eq!(only_game(link).rules(), rules);
    }
    assert_eq!(only_game(format!("https://example.org/#position={START}O&moves=e3")).score().light, 4);
    assert_refused(&[(
        "#rules=classic,stuck:never&moves=d4",
        "Game 1: the rules \"classic,stuck:never\" are not known.",
    )]);
}

#[test]
fn rules_follow_the_first_move_unless_given() {
    assert_eq!(only_game("d4d5e4e5c6").rules(), HouseRules::CLASSIC);
    assert_eq!(only_game("d3").rules(), HouseRules::NEIGHBORHOOD);
    let rules = "neighborhood,first:light".parse().unwrap();
    let reading = read_games(b"e3f3\nd6c6c5", &Options { rules: Some(rules), ..Options::default() });
    assert_eq!(transcripts(&reading), ["e3f3", "d6c6c5"]);
    assert_eq!(reading.games[1].rules(), rules);
}

#[test]
fn utf_16_is_read_by_its_mark() {
    let text = "Black: Rémi\r\nF5 d6\r\n";
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = |text: &str| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
        assert_eq!(facts(&only_game(bytes(&format!("\u{FEFF}{text}"))))[0], "Rémi");
        assert_eq!(messages(&read(bytes(text))), ["This is not text in a known encoding; save it as UTF-8."]);
    }
    let utf_32: Vec<u8> =
        format!("\u{FEFF}{text}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    assert_eq!(read(utf_32).problems[0].cause, Cause::NotText);
}

#[test]
fn names_in_windows_1252_are_whole_even_at_the_end_of_a_file() {
    for name in [
        "José",
        "Hélène",
        "Inês",
        "Iñigo",
        "Søren",
        "Zoë",
        "Jürgen",
        "François",
        "João",
        "André Müller",
        "Óscar Muñoz",
        "Åsa",
        "Íñigo Ñ.",
        "Þór",
        "Conceição",
    ] {
        for text in [format!("f5d6\r\nBlack: {name}"), format!("Black;Moves\r\n{name};f5d6\r\n")] {
            let bytes: Vec<u8> = text.chars().map(|c| c as u8).collect();
            for language in ["", "en", "es-MX"] {
                assert_eq!(text_in(&bytes, language).unwrap(), text.replace('\r', ""));
            }
        }
    }
}

#[test]
fn board_strings() {
    let rows = groups(START, 4);
    let numbered: Vec<_> =
        rows.iter().zip(1..).map(|(row, number)| format!("{number} {row} {number}")).collect();
    assert_each_is(
        "e3f3",
        &[
            format!("{START} O e3 f3"),
            format!("{START}Oe3f3"),
            format!("{START} O\ne3f3"),
            format!("Problem 4: {} w e3f3", START.replace('X', "b").replace('O', "w").replace('-', ".")),
            format!("{} 1 e3f3", START.replace('X', "0").replace('O', "1")),
            format!("{} O e3f3", rows.join(" ").replace('X', "*")),
            format!("  A B C D E F G H\n{}\nWhite to move\ne3 f3", numbered.join("\n")),
        ],
    );
    assert_each_is("f5", &[format!("{}\nf5", "-".repeat(64))]);
    assert_all(&[(format!("% two\n{START} X; D3:+0; C4:+0;\n\n{START} O;"), &["", ""], &[])]);
    assert_refused(&[
        (START.to_owned(), "Game 1: The turn must be dark (X) or light (O)."),
        (
            format!("{} X", &START[2..]),
            "Game 1: A board is 64 characters, or 36 under the rules of the small board: X for dark, O for light and - for empty.",
        ),
        (format!("{}XXOO X", "-".repeat(60)), "Game 1: The four center squares must be filled."),
    ]);
}

#[test]
fn other_games_are_named() {
    assert_eq!(read("Anti-Reversi night\nf5d6c3\nd3c3c4").problems.len(), 2);
    let chess = "Game 1: this is chess, not Reversi.";
    let ten = "Game 1: the board size is 10x10, and only 8x8 and 6x6 can be played here.";
    let none = "No game was found; expected moves such as f5 d6 c3, or GGF, SGF, PGN or WTHOR.";
    assert_refused(&[
        ("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6", chess),
        ("e2e4 e7e5 g1f3", chess),
        ("1. Nf3 d5 2. c4 e6", chess),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", chess),
        ("g6g7g8h7i6h6i7j10", ten),
        ("e4d4d3f4g3h2i1", ten),
        ("-----OX--XO----- X", "Game 1: the board size is 4x4, and only 8x8 and 6x6 can be played here."),
        (
            "Anti-Reversi cup\nf5d6",
            "Game 1: this is anti-Reversi, where the fewest discs win, which cannot be played here (line 2).",
        ),
        (
            "PK\u{3}\u{4}f5d6",
            "This is a ZIP, Excel or Word file; unpack it, or save its games as plain text or CSV.",
        ),
        ("", none),
        ("We met at gate B2 for tea.", none),
    ]);
}

#[test]
fn a_move_inside_a_sentence_or_a_typo_is_never_passed_over() {
    for (text, readable) in [
        ("North: f5\nSouth: d6\nNorth: c3\nSouth: I'll go d3\nNorth: f4", "f5d6c3"),
        ("f5 d6 c3 d3 cc4", "f5d6c3d3"),
    ] {
        let reading = read(text);
        assert_eq!(transcripts(&reading), [""; 0], "{text}");
        assert_eq!(reading.problems[0].partial.as_ref().unwrap().transcript(), readable);
    }
}

#[test]
fn a_comma_in_a_links_rules_does_not_make_it_a_spreadsheet() {
    let (rules, moves) = ("neighborhood,stuck:ends_game", "d3c3b3b2f5a3a1c1");
    for text in [
        format!("https://example.org/#rules={rules}&moves={moves}"),
        format!("<reversi-table rules=\"{rules}\" moves=\"{moves}\"></reversi-table>"),
        format!("[reversi rules=\"{rules}\" moves=\"{moves}\"]"),
    ] {
        let games = read(&text).games;
        assert_eq!(
            (games[0].rules().to_string(), games[0].transcript()),
            (rules.into(), moves.into()),
            "{text}"
        );
    }
}
