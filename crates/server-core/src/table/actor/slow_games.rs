//! What a table's task does for a slow game: it keeps standing answers quiet, and reads vacations.

use twister_protocol::{AccountId, StandingAnswers};

use super::TableActor;
use crate::{error::Result, table::state::Table};

impl TableActor {
    /// Unlike any other change, this updates the audience only if it makes a step.
    pub(super) async fn standing_answers(
        &mut self,
        account: AccountId,
        new: Option<&StandingAnswers>,
    ) -> Result<StandingAnswers> {
        if let Some(new) = new {
            let seq = self.table()?.seq();
            self.table()?.set_standing_answers(account, new)?;
            self.save().await?;
            if self.table()?.seq() != seq {
                self.publish();
            }
        }
        self.table()?.standing_answers(account)
    }

    /// A table that cannot learn who is on vacation must not run their clocks, so it is unloaded.
    pub(super) async fn check_vacations(&mut self) {
        if self.table.as_ref().is_ok_and(Table::must_read_vacations)
            && let Err(error) = Box::pin(self.read_vacations()).await
        {
            self.unload(error);
        }
    }

    pub(super) async fn read_vacations(&mut self) -> Result<()> {
        if self.table()?.must_read_vacations() {
            let vacations = self.context.store.read().vacations_at(self.id).await?;
            if self.table()?.set_vacations(vacations)? {
                self.save().await?;
                self.publish();
            }
        }
        Ok(())
    }
}
