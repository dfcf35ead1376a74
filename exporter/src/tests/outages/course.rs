//! What is announced as an outage forms, spreads and ends.

use super::*;

#[test]
fn an_outage_pages_once_while_members_come_and_go_down_to_the_last() {
    let member = |name: &str, since| lacks_image(&format!("shop/{name}"), since);
    let recording = cluster([member("a", 0)])
        .then(20, puts([member("b", 20)]))
        .then(25, puts([member("c", 45)]))
        .then(155, deleting(member("a", 0)))
        .then(20, deleting(member("b", 0)))
        .then(60, puts([member("d", 280)]))
        .then(20, deleting(member("c", 0)))
        .then(200, deleting(member("d", 0)));
    let outage = format!("shared_image_unavailable {IMAGE}");
    assert_eq!(announced(&[], &recording), [format!("+{outage}"), format!("-{outage}")]);
}

#[test]
fn a_member_that_has_paged_keeps_its_series_until_it_is_fixed() {
    let early = || lacks_image("shop/early", -600);
    let later = ["b", "c"].map(|name| lacks_image(&format!("shop/{name}"), 10));
    let formed = cluster([early()]).then(10, puts(later)).then(200, json!([]));
    let outage = format!("+shared_image_unavailable {IMAGE}");
    let fixed = formed.clone().then(10, deleting(early())).then(200, json!([]));
    assert_eq!(announced(&[], &fixed), ["+image_not_found early", &outage, "-image_not_found early"]);

    let series = |report: &Report| {
        Vec::from_iter(
            scrape(report).lines().filter(|line| line.starts_with("kubecause_finding_since")).map(str::to_owned),
        )
    };
    let reports = reports_under(&[], &formed);
    let (before, after) = (&reports[0], reports.last().unwrap());
    assert!(series(after).len() == 2 && series(after).contains(&series(before)[0]), "{:?}", series(after));
    assert_eq!(series(&last_report(&formed.at_rest())), series(after), "a process that starts now agrees");
    let [shown] = &findings_of(after)[..] else { panic!("people see one finding") };
    assert_eq!(shown["outage"]["alerted_before"], json!([before.findings[0].id]));
}

/// The zone is lost for a minute more, and then its nodes are back one by one, but not their pods.
fn zone_comes_back() -> Recording {
    let back = |recording: Recording, name| recording.then(MINUTE, puts([node(name, "b", None)]));
    ["b0", "b1", "b2"].into_iter().fold(cluster(lost("b", &[-600; 3])), back)
}

#[test]
fn recovery_is_one_resolution_however_slow_the_pods_are() {
    let pods = ["team-0/on-b0", "team-1/on-b1", "team-0/on-b2"].into_iter().zip(["b0", "b1", "b2"]);
    let back = |recording: Recording, (key, node)| recording.then(90, puts([running(key, node, None)]));
    let recording = pods.fold(zone_comes_back(), back);
    assert_eq!(announced(&[], &recording), ["+zone_down b", "-zone_down b"]);
    let reports = reports_under(&[], &recording);
    assert!(reports[reports.len() - 2].findings[0].recovering, "it ends with the last pod");
    let partly_back = reports.iter().find(|report| report.time == at(2 * MINUTE)).unwrap();
    assert!(partly_back.findings[0].summary.contains("Zone b has not fully recovered. Node b2 is down"));
}

#[test]
fn hundreds_of_evicted_pods_get_their_time_to_go_once_the_zone_is_back() {
    let evicted = |number| {
        let pod = running(&format!("team-0/evicted-{number}"), "b2", Some(-600));
        with(pod, "/metadata", "deletionTimestamp", json!(at(-300)))
    };
    let back = ["b0", "b1", "b2"].into_iter().enumerate().flat_map(|(number, name)| {
        [node(name, "b", None), running(&format!("team-{}/on-{name}", number % 2), name, None)]
    });
    let gone = Value::from_iter((0..260).map(evicted).map(|(source, pod)| delete(source, &pod)));
    let recording = cluster(lost("b", &[-600; 3]).into_iter().chain((0..260).map(evicted)));
    let recording = recording.then(5, puts(back)).then(90, gone).then(5, json!([]));
    assert_eq!(announced(&[], &recording), ["+zone_down b", "-zone_down b"]);
}

#[test]
fn what_does_not_recover_gets_a_finding_of_its_own() {
    let recovered = [running("team-0/on-b0", "b0", None), running("team-1/on-b1", "b1", None)];
    let recording = zone_comes_back().then(10, puts(recovered)).then(8 * MINUTE, json!([]));
    assert_eq!(announced(&[], &recording), ["+zone_down b", "-zone_down b", "+unexplained on-b2"]);
}

#[test]
fn blindness_ends_no_outage_and_loses_none_of_its_last_members() {
    let last_member = cluster(lost("b", &[-600; 3]))
        .then(5, puts([node("b0", "b", None), running("team-0/on-b0", "b0", None)]))
        .then(5, puts([node("b1", "b", None), running("team-1/on-b1", "b1", None)]));
    for source in ["nodes", "pods"] {
        let blind = json!([sight(source, json!({"blind": {"why": "unreachable"}}))]);
        let recording = last_member.clone().then(5, blind).then(20 * MINUTE, json!([sight(source, json!("all"))]));
        assert_eq!(announced(&[], &recording.then(MINUTE, json!([]))), ["+zone_down b"], "without {source}");
    }
}
