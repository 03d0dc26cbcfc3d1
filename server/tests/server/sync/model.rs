//! Three devices play, go offline, lose answers, lose their storage and sync in any order, and the
//! server is killed or restored from a backup. Their clocks disagree. All must end the same, with
//! nothing lost or doubled.
//!
//! The model notes what each device and the server has heard of, as plain sets of facts.
//! `SYNC_SEEDS=500` plays more than the usual runs.

use crate::harness::Server;
use crate::syncing::{DAY_MS, Network, Player};
use peg_solitaire::random::Random;
use peg_solitaire::rules::SetupSpec;
use peg_solitaire::session::{Command, NewRound};
use peg_solitaire::store::sync::SyncCommand;
use peg_solitaire::store::{Request, Try};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

const STEPS: usize = 120;
const LESSON_STEPS: usize = 5;
/// How far ahead a device's clock may run.
const CLOCK_ERRORS_MS: [u64; 4] = [0, 0, 3_600_000, 400 * DAY_MS];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    Result(String),
    Solved(String),
    Tried(u32),
    /// When it counts as changed, the board's length, and its name.
    Board(u64, usize, String),
    /// A round in progress stood with these jumps, and later no longer did.
    Line(String),
    Left(String),
}

type Facts = BTreeSet<Fact>;

struct Model {
    random: Random,
    server: Server,
    key: String,
    players: [Player; 3],
    known: [Facts; 3],
    on_server: Facts,
    backup: Option<(PathBuf, Facts)>,
    /// Since the server was restored, it may lack what these devices take it to have.
    misled: [bool; 3],
    /// Every line that has stood, so that each stands for one state of one round.
    lines: BTreeSet<String>,
    /// Every line that was played to its end.
    endings: Vec<String>,
    clock: u64,
    ahead_ms: [u64; 3],
}

impl Model {
    fn new(seed: u64) -> Self {
        let server = Server::start();
        let mut players = Player::linked(&server);
        Self {
            random: Random(seed),
            key: players[0].key(),
            clock: players[0].device.date_ms.get(),
            server,
            players,
            known: Default::default(),
            on_server: Facts::new(),
            backup: None,
            misled: [false; 3],
            lines: BTreeSet::new(),
            endings: Vec::new(),
            ahead_ms: [0; 3],
        }
    }

    fn step(&mut self) {
        self.clock += 1_000 + self.random.below(600_000) as u64;
        let at = self.random.below(3);
        if self.random.below(10) == 0 {
            self.ahead_ms[at] = CLOCK_ERRORS_MS[self.random.below(CLOCK_ERRORS_MS.len())];
        }
        self.players[at].device.date_ms.set(self.clock + self.ahead_ms[at]);
        match self.random.below(100) {
            0..38 => self.play(at),
            38..56 => self.learn(at),
            56..80 => self.sync(at),
            80..88 => self.lose_answer(at),
            // The call never arrives.
            88..91 => drop(self.players[at].command(SyncCommand::Refresh)),
            91..95 => self.lose_storage(at),
            95 => drop(self.players[at].tab.reload()),
            96 => self.stop_and_link_again(at),
            97 => self.server.restart(|_| {}),
            _ => self.back_up_or_restore(),
        }
    }

    /// Changes a round in progress, or starts, finishes or gives up one.
    fn play(&mut self, at: usize) {
        let (player, random) = (&mut self.players[at], &mut self.random);
        let (before, unfinished) = (player.lines(), player.tab.unfinished());
        let tab = &mut player.tab;
        if !unfinished.is_empty() && random.below(3) > 0 {
            tab.send(Command::Resume(unfinished[random.below(unfinished.len())].id.clone()));
        }
        let state = tab.look().state;
        let jumps = match random.below(10) {
            _ if state.legal.is_empty() => Err(4),
            0 => Err(0),
            1 => Err(4),
            2 => {
                let empty = Some(["d4", "d1", "c3", "a4"][random.below(4)].into());
                let setup = SetupSpec { empty, ..SetupSpec::default() };
                tab.send(Command::Load(NewRound { setup, ..NewRound::default() }));
                Ok(4)
            }
            3 => {
                tab.send(Command::Seek(state.history.len() / 2));
                Ok(2)
            }
            4 | 5 => Ok(usize::MAX),
            _ => Ok(2),
        };
        let jumps = jumps.unwrap_or_else(|jumps| (tab.send(Command::Restart), jumps).1);
        let (mut look, mut made) = (tab.look(), 0);
        while !look.state.legal.is_empty()
            && (made < jumps || jumps > 0 && self.lines.contains(&look.state.history.join(" ")))
        {
            let jump = &look.state.legal[random.below(look.state.legal.len())];
            (look, made) = (tab.tap(jump).last.snapshot, made + 1);
        }
        self.endings.extend(look.result.as_ref().map(|_| look.state.history.join(" ")));
        let (after, known) = (player.lines(), &mut self.known[at]);
        known.extend(look.result.map(Fact::Result));
        known.extend(before.iter().filter(|it| !after.contains(it)).cloned().map(Fact::Left));
        known.extend(after.iter().filter(|it| !before.contains(it)).cloned().map(Fact::Line));
        self.lines.extend(after);
    }

    fn learn(&mut self, at: usize) {
        let (player, random, known) =
            (&mut self.players[at], &mut self.random, &mut self.known[at]);
        let step = &peg_solitaire::lessons::Exercise::all()[random.below(LESSON_STEPS)];
        match random.below(6) {
            // Enough to pass the number of tries that are kept.
            0 => (0..random.below(70)).for_each(|_| {
                let fingerprint = random.below(1 << 30) as u32;
                player.train(fingerprint, !fingerprint.is_multiple_of(3));
                known.insert(Fact::Tried(fingerprint));
            }),
            1 => {
                let before = player.tab.progress().solved;
                player.tab.ask(Request::Solve(step.id.into()));
                let new =
                    player.tab.progress().solved.into_iter().filter(|it| !before.contains(it));
                known.extend(new.map(|it| Fact::Solved(it.tag)));
            }
            2 => {
                let jumps = peg_solitaire::rules::Board::english().jump_names(&step.line).join(" ");
                player.tab.ask(Request::Exercise(step.id.into(), Some(jumps)));
                player.tab.ask(Request::Watched(format!("daily:2026-01-0{}", 1 + random.below(9))));
            }
            3 => {
                player.study(random.below(2) == 0);
                if let Some(finding) = player.backup()["findings"].as_array().unwrap().last() {
                    let fingerprint = finding["fingerprint"].as_u64().unwrap() as u32;
                    let solved = random.below(2) == 0;
                    player.tab.ask(Request::Tried(Try {
                        fingerprint,
                        difficulty: None,
                        solved,
                        helped: false,
                    }));
                }
            }
            _ => {
                let (length, before) = (3 + random.below(3), player.boards());
                let name =
                    if random.below(2) == 0 { format!("{}", self.clock) } else { String::new() };
                player.keep_board(length, &name);
                if player.boards() != before {
                    // A change comes after all that its device has heard of, whatever its clock says.
                    let after = known.iter().filter_map(|fact| match fact {
                        Fact::Board(at, ..) => Some(at + 1),
                        _ => None,
                    });
                    let at = after.fold(player.device.date_ms.get(), u64::max);
                    known.insert(Fact::Board(at, length, name));
                }
            }
        }
    }

    fn sync(&mut self, at: usize) {
        self.players[at].sync(&self.server);
        assert_eq!(self.players[at].view().problem, None);
        self.on_server.extend(self.known[at].clone());
        (self.known[at], self.misled[at]) = (self.on_server.clone(), false);
    }

    /// The server stores the upload, and the device never hears of it.
    fn lose_answer(&mut self, at: usize) {
        let call = self.players[at].command(SyncCommand::Refresh).call.unwrap();
        let items = serde_json::from_str::<serde_json::Value>(&call.body).unwrap()["items"].take();
        // Only then does the model know that the one upload held everything, and was stored.
        if !self.misled[at] && items.as_array().unwrap().len() < 500 {
            self.server.carry(&call);
            self.on_server.extend(self.known[at].clone());
        }
        self.players[at].answer(call, String::new());
    }

    /// What the device had not sent is gone. The cookie brings back the rest.
    fn lose_storage(&mut self, at: usize) {
        (self.players[at], self.known[at], self.misled[at]) = (Player::new(), Facts::new(), false);
        self.players[at].command(SyncCommand::Restore(self.key.clone()));
    }

    fn stop_and_link_again(&mut self, at: usize) {
        self.players[at].run(&self.server, SyncCommand::Stop);
        self.play(at);
        self.players[at].run(&self.server, SyncCommand::Join(self.key.clone()));
        self.sync(at);
    }

    fn back_up_or_restore(&mut self) {
        if let Some((file, facts)) = self.backup.take() {
            self.server.restart_on(|db| fs::rename(file, db).unwrap());
            (self.on_server, self.misled) = (facts, [true; 3]);
        } else {
            let file = self.server.db().with_file_name("backup.db");
            self.server.owner(&["backup", file.to_str().unwrap()]);
            self.backup = Some((file, self.on_server.clone()));
        }
    }

    fn check(&mut self) {
        // A device may retire a round that it finds needless, which takes another turn to spread.
        (0..9).for_each(|turn| self.sync(turn % 3));
        let [first, others @ ..] = &mut self.players;
        for other in others {
            assert_eq!(other.collections(), first.collections());
            assert_eq!(other.lines(), first.lines());
            let traffic = other.sync(&self.server);
            assert!(traffic.calls == 1 && traffic.sent + traffic.received < 140, "{traffic:?}");
        }

        let (mut results, mut solved, mut tries) = (Vec::new(), Vec::new(), 0);
        let (mut boards, mut standing) = (BTreeMap::new(), BTreeSet::new());
        for fact in self.on_server.clone() {
            match fact {
                Fact::Result(id) => results.push(id),
                Fact::Solved(tag) => solved.push(tag),
                Fact::Tried(_) => tries += 1,
                Fact::Board(_, length, name) => drop(boards.insert(length, name)),
                Fact::Line(line) => drop(standing.insert(line)),
                Fact::Left(line) => drop(standing.remove(&line)),
            }
        }
        let sorted = |mut texts: Vec<String>| (texts.sort(), texts).1;
        assert_eq!(first.tab.total() as usize, results.len());
        assert_eq!(sorted(first.tab.past_rounds().into_iter().map(|it| it.id).collect()), results);
        assert_eq!(
            sorted(first.tab.progress().solved.into_iter().map(|it| it.tag).collect()),
            solved
        );
        assert_eq!(first.backup()["tries"].as_array().unwrap().len(), tries.min(200));
        let kept = boards.into_values().filter(|name| !name.is_empty()).collect();
        assert_eq!(sorted(first.boards()), sorted(kept));

        let lines = first.lines();
        assert!(lines.is_sorted_by(|a, b| a < b), "a round is doubled: {lines:?}");
        for line in &lines {
            assert!(standing.contains(line), "a round came back: {line}");
        }
        for line in standing.iter().filter(|it| !lines.contains(it)) {
            let mut others = self.lines.iter().chain(&self.endings).filter(|&it| it != line);
            assert!(others.any(|it| it.starts_with(line)), "a round was lost: {line}");
        }
    }
}

#[test]
fn three_devices_end_the_same_with_nothing_lost_or_doubled() {
    let seeds = std::env::var("SYNC_SEEDS").map_or(8, |it| it.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut model = Model::new(seed);
        (0..STEPS).for_each(|_| model.step());
        model.check();
    }
}
