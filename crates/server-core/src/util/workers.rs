//! Slow work off the async threads, a few jobs of each kind at a time.
//!
//! Such a job cannot be cancelled, so it keeps its permit until it ends, even if the request that
//! asked for it has been given up.

use std::any::Any;

use tokio::{
    sync::Semaphore,
    task::{JoinError, spawn_blocking},
};

use crate::util::metrics::METRICS;

/// Reading a game's steps: to load a table, pack a game or show a replay.
pub(crate) static GAMES: Workers = Workers::new("games", 6);
/// Decoding, changing and ranking tournaments.
pub static TOURNAMENTS: Workers = Workers::new("tournaments", 4);
/// Encoding the responses that many followers share.
pub static RESPONSES: Workers = Workers::new("answers", 2);
/// Parsing a lobby's rooms and scenarios, or a list of entrants.
pub static FILES: Workers = Workers::new("files", 2);
/// Playing an attempt at a lesson or a puzzle.
pub static EXERCISES: Workers = Workers::new("exercises", 1);

type Job = Box<dyn FnOnce() -> Box<dyn Any + Send> + Send>;

pub struct Workers {
    kind: &'static str,
    permits: Semaphore,
}

impl Workers {
    const fn new(kind: &'static str, at_once: usize) -> Self {
        Self { kind, permits: Semaphore::const_new(at_once) }
    }

    /// Fails if `work` panics.
    pub async fn run<T: Send + 'static>(
        &'static self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let done = self.run_boxed(Box::new(|| Box::new(work()))).await?;
        Ok(*done.downcast().expect("it is what `work` returned"))
    }

    /// Not generic, so that tokio's task machinery is compiled once and not for each job.
    async fn run_boxed(&'static self, work: Job) -> Result<Box<dyn Any + Send>, JoinError> {
        let permit = self.permits.acquire().await;
        METRICS.jobs.with_label_values(&[self.kind]).inc();
        spawn_blocking(move || {
            let _permit = permit;
            work()
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_job_that_is_given_up_keeps_its_permit_until_it_ends() {
        static ONE: Workers = Workers::new("test", 1);
        let (release, released) = mpsc::channel::<()>();
        assert!(ONE.run(move || released.recv()).now_or_never().is_none());
        assert_eq!(ONE.permits.available_permits(), 0);
        drop(release);
        assert_eq!(ONE.run(|| "next").await.unwrap(), "next");
    }
}
