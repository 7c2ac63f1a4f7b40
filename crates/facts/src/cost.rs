use serde::Serialize;

/// The discs that a move must lose for one question mark, and for two.
const QUESTIONED_FROM: [u8; 2] = [4, 10];

/// What a move gave away, as a list of moves shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Cost {
    /// In whole discs.
    pub discs: u8,
    /// None, one or two.
    pub question_marks: u8,
}

impl Cost {
    /// From how far the move's value lies below the best one's.
    pub fn of(loss: f32) -> Self {
        let discs = loss.round() as u8;
        Self { discs, question_marks: QUESTIONED_FROM.iter().filter(|&&least| discs >= least).count() as u8 }
    }
}
