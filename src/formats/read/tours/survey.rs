//! A whole file: every block is judged, and then the file is either refused or gives its tours.

use std::io::{self, Read, Write};
use std::sync::Arc;

use itertools::Itertools;

use super::build::Tours;
use super::verdict::{BlockVerdict, Judge, Judged};
use super::{context, join, split};
use crate::board::Size;
use crate::formats::read::error::{Flag, ReadError, Reason, Refusal, Remedy};
use crate::formats::read::layout::{Body, LAYOUTS};
use crate::formats::read::limits;
use crate::formats::read::options::{ReadOptions, Reading};
use crate::formats::read::position::Lines;
use crate::formats::read::remedy::Unsettled;
use crate::formats::read::scan::{FEW, Kind, Scan, Syntax, scan};
use crate::formats::read::text::Text;
use crate::progress::Progress;
use crate::words::counted;

/// What judging a block allocates for each of its cells, at most.
const BYTES_A_CELL: usize = 8;

/// The blocks of a file, and what each is taken for.
pub struct FileSurvey {
    scan: Scan,
    options: ReadOptions,
    blocks: Vec<Judged>,
    progress: Progress,
}

impl FileSurvey {
    pub fn new(
        input: impl Read,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        Self::of_text(
            &Arc::new(Text::read_sized(input, options.length, progress)?),
            options,
            progress,
        )
    }

    fn of_text(
        text: &Arc<Text>,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        let syntax =
            if options.reading == Some(Reading::Grid) { Syntax::Grid } else { Syntax::Steps };
        let (scan, unjudged) = scan(text, options, syntax, progress)?;
        let (judge, count, mut blocks) =
            (Judge { scan: &scan, options }, unjudged.len(), Vec::new());
        for (index, block) in unjudged.into_iter().enumerate() {
            progress.report(index, count)?;
            let (first_cell, cells) = (block.first_cell(), block.cell_count());
            let added = limits::require(BYTES_A_CELL * cells)
                .and_then(|()| split::split(judge, block, &mut blocks));
            added.map_err(|reason| text.refusal(scan.places.offset(first_cell), reason))?;
        }
        // Joining and comparing them makes two more lists of them.
        let room = limits::require(3 * size_of_val(&blocks[..]));
        room.map_err(|reason| text.refusal(scan.span.start, reason))?;
        let mut blocks = join::join(judge, blocks);
        context::apply(judge, &mut blocks);
        if options.last {
            let last = blocks.iter().rposition(|judged| judged.verdict.counts()).unwrap_or(0);
            blocks.drain(..last);
        }
        Ok(Self { scan, options: options.clone(), blocks, progress: progress.clone() })
    }

    /// Writes each block, its layout and the rule that decided.
    pub fn explain(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.blocks.is_empty() {
            writeln!(out, "  no block of numbers or squares")?;
        }
        for Judged { block, verdict, trial, .. } in &self.blocks {
            let noun = if block.kind() == Kind::Numbers { "cell" } else { "step" };
            let (cells, rows) =
                (counted(block.cell_count(), noun), counted(block.rows().len(), "row"));
            write!(out, "  {}: {cells} in {rows}", self.scan.lines(block))?;
            if let Some(trial) = trial.filter(|_| verdict.counts()) {
                let (layout, score) = (LAYOUTS[usize::from(trial.layout)].name, trial.score);
                let jumps = counted(score.steps.saturating_sub(1).max(score.legal), "jump");
                write!(out, "; as {layout} on {}, {} of {jumps} legal", trial.size, score.legal)?;
            }
            match verdict {
                BlockVerdict::Valid => {
                    writeln!(out, "\n    A tour: a valid one proves its own layout.")
                }
                BlockVerdict::Broken => writeln!(
                    out,
                    "\n    A broken tour: most of its jumps are legal, or --read says so."
                ),
                BlockVerdict::Shaped => writeln!(
                    out,
                    "\n    A broken tour: it is alone, or has the shape of a tour beside it."
                ),
                BlockVerdict::Text => writeln!(out, "\n    Text: only a few numbers or squares."),
                BlockVerdict::Data => writeln!(
                    out,
                    "\n    Other data: it does not jump, and is blank or repeats itself."
                ),
                BlockVerdict::Refused(reason) => writeln!(out, "\n    Refused: {reason}."),
            }?;
        }
        Ok(())
    }

    /// The tours, unless there are none or a block refuses the file.
    pub fn tours(self) -> Result<Tours, ReadError> {
        let Some(refusal) = self.refusal() else {
            return Ok(Tours::new(self.scan, self.options, self.blocks));
        };
        let (unsettled, text) = (self.unsettled(refusal), Arc::clone(&self.scan.places.text));
        let Self { options, progress, .. } = self;
        Err(unsettled.settle(&options, |options| {
            Self::of_text(&text, options, &progress).ok()?.description()
        }))
    }

    /// What the file holds, unless it is refused.
    fn description(&self) -> Option<String> {
        let tours = self
            .refusal()
            .is_none()
            .then(|| self.blocks.iter().filter(|judged| judged.verdict.is_tour()))?;
        Some(match tours.exactly_one() {
            Ok(Judged { verdict, trial: Some(trial), .. }) => {
                let state = if *verdict == BlockVerdict::Valid { "valid" } else { "not valid" };
                format!("{}, {}, {state}", LAYOUTS[usize::from(trial.layout)].name, trial.size)
            }
            other => counted(other.map_or_else(Iterator::count, |_| 1), "tour"),
        })
    }

    fn refusal(&self) -> Option<Refusal> {
        let (scan, text) = (&self.scan, self.scan.text());
        let of_block = |judged: &Judged, reason| {
            let refusal = scan.refusal(&judged.block, judged.block.first_cell(), reason);
            Refusal {
                at: judged.at.map_or(refusal.at, |offset| text.position(offset as usize)),
                ..refusal
            }
        };
        if let Some(offset) = scan.unclosed {
            return Some(scan.unclosed_refusal(offset));
        }
        let refused = |judged: &Judged| {
            if let BlockVerdict::Refused(reason) = judged.verdict {
                Some(of_block(judged, reason))
            } else {
                None
            }
        };
        let tours = || self.blocks.iter().filter(|judged| judged.verdict.is_tour());
        let is_asked = |judged: &Judged| judged.trial.is_some_and(|trial| trial.is_asked);
        let nothing = match self.options.reading {
            Some(reading) if !tours().any(is_asked) => Some(Reason::NotAsAsked(reading)),
            _ => tours().next().is_none().then_some(Reason::NoTour),
        };
        let nothing = nothing.map(|reason| {
            match self
                .blocks
                .iter()
                .rfind(|it| it.block.cell_count() >= FEW && !it.block.is_sentence())
            {
                Some(judged) => of_block(judged, reason),
                None => text.refusal(scan.span.start, reason),
            }
        });
        self.blocks.iter().find_map(refused).or(nothing).or_else(|| self.too_large())
    }

    /// A few steps can span a huge board, which takes memory that the file does not.
    fn too_large(&self) -> Option<Refusal> {
        let side = self.options.longest_side.unwrap_or(Size::MAX_SIDE);
        let (judge, mut left_out) = (Judge { scan: &self.scan, options: &self.options }, 0);
        for judged in
            self.blocks.iter().filter(|judged| judged.verdict.is_tour() && judged.is_list())
        {
            let (trial, limit) = (judged.trial?, usize::from(side).pow(2));
            let is_proved = judged.verdict == BlockVerdict::Valid
                && trial.size.width().max(trial.size.height()) <= side;
            if !is_proved
                && let Body::Route(route) = judge.candidate(judged)?.body
                && let Some(step) = route.too_far(side)
            {
                let at = route.source.offset(step, &self.scan.places)?;
                return Some(self.scan.text().refusal(at, Reason::BoardTooLarge(side)));
            }
            left_out += trial.size.area().saturating_sub(trial.score.steps as usize);
            if left_out > limit {
                let reason = Reason::Limit { limit, what: "squares left out by its lists" };
                return Some(
                    self.scan.text().refusal(self.scan.offsets(&judged.block).start, reason),
                );
            }
        }
        None
    }

    fn unsettled(&self, refusal: Refusal) -> Unsettled {
        let judged =
            self.blocks.iter().find(|judged| Some(self.scan.lines(&judged.block)) == refusal.lines);
        let trial = judged.and_then(|judged| judged.trial);
        let (board, read) =
            (trial.map(|trial| Flag::Board(trial.size)), |reading| Some(Flag::Read(reading)));
        let readings = trial.map(|trial| trial.reading).into_iter().chain([
            Reading::Grid,
            Reading::RowCol,
            Reading::Indices,
        ]);
        let as_it_stands = [None].into_iter().chain(readings.unique().map(read)).collect_vec();
        let flags = match refusal.reason {
            _ if refusal.lines.is_none() => return Unsettled::new(refusal),
            Reason::NotAsAsked(_) => vec![],
            Reason::Null => vec![vec![Some(Flag::Holes)], vec![board]],
            Reason::OneSquare => vec![vec![Size::new(1, 1).ok().map(Flag::Board), board]],
            Reason::RareLayout(reading) => vec![vec![read(reading)]],
            Reason::Ambiguous(first, second) => vec![vec![read(first)], vec![read(second)]],
            Reason::VariedWording => vec![vec![trial.map(|trial| Flag::Read(trial.reading))]],
            Reason::Paths => vec![vec![Some(Flag::Paths)]],
            Reason::Table => {
                let zeros = judged.map_or(0, |it| {
                    it.block.cells().filter(|&cell| self.scan.cells[cell].raw() == 0).count()
                });
                vec![vec![Some(Flag::Table(if zeros == 1 { "distance" } else { "ways" }))]]
            }
            Reason::Partial if self.options.strict => vec![vec![Some(Flag::Last)], as_it_stands],
            _ => vec![as_it_stands],
        };
        let blocks = || self.blocks.iter().filter(|judged| judged.verdict.counts());
        // The last tour, with those before it as far back as the nearest refusal.
        let tours = blocks()
            .rev()
            .skip_while(|it| !it.verdict.is_tour())
            .take_while(|it| it.verdict.is_tour());
        let instead = tours
            .map(|judged| self.scan.lines(&judged.block))
            .reduce(|later, earlier| Lines { first: earlier.first, ..later });
        let other =
            refusal.lines.zip(trial).filter(|_| refusal.reason == Reason::StepOrRemark).map(
                |(own, trial)| {
                    let lines = Lines {
                        first: own.first.min(refusal.at.line),
                        last: own.last.max(refusal.at.line),
                    };
                    Remedy { lines: Some(lines), flag: Some(Flag::Read(trial.reading)) }
                },
            );
        Unsettled {
            refusal,
            flags,
            other,
            blocks: blocks().map(|judged| self.scan.lines(&judged.block)).collect(),
            instead,
        }
    }
}
