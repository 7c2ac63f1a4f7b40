//! The engine plays itself and labels what it saw.
//!
//! Every value here is plain minimax, and ties go to the lowest square. So the games depend on
//! the weights and the seed alone: tuning the search changes how fast they come, not what they are.

use super::games::{LabelledGame, START, Turn, advance};
use reversi_engine::discs::squares;
use reversi_engine::eval::{DISC, Evaluator};
use reversi_engine::random::Random;
use reversi_engine::search::Search;
use reversi_engine::search::node::Node;
use reversi_engine::search::table::{INFINITY, Table};
use reversi_engine::variant::Variant;

/// A game starts with up to this many random moves.
const MAX_RANDOM_OPENING: u32 = 12;
/// One later move in this many is random too, because a search mostly meets bad moves.
const RANDOM_MOVE_ODDS: u32 = 24;

const TABLE_BITS: u32 = 11;

/// How hard the players of a self-play game think.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub depth: u8,
    pub exact_empties: u32,
    /// How much of a label comes from the next label rather than from the search.
    pub look_back_percent: i32,
}

pub fn play_game<V: Variant>(
    evaluator: &Evaluator,
    variant: V,
    table: &mut Table,
    effort: Effort,
    mut random: Random,
) -> LabelledGame {
    let random_opening = 2 + random.below(MAX_RANDOM_OPENING - 1) as usize;
    let mut game = LabelledGame::new();
    // For each turn, the sign with which the next label bears on it; 0 where it does not.
    let mut links = Vec::new();
    let mut next = Some(Node::new(START, variant));
    while let Some(node) = next {
        let is_exact = node.empty_count() <= effort.exact_empties;
        table.reset(TABLE_BITS);
        let mut search = Search::new(evaluator, table, u64::MAX, &());
        let (best, value) = best_move(&mut search, &node, (!is_exact).then_some(effort.depth));
        let moves = node.moves();
        let square = if game.len() < random_opening || random.below(RANDOM_MOVE_ODDS) == 0 {
            squares(moves).nth(random.below(moves.count_ones()) as usize).unwrap_or(best)
        } else {
            best
        };
        game.push(Turn { square, label: value as i16 });
        next = advance(&node, square);
        links.push(match next {
            Some(_) if square == best && !is_exact => {
                if node.play(square).moves() == 0 {
                    1
                } else {
                    -1
                }
            }
            _ => 0,
        });
    }
    for (turn, &sign) in links.iter().enumerate().rev().filter(|&(_, &sign)| sign != 0) {
        let (own, later) = (i32::from(game[turn].label), sign * i32::from(game[turn + 1].label));
        game[turn].label = (own + (later - own) * effort.look_back_percent / 100) as i16;
    }
    game
}

/// The best move and its value, looking `depth` moves ahead or else to the end.
pub fn best_move<V: Variant>(search: &mut Search, node: &Node<V>, depth: Option<u8>) -> (u8, i32) {
    let mut children: Vec<_> = squares(node.moves())
        .map(|square| (search.value(&node.play(square), 0, -INFINITY, INFINITY), square))
        .collect();
    children.sort_unstable();
    let mut best: Option<(u8, i32)> = None;
    for (estimate, square) in children {
        let child = node.play(square);
        let to_beat = best.map_or(-INFINITY, |(rival, value)| value - i32::from(square < rival));
        let value = match depth {
            Some(depth) => search.value_of_move(&child, depth, to_beat, INFINITY, best.is_none()),
            None if best.is_none() => -search.margin(&child, estimate / DISC) * DISC,
            None => {
                let alpha = to_beat.div_euclid(DISC);
                let bound = -search.solve(&child, -alpha - 1);
                DISC * if bound > alpha { -search.margin(&child, -bound) } else { bound }
            }
        };
        if value > to_beat {
            best = Some((square, value));
        }
    }
    best.expect("a game in play has a move")
}
