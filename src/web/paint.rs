//! Draws the board on a canvas. Lengths are in squares unless a name says pixels.

use super::scene::{Basis, Cell, Pose};
use protocol::{Markers, Pointer};
use rules::Color;
use std::f64::consts::TAU;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasPattern, CanvasRenderingContext2d, HtmlCanvasElement};

/// The frame's share of the canvas on each side. `.squares` in the element's styles matches it.
const FRAME: f64 = 0.04;
const DISC_RADIUS: f64 = 0.41;
/// Text is set 100 times too large and scaled down, since browsers round tiny font sizes.
const TEXT_SCALE: f64 = 0.01;
const SCORE_FONT: &str = "700 36px system-ui, sans-serif";
const CLEAR: &str = "#0000";

#[wasm_bindgen]
extern "C" {
    /// The `--outflank-*` colors, as CSS resolved them.
    pub type Palette;

    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &Palette, name: &str) -> String;

    #[wasm_bindgen(js_namespace = Math)]
    fn cos(angle: f64) -> f64;
}

fn cleared(canvas: &HtmlCanvasElement, pixels: u32) -> Option<CanvasRenderingContext2d> {
    canvas.set_width(pixels);
    canvas.set_height(pixels);
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Scatters the flecks that, repeated over the board, make it read as felt.
fn nap_tile(tile: HtmlCanvasElement) -> Option<HtmlCanvasElement> {
    const PIXELS: u8 = 61;
    let pen = cleared(&tile, PIXELS.into())?;
    let mut rng = fastrand::Rng::with_seed(1);
    for shade in ["#ffffff12", "#00000017"] {
        pen.set_fill_style_str(shade);
        for _ in 0..200 {
            let [x, y] = [(); 2].map(|()| (rng.u32(..) % u32::from(PIXELS)).into());
            pen.fill_rect(x, y, 1.0, 1.0);
        }
    }
    Some(tile)
}

pub struct Painter {
    nap: CanvasPattern,
    pen: CanvasRenderingContext2d,
    palette: Palette,
    pixels: f64,
    shown: Vec<Cell>,
    /// For print: plain colors and outlines, with no light or texture.
    flat: bool,
}

// The canvas refuses only negative radii and numbers that are not finite, and is given neither.
#[allow(unused_must_use)]
impl Painter {
    /// Clears the canvas and makes it `pixels` wide and high.
    pub fn new(canvas: &HtmlCanvasElement, pixels: u32, palette: Palette) -> Option<Self> {
        let tile = nap_tile(canvas.clone_node().ok()?.unchecked_into())?;
        let pen = cleared(canvas, pixels)?;
        let nap = pen.create_pattern_with_html_canvas_element(&tile, "repeat").ok()??;
        Some(Self { nap, pen, palette, pixels: pixels.into(), shown: Vec::new(), flat: false })
    }

    /// Redraws the cells that have changed, or the `whole` board.
    pub fn show(&mut self, cells: Vec<Cell>, flat: bool, whole: bool) {
        if std::mem::replace(&mut self.flat, flat) != flat || whole {
            self.shown.clear();
        }
        if self.shown.is_empty() {
            self.frame();
        }
        for (index, cell) in (0u32..).zip(&cells) {
            if self.shown.get(index as usize) != Some(cell) {
                self.pen.save();
                self.ground(index % 8, index / 8, cell.marker == Markers::Cells);
                self.contents(cell);
                self.pen.restore();
            }
        }
        self.shown = cells;
    }

    /// Where a grid line lies, on a whole pixel so that it stays sharp.
    fn line_pixel(&self, line: u32) -> f64 {
        (self.pixels * (FRAME + (1.0 - 2.0 * FRAME) * f64::from(line) / 8.0) + 0.5).floor()
    }

    fn square_pixels(&self) -> f64 {
        self.pixels * (1.0 - 2.0 * FRAME) / 8.0
    }

    fn grid_pixels(&self) -> f64 {
        (self.square_pixels() / 44.0 + 0.5).floor().max(1.0)
    }

    fn fill_with(&self, name: &str) {
        self.pen.set_fill_style_str(&self.palette.get(name));
    }

    fn circle(&self, x: f64, y: f64, radius: f64) {
        self.pen.begin_path();
        self.pen.arc(x, y, radius, 0.0, TAU);
    }

    fn spot(&self, color: &str, x: f64, y: f64, radius: f64) {
        self.pen.set_fill_style_str(color);
        self.circle(x, y, radius);
        self.pen.fill();
    }

    fn stroke(&self, color: &str, width: f64) {
        self.pen.set_stroke_style_str(color);
        self.pen.set_line_width(width);
        self.pen.stroke();
    }

    fn fill_with_gradient(&self, gradient: &CanvasGradient, stops: &[(f32, &str)]) {
        for (offset, color) in stops {
            gradient.add_color_stop(*offset, color);
        }
        self.pen.set_fill_style_canvas_gradient(gradient);
    }

    fn fill_with_glow(&self, x: f64, y: f64, radius: f64, stops: &[(f32, &str)]) {
        if let Ok(gradient) = self.pen.create_radial_gradient(x, y, 0.0, x, y, radius) {
            self.fill_with_gradient(&gradient, stops);
        }
    }

    fn text(&self, text: &str, font: &str, x: f64, y: f64) {
        // Two wide characters are narrowed to fit on a disc. A score has the whole square.
        let widest = if font == SCORE_FONT { 0.8 } else { 0.625 };
        self.pen.save();
        self.pen.set_text_align("center");
        self.pen.set_text_baseline("middle");
        self.pen.translate(x, y);
        self.pen.scale(TEXT_SCALE, TEXT_SCALE);
        self.pen.set_font(font);
        self.pen.fill_text_with_max_width(text, 0.0, 0.0, widest / TEXT_SCALE);
        self.pen.restore();
    }

    fn frame(&self) {
        let (pen, size) = (&self.pen, self.pixels);
        pen.save();
        self.fill_with("frame");
        pen.fill_rect(0.0, 0.0, size, size);
        let sheen = pen.create_linear_gradient(0.0, 0.0, size / 3.0, size);
        self.fill_with_gradient(&sheen, &[(0.0, "#ffffff14"), (1.0, "#00000030")]);
        let (first, span) = (self.line_pixel(0), self.line_pixel(8) - self.line_pixel(0));
        for far in [0.0, first + span].into_iter().filter(|_| !self.flat) {
            pen.fill_rect(0.0, far, size, first);
            pen.fill_rect(far, first, first, span);
        }
        self.fill_with("grid");
        pen.fill_rect(first, first, span + self.grid_pixels(), span + self.grid_pixels());

        pen.scale(self.square_pixels(), self.square_pixels());
        let margin = size * FRAME / self.square_pixels();
        self.fill_with("coordinates");
        // On paper and on a small board, the letters take all the room that the frame has.
        let large = self.flat || size < 300.0;
        let font =
            if large { "600 30px system-ui, sans-serif" } else { "600 23px system-ui, sans-serif" };
        for line in 0..8 {
            let along = margin + f64::from(line) + 0.5;
            self.text(&String::from(char::from(b'a' + line)), font, along, margin * 0.5625);
            self.text(&String::from(char::from(b'1' + line)), font, margin / 2.0, along);
        }
        pen.restore();
    }

    /// Paints one square's felt, and leaves the pen clipped to it with its center as the origin.
    fn ground(&self, column: u32, row: u32, lit: bool) {
        let (pen, grid) = (&self.pen, self.grid_pixels());
        let (left, top) = (self.line_pixel(column) + grid, self.line_pixel(row) + grid);
        let (width, height) = (self.line_pixel(column + 1) - left, self.line_pixel(row + 1) - top);
        pen.begin_path();
        pen.rect(left, top, width, height);
        pen.clip();
        self.fill_with(if lit { "legal" } else { "felt" });
        pen.fill();
        if !lit && !self.flat {
            // A lamp above the middle. One shade a square is far cheaper than a gradient.
            let (across, down) = (f64::from(column) - 3.2, f64::from(row) - 2.8);
            pen.set_fill_style_str("#000");
            pen.set_global_alpha((across * across + down * down) / 170.0);
            pen.fill();
            pen.set_global_alpha(1.0);
            pen.set_fill_style_canvas_pattern(&self.nap);
            pen.fill();
        }
        for (x, y) in [(2, 2), (2, 6), (6, 2), (6, 6)] {
            if (column..=column + 1).contains(&x) && (row..=row + 1).contains(&y) {
                let at = |line| self.line_pixel(line) + grid / 2.0;
                self.spot(&self.palette.get("grid"), at(x), at(y), self.square_pixels() * 0.07);
            }
        }
        pen.translate(left + width / 2.0, top + height / 2.0);
        pen.scale(self.square_pixels(), self.square_pixels());
    }

    fn contents(&self, cell: &Cell) {
        let pointer_color = |pointer| match pointer {
            Pointer::Best => self.palette.get("best"),
            Pointer::Mistake => self.palette.get("mistake"),
            Pointer::Concerned => self.palette.get("dot"),
        };
        // A score is wider than a ring.
        let boxed =
            cell.pointer.filter(|&pointer| pointer == Pointer::Concerned || cell.basis.is_some());
        if let Some(pointer) = boxed {
            self.pen.begin_path();
            self.pen.rect(-0.465, -0.465, 0.93, 0.93);
            self.pen.set_fill_style_str("#ffffff24");
            self.pen.fill();
            self.stroke(
                &pointer_color(pointer),
                if pointer == Pointer::Concerned { 0.04 } else { 0.07 },
            );
        }
        match cell.disc {
            Some(color) if self.flat => {
                self.spot(&self.palette.get(color.keyword()), 0.0, 0.0, DISC_RADIUS + 0.03);
                self.stroke(&self.palette.get("black"), 0.045);
            }
            Some(color) => self.disc(color, cell.pose),
            None => {}
        }
        if let Some(pointer) = cell.pointer.filter(|_| boxed.is_none()) {
            self.ring(pointer, &pointer_color(pointer), cell.text.is_empty());
        }
        if !cell.text.is_empty() {
            self.fill_with(match cell.disc {
                Some(Color::Black) => "on-black",
                Some(Color::White) => "on-white",
                None if cell.marker == Markers::Cells => "black",
                None => "mark",
            });
            let font =
                if cell.basis.is_some() { SCORE_FONT } else { "600 54px system-ui, sans-serif" };
            self.text(&cell.text, font, 0.0, 0.03);
            self.sign_under_score(cell.basis);
        } else if cell.marker == Markers::Dots
            && matches!(cell.pointer, None | Some(Pointer::Concerned))
        {
            self.spot("#00000038", 0.0, 0.025, 0.13);
            self.spot(&self.palette.get("dot"), 0.0, 0.0, 0.12);
        }
        if let Some(color) = cell.disc.filter(|_| cell.stable) {
            self.pen.begin_path();
            self.pen.rect(-0.14, -0.15, 0.28, 0.28);
            self.stroke(&self.palette.get((!color).keyword()), 0.05);
        }
        if cell.last_move && cell.pointer != Some(Pointer::Mistake) {
            let ink =
                cell.disc.filter(|_| self.flat).map_or("last-move", |color| (!color).keyword());
            self.spot(&self.palette.get(ink), 0.0, -0.01, 0.075);
        }
    }

    /// A rule under an exact score, and the two pages of an open book under the book's.
    fn sign_under_score(&self, basis: Option<Basis>) {
        let pen = &self.pen;
        match basis {
            Some(Basis::Exact) => pen.fill_rect(-0.25, 0.22, 0.5, 0.05),
            Some(Basis::Book) => {
                pen.begin_path();
                for side in [-1.0, 1.0] {
                    pen.move_to(0.012 * side, 0.26);
                    for (x, y) in [(0.12, 0.225), (0.12, 0.345), (0.012, 0.38)] {
                        pen.line_to(x * side, y);
                    }
                }
                pen.fill();
            }
            Some(Basis::Estimate) | None => {}
        }
    }

    /// A ring with a tick or a cross in it, so that color is not the only difference.
    fn ring(&self, pointer: Pointer, color: &str, with_sign: bool) {
        const TICK: &[[f64; 4]] = &[[-0.15, 0.01, -0.04, 0.12], [-0.04, 0.12, 0.16, -0.12]];
        const CROSS: &[[f64; 4]] = &[[-0.12, -0.12, 0.12, 0.12], [-0.12, 0.12, 0.12, -0.12]];
        self.spot(if self.flat { CLEAR } else { "#00000059" }, 0.0, 0.0, 0.39);
        if with_sign {
            for [x, y, to_x, to_y] in if pointer == Pointer::Best { TICK } else { CROSS } {
                self.pen.move_to(*x, *y);
                self.pen.line_to(*to_x, *to_y);
            }
        }
        self.pen.set_line_cap("round");
        self.stroke(color, 0.07);
    }

    fn disc(&self, color: Color, pose: Pose) {
        const THICKNESS: f64 = 0.11;
        let pen = &self.pen;
        let (facing, lift) = match pose {
            Pose::Resting => (1.0, 0.0),
            Pose::Landing(progress) => (1.0, (1.0 - progress) * (1.0 - progress)),
            Pose::Turning(progress) => {
                let facing = -cos(progress * TAU / 2.0);
                (facing, (1.0 - facing * facing).sqrt())
            }
        };
        let face = if facing < 0.0 { !color } else { color };
        let width = facing.abs().max(0.02);
        let radius = DISC_RADIUS * (1.0 + 0.1 * lift);

        pen.save();
        pen.scale(width.max(0.3), 1.0);
        self.fill_with_glow(0.01, 0.04, 0.47, &[(0.72, "#00000090"), (1.0, CLEAR)]);
        pen.fill_rect(-0.5, -0.5, 1.0, 1.0);
        pen.restore();

        // Seen from the side, a disc is a stack of slices: half of one color, half of the other.
        let depth =
            if let Pose::Turning(_) = pose { THICKNESS * lift * facing.signum() } else { 0.0 };
        let slices = if depth == 0.0 { 0 } else { 6 };
        for slice in 0..=slices {
            let shade = if 2 * slice < slices { !face } else { face };
            pen.save();
            pen.translate(depth * (f64::from(slice) / 6.0 - 0.5), -0.012);
            pen.scale(width, 1.0);
            if slice == slices {
                self.face(face, radius);
            } else {
                self.spot(&self.palette.get(shade.keyword()), 0.0, 0.0, radius);
            }
            pen.restore();
        }
    }

    /// A rim below and a highlight above, laid over the plain color so that any color gains depth.
    fn face(&self, color: Color, radius: f64) {
        let plain = self.palette.get(color.keyword());
        let (rim, light) = match color {
            Color::Black => {
                ("#000000a0", [(0.0, "#ffffff47"), (0.6, "#ffffff0a"), (1.0, "#00000030")])
            }
            Color::White => {
                ("#00000052", [(0.0, "#ffffffff"), (0.55, "#ffffff00"), (1.0, "#00000024")])
            }
        };
        self.spot(&plain, 0.0, 0.03, radius);
        self.spot(rim, 0.0, 0.03, radius);
        self.spot(&plain, 0.0, 0.0, radius);
        self.fill_with_glow(-0.13, -0.17, 0.66, &light);
        self.pen.fill();
        self.circle(0.0, 0.0, radius - 0.01);
        self.stroke("#ffffff1c", 0.02);
    }
}
