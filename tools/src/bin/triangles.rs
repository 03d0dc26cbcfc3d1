//! Proves the fewest moves of every game on the triangles, and compares the least with OEIS A127500.

use anyhow::{Result, bail, ensure};
use peg_solitaire::coach::{Answer, Coach, Question, Topic};
use peg_solitaire::rules::{Board, Goal, Setup, count_moves};
use peg_solitaire::solver::MoveSearch;

const PUBLISHED: [(&str, usize); 3] = [("triangle", 9), ("triangle-21", 9), ("triangle-28", 12)];
/// 512 MiB.
const MEMO_BITS: u32 = 24;

fn main() -> Result<()> {
    for (id, published) in PUBLISHED {
        let board = Board::named(id)?;
        let mut games = Vec::new();
        for empty in board.holes() {
            let setup = Setup { goal: Goal::Hard, ..Setup::with_empty(board, empty) };
            for target in board.finishes_by_parity(setup.start) {
                let mut copies =
                    board.symmetries().iter().map(|it| (it.hole(empty), it.hole(target)));
                if copies.all(|copy| copy >= (empty, target))
                    && let Some(moves) = fewest_moves(&Setup { target, ..setup })?
                {
                    games.push((moves, board.name(empty), board.name(target)));
                }
            }
        }
        let Some((least, empty, target)) = games.iter().min() else { bail!("{id} has no game") };
        println!(
            "{id}: {} games, of which {empty} to {target} takes the least, {least}",
            games.len()
        );
        ensure!(*least == published, "{published} is published");
    }
    Ok(())
}

/// `None` if the game is proved impossible.
fn fewest_moves(setup: &Setup) -> Result<Option<usize>> {
    let question = Question { topic: Topic::Hint, setup: setup.spec(), ..Question::default() };
    let Answer::Hint(hint) = Coach::default().answer(&question)? else { bail!("expected a hint") };
    match hint.winnable {
        Some(true) => {}
        Some(false) => return Ok(None),
        None => bail!("{:?} is not settled", question.setup),
    }
    let line = setup.board.replay(setup.start, hint.line.iter().map(String::as_str))?;
    let line = MoveSearch::new(setup).sweep(line, 10_000, 90);
    Ok(Some(count_moves(&MoveSearch::new(setup).with_memo(MEMO_BITS).prove(line).jumps)))
}
