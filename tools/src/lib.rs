//! What the generators and checks share.

pub mod exhaustive;

use std::path::{Path, PathBuf};

/// A file of the repository, wherever the tool is run from.
pub fn repository_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Whether the tool's only option was given. Any other argument is an error.
pub fn has_flag(flag: &str) -> anyhow::Result<bool> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => Ok(false),
        [given] if given == flag => Ok(true),
        given => anyhow::bail!("unknown arguments {given:?}; the only option is {flag}"),
    }
}
