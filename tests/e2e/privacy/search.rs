//! A search of every column of every table that the database has, with stored values decoded.

use std::collections::BTreeSet;

use sqlx::{AssertSqlSafe, Column, Row, any::AnyRow};

use crate::harness::TestServer;

const ZSTD_MAGIC: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];

/// The text of each value, in lower case, with its `table.column`.
pub(crate) struct Contents(Vec<(String, String)>);

impl Contents {
    pub(crate) async fn of(server: &TestServer) -> Self {
        let mut database = server.connect_to_database().await;
        let mut values = Vec::new();
        for table in server.database_tables().await {
            let order = if table == "log" { "ORDER BY table_id, seq" } else { "" };
            let select = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table} {order}")));
            let mut last_step = Vec::new();
            for row in select.fetch_all(&mut database).await.unwrap() {
                for column in row.columns() {
                    let place = format!("{table}.{}", column.name());
                    let mut bytes = raw(&row, column.ordinal());
                    if place == "log.page" {
                        last_step = step(&bytes, &last_step);
                        bytes.clone_from(&last_step);
                    } else if bytes.get(1..5) == Some(&ZSTD_MAGIC) {
                        bytes = zstd::decode_all(payload(&bytes)).unwrap();
                    }
                    values.push((place, String::from_utf8_lossy(&bytes).to_lowercase()));
                }
            }
        }
        Self(values)
    }

    /// The columns that hold any of `words`, in any letter case.
    pub(crate) fn find(&self, words: &[&str]) -> BTreeSet<&str> {
        let words = Vec::from_iter(words.iter().map(|word| word.to_lowercase()));
        let found = self.0.iter().filter(|(_, text)| words.iter().any(|word| text.contains(word)));
        found.map(|(place, _)| place.as_str()).collect()
    }

    #[track_caller]
    pub(crate) fn assert_holds(&self, word: &str, places: &[&str]) {
        let found = self.find(&[word]);
        assert!(places.iter().all(|place| found.contains(place)), "{word} is only in {found:?}");
    }

    #[track_caller]
    pub(crate) fn assert_lacks(&self, words: &[&str]) {
        for word in words {
            let found = self.find(&[word]);
            assert!(found.is_empty(), "{word} is still in {found:?}");
        }
    }
}

/// Empty for a number or a null.
fn raw(row: &AnyRow, column: usize) -> Vec<u8> {
    let text = row.try_get::<String, _>(column).map(String::into_bytes);
    text.or_else(|_| row.try_get(column)).unwrap_or_default()
}

/// What lies between the byte of the format and the checksum.
fn payload(stored: &[u8]) -> &[u8] {
    &stored[1..stored.len() - 4]
}

/// A game's first step refers to no dictionary, so another game's last does no harm.
fn step(page: &[u8], last: &[u8]) -> Vec<u8> {
    lz4_flex::block::decompress_size_prepended_with_dict(payload(page), last).unwrap()
}
