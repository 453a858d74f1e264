//! The widget in a browser.
