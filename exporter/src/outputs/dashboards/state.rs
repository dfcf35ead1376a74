//! The banner that every dashboard starts with, so that an empty panel is never taken for good news.

use serde_json::json;

use super::Row;
use super::findings::onsets;
use super::panel::{Panel, mappings};

const READY: &str = "kubecause_ready_seconds{@clusters}";

/// A query that has a value in this state, its text, and its colour.
type State = (String, &'static str, &'static str);

/// For the overview.
pub fn of_cluster() -> Panel {
    let states = [
        ("kubecause_findings_left_out{@clusters}".into(), "Too much is stuck to show it all", "red"),
        (onsets(r#", severity="critical""#), "Something is down", "red"),
        (onsets(r#", severity="warning""#), "Something is stuck", "orange"),
        (blind_sources(""), "Nothing is stuck, as far as can be seen", "blue"),
        (READY.into(), "Nothing is stuck", "green"),
    ];
    banner("State", "The worst state of the chosen clusters and namespaces.", states)
}

/// The first row of a topic.
pub fn row() -> Row {
    Row(2, vec![of_exporter()])
}

/// For a topic, where a red banner about another topic's fault would mislead.
pub fn of_exporter() -> Panel {
    let states = [
        (blind_sources(""), "kubecause cannot read some sources", "orange"),
        (READY.into(), "kubecause sees all its sources", "green"),
    ];
    let mut banner = banner("", "Whether the panels below can be trusted.", states);
    banner.json["options"]["colorMode"] = json!("value");
    banner.json["options"]["text"] = json!({"valueSize": 16});
    banner
}

pub fn blind_sources(matchers: &str) -> String {
    format!("max by (@cluster, source) (kubecause_source_up{{@clusters{matchers}}}) == 0")
}

/// Shows the first state that holds.
fn banner(title: &str, description: &str, while_seeing: impl IntoIterator<Item = State>) -> Panel {
    let gone = format!("absent({READY}) or (last_over_time({READY}[6h]) unless on (@cluster) {READY})");
    let cannot_tell = [
        (gone, "kubecause is not being scraped", "purple"),
        (blind_sources(r#", source=~"pods|namespaces""#), "kubecause is blind", "purple"),
    ];
    let numbered = (1..).zip(cannot_tell.into_iter().chain(while_seeing));
    let (terms, texts): (Vec<_>, Vec<_>) = numbered
        .map(|(code, (query, text, colour))| (format!("group({query}) * {code}"), (code, text, colour)))
        .unzip();
    let description =
        format!("{description} Purple means that kubecause cannot tell, and an empty panel proves nothing.");
    let mut banner = Panel::stat(title, &description, "none", &terms.join(" or "))
        .default("mappings", mappings(&texts))
        .leads_to("exporter");
    banner.json["options"]["colorMode"] = json!("background");
    banner
}
