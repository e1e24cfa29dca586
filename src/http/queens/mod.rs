//! The `/queens` routes.

mod square;
