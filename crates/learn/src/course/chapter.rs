//! The chapters, in a teacher's order, and their boards.

use std::sync::LazyLock;

use reversi_facts::Idea;
use reversi_rules::words_for;

use super::CourseBoard;

static BOARDS: LazyLock<Vec<CourseBoard>> = LazyLock::new(|| {
    let lines = include_str!("../data/course.txt").lines();
    lines.map(|line| line.parse().expect("the generator wrote this line")).collect()
});

/// A chapter on one [`Idea`] has that idea's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chapter {
    Corners,
    BesideCorners,
    Replies,
    Grabbing,
    FirstTest,
    StableDiscs,
    QuietMoves,
    Mobility,
    WinningCorners,
    SecondTest,
    Edges,
    GivingCorners,
    Parity,
    Counting,
    LastTest,
}

words_for!(Chapter, BadFormat {
    Corners => "corners",
    BesideCorners => "beside_corners",
    Replies => "replies",
    Grabbing => "grabbing",
    FirstTest => "first_test",
    StableDiscs => "stable_discs",
    QuietMoves => "quiet_moves",
    Mobility => "mobility",
    WinningCorners => "winning_corners",
    SecondTest => "second_test",
    Edges => "edges",
    GivingCorners => "giving_corners",
    Parity => "parity",
    Counting => "counting",
    LastTest => "last_test",
});

impl Chapter {
    pub const ALL: [Self; 15] = [
        Self::Corners,
        Self::BesideCorners,
        Self::Replies,
        Self::Grabbing,
        Self::FirstTest,
        Self::StableDiscs,
        Self::QuietMoves,
        Self::Mobility,
        Self::WinningCorners,
        Self::SecondTest,
        Self::Edges,
        Self::GivingCorners,
        Self::Parity,
        Self::Counting,
        Self::LastTest,
    ];

    /// The theme of the puzzles that go with it, if there are any.
    pub fn idea(self) -> Option<Idea> {
        self.name().parse().ok()
    }

    /// A test mixes the chapters before it, and has no opening.
    pub fn is_test(self) -> bool {
        matches!(self, Self::FirstTest | Self::SecondTest | Self::LastTest)
    }

    fn all_boards(self) -> impl Iterator<Item = &'static CourseBoard> {
        BOARDS.iter().filter(move |board| board.chapter == self)
    }

    /// The board on which the learner plays the tempting move.
    pub fn opening(self) -> Option<&'static CourseBoard> {
        self.all_boards().next().filter(|_| !self.is_test())
    }

    /// The boards to solve, the easiest first.
    pub fn boards(self) -> Vec<&'static CourseBoard> {
        self.all_boards().skip(usize::from(!self.is_test())).collect()
    }

    /// The id of the board that release 0.1.0 had at this place. Whoever solved that has done this one.
    pub(crate) fn former_board(self, place: usize) -> Option<&'static str> {
        let mut lines = include_str!("../data/former-boards.txt").lines().map(str::split_whitespace);
        lines.find_map(|mut words| (words.next() == Some(self.name())).then(|| words.nth(place)))?
    }
}
