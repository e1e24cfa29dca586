//! A job's result, and how it is written out.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use utoipa::ToSchema;

use super::context::Context;
use crate::budget::Reservation;

/// Where a reply goes. The buffer has a known type, so that writing many small pieces is fast.
pub type Output<'a> = BufWriter<&'a mut dyn Write>;

/// A format of replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Media {
    /// The value of Content-Type.
    pub content_type: &'static str,
}

impl Media {
    pub const JSON: Self = Self { content_type: "application/json" };
    pub const NDJSON: Self = Self { content_type: "application/x-ndjson" };
    pub const TEXT: Self = Self { content_type: "text/plain; charset=utf-8" };
    pub const DOT: Self = Self { content_type: "text/vnd.graphviz; charset=utf-8" };
    pub const SVG: Self = Self { content_type: "image/svg+xml" };

    /// The media type without its parameters.
    pub fn essence(self) -> &'static str {
        self.content_type.split_once(';').map_or(self.content_type, |(essence, _)| essence)
    }
}

/// A result that is ready to be written. Most are a [`Reply`].
pub trait Answer {
    fn media(&self) -> Media;

    /// Whether the request alone determines it, apart from its timings.
    fn is_repeatable(&self) -> bool;

    /// An answer that is made as it is written can still fail here, with a `Problem` inside.
    fn write(self: Box<Self>, out: &mut Output, context: &Context) -> io::Result<()>;
}

/// Names the type that describes an answer's JSON form.
pub trait Described: Answer {
    type Json: ToSchema;
}

/// A value, or a drawing of it. It is repeatable unless it says otherwise.
pub struct Reply<T> {
    body: Body<T>,
    is_repeatable: bool,
    memory: Reservation,
}

enum Body<T> {
    Json(T),
    Drawn(Media, String),
}

impl<T> Reply<T> {
    pub fn json(value: T) -> Self {
        Self::of(Body::Json(value))
    }

    /// `media` must be among the operation's `formats`.
    pub fn drawn(media: Media, drawing: String) -> Self {
        Self::of(Body::Drawn(media, drawing))
    }

    fn of(body: Body<T>) -> Self {
        Self { body, is_repeatable: true, memory: Reservation::default() }
    }

    /// A reply that depends on the time allowed, or on a seed that was drawn, is not repeatable.
    #[must_use]
    pub fn repeatable(self, is_repeatable: bool) -> Self {
        Self { is_repeatable, ..self }
    }

    /// Keeps the memory that the reply takes reserved until it has been written.
    #[must_use]
    pub fn holding(mut self, memory: Reservation) -> Self {
        self.memory.merge(memory);
        self
    }
}

impl<T: Serialize> Answer for Reply<T> {
    fn media(&self) -> Media {
        match self.body {
            Body::Json(_) => Media::JSON,
            Body::Drawn(media, _) => media,
        }
    }

    fn is_repeatable(&self) -> bool {
        self.is_repeatable
    }

    fn write(self: Box<Self>, out: &mut Output, _: &Context) -> io::Result<()> {
        match &self.body {
            Body::Json(value) => Ok(serde_json::to_writer(out, value)?),
            Body::Drawn(_, drawing) => out.write_all(drawing.as_bytes()),
        }
    }
}

impl<T: Serialize + ToSchema> Described for Reply<T> {
    type Json = T;
}

/// Writes one line of NDJSON.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
