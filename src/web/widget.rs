//! The object behind one `<outflank-game>`. Values cross as JSON, and so do the messages it throws.
//!
//! It never calls into the element while borrowed: the timer calls back from a task of its own, and
//! events are returned for the element to fire. So a listener may call any method.

use super::motion::Motion;
use super::paint::{Painter, Palette};
use super::scene::{Pose, scene};
use app::{Fold, Session, links};
use gloo_timers::callback::Timeout;
use js_sys::Function;
use protocol::screens::GamesAction;
use protocol::{Action, Appearance, Message, Response, Timer, View, to_json};
use records::{Format, RecordError};
use rules::Position;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
pub struct Widget {
    session: Session,
    view: Option<View>,
    wanted_timer: Option<Timer>,
    timer: Option<(Timer, Timeout)>,
    painter: Option<Painter>,
    drawn: Option<Position>,
    motion: Option<Motion>,
}

fn fold_by(fold: Function) -> Fold {
    Box::new(move |text| {
        let folded = fold.call1(&JsValue::NULL, &text.into());
        folded.ok().and_then(|it| it.as_string()).unwrap_or_default()
    })
}

fn format_named(keyword: &str) -> Result<Format, String> {
    keyword.parse().map_err(|error: RecordError| to_json(&Message::from(&error)))
}

#[wasm_bindgen]
impl Widget {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, fold: Function) -> Self {
        let session = Session::new(seed.into(), fold_by(fold));
        Self {
            session,
            view: None,
            wanted_timer: None,
            timer: None,
            painter: None,
            drawn: None,
            motion: None,
        }
    }

    /// Takes an `Action`, and returns a `Response`.
    pub fn dispatch(&mut self, action: &str, now: f64) -> String {
        self.handle(Action::from_json(action).ok_or(Message::new("game.badAction")), now)
    }

    /// As the action `restore`, without putting a large file into JSON first.
    pub fn restore(&mut self, text: String, now: f64) -> String {
        self.handle(Ok(GamesAction::Restore { text }.into()), now)
    }

    fn handle(&mut self, action: Result<Action, Message>, now: f64) -> String {
        let response = match action.and_then(|action| self.session.handle(action, now as u64)) {
            Ok(update) => Response::Done { update },
            Err(cause) => Response::Refused { cause },
        };
        let json = to_json(&response);
        if let Response::Done { update } = response {
            (self.view, self.wanted_timer) = (Some(update.view), update.jobs.timer);
        }
        json
    }

    /// Makes the timer match the one that is wanted. It calls `wake` with its id.
    #[wasm_bindgen(js_name = keepTime)]
    pub fn keep_time(&mut self, wake: Function) {
        if self.wanted_timer != self.timer.as_ref().map(|(timer, _)| *timer) {
            self.timer = self.wanted_timer.map(|timer| {
                (
                    timer,
                    Timeout::new(timer.ms, move || {
                        drop(wake.call1(&JsValue::NULL, &timer.id.into()))
                    }),
                )
            });
        }
    }

    /// Lets go of the canvas and the timer, and so of the element. The game is kept.
    pub fn release(&mut self) {
        (self.painter, self.drawn, self.motion, self.timer) = (None, None, None, None);
    }

    /// Starts drawing afresh on `canvas`, at a new size or in new colors.
    #[wasm_bindgen(js_name = useCanvas)]
    pub fn use_canvas(&mut self, canvas: &HtmlCanvasElement, pixels: u32, palette: Palette) {
        self.painter = Painter::new(canvas, pixels, palette);
    }

    /// Draws what has changed, or the `whole` board, and says whether another frame is needed.
    pub fn draw(&mut self, now: f64, animate: bool, whole: bool) -> bool {
        let (Some(painter), Some(view)) = (&mut self.painter, &self.view) else { return false };
        let (position, flat) = (view.board.position, view.settings.theme == Appearance::Print);
        if let Some(before) = self.drawn.replace(position).filter(|&before| before != position) {
            self.motion =
                Some(Motion::between(view.board.arrives_from.unwrap_or(before), position, now));
        }
        self.motion = self.motion.filter(|motion| animate && !flat && !motion.is_over(now));
        let pose = |square| self.motion.map_or(Pose::Resting, |motion| motion.pose(square, now));
        painter.show(scene(view, &pose), flat, whole);
        self.motion.is_some()
    }

    pub fn export(&self, format: &str, whole: bool) -> Result<String, String> {
        Ok(self.session.export(format_named(format)?, whole))
    }

    /// As `export`, but of what is on screen even against the page's own opponent.
    #[wasm_bindgen(js_name = exportShown)]
    pub fn export_shown(&self, format: &str, whole: bool) -> Result<String, String> {
        Ok(self.session.export_shown(format_named(format)?, whole))
    }

    /// Draws the board once, at rest, on another canvas.
    pub fn picture(&self, canvas: &HtmlCanvasElement, pixels: u32, palette: Palette) {
        if let (Some(mut painter), Some(view)) = (Painter::new(canvas, pixels, palette), &self.view)
        {
            painter.show(
                scene(view, &|_| Pose::Resting),
                view.settings.theme == Appearance::Print,
                true,
            );
        }
    }

    /// Returns a `ShareLink`.
    pub fn link(&self, as_puzzle: bool) -> String {
        to_json(&self.session.link(as_puzzle))
    }

    /// Returns an `OpeningRoute` for each named opening.
    pub fn openings(&self) -> String {
        to_json(&self.session.openings())
    }

    /// Returns a `WholeStudy`.
    #[wasm_bindgen(js_name = wholeStudy)]
    pub fn whole_study(&self) -> String {
        to_json(&self.session.whole_study())
    }
}

/// Returns a `Listed` for each game in `text`.
#[wasm_bindgen(js_name = listGames)]
pub fn list_games(text: &str) -> Result<String, String> {
    protocol::list_games(text).map_err(|cause| to_json(&cause))
}

/// Whether `text` holds one of our links, which `openLink` takes.
#[wasm_bindgen(js_name = isLink)]
pub fn is_link(text: &str) -> bool {
    links::is_link(text)
}

#[wasm_bindgen(js_name = fitName)]
pub fn fit_name(name: &str) -> String {
    links::fit_name(name)
}

/// Takes the two names and the date of each game in a list, and returns a `ReviewChoice` for each answer.
#[wasm_bindgen(js_name = reviewChoices)]
pub fn review_choices(tags: &str, fold: Function) -> String {
    let tags: Option<Vec<_>> = protocol::parse(tags).and_then(|json| protocol::from_value(&json));
    to_json(&app::review_choices(&tags.unwrap_or_default(), &fold_by(fold)))
}

#[wasm_bindgen(js_name = maxBytes)]
pub fn max_bytes() -> usize {
    records::MAX_BYTES
}
