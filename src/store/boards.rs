//! The drawn boards that a player has named.

use super::{Document, Store};
use crate::json::Json;
use crate::rules::{Board, SetupSpec};
use serde::{Deserialize, Serialize};

pub(super) const BOARDS: &str = "boards";
/// How many a player may keep. A backup may bring in more, so that none is lost.
const MOST_KEPT: usize = 12;
pub(super) const MOST_STORED: usize = 200;
/// Fits the title of a small phone.
const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KeptBoard {
    pub name: String,
    /// A board is known by its holes and its lattice.
    pub setup: SetupSpec,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Shelf {
    /// The oldest first.
    pub boards: Vec<KeptBoard>,
    /// No other board can be kept until one is removed.
    pub is_full: bool,
    pub longest_name: usize,
}

impl KeptBoard {
    fn board(&self) -> Option<&'static Board> {
        self.setup.board().ok().filter(|board| board.is_drawn())
    }

    fn tidied(&self) -> Option<Self> {
        let words: Vec<_> = self.name.split_whitespace().collect();
        let name = words.join(" ").chars().take(LONGEST_NAME).collect();
        Some(Self { name, setup: self.board()?.spec() })
    }
}

impl Document for KeptBoard {
    fn read(json: &Json, _: &mut usize) -> Option<Self> {
        json.read::<Self>()?.tidied().filter(|it| !it.name.is_empty())
    }
}

/// A board that is in both keeps this device's name.
pub(super) fn merge_boards(own: &mut Vec<KeptBoard>, others: Vec<KeptBoard>) {
    for other in others {
        if own.len() < MOST_STORED && own.iter().all(|it| it.setup != other.setup) {
            own.push(other);
        }
    }
}

impl Store {
    pub(super) fn boards(&mut self) -> Vec<KeptBoard> {
        self.read(BOARDS).unwrap_or_default()
    }

    /// Keeps or renames a board if one is given, or removes it if its name is empty.
    pub(super) fn shelf(&mut self, change: Option<KeptBoard>) -> Shelf {
        let mut boards = self.boards();
        if let Some(kept) = change.and_then(|it| it.tidied()) {
            match boards.iter().position(|it| it.setup == kept.setup) {
                Some(place) if kept.name.is_empty() => drop(boards.remove(place)),
                Some(place) => boards[place] = kept,
                None if !kept.name.is_empty() && boards.len() < MOST_KEPT => boards.push(kept),
                None => {}
            }
            self.write(BOARDS, &boards);
        }
        Shelf { is_full: boards.len() >= MOST_KEPT, longest_name: LONGEST_NAME, boards }
    }
}
