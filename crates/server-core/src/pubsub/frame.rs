//! A message as it is written to sockets.

use std::{collections::HashMap, sync::Arc};

use serde::{Deserialize, Serialize};
use tokio_tungstenite::tungstenite::Utf8Bytes;
use twister_protocol::{ApiError, ServerMessage, TableInfo};
use twister_text::{Language, Text};

use super::chat_filter::Chat;
use crate::{
    error::RequestError,
    language::{Translate, all_but_english, english},
    util::{json, metrics::METRICS},
};

/// A message as JSON, cheap to share between sockets.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "BetweenNodes", into = "BetweenNodes")]
pub struct Frame {
    pub text: Utf8Bytes,
    /// The step that it brings its reader up to, if it is an update.
    pub seq: Option<u32>,
    pub(crate) variants: Option<Arc<Variants>>,
}

/// How a frame differs between its readers. Most frames are the same for all.
#[derive(Serialize, Deserialize)]
pub(crate) enum Variants {
    /// The frame in other languages than English, by their tags.
    Translations(HashMap<String, Frame>),
    /// Its lines, which some readers have blocked.
    Chat(Chat),
}

type BetweenNodes = (String, Option<u32>, Option<Arc<Variants>>);

impl Frame {
    pub fn new(message: &impl Serialize, seq: Option<u32>) -> Self {
        let text = json::bytes(message).try_into().expect("JSON is UTF-8");
        Self { text, seq, variants: None }
    }

    /// A message with words in it. It is encoded once in each language, so that its sender need not
    /// know who reads it, or on which node.
    pub fn worded(message: &dyn Fn(&Language) -> ServerMessage) -> Self {
        let translation = |language: &Language| (language.tag().into(), message(language).into());
        let translations = all_but_english().iter().map(translation).collect();
        let variants = Some(Arc::new(Variants::Translations(translations)));
        Self { variants, ..message(english()).into() }
    }

    /// `message` adds what is known of the request.
    pub fn refusal(error: &RequestError, message: &dyn Fn(ApiError) -> ServerMessage) -> Self {
        METRICS.refusals.with_label_values(&["socket", &error.code]).inc();
        Self::worded(&|language| message(error.in_language(language)))
    }

    pub fn reconnect(cause: &Text) -> Self {
        Self::worded(&|language| ServerMessage::Reconnect { cause: language.say(cause) })
    }

    pub fn seated(table: &TableInfo) -> Self {
        Self::worded(&|it| ServerMessage::Seated { table: Box::new(table.clone().translated(it)) })
    }

    pub fn listed(table: &TableInfo) -> Self {
        Self::worded(&|it| ServerMessage::Listed { table: Box::new(table.clone().translated(it)) })
    }

    /// The one encoding that a reader of `language` is sent.
    pub(crate) fn for_reader(mut self, language: Option<&Language>) -> Self {
        match (self.variants.take().as_deref(), language) {
            (Some(Variants::Translations(all)), Some(language)) => {
                all.get(language.tag()).cloned().unwrap_or(self)
            }
            _ => self,
        }
    }

    pub(super) fn chat(&self) -> Option<&Chat> {
        match self.variants.as_deref()? {
            Variants::Chat(chat) => Some(chat),
            Variants::Translations(_) => None,
        }
    }
}

impl From<ServerMessage> for Frame {
    fn from(message: ServerMessage) -> Self {
        let frame = Self::new(&message, None);
        Self { variants: Chat::of(message).map(|chat| Arc::new(Variants::Chat(chat))), ..frame }
    }
}

impl From<BetweenNodes> for Frame {
    fn from((text, seq, variants): BetweenNodes) -> Self {
        Self { text: text.into(), seq, variants }
    }
}

impl From<Frame> for BetweenNodes {
    fn from(frame: Frame) -> Self {
        (frame.text.as_str().into(), frame.seq, frame.variants)
    }
}
