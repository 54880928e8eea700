//! The list of what refers to an account, against the database's own schema.

use std::collections::BTreeSet;

use super::fixture::Fixture;
use crate::store::queries::{personal_data::REFERENCES, sql::query};

on_both_databases! {
    every_reference_to_an_account_is_exported_or_exempt_and_has_a_fate,
}

/// Those with a foreign key, and those that have only the usual name.
const SQLITE_REFERENCES: &str = "
    SELECT t.name, k.\"from\" FROM sqlite_schema AS t, pragma_foreign_key_list(t.name) AS k
    WHERE t.type = 'table' AND k.\"table\" = 'accounts'
    UNION SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
    WHERE t.type = 'table' AND c.name IN ('account_id', 'opponent_id')";
const POSTGRES_REFERENCES: &str = "
    SELECT conrelid::regclass::text, attname::text
    FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY (conkey)
    WHERE confrelid = 'accounts'::regclass
    UNION SELECT table_name::text, column_name::text FROM information_schema.columns
    WHERE table_schema = 'public' AND column_name IN ('account_id', 'opponent_id')";

async fn every_reference_to_an_account_is_exported_or_exempt_and_has_a_fate(f: Fixture) {
    let sql = if f.url.starts_with("sqlite:") { SQLITE_REFERENCES } else { POSTGRES_REFERENCES };
    let stored: Vec<(String, String)> = query(sql, &[]).all(f.store.read().pool).await.unwrap();
    let stored = stored.iter().map(|(table, column)| (table.as_str(), column.as_str()));
    let stored = BTreeSet::from_iter(stored.chain([("accounts", "id")]));
    let listed = BTreeSet::from_iter(REFERENCES.iter().map(|&(table, column, ..)| (table, column)));
    let differing = Vec::from_iter(stored.symmetric_difference(&listed));
    assert!(differing.is_empty(), "`REFERENCES` and the schema differ in {differing:?}");

    let exported = f.store.read().personal_rows(f.host.id).await.unwrap();
    assert_eq!(exported["profile"][0]["name"], "Ann");
}
