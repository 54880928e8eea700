//! An empty database for each test.

use std::{env, path::Path};

use reqwest::Url;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use uuid::Uuid;

#[derive(Clone, Copy)]
pub(crate) enum Store {
    Sqlite,
    Postgres,
}

impl Store {
    /// Returns the value for `--database`. A Postgres database goes when its throwaway server does.
    pub(super) async fn create(self, folder: &Path) -> String {
        match self {
            Self::Sqlite => format!("sqlite:{}", folder.join("twister.db").display()),
            Self::Postgres => {
                let server = env::var("TWISTER_TEST_POSTGRES")
                    .expect("scripts/test sets TWISTER_TEST_POSTGRES to a throwaway server");
                let name = format!("test_{}", Uuid::new_v4().simple());
                let mut connection = PgConnection::connect(&server).await.unwrap();
                let create = AssertSqlSafe(format!("CREATE DATABASE {name}"));
                sqlx::raw_sql(create).execute(&mut connection).await.unwrap();
                let mut url = Url::parse(&server).unwrap();
                url.set_path(&name);
                url.into()
            }
        }
    }
}
