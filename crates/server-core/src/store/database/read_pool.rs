//! The connections for reading. sqlx limits only the wait for a connection, so this adds a time
//! limit to each query.

use std::{io, sync::Arc, time::Duration};

use futures_util::{
    FutureExt, StreamExt, TryFutureExt, TryStreamExt,
    future::BoxFuture,
    stream::{self, BoxStream},
};
use parking_lot::RwLock;
use sqlx::{
    Any, AnyPool, Either, Error, Execute, Executor, SqlStr,
    any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo},
    pool::PoolConnection,
};
use tokio::time::timeout;

use super::connection_settings::QUERY_TIME;
use crate::util::metrics::METRICS;

/// How long a connection may take to answer a ping after a query.
const RETURN_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub(crate) struct ReadPool(Arc<RwLock<AnyPool>>);

/// sqlx pings a connection as it comes back to the pool, and would wait for ever on a silent one.
struct Borrowed(PoolConnection<Any>);

impl Drop for Borrowed {
    fn drop(&mut self) {
        tokio::spawn(timeout(RETURN_TIME, self.0.return_to_pool()));
    }
}

impl ReadPool {
    pub(crate) fn new(pool: AnyPool) -> Self {
        Self(Arc::new(RwLock::new(pool)))
    }

    /// The old pool's connections close as their queries end.
    pub(crate) fn replace(&self, pool: AnyPool) {
        *self.0.write() = pool;
    }

    pub(crate) async fn close(&self) {
        self.pool().close().await;
    }

    fn pool(&self) -> AnyPool {
        self.0.read().clone()
    }

    async fn borrow(&self) -> Result<Borrowed, Error> {
        METRICS.reads.inc();
        Ok(Borrowed(self.pool().acquire().await?))
    }
}

async fn in_time<T>(query: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    let late = |_| io::Error::new(io::ErrorKind::TimedOut, "a query took too long");
    timeout(QUERY_TIME, query).await.map_err(late)?
}

impl<'c> Executor<'c> for &'c ReadPool {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E>(
        self,
        query: E,
    ) -> BoxStream<'e, Result<Either<AnyQueryResult, AnyRow>, Error>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        let all = async {
            in_time(self.borrow().await?.0.fetch_many(query).try_collect::<Vec<_>>()).await
        };
        all.map_ok(|all| stream::iter(all).map(Ok)).try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, Result<Option<AnyRow>, Error>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        async move { in_time(self.borrow().await?.0.fetch_optional(query)).await }.boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, Result<AnyStatement, Error>>
    where
        'c: 'e,
    {
        async move { in_time(self.borrow().await?.0.prepare_with(sql, parameters)).await }.boxed()
    }
}
