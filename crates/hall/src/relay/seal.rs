//! XChaCha20-Poly1305, so that a relay can neither read a message nor make one up.

use chacha20poly1305::{KeyInit, XChaCha20Poly1305, XNonce, aead::Aead};

pub const NONCE_BYTES: usize = 24;
/// A message is filled up to a multiple of this, so that its length tells nothing of a name or of the moves.
const BLOCK_BYTES: usize = 512;
/// ntfy's limit.
const LONGEST: usize = 4095;

pub struct Seal(XChaCha20Poly1305);

impl Seal {
    /// `None` unless the key is 32 bytes.
    pub fn new(key: &str) -> Option<Self> {
        XChaCha20Poly1305::new_from_slice(key.as_bytes()).ok().map(Self)
    }

    /// The room's name at the relay, from which the key cannot be found.
    pub fn topic(&self) -> String {
        format!("reversi-{}", hex::encode(self.0.encrypt(&XNonce::default(), &[][..]).unwrap_or_default()))
    }

    /// `nonce` must be random. Spaces at the end of `text` are lost.
    pub fn close(&self, text: &str, nonce: [u8; NONCE_BYTES]) -> String {
        let mut plain = text.as_bytes().to_vec();
        plain.resize(plain.len().next_multiple_of(BLOCK_BYTES), b' ');
        hex::encode([&nonce[..], &self.0.encrypt(&nonce.into(), &plain[..]).unwrap_or_default()].concat())
    }

    /// `None` unless it was closed with this key, and is unchanged.
    pub fn open(&self, message: &str) -> Option<String> {
        let bytes = hex::decode(Some(message).filter(|message| message.len() <= LONGEST)?).ok()?;
        let (&nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        let plain = String::from_utf8(self.0.decrypt(&nonce.into(), sealed).ok()?).ok()?;
        Some(plain.trim_end_matches(' ').into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seal(letter: &str) -> Seal {
        Seal::new(&letter.repeat(32)).unwrap()
    }

    #[test]
    fn a_message_opens_only_whole_and_with_its_key() {
        let message = seal("a").close("Zoë plays d3", [7; NONCE_BYTES]);
        assert_eq!(seal("a").open(&message).as_deref(), Some("Zoë plays d3"));
        assert_eq!(seal("b").open(&message), None);
        assert_ne!(seal("a").topic(), seal("b").topic());
        for place in 0..message.len() {
            let other = if &message[place..=place] == "0" { "1" } else { "0" };
            assert_eq!(seal("a").open(&[&message[..place], other, &message[place + 1..]].concat()), None);
            assert_eq!(seal("a").open(&message[..place]), None);
        }
    }

    #[test]
    fn its_length_tells_nothing_and_the_longest_fits_the_relay() {
        let length = |bytes: usize| seal("a").close(&"x".repeat(bytes), [7; NONCE_BYTES]).len();
        assert_eq!(length(20), length(400));
        assert!(length(1500) <= LONGEST);
        assert_eq!(seal("a").open(&seal("a").close(&"x".repeat(3000), [7; NONCE_BYTES])), None);
    }
}
