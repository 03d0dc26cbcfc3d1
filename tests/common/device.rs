//! A stand-in for a browser: storage that tabs share, and clocks that a test moves.

use peg_solitaire::session::{
    Command, Host, NewRound, Reply, Request, Response, Session, Snapshot,
};
use peg_solitaire::store::{
    AccountChange, AccountView, MemoryStorage, NotSaved, ScoreRow, Storage,
};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone, Default)]
pub struct Device {
    pub storage: Rc<RefCell<MemoryStorage>>,
    pub full: Rc<Cell<bool>>,
    pub uptime_ms: Rc<Cell<u64>>,
    pub date_ms: Rc<Cell<u64>>,
}

impl Host for Device {
    fn uptime_ms(&self) -> u64 {
        self.uptime_ms.get()
    }

    fn date_ms(&self) -> u64 {
        self.date_ms.get()
    }

    fn random(&self) -> [u8; 16] {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        u128::from(NEXT.fetch_add(1, Ordering::Relaxed)).to_be_bytes()
    }
}

impl Storage for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.borrow().get(key)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), NotSaved> {
        if self.full.get() { Err(NotSaved) } else { self.storage.borrow_mut().set(key, value) }
    }

    fn remove(&mut self, key: &str) {
        self.storage.borrow_mut().remove(key);
    }
}

impl Device {
    pub fn wait(&self, ms: u64) {
        self.uptime_ms.set(self.uptime_ms.get() + ms);
        self.date_ms.set(self.date_ms.get() + ms);
    }

    /// A new tab, and its reply to opening the saved round.
    pub fn open(&self) -> (Tab, Reply) {
        let mut tab = Tab(Session::new(Box::new(self.clone()), Box::new(self.clone()), "game"));
        let reply = tab.send(Command::Open(NewRound::default()));
        (tab, reply)
    }

    pub fn tab(&self) -> Tab {
        self.open().0
    }

    pub fn contents(&self) -> Vec<(String, String)> {
        let mut contents = self.storage.borrow().0.clone();
        contents.sort();
        contents
    }
}

pub struct Tab(pub Session);

impl Tab {
    pub fn send(&mut self, command: Command) -> Reply {
        self.0.send(command).unwrap()
    }

    pub fn look(&mut self) -> Snapshot {
        self.send(Command::Look).last.snapshot
    }

    /// Taps out chains such as `d2-d4, f3-d3-b3`, and then asks for the result as a page does.
    pub fn tap(&mut self, text: &str) -> Reply {
        let mut reply = self.tap_only(text);
        let result = self.send(Command::Look);
        reply.last.snapshot = result.last.snapshot;
        reply.notice = reply.notice.or(result.notice);
        reply
    }

    pub fn tap_only(&mut self, text: &str) -> Reply {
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
        self.0.ask(request).unwrap().0
    }

    pub fn past_rounds(&mut self) -> Vec<ScoreRow> {
        let Response::History(rows) = self.ask(Request::History(())) else { unreachable!() };
        rows
    }

    pub fn account(&mut self, change: AccountChange) -> AccountView {
        let request = Request::Account("https://pegs.example/".into(), change);
        let Response::Account(view) = self.ask(request) else { unreachable!() };
        *view
    }

    pub fn export(&mut self) -> String {
        let Response::Export(text) = self.ask(Request::Export(())) else { unreachable!() };
        text
    }
}
