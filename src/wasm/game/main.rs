//! The module that a page needs before the first jump.
#![no_main]

mod browser;
#[path = "../json.rs"]
mod json;

use peg_solitaire::session::Session;
use peg_solitaire::store::{MemoryStorage, Storage};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Game(Session);

#[wasm_bindgen]
impl Game {
    /// Without a key, nothing touches the browser's storage.
    #[wasm_bindgen(constructor)]
    pub fn new(storage_key: Option<String>) -> Self {
        let storage: Box<dyn Storage> = match storage_key {
            Some(_) => Box::new(browser::BrowserStorage),
            None => Box::new(MemoryStorage::default()),
        };
        Self(Session::new(Box::new(browser::Browser), storage, &storage_key.unwrap_or_default()))
    }

    pub fn send(&mut self, command: &str) -> Result<String, String> {
        let reply = self.0.send(json::read(command)?).map_err(|failure| json::write(&failure))?;
        Ok(json::write(&reply))
    }

    pub fn ask(&mut self, request: &str) -> Result<String, String> {
        let answer = self.0.ask(json::read(request)?).map_err(|failure| json::write(&failure))?;
        Ok(json::write(&answer))
    }
}
