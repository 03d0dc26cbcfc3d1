//! Writes the solver's table. With `--check`, compares it with the committed one instead.

use anyhow::{Context, Result, ensure};
use peg_solitaire::solver::{TABLE_PEGS, encode_table};
use peg_tools::{exhaustive, has_flag, repository_file};

const TABLE: &str = "src/solver/english.table";

fn main() -> Result<()> {
    let check = has_flag("--check")?;
    let mut entries = exhaustive::central_game();
    entries.retain(|(position, _)| position.count() >= TABLE_PEGS);
    let positions = entries.len();
    let table = encode_table(entries);

    if check {
        let committed = std::fs::read(repository_file(TABLE)).context(TABLE)?;
        ensure!(committed == table, "{TABLE} differs from what the generator makes");
    } else {
        std::fs::write(repository_file(TABLE), &table).context(TABLE)?;
    }
    let outcome = if check { "reproduced" } else { "written" };
    println!("{TABLE} {outcome}: {positions} positions in {} bytes", table.len());
    Ok(())
}
