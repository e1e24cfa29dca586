//! The count route, whose computations are cached and shared.

use std::sync::Arc;

use axum::Json;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use headers::{CacheControl, Header};
use serde::Serialize;
use tokio::time::timeout;

use super::app::App;
use super::body::Received;
use super::streaming::{self, Cut};
use crate::api::queens::count::{
    CountOptions, CountReply, ProgressLine, Subject, UPDATE_EVERY, Watch,
};
use crate::api::{Media, Operation, Problem, write_line};
use crate::jobs::{Flight, Jobs};

pub(super) async fn answer(
    operation: Arc<Operation>,
    app: App,
    Received { head, input, cache }: Received,
) -> Result<Response, Problem> {
    let job = app
        .run(move |context| operation.read::<CountOptions>(input, context)?.0.check(context))
        .await?;
    let (subject, watch, shows_progress) = (job.subject.clone(), job.watch, job.shows_progress);
    let no_cache = asks_for_no_cache(&head.headers);
    let wait = Wait { flight: app.counts.start(job, !no_cache), subject, watch, jobs: app.jobs };
    // The status is held back until the count looks feasible, so an early refusal is a true 422.
    loop {
        match wait.next_update().await? {
            Update::Finished(reply) if !shows_progress => {
                return Ok((cache.allow_if(true), Json(reply)).into_response());
            }
            Update::Progress(_) if !shows_progress || !watch.is_hopeful(&wait.flight.progress) => {}
            first => return Ok(wait.stream_from(first)),
        }
    }
}

fn asks_for_no_cache(headers: &HeaderMap) -> bool {
    // Directives ignore letter case (RFC 9111, 5.2), but `CacheControl` does not.
    let values = headers.get_all(header::CACHE_CONTROL).iter();
    let lower: Vec<_> =
        values.flat_map(|value| value.as_bytes().to_ascii_lowercase().try_into()).collect();
    CacheControl::decode(&mut lower.iter()).is_ok_and(|asked| asked.no_cache())
}

enum Update {
    Progress(ProgressLine),
    Finished(CountReply),
}

/// One client's wait for a count.
struct Wait {
    flight: Flight,
    subject: Subject,
    watch: Watch,
    jobs: Jobs,
}

impl Wait {
    async fn next_update(&self) -> Result<Update, Problem> {
        let Self { flight, subject, watch, jobs } = self;
        if let Ok(count) = timeout(watch.left().min(UPDATE_EVERY), flight.result.clone()).await {
            let reply = CountReply::new(subject, count?, flight.is_cached, watch.elapsed());
            return Ok(Update::Finished(reply));
        }
        watch.check(&flight.progress, jobs.competitors())?;
        Ok(Update::Progress(ProgressLine::of(&flight.progress)))
    }

    fn stream_from(self, first: Update) -> Response {
        let updates = stream::unfold(Some((self, Some(first))), |state| async {
            let (wait, held) = state?;
            let update = match held {
                Some(update) => Ok(update),
                None => wait.next_update().await,
            };
            let goes_on = matches!(update, Ok(Update::Progress(_)));
            Some((lines(update), goes_on.then_some((wait, None))))
        });
        streaming::stream(Media::NDJSON, updates.flat_map(stream::iter))
    }
}

fn lines(update: Result<Update, Problem>) -> Vec<Result<Bytes, Cut>> {
    match update {
        Ok(Update::Progress(progress)) => vec![Ok(line(&progress))],
        Ok(Update::Finished(reply)) => vec![Ok(line(&ProgressLine::FINISHED)), Ok(line(&reply))],
        Err(problem) => vec![Ok(line(&problem)), Err(Cut)],
    }
}

fn line(value: &impl Serialize) -> Bytes {
    let mut line = Vec::new();
    write_line(&mut line, value).expect("replies are plain data");
    line.into()
}
