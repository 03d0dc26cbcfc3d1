//! A shared result as a challenge: what its link keeps, what is believed of it, and who wins.

use crate::query::find;
use crate::support::{BERGHOLT, QUICKEST_LOSS, played};
use peg_solitaire::catalog::Date;
use peg_solitaire::link::{Contest, Link, SharedResult};
use peg_solitaire::rules::Setup;
use serde_json::{Value, json};

fn full_game(text: &str, elapsed_ms: u64) -> Value {
    let round = played(Setup::default(), text);
    let jumps = round.board().jump_names(round.history());
    let round = json!({ "setup": round.setup().spec(), "jumps": jumps });
    json!({ "round": round, "tag": null, "elapsedMs": elapsed_ms, "assisted": false })
}

fn with(mut result: Value, field: &str, value: impl Into<Value>) -> Value {
    result[field] = value.into();
    result
}

fn through_a_link(result: &Value) -> Value {
    find("readLink", find("writeLink", json!({ "result": result })))["result"].take()
}

fn outcome(own: &Value, theirs: &Value) -> String {
    let duel = find("duel", json!({ "own": own, "theirs": theirs }));
    format!("{} by {}", duel["verdict"], duel["decider"]).replace('"', "")
}

#[test]
fn every_kind_of_game_keeps_its_name_and_its_order_in_a_link() {
    let puzzles = [
        find("daily", json!("2026-12-25")),
        find("puzzle", json!("cross")),
        find("puzzle", json!("triangle-3")),
        find("fewest", json!({ "board": "french", "empty": "c1" })),
    ];
    for puzzle in puzzles {
        let round = json!({ "setup": puzzle["setup"], "jumps": puzzle["solution"] });
        let result =
            json!({ "round": round, "tag": puzzle["tag"], "elapsedMs": 83_456, "assisted": true });
        assert_eq!(through_a_link(&result), result);
        let figures = find("figures", result.clone());
        assert_eq!((&figures["order"], &figures["moves"]), (&json!("moves"), &puzzle["par"]));

        let custom = with(result, "tag", Value::Null);
        assert_eq!(through_a_link(&custom), custom);
        assert_eq!(find("figures", custom)["order"], "time");
    }
}

#[test]
fn a_link_cannot_pass_one_game_off_as_another_or_claim_an_impossible_time() {
    let read = |contest, text| {
        let round = played(Setup::default(), text);
        let result = SharedResult { round, contest, elapsed_ms: 1, assisted: false };
        find("readLink", json!(Link::Result(result).token()))
    };
    let christmas = Contest::Daily(Date::parse("2026-12-25").unwrap());
    assert_eq!(read(christmas, BERGHOLT)["code"], "damagedLink");
    assert_eq!(read(Contest::Puzzle("cross".into()), BERGHOLT)["code"], "damagedLink");
    assert_eq!(read(Contest::Puzzle("later".into()), BERGHOLT)["code"], "unknownPuzzle");
    assert_eq!(read(Contest::Plain, "d2-d4")["code"], "damagedLink");
    assert_eq!(read(Contest::Plain, BERGHOLT)["result"]["elapsedMs"], 3_000);
}

#[test]
fn a_round_with_a_tag_that_no_link_opens_is_shared_as_its_position() {
    let plain = full_game(BERGHOLT, 60_000);
    for tag in ["pack:1Ypf4VQJ3", "puzzle:cross", "daily:someday"] {
        assert_eq!(through_a_link(&with(plain.clone(), "tag", tag)), plain);
    }
}

#[test]
fn a_round_of_days_is_written_as_the_longest_time_that_a_link_holds() {
    assert_eq!(through_a_link(&full_game(BERGHOLT, 1 << 40))["elapsedMs"], (1 << 26) - 1);
}

#[test]
fn pegs_decide_before_the_target_and_the_target_before_the_time() {
    let off_centre = BERGHOLT.replace("d2-d4", "d3-d1");
    let perfect = full_game(BERGHOLT, 60_000);
    for (worse, decider) in [
        (full_game(QUICKEST_LOSS, 5_000), "pegs"),
        (full_game(&off_centre, 30_000), "target"),
        (full_game(BERGHOLT, 60_001), "time"),
    ] {
        assert_eq!(outcome(&perfect, &worse), format!("won by {decider}"));
        assert_eq!(outcome(&worse, &perfect), format!("lost by {decider}"));
    }
    assert_eq!(outcome(&perfect, &perfect), "tied by time");
}

#[test]
fn moves_decide_only_where_the_game_is_played_for_them() {
    let longer = BERGHOLT.replace("e7-c7-c5, e3-e5", "e7-c7, e3-e5, c7-c5");
    let (short, quick) = (full_game(BERGHOLT, 90_000), full_game(&longer, 60_000));
    assert_eq!(outcome(&quick, &short), "won by time");
    assert_eq!(outcome(&quick, &with(short, "tag", "fewest:english/d4")), "lost by moves");
}

#[test]
fn help_never_beats_a_round_without_it() {
    let (good, bad) = (full_game(BERGHOLT, 60_000), full_game(QUICKEST_LOSS, 60_000));
    let helped = |result: &Value| with(result.clone(), "assisted", true);
    assert_eq!(outcome(&helped(&good), &bad), "apart by pegs");
    assert_eq!(outcome(&bad, &helped(&good)), "apart by pegs");
    assert_eq!(outcome(&good, &helped(&bad)), "won by pegs");
    assert_eq!(outcome(&helped(&bad), &good), "lost by pegs");
    assert_eq!(outcome(&helped(&good), &helped(&bad)), "won by pegs");
}

#[test]
fn rounds_from_different_starts_are_not_compared() {
    let cross = find("puzzle", json!("cross"));
    let theirs = full_game(BERGHOLT, 60_000);
    let round = json!({ "setup": cross["setup"], "jumps": cross["solution"] });
    let own = with(theirs.clone(), "round", round);
    assert_eq!(find("duel", json!({ "own": own, "theirs": theirs })), Value::Null);
}

#[test]
fn a_pasted_challenge_is_its_link_whatever_numbers_stand_beside_it() {
    let token = find("writeLink", json!({ "result": full_game(BERGHOLT, 60_000) }));
    let text = format!("Perfect · 5:17\nhttps://a.example/#/s/{}", token.as_str().unwrap());
    let round = json!({ "setup": {}, "jumps": [] });
    assert_eq!(find("readText", json!({ "round": round, "text": text })), json!({ "link": token }));
}
