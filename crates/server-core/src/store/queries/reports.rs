//! Reports, with their copies of the chat.

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{AccountId, Report, ReportId, ReportLine, ReportQuery};

use super::{
    FromRow, Reader, Row,
    accounts::{joined_account, joined_columns},
    moderation::Place,
    or_empty, page_size, query, values,
};
use crate::{
    store::error::{Result, StoreError},
    util::time::Millis,
};

pub enum ReportChange {
    /// The report, and its lines with the ids of their speakers.
    Add(Box<Report>, Vec<(Option<AccountId>, ReportLine)>),
    /// A conflict unless it is open.
    Close(ReportId, Millis),
    /// Deletes the older reports.
    Prune(Millis),
}

pub(crate) async fn apply(db: &mut AnyConnection, change: &ReportChange) -> Result<()> {
    match change {
        ReportChange::Add(report, lines) => {
            let Report { id, created_at, account, reason, table, lobby, .. } = &**report;
            let sql = "INSERT INTO reports
                           (id, created_at, reporter_id, account_id, reason, table_id, lobby_id)
                       VALUES ($1, $2, $3, $4, $5, $6, $7)";
            let reporter = report.reporter.as_ref().map(|reporter| reporter.id);
            let insert =
                query(sql, &[id, created_at, &reporter, &account.id, reason, table, lobby]);
            insert.execute(db).await?;
            if lines.is_empty() { Ok(()) } else { add_lines(db, *id, lines).await }
        }
        ReportChange::Close(id, at) => {
            let sql = "UPDATE reports SET closed_at = $2 WHERE id = $1 AND closed_at IS NULL";
            query(sql, &[id, at]).change_rows(1, db).await
        }
        ReportChange::Prune(before) => {
            query("DELETE FROM reports WHERE created_at < $1", &[before]).execute(db).await
        }
    }
}

/// A speaker may be a guest who has expired since.
async fn add_lines(
    db: &mut AnyConnection,
    report: ReportId,
    lines: &[(Option<AccountId>, ReportLine)],
) -> Result<()> {
    let sql = format!(
        "WITH lines (report_id, position, speaker, channel, number, text, said_at, reported) AS ({})
         INSERT INTO report_lines
             (report_id, position, account_id, channel, number, text, said_at, reported)
         SELECT report_id, position, (SELECT id FROM accounts WHERE id = speaker), channel, number,
             text, said_at, reported FROM lines",
        values(lines.len(), 8)
    );
    let mut insert = query(AssertSqlSafe(sql), &[]);
    for (position, (speaker, line)) in (0_u32..).zip(lines) {
        insert = insert.bind(&[&report, &position, speaker, &line.channel, &line.number]);
        insert = insert.bind(&[&line.text, &line.at, &line.reported]);
    }
    insert.execute(db).await
}

fn select(condition: &str) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!(
        "SELECT report.*, {}, {} FROM (SELECT * FROM reports WHERE {condition}) AS report
         LEFT JOIN accounts AS r ON r.id = reporter_id JOIN accounts AS a ON a.id = account_id
         ORDER BY report.created_at DESC, report.id DESC",
        joined_columns("r"),
        joined_columns("a"),
    ))
}

impl Reader<'_> {
    pub async fn report(self, id: ReportId) -> Result<Option<Report>> {
        query(select("id = $1"), &[&id]).optional(self.pool).await
    }

    pub async fn report_lines(self, id: ReportId) -> Result<Vec<ReportLine>> {
        let sql = format!(
            "SELECT line.*, {} FROM report_lines AS line LEFT JOIN accounts AS a ON a.id = account_id
             WHERE report_id = $1 ORDER BY position",
            joined_columns("a")
        );
        query(AssertSqlSafe(sql), &[&id]).all(self.pool).await
    }

    pub async fn reports(self, page: &ReportQuery) -> Result<Vec<Report>> {
        let sql = select(&format!(
            "closed_at IS {} AND ($1 = '' OR (created_at, id) <
                 ((SELECT created_at FROM reports WHERE id = $1), $1))
             ORDER BY created_at DESC, id DESC LIMIT $2",
            if page.closed { "NOT NULL" } else { "NULL" }
        ));
        query(sql, &[&or_empty(page.before), &page_size(page.limit)]).all(self.pool).await
    }

    pub async fn open_reports_by(self, reporter: AccountId) -> Result<Vec<Report>> {
        query(select("reporter_id = $1 AND closed_at IS NULL"), &[&reporter]).all(self.pool).await
    }

    pub async fn open_report_count(self) -> Result<u32> {
        query("SELECT count(*) FROM reports WHERE closed_at IS NULL", &[]).one(self.pool).await
    }

    /// The newest table of `account` that `reporter` hosts, plays at or has spoken at. Failing that, a
    /// lobby that has removed `reporter` and in which `account` has spoken.
    pub async fn last_shared_place(
        self,
        reporter: AccountId,
        account: AccountId,
    ) -> Result<Option<Place>> {
        let sql = "SELECT table_id FROM members AS m WHERE account_id = $2 AND (
                       EXISTS (SELECT 1 FROM members WHERE table_id = m.table_id AND account_id = $1)
                       OR EXISTS (SELECT 1 FROM chat WHERE table_id = m.table_id AND account_id = $1))
                   ORDER BY created_at DESC LIMIT 1";
        if let Some(table) = query(sql, &[&reporter, &account]).optional(self.pool).await? {
            return Ok(Some(Place::Table(table)));
        }
        let sql = "SELECT lobby_id FROM lobby_members AS m WHERE account_id = $1 AND removed = 1
                   AND EXISTS (SELECT 1 FROM lobby_chat WHERE lobby_id = m.lobby_id AND account_id = $2)
                   ORDER BY created_at DESC LIMIT 1";
        Ok(query(sql, &[&reporter, &account]).optional(self.pool).await?.map(Place::Lobby))
    }
}

impl FromRow for Report {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        let nobody = || StoreError::Record("a report has no account".into());
        Ok(Self::builder()
            .id(row.get("id")?)
            .created_at(row.get("created_at")?)
            .maybe_reporter(joined_account(row, "r")?)
            .account(joined_account(row, "a")?.ok_or_else(nobody)?)
            .reason(row.get("reason")?)
            .maybe_table(row.get("table_id")?)
            .maybe_lobby(row.get("lobby_id")?)
            .maybe_closed_at(row.get("closed_at")?)
            .lines(Vec::new())
            .build())
    }
}

impl FromRow for ReportLine {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self::builder()
            .maybe_speaker(joined_account(row, "a")?)
            .maybe_channel(row.get("channel")?)
            .number(row.get("number")?)
            .text(row.get("text")?)
            .at(row.get("said_at")?)
            .reported(row.get("reported")?)
            .deleted(false)
            .build())
    }
}
