//! How a table's task handles each kind of request.

use twister_protocol::{ClientMessage, ServerMessage};

use super::{
    TableActor, fault,
    inbox::{Envelope, TableRequest},
    internal_requests::{CallReply, TableCall},
};
use crate::{
    error::{Result, request_error},
    store::LineFilter,
    table::audience::socket_handle::SocketHandle,
    util::{metrics::METRICS, panics::catch_panic},
};

impl TableActor {
    pub(super) async fn answer(&mut self, envelope: Envelope) {
        let reply = catch_panic(async {
            match &envelope.request {
                TableRequest::Socket(from, message) => {
                    self.handle_message(from, message).await.map(|()| None)
                }
                TableRequest::Call(call) => self.handle_call(call).await.map(Box::new).map(Some),
            }
        });
        let reply = reply.await.unwrap_or_else(|| {
            self.unload(fault());
            Err(fault())
        });
        if let (TableRequest::Socket(_, ClientMessage::Act { .. }), Ok(_)) =
            (&envelope.request, &reply)
        {
            METRICS.action_seconds.observe(envelope.queued_at.elapsed().as_secs_f64());
        }
        envelope.answer(reply);
    }

    async fn handle_call(&mut self, call: &TableCall) -> Result<CallReply> {
        let (mut seat, mut summary, mut standing_answers) = (None, None, None);
        let table = self.table()?;
        match call {
            TableCall::Info => {}
            TableCall::Join(account, join) => seat = Some(table.join(account, join)?),
            TableCall::Refresh(account) => table.refresh_player(account),
            TableCall::Leave(account) => table.leave(*account)?,
            TableCall::Free(account, seat) => table.free(*account, *seat)?,
            TableCall::Close(account) => table.close(*account)?,
            TableCall::Organiser(command) => table.apply_command(command)?,
            TableCall::Resign(account) => table.resign(table.seat_of(Some(*account))?)?,
            TableCall::Expel(account) => table.expel(*account)?,
            TableCall::Abort => table.abort()?,
            TableCall::Annul => table.annul()?,
            // The rest save by themselves, so that the audience is updated only if it has
            // something new to see.
            TableCall::Summary => {
                summary = Some(table.summarise());
                self.save().await?;
            }
            TableCall::StandingAnswers(account, new) => {
                standing_answers = Some(self.standing_answers(*account, new.as_ref()).await?);
            }
            TableCall::Vacation => {
                table.review_vacations();
                self.read_vacations().await?;
            }
            TableCall::DeleteLines(filter) => {
                if table.delete_lines(filter) {
                    self.resend_chat(filter).await?;
                }
            }
            TableCall::Rename(rename) => {
                if table.rename_speaker(rename) {
                    self.resend_chat(&LineFilter::SaidBy(rename.speaker())).await?;
                }
                self.table()?.rename_player(rename);
            }
        }
        self.change(|table| Ok(CallReply { table: table.info(), seat, summary, standing_answers }))
            .await
    }

    async fn resend_chat(&mut self, changed: &LineFilter) -> Result<()> {
        self.save().await?;
        let (table, audience) = self.table_and_audience()?;
        audience.resend_chat(table, changed);
        Ok(())
    }

    async fn handle_message(
        &mut self,
        socket: &SocketHandle,
        message: &ClientMessage,
    ) -> Result<()> {
        if let ClientMessage::Unwatch { .. } = message {
            self.audience.unwatch(self.table.as_ref().ok(), socket);
            return Ok(());
        }
        let seat = self.table()?.seat_of(socket.account_id());
        match *message {
            ClientMessage::Watch { since, .. } => {
                if let Ok(seat) = seat {
                    self.change(|table| table.arrive(seat)).await?;
                }
                let (table, audience) = self.table_and_audience()?;
                audience.add(table, socket, since)
            }
            ClientMessage::Act { table, prompt, ref command } => {
                let ack = |seq| socket.send(ServerMessage::Ack { table, prompt, seq });
                self.step(seat?, |t, seat| t.act(seat, prompt, command), ack).await
            }
            ClientMessage::Preview { table, prompt, ref command, tag } => {
                let preview = Box::new(self.table()?.preview(seat?, prompt, command)?);
                socket.send(ServerMessage::Preview { table, prompt, tag, preview });
                Ok(())
            }
            ClientMessage::Chat { ref text, channel, .. } => {
                let nameless = || request_error!(Unauthorized, "chat-needs-token");
                let speaker = socket.account.as_ref().ok_or_else(nameless)?;
                let message = self.table()?.say(speaker, text, channel)?;
                self.save().await?;
                let (table, audience) = self.table_and_audience()?;
                audience.relay(table, speaker.id, message);
                Ok(())
            }
            ClientMessage::Undo { prompt, .. } => {
                self.step(seat?, |t, seat| t.undo(seat, prompt), drop).await
            }
            ClientMessage::SetAsking { token, ask, .. } => {
                self.step(seat?, |t, seat| t.set_asking(seat, token, ask), drop).await
            }
            ClientMessage::Resign { .. } => self.change(|t| t.resign(seat?)).await,
            ClientMessage::OfferDraw { .. } => self.change(|t| t.offer_draw(seat?)).await,
            ClientMessage::DeclineDraw { .. } => self.change(|t| t.decline_draw(seat?)).await,
            ClientMessage::OfferRematch { .. } => self.change(|t| t.offer_rematch(seat?)).await,
            ClientMessage::DeclineRematch { .. } => self.change(|t| t.decline_rematch(seat?)).await,
            _ => Err(request_error!(BadRequest, "table-wrong-message")),
        }
    }
}
