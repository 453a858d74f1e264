//! Adding glyphs to moves, and marks to squares.

use super::Study;
use crate::activities::Behaviour;
use crate::context::Context;
use records::tree::{Marking, move_glyph};
use rules::Square;

impl Study {
    /// A move has one of the glyphs that judge it, or none. Giving it the same one takes that off.
    pub(super) fn toggle_glyph(&self, cx: &mut Context, glyph: u8) {
        let path = self.current_path(cx).to_vec();
        if path.is_empty() || move_glyph(glyph).is_none() {
            return;
        }
        self.annotate(cx).tree.annotate(&path, &mut |notes| {
            let had_it = notes.glyphs.contains(&glyph);
            notes.glyphs.retain(|&old| move_glyph(old).is_none());
            if !had_it {
                notes.add_glyph(glyph);
            }
        });
    }

    /// Clears a square of the position on screen, or marks it if it is clear.
    pub(super) fn toggle_mark(&self, cx: &mut Context, square: Square, text: &str) {
        let path = self.cursor(cx).path().to_vec();
        self.annotate(cx).tree.annotate(&path, &mut |notes| {
            let count = notes.marks.len();
            notes.marks.retain(|mark| mark.square != square);
            if notes.marks.len() == count && !text.is_empty() {
                notes.add_mark(Marking { square, text: text.into(), color: None });
            }
        });
    }
}
