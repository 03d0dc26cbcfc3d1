//! Values under keys, as a browser's local storage keeps them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// The format of saves and backups. It rises whenever an older release would misread them.
pub(super) const VERSION: u32 = 2;

pub trait Storage {
    fn get(&self, key: &str) -> Option<Stored>;
    fn set(&self, key: &str, value: &Stored) -> Result<(), NotSaved>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A write that will not outlive the page.
#[derive(Debug)]
pub struct NotSaved;

/// What a key holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Stored {
    Document(Document),
    /// Any other text, kept exactly so that it can be set aside.
    Text(String),
}

/// Data with the version of its format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    version: u32,
    data: Box<RawValue>,
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        (self.version, self.data.get()) == (other.version, other.data.get())
    }
}

impl Document {
    pub(super) fn of(data: &(impl Serialize + ?Sized)) -> Self {
        Self { version: VERSION, data: to_raw_value(data).expect("stored types are plain data") }
    }
}

impl Stored {
    pub(super) fn of(data: &(impl Serialize + ?Sized)) -> Self {
        Self::Document(Document::of(data))
    }

    pub fn parse(text: String) -> Self {
        serde_json::from_str(&text).map_or(Self::Text(text), Self::Document)
    }

    pub fn text(&self) -> String {
        match self {
            Self::Document(document) => serde_json::to_string(document).expect("it is JSON"),
            Self::Text(text) => text.clone(),
        }
    }

    /// The data as JSON, if it is in this version of the format.
    pub(super) fn json(&self, version: u32) -> Option<&str> {
        match self {
            Self::Document(document) if document.version == version => Some(document.data.get()),
            _ => None,
        }
    }

    pub(super) fn data<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.json(VERSION)?).ok()
    }

    pub(super) fn is_newer(&self) -> bool {
        matches!(self, Self::Document(document) if document.version > VERSION)
    }
}

/// Reads a JSON list item by item, so that one damaged item does not cost the others.
/// The items that `read` refuses are added to `damaged`.
pub(super) fn read_items<T>(
    json: &str,
    damaged: &mut usize,
    read: impl Fn(&str) -> Option<T>,
) -> Option<Vec<T>> {
    let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
    let sound: Vec<T> = items.iter().filter_map(|item| read(item.get())).collect();
    *damaged += items.len() - sound.len();
    Some(sound)
}

pub(super) fn to_json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("stored types are plain data")
}

pub(super) fn from_json<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(json).ok()
}
