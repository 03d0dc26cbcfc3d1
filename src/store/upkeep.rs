//! Keeps the number of pieces small. Playing only adds pieces, so no tap waits for this.

use super::collection::{Collection, FULL, Item, PIECE_ITEMS};
use super::help::Help;
use super::learning::Exercise;
use super::training::{Dealt, RatedTry};
use super::transaction::JOURNAL;
use super::{Entry, Finding, KeptBoard, Solved, Store, Stored, Tally};

/// With more pieces than this that are not full, a collection is packed.
const LOOSE_PIECES: usize = 12;

impl Store {
    /// Whether some saves cannot be seen until [`Store::tidy`] has run: an older release's, or
    /// those of an import that was cut off. Only then must a page load that code before it plays.
    pub fn has_hidden_saves(&self) -> bool {
        self.is_lasting() && (self.get(JOURNAL).is_some() || self.has_old_saves())
    }

    /// Reads one more piece of the results, ahead of the screen that will need them.
    /// Says whether more are left.
    pub fn read_ahead(&self) -> bool {
        self.read_pieces::<Entry>(1).1
    }

    /// Every request begins with this.
    pub fn tidy(&self) {
        self.finish_transaction();
        self.migrate();
        let names = self.names("");
        self.pack::<Entry>(&names);
        self.pack::<Tally>(&names);
        self.pack::<Solved>(&names);
        self.pack::<Help>(&names);
        self.pack::<Exercise>(&names);
        self.pack::<RatedTry>(&names);
        self.pack::<Dealt>(&names);
        self.pack::<Finding>(&names);
        self.pack::<KeptBoard>(&names);
        self.trim_results(&names);
    }

    fn pack<T: Item>(&self, names: &[String]) {
        let is_loose = |name: &&String| {
            name.strip_prefix(T::NAME).is_some_and(|id| id.starts_with('-') && !id.ends_with(FULL))
        };
        let pieces: Vec<_> = names.iter().filter(is_loose).cloned().collect();
        if pieces.len() <= LOOSE_PIECES {
            return;
        }
        for pieces in self.split_by_sent(pieces).into_iter().filter(|it| it.len() > LOOSE_PIECES) {
            let mut packed = Collection::default();
            let items = pieces.iter().flat_map(|piece| self.read_list(piece, T::read));
            items.for_each(|item| packed.add(item));
            self.repack(pieces, &packed.sorted());
        }
    }

    /// The items as new pieces, each with its name.
    pub(super) fn as_pieces<'a, T: Item>(
        &self,
        items: &'a [T],
    ) -> impl Iterator<Item = (String, &'a [T])> {
        let pieces = items.chunks(T::KEPT.unwrap_or(PIECE_ITEMS));
        pieces.map(|piece| (self.new_piece::<T>(piece.len()), piece))
    }

    /// The names of the new pieces, if there was room. The old pieces go last, so a crash, or
    /// another tab doing the same, leaves copies but no gap.
    pub(super) fn replace_pieces<T: Item>(
        &self,
        old: &[String],
        items: &[T],
    ) -> Option<Vec<String>> {
        let mut new = Vec::new();
        let has_room = self.as_pieces(items).all(|(name, piece)| {
            new.push(name.clone());
            self.try_put(&name, &Stored::of(piece)).is_ok()
        });
        if has_room { old } else { &new }.iter().for_each(|name| self.remove(name));
        has_room.then_some(new)
    }
}
