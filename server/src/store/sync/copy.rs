//! One copy's rows.
//!
//! SQLite moves rows about, and can leave their bytes behind (see `players.rs`). So each copy's
//! items are enciphered, and deleting it overwrites the cipher's key, which never moves.

use super::cursor;
use crate::PlayerKey;
use crate::store::sql::Sql;
use anyhow::Result;
use chacha20::ChaCha20;
use chacha20::cipher::{KeyIvInit, StreamCipher};
use peg_solitaire::store::sync::Record;
use rusqlite::Connection;
use sha2::{Digest, Sha256};

/// What a row takes on disk besides its data, with its index and the slack in their pages.
const ROW_BYTES: i64 = 100;

pub(super) struct Copy<'a> {
    pub db: &'a Connection,
    pub id: i64,
    pub latest: i64,
    pub bytes: i64,
    pub until_trim: i64,
    pub used_on: i64,
    cipher_key: [u8; 32],
    /// `latest` and `bytes` as they are stored.
    stored: (i64, i64),
}

/// A stored item, and the change that stored it.
pub(super) struct Row {
    pub number: i64,
    pub json: String,
}

impl<'a> Copy<'a> {
    pub fn find(db: &'a Connection, key: &PlayerKey) -> Result<Option<Self>> {
        let row = db.first(
            "SELECT id, latest, bytes, until_trim, used_on, cipher_key
             FROM sync_keys JOIN sync_copies ON id = copy WHERE key_hash = ?",
            [key.0],
        )?;
        Ok(row.map(|(id, latest, bytes, until_trim, used_on, cipher_key)| Self {
            db,
            id,
            latest,
            bytes,
            until_trim,
            used_on,
            cipher_key,
            stored: (latest, bytes),
        }))
    }

    pub fn growth(&self) -> i64 {
        self.bytes - self.stored.1
    }

    pub fn save(&mut self, run: i64) -> Result<()> {
        self.db.run(
            "UPDATE sync_copies SET latest = ?, bytes = ?, until_trim = ?, used_on = ? WHERE id = ?",
            (self.latest, self.bytes, self.until_trim, self.used_on, self.id),
        )?;
        self.db.run("UPDATE sync_total SET bytes = bytes + ?", [self.growth()])?;
        if self.latest != self.stored.0 {
            cursor::note_run(self, run)?;
        }
        self.stored = (self.latest, self.bytes);
        Ok(())
    }

    fn hash(&self, key: &str) -> [u8; 12] {
        let digest = Sha256::new().chain_update(self.cipher_key).chain_update(key).finalize();
        *digest.first_chunk().expect("a digest is longer")
    }

    /// Enciphers and deciphers.
    fn cipher(&self, number: i64, mut data: Vec<u8>) -> Vec<u8> {
        let mut nonce = [0; 12];
        nonce[4..].copy_from_slice(&number.to_be_bytes());
        ChaCha20::new(&self.cipher_key.into(), &nonce.into()).apply_keystream(&mut data);
        data
    }

    pub fn json(&self, number: i64, data: Vec<u8>) -> Result<String> {
        Ok(String::from_utf8(self.cipher(number, data))?)
    }

    pub fn number_of(&self, kind: &str, key: &str, part: u32) -> Result<Option<i64>> {
        let row = self.db.first(
            "SELECT number FROM sync_items INDEXED BY sync_items_by_key
             WHERE copy = ? AND kind = ? AND key_hash = ? AND part = ?",
            (self.id, kind, self.hash(key), part),
        )?;
        Ok(row.map(|(number,)| number))
    }

    pub fn get(&self, kind: &str, key: &str, part: u32) -> Result<Option<Row>> {
        let Some(number) = self.number_of(kind, key, part)? else { return Ok(None) };
        let sql = "SELECT data FROM sync_items WHERE copy = ? AND number = ?";
        let (data,) = self.db.one(sql, (self.id, number))?;
        Ok(Some(Row { number, json: self.json(number, data)? }))
    }

    /// Every item of a kind, each after that kind.
    pub fn all(&self, kind: &str) -> Result<Vec<(String, String)>> {
        let sql = "SELECT number, data FROM sync_items WHERE copy = ? AND +kind = ?";
        let rows = self.db.all(sql, (self.id, kind))?.into_iter();
        rows.map(|(number, data)| Ok((kind.into(), self.json(number, data)?))).collect()
    }

    /// The parts under a key, each with its row's number.
    pub fn parts(&self, kind: &str, key: &str) -> Result<Vec<(u32, i64)>> {
        Ok(self.db.all(
            "SELECT part, number FROM sync_items INDEXED BY sync_items_by_key
             WHERE copy = ? AND kind = ? AND key_hash = ?",
            (self.id, kind, self.hash(key)),
        )?)
    }

    /// Returns the number of this change.
    pub fn add(&mut self, record: &Record) -> Result<i64> {
        self.latest += 1;
        self.bytes += ROW_BYTES + record.json.len() as i64;
        let age = record.kept.map_or(0, |_| record.order.try_into().unwrap_or(i64::MAX));
        let data = self.cipher(self.latest, record.json.clone().into_bytes());
        self.db.run(
            "INSERT INTO sync_items VALUES (?, ?, ?, ?, ?, ?, ?)",
            (self.id, self.latest, record.kind, self.hash(&record.key), record.part, age, data),
        )?;
        Ok(self.latest)
    }

    pub fn remove(&mut self, number: i64) -> Result<()> {
        let row = (self.id, number);
        let (length,): (i64,) = self
            .db
            .one("SELECT length(data) FROM sync_items WHERE copy = ? AND number = ?", row)?;
        self.db.run("DELETE FROM sync_items WHERE copy = ? AND number = ?", row)?;
        self.bytes -= ROW_BYTES + length;
        Ok(())
    }

    /// Items as old as the last that is kept stay too, and each device picks the same among them.
    pub fn keep_latest(&mut self, kind: &str, kept: usize) -> Result<()> {
        let mut rows: Vec<(i64, i64)> = self.db.all(
            "SELECT age, number FROM sync_items INDEXED BY sync_items_by_key
             WHERE copy = ? AND kind = ?",
            (self.id, kind),
        )?;
        rows.sort_unstable();
        let oldest_kept = rows.get(rows.len().saturating_sub(kept)).map_or(0, |it| it.0);
        rows.iter().take_while(|it| it.0 < oldest_kept).try_for_each(|it| self.remove(it.1))
    }
}
