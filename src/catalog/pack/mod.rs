//! Reads a pack of puzzles from JSON that may have been edited by hand.
//!
//! ```
//! use peg_solitaire::catalog::pack::read_pack;
//!
//! let pack = read_pack(r#"{"Puzzles": [{"pegs": "D2, D3", "target": "d4"}, {"pegs": "z9"}]}"#)?;
//! assert_eq!(pack.puzzles.len(), 1);
//! assert_eq!((pack.faults[0].place, pack.faults[0].field.as_str()), (2, "pegs"));
//! # Ok::<(), peg_solitaire::catalog::pack::PackError>(())
//! ```

mod fault;
mod fields;
mod puzzle;
mod wording;

pub use fault::{PackCause, PackError, PackFault};
pub use puzzle::PackEntry;
pub use wording::{PackWording, Wording, read_pack_wording};

use fields::Fields;
use serde_json::Value;

/// In UTF-8.
pub const MAX_PACK_BYTES: usize = 1_000_000;
pub const MAX_PACK_PUZZLES: usize = 1_000;

#[derive(Debug, PartialEq, Eq)]
pub struct ReadPack {
    pub title: Option<String>,
    /// Those that can be played, in the file's order.
    pub puzzles: Vec<PackEntry>,
    pub faults: Vec<PackFault>,
}

/// Fails only if the file as a whole is no pack. A fault in one puzzle leaves the others alone.
pub fn read_pack(text: &str) -> Result<ReadPack, PackError> {
    let file = parse(text)?;
    let (fields, listed) = split(&file)?;
    let mut faults = Vec::new();
    let puzzles = (1..).zip(listed).filter_map(|(place, it)| puzzle::read(place, it, &mut faults));
    Ok(ReadPack { title: fields.title().ok().flatten(), puzzles: puzzles.collect(), faults })
}

fn parse(text: &str) -> Result<Value, PackError> {
    if text.len() > MAX_PACK_BYTES {
        return Err(PackError::PackTooLarge { megabytes: MAX_PACK_BYTES / 1_000_000 });
    }
    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str(&without_spare_commas(text))
        .map_err(|error| PackError::PackNotJson { line: error.line(), column: error.column() })
}

/// The pack's fields, and its list of puzzles.
fn split(file: &Value) -> Result<(Fields<'_>, &[Value]), PackError> {
    let fields = Fields::of(file).ok_or(PackError::PackWithoutPuzzles)?;
    let listed = fields.get("puzzles").and_then(Value::as_array).filter(|it| !it.is_empty());
    let listed = listed.ok_or(PackError::PackWithoutPuzzles)?;
    if listed.len() > MAX_PACK_PUZZLES {
        return Err(PackError::PackTooLong { count: listed.len(), limit: MAX_PACK_PUZZLES });
    }
    Ok((fields, listed))
}

/// Deleting the last puzzle or field leaves a comma before the bracket, which JSON forbids.
/// A space takes its place, so that any other fault keeps its line and column.
fn without_spare_commas(text: &str) -> String {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let mended = text.char_indices().map(|(index, character)| {
        is_quoted ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        let is_last = || text[index + 1..].trim_start().starts_with([']', '}']);
        if character == ',' && !is_quoted && is_last() { ' ' } else { character }
    });
    mended.collect()
}
