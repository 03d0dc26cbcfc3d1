//! JSON for serde's types, in far less wasm than `serde_json` takes, since a phone loads it before
//! the first jump. The tests hold the two against each other.

mod parse;
mod read;
mod write;

pub use parse::NotJson;
pub use write::write;

use serde::de::DeserializeOwned;

#[derive(Debug)]
pub enum Json {
    Null,
    Flag(bool),
    Whole(i64),
    /// No format of ours has fractions or larger numbers.
    OtherNumber,
    Text(String),
    List(Vec<Json>),
    Object(Vec<(Json, Json)>),
}

impl Json {
    /// `None` if it does not have the shape of a `T`.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(self).ok()
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        let Self::Object(fields) = self else { return None };
        Some(&fields.iter().find(|(key, _)| matches!(key, Self::Text(key) if key == name))?.1)
    }

    /// An object's field, if it is there and has the shape of a `T`.
    pub fn field<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.get(name)?.read()
    }
}
