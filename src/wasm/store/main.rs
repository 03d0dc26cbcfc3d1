//! The module for scores, progress, lessons, backups and accounts, which a first jump needs none of.
#![no_main]

#[path = "../allocator.rs"]
mod allocator;
#[path = "../browser.rs"]
mod browser;
#[path = "../json.rs"]
mod json;
mod lessons;

use browser::Store;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
impl Store {
    pub fn ask(&mut self, request: &str) -> Result<String, String> {
        let answer = self.0.ask(json::read(request)?).map_err(|failure| json::write(&failure))?;
        Ok(json::write(&answer))
    }
}
