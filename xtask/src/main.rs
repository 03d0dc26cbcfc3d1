//! `cargo xtask`: each command first sets up whatever it is missing.

mod build;
mod run;
mod setup;

use anyhow::{Result, bail};
use run::{Run, cargo, npm_tool, say};

const USAGE: &str = "\
cargo xtask serve [--port N]   build the game and serve it on localhost
cargo xtask build              write the static site to dist/
cargo xtask test               check formatting, lints and types, and run every test
cargo xtask bench              print the size and speed figures
cargo xtask pictures           retake the README's screenshots";

fn main() -> Result<()> {
    std::env::set_current_dir(run::root())?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build"] => build::site(),
        ["serve", ref options @ ..] => serve(options),
        ["test"] => test(),
        ["bench"] => with_browser("xtask/bench/main.ts"),
        ["pictures"] => with_browser("xtask/web/pictures.ts"),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("unknown command \"{}\". The commands are:\n{USAGE}", arguments.join(" ")),
    }
}

fn serve(options: &[&str]) -> Result<()> {
    build::site()?;
    std::process::Command::new("node").arg("dist/serve.mjs").args(options).run()
}

fn test() -> Result<()> {
    build::site()?;
    say("Checking formatting, lints and types");
    setup::rust_linters()?;
    cargo("fmt --all --check").run()?;
    cargo("clippy --locked --workspace --all-targets --all-features -- -D warnings").run()?;
    npm_tool("prettier").args(["--check", "--log-level", "warn", "."]).run()?;
    npm_tool("eslint").args(["--max-warnings", "0", "."]).run()?;
    for project in ["www", "www/bin", "www/service-worker", "xtask"] {
        npm_tool("tsc").args(["--project", project]).run()?;
    }
    say("Testing the Rust crates");
    cargo("test --locked --workspace").run()?;
    say("Testing in the browser");
    npm_tool("playwright").arg("test").env("CHROMIUM", setup::chromium()?).run()
}

fn with_browser(script: &str) -> Result<()> {
    build::site()?;
    npm_tool("tsx").arg(script).env("CHROMIUM", setup::chromium()?).run()
}
