//! Services that cannot take the traffic that is meant for them.

mod addresses;
mod backends;
mod callers;
mod gateways;
mod harm;
mod load_balancer;
mod needed;
mod parents;
mod users;

use std::collections::HashSet;

use jiff::SignedDuration;

use crate::diagnosis::model::{Stuck, Symptoms};
use crate::facts::Key;

pub use addresses::dead_addresses;
pub use backends::missing_backends;
pub use callers::called_services;
pub use gateways::broken_gateways;
pub use load_balancer::missing_addresses;
pub use needed::needed_services;
pub use parents::unserved_routes;

/// How long a Service may be without endpoints.
const PATIENCE: SignedDuration = SignedDuration::from_mins(3);
/// An upgrade may change a Service's ports a moment before its pods'.
const PORT_PATIENCE: SignedDuration = SignedDuration::from_mins(1);

/// These have a symptom already.
fn dead_webhook_services(found: &Symptoms) -> HashSet<Key> {
    let dead = found.all.iter().filter(|symptom| matches!(symptom.stuck, Stuck::DeadWebhook(_)));
    dead.map(|symptom| symptom.object.key.clone()).collect()
}
