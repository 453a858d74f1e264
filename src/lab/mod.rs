//! Self-play, training and matches.
