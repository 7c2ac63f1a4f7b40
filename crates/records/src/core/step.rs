//! The items of a move list, and trying them out.

use crate::problem::Cause;
use reversi_rules::{HouseRules, Opening, Player, Position, Size, Square, SquareSet};

/// One item of a record's move list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A disc, and its player if the record names one.
    Move(Square, Option<Player>),
    Pass,
    /// The record cannot be followed past here.
    Fault(Box<Cause>),
}

impl Step {
    pub fn stray(text: &str) -> Self {
        Cause::not_a_square(text).into()
    }

    /// A value that must be exactly one square or a pass.
    #[inline]
    pub fn single(text: &str, player: Option<Player>) -> Self {
        match *text.trim_ascii().as_bytes() {
            [letter, digit] | [letter, b'-' | b' ' | b'\n', digit] => Square::from_name(letter, digit),
            _ => None,
        }
        .map(|square| Self::Move(square, player))
        .unwrap_or_else(|| match text.trim() {
            word if is_pass(word) || matches!(word, "-" | "--") => Self::Pass,
            word => Self::stray(word),
        })
    }

    pub fn stray_text(&self) -> Option<&str> {
        let Self::Fault(cause) = self else { return None };
        if let Cause::NotASquare { text } = &**cause { Some(text) } else { None }
    }

    pub const fn square(&self) -> Option<Square> {
        match self {
            Self::Move(square, _) => Some(*square),
            _ => None,
        }
    }
}

impl From<Cause> for Step {
    fn from(cause: Cause) -> Self {
        Self::Fault(Box::new(cause))
    }
}

impl From<Square> for Step {
    fn from(square: Square) -> Self {
        Self::Move(square, None)
    }
}

pub fn is_pass(word: &str) -> bool {
    let passes = ["pa", "ps", "pass", "passes", "passed", "passe", "pasa", "paso", "skip", "パス"];
    passes.iter().any(|pass| word.eq_ignore_ascii_case(pass))
}

/// Whether a game can begin on `square` under some house rules with dark first, or the classic ones.
pub fn opens_a_game(square: Square) -> bool {
    const D3_C4_F5_E6: SquareSet = SquareSet(0x0000_1020_0408_0000);
    (D3_C4_F5_E6 | SquareSet::CENTER).contains(square)
}

/// The rules of a game from the usual start whose record names none, and perhaps no size.
pub fn implied_rules(steps: &[Step], size: Option<Size>) -> HouseRules {
    let of_size = |size: Size| match steps.first() {
        Some(&Step::Move(square, player)) if size.center().contains(square) => {
            let free = |first| HouseRules { first, opening: Opening::Free, ..HouseRules::NEIGHBORHOOD };
            HouseRules { size, ..player.map_or(HouseRules::CLASSIC, free) }
        }
        _ => HouseRules { size, ..HouseRules::NEIGHBORHOOD },
    };
    let fits = |rules| playable(Some(Position::new(rules)), steps);
    let is_small = || {
        let (small, mut squares) = (fits(HouseRules::SMALL), steps.iter().filter_map(Step::square));
        small > 0
            && small > fits(of_size(Size::Full))
            && (small > 5 || squares.all(|it| Size::Small.squares().contains(it)))
    };
    of_size(size.unwrap_or_else(|| if is_small() { Size::Small } else { Size::Full }))
}

/// How many of `steps` can be played in turn from `position`.
pub fn playable(position: Option<Position>, steps: &[Step]) -> usize {
    let Some(mut position) = position else { return 0 };
    let moves = steps.iter().filter(|step| **step != Step::Pass);
    moves.map_while(|step| position.play(step.square()?).ok()).count()
}

/// How many of `steps` can be played as a new game.
pub fn playable_from_start(rules: Option<HouseRules>, steps: &[Step]) -> usize {
    let start = rules.unwrap_or_else(|| implied_rules(steps, None));
    let count = playable(Some(Position::new(start)), steps);
    // A few moves from the middle of a full game can pass for the start of a small one.
    if rules.is_none() && start.size == Size::Small && count < 5 { 0 } else { count }
}
