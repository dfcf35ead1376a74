//! What the web pages say of findings that are live, cleared, or unknown.

use kubecause_harness::recording::{delete, put};
use serde_json::json;

use super::*;
use crate::outputs::alerts;
use crate::outputs::page::{self, Firing};
use crate::report::CopiedLabel;

fn one_finding(report: &Report, id: &str, query: &str) -> String {
    content(&page::one_finding(report, id, query, &Firing::NotAsked))
}

fn overview(report: &Report, query: &str) -> String {
    content(&page::findings(report, query))
}

fn content(page: &str) -> String {
    crate::text::between(page, "<main", "</main>").unwrap().into()
}

fn rows(report: &Report, query: &str) -> usize {
    overview(report, query).matches("class=\"row\"").count()
}

/// The chain from policy to shop, and a claim on a missing class of its own in each of `namespaces`.
fn with_idle_claims(namespaces: impl Iterator<Item = String>) -> Recording {
    let claim = |(number, namespace)| {
        let metadata = json!({"namespace": namespace, "name": format!("c{number}")});
        put("persistentvolumeclaims", json!({"metadata": metadata, "spec": {"storageClassName": format!("k{number}")}}))
    };
    recorded("three-links").then(1, namespaces.enumerate().map(claim).collect())
}

#[test]
fn filters_are_exact_and_find_a_root_by_what_it_holds_up() {
    let report = last_report(&with_idle_claims(["workshop", "shop-dev"].into_iter().map(String::from)));
    assert_eq!(rows(&report, ""), 3);
    let pod = &report.findings[0].stuck_parts[0].object.key.name;
    for query in [
        "q=shop",
        "namespace=shop",
        "namespace=+Shop+&cause=&utm_source=chat",
        "q=SHOP%2Fcheckout+critical",
        "q=deploy/checkout",
        &format!("q={pod}"),
        "severity=critical&cause=storage_class_missing",
    ] {
        let page = overview(&report, query);
        assert!(rows(&report, query) == 1 && page.contains("StorageClass gp3 does not exist"), "{query}: {page}");
        assert!(page.contains("<h1>1 finding for ") && page.contains("3 findings in all"), "{query}: {page}");
    }
    for query in ["namespace=sho", "namespace=shop&severity=info", "cause=storage_class", "q=work", "q=sts/checkout"] {
        assert!(rows(&report, query) == 0 && overview(&report, query).contains("<h1>No finding for "), "{query}");
    }
    assert!(overview(&report, "q=work").contains("href=\"?q=workshop\""));
    let page = overview(&report, "namespace=shop");
    assert!(page.contains(">workshop (1)<") && !page.contains(">info ("), "each list counts by the other filters");
}

#[test]
fn a_filter_that_cannot_match_is_no_all_clear() {
    let report = last_report(&recorded("three-links"));
    let page = overview(&report, "team=web");
    assert!(rows(&report, "team=web") == 0 && page.contains("--copy-label team"), "{page}");
    assert!(overview(&report, "cause=storage_class").contains("has no cause called storage_class."));
    assert!(!overview(&report, "cause=quota_exceeded").contains("has no cause called"));
    let narrow = Report { only_namespaces: vec!["shop".into()], ..report };
    assert!(overview(&narrow, "namespace=billing").contains("Namespace billing is not watched"));
    assert!(!overview(&narrow, "namespace=shop").contains("Namespace shop is not watched"));
    assert!(overview(&Report::default(), "namespace=shop").contains("<h1>Cannot tell yet"));
}

#[test]
fn a_stuck_namespace_is_in_itself() {
    let page = overview(&last_report(&recorded("finalizers")), "namespace=retired");
    assert!(page.contains("Namespace retired is stuck"), "{page}");
}

#[test]
fn a_team_sees_the_faults_elsewhere_that_hold_it_up() {
    let namespace = |name, team| put("namespaces", json!({"metadata": {"name": name, "labels": {"owner": team}}}));
    let recording = recorded("three-links").then(1, json!([namespace("shop", "web"), namespace("policy", "web-core")]));
    let mut engine =
        engine_with(Policy { copied_labels: vec![CopiedLabel::parse("team=owner").unwrap()], ..Policy::default() });
    let frames = recording::read(&recording.text(), Keep::Fact).unwrap();
    let end = frames.last().unwrap().time;
    engine.replay(frames);
    let report = engine.report(end);
    assert_eq!(["web", "web-core", "core"].map(|team| rows(&report, &format!("team={team}"))), [1, 1, 0]);
}

#[test]
fn thousands_of_findings_make_small_pages_that_reach_them_all() {
    let mut report = last_report(&recorded("three-links"));
    let copy = |number: usize| {
        let mut finding = crate::report::Finding::clone(&report.findings[0]);
        (finding.id, finding.object.key.namespace) = (format!("{number:012x}"), format!("n{number}").as_str().into());
        Arc::new(finding)
    };
    report.findings = (0..5000).map(copy).collect();
    let page = overview(&report, "");
    assert!(page.len() < 100_000 && page.contains("<h1>5000 findings") && page.contains("?page=2"), "{}", page.len());
    let last = format!("findings/{:012x}", 4999);
    assert!(!page.contains(&last));
    for query in ["page=50", "page=99999", "namespace=n4999"] {
        assert!(overview(&report, query).contains(&last), "{query}");
    }
    assert!(overview(&report, "namespace=n4999").contains("value=\"n4999\" selected"));
}

#[test]
fn a_chain_of_any_width_or_depth_is_drawn_in_bounded_space() {
    let mut report = last_report(&recorded("three-links"));
    let finding = Arc::make_mut(&mut report.findings[0]);
    let sufferer = |number| crate::facts::ObjectRef::node(&format!("n{number}").as_str().into());
    finding.affects.extend((0..20_000).map(sufferer));
    let id = finding.id.clone();
    let page = one_finding(&report, &id, "");
    assert!(page.len() < 100_000 && page.contains("19999 more of kind Node"), "{}", page.len());
    assert!(page.find("shop/checkout</b>").unwrap() < page.find("<details").unwrap(), "the deep branch is not folded");
}

#[test]
fn a_cleared_finding_keeps_its_story_and_loses_its_commands() {
    let broken = recorded("volume-lost");
    let id = last_report(&broken).findings[0].id.clone();
    let live = one_finding(&last_report(&broken), &id, "");
    assert!(live.contains("Destructive") && live.contains("<span>pvc/data-zookeeper-0</span>"), "{live}");

    let deletions: Vec<Value> = broken.objects().iter().map(|(source, object)| delete(source, object)).collect();
    let report = last_report(&broken.then(5, json!(deletions)).then(120, json!([])));
    let cleared = one_finding(&report, &id, "");
    assert!(cleared.contains("cleared 2m ago") && cleared.contains("kafka/zookeeper</b>"), "{cleared}");
    assert!(!cleared.contains("pvc/data-zookeeper-0"));
    assert!(overview(&report, "").contains(&format!("findings/{id}")));
}

#[test]
fn a_finding_that_gives_way_to_another_has_not_cleared() {
    let broken = recorded("volume-lost").at_rest();
    let id = last_report(&broken).findings[0].id.clone();
    let mut claim = broken.object("persistentvolumeclaims", |claim| claim["status"]["phase"] == "Lost");
    (claim["spec"], claim["status"]) = (json!({"storageClassName": "gone"}), json!({"phase": "Pending"}));
    let changed = broken.then(5, json!([put("persistentvolumeclaims", claim)])).then(180, json!([]));
    let report = last_report(&changed.with_idle_frames());
    for page in [one_finding(&report, &id, ""), overview(&report, "")] {
        assert!(page.contains(">Ended<") && page.contains("no recovery") && !page.contains("Cleared"), "{page}");
        assert!(page.contains("StorageClass gone does not exist"), "{page}");
    }
}

#[test]
fn a_finding_that_is_held_back_for_a_second_look_is_suspected_meanwhile() {
    let broken = recorded("volume-lost").at_rest();
    let id = last_report(&broken).findings[0].id.clone();
    let each = |change: &dyn Fn(&str, &Value) -> Value| {
        Value::from_iter(broken.objects().iter().map(|(source, object)| change(source, object)))
    };
    let (gone, back) = (each(&delete), each(&|source, object| put(source, object.clone())));
    let relapse = broken.then(5, gone).then(600, back);
    let report = last_report(&relapse);
    assert!(report.findings.is_empty() && overview(&report, "").contains("Nothing is stuck yet"));
    let page = one_finding(&report, &id, "");
    assert!(page.contains("It counts within 30s") && !page.contains("Cleared"), "{page}");
    assert_eq!(overview(&report, "").matches(&format!("id=\"row-{id}\"")).count(), 1);
    assert_eq!(last_report(&relapse.then(30, json!([]))).findings[0].id, id);
}

#[test]
fn what_is_only_suspected_has_a_page_but_no_commands() {
    let all = reports(&recorded("three-links"));
    let has_command = |one: &&crate::report::Suspected| one.finding.fix.iter().any(|step| step.command.is_some());
    let (report, one) =
        all.iter().find_map(|report| Some((report, report.suspected.iter().find(has_command)?))).unwrap();
    let page = one_finding(report, &one.finding.id, "");
    assert!(page.contains("not a finding yet") && !page.contains("kubectl"), "{page}");
    assert!(overview(report, "").contains(&format!("findings/{}", one.finding.id)));
}

#[test]
fn a_finding_that_is_not_known_is_never_said_to_have_cleared() {
    let id = last_report(&recorded("three-links")).findings[0].id.clone();
    let link = |name: &str| format!("cause=storage_class_missing&kind=StorageClass&name={name}");
    let healthy = last_report(&recorded("healthy"));
    let healthy = Report { blind: Vec::new(), ..healthy };
    let blindness = crate::facts::Why::Forbidden.into();
    let blind = vec![crate::report::BlindSource { source: crate::facts::Source::Pods, blindness, partly: false }];
    let blind = Report { blind, ..healthy.clone() };
    for (report, id, query, title) in [
        (&healthy, &*id, link("gp3"), "Not reported now"),
        (&healthy, &id, link("other"), "Unknown finding"),
        (&healthy, &id, String::new(), "Unknown finding"),
        (&healthy, &id[..7], link("gp3"), "Unknown finding"),
        (&blind, &id, link("gp3"), "Cannot see this finding"),
        (&blind, &id, String::new(), "Cannot see this finding"),
        (&Report::default(), &id, link("gp3"), "Cannot tell yet"),
    ] {
        let page = one_finding(report, id, &query);
        assert!(page.contains(&format!("<h1>{title}</h1>")) && !page.contains("clear"), "{id}?{query}: {page}");
        assert!(!page.contains("<b>other"), "that is not the finding with this id");
    }
    let page = one_finding(&healthy, &id, &link("gp3"));
    assert!(page.contains("<b>gp3</b>") && page.contains("runbooks/KubecauseStorageClassMissing"), "{page}");
}

#[test]
fn a_cluster_without_a_name_is_known_by_a_node() {
    let report = last_report(&recorded("healthy"));
    assert!(page::findings(&report, "").contains("</span>cluster of node "));
}

#[test]
fn no_runbook_shows_its_markup() {
    for page in alerts::all().map(page::runbook).chain([page::runbooks()]).map(|page| content(&page)) {
        assert!(!page.contains('`') && !page.contains("]("), "{page}");
    }
}

#[test]
fn a_refusal_shows_its_code_as_code() {
    let page = content(&page::refusal("/", "No", "Run `kubecause diagnose`, <i>me</i>."));
    assert!(page.contains("<code>kubecause diagnose</code>") && !page.contains("<i>"), "{page}");
}

#[test]
fn text_from_the_cluster_the_address_or_an_alert_is_escaped() {
    let markup = "<img src=x>";
    let report = last_report(&recorded("three-links").replaced("gp3", markup));
    let id = &report.findings[0].id;
    let alert = [("alertname", markup), ("namespace", "shop"), ("deployment", "checkout")];
    let alert = alert.map(|(name, value)| (name.into(), value.into())).into();
    let firing = Firing::explained(&report, &super::explain::unnamed_cluster(), &[alert]);
    let with_alerts = content(&page::one_finding(&report, id, "", &firing));
    for page in [
        overview(&report, ""),
        one_finding(&report, id, ""),
        content(&page::document(&report, None)),
        overview(&report, &format!("q=\">{markup}&namespace=\">{markup}")),
        with_alerts.split_once("Alerts that it explains").unwrap().1.split_once("</section>").unwrap().0.into(),
    ] {
        assert!(page.contains("&lt;img src=x&gt;") && !page.contains("<img"), "{page}");
    }
}
