use std::collections::HashSet;

use crate::catalog::{GRADES_OF_A_WEEK, WEEKS};
use crate::{Goal, NotFound, Puzzle, course::Chapter, endgame, find, ideas::picks, puzzle_for, puzzles};
use reversi_facts::Idea;

fn with_goal(goal: Goal) -> impl Iterator<Item = &'static Puzzle> {
    puzzles().iter().filter(move |puzzle| puzzle.goal == goal)
}

/// Proves a `win` by the trainer's own solver, which shares no code with the engine that found it.
pub fn assert_only_win(puzzle: &Puzzle) {
    let (id, solver) = (puzzle.id, puzzle.turn);
    let mut position = puzzle.game().position();
    for &square in &puzzle.solution {
        let next = position.after(square).unwrap();
        if position.turn() == Some(solver) {
            let wins = |&each: &_| endgame::margin(&position.after(each).unwrap(), solver, 0, 1) > 0;
            assert_eq!(position.legal_moves().iter().filter(wins).collect::<Vec<_>>(), [square], "{id}");
        } else {
            let margin = endgame::margin(&next, solver, -64, 64);
            assert!(
                endgame::margin(&position, solver, margin - 1, margin) >= margin,
                "{id}: a better defence"
            );
        }
        position = next;
    }
    assert_eq!(position.turn(), None, "{id}");
}

#[test]
fn the_set_is_large_and_varied() {
    let ids: HashSet<_> = puzzles()
        .iter()
        .chain(Chapter::ALL.into_iter().flat_map(Chapter::boards).map(|board| &board.puzzle))
        .map(|each| each.id)
        .collect();
    assert!(puzzles().len() >= 1000);
    assert_eq!(
        ids.len(),
        puzzles().len() + Chapter::ALL.map(|chapter| chapter.boards().len()).iter().sum::<usize>()
    );
    assert!(with_goal(Goal::Best).count() >= 300);
    assert!(with_goal(Goal::Win).filter(|puzzle| puzzle.board.empty().len() <= 9).count() >= 200);
    for idea in Idea::ALL {
        assert!(puzzles().iter().filter(|puzzle| puzzle.theme == idea).count() >= 10, "{idea}");
    }
}

#[test]
fn every_win_has_one_winning_move_at_each_turn_against_perfect_defence() {
    with_goal(Goal::Win).for_each(assert_only_win);
}

#[test]
fn every_theme_points_to_the_answer_alone() {
    for puzzle in puzzles().iter().filter(|puzzle| puzzle.theme != Idea::Counting) {
        assert_eq!(
            picks(puzzle.theme, &puzzle.game().position()),
            puzzle.solution[0].into(),
            "{}",
            puzzle.id
        );
    }
    assert!(with_goal(Goal::Best).all(|puzzle| puzzle.theme != Idea::Counting));
}

#[test]
fn every_best_move_leads_clearly_at_a_depth_that_did_not_choose_it() {
    use reversi_engine::{Engine, Limits};

    let mut engine = Engine::new();
    for puzzle in with_goal(Goal::Best) {
        let moves =
            engine.analyze(&puzzle.game().position(), Limits::depth(6).for_every_move(), &()).unwrap().moves;
        assert_eq!(moves[0].square, puzzle.solution[0], "{}", puzzle.id);
        assert!(moves[0].margin - moves[1].margin >= 4.0, "{}", puzzle.id);
    }
}

#[test]
fn grade_one_needs_only_the_first_chapters() {
    for puzzle in puzzles().iter().filter(|puzzle| puzzle.grade == 1) {
        assert!(Idea::ALL[..4].contains(&puzzle.theme) && puzzle.solution.len() <= 4, "{}", puzzle.id);
    }
}

#[test]
fn a_week_grows_harder_and_no_day_repeats_for_nearly_three_years() {
    let monday = time::Date::from_calendar_date(2027, time::Month::January, 4).unwrap();
    let days = std::iter::successors(Some(monday), |day| day.next_day()).take(7 * WEEKS);
    let daily: Vec<_> = days.map(|day| puzzle_for(&day.to_string()).unwrap()).collect();
    assert!(GRADES_OF_A_WEEK.is_sorted());
    assert!(daily.chunks(7).all(|week| week.iter().map(|puzzle| puzzle.grade).eq(GRADES_OF_A_WEEK)));
    assert_eq!(daily.iter().map(|puzzle| puzzle.id).collect::<HashSet<_>>().len(), 7 * WEEKS);
}

/// Links and printed sheets hold these. If this fails, restore the file: new puzzles go at its end.
#[test]
fn ids_and_days_never_change() {
    let pinned = puzzle_for("2027-01-05").unwrap();
    assert_eq!(
        format!("{} {pinned}", pinned.id),
        "zssgmvs -----------------OXXXX---XXXXXXX--XOOOXOOOOOOOOO---OXX-O-----X--O replies 2 best h3"
    );
    let calendar =
        puzzles()[..7 * WEEKS].iter().flat_map(|puzzle| format!("{} {puzzle}", puzzle.id).into_bytes());
    assert_eq!(
        calendar.fold(0u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        3_488_290_199_561_080_439
    );
}

#[test]
fn a_puzzle_is_found_by_id_or_day_and_anything_else_is_refused_with_its_cause() {
    let puzzle = puzzle_for("2028-02-29").unwrap();
    assert_eq!(find(" 2028-02-29 "), Ok(puzzle));
    assert_eq!(find(&puzzle.id.to_string().to_uppercase()), Ok(puzzle));
    for day in
        ["2027-02-29", "2027-13-01", "2027-00-10", "05/01/2027", "2027-1-5", "2027-+1-05", "2027-01-05T10"]
    {
        assert_eq!(find(day), Err(NotFound::BadDay), "{day}");
    }
    for id in ["", "nope", "no-such-puzzle", "2222222", "隅"] {
        assert_eq!(find(id), Err(NotFound::UnknownId), "{id}");
    }
    assert!(puzzle_for("0000-01-01").is_ok() && puzzle_for("9999-12-31").is_ok());
}
