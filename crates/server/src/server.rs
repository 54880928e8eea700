//! Starting and running a server.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::{
    app::App,
    bus::Bus,
    config::Config,
    content::{ContentError, load_library},
    listen::{Deaf, Listeners},
    membership,
    node::Node,
    store::{Store, StoreError},
    upkeep,
};

/// How long a server that is stopping waits for the HTTP requests in flight.
const LAST_REQUESTS: Duration = Duration::from_secs(2);

/// A server that is listening, and is enrolled among the nodes of its database.
pub struct Server {
    listeners: Listeners,
    app: Arc<App>,
    nats: Option<String>,
}

/// Why a server did not start, or stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ServeError {
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: SocketAddr, cause: io::Error },
    #[error("cannot open the database: {0}")]
    Database(String),
    #[error("cannot reach NATS: {0}")]
    Nats(String),
    #[error("several nodes need a Postgres database: SQLite serves one")]
    NatsWithoutPostgres,
    #[error("another server has started on the same database and taken over its tables")]
    Replaced,
}

impl Server {
    /// Loads the content, binds the address and migrates the database. Without NATS, it takes
    /// over from any other server on that database.
    pub async fn start(config: Config) -> Result<Self, ServeError> {
        if config.nats.is_some() && config.database.starts_with("sqlite:") {
            return Err(ServeError::NatsWithoutPostgres);
        }
        let library = load_library(config.content.as_deref())?;

        // Binding comes first, so that a server started twice by mistake leaves the other alone.
        let deaf = |Deaf(address, cause)| ServeError::Listen { address, cause };
        let listeners = Listeners::bind(&config).map_err(deaf)?;

        let database = |error: StoreError| ServeError::Database(error.to_string());
        let store = Store::open(&config.database).await.map_err(database)?;
        let bus = match &config.nats {
            Some(url) => {
                Some(Bus::connect(url).await.map_err(|e| ServeError::Nats(e.to_string()))?)
            }
            None => None,
        };
        let node = Node::enrol(store.clone(), bus).await.map_err(database)?;
        let app = Arc::new(App::new(config.limits, library, store, node));
        Ok(Self { listeners, app, nats: config.nats })
    }

    /// The address that it listens on, with the real port.
    pub const fn address(&self) -> SocketAddr {
        self.listeners.address()
    }

    /// Serves until it fails. The process may end at any moment without losing what was
    /// acknowledged.
    pub async fn run(self) -> Result<(), ServeError> {
        self.run_until(std::future::pending()).await
    }

    /// Serves until `stop`, and then drains: it stops accepting, finishes its writes, hands its
    /// tables over and tells its clients to reconnect.
    pub async fn run_until(self, stop: impl Future<Output = ()>) -> Result<(), ServeError> {
        let Self { listeners, app, nats } = self;
        let closing = CancellationToken::new();
        let stop = async {
            stop.await;
            closing.cancel();
            sleep(LAST_REQUESTS).await;
        };
        tokio::select! {
            biased;
            () = membership::keep(&app, nats.as_deref()) => return Err(ServeError::Replaced),
            () = listeners.serve(Arc::clone(&app), closing.clone()) => {}
            () = upkeep::run(&app) => {}
            () = stop => {}
        }
        membership::leave(&app).await;
        Ok(())
    }
}
