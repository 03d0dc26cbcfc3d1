//! Which round an address opens.

use peg_solitaire::catalog::{Date, chapter, chapter_ids, daily, known_solution, puzzle};
use peg_solitaire::game::{Round, Slot};
use peg_solitaire::link::{Contest, Link, SharedResult};
use peg_solitaire::query::{Opening, PuzzleSpec, RoundToOpen};
use peg_solitaire::rules::{Jump, Setup};
use serde_json::{Value, json};

const TODAY: &str = "2026-12-25";

fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

fn answer(address: &str) -> Value {
    Opening::at(address, date(TODAY)).map_or_else(|error| json!(error), |it| json!(it.subject))
}

fn shown(address: &str) -> Option<RoundToOpen> {
    Opening::at(address, date(TODAY)).ok()?.round_to_show()
}

fn link(link: Link) -> String {
    format!("#/s/{}", link.token())
}

/// A link to a daily's start, and so many jumps of its solution.
fn daily_round(day: &str, jumps: usize) -> String {
    let puzzle = daily(date(day));
    let mut round = Round::new(puzzle.setup);
    for jump in &puzzle.solution[..jumps] {
        round.jump(jump.from, jump.to).unwrap();
    }
    link(Link::Round(round))
}

fn round_of(PuzzleSpec { setup, slot, tag, .. }: PuzzleSpec) -> Option<RoundToOpen> {
    Some(RoundToOpen { setup, slot, tag: Some(tag), origin: None })
}

#[test]
fn every_address_of_a_daily_opens_the_round_that_counts_for_it() {
    let expected = round_of(daily(date(TODAY)).into());
    assert_eq!(expected.as_ref().map(|it| it.slot), Some(Slot::Daily));
    for address in [
        "#/daily",
        "#/daily/2026-12-25",
        "#/puzzles/Daily-2026-12-25",
        &link(Link::Daily(date(TODAY))),
        &link(Link::Puzzle("daily-2026-12-25".into())),
        &daily_round(TODAY, 0),
    ] {
        assert_eq!(shown(address), expected, "{address}");
    }
}

#[test]
fn every_puzzle_opens_as_its_chapter_has_it() {
    for puzzle in chapter_ids().flat_map(|id| chapter(id).unwrap()) {
        let expected = round_of(puzzle.clone().into());
        assert_eq!(expected.as_ref().map(|it| it.slot), Some(Slot::Puzzle));
        assert_eq!(shown(&format!("#/puzzles/{}", puzzle.id.to_uppercase())), expected);
        assert_eq!(shown(&link(Link::Puzzle(puzzle.id.clone()))), expected);
    }
}

#[test]
fn a_replay_opens_at_its_start_whatever_the_sentence_around_it() {
    let sent = Round::replay(Setup::default(), ["d2-d4"]).unwrap();
    let token = Link::Round(sent).token();
    let round = json!({ "setup": Setup::default().spec(), "slot": "link", "origin": token });
    let expected = json!({ "kind": "shared", "jumps": ["d2-d4"], "round": round, "spoils": null });
    for ending in ["", ").", "%E2%80%9D", "%20", "%", "/"] {
        assert_eq!(answer(&format!("#/s/{token}{ending}")), expected, "{ending}");
    }
}

#[test]
fn nothing_is_shown_that_is_closed_damaged_or_a_spoiler() {
    let whole = link(Link::Daily(date(TODAY)));
    for (address, field, expected) in [
        ("#/daily/2026-12-26", "kind", "notYet"),
        (&link(Link::Daily(date("2026-12-26"))), "kind", "notYet"),
        ("#/puzzles/daily-2027-01-01", "kind", "notYet"),
        ("#/daily/2025-12-31", "kind", "tooOld"),
        ("#/daily/2026-02-30", "code", "notADate"),
        ("#/puzzles/nothing", "code", "unknownPuzzle"),
        (&whole[..whole.len() - 1], "code", "damagedLink"),
        ("#/s", "code", "damagedLink"),
        (&daily_round(TODAY, 1), "spoils", TODAY),
        (&daily_round("2026-12-26", 1), "spoils", "2026-12-26"),
    ] {
        assert_eq!(answer(address)[field], expected, "{address}");
        assert_eq!(shown(address), None, "{address}");
    }
}

/// A link to the perfect game from a setup.
fn challenge(contest: Contest, setup: Setup, jumps: &[Jump]) -> String {
    let mut round = Round::new(setup);
    for jump in jumps {
        round.jump(jump.from, jump.to).unwrap();
    }
    link(Link::Result(SharedResult { round, contest, elapsed_ms: 90_000, assisted: false }))
}

#[test]
fn a_challenge_opens_the_game_that_it_was_played_as() {
    let (cross, todays) = (puzzle("cross").unwrap(), daily(date(TODAY)));
    let on_cross = |contest| challenge(contest, cross.setup, &cross.solution);
    assert_eq!(shown(&on_cross(Contest::Puzzle("cross".into()))), shown("#/puzzles/cross"));
    let on_daily = challenge(Contest::Daily(date(TODAY)), todays.setup, &todays.solution);
    assert_eq!(shown(&on_daily), shown("#/daily"));
    assert!(Opening::at(&on_daily, date(TODAY)).unwrap().challenge.is_some());
    assert_eq!(Opening::at(&on_daily, date("2026-12-24")).unwrap().round_to_show(), None);

    let plain = on_cross(Contest::Plain);
    assert_eq!(answer(&plain)["jumps"], json!([]));
    assert_eq!(shown(&plain).unwrap().origin.as_deref(), plain.strip_prefix("#/s/"));

    let full = Setup::default();
    let fewest = shown(&challenge(Contest::FewestMoves, full, &known_solution(&full).unwrap()));
    let RoundToOpen { setup, slot, tag, .. } = fewest.unwrap();
    assert_eq!((setup.goal.as_deref(), slot), (Some("hard"), Slot::Puzzle));
    assert_eq!(tag.as_deref(), Some("fewest:english/d4"));

    assert_eq!(answer(&on_cross(Contest::Daily(date(TODAY))))["code"], "damagedLink");
}

#[test]
fn the_start_of_tomorrows_daily_is_only_a_position() {
    let round = shown(&daily_round("2026-12-26", 0)).unwrap();
    assert_eq!((round.slot, round.tag), (Slot::Link, None));
}
