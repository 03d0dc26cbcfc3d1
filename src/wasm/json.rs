//! Values cross into the browser as JSON, and a failure as a thrown JSON string.

use peg_solitaire::json::Json;
pub use peg_solitaire::json::write;
use serde::de::DeserializeOwned;

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let value = Json::parse(text).ok().and_then(|json| json.read());
    value.ok_or_else(|| r#"{"code":"badArgument"}"#.into())
}
