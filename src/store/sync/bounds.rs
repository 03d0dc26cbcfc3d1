//! What counts as progress. Every text in an item is either replayed or short and plain, so the
//! server is no place to keep anything else.

use super::exchange::OptOut;
use super::ledger::{Ledger, Version};
use crate::lessons;
use crate::link::{Link, MAX_LINK_BYTES};
use crate::rules::{Board, MAX_HOLES, SetupSpec};
use crate::store::collection::Item;
use crate::store::help::Help;
use crate::store::learning::Exercise;
use crate::store::storage::from_json;
use crate::store::training::{Dealt, RatedTry};
use crate::store::{Earned, Entry, Finding, KeptBoard, SavedRound, ScoreTable, Solved, Tally};

/// A UUID with what a copy of a round or a tag adds to it.
const LONGEST_ID: usize = 64;
/// The migration names a tally after a result, a device and two tiers.
const LONGEST_TALLY_NAME: usize = 2 * LONGEST_ID;
const LONGEST_WORD: usize = 16;
/// More than there are tables and tiers.
const MOST_COUNTS: usize = 5_100;
/// Twice the goals, with help and without.
const MOST_EARNED: usize = 16;

pub(super) trait Synced: Item {
    fn is_bounded(&self) -> bool {
        true
    }

    fn follows_rules(&self) -> bool {
        self.is_sound()
    }

    fn may_be_on_drawn_board(&self) -> bool {
        false
    }

    /// A server that has built all the drawn boards it has memory for cannot replay a round on
    /// another. The devices that receive the item still do.
    fn accept(json: &str) -> Option<Self> {
        let is_unchecked = |it: &Self| it.may_be_on_drawn_board() && !Board::has_room_for_drawn();
        from_json(json)
            .filter(|it: &Self| it.is_bounded() && (it.follows_rules() || is_unchecked(it)))
    }
}

fn is_plain(text: &str, longest: usize) -> bool {
    text.len() <= longest
        && text.bytes().all(|it| it.is_ascii_alphanumeric() || b" -_.:/@".contains(&it))
}

fn is_id(text: &str) -> bool {
    is_plain(text, LONGEST_ID)
}

fn is_word(text: &str) -> bool {
    is_plain(text, LONGEST_WORD)
}

fn is_token(text: &str) -> bool {
    is_plain(text, MAX_LINK_BYTES) && Link::is_intact(text)
}

/// A tag or an origin, which may be or end with a link's token.
fn is_label(text: &str) -> bool {
    is_id(text) || is_token(text.strip_prefix("pack:").unwrap_or(text))
}

fn is_jumps(text: &str) -> bool {
    is_plain(text, 2 * MAX_HOLES * "d2-d4 ".len())
}

fn is_setup(setup: &SetupSpec) -> bool {
    let SetupSpec { board, goal, empty, pegs, target, holes, lattice } = setup;
    let is_holes = |names: &Vec<String>| {
        names.len() <= MAX_HOLES && names.iter().all(|it| is_plain(it, "d4".len()))
    };
    [board, goal, empty, target, lattice].into_iter().flatten().all(|it| is_word(it))
        && [pegs, holes].into_iter().flatten().all(is_holes)
}

fn is_table(table: &ScoreTable) -> bool {
    is_word(&table.board) && (!table.is_of_full_games() || Board::named(&table.board).is_ok())
}

impl Synced for Entry {
    fn is_bounded(&self) -> bool {
        is_id(&self.id)
            && is_word(&self.round)
            && is_word(&self.device)
            && is_table(&self.table)
            && self.tag.as_deref().is_none_or(is_label)
            && self.games().all(|game| is_token(&game.token))
    }

    fn follows_rules(&self) -> bool {
        self.replays()
    }

    fn may_be_on_drawn_board(&self) -> bool {
        !self.is_full_game()
    }
}

impl Synced for Tally {
    fn is_bounded(&self) -> bool {
        is_plain(&self.device, LONGEST_TALLY_NAME)
            && self.counts.len() <= MOST_COUNTS
            && self.counts.iter().all(|count| is_table(&count.table))
    }
}

impl Synced for Solved {
    fn is_bounded(&self) -> bool {
        is_label(&self.tag) && is_word(&self.solved_on)
    }
}

impl Synced for Help {
    fn is_bounded(&self) -> bool {
        is_id(&self.0)
    }
}

impl Synced for Exercise {
    fn is_bounded(&self) -> bool {
        is_jumps(&self.jumps)
    }

    fn follows_rules(&self) -> bool {
        let jumps = self.jumps.split_ascii_whitespace();
        lessons::Exercise::named(&self.id)
            .is_some_and(|step| Board::english().replay(step.start, jumps).is_ok())
    }
}

impl Synced for Finding {
    fn is_bounded(&self) -> bool {
        is_id(&self.id)
            && self.lesson.as_deref().is_none_or(is_id)
            && is_setup(&self.setup)
            && is_jumps(&self.jumps)
            && is_jumps(&self.keeping)
    }

    fn may_be_on_drawn_board(&self) -> bool {
        self.setup.holes.is_some()
    }
}

impl Synced for KeptBoard {
    fn is_bounded(&self) -> bool {
        self.has_short_name() && is_setup(&self.setup)
    }

    fn may_be_on_drawn_board(&self) -> bool {
        true
    }
}

impl Synced for Version {
    fn is_bounded(&self) -> bool {
        let SavedRound { id, setup, tag, origin, jumps, results, begun_on, .. } = &self.round;
        let is_result = |it: &Earned| is_id(&it.id) && (it.token.is_empty() || is_token(&it.token));
        is_word(&self.writer)
            && is_id(id)
            && is_setup(setup)
            && [tag, origin].into_iter().flatten().all(|it| is_label(it))
            && is_jumps(jumps)
            && results.len() <= MOST_EARNED
            && results.iter().all(is_result)
            && is_word(begun_on)
    }

    fn may_be_on_drawn_board(&self) -> bool {
        self.round.setup.holes.is_some()
    }
}

impl Synced for Ledger {
    fn is_bounded(&self) -> bool {
        is_word(&self.writer)
    }
}

impl Synced for RatedTry {}
impl Synced for Dealt {}
impl Synced for OptOut {}
