//! Positions to test on, and their values by the rules alone.

use reversi_rules::{HouseRules, Player, Position, Size, Square};

/// The 16 sets of house rules, on each board.
pub fn every_rule_set() -> impl Iterator<Item = HouseRules> {
    Size::BOTH.into_iter().flat_map(|size| HouseRules::all().map(move |rules| HouseRules { size, ..rules }))
}

fn roll(state: &mut u64, bound: u8) -> usize {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (*state >> 33) as usize % usize::from(bound)
}

pub fn random_move(position: &Position, state: &mut u64) -> Square {
    position.legal_moves().iter().nth(roll(state, position.legal_moves().len())).unwrap()
}

/// Positions still in play with this many empty squares, reached by random moves.
pub fn random_positions(rules: HouseRules, empties: u8, mut state: u64) -> impl Iterator<Item = Position> {
    let play = move || {
        let mut position = Position::new(rules);
        while position.turn().is_some() && position.board().empty().len() > empties {
            position.play(random_move(&position, &mut state)).unwrap();
        }
        position
    };
    std::iter::repeat_with(play).filter(|position| position.turn().is_some())
}

/// The final margin for `player` with best play, knowing nothing but the rules.
pub fn minimax(position: Position, player: Player) -> i32 {
    let margins =
        position.legal_moves().iter().map(|square| minimax(position.after(square).unwrap(), player));
    let best = if position.turn() == Some(player) { margins.max() } else { margins.min() };
    best.unwrap_or_else(|| {
        let count = position.board().count();
        let lead = i32::from(count[player]) - i32::from(count[player.other()]);
        lead + lead.signum() * i32::from(position.board().empty().len())
    })
}

pub fn follow(position: Position, line: &[Square]) -> Position {
    line.iter().fold(position, |position, &square| position.after(square).expect("lines are legal"))
}
