//! The catalog as a page sees it: JSON in, JSON out.

use peg_solitaire::query::Query;
use serde_json::{Value, json};

/// The answer, or the error.
pub fn find(name: &str, argument: Value) -> Value {
    let query: Query = serde_json::from_value(json!({ name: argument })).unwrap();
    query.answer().map_or_else(|error| json!(error), |found| json!(found)[name].take())
}

#[test]
fn a_daily_solution_needs_its_own_tag_and_setup() {
    let mut daily = find("daily", json!("2026-12-25"));
    assert_eq!(daily["tag"], "daily:2026-12-25");
    daily["setup"]["goal"] = json!("easy");
    let tagged = |tag| find("solution", json!({ "setup": daily["setup"], "tag": tag }));
    assert_eq!(tagged("daily:2026-12-25"), daily["solution"]);
    for tag in ["daily:2026-12-24", "daily:someday", "puzzle:cross"] {
        assert_eq!(tagged(tag), Value::Null);
    }
}

#[test]
fn starts_and_puzzles_have_solutions_without_a_tag() {
    let cross = find("puzzle", json!(" Cross "));
    assert_eq!(cross["tag"], "puzzle:cross");
    assert_eq!(find("solution", json!({ "setup": cross["setup"] })), cross["solution"]);
    for board in find("boards", Value::Null).as_array().unwrap() {
        let holes = board["geometry"]["holes"].as_array().unwrap();
        let verdicts = find("starts", board["setup"].clone());
        assert_eq!(verdicts["suggested"], board["empty"]);
        for (hole, verdict) in holes.iter().zip(verdicts["starts"].as_array().unwrap()) {
            let setup = json!({ "board": board["geometry"]["id"], "empty": hole[0] });
            let jumps = find("solution", json!({ "setup": setup })).as_array().map(Vec::len);
            let is_start = verdict["solvable"] == true;
            assert_eq!(verdict["playable"], true);
            assert_eq!(verdict["consolation"].is_null(), is_start);
            assert_eq!(jumps, is_start.then_some(holes.len() - 2), "{setup}");
            let code = find("solvability", json!({ "setup": setup }))["code"].take();
            assert_eq!(code == "solvable", is_start, "{setup}");
        }
    }
}

#[test]
fn a_setup_is_playable_unless_something_proves_it_hopeless() {
    for (pegs, winnable, code, playable) in [
        (json!(["d2"]), None, "tooFew", false),
        (json!(["d1", "d4"]), None, "nowhere", false),
        (json!(["d2", "d6"]), None, "nowhere", false),
        (json!(["d1", "d2"]), None, "elsewhere", false),
        (json!(["d2", "d3"]), None, "unknown", true),
        (json!(["d2", "d3"]), Some(true), "solvable", true),
        (json!(["d2", "d3"]), Some(false), "impossible", false),
    ] {
        let found = find("solvability", json!({ "setup": { "pegs": pegs }, "winnable": winnable }));
        assert_eq!((&found["code"], &found["playable"]), (&json!(code), &json!(playable)));
    }
}

#[test]
fn links_and_text_come_back_as_they_went() {
    let setup = json!({ "board": "triangle", "goal": "hard", "empty": "a1", "target": "a1" });
    let round = json!({ "setup": setup, "jumps": ["a3-a1", "c3-a3"] });
    for link in [json!({"round": round}), json!({"puzzle": "plus"}), json!({"daily": "2028-02-29"})]
    {
        assert_eq!(find("readLink", find("writeLink", link.clone())), link);
    }
    let text = find("writeText", round.clone());
    let start = json!({ "setup": setup, "jumps": [] });
    let read = |text| find("readText", json!({ "round": start, "text": text }));
    assert_eq!(read(text)["readings"][0]["jumps"], round["jumps"]);
    // The emoji is two units long in JavaScript.
    let slip = &read(json!("🙂 a3-a1 a3-a1"))["slip"];
    assert_eq!(slip["error"]["code"], "refusedJump");
    assert_eq!([&slip["start"], &slip["end"]], [9, 14]);
    assert_eq!(read(json!("#/s/1Ypf4VQJ3?fbclid=abc")), json!({ "link": "1Ypf4VQJ3" }));
}

#[test]
fn the_apps_own_addresses_are_read_with_their_position() {
    let read = |text: &str| {
        find("readText", json!({ "round": { "setup": {}, "jumps": [] }, "text": text }))
    };
    let cross = find("puzzle", json!("cross"))["setup"].clone();
    let token = find("writeLink", json!({ "round": { "setup": cross, "jumps": [] } }));
    let editor = format!("#/editor/{}", token.as_str().unwrap());
    for (address, field, value) in [
        ("#/puzzles/cross", "pegs", cross["pegs"].clone()),
        (&editor, "pegs", cross["pegs"].clone()),
        ("#/editor/french/d2", "board", json!("french")),
        ("#/editor/custom/square/a1-b1-c1/c1", "holes", json!(["a1", "b1", "c1"])),
        ("#/boards/custom/triangular/a1-a2-a3", "lattice", json!("triangular")),
        ("#/boards/triangle-21", "board", json!("triangle-21")),
        ("#/draw/square/a1-b1-c1", "holes", json!(["a1", "b1", "c1"])),
        ("#/fewest/english/c1", "empty", json!("c1")),
        ("#/daily/2026-12-25", "pegs", find("daily", json!("2026-12-25"))["setup"]["pegs"].clone()),
    ] {
        let reading =
            &read(&format!("See (https://example.org/peg/?x=1{address})."))["readings"][0];
        assert_eq!((&reading["address"], &reading["setup"][field]), (&json!(address), &value));
    }
    assert_eq!(read("#/puzzles/nothing")["code"], "unknownPuzzle");
    assert_eq!(read("#/editor/1Y0qO33R")["code"], "damagedLink");
    assert_eq!(read("From #/scores: d2-d4")["readings"][0]["jumps"], json!(["d2-d4"]));

    let link = format!("#/s/{}", token.as_str().unwrap());
    for address in ["#/puzzles/cross", &link] {
        let beside = |text| read(&format!("https://example.org/{address}\n{text}"));
        assert_eq!(beside("d3-f3, d5-d3")["readings"][0]["jumps"], json!(["d3-f3", "d5-d3"]));
        assert_eq!(beside("d3-f3, d5-d7")["slip"]["error"]["place"], 2);
        assert_eq!(beside("Cross · 31.12. · 1 peg · 4 moves · 0:25"), beside(""));
    }
}

#[test]
fn each_refusal_has_a_code_to_word_it_by() {
    for (name, argument, code) in [
        ("daily", json!("2026-02-30"), "notADate"),
        ("streak", json!({ "days": [], "today": "soon" }), "notADate"),
        ("writeLink", json!({ "puzzle": "ladder-0" }), "unknownPuzzle"),
        ("writeText", json!({ "setup": {}, "jumps": ["d1-d3"] }), "illegalJump"),
        ("solvability", json!({ "setup": { "board": "moon" } }), "unknownBoard"),
        ("readLink", json!("1Y0qO33R"), "damagedLink"),
    ] {
        assert_eq!(find(name, argument)["code"], code, "{name}");
    }
}

#[test]
fn days_in_a_row_make_a_streak() {
    let days = ["2026-12-22", "2026-12-24", "2026-12-25"];
    let streak = find("streak", json!({ "days": days, "today": "2026-12-25" }));
    assert_eq!(streak, json!({ "current": 2, "longest": 2 }));
}

#[test]
fn a_star_needs_par_without_help() {
    let star = |moves, assisted| {
        find(
            "star",
            json!({ "tag": "puzzle:plus", "par": 5, "moves": moves, "assisted": assisted }),
        )
    };
    assert_eq!([star(5, false), star(6, false), star(5, true)], [true, false, false]);
}

#[test]
fn a_game_for_the_fewest_moves_is_a_full_game_on_hard_against_its_record() {
    let central = find("fewest", json!({ "board": " English " }));
    assert_eq!([&central["tag"], &central["setup"]["goal"]], ["fewest:english/d4", "hard"]);
    assert_eq!([&central["par"], &central["parProved"]], [&json!(18), &json!(true)]);
    assert_eq!(find("fewest", json!({ "board": "wiegleb" }))["parProved"], false);
    assert!(find("fewest", json!({ "board": "french", "empty": "d4" })).is_null());
}
