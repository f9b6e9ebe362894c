//! Says what was made of each block, for `check --explain`.

use std::io::{self, Write};

use super::block::Block;
use super::choose::{Trial, choose};
use super::layout::Bar;
use super::options::ReadOptions;
use super::point::Spelling;
use super::summary::{Fate, Summary};
use super::text::Text;
use crate::words::counted;

pub fn block(
    text: &Text,
    block: &Block,
    summary: &Summary,
    options: &ReadOptions,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "  {}: {}", text.places.lines(&block.tokens(text)), contents(block))?;
    if let Some(choice) = choose(text, block, options) {
        let width = choice.trials.iter().map(|trial| trial.name.len()).max().unwrap_or(0);
        for trial in &choice.trials {
            let (name, score) = (trial.name, trial.score);
            writeln!(out, "    {name:width$}  {score}; {}", outcome(trial, &choice.winner))?;
        }
        for assumption in &choice.candidate.assumptions {
            let lines = || text.places.lines(&assumption.tokens.span().unwrap_or_default());
            let note = assumption
                .guess
                .note()
                .unwrap_or_else(|| format!("A caption is set aside, on {}.", lines()));
            writeln!(out, "    {note}")?;
        }
    }
    let fate = match summary.fate {
        Fate::Tour => "A tour: its jumps are mostly legal, or its steps are most of a board.",
        Fate::Sibling => "A tour: it is written as another in this file is.",
        Fate::Fallback => "A tour: nothing in this file is more like one.",
        Fate::PassedOver => "Passed over: it is not like a tour, nor written as one here is.",
        Fate::Excerpt => "Passed over: it repeats an end of the tour beside it.",
        Fate::Unlisted => "Passed over: it is prose, or part of the lines of a tour.",
    };
    writeln!(out, "    {fate}")?;
    match summary.refusal.as_deref().filter(|_| summary.fate.is_tour()) {
        Some(refusal) => writeln!(out, "    Refused: {refusal}."),
        None => Ok(()),
    }
}

fn contents(block: &Block) -> String {
    match block {
        Block::Table(rows) => {
            format!("{} in {}", counted(block.len(), "cell"), counted(rows.len(), "row"))
        }
        Block::List(list) if list.spelling() == Spelling::Name => counted(block.len(), "square"),
        Block::List(_) => counted(block.len(), "pair"),
    }
}

fn outcome(trial: &Trial, winner: &Trial) -> &'static str {
    match trial.bar {
        Bar::Written if trial.name == winner.name => "taken, since nothing is clearly better",
        Bar::Form if trial.name == winner.name => "taken for its form",
        _ if trial.name == winner.name => "taken, as the best",
        _ if trial.is_over_the_bar => "beaten",
        Bar::FarBetter => "not far better than as written",
        _ => "too few",
    }
}
