//! The search against plain minimax on the rules, and the promises that its interface makes.

use std::cell::{Cell, RefCell};

use reversi_engine::{Analysis, Clock, Engine, Level, Limits, Observer};
use reversi_rules::{Board, Error, HouseRules, Player, Position, Setup, Square};

use crate::plain::{every_rule_set, follow, minimax, random_positions};

fn assert_matches_minimax(engine: &mut Engine, position: Position) {
    let mover = position.turn().unwrap();
    let all = engine.analyze(&position, Limits::EXACT.for_every_move(), &()).unwrap();
    assert!(all.exact);
    assert_eq!(all.moves.len(), usize::from(position.legal_moves().len()));
    assert!(all.moves.is_sorted_by(|a, b| a.margin >= b.margin));
    for value in &all.moves {
        assert_eq!(value.score(), minimax(position.after(value.square).unwrap(), mover), "{position:?}");
        let end = follow(position, &value.line);
        assert_eq!((end.turn(), minimax(end, mover)), (None, value.score()), "{position:?}");
    }
    let best = engine.analyze(&position, Limits::EXACT, &()).unwrap();
    assert_eq!(best.best().score(), all.best().score());
    assert!(
        all.moves
            .iter()
            .any(|value| (value.square, value.margin) == (best.best().square, best.best().margin))
    );
}

#[test]
fn small_endgames_match_minimax_under_every_rule_set() {
    let mut engine = Engine::new();
    for (rules, seed) in every_rule_set().zip(0..) {
        for empties in 1..=9 {
            for position in random_positions(rules, empties, seed).take(6) {
                assert_matches_minimax(&mut engine, position);
            }
        }
    }
}

/// Whether `player` can force a final margin of at least `target`. Like [`minimax`], but it stops
/// at the first move that settles the question, and so reaches further.
fn can_force(position: Position, player: Player, target: i32) -> bool {
    let mut next: Vec<_> =
        position.legal_moves().iter().map(|square| position.after(square).unwrap()).collect();
    next.sort_by_key(|after| after.legal_moves().len());
    match position.turn() {
        None => minimax(position, player) >= target,
        Some(mover) if mover == player => next.into_iter().any(|after| can_force(after, player, target)),
        Some(_) => next.into_iter().all(|after| can_force(after, player, target)),
    }
}

#[test]
fn endgames_large_enough_for_every_part_of_the_solver_are_exact() {
    let mut engine = Engine::new();
    let with_head_start =
        ["classic,head_start:dark4", "small,head_start:light3"].map(|text| text.parse().unwrap());
    for (rules, seed) in every_rule_set().chain(with_head_start).zip(0..) {
        let position = random_positions(rules, 15, seed).next().unwrap();
        let mover = position.turn().unwrap();
        for value in engine.analyze(&position, Limits::EXACT.for_every_move(), &()).unwrap().moves {
            let forces = |target| can_force(position.after(value.square).unwrap(), mover, target);
            assert!(forces(value.score()) && !forces(value.score() + 1), "{position:?}");
        }
    }
}

/// A clock that moves on by a millisecond each time it is read.
fn ticking() -> f64 {
    thread_local!(static READINGS: Cell<f64> = const { Cell::new(0.0) });
    READINGS.replace(READINGS.get() + 1.0)
}

#[test]
fn what_a_timed_search_keeps_saves_work_and_never_spoils_a_proof_or_a_repeatable_search() {
    let (mut engine, mut fresh) = (Engine::new(), Engine::new());
    let mut timed = |position: &Position, ms| {
        engine.analyze(position, Limits::EXACT, &Clock::start(ticking, Some(ms), None)).unwrap()
    };
    let (mut kept_nodes, mut fresh_nodes) = (0, 0);
    for (rules, seed) in HouseRules::all().chain([HouseRules::NEIGHBORHOOD; 6]).zip(0..) {
        let mut position = random_positions(rules, 21, seed).next().unwrap();
        while position.turn().is_some() {
            let is_near_the_end = position.board().empty().len() <= 15;
            let analysis = timed(&position, if is_near_the_end { 1e9 } else { 300.0 });
            if is_near_the_end {
                let proof = fresh.analyze(&position, Limits::EXACT, &()).unwrap();
                assert_eq!((analysis.exact, analysis.best().score()), (true, proof.best().score()));
                (kept_nodes, fresh_nodes) = (kept_nodes + analysis.nodes, fresh_nodes + proof.nodes);
            }
            position.play(analysis.best().square).unwrap();
        }
    }
    assert!(kept_nodes < fresh_nodes * 3 / 4, "{kept_nodes} of {fresh_nodes}");

    let start = random_positions(HouseRules::NEIGHBORHOOD, 40, 1).next().unwrap();
    timed(&start, 300.0);
    let limits = Limits::nodes(250_000);
    assert_eq!(engine.analyze(&start, limits, &()), fresh.analyze(&start, limits, &()));
}

#[test]
fn an_average_time_is_about_kept_over_whole_games() {
    let (mut engine, start, mut moves) = (Engine::new(), ticking(), 0.0);
    for mut position in random_positions(HouseRules::NEIGHBORHOOD, 56, 4).take(4) {
        while position.turn().is_some() {
            let analysis = engine.analyze(&position, Limits::EXACT, &Clock::start(ticking, None, Some(40.0)));
            position.play(analysis.unwrap().best().square).unwrap();
            moves += 1.0;
        }
    }
    let average = (ticking() - start) / moves;
    assert!((20.0..60.0).contains(&average), "{average}");
}

#[test]
fn a_player_short_of_discs_is_valued_exactly() {
    let mut engine = Engine::new();
    for (position, left) in random_positions(HouseRules::CLASSIC, 8, 3).zip((1..=8).cycle()).take(64) {
        let mover = position.turn().unwrap();
        let mut setup = Setup::new(position.board(), mover);
        (setup.placed[mover], setup.placed[mover.other()]) = (32 - left, 24 + left);
        assert_matches_minimax(&mut engine, Position::from_setup(setup, HouseRules::CLASSIC).unwrap());
    }
}

#[test]
fn the_evaluation_is_equal_under_symmetries_and_colors() {
    let mut engine = Engine::new();
    let samples = |rules: HouseRules| {
        (2..rules.size.area() - 4).flat_map(move |empties| random_positions(rules, empties, 9).take(3))
    };
    for position in samples(HouseRules::NEIGHBORHOOD).chain(samples(HouseRules::SMALL)) {
        let image = |square: Square, symmetry: u8| {
            let mirror =
                |line, bit| if symmetry & bit == 0 { line } else { position.size().side() - 1 - line };
            let (column, row) = (mirror(square.column(), 1), mirror(square.row(), 2));
            if symmetry & 4 == 0 { Square::at(column, row) } else { Square::at(row, column) }.unwrap()
        };
        // One move ahead, each move's value is the evaluation of the position it leaves.
        let limits = Limits::depth(1).for_every_move();
        let plain = engine.analyze(&position, limits, &()).unwrap();
        for symmetry in 1..16 {
            let color = |player: Player| if symmetry < 8 { player } else { player.other() };
            let mut board = Board::new(position.size());
            for player in Player::BOTH {
                let discs = position.board().discs(player).iter().map(|square| image(square, symmetry));
                board.put(color(player), discs.collect());
            }
            let setup = Setup::new(board, color(position.turn().unwrap()));
            let turned = Position::from_setup(setup, position.rules()).unwrap();
            let turned = engine.analyze(&turned, limits, &()).unwrap();
            for value in &plain.moves {
                let twin = turned.moves.iter().find(|twin| twin.square == image(value.square, symmetry));
                assert_eq!(twin.unwrap().margin, value.margin);
            }
        }
    }
}

#[test]
fn limited_searches_repeat_whatever_was_searched_before() {
    let mut used = Engine::new();
    for position in
        [50, 35, 22].map(|empties| random_positions(HouseRules::CLASSIC, empties, 1).next().unwrap())
    {
        for limits in [Limits::nodes(250_000), Limits::depth(7), Limits::nodes(30_000).for_every_move()] {
            let analysis = used.analyze(&position, limits, &()).unwrap();
            assert_eq!(analysis, Engine::new().analyze(&position, limits, &()).unwrap());
            assert!(limits.depth.is_none_or(|depth| analysis.depth == depth && !analysis.exact));
            assert!(limits.nodes.is_none_or(|nodes| analysis.nodes < nodes + nodes / 2));
        }
    }
}

/// Stops the search at its `polls`-th question, and notes each depth that it reports.
struct Impatient {
    polls: Cell<u32>,
    depths: RefCell<Vec<u8>>,
}

impl Observer for Impatient {
    fn should_stop(&self) -> bool {
        self.polls.replace(self.polls.get().saturating_sub(1)) == 0
    }

    fn deepened(&self, analysis: &Analysis) {
        self.depths.borrow_mut().push(analysis.depth);
    }
}

#[test]
fn a_stopped_search_gives_legal_lines_and_claims_no_false_proof() {
    let mut engine = Engine::new();
    for (rules, seed) in every_rule_set().zip(0..) {
        let area = rules.size.area();
        for empties in [area, area - 2, area / 8 * 5, 15] {
            let position = random_positions(rules, empties, seed).next().unwrap();
            let truth = (empties == 15).then(|| engine.analyze(&position, Limits::EXACT, &()).unwrap());
            for (polls, every_move) in [(0, false), (3, true), (9, false), (30, false), (30, true)] {
                let observer = Impatient { polls: polls.into(), depths: RefCell::default() };
                let analysis =
                    engine.analyze(&position, Limits { every_move, ..Limits::EXACT }, &observer).unwrap();
                for value in &analysis.moves {
                    assert_eq!(value.line[0], value.square);
                    follow(position, &value.line);
                }
                assert!(observer.depths.borrow().starts_with(&[1]) && observer.depths.borrow().is_sorted());
                assert!(!analysis.exact || analysis.best().margin == truth.as_ref().unwrap().best().margin);
            }
        }
    }
}

#[test]
fn a_wipe_out_is_proven_on_a_nearly_empty_board() {
    let line: Result<Vec<_>, _> = Square::list("e6f4e3f6g5d6e7f5").collect();
    let position = follow(Position::new(HouseRules::NEIGHBORHOOD), &line.unwrap());
    let analysis = Engine::new().analyze(&position, Limits::EXACT, &()).unwrap();
    assert_eq!((analysis.exact, analysis.best().score()), (true, 64));

    let end = follow(position, &analysis.best().line);
    assert_eq!(Engine::new().analyze(&end, Limits::EXACT, &()), Err(Error::GameOver));
    assert_eq!(Engine::new().choose(&end, Level::STRONGEST, 0, &()), Err(Error::GameOver));
}

/// The wasm is held to the same file. After a deliberate change to the search, update it.
#[test]
fn the_fixed_bench_visits_the_recorded_number_of_nodes() {
    assert_eq!(Engine::new().bench().unwrap().to_string(), include_str!("../bench_nodes.txt").trim());
}

#[test]
fn a_wipe_out_on_the_small_board_is_worth_its_36_squares() {
    let line: Result<Vec<_>, _> = Square::list("d5e3d2e5f4c5d6e4").collect();
    let position = follow(Position::new(HouseRules::SMALL), &line.unwrap());
    let analysis = Engine::new().analyze(&position, Limits::EXACT, &()).unwrap();
    assert_eq!((analysis.exact, analysis.best().score()), (true, 36));
}

/// Joel Feinstein's perfect game on the small board, from the position with `empties` squares left.
fn assert_light_wins_feinsteins_line_by_four(empties: u8) {
    let (mut engine, mut position) = (Engine::new(), Position::new(HouseRules::SMALL));
    for square in Square::list("c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1") {
        if position.board().empty().len() <= empties {
            let analysis = engine.analyze(&position, Limits::EXACT, &()).unwrap();
            let margin = if position.turn() == Some(Player::Light) { 4 } else { -4 };
            assert_eq!((analysis.exact, analysis.best().score()), (true, margin), "{position:?}");
        }
        position.play(square.unwrap()).unwrap();
    }
}

#[test]
fn feinsteins_line_is_worth_four_to_light() {
    assert_light_wins_feinsteins_line_by_four(22);
}

#[test]
#[ignore = "release only"]
fn feinsteins_line_is_worth_four_to_light_from_the_start() {
    assert_light_wins_feinsteins_line_by_four(32);
}
