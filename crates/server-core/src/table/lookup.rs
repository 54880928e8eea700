//! Reading what is stored of a table, for a request that is refused if there is none.

use twister_protocol::TableId;

use crate::{
    error::{RequestError, Result, request_error},
    store::{Deal, Reader, StoredTable},
};

pub async fn stored(read: Reader<'_>, id: TableId) -> Result<StoredTable> {
    read.table(id).await?.ok_or_else(unknown_table)
}

pub async fn stored_deal(read: Reader<'_>, id: TableId) -> Result<Deal> {
    read.deal(id).await?.ok_or_else(unknown_table)
}

fn unknown_table() -> RequestError {
    request_error!(UnknownTable, "table-unknown")
}
