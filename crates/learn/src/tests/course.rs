use super::puzzles::assert_only_win;
use crate::learner::{Learner, Request};
use crate::{Goal, chapter, example_and_boards, setback::Setback, trainer::Stage};
use reversi_engine::{Engine, Limits};
use reversi_facts::{Choice, Idea};
use reversi_rules::Player;

#[test]
fn the_engine_finds_every_accepted_move_sound_and_every_other_a_mistake() {
    let mut engine = Engine::new();
    for idea in Idea::ALL {
        assert!((5..=8).contains(&chapter(idea).len()), "{idea}");
        for board in example_and_boards(idea) {
            assert_eq!(board.turn, Player::Dark);
            if board.goal == Goal::Win {
                assert_only_win(board);
                continue;
            }
            let moves = engine
                .analyze(&board.game().position(), Limits::depth(10).for_every_move(), &())
                .unwrap()
                .moves;
            for value in &moves {
                let is_sound = moves[0].margin - value.margin <= 4.0;
                assert_eq!(board.sound().contains(value.square), is_sound, "{} {}", board.id, value.square);
            }
        }
    }
}

/// What each chapter's `ask` and `why` sentences say of a right move, beside a wrong one.
fn claim_holds(idea: Idea, right: &Choice, wrong: &Choice) -> bool {
    let is_beside_corner = |choice: &Choice| choice.x_square().or(choice.c_square()).is_some();
    match idea {
        Idea::Grabbing | Idea::Counting if right.played.flipped.len() < wrong.played.flipped.len() => true,
        Idea::Grabbing => false,
        Idea::Corners => right.takes_corner() && !wrong.takes_corner(),
        Idea::BesideCorners => !is_beside_corner(right) && is_beside_corner(wrong),
        Idea::Replies => right.open_corners().is_empty() && !wrong.open_corners().is_empty(),
        Idea::StableDiscs => right.stable_gains().len() > wrong.stable_gains().len(),
        Idea::QuietMoves => right.is_quiet() && !wrong.is_quiet(),
        Idea::Mobility => right.replies().len() < wrong.replies().len(),
        Idea::Edges => right.is_wedge() && !wrong.is_wedge(),
        Idea::Parity => right.region().len() % 2 == 1 && wrong.region().len().is_multiple_of(2),
        Idea::Counting => false,
    }
}

#[test]
fn each_chapters_claim_holds_on_each_of_its_boards() {
    for idea in Idea::ALL {
        for board in example_and_boards(idea) {
            let position = board.game().position();
            let choices = position.legal_moves().iter().map(|square| Choice::new(&position, square).unwrap());
            let (right, wrong): (Vec<_>, Vec<_>) =
                choices.partition(|choice| board.sound().contains(choice.square()));
            assert!(!wrong.is_empty(), "{}", board.id);
            for right in &right {
                let holding = wrong.iter().filter(|wrong| claim_holds(idea, right, wrong)).count();
                // Counting claims only that the biggest flip is not the one that wins.
                assert!(holding >= if idea == Idea::Counting { 1 } else { wrong.len() }, "{}", board.id);
            }
        }
    }
}

#[test]
fn every_sound_move_is_accepted_and_every_wrong_try_gets_a_fact() {
    let mut learner = Learner::default();
    for idea in Idea::ALL {
        for (place, board) in chapter(idea).into_iter().enumerate() {
            for square in board.game().legal_moves().iter() {
                learner.must(Request::Chapter { idea, board: Some(place) });
                match learner.must(Request::Tap(square)).view.stage {
                    Stage::Astray { setback, .. } => {
                        assert!(
                            !board.sound().contains(square) && setback != Setback::Weaker,
                            "{} {square}",
                            board.id
                        );
                    }
                    _ => assert!(board.sound().contains(square), "{} {square}", board.id),
                }
            }
        }
    }
}
