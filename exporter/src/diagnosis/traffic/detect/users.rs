//! What is seen to send requests that an obstacle stops: routes, running workloads and the API server.

use std::collections::BTreeSet;
use std::rc::Rc;

use hashbrown::HashSet;
use jiff::Timestamp;

use crate::diagnosis::model::{Dependent, Obstacle, Relation, Severity};
use crate::diagnosis::shared::calls::{Call, calls_to};
use crate::diagnosis::shared::routes::routes_to;
use crate::facts::{Backend, Key, ObjectRef, PortRef, Route, Service, View};
use crate::measures::webhooks;

const MOST_NAMED: usize = 2;

pub struct Users<'a> {
    routes: Vec<&'a Route>,
    calls: Vec<Call<'a>>,
    /// Each configuration with a webhook behind the port, and when it was made.
    webhooks: Vec<(ObjectRef, Timestamp)>,
    /// A workload whose log says that its calls fail.
    complainer: Option<ObjectRef>,
}

impl<'a> Users<'a> {
    pub fn of(view: &View<'a>, service: &Service, obstacle: &Obstacle) -> Self {
        let number = |port: &PortRef| service.ports.iter().find(|known| known.is(port)).map(|known| known.number);
        // One that asks for a port which the Service lacks would fail anyway, but it still shows that the Service is wanted.
        let is_stopped = |port: Option<&PortRef>| obstacle.stops(service, port.map(|port| number(port).unwrap_or(0)));
        let relies_on = |route: &Route, backend: &Backend| {
            // Beside rules, a default backend only serves the page for "not found".
            let is_a_fallback = backend.place.is_none() && route.backends.len() > 1;
            !is_a_fallback && (!route.is_a_canary || obstacle.port().is_some())
        };
        let routes = routes_to(view, &service.key).into_iter();
        let routes = routes.filter(|(route, backend)| relies_on(route, backend) && is_stopped(backend.port.as_ref()));
        let mut routes = Vec::from_iter(routes.map(|(route, _)| route));
        routes.dedup_by_key(|route| &route.object);
        // A program is often told its own address.
        let is_its_own = |call: &Call| {
            service.selector.select(&call.caller.template_labels)
                || matches!(obstacle, Obstacle::SelectsNothing { near_miss: Some(near), .. } if near.workload == *call.caller.known_as())
        };
        let mut calls = calls_to(view, &service.key);
        calls.retain(|call| !is_its_own(call) && obstacle.stops(service, call.port));
        calls.dedup_by_key(|call| call.caller.known_as());
        let hooks = obstacle.port().map(|_| webhook_ports(view)).unwrap_or_default();
        let hooks = hooks.iter().filter(|(key, port, ..)| *key == service.key && obstacle.stops(service, *port));
        let webhooks = hooks.map(|(.., object, created)| (object.clone(), *created)).collect();
        Self { routes, calls, webhooks, complainer: None }
    }

    pub fn has_routes(&self) -> bool {
        !self.routes.is_empty()
    }

    /// Keeps only the routes that have nothing else to send requests to.
    pub fn drop_side_paths(&mut self, service: &Key) {
        self.routes.retain(|route| !route.has_other_backends && route.backends.iter().all(|it| it.service == *service));
    }

    pub fn has_callers(&self) -> bool {
        !self.calls.is_empty()
    }

    pub fn add_complainer(&mut self, workload: Option<ObjectRef>) {
        self.complainer = workload;
    }

    /// None if there is no user.
    pub fn severity(&self) -> Option<Severity> {
        self.first_need().map(|_| if self.has_routes() { Severity::Critical } else { Severity::Warning })
    }

    pub fn first_need(&self) -> Option<Timestamp> {
        let routed = self.routes.iter().map(|route| route.edited);
        let called = self.calls.iter().map(|call| call.caller.created);
        routed.chain(called).chain(self.webhooks.iter().map(|(_, created)| *created)).min()
    }

    pub fn statements(&self) -> impl Iterator<Item = String> {
        let routes = self.routes.iter().map(|route| format!("{} sends requests to it", route.object));
        let webhooks = self.webhooks.iter().take(1).map(|(object, _)| format!("{object} has a webhook behind it"));
        routes.chain(webhooks).chain(self.calls.iter().map(Call::statement)).take(MOST_NAMED)
    }

    /// A caller that is `stuck` is linked by its own symptom, or has a fault of its own.
    pub fn dependents(&self, stuck: &HashSet<ObjectRef>) -> Vec<Dependent> {
        let routes = self.routes.iter().map(|route| (Relation::RoutesTo, &route.object));
        let webhooks = self.webhooks.iter().map(|(object, _)| (Relation::CallsService, object));
        let callers = self.calls.iter().map(|call| call.caller.known_as()).chain(&self.complainer);
        let callers = callers.filter(|caller| !stuck.contains(*caller)).map(|caller| (Relation::CallsService, caller));
        let all = BTreeSet::from_iter(routes.chain(webhooks).chain(callers));
        all.into_iter().map(|(relation, object)| Dependent { object: object.clone(), relation }).collect()
    }
}

/// A webhook's Service and port, with its configuration and when that was made.
type WebhookPort = (Key, Option<u16>, ObjectRef, Timestamp);

fn webhook_ports(view: &View) -> Rc<[WebhookPort]> {
    #[derive(PartialEq, Eq, Hash)]
    struct WebhookPorts;
    view.remember(WebhookPorts, || {
        let callers = webhooks::backends(view).into_values().flatten();
        callers.map(|(set, webhook)| (webhook.service.clone(), webhook.port, set.object.clone(), set.created)).collect()
    })
}
