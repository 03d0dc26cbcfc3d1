use super::{Analysis, BUDGET, Case, JumpVerdict};
use crate::solver::{Budget, Outlook, Rank, Solver};

pub(super) async fn analyse(solver: &mut Solver, case: &Case) -> Analysis {
    let (board, goal) = (case.setup.board, case.setup.goal);
    let (position, aim) = (case.position(), case.aim());
    let jumps: Vec<_> = board.legal_jumps(position).collect();

    // The position itself matters most. Its floor and its line then give the jumps a head start.
    let mut outlook = solver.glance(position).await;
    let mut budget = Budget(BUDGET.0 / 2);
    solver.narrow(position, &mut outlook, aim, &mut budget).await;
    budget.0 += BUDGET.0 / 2;

    let mut outlooks = Vec::new();
    for (done, &jump) in jumps.iter().enumerate() {
        let child = position.after(jump);
        let mut after = solver.glance(child).await;
        after.inherit(jump, &outlook);
        let mut share = budget.split_off(jumps.len() - done);
        solver.narrow(child, &mut after, aim, &mut share).await;
        budget.0 += share.0;
        outlook.learn(jump, &after);
        outlooks.push(after);
    }
    let least = outlooks.iter().map(|after| after.floor).min();
    outlook.floor = outlook.floor.max(least.unwrap_or(outlook.floor));

    let verdicts = jumps.iter().zip(&outlooks).map(|(&jump, after)| JumpVerdict {
        jump: board.jump_name(jump),
        best: after.best(),
        exact: after.exact(),
        winnable: after.winnable(goal),
        keeps: keeps(&outlook, after, aim).or((jumps.len() == 1).then_some(true)),
    });
    Analysis {
        best: outlook.best(),
        exact: outlook.exact(),
        winnable: outlook.winnable(goal),
        jumps: verdicts.collect(),
    }
}

fn keeps(before: &Outlook, after: &Outlook, aim: Rank) -> Option<bool> {
    if after.found <= before.floor.max(aim) {
        Some(true)
    } else {
        (after.floor > before.found.max(aim)).then_some(false)
    }
}
