use reversi_records::{
    Cause, Collection, Options, Query, Reader,
    limits::{MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_NOTE, MAX_WORDS},
};

use super::*;

#[test]
fn input_past_the_size_limit_is_refused() {
    assert_eq!(messages(&read(vec![b' '; MAX_BYTES + 1])), ["The input is too large: the limit is 32 MB."]);
}

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_past_it() {
    let sgf = |depth| format!("(;GM[2];B[f5]{}{}", "(;C[]".repeat(depth - 1), ")".repeat(depth));
    let pgn = |depth| format!("[Event \"?\"]\n1. f5 {}{}", "(d3 ".repeat(depth), ")".repeat(depth));
    let json =
        |depth| format!("{{\"moves\":\"f5\",\"x\":{}{}}}", "[".repeat(depth - 1), "]".repeat(depth - 1));
    assert_each_is("f5", &[sgf(MAX_DEPTH), pgn(MAX_DEPTH), json(MAX_DEPTH)]);
    for text in [
        sgf(MAX_DEPTH + 1),
        pgn(MAX_DEPTH + 1),
        json(MAX_DEPTH + 1),
        "(;".repeat(100_000),
        "[".repeat(100_000),
    ] {
        let causes: Vec<_> = read(&text).problems.into_iter().map(|problem| problem.cause).collect();
        assert_eq!(causes, [Cause::TooDeep { limit: MAX_DEPTH }], "{}", &text[..20]);
    }
}

#[test]
fn games_past_the_limit_are_left_unread() {
    let reading = read("(;B[f5])".repeat(MAX_GAMES + 5));
    assert_eq!(reading.games.len(), MAX_GAMES);
    assert_eq!(
        messages(&reading),
        ["There are too many games: the limit is 60000, and the rest were not read."]
    );
}

#[test]
fn an_endless_line_is_refused_and_the_next_is_read() {
    let text = format!("{}\nf5d6c3", "f5 ".repeat(MAX_WORDS + 1));
    assert_all(&[(text, &["f5d6c3"], &["Game 1, move 1: the line is too long: the limit is 10000 words."])]);
}

#[test]
fn a_collection_is_read_in_slices_and_searched() {
    let mut collection = Collection::default();
    for text in [format!("black,moves\n{}", "Rémi,f5d6\nAnn,d3c3\n".repeat(50)), "d3 a1".into()] {
        collection.add(Reader::new(text.as_bytes(), &Options::default()));
    }
    let progress: Vec<f64> = std::iter::from_fn(|| collection.read(30)).collect();
    assert!(progress.len() == 3 && progress.is_sorted() && progress[2] < 1.0, "{progress:?}");
    assert_eq!(
        collection.search(&Query::new("REMI")).collect::<Vec<_>>(),
        (0..100).step_by(2).collect::<Vec<_>>()
    );
    assert_eq!(collection.problems.iter().map(|(input, _)| *input).collect::<Vec<_>>(), [1]);
}

#[test]
fn a_note_ends_at_its_limit_and_says_so() {
    let reading = read(format!("f5d6\n{}and more", "word\n".repeat(MAX_NOTE / 5)));
    assert_eq!(reading.games[0].info.note.as_ref().unwrap().len(), MAX_NOTE - 1);
    assert_eq!(reading.problems.iter().map(|it| it.unread_text()).collect::<Vec<_>>(), [Some("and more")]);
}
