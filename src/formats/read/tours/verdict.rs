//! Decides what one block is, with no regard to the rest of the file.

use itertools::Itertools;

use crate::board::Size;
use crate::formats::read::cell::Point;
use crate::formats::read::error::Reason;
use crate::formats::read::layout::{Body, Candidate, Input, LAYOUTS, Route, SAMPLE, Score};
use crate::formats::read::options::{ReadOptions, Reading};
use crate::formats::read::scan::{Block, FEW, Kind, Scan};
use crate::formats::read::table::{Table, labels};
use crate::tour::Tour;

/// The cells of the smallest grid that has a jump from every side, 3x3.
const SMALLEST_GRID: usize = 9;
/// The squares of the smallest whole board that has a tour, 3x4.
pub const SMALLEST_TOUR: usize = 12;
/// The steps of the ring of 3x3. No accident makes a tour this long.
const SHORTEST_PROOF: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockVerdict {
    /// A layout makes it a valid tour.
    Valid,
    /// One common layout makes most of its jumps legal.
    Broken,
    /// No layout does, but it is written as a tour beside it is, or is all that the file holds.
    Shaped,
    /// A few numbers or squares.
    Text,
    /// A table of figures, one in which most numbers repeat, or a board with no jump on it.
    Data,
    Refused(Reason),
}

impl BlockVerdict {
    pub fn is_tour(self) -> bool {
        matches!(self, Self::Valid | Self::Broken | Self::Shaped)
    }

    /// Whether it is a tour, or may be one.
    pub fn counts(self) -> bool {
        !matches!(self, Self::Text | Self::Data)
    }
}

/// What is kept of a candidate. The candidate itself is made again when it is wanted.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub layout: u8,
    variant: u8,
    pub reading: Reading,
    pub score: Score,
    pub size: Size,
    pub is_as_written: bool,
    pub is_asked: bool,
}

impl Trial {
    pub fn is_list(self) -> bool {
        self.reading != Reading::Grid
    }

    pub fn rare(self) -> Option<Reading> {
        LAYOUTS[usize::from(self.layout)].rare
    }

    /// Whether `--read` asks for just this reading, so that it stands however badly it jumps.
    fn is_forced(self) -> bool {
        self.is_asked && (self.is_as_written || self.rare().is_some())
    }

    /// Whether its numbers are small enough for a board that so few of them could fill.
    fn is_compact(self) -> bool {
        if self.is_list() {
            self.size.area() <= 64 + 4 * self.score.steps as usize
        } else {
            self.score.fits
        }
    }

    /// Whether following a grid's cells leads back to the start by legal jumps.
    fn is_circuit(self) -> bool {
        self.reading == Reading::Directions && self.score.legal + 1 == self.score.steps
    }

    /// Whether it has too many legal jumps to have them by chance.
    fn is_telling(self) -> bool {
        let steps = self.score.steps;
        match self.reading {
            Reading::Grid if self.is_as_written => steps > 1,
            _ if self.is_as_written => steps >= FEW as u32,
            _ if 2 * self.score.distinct <= steps => false,
            Reading::RowCol | Reading::XY if self.rare().is_none() => {
                steps >= SHORTEST_PROOF || (steps >= FEW as u32 && self.score.is_flawless())
            }
            _ => steps >= SHORTEST_PROOF || self.reading == Reading::Directions,
        }
    }
}

/// A block and what it is taken for.
pub struct Judged {
    pub block: Block,
    pub verdict: BlockVerdict,
    /// The reading that is taken, or else the likeliest.
    pub trial: Option<Trial>,
    /// The trial's candidate, if it is costly to make again or has been changed.
    pub kept: Option<Box<Candidate>>,
    /// The offset that a refusal points at, if not the block's first cell.
    pub at: Option<u32>,
}

impl Judged {
    pub fn score(&self) -> Score {
        self.trial.map(|trial| trial.score).unwrap_or_default()
    }

    /// Whether it is a valid tour, and so long that it proves how the file is to be cut.
    pub fn is_proof(&self) -> bool {
        self.verdict == BlockVerdict::Valid && self.score().steps >= SHORTEST_PROOF
    }

    /// Whether it mostly jumps, and has each square of a board about once or is very long.
    pub fn is_one_tour(&self) -> bool {
        let score = self.score();
        self.verdict == BlockVerdict::Valid
            || (score.jumps()
                && score.has_few_repeats()
                && (score.is_full || score.steps as usize >= SAMPLE))
    }

    pub fn is_list(&self) -> bool {
        self.trial.is_some_and(Trial::is_list)
    }

    pub fn refuse(&mut self, reason: Reason, at: Option<usize>) {
        (self.verdict, self.at) = (BlockVerdict::Refused(reason), at.map(|offset| offset as u32));
    }
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub scan: &'a Scan,
    pub options: &'a ReadOptions,
}

/// The candidates of a block that are worth remembering, each with its doubt.
#[derive(Default)]
struct Trials {
    all: Vec<(Trial, Option<Reason>)>,
    last: Option<Box<Candidate>>,
}

impl Trials {
    /// The first with the largest share of legal jumps.
    fn best(&self, is_eligible: impl Fn(Trial) -> bool) -> Option<(Trial, Option<Reason>)> {
        let eligible = self.all.iter().copied().filter(|&(trial, _)| is_eligible(trial));
        eligible.rev().max_by_key(|(trial, doubt)| {
            (trial.score.is_valid(), doubt.is_none(), trial.score.legal_share())
        })
    }
}

impl<'a> Judge<'a> {
    pub fn input(self, block: &'a Block) -> Input<'a> {
        Input { scan: self.scan, block, options: self.options }
    }

    /// The candidate that a block is taken as.
    pub fn candidate(self, judged: &Judged) -> Option<Candidate> {
        let made = |trial: Trial| {
            let all = (LAYOUTS[usize::from(trial.layout)].candidates)(self.input(&judged.block));
            all.into_iter().nth(trial.variant.into())
        };
        judged.kept.as_deref().cloned().or_else(|| made(judged.trial?))
    }

    pub fn route(self, judged: &Judged) -> Option<Route> {
        if let Body::Route(route) = self.candidate(judged)?.body { Some(route) } else { None }
    }

    /// None if its board is large, since the tour is made only to answer one question.
    pub fn tour(self, judged: &Judged) -> Option<Tour> {
        judged.trial.filter(|trial| trial.size.area() <= SAMPLE)?;
        Some(match self.candidate(judged)?.body {
            Body::Grid(grid) => grid.into_tour(&self.scan.places).0,
            Body::Route(route) => {
                let placement = route.placement(self.options);
                route.into_tour(self.options, placement).0
            }
        })
    }

    /// Tries the layouts in order, until one proves itself.
    fn trials(self, block: &Block) -> Trials {
        let mut trials = Trials::default();
        for (index, layout) in LAYOUTS.iter().enumerate() {
            for (variant, mut candidate) in
                (0..=u8::MAX).zip((layout.candidates)(self.input(block)))
            {
                let ((score, size), reading) =
                    (candidate.measure(self.options), candidate.reading());
                let is_asked = self.is_asked(block, reading, layout.rare);
                let is_as_written = candidate.is_as_written;
                let trial = Trial {
                    layout: index as u8,
                    variant,
                    reading,
                    score,
                    size,
                    is_as_written,
                    is_asked,
                };
                let doubt = candidate.doubt.filter(|_| !is_asked);
                if doubt == Some(Reason::Margin) && !score.is_valid() {
                    continue;
                }
                trials.all.push((trial, doubt));
                let is_large = score.steps as usize >= SAMPLE;
                let is_settled =
                    (score.is_valid() && trial.is_telling()) || (is_large && score.jumps());
                if is_settled && doubt.is_none() && (is_asked || self.options.reading.is_none()) {
                    trials.last = is_large.then(|| Box::new(candidate));
                    trials.all.drain(..trials.all.len() - 1);
                    return trials;
                }
            }
        }
        trials
    }

    fn is_asked(self, block: &Block, reading: Reading, rare: Option<Reading>) -> bool {
        let opens_with = |sign: &[u8]| {
            self.scan.text().bytes()[self.scan.places.offset(block.first_cell())..]
                .starts_with(sign)
        };
        self.options.reading.is_some_and(|asked| match (asked, block.kind()) {
            // `E 8` and `r1c5` are each a name and a pair.
            (Reading::RowCol, Kind::Numbers) if reading == Reading::Squares => true,
            (Reading::Squares, Kind::Pairs) => opens_with(b"r"),
            _ => asked == reading || Some(asked) == rare,
        })
    }

    pub fn judge(self, block: Block) -> Judged {
        let trials = self.trials(&block);
        let (verdict, trial) = self.decide(&block, &trials);
        Judged { block, verdict, trial, kept: trials.last, at: None }
    }

    /// The block as `--read` demands, whatever else it may be.
    pub fn forced(self, block: &Block) -> Option<Judged> {
        let (trial, _) = self.trials(block).best(Trial::is_forced)?;
        Some(Judged {
            block: block.clone(),
            verdict: BlockVerdict::Broken,
            trial: Some(trial),
            kept: None,
            at: None,
        })
    }

    fn decide(self, block: &Block, trials: &Trials) -> (BlockVerdict, Option<Trial>) {
        let jumps = |trial: Trial| trial.score.jumps() && trial.is_telling();
        let asked = trials.best(|trial| trial.is_forced() || (trial.is_asked && jumps(trial)));
        if let Some((best, doubt)) =
            asked.filter(|&(trial, _)| jumps(trial)).or_else(|| trials.best(jumps))
        {
            let is_rival = |other: Trial| {
                jumps(other)
                    && (best.is_list() || !best.is_as_written)
                    && other.reading != best.reading
                    && other.rare().is_none()
                    && 2 * other.score.legal > best.score.legal
            };
            let verdict = match (doubt, best.rare(), trials.best(is_rival)) {
                (Some(reason), ..) => BlockVerdict::Refused(reason),
                _ if best.score.is_valid() => BlockVerdict::Valid,
                _ if best.is_asked => BlockVerdict::Broken,
                (_, Some(rare), _) if !best.score.is_flawless() && !best.is_circuit() => {
                    BlockVerdict::Refused(Reason::RareLayout(rare))
                }
                (_, None, Some((rival, _))) => {
                    BlockVerdict::Refused(Reason::Ambiguous(best.reading, rival.reading))
                }
                _ => BlockVerdict::Broken,
            };
            return (verdict, Some(best));
        }
        // With no jumps to go by, the likeliest reading is the one that repeats itself least.
        let plain = trials.all.iter().map(|&(trial, _)| trial).filter(|trial| {
            trial.is_as_written
                && (trial.is_compact() || !trial.is_list() || block.kind() != Kind::Numbers)
        });
        let plain = plain.rev().max_by_key(|trial| {
            4 * u64::from(trial.score.distinct) / u64::from(trial.score.steps.max(1))
        });
        let grid = trials
            .all
            .iter()
            .map(|&(trial, _)| trial)
            .find(|trial| trial.is_as_written && !trial.is_list());
        match asked {
            _ if self.is_text(block) => (BlockVerdict::Text, grid.or(plain)),
            _ if self.is_data(block, grid, trials) || self.is_table_of_figures(block, trials) => {
                (BlockVerdict::Data, grid)
            }
            Some((asked, _)) => (BlockVerdict::Broken, Some(asked)),
            None => (BlockVerdict::Refused(Reason::NoJumps), plain),
        }
    }

    fn is_text(self, block: &Block) -> bool {
        let (count, first_row) = (block.cell_count(), self.scan.row(block.rows()[0]));
        let is_header = || {
            block.rows().len() == 1
                && labels(first_row, true).is_some_and(|labels| labels.start <= 1)
        };
        block.is_sentence()
            || block.is_second_spelling
            || match block.kind() {
                Kind::Numbers => {
                    count < SMALLEST_GRID
                        || is_header()
                        || !block.cells().any(|cell| self.scan.cells[cell].is_number())
                }
                Kind::Squares | Kind::Pairs => count < FEW,
            }
    }

    /// Degrees, distances, an empty board, or a puzzle with only its start.
    fn is_data(self, block: &Block, grid: Option<Trial>, trials: &Trials) -> bool {
        if block.kind() != Kind::Numbers {
            return false;
        }
        let numbers = || {
            block
                .cells()
                .map(|cell| self.scan.cells[cell])
                .filter(|cell| cell.is_number() && !(-1..=0).contains(&cell.raw()))
        };
        let Some(Trial { score, size, .. }) = grid else { return numbers().nth(1).is_none() };
        let is_also_a_list = |(trial, _): &(Trial, _)| {
            trial.is_list()
                && trial.reading != Reading::Indices
                && trial.score.steps as usize >= SMALLEST_TOUR
                && trial.score.has_few_repeats()
        };
        // Distances rise by jumps too, but only as far as the board is wide.
        let longest_chain = u32::from(size.width() + size.height()) / 2 + 2;
        score.steps <= 1
            || (3 * score.distinct <= score.steps + 3
                && score.legal
                    <= longest_chain.max(if score.steps as usize >= SAMPLE { 4096 } else { 0 })
                && !trials.all.iter().any(is_also_a_list)
                && !self.has_aliased_rows(block))
    }

    /// Timings or a progress bar: the first column rises, and the numbers are too large for any
    /// board that so few of them could fill.
    fn is_table_of_figures(self, block: &Block, trials: &Trials) -> bool {
        let firsts = block
            .rows()
            .iter()
            .filter_map(|&row| self.scan.row(row).iter().find_map(|cell| cell.number()));
        block.kind() == Kind::Numbers
            && (FEW..=Size::MAX_SIDE.into()).contains(&block.rows().len())
            && block.width().is_some_and(|width| width <= 5)
            && firsts.is_sorted_by(|a, b| a < b)
            && !trials.all.iter().any(|(trial, _)| trial.is_as_written && trial.is_compact())
    }

    /// Whether its rows are all the same, as Python's `[[0] * n] * n` makes them.
    pub fn has_aliased_rows(self, block: &Block) -> bool {
        Table::new(self.scan, block).is_some_and(|mut table| {
            table.trim_for_tour();
            let rows = (0..table.rows.len()).map(|row| table.row(row));
            table.rows.len() >= FEW && rows.clone().all_equal() && !table.row(0).iter().all_equal()
        })
    }

    /// Whether its squares or numbers are simply in order, as in a key to the board.
    pub fn is_in_order(self, judged: &Judged) -> bool {
        match self.candidate(judged).map(|candidate| candidate.body) {
            Some(Body::Grid(grid)) => grid.values.iter().map(|cell| cell.raw()).is_sorted(),
            Some(Body::Route(route)) => {
                let is_monotonic = |axis: usize| {
                    let lines = route.points.iter().map(|point: &Point| point.0[axis]);
                    lines.clone().is_sorted() || lines.rev().is_sorted()
                };
                judged.score().has_few_repeats() && (is_monotonic(0) || is_monotonic(1))
            }
            None => false,
        }
    }
}
