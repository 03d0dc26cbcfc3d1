//! Times a plain memoised search beside the solver, each from a cold start, on the ten positions
//! of `english-positions.tsv` that are hardest for the plain search. Both are asked what
//! `analyze()` asks: the best result of the position and of each of its jumps.

use anyhow::{Result, bail, ensure};
use peg_solitaire::coach::{Answer, Coach, Question};
use peg_solitaire::rules::{Board, Position, SetupSpec};
use peg_tools::data_rows;
use peg_tools::exhaustive::{Images, SymmetricJumps, canonical, images};
use rustc_hash::FxHashMap;
use std::time::{Duration, Instant};

const CAP: Duration = Duration::from_secs(10);
const HARDEST: usize = 10;
const REQUIRED_RATIO: f64 = 100.0;
/// The solver's time is the median of this many cold starts, as one is too short to trust.
const SOLVER_RUNS: usize = 5;

fn main() -> Result<()> {
    let board = Board::english();
    let mut ranked = Vec::new();
    for row in data_rows("english-positions.tsv")? {
        let position = board.position(row[0].split(' '))?;
        let started = Instant::now();
        let answer = Plain::new(started + CAP).analyse(position);
        ranked.push((started.elapsed().min(CAP), position, answer));
    }
    ranked.sort_by_key(|&(time, ..)| std::cmp::Reverse(time));

    println!("pegs  best  baseline ms  solver ms    ratio  empty holes");
    let mut least = f64::INFINITY;
    for (plain_time, position, plain_answer) in ranked.into_iter().take(HARDEST) {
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

/// Depth first, remembering each position up to symmetry, and stopping early only at one peg.
struct Plain {
    memo: FxHashMap<Position, u8>,
    deadline: Instant,
}

impl Plain {
    fn new(deadline: Instant) -> Self {
        Self { memo: FxHashMap::default(), deadline }
    }

    /// The position's best, then each jump's. `None` past the deadline.
    fn analyse(&mut self, position: Position) -> Option<Vec<u8>> {
        let (jumps, root) = (SymmetricJumps::default(), images(position));
        let asked = std::iter::once(root).chain(jumps.children(root));
        asked.map(|images| self.best(&jumps, images)).collect()
    }

    fn best(&mut self, jumps: &SymmetricJumps, images: Images) -> Option<u8> {
        let position = canonical(images);
        if let Some(&best) = self.memo.get(&position) {
            return Some(best);
        }
        let mut best = position.count();
        for child in jumps.children(images) {
            best = best.min(self.best(jumps, child)?);
            if best == 1 {
                break;
            }
        }
        self.memo.insert(position, best);
        let late = self.memo.len().is_multiple_of(4096) && Instant::now() > self.deadline;
        (!late).then_some(best)
    }
}
