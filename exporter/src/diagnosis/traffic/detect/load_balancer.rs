//! A LoadBalancer Service without an address.

use jiff::SignedDuration;

use crate::diagnosis::model::{Outlook, Severity, Stuck, Symptom, Symptoms};
use crate::facts::{Kind, Service, Source, View};

const ADDRESS_PATIENCE: SignedDuration = SignedDuration::from_mins(10);

pub fn missing_addresses(found: &mut Symptoms) {
    let view = found.view;
    for service in view.troubled() {
        found.add([Source::Services], || detect_no_address(view, service));
    }
}

fn detect_no_address<'a>(view: &View<'a>, service: &'a Service) -> Option<Symptom<'a>> {
    let since = service.awaited_address.as_ref()?.since;
    Some(Symptom {
        since: Some(since),
        outlook: Outlook::after(view, since, ADDRESS_PATIENCE),
        impact: Some(Severity::Warning),
        ..Symptom::of(Kind::Service.at(&service.key), Stuck::NoAddress(service))
    })
}
