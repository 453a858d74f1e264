//! The widget in a browser: the canvas, the reply timer, and the exports that the element calls.

mod motion;
mod object;
mod paint;
mod records;
mod scene;
mod view;
mod widget;
