//! Any address of the app: the round that it opens early is the one that its screen is about.
#![no_main]

use peg_fuzz::element::load_and_play;
use peg_fuzz::sealed;
use peg_solitaire::catalog::{Date, daily_setup, puzzle};
use peg_solitaire::game::{Round, Slot};
use peg_solitaire::query::{Opening, Subject};

fn open(address: &str, today: Date) {
    let Ok(opening) = Opening::at(address, today) else { return };
    let (round, named) = match &opening.subject {
        Subject::NotYet { date } => return assert!(Date::parse(date).unwrap() > today),
        Subject::TooOld { date } => return assert!(Date::parse(date).unwrap() < Date::FIRST_DAILY),
        Subject::Daily { date, round } => {
            let date = Date::parse(date).unwrap();
            assert!((Date::FIRST_DAILY..=today).contains(&date));
            (round, Some(daily_setup(date)))
        }
        Subject::Puzzle { id, round } => (round, Some(puzzle(id).unwrap().setup)),
        Subject::Fewest { round } | Subject::Shared { round, .. } => (round, None),
    };
    let setup = round.setup.check().unwrap();
    assert_eq!(named.unwrap_or(setup), setup);
    assert_eq!(round.slot, Slot::of(round.tag.as_deref()));
    // A saved round finds its link again by its origin.
    if let Some(token) = &round.origin {
        assert_eq!(Opening::at(&format!("#/s/{token}"), today).as_ref(), Ok(&opening));
    }
    let jumps = match (&opening.challenge, &opening.subject) {
        (Some(theirs), _) => {
            assert!(theirs.round.setup.check().unwrap().has_start_of(&setup), "another game");
            &theirs.round.jumps[..]
        }
        (None, Subject::Shared { jumps, .. }) => jumps,
        _ => &[],
    };
    let played = Round::replay(setup, jumps.iter().map(String::as_str)).unwrap();
    assert!(opening.challenge.is_none() || played.ending().is_some());
    load_and_play(round.setup.clone(), &jumps.join(" "));
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Each daily puzzle takes a search to make, and only ten exist by then.
    let today = Date::parse("2026-01-10").unwrap();
    open(text, today);
    open(&format!("#/s/{}", sealed(text)), today);
});
