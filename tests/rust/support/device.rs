//! A stand-in for a browser: storage that tabs share, and clocks that a test moves.

use peg_solitaire::catalog::Date;
use peg_solitaire::session::{Command, NewRound, Reply, Session, Snapshot};
use peg_solitaire::store::{AccountChange, AccountView, BackupError, Export, HistoryQuery, Host};
use peg_solitaire::store::{Imported, NotSaved, Page, Progress, Request, Response, ScoreRow};
use peg_solitaire::store::{
    ScoreTable, Scores, Slot, Standing, Storage, Store, Stored, UnfinishedRound,
};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone, Default)]
pub struct Device {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    /// Refuses every write.
    pub full: Rc<Cell<bool>>,
    /// Refuses a write that would take it past this many bytes.
    pub quota: Rc<Cell<Option<usize>>>,
    /// Simulates a page that dies: after this many more changes, nothing more is stored.
    pub dies_after: Rc<Cell<Option<usize>>>,
    pub bytes_read: Rc<Cell<usize>>,
    pub bytes_written: Rc<Cell<usize>>,
    pub uptime_ms: Rc<Cell<u64>>,
    pub date_ms: Rc<Cell<u64>>,
    pub hours_ahead_of_utc: Rc<Cell<i64>>,
}

impl Host for Device {
    fn uptime_ms(&self) -> u64 {
        self.uptime_ms.get()
    }

    fn date_ms(&self) -> u64 {
        self.date_ms.get()
    }

    fn local_date(&self, date_ms: u64) -> String {
        let hours = (date_ms / 3_600_000) as i64 + self.hours_ahead_of_utc.get();
        Date::from_days(hours.div_euclid(24)).to_string()
    }

    fn random(&self) -> [u8; 16] {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        u128::from(NEXT.fetch_add(1, Ordering::Relaxed)).to_be_bytes()
    }
}

impl Storage for Device {
    fn get(&self, key: &str) -> Option<Stored> {
        let text = self.text(key)?;
        self.bytes_read.set(self.bytes_read.get() + text.len());
        Some(Stored::parse(text))
    }

    fn set(&self, key: &str, value: &Stored) -> Result<(), NotSaved> {
        let (text, replaced) = (value.text(), self.text(key).map_or(0, |it| key.len() + it.len()));
        let is_over = |quota| self.size() - replaced + key.len() + text.len() > quota;
        if self.full.get() || self.quota.get().is_some_and(is_over) {
            return Err(NotSaved);
        }
        self.bytes_written.set(self.bytes_written.get() + text.len());
        if self.is_alive() {
            self.put(key, &text);
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        if self.is_alive() {
            self.texts.borrow_mut().remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}

impl Device {
    pub fn with(texts: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { texts: Rc::new(RefCell::new(texts.into_iter().collect())), ..Self::default() }
    }

    /// Its storage holds lines of `name<tab>value`, as in `storage-v1.tsv`.
    pub fn with_lines(lines: &str) -> Self {
        let values = lines.lines().filter_map(|line| line.split_once('\t'));
        Self::with(values.map(|(name, text)| (format!("game:{name}"), text.into())))
    }

    fn is_alive(&self) -> bool {
        self.dies_after.replace(self.dies_after.get().map(|it| it.saturating_sub(1))) != Some(0)
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    pub fn put(&self, key: &str, text: &str) {
        self.texts.borrow_mut().insert(key.into(), text.into());
    }

    pub fn size(&self) -> usize {
        self.texts.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    pub fn wait(&self, ms: u64) {
        self.uptime_ms.set(self.uptime_ms.get() + ms);
        self.date_ms.set(self.date_ms.get() + ms);
    }

    /// A new tab, and its reply to opening the saved round.
    pub fn open(&self) -> (Tab, Reply) {
        self.open_in(Self::default())
    }

    /// `memory` stands for the tab's session storage.
    fn open_in(&self, memory: Self) -> (Tab, Reply) {
        let mut tab = Tab::on(Some("game"), [self.clone(), memory, Self::default()]);
        let reply = tab.send(Command::Open(main_round()));
        (tab, reply)
    }

    pub fn tab(&self) -> Tab {
        self.open().0
    }

    pub fn contents(&self) -> Vec<(String, String)> {
        self.texts.borrow().clone().into_iter().collect()
    }
}

/// What the app opens on its main board.
pub fn main_round() -> NewRound {
    NewRound { slot: Some(Slot::Main), any_start: Some(true), ..NewRound::default() }
}

pub const LEADERBOARD: &str = "https://pegs.example/";

pub struct Tab {
    pub session: Session,
    pub store: Store,
    /// The device, the tab's own storage, and the page's memory.
    browser: [Device; 3],
}

impl Tab {
    fn on(key: Option<&str>, browser: [Device; 3]) -> Self {
        let [storage, tab, memory] = browser.clone();
        let page = Page::new(storage.clone(), storage, tab, memory);
        let own = key.is_none().then(|| Rc::new(Device::default()) as _);
        let store = Store::new(page, key.unwrap_or_default().into(), "game".into(), own);
        // As the element does before it opens a round.
        if store.has_hidden_saves() {
            store.tidy();
        }
        Self { session: Session::new(store.clone()), store, browser }
    }

    /// Another element on the same page.
    pub fn beside(&self, key: Option<&str>) -> Self {
        Self::on(key, self.browser.clone())
    }

    pub fn reload(&mut self) -> Snapshot {
        self.send(Command::Visible(false));
        let [device, memory, _] = self.browser.clone();
        *self = device.open_in(memory).0;
        self.look()
    }

    pub fn send(&mut self, command: Command) -> Reply {
        self.session.send(command).unwrap()
    }

    pub fn look(&mut self) -> Snapshot {
        self.send(Command::Look).last.snapshot
    }

    /// Taps out chains such as `d2-d4, f3-d3-b3`.
    pub fn tap(&mut self, text: &str) -> Reply {
        let mut reply = self.send(Command::Look);
        for chain in text.split([' ', ',']) {
            let holes: Vec<&str> = chain.split('-').collect();
            for hole in holes.windows(2).flatten() {
                reply = self.send(Command::Tap((*hole).into()));
            }
        }
        reply
    }

    pub fn ask(&mut self, request: Request) -> Response {
        self.store.ask(request).unwrap().0
    }

    pub fn past_rounds(&mut self) -> Vec<ScoreRow> {
        let mut all = Vec::new();
        loop {
            let query = HistoryQuery { skip: Some(all.len()), ..HistoryQuery::default() };
            let Response::History(rows) = self.ask(Request::History(Some(query))) else {
                unreachable!()
            };
            if rows.is_empty() {
                return all;
            }
            all.extend(rows);
        }
    }

    /// All the rounds that the tables count.
    pub fn total(&mut self) -> u32 {
        let Response::Tables(tables) = self.ask(Request::Tables(())) else { unreachable!() };
        tables.into_iter().map(|table| self.scores(table).rounds).sum()
    }

    /// The standing of the finish on the board, if it is its round's best.
    pub fn standing(&mut self) -> Option<Standing> {
        let id = self.look().result?;
        let Response::Standing(standing) = self.ask(Request::Standing(id)) else { unreachable!() };
        standing
    }

    pub fn trend(&mut self) -> Vec<u8> {
        let Response::Trend(pegs) = self.ask(Request::Trend(())) else { unreachable!() };
        pegs
    }

    pub fn unfinished(&mut self) -> Vec<UnfinishedRound> {
        let Response::Unfinished(all) = self.ask(Request::Unfinished(())) else { unreachable!() };
        all
    }

    pub fn scores(&mut self, table: ScoreTable) -> Scores {
        let Response::Scores(scores) = self.ask(Request::Scores(table)) else { unreachable!() };
        scores
    }

    pub fn import(&mut self, text: &str) -> Result<Imported, BackupError> {
        let (response, _) = self.store.ask(Request::Import(text.into()))?;
        let Response::Import(imported) = response else { unreachable!() };
        Ok(imported)
    }

    pub fn account(&mut self, change: AccountChange) -> AccountView {
        let request = Request::Account(LEADERBOARD.into(), change);
        let Response::Account(view) = self.ask(request) else { unreachable!() };
        *view
    }

    /// As on a page whose leaderboard has shown its notice.
    pub fn share(&mut self) {
        self.send(Command::ShareWith(Some(LEADERBOARD.into())));
        self.account(AccountChange::Announced);
    }

    pub fn progress(&mut self) -> Progress {
        let Response::Progress(progress) = self.ask(Request::Progress(())) else { unreachable!() };
        progress
    }

    /// A backup that includes the leaderboards' secrets.
    pub fn export(&mut self) -> String {
        let Response::Export(text) = self.ask(Request::Export(Export { identity: true })) else {
            unreachable!()
        };
        text
    }
}
