use gloo_storage::{LocalStorage, Storage as _};
use peg_solitaire::session::Host;
use peg_solitaire::store::{MemoryStorage, NotSaved, Storage};
use std::cell::RefCell;

pub struct Browser;

impl Host for Browser {
    fn uptime_ms(&self) -> u64 {
        web_sys::window().and_then(|it| it.performance()).map_or(0, |it| it.now() as u64)
    }

    fn date_ms(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random(&self) -> [u8; 16] {
        let mut bytes = [0; 16];
        let crypto = web_sys::window().and_then(|window| window.crypto().ok());
        let filled = crypto.and_then(|it| it.get_random_values_with_u8_array(&mut bytes).ok());
        assert!(filled.is_some(), "the page has no crypto.getRandomValues");
        bytes
    }
}

thread_local! {
    /// What local storage refused. Every game on the page shares it, as they would share storage.
    static UNSAVED: RefCell<MemoryStorage> = RefCell::default();
}

/// Local storage, with memory standing in where it is blocked or full.
pub struct BrowserStorage;

/// gloo-storage throws where storage is blocked, and a throw runs no destructors, so probe first.
fn local() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()??;
    Some(LocalStorage::raw())
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        UNSAVED.with_borrow(|unsaved| unsaved.get(key)).or_else(|| local()?.get_item(key).ok()?)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), NotSaved> {
        let saved = local().is_some_and(|storage| storage.set_item(key, value).is_ok());
        UNSAVED.with_borrow_mut(|unsaved| {
            unsaved.remove(key);
            if saved { Ok(()) } else { unsaved.set(key, value).and(Err(NotSaved)) }
        })
    }

    fn remove(&mut self, key: &str) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(key));
        // If this fails, the damaged text stays and is set aside again at the next start.
        let _ = local().map(|storage| storage.remove_item(key));
    }
}
