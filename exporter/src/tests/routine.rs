//! Which changes can wait for the next diagnosis, and that a report is true without one.

use std::sync::atomic::{AtomicUsize, Ordering};

use kubecause_harness::ensure;
use kubecause_harness::recording::{delete, put};
use serde_json::json;

use super::*;
use crate::diagnosis::Severity;
use crate::engine::News;

fn frames(recording: &Recording) -> Vec<Frame> {
    recording::read(&recording.text(), Keep::Fact).unwrap()
}

fn pages(report: &Report) -> Vec<(String, Severity)> {
    let paging = report.findings.iter().filter(|finding| finding.severity > Severity::Info);
    paging.map(|finding| (finding.id.clone(), finding.severity)).collect()
}

#[test]
fn no_routine_change_of_any_scenario_is_missed_for_want_of_a_diagnosis() {
    let routine_frames = AtomicUsize::new(0);
    for_each_scenario(|_, recording| {
        let mut engine = engine();
        for (index, Frame { time, changes }) in frames(&recording).into_iter().enumerate() {
            engine.apply(changes, time);
            let News { is_any, is_urgent, .. } = engine.news();
            let (refreshed, diagnosed) = (engine.refresh(time), engine.report(time));
            if is_urgent || !is_any {
                continue;
            }
            routine_frames.fetch_add(1, Ordering::Relaxed);
            let measures = |report: &Report| {
                let mut left = Vec::from_iter(report.measures.headroom.iter().map(|headroom| format!("{headroom:?}")));
                left.sort();
                (report.measures.pending.clone(), left)
            };
            let (kept, fresh) = (measures(&refreshed), measures(&diagnosed));
            ensure(kept == fresh, || format!("at {time}, {kept:?} should be {fresh:?}"))?;
            if pages(&refreshed) != pages(&diagnosed) {
                let mut unchanged = super::engine();
                unchanged.replay(frames(&recording).into_iter().take(index));
                let by_time_alone = pages(&unchanged.report(time));
                ensure(by_time_alone == pages(&diagnosed), || format!("at {time}, {:?}", verdicts(&diagnosed)))?;
            }
        }
        Ok(())
    });
    assert!(routine_frames.into_inner() >= Scenario::chosen().len() / 2);
}

/// A cluster with one finding, about the Deployment of `failing_pod`.
struct Serving {
    engine: Engine,
    recording: Recording,
    failing_pod: Value,
}

impl Serving {
    fn with(policy: Policy) -> Self {
        let recording = recorded("missing-image");
        let mut engine = engine_with(policy);
        engine.replay(frames(&recording));
        assert_eq!(engine.report(recording.end()).findings.len(), 1);
        let failing_pod = recording.object("pods", |pod| pod["status"]["phase"] == "Pending");
        Self { engine, recording: recording.restarted(Vec::new()), failing_pod }
    }

    fn apply(&mut self, change: Value) -> News {
        let Frame { time, changes } = frames(&self.recording.clone().then(1, json!([change]))).pop().unwrap();
        self.engine.apply(changes, time);
        self.engine.news()
    }

    fn is_urgent(&mut self, change: Value) -> bool {
        let news = self.apply(change);
        assert!(news.is_any);
        self.engine.report(self.recording.end());
        news.is_urgent
    }

    fn pod(&self, status: Value) -> Value {
        let created = self.recording.end();
        let metadata = json!({"namespace": "n", "name": "web", "labels": {"team": "a"}, "creationTimestamp": created});
        json!({"metadata": metadata, "spec": {"containers": [{"name": "web"}]}, "status": status})
    }
}

fn running(is_ready: bool, restarts: u32) -> Value {
    json!({
        "phase": "Running", "conditions": [{"type": "Ready", "status": if is_ready { "True" } else { "False" }}],
        "containerStatuses": [{"name": "web", "ready": is_ready, "restartCount": restarts, "state": {"running": {}}}],
    })
}

#[test]
fn a_pod_may_start_and_go_at_leisure_but_not_fail_fall_behind_or_belong_to_a_finding() {
    let mut cluster = Serving::with(Policy::default());
    let pending = cluster.pod(json!({"phase": "Pending"}));
    let mut late = pending.clone();
    late["metadata"]["creationTimestamp"] = json!(cluster.recording.end() - jiff::SignedDuration::from_secs(90));
    let waiting = json!([{"name": "web", "state": {"waiting": {"reason": "ErrImagePull"}}}]);
    let life = [
        (put("pods", pending.clone()), false),
        (put("pods", cluster.pod(running(false, 0))), false),
        (put("pods", cluster.pod(running(true, 0))), false),
        (put("pods", cluster.pod(running(false, 0))), true),
        (put("pods", cluster.pod(running(true, 1))), true),
        (delete("pods", &pending), false),
        (put("pods", late), true),
        (put("pods", cluster.pod(json!({"phase": "Pending", "containerStatuses": waiting}))), true),
        (delete("pods", &cluster.failing_pod), true),
    ];
    for (change, is_urgent) in life {
        assert_eq!(cluster.is_urgent(change.clone()), is_urgent, "{change}");
    }
}

#[test]
fn a_quota_is_urgent_when_its_limit_moves_or_is_near() {
    let mut cluster = Serving::with(Policy::default());
    let quota = |hard: u32, used: u32| {
        let status = json!({"hard": {"pods": hard}, "used": {"pods": used}});
        put("resourcequotas", json!({"metadata": {"namespace": "n", "name": "q"}, "status": status}))
    };
    let urgent =
        [(100, 1), (100, 2), (100, 95), (100, 2), (50, 2)].map(|(hard, used)| cluster.is_urgent(quota(hard, used)));
    assert_eq!(urgent, [true, false, true, true, true]);
    assert!(cluster.apply(quota(50, 3)).moves_measures());
    assert!(
        scrape(&cluster.engine.refresh(cluster.recording.end())).contains(r#"resourcequota="q",resource="pods"} 47"#)
    );
}

#[test]
fn a_refresh_moves_the_ages_and_gives_a_new_series_the_labels_that_it_will_keep() {
    let mut cluster = Serving::with(super::queries::options(&["--copy-label", "team"]));
    assert!(cluster.apply(put("pods", cluster.pod(json!({"phase": "Pending"})))).moves_measures());
    let later = cluster.recording.end() + jiff::SignedDuration::from_secs(3);
    let refreshed = scrape(&cluster.engine.refresh(later));
    assert!(refreshed.contains(r#"workload="web",stage="scheduler",team="a"} 3"#), "{refreshed}");
    assert!(!cluster.engine.news().moves_measures());
    assert_eq!(refreshed, scrape(&cluster.engine.report(later)));
}
