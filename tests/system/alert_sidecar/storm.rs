//! How long 5,000 alerts take to reach Alertmanager. Prometheus 2 waits for the sidecar on each batch of 64.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use kubecause_harness::{ensure, eventually};

use super::*;

const ALERTS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sidecar {
    NotListed,
    Working,
    Hung,
}

/// From the evaluation to when Prometheus' last post has landed, in seconds.
fn delay(sidecar: Sidecar) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let alertmanager = silent_alertmanager(folder.path());
    let demo = Demo::start(folder.path(), &alertmanager.url(""), &[]);
    if sidecar == Sidecar::Hung {
        demo.exporter.daemon.freeze();
    }
    let series =
        (0..ALERTS).map(|number| format!("bad{{namespace=\"shop\",deployment=\"checkout\",number=\"{number}\"}} 1\n"));
    let mut entries = vec![real_entry(&[&alertmanager.address])];
    entries.extend((sidecar != Sidecar::NotListed).then(|| sidecar_entry(&demo.sidecar)));
    let config = json!({
        "global": {"scrape_interval": "5s", "evaluation_interval": "5s"},
        "scrape_configs": [scrape_job("bad", &http::serve_text(series.collect()), json!({}))],
        "alerting": {"alertmanagers": entries},
    });
    let prometheus = prometheus(folder.path(), config, json!([{"alert": "Storm", "expr": "bad"}]), &[]);
    let sent = format!(
        "prometheus_notifications_sent_total{{alertmanager=\"{}\"}} {ALERTS}\n",
        alertmanager.url("/api/v2/alerts")
    );
    let started = Instant::now();
    // `eventually` would look too seldom to time it.
    while !http::get(&prometheus.url("/metrics")).unwrap().contains(&sent) {
        assert!(started.elapsed() < Duration::from_secs(120), "not all were sent");
        std::thread::sleep(Duration::from_millis(200));
    }
    let arrived = Timestamp::now();

    if sidecar == Sidecar::Working {
        let ends = || ["written", "failed", "not_firing"].map(|result| demo.count("deliveries", result));
        eventually(60, || {
            ensure(ends().iter().sum::<f64>() == demo.count("alerts", "explained"), || format!("{:?}", ends()))
        });
    }
    let alerts = firing_at(&alertmanager);
    let explained = alerts.iter().filter(|alert| !cause_in(alert).is_empty()).count();
    assert_eq!((alerts.len(), explained > 0), (ALERTS, sidecar == Sidecar::Working));
    let evaluated: Timestamp = alerts[0]["startsAt"].as_str().unwrap().parse().unwrap();
    let delay = arrived.duration_since(evaluated).as_secs_f64();
    println!("{sidecar:?}: all had arrived after {delay:.1}s, and {explained} got their cause");
    delay
}

#[test]
fn a_hung_sidecar_costs_one_timeout_for_each_batch_and_loses_nothing() {
    let [alone, _, hung] = [Sidecar::NotListed, Sidecar::Working, Sidecar::Hung].map(delay);
    let timeouts = ALERTS.div_ceil(64) as f64 * TIMEOUT.parse::<jiff::SignedDuration>().unwrap().as_secs_f64();
    assert!(hung < alone + timeouts + 15.0, "{hung}s against {alone}s");
}
