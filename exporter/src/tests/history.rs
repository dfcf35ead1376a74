//! Each memory of the past keeps to its bounds.

use jiff::{SignedDuration, Timestamp};
use kubecause_harness::recording::{put, sight};
use serde_json::json;

use super::logs_and_taps::reading;
use super::*;
use crate::facts::{Change, Entry, Facts, Key, Observation, Pod, Sight, Source, View};

fn at_the_end<T>(recording: &Recording, look: impl FnOnce(&View) -> T) -> T {
    look(&replayed(recording).view(recording.end()))
}

fn probe_event(view: &View) -> Observation {
    view.source(Source::Events).troubled::<Observation>().max_by_key(|event| event.last).unwrap().clone()
}

#[test]
fn a_kubelet_is_forgotten_a_minute_after_its_last_reading() {
    let recording = recorded("flaky-probe");
    let last = recording.changes().rfind(|(kind, _)| *kind == "probes").unwrap().1;
    let read = recording.clone().then(1, json!([{"probes": last}]));
    let is_known = |seconds| {
        at_the_end(&read.clone().then(seconds, json!([])), |view| view.probe_counters().histories().next().is_some())
    };
    assert_eq!([is_known(60), is_known(61)], [true, false]);
}

#[test]
fn traffic_is_forgotten_after_an_hour_unless_pods_cannot_be_seen() {
    let kept = |changes, seconds| {
        at_the_end(&recorded("grpc-stray-client").then(0, changes).then(seconds, json!([])), |view| {
            let traffic = view.traffic().unwrap();
            [traffic.totals.keys().next().is_some(), traffic.rejected.keys().next().is_some()]
        })
    };
    assert_eq!([kept(json!([]), 3500), kept(json!([]), 3601)], [[true; 2], [false; 2]]);
    assert_eq!(kept(json!([sight("pods", json!({"blind": {"why": "unreachable"}}))]), 3601), [true; 2]);
}

#[test]
fn a_port_keeps_fifty_flows_and_the_busiest_among_them() {
    let recording = recorded("grpc-stray-client");
    let mut crowded = reading(&recording, |row| row["protocol"] == "http1" && row["outcome"] == "rejected");
    let row = crowded["tapped"]["connections"][0].clone();
    let stranger = |number: u32| {
        let mut row = row.clone();
        (row["user_agent"], row["count"]) =
            (format!("agent-{number}").into(), if number == 0 { 900 } else { 1 }.into());
        row
    };
    crowded["tapped"]["connections"] = (0..200).map(stranger).collect();
    let agents = at_the_end(&recording.then(15, json!([crowded])), |view| {
        let flows = view.traffic().unwrap().rejected.iter().filter(|((_, port), _)| row["port"] == *port);
        Vec::from_iter(flows.map(|(_, flow)| flow.opening.user_agent.to_string()))
    });
    assert!(agents.len() == 50 && agents.contains(&"agent-0".into()), "{agents:?}");
}

#[test]
fn an_event_keeps_its_counts_of_eleven_minutes() {
    let recording = recorded("flaky-probe");
    let mut event = recording.object("events", |event| event["reason"] == "Unhealthy");
    let busy = (1000..1030).fold(recording, |recording, count| {
        (event["count"], event["lastTimestamp"]) =
            (count.into(), json!(recording.end() + SignedDuration::from_secs(100)));
        recording.then(100, json!([put("events", event.clone())]))
    });
    assert_eq!(at_the_end(&busy, probe_event).earlier_counts.len(), 6);
}

/// Adds an event like this one for each of the seconds. Returns how many are kept, and the second of the oldest.
fn kept_after(facts: &mut Facts, event: &Observation, seconds: std::ops::Range<i64>) -> (usize, i64) {
    facts.apply(Change::Sight { source: Source::Events, sees: Sight::All }, event.last);
    for second in seconds {
        let fact = Box::new(Observation { last: Timestamp::from_second(second).unwrap(), ..event.clone() });
        let key = Key::global(&format!("{second:05}").as_str().into());
        let object = Entry { key, fact: Some(fact), mute: None, owner: None };
        facts.apply(Change::Put { source: Source::Events, object }, event.last);
    }
    let kept = Vec::from_iter(View::new(facts, event.last).source(Source::Events).visible::<Observation>());
    (kept.len(), kept[0].last.as_second())
}

#[test]
fn past_forty_thousand_events_the_older_half_goes() {
    let (mut facts, event) = (Facts::new(Vec::new()), at_the_end(&recorded("flaky-probe"), probe_event));
    assert_eq!(kept_after(&mut facts, &event, 0..40_000), (40_000, 0));
    assert_eq!(kept_after(&mut facts, &event, 40_000..40_001), (20_000, 20_001));
}

#[test]
fn a_flood_of_the_schedulers_events_pushes_out_no_other() {
    let (mut facts, event) = (Facts::new(Vec::new()), at_the_end(&recorded("flaky-probe"), probe_event));
    let refusal = Observation { signal: crate::facts::Signal::Unschedulable(Vec::new().into()), ..event.clone() };
    kept_after(&mut facts, &event, 0..10);
    assert_eq!(kept_after(&mut facts, &refusal, 10..4_010), (4_010, 0));
    assert_eq!(kept_after(&mut facts, &refusal, 4_010..4_011), (2_010, 0));
}

#[test]
fn a_crash_loop_keeps_its_last_four_runs() {
    let recording = recorded("crash-loop");
    let mut pod = recording.object("pods", |_| true);
    let looping = (10..20).fold(recording, |recording, code| {
        let run = json!({"exitCode": code, "startedAt": recording.end(), "finishedAt": recording.end()});
        pod["status"]["containerStatuses"][0]["state"] = json!({"terminated": run});
        recording.then(60, json!([put("pods", pod.clone())]))
    });
    let key: Key = serde_json::from_value(pod["metadata"].clone()).unwrap();
    let codes = |pod: &Pod| Vec::from_iter(pod.containers[0].runs().map(|run| run.exit_code));
    assert_eq!(at_the_end(&looping, |view| codes(view.pod(&key).found().unwrap())), [19, 18, 17, 16]);
}
