//! The panels about findings, which the overview and most topics have.

use serde_json::json;

use super::panel::{CLUSTER, Column, KIND, NAMESPACE, Panel, TEAM, VALUE, WORKLOAD, mappings};

pub const SEVERITIES: [(u32, &str, &str); 3] = [(1, "critical", "red"), (2, "warning", "orange"), (3, "info", "blue")];

/// What follows a finding's summary: the label of `finding_info`, its heading, and the most rows that it may take.
///
/// The advice may end on what its command destroys. A Grafana that does not wrap would cut that off, and show the command.
const DETAILS: [(&str, &str, usize); 5] = [
    ("changed", "changed", 1),
    ("holds_up", "holds up", 1),
    ("rollout", "rollout", 1),
    ("advice", "to do", 3),
    ("command", "command", 1),
];
/// As many whole sentences as fit a laptop's screen, or else one.
const SENTENCES: &str = ".{1,120}$|.{1,120}[.] |.*?[.] |.*";
/// Behind those headings. It is opaque, so that their text can be read in either theme.
const GREY: &str = "#52565e";

const SINCE: &str = "kubecause_finding_since_timestamp_seconds";
/// Replicas may word a finding differently for a moment, and a join takes only one.
const WORDING: &str = "topk by (@cluster, finding) (1, kubecause_finding_info{@clusters})";

const AGE: Column = (VALUE, "For", 85);
const PAGE: &str = "Evidence, fix";

/// The onset of each finding that `matchers` select, and that is of the chosen namespaces and teams or holds
/// up a workload of theirs. Replicas are merged.
pub fn onsets(matchers: &str) -> String {
    format!(
        "min by (@cluster, finding, cause, severity, team) ({SINCE}{{@scope{matchers}}} or ({SINCE}{{@clusters{matchers}}} \
         and on (@cluster, finding) kubecause_affected_workload_info{{@scope}}))"
    )
}

/// Each finding's age, with its severity as a number, and a label `order` that sorts the worst and then the newest first.
fn ranked(matchers: &str) -> String {
    // Every timestamp leaves the same number of digits, so these sort as text.
    let newness = format!(
        r#"count_values by (@cluster, finding) ("order", 2e10 - min by (@cluster, finding) ({SINCE}{{@clusters}}))"#
    );
    let ages = format!(
        "(time() - topk by (@cluster, finding) (1, {})) * on (@cluster, finding) group_left (order) ({newness})",
        onsets(matchers)
    );
    let numbered = SEVERITIES.iter().fold(format!("({ages})"), |query, (rank, name, _)| {
        format!(r#"label_replace({query}, "severity", "{rank}", "severity", "{name}")"#)
    });
    format!(r#"label_join({numbered}, "order", " ", "severity", "order", "finding", "@cluster")"#)
}

/// One row for each finding.
pub fn list() -> Panel {
    let description = "One row for each fault, worst and then newest first. A namespace or a team also shows the faults \
                       elsewhere that hold it up. The last column leads to the evidence and all the steps.";
    let query = format!("{} * on (@cluster, finding) group_left (summary) {WORDING}", ranked(""));
    let columns =
        [("severity", "Severity", 90), AGE, ("summary", "What is wrong", 0), TEAM, CLUSTER, ("finding", PAGE, 135)];
    let table = Panel::table("What is stuck", description, "s", &query, &columns);
    of_findings(table.whole_numbers().sorted_by("order").badges("Severity", &SEVERITIES).wrapped("What is wrong"))
}

/// The rows of one of the `DETAILS`, each with its `text`, and a `piece` to sort by.
fn pieces(label: &str, line: u32, rows: usize) -> impl Iterator<Item = String> {
    (0..rows).map(move |piece| {
        let before = if piece == 0 { String::new() } else { format!("(?:{SENTENCES}){{{piece}}}") };
        let own = if piece + 1 == rows { ".*" } else { SENTENCES };
        let text = format!(r#"label_replace({WORDING}, "text", "$1", "{label}", "{before}({own}).*")"#);
        format!(r#"0 * label_replace(label_replace({text}, "line", "{line}", "", ""), "piece", "{piece}", "", "")"#)
    })
}

/// A few rows for each finding. Grafana 11 wraps one column at most, so all the long texts share one.
pub fn in_detail(title: &str, matchers: &str) -> Panel {
    let details = Vec::from_iter((SEVERITIES.len() as u32 + 1..).zip(DETAILS));
    // Only the summary's row has a link and an age.
    let mut lines = vec![format!(r#"label_join(label_join({WORDING}, "text", "", "summary"), "link", "", "finding")"#)];
    lines.extend(details.iter().flat_map(|(line, (label, _, rows))| pieces(label, *line, *rows)));
    let with_text = format!(
        "max by (@cluster, finding, line, piece, text, link) ({}) unless on (text) vector(0)",
        lines.join(" or ")
    );
    let rows =
        format!("(({with_text}) * on (@cluster, finding) group_left (cause, severity, order) {})", ranked(matchers));
    // The summary's row has no number of its own, and takes its severity's.
    let numbered =
        format!(r#"label_replace(label_join({rows}, "line", "", "line", "severity"), "line", "$1", "line", "(.).*")"#);
    let query = format!(r#"label_join({numbered}, "order", " ", "order", "line", "piece")"#);

    let description = "Each fault, worst and then newest first, with what changed, what it holds up, and its first step. To copy a \
                       command, point at it and click the eye. The last column leads to the evidence and all the steps.";
    let columns =
        [("line", "Finding", 100), AGE, ("text", "What is wrong, and what to do", 0), CLUSTER, ("link", PAGE, 135)];
    let headings = details.iter().map(|(line, (_, heading, _))| (*line, *heading, GREY));
    let table = Panel::table(title, description, "s", &query, &columns)
        .whole_numbers()
        .sorted_by("order")
        .badges("Finding", &Vec::from_iter(SEVERITIES.into_iter().chain(headings)))
        .field("For", "mappings", mappings(&[(0, " ", "text")]))
        .field(PAGE, "noValue", json!(" "))
        .wrapped("What is wrong, and what to do");
    of_findings(table)
}

fn of_findings(table: Panel) -> Panel {
    table.when_empty("No finding").opens_page(PAGE, "Evidence and fix", "/findings/${__value.raw}")
}

/// The workloads that the findings which `matchers` select hold up.
pub fn affected_workloads(matchers: &str) -> Panel {
    let workloads = format!(
        "group by (@cluster, @namespace, workload_kind, workload, team, cause) (kubecause_affected_workload_info{{@scope{matchers}}})"
    );
    let query = format!(r#"label_join({workloads}, "order", " ", "@cluster", "@namespace", "workload")"#);
    let columns = [NAMESPACE, WORKLOAD, KIND, TEAM, ("cause", "Cause", 235), CLUSTER];
    Panel::table(
        "Who suffers",
        "Each workload that a finding holds up, and that finding's cause.",
        "none",
        &query,
        &columns,
    )
    .sorted_by("order")
}

/// Each workload that waits on a critical or warning finding, once.
pub const HELD_UP: &str = "group by (@cluster, @namespace, workload_kind, workload, team) \
                           (kubecause_affected_workload_info{@scope, severity!=\"info\"})";

pub fn teams() -> Panel {
    let description = "How many of each team's workloads wait on a critical or warning finding, whoever has to fix it. A team is \
                       the label that `--copy-label team` copies.";
    let query = format!(r#"sort_desc(count by (@cluster, team) ({HELD_UP} unless on (team) vector(0)))"#);
    Panel::table(
        "Teams held up",
        description,
        "none",
        &query,
        &[("team", "Team", 0), (VALUE, "Workloads", 110), CLUSTER],
    )
    .when_empty("No team is held up, or none is labelled")
    .opens_page("Team", "This team's findings", "/?team=${__value.raw}")
}
