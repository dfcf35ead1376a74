//! Services that cannot take the traffic that is meant for them.

mod addresses;
mod backends;
mod callers;
mod gateways;
mod load_balancer;
mod parents;
mod routes;

use std::collections::HashSet;

use jiff::SignedDuration;

use crate::diagnosis::model::{Stuck, Symptoms};
use crate::facts::Key;

pub use addresses::dead_addresses;
pub use backends::missing_backends;
pub use callers::called_services;
pub use gateways::broken_gateways;
pub use load_balancer::missing_addresses;
pub use parents::unserved_routes;
pub use routes::dead_routes;

/// How long a Service may be without endpoints.
const PATIENCE: SignedDuration = SignedDuration::from_mins(3);

/// These have a symptom already.
fn dead_webhook_services(found: &Symptoms) -> HashSet<Key> {
    let dead = found.all.iter().filter(|symptom| matches!(symptom.stuck, Stuck::DeadWebhook(_)));
    dead.map(|symptom| symptom.object.key.clone()).collect()
}
