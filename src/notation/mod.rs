//! Jumps as the text that people read and type, and rounds and puzzles as links.

mod digits;
mod error;
mod link;
mod scan;
mod style;
mod syntax;
mod text;

pub use error::{LinkError, TextError};
pub use link::{Link, MAX_LINK_BYTES};
pub use text::{MAX_TEXT_BYTES, read_jumps, write_jumps};
