//! What is known of a webhook or an aggregated API that the API server cannot call.

use jiff::Timestamp;

use crate::diagnosis::model::{Backends, Refused};
use crate::facts::{ApiService, CallFailure, Key, Observation, Service, Webhook, WebhookSet, Workload};
use crate::measures::webhooks::{Callers, Health};

/// A Service that webhooks call, and that is missing or has no ready endpoint.
#[derive(Debug)]
pub struct DeadWebhookService<'a> {
    pub service: &'a Key,
    pub health: Health<'a>,
    pub callers: Callers<'a>,
    /// Those of the callers that some request could reach.
    pub called: Vec<&'a Webhook>,
    pub backends: Backends<'a>,
    /// In a deadlock, the workloads that it needs and whose pods its own webhooks refuse.
    pub locked_out: Vec<&'a Workload>,
}

/// Webhooks whose backend is up, and which still cannot be called.
#[derive(Debug)]
pub struct FailingWebhook<'a> {
    /// None for a webhook that is called at a URL.
    pub service: Option<&'a Service>,
    pub configurations: Vec<&'a WebhookSet>,
    /// Those that have the fault. Empty for a webhook that is called at a URL.
    pub callers: Callers<'a>,
    pub fault: Fault,
    /// The newest failed call that somebody has reported.
    pub report: Option<&'a Observation>,
    pub refused: Vec<Refused<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The Service has no such port.
    WrongPort(u16),
    NoCa,
    CaExpired(Timestamp),
    CaExpiring(Timestamp),
    /// Only a failed call shows it.
    Call(CallFailure),
}

#[derive(Debug)]
pub struct UnavailableApi<'a> {
    pub api: &'a ApiService,
    /// It, and the other unavailable ones of the same Service.
    pub versions: Vec<&'a ApiService>,
    pub health: Health<'a>,
    pub backends: Backends<'a>,
}
