//! The layer that a page talks to: one command goes in, and snapshots come out.

mod command;
mod library;
mod play;
mod saving;
mod snapshot;

pub use command::{Command, Failure, NewRound};
pub use library::{Request, Response};
pub use snapshot::{Effect, Reply, Snapshot, State, Status, Step};

use crate::game::{Clock, Round};
use crate::rules::{Hole, Setup};
use crate::store::{Slot, Standing, Storage, Vault};

/// JavaScript's largest exact integer. A save may claim any time, and must stay readable.
const LONGEST_ROUND_MS: u64 = (1 << 53) - 1;

/// What a session needs from the world around it.
pub trait Host {
    /// Milliseconds on a clock that only goes forward.
    fn uptime_ms(&self) -> u64;
    /// Milliseconds since 1970.
    fn date_ms(&self) -> u64;
    fn random(&self) -> [u8; 16];

    /// A random UUID.
    fn new_id(&self) -> String {
        let mut bytes = self.random();
        bytes[6] = bytes[6] & 0x0f | 0x40;
        bytes[8] = bytes[8] & 0x3f | 0x80;
        let mut id = String::new();
        for (index, byte) in bytes.into_iter().enumerate() {
            id.extend([4, 6, 8, 10].contains(&index).then_some('-'));
            id.extend(
                [byte >> 4, byte & 15].map(|it| char::from(b"0123456789abcdef"[it as usize])),
            );
        }
        id
    }
}

/// One board on a page: its round, clock and selection, saved after every change.
pub struct Session {
    host: Box<dyn Host>,
    vault: Vault,
    slot: Slot,
    attempt: Attempt,
    visible: bool,
    /// The slot's text as this session last saw it. Any other means that another tab wrote it.
    last_seen: Option<String>,
    /// The round has been changed here since it was opened.
    has_played: bool,
}

/// What starts afresh with each round.
struct Attempt {
    id: String,
    round: Round,
    tag: Option<String>,
    clock: Clock,
    selected: Option<Hole>,
    assisted: bool,
    recorded: bool,
    /// The round has ended, and the records have yet to hear of it.
    awaits_record: bool,
    standing: Option<Standing>,
}

impl Attempt {
    fn new(id: String, round: Round, tag: Option<String>) -> Self {
        Self {
            id,
            round,
            tag,
            clock: Clock::default(),
            selected: None,
            assisted: false,
            recorded: false,
            awaits_record: false,
            standing: None,
        }
    }
}

impl Session {
    /// Its documents go under keys that begin with `prefix`. [`Command::Open`] resumes a save.
    pub fn new(host: Box<dyn Host>, storage: Box<dyn Storage>, prefix: &str) -> Self {
        Self {
            attempt: Attempt::new(host.new_id(), Round::new(Setup::default()), None),
            host,
            vault: Vault::new(storage, prefix),
            slot: Slot::Main,
            visible: true,
            last_seen: None,
            has_played: false,
        }
    }

    fn elapsed_ms(&self) -> u64 {
        self.attempt.clock.elapsed_ms(self.host.uptime_ms()).min(LONGEST_ROUND_MS)
    }

    /// The clock runs from the first jump, while the game is visible and the round is on.
    fn sync_clock(&mut self) {
        let round = &self.attempt.round;
        let running = self.visible && !round.line().is_empty() && round.ending().is_none();
        self.attempt.clock.set_running(running, self.host.uptime_ms());
    }
}
