//! Opening, finding and joining tables.

use twister_protocol::{
    Join, Joined, Leave, NewTable, Replay, ReplayQuery, ServerCatalog, TableId, TableInfo,
    TableList, TableQuery,
};
use twister_rules::{Seat, Setup};

use crate::{client::Client, error::Result};

impl Client {
    /// The server's pieces, scenarios and built-in bots.
    pub async fn catalog(&self) -> Result<ServerCatalog> {
        self.get("catalog").await
    }

    /// A page of the public tables.
    pub async fn tables(&self, query: &TableQuery) -> Result<TableList> {
        self.list("tables", query).await
    }

    /// A page of the account's own tables.
    pub async fn my_tables(&self, query: &TableQuery) -> Result<TableList> {
        self.list("me/tables", query).await
    }

    /// The account's unfinished tables, the most urgent first, and then its latest games.
    pub async fn my_games(&self) -> Result<TableList> {
        self.list("me/games", &TableQuery::default()).await
    }

    /// Opens a table.
    pub async fn create_table(&self, table: &NewTable) -> Result<TableInfo> {
        self.post("tables", table).await
    }

    /// A table as anyone may see it.
    pub async fn table(&self, table: TableId) -> Result<TableInfo> {
        self.get(&format!("tables/{table}")).await
    }

    /// Closes one's own table before its game begins, or ends its game among built-in bots.
    pub async fn close_table(&self, table: TableId) -> Result<TableInfo> {
        self.delete(&format!("tables/{table}")).await
    }

    /// Takes a seat, or seats a built-in bot. An account that has a seat keeps it.
    pub async fn join(&self, table: TableId, join: &Join) -> Result<Seat> {
        self.post(&format!("tables/{table}/join"), join).await.map(|Joined { seat, .. }| seat)
    }

    /// Gives up a seat before the game begins.
    pub async fn leave(&self, table: TableId) -> Result<TableInfo> {
        self.trigger(&format!("tables/{table}/leave")).await
    }

    /// Frees any seat at one's own table before the game begins.
    pub async fn free_seat(&self, table: TableId, seat: Seat) -> Result<TableInfo> {
        self.post(&format!("tables/{table}/leave"), &Leave::default().with_seat(Some(seat))).await
    }

    /// A table's scenario and the room drawings that its views refer to.
    pub async fn setup(&self, table: TableId) -> Result<Setup> {
        self.get(&format!("tables/{table}/setup")).await
    }

    /// A finished game, step by step.
    pub async fn replay(&self, table: TableId, query: &ReplayQuery) -> Result<Replay> {
        self.list(&format!("tables/{table}/replay"), query).await
    }
}
