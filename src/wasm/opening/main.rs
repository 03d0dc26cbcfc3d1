//! The module that lets a link's board be played before the far larger catalog has come.
#![no_main]

#[path = "../boundary.rs"]
#[expect(dead_code, reason = "its arguments are plain text")]
mod boundary;

use peg_solitaire::catalog::Date;
use peg_solitaire::query::Opening;
use wasm_bindgen::prelude::wasm_bindgen;

/// `null` if there is none to show. The address's screen then says why.
#[wasm_bindgen(js_name = roundAt)]
pub fn round_at(address: &str, today: &str) -> String {
    let opening = Date::parse(today).ok().and_then(|today| Opening::at(address, today).ok());
    boundary::write(&opening.and_then(Opening::round_to_show))
}
