//! The coach must not contradict itself. tests/node/coach.test.js checks each reason against a referee.

use reversi_coach::{Appraisal, Cost, Exception, Hint, Idea, Merit, MomentKind, Review, Showing};
use reversi_engine::{Analysis, Engine, Level, Limits};
use reversi_facts::{Count, Report, Trend, Upshot};
use reversi_rules::{ByPlayer, Game, HouseRules, Player, Position, Square};

const BEFORE_A_BLUNDER: &str = "f5f6e6f4g6d6g4f7e8h6h5f8h7h3g8c6c7c4c5c3d3g5b4b8c2b6c8";

fn game_of(moves: &str) -> Game {
    let mut game = Game::new(HouseRules::NEIGHBORHOOD);
    game.play_all(moves).unwrap();
    game
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Far shorter than the coach's own, which these rules do not depend on.
fn search(engine: &mut Engine, position: &Position) -> Analysis {
    let depth = if position.board().empty().len() <= 10 { 10 } else { 4 };
    engine.analyze(position, Limits::depth(depth).for_every_move(), &()).unwrap()
}

fn played_out(engine: &mut Engine, mut game: Game, levels: ByPlayer<u8>, seed: u64) -> Game {
    while let Some(player) = game.turn() {
        let level = Level::new(levels[player]).unwrap();
        game.play(engine.choose(&game.position(), level, seed, &()).unwrap()).unwrap();
    }
    game
}

fn beginners_games(engine: &mut Engine) -> Vec<Game> {
    let levels = |seed: u8| ByPlayer { dark: 1 + seed % 3, light: 2 + seed % 4 };
    (0..8).map(|seed| played_out(engine, game_of(""), levels(seed), seed.into())).collect()
}

fn review(engine: &mut Engine, game: &Game, about: Option<Player>) -> Review {
    let appraise = |at| match game.position_at(at) {
        end if end.turn().is_none() => Appraisal::for_review(engine, game, at, &()).unwrap(),
        position => Appraisal::new(&position, &search(engine, &position)),
    };
    let appraisals: Vec<_> = (0..=game.moves().len()).map(appraise).collect();
    Review::new(game, &appraisals, about, &ByPlayer::default()).unwrap()
}

#[test]
fn advice_offers_only_sound_moves_and_owns_up_to_exceptions() {
    let mut engine = Engine::new();
    let mut games = beginners_games(&mut engine);
    games.push(game_of(&format!("{BEFORE_A_BLUNDER}d8")));
    let (mut reasons, mut exceptions) = (0, 0);
    for (position, _) in games.iter().flat_map(Game::history) {
        let analysis = search(&mut engine, &position);
        let Hint { candidates, best, .. } =
            Hint::new(&position, &Appraisal::new(&position, &analysis)).unwrap();
        for offered in analysis.moves.iter().filter(|each| candidates.contains(each.square)) {
            assert!(analysis.best().margin - offered.margin <= 2.0);
        }
        let corners = ["a1", "h1", "a8", "h8"].map(square);
        if !corners.contains(&best.square)
            && corners.iter().any(|&each| position.legal_moves().contains(each))
        {
            let is_owned = matches!(best.exception, Some(Exception::LeavesCorner { .. }));
            assert!(is_owned || best.reason == Some(Merit::WinsAtOnce));
            exceptions += 1;
        }
        assert!(best.exception.is_none() || best.maxim.is_none());
        match best.reason {
            Some(Merit::XSquare { .. } | Merit::CSquare { .. }) => {
                assert_eq!(position.legal_moves().len(), 2)
            }
            Some(Merit::FewerReplies { replies, rival_replies }) => {
                assert!(10 * replies.len() <= 7 * rival_replies.len());
            }
            _ => {}
        }
        reasons += u32::from(best.reason.is_some());
    }
    assert!(reasons > 100 && exceptions > 5, "{reasons} reasons, {exceptions} exceptions");
}

#[test]
fn a_review_says_each_maxim_once_shows_its_habit_and_accepts_what_is_about_equal() {
    let mut engine = Engine::new();
    let mut habits = 0;
    for (game, about) in
        beginners_games(&mut engine).iter().zip([None, Some(Player::Dark)].into_iter().cycle())
    {
        let Review { moments, habits: found, .. } = review(&mut engine, game, about);
        let maxims: Vec<_> = moments.iter().filter_map(|moment| moment.case.maxim).collect();
        assert!(maxims.iter().enumerate().all(|(place, maxim)| !maxims[..place].contains(maxim)));

        for (player, habit) in Player::BOTH.into_iter().filter_map(|each| Some((each, found[each].as_ref()?)))
        {
            assert!(!habit.shown.is_empty());
            for &number in &habit.shown {
                let moment = moments.iter().find(|moment| moment.number == number).unwrap();
                assert_eq!((moment.player, moment.case.idea), (player, Some(habit.idea)));
            }
            habits += 1;
        }
        for moment in moments.iter().filter(|moment| moment.kind == MomentKind::Mistake) {
            let analysis = search(&mut engine, &game.position_at(moment.number - 1));
            for each in analysis.moves.iter().filter(|each| analysis.best().margin - each.margin <= 2.0) {
                assert_eq!(moment.sound.contains(each.square), each.square != moment.square);
            }
        }
    }
    assert!(habits >= 10, "{habits}");
}

#[test]
fn a_random_opening_costs_nobody_anything() {
    let mut engine = Engine::new();
    let start = Game::from_even_opening(HouseRules::NEIGHBORHOOD, 7);
    let game = played_out(&mut engine, start, ByPlayer { dark: 1, light: 1 }, 1);
    let Review { moves, moments, standings, .. } = review(&mut engine, &game, None);
    assert_eq!((moves.len(), standings.len()), (game.moves().len(), game.moves().len() + 1));
    assert!(moves[..8].iter().all(|each| each.loss == 0.0 && each.best == each.square));
    assert!(moves[8..].iter().any(|each| each.cost.question_marks == 2));
    assert!(moments.iter().all(|moment| moment.number > 8));
}

#[test]
fn question_marks_begin_at_four_and_ten_discs() {
    assert_eq!([3.4, 3.5, 9.4, 10.0].map(|loss| Cost::of(loss).question_marks), [0, 1, 1, 2]);
}

#[test]
fn the_next_review_counts_the_habit_again() {
    let grabbed = |times, chances| Report {
        habit: Some(Idea::Grabbing),
        grabs: Count { times, chances },
        ..Report::default()
    };
    let trend = |now: Report| now.following(&grabbed(14, 16)).map(|follow_up| follow_up.trend);
    assert_eq!(trend(grabbed(4, 16)), Some(Trend::Down));
    assert_eq!(trend(grabbed(15, 16)), Some(Trend::Up));
    assert_eq!(trend(grabbed(5, 5)), Some(Trend::Same), "a short game is no progress");
    assert_eq!(trend(grabbed(0, 2)), None);
}

#[test]
fn a_wipe_out_is_played_to_its_end() {
    let game = game_of("e6f4e3f6g5d6e7");
    let mut engine = Engine::new();
    let moves = [square("f5"), search(&mut engine, &game.position()).best().square];
    let shown = Showing::new(&mut engine, &game, moves, &()).unwrap();
    let (weaker, better) = (shown.consequence.weaker, shown.consequence.better);
    assert_eq!((weaker.boards.len(), weaker.upshot, better.upshot), (2, Upshot::Ends, Upshot::GoesOn));
    assert!(shown.loss > 40 && !shown.about_equal);
}

#[test]
fn what_a_line_is_said_to_show_is_on_its_last_board() {
    let mut engine = Engine::new();
    let mut kinds = std::collections::HashSet::new();
    for game in &beginners_games(&mut engine)[..3] {
        let moments = review(&mut engine, game, None).moments;
        for moment in moments.iter().filter(|moment| moment.kind == MomentKind::Mistake) {
            let mut before = game.clone();
            before.rewind_to(moment.number - 1);
            let shown = Showing::new(&mut engine, &before, [moment.square, moment.case.square], &()).unwrap();
            for line in [shown.consequence.weaker, shown.consequence.better] {
                let last = line.boards.last().unwrap();
                let holds = match line.upshot {
                    Upshot::Ends => last.turn.is_none(),
                    Upshot::GoesOn | Upshot::Later => last.turn.is_some() || line.upshot == Upshot::Later,
                    Upshot::CornerTaken { player, corner } => last.cells.owner(corner) == Some(player),
                    Upshot::CornerEmpty { corner } => last.cells.owner(corner).is_none(),
                    Upshot::Moves { player, count } => last.cells.moves(player).len() == count,
                    Upshot::Stable { player, discs } => last.cells.discs(player) & discs == discs,
                };
                assert!(holds, "{:?} after {}", line.upshot, before.transcript());
                kinds.insert(std::mem::discriminant(&line.upshot));
            }
        }
    }
    assert!(kinds.len() >= 3);
}
