//! What the coach says about mistakes, checked by searches that share only the rules with it.

use crate::support::coaching::{
    BruteForce, explanation, full_review, hard, hint, jumps, loaded, question, review, summary,
};
use crate::support::{BERGHOLT, QUICKEST_LOSS, played};
use peg_solitaire::catalog::known_solution;
use peg_solitaire::coach::{Answer, Coach, Explanation, Reason, Summary, Topic};
use peg_solitaire::rules::{Board, Cell, Jump, Lattice, Position, Setup, Shape};
use std::collections::HashSet;

/// A whole round of random jumps, the same for each seed.
fn random_round(setup: Setup, seed: u64) -> Vec<Jump> {
    let (mut history, mut state) = (Vec::new(), seed);
    loop {
        let legal: Vec<_> = setup.board.legal_jumps(setup.start.after_all(&history)).collect();
        if legal.is_empty() {
            return history;
        }
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        history.push(legal[(state >> 33) as usize % legal.len()]);
    }
}

/// The end of a round, from the point at which `pegs` were left. It is random throughout, or for
/// odd seeds only from a few jumps earlier, since random play soon scatters the pegs.
fn random_ending(board: &'static Board, pegs: u8, seed: u64) -> (Setup, Vec<Jump>) {
    let mut setup = Setup::standard(board);
    if seed % 2 == 1 {
        let advised = || jumps(setup, &hint(&mut Coach::default(), setup, &[]).line);
        let line = known_solution(&setup).unwrap_or_else(advised);
        let sound = usize::from(setup.start.count().saturating_sub(pegs + 3));
        setup.start = setup.start.after_all(&line[..sound]);
    }
    let mut history = random_round(setup, seed);
    let skipped = usize::from(setup.start.count().saturating_sub(pegs));
    let rest = history.split_off(skipped.min(history.len()));
    (Setup { start: setup.start.after_all(&history), ..setup }, rest)
}

/// For every line from `start`, which of the `watched` pegs it leaves untouched.
fn leftovers(board: &Board, start: Position, watched: Position) -> HashSet<u64> {
    let (mut level, mut found) = (vec![(start, watched.0)], HashSet::new());
    while !level.is_empty() {
        found.extend(level.iter().map(|&(_, left)| left));
        let next = |&(position, left): &(Position, u64)| {
            let jumps = board.legal_jumps(position);
            jumps.map(move |it| (position.after(it), left & !it.from.bit() & !it.over.bit()))
        };
        level = level.iter().flat_map(next).collect();
        level.sort_unstable();
        level.dedup();
    }
    found
}

/// Every set of up to three `watched` pegs that a line touched before `jump`, and none does now.
fn causes(board: &Board, before: Position, jump: Jump, watched: Position) -> Vec<Position> {
    let earlier =
        |set: Position| if set.has(jump.to) { set.without(jump.to).with(jump.from) } else { set };
    let then = leftovers(board, before, earlier(watched));
    let now = leftovers(board, before.after(jump), watched);
    let touched = |lines: &HashSet<u64>, set: Position| lines.iter().any(|left| left & set.0 == 0);
    let mut sets = vec![Position::default()];
    for peg in watched.pegs() {
        sets.extend(
            sets.clone().into_iter().filter(|set| set.count() < 3).map(|set| set.with(peg)),
        );
    }
    sets.retain(|&set| !touched(&now, set) && touched(&then, earlier(set)));
    sets
}

fn position(board: &Board, names: &[String]) -> Position {
    board.position(names.iter().map(String::as_str)).unwrap()
}

/// The reason is true and new, no smaller one exists, and none fits the best ending better.
fn check_reason(setup: Setup, jump: Jump, told: &Explanation) {
    let (board, after) = (setup.board, setup.start.after(jump));
    let causes = causes(board, setup.start, jump, after);
    let least = causes.iter().map(|set| set.count()).min();
    let smallest = causes.iter().filter(|set| Some(set.count()) == least);
    match &told.reason {
        Reason::Narrow => assert_eq!(causes, []),
        Reason::Stranded { pegs } => {
            assert_eq!(least, Some(1));
            assert_eq!(position(board, pegs), smallest.flat_map(|set| set.pegs()).collect());
        }
        Reason::Dilemma { pegs } => {
            let pegs = position(board, pegs);
            assert!(pegs.count() > 1 && causes.contains(&pegs) && least == Some(pegs.count()));
            let ending = jumps(Setup { start: after, ..setup }, &told.ending);
            let stays = |set: &Position| {
                set.pegs().filter(|peg| ending.iter().all(|it| it.mask() & peg.bit() == 0)).count()
            };
            assert_eq!(Some(stays(&pegs)), smallest.map(stays).max());
        }
    }
}

/// The jumps that keep best are all listed, and both endings are best lines.
fn check_lines(setup: Setup, jump: Jump, told: &Explanation, brute: &mut BruteForce) {
    let (board, before) = (setup.board, setup.start);
    let mut best = |position| brute.rank(position).max(1);
    assert_eq!((told.before, told.after), (best(before), best(before.after(jump))));
    let legal: Vec<_> = board.legal_jumps(before).collect();
    let keeping: Vec<_> =
        legal.iter().copied().filter(|&it| best(before.after(it)) == told.before).collect();
    assert_eq!((&told.keeping, told.choices), (&board.jump_names(&keeping), legal.len()));
    assert!(told.proved && told.exact && told.counted);

    let end = |start: Position, line| start.after_all(&jumps(Setup { start, ..setup }, line));
    let (left, better) = (end(before.after(jump), &told.ending), end(before, &told.better_ending));
    assert_eq!((left.count(), better.count()), (told.after, told.before));
    let ending = jumps(Setup { start: before.after(jump), ..setup }, &told.ending);
    let follow = |peg| ending.iter().fold(peg, |at, it| if at == it.from { it.to } else { at });
    assert_eq!(position(board, &told.left).pegs().map(follow).collect::<Position>(), left);
    assert!(setup.ending(left).is_some() && setup.ending(better).is_some());
}

#[test]
fn every_claim_holds_against_brute_force_on_every_board() {
    // Two with gaps, of which the second has more than 64 rows of three.
    let drawn = [(Lattice::Square, 6), (Lattice::Triangular, 7)].map(|(lattice, side)| {
        let is_hole =
            |it: &Cell| it.column < side && it.row < side && (it.column, it.row) != (2, 2);
        Board::drawn(Shape::new(lattice, Cell::all().filter(is_hole))).unwrap()
    });
    assert!(drawn[1].jumps().len() > 2 * 64);
    for board in Board::all().iter().chain(drawn) {
        let (mut coach, mut kinds) = (Coach::default(), HashSet::new());
        for seed in 0..1000 {
            if seed >= 40 && kinds.len() == 3 {
                break;
            }
            let (setup, history) = random_ending(board, 13, seed);
            let answer = full_review(&mut coach, setup, &history);
            assert_eq!(answer.review.mistakes.len(), answer.explanations.len());
            let mut brute = BruteForce::new(setup);
            for (mistake, told) in answer.review.mistakes.iter().zip(&answer.explanations) {
                let start = setup.start.after_all(&history[..mistake.index]);
                check_reason(Setup { start, ..setup }, history[mistake.index], told);
                check_lines(Setup { start, ..setup }, history[mistake.index], told, &mut brute);
                assert_eq!(told.better_ending[0], mistake.better);
                kinds.insert(std::mem::discriminant(&told.reason));
            }
        }
        assert_eq!(kinds.len(), 3, "{board:?} did not show every kind of reason");
    }
}

/// Prints its figures with `--nocapture`.
#[test]
fn three_in_four_mistakes_at_8_to_16_pegs_have_a_cause() {
    let (setup, mut coach) = (Setup::default(), Coach::default());
    let (mut mistakes, mut named) = (0, 0);
    for seed in (0..800).step_by(2) {
        let (setup, history) = random_ending(setup.board, 16, seed);
        let answer = full_review(&mut coach, setup, &history);
        for (mistake, told) in answer.review.mistakes.iter().zip(&answer.explanations) {
            if 16 - mistake.index >= 8 {
                mistakes += 1;
                named += usize::from(told.reason != Reason::Narrow);
            }
        }
    }
    println!("{named} of {mistakes} mistakes have a cause");
    assert!(mistakes > 500 && named * 4 >= mistakes * 3, "{named} of {mistakes}");
}

#[test]
fn causes_among_many_pegs_hold_too() {
    let (mut coach, mut checked) = (Coach::default(), HashSet::new());
    for seed in (0..60).step_by(2) {
        let (setup, history) = random_ending(Board::english(), 23, seed);
        for mistake in review(&mut coach, setup, &history).mistakes {
            let (before, jump) =
                (setup.start.after_all(&history[..mistake.index]), history[mistake.index]);
            if before.count() < 18 || checked.contains(&before.count()) {
                continue;
            }
            let told = explanation(&mut coach, setup, &history[..=mistake.index]).unwrap();
            if let Reason::Stranded { pegs } | Reason::Dilemma { pegs } = &told.reason {
                let pegs = position(setup.board, pegs);
                let causes = causes(setup.board, before, jump, pegs);
                assert!(causes.contains(&pegs), "{told:?}");
                checked.insert(before.count());
            }
        }
    }
    assert!(checked.len() >= 2, "{checked:?}");
}

#[test]
fn the_quickest_loss_strands_pegs_on_a_full_board() {
    let round = played(Setup::default(), QUICKEST_LOSS);
    let told = explanation(&mut Coach::default(), Setup::default(), round.history()).unwrap();
    assert_eq!(told.reason, Reason::Stranded { pegs: round.board().names(round.position()) });
    assert_eq!((told.after, told.ending.len(), told.lesson.as_str()), (26, 0, "stranded"));
}

#[test]
fn a_narrow_mistake_teaches_the_arms_when_its_ending_leaves_a_corner() {
    let corners = ["c1", "e1", "a3", "g3", "a5", "g5", "c7", "e7"];
    let (mut coach, mut lessons) = (Coach::default(), HashSet::new());
    for seed in 0..60 {
        let (setup, history) = random_ending(Board::english(), 14, seed);
        let answer = full_review(&mut coach, setup, &history);
        for told in answer.explanations.into_iter().filter(|it| it.reason == Reason::Narrow) {
            let in_corner = told.left.iter().any(|peg| corners.contains(&peg.as_str()));
            assert_eq!(told.lesson, if in_corner { "arm" } else { "worker" });
            lessons.insert(told.lesson);
        }
    }
    assert_eq!(lessons.len(), 2);
}

#[test]
fn the_live_coach_and_the_review_give_the_same_reason() {
    for seed in 0..20 {
        let (setup, history) = random_ending(Board::english(), 14, seed);
        let reviewed = full_review(&mut Coach::default(), setup, &history);
        let mut coach = Coach::default();
        let live = (0..=history.len())
            .filter_map(|played| explanation(&mut coach, setup, &history[..played]));
        assert_eq!(live.collect::<Vec<_>>(), reviewed.explanations);
    }
}

#[test]
fn missing_the_target_is_explained_on_hard_only() {
    let setup = loaded("d2 d3");
    let history = jumps(setup, &["d3-d1".into()]);
    let told = explanation(&mut Coach::default(), setup, &history).unwrap();
    assert_eq!((told.before, told.after, told.lesson.as_str()), (1, 1, "ending"));
    assert_eq!((told.keeping, told.choices), (vec!["d2-d4".to_owned()], 2));
    let easy = Setup { start: setup.start, ..Setup::default() };
    assert_eq!(explanation(&mut Coach::default(), easy, &history), None);
}

#[test]
fn the_summary_agrees_with_brute_force_on_every_board() {
    for board in Board::all() {
        let mut coach = Coach::default();
        for seed in 0..12 {
            let (setup, history) = random_ending(board, 14, seed);
            let mut brute = BruteForce::new(setup);
            let mut expected = Summary { exact: true, perfect_exact: true, ..Summary::default() };
            for played in 0..=history.len() {
                let position = setup.start.after_all(&history[..played]);
                if brute.rank(position) == 0 {
                    expected.perfect_for = Some(played);
                }
                let best = brute.rank(position).max(1);
                let mut keeps = |jump| brute.rank(position.after(jump)) <= best;
                if !board.legal_jumps(position).all(&mut keeps) {
                    expected.choices += 1;
                    expected.kept += usize::from(keeps(history[played]));
                }
            }
            assert_eq!(summary(&mut coach, setup, &history), expected, "{board:?}");
        }
    }
}

#[test]
fn a_perfect_game_is_accurate_and_alive_to_the_end() {
    let (setup, mut coach) = (hard(Setup::default()), Coach::default());
    let round = played(setup, BERGHOLT);
    let answer = summary(&mut coach, setup, round.history());
    assert!(answer.exact && answer.choices > 0 && answer.kept == answer.choices);
    assert_eq!(answer.perfect_for, Some(31));
    let round = played(setup, &BERGHOLT.replace("d2-d4", "d3-d1"));
    assert_eq!(summary(&mut coach, Setup::default(), round.history()).perfect_for, Some(30));
}

#[test]
fn a_study_keeps_the_position_that_lost_the_goal_and_every_jump_that_would_not_have() {
    let study = |setup: Setup, names: &str| {
        let history = setup.board.replay(setup.start, names.split(' ')).unwrap();
        match Coach::default().answer(&question(Topic::Study, setup, &history)).unwrap() {
            Answer::Study(study) => study,
            other => panic!("not a study: {other:?}"),
        }
    };
    // Only `c4-e4` sets up the win, and the second jump walks away from `f4`.
    let lost = study(loaded("d2 d3 c4 f4"), "d2-d4 d4-b4");
    assert_eq!((&*lost.jumps, &*lost.keeping), ("d2-d4", "c4-e4"));
    assert_eq!((lost.lesson.as_deref(), lost.choices, lost.kept), (Some("stranded"), 2, 1));
    let won = study(loaded("d2 d3 c4 f4"), "d2-d4 c4-e4 f4-d4");
    assert_eq!((won.lesson, &*won.keeping, won.kept), (None, "", won.choices));
}
