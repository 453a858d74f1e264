//! The widget in a browser: the canvas, the timer, and the exports that the element calls.

mod motion;
mod paint;
mod scene;
mod widget;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
