//! Admits the sockets of the plain listener.

use std::{net::SocketAddr, sync::Arc};

use tokio::{net::TcpStream, sync::Semaphore};
use twister_server_core::socket::tcp;

use super::Session;
use crate::{api::limits::concurrency::REFUSALS_AT_ONCE, app::App, config::trust::client_network};

pub(crate) struct TcpServer {
    app: Arc<App>,
    refusals: Semaphore,
}

impl TcpServer {
    pub(crate) fn new(app: Arc<App>) -> Self {
        Self { app, refusals: Semaphore::new(REFUSALS_AT_ONCE) }
    }

    pub(crate) async fn serve(self: Arc<Self>, stream: TcpStream, peer: SocketAddr) {
        let address = client_network(peer.ip());
        match self.app.limiters.socket(address) {
            Ok(permits) => {
                tcp::spawn(stream, Session::open(Arc::clone(&self.app), address, permits))
            }
            Err(error) => {
                if let Ok(_permit) = self.refusals.try_acquire() {
                    tcp::refuse(stream, error).await;
                }
            }
        }
    }
}
