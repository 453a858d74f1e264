//! Grading moves, and the reasons in words.
