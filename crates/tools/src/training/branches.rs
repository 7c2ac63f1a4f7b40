//! Positions like those that a search meets: a few plausible moves off the line of a sound game.
//!
//! They have far less in common than the positions of one game, so each label teaches more.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::examples::Example;
use super::games::{START, advance};
use super::self_play::best_move;
use reversi_engine::discs::{Discs, bit, squares};
use reversi_engine::eval::{DISC, Evaluator};
use reversi_engine::random::Random;
use reversi_engine::search::Search;
use reversi_engine::search::node::Node;
use reversi_engine::search::table::{INFINITY, Table};
use reversi_engine::variant::Usual;

const MAX_RANDOM_OPENING: u32 = 10;
const GAME_DEPTH: u8 = 3;
/// A game is left once it is this lopsided.
const DECIDED: i32 = 30 * DISC;
const MAX_BRANCH_LENGTH: u32 = 12;
/// How much worse than it needs to be a move may look, and still be plausible.
const SLACK: i32 = 4 * DISC;
/// One branch in this many ends with any move at all, since a search estimates those too.
const WILD_END_ODDS: u32 = 4;
const TABLE_BITS: u32 = 11;

/// Which positions to take from each game, and how to label them.
#[derive(Clone, Debug)]
pub struct Harvest {
    pub games: u32,
    pub empties: RangeInclusive<u32>,
    /// How many for each number of empty squares.
    pub each: u32,
    /// How far a label looks ahead, or `None` to the end.
    pub depth: Option<u8>,
    /// Whether branches keep to moves with half the slack, and never end wildly.
    pub is_tame: bool,
}

/// A game in play, with the value of each position so far.
struct Trunk {
    positions: Vec<(Discs, i32)>,
    next: Option<Node<Usual>>,
    random_opening: usize,
    random: Random,
}

/// Plays a game for each of `randoms`, and labels the ends of branches from them. The games go
/// in step, which keeps the weights of one stage in the processor's cache.
pub fn examples(
    evaluator: &Evaluator,
    harvest: &Harvest,
    randoms: impl Iterator<Item = Random>,
) -> Vec<Example> {
    let mut trunks: Vec<_> = randoms.map(Trunk::new).collect();
    let mut table = Table::new();
    for _ in *harvest.empties.start()..60 {
        table.reset(TABLE_BITS);
        let mut search = Search::new(evaluator, &mut table, u64::MAX, &());
        trunks.iter_mut().for_each(|trunk| trunk.grow(&mut search));
    }
    let mut examples = Vec::new();
    for empties in harvest.empties.clone() {
        table.reset(TABLE_BITS);
        let mut search = Search::new(evaluator, &mut table, u64::MAX, &());
        let mut ends = Vec::new();
        for trunk in &mut trunks {
            ends.extend(
                (0..harvest.each).filter_map(|_| trunk.branch_to(empties, harvest.is_tame, &mut search)),
            );
        }
        for node in ends {
            table.reset(TABLE_BITS);
            let mut search = Search::new(evaluator, &mut table, u64::MAX, &());
            let label = match harvest.depth {
                Some(depth) => search.value(&node, depth, -INFINITY, INFINITY),
                None => {
                    let guess = search.value(&node, 2, -INFINITY, INFINITY) / DISC;
                    search.margin(&node, guess) * DISC
                }
            };
            examples.push(Example::new(node.discs, label as i16));
        }
    }
    examples
}

impl Trunk {
    fn new(mut random: Random) -> Self {
        let random_opening = 2 + random.below(MAX_RANDOM_OPENING - 1) as usize;
        Self { positions: Vec::new(), next: Some(Node::new(START, Usual)), random_opening, random }
    }

    fn grow(&mut self, search: &mut Search) {
        let Some(node) = self.next.take() else { return };
        let (mut square, value) = best_move(search, &node, Some(GAME_DEPTH));
        if value.abs() > DECIDED {
            return;
        }
        if self.positions.len() < self.random_opening {
            square = plausible_move(search, &node, 0, 2 * SLACK, &mut self.random);
        }
        self.positions.push((node.discs, value));
        self.next = advance(&node, square);
    }

    fn branch_to(&mut self, empties: u32, is_tame: bool, search: &mut Search) -> Option<Node<Usual>> {
        let length = (1 + self.random.below(MAX_BRANCH_LENGTH)).min(60 - empties);
        let &(fork, value) = self.positions.get((60 - empties - length) as usize)?;
        branch(search, Node::new(fork, Usual), value, length, is_tame, &mut self.random)
    }
}

/// The position after `length` moves by players who are each content with about `value`.
fn branch(
    search: &mut Search,
    mut node: Node<Usual>,
    mut value: i32,
    length: u32,
    is_tame: bool,
    random: &mut Random,
) -> Option<Node<Usual>> {
    for left in (0..length).rev() {
        let slack = match left {
            _ if is_tame => SLACK / 2,
            0 if random.below(WILD_END_ODDS) == 0 => INFINITY,
            _ => SLACK,
        };
        let square = plausible_move(search, &node, value, slack, random);
        let next = advance(&node, square)?;
        let has_passed = next.discs.mover & bit(square) != 0;
        if !has_passed {
            value = -value;
        }
        node = next;
    }
    Some(node)
}

/// Any move that looks within `slack` of `enough`, or of the best move if that falls short.
fn plausible_move(
    search: &mut Search,
    node: &Node<Usual>,
    enough: i32,
    slack: i32,
    random: &mut Random,
) -> u8 {
    let mut moves: ArrayVec<_, 60> = squares(node.moves())
        .map(|square| (-search.value(&node.play(square), 0, -INFINITY, INFINITY), square))
        .collect();
    let best = moves.iter().map(|&(value, _)| value).max().unwrap_or(0);
    moves.retain(|&mut (value, _)| value >= best.min(enough) - slack);
    moves[random.below(moves.len() as u32) as usize].1
}
