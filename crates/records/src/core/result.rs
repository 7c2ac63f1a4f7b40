//! Results as records write them, and whether a board bears them out.

use std::cmp::Ordering;

use super::text::fold;
use reversi_rules::{Board, ByPlayer, Player};

/// What a record claims about the end of a game. Orderings compare dark with light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recorded {
    /// Who won, with no count.
    Winner(Ordering),
    /// Dark's discs and light's.
    Discs(u8, u8),
    /// Dark's discs less light's.
    Margin(f32),
    /// The board has no say. The margin is a wipe-out's, unless the record gives one.
    OffTheBoard(f32, Ending),
}

/// How a game was lost, other than on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Resignation,
    Time,
    Forfeit,
    Other,
}

impl Ending {
    fn named(word: &str) -> Self {
        match word.bytes().next() {
            Some(b'r') => Self::Resignation,
            Some(b't') => Self::Time,
            Some(b'f') => Self::Forfeit,
            _ => Self::Other,
        }
    }
}

impl Recorded {
    /// Reads `34-30`, `1-0`, `1/2-1/2`, `B+4`, `W+R`, `+4.000`, `-64:r`, `black` or `draw`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = fold(text).to_ascii_lowercase().replace(' ', "");
        match text.as_str() {
            "1-0" | "b" | "b+" | "black" | "dark" => return Some(Self::Winner(Ordering::Greater)),
            "0-1" | "w" | "w+" | "white" | "light" => return Some(Self::Winner(Ordering::Less)),
            "1/2-1/2" | "½-½" | "0.5-0.5" | "draw" | "tie" => return Some(Self::Winner(Ordering::Equal)),
            _ => {}
        }
        for (prefix, sign) in [("b+", 1.0), ("w+", -1.0)] {
            if let Some(by) = text.strip_prefix(prefix) {
                let off_the_board = Self::OffTheBoard(sign * 64.0, Ending::named(by));
                return Some(number(by).map_or(off_the_board, |margin| Self::Margin(sign * margin)));
            }
        }
        if let Some((dark, light)) = text.split_once(['-', ':'])
            && let (Ok(dark), Ok(light)) = (dark.parse(), light.parse())
        {
            return Some(Self::Discs(dark, light));
        }
        match text.split_once(':') {
            Some((margin, how)) => Some(Self::OffTheBoard(number(margin)?, Ending::named(how))),
            None => number(&text).map(Self::Margin),
        }
    }

    /// That `player` resigned, in words that [`parse`](Self::parse) reads.
    pub const fn resignation_text(player: Player) -> &'static str {
        match player {
            Player::Dark => "W+R",
            Player::Light => "B+R",
        }
    }

    /// Who resigned, if that is the claim.
    pub fn resigned(self) -> Option<Player> {
        match self {
            Self::OffTheBoard(margin, Ending::Resignation) if margin > 0.0 => Some(Player::Light),
            Self::OffTheBoard(margin, Ending::Resignation) if margin < 0.0 => Some(Player::Dark),
            _ => None,
        }
    }

    /// Whether the claim fits the plain or the tournament count.
    pub fn agrees_with(self, board: Board, komi: f32) -> bool {
        [board.count(), tournament_count(board)].into_iter().any(|ByPlayer { dark, light }| {
            let margin = f32::from(dark) - f32::from(light) - komi;
            match self {
                Self::Winner(winner) => margin.partial_cmp(&0.0) == Some(winner),
                Self::Discs(first, second) => (first, second) == (dark, light),
                Self::Margin(recorded) => (recorded - margin).abs() <= 0.5,
                Self::OffTheBoard(..) => true,
            }
        })
    }

    /// Dark's lead in discs, if the claim has a count.
    pub fn margin(self) -> Option<f32> {
        match self {
            Self::Discs(dark, light) => Some(f32::from(dark) - f32::from(light)),
            Self::Margin(margin) => Some(margin),
            _ => None,
        }
    }

    /// How dark compares with light, if the claim says.
    pub fn winner(self) -> Option<Ordering> {
        match self {
            Self::Winner(winner) => Some(winner),
            Self::OffTheBoard(margin, _) => margin.partial_cmp(&0.0),
            _ => self.margin()?.partial_cmp(&0.0),
        }
    }
}

/// A plain decimal. `str::parse` alone would also take `inf` and `nan`.
pub fn number(text: &str) -> Option<f32> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f32| number.is_finite())
}

/// The count with the empty squares given to the winner, or shared in a draw.
pub fn tournament_count(board: Board) -> ByPlayer<u8> {
    let (ByPlayer { dark, light }, area) = (board.count(), board.size().area());
    let dark = match dark.cmp(&light) {
        Ordering::Greater => area - light,
        Ordering::Less => dark,
        Ordering::Equal => area / 2,
    };
    ByPlayer { dark, light: area - dark }
}
