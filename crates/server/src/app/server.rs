//! Starting and running a server.
//!
//! The futures are boxed because an `async fn` is compiled, with all that it calls, in the crate
//! that awaits it. The binary would compile much of the server a second time.

use std::{net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

use futures_util::future::LocalBoxFuture;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{App, jobs, test_clock};
use crate::{
    accounts,
    api::listeners::Listeners,
    cluster::{admission::NotAdmitted, bus::Bus, membership::MembershipLoop, node::Node},
    config::Config,
    content::{PrivacyText, load_library},
    error::{Error, ErrorKind},
    mail::Mailer,
    store::{Role, Store, StoreError},
};

/// How long a server that is stopping waits for the HTTP requests in flight.
const LAST_REQUESTS: Duration = Duration::from_secs(2);

/// A server that is listening, and is registered as a node of its database.
pub struct Server {
    listeners: Listeners,
    app: Arc<App>,
    nats: Option<String>,
    time_file: Option<PathBuf>,
}

impl Server {
    /// Loads the content, binds the address and migrates the database. It fails if a server that
    /// it cannot reach through NATS is serving that database. After a crash, it may take five
    /// seconds to see that the last one has gone.
    pub fn start(config: Config) -> LocalBoxFuture<'static, Result<Self, Error>> {
        Box::pin(async move {
            if config.nats.is_some() && config.database.starts_with("sqlite:") {
                return Err(ErrorKind::NatsWithoutPostgres.into());
            }
            config.time_file.iter().for_each(|path| test_clock::resume(path));
            let mailer = Mailer::new(&config).map_err(ErrorKind::Mail)?;
            let library = load_library(config.content.as_deref())?;
            let privacy_page = config.privacy_page.as_deref().map(PrivacyText::load).transpose()?;

            // Binding comes first: it shows that any node which had this address has gone, so
            // registering need not wait long for it.
            let listeners = Listeners::bind(&config)?;

            let database = |error: StoreError| ErrorKind::Database(error.to_string());
            let store = Store::open(&config.database, Role::Server).await.map_err(database)?;
            accounts::fill_skeletons(&store).await.map_err(database)?;
            let bus = match &config.nats {
                Some(url) => {
                    Some(Bus::connect(url).await.map_err(|e| ErrorKind::Nats(e.to_string()))?)
                }
                None => None,
            };
            let machine = whoami::hostname().unwrap_or_default();
            let server = format!("{machine}, at {}", listeners.address());
            let node =
                Node::register(store.clone(), bus, server).await.map_err(|error| match error {
                    NotAdmitted::Store(error) => database(error),
                    other => ErrorKind::Refused(other.to_string()),
                })?;
            let mut app = App::new(config.limits, library, store, node);
            app.privacy_page = privacy_page.unwrap_or_default();
            app.mailer = mailer;
            let app = Arc::new(app);
            Ok(Self { listeners, app, nats: config.nats, time_file: config.time_file })
        })
    }

    /// The address that it listens on, with the real port.
    pub const fn address(&self) -> SocketAddr {
        self.listeners.address()
    }

    /// Serves until it fails. The process may end at any moment without losing what was
    /// acknowledged.
    pub async fn run(self) -> Result<(), Error> {
        self.run_until(std::future::pending()).await
    }

    /// Serves until `stop`, and then drains: it stops accepting, finishes its writes, hands its
    /// tables over and tells its clients to reconnect.
    pub async fn run_until(self, stop: impl Future<Output = ()>) -> Result<(), Error> {
        self.serve(Box::pin(stop)).await
    }

    fn serve(self, stop: LocalBoxFuture<'_, ()>) -> LocalBoxFuture<'_, Result<(), Error>> {
        Box::pin(async move {
            let Self { listeners, app, nats, time_file } = self;
            let App { store, node, pubsub, tables, .. } = &*app;
            let membership = MembershipLoop { store, node, pubsub, tables };
            let closing = CancellationToken::new();
            let stop = async {
                stop.await;
                closing.cancel();
                sleep(LAST_REQUESTS).await;
            };
            tokio::select! {
                biased;
                () = membership.run(nats.as_deref()) => return Err(ErrorKind::Replaced.into()),
                () = listeners.serve(Arc::clone(&app), closing.clone()) => {}
                () = jobs::run(&app) => {}
                () = test_clock::follow(&app, time_file.as_deref()) => {}
                () = stop => {}
            }
            membership.leave().await;
            Ok(app.store.close().await.map_err(|error| ErrorKind::Closing(error.to_string()))?)
        })
    }
}
