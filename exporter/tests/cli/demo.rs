//! What `kubecause demo` shows.

use super::*;

#[test]
fn it_prints_and_serves_the_incidents_as_of_now() {
    let home = Home::new();
    let (mut demo, url) = home.start("demo");
    let report = http::get_json(&format!("{url}/api/v1/findings")).unwrap();
    let scrape = http::get(&format!("{url}/metrics")).unwrap();
    let page = http::get(&url).unwrap();
    for scenario in Scenario::of_the_demo() {
        check_findings(&scenario.expected.findings, &[], &scenario.findings_in(&report)).unwrap();
        scenario.check_metrics(&scrape).unwrap();
        assert!(scenario.expected.findings.iter().all(|finding| page.contains(&finding.cause)));
    }
    assert!(findings(&report).iter().all(|finding| demo.log().contains(finding["summary"].as_str().unwrap())));
    for (workload, team) in [("gate", "platform"), ("checkout", "shop")] {
        let held_up = r#"affected_workload_info{cause="storage_class_missing""#;
        assert_eq!(values(&scrape, &format!(r#"{held_up},workload="{workload}",team="{team}"}}"#)), [1.0]);
    }
    let now = jiff::Timestamp::now().as_second() as f64;
    assert!(values(&scrape, "finding_since_timestamp_seconds").iter().all(|since| (now - 900.0..=now).contains(since)));

    let annotation = http::get_json(&format!("{url}/api/v1/explain?namespace=shop&deployment=checkout")).unwrap();
    let readme = kubecause_harness::read(kubecause_harness::repository("README.md"));
    let mut lines = annotation["alerts"][0]["annotation"].as_str().unwrap().lines();
    assert!(lines.clone().count() > 2 && lines.all(|line| readme.contains(line)), "the README quotes {annotation:#}");
    assert!(demo.terminate().success());
}

/// Helm gave all three of its revisions the first one's `modifiedAt`, which is over a minute before the last upgrade.
#[test]
fn its_bad_release_has_the_reason_the_change_the_log_and_the_rollback() {
    let Outcome { code, stdout, .. } = Home::new().run(&["demo", "--finding", "1269"]);
    let text = Vec::from_iter(stdout.split_whitespace()).join(" ");
    for phrase in [
        "exits because environment variable DATABASE_URL is not set",
        "revision 3 (by helm) removed env DATABASE_URL",
        "| KeyError: 'DATABASE_URL'",
        "helm -n payments rollback api 2",
        "1 finding",
    ] {
        assert!(code == 0 && text.contains(phrase), "{phrase}: {stdout}");
    }
}
