use reversi_rules::words_for;

/// One thing to learn about the game: a habit in a review, a chapter, a puzzle's theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Idea {
    /// Turning many discs early does harm.
    Grabbing,
    Corners,
    BesideCorners,
    /// Which reply would this open?
    Replies,
    StableDiscs,
    QuietMoves,
    /// Running the other player out of moves.
    Mobility,
    Edges,
    /// The last move in a region.
    Parity,
    /// Counting out an ending.
    Counting,
}

words_for!(Idea, BadFormat {
    Grabbing => "grabbing",
    Corners => "corners",
    BesideCorners => "beside_corners",
    Replies => "replies",
    StableDiscs => "stable_discs",
    QuietMoves => "quiet_moves",
    Mobility => "mobility",
    Edges => "edges",
    Parity => "parity",
    Counting => "counting",
});

impl Idea {
    /// In a teacher's order.
    pub const ALL: [Self; 10] = [
        Self::Grabbing,
        Self::Corners,
        Self::BesideCorners,
        Self::Replies,
        Self::StableDiscs,
        Self::QuietMoves,
        Self::Mobility,
        Self::Edges,
        Self::Parity,
        Self::Counting,
    ];
}
