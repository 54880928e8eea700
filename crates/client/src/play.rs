//! Playing a seat to the end.

use twister_protocol::{ApiError, ErrorCode, OpenPrompt, ServerMessage, Status, TableId};
use twister_rules::{Command, Outcome, Seat, Setup, View};

use crate::{client::Client, error::Error};

/// All that a seat knows when it is asked.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Decision<'a> {
    /// Where it is asked.
    pub table: TableId,
    /// The scenario and the room drawings.
    pub setup: &'a Setup,
    /// Who is asked.
    pub seat: Seat,
    /// What that seat sees.
    pub view: &'a View,
    /// The question, with its options and the time left.
    pub prompt: &'a OpenPrompt,
}

impl Client {
    /// Plays the account's seat at `table` until the game is over, after waiting for it to begin.
    /// `choose` is called once for each prompt, however often the connection breaks. It runs on
    /// the caller's task, with a socket of its own. For many tables or long thought, use a
    /// [`Bot`](crate::Bot).
    ///
    /// # Errors
    /// The account has no seat there, the table is closed, the rules refuse a chosen command, or
    /// [`Socket::receive`](crate::Socket::receive) fails.
    pub async fn play(
        &self,
        table: TableId,
        mut choose: impl FnMut(Decision<'_>) -> Command,
    ) -> Result<Outcome, Error> {
        let setup = self.setup(table).await?;
        let mut socket = self.connect().await?;
        socket.watch(table).await?;
        let mut answered = None;
        loop {
            let update = match socket.receive().await? {
                ServerMessage::Update(update) => update,
                ServerMessage::Error(refused) if !came_too_late(&refused.error) => {
                    return Err(refused.error.into());
                }
                _ => continue,
            };
            if update.status == Status::Finished {
                return update.result.ok_or(Error::TableClosed);
            }
            let seat = update.seat.ok_or_else(no_seat)?;
            if let (Some(view), Some(prompt)) = (&update.view, &update.prompt)
                && answered.replace(prompt.id) != Some(prompt.id)
            {
                let command = choose(Decision { table, setup: &setup, seat, view, prompt });
                socket.act(table, prompt.id, command).await?;
            }
        }
    }
}

pub(crate) fn no_seat() -> ApiError {
    ErrorCode::NotSeated.because("This account has no seat at the table.")
}

/// The clock or another seat closed the prompt first. An update tells what came of it.
pub(crate) fn came_too_late(refusal: &ApiError) -> bool {
    refusal.is(ErrorCode::StalePrompt) || refusal.is(ErrorCode::NotPlaying)
}
