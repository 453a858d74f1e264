//! Records for the element, which holds them as plain `Line` objects.

use super::object::{error, object};
use super::view::record_at;
use crate::control::Line;
use crate::record::{self, Record, RecordError};
use crate::rules::Game;
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type PlainLine;

    #[wasm_bindgen(method, getter)]
    fn start(this: &PlainLine) -> String;
    #[wasm_bindgen(method, getter)]
    fn moves(this: &PlainLine) -> String;
    #[wasm_bindgen(method, getter)]
    fn ply(this: &PlainLine) -> usize;
    #[wasm_bindgen(method, getter)]
    fn black(this: &PlainLine) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn white(this: &PlainLine) -> Option<String>;
}

impl PlainLine {
    /// The line, if its moves are legal and its ply is among them.
    pub fn checked(&self) -> Result<Line, JsError> {
        let start = self.start().parse().map_err(error)?;
        let game = Game::from_transcript(start, &self.moves()).map_err(error)?;
        let mut line = Line::new(Record { game, black: self.black(), white: self.white() });
        line.go_to(self.ply()).map_err(error)?;
        Ok(line)
    }
}

fn at_end(record: &Record) -> JsValue {
    record_at(record, record.game.moves().len())
}

#[wasm_bindgen(js_name = maxBytes)]
pub fn max_bytes() -> usize {
    record::MAX_BYTES
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, JsError> {
    record::decode(bytes).map_err(error)
}

#[wasm_bindgen(js_name = readFirst, unchecked_return_type = "import('#types').Line")]
pub fn read_first(text: &str) -> Result<JsValue, JsError> {
    Ok(at_end(&record::read_first(text).map_err(error)?))
}

/// A line for each game in `text`, or `{ error }` for one that cannot be read.
#[wasm_bindgen(js_name = readEach, unchecked_return_type = "import('#types').Reading[]")]
pub fn read_each(text: &str) -> Result<Array, JsError> {
    let plain = |game: &Result<Record, RecordError>| match game {
        Ok(record) => at_end(record),
        Err(cause) => object(&[("error", cause.to_string().into())]),
    };
    Ok(record::read_each(text).map_err(error)?.iter().map(plain).collect())
}

/// The moves of `line` up to its ply, in `format`.
#[wasm_bindgen]
pub fn write(line: &PlainLine, format: &str) -> Result<String, JsError> {
    Ok(record::write(line.checked()?.cut().record(), format.parse().map_err(error)?))
}
