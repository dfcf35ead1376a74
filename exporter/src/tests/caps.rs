//! What the caps on series keep, and what they still tell the rules. `tests/system/rules/storms.rs` has the rules' side.

use std::collections::BTreeSet;

use kubecause_harness::metrics::values;

use super::queries::{demo, rule_file, series_of};
use super::*;
use crate::diagnosis::Severity;
use crate::outputs::caps::{LEFT_OUT, MOST_FINDINGS, MOST_PROBLEM_SERIES, MOST_QUOTA_SERIES};
use crate::report::{Audience, Finding};

/// Findings like the first that holds up a workload, with ids that begin with `name`.
fn alike(report: &Report, name: &str, count: usize, severity: Severity, paging: bool) -> Vec<Arc<Finding>> {
    let model = report.findings.iter().find(|it| it.affects.iter().any(|object| object.kind.is_workload())).unwrap();
    let affects = Vec::from_iter(model.affects.iter().filter(|object| object.kind.is_workload()).take(1).cloned());
    let audience = Audience { paging, ..Audience::default() };
    let model = Finding { severity, audience, affects, ..(**model).clone() };
    (0..count).map(|number| Arc::new(Finding { id: format!("{name}-{number}"), ..model.clone() })).collect()
}

/// One critical finding too many.
pub fn just_over_the_cap(report: Report) -> Report {
    Report { findings: alike(&report, "storm", MOST_FINDINGS + 1, Severity::Critical, true), ..report }
}

#[test]
fn the_most_urgent_findings_are_kept_and_the_rest_keep_their_text() {
    let demo = last_report(&demo());
    let findings = [
        alike(&demo, "critical", 1, Severity::Critical, true),
        alike(&demo, "digest", 1000, Severity::Warning, false),
        alike(&demo, "chat", 1001, Severity::Warning, true),
        alike(&demo, "info", 5, Severity::Info, true),
    ];
    let scrape = scrape(&Report { findings: findings.concat(), ..demo });
    let count = |selector: &str| values(&scrape, selector).len();
    assert_eq!(count(r#"finding_since_timestamp_seconds{severity="critical"}"#), 1);
    assert_eq!(count(r#"finding_since_timestamp_seconds{severity="warning",paging="true"}"#), 999);
    assert_eq!(count("finding_since_timestamp_seconds"), 1000);
    assert_eq!(count("left_out_finding_since_timestamp_seconds"), 1002);
    assert_eq!([count("affected_workload_info"), count("left_out_affected_workload_info")], [1000, 1002]);
    assert_eq!(count("finding_info"), 2002);
    assert_eq!(values(&scrape, r#"findings_left_out{severity="warning"}"#), [2.0, 1000.0]);
    assert_eq!(values(&scrape, r#"findings_left_out{paging="true"}"#), [2.0]);
    assert_eq!(values(&scrape, r#"series_dropped{metric="kubecause_finding_since_timestamp_seconds"}"#), [1007.0]);
}

#[test]
fn every_series_that_the_rules_hold_an_alert_by_is_served_with_the_labels_of_its_metric() {
    fn overflow<T: Clone>(list: &mut Vec<T>, cap: usize, make_bad: impl FnOnce(&mut T)) {
        let mut model = list[0].clone();
        make_bad(&mut model);
        *list = vec![model; cap + 1];
    }
    let demo = last_report(&demo());
    assert!(!scrape(&demo).contains(&format!("kubecause_{LEFT_OUT}")));
    let mut report = just_over_the_cap(demo);
    let (measures, long_ago) = (&mut report.measures, jiff::Timestamp::UNIX_EPOCH);
    overflow(&mut measures.probes, MOST_PROBLEM_SERIES, |probe| probe.ratio = 0.2);
    overflow(&mut measures.pending, MOST_PROBLEM_SERIES, |pending| pending.since = long_ago);
    overflow(measures.orphans.as_mut().unwrap(), MOST_PROBLEM_SERIES, |_| ());
    overflow(&mut measures.claims, MOST_PROBLEM_SERIES, |claim| claim.since = long_ago);
    overflow(&mut measures.headroom, MOST_QUOTA_SERIES, |headroom| headroom.ratio = 0.05);
    overflow(&mut measures.grpc_connections, MOST_PROBLEM_SERIES, |it| it.protocol = crate::facts::Protocol::Http1);
    // No alert rests on this one.
    let healthy = crate::measures::probes::FailureRatio { ratio: 0.01, ..measures.probes[0].clone() };
    measures.probes.push(healthy);

    let outages = super::outages::report_with_teams();
    let outage = outages.findings.iter().find(|finding| finding.teams_to_tell().next().is_some()).unwrap();
    let mut of_teams = series_of(&Report { findings: vec![outage.clone(); MOST_FINDINGS + 1], ..Report::default() });
    of_teams.retain(|series| series.contains("outage_team_info"));

    let series = [series_of(&report), of_teams].concat();
    assert_eq!(series.iter().filter(|it| it.starts_with("kubecause_left_out_probe_failure_ratio")).count(), 1);
    let (rules, prefix) = (rule_file(&["--enable", "workload_held_up"]), format!("kubecause_{LEFT_OUT}"));
    let metrics = BTreeSet::from_iter(rules.split(&prefix).skip(1).filter_map(|rest| rest.split(['{', '[']).next()));
    assert!(metrics.len() >= 9, "{metrics:?}");
    for metric in metrics {
        let labels =
            |name: String| Vec::from_iter(series.iter().filter_map(|it| it.strip_prefix(&(name.clone() + "{"))));
        let (kept, left_out) = (labels(format!("kubecause_{metric}")), labels(format!("{prefix}{metric}")));
        let is_like_one_that_is_kept = |labels: &&str| kept.contains(&&*labels.replace("storm-1000", "storm-0"));
        assert!(!left_out.is_empty() && left_out.iter().all(is_like_one_that_is_kept), "{metric}: {left_out:?}");
    }
}
