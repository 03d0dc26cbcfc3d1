//! A saved round of version 1.

use super::v1::Reader;
use crate::game::{DAILY_TAG, Finish, Round};
use crate::link::Link;
use crate::rules::{Goal, SetupSpec};
use crate::store::help::Help;
use crate::store::storage::from_json;
use crate::store::{Earned, Entry, Save, SavedRound, Slot, short_id};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct OldRound {
    id: String,
    slot: Slot,
    setup: SetupSpec,
    tag: Option<String>,
    origin: Option<String>,
    jumps: String,
    played: usize,
    elapsed_ms: u64,
    assisted: bool,
    recorded: bool,
    #[serde(default)]
    results: Vec<OldResult>,
    begun_on: Option<String>,
    saved_at: Option<u64>,
}

#[derive(Deserialize)]
pub(super) struct OldResult {
    id: String,
    goal: Goal,
    assisted: bool,
}

/// A round, replayed, with its results.
type Read = (Save, Vec<OldResult>);

impl OldRound {
    pub fn read(json: &str) -> Option<Read> {
        let mut old: Self = from_json(json)?;
        let is_first_release = old.saved_at.is_none();
        let Save { mut saved, round } = SavedRound {
            has_own_jump: !old.jumps.is_empty() || old.recorded,
            id: old.id,
            slot: old.slot,
            setup: old.setup,
            tag: old.tag,
            origin: old.origin,
            jumps: old.jumps,
            played: old.played,
            elapsed_ms: old.elapsed_ms,
            assisted: old.assisted,
            results: Vec::new(),
            unrecorded: false,
            begun_on: old.begun_on.unwrap_or_default(),
            saved_at: old.saved_at.unwrap_or(0),
        }
        .replayed()?;
        // The first release did not note which link a round came from. Take the link to its start.
        if saved.slot == Slot::Link && saved.origin.is_none() {
            saved.origin = Some(Link::Round(Round::new(*round.setup())).token());
        }
        let has_ended = round.ending().is_some() && saved.has_own_jump;
        // It gave a round one result, under the round's own id.
        if old.results.is_empty() && (old.recorded || (is_first_release && has_ended)) {
            let (id, goal, assisted) = (saved.id.clone(), round.setup().goal, saved.assisted);
            old.results.push(OldResult { id, goal, assisted });
        }
        Some((Save { saved, round }, old.results))
    }
}

impl Reader<'_> {
    /// The entry of each result says what the save did not.
    pub fn add_round(&mut self, (Save { mut saved, round }, results): Read) {
        for OldResult { id, goal, assisted } in results {
            saved.results.push(match self.results.get(&id).cloned() {
                Some(entry) => {
                    self.results
                        .replace(Entry { round: short_id(&saved.id).into(), ..entry.clone() });
                    let Entry { table, best, .. } = entry;
                    let (tier, token) = (best.finish.tier(), best.token);
                    let (goal, assisted) = (table.goal, table.assisted);
                    Earned { id, goal, assisted, tier, token, fewest_moves: Some(best.moves) }
                }
                None => Earned {
                    id,
                    goal,
                    assisted,
                    tier: u8::MAX,
                    token: String::new(),
                    fewest_moves: None,
                },
            });
        }
        // Either release could die between saving a round's end and recording it.
        let table = (round.setup().goal, saved.assisted);
        let result = saved.results.iter().find(|it| (it.goal, it.assisted) == table);
        let is_better = |finish: Finish| result.is_none_or(|it| finish.tier() < it.tier);
        saved.unrecorded = saved.has_own_jump && round.finish(0).is_some_and(is_better);
        // Version 1 let Restart wash away the help with a daily.
        let daily = saved.tag.clone().filter(|tag| saved.assisted && tag.starts_with(DAILY_TAG));
        self.contents.help.extend(daily.map(|tag| Help(tag, saved.saved_at)));
        self.contents.rounds.push(saved);
    }
}
