//! A small cache that threads can share.

use std::{hash::Hash, sync::Arc};

use hashlink::LruCache;
use parking_lot::Mutex;

const KEPT: usize = 128;

/// The values last used.
pub struct Lru<K, V>(Mutex<LruCache<K, Arc<V>>>);

impl<K: Eq + Hash, V> Default for Lru<K, V> {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }
}

impl<K: Eq + Hash, V> Lru<K, V> {
    pub fn get(&self, key: &K) -> Option<Arc<V>> {
        self.0.lock().get(key).cloned()
    }

    pub fn insert(&self, key: K, value: Arc<V>) {
        self.0.lock().insert(key, value);
    }

    pub fn get_or_default(&self, key: K) -> Arc<V>
    where
        V: Default,
    {
        let mut values = self.0.lock();
        let value = values.get(&key).cloned().unwrap_or_default();
        values.insert(key, Arc::clone(&value));
        value
    }
}
