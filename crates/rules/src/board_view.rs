use serde::Serialize;

use crate::{Board, ByPlayer, Discs, Game, Line, Move, Outcome, Player, Size, Square, SquareSet, Stuck};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct LegalMove {
    square: Square,
    flips: u8,
}

/// Why a game ended with squares left.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "kind", content = "player", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
enum EarlyEnd {
    /// This player has no disc on the board.
    WipedOut(Player),
    /// This player has placed all their discs, and play cannot go on.
    OutOfDiscs(Player),
    /// This player has no move, which the house rules say ends the game.
    Stuck(Player),
    NeitherCanMove,
    Resigned(Player),
}

impl EarlyEnd {
    fn of(game: &Game, next: Player) -> Option<Self> {
        if let Some(player) = game.resigned() {
            return Some(Self::Resigned(player));
        }
        let position = game.position();
        if position.turn().is_some() || game.board().empty().is_empty() {
            return None;
        }
        let ends_game = game.rules().stuck == Stuck::EndsGame;
        let wiped_out = Player::BOTH.into_iter().find(|&player| game.score()[player] == 0);
        let blocked: &[Player] = if ends_game { &[next] } else { &Player::BOTH };
        let out_of_discs = blocked.iter().copied().find(|&player| position.out_of_discs(player));
        let otherwise = if ends_game { Self::Stuck(next) } else { Self::NeitherCanMove };
        Some(wiped_out.map(Self::WipedOut).or(out_of_discs.map(Self::OutOfDiscs)).unwrap_or(otherwise))
    }
}

/// Everything that is drawn on the board or said about it, whichever game it shows.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct BoardView {
    size: Size,
    pub cells: Board,
    score: ByPlayer<u8>,
    pub turn: Option<Player>,
    legal: Vec<LegalMove>,
    pub show_legal: bool,
    last: Option<Move>,
    passed: Option<Player>,
    in_opening: bool,
    /// Under `32_each`, the discs that each player can still place.
    discs_left: Option<ByPlayer<u8>>,
    outcome: Option<Outcome>,
    early_end: Option<EarlyEnd>,
    pub preview: Option<Square>,
    pub lines: Vec<Line>,
    pub marks: SquareSet,
    pub candidates: Vec<Square>,
}

impl BoardView {
    /// Discs alone, with no game behind them.
    pub fn bare(cells: Board) -> Self {
        Self { size: cells.size(), cells, score: cells.count(), ..Self::default() }
    }

    pub fn of(game: &Game) -> Self {
        let position = game.position();
        let last = game.last_move();
        let next = last.map_or(game.setup().turn, |played| played.player.other());
        let legal_move = |square| {
            let mut after = position;
            Some(LegalMove { square, flips: after.play(square).ok()?.flipped.len() })
        };
        Self {
            turn: game.turn(),
            legal: game.legal_moves().iter().filter_map(legal_move).collect(),
            show_legal: true,
            last,
            passed: (game.turn() == Some(next.other())).then_some(next),
            in_opening: position.in_opening(),
            discs_left: (game.rules().discs == Discs::ThirtyTwoEach)
                .then(|| ByPlayer::from_fn(|player| game.size().discs_each() - position.placed()[player])),
            outcome: game.outcome(),
            early_end: EarlyEnd::of(game, next),
            ..Self::bare(game.board())
        }
    }

    /// Draws the lines that the last move enclosed.
    pub fn show_last_lines(&mut self, game: &Game) {
        if let Some((before, played)) = game.history().last() {
            self.lines = before.board().lines(played.player, played.square);
        }
    }

    /// Shows the last move as not yet complete: these discs keep their old face.
    pub fn hold_back(&mut self, unturned: SquareSet) {
        let Some(last) = self.last else { return };
        let mut cells = self.cells;
        cells.put(last.player.other(), unturned);
        *self = Self {
            turn: Some(last.player),
            last: Some(last),
            discs_left: self.discs_left,
            lines: std::mem::take(&mut self.lines),
            ..Self::bare(cells)
        };
    }
}
