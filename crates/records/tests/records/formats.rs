use reversi_records::{Format, Options, diagram, export, file_stem, read_games};
use reversi_rules::{HouseRules, Player, Square};

use super::*;

const ANTI: &str = "Game 1: this is anti-Reversi, where the fewest discs win, which cannot be played here.";
const CHESS: &str = "Game 1: this is chess, not Reversi.";
const TEN: &str = "Game 1: the board size is 10x10, and only 8x8 and 6x6 can be played here.";

/// The wipe-out as GGF, with `header` before its moves.
fn ggf(header: &str) -> String {
    let moves = groups(WIPE_OUT, 1).into_iter().zip(["B", "W"].into_iter().cycle());
    let moves: String = moves.map(|(square, player)| format!("{player}[{square}/-1.5/0.01]")).collect();
    format!("(;GM[Othello]{header}BO[8 {} *]{moves};)", START.replace('X', "*"))
}

#[test]
fn ggf_as_servers_write_it() {
    let headers =
        ["RE[+64.000]", "RE[13]", "RE[?]", "RE[-64:r]", "TY[8k]KB[a1]KM[-3.133]RE[+67.13]", "TY[s8r18]"];
    assert_each_is(WIPE_OUT, &headers.map(ggf));
    let game = only_game(ggf("PC[GGS/os]DT[947375357]PB[a\\]b]PW[c\\]RB[1720]"));
    assert_eq!(facts(&game), ["a]b", "c\\", "2000-01-08", "GGS/os"]);
    assert_eq!(facts(&only_game(ggf("DT[2003.12.15_12:33:18.MST]PB[?]"))), ["-", "-", "2003-12-15", "-"]);
    let whole = ggf("");
    let wrong = "Game 1: the recorded result is -2, but the board shows dark 13, light 0.";
    assert_all(&[
        (format!("2 {whole}{whole}\n1 {whole}"), &[WIPE_OUT; 3], &[]),
        (ggf("RE[-2]"), &[WIPE_OUT], &[wrong]),
        (
            format!("(;GM[Othello]B[f5]W[d\n{whole}"),
            &[WIPE_OUT],
            &["Game 1, move 2: the record breaks off here."],
        ),
    ]);
    assert_refused(&[
        (ggf("TY[8a]"), ANTI),
        (ggf("TY[10]"), TEN),
        ("(;GM[Chess]W[e4];)".into(), CHESS),
        ("(;GM[Amazons];)".into(), "Game 1: this is another game (Amazons), not Reversi."),
        (
            "(;GM[Othello]B[f5]W[PA]B[d6];)".into(),
            "Game 1, move 2: the record has a pass, but light can move.",
        ),
    ]);
}

#[test]
fn sgf_in_both_styles_follows_the_main_line() {
    assert_each_is(
        "f5d6c3",
        &[
            "(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];B[c3];)",
            "( ;GM[2]\n;B[fe] ;W[df]\n;B[cc])",
            ";B[fe]\n;W[df]\n;B[cc]",
            "(;GM[2];B[fe]C[not B[a1\\] (really)](;W[df](;B[cc])(;B[ce]))(;W[ff];B[ef]))",
            "(;GaMe[2]AddBlack[ed][de]AW[dd][ee];Black[fe];White[df];B[cc])",
            "(;GM[2]AB[aa:ab];B[fe];W[df];B[cc])",
            "(;GM[2]IP[8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1];B[fe];W[df];B[cc])",
        ],
    );
    let passes = ["", ";B[]", ";B[PA]", ";B[tt]", ";B[@@@@]"];
    assert_each_is(
        WITH_PASS,
        &passes.map(|pass| format!("(;B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1]{pass};W[e3])")),
    );
    assert_eq!(facts(&only_game("(;GM[2]PB[a\\]\\\\]PW[b\\\nc]EV[x\ny])")), ["a]\\", "bc", "-", "x y"]);
    assert_refused(&[
        ("(;GM[1]SZ[19];B[pd])", "Game 1: this is another game (Go), not Reversi."),
        ("(;GM[2]SZ[10];B[ed])", TEN),
        (
            "(;GM[2];B[fe];B[df])",
            "Game 1, move 2: the record gives D6 to the wrong player: it is light's turn.",
        ),
        (
            "(;GM[2];B[fe];AE[ee])",
            "Game 1, move 2: the record changes the board by hand in the middle of the game.",
        ),
        ("(;GM[2];B[fe];W[df]", "Game 1, move 3: the record breaks off here."),
    ]);
}

#[test]
fn pgn_in_every_dialect() {
    let moves = [
        "1. D3 C3\n2. B3 B2\n3. F5 A3\n4. A1 C1\n5. E3",
        "\n1. d3 c3\n3. b3 b2\n5. f5 a3\n7. a1 c1\n9. e3\n37-27",
        "1. d3 c3 2. b3 b2 3. f5\na3 4. a1 c1 5. -- e3 0-1",
        "1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. pass e3\n{? wins 34-30} 1-0",
        "1.d3 {or\n[%clk 0:01] c4} c3 $1 (1... c5 (1... e3)) 2.b3 ; f5 next\n% a1\nb2 f5 a3 a1 c1 e3 *",
        "d3c3b3b2f5a3a1c1e3 Black resigns",
    ];
    assert_each_is(WITH_PASS, &moves.map(|moves| format!("[Event \"?\"]\n[Variant \"xot\"]\n{moves}\n")));
    let tags = r#"[White "Bob "Ace" Lee"] [Black "A \"B\" \\"][Date "2026.??.??"][Date "0.0.0"] 1. f5"#;
    assert_eq!(facts(&only_game(tags)), ["A \"B\" \\", "Bob \"Ace\" Lee", "2026", "-"]);
    assert_eq!(
        only_game("[FEN \"7p/8/8/3pP3/3Pp3/8/8/8 w - - 0 1\"]\n1. e3").board().to_string().chars().last(),
        Some('X')
    );
    assert_all(&[(
        "[Event \"a\"]\n1. f5 {oops\n[Event \"b\"]\n\n[Event \"c\"]\n1. d3 h8\n[Event \"d\"]\n1. c4 1-0\n1. e6 f4",
        &["", "c4", "e6f4"],
        &["Game 1, move 2: the record breaks off here.", "Game 3, move 2: H8 flips nothing."],
    )]);
    assert_refused(&[
        ("[Event \"?\"]\n1. e4 e5 2. Nf3 Nc6 1-0", CHESS),
        ("[Event \"?\"]\n1. d4 d5 1/2-1/2", CHESS),
        ("[Event \"?\"]\n1. c4 c5 2. g3 g6 3. Bg2 Bg7 4. Nc3", CHESS),
        ("[Event \"?\"]\n1. e4 e5 2. d4 d5 3. c3 c6 *", CHESS),
        ("[Event \"?\"]\n1. f5 d6 2. zz", "Game 1, move 3: \"zz\" is not a square."),
        ("[Variant \"Antiflipello\"]\n1. f5", ANTI),
    ]);
}

#[test]
fn json_from_sites_and_from_this_project() {
    let quest = r#"{"name":"player","args":[{"players":[{"name":"Ann"},{"name":"Bob"}],"created":"2024-12-24T00:00:00Z",
        "position":{"moves":[{"t":1,"m":"f5"},{"t":2,"m":"d6"},{"t":3,"s":"LOSE:RESIGN"}]}}]}"#;
    assert_eq!(facts(&only_game(quest)), ["Ann", "Bob", "2024-12-24", "-"]);
    assert_each_is(
        "f5d6",
        &[quest, r#"["f5","d6"]"#, r#"{"games":[{"type":0,"scores":[1500,1400],"moves":"f5d6"}]}"#],
    );
    assert_all(&[
        ("{\"moves\":\"f5\"}\n{\"moves\":[\"d3\",\"c3\"]}", &["f5", "d3c3"], &[]),
        (r#"[{"type":1,"moves":"f5"},{"moves":"d3"}]"#, &["d3"], &[ANTI]),
        ("{\"moves\":\"f5\"}\n{\"moves\":,}", &["f5"], &["The JSON is damaged at line 2, column 10."]),
    ]);
    assert_refused(&[(r#"{"type":2,"moves":"e4"}"#, TEN)]);
}

fn wthor_file(games: &[(&str, u8)]) -> Vec<u8> {
    let mut file = vec![20, 26, 4, 12, games.len() as u8, 0, 0, 0, 0, 0, 0xEA, 7, 8, 0, 24, 0];
    for (transcript, score) in games {
        let end = file.len() + 68;
        file.extend([1, 0, 1, 0, 0, 0, *score, 0]);
        file.extend(
            Square::list(transcript).flatten().map(|square| 10 * square.row() + square.column() + 11),
        );
        file.resize(end, 0);
    }
    file
}

fn name_file(names: [&[u8]; 2], width: usize) -> Option<Vec<u8>> {
    let mut file = vec![20, 26, 4, 12, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0];
    for name in names {
        file.extend(name.iter().chain(&[0; 26]).take(width));
    }
    Some(file)
}

#[test]
fn wthor_with_and_without_names() {
    let file = wthor_file(&[(WIPE_OUT, 64), (WITH_PASS, 20), ("f5a1", 0), (FULL, 33)]);
    let (players, tournaments) = (name_file([b"???", b"Lee Ann"], 20), name_file([b"", b"Su\xE8de"], 26));
    let reading = read_games(
        &file,
        &Options { rules: None, players: players.clone(), tournaments: tournaments.clone() },
    );
    assert_eq!(transcripts(&reading), [WIPE_OUT, WITH_PASS, FULL]);
    assert_eq!(facts(&reading.games[0]), ["Lee Ann", "-", "2026", "Suède"]);
    let wrong = "Game 4: the recorded result is 33-31, but the board shows dark 32, light 32.";
    assert_eq!(messages(&reading), ["Game 3, move 2: A1 flips nothing.", wrong]);

    let cut = messages(&read(&file[..16 + 68 + 12]));
    assert_eq!(
        cut,
        [
            "Game 2, move 5: the record breaks off here.",
            "The file's header promises 4 games, but it holds 2."
        ]
    );
    let swapped =
        read_games(&wthor_file(&[(FULL, 32)]), &Options { players: tournaments, ..Options::default() });
    assert_eq!(messages(&swapped), ["The WTHOR name file (.JOU) cannot be read, so its names are left out."]);
    assert_eq!(
        messages(&read(players.unwrap())),
        ["This is a WTHOR name file; open it together with a .wtb file of games."]
    );
}

#[test]
fn exports_are_written_as_other_programs_expect() {
    let mut game = Game::new(HouseRules::NEIGHBORHOOD);
    game.play_all(WITH_PASS).unwrap();
    (game.info.dark, game.info.date) = (Some("A] \"b\" \\".into()), Some("2026-04-12".into()));
    assert_eq!(
        export(&game, Format::Ggf),
        "(;GM[Othello]PC[?]DT[2026.04.12]PB[A) \"b\" /]CO[XB=A%5D \"b\" %5C]PW[?]TY[8]RE[?]\
         BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]\
         B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]B[PA]W[E3];)\n"
    );
    assert_eq!(
        export(&game, Format::Sgf),
        "(;FF[4]GM[2]CA[UTF-8]SZ[8]DT[2026-04-12]PB[A\\] \"b\" \\\\]AB[e4][d5]AW[d4][e5]PL[B]\
         ;B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];W[e3])\n"
    );
    assert_eq!(
        export(&game, Format::Pgn),
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"2026.04.12\"]\n[Round \"?\"]\n[Black \"A] \\\"b\\\" \\\\\"]\n\
         [White \"?\"]\n[Result \"*\"]\n[Time \"??:??:??\"]\n[BlackElo \"0\"]\n[WhiteElo \"0\"]\n\n\
         1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3 *\n\n"
    );
    let won = only_game(WIPE_OUT);
    for (format, result) in
        [(Format::Ggf, "RE[+64.000]"), (Format::Sgf, "RE[B+64]"), (Format::Pgn, "c5 64-0")]
    {
        assert!(export(&won, format).contains(result), "{format}");
    }
}

#[test]
fn what_the_release_wrote_in_private_properties_is_still_read() {
    let game = only_game(ggf("PB[A) b]XB[A%5D%20b]RU[neighborhood,discs:32_each]XP[3,1]"));
    assert_eq!((facts(&game)[0], game.setup().placed.dark), ("A] b", 3));
    assert_eq!(game.rules().to_string(), "neighborhood,discs:32_each");
}

#[test]
fn an_export_keeps_what_was_known_and_adds_nothing() {
    let through = |text: &str, formats: &[Format]| {
        formats.iter().fold(text.to_owned(), |text, &format| {
            let stored = serde_json::to_string(&only_game(text)).unwrap();
            export(&serde_json::from_str(&stored).unwrap(), format)
        })
    };
    let (ggf, sgf, pgn) = (Format::Ggf, Format::Sgf, Format::Pgn);
    let tags = "[Site \"Oslo\"]\n[Date \"????.??.??\"]\n[Round \"F1\"]\n";
    let again = through(&format!("{tags}[BlackElo \"1850\"]\n1. f5"), &[ggf, sgf, pgn]);
    assert!(again.contains(tags) && again.contains("[BlackElo \"1850\"]"), "{again}");
    for result in ["RE[W+T]", "RE[B+R]", "RE[W+F]", "RE[B+]", "RE[W+6]", "RE[0]"] {
        let again = through(&format!("(;GM[2]{result};B[f5])"), &[pgn, ggf, sgf]);
        assert!(again.contains(result) && !again.contains("DT["), "{again}");
    }
    assert!(through(&format!("Result: W+T\n{WIPE_OUT}"), &[pgn, ggf]).contains("RE[-64.000:t]"));
    assert!(through("f5 1-0", &[ggf]).contains("RE[?]"));
}

#[test]
fn the_diagram_shows_discs_as_they_were_placed() {
    let cells = diagram(&only_game(WITH_PASS));
    let at = |name: &str| {
        let placing = cells[usize::from(name.parse::<Square>().unwrap().index())];
        placing.map(|placing| (placing.player.name(), placing.number))
    };
    let expected = [Some(("light", None)), Some(("dark", Some(1))), Some(("light", Some(9))), None];
    assert_eq!(["d4", "d3", "e3", "h8"].map(at), expected);
}

#[test]
fn rules_in_json_may_be_in_any_case() {
    let game = only_game(r#"{"rules": {"First": "LIGHT"}, "moves": "e3"}"#);
    assert_eq!((game.rules().first, game.transcript().as_str()), (Player::Light, "e3"));
}

#[test]
fn a_file_is_named_after_the_players_and_the_day() {
    let stem = |text: &str| file_stem(&only_game(text), "2027-01-05");
    assert_eq!(stem("Black: Ann Lee\nWhite: 山田\nDate: 2026/4/12\nf5"), "reversi-Ann-Lee-山田-2026-04-12");
    assert_eq!(stem("White: ../Bo: \"B\"?\nf5"), "reversi-Bo-B-2027-01-05");
}
