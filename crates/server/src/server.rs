//! Starting and running a server.

use std::{io, net::SocketAddr, sync::Arc};

use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use crate::{
    app::App,
    config::Config,
    content::{ContentError, load_library},
    http,
    node::Node,
    store::{Store, StoreError},
    upkeep,
};

/// A server that is listening and has recovered its tables.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    app: Arc<App>,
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
    #[error("another server has started on the same database and taken over its tables")]
    Replaced,
}

impl Server {
    /// Loads the content, binds the address, migrates the database and takes over its tables.
    pub async fn start(config: Config) -> Result<Self, ServeError> {
        let library = load_library(config.content.as_deref())?;

        // Binding comes first, so that a server started twice by mistake leaves the other alone.
        let deaf = |cause| ServeError::Listen { address: config.listen, cause };
        let listener = TcpListener::bind(config.listen).await.map_err(deaf)?;
        let address = listener.local_addr().map_err(deaf)?;

        let database = |error: StoreError| ServeError::Database(error.to_string());
        let store = Store::open(&config.database).await.map_err(database)?;
        let node = Node::take_over(&store).await.map_err(database)?;
        Ok(Self { listener, address, app: Arc::new(App::new(config.limits, library, store, node)) })
    }

    /// The address that it listens on, with the real port.
    pub const fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until it fails. The process may end at any moment without losing what was
    /// acknowledged, so there is nothing to shut down.
    pub async fn run(self) -> Result<(), ServeError> {
        let Self { listener, address, app } = self;
        let listener = listener.tap_io(|stream| {
            stream.set_nodelay(true).ok();
        });
        let routes = http::router(Arc::clone(&app));
        let serve =
            axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>());
        tokio::select! {
            served = serve => served.map_err(|cause| ServeError::Listen { address, cause }),
            () = upkeep::run(&app) => Err(ServeError::Replaced),
        }
    }
}
