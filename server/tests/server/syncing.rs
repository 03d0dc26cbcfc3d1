//! A device with the real engine, and the little that a page does to sync it.

use crate::device::{Device, LEADERBOARD, Tab, main_round};
use crate::rounds::{LOSS, PERFECT, off_target};
use peg_solitaire::catalog::Date;
use peg_solitaire::rules::SetupSpec;
use peg_solitaire::session::Command;
use peg_solitaire::store::sync::{SyncCall, SyncCommand, SyncReply, SyncView};
use peg_solitaire::store::{Finding, KeptBoard, Request, Response, Try};
use serde_json::{Value, json};

pub const DAY_MS: u64 = 86_400_000;
/// 1 January 2020. The server takes a result from after tomorrow for a wrong clock's.
const LONG_AGO_MS: u64 = 1_577_836_800_000;
/// What two devices that have synced must have alike.
const COLLECTIONS: [&str; 8] =
    ["results", "solved", "help", "exercises", "tries", "dealt", "findings", "boards"];

pub trait Network {
    /// The body of the answer, which is empty if none came.
    fn carry(&self, call: &SyncCall) -> String;
}

pub struct Player {
    pub device: Device,
    pub tab: Tab,
}

/// The calls of one sync, and the bytes of their bodies.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub calls: usize,
    pub sent: usize,
    pub received: usize,
}

impl Player {
    pub fn new() -> Self {
        let device = Device::default();
        device.date_ms.set(LONG_AGO_MS);
        Self { tab: device.tab(), device }
    }

    /// New devices that share one copy.
    pub fn linked<const COUNT: usize>(network: &impl Network) -> [Self; COUNT] {
        let mut key = None;
        [(); COUNT].map(|()| {
            let mut player = Self::new();
            key =
                player.run(network, key.clone().map_or(SyncCommand::TurnOn, SyncCommand::Join)).key;
            player
        })
    }

    pub fn command(&mut self, command: SyncCommand) -> SyncView {
        let request = Request::Sync(LEADERBOARD.into(), command);
        let Response::Sync(view) = self.tab.ask(request) else { unreachable!() };
        *view
    }

    pub fn view(&mut self) -> SyncView {
        self.command(SyncCommand::Look)
    }

    pub fn key(&mut self) -> String {
        self.view().key.unwrap()
    }

    pub fn answer(&mut self, call: SyncCall, body: String) -> SyncView {
        let reply = SyncReply {
            ticket: call.ticket,
            body,
            retry_after_ms: 0,
            board: self.tab.look().round_id,
        };
        let view = self.command(SyncCommand::Answered(reply));
        if view.reopens {
            self.tab.send(Command::Open(main_round()));
        }
        view
    }

    /// Makes every call that is due.
    pub fn sync(&mut self, network: &impl Network) -> Traffic {
        let (mut traffic, mut command) = (Traffic::default(), SyncCommand::Refresh);
        while let Some(call) = self.command(command).call {
            let body = network.carry(&call);
            assert!(!body.contains(r#""skipped":"#), "the server left out progress: {}", call.body);
            traffic.calls += 1;
            traffic.sent += call.body.len();
            traffic.received += body.len();
            assert!(traffic.calls < 500, "it never settles");
            self.answer(call, body);
            command = SyncCommand::Next;
        }
        traffic
    }

    /// Does what the player asks, and syncs. The view has the `failure` of that first call.
    pub fn run(&mut self, network: &impl Network, command: SyncCommand) -> SyncView {
        let mut failure = self.command(command).failure;
        if let Some(call) = self.command(SyncCommand::Refresh).call {
            let body = network.carry(&call);
            failure = failure.or(self.answer(call, body).failure);
        }
        self.sync(network);
        SyncView { failure, ..self.view() }
    }

    pub fn finish(&mut self, jumps: &str) {
        self.device.wait(1_000);
        self.tab.send(Command::Restart);
        self.tab.tap(jumps);
    }

    /// Keeps a row of this many holes under a name, or removes it if the name is empty.
    pub fn keep_board(&mut self, length: usize, name: &str) {
        let holes = ('a'..).take(length).map(|column| format!("{column}1")).collect();
        let setup = SetupSpec { holes: Some(holes), ..SetupSpec::default() };
        self.tab.ask(Request::Shelf(Some(KeptBoard {
            name: name.into(),
            setup,
            ..KeptBoard::default()
        })));
    }

    pub fn boards(&mut self) -> Vec<String> {
        let Response::Shelf(shelf) = self.tab.ask(Request::Shelf(None)) else { unreachable!() };
        shelf.boards.into_iter().map(|it| it.name).collect()
    }

    pub fn train(&mut self, fingerprint: u32, solved: bool) {
        self.tab.ask(Request::Dealt(fingerprint));
        let difficulty = Some(1_200 + (fingerprint % 600) as u16);
        self.tab.ask(Request::Tried(Try { fingerprint, difficulty, solved, helped: false }));
    }

    /// Makes a drill of the first jump of the latest round that has none.
    pub fn study(&mut self, proved: bool) {
        let Response::Study(studies) = self.tab.ask(Request::Study(None)) else { unreachable!() };
        if let Some(round) = studies.next {
            let (id, setup, keeping) = (round.id, round.setup, round.jumps[0].clone());
            let finding = Finding { id, setup, keeping, proved, choices: 1, ..Finding::default() };
            self.tab.ask(Request::Study(Some(finding)));
        }
    }

    pub fn backup(&mut self) -> Value {
        serde_json::from_str(&self.tab.export()).unwrap()
    }

    pub fn collections(&mut self) -> [Value; 8] {
        let backup = self.backup();
        COLLECTIONS.map(|name| backup[name].clone())
    }

    /// The jumps of each round in progress, in the order of the alphabet.
    pub fn lines(&mut self) -> Vec<String> {
        let (unfinished, backup) = (self.tab.unfinished(), self.backup());
        let rounds = backup["rounds"].as_array().unwrap().iter();
        let rounds = rounds.filter(|round| unfinished.iter().any(|it| round["id"] == it.id));
        let mut lines: Vec<_> = rounds.map(|it| it["jumps"].as_str().unwrap().to_owned()).collect();
        lines.sort();
        lines
    }

    /// Adds three years with a daily puzzle on each day, and this many rounds in all.
    pub fn play_three_years(&mut self, rounds: usize) {
        const DAYS: u64 = 1_095;
        let mut sample = Self::new();
        for jumps in [PERFECT, LOSS, &off_target()] {
            sample.finish(jumps);
        }
        let (mut file, start) = (sample.backup(), self.device.date_ms.get());
        let samples = file["results"].as_array().unwrap().clone();
        let result = |number: usize| {
            let mut row = samples[number % samples.len()].clone();
            let device = row[2].as_str().unwrap().to_owned();
            row[0] = format!("{device}-0000-4000-8000-{number:012x}").into();
            (row[1], row[3]) = (format!("r{number:07x}").into(), number.into());
            row[7][2] = (60_000 + number * 7_919 % 300_000).into();
            row[7][3] = (start + number as u64 * DAYS * DAY_MS / rounds as u64).into();
            row
        };
        let daily = |day| {
            let at = start + day * DAY_MS;
            let date = Date::from_days((at / DAY_MS) as i64).to_string();
            json!({ "tag": format!("daily:{date}"), "moves": 9, "assisted": false, "solvedAt": at, "solvedOn": date })
        };
        (file["rounds"], file["solved"]) = (json!([]), (0..DAYS).map(daily).collect());
        self.device.wait(DAYS * DAY_MS);
        // As in real play, the oldest are folded into tallies along the way.
        for first in (0..rounds).step_by(5_000) {
            file["results"] = (first..rounds.min(first + 5_000)).map(result).collect();
            assert_eq!(self.tab.import(&file.to_string()).unwrap().damaged, 0);
        }
        (0..200).for_each(|number| self.train(number, number % 3 > 0));
    }
}
