//! Writes every path as a line of text, at about the speed of copying it.
//!
//! Paths that pass through one square end in the same ways. So the last few moves are spelt once
//! for each square, and each line is a beginning followed by one of those endings.

use std::io::{self, Write};
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::layers::Layers;
use super::shortest::ShortestPaths;
use crate::board::Square;

/// So many moves have at most a quarter of a million endings.
const ENDING: usize = 6;
const CHUNK: usize = 1 << 16;

impl ShortestPaths {
    /// In order, with a space between two squares.
    pub(crate) fn write_lines(
        &self,
        spell: impl Fn(Square) -> String,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Some(layers) = &self.layers else { return Ok(()) };
        let (fork, mut names) = (layers.moves().saturating_sub(ENDING), Names::new(spell));
        let (mut endings, mut chunk) = (FxHashMap::<Square, Vec<Box<[u8]>>>::default(), Vec::new());
        let (mut beginning, mut ending_names) = (names.of(self.from()).to_vec(), Vec::new());
        layers.each_chain(
            self.from(),
            0..fork,
            &mut beginning,
            &mut names,
            &mut |line, square, names| {
                let endings = endings.entry(square).or_insert_with(|| {
                    let mut all = Vec::new();
                    // Collecting cannot fail.
                    _ = layers.each_chain(
                        square,
                        fork..layers.moves(),
                        &mut ending_names,
                        names,
                        &mut |ending, _, _| {
                            all.push([ending, b"\n"].concat().into());
                            Ok(())
                        },
                    );
                    all
                });
                for ending in endings {
                    chunk.extend_from_slice(line);
                    chunk.extend_from_slice(ending);
                    if chunk.len() >= CHUNK {
                        out.write_all(&chunk)?;
                        chunk.clear();
                    }
                }
                Ok(())
            },
        )?;
        out.write_all(&chunk)
    }
}

/// The spelling of each square that has come up.
struct Names<F> {
    spell: F,
    known: FxHashMap<Square, String>,
}

impl<F: Fn(Square) -> String> Names<F> {
    fn new(spell: F) -> Self {
        Self { spell, known: FxHashMap::default() }
    }

    fn of(&mut self, square: Square) -> &[u8] {
        self.known.entry(square).or_insert_with(|| (self.spell)(square)).as_bytes()
    }
}

impl Layers {
    /// Visits each chain of moves from a square through some depths, in order, with its names
    /// added to `line` and with its last square.
    fn each_chain<F: Fn(Square) -> String>(
        &self,
        from: Square,
        depths: Range<usize>,
        line: &mut Vec<u8>,
        names: &mut Names<F>,
        visit: &mut impl FnMut(&[u8], Square, &mut Names<F>) -> io::Result<()>,
    ) -> io::Result<()> {
        if depths.is_empty() {
            return visit(line, from, names);
        }
        // A path through a maze is too long for recursion.
        let mut stack = vec![(self.neighbours(from, depths.start + 1), line.len())];
        while let Some((choices, length)) = stack.last_mut() {
            line.truncate(*length);
            let Some(square) = choices.next() else {
                stack.pop();
                continue;
            };
            line.push(b' ');
            line.extend_from_slice(names.of(square));
            match depths.start + stack.len() {
                depth if depth == depths.end => visit(line, square, names)?,
                depth => stack.push((self.neighbours(square, depth + 1), line.len())),
            }
        }
        Ok(())
    }
}
