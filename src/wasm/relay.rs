//! The parts of live play that need no store, and so no transaction.

use reversi_hall::NONCE_BYTES;
use reversi_saved::{Room, link::invitation};
use wasm_bindgen::prelude::*;

/// Closes and opens the messages of one room.
#[wasm_bindgen]
pub struct Seal(reversi_hall::Seal);

#[wasm_bindgen]
impl Seal {
    /// Throws unless `key` is a room's.
    #[wasm_bindgen(constructor)]
    pub fn new(key: &str) -> Result<Self, JsError> {
        reversi_hall::Seal::new(key).map(Self).ok_or_else(|| JsError::new("That is not a room's key"))
    }

    /// The room's name at the relay.
    pub fn topic(&self) -> String {
        self.0.topic()
    }

    /// `nonce` is 24 random bytes.
    pub fn close(&self, text: &str, nonce: &[u8]) -> Result<String, JsError> {
        Ok(self.0.close(text, <[u8; NONCE_BYTES]>::try_from(nonce)?))
    }

    /// Nothing, for a message that was forged or damaged.
    pub fn open(&self, message: &str) -> Option<String> {
        self.0.open(message)
    }
}

/// What turns a game's code into an invitation to this room.
#[wasm_bindgen]
pub fn invitation_to(relay: String, key: String) -> Result<String, JsError> {
    invitation::write(&Room { relay, key }).ok_or_else(|| JsError::new("That room does not fit in a link"))
}
