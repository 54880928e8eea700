//! Every kind of write. A change encodes its records when it is created, so that the one writer
//! task only has to send them.

use std::collections::BTreeSet;

use twister_protocol::{
    AccountId, AccountKind, Analysis, LobbyId, SeasonId, StandingAnswers, TableId, TournamentId,
};

use super::{
    AddressChange, MailOutboxChange,
    error::Result,
    queries::{
        accounts::AccountChange,
        announcements::AnnouncementChange,
        blocks::BlockChange,
        challenges::ChallengeChange,
        lobbies::LobbyChange,
        log::StepRow,
        moderation::ModerationChange,
        nodes::NodeChange,
        online::OnlineChange,
        policy::PolicyChange,
        queue::QueueChange,
        renames::RenameChange,
        reports::ReportChange,
        saved::SavedChange,
        seasons::SeasonChange,
        tables::{MetaRow, TableRowUpdate},
        tournaments::TournamentRow,
        turns::{SummaryRow, TableSummary},
        vacations::VacationChange,
    },
    records::{
        step::StoredSteps,
        table::{ChatGroup, ChatMessage, Deal, TableMeta},
    },
};
use crate::util::{
    codec, json,
    time::{self, Millis},
};

pub enum Change {
    Account(Box<AccountChange>),
    Blocks(AccountId, BlockChange),
    Policy(PolicyChange),
    Rename(Box<RenameChange>),
    Node(NodeChange),
    Open {
        meta: MetaRow,
        deal: Vec<u8>,
    },
    Lobby(LobbyId, LobbyChange),
    Challenge(ChallengeChange),
    Queue(QueueChange),
    Moderation(ModerationChange),
    Report(ReportChange),
    /// Takes back what a finished game did to ratings.
    Annul(TableId),
    Address(AccountId, AddressChange),
    MailOutbox(MailOutboxChange),
    TableRow(TableRowUpdate),
    Log(StepRow),
    /// Moves the steps that follow a gap out of the log, so that their numbers can be used again.
    Truncate {
        table: TableId,
        last: u32,
    },
    /// Changes nothing, but fails unless the log can grow.
    Probe,
    Meta(MetaRow),
    Summary(SummaryRow),
    Online(OnlineChange),
    /// Adds a line, or replaces the one with that number.
    Chat {
        table: TableId,
        group: ChatGroup,
        number: u32,
        speaker: Option<AccountId>,
        message: Vec<u8>,
    },
    StandingAnswers(TableId, AccountId, StandingAnswers),
    Vacation(AccountId, VacationChange),
    /// Replaces a finished game's log by one record.
    Pack {
        table: TableId,
        steps: Vec<u8>,
    },
    Analysis {
        table: TableId,
        analysis: Vec<u8>,
    },
    /// Updates ratings, profiles and any tournament. It is committed with the last step, and so
    /// only once.
    Conclude(Box<TableMeta>),
    Tournament(Box<TournamentRow>),
    Announcement(TournamentId, AnnouncementChange),
    Season(SeasonId, SeasonChange),
    Saved(AccountId, SavedChange),
    /// Adds to the exercises that an account has solved.
    Solve {
        account: AccountId,
        exercises: BTreeSet<&'static str>,
    },
    /// Records that a node is serving at this time of day.
    Serving(Millis),
}

impl From<AccountChange> for Change {
    fn from(change: AccountChange) -> Self {
        Self::Account(Box::new(change))
    }
}

impl From<RenameChange> for Change {
    fn from(change: RenameChange) -> Self {
        Self::Rename(Box::new(change))
    }
}

impl Change {
    /// A new table. It has no owner and is due at once, so that some node loads it even if this one
    /// dies.
    pub fn open(meta: &TableMeta, deal: &Deal) -> Result<Self> {
        Ok(Self::Open { meta: MetaRow::new(meta)?, deal: codec::encode(deal)? })
    }

    pub fn meta(meta: &TableMeta) -> Result<Self> {
        MetaRow::new(meta).map(Self::Meta)
    }

    pub fn summary(meta: &TableMeta, summary: TableSummary) -> Result<Self> {
        let TableSummary { seq, turns, picture, .. } = summary;
        let picture = (!picture.is_empty()).then(|| codec::encode(&picture)).transpose()?;
        let (table, slow) = (meta.id, meta.clock.is_slow());
        Ok(Self::Summary(SummaryRow { table, seq, slow, turns, picture }))
    }

    /// New names at a table that has had no owner since `epoch`.
    pub fn rewrite_meta(meta: &TableMeta, epoch: i64) -> Result<Self> {
        Ok(RenameChange::RewriteMeta { table: meta.id, epoch, sheet: codec::encode(meta)? }.into())
    }

    /// A live game ends its players' searches for another, unless it is against built-in bots
    /// alone. A bot account can play many at once.
    pub fn end_searches(meta: &TableMeta) -> Vec<Self> {
        let kinds = [AccountKind::Guest, AccountKind::Person].into_iter();
        let accounts = meta.players.iter().flatten().filter(|player| !player.bot).count();
        let kinds = kinds.filter(|_| time::is_live(meta.clock) && accounts > 1);
        let mut people = Vec::from_iter(kinds.flat_map(|kind| meta.accounts_of(kind)));
        // The order in which the queue's rows are always locked.
        people.sort();
        people.into_iter().map(|account| Self::Queue(QueueChange::End(account))).collect()
    }

    pub fn chat(table: TableId, message: &ChatMessage) -> Result<Self> {
        let (group, number, speaker) = (message.group, message.line.number, message.line.account);
        Ok(Self::Chat { table, group, number, speaker, message: codec::encode(message)? })
    }

    pub fn analysis(table: TableId, analysis: &Analysis) -> Result<Self> {
        let json = json::bytes(analysis);
        Ok(Self::Analysis { table, analysis: codec::encode(&String::from_utf8_lossy(&json))? })
    }

    /// Slow, so it belongs on a blocking thread.
    pub(crate) fn pack(table: TableId, steps: &StoredSteps) -> Result<Self> {
        Ok(Self::Pack { table, steps: steps.pack()? })
    }
}
