//! The WebAssembly file with the strong engine.

#[cfg(target_arch = "wasm32")]
mod exports {
    use outflank::{engine, requests};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        fn now() -> f64;
    }

    #[wasm_bindgen]
    pub struct Engine(engine::Engine);

    #[wasm_bindgen]
    impl Engine {
        /// Takes the bytes of the weights file, and throws if they are not sound.
        #[wasm_bindgen(constructor)]
        pub fn new(weights: &[u8]) -> Result<Self, JsError> {
            Ok(Self(engine::Engine::new(engine::Weights::from_bytes(weights)?, now)))
        }

        /// Answers a JSON request in JSON, and throws if it is not valid.
        pub fn ask(&mut self, request: &str) -> Result<String, JsError> {
            requests::answer(&mut self.0, request).map_err(|message| JsError::new(&message))
        }
    }
}

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}
