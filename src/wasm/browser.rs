//! The browser's clock and storage, for the two modules that keep things.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use peg_solitaire::json;
use peg_solitaire::store::{self, Host, NotSaved, Page, Storage};
use std::rc::Rc;
use wasm_bindgen::prelude::wasm_bindgen;

// Globals and not the window's, so that the tests can run this module in Node.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_random(bytes: &mut [u8]);

    #[wasm_bindgen(typescript_type = "Map<string, string>")]
    pub type Memory;
    #[wasm_bindgen(method, js_name = get)]
    fn read(this: &Memory, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = set)]
    fn write(this: &Memory, key: &str, value: &str);
    #[wasm_bindgen(method)]
    fn delete(this: &Memory, key: &str);
    #[wasm_bindgen(method, js_name = keys)]
    fn key_list(this: &Memory) -> Keys;

    type Keys;
    #[wasm_bindgen(method)]
    fn next(this: &Keys) -> Keys;
    #[wasm_bindgen(method, getter)]
    fn value(this: &Keys) -> Option<String>;
}

/// Each module makes its own store, and the two meet in the browser's storage and in these maps.
#[wasm_bindgen]
pub struct Store(pub(crate) store::Store);

#[wasm_bindgen]
impl Store {
    #[wasm_bindgen(constructor)]
    pub fn new(key: String, site: String, page: Memory, own: Option<Memory>) -> Self {
        let page = Page {
            host: Box::new(Browser),
            storage: Box::new(WebStorage::Local),
            tab: Box::new(WebStorage::Session),
            memory: Box::new(page),
        };
        Self(store::Store::new(page, key, site, own.map(|own| Rc::new(own) as _)))
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.read(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotSaved> {
        self.write(key, value);
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.delete(key);
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.key_list();
        all(&|_| keys.next().value())
    }
}

fn all(key_at: &dyn Fn(u32) -> Option<String>) -> Vec<String> {
    (0..).map_while(key_at).collect()
}

struct Browser;

impl Host for Browser {
    fn uptime_ms(&self) -> u64 {
        now() as u64
    }

    fn date_ms(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn local_date(&self, date_ms: u64) -> String {
        let date = js_sys::Date::new(&(date_ms as f64).into());
        // Without `format!`, whose machinery would add 2 KB to the first load.
        let padded =
            |number: u32| [if number < 10 { "-0" } else { "-" }, &json::write(&number)].concat();
        json::write(&date.get_full_year())
            + &padded(date.get_month() + 1)
            + &padded(date.get_date())
    }

    fn random(&self) -> [u8; 16] {
        let mut bytes = [0; 16];
        fill_random(&mut bytes);
        bytes
    }
}

enum WebStorage {
    Local,
    Session,
}

impl WebStorage {
    /// gloo-storage throws where storage is blocked, and a throw runs no destructors, so probe first.
    fn raw(&self) -> Option<web_sys::Storage> {
        let window = web_sys::window()?;
        match self {
            Self::Local => window.local_storage().ok()?.map(|_| LocalStorage::raw()),
            Self::Session => window.session_storage().ok()?.map(|_| SessionStorage::raw()),
        }
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.raw()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotSaved> {
        self.raw().and_then(|storage| storage.set_item(key, value).ok()).ok_or(NotSaved)
    }

    fn remove(&self, key: &str) {
        // If this fails, a damaged text stays and is set aside again at the next start.
        let _ = self.raw().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let storage = self.raw();
        all(&|index| storage.as_ref()?.key(index).ok()?)
    }
}
