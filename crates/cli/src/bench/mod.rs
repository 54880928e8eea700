//! `twister bench`.

mod duel;
mod raw_socket;
mod scan;
mod spectator;
mod stats;

use std::{io::Write, num::NonZero, sync::Arc, time::Duration};

use anyhow::{Context, bail, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::{
    runtime,
    sync::Barrier,
    task::JoinSet,
    time::{sleep, timeout},
};
use twister_client::{Client, Method, protocol::NewTable};

use self::{
    duel::{Duel, DuelConfig, with_retries},
    scan::Style,
    stats::{Report, Stats},
};
use crate::output::counted;

/// Further tables share these pairs of guests, to stay within a server's default limits.
const MAX_PAIRS: usize = 2_000;
const OPENINGS_AT_ONCE: usize = 32;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The server. The guests and games that are made there stay
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080")]
    url: String,
    /// How many duels to play at once, each over two sockets
    #[arg(long, value_name = "N", default_value = "100")]
    tables: NonZero<u16>,
    /// How long to measure
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// How long to play before measuring
    #[arg(long, value_name = "S", default_value = "1", value_parser = seconds)]
    warmup: Duration,
    /// The mean time between an update and the next action; 0 is a closed loop
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pace_ms: u16,
    /// How many more sockets watch each table
    #[arg(long, value_name = "N", default_value_t = 0)]
    spectators: u16,
    /// Plays this far into each game first, at full speed
    #[arg(long, value_name = "ACTIONS", default_value_t = 0)]
    skip: u32,
    /// Measures this many actions at each table, with no warm-up, and for --seconds at most
    #[arg(long, value_name = "ACTIONS", conflicts_with = "warmup")]
    actions: Option<NonZero<u32>>,
    /// Reveals no room and spends every AP, so that late actions are like early ones
    #[arg(long)]
    steady: bool,
    /// Holds the tables open and plays nothing
    #[arg(long, conflicts_with_all = ["actions", "pace_ms"])]
    idle: bool,
    /// Prints one JSON object in place of text
    #[arg(long)]
    json: bool,
}

/// What the tables of a run share.
struct Run {
    args: Args,
    /// All tables, and the one who measures, meet here before play.
    start: Barrier,
    stats: Stats,
}

pub(crate) fn run(args: Args, out: &mut impl Write) -> anyhow::Result<()> {
    rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;
    // Spectators have a thread of their own, so that no player's update waits behind theirs.
    let spectator_runtime =
        runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let players = runtime::Builder::new_current_thread().enable_all().build()?;
    let start = Barrier::new(usize::from(args.tables.get()) + 1);
    let run = Arc::new(Run { args, start, stats: Stats::default() });

    // Both outlive the report, so that no socket closes while the server is being looked at.
    let (mut tables, mut done) = (JoinSet::new(), Vec::new());
    let report = players.block_on(async {
        open_tables(&run, spectator_runtime.handle(), &mut tables).await?;
        measure(&run, async {
            while let Some(duel) = tables.join_next().await {
                done.push(duel??);
            }
            Ok(())
        })
        .await
    })?;
    if run.args.json {
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
    } else {
        writeln!(out, "{report}")?;
    }
    out.flush()?;
    ensure!(report.errors == 0, "{} failed", counted(report.errors as usize, "action"));
    Ok(())
}

async fn open_tables(
    run: &Arc<Run>,
    spectator_runtime: &runtime::Handle,
    tables: &mut JoinSet<anyhow::Result<Duel>>,
) -> anyhow::Result<()> {
    let Args { url, spectators, .. } = &run.args;
    let (server, count) = (Client::new(url)?, usize::from(run.args.tables.get()));
    let catalog = server.call_raw(Method::Get, "catalog", Vec::new()).await;
    catalog.with_context(|| format!("cannot use {url}"))?;
    let guest = async |name| with_retries(|| server.guest(name)).await;
    let pairs: Vec<[Client; 2]> = stream::iter(0..count.min(MAX_PAIRS))
        .map(async |_| anyhow::Ok([guest("Bench host").await?, guest("Bench guest").await?]))
        .buffer_unordered(OPENINGS_AT_ONCE)
        .try_collect()
        .await?;

    let style = if run.args.steady { Style::Steady } else { Style::Any };
    let config = Arc::new(DuelConfig { url: url.clone(), terms: terms(&run.args), style });
    let open = async |pair: &[Client; 2]| {
        let duel = Duel::open(Arc::clone(&config), pair.clone()).await?;
        for _ in 0..*spectators {
            spectator_runtime.spawn(spectator::watch_duel(url.clone(), duel.table())).await??;
        }
        anyhow::Ok(duel)
    };
    let mut opened =
        stream::iter(pairs.iter().cycle().take(count)).map(open).buffer_unordered(OPENINGS_AT_ONCE);
    while let Some(duel) = opened.try_next().await? {
        tables.spawn(play(Arc::clone(run), duel));
    }
    Ok(())
}

/// The default terms, clocks and undo included, but out of the public list.
fn terms(args: &Args) -> NewTable {
    let mut terms = NewTable::default();
    terms.private = true;
    // Random play stalls within some 400 actions, unless it is given more rounds.
    terms.settings.stall_rounds = (args.skip > 200).then_some(100);
    terms
}

async fn play(run: Arc<Run>, mut duel: Duel) -> anyhow::Result<Duel> {
    let Args { skip, idle, actions, pace_ms, .. } = run.args;
    duel.advance_to(skip).await?;
    duel.listen_during(run.start.wait()).await?;
    if idle {
        duel.listen_during(std::future::pending::<()>()).await?;
    }
    let pace = Duration::from_millis(pace_ms.into());
    // The first pause spreads the tables over one period.
    let mut pause = pace.mul_f64(rand::random());
    for _ in 0..actions.map_or(u32::MAX, NonZero::get) {
        if !pause.is_zero() {
            duel.listen_during(sleep(pause)).await?;
        }
        match duel.act().await {
            Ok(action) => run.stats.count(&action),
            Err(error) => {
                run.stats.count_error(&error);
                duel.start_afresh().await?;
            }
        }
        pause = pace.mul_f64(rand::random_range(0.5..1.5));
    }
    Ok(duel)
}

async fn measure(
    run: &Run,
    all_done: impl Future<Output = anyhow::Result<()>>,
) -> anyhow::Result<Report> {
    tokio::pin!(all_done);
    let warm = async {
        run.start.wait().await;
        if run.args.actions.is_none() {
            sleep(run.args.warmup).await;
        }
    };
    tokio::select! {
        biased;
        () = warm => {}
        Err(error) = &mut all_done => return Err(error),
    }
    eprintln!("Measuring for up to {:?}.", run.args.seconds);
    let since = run.stats.reset();
    timeout(run.args.seconds, all_done).await.unwrap_or(Ok(()))?;
    Ok(run.stats.report(since))
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    match Duration::try_from_secs_f64(text.parse()?) {
        Ok(time) if time.as_secs() <= 86_400 => Ok(time),
        _ => bail!("give a number of seconds from 0 to 86400"),
    }
}
