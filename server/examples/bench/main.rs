//! Measures the release server against its targets, and fails if it misses one.
//!
//! `cargo run --release -p peg-leaderboard --example bench`

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../../tests/rust/support/device.rs"]
mod device;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/server/rounds.rs"]
mod rounds;
mod seed;
mod server;
mod sync;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/server/syncing.rs"]
mod syncing;

use anyhow::{Result, ensure};
use rounds::{PERFECT, round, secret};
use serde_json::Value;
use server::Server;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};
use ureq::Agent;

const CLIENTS: usize = 64;
const WRITING: Duration = Duration::from_secs(10);
const READING: Duration = Duration::from_secs(2);

enum Target {
    AtLeast(f64),
    Under(f64),
}

fn main() -> Result<ExitCode> {
    ensure!(!cfg!(debug_assertions), "run the bench with --release");
    let program = server::build()?;
    let mut misses = 0;
    for stored in [100_000, 1_000_000] {
        println!("Leaderboard with {stored} stored rounds, by as many players, in one ranking");
        misses += report(measure(&program, stored)?);
    }
    for played in [sync::THREE_YEARS, 10 * sync::THREE_YEARS] {
        println!("Sync of a player with {played} rounds and three years of dailies");
        misses += report(sync::measure(&program, played)?);
    }
    Ok(if misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Returns how many figures miss their target.
fn report(figures: impl IntoIterator<Item = (&'static str, f64, Target)>) -> u32 {
    let mut misses = 0;
    for (name, value, target) in figures {
        let (met, target) = match target {
            Target::AtLeast(least) => (value >= least, format!("at least {least}")),
            Target::Under(limit) => (value < limit, format!("under {limit}")),
        };
        println!("  {name:<52}{value:>9.1}  {target:<14} {}", if met { "ok" } else { "MISS" });
        misses += u32::from(!met);
    }
    misses
}

fn measure(program: &Path, stored: u64) -> Result<[(&'static str, f64, Target); 5]> {
    // Beside the program, because the system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(program.with_file_name(""))?;
    let db = folder.path().join("scores.db");
    seed::fill(&db, stored)?;
    let server = Server::start(program, &db)?;
    let anyone = |number| 1 + seed::scatter(number) % stored;

    let last = page(&agent(), &server, stored)?;
    ensure!(last["you"]["rank"] == stored && last["players"] == stored, "wrong ranks: {last}");
    let anyones_ms = read_p99_ms(&server, READING, anyone)?;
    let lasts_ms = read_p99_ms(&server, READING, |_| stored)?;

    let (written, started) = (AtomicU64::new(0), Instant::now());
    let busy_ms = thread::scope(|scope| {
        let write = || write_until(&server, started + WRITING, stored, &written);
        let clients: Vec<_> = (0..CLIENTS).map(|_| scope.spawn(write)).collect();
        let busy_ms = read_p99_ms(&server, WRITING, anyone);
        clients.into_iter().try_for_each(|client| client.join().expect("a client panicked"))?;
        busy_ms
    })?;
    let written = written.into_inner();
    let per_second = written as f64 / started.elapsed().as_secs_f64();
    let memory_mib = server.memory_mib()?;

    drop(server);
    let count = "SELECT count(*) FROM rounds";
    let kept: u32 = rusqlite::Connection::open(&db)?.query_row(count, [], |row| row.get(0))?;
    ensure!(u64::from(kept) == stored + written, "{kept} rounds are left of {stored} + {written}");

    Ok([
        ("durable submissions a second, 64 clients", per_second, Target::AtLeast(1000.0)),
        ("top page with own rank, p99 ms", anyones_ms, Target::Under(20.0)),
        ("  for the last-placed player", lasts_ms, Target::Under(20.0)),
        ("  while the 64 clients submit", busy_ms, Target::Under(20.0)),
        ("memory, MiB", memory_mib, Target::Under(100.0)),
    ])
}

fn agent() -> Agent {
    let config = Agent::config_builder().proxy(None);
    config.timeout_recv_response(Some(Duration::from_secs(30))).build().into()
}

/// Every other round is a new player's, and the rest are known players' from all over the file.
fn write_until(server: &Server, end: Instant, stored: u64, written: &AtomicU64) -> Result<()> {
    let agent = agent();
    while Instant::now() < end {
        let number = written.fetch_add(1, Relaxed);
        let player = 1 + if number.is_multiple_of(2) {
            stored + number
        } else {
            seed::scatter(number) % stored
        };
        let body = round(player, number, PERFECT, seed::some_time(number)).to_string();
        let mut reply =
            agent.post(&server.scores_url).content_type("application/json").send(body)?;
        let text = reply.body_mut().read_to_string()?;
        ensure!(reply.status() == 201, "a round was not stored: {text}");
    }
    Ok(())
}

fn page(agent: &Agent, server: &Server, player: u64) -> Result<Value> {
    let request = agent.get(format!("{}?board=english&goal=hard", server.scores_url));
    let mut reply = request.header("authorization", format!("Bearer {}", secret(player))).call()?;
    Ok(serde_json::from_slice(&reply.body_mut().read_to_vec()?)?)
}

fn read_p99_ms(server: &Server, duration: Duration, asker: impl Fn(u64) -> u64) -> Result<f64> {
    let (agent, end, mut times) = (agent(), Instant::now() + duration, Vec::new());
    while Instant::now() < end {
        let (player, started) = (asker(times.len() as u64), Instant::now());
        let page = page(&agent, server, player)?;
        times.push(started.elapsed());
        let whole = page["you"]["name"] == format!("p{player}") && page["scores"][19]["rank"] == 20;
        ensure!(whole, "a wrong page: {page}");
    }
    times.sort();
    Ok(times[times.len() * 99 / 100].as_secs_f64() * 1000.0)
}
