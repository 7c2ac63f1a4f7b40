//! Files in the shapes that other programs write.

use super::*;

#[test]
fn labels_below_the_moves_stay_with_their_game() {
    let sensei = |moves, names: [&str; 2], discs: u8| {
        format!(
            "{moves}\nRound: 2\nBlack: {}\nWhite: {}\nTournament: Cup\nYear: 2026\nBlack disks: {discs}\n\
             White disks: {}\nNotes: f4 was good, g3 too\n",
            names[0],
            names[1],
            64 - discs
        )
    };
    let files = [
        sensei("f5d6c3", ["Ann", "Bo"], 32),
        sensei(WIPE_OUT, ["Cy", "Di"], 64),
        sensei(FULL, ["Ed", ""], 32),
    ];
    for gap in ["", "\n"] {
        let reading = read(files.join(gap));
        assert_eq!(messages(&reading), [""; 0]);
        let found: Vec<_> = reading.games.iter().map(facts).collect();
        assert_eq!(
            found,
            [["Ann", "Bo", "2026", "Cup"], ["Cy", "Di", "2026", "Cup"], ["Ed", "-", "2026", "Cup"]]
        );
        assert_eq!(reading.games[1].info.result.as_deref(), Some("64-0"));
    }
}

#[test]
fn edax_and_zebra_positions() {
    let rows = groups(START, 4).into_iter().map(|row| row.replace('X', "*").replace("", " "));
    let remarks = ["", "O to move", "", "*: discs =  2    moves =  4", "O: discs =  2", " ply = 1", "", ""];
    let rows = rows.zip(remarks).zip(1..).map(|((row, remark), n)| format!("{n}{row}{n} {remark}\n"));
    let diagram = format!("  A B C D E F G H\n{}  A B C D E F G H\n", rows.collect::<String>());
    for (text, moves) in [
        (diagram.replace("3 - - - - -", "3 - - - - ."), ""),
        (diagram.replace("O to move", "White's turn (O)") + "e3 f3", "e3f3"),
        (format!("{START} O;E3F3"), "e3f3"),
        (format!("{START} O; E3:+0; F4:+0;"), ""),
        (format!("{START}\nWhite to move\nWritten by Zebra\n"), ""),
    ] {
        let game = only_game(&text);
        assert_eq!(
            (game.setup().to_string(), game.transcript()),
            (format!("{START}O"), moves.into()),
            "{text}"
        );
    }
    let after_f5 = only_game("f5").board();
    assert_eq!(only_game(format!("{after_f5}\nWhite to move")).board(), after_f5);
    assert_eq!(read(format!("{START}\nWhite: Bo")).games, []);
}

#[test]
fn cassio_xml() {
    let game = |moves| {
        format!(
            "<game>\n<event date=\"2025\" name=\"Tom & Jo's\" />\n<result winner=\"black\" type=\"normal\">64-0</result>\n\
             <player color=\"white\" name=\"Bo\" /><player name=\"A &amp; B\" color=\"black\" />\n\
             <moves game=\"othello-8x8\" type=\"flat\">{moves}</moves>\n</game>\n"
        )
    };
    let file = |games: String| {
        format!(
            "<?xml version=\"1.0\"?>\n<database>\n<info date=\"2026-01-02\" />\n<game-collection>\n{games}</game-collection></database>"
        )
    };
    assert_eq!(facts(&only_game(file(game(WIPE_OUT)))), ["A & B", "Bo", "2025", "Tom & Jo's"]);
    assert_all(&[
        (file(game(WIPE_OUT) + &game("f5d6")).replace('\n', ""), &[WIPE_OUT, "f5d6"], &[]),
        (
            file(game("f5").replace("</game>", "") + &game("d3")),
            &["d3"],
            &["Game 1, move 2: the record breaks off here."],
        ),
    ]);
    assert_refused(&[(
        game("e4").replace("8x8", "10x10"),
        "Game 1: the board size is 10x10, and only 8x8 and 6x6 can be played here.",
    )]);
}

#[test]
fn egaroucid_saves_and_quest_openings() {
    let game = only_game(WITH_PASS);
    let node = |count: usize| {
        let position = game.position_at(count);
        let mover = position.turn().unwrap();
        let [own, other] =
            [mover, mover.other()].map(|player| position.board().discs(player).0.reverse_bits());
        let policy = count.checked_sub(1).map_or(-1, |last| 63 - i32::from(game.moves()[last].index()));
        let player = u8::from(mover.name() == "light");
        format!(
            r#""{}":{{"board_player":{own},"board_opponent":{other},"player":{player},"policy":{policy}}}"#,
            count + 4
        )
    };
    let save = |counts: &[usize]| {
        let nodes: Vec<_> = counts.iter().map(|&count| node(count)).collect();
        format!(
            r#"{{{},"black_player":"Ann","white_player":"Bo","black_discs":-1,"date":"2026_06_14_10"}}"#,
            nodes.join(",")
        )
    };
    let whole = only_game(save(&[9, 8, 7, 6, 5, 4, 3, 2, 1, 0]));
    assert_eq!((whole.transcript(), facts(&whole)), (WITH_PASS.into(), ["Ann", "Bo", "2026-06-14", "-"]));
    assert_eq!(only_game(save(&[7, 8, 9])).board(), game.board());
    assert_eq!(read(save(&[0, 1, 3])).games, []);

    let quest = |start| format!(r#"{{"position":{{"startPos":{start},"moves":[{{"m":"d3"}}]}}}}"#);
    assert_each_is("f5d6c3d3", &[r#""f5d6c3""#, r#""F5, D6, C3""#, r#"["f5","d6","c3"]"#].map(quest));
    assert_each_is("d3", &[quest(r#""""#), quest("null"), quest(&format!("\"{START} X\""))]);
}

#[test]
fn moves_as_they_are_written_by_hand_or_mangled_on_the_way() {
    let moves = groups(FULL, 1);
    let sheet = |size: usize, columns: usize, gap: &str| {
        let entries: Vec<_> =
            moves.chunks(size).zip(1..).map(|(moves, n)| format!("{n}{gap}{}", moves.join(gap))).collect();
        let height = entries.len() / columns;
        let row =
            |row| entries.iter().skip(row).step_by(height).cloned().collect::<Vec<_>>().join(gap) + "\n";
        (0..height).map(row).collect::<String>()
    };
    let wrapped = |text: String, width| {
        text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join("\n")
    };
    assert_each_is(
        FULL,
        &[
            sheet(1, 2, "  "),
            sheet(2, 2, "\t"),
            sheet(2, 3, " | "),
            format!("No;Black;White;No;Black;White\n{}", sheet(2, 2, ";")),
            format!("Black,White\n{}", sheet(2, 1, ",")),
            wrapped(FULL.into(), 25),
            wrapped(moves.join(" "), 22),
            wrapped(moves.join(", "), 41),
            format!("[Event \"?\"]\n{}", wrapped(FULL.into(), 71)),
        ],
    );
    assert_each_is(
        "f5d6c3",
        &[
            "F-5, D-6, C-3",
            "1. F-5 D-6\n2. C-3",
            "f 5, d 6, c 3",
            "棋譜 （手順 f5d6c3）",
            "Game [moves f5 d6 c3]",
        ],
    );
    assert_each_is("f5d6c3d3", &["9. f5 10. d6 1\n1. c3 12. d3"]);
    let club = read("Black: Ann\nf5d6c3\nBlack: D3 Club\nc4c3c2");
    assert_eq!(
        (transcripts(&club), facts(&club.games[1])[0]),
        (vec!["f5d6c3".into(), "c4c3c2".into()], "D3 Club")
    );
    let named = only_game(format!("Black: Ann   White: Bo\nNo. Black White\n{}", sheet(2, 2, " ")));
    assert_eq!(facts(&named), ["Ann", "Bo", "-", "-"]);
}

#[test]
fn legacy_encodings() {
    // 黒：山田, 白：佐藤 and Ｆ５ｄ６.
    let shift_jis = b"\x8D\x95\x81\x46\x8E\x52\x93\x63\r\n\x94\x92\x81\x46\x8D\xB2\x93\xA1\r\n\x82\x65\x82\x54\x82\x84\x82\x55";
    let game = only_game(shift_jis);
    assert_eq!((facts(&game), game.transcript().as_str()), (["山田", "佐藤", "-", "-"], "f5d6"));
    let full_width = FULL.bytes().flat_map(|byte| [0x82, byte + if byte < b'a' { 0x1F } else { 0x20 }]);
    assert_eq!(only_game(full_width.collect::<Vec<_>>()).transcript(), FULL);
    assert_eq!(facts(&only_game(b"Negras;Blancas;Jugadas\nI\xF1igo;Jos\xE9;f5d6c3"))[..2], ["Iñigo", "José"]);
}
