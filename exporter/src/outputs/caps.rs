//! Writes metrics within their caps on series.
//!
//! The rules read a missing series as a fix. So a series that a cap leaves out, and that an alert may rest on, is still
//! written under another name. There it starts no alert, but keeps one firing.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use prometheus_client::encoding::{DescriptorEncoder, NoLabelSet};
use prometheus_client::metrics::MetricType;

/// Every list is worst first, and `kubecause_series_dropped` counts the rest.
pub const MOST_FINDINGS: usize = 1000;
pub const MOST_PROBLEM_SERIES: usize = 5000;
pub const MOST_QUOTA_SERIES: usize = 50_000;
pub const MOST_LEFT_OUT: usize = 50_000;

/// Follows `kubecause_` in that other name.
pub const LEFT_OUT: &str = "left_out_";

pub type Labels = Vec<(Cow<'static, str>, String)>;

pub struct Families<'a> {
    pub encoder: DescriptorEncoder<'a>,
    /// By the metric's name.
    pub dropped: BTreeMap<String, usize>,
}

impl Families<'_> {
    /// For a metric that no alert rests on.
    pub fn capped(
        &mut self,
        name: &str,
        help: &str,
        cap: usize,
        mut series: impl Iterator<Item = (Labels, f64)>,
    ) -> fmt::Result {
        self.gauge(name, help, series.by_ref().take(cap))?;
        self.dropped.insert(name.into(), series.count());
        Ok(())
    }

    /// For a metric that an alert rests on, where a value `is_bad`.
    pub fn capped_for_alerts(
        &mut self,
        name: &str,
        help: &str,
        cap: usize,
        is_bad: impl Fn(f64) -> bool,
        mut series: impl Iterator<Item = (Labels, f64)>,
    ) -> fmt::Result {
        self.gauge(name, help, series.by_ref().take(cap))?;
        let mut dropped = 0;
        self.left_out(name, series.inspect(|_| dropped += 1).filter(|(_, value)| is_bad(*value)))?;
        self.dropped.insert(name.into(), dropped);
        Ok(())
    }

    /// Writes nothing if there are none.
    pub fn left_out(&mut self, name: &str, series: impl Iterator<Item = (Labels, f64)>) -> fmt::Result {
        let mut series = series.peekable();
        if series.peek().is_none() {
            return Ok(());
        }
        self.capped(&[LEFT_OUT, name].concat(), &left_out_help(name), MOST_LEFT_OUT, series)
    }

    pub fn gauge(&mut self, name: &str, help: &str, series: impl Iterator<Item = (Labels, f64)>) -> fmt::Result {
        let name = format!("kubecause_{name}");
        let mut family = self.encoder.encode_descriptor(&name, help, None, MetricType::Gauge)?;
        for (labels, value) in series {
            family.encode_family(&labels)?.encode_gauge(&value)?;
        }
        Ok(())
    }

    /// `name` is without its `_total`.
    pub fn capped_counter(
        &mut self,
        name: &str,
        help: &str,
        cap: usize,
        mut series: impl Iterator<Item = (Labels, u64)>,
    ) -> fmt::Result {
        let full_name = format!("kubecause_{name}");
        let mut family = self.encoder.encode_descriptor(&full_name, help, None, MetricType::Counter)?;
        for (labels, count) in series.by_ref().take(cap) {
            family.encode_family(&labels)?.encode_counter::<NoLabelSet, _, f64>(&count, None)?;
        }
        self.dropped.insert(format!("{name}_total"), series.count());
        Ok(())
    }
}

pub fn left_out_help(name: &str) -> String {
    format!("Series of kubecause_{name} that its cap leaves out, and that keep an alert firing.")
}
