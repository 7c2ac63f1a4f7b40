//! What must hold for any input at all.

use reversi_records::{Format, Options, Scoresheet, export, read_games};
use reversi_rules::Game;

/// Reads `start` followed by `rest`: the start steers format detection to one parser.
pub fn check_record(start: &[u8], rest: &[u8]) {
    check_with(&[start, rest].concat(), &Options::default());
}

/// Something is always reported, each problem has a message, each repair works, and each game survives export.
pub fn check_with(input: &[u8], options: &Options) {
    let reading = read_games(input, options);
    assert!(reading.games.len() + reading.problems.len() > 0);
    for problem in &reading.problems {
        assert!(problem.to_string().ends_with('.'));
        assert_eq!(problem.partial.as_ref().map(|game| game.moves().len() + 1), problem.move_number);
    }
    if let Some(sheet) = reading.problems.iter().find_map(Scoresheet::of_problem) {
        for repair in sheet.repairs() {
            let mut mended = sheet.clone();
            assert!(mended.edit(repair) && mended.fault().is_none());
        }
    }
    let partials = reading.problems.iter().filter_map(|problem| problem.partial.as_deref());
    reading.games.iter().chain(partials).take(2).for_each(check_export);
}

fn check_export(game: &Game) {
    let words = |name: &Option<String>| {
        let name = name.as_deref().unwrap_or_default();
        name.split(|c: char| c.is_whitespace() || c.is_control()).collect::<String>().replace('?', "")
    };
    for format in Format::ALL.into_iter().filter(|format| format.keeps(game)) {
        let text = export(game, format);
        let reading = read_games(text.as_bytes(), &Options::default());
        let ([again], []) = (&reading.games[..], &reading.problems[..]) else { panic!("{text}\n{reading:?}") };
        assert!(again.continues(game) && game.continues(again), "{text}");
        if format != Format::Transcript {
            assert_eq!(words(&again.info.dark), words(&game.info.dark), "{text}");
            assert!(words(&again.info.note).contains(&words(&game.info.note)), "{text}");
        }
    }
}
