//! Text without its letter case and Unicode form. In wasm, `wasm/caseless.rs` has the browser do this.

use unicode_normalization::UnicodeNormalization;

pub fn caseless(text: &str) -> String {
    text.to_uppercase().to_lowercase().nfkc().collect()
}
