//! Any drawn board with any pegs: it can be kept and shared, and the coach's lines on it are legal.
#![no_main]

use peg_fuzz::element::load_and_play;
use peg_solitaire::coach::{Answer, Coach, Question, Topic};
use peg_solitaire::game::Round;
use peg_solitaire::query::Query;
use peg_solitaire::rules::SetupSpec;

/// A long search would try nothing that its beginning has not.
const SLICES: usize = 3;

/// A byte for each cell, nine to a row: `o` is a peg, and `.` an empty hole. The first is the lattice.
fn drawn(bytes: &[u8]) -> Option<SetupSpec> {
    let (lattice, cells) = bytes.split_first()?;
    let named = |is_wanted: fn(u8) -> bool| {
        let places = (0..81_u8).zip(cells).filter(|(_, cell)| is_wanted(**cell));
        Some(places.map(|(at, _)| format!("{}{}", char::from(b'a' + at % 9), at / 9 + 1)).collect())
    };
    Some(SetupSpec {
        lattice: Some(["square", "triangular"][usize::from(lattice % 2)].into()),
        holes: named(|cell| cell % 4 >= 2),
        pegs: named(|cell| cell % 4 == 3),
        goal: Some("hard".into()),
        ..SetupSpec::default()
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(spec) = drawn(bytes) else { return };
    let Ok(setup) = spec.check() else { return };
    Query::Board(spec.clone()).answer().unwrap();
    let (mut coach, mut line) = (Coach::default(), Vec::new());
    for topic in [Topic::Analysis, Topic::Hint, Topic::Shortest, Topic::Starts] {
        coach.ask(&Question { topic, setup: spec.clone(), ..Question::default() }).unwrap();
        let (jumps, best) = match (0..SLICES).find_map(|_| coach.work()) {
            Some(Answer::Hint(hint)) => (hint.line, hint.best),
            Some(Answer::Shortest(Some(way))) => (way.jumps, 1),
            _ => continue,
        };
        let round = Round::replay(setup, jumps.iter().map(String::as_str)).unwrap();
        assert_eq!((round.ending().is_some(), round.position().count()), (true, best));
        line = jumps;
    }
    load_and_play(spec, &line.join(" "));
});
