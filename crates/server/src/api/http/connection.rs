//! HTTP connections: how many there may be, and how slow.

use std::{
    net::{IpAddr, SocketAddr},
    pin::pin,
    sync::Arc,
    time::Duration,
};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpStream, sync::Semaphore, time::timeout};
use tokio_io_timeout::TimeoutStream;
use tokio_util::sync::CancellationToken;
use twister_server_core::socket::websocket;

use super::error::HttpError;
use crate::{
    api::limits::concurrency::{ConcurrencyLimit, Permit, REFUSALS_AT_ONCE},
    config::{
        Limits, duration,
        trust::{Trust, client_network},
    },
    error::{RequestError, Result, request_error},
};

const REFUSAL_TIME: Duration = Duration::from_secs(2);

/// The connections of one listener.
pub(crate) struct Connections {
    routes: TowerToHyperService<Router>,
    protocol: http1::Builder,
    stall: Duration,
    trust: Arc<Trust>,
    all: ConcurrencyLimit<()>,
    by_address: ConcurrencyLimit<IpAddr>,
    refusals: Semaphore,
}

impl Connections {
    pub(crate) fn new(routes: Router, limits: &Limits, trust: Arc<Trust>) -> Self {
        let mut protocol = http1::Builder::new();
        protocol
            .timer(TokioTimer::new())
            .header_read_timeout(duration(limits.request_seconds))
            .max_header_size(limits.header_bytes.get() as usize);
        Self {
            routes: TowerToHyperService::new(routes),
            protocol,
            stall: duration(limits.stall_seconds),
            trust,
            all: ConcurrencyLimit::new(limits.connections),
            by_address: ConcurrencyLimit::new(limits.connections_per_address),
            refusals: Semaphore::new(REFUSALS_AT_ONCE),
        }
    }

    /// Returns when the connection ends or becomes a socket. After `stop`, it takes no new request.
    pub(crate) async fn serve(
        self: Arc<Self>,
        stream: TcpStream,
        peer: SocketAddr,
        stop: CancellationToken,
    ) {
        let _permits = match self.admit(peer.ip()) {
            Ok(permits) => permits,
            Err(error) => return self.refuse(stream, error).await,
        };
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(self.stall));
        let routes = self.routes.clone();
        let answer = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let stream = TokioIo::<websocket::Stream>::new(Box::pin(stream));
        let mut connection = pin!(self.protocol.serve_connection(stream, answer).with_upgrades());
        if stop.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            connection.await.ok();
        }
    }

    /// A proxy's connections carry many clients, so they count only toward the total.
    fn admit(&self, peer: IpAddr) -> Result<(Option<Permit<IpAddr>>, Permit<()>)> {
        let own = (!self.trust.is_proxy(peer)).then(|| self.by_address.take(client_network(peer)));
        let own = own
            .transpose()
            .map_err(|most| request_error!(LimitReached, "limit-address-connections", most))?;
        Ok((own, self.all.take(()).map_err(|_| request_error!(Unavailable, "limit-connections"))?))
    }

    async fn refuse(&self, stream: TcpStream, error: RequestError) {
        let Ok(_permit) = self.refusals.try_acquire() else { return };
        let refusal = Router::new().fallback(async move || HttpError::from(error));
        let connection = (self.protocol.clone().keep_alive(false))
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(refusal));
        timeout(REFUSAL_TIME, connection).await.ok();
    }
}
