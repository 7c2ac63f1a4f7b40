use super::{DAY, NOW, moment, square};
use crate::learner::{Learner, Request, Source};
use crate::{Moment, Progress, Record, chapter, find, puzzle_for};
use reversi_facts::Idea;

#[test]
fn a_moment_comes_back_at_growing_intervals_until_it_is_solved_twice() {
    let mut learner = Learner::new(Progress { records: vec![], moments: vec![moment()] });
    let mut days = Vec::new();
    let mut tries = ["b2", "d6", "b2", "d6"].into_iter();
    for day in 0..100 {
        let now = NOW + day * DAY;
        if learner.send(Request::Moment, now).is_ok() {
            learner.send(Request::Tap(square(tries.next().unwrap())), now).unwrap();
            assert_eq!(learner.progress.overview(now).moments_waiting, usize::from(tries.len() > 0));
            days.push(day);
        }
    }
    assert_eq!(days, [0, 1, 4, 11]);
}

#[test]
fn a_moment_that_does_not_fit_its_game_is_passed_over() {
    let misfits = [0, 13, usize::MAX].map(|number| Moment { number, ..moment() });
    let moments = misfits.into_iter().chain([Moment { best: square("h8"), ..moment() }]).collect();
    let overview = Progress { records: vec![], moments }.overview(NOW);
    assert_eq!((overview.moments_due, overview.moments_waiting), (0, 0));
}

#[test]
fn a_chapter_opens_where_it_was_left() {
    let (mut learner, idea) = (Learner::default(), Idea::Corners);
    let boards = chapter(idea);
    for (place, board) in boards.iter().chain(&boards[..1]).enumerate() {
        assert_eq!(learner.progress.chapter(idea).done, place);
        let source = learner.must(Request::Chapter { idea, board: None }).source;
        let next_chapter = Some(Idea::BesideCorners);
        assert_eq!(
            source,
            Source::Chapter { idea, board: place % boards.len(), boards: boards.len(), next_chapter }
        );
        learner.solve(board);
    }
}

/// The grades offered to someone who solves up to `reach` unaided, and needs a hint beyond it.
fn grades_offered(reach: u8, theme: Option<Idea>) -> Vec<u8> {
    let mut learner = Learner::default();
    let attempt = |chance: u32| {
        let item = learner.must(Request::Another { theme, chance: chance * 7919 }).view.item;
        let puzzle = find(&item).unwrap();
        assert!(learner.progress.record(&item).is_none() && theme.is_none_or(|theme| theme == puzzle.theme));
        if puzzle.grade > reach {
            learner.must(Request::Help);
        }
        learner.solve(puzzle);
        learner.progress.add(Record { item, at: NOW + u64::from(chance), ..Record::default() });
        puzzle.grade
    };
    (0..15).map(attempt).collect()
}

#[test]
fn another_puzzle_is_new_and_follows_how_the_person_is_doing() {
    assert_eq!(grades_offered(5, None), [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!(grades_offered(2, None), [1, 1, 1, 2, 2, 2, 3, 2, 2, 3, 2, 2, 3, 2, 2]);
    assert_eq!(grades_offered(0, None), [1; 15]);
    assert_eq!(grades_offered(0, Some(Idea::QuietMoves))[..5], [2; 5]);
}

#[test]
fn the_week_shows_the_days_that_were_solved_and_none_that_is_to_come() {
    let mut learner = Learner::default();
    // The Sunday before, then Monday, Wednesday with a hint, and Friday.
    for day in ["2027-01-03", "2027-01-04", "2027-01-06", "2027-01-08"] {
        let puzzle = puzzle_for(day).unwrap();
        learner.open(puzzle);
        if day == "2027-01-06" {
            learner.must(Request::Help);
        }
        learner.solve(puzzle);
    }
    let week = |day| learner.progress.week(day).unwrap();
    let wednesday = week("2027-01-06");
    assert_eq!(wednesday.solved, [true, false, true, false, false, false, false]);
    assert_eq!((wednesday.today, wednesday.puzzle), (2, puzzle_for("2027-01-06").unwrap().id));
    let days = ["2027-01-04", "2027-01-05", "2027-01-06"];
    assert_eq!(days.map(|day| week(day).at_first_try), [true, false, false]);
    assert_eq!(week("2027-01-11").solved, [false; 7]);
}
