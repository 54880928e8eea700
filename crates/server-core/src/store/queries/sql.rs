//! Running a statement, and what else the queries of every area share.

use std::fmt::Write;

use futures_util::future::BoxFuture;
use serde::de::DeserializeOwned;
use sqlx::{
    Any, AnyConnection, AssertSqlSafe, Executor, SqlSafeStr,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::{
    Reader,
    column::{Column, FromRow, Row},
};
use crate::store::{
    database::read_pool::ReadPool,
    error::{Result, StoreError},
};

/// Well under the limit of either database on the parameters of one statement.
pub(crate) const ROWS_PER_STATEMENT: usize = 256;

const PAGE: u32 = 50;
const LARGEST_PAGE: u32 = 200;

/// SQL with its parameters.
pub(crate) struct Statement(Query<'static, Any, AnyArguments>);

/// A value for `$1`, `$2` and so on.
pub(crate) trait Param: Sync {
    fn add_to(&self, statement: Statement) -> Statement;
}

impl<T: Column> Param for T {
    fn add_to(&self, Statement(query): Statement) -> Statement {
        Statement(query.bind(self.to_stored()))
    }
}

impl Param for &str {
    fn add_to(&self, Statement(query): Statement) -> Statement {
        Statement(query.bind(*self))
    }
}

impl Param for &[u8] {
    fn add_to(&self, Statement(query): Statement) -> Statement {
        Statement(query.bind(*self))
    }
}

/// Where rows are read from. Unlike `Executor` it is not generic, so sqlx is compiled only once.
pub(crate) trait Source<'a> {
    fn all_rows(self, select: Statement) -> BoxFuture<'a, sqlx::Result<Vec<AnyRow>>>;
    fn first_row(self, select: Statement) -> BoxFuture<'a, sqlx::Result<Option<AnyRow>>>;
}

impl<'a> Source<'a> for &'a ReadPool {
    fn all_rows(self, select: Statement) -> BoxFuture<'a, sqlx::Result<Vec<AnyRow>>> {
        self.fetch_all(select.0)
    }

    fn first_row(self, select: Statement) -> BoxFuture<'a, sqlx::Result<Option<AnyRow>>> {
        self.fetch_optional(select.0)
    }
}

impl<'a> Source<'a> for &'a mut AnyConnection {
    fn all_rows(self, select: Statement) -> BoxFuture<'a, sqlx::Result<Vec<AnyRow>>> {
        self.fetch_all(select.0)
    }

    fn first_row(self, select: Statement) -> BoxFuture<'a, sqlx::Result<Option<AnyRow>>> {
        self.fetch_optional(select.0)
    }
}

pub(crate) fn query(sql: impl SqlSafeStr, params: &[&dyn Param]) -> Statement {
    Statement(sqlx::query(sql)).bind(params)
}

impl Statement {
    /// Adds the next parameters.
    pub(crate) fn bind(self, params: &[&dyn Param]) -> Self {
        params.iter().fold(self, |statement, param| param.add_to(statement))
    }

    pub(crate) async fn execute(self, db: &mut AnyConnection) -> Result<()> {
        self.0.execute(db).await?;
        Ok(())
    }

    /// A conflict unless it changes just that many rows.
    pub(crate) async fn change_rows(self, expected: usize, db: &mut AnyConnection) -> Result<()> {
        let changed = self.0.execute(db).await?.rows_affected();
        if changed == expected as u64 { Ok(()) } else { Err(StoreError::Conflict) }
    }

    pub(crate) async fn rows(self, db: impl Source<'_>) -> Result<Vec<Row>> {
        Ok(db.all_rows(self).await?.into_iter().map(Row).collect())
    }

    pub(crate) async fn row(self, db: impl Source<'_>) -> Result<Option<Row>> {
        Ok(db.first_row(self).await?.map(Row))
    }

    pub(crate) async fn all<T: FromRow>(self, db: impl Source<'_>) -> Result<Vec<T>> {
        self.rows(db).await?.iter().map(T::from_row).collect()
    }

    pub(crate) async fn optional<T: FromRow>(self, db: impl Source<'_>) -> Result<Option<T>> {
        self.row(db).await?.as_ref().map(T::from_row).transpose()
    }

    pub(crate) async fn one<T: FromRow>(self, db: impl Source<'_>) -> Result<T> {
        T::from_row(&self.row(db).await?.ok_or(sqlx::Error::RowNotFound)?)
    }
}

impl Reader<'_> {
    /// Runs `select` with a last condition, that `id` is one of `ids`.
    pub(super) async fn among(self, select: &str, ids: &[impl Param]) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        for ids in ids.chunks(ROWS_PER_STATEMENT) {
            let sql = AssertSqlSafe(format!("{select} id IN ({})", values(ids.len(), 1)));
            let select = ids.iter().fold(query(sql, &[]), |select, id| select.bind(&[id]));
            rows.extend(select.rows(self.pool).await?);
        }
        Ok(rows)
    }
}

/// How many rows a list gives to a client that asks for `limit`.
pub fn page_size(limit: Option<u32>) -> u32 {
    limit.unwrap_or(PAGE).min(LARGEST_PAGE)
}

/// An id to compare with. No id is the empty text, which sorts before them all.
pub(super) fn or_empty(id: Option<impl ToString>) -> String {
    id.map(|id| id.to_string()).unwrap_or_default()
}

/// One damaged row must not hold up the others in a list or a sweep, so it is logged and left out.
/// The log names it by its first column.
pub(super) fn unless_damaged<T>(table: &str, row: &Row, value: Result<T>) -> Option<T> {
    let id = || row.get::<String>(0).unwrap_or_default();
    value.inspect_err(|error| tracing::error!(table, id = id(), %error, "a row is left out")).ok()
}

/// What `read` makes of those rows of `table` that are not damaged.
pub(super) fn undamaged<T>(table: &str, rows: &[Row], read: impl Fn(&Row) -> Result<T>) -> Vec<T> {
    rows.iter().filter_map(|row| unless_damaged(table, row, read(row))).collect()
}

/// The same for the records in one column.
pub(super) fn decoded<T: DeserializeOwned>(table: &str, column: &str, rows: &[Row]) -> Vec<T> {
    undamaged(table, rows, |row| row.decode(column))
}

/// `VALUES ($1, $2), ($3, $4)`. sqlx's own builder writes `?` for the `Any` driver, which Postgres
/// does not take.
pub(crate) fn values(rows: usize, columns: usize) -> String {
    let mut sql = String::from("VALUES ");
    for cell in 0..rows * columns {
        let before = match (cell, cell % columns) {
            (0, _) => "(",
            (_, 0) => "), (",
            _ => ", ",
        };
        write!(sql, "{before}${}", cell + 1).expect("a string can be written to");
    }
    sql + ")"
}
