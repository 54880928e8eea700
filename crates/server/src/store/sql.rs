//! What the queries of every area share.

use std::{error::Error, fmt::Write, str::FromStr};

use super::error::StoreError;

/// Well under the limit of either database on the parameters of one statement.
pub(super) const ROWS_A_STATEMENT: usize = 256;

const PAGE: u32 = 50;
const LARGEST_PAGE: u32 = 200;

/// How many rows a list gives to a client that asks for `limit`.
pub(super) fn page_size(limit: Option<u32>) -> i64 {
    limit.unwrap_or(PAGE).min(LARGEST_PAGE).into()
}

/// An id or a name from a text column.
pub(super) fn parse<T: FromStr<Err: Error>>(text: String) -> Result<T, StoreError> {
    text.parse().map_err(StoreError::record)
}

pub(super) fn expect_rows(affected: u64, expected: usize) -> Result<(), StoreError> {
    if affected == expected as u64 { Ok(()) } else { Err(StoreError::Conflict) }
}

/// `VALUES ($1, $2), ($3, $4)`. sqlx's own builder writes `?` for the `Any` driver, which Postgres
/// does not take.
pub(super) fn values(rows: usize, columns: usize) -> String {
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
