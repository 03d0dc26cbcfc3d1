//! Shorthand for cached statements whose rows are tuples.

use rusqlite::{Connection, Error, OptionalExtension, Params, Result, Row};

pub(super) trait FromRow: for<'a> TryFrom<&'a Row<'a>, Error = Error> {}
impl<T: for<'a> TryFrom<&'a Row<'a>, Error = Error>> FromRow for T {}

pub(super) trait Sql {
    fn run(&self, sql: &str, params: impl Params) -> Result<usize>;
    fn one<T: FromRow>(&self, sql: &str, params: impl Params) -> Result<T>;
    fn all<T: FromRow>(&self, sql: &str, params: impl Params) -> Result<Vec<T>>;

    fn first<T: FromRow>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        self.one(sql, params).optional()
    }
}

impl Sql for Connection {
    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.prepare_cached(sql)?.execute(params)
    }

    fn one<T: FromRow>(&self, sql: &str, params: impl Params) -> Result<T> {
        self.prepare_cached(sql)?.query_row(params, |row| T::try_from(row))
    }

    fn all<T: FromRow>(&self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.prepare_cached(sql)?.query_map(params, |row| T::try_from(row))?.collect()
    }
}
