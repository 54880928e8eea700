//! Small helpers that any folder may use. They call nothing else in the server but `error`.

pub mod codec;
pub mod confusable;
pub mod decode_errors;
pub mod json;
pub mod json_depth;
pub mod keyed_semaphore;
pub mod lru;
pub mod metrics;
pub mod name_replacer;
pub mod panics;
pub mod request_limiter;
pub mod secret;
pub mod text;
pub mod time;
pub mod workers;
