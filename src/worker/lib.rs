//! The WebAssembly file with the strong engine and the archive.

use protocol::{GameList, Message, answers, to_json};
use records::{Entry, RecordError, wthor};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(typescript_type = "{ slice(games: number, json?: string): void }")]
    pub type Listener;

    /// Tells how many games of a file have been read. A listing gives the latest of them as well.
    #[wasm_bindgen(method)]
    fn slice(this: &Listener, games: usize, json: Option<String>);
}

/// The page unpacks each slice in one task.
const GAMES_PER_SLICE: usize = 500;

impl Listener {
    fn count(&self, games: usize) {
        if games.is_multiple_of(GAMES_PER_SLICE) {
            self.slice(games, None);
        }
    }
}

#[wasm_bindgen]
pub struct Engine(engine::Engine);

#[wasm_bindgen]
impl Engine {
    /// Takes the bytes of the weights file. Throws the JSON of a `Message` if they are not sound.
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Self, String> {
        let weights = engine::Weights::from_bytes(weights)
            .map_err(|error| to_json(&answers::bad_weights(error)))?;
        Ok(Self(engine::Engine::new(weights, now)))
    }

    /// Takes the bytes of the book's file. Returns JSON: null, or what is wrong with them.
    #[wasm_bindgen(js_name = useBook)]
    pub fn use_book(&mut self, file: &[u8]) -> String {
        let used = engine::Book::from_bytes(file).map(|book| self.0.use_book(book));
        to_json(&used.err().map(|fault| fault.to_string()))
    }

    /// Answers a `Request` or a `Call` in JSON. Throws the JSON of a `Message` if it is refused.
    pub fn ask(&mut self, request: &str) -> Result<String, String> {
        answers::answer(&mut self.0, request).map_err(|message| to_json(&message))
    }
}

/// Each method that adds a file returns the JSON of a `Result<Added, Message>`.
#[wasm_bindgen]
#[derive(Default)]
pub struct Archive(archive::Archive);

#[wasm_bindgen]
impl Archive {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = addText)]
    pub fn add_text(&mut self, text: &str, listener: &Listener) -> String {
        to_json(&self.0.add_text(text, &mut |games| listener.count(games)))
    }

    #[wasm_bindgen(js_name = addWthor)]
    pub fn add_wthor(&mut self, file: &[u8], listener: &Listener) -> String {
        to_json(&self.0.add_wthor(file, &mut |games| listener.count(games)))
    }

    #[wasm_bindgen(js_name = addNames)]
    pub fn add_names(&mut self, file: &[u8]) -> String {
        to_json(&self.0.add_names(file))
    }

    /// Returns the JSON of the `Contents`.
    pub fn contents(&self) -> String {
        to_json(&self.0.contents())
    }

    /// Answers the JSON of a `Query` with that of what was `Found`.
    pub fn find(&self, query: &str) -> Result<String, JsError> {
        let protocol::archive::Query { position, filter, most } = serde_json::from_str(query)?;
        Ok(to_json(&self.0.find(position, &filter, most)))
    }
}

/// Returns the JSON of the `BookUse` of a `Request` or a `Call`.
#[wasm_bindgen(js_name = bookUse)]
pub fn book_use(question: &str) -> String {
    to_json(&answers::book_use(question))
}

/// Hands `listener` a `Listed` for each game. Returns JSON: null, or why the whole is refused.
#[wasm_bindgen(js_name = listText)]
pub fn list_text(text: &str, listener: &Listener) -> String {
    list(GameList::new(text), listener, |visit| records::read_with(text, visit))
}

/// As `listText`, for a WTHOR file and its files of players and tournaments.
#[wasm_bindgen(js_name = listWthor)]
pub fn list_wthor(
    games: &[u8],
    players: Option<Vec<u8>>,
    tournaments: Option<Vec<u8>>,
    listener: &Listener,
) -> String {
    list(GameList::default(), listener, |visit| {
        let mut names = wthor::Names::default();
        players.iter().chain(&tournaments).try_for_each(|file| names.add(file))?;
        wthor::read(games, Some(names))?.all(visit);
        Ok(())
    })
}

fn list(
    mut listing: GameList,
    listener: &Listener,
    read: impl FnOnce(&mut dyn FnMut(Entry) -> bool) -> Result<(), RecordError>,
) -> String {
    let mut games = 0_usize;
    let read = read(&mut |entry| {
        games += 1;
        listing.push(entry);
        if games.is_multiple_of(GAMES_PER_SLICE) {
            listener.slice(games, Some(listing.take_json()));
        }
        true
    });
    listener.slice(games, Some(listing.take_json()));
    to_json(&read.err().map(Message::from))
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
