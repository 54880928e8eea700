//! Small helpers that any folder may use. They call nothing else in the server but `error`.

pub(crate) mod codec;
pub(crate) mod confusable;
pub(crate) mod decode_errors;
pub(crate) mod json;
pub(crate) mod keyed_semaphore;
pub(crate) mod lru;
pub(crate) mod metrics;
pub(crate) mod name_replacer;
pub(crate) mod panics;
pub(crate) mod secret;
pub(crate) mod text;
pub(crate) mod time;
pub(crate) mod workers;
