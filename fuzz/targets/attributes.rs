//! A setup as JSON, and on the lines after it a `solution`.
#![no_main]

use peg_fuzz::element::load_and_play;
use peg_solitaire::json::Json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (setup, solution) = text.split_once('\n').unwrap_or((text, ""));
    if let Some(setup) = Json::parse(setup).ok().and_then(|it| it.read()) {
        load_and_play(setup, solution);
    }
});
