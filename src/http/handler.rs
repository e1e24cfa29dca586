//! The handler of every operation whose reply is made whole before it is sent.

use std::io::{self, Write};
use std::sync::Arc;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;

use super::app::App;
use super::body::Received;
use super::streaming::held;
use crate::api::{Operation, Output, Problem};
use crate::budget::{Budget, Reservation};

/// A body grows in the ledger by this much at a time. Its first step is in its connection's share.
const STEP_BYTES: usize = 8 * 1024;

/// Small enough for the allocator's fast path, which most replies never leave.
const BUFFER_BYTES: usize = 1024;

pub(super) async fn answer(
    operation: Arc<Operation>,
    app: App,
    Received { input, cache, .. }: Received,
) -> Result<Response, Problem> {
    let job = app.run(move |context| {
        let (answer, _options) = operation.run(input, context)?;
        let (media, is_repeatable) = (answer.media(), answer.is_repeatable());
        let body = MeteredBody::fill(&context.budget, |out| answer.write(out, context))?;
        Ok((media, is_repeatable, body))
    });
    let (media, is_repeatable, body) = job.await?;
    let content_type = [(header::CONTENT_TYPE, media.content_type)];
    Ok((cache.allow_if(is_repeatable), content_type, body).into_response())
}

/// Writing a reply is work too: it takes memory, and stops when nobody is waiting for it.
struct MeteredBody<'a> {
    bytes: Vec<u8>,
    memory: Reservation,
    budget: &'a Budget,
}

impl<'a> MeteredBody<'a> {
    fn fill(
        budget: &'a Budget,
        write: impl FnOnce(&mut Output) -> io::Result<()>,
    ) -> Result<Bytes, Problem> {
        let mut body = Self { bytes: Vec::new(), memory: Reservation::default(), budget };
        let mut out = Output::with_capacity(BUFFER_BYTES, &mut body);
        let written = write(&mut out).and_then(|()| out.flush());
        drop(out.into_parts());
        written.map_err(|error| error.downcast().unwrap_or_else(|_| Problem::fault()))?;
        body.bytes.shrink_to_fit();
        Ok(held(body.bytes, body.memory))
    }
}

impl Write for MeteredBody<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (budget, size) = (self.budget, self.bytes.len() + bytes.len());
        if size > STEP_BYTES.max(self.memory.bytes()) {
            budget.check().map_err(Problem::from)?;
            self.memory
                .resize(size.next_multiple_of(STEP_BYTES), |more| budget.reserve(more))
                .map_err(Problem::from)?;
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
