//! The pairs as a PNG file: row 1 across, row 2 up, and gold where stopping wins.
//!
//! It has numbers and no words, so that one picture serves every language.

use png::{BitDepth, ColorType, Compression, Encoder, EncodingError};

use super::Pairs;

/// All in pixels. A phone shows the picture at about half of this size.
const LONG_SIDE: usize = 720;
const SHORT_SIDE: usize = 160;
const LARGEST_CELL: usize = 56;
/// Smaller cells get no lines between them.
const SMALLEST_RULED: usize = 6;
/// A lone mark any smaller would be lost on a phone.
const SMALLEST_MARK: usize = 5;
const GAP: usize = 12;
const AXIS_WIDTH: usize = 3;

/// Each digit is seven lines of five dots.
const DIGITS: [[u8; 7]; 10] = [
    [0x0e, 0x11, 0x11, 0x11, 0x11, 0x11, 0x0e],
    [0x04, 0x0c, 0x04, 0x04, 0x04, 0x04, 0x0e],
    [0x0e, 0x11, 0x01, 0x02, 0x04, 0x08, 0x1f],
    [0x1e, 0x01, 0x01, 0x0e, 0x01, 0x01, 0x1e],
    [0x02, 0x06, 0x0a, 0x12, 0x1f, 0x02, 0x02],
    [0x1f, 0x10, 0x1e, 0x01, 0x01, 0x11, 0x0e],
    [0x06, 0x08, 0x10, 0x1e, 0x11, 0x11, 0x0e],
    [0x1f, 0x01, 0x02, 0x04, 0x08, 0x08, 0x08],
    [0x0e, 0x11, 0x11, 0x0e, 0x11, 0x11, 0x0e],
    [0x0e, 0x11, 0x11, 0x0f, 0x01, 0x02, 0x0c],
];
const DOT: usize = 3;
const DIGIT_WIDTH: usize = 6 * DOT;
const DIGIT_HEIGHT: usize = 7 * DOT;

/// An index into [`PALETTE`].
#[derive(Clone, Copy)]
enum Colour {
    Background,
    Loses,
    Wins,
    Axes,
}

const PALETTE: [[u8; 3]; 4] = [[24, 26, 32], [56, 62, 78], [255, 196, 46], [226, 229, 236]];

/// Where the sizes of one row lie, in pixels from the left or from the bottom.
struct Axis {
    largest: usize,
    start: usize,
    cell: usize,
}

impl Axis {
    /// Cells are square, unless that would leave this side a sliver.
    fn new(largest: u16, sizes: [u16; 2], start: usize) -> Self {
        let largest = usize::from(largest);
        let longest = usize::from(sizes[0].max(sizes[1]));
        let cell = (LONG_SIDE / (longest + 1)).max(SHORT_SIDE / (largest + 1));
        Self { largest, start, cell: cell.clamp(1, LARGEST_CELL) }
    }

    fn end(&self) -> usize {
        self.start + (self.largest + 1) * self.cell
    }

    fn middle(&self, size: usize) -> usize {
        self.start + size * self.cell + self.cell / 2
    }

    /// The first pixel and the number of pixels of a size's mark.
    fn span(&self, size: u16, at_least: usize) -> (usize, usize) {
        let rule = if self.cell < SMALLEST_RULED { 0 } else { self.cell.div_ceil(24) };
        let length = (self.cell - rule).max(at_least);
        (self.middle(size.into()) - length / 2, length)
    }

    /// Round numbers, far enough apart for labels that take this much room.
    fn labelled(&self, room: usize) -> impl Iterator<Item = usize> {
        let mut steps = [1, 2, 5, 10, 20, 50, 100].into_iter();
        (0..=self.largest).step_by(steps.find(|step| step * self.cell >= room).unwrap_or(200))
    }
}

struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    fn fill(
        &mut self,
        (left, width): (usize, usize),
        (bottom, height): (usize, usize),
        colour: Colour,
    ) {
        for line in self.pixels.rchunks_mut(self.width).skip(bottom).take(height) {
            line[left..][..width].fill(colour as u8);
        }
    }

    fn write(&mut self, number: usize, left: usize, bottom: usize) {
        for (place, digit) in number.to_string().bytes().enumerate() {
            for (up, dots) in DIGITS[usize::from(digit - b'0')].iter().rev().enumerate() {
                for across in (0..5).filter(|across| dots << across & 0x10 != 0) {
                    let left = left + place * DIGIT_WIDTH + across * DOT;
                    self.fill((left, DOT), (bottom + up * DOT, DOT), Colour::Axes);
                }
            }
        }
    }

    fn draw_axes(&mut self, across: &Axis, up: &Axis) {
        let left = across.start - 2 * AXIS_WIDTH;
        let bottom = up.start - 2 * AXIS_WIDTH;
        self.fill((left, across.end() - left), (bottom, AXIS_WIDTH), Colour::Axes);
        self.fill((left, AXIS_WIDTH), (bottom, up.end() - bottom), Colour::Axes);
        for size in across.labelled(width_of(across.largest) + GAP) {
            let middle = across.middle(size);
            self.fill((middle - 1, AXIS_WIDTH), (bottom - GAP / 2, GAP / 2), Colour::Axes);
            self.write(size, middle - width_of(size) / 2, GAP);
        }
        for size in up.labelled(DIGIT_HEIGHT + 2 * GAP) {
            let middle = up.middle(size);
            self.fill((left - GAP / 2, GAP / 2), (middle - 1, AXIS_WIDTH), Colour::Axes);
            self.write(size, left - GAP - width_of(size), middle - DIGIT_HEIGHT / 2);
        }
    }

    fn encode(&self) -> Result<Vec<u8>, EncodingError> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(PALETTE.as_flattened());
        encoder.set_compression(Compression::Balanced);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(file)
    }
}

fn width_of(number: usize) -> usize {
    number.to_string().len() * DIGIT_WIDTH - DOT
}

pub(super) fn png(pairs: &Pairs) -> Vec<u8> {
    let sizes @ [first, second] = pairs.sizes;
    let margin = 2 * GAP + 2 * AXIS_WIDTH;
    let across = Axis::new(first, sizes, width_of(second.into()) + margin);
    let up = Axis::new(second, sizes, DIGIT_HEIGHT + margin);
    let width = across.end() + width_of(first.into()) / 2 + GAP;
    let height = up.end() + 2 * GAP;
    let mut canvas =
        Canvas { width, height, pixels: vec![Colour::Background as u8; width * height] };
    canvas.draw_axes(&across, &up);
    for [x, y] in pairs.all().filter(|pair| pairs.wins(*pair) == Some(false)) {
        canvas.fill(across.span(x, 1), up.span(y, 1), Colour::Loses);
    }
    // Larger marks would blot out a dense pattern.
    let is_sparse = pairs.winning().count() <= 2 * usize::from(first.min(second) + 1);
    let mark = if is_sparse { SMALLEST_MARK } else { 1 };
    for [x, y] in pairs.winning() {
        canvas.fill(across.span(x, mark), up.span(y, mark), Colour::Wins);
    }
    canvas.encode().expect("the canvas has the size that its header gives")
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::{rules::samples::record, solver::Solver};

    /// The colour at the middle of each pair's cell, read back from the file.
    fn read_back(game: &str) -> (Pairs, impl Fn([u16; 2]) -> u8) {
        let position = record(game).position().clone();
        let sizes = position.table().pair().unwrap();
        let pairs = Pairs::new(&Solver::new().strategy(&position), &position, sizes);
        let mut reader = png::Decoder::new(Cursor::new(png(&pairs))).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        assert!(frame.width.max(frame.height) < 1_200, "{game}");
        let margin = 2 * GAP + 2 * AXIS_WIDTH;
        let across = Axis::new(sizes[0], sizes, width_of(sizes[1].into()) + margin);
        let up = Axis::new(sizes[1], sizes, DIGIT_HEIGHT + margin);
        let colour_at = move |[x, y]: [u16; 2]| {
            let line = frame.height as usize - 1 - up.middle(y.into());
            pixels[line * frame.line_size + across.middle(x.into())]
        };
        (pairs, colour_at)
    }

    #[test]
    fn each_cell_has_the_colour_of_its_pair() {
        for game in [
            "rows 9 14",
            "rows 1 1 after 1:1 2:1",
            "rows 100 60",
            "rows 20 9 take 2,4 misere",
            "rows 1000 2 take 1-3",
            "rows 2 1000 take 1-3",
        ] {
            let (pairs, colour_at) = read_back(game);
            for pair in pairs.all() {
                let colour = match pairs.wins(pair) {
                    Some(true) => Colour::Wins,
                    Some(false) => Colour::Loses,
                    None => Colour::Background,
                };
                assert_eq!(colour_at(pair), colour as u8, "{game}: {pair:?}");
            }
        }
    }

    #[test]
    fn a_thin_line_is_drawn_thick_enough_to_see() {
        let (_, colour_at) = read_back("rows 800 800");
        let gold = (0..=800).filter(|y| colour_at([400, *y]) == Colour::Wins as u8);
        assert!(gold.eq(396..=404));
    }
}
