//! Updates the unstarted tables at which an account sits, when it registers.

use twister_protocol::{Account, Status};

use crate::{app::App, error::Result, table::TableCall};

/// Updates the seats of a guest who has registered.
pub(super) async fn refresh(app: &App, account: &Account) -> Result<()> {
    let tables = app.store.read().tables_of(account.id, Status::Open).await?;
    for table in tables.iter().filter(|table| table.fixture.is_none()) {
        app.tables.ask(table.id, TableCall::Refresh(account.clone())).await?;
    }
    Ok(())
}
