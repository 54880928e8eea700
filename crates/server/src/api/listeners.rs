//! The addresses that a server listens on, and what it does with each new connection.

use std::{net::SocketAddr, sync::Arc};

use axum::{Router, http::header::CONTENT_TYPE, routing::get, serve::Listener};
use futures_util::future::OptionFuture;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    http::{self, Connections},
    socket::TcpServer,
};
use crate::{
    app::App,
    config::{Config, trust::Trust},
    error::ErrorKind,
    util::metrics::METRICS,
};

/// Connections that may wait to be accepted. After a restart every client calls at once.
const QUEUE: u32 = 4096;
const METRICS_FORMAT: &str = "text/plain; version=0.0.4; charset=utf-8";

pub(crate) struct Listeners {
    http: Port,
    tcp: Option<Port>,
    metrics: Option<Port>,
    trust: Arc<Trust>,
}

struct Port {
    listener: TcpListener,
    address: SocketAddr,
}

impl Listeners {
    pub(crate) fn bind(config: &Config) -> Result<Self, ErrorKind> {
        let (proxies, origins) = (config.trusted_proxies.clone(), config.allowed_origins.clone());
        let listeners = Self {
            http: Port::bind(config.listen)?,
            tcp: config.tcp.map(Port::bind).transpose()?,
            metrics: config.metrics.map(Port::bind).transpose()?,
            trust: Arc::new(Trust { proxies, origins }),
        };
        if let Some(port) = &listeners.tcp {
            tracing::info!("plain sockets are at tcp://{}", port.address);
        }
        if let Some(port) = &listeners.metrics {
            tracing::info!("metrics are at http://{}/metrics", port.address);
        }
        Ok(listeners)
    }

    pub(crate) const fn address(&self) -> SocketAddr {
        self.http.address
    }

    /// Accepts until `stop`, and returns once the requests in flight have their answers.
    pub(crate) async fn serve(self, app: Arc<App>, stop: CancellationToken) {
        let Self { http, tcp, metrics, trust } = self;
        let serve_http = async |port: Port, routes| {
            let connections = Arc::new(Connections::new(routes, &app.limits, Arc::clone(&trust)));
            let serve = |stream, peer| Arc::clone(&connections).serve(stream, peer, stop.clone());
            port.accept(&stop, serve).await.wait().await;
        };
        let api = serve_http(http, http::router(Arc::clone(&app), Arc::clone(&trust)));
        let tcp = tcp.map(async |port| {
            let server = Arc::new(TcpServer::new(Arc::clone(&app)));
            port.accept(&stop, |stream, peer| Arc::clone(&server).serve(stream, peer)).await;
        });
        let metrics = metrics.map(|port| serve_http(port, metrics_router()));
        tokio::join!(api, OptionFuture::from(tcp), OptionFuture::from(metrics));
    }
}

fn metrics_router() -> Router {
    let show = async || ([(CONTENT_TYPE, METRICS_FORMAT)], METRICS.render());
    Router::new().route("/metrics", get(show))
}

impl Port {
    fn bind(address: SocketAddr) -> Result<Self, ErrorKind> {
        let bind = || {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            // On Windows this would let a second server share the port.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(address)?;
            let listener = socket.listen(QUEUE)?;
            Ok(Self { address: TcpListener::local_addr(&listener)?, listener })
        };
        bind().map_err(|cause| ErrorKind::Listen(address, cause))
    }

    /// Starts a task for each connection until `stop`, and returns those that still run.
    async fn accept<F>(
        mut self,
        stop: &CancellationToken,
        serve: impl Fn(TcpStream, SocketAddr) -> F,
    ) -> TaskTracker
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let tasks = TaskTracker::new();
        // axum's way of accepting waits out a shortage of file descriptors.
        while let Some((stream, peer)) =
            stop.run_until_cancelled(Listener::accept(&mut self.listener)).await
        {
            stream.set_nodelay(true).ok();
            tasks.spawn(serve(stream, peer));
        }
        tasks.close();
        tasks
    }
}
