//! The module that a page needs before the first jump.
#![no_main]

#[path = "../allocator.rs"]
mod allocator;
#[path = "../browser.rs"]
mod browser;
#[path = "../json.rs"]
mod json;

use browser::Store;
use peg_solitaire::session;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
impl Store {
    pub fn settings(&mut self, new: &str) -> Result<String, String> {
        Ok(json::write(&self.0.ask_settings(json::read(new)?)))
    }
}

#[wasm_bindgen]
pub struct Session(session::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(store: &Store) -> Self {
        Self(session::Session::new(store.0.clone()))
    }

    pub fn send(&mut self, command: &str) -> Result<String, String> {
        let reply = self.0.send(json::read(command)?).map_err(|failure| json::write(&failure))?;
        Ok(json::write(&reply))
    }
}
