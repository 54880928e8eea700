//! A bad network between a client and the test's server.

use std::{
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use tokio::{
    io::{self, AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
};

/// How many of its frames a socket gets through: the handshake, `hello` and a few more.
const WRITES_A_CONNECTION: usize = 7;

/// Cuts each connection after a few of the client's writes. The last is by turns lost, and
/// delivered with its answer lost.
pub(crate) struct Relay {
    pub(crate) url: String,
    cuts: Arc<AtomicUsize>,
}

impl Relay {
    pub(crate) async fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let cuts = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&cuts);
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(carry(client, server, Arc::clone(&counter)));
            }
        });
        Self { url, cuts }
    }

    pub(crate) fn cuts(&self) -> usize {
        self.cuts.load(Relaxed)
    }
}

async fn carry(
    mut client: TcpStream,
    server: SocketAddr,
    cuts: Arc<AtomicUsize>,
) -> io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let (mut up, mut down) = (vec![0; 1 << 16], vec![0; 1 << 16]);
    let mut writes = 0;
    loop {
        tokio::select! {
            read = server.read(&mut down) => match read? {
                0 => return Ok(()),
                length => client.write_all(&down[..length]).await?,
            },
            read = client.read(&mut up) => match read? {
                0 => return Ok(()),
                length if writes < WRITES_A_CONNECTION => {
                    writes += 1;
                    server.write_all(&up[..length]).await?;
                }
                length => {
                    if cuts.fetch_add(1, Relaxed).is_multiple_of(2) {
                        server.write_all(&up[..length]).await?;
                        server.read_u8().await?;
                    }
                    return Ok(());
                }
            },
        }
    }
}
