//! What the alerting sidecar has done, as metrics. They exist only while it is turned on.

use std::collections::BTreeMap;
use std::fmt;

use jiff::Timestamp;
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, NoLabelSet};
use prometheus_client::metrics::MetricType;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::facts::Why;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    port: u16,
    posts: BTreeMap<Post, u64>,
    last_posts: BTreeMap<Post, Timestamp>,
    alerts: BTreeMap<Seen, u64>,
    deliveries: BTreeMap<Delivery, u64>,
    /// By its URL: the size of its cluster, or why it cannot be asked.
    pub alertmanagers: BTreeMap<String, Result<usize, Why>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Post {
    Accepted,
    Unauthorized,
    Malformed,
    /// It was too large, or the queue was full.
    Dropped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Seen {
    Explained,
    NoFinding,
    NoObject,
    OtherCluster,
    HasCause,
    Resolved,
}

/// What came of one explained alert at one peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Delivery {
    Written,
    AlreadyThere,
    /// By later news of the same alert.
    Overtaken,
    NotFiring,
    Failed,
    ResolvedAgain,
}

impl Tally {
    pub fn at(port: u16) -> Self {
        Self { port, ..Self::default() }
    }

    pub fn note_post(&mut self, post: Post, now: Timestamp) {
        *self.posts.entry(post).or_default() += 1;
        self.last_posts.insert(post, now);
    }

    pub fn note_alert(&mut self, seen: Seen) {
        *self.alerts.entry(seen).or_default() += 1;
    }

    pub fn note_delivery(&mut self, delivery: Delivery) {
        *self.deliveries.entry(delivery).or_default() += 1;
    }
}

impl Collector for Tally {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        let out = &mut encoder;
        gauge(
            out,
            "info",
            "The port on which the sidecar takes alerts.",
            [(vec![("port", self.port.to_string())], 1.0)],
        )?;
        counter(out, "posts", "Posts to the sidecar.", &self.posts)?;
        let last_posts = self.last_posts.iter().map(|(post, time)| {
            (vec![("result", <&str>::from(post).to_owned())], time.as_millisecond() as f64 / 1000.0)
        });
        gauge(out, "last_post_timestamp_seconds", "When the last post with each result came.", last_posts)?;
        counter(out, "alerts", "Alerts in those posts, by whether the sidecar could explain them.", &self.alerts)?;
        counter(out, "deliveries", "What came of each explained alert at each Alertmanager.", &self.deliveries)?;
        let peers = || self.alertmanagers.iter().map(|(url, state)| (("alertmanager", url.clone()), state));
        let up = peers().map(|(url, state)| match state {
            Ok(_) => (vec![url], 1.0),
            Err(why) => (vec![url, ("why", why.to_string())], 0.0),
        });
        gauge(out, "alertmanager_up", "Whether an Alertmanager answers the sidecar.", up)?;
        let sizes = peers().filter_map(|(url, state)| Some((vec![url], *state.as_ref().ok()? as f64)));
        gauge(out, "alertmanager_peers", "How many peers an Alertmanager says that its cluster has.", sizes)
    }
}

fn counter<T>(encoder: &mut DescriptorEncoder, name: &str, help: &str, counts: &BTreeMap<T, u64>) -> fmt::Result
where
    T: Copy + Ord + IntoEnumIterator + Into<&'static str>,
{
    let name = format!("kubecause_sidecar_{name}");
    let mut family = encoder.encode_descriptor(&name, help, None, MetricType::Counter)?;
    T::iter().try_for_each(|result| {
        let count = counts.get(&result).copied().unwrap_or_default();
        family.encode_family(&[("result", result.into())])?.encode_counter::<NoLabelSet, _, f64>(&count, None)
    })
}

type Series = (Vec<(&'static str, String)>, f64);

fn gauge(
    encoder: &mut DescriptorEncoder,
    name: &str,
    help: &str,
    all: impl IntoIterator<Item = Series>,
) -> fmt::Result {
    let name = format!("kubecause_sidecar_{name}");
    let mut family = encoder.encode_descriptor(&name, help, None, MetricType::Gauge)?;
    all.into_iter().try_for_each(|(labels, value)| family.encode_family(&labels)?.encode_gauge(&value))
}
