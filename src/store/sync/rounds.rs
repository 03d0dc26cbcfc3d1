//! Brings the saved rounds in step with the versions and ledgers in an answer.

use super::holdings::{HOLDINGS, Held, Holdings, play};
use super::ledger::{Ledger, Version};
use crate::store::transaction::Change;
use crate::store::{Entry, Save, SavedRound, Slot, Store, short_id};

/// A round that ended longer ago than this makes way for one that was begun on another device.
const RESULT_ON_SHOW_MS: u64 = 600_000;

/// What the rounds in an answer come to.
#[derive(Default)]
pub(super) struct RoundChanges {
    pub changes: Vec<Change>,
    /// The names of what the server has, since it came from there.
    pub sent: Vec<String>,
    /// The main board must open its round again.
    pub reopens: bool,
    /// The round that takes the main board.
    pub for_board: Option<String>,
}

/// A version that may stay or go.
#[derive(Clone)]
struct Candidate {
    held: Held,
    save: Save,
    is_saved_here: bool,
}

impl Candidate {
    /// Whether it has all of the other version, which is then needless. No two versions outdo each
    /// other, so devices that decide this apart never retire both.
    fn outdoes(&self, other: &Self) -> bool {
        let rank = |it: &Self| (it.save.round.line().len(), it.held.sent_name());
        self.save.saved.id == other.save.saved.id
            && self.save.continues(&other.save)
            && self.save.saved.assisted >= other.save.saved.assisted
            && rank(self) > rank(other)
    }

    fn led_to(&self, result: &Entry) -> bool {
        result.round == short_id(&self.save.saved.id) && self.save.led_to(result)
    }
}

impl Store {
    /// `results` came in the same answer, and `board` is the id of the round on the main board.
    pub(super) fn round_changes(
        &self,
        mut holdings: Holdings,
        saves: &[Save],
        (ledgers, versions): (Vec<Ledger>, Vec<Version>),
        results: &[Entry],
        board: &str,
    ) -> RoundChanges {
        let mut sent: Vec<_> = ledgers.iter().map(Ledger::sent_name).collect();
        ledgers.into_iter().for_each(|ledger| holdings.take_in(ledger));

        let mut candidates = Vec::new();
        for held in holdings.held.iter().cloned() {
            let save = held.save(saves).cloned();
            candidates.extend(save.map(|save| Candidate { held, save, is_saved_here: true }));
        }
        for Version { writer, number, round } in versions {
            let held = Held { id: round.id.clone(), hash: 0, writer, number };
            let name = held.sent_name();
            let mut known = holdings.held.iter().chain(candidates.iter().map(|it| &it.held));
            if known.all(|it| it.sent_name() != name) {
                let save = round.replayed();
                candidates.extend(save.map(|save| Candidate { held, save, is_saved_here: false }));
            }
            sent.push(name);
        }
        let (arrivals, gone) = self.sift(&mut holdings, candidates, results);
        RoundChanges { sent, ..self.save_arrivals(holdings, saves, arrivals, &gone, board) }
    }

    /// Retires the needless versions. Returns the live ones that are new here, and the saves that go.
    fn sift(
        &self,
        holdings: &mut Holdings,
        candidates: Vec<Candidate>,
        new_results: &[Entry],
    ) -> (Vec<Candidate>, Vec<SavedRound>) {
        // Those with a save are among the candidates, and are put back if they stay.
        holdings.held.retain(|it| it.id.is_empty());
        let (live, mut gone): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(|it| !holdings.is_retired(&it.held));
        let (results, mut arrivals) = (self.all::<Entry>(), Vec::new());
        for candidate in &live {
            if live.iter().any(|other| other.outdoes(candidate))
                || results.items().iter().chain(new_results).any(|it| candidate.led_to(it))
            {
                holdings.retire(candidate.held.clone());
                gone.push(candidate.clone());
            } else if candidate.is_saved_here {
                holdings.held.push(candidate.held.clone());
            } else {
                arrivals.push(candidate.clone());
            }
        }
        (arrivals, gone.into_iter().filter(|it| it.is_saved_here).map(|it| it.save.saved).collect())
    }

    /// Whether another device's round may take the main board.
    fn is_board_free(&self, saves: &[Save], board: &str) -> bool {
        saves.iter().find(|it| it.saved.id == board).is_none_or(|Save { saved, round }| {
            let is_old = saved.saved_at.abs_diff(self.host().date_ms()) > RESULT_ON_SHOW_MS;
            !round.is_in_progress() && (round.line().is_empty() || is_old)
        })
    }

    /// Gives each arrival a save, and the main board to one of them if that is free.
    fn save_arrivals(
        &self,
        mut holdings: Holdings,
        saves: &[Save],
        arrivals: Vec<Candidate>,
        gone: &[SavedRound],
        board: &str,
    ) -> RoundChanges {
        let is_board_gone = gone.iter().any(|it| it.id == board);
        let on_main = arrivals.iter().map(|it| &it.save.saved).enumerate();
        let for_board = on_main
            .filter(|(_, it)| it.slot == Slot::Main)
            .max_by_key(|(_, it)| (it.id == board, it.saved_at))
            .map(|(index, _)| index)
            .filter(|_| is_board_gone || self.is_board_free(saves, board));

        let mut taken: Vec<_> = saves.iter().map(|it| it.saved.id.clone()).collect();
        taken.retain(|id| gone.iter().all(|it| it.id != *id));
        let (now, mut outcome) = (self.host().date_ms(), RoundChanges::default());
        for (index, Candidate { held, save, .. }) in arrivals.into_iter().enumerate() {
            let mut saved = save.saved;
            if saved.id.is_empty() || taken.contains(&saved.id) {
                saved.id = self.host().new_id();
            }
            saved.saved_at = saved.saved_at.min(now);
            if for_board == Some(index) {
                (saved.saved_at, outcome.for_board) = (now + 1, Some(saved.id.clone()));
            }
            taken.push(saved.id.clone());
            outcome.changes.push(Change::write(&saved.name(), &saved));
            holdings.held.push(Held { hash: play(&saved), id: saved.id, ..held });
        }
        let removed = gone.iter().filter(|it| !taken.contains(&it.id));
        outcome.changes.extend(removed.map(|it| Change::remove(it.name())));
        outcome.changes.push(Change::write(HOLDINGS, &holdings));
        RoundChanges { reopens: is_board_gone || for_board.is_some(), ..outcome }
    }
}
