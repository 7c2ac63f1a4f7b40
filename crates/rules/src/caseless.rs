//! Text without its letter case and Unicode form.

/// The same for every spelling of a name that differs only in those.
#[cfg(not(target_arch = "wasm32"))]
pub fn caseless(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text.to_uppercase().to_lowercase().chars()).collect()
}

/// The same for every spelling of a name that differs only in those. The browser has the tables.
#[cfg(target_arch = "wasm32")]
pub fn caseless(text: &str) -> String {
    js_sys::JsString::from(text).to_upper_case().to_lower_case().normalize("NFKC").into()
}
