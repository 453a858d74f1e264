//! Bytes as text, for the program and the page.
//!
//! The libraries' tables are large, so the page gets this as a WebAssembly file of its own.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Text in whatever encoding it was saved.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few accented names are little to go on, so the guess leans to Western Europe, as for a
    // French site.
    detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}
