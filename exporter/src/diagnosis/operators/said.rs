//! What an operator has said of a resource.

use crate::diagnosis::model::EvidenceItem;
use crate::facts::{CustomResource, Observation, Origin, View};

pub fn status(resource: &CustomResource) -> Option<EvidenceItem> {
    let words = resource.complaint()?.words.clone();
    Some(EvidenceItem::Quote { origin: Origin::Condition, about: resource.object.clone(), count: 1, words })
}

/// The newest warning, unless it is from before the present trouble.
pub fn warning<'a>(view: &View<'a>, resource: &CustomResource) -> Option<&'a Observation> {
    let since = resource.complaint()?.since;
    // It may come a moment before the status.
    let is_of_this_trouble = |event: &&Observation| since.duration_since(event.last).as_secs() < 10;
    view.events(&resource.object, resource.uid).into_iter().next().filter(is_of_this_trouble)
}
