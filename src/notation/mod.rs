//! Jumps and positions as the text that people read and type.

mod direction;
mod error;
mod heading;
mod paste;
mod phrase;
mod picture;
mod reading;
mod scan;
mod search;
mod sift;
mod starts;
mod style;
mod text;

pub use error::TextError;
pub use heading::write_round;
pub use paste::read_paste;
pub use reading::{Origin, Reading, Slip};
pub use text::{MAX_TEXT_BYTES, read_jumps, write_jumps};
