//! Rust to wasm and TypeScript declarations, then the site around them.

use crate::run::{Run, both, cargo, command, npm_tool, say};
use crate::setup::{self, WASM_TARGET};
use anyhow::Result;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

const GENERATED: &str = "www/generated";

/// Each module's name, and whether wasm-opt works for its size or its speed.
const MODULES: [(&str, &str); 5] =
    [("game", "-Oz"), ("store", "-Oz"), ("coach", "-O3"), ("catalog", "-Oz"), ("opening", "-Oz")];

pub fn site() -> Result<()> {
    setup::node_modules()?;
    say("Compiling the engine");
    both(wasm, || cargo("build --locked --package peg-bindings").run())?;
    assemble()
}

pub fn server() -> Result<()> {
    say("Building the leaderboard server");
    cargo("build --locked --release --package peg-leaderboard").run()
}

/// A folder of its own lets this run beside a native build, which locks `target/`.
pub fn cargo_for_wasm(verb: &str) -> Result<Command> {
    let mut cargo = setup::wasm_cargo(&format!(
        "{verb} --locked --package peg-solitaire --profile wasm --target {WASM_TARGET} \
         --target-dir target/wasm"
    ))?;
    cargo.env("CARGO_ENCODED_RUSTFLAGS", path_remapping());
    Ok(cargo)
}

pub fn wasm() -> Result<()> {
    let small = "--bin game --bin opening --bin store --bin catalog";
    cargo_for_wasm(&format!("build --features browser {small}"))?.run()?;
    // The coach needs some speed, and marks its hot paths for inlining. A second profile would
    // compile every macro crate again.
    cargo_for_wasm("build --features wasm --bin coach --config profile.wasm.opt-level='s'")?.run()
}

/// Makes `dist/`, once the wasm and `peg-bindings` are compiled.
pub fn assemble() -> Result<()> {
    say("Building the site in dist/");
    bindings("types")?.arg(format!("{GENERATED}/types")).run()?;
    let (first, second) = MODULES.split_at(MODULES.len() / 2);
    both(|| first.iter().try_for_each(optimise), || second.iter().try_for_each(optimise))?;
    npm_tool("tsx").arg("xtask/web/main.ts").run()
}

fn bindings(verb: &str) -> Result<Command> {
    Ok(command(std::env::current_exe()?.with_file_name("peg-bindings"), verb))
}

fn modified(path: impl AsRef<Path>) -> Option<SystemTime> {
    fs::metadata(path).and_then(|it| it.modified()).ok()
}

fn optimise((name, level): &(&str, &str)) -> Result<()> {
    let compiled = format!("target/wasm/{WASM_TARGET}/wasm/{name}.wasm");
    let optimised = format!("{GENERATED}/{name}.wasm");
    let sources = [&compiled, "xtask/src/build.rs", "xtask/bindings/src/main.rs"];
    if sources.iter().all(|source| modified(source) < modified(&optimised)) {
        return Ok(());
    }
    bindings("glue")?.args([&compiled, GENERATED]).run()?;
    let bound = format!("{GENERATED}/{name}_bg.wasm");
    // wasm-opt is itself wasm, and Node's optimising compiler would take longer than it saves.
    let mut optimise = command("node", "--liftoff-only node_modules/binaryen/bin/wasm-opt");
    optimise.args([&bound, *level]);
    optimise.args(["--strip-debug", "--strip-target-features", "--output", &optimised]).run()?;
    Ok(fs::remove_file(bound)?)
}

/// Panic messages name source files. This keeps the builder's folders out of them.
fn path_remapping() -> String {
    let home = std::env::var_os("CARGO_HOME").map(Into::into);
    let home =
        home.or_else(|| std::env::home_dir().map(|it| it.join(".cargo"))).unwrap_or_default();
    let registries = fs::read_dir(home.join("registry/src")).into_iter().flatten().flatten();
    let flags = registries.map(|it| format!("--remap-path-prefix={}=", it.path().display()));
    flags.collect::<Vec<_>>().join("\x1f")
}
