//! Sync, with the real engine on each device, and the leaderboard's reads beside it.

use crate::server::Server;
use crate::syncing::{Network, Player};
use crate::{Target, agent, read_p99_ms, rounds, seed};
use anyhow::{Result, ensure};
use peg_solitaire::store::sync::{SyncCall, SyncCommand};
use std::cell::{Cell, RefCell};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};
use ureq::Agent;

/// Ten rounds a day for three years.
pub const THREE_YEARS: usize = 10_950;
const STORED_SCORES: u64 = 100_000;
const RESULTS_TIMED: usize = 100;
/// Each uploads a whole history, downloads it and deletes it, again and again.
const CLIENTS: usize = 4;
const BESIDE: Duration = Duration::from_secs(10);

/// Keeps the time that it waits for the server, and the bodies that it has sent.
struct Line<'a> {
    server: &'a Server,
    agent: Agent,
    waited: Cell<Duration>,
    uploads: RefCell<Vec<String>>,
}

fn post(agent: &Agent, server: &Server, route: &str, key: &str, body: &str) -> Result<String> {
    let url = server.scores_url.replace("scores", &format!("sync/{route}"));
    Ok(agent.post(url).header("peg-sync", key).send(body)?.body_mut().read_to_string()?)
}

impl Network for Line<'_> {
    fn carry(&self, call: &SyncCall) -> String {
        let started = Instant::now();
        let answer = post(&self.agent, self.server, call.route, &call.key, &call.body);
        self.waited.set(self.waited.get() + started.elapsed());
        self.uploads.borrow_mut().extend((call.route == "exchange").then(|| call.body.clone()));
        answer.expect("the server answers")
    }
}

impl Line<'_> {
    fn take_ms(&self) -> f64 {
        self.waited.take().as_secs_f64() * 1000.0
    }
}

pub fn measure(program: &Path, played: usize) -> Result<Vec<(&'static str, f64, Target)>> {
    let folder = tempfile::tempdir_in(program.with_file_name(""))?;
    let db = folder.path().join("scores.db");
    seed::fill(&db, STORED_SCORES)?;
    let server = Server::start(program, &db)?;
    let line = Line {
        server: &server,
        agent: agent(),
        waited: Cell::default(),
        uploads: RefCell::default(),
    };

    let (mut phone, mut laptop) = (Player::new(), Player::new());
    phone.play_three_years(played);
    laptop.device.date_ms.set(phone.device.date_ms.get());
    phone.run(&line, SyncCommand::TurnOn);
    let (upload_ms, history) = (line.take_ms(), line.uploads.take());
    laptop.run(&line, SyncCommand::Join(phone.key()));
    let download_ms = line.take_ms();
    let settled = phone.sync(&line);

    phone.finish("b4-d4");
    let jump = phone.sync(&line);
    let (mut most_bytes, mut times_ms) = (0, Vec::new());
    for _ in 0..RESULTS_TIMED {
        phone.finish(rounds::LOSS);
        let started = Instant::now();
        let traffic = phone.sync(&line);
        times_ms.push(started.elapsed().as_secs_f64() * 1000.0);
        most_bytes = most_bytes.max(traffic.sent + traffic.received);
    }
    times_ms.sort_by(f64::total_cmp);
    laptop.sync(&line);
    let totals = [phone.tab.total(), laptop.tab.total()].map(|it| it as usize);
    ensure!(totals == [played + RESULTS_TIMED; 2], "the devices count {totals:?} rounds");

    let (is_over, copies) = (AtomicBool::new(false), AtomicU64::new(0));
    let read_ms = thread::scope(|scope| {
        let repeat = || repeat_history(&server, &history, &copies, &is_over);
        let clients: Vec<_> = (0..CLIENTS).map(|_| scope.spawn(repeat)).collect();
        let read_ms = read_p99_ms(&server, BESIDE, |it| 1 + seed::scatter(it) % STORED_SCORES);
        is_over.store(true, Relaxed);
        clients.into_iter().try_for_each(|client| client.join().expect("a client panicked"))?;
        read_ms
    })?;

    let bytes = |it: crate::syncing::Traffic| (it.sent + it.received) as f64;
    Ok(vec![
        ("first upload, ms of waiting for the server", upload_ms, Target::Under(5000.0)),
        ("all of it to a new device, the same", download_ms, Target::Under(5000.0)),
        ("a settled device, bytes of both bodies", bytes(settled), Target::Under(200.0)),
        ("one jump, bytes", bytes(jump), Target::Under(1000.0)),
        ("one result, most bytes of 100", most_bytes as f64, Target::Under(1000.0)),
        (
            "  device and server together, p95 ms",
            times_ms[RESULTS_TIMED * 95 / 100],
            Target::Under(50.0),
        ),
        ("top page beside 4 whole syncs at once, p99 ms", read_ms, Target::Under(20.0)),
        ("memory, MiB", server.memory_mib()?, Target::Under(100.0)),
    ])
}

fn repeat_history(
    server: &Server,
    history: &[String],
    copies: &AtomicU64,
    is_over: &AtomicBool,
) -> Result<()> {
    let agent = agent();
    while !is_over.load(Relaxed) {
        let key = rounds::secret(copies.fetch_add(1, Relaxed));
        let call = |route, body: &str| post(&agent, server, route, &key, body);
        // Returns whether more pages wait.
        let exchange = |items: &str, cursor: &mut String| {
            let body = format!(r#"{{"version":2,"cursor":"{cursor}","items":{items}"#);
            let answer: peg_solitaire::store::sync::Answer =
                serde_json::from_str(&call("exchange", &body)?)?;
            ensure!(!answer.restarted && answer.refused.is_none(), "an upload was not stored");
            *cursor = answer.cursor;
            Ok(answer.more)
        };
        call("start", "")?;
        let [mut uploaded, mut downloaded] = [String::new(), String::new()];
        for (_, items) in history.iter().filter_map(|body| body.split_once(r#""items":"#)) {
            exchange(items, &mut uploaded)?;
        }
        while exchange("[]}", &mut downloaded)? {}
        call("delete", "")?;
    }
    Ok(())
}
