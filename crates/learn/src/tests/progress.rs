use super::{DAY, NOW, moment, square};
use crate::learner::{Learner, Request, Source};
use crate::{Moment, Progress, chapter, find};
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
        let mut record = learner.solve(puzzle).record.unwrap();
        record.at += u64::from(chance);
        learner.progress.keep(record);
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
