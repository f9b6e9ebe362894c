//! Tries the layouts on one block, and compares them. This is the one place where a reading wins.

use super::block::{Block, List, Row};
use super::candidate::{Candidate, Structure};
use super::cutoffs::{CLEAR_LEAD, DECISIVE, FEWEST_LEGAL, MOST, NO_LEAD};
use super::error::ReadError;
use super::layout::{Bar, Listing, OF_LISTS, OF_TABLES, TourLayout};
use super::numbering;
use super::options::{ReadOptions, Reading};
use super::point::Spelling;
use super::route::Notation;
use super::score::Score;
use super::text::Text;
use super::trim::Table;

/// A layout that was tried, and how it did.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub name: &'static str,
    pub bar: Bar,
    pub score: Score,
    pub is_over_the_bar: bool,
}

/// The reading of a block.
#[derive(Debug)]
pub struct Choice<'a> {
    pub candidate: Candidate<'a>,
    pub winner: Trial,
    pub trials: Vec<Trial>,
    /// Whether it would be valid as a list of indices, which its shape forbids.
    pub is_valid_as_indices: bool,
}

/// None if `--read` allows no reading of it, or if it is all captions.
pub fn choose<'a>(
    text: &'a Text,
    block: &'a Block,
    options: &'a ReadOptions,
) -> Option<Choice<'a>> {
    match block {
        Block::Table(rows) => of_table(text, rows, options),
        Block::List(list) => of_list(text, list, options),
    }
}

fn of_table<'a>(text: &'a Text, rows: &[Row], options: &'a ReadOptions) -> Option<Choice<'a>> {
    let table = Table::new(text, rows, options)?;
    let mut contest = Contest::new(text, options);
    // `grid[step] = cell` is a common bug, so a block that is plainly a grid stays one.
    let is_plainly_a_grid = || {
        let (matrix, None) = table.rectangle() else { return table.rows()[0].is_nested };
        let (matrix, _) = table.peel(matrix);
        options.reading != Some(Reading::Indices)
            && matrix.height() > 1
            && (table.rows()[0].is_nested || matrix.width == matrix.height())
    };
    let mut is_valid_as_indices = false;
    for layout in OF_TABLES {
        if !contest.is_open_to(layout) {
            continue;
        }
        let Some(candidate) = (layout.apply)(&table) else { continue };
        if layout.bar == Bar::FarBetter && is_plainly_a_grid() {
            is_valid_as_indices |= matches!(candidate.shape, Structure::List(_))
                && candidate.score(text).reaches(DECISIVE)
                && contest.verdict(&candidate).1;
        } else {
            contest.enter(layout, candidate);
        }
    }
    contest.finish().map(|choice| Choice { is_valid_as_indices, ..choice })
}

fn of_list<'a>(text: &'a Text, list: &'a List, options: &'a ReadOptions) -> Option<Choice<'a>> {
    let listing = Listing::new(text, list, options);
    let is_allowed = match (list.spelling(), listing.notation) {
        (Spelling::Name, _) => options.allows(Reading::Squares),
        // `r4c1` and `e 4` are names and pairs alike.
        (Spelling::Labelled, _) | (_, Notation::Squares) => true,
        _ => options.reading != Some(Reading::Squares),
    };
    let mut contest = Contest::new(text, options);
    for layout in OF_LISTS {
        let is_any_list = layout.readings.contains(&Reading::Squares);
        if (is_allowed || !is_any_list)
            && contest.is_open_to(layout)
            && let Some(candidate) = (layout.apply)(&listing)
        {
            contest.enter(layout, candidate);
        }
    }
    contest.finish()
}

struct Contest<'a> {
    text: &'a Text,
    options: &'a ReadOptions,
    trials: Vec<Trial>,
    /// The score of the block as written, and whether that reading is refused.
    written: Option<(Score, bool)>,
    best: Option<(Trial, Candidate<'a>)>,
}

impl<'a> Contest<'a> {
    fn new(text: &'a Text, options: &'a ReadOptions) -> Self {
        Self { text, options, trials: Vec::new(), written: None, best: None }
    }

    /// Whether the layout is allowed, and could still win.
    fn is_open_to<F>(&self, layout: &TourLayout<F>) -> bool {
        let perfect = Score { legal: 1, judged: 1 };
        let can_win = match (layout.bar, self.written, &self.best) {
            (_, _, Some((best, _))) if best.bar == Bar::Form => {
                best.score.share() < MOST.as_fraction() && layout.bar != Bar::Form
            }
            (Bar::Better, Some((written, false)), _) => !written.reaches(DECISIVE),
            (Bar::FarBetter, Some((written, _)), _) => {
                written.legal < FEWEST_LEGAL || perfect.leads(written, CLEAR_LEAD)
            }
            _ => true,
        };
        can_win && self.options.reading.is_none_or(|asked| layout.readings.contains(&asked))
    }

    fn enter<F>(&mut self, layout: &TourLayout<F>, candidate: Candidate<'a>) {
        let score = candidate.score(self.text);
        let is_only_hope = self.options.reading.is_some_and(|asked| asked != Reading::Grid)
            && self.written.is_none();
        let (written, is_refused) = self.written.unwrap_or_default();
        let is_over_the_bar = match layout.bar {
            Bar::Written | Bar::Form => true,
            _ if is_only_hope => true,
            Bar::Better if is_refused => score.reaches(MOST) || score.legal == score.judged,
            Bar::Better => {
                let is_a_board = matches!(candidate.shape, Structure::Grid(_))
                    && !written.is_convincing()
                    && (score.is_convincing() || score.legal == score.judged);
                score.share() > written.share() && (score.reaches(MOST) || is_a_board)
            }
            Bar::FarBetter => {
                score.is_convincing()
                    && score.legal > FEWEST_LEGAL
                    && score.leads(written, CLEAR_LEAD)
            }
        };
        let trial = Trial { name: layout.name, bar: layout.bar, score, is_over_the_bar };
        self.trials.push(trial);
        if layout.bar == Bar::Written {
            self.written = Some((score, candidate.refusal.is_some()));
        }
        match self.best.take() {
            best if !is_over_the_bar => self.best = best,
            Some((best, mut other))
                if best.bar != Bar::Written && !score.leads(best.score, NO_LEAD) =>
            {
                if best.bar == Bar::FarBetter
                    && !best.score.leads(score, NO_LEAD)
                    && other.refusal.is_none()
                {
                    other.refusal = self.ambiguity(&other, &candidate);
                }
                self.best = Some((best, other));
            }
            _ => self.best = Some((trial, candidate)),
        }
    }

    /// Of two readings that fit equally, the first is taken only if they agree on the verdict.
    fn ambiguity(&self, first: &Candidate<'_>, second: &Candidate<'_>) -> Option<ReadError> {
        let Structure::Grid(matrix) = &first.shape else { return None };
        let [(first, is_valid), (second, is_valid_too)] =
            [first, second].map(|one| self.verdict(one));
        (is_valid != is_valid_too).then(|| ReadError::Ambiguous {
            at: self.text.position(matrix.span().start),
            first: format!("a {first}"),
            second: format!("a {second}"),
        })
    }

    /// The name of a candidate's reading, and whether it is a valid tour.
    fn verdict(&self, candidate: &Candidate<'_>) -> (String, bool) {
        let (text, notes) = (self.text, &mut Vec::new());
        match &candidate.shape {
            Structure::Grid(matrix) if matrix.size().is_some() => {
                let (tour, name) = numbering::tour(
                    text,
                    matrix,
                    matrix.copy_cells(&text.tokens),
                    self.options,
                    notes,
                );
                (name, tour.is_valid())
            }
            Structure::List(route) => {
                (route.name(), route.left_out() == 0 && route.tour(self.options, notes).is_valid())
            }
            _ => ("grid".to_owned(), false),
        }
    }

    fn finish(self) -> Option<Choice<'a>> {
        let (winner, candidate) = self.best?;
        Some(Choice { candidate, winner, trials: self.trials, is_valid_as_indices: false })
    }
}
