//! One suite, run on SQLite and on Postgres, with a fresh database for each test.

/// Makes two tests of each `async fn(Fixture)`: `sqlite::NAME` and `postgres::NAME`.
macro_rules! on_both_databases {
    ($($test:ident,)*) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                crate::store::tests::fixture::with_sqlite(super::$test).await;
            })*
        }
        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs the Postgres server that scripts/test starts"]
            async fn $test() {
                crate::store::tests::fixture::with_postgres(super::$test).await;
            })*
        }
    };
}

mod fixture;
mod lists;
mod mail;
mod personal_data;
mod round_trips;
mod writers;
