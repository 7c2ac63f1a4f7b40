use super::{NOW, moment, square};
use crate::learner::{Learner, Request, Source};
use crate::trainer::{Help, Stage};
use crate::{Goal, NotFound, Progress, Puzzle, puzzles, setback::Setback};
use reversi_rules::{Square, SquareSet};

fn an_ending() -> &'static Puzzle {
    puzzles().iter().find(|puzzle| puzzle.goal == Goal::Win && puzzle.solution.len() == 6).unwrap()
}

fn wrong_moves(puzzle: &Puzzle) -> impl Iterator<Item = Square> {
    (puzzle.game().legal_moves() & !SquareSet::from(puzzle.solution[0])).iter()
}

#[test]
fn every_puzzle_plays_through_to_an_unaided_solve() {
    for puzzle in puzzles() {
        let mut learner = Learner::default();
        assert_eq!(learner.open(puzzle).gain, None);
        let end = learner.solve(puzzle);
        assert!(
            matches!(end.view.stage, Stage::Solved { found, .. } if found == puzzle.solution[0]),
            "{}",
            puzzle.id
        );
        let count = end.view.board.cells.count();
        assert!(puzzle.goal == Goal::Best || count[puzzle.turn] > count[puzzle.turn.other()]);
        assert_eq!(
            end.gain.map(|record| (record.attempts, record.unaided, record.finished)),
            Some((1, 1, true))
        );
    }
}

#[test]
fn a_wrong_try_in_an_ending_is_shown_not_to_win() {
    let short = puzzles().iter().filter(|puzzle| puzzle.goal == Goal::Win && puzzle.board.empty().len() <= 8);
    for puzzle in short {
        for tried in wrong_moves(puzzle) {
            let mut learner = Learner::default();
            learner.open(puzzle);
            let view = learner.must(Request::Tap(tried)).view;
            let Stage::Astray { setback: Setback::DoesNotWin { reply, count }, .. } = view.stage else {
                panic!()
            };
            assert!(count[puzzle.turn] <= count[puzzle.turn.other()], "{} {tried}", puzzle.id);
            assert!(view.moves.iter().map(|played| played.square).eq([tried].into_iter().chain(reply)));
            assert_eq!(view.passing.len() + 1, view.moves.len());
        }
    }
}

#[test]
fn a_slip_a_hint_and_the_answer_are_one_aided_attempt() {
    let (mut learner, puzzle) = (Learner::default(), an_ending());
    learner.open(puzzle);
    let slip = learner.must(Request::Tap(wrong_moves(puzzle).next().unwrap()));
    assert_eq!(slip.gain.map(|record| (record.attempts, record.finished)), Some((1, false)));

    let back = learner.must(Request::Tap(square("d4"))).view;
    assert_eq!(back.refusal, None);
    assert_eq!((back.board.cells, back.stage), (puzzle.board, Stage::Asking { help: Help::None }));

    let hint = learner.must(Request::Help).view.board;
    assert!(puzzle.board.flips(puzzle.turn, puzzle.solution[0]).contains(hint.marks.first().unwrap()));
    assert_eq!(hint.preview, None);
    let answer = learner.must(Request::Help).view;
    assert_eq!((answer.board.preview, answer.next_help), (Some(puzzle.solution[0]), None));

    assert_eq!(learner.solve(puzzle).gain.unwrap().attempts, 0);
    let record = learner.progress.record(&puzzle.id.to_string()).unwrap();
    assert_eq!((record.attempts, record.unaided, record.finished), (1, 0, true));
    assert_eq!(learner.must(Request::Help).gain, None);
}

#[test]
fn an_illegal_tap_is_refused_and_costs_nothing() {
    let (mut learner, puzzle) = (Learner::default(), an_ending());
    learner.open(puzzle);
    assert_eq!(learner.must(Request::Tap(square("d4"))).view.refusal.unwrap().kind, "occupied");
    assert_eq!(learner.send(Request::Puzzle("nope".into()), NOW).unwrap_err(), NotFound::UnknownId);
    assert_eq!(learner.solve(puzzle).gain.unwrap().unaided, 1);
}

#[test]
fn a_moment_shows_what_the_old_move_allowed_and_accepts_any_good_one() {
    let mut learner = Learner::new(Progress { moments: vec![moment(), moment()], ..Progress::default() });
    let opened = learner.must(Request::Moment);
    assert_eq!(
        (opened.source, opened.view.played_then),
        (Source::Moment { others_due: 0 }, Some(square("b2")))
    );
    assert_eq!(
        learner.must(Request::Tap(square("b2"))).view.stage,
        Stage::Astray { tried: square("b2"), setback: Setback::OpensCorner { reply: square("a1") } }
    );
    let solved = learner.must(Request::Tap(square("b3"))).view.stage;
    assert_eq!(solved, Stage::Solved { found: square("b3"), others: square("d6").into() });
    assert_eq!(learner.send(Request::Moment, NOW).unwrap_err(), NotFound::NothingDue);
}

#[test]
fn a_skipped_moment_waits_for_the_others() {
    let first_move = crate::Moment { number: 1, best: square("c4"), ..moment() };
    let mut learner = Learner::new(Progress { moments: vec![moment(), first_move], ..Progress::default() });
    let [first, second, third] = [(); 3].map(|()| learner.must(Request::Moment).view.item);
    assert!(first != second && first == third);
}
