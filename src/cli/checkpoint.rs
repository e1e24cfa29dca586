//! `queenside count --checkpoint`: saving a count as it goes, and going on from what was saved.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{process, thread};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::outcome::Outcome;
use crate::queens::count::{Checkpoint, Progress};

/// The pause between two saves doubles from the first of these to the second.
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

/// One count's file. It is named after the count, so that many can share a folder.
pub(super) struct CheckpointFile {
    path: PathBuf,
    count: String,
}

#[derive(Serialize, Deserialize, PartialEq)]
struct Saved {
    count: String,
    parts_done: u64,
    subtotal: u64,
    /// A damaged or edited file would otherwise give a wrong total.
    checksum: String,
}

impl CheckpointFile {
    /// `count` names all that decides which parts there are, and what each holds.
    pub fn new(folder: &Path, count: String) -> Self {
        Self { path: folder.join(format!("count-{}.checkpoint", digest(&count))), count }
    }

    /// What was saved, or the start. It saves too, so that a folder that is of no use shows at once.
    pub fn open(&self) -> Outcome<Checkpoint> {
        let checkpoint = match fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Checkpoint::default(),
            Err(error) => return Err(self.fault(error).into()),
            Ok(json) => self.verified(&json).ok_or_else(|| {
                self.fault("it is damaged; delete it, and the count starts again")
            })?,
        };
        self.save(checkpoint).map_err(|error| self.fault(error))?;
        Ok(checkpoint)
    }

    /// Runs `count`, and saves its `progress` from time to time and at its end.
    pub fn save_during<T>(&self, progress: &Progress, count: impl FnOnce() -> T) -> T {
        thread::scope(|scope| {
            let (_counting, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                let (mut pause, mut is_counting) = (FIRST_PAUSE, true);
                while is_counting {
                    is_counting = ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout);
                    pause = LONGEST_PAUSE.min(2 * pause);
                    // A full disk is no reason to throw the running count away.
                    if let Err(error) = self.save(progress.checkpoint()) {
                        writeln!(io::stderr(), "queenside: {}", self.fault(error)).ok();
                    }
                }
            });
            count()
        })
    }

    fn verified(&self, json: &[u8]) -> Option<Checkpoint> {
        let saved: Saved = serde_json::from_slice(json).ok()?;
        let checkpoint = Checkpoint { parts: saved.parts_done, subtotal: saved.subtotal };
        (saved == self.record(checkpoint)).then_some(checkpoint)
    }

    fn record(&self, Checkpoint { parts, subtotal }: Checkpoint) -> Saved {
        let checksum = digest(&format!("{} {parts} {subtotal}", self.count));
        Saved { count: self.count.clone(), parts_done: parts, subtotal, checksum }
    }

    /// The rename leaves the old file or the new one, whenever the process is killed.
    fn save(&self, checkpoint: Checkpoint) -> io::Result<()> {
        self.path.parent().map(fs::create_dir_all).transpose()?;
        let draft = self.path.with_extension(format!("{}.draft", process::id()));
        let mut file = File::create(&draft)?;
        file.write_all(&serde_json::to_vec(&self.record(checkpoint))?)?;
        file.sync_all()?;
        fs::rename(draft, &self.path)
    }

    fn fault(&self, cause: impl std::fmt::Display) -> String {
        format!("checkpoint: {}: {cause}", self.path.display())
    }
}

fn digest(text: &str) -> String {
    let first = *Sha256::digest(text).first_chunk().expect("SHA-256 has 32 bytes");
    format!("{:016x}", u64::from_be_bytes(first))
}
