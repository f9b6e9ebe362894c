//! A file of paths, each with its verdict.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::board_spec::BoardSpec;
use crate::board::{Board, Message, Size, Square, message};
use crate::formats::{Lines, Position, Walk, Walks};
use crate::paths::{self, Coverage, Path, PathCache, PathFault, ShortestPaths};
use crate::progress::Progress;
use crate::words::counted;

#[derive(Debug)]
pub struct Attempt {
    pub walk: Walk,
    pub ends: [Square; 2],
    pub moves: usize,
    /// The fewest moves between its own ends.
    pub shortest: Option<usize>,
    pub faults: Vec<PathFault>,
}

#[derive(Debug)]
pub struct PathsReport {
    pub board: Board,
    /// There is at least one.
    pub attempts: Vec<Attempt>,
    /// The start and the target, where they are demanded.
    pub demanded: [Option<Square>; 2],
    pub ignored: Vec<Lines>,
    pub notes: Vec<String>,
    shortcuts: PathCache,
}

/// An end of a path is off the board, so that there is no question for it to answer.
#[derive(Debug, thiserror::Error)]
#[error("{written} is off the {size} board; give the right one with --board")]
pub struct StrayEnd {
    pub at: Position,
    written: String,
    size: Size,
}

impl PathsReport {
    pub fn new(walks: Walks, spec: &BoardSpec, progress: &Progress) -> Result<Self> {
        let board = spec.board_instead_of(walks.board)?;
        let (demanded, count) = (spec.ends(&board)?, walks.all.len());
        let (mut attempts, mut shortcuts) = (Vec::with_capacity(count), PathCache::default());
        for walk in walks.all {
            progress.report(attempts.len(), count)?;
            let squares = walk.squares();
            let moves = squares.len() - 1;
            let Some((from, to)) = squares[0].zip(squares[moves]) else {
                let step = if squares[0].is_none() { 0 } else { moves };
                bail!(StrayEnd {
                    at: walk.position(step),
                    written: walk.written(step),
                    size: board.size()
                });
            };
            let (ends, faults) = ([from, to], paths::faults(&board, &squares));
            attempts.push(Attempt {
                walk,
                ends,
                moves,
                shortest: shortcuts.find(&board, ends, progress)?,
                faults,
            });
        }
        let mut notes = walks.notes;
        notes.extend(hint_on_ends(&attempts, spec, demanded, board.size()));
        Ok(Self { board, attempts, demanded, ignored: walks.ignored, notes, shortcuts })
    }

    /// The ends that are demanded, or else those that most of the paths have.
    pub fn common_ends(&self) -> [Square; 2] {
        let fits = |ends: &[Square; 2]| {
            self.demanded
                .iter()
                .zip(ends)
                .all(|(wanted, end)| wanted.is_none_or(|wanted| wanted == *end))
        };
        let counts = self.attempts.iter().map(|attempt| attempt.ends).counts();
        let all = self.attempts.iter().rev().map(|attempt| attempt.ends);
        let common = all.max_by_key(|ends| (fits(ends), counts[ends])).unwrap_or([Square::A1; 2]);
        [0, 1].map(|end| self.demanded[end].unwrap_or(common[end]))
    }

    /// Which of the shortest paths between two squares are here.
    pub fn coverage(
        &self,
        [from, to]: [Square; 2],
        most_absent: usize,
        progress: &Progress,
    ) -> Result<Coverage> {
        if !self.board.is_free(from) || !self.board.is_free(to) {
            return Ok(Coverage::default());
        }
        let paths = ShortestPaths::find(&self.board, from, to, progress)?;
        let valid = self
            .attempts
            .iter()
            .filter(|attempt| attempt.ends == [from, to] && self.is_valid(attempt));
        Ok(Coverage::new(
            &paths,
            valid.map(|attempt| attempt.walk.squares().into_iter().flatten().collect()),
            most_absent,
        ))
    }

    pub fn is_valid(&self, attempt: &Attempt) -> bool {
        attempt.faults.is_empty()
            && attempt.shortest == Some(attempt.moves)
            && self.wrong_end(attempt).is_none()
    }

    pub fn valid_count(&self) -> usize {
        self.attempts.iter().filter(|attempt| self.is_valid(attempt)).count()
    }

    /// A shortest path between the ends of one that is longer.
    pub fn shorter(&self, attempt: &Attempt) -> Option<&Path> {
        self.shortcuts.get(attempt.ends).filter(|_| attempt.shortest < Some(attempt.moves))
    }

    fn wrong_end(&self, attempt: &Attempt) -> Option<Message> {
        let wrong = |(end, verb): (usize, &str)| {
            let (own, wanted) = (attempt.ends[end], self.demanded[end]?);
            let [found, asked] = [own, wanted].map(|square| attempt.walk.name(square));
            (own != wanted).then(|| message![format!("it {verb} on "), found, ", not ", asked])
        };
        ["starts", "ends"].into_iter().enumerate().find_map(wrong)
    }

    /// `legal, but 10 moves where 6 suffice`
    pub fn verdict(&self, attempt: &Attempt) -> Message {
        let moves = counted(attempt.moves, "move");
        match (&attempt.faults[..], self.wrong_end(attempt), attempt.shortest) {
            ([], Some(wrong), _) => message!["legal, but ", wrong],
            ([], None, Some(1)) if attempt.moves > 1 => {
                format!("legal, but {moves} where 1 suffices").into()
            }
            ([], None, Some(fewest)) if fewest < attempt.moves => {
                format!("legal, but {moves} where {fewest} suffice").into()
            }
            ([], ..) => format!("legal and shortest, {moves}").into(),
            (faults, ..) => {
                let noun = |fault: &PathFault| match fault {
                    PathFault::BadJump(_) => "bad jump",
                    PathFault::Blocked(_) => "blocked square",
                    PathFault::OffBoard(_) => "off-board step",
                };
                let count = |kind: &str| {
                    counted(faults.iter().filter(|fault| noun(fault) == kind).count(), kind)
                };
                format!("not legal: {}", faults.iter().map(noun).unique().map(count).join(", "))
                    .into()
            }
        }
    }
}

/// Says which ends would fit, if every path has those that are demanded but counts its rows from
/// the bottom.
fn hint_on_ends(
    attempts: &[Attempt],
    spec: &BoardSpec,
    demanded: [Option<Square>; 2],
    size: Size,
) -> Option<String> {
    let own = attempts.iter().map(|attempt| attempt.ends).all_equal_value().ok()?;
    let has_numbers = attempts.iter().all(|it| it.walk.has_own_notation() && !it.walk.is_endless());
    rows_from_the_bottom(own.map(Some), demanded, size)
        .filter(|_| spec.has_named_ends() && has_numbers)
}

/// The note for a list of pairs whose ends are as demanded only if it calls `a1` 0,0.
pub fn rows_from_the_bottom(
    own: [Option<Square>; 2],
    demanded: [Option<Square>; 2],
    size: Size,
) -> Option<String> {
    let flags = ["--from", "--to"].into_iter().zip(own).zip(demanded);
    let ends = flags.filter_map(|((flag, own), wanted)| Some((flag, own?, wanted?))).collect_vec();
    let all_fit = |name: fn(usize, usize) -> [usize; 2]| {
        ends.iter().all(|&(_, own, wanted)| {
            size.row_column(own).map(|(row, column)| name(row, column))
                == Some([wanted.file(), wanted.rank()].map(usize::from))
        })
    };
    let is_unmet = ends.iter().any(|(_, own, wanted)| own != wanted);
    (is_unmet && (all_fit(|row, column| [column, row]) || all_fit(|x, y| [x, y]))).then(|| {
        format!(
            "It seems to take 0,0 for a1, but rows count from the top, so that is {}. These ends would fit: {}.",
            size.top_left(),
            ends.iter().map(|(flag, own, _)| format!("{flag} {own}")).join(" ")
        )
    })
}

impl Attempt {
    /// The squares of a fault as the file writes them, if that is not by their names.
    pub fn in_file_notation(&self, fault: PathFault) -> Option<String> {
        let written = |step: usize| self.walk.written(step);
        match fault {
            _ if !self.walk.has_own_notation() => None,
            PathFault::BadJump(step) => Some(format!("{} to {}", written(step), written(step + 1))),
            PathFault::Blocked(step) => Some(written(step)),
            PathFault::OffBoard(_) => None,
        }
    }

    /// One of its faults in words. `squares` are its own.
    pub fn describe(&self, fault: PathFault, squares: &[Option<Square>]) -> Message {
        let square = |step: usize| squares[step].unwrap_or(Square::A1);
        match fault {
            PathFault::BadJump(step) => {
                let (from, to) = (square(step), square(step + 1));
                message![
                    format!("bad jump at move {}, ", step + 1),
                    self.walk.name(from),
                    " to ",
                    self.walk.name(to),
                    format!(": {}", from.offset_to(to))
                ]
            }
            PathFault::Blocked(0) => message!["it starts on ", square(0), ", which is blocked"],
            PathFault::Blocked(step) => {
                message![format!("move {step} lands on "), square(step), ", which is blocked"]
            }
            PathFault::OffBoard(step) => {
                format!("move {step} lands on {}, which is off the board", self.walk.written(step))
                    .into()
            }
        }
    }
}
