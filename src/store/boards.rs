//! The drawn boards that a player has named.

use super::Store;
use super::collection::Item;
use crate::rules::SetupSpec;
use serde::{Deserialize, Serialize};

/// How many a player may keep. A backup may bring in more, so that none is lost.
const MOST_KEPT: usize = 12;
/// Fits the title of a small phone.
const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct KeptBoard {
    /// Empty once the board is removed, so that an older backup does not bring it back.
    pub name: String,
    /// A board is known by its holes and its lattice.
    pub setup: SetupSpec,
    /// When it was first kept, and when it was last renamed or removed.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub kept_at: u64,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub changed_at: u64,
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
    pub(super) fn has_short_name(&self) -> bool {
        self.name.chars().count() <= LONGEST_NAME
    }

    /// `None` unless the board is a drawn one.
    pub(super) fn tidied(&self) -> Option<Self> {
        let board = self.setup.board().ok().filter(|board| board.is_drawn())?;
        let words: Vec<_> = self.name.split_whitespace().collect();
        let name: String = words.join(" ").chars().take(LONGEST_NAME).collect();
        Some(Self { name: name.trim_end().into(), setup: board.spec(), ..*self })
    }
}

impl Item for KeptBoard {
    const NAME: &'static str = "boards";

    fn key(&self) -> String {
        format!("{:?} {:?}", self.setup.lattice, self.setup.holes)
    }

    fn order(&self) -> u64 {
        self.changed_at
    }

    fn is_sound(&self) -> bool {
        self.tidied().as_ref() == Some(self)
    }
}

impl Store {
    /// Keeps or renames a board if one is given, or removes it if its name is empty.
    pub(super) fn shelf(&self, change: Option<KeptBoard>) -> Shelf {
        if let Some(board) = change.and_then(|it| it.tidied()) {
            let (kept, changed_at) =
                (self.kept_boards(), self.time_after(&self.all::<KeptBoard>()));
            let known = kept.iter().find(|it| it.setup == board.setup);
            if known.is_some() || (!board.name.is_empty() && kept.len() < MOST_KEPT) {
                let kept_at = known.map_or(changed_at, |it| it.kept_at);
                self.add(&[KeptBoard { kept_at, changed_at, ..board }]);
            }
        }
        let boards = self.kept_boards();
        Shelf { is_full: boards.len() >= MOST_KEPT, longest_name: LONGEST_NAME, boards }
    }

    /// Gives a kept board other holes. It keeps its name and its place among the boards. Nothing
    /// changes if those holes are kept already, under a name of their own.
    pub(super) fn reshape(&self, from: SetupSpec, to: SetupSpec) -> Shelf {
        let (kept, changed_at) = (self.kept_boards(), self.time_after(&self.all::<KeptBoard>()));
        let tidied =
            |setup| KeptBoard { setup, ..KeptBoard::default() }.tidied().map(|it| it.setup);
        if let (Some(from), Some(to)) = (tidied(from), tidied(to))
            && let Some(old) = kept.iter().find(|it| it.setup == from)
            && kept.iter().all(|it| it.setup != to)
        {
            let removed = KeptBoard { name: String::new(), changed_at, ..old.clone() };
            self.add(&[removed, KeptBoard { setup: to, changed_at, ..old.clone() }]);
        }
        self.shelf(None)
    }

    pub(super) fn kept_boards(&self) -> Vec<KeptBoard> {
        let mut boards = self.all::<KeptBoard>().sorted();
        boards.retain(|board| !board.name.is_empty());
        boards.sort_by_key(|board| board.kept_at);
        boards
    }
}
