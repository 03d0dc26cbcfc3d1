//! Times a plain memoised search beside the solver, each from a cold start, on the ten positions
//! of `english-positions.tsv` that are hardest for the plain search. Both are asked what
//! `analyze()` asks: the best result of the position and of each of its jumps.

mod plain;
mod ranking;

use anyhow::{Result, bail, ensure};
use peg_solitaire::coach::{Answer, Coach, Question};
use peg_solitaire::rules::{Board, Position, SetupSpec};
use peg_tools::data_rows;
use plain::Plain;
use std::time::{Duration, Instant};

const CAP: Duration = Duration::from_secs(10);
const HARDEST: usize = 10;
const REQUIRED_RATIO: f64 = 100.0;
/// The solver's time is the median of this many cold starts, as one is too short to trust.
const SOLVER_RUNS: usize = 5;

fn main() -> Result<()> {
    let board = Board::english();
    let rows = data_rows("english-positions.tsv")?;
    let positions = rows.iter().map(|row| board.position(row[0].split(' ')));
    let ranked = ranking::hardest_first(&positions.collect::<Result<Vec<_>, _>>()?)?;

    println!("pegs  best  baseline ms  solver ms    ratio  empty holes");
    let mut least = f64::INFINITY;
    for position in ranked.into_iter().take(HARDEST) {
        let started = Instant::now();
        let mut plain = Plain::new(started + CAP);
        let plain_answer = plain.analyse(position);
        let plain_time = started.elapsed().min(CAP);
        drop(plain);

        let mut runs = (0..SOLVER_RUNS).map(|_| solve(position)).collect::<Result<Vec<_>>>()?;
        runs.sort();
        let (time, answer) = &runs[SOLVER_RUNS / 2];
        let empty = board.names(Position(board.full().0 ^ position.0)).join(" ");
        ensure!(plain_answer.as_ref().is_none_or(|it| it == answer), "answers differ for {empty}");
        let ratio = plain_time.div_duration_f64(*time);
        least = least.min(ratio);
        println!(
            "{:4}  {:4}  {:10.0}{}  {:9.3}  {ratio:7.0}  {empty}",
            position.count(),
            answer[0],
            plain_time.as_secs_f64() * 1e3,
            if plain_answer.is_some() { ' ' } else { '+' },
            time.as_secs_f64() * 1e3,
        );
    }
    ensure!(least >= REQUIRED_RATIO, "the least ratio, {least:.0}, is below {REQUIRED_RATIO}");
    println!("least ratio {least:.0}; + marks a search stopped at the cap");
    Ok(())
}

fn solve(position: Position) -> Result<(Duration, Vec<u8>)> {
    let setup = SetupSpec { pegs: Some(Board::english().names(position)), ..SetupSpec::default() };
    let question = Question { setup, ..Question::default() };
    let started = Instant::now();
    let Answer::Analysis(analysis) = Coach::default().answer(&question)? else {
        bail!("asked for an analysis and got another answer");
    };
    let time = started.elapsed();
    ensure!(analysis.exact && analysis.jumps.iter().all(|it| it.exact), "an answer is unproved");
    let jumps = analysis.jumps.iter().map(|jump| jump.best);
    Ok((time, std::iter::once(analysis.best).chain(jumps).collect()))
}
