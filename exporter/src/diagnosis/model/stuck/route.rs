//! What is known of a route that cannot pass its requests on, or of a Gateway that cannot take them.

use crate::facts::{Backend, Gateway, Ingress, Key, Listener, ObjectRef, Objection, Route, Service};

#[derive(Debug)]
pub enum BrokenRoute<'a> {
    ServiceMissing {
        route: &'a Route,
        backend: &'a Backend,
        /// The Service that it is probably meant for.
        near_miss: Option<&'a Service>,
    },
    PortMissing {
        route: &'a Route,
        backend: &'a Backend,
        service: &'a Service,
    },
    /// The class that it names does not exist, or it names none and there is no default.
    NoClass(&'a Ingress),
    GatewayMissing(&'a Route, &'a Key),
    /// With the index of the parent that objects.
    Refused(&'a Route, usize, &'a Objection),
    /// With the listener, unless all of it is at fault.
    GatewayDown(&'a Gateway, Option<&'a Listener>, &'a Objection),
}

impl BrokenRoute<'_> {
    pub fn statement(&self, object: &ObjectRef) -> String {
        match self {
            Self::ServiceMissing { backend, .. } => {
                format!("{object} sends requests to Service {}, which does not exist", backend.service)
            }
            Self::PortMissing { service, .. } => format!("{object} names a port that Service {} lacks", service.key),
            Self::NoClass(_) => format!("{object} is served by no controller"),
            Self::GatewayMissing(_, gateway) => format!("{object} asks for Gateway {gateway}, which does not exist"),
            Self::Refused(_, _, objection) if objection.is_about_a_reference => {
                format!("{object} has a reference that its controller cannot resolve")
            }
            Self::Refused(..) => format!("{object} is not accepted"),
            Self::GatewayDown(_, Some(listener), _) => {
                format!("Listener {} of {object} is not programmed", listener.name)
            }
            Self::GatewayDown(..) => format!("{object} is not programmed"),
        }
    }
}
