//! Why a client's request is refused, before it is known in which language.

use std::fmt;

use serde::{Deserialize, Serialize};
use twister_protocol::{ApiError, ErrorCode};
use twister_rules::Refusal;
use twister_text::{Language, Text};

use crate::language::english;

pub type Result<T, E = RequestError> = std::result::Result<T, E>;

/// A [`RequestError`] from a variant of [`ErrorCode`], then the key and arguments of its `text!`.
#[macro_export]
macro_rules! request_error {
    ($code:ident, $($text:tt)+) => {
        $crate::error::RequestError::new(
            twister_protocol::ErrorCode::$code,
            twister_text::text!($($text)+),
        )
    };
}

pub use request_error;

/// An [`ApiError`] whose message has yet to be worded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RequestError {
    pub code: String,
    pub text: Text,
    pub retryable: bool,
}

impl RequestError {
    pub fn new(code: ErrorCode, text: Text) -> Self {
        Self { code: code.to_string(), text, retryable: code.is_retryable() }
    }

    pub fn is(&self, code: ErrorCode) -> bool {
        self.code == code.as_ref()
    }

    pub fn in_language(&self, language: &Language) -> ApiError {
        let error = ApiError::builder().code(self.code.clone()).retryable(self.retryable);
        error.message(language.say(&self.text)).build()
    }

    /// Its message in English.
    pub fn message(&self) -> String {
        english().say(&self.text)
    }
}

impl fmt::Display for RequestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_language(english()).fmt(f)
    }
}

impl From<Refusal> for RequestError {
    fn from(refusal: Refusal) -> Self {
        Self { code: refusal.code().into(), text: refusal.text(), retryable: false }
    }
}
