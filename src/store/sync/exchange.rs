//! A device's half of an exchange: what it sends, and what it does with the answer.

use super::bounds::Synced;
use super::link::Link;
use super::sent::SENT;
use super::{Answer, Upload};
use crate::store::collection::Item;
use crate::store::contents::Contents;
use crate::store::help::Help;
use crate::store::learning::Exercise;
use crate::store::storage::VERSION;
use crate::store::training::{Dealt, RatedTry};
use crate::store::{Entry, Finding, KeptBoard, NotSaved, Settings, Solved, Store, Tally};
use serde::{Deserialize, Serialize};

/// The player's latest choice about this server's leaderboard. Only opting out changes another
/// device. Opting in again just withdraws that.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct OptOut {
    at: u64,
    holds: bool,
}

impl Item for OptOut {
    const NAME: &'static str = "optOut";

    fn key(&self) -> String {
        String::new()
    }

    fn order(&self) -> u64 {
        self.at
    }
}

impl OptOut {
    fn sent_name(&self) -> String {
        format!("opt-out {}", self.at)
    }
}

/// What an answer has changed on this device.
#[derive(Default)]
pub(super) struct Taken {
    pub has_news: bool,
    pub reopens: bool,
}

fn items<T: Synced>(answer: &Answer) -> Vec<T> {
    let of_kind = answer.items.iter().filter(|(kind, _)| kind == T::NAME);
    of_kind.filter_map(|(_, json)| T::accept(json.get())).collect()
}

impl Store {
    /// The next page of what the server lacks, and the names that stand for it.
    pub(super) fn upload(&self, link: &mut Link) -> (Upload, Vec<String>) {
        let (sent, mut upload) = (self.sent(&link.epoch).names, Upload::new(link.cursor.clone()));
        let mut names = Vec::new();
        let holds = self.accounts().iter().any(|it| it.address == link.address && !it.sharing);
        if holds != link.is_opted_out {
            let at = self.host().date_ms().max(link.opt_out.at.saturating_add(1));
            (link.opt_out, link.is_opted_out) = (OptOut { at, holds }, holds);
        }
        if link.opt_out.at > 0 && !sent.contains(&link.opt_out.sent_name()) {
            upload.add(&link.opt_out);
            names.push(link.opt_out.sent_name());
        }
        // A round is retired only once the result that ended it is on its way.
        let offers = [
            Self::offer::<Tally>,
            Self::offer::<Solved>,
            Self::offer::<Help>,
            Self::offer::<Exercise>,
            Self::offer::<RatedTry>,
            Self::offer::<Dealt>,
            Self::offer::<KeptBoard>,
            Self::offer::<Finding>,
            Self::offer::<Entry>,
            Self::offer_rounds,
        ];
        for offer in offers {
            if !upload.is_full() {
                names.extend(offer(self, &sent, &mut upload));
            }
        }
        (upload, names)
    }

    /// The oldest piece goes first: a tally counts a device's results up to a time, so whoever
    /// makes one must have all of them until then.
    fn offer<T: Item>(&self, sent: &[String], upload: &mut Upload) -> Vec<String> {
        let mut waiting = self.pieces::<T>();
        waiting.retain(|name| !sent.contains(name));
        let mut waiting: Vec<_> =
            waiting.into_iter().map(|it| (self.first_order::<T>(&it), it)).collect();
        let mut names = Vec::new();
        while !upload.is_full()
            && let Some(oldest) = (0..waiting.len()).min_by_key(|&index| waiting[index].0)
        {
            let (all, (_, name)) = (self.all::<T>(), waiting.swap_remove(oldest));
            // The merged item also says whether a tally has counted an earlier version of it.
            for item in self.read_list(&name, T::read) {
                upload.add(all.get(&item.key()).unwrap_or(&item));
            }
            names.push(name);
        }
        names
    }

    /// Of a piece's first item, which is its oldest.
    fn first_order<T: Item>(&self, piece: &str) -> Option<u64> {
        let stored = self.get(piece)?;
        let list = stored.json(VERSION)?.strip_prefix('[')?;
        T::deserialize(&mut serde_json::Deserializer::from_str(list)).ok().map(|it| it.order())
    }

    /// Merges the answer's items in, all or nothing, and notes `acknowledged` as sent either way.
    pub(super) fn take_answer(
        &self,
        link: &mut Link,
        answer: &Answer,
        acknowledged: Vec<String>,
        board: &str,
    ) -> Result<Taken, NotSaved> {
        let mut sent = self.sent(&link.epoch);
        let before = sent.names.len();
        sent.names.extend(acknowledged);
        if answer.items.is_empty() && sent.names.len() == before {
            return Ok(Taken::default());
        }
        // The server does not send back what it was just sent. If that is only in this page's
        // memory, the cursor must stay before it, so that the next visit fetches it.
        let is_unsaved = |name: &String| self.page.is_held(&self.key(name));
        let taken = match sent.names.iter().any(is_unsaved) {
            true => Err(NotSaved),
            false => self.merge_answer(link, answer, board, &mut sent.names),
        };
        let mut present = self.names("");
        present.extend(self.held_names());
        present.push(link.opt_out.sent_name());
        present.retain(|name| sent.names.contains(name));
        sent.names = present;
        self.write(SENT, &sent);
        taken
    }

    fn merge_answer(
        &self,
        link: &mut Link,
        answer: &Answer,
        board: &str,
        sent: &mut Vec<String>,
    ) -> Result<Taken, NotSaved> {
        if answer.items.is_empty() {
            return Ok(Taken::default());
        }
        let opt_out = items::<OptOut>(answer).pop().filter(|it| it.at > link.opt_out.at);
        let opts_out = opt_out.as_ref().is_some_and(|it| it.holds);
        let mut contents = Contents {
            results: items(answer),
            tallies: items(answer),
            solved: items(answer),
            help: items(answer),
            exercises: items(answer),
            tries: items(answer),
            dealt: items(answer),
            findings: items(answer),
            boards: items(answer),
            opt_outs: opts_out.then(|| link.address.clone()).into_iter().collect(),
            ..Contents::default()
        };
        // Settings belong to the device, but whoever has finished a round is not new to the game.
        contents.settings =
            Settings { tutorial_answered: !contents.results.is_empty(), ..Settings::default() };

        let saves = self.saves();
        let (holdings, arrived) =
            (self.holdings(&saves).ok_or(NotSaved)?, (items(answer), items(answer)));
        let rounds = self.round_changes(holdings, &saves, arrived, &contents.results, board);
        let mut changes = self.changes_for(contents);
        let pieces: Vec<_> = changes.iter().map(|it| it.name.clone()).collect();
        changes.extend(rounds.changes);
        self.transact(&changes)?;

        sent.extend(pieces.into_iter().chain(rounds.sent));
        rounds.for_board.inspect(|id| self.claim_for_tab(id));
        if let Some(opt_out) = opt_out {
            sent.push(opt_out.sent_name());
            (link.opt_out, link.is_opted_out) = (opt_out, link.is_opted_out || opts_out);
        }
        Ok(Taken { has_news: true, reopens: rounds.reopens })
    }
}
