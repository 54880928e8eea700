//! A Postgres connection, wrapped as our driver's.

use futures_util::{future::BoxFuture, stream::BoxStream};
use sqlx::{
    Either, PgConnection, Result, SqlStr, Transaction,
    any::{AnyArguments, AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo},
    migrate::Migrate,
};
use sqlx_core::any::AnyConnectionBackend as Backend;

use super::{Options, Postgres};

#[derive(Debug)]
pub(super) struct Connection(pub(super) PgConnection);

/// Writes methods that pass their arguments to the same method of the inner connection.
macro_rules! delegate {
    ($trait:path { $(fn $name:ident(&mut self $(, $argument:ident: $type:ty)*) -> $output:ty;)* }) => {
        $(fn $name(&mut self $(, $argument: $type)*) -> $output {
            <PgConnection as $trait>::$name(&mut self.0 $(, $argument)*)
        })*
    };
}

impl Backend for Connection {
    delegate!(Backend {
        fn ping(&mut self) -> BoxFuture<'_, Result<()>>;
        fn begin(&mut self, statement: Option<SqlStr>) -> BoxFuture<'_, Result<()>>;
        fn commit(&mut self) -> BoxFuture<'_, Result<()>>;
        fn rollback(&mut self) -> BoxFuture<'_, Result<()>>;
        fn start_rollback(&mut self) -> ();
        fn shrink_buffers(&mut self) -> ();
        fn flush(&mut self) -> BoxFuture<'_, Result<()>>;
        fn as_migrate(&mut self) -> Result<&mut (dyn Migrate + Send + 'static)>;
        fn fetch_many(&mut self, sql: SqlStr, persistent: bool, arguments: Option<AnyArguments>)
            -> BoxStream<'_, Result<Either<AnyQueryResult, AnyRow>>>;
        fn fetch_optional(&mut self, sql: SqlStr, persistent: bool, arguments: Option<AnyArguments>)
            -> BoxFuture<'_, Result<Option<AnyRow>>>;
    });

    fn prepare_with<'c, 'q: 'c>(
        &'c mut self,
        sql: SqlStr,
        parameters: &[AnyTypeInfo],
    ) -> BoxFuture<'c, Result<AnyStatement>> {
        Backend::prepare_with(&mut self.0, sql, parameters)
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn get_transaction_depth(&self) -> usize {
        self.0.get_transaction_depth()
    }

    fn should_flush(&self) -> bool {
        Backend::should_flush(&self.0)
    }

    fn close(self: Box<Self>) -> BoxFuture<'static, Result<()>> {
        Backend::close(Box::new(self.0))
    }

    fn close_hard(self: Box<Self>) -> BoxFuture<'static, Result<()>> {
        Backend::close_hard(Box::new(self.0))
    }
}

impl sqlx::Connection for Connection {
    type Database = Postgres;
    type Options = Options;

    delegate!(sqlx::Connection {
        fn ping(&mut self) -> impl Future<Output = Result<()>> + Send + '_;
        fn flush(&mut self) -> impl Future<Output = Result<()>> + Send + '_;
        fn shrink_buffers(&mut self) -> ();
    });

    fn begin(&mut self) -> impl Future<Output = Result<Transaction<'_, Postgres>>> + Send + '_ {
        Transaction::begin(self, None)
    }

    fn should_flush(&self) -> bool {
        Backend::should_flush(self)
    }

    fn close(self) -> impl Future<Output = Result<()>> + Send + 'static {
        Backend::close(Box::new(self))
    }

    fn close_hard(self) -> impl Future<Output = Result<()>> + Send + 'static {
        Backend::close_hard(Box::new(self))
    }
}
