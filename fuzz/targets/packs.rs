//! Any text as a pack: each puzzle is either offered or named in a fault, and what is offered plays.
#![no_main]

use peg_fuzz::element::load_and_play;
use peg_solitaire::catalog::pack::read_pack;
use peg_solitaire::game::Round;
use peg_solitaire::query::PackSpec;
use serde_json::{Value, json};

fn read(text: &str) -> Option<PackSpec> {
    read_pack(text).ok().map(PackSpec::from)
}

fn accounts_for_every_puzzle(text: &str, pack: &PackSpec) {
    let Ok(file) = serde_json::from_str::<Value>(text) else { return };
    let Some(listed) = file["puzzles"].as_array().filter(|_| file.as_object().unwrap().len() == 1)
    else {
        return;
    };
    for place in 1..=listed.len() {
        let is_offered = pack.puzzles.iter().any(|it| it.place == place);
        assert!(is_offered || pack.faults.iter().any(|it| it.place == place), "{place} is lost");
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(pack) = read(text) else { return };
    let from_notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(read(&from_notepad).as_ref(), Some(&pack));
    accounts_for_every_puzzle(text, &pack);
    for puzzle in pack.puzzles {
        let (setup, jumps) = (puzzle.setup.check().unwrap(), puzzle.solution.unwrap_or_default());
        assert!(Round::new(setup).ending().is_none(), "it is over before it begins");
        let solved = Round::replay(setup, jumps.iter().map(String::as_str)).unwrap();
        assert!(jumps.is_empty() || solved.ending().is_some_and(|it| it.is_win()));

        // Written out and read again, it is the same puzzle, and so keeps its players' progress.
        let mut written = json!(puzzle.setup);
        written["solution"] = json!(jumps.join(" "));
        let again = read(&json!({ "puzzles": [written] }).to_string()).unwrap();
        assert_eq!((&again.faults[..], &again.puzzles[0].tag), (&[][..], &puzzle.tag));
        load_and_play(puzzle.setup, &jumps.join(" "));
    }
});
