use super::{DAY, NOW, moment, square};
use crate::learner::{Learner, Request, Source};
use crate::{Habit, Moment, Progress, Record, course::Chapter, find, path::Next, puzzle_for};
use reversi_facts::Idea;
use reversi_rules::Level;

#[test]
fn a_moment_comes_back_at_growing_intervals_until_it_is_solved_twice() {
    let mut learner = Learner::new(Progress { moments: vec![moment()], ..Progress::default() });
    let mut days = Vec::new();
    let mut tries = ["b2", "d6", "b2", "d6"].into_iter();
    for day in 0..100 {
        let now = NOW + day * DAY;
        if learner.send(Request::Moment, now).is_ok() {
            learner.send(Request::Tap(square(tries.next().unwrap())), now).unwrap();
            days.push(day);
        }
    }
    assert_eq!(days, [0, 1, 4, 11]);
}

#[test]
fn a_moment_that_does_not_fit_its_game_is_passed_over() {
    let misfits = [0, 13, usize::MAX].map(|number| Moment { number, ..moment() });
    let moments = misfits.into_iter().chain([Moment { best: square("h8"), ..moment() }]).collect();
    let overview = Progress { moments, ..Progress::default() }.overview(NOW);
    assert_eq!(overview.moments_due, 0);
}

#[test]
fn a_chapter_opens_where_it_was_left() {
    let (mut learner, chapter) = (Learner::default(), Chapter::Corners);
    let boards = chapter.boards();
    for (place, board) in boards.iter().chain(&boards[..1]).enumerate() {
        assert_eq!(learner.progress.chapter(chapter).done, place);
        let source = learner.must(Request::Chapter { chapter, board: None }).source;
        assert_eq!(
            source,
            Source::Chapter { chapter, board: place % boards.len(), boards: boards.len(), is_test: false }
        );
        learner.solve(&board.puzzle);
    }
}

fn finish(progress: &mut Progress, item: impl ToString) {
    progress.add(Record { item: item.to_string(), attempts: 1, finished: true, ..Record::default() });
}

#[test]
fn the_chapters_that_were_done_in_the_earlier_course_stay_done() {
    let mut progress = Progress::default();
    let former = include_str!("../data/former-boards.txt").lines().flat_map(|line| line.split(' ').skip(1));
    former.for_each(|id| finish(&mut progress, id));
    for each in progress.overview(NOW).chapters {
        assert_eq!(each.done, if each.idea.is_some() { each.boards } else { 0 }, "{}", each.chapter);
    }
}

#[test]
fn next_come_the_rules_then_the_habit_then_a_moment_and_then_opponents_and_chapters_in_turn() {
    let mut progress = Progress { moments: vec![moment()], ..Progress::default() };
    progress.past.habit = Some(Habit { idea: Idea::Grabbing, count: None });
    assert_eq!(progress.next(NOW), Next::Rules);
    progress.past.has_played = true;
    assert!(matches!(progress.next(NOW), Next::Chapter { chapter: Chapter::Grabbing, habit: Some(_), .. }));
    Chapter::Grabbing.boards().iter().for_each(|board| finish(&mut progress, board.puzzle.id));
    assert!(matches!(progress.next(NOW), Next::Moments { .. }));
    progress.moments.clear();
    assert_eq!(progress.next(NOW), Next::Opponent { level: Level::ALL[0] });
    progress.past.beaten = Level::ALL[..2].to_vec();
    assert!(matches!(progress.next(NOW), Next::Chapter { chapter: Chapter::Corners, habit: None, .. }));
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
