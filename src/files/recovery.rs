//! Keeps unsaved work when the program is ended from outside, as by a dropped SSH link.
//!
//! The recovery file is JSON of its own kind. The tour formats refuse some half-typed tours, and
//! this must take them all.

use std::collections::BTreeMap;
use std::fs::{self, DirBuilder, File};
use std::io::{BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use etcetera::BaseStrategy;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::open;
use crate::app::model::document::{Analysis, Document};
use crate::app::model::problem::Problem;
use crate::app::model::recovery::{Recovered, RecoveryFile, UnsavedWork};
use crate::board::{Board, Square};
use crate::progress::Progress;
use crate::tour::{Fault, Form, Tour};
use crate::words::printable;

const PREFIX: &str = "unsaved-";
const SUFFIX: &str = ".json";

/// What [`write_pending`] would write. It is shared with the signal thread and the panic hook,
/// since the event loop may be stuck writing to a dead terminal.
static PENDING: Mutex<Option<UnsavedWork>> = Mutex::new(None);

#[derive(Deserialize, Serialize)]
struct WorkRecord {
    name: String,
    tours: Vec<TourRecord>,
    /// With the start and the target.
    blocks: Option<(BoardRecord, [FileAndRank; 2])>,
}

type FileAndRank = (u16, u16);

#[derive(Deserialize, Serialize)]
struct BoardRecord {
    size: String,
    piece: String,
    blocked: Vec<FileAndRank>,
}

#[derive(Deserialize, Serialize)]
struct TourRecord {
    board: BoardRecord,
    steps: StepsRecord,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum StepsRecord {
    List(Vec<FileAndRank>),
    /// `written` has the text of the cells that hold no number.
    Grid {
        from_zero: bool,
        numbers: Vec<u32>,
        written: BTreeMap<usize, Box<str>>,
    },
}

/// The user's folder for recovery files, which may not exist yet.
pub(crate) fn folder() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.state_dir().unwrap_or_else(|| base.data_dir()).join("knights"))
}

/// The recovery files in a folder, newest first.
pub fn list(folder: &Path) -> Vec<RecoveryFile> {
    let files = fs::read_dir(folder).into_iter().flatten().filter_map(|entry| {
        let entry = entry.ok()?;
        let name = entry.file_name().into_string().ok()?;
        let age = entry.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default();
        (name.starts_with(PREFIX) && name.ends_with(SUFFIX))
            .then(|| RecoveryFile { path: entry.path(), age })
    });
    files.sorted_by_key(|file| file.age).collect()
}

/// Sets what to keep if the program is ended now.
pub(crate) fn set_pending(work: Option<UnsavedWork>) {
    *PENDING.lock().unwrap_or_else(PoisonError::into_inner) = work;
}

/// Writes the pending work, once. A second caller waits until it is on disk.
pub(crate) fn write_pending() -> Result<()> {
    let mut pending = PENDING.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(work) = pending.take() else { return Ok(()) };
    write(&folder().context("there is no home folder")?, &work)
}

/// Writes a new recovery file that only its owner can read.
///
/// # Errors
/// If the folder cannot be made or written to.
pub fn write(folder: &Path, work: &UnsavedWork) -> Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let record = WorkRecord {
        name: work.name.clone(),
        tours: work.tours.iter().map(|snapshot| TourRecord::new(&snapshot.tour())).collect(),
        blocks: work.blocks.as_ref().map(|problem| {
            (BoardRecord::new(&problem.board), [problem.from, problem.to].map(file_and_rank))
        }),
    };
    // A temporary file has a unique name and is private. It is listed once it gets its suffix.
    let file = tempfile::Builder::new().prefix(PREFIX).tempfile_in(folder)?;
    let mut out = BufWriter::new(file.as_file());
    serde_json::to_writer(&mut out, &record)?;
    out.flush()?;
    drop(out);
    // Some file systems cannot sync, and an unsynced copy is better than none.
    _ = file.as_file().sync_all();
    let mut name = file.path().as_os_str().to_owned();
    name.push(SUFFIX);
    file.persist_noclobber(name)?;
    work.recovered_from.iter().for_each(|older| remove(older));
    Ok(())
}

/// Does nothing if another board has removed the file already.
pub(crate) fn remove(path: &Path) {
    _ = fs::remove_file(path);
}

pub(crate) fn read(path: PathBuf, progress: &Progress) -> Result<Recovered> {
    let read = || -> Result<_> {
        let record: WorkRecord = serde_json::from_reader(BufReader::new(File::open(&path)?))?;
        let analyse = |tour: TourRecord| Ok(Analysis::in_progress(tour.into_tour()?, progress)?);
        let tours: Vec<Analysis> = record.tours.into_iter().map(analyse).collect::<Result<_>>()?;
        let blocks = record.blocks.map(|(board, ends)| -> Result<_> {
            let (board, [from, to]) = (Arc::new(board.into_board()?), ends.map(square));
            board.require_free(from).and(board.require_free(to))?;
            Ok(Problem { board, from, to })
        });
        Ok((Document::unsaved(printable(&record.name), tours), blocks.transpose()?))
    };
    let (document, blocks) =
        read().with_context(|| format!("cannot recover {}", open::name(&path)))?;
    Ok(Recovered { path, document, blocks })
}

fn file_and_rank(square: Square) -> FileAndRank {
    (square.file(), square.rank())
}

fn square((file, rank): FileAndRank) -> Square {
    Square::new(file, rank)
}

impl BoardRecord {
    fn new(board: &Board) -> Self {
        let blocked = board.blocked_squares().map(file_and_rank).collect();
        Self { size: board.size().to_string(), piece: board.piece().flag(), blocked }
    }

    fn into_board(self) -> Result<Board> {
        let mut board = Board::new(self.size.parse()?).with_piece(self.piece.parse()?);
        self.blocked.into_iter().try_for_each(|at| board.block(square(at)))?;
        Ok(board)
    }
}

impl TourRecord {
    fn new(tour: &Tour) -> Self {
        let text = |&fault: &Fault| {
            Some((tour.size().index(fault.square()?), tour.as_written(fault)?.into()))
        };
        let steps = match tour.form() {
            Form::List => {
                StepsRecord::List(tour.order().iter().copied().map(file_and_rank).collect())
            }
            form => StepsRecord::Grid {
                from_zero: form == Form::GridFromZero,
                numbers: tour.numbers().to_vec(),
                written: tour.faults().iter().filter_map(text).collect(),
            },
        };
        Self { board: BoardRecord::new(tour.board()), steps }
    }

    fn into_tour(self) -> Result<Tour> {
        let board = self.board.into_board()?;
        Ok(match self.steps {
            StepsRecord::List(steps) => Tour::from_squares(board, steps.into_iter().map(square)),
            StepsRecord::Grid { from_zero, numbers, mut written } => {
                ensure!(numbers.len() == board.size().area(), "its grid does not fit its board");
                for text in written.values_mut() {
                    *text = printable(text).into();
                }
                let form = if from_zero { Form::GridFromZero } else { Form::GridFromOne };
                Tour::from_grid(board, form, numbers, written)
            }
        })
    }
}
