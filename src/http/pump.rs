//! Making a page's chunks on blocking threads, one ahead of the reader.

use std::pin::pin;
use std::task::Poll;
use std::time::Duration;

use bytes::Bytes;
use futures_util::{Stream, stream};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::streaming::{Cut, held};
use crate::api::Problem;
use crate::api::queens::list::{Chunk, Page};
use crate::budget::Shortage;
use crate::jobs::{Jobs, Lane};

/// A reader that has not taken its chunk for this long has paused, and its search is freed.
const PAUSE: Duration = Duration::from_millis(100);

/// A stream that has begun is owed its end, so it waits for memory this many times over.
const ATTEMPTS_PER_CHUNK: usize = 10;

/// Admits the stream, and returns the body of a page that starts with `first`.
///
/// A task makes the chunks. It waits for room before it starts on one, so that a stalled reader
/// holds no thread, and it ends, cancelling its search, when the body is dropped.
pub(super) async fn start(
    jobs: Jobs,
    page: Page,
    first: Chunk,
) -> Result<impl Stream<Item = Result<Bytes, Cut>>, Problem> {
    let slot = jobs.open_stream().await?;
    let (sender, mut receiver) = mpsc::channel(1);
    tokio::spawn(async move {
        tokio::select! {
            () = sender.closed() => {}
            _ = fill(&jobs, &sender, page, first) => {}
        }
    });
    let mut has_ended = false;
    Ok(stream::poll_fn(move |context| {
        let _open = &slot;
        if has_ended {
            return Poll::Ready(None);
        }
        // A task that stops without a last chunk has failed, and that breaks the transfer.
        receiver.poll_recv(context).map(|chunk: Option<Chunk>| {
            has_ended = chunk.as_ref().is_none_or(|chunk| chunk.is_last);
            Some(chunk.map(|chunk| held(chunk.bytes, chunk.memory)).ok_or(Cut))
        })
    }))
}

async fn fill(
    jobs: &Jobs,
    sender: &mpsc::Sender<Chunk>,
    mut page: Page,
    first: Chunk,
) -> Option<()> {
    sender.send(first).await.ok()?;
    loop {
        let mut room = pin!(sender.reserve());
        let room = match timeout(PAUSE, &mut room).await {
            Ok(room) => room.ok()?,
            Err(_) => {
                page.shed();
                room.await.ok()?
            }
        };
        let chunk;
        (page, chunk) = next(jobs, page).await?;
        let is_last = chunk.is_last;
        room.send(chunk);
        if is_last {
            return Some(());
        }
    }
}

async fn next(jobs: &Jobs, mut page: Page) -> Option<(Page, Chunk)> {
    for _ in 0..ATTEMPTS_PER_CHUNK {
        let advance = move |budget| Ok((page.advance(&budget), page));
        match jobs.run(Lane::Stream, advance).await.ok()? {
            (Ok(chunk), page) => return Some((page, chunk)),
            (Err(problem), short) if problem == Shortage::InUse.into() => page = short,
            (Err(_), _) => break,
        }
    }
    None
}
