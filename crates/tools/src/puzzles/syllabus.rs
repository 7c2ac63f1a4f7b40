//! What each board of the course is to teach, and how hard it is to be.

use std::ops::RangeInclusive;

use reversi_facts::{Choice, Consequence, Upshot};
use reversi_learn::course::{Chapter, Point};
use reversi_learn::ideas::BlindRule::{self, FewestFlips, MostFlips, Rim};
use reversi_rules::{Player, Position, SquareSet};

/// One place in a chapter.
pub struct Slot {
    pub point: Point,
    /// 0 for the opening.
    pub place: usize,
}

/// The legal moves at each place: a little more to weigh each time.
const CHOICES: [RangeInclusive<u8>; 7] = [3..=8, 3..=4, 3..=5, 4..=6, 4..=7, 5..=8, 6..=10];
/// The same for the endings, as empty squares.
const PARITY_EMPTIES: [u8; 7] = [3, 3, 5, 5, 5, 7, 7];
const COUNTING_EMPTIES: [u8; 7] = [2, 2, 3, 3, 4, 4, 5];
/// The rules that must fail at each place.
const FOILED: [&[BlindRule]; 7] =
    [&[], &[], &[MostFlips], &[FewestFlips], &[Rim], &[MostFlips, FewestFlips], &[Rim]];

pub fn slots(chapter: Chapter) -> Vec<Slot> {
    use Point::*;
    let points = match chapter {
        Chapter::Corners => {
            vec![TakeCorner, TakeCorner, TakeCorner, TakeCorner, GuardCorner, TakeCorner, GuardCorner]
        }
        Chapter::BesideCorners => vec![KeepAway; 7],
        Chapter::Replies => vec![OpenNoCorner; 7],
        Chapter::Grabbing => vec![StaySmall; 7],
        Chapter::FirstTest => vec![OpenNoCorner, TakeCorner, StaySmall, KeepAway, OpenNoCorner, GuardCorner],
        Chapter::StableDiscs => vec![Shelter; 7],
        Chapter::QuietMoves => vec![StayInside; 7],
        Chapter::Mobility => vec![Squeeze; 7],
        Chapter::WinningCorners => vec![WinCorner; 7],
        Chapter::SecondTest => vec![StayInside, Shelter, WinCorner, Squeeze, TakeCorner, StaySmall],
        Chapter::Edges => vec![Wedge, Wedge, Wedge, Wedge, LeaveNoGap, Wedge, LeaveNoGap],
        Chapter::GivingCorners => {
            vec![OfferCorner, OfferCorner, OfferCorner, OpenNoCorner, OfferCorner, OpenNoCorner, OfferCorner]
        }
        Chapter::Parity => vec![OddRegion; 7],
        Chapter::Counting => vec![Count; 7],
        Chapter::LastTest => vec![Wedge, OddRegion, WinCorner, OfferCorner, Count, StayInside],
    };
    let first = usize::from(chapter.is_test());
    (first..).zip(points).map(|(place, point)| Slot { point, place }).collect()
}

impl Slot {
    pub fn player(&self) -> Player {
        if self.place == 0 || self.place % 2 == 1 { Player::Dark } else { Player::Light }
    }

    /// Whether the position has the right size, before any move is looked at.
    pub fn admits(&self, position: &Position) -> bool {
        let (empties, legal) = (position.board().empty().len(), position.legal_moves());
        let has_corner = !(legal & SquareSet::CORNERS).is_empty();
        let other = position.turn().map_or(Player::Dark, Player::other);
        let is_threatened = || !(position.moves_for(other) & SquareSet::CORNERS).is_empty();
        // Each board is from later in a game than the one before, so that no two look alike.
        let in_the_middle = (16..=52 - 3 * self.place as u8).contains(&empties);
        // A corner is seldom worth offering, so those boards are taken with any number of choices.
        let choices = if self.point == Point::OfferCorner { 3..=10 } else { CHOICES[self.place].clone() };
        match self.point {
            Point::OddRegion => empties == PARITY_EMPTIES[self.place] && legal.len() >= 2,
            Point::Count => empties == COUNTING_EMPTIES[self.place] && legal.len() >= 2,
            _ if !in_the_middle || !choices.contains(&legal.len()) => false,
            Point::TakeCorner => has_corner,
            Point::GuardCorner => !has_corner && is_threatened(),
            _ => !has_corner && !is_threatened(),
        }
    }

    pub fn foils_blind_rules(&self, position: &Position, sound: SquareSet) -> bool {
        FOILED[self.place].iter().all(|rule| (rule.picks(position) & sound).is_empty())
    }

    /// Whether a learner who lacked the point might well play `wrong` in place of `right`.
    pub fn tempts(&self, wrong: &Choice, right: &Choice) -> bool {
        let more_by = |count| wrong.played.flipped.len() >= right.played.flipped.len() + count;
        let is_opening = self.place == 0;
        match self.point {
            Point::TakeCorner => wrong.looks_safe() && (!is_opening || more_by(2)),
            Point::Shelter => wrong.looks_safe() && (!is_opening || wrong.played.flipped.len() > 1),
            Point::KeepAway => wrong.x_square().is_some() && (!is_opening || more_by(1)),
            Point::OpenNoCorner => {
                wrong.x_square().or(wrong.c_square()).is_none() && (!is_opening || more_by(1))
            }
            Point::StaySmall => wrong.looks_safe() && more_by(if is_opening { 4 } else { 2 }),
            Point::StayInside | Point::Squeeze | Point::WinCorner | Point::Wedge => wrong.looks_safe(),
            Point::OfferCorner => wrong.open_corners().is_empty() && (!is_opening || wrong.looks_safe()),
            Point::LeaveNoGap => !wrong.along_edge().is_empty() && !wrong.wedges_allowed().is_empty(),
            Point::GuardCorner => true,
            Point::OddRegion => wrong.region().len().is_multiple_of(2),
            Point::Count => !is_opening || more_by(2),
        }
    }

    /// Whether the board comes to show the point. An opening's sentences tell of just what is asked here.
    pub fn is_shown_by(&self, shown: &Consequence) -> bool {
        let (own, other) = (self.player(), self.player().other());
        let is_corner_of =
            |upshot, wanted| matches!(upshot, Upshot::CornerTaken { player, .. } if player == wanted);
        let (weaker, better) = (shown.weaker.upshot, shown.better.upshot);
        let corners_of = |player| {
            let board = shown.better.boards.last().unwrap_or(&shown.start).cells;
            !(board.discs(player) & shown.start.cells.empty() & SquareSet::CORNERS).is_empty()
        };
        match (self.point, weaker) {
            (Point::OfferCorner, _) => {
                let gains = matches!(better, Upshot::Stable { player, .. } if player == own);
                corners_of(other) && (is_corner_of(better, own) || gains)
            }
            (Point::WinCorner, _) => is_corner_of(better, own) && shown.better.boards.len() <= 3,
            _ if self.place > 0 => weaker != Upshot::Later,
            (Point::StaySmall, Upshot::Moves { player, count }) => player == own && count <= 2,
            (Point::StayInside, Upshot::Moves { player, count }) => player == own && count <= 3,
            (Point::Squeeze, _) => matches!(better, Upshot::Moves { player, count: ..=1 } if player == other),
            (Point::Shelter, Upshot::Stable { player, .. }) => player == own,
            (Point::Wedge, _) => is_corner_of(better, own),
            (Point::TakeCorner | Point::KeepAway | Point::OpenNoCorner, _) => {
                is_corner_of(weaker, other) && shown.weaker.boards.len() <= 4
            }
            (Point::OddRegion | Point::Count, Upshot::Ends) => {
                shown.weaker.boards.len() == shown.better.boards.len()
            }
            _ => false,
        }
    }
}
