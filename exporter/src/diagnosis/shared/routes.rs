//! The Ingresses and Gateway API routes of a cluster, as one kind of thing.

use crate::facts::{Backend, Gateway, Ingress, Key, Kind, ObjectRef, Route, Source, View};

const GATEWAY_ROUTES: [Source; 2] = [Source::HttpRoutes, Source::GrpcRoutes];

/// Every route that can be seen.
pub fn all<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Route> + use<'a> {
    view.visible::<Ingress>().map(|ingress| &ingress.route).chain(of_gateways(view))
}

/// Only those have parents.
pub fn of_gateways<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Route> + use<'a> {
    GATEWAY_ROUTES.map(|source| view.source(source).visible::<Route>()).into_iter().flatten()
}

/// None unless `object` is a route that can be seen.
pub fn get<'a>(view: &View<'a>, object: &ObjectRef) -> Option<&'a Route> {
    match Source::of(&object.kind)? {
        Source::Ingresses => Some(&view.get::<Ingress>(&object.key).found()?.route),
        source if GATEWAY_ROUTES.contains(&source) => view.source(source).get(&object.key).found(),
        _ => None,
    }
}

/// Each route that is seen to send requests to the Service, once for each of its backends that does.
pub fn routes_to<'a>(view: &View<'a>, service: &Key) -> Vec<(&'a Route, &'a Backend)> {
    let object = Kind::Service.at(service);
    let ingresses = view.mentioning::<Ingress>(&object).seen().into_iter().map(|ingress| &ingress.route);
    let routes = ingresses.chain(gateway_routes_naming(view, &object));
    let backends = routes.flat_map(|route| route.backends.iter().map(move |backend| (route, backend)));
    backends.filter(|(_, backend)| backend.service == *service).collect()
}

/// Those that are seen to name a Service or a Gateway, from whichever namespace.
pub fn gateway_routes_naming<'a>(view: &View<'a>, object: &ObjectRef) -> Vec<&'a Route> {
    GATEWAY_ROUTES.into_iter().flat_map(|source| view.source(source).visible_mentioning(object)).collect()
}

/// The kinds of Gateway API are installed together, but each is noticed in its own time. So one that seems not to be
/// installed proves nothing to an object of another.
pub fn is_missing(view: &View, object: &ObjectRef) -> bool {
    view.exists(object).is_absent() && Source::of(&object.kind).is_some_and(|source| view.can_see(source))
}

pub fn lacks_its_class(view: &View, gateway: &Gateway) -> bool {
    is_missing(view, &Kind::GatewayClass.at(&Key::global(&gateway.class)))
}
