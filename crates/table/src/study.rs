//! The analysis board: a game, and the side lines that have been tried from it.

use serde::{Deserialize, Serialize};

use super::notice::Notice;
use reversi_rules::{Game, Player, Position, Square, openings::names::OpeningName};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    game: Box<Game>,
    /// Transcripts from the start. No two leave the game by the same move.
    sides: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
enum Stage {
    Opening,
    Middle,
    End,
}

impl Stage {
    fn of(position: &Position) -> Self {
        let (empty, moves) = (position.board().empty().len(), position.rules().size.area() - 4);
        match 3 * empty {
            thrice if thrice > 2 * moves => Self::Opening,
            thrice if thrice > moves => Self::Middle,
            _ => Self::End,
        }
    }
}

/// An entry of the move list.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Ply {
    /// The transcript that ends with it.
    moves: String,
    player: Player,
    /// `None` in a random opening, which costs nobody anything.
    stage: Option<Stage>,
    aside: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct StudyView {
    game: Game,
    shown: Game,
    /// How many of the game's own moves are on the board.
    at: usize,
    /// The whole of the line that the board is on.
    line: String,
    /// Each side line follows the move that it replaces.
    list: Vec<Ply>,
    #[cfg_attr(feature = "types", ts(as = "Option<String>"))]
    opening: Option<OpeningName>,
}

impl Study {
    pub fn new(game: Game) -> Self {
        Self { game: Box::new(game), sides: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves `other` has in common with the game.
    pub fn fork(&self, other: &Game) -> usize {
        self.game.moves().iter().zip(other.moves()).take_while(|(own, other)| own == other).count()
    }

    fn line_through(&self, moves: &str) -> Option<String> {
        [self.game.transcript()].into_iter().chain(self.sides.clone()).find(|line| line.starts_with(moves))
    }

    fn after(&self, moves: &str) -> Result<Game, Notice> {
        let mut game = (*self.game).clone();
        game.rewind_to(0);
        game.play_all(moves)?;
        Ok(game)
    }

    /// Notes that the board has come to `shown`. A game from another start begins a new study.
    pub fn note(&mut self, shown: &Game) {
        let moves = shown.transcript();
        if shown.setup() != self.game.setup() {
            *self = Self::new(shown.clone());
        } else if self.line_through(&moves).is_none() {
            let branch = &moves[..2 * self.fork(shown) + 2];
            self.sides.retain(|side| !side.starts_with(branch));
            self.sides.push(moves);
        }
    }

    /// Takes `line` into the list, and gives its first `count` moves.
    pub fn jump(&mut self, line: &str, count: usize) -> Result<Game, Notice> {
        let mut game = self.after(line)?;
        self.note(&game);
        game.rewind_to(count);
        Ok(game)
    }

    pub fn play(&mut self, mut shown: Game, square: Square) -> Result<Game, Notice> {
        shown.play(square)?;
        self.note(&shown);
        Ok(shown)
    }

    pub fn view(&self, shown: &Game) -> StudyView {
        // Each entry is sorted by the number of the game's move that it is, or that its line replaces.
        let mut list: Vec<_> = self.plies(&self.game, false).enumerate().collect();
        for side in self.sides.iter().filter_map(|moves| self.after(moves).ok()) {
            let fork = self.fork(&side);
            for ply in self.plies(&side, true).skip(fork) {
                list.insert(list.partition_point(|&(place, _)| place <= fork), (fork, ply));
            }
        }
        StudyView {
            game: (*self.game).clone(),
            shown: shown.clone(),
            at: self.fork(shown),
            line: self.line_through(&shown.transcript()).unwrap_or_default(),
            list: list.into_iter().map(|(_, ply)| ply).collect(),
            opening: shown.opening(),
        }
    }

    fn plies(&self, line: &Game, aside: bool) -> impl Iterator<Item = Ply> {
        let (transcript, random) = (line.transcript(), self.game.random_moves());
        line.history().enumerate().map(move |(place, (before, played))| Ply {
            moves: transcript[..2 * place + 2].into(),
            player: played.player,
            stage: (aside || place >= random).then(|| Stage::of(&before)),
            aside,
        })
    }
}
