//! The words and headers of a mail. It is plain text, and no header holds anything that a user
//! wrote but the checked address.

use std::error::Error;

use lettre::{
    Message,
    message::{
        Mailbox,
        header::{ContentType, HeaderName, HeaderValue},
    },
};
use twister_protocol::FORMER_PLAYER;
use twister_text::{Language, Text, ToText, text};
use uuid::Uuid;

use super::{links::Purpose, relevance::Item, smtp::Mailer};
use crate::{
    store::MailKind,
    util::time::{DAY, HOUR, MINUTE},
};

const MOST_LISTED: usize = 20;

pub(super) struct Draft {
    pub(super) kind: MailKind,
    pub(super) name: String,
    pub(super) address: String,
    pub(super) language: &'static Language,
    pub(super) items: Vec<Item>,
    pub(super) key: String,
}

impl Draft {
    pub(super) fn message(&self, mailer: &Mailer) -> Result<Message, Box<dyn Error>> {
        let Mailer { from, site, .. } = mailer;
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let sender = from.name.clone().unwrap_or_else(|| self.language.say(&text!("mail-sender")));
        let mut message = Message::builder()
            .from(Mailbox::new(Some(sender), from.email.clone()))
            .to(Mailbox::new(None, self.address.parse()?))
            .subject(self.language.say(&self.subject()))
            .message_id(Some(format!("<{}@{}>", Uuid::new_v4(), from.email.domain())))
            .header(ContentType::TEXT_PLAIN)
            .raw_header(header("MIME-Version", "1.0".into()))
            .raw_header(header("Content-Language", self.language.tag().into()))
            .raw_header(header("Auto-Submitted", "auto-generated".into()));
        // RFC 8058.
        if Purpose::of(self.kind) == Purpose::Unsubscribe {
            let url = format!("<{site}/api/v1/mail/unsubscribe?key={}>", self.key);
            message = message
                .raw_header(header("List-Unsubscribe", url))
                .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".into()));
        }
        let paragraphs = self.paragraphs(site).into_iter().map(|it| self.language.say(&it));
        Ok(message.body(Vec::from_iter(paragraphs).join("\n\n"))?)
    }

    fn subject(&self) -> Text {
        let count = self.items.len();
        match self.kind {
            MailKind::Confirmation => text!("mail-confirmation-subject"),
            MailKind::Reset => text!("mail-reset-subject"),
            MailKind::Turn => text!("mail-turn-subject", count),
            MailKind::Clock => text!("mail-clock-subject", count),
            MailKind::Challenge => text!("mail-challenge-subject", count),
            MailKind::Round => text!("mail-round-subject", count),
        }
    }

    fn paragraphs(&self, site: &str) -> Vec<Text> {
        let purpose = Purpose::of(self.kind);
        let (name, link) = (unlinked(&self.name), format!("{site}{}", purpose.page(&self.key)));
        match purpose {
            Purpose::Confirm => vec![text!("mail-confirmation", name, link)],
            Purpose::Reset => vec![text!("mail-reset", name, link)],
            Purpose::Unsubscribe => {
                let listed = self.items.iter().take(MOST_LISTED);
                let mut paragraphs = Vec::from_iter(listed.map(|item| self.entry(item, site)));
                if let count @ 1.. = self.items.len().saturating_sub(MOST_LISTED) {
                    paragraphs.push(text!("mail-more", count));
                }
                paragraphs.push(text!("mail-footer", name, link));
                paragraphs
            }
        }
    }

    fn entry(&self, item: &Item, site: &str) -> Text {
        let others = Text::list(item.others.iter().map(|(name, is_guest)| match is_guest {
            _ if name == FORMER_PLAYER => text!("former-player"),
            true => text!("mail-guest", name = unlinked(name)),
            false => unlinked(name).to_text(),
        }));
        let news = match self.kind {
            MailKind::Challenge => text!("mail-challenge", others),
            MailKind::Round => text!("mail-round", others),
            _ if item.others.is_empty() => text!("mail-turn-alone"),
            _ => text!("mail-turn", others),
        };
        // Not a date, since the reader's time zone is unknown.
        let time_left = item.time_left.map(|left| match left {
            _ if left >= 2 * DAY => text!("mail-days-left", count = left / DAY),
            _ if left >= 2 * HOUR => text!("mail-hours-left", count = left / HOUR),
            _ => text!("mail-minutes-left", count = left.max(0) / MINUTE),
        });
        let sentences = Text::sentences([news].into_iter().chain(time_left));
        Text::join(text!("between-lines"), [sentences, format!("{site}{}", item.page).to_text()])
    }
}

/// Mail programs make a link of whatever looks like one. A zero-width space stops that.
fn unlinked(name: &str) -> String {
    name.replace('.', ".\u{200b}").replace(':', ":\u{200b}")
}
