//! A round as it is played, timed and scored.

mod clock;
mod round;
mod score;
mod slot;

pub(crate) use clock::Clock;
pub use round::Round;
pub use score::{Finish, Order};
pub use slot::Slot;

/// What a jump that is made for the player costs on the clock.
pub const GIVEN_JUMP_MS: u64 = 5_000;
/// Twenty taps a second. Only a program keeps that up.
pub const LEAST_HUMAN_MS_PER_JUMP: u64 = 100;

/// A daily puzzle's round is tagged with this and its date.
pub(crate) const DAILY_TAG: &str = "daily:";
/// The round of a chapter's puzzle is tagged with this and its id.
pub(crate) const PUZZLE_TAG: &str = "puzzle:";
/// The round of a puzzle from a publisher's pack is tagged with this and its start's link token.
pub(crate) const PACK_TAG: &str = "pack:";
/// A round for the fewest moves is tagged with this and its [`fewest_id`].
pub(crate) const FEWEST_TAG: &str = "fewest:";

/// For a full start on a listed board: `english/d1`, and `english/d1/d7` with another target than
/// the usual one.
pub(crate) fn fewest_id(setup: &crate::rules::Setup) -> Option<String> {
    let (board, empty) = (setup.board, setup.empty().filter(|_| !setup.board.is_drawn())?);
    let id = format!("{}/{}", board.id(), board.name(empty));
    Some(if setup.is_full_game() { id } else { id + "/" + &board.name(setup.target) })
}
