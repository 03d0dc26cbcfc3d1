//! Any body for `POST /api/v1/scores`: it is refused as the client's fault, or is a finished round.
#![no_main]

use peg_leaderboard::{Name, Timestamp, verify};

/// 10 January 2026. Each daily puzzle takes a search to make, and only ten exist by then.
const NOW: Timestamp = Timestamp(1_768_003_200_000);

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    match verify(body, NOW) {
        Err(refusal) => {
            assert!((400..500).contains(&refusal.status_and_code().0));
            assert!(!refusal.to_string().is_empty());
        }
        Ok(accepted) => {
            let (round, finish) = (&accepted.round, accepted.finish);
            assert!(round.board().legal_jumps(round.position()).next().is_none());
            let pegs = usize::from(round.setup().start.count());
            assert_eq!(usize::from(finish.pegs_left), pegs - round.history().len());
            assert!(i64::try_from(finish.elapsed_ms).is_ok(), "the database cannot hold the time");
            assert_eq!(Name::check(accepted.name.as_str()).ok(), Some(accepted.name));
        }
    }
});
