//! Calls that wait for a fault to pass.

use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use twister_client::Error;

/// Repeats a call until no fault is in its way.
pub(super) async fn persist<T, F>(call: impl FnMut() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<T, Error>>,
{
    let pauses = ConstantBuilder::new().with_delay(Duration::from_millis(500)).without_max_times();
    call.retry(pauses).when(Error::is_retryable).await
}
