//! Bounds the open connections without ever making a new one wait: it may be the scrape.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

/// Leaves room for the watches, kubelets and taps under the common limit of 1,024 files.
const MOST_CONNECTIONS: usize = 512;
/// From the start of one request to the start of the next, so it also ends a client that does not read.
const LONGEST_EXCHANGE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct ConnectionLimit(Mutex<Table>);

#[derive(Default)]
struct Table {
    next_id: u64,
    open: HashMap<u64, Entry>,
}

struct Entry {
    peer: IpAddr,
    active: Instant,
    evicted: Arc<Notify>,
}

pub struct Slot {
    limit: Arc<ConnectionLimit>,
    id: u64,
    evicted: Arc<Notify>,
}

impl ConnectionLimit {
    pub fn take(self: &Arc<Self>, peer: IpAddr) -> Slot {
        if self.table().open.len() >= MOST_CONNECTIONS {
            self.evict_one();
        }
        let (mut table, evicted) = (self.table(), Arc::new(Notify::new()));
        table.next_id += 1;
        let id = table.next_id;
        table.open.insert(id, Entry { peer, active: Instant::now(), evicted: evicted.clone() });
        Slot { limit: self.clone(), id, evicted }
    }

    /// Ends the stalest connection of the address that has the most.
    pub fn evict_one(&self) {
        let open = &mut self.table().open;
        let mut counts = HashMap::<IpAddr, usize>::new();
        open.values().for_each(|entry| *counts.entry(entry.peer).or_default() += 1);
        let victim = open.iter().min_by_key(|(id, entry)| (usize::MAX - counts[&entry.peer], entry.active, **id));
        if let Some(entry) = victim.map(|(id, _)| *id).and_then(|id| open.remove(&id)) {
            entry.evicted.notify_one();
        }
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Slot {
    pub fn note_request(&self) {
        self.limit.table().open.entry(self.id).and_modify(|entry| entry.active = Instant::now());
    }

    /// Completes when the connection must end.
    pub async fn must_close(&self) {
        while let Some(deadline) = self.deadline().filter(|deadline| Instant::now() < *deadline) {
            let _ = timeout_at(deadline, self.evicted.notified()).await;
        }
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.limit.table().open.get(&self.id)?.active + LONGEST_EXCHANGE)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.limit.table().open.remove(&self.id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_with_the_most_connections_makes_room() {
        let limit = Arc::<ConnectionLimit>::default();
        let scraper = limit.take([10, 0, 0, 1].into());
        let crowd: Vec<_> = (0..MOST_CONNECTIONS + 9).map(|_| limit.take([10, 0, 0, 2].into())).collect();
        assert!(scraper.deadline().is_some());
        let lost: Vec<_> = (0..crowd.len()).filter(|index| crowd[*index].deadline().is_none()).collect();
        assert_eq!(lost, Vec::from_iter(0..10));
    }
}
