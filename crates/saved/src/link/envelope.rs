//! The seven characters before a code's digits: its version, their count and their checksum.
//! These come first so that a link which has lost its end can still say so.

use super::{Fault, choices::BASE};

pub const ALPHABET: &[u8; BASE as usize] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Version 2 is version 1 with a tail, and version 3 is version 2 on the small board.
const LATEST: u8 = 3;
const HEADER: usize = 7;
/// The largest prime that fits in four digits. Being prime, it catches every change of one digit.
const MODULUS: u64 = 14_776_331;

fn checksum(version: u8, digits: &[u8]) -> u64 {
    digits.iter().fold(version.into(), |sum, &digit| (sum * 4099 + u64::from(digit) + 1) % MODULUS)
}

fn digits_of(number: u64, width: u32) -> impl Iterator<Item = u8> {
    (0..width).map(move |place| (number / BASE.pow(place) % BASE) as u8)
}

fn number_of(digits: &[u8]) -> u64 {
    digits.iter().rev().fold(0, |number, &digit| number * BASE + u64::from(digit))
}

pub fn seal(version: u8, digits: &[u8]) -> String {
    let header = [version]
        .into_iter()
        .chain(digits_of(digits.len() as u64, 2))
        .chain(digits_of(checksum(version, digits), 4));
    header.chain(digits.iter().copied()).map(|digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

/// The version and digits that were sealed. Line breaks within them, and words after them, do no harm.
pub fn open(text: &str) -> Result<(u8, Vec<u8>), Fault> {
    let digit = |byte: u8| ALPHABET.iter().position(|&known| known == byte).map(|place| place as u8);
    let bytes = || text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let found: Vec<u8> = bytes().map_while(digit).collect();
    let interrupted = bytes().skip(found.len()).any(|byte| byte.is_ascii_alphanumeric());
    let incomplete = if interrupted { Fault::Altered } else { Fault::CutShort };

    let (header, rest) = found.split_at_checked(HEADER).ok_or(incomplete)?;
    let (version, length, sum) = (header[0], number_of(&header[1..3]) as usize, number_of(&header[3..]));
    match rest.get(..length) {
        Some(digits) if checksum(version, digits) == sum => match version {
            0 => Err(Fault::Altered),
            1..=LATEST => Ok((version, digits.to_vec())),
            _ => Err(Fault::Newer),
        },
        // If what is there adds up, it was the count that changed.
        None if (1..=LATEST).contains(&version) && checksum(version, rest) != sum => Err(incomplete),
        _ => Err(Fault::Altered),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_code_of_a_later_version_is_newer() {
        assert_eq!(open(&seal(LATEST + 1, &[5])), Err(Fault::Newer));
    }
}
