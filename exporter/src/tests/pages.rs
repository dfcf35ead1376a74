//! What the web pages say of findings that are live, cleared, or unknown.

use kubecause_harness::recording::delete;
use serde_json::json;

use super::queries::demo;
use super::*;
use crate::outputs::page;

#[test]
fn the_filter_finds_a_root_by_what_it_holds_up() {
    let report = last_report(&demo());
    let filtered = page::findings(&report, "q=SHOP%2Fcheckout+critical");
    assert_eq!(filtered.matches("<article").count(), 1);
    assert!(filtered.contains("StorageClass gp3 does not exist"));
    assert_eq!(page::findings(&report, "").matches("<article").count(), report.findings.len());
}

#[test]
fn a_cleared_finding_keeps_its_story_and_loses_its_commands() {
    let broken = recorded("volume-lost");
    let id = last_report(&broken).findings[0].id.clone();
    let live = page::one_finding(&last_report(&broken), &id, "");
    assert!(live.contains("Destructive") && live.contains("delete pvc/data-zookeeper-0"), "{live}");

    let deletions: Vec<Value> = broken.objects().iter().map(|(source, object)| delete(source, object)).collect();
    let report = last_report(&broken.then(5, json!(deletions)).then(120, json!([])));
    let cleared = page::one_finding(&report, &id, "");
    assert!(cleared.contains("cleared 2m ago") && cleared.contains("StatefulSet kafka/zookeeper"), "{cleared}");
    assert!(!cleared.contains("delete pvc/"));
    assert!(page::findings(&report, "").contains(&format!("findings/{id}")));
}

#[test]
fn after_a_restart_the_link_still_says_what_the_finding_was() {
    let id = last_report(&recorded("three-links")).findings[0].id.clone();
    let healthy = last_report(&recorded("healthy"));
    let told = |report, name: &str| {
        page::one_finding(report, &id, &format!("cause=storage_class_missing&kind=StorageClass&name={name}"))
    };
    let page = told(&healthy, "gp3");
    assert!(page.contains("not reported now") && page.contains("StorageClass gp3"), "{page}");
    assert!(page.contains("runbooks/KubecauseStorageClassMissing"));
    assert!(!told(&healthy, "other").contains("StorageClass other"), "that is not the finding with this id");
    assert!(told(&Report::default(), "gp3").contains("cannot tell"));
}

#[test]
fn text_from_the_cluster_or_the_address_is_escaped() {
    let markup = "<img src=x>";
    let report = last_report(&recorded("three-links").replaced("gp3", markup));
    let id = &report.findings[0].id;
    for page in [
        page::findings(&report, ""),
        page::one_finding(&report, id, ""),
        page::findings(&report, &format!("q=\">{markup}")),
    ] {
        assert!(page.contains("&lt;img src=x&gt;") && !page.contains("<img"), "{page}");
    }
}
