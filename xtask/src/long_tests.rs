//! The tests that take too long for CI. `docs/testing.md` describes them.

use crate::run::{Run, cargo, command, root, say};
use crate::{build, seeds, setup};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

const CARGO_FUZZ: &str = "cargo-fuzz@0.13.2";

fn count(options: &[&str], unit: &str, default: u32) -> Result<u32> {
    match options {
        [] => Ok(default),
        [text] => text
            .parse()
            .map(NonZeroU32::get)
            .with_context(|| format!("\"{text}\" is not a number of {unit}")),
        _ => bail!("give one number of {unit}, or none for {default}"),
    }
}

pub fn soak(options: &[&str]) -> Result<()> {
    let actions = count(options, "actions", 100_000)?;
    build::site()?;
    say(&format!("Playing {actions} actions"));
    setup::playwright()?.arg("soak.spec.js").env("SOAK_ACTIONS", actions.to_string()).run()
}

/// Runs every target even after a finding, and then fails if there was one.
pub fn fuzz(options: &[&str]) -> Result<()> {
    let seconds = count(options, "seconds", 60)?;
    let program = cargo_fuzz()?;
    // The crates have no unsafe code for a sanitizer to watch, and without one stable Rust will do.
    let fuzzer = |verb: &str| command(&program, &format!("{verb} --sanitizer none"));
    fuzzer("build").run()?;
    let mut failed = Vec::new();
    for (target, seeds) in seeds::all()? {
        let corpus = Path::new("fuzz/corpus").join(target);
        fs::create_dir_all(&corpus)?;
        for (index, seed) in seeds.iter().enumerate() {
            fs::write(corpus.join(format!("seed-{index}")), seed)?;
        }
        say(&format!("Fuzzing {target} for {seconds} s"));
        let mut run = fuzzer("run");
        run.args([target, "--", "-dict=fuzz/words.dict", "-timeout=10", "-verbosity=0"]);
        run.args([
            "-print_funcs=0",
            "-max_len=8192",
            "-print_final_stats=1",
            &format!("-max_total_time={seconds}"),
        ]);
        failed.extend(run.run().err().map(|_| target));
    }
    ensure!(failed.is_empty(), "see fuzz/artifacts for what broke: {}", failed.join(", "));
    Ok(())
}

fn cargo_fuzz() -> Result<PathBuf> {
    let folder = root().join(".cache").join(CARGO_FUZZ);
    let find = || which::which(folder.join("bin/cargo-fuzz"));
    if find().is_err() {
        say("Installing cargo-fuzz");
        cargo("install --quiet --locked --debug --root").arg(&folder).arg(CARGO_FUZZ).run()?;
    }
    Ok(find()?)
}
