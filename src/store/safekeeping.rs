//! What to offer a player so that their progress outlives the browser's storage.

use super::training::RatedTry;
use super::{Entry, Solved, Store};
use serde::{Deserialize, Serialize};

/// The offers that have been made, each with its local date.
const OFFERED: &str = "offered";
/// Without a win, this many rounds, lesson steps and training puzzles are worth keeping.
const WORTH_KEEPING: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum KeepingOffer {
    /// Keep the progress on the site's server.
    Sync,
    /// Install the app, whose storage the browser keeps.
    Install,
}

/// What only the page can find out.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Circumstances {
    /// The site's server can keep progress.
    pub can_sync: bool,
    /// It keeps this device's.
    pub is_synced: bool,
    /// The browser has refused to make its storage persistent.
    pub is_refused: bool,
    pub can_install: bool,
}

impl Store {
    /// The offer that is due. Each is made once, and no two on one day.
    pub(super) fn due_offer(&self, now: Circumstances) -> Option<KeepingOffer> {
        let (made, today) = (self.offers_made(), self.host().today());
        if now.is_synced || made.iter().any(|(_, date)| *date == today) {
            return None;
        }
        let offers = [
            (KeepingOffer::Sync, now.can_sync),
            (KeepingOffer::Install, now.is_refused && now.can_install),
        ];
        let is_new = |offer| made.iter().all(|(known, _)| *known != offer);
        let (offer, _) = offers.into_iter().find(|&(offer, helps)| helps && is_new(offer))?;
        self.has_progress().then_some(offer)
    }

    /// The offer that is due, which now counts as made.
    pub(super) fn take_offer(&self, now: Circumstances) -> Option<KeepingOffer> {
        let offer = self.due_offer(now)?;
        let mut made = self.offers_made();
        made.push((offer, self.host().today()));
        self.write(OFFERED, &made);
        Some(offer)
    }

    fn offers_made(&self) -> Vec<(KeepingOffer, String)> {
        self.read(OFFERED).unwrap_or_default()
    }

    /// Whether the player would miss what is stored.
    fn has_progress(&self) -> bool {
        let is_win = |Entry { table, best, .. }: &Entry| {
            table.goal.ending(best.finish.pegs_left, best.finish.perfect).is_win()
        };
        self.all::<Entry>().items().iter().any(is_win)
            || !self.kept_boards().is_empty()
            || self.things_done() >= WORTH_KEEPING
    }

    /// Whether nothing has been played or brought here yet, as in a copy that was just installed.
    pub(super) fn is_unused(&self) -> bool {
        self.things_done() == 0
            && self.kept_boards().is_empty()
            && self.saves().iter().all(|save| save.round.line().is_empty())
    }

    fn things_done(&self) -> usize {
        self.all::<Entry>().items().len()
            + self.all::<Solved>().items().len()
            + self.all::<RatedTry>().items().len()
    }
}
