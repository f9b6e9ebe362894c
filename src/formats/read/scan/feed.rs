//! Feeds a scanner. Once an input proves large, one thread reads it while another scans.

use std::io::Read;
use std::sync::mpsc;
use std::thread;

use super::decode::TextDecoder;
use super::scanner::Scanner;
use crate::formats::read::error::{MAX_BYTES, ReadError};
use crate::progress::Progress;

/// Less than this is scanned in the time that a thread takes to pay for itself.
const LARGE: usize = 4 << 20;

pub(super) fn feed(
    input: impl Read,
    scanner: &mut Scanner,
    progress: &Progress,
) -> Result<(), ReadError> {
    let mut source = ChunkReader { decoder: TextDecoder::new(input), progress };
    source.feed(scanner, LARGE)?;
    if source.decoder.bytes_read() >= LARGE {
        if thread::available_parallelism().is_ok_and(|cores| cores.get() > 1) {
            source.feed_another_thread(scanner)?;
        }
        source.feed(scanner, MAX_BYTES + 1)?;
    }
    if source.decoder.bytes_read() > MAX_BYTES {
        return Err(ReadError::TooLong { at: scanner.at });
    }
    Ok(())
}

struct ChunkReader<'a, R> {
    decoder: TextDecoder<R>,
    progress: &'a Progress,
}

impl<R: Read> ChunkReader<'_, R> {
    /// Fills `chunk`, unless the input has ended or `until` bytes have been read.
    fn next(&mut self, chunk: &mut Vec<u8>, until: usize) -> Result<bool, ReadError> {
        let done = self.decoder.bytes_read();
        // The length is unknown, so this nears 100% and never arrives.
        self.progress.report(done, done + (32 << 20))?;
        Ok(done < until && self.decoder.next_chunk(chunk)?)
    }

    fn feed(&mut self, scanner: &mut Scanner, until: usize) -> Result<(), ReadError> {
        let mut chunk = Vec::new();
        while self.next(&mut chunk, until)? {
            scanner.scan(&chunk)?;
        }
        Ok(())
    }

    /// Reads nothing if there is no thread to be had.
    fn feed_another_thread(&mut self, scanner: &mut Scanner) -> Result<(), ReadError> {
        thread::scope(|scope| {
            let (to_scan, chunks) = mpsc::sync_channel::<Vec<u8>>(2);
            let (to_reuse, spent) = mpsc::channel();
            let scan = move || {
                chunks
                    .into_iter()
                    .try_for_each(|chunk| scanner.scan(&chunk).map(|()| _ = to_reuse.send(chunk)))
            };
            let Ok(worker) = thread::Builder::new().spawn_scoped(scope, scan) else {
                return Ok(());
            };
            loop {
                let mut chunk = spent.try_recv().unwrap_or_default();
                if !self.next(&mut chunk, MAX_BYTES + 1)? || to_scan.send(chunk).is_err() {
                    break;
                }
            }
            drop(to_scan);
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}
