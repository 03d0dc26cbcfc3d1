//! Rounds in progress, which unlike all else can change in any way, and go.
//!
//! Each state of a round that a device sends is a *version*, which never changes. The device
//! numbers its versions, and its *ledger* says which of them are still live. Whichever device
//! plays on, finishes or gives up a round retires the version that it held, for all devices.
//! Two devices that play on from one version make two live ones, so neither line is lost.
//! This is an observed-remove set, and needs no record of each round that has gone.

use super::Upload;
use crate::random::scramble;
use crate::store::collection::Item;
use crate::store::storage::{from_json, to_json};
use crate::store::transaction::Change;
use crate::store::{Entry, Save, SavedRound, Slot, Store, Stored, short_id};
use serde::{Deserialize, Serialize};

const HOLDINGS: &str = "sync-rounds";
/// A round that ended longer ago than this makes way for one that was begun on another device.
const RESULT_ON_SHOW_MS: u64 = 600_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Version {
    pub writer: String,
    pub number: u32,
    pub round: SavedRound,
}

impl Item for Version {
    const NAME: &'static str = "rounds";

    fn key(&self) -> String {
        self.writer.clone()
    }

    fn order(&self) -> u64 {
        0
    }

    fn merge(&mut self, _: Self) {}

    fn is_sound(&self) -> bool {
        self.round.clone().replayed().is_some_and(|it| it.round.is_in_progress())
    }
}

/// One device has numbered its versions from 1 `through` this. All but the `live` are retired.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub(super) writer: String,
    through: u32,
    /// In rising order.
    live: Vec<u32>,
}

impl Ledger {
    pub const KIND: &str = "ledgers";

    pub fn stored(json: &str) -> Option<Self> {
        from_json(json)
    }

    pub fn has_retired(&self, number: u32) -> bool {
        number <= self.through && self.live.binary_search(&number).is_err()
    }

    fn sent_name(&self) -> String {
        format!("ledger {:x}", hash(self))
    }
}

impl Item for Ledger {
    const NAME: &'static str = Self::KIND;

    fn key(&self) -> String {
        self.writer.clone()
    }

    fn order(&self) -> u64 {
        0
    }

    /// What either has retired stays retired.
    fn merge(&mut self, other: Self) {
        self.live.retain(|&it| !other.has_retired(it));
        self.live.extend(other.live.iter().filter(|&&it| it > self.through));
        self.through = self.through.max(other.through);
    }

    fn is_sound(&self) -> bool {
        self.live.is_sorted_by(|a, b| a < b)
            && self.live.last().is_none_or(|&it| it <= self.through)
    }
}

/// The version that one of this device's saves stands for.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Held {
    id: String,
    /// Of the save's [`play`], when it became that version.
    hash: u64,
    writer: String,
    number: u32,
}

impl Held {
    fn sent_name(&self) -> String {
        format!("round {} {}", self.writer, self.number)
    }

    fn save<'a>(&self, saves: &'a [Save]) -> Option<&'a Save> {
        let is_it = |it: &&Save| it.saved.id == self.id && play(&it.saved) == self.hash;
        saves.iter().find(is_it)
    }
}

fn hash(data: &impl Serialize) -> u64 {
    to_json(data).bytes().fold(0, |hash, byte| scramble(hash ^ u64::from(byte)))
}

/// Leaves out the clock. It runs while a round is only on show, which is no playing on. Nor is
/// it when a later release adds a field, so the fields are named.
fn play(saved: &SavedRound) -> u64 {
    let results: Vec<_> = saved.results.iter().map(|it| (&it.id, it.tier)).collect();
    hash(&(&saved.setup.goal, &saved.jumps, saved.played, saved.assisted, results))
}

/// It outlasts a link, so that a device which stops and links again brings back no old round.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Holdings {
    writer: String,
    ledgers: Vec<Ledger>,
    held: Vec<Held>,
}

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

impl Holdings {
    fn take_in(&mut self, other: Ledger) {
        match self.ledgers.iter_mut().find(|it| it.writer == other.writer) {
            Some(known) => known.merge(other),
            None => self.ledgers.push(other),
        }
    }

    fn is_retired(&self, held: &Held) -> bool {
        self.ledgers.iter().any(|it| it.writer == held.writer && it.has_retired(held.number))
    }

    /// A version that has come ahead of its ledger is held, without a save, until that is here.
    fn retire(&mut self, held: Held) {
        let covers = |it: &&mut Ledger| it.writer == held.writer && held.number <= it.through;
        match self.ledgers.iter_mut().find(covers) {
            Some(ledger) => ledger.live.retain(|&it| it != held.number),
            None => self.held.push(Held { id: String::new(), ..held }),
        }
    }

    /// Retires the versions whose saves have changed or gone, and numbers the new ones.
    fn follow(&mut self, saves: &[Save]) {
        for held in std::mem::take(&mut self.held) {
            match held.save(saves) {
                Some(_) => self.held.push(held),
                None => self.retire(held),
            }
        }
        for Save { saved, .. } in saves.iter().filter(|it| it.round.is_in_progress()) {
            if self.held.iter().all(|it| it.id != saved.id) {
                let writer = self.writer.clone();
                let own = self.ledgers.iter().find(|it| it.writer == writer);
                let number = own.map_or(0, |it| it.through).saturating_add(1);
                let live = own.iter().flat_map(|it| &it.live).copied().chain([number]).collect();
                self.take_in(Ledger { writer: writer.clone(), through: number, live });
                self.held.push(Held { id: saved.id.clone(), hash: play(saved), writer, number });
            }
        }
    }
}

impl Store {
    /// The holdings in step with these saves. `None` if that could not be stored, since a number
    /// that is sent must never be used again.
    pub(super) fn holdings(&self, saves: &[Save]) -> Option<Holdings> {
        let is_sound = |it: &Holdings| it.ledgers.iter().all(Ledger::is_sound);
        let stored = self.read_with(HOLDINGS, |json| from_json(json).filter(is_sound));
        let new =
            || Holdings { writer: short_id(&self.host().new_id()).into(), ..Holdings::default() };
        let mut holdings = stored.clone().unwrap_or_else(new);
        holdings.follow(saves);
        let is_stored = stored.as_ref() == Some(&holdings)
            || self.try_put(HOLDINGS, &Stored::of(&holdings)).is_ok();
        is_stored.then_some(holdings)
    }

    /// The names of all the versions and ledgers that are held.
    pub(super) fn held_names(&self) -> Vec<String> {
        let Holdings { ledgers, held, .. } = self.read(HOLDINGS).unwrap_or_default();
        held.iter().map(Held::sent_name).chain(ledgers.iter().map(Ledger::sent_name)).collect()
    }

    /// Adds what is not `sent` to the upload, and returns its names.
    pub(super) fn offer_rounds(&self, sent: &[String], upload: &mut Upload) -> Vec<String> {
        let saves = self.saves();
        let Holdings { ledgers, held, .. } = self.holdings(&saves).unwrap_or_default();
        let mut names = Vec::new();
        for held in held.iter().filter(|it| !sent.contains(&it.sent_name())) {
            // No version is retired before the one that follows it is on its way.
            if upload.is_full() {
                return names;
            }
            if let Some(save) = held.save(&saves) {
                let round = SavedRound { unrecorded: false, ..save.saved.clone() };
                upload.add(&Version { writer: held.writer.clone(), number: held.number, round });
                names.push(held.sent_name());
            }
        }
        for ledger in ledgers.iter().filter(|it| !sent.contains(&it.sent_name())) {
            upload.add(ledger);
            names.push(ledger.sent_name());
        }
        names
    }

    /// Brings the saves in step with the server's ledgers and versions. `results` came with them,
    /// and `board` is the id of the round on the main board.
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

        // Every version that might stay, and whether it is saved here.
        let mut rivals: Vec<(Held, Save, bool)> = Vec::new();
        for held in &holdings.held {
            rivals.extend(held.save(saves).map(|save| (held.clone(), save.clone(), true)));
        }
        for Version { writer, number, round } in versions {
            let held = Held { id: round.id.clone(), hash: 0, writer, number };
            let name = held.sent_name();
            let mut known = holdings.held.iter().chain(rivals.iter().map(|it| &it.0));
            if known.all(|it| it.sent_name() != name) {
                rivals.extend(round.replayed().map(|save| (held, save, false)));
            }
            sent.push(name);
        }
        holdings.held.retain(|it| it.id.is_empty());
        let (live, mut gone): (Vec<_>, Vec<_>) =
            rivals.into_iter().partition(|it| !holdings.is_retired(&it.0));

        let known = self.all::<Entry>();
        let mut arrivals = Vec::new();
        for rival @ (held, save, is_here) in &live {
            let round = short_id(&save.saved.id);
            let has_ended = |entry: &Entry| entry.round == round && save.led_to(entry);
            if live.iter().any(|other| outdoes(other, rival))
                || known.items().iter().chain(results).any(has_ended)
            {
                holdings.retire(held.clone());
                gone.push(rival.clone());
            } else if *is_here {
                holdings.held.push(held.clone());
            } else {
                arrivals.push((held.clone(), save.saved.clone()));
            }
        }
        let gone: Vec<_> = gone.iter().filter(|it| it.2).map(|it| &it.1.saved).collect();

        let now = self.host().date_ms();
        let is_board_gone = gone.iter().any(|it| it.id == board);
        let is_board_free = saves.iter().find(|it| it.saved.id == board).is_none_or(|it| {
            !it.round.is_in_progress()
                && (it.round.line().is_empty()
                    || it.saved.saved_at.abs_diff(now) > RESULT_ON_SHOW_MS)
        });
        let on_main = arrivals.iter().enumerate().filter(|(_, it)| it.1.slot == Slot::Main);
        let for_board = on_main.max_by_key(|(_, it)| (it.1.id == board, it.1.saved_at));
        let for_board = for_board.map(|it| it.0).filter(|_| is_board_gone || is_board_free);

        let mut taken: Vec<_> = saves.iter().map(|it| it.saved.id.clone()).collect();
        taken.retain(|id| gone.iter().all(|it| it.id != *id));
        let mut outcome = RoundChanges::default();
        for (index, (held, mut saved)) in arrivals.into_iter().enumerate() {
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
        RoundChanges { sent, reopens: is_board_gone || for_board.is_some(), ..outcome }
    }
}

/// Whether the first version has all of the second, which is then needless. No two versions outdo
/// each other, so devices that decide this apart never retire both.
fn outdoes(first: &(Held, Save, bool), second: &(Held, Save, bool)) -> bool {
    let rank = |(held, save, _): &(Held, Save, bool)| (save.round.line().len(), held.sent_name());
    let (own, other) = (&first.1, &second.1);
    own.saved.id == other.saved.id
        && own.continues(other)
        && own.saved.assisted >= other.saved.assisted
        && rank(first) > rank(second)
}
