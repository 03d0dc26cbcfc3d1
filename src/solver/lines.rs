use crate::rules::{Board, Jump, Position};

/// Legal jumps from a position to the end of the round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub start: Position,
    pub jumps: Vec<Jump>,
}

impl Line {
    /// The jumps that remain from `position`, if the line passes through it.
    pub fn rest_from(&self, position: Position) -> Option<&[Jump]> {
        let played = self.start.count().checked_sub(position.count())?;
        let (played, rest) = self.jumps.split_at_checked(usize::from(played))?;
        (self.start.after_all(played) == position).then_some(rest)
    }

    /// The same for each symmetric image of the line, beginning with the line itself.
    pub fn images_from(&self, board: &Board, position: Position) -> Vec<Vec<Jump>> {
        let played = self.start.count().checked_sub(position.count());
        let split = played.and_then(|played| self.jumps.split_at_checked(usize::from(played)));
        let Some((played, rest)) = split else { return Vec::new() };
        let passed = self.start.after_all(played);
        let fitting = board.symmetries().iter().filter(|symmetry| {
            // The peg counts are equal, and most symmetries fail on the first peg.
            passed.pegs().all(|hole| position.has(symmetry.hole(hole)))
        });
        fitting.map(|symmetry| rest.iter().map(|&jump| symmetry.jump(jump)).collect()).collect()
    }
}
