//! What takes Unicode's tables. In wasm the browser has them, so no module carries its own.

pub use tables::{caseless, is_alphanumeric, upper_case};

#[cfg(not(target_arch = "wasm32"))]
mod tables {
    use unicode_normalization::UnicodeNormalization;

    /// The same for every spelling of a name that differs only in letter case and Unicode form.
    pub fn caseless(text: &str) -> String {
        text.to_uppercase().to_lowercase().nfkc().collect()
    }

    pub fn upper_case(text: &str) -> String {
        text.to_uppercase()
    }

    pub fn is_alphanumeric(character: char) -> bool {
        character.is_alphanumeric()
    }
}

#[cfg(target_arch = "wasm32")]
mod tables {
    use js_sys::{JsString, RegExp};

    pub fn caseless(text: &str) -> String {
        JsString::from(text).to_upper_case().to_lower_case().normalize("NFKC").into()
    }

    pub fn upper_case(text: &str) -> String {
        JsString::from(text).to_upper_case().into()
    }

    pub fn is_alphanumeric(character: char) -> bool {
        RegExp::new(r"[\p{Alphabetic}\p{N}]", "u").test(character.encode_utf8(&mut [0; 4]))
    }
}
