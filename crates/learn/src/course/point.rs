//! What a board of the course asks for. The page has a question and a reason for each.

use reversi_facts::{Choice, Idea};
use reversi_rules::{Position, SquareSet, words_for};

use crate::ideas::picks;

/// Turning more discs than this is not a small move.
const SMALL_FLIP: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    TakeCorner,
    /// The other player threatens a corner.
    GuardCorner,
    KeepAway,
    OpenNoCorner,
    StaySmall,
    Shelter,
    StayInside,
    Squeeze,
    /// Whatever the reply, a corner can be taken next.
    WinCorner,
    Wedge,
    LeaveNoGap,
    /// If the corner is taken, a wedge follows.
    OfferCorner,
    OddRegion,
    Count,
}

words_for!(Point, BadFormat {
    TakeCorner => "take_corner",
    GuardCorner => "guard_corner",
    KeepAway => "keep_away",
    OpenNoCorner => "open_no_corner",
    StaySmall => "stay_small",
    Shelter => "shelter",
    StayInside => "stay_inside",
    Squeeze => "squeeze",
    WinCorner => "win_corner",
    Wedge => "wedge",
    LeaveNoGap => "leave_no_gap",
    OfferCorner => "offer_corner",
    OddRegion => "odd_region",
    Count => "count",
});

impl Point {
    pub fn idea(self) -> Idea {
        match self {
            Self::TakeCorner | Self::WinCorner => Idea::Corners,
            Self::KeepAway => Idea::BesideCorners,
            Self::GuardCorner | Self::OpenNoCorner => Idea::Replies,
            Self::StaySmall => Idea::Grabbing,
            Self::Shelter => Idea::StableDiscs,
            Self::StayInside => Idea::QuietMoves,
            Self::Squeeze => Idea::Mobility,
            Self::Wedge | Self::LeaveNoGap | Self::OfferCorner => Idea::Edges,
            Self::OddRegion => Idea::Parity,
            Self::Count => Idea::Counting,
        }
    }

    /// Whether its boards are played to the end, and won.
    pub fn is_ending(self) -> bool {
        matches!(self, Self::OddRegion | Self::Count)
    }

    /// The moves that do what its question asks. Counting names none.
    pub fn answers(self, position: &Position) -> SquareSet {
        let those = |holds: fn(&Choice) -> bool| {
            let choices = position.legal_moves().iter().flat_map(|square| Choice::new(position, square));
            choices.filter(holds).map(|choice| choice.square()).collect()
        };
        match self {
            Self::StaySmall => {
                those(|choice| choice.played.flipped.len() <= SMALL_FLIP && choice.looks_safe())
            }
            Self::WinCorner => those(wins_a_corner),
            Self::LeaveNoGap => those(|choice| choice.looks_safe() && choice.wedges_allowed().is_empty()),
            Self::OfferCorner => those(offers_a_corner),
            _ => picks(self.idea(), position),
        }
    }
}

fn wins_a_corner(choice: &Choice) -> bool {
    let has_corner =
        |position: &Position| !(position.moves_for(choice.mover()) & SquareSet::CORNERS).is_empty();
    let is_forced = !choice.replies().is_empty() && choice.answers().all(|answer| has_corner(&answer.after));
    is_forced && choice.open_corners().is_empty()
}

fn offers_a_corner(choice: &Choice) -> bool {
    let can_wedge = |taken: Choice| !(taken.wedges_allowed() & taken.along_edge()).is_empty();
    choice.answers().filter(Choice::takes_corner).any(can_wedge)
}
