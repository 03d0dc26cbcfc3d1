//! The real program on a free loopback port, with a database of its own.

use crate::syncing::Network;
use peg_solitaire::store::sync::SyncCall;
use serde_json::Value;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

pub const SCORES: &str = "/api/v1/scores";
pub const PLAYER: &str = "/api/v1/player";
pub const ALLOW_ORIGIN: &str = "access-control-allow-origin";
pub type Headers<'a> = &'a [(&'a str, &'a str)];

pub fn program(db: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_peg-leaderboard"));
    command.arg("--db").arg(db);
    command
}

/// What the program says when it refuses to run.
pub fn complaint(db: &Path, arguments: &[&str]) -> String {
    let mut command = program(db);
    command.args(["--listen", "127.0.0.1:0"]).args(arguments);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let said = first_line(&mut child);
    if !said.is_empty() {
        child.kill().unwrap();
    }
    let Output { status, stderr, .. } = child.wait_with_output().unwrap();
    assert!(said.is_empty() && !status.success(), "it ran: {said}");
    String::from_utf8(stderr).unwrap()
}

/// Polls for what the program does in its own time. The deadline only ends a failing test.
#[track_caller]
pub fn eventually(mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_so() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::yield_now();
    }
}

fn first_line(child: &mut Child) -> String {
    let mut line = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    line
}

pub struct Server {
    pub child: Child,
    pub address: String,
    folder: TempDir,
    agent: Agent,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&["--rate-limit", "0"])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::run(program, flags)
    }

    /// Under the shell's `ulimit`. A file that grows past its limit meets a full disk.
    #[cfg(unix)]
    pub fn limited(limit: &str, flags: &[&str]) -> Self {
        let script = format!(r#"trap '' XFSZ; ulimit {limit} && exec "$0" "$@""#);
        let limited = |db: &Path| {
            let (program, mut shell) = (program(db), Command::new("sh"));
            shell.args(["-c", &script]).arg(program.get_program()).args(program.get_args());
            shell
        };
        Self::run(limited, flags)
    }

    fn run(program: impl FnOnce(&Path) -> Command, flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let (child, address) = launch(program, folder.path(), flags);
        let config = Agent::config_builder().http_status_as_error(false).max_redirects(0);
        let agent = config.proxy(None).build().into();
        Self { child, address, folder, agent }
    }

    /// Kills the program, lets `meanwhile` at its database, and starts it again.
    pub fn restart(&mut self, meanwhile: impl FnOnce(&Path)) {
        self.restart_with(&["--rate-limit", "0"], meanwhile);
    }

    pub fn restart_with(&mut self, flags: &[&str], meanwhile: impl FnOnce(&Path)) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        meanwhile(&self.db());
        (self.child, self.address) = launch(program, self.folder.path(), flags);
    }

    /// Kills the program, and starts it again on a database that `write` makes in place of its own.
    pub fn restart_on(&mut self, write: impl FnOnce(&Path)) {
        self.restart(|db| {
            fs::remove_file(db).unwrap();
            // SQLite makes these at the first request.
            for extension in ["db-wal", "db-shm"] {
                let _ = fs::remove_file(db.with_extension(extension));
            }
            write(db);
        });
    }

    pub fn signal(&self, signal: &str) {
        let kill = format!("kill -s {signal} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn db(&self) -> PathBuf {
        self.folder.path().join("scores.db")
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.folder.path().join("log")).unwrap()).into_owned()
    }

    /// Stops the program, which writes out its log, and returns the warnings in it.
    #[cfg(unix)]
    pub fn stop(&mut self) -> Vec<Value> {
        self.signal("TERM");
        assert!(self.child.wait().unwrap().success());
        let log = self.log();
        let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        lines.filter(|line| line["level"] == "WARN").collect()
    }

    /// Runs one of the owner's commands, and returns what it printed.
    pub fn owner(&self, arguments: &[&str]) -> String {
        let output = program(&self.db()).args(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: Headers,
        body: &str,
    ) -> Option<Reply> {
        let mut request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let sent = match body {
            "" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        let (head, mut body) = sent.ok()?.into_parts();
        let bytes = body.read_to_vec().ok()?;
        let json = serde_json::from_slice(&bytes).unwrap_or_default();
        Some(Reply { status: head.status.as_u16(), headers: head.headers, bytes, json })
    }

    pub fn send(&self, method: &str, path: &str, headers: Headers, body: &str) -> Reply {
        self.try_send(method, path, headers, body).expect("the server answers")
    }

    /// A request to one of the sync routes, as a program on the server's own origin makes it.
    pub fn sync(&self, route: &str, key: &str, body: &str) -> Reply {
        self.send("POST", &format!("/api/v1/sync/{route}"), &[("peg-sync", key)], body)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], "")
    }

    pub fn post(&self, body: &Value) -> Reply {
        self.send("POST", SCORES, &[("content-type", "application/json")], &body.to_string())
    }

    /// Posts a round that must be accepted.
    pub fn submit(&self, body: &Value) -> Value {
        let reply = self.post(body);
        assert!(matches!(reply.status, 200 | 201), "{}", reply.json);
        reply.json
    }

    pub fn send_as(&self, player: u64, method: &str, path: &str, body: &str) -> Reply {
        let bearer = format!("Bearer {}", crate::rounds::secret(player));
        self.send(method, path, &[("authorization", &bearer)], body)
    }

    /// The names in the ranking of the English board's hard goal.
    pub fn names(&self, query: &str) -> Vec<String> {
        let page = self.get(&format!("{SCORES}?board=english&goal=hard&{query}")).json;
        let rows = page["scores"].as_array().unwrap();
        rows.iter().map(|row| row["name"].as_str().unwrap().to_owned()).collect()
    }
}

impl Network for Server {
    fn carry(&self, call: &SyncCall) -> String {
        String::from_utf8(self.sync(call.route, &call.key, &call.body).bytes).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn launch(
    program: impl FnOnce(&Path) -> Command,
    folder: &Path,
    flags: &[&str],
) -> (Child, String) {
    let mut command = program(&folder.join("scores.db"));
    command.args(["--listen", "127.0.0.1:0"]).args(flags).stdout(Stdio::piped());
    let mut child = command.stderr(File::create(folder.join("log")).unwrap()).spawn().unwrap();
    let line = first_line(&mut child);
    let address = line.trim_end().strip_prefix("listening on http://").expect("an address");
    (child, address.to_owned())
}

pub struct Reply {
    pub status: u16,
    pub bytes: Vec<u8>,
    pub json: Value,
    pub headers: HeaderMap,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, code: &str, cause: &str) {
        assert_eq!(
            (self.status, self.json["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.json
        );
        assert!(self.json["error"].as_str().unwrap().contains(cause), "{}", self.json);
    }
}
