//! What must be said again on a new connection.

use std::collections::BTreeMap;

use twister_protocol::{ClientMessage, Request, ServerMessage, SocketError, TableId};
use twister_rules::{Command, PromptId};

#[derive(Debug, Default)]
pub(crate) struct Ledger {
    /// The watched tables, each with the last step that was heard of.
    watched: BTreeMap<TableId, Option<u32>>,
    /// The commands that were neither acknowledged nor refused for good.
    unanswered: BTreeMap<(TableId, PromptId), Command>,
}

impl Ledger {
    /// Notes a message on its way out, and tells whether the ledger now sees to its effect.
    pub(crate) fn sent(&mut self, message: &ClientMessage) -> bool {
        match *message {
            ClientMessage::Watch { table, since } => {
                self.watched.insert(table, since);
            }
            ClientMessage::Unwatch { table } => {
                self.watched.remove(&table);
            }
            ClientMessage::Act { table, prompt, ref command } => {
                self.unanswered.entry((table, prompt)).or_insert_with(|| command.clone());
            }
            _ => return false,
        }
        true
    }

    /// Notes a message on its way in. If it refuses a `watch` or an `act` only for now, returns
    /// that request.
    pub(crate) fn received(&mut self, message: &ServerMessage) -> Option<ClientMessage> {
        match message {
            ServerMessage::Update(update) => {
                self.watched.entry(update.table).and_modify(|since| *since = Some(update.seq));
            }
            ServerMessage::Ack { table, prompt, .. } => {
                self.unanswered.remove(&(*table, *prompt));
            }
            ServerMessage::Error(refused) => return self.refused(refused),
            _ => {}
        }
        None
    }

    /// Commands go first, so that no update shows a prompt that has been answered.
    pub(crate) fn resumption(&self) -> impl Iterator<Item = ClientMessage> {
        let acts = self.unanswered.iter().map(|(&(table, prompt), command)| ClientMessage::Act {
            table,
            prompt,
            command: command.clone(),
        });
        acts.chain(
            self.watched.iter().map(|(&table, &since)| ClientMessage::Watch { table, since }),
        )
    }

    fn refused(&mut self, refused: &SocketError) -> Option<ClientMessage> {
        let (table, retryable) = (refused.table?, refused.error.retryable);
        let request = match refused.request? {
            Request::Watch => ClientMessage::Watch { table, since: self.watched.remove(&table)? },
            Request::Act => {
                let prompt = refused.prompt?;
                let command = self.unanswered.remove(&(table, prompt))?;
                ClientMessage::Act { table, prompt, command }
            }
            _ => return None,
        };
        (retryable && self.sent(&request)).then_some(request)
    }
}

#[cfg(test)]
mod tests {
    use twister_protocol::ErrorCode;

    use super::*;

    fn table() -> TableId {
        "00000000-0000-4000-8000-000000000001".parse().unwrap()
    }

    fn act() -> ClientMessage {
        ClientMessage::Act { table: table(), prompt: PromptId(7), command: Command::EndTurn {} }
    }

    #[test]
    fn a_command_is_repeated_until_it_is_acknowledged() {
        let (mut ledger, watch) =
            (Ledger::default(), ClientMessage::Watch { table: table(), since: Some(3) });
        assert!(ledger.sent(&watch) && ledger.sent(&act()));
        assert!(ledger.resumption().eq([act(), watch.clone()]));

        ledger.received(&ServerMessage::Ack { table: table(), prompt: PromptId(7), seq: 4 });
        assert!(ledger.resumption().eq([watch]));
    }

    #[test]
    fn only_a_passing_refusal_is_tried_again() {
        for request in [act(), ClientMessage::Watch { table: table(), since: None }] {
            let mut ledger = Ledger::default();
            ledger.sent(&request);
            let passing = request.refusal(ErrorCode::Unavailable.because("Later."));
            assert!(ledger.received(&passing) == Some(request.clone()));
            assert_eq!(ledger.resumption().count(), 1);

            let lasting = request.refusal(ErrorCode::UnknownTable.because("Never."));
            assert!(ledger.received(&lasting).is_none());
            assert_eq!(ledger.resumption().count(), 0);
        }
    }

    #[test]
    fn a_resignation_is_never_repeated() {
        let mut ledger = Ledger::default();
        assert!(!ledger.sent(&ClientMessage::Resign { table: table() }));
        assert_eq!(ledger.resumption().count(), 0);
    }
}
