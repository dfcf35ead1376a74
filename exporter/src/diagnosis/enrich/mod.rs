//! What can be added to any finding, whatever its cause. An enricher is not told the cause.

mod change;
mod config_edit;
mod hook;
mod log_excerpt;
mod operator;
mod owned;
mod rollback;
mod rollout;
mod static_pod;
mod suspects;

pub use hook::name_hook;
pub use owned::send_to_owner;
pub use rollback::offer_rollback;

use crate::diagnosis::model::{Evidence, Excerpt, RecentChange, Step, StuckRollout, Symptom};
use crate::facts::{ObjectRef, View};

/// Each gets the root's symptoms, followed by those that it holds up.
type Enricher = fn(&View, &[&Symptom], &mut Enrichment);

const ENRICHERS: &[Enricher] =
    &[log_excerpt::enrich, change::enrich, config_edit::enrich, rollout::enrich, operator::enrich, static_pod::enrich];

#[derive(Default)]
pub struct Enrichment {
    pub evidence: Evidence,
    pub excerpt: Option<Box<Excerpt>>,
    /// More objects that the fault holds up.
    pub affects: Vec<ObjectRef>,
    /// The likeliest to matter first.
    pub changes: Vec<RecentChange>,
    pub rollout: Option<StuckRollout>,
    /// They follow the cause's own.
    pub steps: Vec<Step>,
}

pub fn enrich(view: &View, symptoms: &[&Symptom]) -> Enrichment {
    let mut enrichment = Enrichment::default();
    for enricher in ENRICHERS {
        enricher(view, symptoms, &mut enrichment);
    }
    enrichment
}
