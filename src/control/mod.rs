//! The widget as a pure state machine.
