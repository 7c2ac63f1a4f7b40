//! `crate::caseless` on the browser's Unicode tables, so that no module has to carry its own.

pub fn caseless(text: &str) -> String {
    js_sys::JsString::from(text).to_upper_case().to_lower_case().normalize("NFKC").into()
}
