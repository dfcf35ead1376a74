//! The namespace controller's conditions, which say why a deletion does not finish.

use super::{MOST_LISTED, refusals};
use crate::facts::{Leftover, Name, Refusal, Signal};
use crate::text::between;

pub fn leftover(reason: &str, message: &str) -> Option<Signal> {
    let leftover = match reason {
        "DiscoveryFailed" => Leftover::Apis(apis(message.split_once("server APIs: ")?.1)),
        "SomeResourcesRemain" => Leftover::Resources(counted(message, " has ")),
        "SomeFinalizersRemain" => Leftover::Finalizers(counted(message, " in ")),
        _ => match refusals::parse(message) {
            refusal @ Refusal::WebhookFailed { .. } => return Some(Signal::Refused(refusal)),
            _ => Leftover::Conversion(between(message, "conversion webhook for ", "/")?.into()),
        },
    };
    Some(Signal::Leftover(leftover))
}

/// `GROUP/VERSION: error, GROUP/VERSION: error`, as the names of their APIServices.
fn apis(list: &str) -> Vec<Name> {
    let api = |entry: &str| {
        let (group, version) = entry.split_once(": ")?.0.split_once('/')?;
        (!group.contains(' ') && version.starts_with('v')).then(|| format!("{version}.{group}").as_str().into())
    };
    list.split(", ").filter_map(api).take(MOST_LISTED).collect()
}

/// The names in `Some remain: pods. has 2 resource instances, widgets.example.com has 1 resource instances`.
fn counted(message: &str, verb: &str) -> Vec<Name> {
    let list = message.split_once(": ").map_or("", |(_, list)| list);
    let name = |entry: &str| Some(entry.split_once(verb)?.0.trim_end_matches('.').into());
    list.split(", ").filter_map(name).take(MOST_LISTED).collect()
}
