//! Making a page's chunks on blocking threads, one ahead of the reader.
//!
//! Streams share a few threads, so a call there is short. A search that needs longer for its next
//! solution goes on as a heavy job.

use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::{Duration, Instant};

use bytes::Bytes;
use futures_util::{Stream, stream};
use tokio::sync::mpsc;

use super::page::{Chunk, CutReason, Page};
use crate::budget::{Budget, Stopped};
use crate::http::streaming::Cut;
use crate::http::{App, Problem};
use crate::jobs::{Load, Ticket};
use crate::queens::solve::Unfinished;

/// Up to this n, even a drawing of every solution is light work.
const LIGHT_UP_TO: u32 = 10;

/// The longest call on the threads that streams share.
const TURN: Duration = Duration::from_millis(50);

/// Above this n one solution can outlast a turn, so no turn is wasted on trying.
const SLOW_ABOVE: u32 = 200_000;

/// One being made, one being sent, and the tail of the one before in the connection's buffer.
const CHUNKS_HELD: usize = 3;

pub(super) struct Pump {
    app: App,
    /// The page, and the ticket that pays for it. Each call keeps both until it has ended.
    shared: Arc<(Mutex<Page>, Ticket)>,
    /// The longest search between two solutions.
    timeout: Duration,
    /// Whether the last chunk took more than a turn.
    is_slow: bool,
    has_begun: bool,
}

impl Pump {
    pub fn admit(app: App, page: Page, timeout: Duration) -> Result<Self, Problem> {
        let n = page.query().board.n();
        let load = match n {
            ..=LIGHT_UP_TO => Load::Light,
            _ => Load::Stream { bytes: page.memory_needed(CHUNKS_HELD, app.jobs.threads()) },
        };
        let shared = Arc::new((Mutex::new(page), app.jobs.admit(load)?));
        Ok(Self { app, shared, timeout, is_slow: n > SLOW_ABOVE, has_begun: false })
    }

    /// The next chunk. Until the first has gone out, a problem can still be the reply.
    pub async fn next(&mut self) -> Result<Chunk, Problem> {
        let mut searched = Duration::ZERO;
        let reason = loop {
            let Some(left) = self.timeout.checked_sub(searched) else { break CutReason::Timeout };
            let (ticket, turn) = self.lane(searched)?;
            let (outcome, took) = self.run(ticket, turn.min(left), Page::advance).await?;
            searched += took;
            self.is_slow = searched >= TURN;
            match outcome {
                Ok(chunk) => {
                    self.has_begun = true;
                    return Ok(chunk);
                }
                Err(Unfinished::Stopped(Stopped::OutOfTime)) => {}
                Err(Unfinished::Stopped(_)) if self.has_begun => break CutReason::Shutdown,
                Err(error) => return Err(error.into()),
            }
        };
        Ok(self.run(self.shared.1.clone(), TURN, move |page, _| page.cut(reason)).await?.0)
    }

    /// The ticket for the next call, and how long that may take.
    fn lane(&self, searched: Duration) -> Result<(Ticket, Duration), Problem> {
        let own = self.shared.1.clone();
        if !self.is_slow {
            return Ok((own, TURN));
        }
        match self.app.jobs.admit(Load::Heavy { bytes: 0 }) {
            Ok(heavy) => Ok((heavy, self.timeout)),
            // A reply that has begun is owed its end. Its turns double until one is long enough.
            Err(_) if self.has_begun => Ok((own, searched.max(TURN))),
            Err(full) => Err(full.into()),
        }
    }

    /// Runs `work` on the page, and times it without the wait for a thread.
    async fn run<T: Send + 'static>(
        &self,
        ticket: Ticket,
        timeout: Duration,
        work: impl FnOnce(&mut Page, &Budget) -> T + Send + 'static,
    ) -> Result<(T, Duration), Problem> {
        let shared = self.shared.clone();
        let timed = move |budget: &Budget| {
            let started = Instant::now();
            let mut page = shared.0.lock().expect("a panic ends the stream");
            (work(&mut page, budget), started.elapsed())
        };
        Ok(ticket.run(timeout, timed).await?)
    }

    /// The body of a page that came in one chunk.
    pub fn whole_reply(self, body: Vec<u8>) -> Bytes {
        self.shared.1.reply(body)
    }

    /// The body of a page that starts with `first`.
    ///
    /// A task makes the chunks. It waits for room before it starts on one, so that a stalled
    /// reader holds no thread, and it ends, cancelling its search, when the body is dropped.
    pub fn stream(self, first: Chunk) -> impl Stream<Item = Result<Bytes, Cut>> {
        let (sender, mut receiver) = mpsc::channel(1);
        let ticket = self.shared.1.clone();
        tokio::spawn(async move {
            tokio::select! {
                () = sender.closed() => {}
                _ = self.fill(&sender, first) => {}
            }
        });
        let mut has_ended = false;
        stream::poll_fn(move |context| {
            if has_ended {
                return Poll::Ready(None);
            }
            // A task that stops without a last chunk has failed, and that too breaks the transfer.
            receiver.poll_recv(context).map(|chunk| {
                has_ended = !matches!(chunk, Some(Chunk::More(_)));
                Some(match chunk {
                    Some(Chunk::More(body)) => Ok(body.into()),
                    Some(Chunk::Last(body) | Chunk::Closed(body)) => Ok(ticket.reply(body)),
                    Some(Chunk::Broken) | None => Err(Cut),
                })
            })
        })
    }

    async fn fill(mut self, sender: &mpsc::Sender<Chunk>, mut chunk: Chunk) -> Option<()> {
        let mut room = sender.reserve().await.ok()?;
        while matches!(chunk, Chunk::More(_)) {
            room.send(chunk);
            room = sender.reserve().await.ok()?;
            chunk = self.next().await.ok()?;
        }
        room.send(chunk);
        Some(())
    }
}
