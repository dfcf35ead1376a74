//! When `diagnose --wait` would pass or give up, had it followed a recording.

use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::facts::{Key, Kind, Rollout};
use crate::report::ReleaseStatus;

/// The status after each frame that has the Deployment, with the Deployment's age in seconds.
fn followed(recording: &Recording, deployment: &str, soak: i64) -> Vec<(i64, ReleaseStatus)> {
    let (namespace, name) = deployment.split_once('/').unwrap();
    let (mut engine, object) = (engine(), Kind::Deployment.at(&Key::new(&namespace.into(), &name.into())));
    let status = |frame: Frame| {
        let now: Timestamp = frame.time;
        engine.replay([frame]);
        let view = engine.view(now);
        let workload = view.workload(&object).found()?;
        let status = ReleaseStatus::at(&view, &[workload], |_| false, SignedDuration::from_secs(soak));
        Some((view.age(workload.created).as_secs(), status))
    };
    recording::read(&recording.text(), Keep::Fact).unwrap().into_iter().filter_map(status).collect()
}

fn passes_at(statuses: &[(i64, ReleaseStatus)]) -> Option<i64> {
    statuses.iter().find(|(_, status)| status.is_up() && !status.is_soaking()).map(|(age, _)| *age)
}

/// It must then hold for long enough to be seen by a second look.
fn gives_up_at(statuses: &[(i64, ReleaseStatus)]) -> Option<(i64, String)> {
    let first = statuses.iter().position(|(_, status)| status.dead_end().is_some())?;
    let second_look = statuses[first..].iter().take_while(|(age, _)| *age <= statuses[first].0 + 10);
    let told = second_look.map(|(_, status)| status.dead_end().unwrap()).last()?;
    Some((statuses[first].0, told.summary.clone()))
}

/// How long after its pod first ran.
fn since_first_run(statuses: &[(i64, ReleaseStatus)], age: i64) -> i64 {
    let has_run = |status: &ReleaseStatus| status.rollouts[0].rollout == Rollout::Complete;
    age - statuses.iter().find(|(_, status)| has_run(status)).map_or(0, |(age, _)| *age)
}

#[test]
fn only_the_soak_catches_a_release_that_is_ready_until_it_is_killed_for_memory() {
    let recording = recorded("memory-loop");
    assert!(passes_at(&followed(&recording, "memory/hungry", 0)).is_some());
    let statuses = followed(&recording, "memory/hungry", 45);
    let (age, summary) = gives_up_at(&statuses).unwrap();
    assert_eq!(passes_at(&statuses), None);
    assert!(since_first_run(&statuses, age) < 20 && summary.contains("memory"), "{age}: {summary}");
}

#[test]
fn a_crash_of_its_own_making_ends_the_wait_within_a_minute_and_with_the_reason() {
    let statuses = followed(&recorded("exit-reasons"), "reasons/unset", 45);
    let (age, summary) = gives_up_at(&statuses).unwrap();
    assert!(age < 55 && summary.contains("DATABASE_URL is not set"), "{age}: {summary}");
}

#[test]
fn a_crash_with_no_reason_gets_more_tries_and_one_on_a_call_gets_its_alerts_wait() {
    // Its runs take 20 s. The second has ended by 51 s, which its busy kubelet tells at 89 s.
    let (age, _) = gives_up_at(&followed(&recorded("crash-loop"), "billing/worker", 45)).unwrap();
    assert!((51..=90).contains(&age), "{age}");
    // With no Service to blame, the failed call is the root.
    let calls = recorded("logged-callers").blinded("services");
    let statuses = followed(&calls, "ledger/billing", 45);
    let (age, last) = statuses.last().unwrap();
    assert!(*age > 120 && last.findings()[0].reason.is_some(), "{age}: {:?}", last.findings());
    assert!(gives_up_at(&statuses).is_none_or(|(age, _)| age >= 300));
}

#[test]
fn a_good_release_passes_when_its_soak_is_over_and_at_once_from_then_on() {
    let recording = recorded("missing-account").then(60, serde_json::json!([]));
    let [eager, soaked] = [0, 45].map(|soak| passes_at(&followed(&recording, "accounts/reader", soak)).unwrap());
    // Its pod starts 13 s after the Deployment is made.
    assert!(eager < 45 && (13 + 45..13 + 60).contains(&soaked), "{eager}, {soaked}");
}

#[test]
fn markdown_and_html_say_how_the_release_ended_even_with_no_finding() {
    let markdown = |status: &ReleaseStatus| {
        crate::outputs::markdown::release(status, &Report { findings: status.findings(), ..Report::default() })
    };
    let good = followed(&recorded("missing-account").then(60, serde_json::json!([])), "accounts/reader", 45);
    let first = |is_it: fn(&ReleaseStatus) -> bool| markdown(&good.iter().find(|(_, it)| is_it(it)).unwrap().1);
    let late = first(|status| !status.is_up() && status.findings().is_empty());
    assert!(late.starts_with("## The release did not come up in time.") && !late.contains("Nothing is"), "{late}");
    let page = crate::outputs::page::document(&Report::default(), Some(&good[0].1));
    assert!(page.contains("<h1>The release did not come up in time.</h1>"), "{page}");
    assert!(first(|status| status.is_up() && status.is_soaking()).contains("cut its soak short"));
    let up = first(|status| status.is_up() && !status.is_soaking());
    assert!(up.starts_with("## The release is up.") && up.contains("- Deployment accounts/reader: rolled out"), "{up}");
    let bad = markdown(&followed(&recorded("exit-reasons"), "reasons/unset", 45).last().unwrap().1);
    assert!(bad.starts_with("## The release is not up, and waiting cannot help.") && bad.contains("DATABASE_URL"));
}
