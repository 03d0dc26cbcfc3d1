//! A round as it is played, timed and scored.

mod clock;
mod round;
mod score;

pub(crate) use clock::Clock;
pub use round::Round;
pub use score::Finish;
