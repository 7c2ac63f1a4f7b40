use super::puzzles::assert_only_win;
use crate::course::{Chapter, CourseBoard, Point};
use crate::ideas::BlindRule;
use crate::learner::{Learner, Request};
use crate::{Goal, trainer::Stage};
use reversi_engine::{Engine, Limits};
use reversi_facts::{Choice, Upshot};
use reversi_rules::{Player, Square, SquareSet};

fn every_board() -> impl Iterator<Item = &'static CourseBoard> {
    Chapter::ALL.into_iter().flat_map(|chapter| chapter.opening().into_iter().chain(chapter.boards()))
}

fn choice(board: &CourseBoard, square: Square) -> Choice {
    Choice::new(&board.puzzle.game().position(), square).unwrap()
}

#[test]
fn the_engine_finds_every_accepted_move_sound_and_every_other_a_mistake() {
    let mut engine = Engine::new();
    for CourseBoard { puzzle, sound, .. } in every_board() {
        if puzzle.goal == Goal::Win {
            assert_only_win(puzzle);
            continue;
        }
        let limits = Limits::depth(10).for_every_move();
        let moves = engine.analyze(&puzzle.game().position(), limits, &()).unwrap().moves;
        for value in &moves {
            let is_sound = moves[0].margin - value.margin <= 4.0;
            assert_eq!(sound.contains(value.square), is_sound, "{} {}", puzzle.id, value.square);
        }
    }
}

/// What the point's `why` sentence says of a right move, beside the tempting one.
fn claim_holds(point: Point, right: &Choice, tempting: &Choice) -> bool {
    let is_beside_corner = |choice: &Choice| choice.x_square().or(choice.c_square()).is_some();
    let (right_shuts, tempting_shuts) = (right.open_corners().is_empty(), tempting.open_corners().is_empty());
    let wins_corner = |choice: &Choice| {
        choice
            .answers()
            .all(|answer| !(answer.after.moves_for(choice.mover()) & SquareSet::CORNERS).is_empty())
    };
    match point {
        Point::TakeCorner => right.takes_corner() && !tempting.takes_corner(),
        Point::GuardCorner | Point::OpenNoCorner => right_shuts && !tempting_shuts,
        Point::KeepAway => !is_beside_corner(right) && is_beside_corner(tempting),
        Point::StaySmall => right.played.flipped.len() < tempting.played.flipped.len(),
        Point::Shelter => right.stable_gains().len() > tempting.stable_gains().len(),
        Point::StayInside => right.is_quiet() && !tempting.is_quiet(),
        Point::Squeeze => right.replies().len() < tempting.replies().len(),
        Point::WinCorner => wins_corner(right) && !wins_corner(tempting),
        Point::Wedge => right.is_wedge() && !tempting.is_wedge(),
        Point::LeaveNoGap => right.wedges_allowed().is_empty() && !tempting.wedges_allowed().is_empty(),
        Point::OfferCorner => !right_shuts && tempting_shuts,
        Point::OddRegion => right.region().len() % 2 == 1 && tempting.region().len().is_multiple_of(2),
        Point::Count => right.square() != tempting.square(),
    }
}

#[test]
fn what_is_said_of_each_board_is_true_of_it() {
    for board in every_board() {
        let tempting = choice(board, board.tempting());
        for right in board.sound.iter() {
            assert!(
                claim_holds(board.point, &choice(board, right), &tempting),
                "{} {right}",
                board.puzzle.id
            );
        }
    }
}

#[test]
fn each_opening_shows_its_tempting_move_lose() {
    for chapter in Chapter::ALL.into_iter().filter(|chapter| !chapter.is_test()) {
        let opening = chapter.opening().and_then(CourseBoard::as_opening).unwrap();
        assert_eq!(opening.player, Player::Dark, "its sentences name the other player as Light");
        assert_ne!(opening.consequence.weaker.upshot, Upshot::Later, "{chapter}");
    }
    let grabbing = Chapter::Grabbing.opening().and_then(CourseBoard::as_opening).unwrap();
    assert!(grabbing.tempting.flips >= grabbing.better.flips + 4);
    assert!(matches!(
        grabbing.consequence.weaker.upshot,
        Upshot::Moves { player: Player::Dark, count: ..=2 }
    ));
}

#[test]
fn no_chapter_falls_to_a_blind_rule_or_repeats_a_square_or_keeps_to_one_color() {
    for chapter in Chapter::ALL {
        let boards = chapter.boards();
        for rule in [BlindRule::FewestFlips, BlindRule::MostFlips, BlindRule::Rim] {
            let fails = |board: &&&CourseBoard| {
                (rule.picks(&board.puzzle.game().position()) & board.sound).is_empty()
            };
            assert!(boards.iter().filter(fails).count() >= 2, "{chapter} {rule:?}");
        }
        let answers = || boards.iter().flat_map(|board| board.sound.iter());
        assert_eq!(answers().count(), usize::from(answers().collect::<SquareSet>().len()), "{chapter}");
        assert_eq!(
            boards.iter().filter(|board| board.puzzle.turn == Player::Light).count(),
            boards.len() / 2
        );
    }
}

#[test]
fn every_sound_move_is_accepted_and_every_wrong_try_can_be_played_out() {
    let mut learner = Learner::default();
    for chapter in Chapter::ALL {
        for (place, board) in chapter.boards().into_iter().enumerate() {
            for square in board.puzzle.game().legal_moves().iter() {
                learner.must(Request::Chapter { chapter, board: Some(place) });
                let view = learner.must(Request::Tap(square)).view;
                let is_astray = matches!(view.stage, Stage::Astray { .. });
                assert_eq!(is_astray, !board.sound.contains(square), "{} {square}", board.puzzle.id);
                let shown = view.showing.and_then(|showing| showing.consequence);
                assert!(!is_astray || shown.is_some_and(|shown| shown.weaker.square == square));
            }
        }
    }
}
