//! What an editor has written in a pack that play does not use, so that a tool can write it back.

use super::fields::Fields;
use super::{PackError, parse, puzzle, split};
use serde::Serialize;

/// Of a pack, or of one of its puzzles.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Wording {
    /// Whole, though the game cuts a long one short.
    pub title: Option<String>,
    /// Each as JSON text, such as `"author":"Ann"`, since JavaScript would round a long number.
    pub own_fields: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PackWording {
    pub pack: Wording,
    /// For every puzzle of the file, in its order.
    pub puzzles: Vec<Wording>,
}

impl Wording {
    fn of(fields: &Fields, known: &[&str]) -> Self {
        Self {
            title: fields.text("title").ok().flatten(),
            own_fields: fields.others_as_json(known),
        }
    }
}

/// Fails where [`read_pack`](super::read_pack) does.
///
/// ```
/// use peg_solitaire::catalog::pack::read_pack_wording;
///
/// let read = read_pack_wording(r#"{"puzzles": [{"Pegs": "d2 d3", "author": "Ann"}]}"#)?;
/// assert_eq!(read.puzzles[0].own_fields, [r#""author":"Ann""#]);
/// # Ok::<(), peg_solitaire::catalog::pack::PackError>(())
/// ```
pub fn read_pack_wording(text: &str) -> Result<PackWording, PackError> {
    let file = parse(text)?;
    let (fields, listed) = split(&file)?;
    let wording = |it| Fields::of(it).map(|it| Wording::of(&it, &puzzle::FIELDS));
    Ok(PackWording {
        pack: Wording::of(&fields, &["title", "puzzles"]),
        puzzles: listed.iter().map(|it| wording(it).unwrap_or_default()).collect(),
    })
}
