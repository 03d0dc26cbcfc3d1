use super::pace::Pace;
use super::search::{Outcome, Search};
use super::{PERFECT, TABLE_PEGS};
use crate::rules::{Board, Position};

/// Decides which positions the table holds, as the table itself stores no keys.
#[derive(Default)]
pub(super) struct Membership(Option<Search>);

impl Membership {
    /// Swapping pegs and empty holes runs a game backward. So a position can be reached from the
    /// central start just when its complement, of at most 12 pegs, can finish in the centre.
    pub async fn holds(&mut self, board: &Board, position: Position, pace: &mut Pace) -> bool {
        let english = Board::english();
        if !board.plays_as_english() || position.count() < TABLE_PEGS {
            return false;
        }
        let search = self.0.get_or_insert_with(|| Search::new(english, english.default_game().0));
        let complement = Position(english.full().0 ^ position.0);
        matches!(search.run(complement, PERFECT, false, None, pace).await, Outcome::Found(_))
    }
}
