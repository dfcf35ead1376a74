//! Who is told of an outage, and what each is shown.

use super::*;

#[test]
fn what_is_muted_or_may_not_page_does_not_page_through_an_outage() {
    let muted = namespace("lab", json!({"annotations": {"kubecause/mute": "image_not_found"}}));
    let members = ["lab/a", "shop/b", "shop/c", "shop/d"].map(|key| lacks_image(key, -600));
    let alone = "info image_not_found StatefulSet lab/a";
    let outage = format!("critical shared_image_unavailable Image {IMAGE}");
    assert_eq!(said(members.clone().into_iter().chain([muted.clone()])), [&outage, alone]);
    assert!(!said(members[..3].iter().cloned().chain([muted])).contains(&outage));
    let teams =
        ["team-0", "team-1"].map(|name| namespace(name, json!({"annotations": {"kubecause/mute": "node_down"}})));
    assert_eq!(said(lost("b", &[-600; 3]).into_iter().chain(teams)), ["info zone_down Zone b"]);

    // Only in the namespace that may not page is a workload down.
    let [a, b, ..] = members;
    let serving = with(running("shop/b", "well", None), "/metadata", "name", "b-1".into());
    let recording = cluster([a, lacks_image("lab/e", -600), b, serving]);
    let audience = |selector: &str| {
        let finding = findings_of(&reports_under(&["--paging.namespaces", selector], &recording)[0]).remove(0);
        json!([finding["outage"]["members"], finding["severity"], finding["paging"]])
    };
    let audiences = ["lab", "shop", "neither"].map(|name| audience(&format!("kubernetes.io/metadata.name={name}")));
    assert_eq!(json!(audiences), json!([[3, "critical", true], [3, "warning", true], [3, "warning", false]]));
}

/// The demo has no outage.
pub fn report_with_teams() -> Arc<Report> {
    let recording = recorded("node-outages").at_rest().then(5 * MINUTE, json!([]));
    let mut engine = engine_with(options(&["--copy-label", "team=app"]));
    engine.replay(recording::read(&recording.text(), Keep::Fact).unwrap());
    engine.report(recording.end())
}

pub fn series_for_teams() -> Vec<String> {
    let mut series = series_of(&report_with_teams());
    series.retain(|series| series.starts_with("kubecause_outage_team_info"));
    series
}

fn team_series(report: &Report) -> Vec<String> {
    scrape(report).lines().filter(|line| line.starts_with("kubecause_outage_team_info")).map(str::to_owned).collect()
}

#[test]
fn each_team_has_one_series_with_its_own_workloads() {
    let teams = || ["team-0", "team-1"].map(|name| namespace(name, json!({"labels": {"team": name}})));
    let zone = |age: i64| cluster(lost("b", &[-age; 3]).into_iter().chain(teams()));
    let by_team = |recording: &Recording| reports_under(&["--copy-label", "team"], recording).pop().unwrap();
    let report = by_team(&zone(600));
    let [first, second] = &team_series(&report)[..] else { panic!("{:?}", team_series(&report)) };
    assert!(
        first.contains("It holds up StatefulSet team-0/on-b0 and StatefulSet team-0/on-b2\"")
            && first.contains(r#",team="team-0""#)
    );
    assert!(second.contains("It holds up StatefulSet team-1/on-b1\"") && report.findings[0].audience.labels.is_empty());
    assert_eq!(team_series(&last_report(&zone(600))), [""; 0], "without teams, the outage's own alert is all");
    assert_eq!(team_series(&by_team(&zone(200))), [""; 0], "no team hears of it before its alert is due");

    let before_its_pod = zone(600).then(5, puts([node("b1", "b", None)])).then(MINUTE, json!([]));
    assert_eq!(team_series(&by_team(&before_its_pod)).len(), 2, "a team is not let off while its pods recover");

    let of_one_team =
        cluster(["a", "b", "c"].map(|name| lacks_image(&format!("team-0/{name}"), -600)).into_iter().chain(teams()));
    let report = by_team(&of_one_team);
    assert_eq!((&findings_of(&report)[0]["labels"], team_series(&report)), (&json!({"team": "team-0"}), Vec::new()));
    let spread = of_one_team.then(5, puts([lacks_image("team-1/d", 5)])).then(150, json!([]));
    assert_eq!(announced(&["--copy-label", "team"], &spread).len(), 1);
    assert!(matches!(&team_series(&by_team(&spread))[..], [only] if only.contains("team-1/d")));
}

#[test]
fn the_alerts_of_an_outage_are_one_fault_even_if_a_member_had_paged() {
    let later = ["b", "c"].map(|name| lacks_image(&format!("shop/{name}"), 10));
    let formed = cluster([lacks_image("shop/early", -600)]).then(10, puts(later)).then(200, json!([]));
    let report = reports_under(&[], &formed).pop().unwrap();
    let part = report.findings.iter().find(|finding| finding.part_of.is_some()).unwrap();
    let own = format!("alertname=KubecauseImageNotFound finding={}", part.id);
    let alerts = ["namespace=shop pod=early-0", "namespace=shop pod=b-0", own.as_str()].map(labels);
    let explanation = Explanation::new(&report, &unnamed_cluster(), alerts.into(), "");
    assert_eq!(explanation.summary(), "These 3 alerts are 1 fault.");
}

#[test]
fn each_node_of_a_large_outage_gets_the_same_cause() {
    let report = last_report(&cluster(lost("b", &[-600; 120])));
    let alerts = Vec::from_iter((0..120).map(|number| labels(&format!("node=b{number}"))));
    let answer = json!(Explanation::new(&report, &unnamed_cluster(), alerts, ""));
    let texts = answer["alerts"].as_array().unwrap().iter().map(|alert| alert["annotation"].as_str().unwrap());
    let texts = BTreeSet::from_iter(texts);
    assert_eq!(texts.len(), 1, "{texts:?}");
}

#[test]
fn whoever_asks_about_a_member_gets_the_outage_with_that_members_fix() {
    let recording = recorded("shared-faults");
    let mut engine = replayed(&recording);
    let mut report = engine.final_report(recording.end());
    let view = engine.view(recording.end());
    let worker = Kind::Deployment.at(&Key::new(&"sharing".into(), &"worker".into()));
    target::narrow(&mut report, &view, Some(&"deployment/worker".parse().unwrap()), None).unwrap();
    assert_eq!(report.faults().next().unwrap().affects[0], worker);
    let release = ReleaseStatus::at(&view, &[view.workload(&worker).found().unwrap()], |_| false, SignedDuration::ZERO);
    for finding in [&*report.findings[0], release.dead_end().unwrap()] {
        assert_eq!(finding.cause.id, "shared_image_unavailable");
        assert_eq!(finding.fix[0].command.as_deref(), Some("kubectl -n sharing edit deployment/worker"));
    }
}

#[test]
fn the_finding_of_a_large_outage_has_counts_and_a_short_chain() {
    let report =
        last_report(&cluster((0..300).map(|number| lacks_image(&format!("team-{}/app-{number}", number % 7), -600))));
    let [finding] = &report.findings[..] else { panic!("{:?}", verdicts(&report)) };
    assert!(
        finding
            .evidence
            .contains(&"It holds up 300 workloads in 7 namespaces, 300 of them with no pod that serves".into())
    );
    assert_eq!((finding.affects.len(), finding.chain.entries().len()), (300, 100));
    assert!(scrape(&report).contains(" and 295 more\""));
}

#[test]
fn its_nodes_are_not_among_what_it_holds_up() {
    let report = last_report(&cluster(lost("b", &[-600; 3])));
    let outage = &report.findings[0];
    assert!(outage.affects.iter().any(|object| object.kind == Kind::Node));
    let held_up = crate::outputs::prose::held_up(outage, 10).unwrap();
    assert!(held_up.matches("StatefulSet").count() == 3 && !held_up.contains("Node"), "{held_up}");
}
