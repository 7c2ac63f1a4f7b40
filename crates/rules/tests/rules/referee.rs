//! A slow, plain referee on an array. It shares no code with the bitboards that it checks.

use reversi_rules::{Discs, HouseRules, Opening, Player, Stuck};

const CENTER: [usize; 4] = [27, 28, 35, 36];

#[derive(Clone)]
pub struct Referee {
    rules: HouseRules,
    pub cells: [Option<Player>; 64],
    pub turn: Option<Player>,
    pub placed_by: Vec<Player>,
}

impl Referee {
    pub fn new(rules: HouseRules) -> Self {
        let mut cells = [None; 64];
        if rules.opening == Opening::Fixed {
            for (index, player) in
                CENTER.into_iter().zip([Player::Light, Player::Dark, Player::Dark, Player::Light])
            {
                cells[index] = Some(player);
            }
        }
        if let Some(start) = rules.head_start {
            for &corner in &[0, 63, 7, 56][..start.corners().into()] {
                cells[corner] = Some(start.player());
            }
        }
        Self { rules, cells, turn: Some(rules.first), placed_by: cells.into_iter().flatten().collect() }
    }

    pub fn placed(&self, player: Player) -> usize {
        self.placed_by.iter().filter(|&&by| by == player).count()
    }

    /// What a disc there would flip, or `None` if the move is illegal.
    pub fn judge(&self, player: Player, index: usize) -> Option<Vec<usize>> {
        if self.cells[index].is_some()
            || self.rules.discs == Discs::ThirtyTwoEach && self.placed(player) == 32
        {
            return None;
        }
        if CENTER.iter().any(|&center| self.cells[center].is_none()) {
            return CENTER.contains(&index).then(Vec::new);
        }
        let mut flipped = Vec::new();
        for (across, down) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let (mut column, mut row, mut line) =
                (index as i32 % 8 + across, index as i32 / 8 + down, Vec::new());
            while (0..8).contains(&column) && (0..8).contains(&row) {
                let at = (row * 8 + column) as usize;
                match self.cells[at] {
                    None => break,
                    Some(owner) if owner == player => {
                        flipped.append(&mut line);
                        break;
                    }
                    Some(_) => line.push(at),
                }
                (column, row) = (column + across, row + down);
            }
        }
        flipped.sort_unstable();
        (!flipped.is_empty()).then_some(flipped)
    }

    pub fn moves(&self, player: Player) -> Vec<usize> {
        (0..64).filter(|&index| self.judge(player, index).is_some()).collect()
    }

    pub fn play(&mut self, player: Player, index: usize) -> Vec<usize> {
        let flipped = self.judge(player, index).expect("a legal move");
        for &at in flipped.iter().chain([&index]) {
            self.cells[at] = Some(player);
        }
        self.placed_by.push(player);
        self.turn = if !self.moves(player.other()).is_empty() {
            Some(player.other())
        } else if self.rules.stuck == Stuck::Pass && !self.moves(player).is_empty() {
            Some(player)
        } else {
            None
        };
        flipped
    }
}
