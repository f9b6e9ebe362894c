//! Writes all shortest paths as text, one per line, at close to the speed of copying memory.
//!
//! Paths through the same square share their suffixes. So the last few moves are formatted once for
//! each square and cached, and each line is a prefix followed by a cached suffix.

use std::io::{self, Write};
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::layers::Layers;
use super::shortest::ShortestPaths;
use crate::board::Square;

/// The moves in a cached suffix. A square has at most 8⁶ suffixes, about a quarter of a million.
const SUFFIX_MOVES: usize = 6;
const CHUNK_BYTES: usize = 1 << 16;

impl ShortestPaths {
    /// Writes the paths in order, with a space between squares.
    pub(crate) fn write_lines(
        &self,
        spell: impl Fn(Square) -> String,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Some(layers) = &self.layers else { return Ok(()) };
        let (split, mut names) = (layers.moves().saturating_sub(SUFFIX_MOVES), Names::new(spell));
        let (mut suffixes, mut chunk) =
            (FxHashMap::<Square, Vec<Box<[u8]>>>::default(), Vec::new());
        let (mut prefix, mut suffix_names) = (names.of(self.from()).to_vec(), Vec::new());
        layers.for_each_chain(
            self.from(),
            0..split,
            &mut prefix,
            &mut names,
            &mut |line, square, names| {
                let suffixes = suffixes.entry(square).or_insert_with(|| {
                    let mut all = Vec::new();
                    // Collecting cannot fail.
                    _ = layers.for_each_chain(
                        square,
                        split..layers.moves(),
                        &mut suffix_names,
                        names,
                        &mut |suffix, _, _| {
                            all.push([suffix, b"\n"].concat().into());
                            Ok(())
                        },
                    );
                    all
                });
                for suffix in suffixes {
                    chunk.extend_from_slice(line);
                    chunk.extend_from_slice(suffix);
                    if chunk.len() >= CHUNK_BYTES {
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

/// A cache of formatted square names.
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
    /// Depth-first search from `from` through the layers at `depths`. For each chain of moves, in
    /// order, it appends the names to `line` and calls `visit` with the line and the last square.
    fn for_each_chain<F: Fn(Square) -> String>(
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
        // An explicit stack, because a path through a maze is too long for recursion.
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
