//! `--input`: many requests on all cores, and their replies in order.
//!
//! Workers take requests as they come. Each request has a short channel for its reply, and the
//! channels queue up in order for the writer. So memory stays bounded, however long the input or
//! one reply is, and a program that sends a request and waits gets its answer.

use std::io::{self, BufWriter, Read, Write};
use std::iter::Peekable;
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::sync::{Mutex, RwLock};
use std::thread;

use super::outcome::Outcome;
use super::requests;
use crate::api::{Context, Input, Media, Operation, Output, Problem, write_line};

/// Replies that may be finished while an earlier one is not.
const REPLIES_AHEAD: usize = 256;

/// A reply goes to the writer in pieces of about this size.
const PIECE_BYTES: usize = 16 * 1024;

enum Piece {
    Text(Vec<u8>),
    Failed(Problem),
}

pub fn run(
    operation: &Operation,
    texts: &[(String, String)],
    input: impl Read + Send,
    context: &Context,
) -> Outcome {
    let (queue, replies) = sync_channel(REPLIES_AHEAD);
    let source = Source { requests: requests::split(input).fuse().peekable(), taken: 0 };
    let batch =
        Batch { operation, texts, context, source: Mutex::new(source), alone: RwLock::new(()) };
    let (failed, total) = thread::scope(|scope| {
        let workers: Vec<_> = std::iter::repeat_n(queue, context.budget.cores().total())
            .map(|queue| scope.spawn(|| batch.work(queue)))
            .collect();
        let tally = write_in_order(replies).inspect_err(|_| context.budget.cancel())?;
        for worker in workers {
            worker.join().map_err(|_| Problem::fault())??;
        }
        io::Result::Ok(tally)
    })?;
    match (failed, total) {
        (_, 0) => Err("--input holds no request; write JSON objects, one a line".into()),
        (0, _) => Ok(()),
        _ => Err(format!("{failed} of {total} requests failed").into()),
    }
}

struct Source<I: Iterator> {
    requests: Peekable<I>,
    taken: usize,
}

struct Batch<'a, I: Iterator> {
    operation: &'a Operation,
    texts: &'a [(String, String)],
    context: &'a Context,
    source: Mutex<Source<I>>,
    /// A request that found the memory in use takes this for itself, and runs again.
    alone: RwLock<()>,
}

impl<I: Iterator<Item = io::Result<Vec<u8>>>> Batch<'_, I> {
    fn work(&self, queue: SyncSender<Receiver<Piece>>) -> io::Result<()> {
        loop {
            let (reply, pieces) = sync_channel(2);
            let body = {
                let mut source = self.source.lock().expect("reading does not panic");
                let Some(body) = source.requests.next().transpose()? else { return Ok(()) };
                source.taken += 1;
                queue.send(pieces).map_err(|_| io::ErrorKind::BrokenPipe)?;
                body
            };
            if let Err(error) = self.answer(body, &mut Pieces(&reply)) {
                reply.send(Piece::Failed(error.downcast()?)).ok();
            }
        }
    }

    fn answer(&self, body: Vec<u8>, pieces: &mut Pieces) -> io::Result<()> {
        let budget = &self.context.budget;
        let budget = budget.clone().with_memory(budget.memory().new_account());
        let context = Context { budget, ..self.context.clone() };
        let run = |body| {
            self.operation
                .run(Input { texts: self.texts.to_vec(), body, ..Input::default() }, &context)
        };
        let first_try = {
            let _turn = self.alone.read();
            run(body.clone())
        };
        let (answer, _options) = match first_try {
            Err(problem) if problem.is_transient() => {
                let _turn = self.alone.write();
                run(body)
            }
            outcome => outcome,
        }?;
        let mut out = Output::with_capacity(PIECE_BYTES, pieces);
        if answer.media() == Media::JSON || self.is_single() {
            answer.write(&mut out, &context)?;
        } else {
            // Among several replies, one that has lines of its own becomes a JSON string.
            let mut text = Vec::new();
            answer.write(&mut Output::new(&mut text), &context)?;
            serde_json::to_writer(&mut out, &String::from_utf8_lossy(&text))?;
        }
        out.flush()
    }

    fn is_single(&self) -> bool {
        let mut source = self.source.lock().expect("reading does not panic");
        source.taken == 1 && source.requests.peek().is_none()
    }
}

struct Pieces<'a>(&'a SyncSender<Piece>);

impl Write for Pieces<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(Piece::Text(bytes.to_vec())).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Returns how many requests failed, and how many there were.
fn write_in_order(replies: Receiver<Receiver<Piece>>) -> io::Result<(usize, usize)> {
    let mut out = BufWriter::with_capacity(4 * PIECE_BYTES, io::stdout().lock());
    let (mut failed, mut total) = (0, 0);
    while let Some(pieces) = receive(&replies, &mut out)? {
        let mut is_line_ended = false;
        let mut has_text = false;
        while let Some(piece) = receive(&pieces, &mut out)? {
            match piece {
                Piece::Text(text) => {
                    (is_line_ended, has_text) = (text.ends_with(b"\n"), true);
                    out.write_all(&text)?;
                }
                Piece::Failed(problem) => {
                    if has_text && !is_line_ended {
                        out.write_all(b"\n")?;
                    }
                    write_line(&mut out, &problem)?;
                    (is_line_ended, failed) = (true, failed + 1);
                }
            }
        }
        if !is_line_ended {
            out.write_all(b"\n")?;
        }
        total += 1;
    }
    out.flush().map(|()| (failed, total))
}

/// Flushes before it waits, so that no finished reply is held back.
fn receive<T>(channel: &Receiver<T>, out: &mut impl Write) -> io::Result<Option<T>> {
    match channel.try_recv() {
        Err(TryRecvError::Empty) => out.flush().map(|()| channel.recv().ok()),
        received => Ok(received.ok()),
    }
}
