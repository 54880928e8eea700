//! The types that a `Database` must name. `Any` brings its own, so no value of these is ever made.

use std::borrow::Cow;

use sqlx::{
    Arguments, Column, ColumnIndex, Either, Encode, Result, Row, SqlStr, Statement, Type, Value,
    ValueRef, error::BoxDynError, postgres::PgTypeInfo,
};
use sqlx_core::{any::AnyConnectionBackend, impl_statement_query, transaction::TransactionManager};

use super::{Connection, Postgres};

#[derive(Clone, Debug)]
pub(super) enum Placeholder {}

/// Writes methods that cannot be called, since nothing is `Placeholder`.
macro_rules! uncallable {
    ($(fn $name:ident(&self) -> $output:ty;)*) => {
        $(fn $name(&self) -> $output { match *self {} })*
    };
}

impl Row for Placeholder {
    type Database = Postgres;

    uncallable! { fn columns(&self) -> &[Self]; }

    fn try_get_raw<I: ColumnIndex<Self>>(&self, _: I) -> Result<Self> {
        match *self {}
    }
}

impl Column for Placeholder {
    type Database = Postgres;

    uncallable! {
        fn ordinal(&self) -> usize;
        fn name(&self) -> &str;
        fn type_info(&self) -> &PgTypeInfo;
    }
}

impl Value for Placeholder {
    type Database = Postgres;

    uncallable! {
        fn as_ref(&self) -> Self;
        fn type_info(&self) -> Cow<'_, PgTypeInfo>;
        fn is_null(&self) -> bool;
    }
}

impl ValueRef<'_> for Placeholder {
    type Database = Postgres;

    uncallable! {
        fn to_owned(&self) -> Self;
        fn type_info(&self) -> Cow<'_, PgTypeInfo>;
        fn is_null(&self) -> bool;
    }
}

impl Statement for Placeholder {
    type Database = Postgres;

    impl_statement_query!(NoArguments);
    uncallable! {
        fn sql(&self) -> &SqlStr;
        fn parameters(&self) -> Option<Either<&[PgTypeInfo], usize>>;
        fn columns(&self) -> &[Self];
    }

    fn into_sql(self) -> SqlStr {
        match self {}
    }
}

impl TransactionManager for Placeholder {
    type Database = Postgres;

    async fn begin(connection: &mut Connection, statement: Option<SqlStr>) -> Result<()> {
        connection.begin(statement).await
    }

    async fn commit(connection: &mut Connection) -> Result<()> {
        connection.commit().await
    }

    async fn rollback(connection: &mut Connection) -> Result<()> {
        connection.rollback().await
    }

    fn start_rollback(connection: &mut Connection) {
        connection.start_rollback();
    }

    fn get_transaction_depth(connection: &Connection) -> usize {
        connection.get_transaction_depth()
    }
}

#[derive(Default)]
pub(super) struct NoArguments;

impl Arguments for NoArguments {
    type Database = Postgres;

    fn reserve(&mut self, _: usize, _: usize) {}

    fn add<'t, T: Encode<'t, Postgres> + Type<Postgres>>(
        &mut self,
        _: T,
    ) -> Result<(), BoxDynError> {
        Err("this driver takes its arguments through `Any`".into())
    }

    fn len(&self) -> usize {
        0
    }
}
