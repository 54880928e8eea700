//! One of a bot's games.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, PoisonError},
};

use tokio::task::{JoinError, spawn_blocking};
use twister_protocol::{
    ApiError, ClientMessage, ErrorCode, OpenPrompt, ServerMessage, SocketError, Status, TableId,
    Update,
};
use twister_rules::{Command, Outcome, PromptId, Setup};

use super::{decision::Decision, switchboard::Switchboard};
use crate::error::Error;

/// A server closes the socket, which all games share, on a message of twice this size.
const LONGEST_COMMAND_BYTES: usize = 8 * 1024;

pub(super) type Chooser = Box<dyn FnMut(Decision<'_>) -> Command + Send>;

/// What follows a panic or an illegal command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OnFault {
    Stop,
    /// Nobody is looking, and others wait for the game to end.
    PlayOn,
}

pub(super) struct Game<'a> {
    switchboard: &'a Switchboard,
    table: TableId,
    setup: Arc<Setup>,
    chooser: Arc<Mutex<Chooser>>,
    on_fault: OnFault,
    asked: BTreeSet<PromptId>,
    /// The bot's last answer, and what to play if it is refused.
    last: Option<(PromptId, Command, Command)>,
}

impl<'a> Game<'a> {
    pub(super) fn new(
        switchboard: &'a Switchboard,
        table: TableId,
        setup: Setup,
        chooser: Chooser,
        on_fault: OnFault,
    ) -> Self {
        let (setup, chooser) = (Arc::new(setup), Arc::new(Mutex::new(chooser)));
        Self { switchboard, table, setup, chooser, on_fault, asked: BTreeSet::new(), last: None }
    }

    pub(super) async fn play(mut self) -> Result<Outcome, Error> {
        let mut line = self.switchboard.line(self.table);
        loop {
            // Of the updates that came while the bot was thinking, only the last counts.
            let mut latest = None;
            for message in line.receive().await? {
                match message? {
                    ServerMessage::Update(update) => latest = Some(update),
                    ServerMessage::Error(refused) => self.refused(refused)?,
                    _ => {}
                }
            }
            match latest {
                Some(update) if update.status == Status::Finished => {
                    return update.result.ok_or(Error::TableClosed);
                }
                Some(update) => self.answer(*update).await?,
                None => {}
            }
        }
    }

    async fn answer(&mut self, update: Update) -> Result<(), Error> {
        let no_seat = || ErrorCode::NotSeated.because("This account has no seat at the table.");
        let seat = update.seat.ok_or_else(no_seat)?;
        let (Some(view), Some(prompt)) = (update.view, update.prompt) else { return Ok(()) };
        if !self.asked.insert(prompt.id) {
            return Ok(());
        }
        let (table, id, fallback) = (self.table, prompt.id, fallback(&prompt));
        let (setup, chooser) = (Arc::clone(&self.setup), Arc::clone(&self.chooser));
        let thinking = spawn_blocking(move || {
            let mut choose = chooser.lock().unwrap_or_else(PoisonError::into_inner);
            choose(Decision { table, setup: &setup, seat, view: &view, prompt: &prompt })
        });
        match thinking.await {
            Ok(command) if is_too_long(&command) => {
                let refusal = ErrorCode::TooLarge.because("The command is too long to send.");
                self.fault(illegal(table, command, refusal), id, fallback)
            }
            Ok(command) => {
                self.last = Some((id, command.clone(), fallback));
                self.switchboard.send(ClientMessage::Act { table, prompt: id, command });
                Ok(())
            }
            Err(panic) => {
                self.fault(Error::Panicked { table, message: message(panic) }, id, fallback)
            }
        }
    }

    fn refused(&mut self, refused: SocketError) -> Result<(), Error> {
        // The clock or another seat closed the prompt first. An update tells what came of it.
        if refused.error.is(ErrorCode::StalePrompt) || refused.error.is(ErrorCode::NotPlaying) {
            return Ok(());
        }
        match self.last.take_if(|(prompt, ..)| refused.prompt == Some(*prompt)) {
            Some((prompt, command, fallback)) => {
                self.fault(illegal(self.table, command, refused.error), prompt, fallback)
            }
            None => Err(refused.error.into()),
        }
    }

    fn fault(&self, fault: Error, prompt: PromptId, command: Command) -> Result<(), Error> {
        if self.on_fault == OnFault::Stop {
            return Err(fault);
        }
        tracing::error!("{fault}; playing {command:?} instead");
        self.switchboard.send(ClientMessage::Act { table: self.table, prompt, command });
        Ok(())
    }
}

/// Does nothing, where that is an option.
fn fallback(prompt: &OpenPrompt) -> Command {
    let mut options = prompt.options.iter();
    let idle = options.find(|option| matches!(option, Command::Pass {} | Command::EndTurn {}));
    idle.or(prompt.options.first()).cloned().unwrap_or(Command::Pass {})
}

fn is_too_long(command: &Command) -> bool {
    serde_json::to_vec(command).is_ok_and(|json| json.len() > LONGEST_COMMAND_BYTES)
}

fn illegal(table: TableId, command: Command, refusal: ApiError) -> Error {
    Error::Illegal { table, command: Box::new(command), refusal }
}

fn message(panic: JoinError) -> String {
    let payload =
        panic.try_into_panic().unwrap_or_else(|cancelled| Box::new(cancelled.to_string()));
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message").into()
}
