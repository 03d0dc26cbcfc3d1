//! The positions that lost the player's rounds, and when each comes back to be solved.

use super::findings::FINDINGS;
use super::saved_round::replay;
use super::{Finding, Store};
use crate::catalog::training::{Task, TaskKind};
use crate::rules::{Jump, Setup};

const MINUTE_MS: u64 = 60_000;
/// Until a drill returns, by how often it has been solved. After one more, it is learnt.
const INTERVALS_MS: [u64; 3] = [10 * MINUTE_MS, 24 * 60 * MINUTE_MS, 3 * 24 * 60 * MINUTE_MS];

impl Finding {
    /// The position and its answers. `None` if they break the rules.
    pub(super) fn drill(&self) -> Option<(Setup, Vec<Jump>)> {
        let round = replay(&self.setup, &self.jumps)?;
        let (board, position) = (round.board(), round.position());
        let legal = |name| board.legal_jumps(position).find(|&it| board.jump_name(it) == name);
        let keeping = self.keeping.split_ascii_whitespace().map(legal).collect::<Option<_>>()?;
        Some((Setup { start: position, ..*round.setup() }, keeping))
    }

    pub(super) fn is_open(&self) -> bool {
        !self.keeping.is_empty() && usize::from(self.solved) < INTERVALS_MS.len()
    }

    /// Turned or mirrored, and another way each time.
    fn task(&self) -> Option<Task> {
        let (setup, keeping) = self.drill()?;
        let all = setup.board.symmetries().iter();
        let mut turns = all.clone().cycle().skip(usize::from(self.shown) + 1).take(all.len());
        let turn = turns.find(|it| it.position(setup.start) != setup.start);
        let turn = turn.or(setup.board.symmetries().first())?;
        let (start, target) = (turn.position(setup.start), turn.hole(setup.target));
        Some(Task {
            kind: TaskKind::Drill,
            setup: Setup { start, target, ..setup }.spec(),
            moves: None,
            keeping: keeping.iter().map(|&it| setup.board.jump_name(turn.jump(it))).collect(),
            difficulty: None,
            fingerprint: self.fingerprint,
        })
    }
}

impl Store {
    /// Deals the drill of this round, or else one that is due. Unless it is solved, it soon returns.
    pub(super) fn deal_drill(&mut self, round: Option<String>) -> Option<Task> {
        let (now, mut all) = (self.host().date_ms(), self.findings());
        let is_wanted = |it: &Finding| round.as_ref().map_or(it.due <= now, |id| *id == it.id);
        let finding = all.iter_mut().find(|it| it.is_open() && is_wanted(it))?;
        let task = finding.task();
        (finding.shown, finding.due) = (finding.shown.saturating_add(1), now + INTERVALS_MS[0]);
        // It gives away as much as the round's review does.
        self.mark_reviewed(vec![finding.id.clone()]);
        self.write(FINDINGS, &all);
        task
    }

    /// Returns how many more times the drill has to be solved.
    pub(super) fn solve_drill(&mut self, fingerprint: u32) -> usize {
        let mut all = self.findings();
        let found = all.iter_mut().find(|it| it.is_open() && it.fingerprint == fingerprint);
        let Some(finding) = found else { return 0 };
        finding.solved += 1;
        let solved = usize::from(finding.solved);
        finding.due = self.host().date_ms() + INTERVALS_MS.get(solved).unwrap_or(&0);
        self.write(FINDINGS, &all);
        INTERVALS_MS.len() - solved
    }
}
