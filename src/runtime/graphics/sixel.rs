//! DEC's sixel format, with a fixed palette.
//!
//! It is written here because `icy_sixel` and `sixel-image` take longer than a frame may, even with
//! the palette given. `docs/performance.md` has the figures.

use std::fmt::Write;
use std::sync::LazyLock;

use itertools::Itertools;

use crate::picture::colour::{self, Rgb};
use crate::picture::raster::Raster;

/// Colours are told apart to this many bits each.
const BITS: u32 = 6;
const UNKNOWN: u8 = u8::MAX;

static PALETTE: LazyLock<Vec<Rgb>> = LazyLock::new(colour::palette);

pub struct Encoder {
    /// The nearest colour of the palette, for those colours that have come up.
    nearest: Vec<u8>,
}

impl Default for Encoder {
    fn default() -> Self {
        Self { nearest: vec![UNKNOWN; 1 << (3 * BITS)] }
    }
}

impl Encoder {
    fn index(&mut self, [red, green, blue, _]: [u8; 4]) -> u8 {
        let coarse = [red, green, blue].map(|level| level >> (8 - BITS));
        let known = &mut self.nearest
            [coarse.iter().fold(0, |key, &level| key << BITS | usize::from(level))];
        if *known == UNKNOWN {
            let distance = |colour: &&Rgb| -> u32 {
                let apart =
                    |at: usize| u32::from((colour.0[at] >> (8 - BITS)).abs_diff(coarse[at]));
                (0..3).map(|at| apart(at).pow(2)).sum()
            };
            *known = PALETTE.iter().position_min_by_key(distance).unwrap_or(0) as u8;
        }
        *known
    }

    /// Shows parts of one height side by side, from the cursor.
    pub fn write(&mut self, parts: &[Raster], out: &mut String) {
        let height = parts[0].area.height as usize;
        let width: usize = parts.iter().map(|part| part.area.width as usize).sum();
        // For each colour, the six pixels of each column of a band.
        let (mut columns, mut is_defined) = (vec![Vec::<u8>::new(); PALETTE.len()], [false; 256]);
        // Writing to a string cannot fail. The rest of a last band of under six rows is left as it is.
        _ = write!(out, "\x1bP0;1q\"1;1;{width};{height}");
        for top in (0..height).step_by(6) {
            out.push_str(if top == 0 { "" } else { "-" });
            for y in top..height.min(top + 6) {
                let mut x = 0;
                for part in parts {
                    let row =
                        &part.pixels()[y * part.area.width as usize..][..part.area.width as usize];
                    for run in row.chunk_by(|a, b| a == b) {
                        let columns = &mut columns[usize::from(self.index(run[0]))];
                        columns.resize(columns.len().max(x + run.len()), 0);
                        columns[x..x + run.len()].iter_mut().for_each(|six| *six |= 1 << (y - top));
                        x += run.len();
                    }
                }
            }
            let used = columns.iter_mut().enumerate().filter(|(_, columns)| !columns.is_empty());
            for (nth, (index, columns)) in used.enumerate() {
                out.push_str(if nth == 0 { "" } else { "$" });
                if !std::mem::replace(&mut is_defined[index], true) {
                    let [red, green, blue] =
                        PALETTE[index].0.map(|level| (100 * u32::from(level) + 127) / 255);
                    _ = write!(out, "#{index};2;{red};{green};{blue}");
                }
                out.push('#');
                push_number(index, out);
                columns.chunk_by(|a, b| a == b).for_each(|run| push_run(run, out));
                columns.clear();
            }
        }
        out.push_str("\x1b\\");
    }
}

fn push_run(run: &[u8], out: &mut String) {
    let sixel = char::from(b'?' + run[0]);
    if run.len() > 3 {
        out.push('!');
        push_number(run.len(), out);
        out.push(sixel);
    } else {
        out.extend(std::iter::repeat_n(sixel, run.len()));
    }
}

/// Quicker than `write!`, which matters because a picture has thousands of numbers.
fn push_number(number: usize, out: &mut String) {
    if number >= 10 {
        push_number(number / 10, out);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}
