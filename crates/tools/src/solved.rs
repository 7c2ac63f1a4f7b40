//! Close positions with their exact values, by which the benchmark judges the evaluation. The training never sees
//! them: its games open differently, and are played by other searches.

use reversi_engine::discs::Discs;
use reversi_engine::eval::Evaluator;
use reversi_engine::search::{Search, node::Node, table::Table};
use reversi_engine::variant::Usual;
use reversi_engine::{Engine, Limits, Random};
use reversi_rules::{HouseRules, Position, Square};

const RANDOM_MOVES: u8 = 8;
const PLAYING: Limits = Limits::depth(6);
/// A game is given up once a side leads by more than this many discs.
const MOST_LEAD: f32 = 12.0;
const FEWEST_MOVES: u8 = 6;
const TABLE_BITS: u32 = 18;

/// One line for each position: the board, who moves, the final margin, and every move that reaches it.
pub fn solved_positions(empties: u8, seed: u64) -> impl Iterator<Item = String> {
    let (mut engine, mut table) = (Engine::new(), Table::new());
    (0..).filter_map(move |draw| {
        let position = close_position(&mut engine, empties, Random::new(seed, draw))?;
        let (board, mover) = (position.board(), position.turn()?);
        let analysis = engine.analyze(&position, Limits::EXACT, &()).ok()?;
        let (found, margin) = (analysis.best().square, analysis.best().score());

        table.reset(TABLE_BITS);
        let mut search = Search::new(Evaluator::built_in(false), &mut table, u64::MAX, &());
        let discs = Discs { mover: board.discs(mover).0, opponent: board.discs(mover.other()).0 };
        let root = Node::new(discs, Usual);
        let is_best = |square: &Square| {
            *square == found || -search.solve(&root.play(square.index()), -margin) >= margin
        };
        let best: Vec<_> =
            position.legal_moves().iter().filter(is_best).map(|each| each.to_string()).collect();
        Some(format!("{board} {} {margin} {}", mover.letter(), best.join(" ")))
    })
}

fn close_position(engine: &mut Engine, empties: u8, mut random: Random) -> Option<Position> {
    let mut position = Position::new(HouseRules::default());
    for _ in 0..RANDOM_MOVES {
        let legal = position.legal_moves();
        position.play(legal.iter().nth(random.below(legal.len().into()) as usize)?).ok()?;
    }
    while position.board().empty().len() > empties {
        let analysis = engine.analyze(&position, PLAYING, &()).ok()?;
        let best = Some(analysis.best()).filter(|best| best.margin.abs() <= MOST_LEAD)?;
        position.play(best.square).ok()?;
    }
    (position.legal_moves().len() >= FEWEST_MOVES).then_some(position)
}

#[test]
fn a_solved_position_lists_exactly_the_moves_that_reach_its_margin() {
    for line in solved_positions(10, 1).take(8) {
        let [board, mover, margin, best @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mover = reversi_rules::Player::from_letter(mover.parse().unwrap()).unwrap();
        let setup = reversi_rules::Setup::new(board.parse().unwrap(), mover);
        let position = Position::from_setup(setup, HouseRules::default()).unwrap();
        let all = Engine::new().analyze(&position, Limits::EXACT.for_every_move(), &()).unwrap();
        assert_eq!(all.best().score().to_string(), *margin);
        for each in &all.moves {
            assert_eq!(best.contains(&each.square.to_string().as_str()), each.score() == all.best().score());
        }
    }
}
