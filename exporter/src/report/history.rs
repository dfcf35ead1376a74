//! The findings that have lately cleared, for whoever follows a link from an old notification.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use jiff::Timestamp;

use super::Finding;

const MOST_CLEARED: usize = 200;

#[derive(Debug)]
pub struct Cleared {
    pub at: Timestamp,
    /// As it was last reported.
    pub finding: Finding,
}

#[derive(Default)]
pub struct History {
    live: Vec<Finding>,
    cleared: VecDeque<Arc<Cleared>>,
}

impl History {
    /// Notes what is reported now, and returns what has cleared, newest first.
    pub fn follow(&mut self, findings: &[Finding], now: Timestamp) -> Vec<Arc<Cleared>> {
        let ids: HashSet<&str> = findings.iter().map(|finding| &*finding.id).collect();
        self.cleared.retain(|cleared| !ids.contains(&*cleared.finding.id));
        // Worst last, so that those are kept if too many clear at once.
        for finding in self.live.drain(..).rev().filter(|finding| !ids.contains(&*finding.id)) {
            self.cleared.push_front(Arc::new(Cleared { at: now, finding }));
        }
        self.cleared.truncate(MOST_CLEARED);
        self.live.extend_from_slice(findings);
        self.cleared.iter().cloned().collect()
    }
}
