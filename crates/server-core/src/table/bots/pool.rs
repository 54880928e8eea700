//! The threads that all built-in bots share, and whose bot runs next.
//!
//! Bots that play a person go first. Within each priority an account has no more bots in the queue
//! than there are threads, so accounts take turns however many tables each has. Analysis comes last.

use std::{
    num::NonZero,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use tokio::{
    sync::{Mutex, Semaphore, oneshot, watch},
    task::spawn_blocking,
    time::timeout,
};
use twister_bots::DEFAULT_NODES;
use twister_protocol::AccountId;

use crate::{
    util::keyed_semaphore::{KeyedSemaphore, acquire},
    util::metrics::METRICS,
};

/// The nodes that a bot is trusted to visit in a millisecond. An idle core does ten times as many.
const NODES_PER_MILLISECOND: u128 = 2;

/// Whose share of the threads a bot uses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Priority {
    /// A person at its table.
    Person(AccountId),
    /// A bot account at its table, or else the host.
    Background(AccountId),
    /// A turn of a finished game. It starts only while a thread is free, and no bot waits for it.
    Analysis,
}

pub struct BotPool {
    threads: usize,
    by_account: KeyedSemaphore<Priority>,
    /// People's bots count only each other, so they never wait for a background decision to end.
    for_people: Arc<Semaphore>,
    background_queue: Mutex<()>,
    /// Bots do not count it, so it is kept to one thread.
    for_analysis: Arc<Semaphore>,
    /// People's bots that wait or think, and background ones that think.
    demand: watch::Sender<usize>,
    /// How long a thread sleeps for each second of work, where the share is not a whole number of
    /// cores.
    rest: f64,
}

/// One bot's part of [`BotPool::demand`].
struct Demand(watch::Sender<usize>);

impl BotPool {
    /// `percent` of this machine's cores.
    pub(crate) fn with_share(percent: u32) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self::with_cores(cores as f64 * f64::from(percent.clamp(1, 100)) / 100.0)
    }

    fn with_cores(cores: f64) -> Self {
        let threads = cores.ceil() as usize;
        Self {
            threads,
            by_account: KeyedSemaphore::new(threads),
            for_people: Arc::new(Semaphore::new(threads)),
            background_queue: Mutex::default(),
            for_analysis: Arc::new(Semaphore::new(1)),
            demand: watch::Sender::new(0),
            rest: cores.ceil() / cores - 1.0,
        }
    }

    /// Runs `think` off the async threads, with the nodes that it may visit: all, unless `time_limit`
    /// is nearly used up. None if it fails, or has no answer within `time_limit`.
    pub async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        time_limit: Duration,
        think: impl FnOnce(u32) -> T + Send + 'static,
    ) -> Option<T> {
        let asked = Instant::now();
        let mut nodes = 0;
        let answer = async {
            let permits = self.wait_for_thread(priority).await;
            let waits = METRICS.bot_wait_seconds.with_label_values(&[priority.label()]);
            waits.observe(asked.elapsed().as_secs_f64());
            nodes = budget(time_limit.saturating_sub(asked.elapsed()));
            let (rest, (tell, told)) = (self.rest, oneshot::channel());
            // The thread stays taken until the work is done, even if nobody waits for it any more.
            spawn_blocking(move || {
                let began = Instant::now();
                tell.send(think(nodes)).ok();
                thread::sleep(began.elapsed().mul_f64(rest));
                drop(permits);
            });
            told.await.ok()
        };
        let answer = timeout(time_limit, answer).await;
        if nodes < DEFAULT_NODES || answer.is_err() {
            METRICS.bot_hurried.inc();
        }
        answer.ok()?
    }

    async fn wait_for_thread(&self, priority: Priority) -> impl Send + use<> {
        let urgent = matches!(priority, Priority::Person(_)).then(|| Demand::new(&self.demand));
        let own = self.by_account.acquire(priority).await;
        if urgent.is_some() {
            return (Some(acquire(Arc::clone(&self.for_people)).await), urgent, own);
        }
        if priority == Priority::Analysis {
            let thread = acquire(Arc::clone(&self.for_analysis)).await;
            self.wait_for_free_thread().await;
            return (Some(thread), None, own);
        }
        let _first = self.background_queue.lock().await;
        self.wait_for_free_thread().await;
        (None, Some(Demand::new(&self.demand)), own)
    }

    async fn wait_for_free_thread(&self) {
        self.demand.subscribe().wait_for(|&demand| demand < self.threads).await.ok();
    }
}

fn budget(time: Duration) -> u32 {
    u128::from(DEFAULT_NODES).min(time.as_millis() * NODES_PER_MILLISECOND) as u32
}

impl Priority {
    const fn label(self) -> &'static str {
        match self {
            Self::Person(_) => "person",
            Self::Background(_) => "background",
            Self::Analysis => "analysis",
        }
    }
}

impl Demand {
    fn new(total: &watch::Sender<usize>) -> Self {
        total.send_modify(|total| *total += 1);
        Self(total.clone())
    }
}

impl Drop for Demand {
    fn drop(&mut self) {
        self.0.send_modify(|total| *total -= 1);
    }
}

#[cfg(test)]
mod tests {
    use std::{pin::pin, sync::mpsc};

    use futures_util::{future::join_all, poll};

    use super::*;

    const LONG: Duration = Duration::MAX;

    fn person() -> Priority {
        Priority::Person(AccountId::random())
    }

    fn background() -> Priority {
        Priority::Background(AccountId::random())
    }

    /// Takes a thread until the sender is dropped, though its bot has stopped waiting.
    async fn occupy(bot_pool: &BotPool, priority: Priority) -> mpsc::Sender<()> {
        let (release, released) = mpsc::channel();
        assert!(poll!(pin!(bot_pool.run(priority, LONG, move |_| released.recv()))).is_pending());
        release
    }

    /// Queues bots behind a taken thread. Returns their indices and budgets, as they got to think.
    async fn serve(queue: &[Priority]) -> Vec<(usize, u32)> {
        let (bot_pool, (tell, told)) = (BotPool::with_cores(1.0), mpsc::channel());
        let release = occupy(&bot_pool, person()).await;
        let mut queue = pin!(join_all(queue.iter().enumerate().map(|(index, &priority)| {
            let tell = tell.clone();
            bot_pool.run(priority, LONG, move |nodes| tell.send((index, nodes)))
        })));
        assert!(poll!(&mut queue).is_pending());
        drop(release);
        queue.await;
        told.try_iter().collect()
    }

    #[tokio::test]
    async fn people_go_first_and_accounts_take_turns_each_with_the_whole_budget() {
        let (busy_host, host, busy_player) = (background(), background(), person());
        let queue = [busy_host, busy_host, host, busy_player, busy_player, person()];
        assert_eq!(serve(&queue).await, [3, 5, 4, 0, 2, 1].map(|index| (index, DEFAULT_NODES)));
    }

    #[tokio::test]
    async fn a_person_does_not_wait_for_a_background_decision() {
        let bot_pool = BotPool::with_cores(1.0);
        let _taken = occupy(&bot_pool, background()).await;
        assert_eq!(bot_pool.run(person(), LONG, |nodes| nodes).await, Some(DEFAULT_NODES));
        assert_eq!(bot_pool.run(background(), Duration::from_millis(20), |_| ()).await, None);
    }

    #[tokio::test]
    async fn analysis_waits_for_any_bot_and_no_bot_waits_for_analysis() {
        let bot_pool = BotPool::with_cores(1.0);
        let bot = occupy(&bot_pool, background()).await;
        let soon = Duration::from_millis(20);
        assert_eq!(bot_pool.run(Priority::Analysis, soon, |_| ()).await, None);
        drop(bot);
        assert_eq!(bot_pool.run(Priority::Analysis, LONG, |_| ()).await, Some(()));
        drop(bot_pool.by_account.acquire(Priority::Analysis).await);

        let _analysis = occupy(&bot_pool, Priority::Analysis).await;
        let mut more =
            pin!(join_all((0..50).map(|_| bot_pool.run(Priority::Analysis, LONG, |_| ()))));
        assert!(poll!(&mut more).is_pending());
        for priority in [background(), person()] {
            assert_eq!(bot_pool.run(priority, LONG, |nodes| nodes).await, Some(DEFAULT_NODES));
        }
    }

    #[test]
    fn only_a_short_clock_lowers_the_budget() {
        assert_eq!([100, 500].map(Duration::from_millis).map(budget), [200, DEFAULT_NODES]);
    }

    #[tokio::test]
    async fn a_bot_that_gets_no_thread_in_time_gives_up() {
        let bot_pool = BotPool::with_cores(2.0);
        let _first = occupy(&bot_pool, person()).await;
        assert_eq!(bot_pool.run(person(), LONG, |_| "second thread").await, Some("second thread"));
        drop(bot_pool.for_people.acquire().await);
        let _second = occupy(&bot_pool, person()).await;
        assert_eq!(bot_pool.run(person(), Duration::from_millis(20), |_| "third").await, None);
    }

    #[tokio::test]
    async fn a_bot_that_fails_gives_back_its_thread() {
        let (bot_pool, host) = (BotPool::with_cores(1.0), background());
        assert_eq!(bot_pool.run(host, LONG, |_| -> u8 { panic!("a faulty bot") }).await, None);
        assert_eq!(bot_pool.run(host, LONG, |_| 1).await, Some(1));
    }

    #[test]
    fn part_of_a_core_is_a_thread_that_sleeps_between_jobs() {
        let shape = |cores| (BotPool::with_cores(cores).threads, BotPool::with_cores(cores).rest);
        assert_eq!([0.25, 1.0, 1.6].map(shape), [(1, 3.0), (1, 0.0), (2, 0.25)]);
    }
}
