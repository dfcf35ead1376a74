//! What is remembered of the past, which the API does not keep.
//!
//! To remember something new, give it a [`Record`] type with a bound in `bounds.rs`, and a [`Windows`] in [`History`],
//! which `advance` expires. Feed it from `Facts::put`, which sees each object before and after a change.
//! What must end with its object belongs in that object's fact instead: see `Fact::inherit`.

pub(super) mod bounds;
mod former_services;
mod probe_counters;
mod throttling;
mod traffic;
mod usage;
mod window;

pub use bounds::{PROBE_WINDOW, RECENT_CALLS, RUNS_KEPT};
pub use former_services::*;
pub use probe_counters::*;
pub use throttling::*;
pub use traffic::*;
pub use usage::*;
pub use window::{Record, Window, Windows};

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{Key, Source, View};

#[derive(Debug, Default)]
pub(super) struct History {
    pub probes: ProbeCounters,
    pub traffic: Traffic,
    pub usage: Usage,
    pub former_services: FormerServices,
    /// Since when no container has failed in the way that a crash log is of.
    pub idle_crash_logs: BTreeMap<Key, Timestamp>,
}

impl History {
    /// Moves every window on to the view's time.
    pub fn advance(&mut self, view: &View) {
        self.probes.kubelets.expire(view.now);
        self.former_services.expire(view.now);
        // Without pods no address has an owner, so the readings wait, and what they would renew must too.
        if view.can_see(Source::Pods) {
            self.usage.advance(view);
            self.traffic.add_readings(view);
            self.traffic.totals.expire(view.now);
            self.traffic.rejected.expire(view.now);
        }
    }
}
