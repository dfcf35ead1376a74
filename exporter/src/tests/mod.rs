//! The recorded scenarios, replayed through the engine.

mod alertmanager_config;
mod batch;
mod blind_spots;
mod caps;
mod chains;
mod changes;
mod chart;
mod crash_logs;
mod crowds;
mod custom_resources;
mod explain;
mod fuzz;
mod gate;
mod generated;
mod history;
mod hostile;
mod indexes;
mod inspection;
mod kinds;
mod links;
mod logs_and_taps;
mod loops;
mod markdown;
mod muting;
mod ordinary_life;
mod outages;
mod owners;
mod pages;
mod policy;
mod probes;
mod queries;
mod reasons;
mod revisions;
mod rollouts;
mod routes;
mod routine;
mod rule_groups;
mod rule_tests;
mod running;
mod scaling;
mod scenarios;
mod scheduling;
mod scorecard;
mod services;
mod starting;
mod starvation;
mod steadiness;
mod storage;
mod targets;
mod variations;
mod varied;
mod webhooks_and_services;

use std::sync::Arc;

use kubecause_harness::recording::Recording;
use kubecause_harness::scenario::{Scenario, findings, object_name};
use serde_json::Value;

use crate::engine::Engine;
use crate::outputs::metrics::{self, Format};
use crate::report::{Policy, Report};
use crate::sources::files::config::ConfigOptions;
use crate::sources::files::recording::{self, Frame};
use crate::sources::wire::Keep;

fn recorded(scenario: &str) -> Recording {
    Scenario::named(scenario).recording()
}

fn engine_with(policy: Policy) -> Engine {
    Engine::new(ConfigOptions::default().expectations().unwrap(), policy)
}

fn engine() -> Engine {
    engine_with(Policy::default())
}

/// What `serve` would have reported after each frame.
fn reports(recording: &Recording) -> Vec<Report> {
    let mut engine = engine();
    let report = |Frame { time, changes }| {
        engine.apply(changes, time);
        Report::clone(&engine.report(time))
    };
    recording::read(&recording.text(), Keep::Fact).unwrap().into_iter().map(report).collect()
}

/// The engine after the last frame.
fn replayed(recording: &Recording) -> Engine {
    let mut engine = engine();
    engine.replay(recording::read(&recording.text(), Keep::Fact).unwrap());
    engine
}

fn last_report(recording: &Recording) -> Report {
    reports(recording).pop().unwrap()
}

fn text(report: &Report) -> String {
    serde_json::to_string(report).unwrap()
}

fn findings_of(report: &Report) -> Vec<Value> {
    findings(&serde_json::to_value(report).unwrap()).to_vec()
}

/// Each finding as "severity cause object".
fn verdicts(report: &Report) -> Vec<String> {
    let verdict = |finding: &Value| {
        format!(
            "{} {} {}",
            finding["severity"].as_str().unwrap(),
            finding["cause"].as_str().unwrap(),
            object_name(&finding["object"])
        )
    };
    findings_of(report).iter().map(verdict).collect()
}

fn scrape(report: &Report) -> String {
    metrics::render(Arc::new(report.clone()), Format::Text).unwrap()
}

/// Fails with the problems of all scenarios at once.
fn for_each_scenario(check: impl Fn(&Scenario, Recording) -> Result<(), String> + Sync) {
    let problem =
        |scenario: &Scenario| Some(format!("{}: {}", scenario.name, check(scenario, scenario.recording()).err()?));
    let scenarios = Scenario::chosen();
    let shares = scenarios.chunks(scenarios.len().div_ceil(std::thread::available_parallelism().unwrap().get()));
    let problems: Vec<String> = std::thread::scope(|scope| {
        let threads =
            Vec::from_iter(shares.map(|share| scope.spawn(|| Vec::from_iter(share.iter().filter_map(problem)))));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert!(problems.is_empty(), "{}", problems.join("\n\n"));
}
