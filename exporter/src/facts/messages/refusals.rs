//! The API server's reasons for refusing to create something. Controllers wrap them in their
//! own words, so each is searched for and not anchored.

use std::collections::BTreeMap;

use super::{MOST_LISTED, violations};
use crate::facts::{Key, Name, Quantity, Refusal, Shortage};
use crate::text::between;

pub fn parse(message: &str) -> Refusal {
    (violations::denial(message).map(Refusal::Rule))
        .or_else(|| webhook_failed(message))
        .or_else(|| timed_out(message))
        .or_else(|| quota_exceeded(message))
        .or_else(|| quota_requires(message))
        .or_else(|| violations::parse(message).map(Refusal::Rule))
        .or_else(|| out_of_range(message))
        .unwrap_or(Refusal::Other)
}

fn webhook_failed(message: &str) -> Option<Refusal> {
    let webhook = between(message, "failed calling webhook \"", "\"")?.into();
    let service = between(message, "https://", ".svc:")
        .and_then(|host| host.split_once('.'))
        .map(|(name, namespace)| Key::new(&namespace.into(), &name.into()));
    let failure = super::calls::failure(message.split_once("failed calling webhook")?.1);
    Some(Refusal::WebhookFailed { webhook, service, failure })
}

fn timed_out(message: &str) -> Option<Refusal> {
    message.contains("Timeout: request did not complete within").then_some(Refusal::TimedOut)
}

fn quota_exceeded(message: &str) -> Option<Refusal> {
    // The first letter was once a capital.
    let (quota, rest) = message.split_once("xceeded quota: ")?.1.split_once(", requested: ")?;
    let (requested, rest) = rest.split_once(", used: ")?;
    let (used, hard) = rest.split_once(", limited: ")?;
    let (used, hard) = (BTreeMap::from_iter(amounts(used)), BTreeMap::from_iter(amounts(hard)));
    let shortages: Vec<Shortage> = amounts(requested)
        .filter_map(|(resource, requested)| {
            let (used, hard) = (*used.get(resource)?, *hard.get(resource)?);
            Some(Shortage { resource: resource.into(), requested, used, hard })
        })
        .collect();
    (!shortages.is_empty()).then(|| Refusal::QuotaExceeded { quota: quota.into(), shortages })
}

/// Reads `cpu=1,memory=2Gi`, up to whatever the wrapping message adds.
fn amounts(list: &str) -> impl Iterator<Item = (&str, Quantity)> {
    let list = list.split([' ', ']', '"', ';', '\n']).next().unwrap_or_default();
    list.split(',').take(MOST_LISTED).filter_map(|pair| {
        let (resource, amount) = pair.split_once('=')?;
        Some((resource, amount.parse().ok()?))
    })
}

fn quota_requires(message: &str) -> Option<Refusal> {
    let (quota, list) = message.split_once("failed quota: ")?.1.split_once(": must specify ")?;
    let names = |list: &str| -> Vec<Name> {
        list.split([' ', ']', '"'])
            .next()
            .unwrap_or_default()
            .split(',')
            .filter(|name| !name.is_empty())
            .take(MOST_LISTED)
            .map(Name::from)
            .collect()
    };
    let fields: Vec<_> = list
        .split("; ")
        .flat_map(|part| {
            let (fields, containers) = part.split_once(" for: ").unwrap_or((part, ""));
            let containers = names(containers);
            names(fields).into_iter().map(move |field| (field, containers.clone()))
        })
        .take(MOST_LISTED)
        .collect();
    (!fields.is_empty()).then(|| Refusal::QuotaRequires { quota: quota.into(), fields })
}

/// `minimum cpu usage per Container is 100m, but request is 10m`
fn out_of_range(message: &str) -> Option<Refusal> {
    let (before, after) = message.split_once(" usage per ")?;
    let (side, resource) = before.rsplit_once(' ')?;
    let is_minimum = side.ends_with("minimum");
    let (bound, given) = after.split_once(" is ")?.1.split_once(", but ")?;
    let given = given.split_once(" is ")?.1.split([' ', ',', ']', '"']).next()?.trim_end_matches('.');
    let (bound, given) = (bound.parse().ok()?, given.parse().ok()?);
    (is_minimum || side.ends_with("maximum")).then(|| Refusal::OutOfRange {
        resource: resource.into(),
        is_minimum,
        bound,
        given,
    })
}
