//! Runs the SQL for a batch of changes, in an order that keeps nodes from deadlocking.

use sqlx::AnyConnection;

use super::{
    change::Change,
    database::Dialect,
    error::Result,
    queries::{
        accounts, analyses, announcements, blocks, challenges, chat, downtime, lobbies,
        log::{self, StepRow},
        mail, moderation, nodes, online, policy, progress, queue, ratings, renames, reports, saved,
        seasons,
        sql::ROWS_PER_STATEMENT,
        standing_answers, tables, tournaments, turns, vacations,
    },
};

/// The rows of `changes`, if they are plain steps that one statement can write.
pub(super) fn as_one_statement<'a>(changes: &[&'a Change]) -> Option<Vec<&'a StepRow>> {
    let rows = log_rows(changes);
    (rows.len() == changes.len() && statements(&rows).count() == 1).then_some(rows)
}

/// Applies `changes` within a transaction. Table rows and log rows are written in batches.
pub(super) async fn apply(
    db: &mut AnyConnection,
    dialect: &Dialect,
    changes: &[&Change],
) -> Result<()> {
    // Table rows go first, so that all nodes lock one before any row that depends on it.
    let row_updates =
        changes.iter().filter_map(|c| if let Change::TableRow(h) = c { Some(h) } else { None });
    for row_updates in row_updates.collect::<Vec<_>>().chunks(ROWS_PER_STATEMENT) {
        tables::update_rows(db, row_updates).await?;
    }
    // All at once, so that one order of locks holds for the whole transaction.
    let ended =
        changes.iter().filter_map(|c| if let Change::Conclude(s) = c { Some(&**s) } else { None });
    ratings::conclude(db, &ended.collect::<Vec<_>>()).await?;
    for change in changes {
        match change {
            Change::TableRow(_) | Change::Log(_) => {}
            Change::Account(change) => accounts::apply(db, change).await?,
            Change::Blocks(by, change) => blocks::apply(db, *by, change).await?,
            Change::Policy(change) => policy::apply(db, change).await?,
            Change::Rename(change) => renames::apply(db, change).await?,
            Change::Node(change) => nodes::apply(db, dialect, change).await?,
            Change::Lobby(lobby, change) => lobbies::apply(db, *lobby, change).await?,
            Change::Challenge(change) => challenges::apply(db, change).await?,
            Change::Queue(change) => queue::apply(db, change).await?,
            Change::Moderation(change) => moderation::apply(db, change).await?,
            Change::Report(change) => reports::apply(db, change).await?,
            Change::Annul(table) => ratings::annul(db, *table).await?,
            Change::Address(account, change) => {
                mail::apply_to_address(db, *account, change).await?
            }
            Change::MailOutbox(change) => mail::apply_to_outbox(db, change).await?,
            Change::Open { meta, deal } => tables::open(db, meta, deal).await?,
            Change::Meta(meta) => tables::save_meta(db, meta).await?,
            Change::Chat { table, group, number, speaker, message } => {
                chat::save(db, *table, (*group, *number), *speaker, message).await?;
            }
            Change::StandingAnswers(table, account, answers) => {
                standing_answers::save(db, *table, *account, answers).await?;
            }
            Change::Vacation(account, change) => vacations::apply(db, *account, change).await?,
            Change::Truncate { table, last } => log::truncate(db, *table, *last).await?,
            Change::Summary(row) => turns::save(db, row).await?,
            Change::Online(change) => online::apply(db, change).await?,
            Change::Probe => log::probe(db).await?,
            Change::Pack { table, steps } => log::replace(db, *table, steps).await?,
            Change::Analysis { table, analysis } => analyses::save(db, *table, analysis).await?,
            Change::Tournament(row) => tournaments::save(db, row).await?,
            Change::Announcement(event, change) => announcements::apply(db, event, change).await?,
            Change::Season(season, change) => seasons::apply(db, season, change).await?,
            Change::Saved(account, change) => saved::apply(db, account, change).await?,
            Change::Solve { account, exercises } => progress::add(db, *account, exercises).await?,
            Change::Serving(now) => downtime::note_serving(db, *now).await?,
            Change::Conclude(meta) => tournaments::conclude(db, meta).await?,
        }
    }
    let rows = log_rows(changes);
    for rows in statements(&rows).collect::<Vec<_>>() {
        log::append(db, dialect, rows).await?;
    }
    Ok(())
}

fn log_rows<'a>(changes: &[&'a Change]) -> Vec<&'a StepRow> {
    changes.iter().filter_map(|c| if let Change::Log(row) = c { Some(row) } else { None }).collect()
}

fn statements<'a, 'b>(rows: &'a [&'b StepRow]) -> impl Iterator<Item = &'a [&'b StepRow]> {
    rows.chunk_by(|a, b| a.writer == b.writer).flat_map(|rows| rows.chunks(ROWS_PER_STATEMENT))
}
