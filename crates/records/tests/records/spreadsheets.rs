use super::*;

const ROWS: [[&str; 6]; 3] = [
    ["Table", "Black player", "White player", "Date", "Moves", "Winner"],
    ["B2", "Zoë", "Bob", "2026-04-12", WIPE_OUT, "1"],
    ["C4", "D3", "Ann", "12/04/2026", "f5 d6 c3", "-1"],
];

fn sheet(delimiter: &str) -> String {
    ROWS.map(|row| row.join(delimiter) + "\n").concat()
}

#[test]
fn any_delimiter_with_titles_and_totals() {
    for delimiter in [",", ";", "\t", "|", ":", ", ", " | "] {
        let plain = sheet(delimiter);
        for text in [format!("Spring cup{delimiter}\n\n{plain}\nTotal{delimiter}2\n"), plain] {
            let reading = read(&text);
            assert_eq!(
                (transcripts(&reading), messages(&reading)),
                (vec![WIPE_OUT.into(), "f5d6c3".into()], vec![])
            );
            assert_eq!(facts(&reading.games[0]), ["Zoë", "Bob", "2026-04-12", "-"], "{text}");
            assert_eq!(facts(&reading.games[1]), ["D3", "Ann", "12/04/2026", "-"], "{text}");
        }
    }
}

#[test]
fn players_can_be_called_what_the_columns_are() {
    assert_eq!(
        facts(&only_game("black,white,moves\nPlayer 2,Player 1,f5d6c3")),
        ["Player 2", "Player 1", "-", "-"]
    );
}

#[test]
fn quotes_keep_a_cell_together() {
    let game = only_game("black,moves,note\n\"Lee, \"\"Ace\"\"\",\"f5,d6,\nc3\",\"f4 was next\"\n");
    assert_eq!((facts(&game)[0], game.transcript().as_str()), ("Lee, \"Ace\"", "f5d6c3"));
}

#[test]
fn the_moves_are_found_without_help_from_a_header() {
    let both: &[&str] = &[WIPE_OUT, "f5d6c3"];
    assert_all(&[
        (format!("7,E6,{WIPE_OUT},Ann\n8,A1,f5d6c3,Bob"), both, &[]),
        (format!("id;opening;moves;all\n7;e6f4;9;{WIPE_OUT}\n8;f5d6;3;f5d6c3"), both, &[]),
        (format!("black,white,moves\nAnn,Bob,{WIPE_OUT},late\nKim,f5d6c3"), both, &[]),
        ("id,moves\n1,d3\n2,f5".into(), &["d3", "f5"], &[]),
        (format!("moves\n{WIPE_OUT}\nf5d6c3"), both, &[]),
        (format!("7 1 {WIPE_OUT}\n8 -1 f5d6c3"), both, &[]),
        (format!("id,m1,m2\n7,{}\n8,f5,d6,c3,,", groups(WIPE_OUT, 1).join(",")), both, &[]),
        ("id,moves\n7,e6f4e3,f6g5d6,e7f5c5\n8,f5d6c3".into(), both, &[]),
    ]);
}

#[test]
fn a_bad_row_is_reported_and_the_others_load() {
    let text = format!("id,winner,moves\n1,1,f5d6c3\n\n2,1,f5d6h8\n3,1,\n4,1,#REF!\n5,-1,{WIPE_OUT}\n6,0,d3");
    let problems = [
        "Game 2, move 3: H8 flips nothing (line 4).",
        "Game 3: this entry has no moves (line 5).",
        "Game 4, move 1: \"#REF!\" is not a square (line 6).",
        "Game 5: the recorded result is -1, but the board shows dark 13, light 0 (line 7).",
    ];
    assert_all(&[(text, &["f5d6c3", WIPE_OUT, "d3"], &problems)]);
}

#[test]
fn columns_can_give_rules_and_a_start() {
    let game = only_game(format!("position;rules;moves\n{START} O;neighborhood,discs:32_each;e3"));
    assert_eq!((game.score().light, game.rules().to_string().as_str()), (4, "neighborhood,discs:32_each"));
    let anti =
        "Game 1: this is anti-Reversi, where the fewest discs win, which cannot be played here (line 2).";
    assert_each_is(
        "f5d6c3",
        &["type,size,moves\nAtlantic Grand Prix,8.0,f5d6c3", "turn,moves\n1,f5 d6\n2,c3"],
    );
    assert_refused(&[("type,moves\n1.0,f5d6c3", anti), ("variant,moves\nAnti,f5d6c3", anti)]);
}

#[test]
fn dates_are_made_alike_unless_they_could_mean_two_days() {
    let dates = [
        ("46124", "2026-04-12"),
        ("2024/2/29 18:30", "2024-02-29"),
        ("1735603200", "2024-12-31"),
        ("04.12.26", "04.12.26"),
    ];
    for (written, read) in dates {
        assert_eq!(facts(&only_game(format!("date,moves\n{written},f5d6")))[2], read);
    }
}

#[test]
fn a_first_cell_may_hold_a_line_break() {
    let reading = read("Black,White,Moves\n\"Ann\nLee\",Bo,f5d6c3\n\"Cy\nDoe\",Di,d3c3c4\n");
    assert_eq!(messages(&reading), [""; 0]);
    assert_eq!(reading.games.iter().map(|game| facts(game)[0]).collect::<Vec<_>>(), ["Ann\nLee", "Cy\nDoe"]);
}

#[test]
fn empty_rows_and_rules_leave_the_header_in_force() {
    for text in [
        "black,white,moves\n,,\nAnn,Bo,f5d6c3\n,,\n",
        "| Black | White | Moves |\n|---|---|---|\n| Ann | Bo | f5d6c3 |",
        "game,black,white\nf5d6c3,Ann,Bo",
    ] {
        let game = only_game(text);
        assert_eq!((facts(&game), &game.info.note), (["Ann", "Bo", "-", "-"], &None), "{text}");
    }
}
