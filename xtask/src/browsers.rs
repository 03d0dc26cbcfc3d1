//! Plays the built site in Chromium, Firefox and WebKit, through WebDriver.

use crate::run::{Run, command, root, say};
use crate::setup;
use anyhow::{Result, ensure};

pub fn test() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "these tests drive WebKitGTK, which needs Linux: run them in a Debian container"
    );
    let programs = [
        ("CHROMIUM", setup::chromium()?),
        ("CHROMEDRIVER", setup::debian_program("chromedriver", "chromium-driver")?),
        ("FIREFOX", setup::firefox()?),
        ("GECKODRIVER", setup::geckodriver()?),
        ("WEBKITDRIVER", setup::debian_program("WebKitWebDriver", "webkit2gtk-driver")?),
    ];
    // WebKitGTK has no headless mode.
    let xvfb = setup::debian_program("xvfb-run", "xvfb xauth")?;
    say("Testing in Chromium, Firefox and WebKit");
    command(xvfb, "--auto-servernum")
        .arg("--server-args=-screen 0 1600x1200x24")
        .arg(root().join("node_modules/.bin/playwright"))
        .args(["test", "--config", "tests/engines"])
        .envs(programs)
        .run()?;
    say("The screenshots are in test-results/engines");
    Ok(())
}
