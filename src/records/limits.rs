//! The limits past which input is refused.

/// The longest input that is read.
pub const MAX_BYTES: usize = 16 << 20;
/// The deepest nesting of variations, or of JSON values, that is read.
pub const MAX_DEPTH: usize = 1000;
/// Bounds the memory that 16 MB of tiny games can take. Real games are over 100 bytes each.
pub const MAX_GAMES: usize = 1_000_000;

/// Nesting past [`MAX_DEPTH`]. It stops the whole reading, where other faults spoil only one game.
pub struct TooDeep;
