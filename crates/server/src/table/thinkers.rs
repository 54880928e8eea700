//! The share of the machine that all built-in bots think in.

use std::{
    num::NonZero,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use tokio::{
    sync::{Semaphore, oneshot},
    task::spawn_blocking,
    time::timeout,
};
use twister_bots::DEFAULT_NODES;

/// The nodes that a bot is trusted to visit in a millisecond. An idle core does ten times as many.
const NODES_A_MILLISECOND: u128 = 2;

pub(super) struct Thinkers {
    threads: usize,
    free: Arc<Semaphore>,
    /// Each bot that waits for a thread holds a copy.
    queue: Arc<()>,
    /// How long a thread rests for each second of thought, where the share is no whole number of cores.
    rest: f64,
}

impl Thinkers {
    /// `percent` of this machine's cores.
    pub(super) fn with_share(percent: u32) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self::with_cores(cores as f64 * f64::from(percent.clamp(1, 100)) / 100.0)
    }

    fn with_cores(cores: f64) -> Self {
        let threads = cores.ceil() as usize;
        let free = Arc::new(Semaphore::new(threads));
        Self { threads, free, queue: Arc::default(), rest: cores.ceil() / cores - 1.0 }
    }

    /// Runs `think` off the async threads, with the nodes that it may visit: the fewer, the more
    /// bots are waiting behind it. None if it fails, or has no answer within `patience`.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        patience: Duration,
        think: impl FnOnce(u32) -> T + Send + 'static,
    ) -> Option<T> {
        let asked = Instant::now();
        let answer = async {
            let place = self.queue.clone();
            let thread = self.free.clone().acquire_owned().await.ok()?;
            drop(place);
            let (nodes, rest) = (self.budget(patience.saturating_sub(asked.elapsed())), self.rest);
            let (tell, told) = oneshot::channel();
            // The thread stays taken until the work is done, even if nobody waits for it any more.
            spawn_blocking(move || {
                let began = Instant::now();
                tell.send(think(nodes)).ok();
                thread::sleep(began.elapsed().mul_f64(rest));
                drop(thread);
            });
            told.await.ok()
        };
        timeout(patience, answer).await.ok()?
    }

    fn budget(&self, time: Duration) -> u32 {
        let waiting = Arc::strong_count(&self.queue) - 1;
        let share = DEFAULT_NODES as usize * self.threads / (self.threads + waiting);
        (share as u128).min(time.as_millis() * NODES_A_MILLISECOND) as u32
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::{future::join_all, poll};

    use super::*;

    /// Takes a thread until the sender is dropped, though its bot has stopped waiting.
    async fn occupy(thinkers: &Thinkers) -> mpsc::Sender<()> {
        let (release, released) = mpsc::channel();
        let stuck = std::pin::pin!(thinkers.run(Duration::MAX, move |_| released.recv()));
        assert!(poll!(stuck).is_pending());
        release
    }

    #[tokio::test]
    async fn a_bot_alone_has_the_whole_budget_unless_its_clock_is_short() {
        let thinkers = Thinkers::with_cores(1.0);
        assert_eq!(thinkers.run(Duration::MAX, |nodes| nodes).await, Some(DEFAULT_NODES));
        assert_eq!(thinkers.budget(Duration::from_millis(100)), 200);
    }

    #[tokio::test]
    async fn bots_in_a_queue_share_the_budget_of_one() {
        let thinkers = Thinkers::with_cores(1.0);
        let release = occupy(&thinkers).await;
        let queue = join_all((0..4).map(|_| thinkers.run(Duration::MAX, |nodes| nodes)));
        let mut queue = std::pin::pin!(queue);
        assert!(poll!(&mut queue).is_pending());
        drop(release);
        assert_eq!(queue.await, [4, 3, 2, 1].map(|sharing| Some(DEFAULT_NODES / sharing)));
    }

    #[tokio::test]
    async fn a_bot_that_gets_no_thread_in_time_gives_up() {
        let thinkers = Thinkers::with_cores(2.0);
        let _first = occupy(&thinkers).await;
        assert_eq!(thinkers.run(Duration::MAX, |_| "second thread").await, Some("second thread"));
        drop(thinkers.free.acquire().await);
        let _second = occupy(&thinkers).await;
        assert_eq!(thinkers.run(Duration::from_millis(20), |_| "third thread").await, None);
    }

    #[tokio::test]
    async fn a_bot_that_fails_gives_back_its_thread() {
        let thinkers = Thinkers::with_cores(1.0);
        assert_eq!(thinkers.run(Duration::MAX, |_| -> u8 { panic!("a faulty bot") }).await, None);
        assert_eq!(thinkers.run(Duration::MAX, |_| 1).await, Some(1));
    }

    #[test]
    fn part_of_a_core_is_a_thread_that_rests() {
        let shape = |cores| (Thinkers::with_cores(cores).threads, Thinkers::with_cores(cores).rest);
        assert_eq!([0.25, 1.0, 1.6].map(shape), [(1, 3.0), (1, 0.0), (2, 0.25)]);
    }
}
