//! The release program under measurement, on loopback.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// Builds the program, which Cargo does not do for an example.
pub fn build() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--package", "peg-leaderboard"]);
    ensure!(cargo.current_dir(env!("CARGO_MANIFEST_DIR")).status()?.success(), "the build failed");
    let example = std::env::current_exe()?;
    Ok(example.ancestors().nth(2).context("no target folder")?.join("peg-leaderboard"))
}

pub struct Server {
    child: Child,
    pub scores_url: String,
}

impl Server {
    pub fn start(program: &Path, db: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(["--listen", "127.0.0.1:0", "--rate-limit", "0", "--db"]).arg(db);
        command.stdout(Stdio::piped()).stderr(File::create(db.with_extension("log"))?);
        let mut server = Self { child: command.spawn()?, scores_url: String::new() };
        let mut line = String::new();
        BufReader::new(server.child.stdout.take().context("no output")?).read_line(&mut line)?;
        let url = line.trim_end().strip_prefix("listening on ").context("it did not start")?;
        server.scores_url = format!("{url}/api/v1/scores");
        Ok(server)
    }

    /// The peak of resident memory on Linux; elsewhere, what is resident now.
    pub fn memory_mib(&self) -> Result<f64> {
        let pid = self.child.id().to_string();
        let kib = match fs::read_to_string(format!("/proc/{pid}/status")) {
            Ok(status) => status.split_once("VmHWM:").context("no peak memory")?.1.to_owned(),
            Err(_) => String::from_utf8(
                Command::new("ps").args(["-o", "rss=", "-p", &pid]).output()?.stdout,
            )?,
        };
        Ok(kib.split_whitespace().next().context("no memory figure")?.parse::<f64>()? / 1024.0)
    }
}

impl Drop for Server {
    /// As `kill -9`.
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
