//! A slow, plain referee on an array. It shares no code with the bitboards that it checks.

use reversi_rules::{Discs, HouseRules, Opening, Player, Stuck};

fn center(side: usize) -> [usize; 4] {
    if side == 8 { [27, 28, 35, 36] } else { [14, 15, 20, 21] }
}

#[derive(Clone)]
pub struct Referee {
    rules: HouseRules,
    pub cells: Vec<Option<Player>>,
    side: usize,
    pub turn: Option<Player>,
    pub placed_by: Vec<Player>,
}

impl Referee {
    pub fn new(rules: HouseRules) -> Self {
        let side = usize::from(rules.size.side());
        let mut cells = vec![None; side * side];
        if rules.opening == Opening::Fixed {
            for (index, player) in
                center(side).into_iter().zip([Player::Light, Player::Dark, Player::Dark, Player::Light])
            {
                cells[index] = Some(player);
            }
        }
        if let Some(start) = rules.head_start {
            for &corner in
                &(if side == 8 { [0, 63, 7, 56] } else { [0, 35, 5, 30] })[..start.corners().into()]
            {
                cells[corner] = Some(start.player());
            }
        }
        let placed_by = cells.iter().flatten().copied().collect();
        Self { rules, cells, side, turn: Some(rules.first), placed_by }
    }

    pub fn placed(&self, player: Player) -> usize {
        self.placed_by.iter().filter(|&&by| by == player).count()
    }

    /// What a disc there would flip, or `None` if the move is illegal.
    pub fn judge(&self, player: Player, index: usize) -> Option<Vec<usize>> {
        if self.cells[index].is_some()
            || self.rules.discs == Discs::ThirtyTwoEach && self.placed(player) == self.cells.len() / 2
        {
            return None;
        }
        if center(self.side).iter().any(|&center| self.cells[center].is_none()) {
            return center(self.side).contains(&index).then(Vec::new);
        }
        let (side, mut flipped) = (self.side as i32, Vec::new());
        for (across, down) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let (mut column, mut row, mut line) =
                (index as i32 % side + across, index as i32 / side + down, Vec::new());
            while (0..side).contains(&column) && (0..side).contains(&row) {
                let at = (row * side + column) as usize;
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
        (0..self.cells.len()).filter(|&index| self.judge(player, index).is_some()).collect()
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
