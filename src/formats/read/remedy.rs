//! Finds the flags that settle a refusal, by reading the file again with them.

use itertools::Itertools;

use super::error::{BlockChoice, Flag, ReadError, Refusal, Remedy};
use super::options::ReadOptions;
use super::position::Lines;

/// No more blocks than this are offered to choose from.
const MAX_CHOICES: usize = 200;

/// A refusal, and what might settle it.
pub struct Unsettled {
    pub refusal: Refusal,
    /// Flags that would give the refused block a verdict. Of each group, the first that works is named.
    pub flags: Vec<Vec<Option<Flag>>>,
    /// One more remedy to try.
    pub other: Option<Remedy>,
    /// The lines of the blocks that were read, or nearly.
    pub blocks: Vec<Lines>,
    /// The lines to read instead.
    pub instead: Option<Lines>,
}

impl Unsettled {
    pub fn new(refusal: Refusal) -> Self {
        Self { refusal, flags: Vec::new(), other: None, blocks: Vec::new(), instead: None }
    }

    /// `describe` says what the file holds with some options, if it is read with them.
    pub fn settle(
        self,
        options: &ReadOptions,
        describe: impl Fn(&ReadOptions) -> Option<String>,
    ) -> ReadError {
        let Self { mut refusal, flags, other, blocks, instead } = self;
        let works = |remedy: &Remedy| {
            (remedy.lines.is_some() || remedy.flag.is_some())
                && remedy.applied_to(options).is_none_or(|options| describe(&options).is_some())
        };
        let own = refusal.lines;
        let first_that_works = |group: Vec<Option<Flag>>| {
            // Another reading of one block is no reason to read the others so.
            let choices = if instead.is_some() && group.first() == Some(&None) {
                [own, None]
            } else {
                [None, own]
            };
            let remedies =
                group.into_iter().flat_map(|flag| choices.map(|lines| Remedy { lines, flag }));
            remedies.dedup().find(works)
        };
        let elsewhere = Some(Remedy { lines: instead, flag: None }).filter(works);
        refusal.remedies = elsewhere
            .into_iter()
            .chain(flags.into_iter().filter_map(first_that_works))
            .chain(other.filter(works))
            .dedup()
            .collect();
        let choice = |lines: Lines| {
            Some(BlockChoice { lines, description: describe(&options.clone().lines(Some(lines)))? })
        };
        refusal.blocks = blocks.into_iter().dedup().take(MAX_CHOICES).filter_map(choice).collect();
        refusal.into()
    }
}
