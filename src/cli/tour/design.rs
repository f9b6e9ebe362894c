//! `tour --symmetry`, `--fewest`, `--most` and `--effort`.

use clap::{ArgGroup, Args, ValueEnum};

use crate::tour::{BuildOptions, DesignOptions, Objective, Symmetry};

const DESIGN: &str = "A designed tour, on up to 40,000 squares";

// Clap would take a doc comment for the command's own.
#[derive(Debug, Args)]
#[command(group = ArgGroup::new("designed").multiple(true).conflicts_with("every"))]
pub(super) struct DesignFlags {
    /// A tour that looks the same after this turn of the board
    #[arg(long, value_name = "TURN", group = "designed", help_heading = DESIGN)]
    symmetry: Option<SymmetryChoice>,
    /// Search for as few as possible; implies --closed, unless both ends are given
    #[arg(long, value_name = "WHAT", group = "designed", help_heading = DESIGN)]
    fewest: Option<FewestChoice>,
    /// Search for as many as possible, in the same way
    #[arg(long, value_name = "WHAT", group = "designed", conflicts_with = "fewest", help_heading = DESIGN)]
    most: Option<MostChoice>,
    /// How hard to search: 10 takes a few seconds, and 100 ten times as long
    #[arg(long, value_name = "N", requires = "designed", conflicts_with = "every", default_value_t = DesignOptions::DEFAULT_EFFORT, value_parser = clap::value_parser!(u32).range(1..), help_heading = DESIGN)]
    effort: u32,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum SymmetryChoice {
    Half,
    Quarter,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum FewestChoice {
    Crossings,
    Turns,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum MostChoice {
    Crossings,
}

impl DesignFlags {
    pub fn objective(&self) -> Option<Objective> {
        match (self.fewest, self.most) {
            (Some(FewestChoice::Crossings), _) => Some(Objective::FewestCrossings),
            (Some(FewestChoice::Turns), _) => Some(Objective::FewestTurns),
            (None, Some(MostChoice::Crossings)) => Some(Objective::MostCrossings),
            (None, None) => None,
        }
    }

    /// The label of the progress bar.
    pub fn activity(&self) -> &'static str {
        if self.objective().is_some() || self.symmetry.is_some() { "searching" } else { "building" }
    }

    pub fn options(&self, build: BuildOptions) -> DesignOptions {
        let symmetry = self.symmetry.map(|choice| match choice {
            SymmetryChoice::Half => Symmetry::HalfTurn,
            SymmetryChoice::Quarter => Symmetry::QuarterTurn,
        });
        DesignOptions::new(build).symmetry(symmetry).objective(self.objective()).effort(self.effort)
    }
}
