//! The findings that have lately cleared, for whoever follows a link from an old notification.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use jiff::Timestamp;

use super::Finding;

const MOST_CLEARED: usize = 200;
/// Of all that clear at once. A storm's chains would pin their scattered sentences, and so keep its memory from being given back.
const MOST_CHAIN_ENTRIES: usize = 50;

#[derive(Debug)]
pub struct Cleared {
    pub at: Timestamp,
    /// As it was last reported, but without its chain if it cleared in a storm.
    pub finding: Finding,
}

#[derive(Default)]
pub struct RecentlyCleared {
    cleared: VecDeque<Arc<Cleared>>,
}

impl RecentlyCleared {
    /// Notes what was reported `before` and is not among `findings`. Returns all that has cleared, newest first.
    pub fn follow(&mut self, before: &[Arc<Finding>], findings: &[Arc<Finding>], now: Timestamp) -> Vec<Arc<Cleared>> {
        let ids: HashSet<&str> = findings.iter().map(|finding| &*finding.id).collect();
        self.cleared.retain(|cleared| !ids.contains(&*cleared.finding.id));
        // If too many clear at once, the worst are kept.
        let gone: Vec<_> = before.iter().filter(|finding| !ids.contains(&*finding.id)).take(MOST_CLEARED).collect();
        let is_storm = gone.iter().map(|finding| finding.chain.entries().len()).sum::<usize>() > MOST_CHAIN_ENTRIES;
        for finding in gone.into_iter().rev() {
            let chain = if is_storm { Default::default() } else { finding.chain.clone() };
            let finding = Finding { chain, ..Finding::clone(finding) };
            self.cleared.push_front(Arc::new(Cleared { at: now, finding }));
        }
        self.cleared.truncate(MOST_CLEARED);
        self.cleared.iter().cloned().collect()
    }
}
