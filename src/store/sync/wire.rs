//! The two bodies of an exchange.

use super::{Record, SyncProblem};
use crate::store::collection::{Item, PIECE_ITEMS};
use crate::store::storage::VERSION;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// Neither side adds to a body once it has reached one of these. A slow phone reads that much
/// between two taps.
pub const PAGE_ITEMS: usize = PIECE_ITEMS;
pub const PAGE_BYTES: usize = 96_000;
/// A device sends whole pieces, so an upload can pass a page by one piece.
pub const MAX_UPLOAD_BYTES: usize = 1 << 20;
const MAX_UPLOAD_ITEMS: usize = 3_000;

/// Each item follows the name of its collection.
type Items = Vec<(String, Box<RawValue>)>;

/// What a device has that the server has not acknowledged.
#[derive(Serialize, Deserialize)]
pub struct Upload {
    version: u32,
    /// From the last answer that the device has stored. Empty at first.
    pub cursor: String,
    items: Items,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UploadError {
    #[error("the body is not an upload of progress")]
    Unreadable,
    #[error("this server reads format {VERSION} of progress")]
    OtherVersion,
    #[error("an upload has at most {MAX_UPLOAD_ITEMS} items")]
    TooLong,
}

impl Upload {
    pub(super) fn new(cursor: String) -> Self {
        Self { version: VERSION, cursor, items: Vec::new() }
    }

    pub(super) fn add<T: Item>(&mut self, item: &T) {
        self.items.push((T::NAME.into(), to_raw_value(item).expect("stored types are plain data")));
    }

    pub(super) fn is_full(&self) -> bool {
        let bytes: usize = self.items.iter().map(|(_, json)| json.get().len()).sum();
        self.items.len() >= PAGE_ITEMS || bytes >= PAGE_BYTES
    }

    pub fn read(body: &[u8]) -> Result<Self, UploadError> {
        let upload: Self = serde_json::from_slice(body).map_err(|_| UploadError::Unreadable)?;
        match upload {
            _ if upload.version != VERSION => Err(UploadError::OtherVersion),
            _ if upload.items.len() > MAX_UPLOAD_ITEMS => Err(UploadError::TooLong),
            _ => Ok(upload),
        }
    }

    /// The items that the engine reads as progress, and how many others there were.
    pub fn records(&self) -> (Vec<Record>, usize) {
        let read = self.items.iter().filter_map(|(kind, json)| Record::read(kind, json.get()));
        let records: Vec<_> = read.collect();
        let skipped = self.items.len() - records.len();
        (records, skipped)
    }
}

/// What has changed on the server since an upload's cursor.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Answer {
    pub cursor: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub items: Items,
    /// Another page follows.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub more: bool,
    /// The server does not know the cursor, as after it was restored from a backup. It has stored
    /// nothing of the upload, and both sides start again from the beginning.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub restarted: bool,
    /// Why nothing of the upload was stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refused: Option<SyncProblem>,
    /// How many of the upload's items were no progress, and were left out.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub skipped: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}
