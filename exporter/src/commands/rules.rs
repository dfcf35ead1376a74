//! `kubecause rules`

use anyhow::{Result, bail};
use jiff::SignedDuration;

use crate::diagnosis::Severity;
use crate::outputs::alerts::fill::Values;
use crate::outputs::alerts::groups::{self, Group};
use crate::outputs::alerts::rules::{self, Format};
use crate::outputs::alerts::template::{EVERY_CAUSE, LONGEST_WAIT};
use crate::outputs::alerts::{self, Alert, Set};
use crate::outputs::annotation::{self, Place};
use crate::outputs::site::{self, Site};
use crate::text::list;

/// A value, after the id of its alert or [`EVERY_CAUSE`].
type Override<T> = (&'static str, T);

#[derive(Debug, clap::Args)]
#[command(after_help = "ALERT is a name such as KubecauseQuotaExceeded, or an id such as quota_exceeded.")]
pub struct Options {
    #[arg(short, long, value_name = "FORMAT", default_value = "plain")]
    output: Format,

    /// Print instead the annotation that puts causes into the alerts that you already have
    #[arg(long, value_name = "FOR", conflicts_with_all = ["output", "compact", "wait", "severity", "label", "enable", "disable"])]
    annotation: Option<Place>,

    /// Print a few rules instead, with one alert for all causes
    #[arg(long)]
    compact: bool,

    /// How long a fault must last before it alerts: 5m for every cause, or quota_exceeded=15m for one alert
    #[arg(long, value_name = "[ALERT=]DURATION", value_parser = parse_wait)]
    wait: Vec<Override<SignedDuration>>,

    /// A fixed severity: warning for every cause, or unexplained=warning for one alert
    #[arg(long, value_name = "[ALERT=]SEVERITY", value_parser = parse_severity)]
    severity: Vec<Override<Severity>>,

    /// A label to put on every alert
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_label)]
    label: Vec<(String, String)>,

    /// A label that your scrape adds and that changes with the exporter's pod, to keep out of alerts
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = site::parse_label_name)]
    target_label: Vec<String>,

    /// Read only the series that match, such as kubecause_install=shop, or kubecause_install= for those without that label
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_matcher)]
    matcher: Vec<String>,

    /// Add an optional alert: mutes_stock_alerts or workload_held_up
    #[arg(long, value_name = "ALERT", value_delimiter = ',', value_parser = parse_alert)]
    enable: Vec<Alert>,

    /// Leave an alert out
    #[arg(long, value_name = "ALERT", value_delimiter = ',', value_parser = parse_alert)]
    disable: Vec<Alert>,

    #[command(flatten)]
    site: Site,

    /// Where a browser reaches Grafana, for the links to dashboards
    #[arg(long, value_name = "URL", default_value = "http://localhost:3000", value_parser = site::parse_url)]
    grafana_url: String,
}

impl Options {
    fn set(&self) -> Set {
        if self.compact { Set::Compact } else { Set::Full }
    }

    /// Such an option would do nothing, and leave its user paged.
    fn refuse_alerts_of_the_other_set(&self) -> Result<()> {
        let keys = self.wait.iter().map(|(key, _)| *key).chain(self.severity.iter().map(|(key, _)| *key));
        let mut named = keys.filter_map(alerts::named).chain(self.enable.iter().chain(&self.disable).copied());
        match named.find(|alert| alert.default_in(self.set()).is_none()) {
            Some(alert) => bail!("the {} set of rules has no alert {}", self.set(), alert.name()),
            None => Ok(()),
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    options.refuse_alerts_of_the_other_set()?;
    match options.annotation {
        Some(place) => super::print(annotation::yaml(place, &options.site, &options.matcher)),
        None => super::print(render(options, &groups::split(alerts::all()))),
    }
}

pub fn render(options: &Options, groups: &[Group]) -> String {
    let enabled = options.enable.iter().map(|alert| (alert.id(), true));
    let values = Values {
        set: options.set(),
        site: &options.site,
        grafana_url: &options.grafana_url,
        enabled: enabled.chain(options.disable.iter().map(|alert| (alert.id(), false))).collect(),
        waits: options.wait.iter().copied().collect(),
        severities: options.severity.iter().copied().collect(),
        labels: &options.label,
        target_labels: &options.target_label,
    };
    rules::render(options.output, groups, &options.matcher, &values)
}

fn parse_alert(name: &str) -> Result<Alert, String> {
    alerts::named(name).ok_or_else(|| format!("the alerts are {}", list(alerts::all().map(Alert::id), usize::MAX)))
}

fn parse_override<T>(text: &str, hint: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Override<T>, String> {
    let (key, value) = match text.split_once('=') {
        Some((name, value)) => (parse_alert(name)?.id(), value),
        None => (EVERY_CAUSE, text),
    };
    Ok((key, parse(value).ok_or(hint)?))
}

fn parse_wait(text: &str) -> Result<Override<SignedDuration>, String> {
    parse_override(text, "write a duration of up to 24h, such as 90s or 5m", |value| {
        value.parse().ok().filter(|wait| (SignedDuration::ZERO..=LONGEST_WAIT).contains(wait))
    })
}

fn parse_severity(text: &str) -> Result<Override<Severity>, String> {
    parse_override(text, "write critical, warning or info", |value| {
        [Severity::Critical, Severity::Warning, Severity::Info].into_iter().find(|known| known.to_string() == value)
    })
}

/// As in PromQL, where the quotes may be left out.
fn parse_matcher(text: &str) -> Result<String, String> {
    let hint = "write NAME=VALUE, or use !=, =~ or !~";
    let (name, rest) = text.split_at(text.find(['=', '!']).ok_or(hint)?);
    let operator = ["=~", "!~", "!=", "="].into_iter().find(|operator| rest.starts_with(operator)).ok_or(hint)?;
    let value = &rest[operator.len()..];
    let value = value.strip_prefix('"').and_then(|quoted| quoted.strip_suffix('"')).unwrap_or(value);
    // It also stands in the annotations' templates, inside a format string.
    if value.contains(['"', '\\', '`', '%', '@']) || value.contains(char::is_control) {
        return Err("give one matcher at a time, with none of \" \\ ` % @ in its value".into());
    }
    Ok(format!("{}{operator}\"{value}\"", site::parse_label_name(name)?))
}

fn parse_label(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE")?;
    if ["alertname", "finding", "cause", "kind", "namespace", "name", "subject"].contains(&name) {
        return Err(format!("{name} says what an alert is about, and cannot be set"));
    }
    Ok((site::parse_label_name(name)?, value.into()))
}
