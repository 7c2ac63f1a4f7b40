//! What must hold for any input at all.

use neighborhood_reversi::{
    record::{Format, Options, export, read_games},
    rules::Game,
};

/// Reads `start` followed by `rest`: the start steers format detection to one parser.
pub fn check_record(start: &[u8], rest: &[u8]) {
    check_with(&[start, rest].concat(), &Options::default());
}

/// Something is always reported, each problem has a message, and each game survives export.
pub fn check_with(input: &[u8], options: &Options) {
    let reading = read_games(input, options);
    assert!(reading.games.len() + reading.problems.len() > 0);
    for problem in &reading.problems {
        assert!(problem.to_string().ends_with('.'));
        assert_eq!(problem.partial.as_ref().map(|game| game.moves().len() + 1), problem.move_number);
    }
    let partials = reading.problems.iter().filter_map(|problem| problem.partial.as_deref());
    reading.games.iter().chain(partials).take(2).for_each(check_export);
}

fn check_export(game: &Game) {
    let words = |name: &Option<String>| {
        let name = name.as_deref().unwrap_or_default();
        name.split(|c: char| c.is_whitespace() || c.is_control()).collect::<String>().replace('?', "")
    };
    // A name, an event or a tag can itself be a list of moves, which is reported wherever it stands.
    let described = format!("{game:?}");
    let (_, own_words) = described.split_once("info:").expect("only the tags follow the info");
    let is_own = |unread: &str| {
        unread.split(|c: char| !c.is_alphanumeric()).next().is_some_and(|word| own_words.contains(word))
    };
    for format in Format::ALL.into_iter().filter(|format| format.keeps(game)) {
        let text = export(game, format);
        let reading = read_games(text.as_bytes(), &Options::default());
        let is_sound = reading.problems.iter().all(|problem| problem.unread_text().is_some_and(is_own));
        let ([again], true) = (&reading.games[..], is_sound) else { panic!("{text}\n{reading:?}") };
        assert!(again.continues(game) && game.continues(again), "{text}");
        if format != Format::Transcript {
            assert_eq!(words(&again.info.dark), words(&game.info.dark), "{text}");
        }
    }
}
