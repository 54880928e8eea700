//! Playing at any table, as whoever sits there.

use twister_client::Client;
use twister_protocol::TableId;

use crate::harness::{Holder, Table, TestServer, play_out};

/// Those of `holders` who sit at a table, in the order of their seats.
pub(super) async fn players<'a>(
    server: &TestServer,
    holders: &'a [Holder],
    id: TableId,
) -> Vec<&'a Holder> {
    let seats = server.client().table(id).await.unwrap().players;
    let accounts = seats.into_iter().filter_map(|player| player?.account);
    accounts.filter_map(|id| holders.iter().find(|holder| holder.account.id == id)).collect()
}

async fn clients(server: &TestServer, holders: &[Holder], id: TableId) -> Vec<Client> {
    players(server, holders, id).await.into_iter().map(|player| player.client(server)).collect()
}

pub(super) async fn sit(server: &TestServer, holders: &[Holder], id: TableId) -> Table {
    Table::sit(server, id, clients(server, holders, id).await).await
}

/// Lets `greedy` play for everyone until the game has a ranking.
pub(super) async fn finish(server: &TestServer, holders: &[Holder], id: TableId) {
    assert!(!play_out(&clients(server, holders, id).await, id, 1).await.ranks.is_empty());
}
