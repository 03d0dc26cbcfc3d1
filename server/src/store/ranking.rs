//! One ranking: each player's best round, in order.
//!
//! SQLite can count rows only by visiting them. So the order is cut into buckets that know their
//! size and split when full. A rank is the sizes of the buckets ahead plus a count within one
//! bucket, however many players there are and however many of them tie.

use super::sql::Sql;
use crate::calendar::DAY_MS;
use crate::{Game, Period, Timestamp};
use peg_solitaire::game::Order;
use rusqlite::{Connection, Result};

const FULL_BUCKET: i64 = 2048;
/// Rows of a past day or week that each submission clears away. More than it can add.
const PRUNED_AT_ONCE: i64 = 8;

/// A position in the order: a finish's [`Order::merit`], then the round's id. Lower is better.
pub(super) type Place = (i64, i64);

/// Which rounds a ranking holds, and how it orders them.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub game: &'a Game,
    pub assisted: bool,
    pub period: Period,
    pub order: Order,
    pub now: Timestamp,
}

impl<'a> Scope<'a> {
    fn columns(self) -> (&'a str, bool, i64, i64, bool) {
        let (first_day, last_day) = self.period.days(self.now);
        (&self.game.0, self.assisted, first_day, last_day, self.order == Order::Moves)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ranking<'a> {
    db: &'a Connection,
    id: i64,
}

impl<'a> Ranking<'a> {
    pub fn find(db: &'a Connection, scope: Scope) -> Result<Option<Self>> {
        let found = db.first(
            "SELECT id FROM rankings
             WHERE game = ? AND assisted = ? AND first_day = ? AND last_day = ? AND by_moves = ?",
            scope.columns(),
        )?;
        Ok(found.map(|(id,)| Self { db, id }))
    }

    pub fn find_or_create(db: &'a Connection, scope: Scope) -> Result<Self> {
        if let Some(ranking) = Self::find(db, scope)? {
            return Ok(ranking);
        }
        db.run(
            "INSERT INTO rankings (game, assisted, first_day, last_day, by_moves)
             VALUES (?, ?, ?, ?, ?)",
            scope.columns(),
        )?;
        let id = db.last_insert_rowid();
        db.run("INSERT INTO buckets VALUES (?, 0, 0, 0)", [id])?;
        Ok(Self { db, id })
    }

    /// Every ranking that the player stands in, and where.
    pub fn all_with(db: &'a Connection, player: i64) -> Result<Vec<(Self, Place)>> {
        let rows = db.all("SELECT ranking, merit, round FROM bests WHERE player = ?", [player])?;
        Ok(rows.into_iter().map(|(id, merit, round)| (Self { db, id }, (merit, round))).collect())
    }

    /// Clears away part of a ranking whose period is over. A day's grace allows for a clock
    /// that is set back.
    pub fn prune(db: &Connection, now: Timestamp) -> Result<()> {
        let past = db.first("SELECT id FROM rankings WHERE last_day < ?", [now.day() - 1])?;
        let Some((id,)): Option<(i64,)> = past else { return Ok(()) };
        let ranking = Ranking { db, id };
        // Removed one by one, so that the counts stay true for as long as the ranking exists.
        for place in ranking.places(0, PRUNED_AT_ONCE)? {
            ranking.remove(place)?;
        }
        if ranking.players()? == 0 {
            db.run("DELETE FROM buckets WHERE ranking = ?", [id])?;
            db.run("DELETE FROM rankings WHERE id = ?", [id])?;
        }
        Ok(())
    }

    pub fn players(self) -> Result<i64> {
        let (players,) = self.db.one("SELECT players FROM rankings WHERE id = ?", [self.id])?;
        Ok(players)
    }

    pub fn place_of(self, player: i64) -> Result<Option<Place>> {
        self.db.first(
            "SELECT merit, round FROM bests WHERE player = ? AND ranking = ?",
            [player, self.id],
        )
    }

    /// Counts from 1.
    ///
    /// Each range has plain bounds, with the ties at its ends counted apart. SQLite tests a bound
    /// such as `(merit, round) < (?, ?)` anew for every row, which is most of the cost of a row.
    pub fn rank(self, place: Place) -> Result<i64> {
        let (start, _) = self.bucket_of(place)?;
        let last_tied_with_start = if start.0 == place.0 { place.1 } else { i64::MAX };
        let (rank,) = self.db.one(
            "SELECT (SELECT coalesce(sum(size), 0) FROM buckets WHERE ranking = ?1 AND merit < ?2)
                  + (SELECT coalesce(sum(size), 0) FROM buckets
                     WHERE ranking = ?1 AND merit = ?2 AND round < ?3)
                  + (SELECT count(*) FROM bests
                     WHERE ranking = ?1 AND merit = ?2 AND round BETWEEN ?3 AND ?6)
                  + (SELECT count(*) FROM bests WHERE ranking = ?1 AND merit > ?2 AND merit < ?4)
                  + (SELECT count(*) FROM bests
                     WHERE ?4 > ?2 AND ranking = ?1 AND merit = ?4 AND round <= ?5)",
            [self.id, start.0, start.1, place.0, place.1, last_tied_with_start],
        )?;
        Ok(rank)
    }

    pub fn places(self, mut offset: i64, limit: i64) -> Result<Vec<Place>> {
        let mut statement = self.db.prepare_cached(
            "SELECT merit, round, size FROM buckets WHERE ranking = ? ORDER BY merit, round",
        )?;
        let mut buckets = statement.query([self.id])?;
        while let Some(bucket) = buckets.next()? {
            let (merit, round, size): (_, _, i64) = bucket.try_into()?;
            if offset < size {
                return self.places_from((merit, round), offset, limit);
            }
            offset -= size;
        }
        Ok(Vec::new())
    }

    /// Makes `place` the player's, unless they have a better one.
    pub fn offer(self, player: i64, place: Place) -> Result<()> {
        match self.place_of(player)? {
            Some(best) if best <= place => return Ok(()),
            Some(beaten) => self.remove(beaten)?,
            None => {}
        }
        self.db
            .run("INSERT INTO bests VALUES (?, ?, ?, ?)", [self.id, place.0, place.1, player])?;
        self.db.run("UPDATE rankings SET players = players + 1 WHERE id = ?", [self.id])?;
        let (start, size) = self.bucket_of(place)?;
        if size < FULL_BUCKET {
            return self.set_bucket(start, size + 1);
        }
        let half = size / 2;
        self.set_bucket(start, half)?;
        self.set_bucket(self.places_from(start, half, 1)?[0], size + 1 - half)
    }

    /// Offers the best round that the player still has in this ranking's game and period.
    pub fn offer_best_stored(self, player: i64) -> Result<()> {
        let best = self.db.first(
            "SELECT iif(by_moves, merit_by_moves, merit), rounds.id
             FROM rankings JOIN rounds USING (game, assisted)
             WHERE rankings.id = ? AND player = ? AND submitted_at / ? BETWEEN first_day AND last_day
             ORDER BY 1, 2 LIMIT 1",
            [self.id, player, DAY_MS],
        )?;
        best.map_or(Ok(()), |place| self.offer(player, place))
    }

    pub fn remove(self, place: Place) -> Result<()> {
        self.db.run(
            "DELETE FROM bests WHERE ranking = ? AND merit = ? AND round = ?",
            [self.id, place.0, place.1],
        )?;
        self.db.run("UPDATE rankings SET players = players - 1 WHERE id = ?", [self.id])?;
        let (start, size) = self.bucket_of(place)?;
        if size > 1 || start == (0, 0) {
            return self.set_bucket(start, size - 1);
        }
        self.db.run(
            "DELETE FROM buckets WHERE ranking = ? AND merit = ? AND round = ?",
            [self.id, start.0, start.1],
        )?;
        Ok(())
    }

    fn places_from(self, start: Place, offset: i64, limit: i64) -> Result<Vec<Place>> {
        self.db.all(
            "SELECT merit, round FROM bests WHERE ranking = ? AND (merit, round) >= (?, ?)
             ORDER BY merit, round LIMIT ? OFFSET ?",
            [self.id, start.0, start.1, limit, offset],
        )
    }

    /// Where the bucket that holds `place` starts, and its size.
    fn bucket_of(self, place: Place) -> Result<(Place, i64)> {
        let (merit, round, size) = self.db.one(
            "SELECT merit, round, size FROM buckets WHERE ranking = ? AND (merit, round) <= (?, ?)
             ORDER BY merit DESC, round DESC LIMIT 1",
            [self.id, place.0, place.1],
        )?;
        Ok(((merit, round), size))
    }

    fn set_bucket(self, start: Place, size: i64) -> Result<()> {
        self.db.run(
            "INSERT INTO buckets VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET size = excluded.size",
            [self.id, start.0, start.1, size],
        )?;
        Ok(())
    }
}
