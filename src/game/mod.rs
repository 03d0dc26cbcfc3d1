//! A round as it is played, timed, scored and saved.

mod round;
mod score;

pub use round::Round;
pub use score::Finish;
