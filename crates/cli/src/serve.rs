//! `twister serve`.

use std::{
    io::{self, Write},
    net::SocketAddr,
    path::PathBuf,
};

use twister_server::{Config, Network, Origin, Server};

/// A flag wins over its environment variable, and either wins over the file.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The address to listen on; port 0 takes any free port [default: 127.0.0.1:8080]
    #[arg(long, value_name = "ADDR", env = "TWISTER_LISTEN")]
    listen: Option<SocketAddr>,
    /// Also listen here for plain TCP sockets, which carry one JSON message a line
    #[arg(long, value_name = "ADDR", env = "TWISTER_TCP")]
    tcp: Option<SocketAddr>,
    /// Serve /metrics here, to whoever can reach the address
    #[arg(long, value_name = "ADDR", env = "TWISTER_METRICS")]
    metrics: Option<SocketAddr>,
    /// The proxies whose X-Forwarded-For is believed, such as 127.0.0.1,10.0.0.0/8
    #[arg(long, value_name = "LIST", env = "TWISTER_TRUSTED_PROXIES", value_delimiter = ',')]
    trusted_proxies: Option<Vec<Network>>,
    /// The other sites whose pages may use the API, such as https://example.org, or * for all
    #[arg(long, value_name = "LIST", env = "TWISTER_ALLOWED_ORIGINS", value_delimiter = ',')]
    allowed_origins: Option<Vec<Origin>>,
    /// sqlite:PATH or postgres://… [default: sqlite:twister.db]
    #[arg(long, value_name = "URL", env = "TWISTER_DATABASE", hide_env_values = true)]
    database: Option<String>,
    /// nats://…, to serve together with other nodes on the same Postgres database
    #[arg(long, value_name = "URL", env = "TWISTER_NATS", hide_env_values = true)]
    nats: Option<String>,
    /// smtp://… or smtps://…, to send mail through; it needs --public-url
    #[arg(long, value_name = "URL", env = "TWISTER_SMTP", hide_env_values = true)]
    smtp: Option<String>,
    /// Where players reach the server, such as https://example.org, for links in mail
    #[arg(long, value_name = "URL", env = "TWISTER_PUBLIC_URL")]
    public_url: Option<String>,
    /// The sender of mail [default: twister at the host of --public-url]
    #[arg(long, value_name = "ADDRESS", env = "TWISTER_MAIL_FROM")]
    mail_from: Option<String>,
    /// A folder of room and scenario files to load on top of the built-in ones
    #[arg(long, value_name = "FOLDER", env = "TWISTER_CONTENT")]
    content: Option<PathBuf>,
    /// A text file of rules and privacy, which every page links to
    #[arg(long, value_name = "FILE", env = "TWISTER_PRIVACY_PAGE")]
    privacy_page: Option<PathBuf>,
    /// A TOML file of settings and limits
    #[arg(long, value_name = "FILE", env = "TWISTER_CONFIG")]
    config: Option<PathBuf>,
    /// For tests: a file that says how much time to skip
    #[arg(long, value_name = "FILE", env = "TWISTER_TIME_FILE", hide = true)]
    time_file: Option<PathBuf>,
    /// What to log on standard error, such as warn or info,twister_server=debug
    #[arg(long, value_name = "FILTER", env = "TWISTER_LOG", default_value = "info")]
    log: String,
}

#[tokio::main]
pub(crate) async fn run(args: Args, out: &mut impl Write) -> anyhow::Result<()> {
    crate::log::start(&args.log)?;

    let mut config = args.config.as_deref().map(Config::read).transpose()?.unwrap_or_default();
    config.listen = args.listen.unwrap_or(config.listen);
    config.tcp = args.tcp.or(config.tcp);
    config.metrics = args.metrics.or(config.metrics);
    config.trusted_proxies = args.trusted_proxies.unwrap_or(config.trusted_proxies);
    config.allowed_origins = args.allowed_origins.unwrap_or(config.allowed_origins);
    config.database = args.database.unwrap_or(config.database);
    config.nats = args.nats.or(config.nats);
    config.smtp = args.smtp.or(config.smtp);
    config.public_url = args.public_url.or(config.public_url);
    config.mail_from = args.mail_from.or(config.mail_from);
    config.content = args.content.or(config.content);
    config.privacy_page = args.privacy_page.or(config.privacy_page);
    config.time_file = args.time_file;

    // Each connection needs a file descriptor, and the usual soft limit is 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        eprintln!("warning: cannot raise the limit on open files: {error}");
    }

    let server = Server::start(config).await?;
    let asked_to_stop = stop_signal()?;
    writeln!(out, "Twister is listening on http://{}", server.address())?;
    Ok(server.run_until(asked_to_stop).await?)
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
