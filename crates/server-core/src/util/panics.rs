//! Catching a panic, so that it ends only the work that caused it.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

/// None if `work` panics, after which whatever it was changing in memory is not to be trusted.
pub fn catch_panic<T>(work: impl Future<Output = T>) -> impl Future<Output = Option<T>> {
    AssertUnwindSafe(work).catch_unwind().map(Result::ok)
}
