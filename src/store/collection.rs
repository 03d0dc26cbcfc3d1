//! Lists that many tabs can add to at once, and that are never rewritten to add one item.
//!
//! Tabs do not take turns at local storage, so two that each read a list and write it back lose one
//! of the two changes. Here a change is a new *piece*: a short list under a key of its own. The
//! collection is the merge of all its pieces, in any order and however often one is repeated.
//! A piece never changes, so a page reads each one once. `upkeep.rs` packs small pieces together.

use super::storage::{from_json, to_json};
use super::{Store, short_id};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// The items in a full piece. A slow phone reads that many within a frame.
pub(super) const PIECE_ITEMS: usize = 500;
/// Ends the name of a full piece, which is not packed again.
pub(super) const FULL: &str = "-full";

pub(crate) trait Item: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    /// Names the collection, in storage and in a backup.
    const NAME: &'static str;
    /// If set, only this many of the latest items are kept.
    const KEPT: Option<usize> = None;

    /// Items with one key are versions of one thing.
    fn key(&self) -> String;
    /// Higher for later items.
    fn order(&self) -> u64;

    /// Takes in another version. By default the later one stands, and of two from the same moment
    /// the same one on every device.
    fn merge(&mut self, other: Self) {
        let wins_tie = || other != *self && to_json(&other) > to_json(self);
        if other.order() > self.order() || (other.order() == self.order() && wins_tie()) {
            *self = other;
        }
    }

    /// Whether the rules allow it.
    fn is_sound(&self) -> bool {
        true
    }

    fn read(json: &str) -> Option<Self> {
        from_json(json).filter(Self::is_sound)
    }
}

#[derive(Clone)]
pub(crate) struct Collection<T> {
    items: Vec<T>,
    places: HashMap<String, usize>,
    /// The names of the pieces that it was merged from.
    pieces: Vec<String>,
}

impl<T> Default for Collection<T> {
    fn default() -> Self {
        Self { items: Vec::new(), places: HashMap::new(), pieces: Vec::new() }
    }
}

impl<T: Item> Collection<T> {
    /// In no particular order.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn get(&self, key: &str) -> Option<&T> {
        self.places.get(key).map(|&place| &self.items[place])
    }

    /// The items that are kept, oldest first.
    pub fn sorted(&self) -> Vec<T> {
        let mut items = self.items.clone();
        items.sort_by_cached_key(|item| (item.order(), item.key()));
        items.split_off(T::KEPT.map_or(0, |kept| items.len().saturating_sub(kept)))
    }

    /// Whether adding the item would change anything.
    pub fn lacks(&self, item: &T) -> bool {
        self.get(&item.key()).is_none_or(|known| {
            let mut merged = known.clone();
            merged.merge(item.clone());
            merged != *known
        })
    }

    pub fn add(&mut self, item: T) {
        let place = *self.places.entry(item.key()).or_insert(self.items.len());
        match self.items.get_mut(place) {
            Some(known) => known.merge(item),
            None => self.items.push(item),
        }
    }

    /// Adds the item in place of any other version of it.
    pub fn replace(&mut self, item: T) {
        match self.places.get(&item.key()) {
            Some(&place) => self.items[place] = item,
            None => self.add(item),
        }
    }
}

/// The collections that a page has read, by the start of their keys.
pub(super) type Cache = RefCell<Vec<(String, Rc<dyn Any>)>>;

impl Store {
    pub(super) fn pieces<T: Item>(&self) -> Vec<String> {
        self.names(&format!("{}-", T::NAME))
    }

    pub(super) fn new_piece<T: Item>(&self, items: usize) -> String {
        let full = if items >= PIECE_ITEMS && T::KEPT.is_none() { FULL } else { "" };
        format!("{}-{}{full}", T::NAME, short_id(&self.host().new_id()))
    }

    pub(crate) fn all<T: Item>(&self) -> Rc<Collection<T>> {
        self.read_pieces(usize::MAX).0
    }

    /// Merges in at most `limit` pieces that are new to this page, and says whether more are left.
    pub(super) fn read_pieces<T: Item>(&self, limit: usize) -> (Rc<Collection<T>>, bool) {
        let (key, mut pieces) = (self.key(T::NAME), self.pieces::<T>());
        let mut cache = self.cache.borrow_mut();
        let cached = cache.iter().position(|(known, _)| *known == key);
        let cached = cached.and_then(|place| cache.swap_remove(place).1.downcast().ok());
        let mut collection: Rc<Collection<T>> = cached.unwrap_or_default();
        // Pieces that were packed live on in another. If all have gone, the list may have shrunk.
        if !collection.pieces.iter().any(|piece| pieces.contains(piece)) {
            collection = Rc::default();
        }
        let new: Vec<_> = pieces.extract_if(.., |it| !collection.pieces.contains(it)).collect();
        if !new.is_empty() {
            let collection = Rc::make_mut(&mut collection);
            collection.pieces = pieces;
            for piece in new.iter().take(limit) {
                self.read_list(piece, T::read).into_iter().for_each(|item| collection.add(item));
                collection.pieces.push(piece.clone());
            }
        }
        cache.push((key, collection.clone()));
        (collection, new.len() > limit)
    }

    /// Says whether the items will outlive the page.
    pub(crate) fn add<T: Item>(&self, items: &[T]) -> bool {
        items.is_empty() || self.write(&self.new_piece::<T>(items.len()), items)
    }

    /// The time for a new item that must come last, even if the clock has been set back.
    pub(super) fn time_after<T: Item>(&self, collection: &Collection<T>) -> u64 {
        let latest = collection.items.iter().map(|item| item.order().saturating_add(1)).max();
        self.host().date_ms().max(latest.unwrap_or(0))
    }
}
