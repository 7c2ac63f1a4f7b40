//! Why one move is better than others. Each reason is checked on the board before it is given.

use serde::Serialize;

use super::choice::Choice;
use crate::rules::{Square, SquareSet};

/// More than this is a lecture.
const MOST_REASONS: usize = 2;
/// A larger region is not one that a person would count out.
const LARGEST_REGION: u8 = 5;
/// A smaller difference in replies explains little.
const FEWER_REPLIES_BY: u8 = 2;

/// A fact about a move. A `rival` is a legal move that the search values lower.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reason {
    /// There is no other legal move.
    OnlyMove,
    /// The game ends with it, and the mover has more discs.
    WinsAtOnce,
    /// It is played in a corner.
    TakesCorner,
    /// The other player must pass after it.
    ForcesPass,
    /// It leaves no corner open, and a rival does.
    KeepsCornerShut {
        /// The corner that the other player could take.
        corner: Square,
        /// The move that lets them.
        rival: Square,
    },
    /// In the expected play, the mover soon takes a corner that is out of reach now.
    WinsCorner {
        /// That corner.
        corner: Square,
        /// The play from this move to the corner.
        line: Vec<Square>,
    },
    /// After a rival, the other player is expected to get a corner soon. After this move, not.
    SavesCorner {
        /// That corner.
        corner: Square,
        /// The move that loses it.
        rival: Square,
        /// The play from the rival to the corner.
        line: Vec<Square>,
    },
    /// It gains discs that can never flip.
    StableDiscs {
        /// Two or more, all placed or turned by this move.
        discs: SquareSet,
    },
    /// It is played in a small region, where the expected play gives the mover the last move too.
    LastInRegion {
        /// The region's empty squares.
        region: SquareSet,
    },
    /// It leaves fewer replies than a rival does.
    FewerReplies {
        /// The replies that it leaves.
        replies: SquareSet,
        /// The move that leaves more.
        rival: Square,
        /// How many that one leaves.
        instead_of: u8,
    },
    /// A price, not a merit: it opens a corner to the other player. This always comes last.
    GivesUpCorner {
        /// That corner.
        corner: Square,
    },
    /// None of the merits above holds.
    SearchPrefers,
}

/// One or two reasons for `choice`, the plainest first.
pub(super) fn reasons(choice: &Choice, rivals: &[&Choice]) -> Vec<Reason> {
    if choice.before.legal_moves().len() == 1 {
        return vec![Reason::OnlyMove];
    }
    let count = choice.after.board().count();
    if choice.after.turn().is_none() && count[choice.mover()] > count[choice.mover().other()] {
        return vec![Reason::WinsAtOnce];
    }
    let contrast = Contrast { choice, rivals };
    let merits = [
        contrast.only_it(Choice::takes_corner).then_some(Reason::TakesCorner),
        contrast.only_it(|each| each.played.passed.is_some()).then_some(Reason::ForcesPass),
        contrast.keeps_corner_shut().or_else(|| contrast.wins_corner()).or_else(|| contrast.saves_corner()),
        contrast.stable_discs(),
        contrast.last_in_region(),
        contrast.fewer_replies(),
    ];
    let price = contrast.gives_up_corner();
    let room = MOST_REASONS - usize::from(price.is_some());
    let mut reasons: Vec<_> = merits.into_iter().flatten().take(room).collect();
    if reasons.is_empty() {
        reasons.push(Reason::SearchPrefers);
    }
    reasons.extend(price);
    reasons
}

struct Contrast<'a> {
    choice: &'a Choice,
    rivals: &'a [&'a Choice],
}

impl Contrast<'_> {
    /// A merit that every rival shares explains nothing.
    fn only_it(&self, holds: impl Fn(&Choice) -> bool) -> bool {
        holds(self.choice) && (self.rivals.is_empty() || self.rivals.iter().any(|rival| !holds(rival)))
    }

    fn keeps_corner_shut(&self) -> Option<Reason> {
        let opens = |rival: &&Choice| {
            Some(Reason::KeepsCornerShut { corner: rival.open_corners().first()?, rival: rival.square() })
        };
        self.rivals.iter().find_map(opens).filter(|_| self.choice.open_corners().is_empty())
    }

    fn wins_corner(&self) -> Option<Reason> {
        let mover = self.choice.mover();
        let line = self.choice.line_to_corner(mover)?;
        let corner = *line.last()?;
        let is_new = !self.choice.before.legal_moves().contains(corner);
        (is_new && self.only_it(|each| each.line_to_corner(mover).is_some()))
            .then_some(Reason::WinsCorner { corner, line })
    }

    fn saves_corner(&self) -> Option<Reason> {
        let (other, own_line) = (self.choice.mover().other(), &self.choice.line);
        self.rivals.iter().find_map(|rival| {
            let line = rival.line_to_corner(other)?;
            let corner = *line.last()?;
            let lost_anyway = self.choice.open_corners().contains(corner)
                || own_line.iter().any(|next| (next.square, next.player) == (corner, other));
            let sees_as_far = own_line.len() >= line.len();
            (sees_as_far && !lost_anyway).then(|| Reason::SavesCorner { corner, rival: rival.square(), line })
        })
    }

    fn stable_discs(&self) -> Option<Reason> {
        let discs = self.choice.stable_gains();
        (discs.len() >= 2 && self.only_it(|each| each.stable_gains().len() >= discs.len()))
            .then_some(Reason::StableDiscs { discs })
    }

    fn last_in_region(&self) -> Option<Reason> {
        let region = self.choice.region();
        let is_pocket = region.len() <= LARGEST_REGION && region != self.choice.before.board().empty();
        (is_pocket && self.only_it(|each| each.last_player_in(region) == Some(each.mover())))
            .then_some(Reason::LastInRegion { region })
    }

    fn fewer_replies(&self) -> Option<Reason> {
        let rival = self.rivals.iter().rev().max_by_key(|rival| rival.replies().len())?;
        let (replies, instead_of) = (self.choice.replies(), rival.replies().len());
        (!replies.is_empty() && replies.len() + FEWER_REPLIES_BY <= instead_of)
            .then(|| Reason::FewerReplies { replies, rival: rival.square(), instead_of })
    }

    fn gives_up_corner(&self) -> Option<Reason> {
        let open_already = self.choice.before.moves_for(self.choice.mover().other());
        (self.choice.open_corners() & !open_already).first().map(|corner| Reason::GivesUpCorner { corner })
    }
}
