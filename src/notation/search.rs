//! Replays a pasted text's jumps from the starts that it may be meant for.

use super::picture::Meaning;
use super::reading::{Origin, Reading};
use super::starts::{boards, full_starts, start_of, with_one_triangle};
use super::style::Style;
use super::text::{Failure, Written};
use crate::game::Round;
use crate::rules::{Board, Setup};

/// So many legal jumps on another board must follow one that the player's board refuses.
const JUMPS_PAST_A_SLIP: usize = 2;

/// Tries a text from one start after another, and keeps the failure that came furthest.
pub(super) struct Search<'a> {
    pub text: &'a str,
    pub furthest: Option<(Failure, Option<Setup>)>,
}

impl Search<'_> {
    /// The starts from which the text is legal, with its jumps. Mirror images count once.
    fn replay(&mut self, starts: Vec<Reading>) -> Vec<Reading> {
        let mut legal: Vec<(Reading, Style)> = Vec::new();
        for starts in starts.chunk_by(|one, other| one.setup.board == other.setup.board) {
            let written = Written::new(starts[0].setup.board, self.text);
            for start in starts {
                match written.replay(start.setup.start) {
                    Ok((jumps, style)) => {
                        let reading = Reading { jumps, ..start.clone() };
                        match legal.iter_mut().find(|it| it.0.is_like(&reading)) {
                            Some(twin) if style < twin.1 => *twin = (reading, style),
                            Some(_) => {}
                            None => legal.push((reading, style)),
                        }
                    }
                    Err(failure) => self.note(failure, start),
                }
            }
        }
        legal.into_iter().map(|it| it.0).collect()
    }

    /// Any jump is legal from some start, so a later start must do clearly better to be blamed.
    fn note(&mut self, failure: Failure, start: &Reading) {
        let jumps = |it: &Failure| it.progress / Failure::JUMP;
        let is_further = |(it, _): &(Failure, _)| {
            jumps(&failure) > jumps(it).max(1)
                || (!it.is_on_board() && failure.progress > it.progress)
        };
        if self.furthest.as_ref().is_none_or(is_further) {
            let is_news = start.origin == Origin::Other && !failure.span.is_empty();
            self.furthest = Some((failure, is_news.then_some(start.setup)));
        }
    }

    /// For jumps under a picture, which tell what it means.
    pub(super) fn drawn(&mut self, meanings: &[Meaning]) -> Vec<Reading> {
        let mut meanings = meanings.to_vec();
        meanings.sort_by_key(|it| !it.is_likely);
        let positions = meanings.iter().filter(|it| it.pegs != it.board.full());
        let readings = self.replay(positions.map(start_of).collect());
        if !readings.is_empty() {
            return readings;
        }
        // Some programs draw the bare board, or the board after the first jump, or the finish.
        let mut boards: Vec<_> = meanings.iter().map(|it| it.board).collect();
        boards.dedup();
        let mut readings = self.replay(boards.into_iter().flat_map(full_starts).collect());
        readings.retain(|reading| meanings.iter().any(|it| passes_through(reading, it)));
        readings
    }

    /// For a text that gives no start, though it may give the `board`.
    pub(super) fn unstated(
        &mut self,
        round: &Round,
        board: Option<&'static Board>,
    ) -> Vec<Reading> {
        let mut own = Vec::new();
        if board.is_none_or(|board| board == round.board()) {
            let here = Setup { start: round.position(), ..*round.setup() };
            own = vec![Reading::at(Origin::Start, *round.setup()), Reading::at(Origin::Here, here)];
        }
        self.own_or_other(own, boards(round, board).flat_map(full_starts).collect())
    }

    /// Prefers the starts on the player's board, unless the jumps clearly belong to another.
    pub(super) fn own_or_other(&mut self, own: Vec<Reading>, others: Vec<Reading>) -> Vec<Reading> {
        let own = self.replay(own);
        if own.iter().any(Reading::is_whole) {
            return own;
        }
        let own_failure = self.furthest.clone();
        let legal_here = own_failure.as_ref().map_or(0, |it| it.0.progress / Failure::JUMP);
        let mut found = self.replay(others);
        if found.iter().any(Reading::is_whole) {
            // A whole solution also replays on a larger board, but leaves pegs there.
            found.retain(Reading::is_whole);
        } else if !own.is_empty() {
            return own;
        } else if legal_here > 0 && !found.is_empty() {
            // A slip in the player's own game must not pass for a game on another board.
            self.furthest = own_failure;
            found.retain(|it| it.jumps.len() > legal_here + JUMPS_PAST_A_SLIP);
            if found.iter().any(starts_in_the_middle) {
                found.retain(starts_in_the_middle);
            }
        }
        with_one_triangle(found)
    }
}

fn starts_in_the_middle(Reading { setup, .. }: &Reading) -> bool {
    setup.empty() == setup.board.holes().min_by_key(|&it| setup.board.remoteness(it))
}

fn passes_through(reading: &Reading, &Meaning { board, pegs, .. }: &Meaning) -> bool {
    let after = |played| reading.setup.start.after_all(&reading.jumps[..played]);
    board == reading.setup.board
        && (pegs == board.full() || (1..=reading.jumps.len()).any(|played| after(played) == pegs))
}
