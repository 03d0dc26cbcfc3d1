//! Progress as text to copy and paste.

use crate::{Device, Tab};
use peg_solitaire::store::{Export, Request, Response};
use serde_json::json;

pub fn copied(tab: &mut Tab) -> String {
    let request = Request::Copy(Export { identity: false });
    let Response::Copy(text) = tab.ask(request) else { unreachable!() };
    text
}

/// What a new device then shows, or `None` if it refuses the text, which must change nothing.
pub fn shown_after_pasting(text: &str) -> Option<String> {
    let device = Device::default();
    let mut tab = device.tab();
    let before = device.contents();
    let Ok((outcome, _)) = tab.store.ask(Request::Paste(text.into())) else {
        assert_eq!(device.contents(), before);
        return None;
    };
    let shelf = tab.ask(Request::Shelf(None));
    Some(json!([outcome, tab.past_rounds(), tab.progress(), shelf]).to_string())
}
