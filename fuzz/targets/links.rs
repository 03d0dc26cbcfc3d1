//! Any token: what opens can be shared again, and opens the same.
#![no_main]

use peg_fuzz::sealed;
use peg_solitaire::catalog;
use peg_solitaire::game::Round;
use peg_solitaire::link::{Link, MAX_LINK_BYTES};
use peg_solitaire::query::{DuelVerdict, Found, LinkSpec, Query};

/// A result that the catalog believes can be compared, and is as good as itself.
fn ties_with_itself(token: &str) {
    let read = || match Query::ReadLink(token.into()).answer() {
        Ok(Found::ReadLink(LinkSpec::Result(result))) => Some(Box::new(result)),
        _ => None,
    };
    let Some((own, theirs)) = read().zip(read()) else { return };
    let Ok(Found::Duel(Some(duel))) = (Query::Duel { own, theirs }).answer() else {
        panic!("a result that opens cannot be compared")
    };
    assert_eq!(duel.verdict, DuelVerdict::Tied);
}

libfuzzer_sys::fuzz_target!(
    init: assert_eq!(sealed("1Ypf4"), "1Ypf4VQJ3", "the checksum has changed"),
    |text: &str| {
        for link in [Link::read(text), Link::read(&sealed(text))].into_iter().flatten() {
            let token = link.token();
            assert!(token.len() <= MAX_LINK_BYTES);
            assert_eq!(Link::read(&token).as_ref(), Ok(&link));
            match link {
                // A save holds the round by these names.
                Link::Round(round) => {
                    let setup = round.setup().spec().check().unwrap();
                    let jumps = round.board().jump_names(round.history());
                    assert_eq!(Round::replay(setup, jumps.iter().map(String::as_str)), Ok(round));
                }
                Link::Puzzle(id) => drop(catalog::puzzle(&id)),
                Link::Daily(date) => assert_eq!(catalog::Date::parse(&date.to_string()), Ok(date)),
                Link::Result(result) => {
                    assert!(result.round.ending().is_some());
                    ties_with_itself(&token);
                }
            }
        }
    }
);
