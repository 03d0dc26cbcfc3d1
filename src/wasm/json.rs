//! Values cross into the browser as JSON, and a failure as a thrown JSON string.

use serde::{Serialize, de::DeserializeOwned};

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|_| r#"{"code":"badArgument"}"#.into())
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
