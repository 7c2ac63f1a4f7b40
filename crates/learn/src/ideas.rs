//! The moves that each idea points to, going by the coach's facts alone.

use reversi_facts::{Choice, Idea, regions};
use reversi_rules::{Position, SquareSet};

/// With fewer empty squares, flipping many discs starts to be right.
const EARLY_EMPTIES: u8 = 28;
/// A single safe disc is hardly a reason.
const LEAST_STABLE_GAIN: u8 = 2;
/// A larger region is not one that a person would count out.
const LARGEST_REGION: u8 = 5;
const PARITY_EMPTIES: u8 = 12;
/// A smaller lead over the next move is too fine to see.
const CLEAR_LEAD: u8 = 2;

/// The legal moves that someone who knew only `idea` would choose among.
/// It is empty if the idea does not tell the moves apart. Counting never does.
pub fn picks(idea: Idea, position: &Position) -> SquareSet {
    let legal = position.legal_moves();
    let choices: Vec<_> = legal.iter().filter_map(|square| Choice::new(position, square).ok()).collect();
    let those = |holds: &dyn Fn(&Choice) -> bool| -> SquareSet {
        choices.iter().filter(|choice| holds(choice)).map(Choice::square).collect()
    };
    let lowest = |cost: &dyn Fn(&Choice) -> u8, lead: u8| {
        let least = choices.iter().map(cost).min().unwrap_or(0);
        let is_clear = choices.iter().all(|choice| cost(choice) == least || cost(choice) >= least + lead);
        those(&|choice| is_clear && cost(choice) == least)
    };
    let empties = position.board().empty().len();
    let picked = match idea {
        Idea::Grabbing if empties >= EARLY_EMPTIES => lowest(&|choice| choice.played.flipped.len(), 1),
        Idea::Corners => those(&Choice::takes_corner),
        Idea::BesideCorners => those(&|choice| choice.x_square().or(choice.c_square()).is_none()),
        Idea::Replies => those(&|choice| choice.open_corners().is_empty()),
        Idea::StableDiscs => lowest(&|choice| 64 - choice.stable_gains().len(), LEAST_STABLE_GAIN),
        Idea::QuietMoves if empties > PARITY_EMPTIES => those(&Choice::is_quiet),
        Idea::Mobility => match those(&|choice| choice.played.passed.is_some()) {
            SquareSet::EMPTY => lowest(&|choice| choice.replies().len(), CLEAR_LEAD),
            forcing_a_pass => forcing_a_pass,
        },
        Idea::Edges => those(&Choice::is_wedge),
        Idea::Parity if can_count_regions(position) => those(&|choice| choice.region().len() % 2 == 1),
        _ => SquareSet::EMPTY,
    };
    if picked == legal { SquareSet::EMPTY } else { picked }
}

/// A way to choose a move without thinking. No chapter may be solved by one.
#[derive(Clone, Copy, Debug)]
pub enum BlindRule {
    FewestFlips,
    MostFlips,
    /// A corner or an edge.
    Rim,
}

impl BlindRule {
    /// Every move that it might lead to.
    pub fn picks(self, position: &Position) -> SquareSet {
        let legal = position.legal_moves();
        let flips = |square| position.turn().map(|mover| position.board().flips(mover, square).len());
        let wanted = match self {
            Self::FewestFlips => legal.iter().map(flips).min(),
            Self::MostFlips => legal.iter().map(flips).max(),
            Self::Rim => {
                return position.size().edges().into_iter().flat_map(|edge| (edge & legal).iter()).collect();
            }
        };
        legal.iter().filter(|&square| Some(flips(square)) == wanted).collect()
    }
}

fn can_count_regions(position: &Position) -> bool {
    let board = position.board();
    board.empty().len() <= PARITY_EMPTIES && regions(board).all(|region| region.len() <= LARGEST_REGION)
}
