//! A semaphore for each key, so that one client's work waits behind its own and nobody else's.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub struct KeyedSemaphore<K> {
    semaphores: Mutex<HashMap<K, Weak<Semaphore>>>,
    permits: usize,
}

/// A lock for each key.
impl<K: Eq + Hash> Default for KeyedSemaphore<K> {
    fn default() -> Self {
        Self::new(1)
    }
}

impl<K: Eq + Hash> KeyedSemaphore<K> {
    pub fn new(permits: usize) -> Self {
        Self { semaphores: Mutex::default(), permits }
    }

    /// Those who wait for one key are served in order.
    pub async fn acquire(&self, key: K) -> OwnedSemaphorePermit {
        acquire(self.of(key)).await
    }

    pub fn of(&self, key: K) -> Arc<Semaphore> {
        let mut semaphores = self.semaphores.lock();
        semaphores.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            // Keys that are out of use are dropped before the map would grow.
            if semaphores.len() == semaphores.capacity() {
                semaphores.retain(|_, semaphore| semaphore.strong_count() > 0);
            }
            let semaphore = Arc::new(Semaphore::new(self.permits));
            semaphores.insert(key, Arc::downgrade(&semaphore));
            semaphore
        })
    }
}

pub async fn acquire(semaphore: Arc<Semaphore>) -> OwnedSemaphorePermit {
    semaphore.acquire_owned().await.expect("no semaphore is ever closed")
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn each_key_has_its_own_permits_and_unused_keys_are_forgotten() {
        let keyed = KeyedSemaphore::new(1);
        let _held = keyed.acquire(0).now_or_never().unwrap();
        assert!((1..50).all(|key| keyed.acquire(key).now_or_never().is_some()));
        assert!(keyed.acquire(0).now_or_never().is_none());
        assert!(keyed.semaphores.lock().len() < 10);
    }
}
