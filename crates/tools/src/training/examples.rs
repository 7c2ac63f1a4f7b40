//! Labelled positions, and their file.

use reversi_engine::discs::Discs;

/// A position with the mover's expected margin, in the evaluation's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub discs: Discs,
    pub label: i16,
    /// What the weights that a fit builds on make of it.
    pub known: i16,
}

impl Example {
    pub fn new(discs: Discs, label: i16) -> Self {
        Self { discs, label, known: 0 }
    }
}

/// Each example as two bitboards and a label.
pub fn encode(examples: &[Example]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Example { discs, label, .. } in examples {
        bytes.extend(discs.mover.to_le_bytes());
        bytes.extend(discs.opponent.to_le_bytes());
        bytes.extend(label.to_le_bytes());
    }
    bytes
}

/// The reverse of [`encode`], or `None` if the bytes are cut short.
pub fn decode(mut bytes: &[u8]) -> Option<Vec<Example>> {
    let mut examples = Vec::new();
    while !bytes.is_empty() {
        let (&mover, rest) = bytes.split_first_chunk()?;
        let (&opponent, rest) = rest.split_first_chunk()?;
        let (&label, rest) = rest.split_first_chunk()?;
        let discs = Discs { mover: u64::from_le_bytes(mover), opponent: u64::from_le_bytes(opponent) };
        examples.push(Example::new(discs, i16::from_le_bytes(label)));
        bytes = rest;
    }
    Some(examples)
}
