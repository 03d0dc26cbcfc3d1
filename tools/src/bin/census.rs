//! Solves the whole English central game by enumeration, compares the totals with the published
//! census, and checks the shipped solver: on all of the table and a sample of the rest, or with
//! `--all` on every position.

use anyhow::{Result, ensure};
use peg_solitaire::coach::Coach;
use peg_solitaire::rules::{Board, Position};
use peg_solitaire::solver::TABLE_PEGS;
use peg_tools::{data_rows, exhaustive, has_flag, proved_best};
use std::collections::BTreeMap;
use std::hash::BuildHasher;

/// One position in this many is sampled.
const SAMPLE: u64 = 100;

fn main() -> Result<()> {
    let all = has_flag("--all")?;
    let solved = exhaustive::central_game();
    compare_census(&solved)?;
    println!("english-census.tsv reproduced: {} positions", solved.len());

    let board = Board::english();
    let mut coach = Coach::default();
    let mut total = 0;
    for level in solved.chunk_by(|a, b| a.0.count() == b.0.count()) {
        let pegs = level[0].0.count();
        let mut checked = 0;
        for &(position, best) in level {
            let hash = rustc_hash::FxSeededState::with_seed(1912).hash_one(position);
            if !all && pegs < TABLE_PEGS && !hash.is_multiple_of(SAMPLE) {
                continue;
            }
            // Turning whole levels tests the symmetries and keeps neighbours' searches alike.
            let position = board.symmetries()[usize::from(pegs) % 8].position(position);
            let answer = proved_best(&mut coach, position)?;
            let pegs = || board.names(position).join(" ");
            ensure!(answer == Some(best), "best is {best}, not {answer:?}, for {}", pegs());
            checked += 1;
        }
        println!("{pegs:2} pegs: the solver agrees on {checked} of {}", level.len());
        total += checked;
    }
    println!("the solver agrees on all {total} positions checked");
    Ok(())
}

fn compare_census(solved: &[(Position, u8)]) -> Result<()> {
    let mut counted = BTreeMap::new();
    for &(position, best) in solved {
        *counted.entry((position.count(), best)).or_insert(0u32) += 1;
    }
    let mut published = BTreeMap::new();
    for row in data_rows("english-census.tsv")? {
        published.insert((row[0].parse::<u8>()?, row[1].parse::<u8>()?), row[2].parse::<u32>()?);
    }
    for key @ (pegs, best) in counted.keys().chain(published.keys()) {
        let (counted, published) = (counted.get(key), published.get(key));
        ensure!(
            counted == published,
            "{pegs} pegs with best {best}: counted {counted:?}, but the census has {published:?}"
        );
    }
    Ok(())
}
