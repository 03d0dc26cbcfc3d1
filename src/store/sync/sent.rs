//! What the server is known to have. A piece never changes, so its name stands for its items.

use crate::store::Store;
use crate::store::collection::{FULL, Item};
use serde::{Deserialize, Serialize};

pub(super) const SENT: &str = "sync-sent";

/// Losing a name from it only means that something is sent again.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Sent {
    /// That of the link which the names hold for.
    pub epoch: String,
    pub names: Vec<String>,
}

impl Store {
    pub(super) fn sent(&self, epoch: &str) -> Sent {
        let stored = self.read(SENT).filter(|it: &Sent| it.epoch == epoch);
        stored.unwrap_or_else(|| Sent { epoch: epoch.into(), names: Vec::new() })
    }

    /// The pieces that the server has, and the others. Packed together, all would be sent again.
    pub(in crate::store) fn split_by_sent(&self, pieces: Vec<String>) -> [Vec<String>; 2] {
        let sent: Sent = self.read(SENT).unwrap_or_default();
        <(Vec<_>, Vec<_>)>::into(pieces.into_iter().partition(|it| sent.names.contains(it)))
    }

    /// As `replace_pieces`, and the new pieces count as sent if the old ones did. The few latest
    /// may still be waiting, and then stay beside the new ones.
    pub(in crate::store) fn repack<T: Item>(&self, old: Vec<String>, items: &[T]) {
        let [sent, waiting] = self.split_by_sent(old);
        if sent.is_empty() || waiting.iter().any(|it| it.ends_with(FULL)) {
            self.replace_pieces(&[sent, waiting].concat(), items);
        } else if let Some(new) = self.replace_pieces(&sent, items)
            && let Some(mut all) = self.read::<Sent>(SENT)
        {
            all.names.extend(new);
            self.write(SENT, &all);
        }
    }
}
