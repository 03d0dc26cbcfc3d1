use super::{Host, NotSaved, Page, Storage};
use crate::json::{self, Json};
use serde::{Serialize, de::DeserializeOwned};
use std::rc::Rc;

/// The format version that this release writes, and the newest that it reads.
pub(super) const VERSION: u32 = 1;

/// Something about storage that the player should hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    NotSaved,
    DamagedSave,
    /// Some items of a list were damaged. The rest are in use.
    PartlyDamaged,
    NewerSave,
}

/// A stored value.
pub(crate) trait Document: Serialize + DeserializeOwned {
    /// Rejects whatever the rules would not allow. A list leaves out its bad items, and adds their
    /// number to `damaged`.
    fn read(json: &Json, _damaged: &mut usize) -> Option<Self> {
        json.read()
    }
}

impl<T: Document> Document for Vec<T> {
    fn read(json: &Json, damaged: &mut usize) -> Option<Self> {
        let Json::List(items) = json else { return None };
        let sound: Self = items.iter().filter_map(|item| T::read(item, damaged)).collect();
        *damaged += items.len() - sound.len();
        Some(sound)
    }
}

impl Document for String {}

#[derive(Serialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

pub(super) fn pack<T: Document>(data: &T) -> String {
    json::write(&Envelope { version: VERSION, data })
}

pub(super) fn unpack<T: Document>(text: &str, damaged: &mut usize) -> Option<T> {
    let json = Json::parse(text).ok().filter(|it| it.field("version") == Some(VERSION))?;
    T::read(json.get("data")?, damaged)
}

fn is_newer(text: &str) -> bool {
    // Parsing is spared for what this release wrote, which is nearly everything.
    !text.starts_with(&["{\"version\":", &json::write(&VERSION), ","].concat())
        && Json::parse(text).is_ok_and(|json| json.field("version") > Some(VERSION))
}

/// The one document that belongs to the whole site, and not to one storage key.
pub(super) const ACCOUNTS: &str = "leaderboards";

/// Versioned documents under one key prefix. It never overwrites what it could not read.
#[derive(Clone)]
pub struct Store {
    pub(super) page: Rc<Page>,
    pub(super) prefix: String,
    pub(super) site: String,
    /// Stands in for the browser's storage where the game has no storage key.
    memory: Option<Rc<dyn Storage>>,
    /// Damaged documents that could not be copied aside, and so must stay where they are.
    untouchable: Vec<String>,
    pub(crate) notice: Option<Notice>,
}

impl Store {
    /// `site` is the prefix of the leaderboard accounts, which all the games of a site share.
    /// A game without a storage key brings `memory` instead.
    pub fn new(page: Page, key: String, site: String, memory: Option<Rc<dyn Storage>>) -> Self {
        Self {
            page: Rc::new(page),
            prefix: key,
            site,
            memory,
            untouchable: Vec::new(),
            notice: None,
        }
    }

    pub(crate) fn host(&self) -> &dyn Host {
        &*self.page.host
    }

    pub(crate) fn is_lasting(&self) -> bool {
        self.memory.is_none()
    }

    /// Where a document lives. The flag says that a newer release's stands in its usual place: that
    /// one stays for that release, and this one works beside it.
    pub(super) fn place(&self, name: &str) -> (&dyn Storage, String, bool) {
        let (storage, prefix): (&dyn Storage, _) = match &self.memory {
            _ if name == ACCOUNTS => (&*self.page, &self.site),
            Some(memory) => (&**memory, &self.prefix),
            None => (&*self.page, &self.prefix),
        };
        let key = [prefix, ":", name].concat();
        match storage.get(&key) {
            Some(text) if is_newer(&text) => (storage, key + ":v" + &json::write(&VERSION), true),
            _ => (storage, key, false),
        }
    }

    /// The documents whose names begin with `start`.
    pub(super) fn names(&self, start: &str) -> Vec<String> {
        let mut names = Vec::new();
        for key in self.place(start).0.keys() {
            let name = key.strip_prefix(&self.prefix).and_then(|rest| rest.strip_prefix(':'));
            let name = name.filter(|it| it.starts_with(start) && !it.contains(':'));
            names.extend(name.map(String::from).filter(|name| !names.contains(name)));
        }
        names
    }

    pub(crate) fn text(&self, name: &str) -> Option<String> {
        let (storage, key, _) = self.place(name);
        storage.get(&key)
    }

    pub(crate) fn read<T: Document>(&mut self, name: &str) -> Option<T> {
        let (storage, key, displaced) = self.place(name);
        let Some(text) = storage.get(&key) else {
            self.notice = self.notice.or(displaced.then_some(Notice::NewerSave));
            return None;
        };
        let mut damaged = 0;
        let data = unpack(&text, &mut damaged);
        if data.is_none() || damaged > 0 {
            self.set_aside(name, &text, data.as_ref().map(pack));
        }
        data
    }

    /// Copies a damaged text aside, and leaves what could be read of it in its place.
    fn set_aside(&mut self, name: &str, text: &str, rest: Option<String>) {
        let (storage, key, _) = self.place(name);
        if self.untouchable.contains(&key) {
            return;
        }
        let mut places =
            (1_u32..).map(|number| [&key, ":damaged-", &json::write(&number)].concat());
        let free = places.find(|place| storage.get(place).is_none()).unwrap_or_default();
        match (storage.set(&free, text), &rest) {
            (Ok(()), Some(rest)) => drop(storage.set(&key, rest)),
            (Ok(()), None) => storage.remove(&key),
            (Err(NotSaved), _) => {
                storage.remove(&free);
                self.untouchable.push(key);
            }
        }
        self.notice = Some(rest.map_or(Notice::DamagedSave, |_| Notice::PartlyDamaged));
    }

    /// Callers read a document before they write it, which is what finds damage.
    pub(crate) fn write<T: Document>(&mut self, name: &str, data: &T) {
        self.write_text(name, &pack(data), true);
    }

    /// Says whether the text was stored. If not, it is held in memory where `hold` asks for that.
    pub(super) fn write_text(&mut self, name: &str, text: &str, hold: bool) -> bool {
        let (storage, key, _) = self.place(name);
        let is_saved = if self.untouchable.contains(&key) {
            false
        } else if self.is_lasting() {
            if hold { storage } else { &*self.page.storage }.set(&key, text).is_ok()
        } else if name == ACCOUNTS && self.page.storage.get(&key).is_none() {
            // Without a storage key, a game joins the site's accounts but never starts storing them.
            self.page.hold(&key, text);
            true
        } else {
            storage.set(&key, text).is_ok()
        };
        if !is_saved {
            self.notice = Some(Notice::NotSaved);
        }
        is_saved
    }

    pub(crate) fn remove(&self, name: &str) {
        let (storage, key, _) = self.place(name);
        storage.remove(&key);
    }

    /// Stores whatever had to wait for room.
    pub(crate) fn flush(&mut self) {
        if self.is_lasting() {
            self.page.flush();
            if self.has_waiting_records() {
                // Failing once more is no news.
                let notice = self.notice;
                self.record(None, None);
                self.notice = notice;
            }
        }
    }
}
