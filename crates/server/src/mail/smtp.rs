//! The operator's mail server, and what its answers mean.

use std::time::Duration;

use lettre::{
    Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor, message::Mailbox,
    transport::smtp::extension::ClientId,
};
use tokio::time::timeout;
use url::Url;

use crate::config::Config;

/// lettre's own timeout covers only connecting.
pub(super) const SENDING_TIME: Duration = Duration::from_secs(30);

pub(crate) struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    pub(super) from: Mailbox,
    /// What links start with, such as `https://example.org`.
    pub(super) site: String,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Outcome {
    Sent,
    /// Sending the same mail again would not help.
    Refused,
    Failed,
}

impl Mailer {
    /// None without `smtp`. An error never quotes that URL, which may hold a password.
    pub(crate) fn new(config: &Config) -> Result<Option<Self>, String> {
        let Some(smtp) = &config.smtp else { return Ok(None) };
        let public = config.public_url.as_deref().ok_or("--smtp needs --public-url, for links")?;
        let site = Url::parse(public).ok().filter(is_site).ok_or_else(|| {
            format!("--public-url {public:?} is not a site such as https://example.org")
        })?;
        let mut transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(smtp)
            .map_err(|cause| format!("--smtp is not a URL such as smtps://HOST ({cause})"))?;
        if let Some(domain) = site.domain() {
            transport = transport.hello_name(ClientId::Domain(domain.into()));
        }
        let from = match &config.mail_from {
            Some(from) => from.parse(),
            None => Address::new("twister", site.host_str().unwrap_or_default()).map(Into::into),
        };
        let from = from.map_err(|cause| format!("--mail-from needs an address ({cause})"))?;
        Ok(Some(Self {
            transport: transport.build(),
            from,
            site: site.origin().ascii_serialization(),
        }))
    }

    pub(super) async fn send(&self, message: Message) -> Outcome {
        let (outcome, cause) = match timeout(SENDING_TIME, self.transport.send(message)).await {
            Ok(Ok(_)) => return Outcome::Sent,
            // The text of a reply often quotes the address, so only its code is logged.
            Ok(Err(error)) => match error.status().map(u16::from) {
                Some(code) => (meaning_of(code), format!("the reply was {code}")),
                None => (Outcome::Failed, error.to_string()),
            },
            Err(_) => (Outcome::Failed, "no reply came in time".into()),
        };
        tracing::warn!(cause, retry = outcome == Outcome::Failed, "a mail was not sent");
        outcome
    }
}

fn is_site(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
        && url.as_str().trim_end_matches('/') == url.origin().ascii_serialization()
}

/// Other permanent errors, such as a wrong password, are for the operator to fix. Mail waits.
const fn meaning_of(code: u16) -> Outcome {
    match code {
        550..=554 => Outcome::Refused,
        _ => Outcome::Failed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sender(settings: &str) -> Result<String, String> {
        let mailer = Mailer::new(&toml::from_str(settings).unwrap())?.unwrap();
        Ok(format!("{} at {}", mailer.from, mailer.site))
    }

    #[test]
    fn the_sender_is_at_the_public_host_unless_one_is_given() {
        let settings = "smtp = 'smtp://localhost'\npublic_url = 'https://Club.example/'\n";
        assert_eq!(sender(settings).unwrap(), "twister@club.example at https://club.example");
        let named = sender(&format!("{settings}mail_from = 'Club <club@mail.example>'"));
        assert_eq!(named.unwrap(), "Club <club@mail.example> at https://club.example");
    }

    #[test]
    fn a_wrong_setting_is_named_without_the_password() {
        let (smtp, site) =
            ("smtp = 'smtp://me:hunter2@localhost'", "public_url = 'http://a.example'");
        for (settings, named) in [
            (smtp.to_owned(), "--smtp needs --public-url"),
            (format!("{smtp}\npublic_url = 'a.example'"), "--public-url"),
            (format!("{smtp}\npublic_url = 'http://a.example/games'"), "--public-url"),
            (format!("{smtp}\n{site}\nmail_from = 'Club'"), "--mail-from"),
            (format!("smtp = 'imap://me:hunter2@localhost'\n{site}"), "--smtp is"),
            (format!("smtp = 'smtp://me:hunter2#@localhost'\n{site}"), "--smtp is"),
            (format!("smtp = 'me:hunter2@localhost'\n{site}"), "--smtp is"),
        ] {
            let error = sender(&settings).unwrap_err();
            assert!(error.starts_with(named) && !error.contains("hunter2"), "{error}");
        }
    }
}
