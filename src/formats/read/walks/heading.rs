//! Tells two squares that only name the ends, as in `From a1 to h8`, from a path of one jump.

use itertools::Itertools;

use crate::formats::read::block::List;
use crate::formats::read::cutoffs::SHORTEST_SIDE;
use crate::formats::read::point::Spelling;
use crate::formats::read::text::Text;
use crate::formats::read::wording::WordSet;

/// What a list of two squares or more is, as far as it shows by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    Path,
    /// It ends in a colon.
    Heading,
    /// A heading, unless a path of the file has the same [`ListForm`].
    LikelyHeading,
}

/// How a list begins. The paths that one program printed share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ListForm {
    spelling: Spelling,
    /// The words before the first step, and between it and a second on its line.
    pub wording: WordSet,
    has_a_step_a_line: bool,
}

impl ListForm {
    pub fn of(text: &Text, list: &List) -> Self {
        let has_a_step_a_line = list.rows().next().is_some_and(|row| row.len() == 1);
        let link = if has_a_step_a_line { WordSet::NONE } else { list.link(text) };
        let wording = list.lead(text) | link;
        Self { spelling: list.spelling(), wording, has_a_step_a_line }
    }
}

impl ListKind {
    pub fn of(text: &Text, list: &List) -> Self {
        let (spelling, points, wording) =
            (list.spelling(), list.points(), list.steps.syntax.wording);
        let has_a_jump = points.iter().tuple_windows().any(|(a, b)| b.is_jump_from(*a, text.piece));
        let is_prose = !has_a_jump && wording.is_prose();
        let is_likely = if let &[_, to] = points {
            if text.follows_a_colon(spelling.end(text, to)) {
                return Self::Heading;
            }
            is_prose
                || list.has_a_link(text)
                || (!has_a_jump && spelling.is_bare() && list.range.start == 0)
        } else {
            is_prose
                && list.rows().all(|row| row.len() < SHORTEST_SIDE)
                && list.rows().any(|row| row.len() == 2)
        };
        if is_likely { Self::LikelyHeading } else { Self::Path }
    }
}
