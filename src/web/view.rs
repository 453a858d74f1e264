//! The session as the element sees it. `www/element/types.d.ts` describes these objects.

use super::object::{color, object, or_null, squares};
use crate::control::{Happening, Line, Mode, Request, Session, Slot, Stage, Task};
use crate::record::Record;
use crate::rules::{Color, Position};
use wasm_bindgen::JsValue;

pub fn view(session: &Session) -> JsValue {
    let mode = match session.mode() {
        Mode::Play => "play",
        Mode::Replay => "replay",
        Mode::Diagram => "diagram",
        Mode::Puzzle => "puzzle",
    };
    let stage = session.stage().map(|stage| match stage {
        Stage::Solving => "solving",
        Stage::Grading => "grading",
        Stage::Solved => "solved",
        Stage::Failed => "failed",
    });
    let slot = |slot| or_null(session.slot(slot).map(line));
    object(&[
        ("state", state(session)),
        ("status", session.status().into()),
        ("mode", mode.into()),
        ("stage", or_null(stage)),
        ("computer", color(session.computer())),
        ("playable", squares(session.playable())),
        ("stalled", session.is_stalled().into()),
        ("canUndo", session.can_undo().into()),
        ("canRedo", session.can_redo().into()),
        ("trialFrom", or_null(session.trial_from())),
        ("request", or_null(session.request().and_then(engine_request))),
        ("line", line(session.line())),
        ("game", slot(Slot::Game)),
        ("shelf", slot(Slot::Shelf)),
        ("study", slot(Slot::Study)),
    ])
}

fn state(session: &Session) -> JsValue {
    let line = session.line();
    let position = line.position();
    object(&[
        ("position", position.to_string().into()),
        ("turn", color(position.turn())),
        ("legal", squares(position.legal())),
        ("black", position.count(Color::Black).into()),
        ("white", position.count(Color::White).into()),
        ("moves", line.game().up_to(line.ply()).transcript().into()),
        ("ply", line.ply().into()),
        ("over", position.is_over().into()),
        ("winner", winner(position)),
        ("thinking", session.is_thinking().into()),
    ])
}

fn winner(position: Position) -> JsValue {
    or_null(position.is_over().then(|| position.leader().map_or("draw", Color::keyword)))
}

fn engine_request(request: Request) -> Option<JsValue> {
    let task = match request.task {
        Task::Choose(level) => ("level", level.keyword().into()),
        Task::Grade(square) => ("move", square.to_string().into()),
        Task::Hold(_) | Task::Stalled => return None,
    };
    Some(object(&[
        ("id", request.id.into()),
        ("position", request.position.to_string().into()),
        task,
    ]))
}

fn line(line: &Line) -> JsValue {
    record_at(line.record(), line.ply())
}

pub fn record_at(record: &Record, ply: usize) -> JsValue {
    object(&[
        ("start", record.game.start().to_string().into()),
        ("moves", record.game.transcript().into()),
        ("ply", ply.into()),
        ("black", or_null(record.black.as_deref())),
        ("white", or_null(record.white.as_deref())),
    ])
}

/// Every move of `line`, with the position that it was played in.
pub fn history(line: &Line) -> JsValue {
    let moves = line.game().history().map(|played| {
        object(&[
            ("position", played.before.to_string().into()),
            ("square", played.square.to_string().into()),
            ("color", played.color().keyword().into()),
        ])
    });
    moves.collect::<js_sys::Array>().into()
}

pub fn happening(Happening { played, by_computer }: Happening) -> JsValue {
    object(&[
        ("square", played.square.to_string().into()),
        ("color", played.color().keyword().into()),
        ("flipped", squares(played.flipped())),
        ("by", if by_computer { "computer" } else { "human" }.into()),
    ])
}
