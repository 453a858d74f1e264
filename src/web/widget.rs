//! The object behind one `<outflank-game>`.
//!
//! It never calls into the element while borrowed: the timer calls back from a task of its own, and
//! moves are returned for the element to announce. So a listener may call any method.

use super::motion::Motion;
use super::object::{error, or_null};
use super::paint::{Painter, Palette};
use super::records::PlainLine;
use super::scene::{Decor, Mark, Markers, Pointer, Pose, scene};
use super::view;
use crate::control::{Event, Mode, Session, Settings, Slot};
use crate::rules::{Color, Position};
use gloo_timers::callback::Timeout;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// The move that an event caused, or `null`.
type Outcome = Result<JsValue, JsError>;

#[wasm_bindgen]
pub struct Widget {
    session: Session,
    decor: Decor,
    painter: Option<Painter>,
    drawn: Option<Position>,
    motion: Option<Motion>,
    pause: Option<(u32, Timeout)>,
}

#[wasm_bindgen]
impl Widget {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self {
            session: Session::new(seed.into()),
            decor: Decor::default(),
            painter: None,
            drawn: None,
            motion: None,
            pause: None,
        }
    }

    #[wasm_bindgen(unchecked_return_type = "import('#types').View")]
    pub fn view(&self) -> JsValue {
        view::view(&self.session)
    }

    /// The moves of the record, or with `on_screen` those of any line tried on top of it.
    #[wasm_bindgen(unchecked_return_type = "import('#types').Played[]")]
    pub fn history(&self, on_screen: bool) -> JsValue {
        view::history(if on_screen { self.session.line() } else { self.session.record_line() })
    }

    /// Takes attribute values that the element has already checked.
    pub fn configure(&mut self, mode: &str, opponent: &str, side: &str, level: &str) -> Outcome {
        let mode = match mode {
            "replay" => Mode::Replay,
            "diagram" => Mode::Diagram,
            "puzzle" => Mode::Puzzle,
            _ => Mode::Play,
        };
        let human = if side == "white" { Color::White } else { Color::Black };
        let computer = (opponent == "computer").then_some(!human);
        self.handle(Event::Configure(Settings {
            mode,
            computer,
            level: level.parse().map_err(error)?,
        }))
    }

    pub fn decorate(&mut self, markers: &str, show_stable: bool) {
        self.decor.show_stable = show_stable;
        self.decor.markers = match markers {
            "cells" => Markers::Cells,
            "none" => Markers::None,
            _ => Markers::Dots,
        };
    }

    pub fn play(&mut self, square: &str) -> Outcome {
        self.handle(Event::Play(square.parse().map_err(error)?))
    }

    /// Sends an event that needs at most one number: a ply, or the id of a request.
    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "import('#types').Command")] command: &str,
        number: Option<u32>,
    ) -> Outcome {
        let number = number.unwrap_or(0);
        self.handle(match command {
            "newGame" => Event::NewGame,
            "undo" => Event::Undo,
            "redo" => Event::Redo,
            "goTo" => Event::GoTo(number as usize),
            "study" => Event::Study,
            "playFromHere" => Event::PlayFromHere,
            "tryAgain" => Event::TryAgain(number as usize),
            "leave" => Event::Leave,
            "pauseOver" => Event::PauseOver(number),
            "stalled" => Event::Stalled(number),
            "askAgain" => Event::AskAgain,
            unknown => return Err(JsError::new(unknown)),
        })
    }

    pub fn load(&mut self, slot: &str, line: &PlainLine) -> Outcome {
        let slot = match slot {
            "shelf" => Slot::Shelf,
            "study" => Slot::Study,
            _ => Slot::Game,
        };
        self.handle(Event::Load(slot, line.checked()?))
    }

    pub fn chosen(&mut self, id: u32, square: &str) -> Outcome {
        self.handle(Event::Chosen(id, square.parse().map_err(error)?))
    }

    pub fn graded(&mut self, id: u32, best: bool, exact: bool) -> Outcome {
        self.handle(Event::Graded { id, best, exact })
    }

    /// Times the pause before the awaited reply, once, and then calls `when_over` with its id.
    #[wasm_bindgen(js_name = timePause)]
    pub fn time_pause(&mut self, delay_ms: u32, when_over: Function) {
        let awaited =
            self.session.request().filter(|request| request.pausing).map(|request| request.id);
        if awaited != self.pause.as_ref().map(|(id, _)| *id) {
            self.pause = awaited.map(|id| {
                (
                    id,
                    Timeout::new(delay_ms, move || {
                        drop(when_over.call1(&JsValue::NULL, &id.into()))
                    }),
                )
            });
        }
    }

    /// Starts drawing afresh on `canvas`, at a new size or in new colors.
    #[wasm_bindgen(js_name = useCanvas)]
    pub fn use_canvas(&mut self, canvas: &HtmlCanvasElement, pixels: u32, palette: Palette) {
        self.painter = Painter::new(canvas, pixels, palette);
    }

    /// Lets go of the canvas and the timer, and so of the element. The game is kept.
    pub fn release(&mut self) {
        (self.painter, self.drawn, self.motion, self.pause) = (None, None, None, None);
    }

    #[wasm_bindgen(js_name = clearMarks)]
    pub fn clear_marks(&mut self) {
        self.decor.marks.clear();
    }

    pub fn mark(&mut self, square: &str, pointer: &str, label: String) -> Result<(), JsError> {
        let pointer = match pointer {
            "best" => Some(Pointer::Best),
            "mistake" => Some(Pointer::Mistake),
            "concerned" => Some(Pointer::Concerned),
            _ => None,
        };
        self.decor.marks.push(Mark { square: square.parse().map_err(error)?, pointer, label });
        Ok(())
    }

    /// Draws what has changed, and says whether another frame is needed.
    pub fn draw(&mut self, now: f64, animate: bool) -> bool {
        let Some(painter) = &mut self.painter else { return false };
        let position = self.session.line().position();
        if let Some(before) = self.drawn.replace(position).filter(|&before| before != position) {
            self.motion = Some(Motion::between(before, position, now));
        }
        self.motion = self.motion.filter(|motion| animate && !motion.is_over(now));
        let pose = |square| self.motion.map_or(Pose::Resting, |motion| motion.pose(square, now));
        painter.show(scene(&self.session, &self.decor, pose));
        self.motion.is_some()
    }

    fn handle(&mut self, event: Event) -> Outcome {
        Ok(or_null(self.session.handle(event).map_err(error)?.map(view::happening)))
    }
}
