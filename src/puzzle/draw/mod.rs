//! Boards as text and as SVG.

mod palette;
mod picture;
mod svg;
mod text;

pub use picture::Picture;
