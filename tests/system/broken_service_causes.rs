//! The scenarios of traffic, with real requests through kube-proxy: from the fault to the page, the fix and the answer.

use std::collections::BTreeMap;

use kubecause_harness::scenario::{Scenario, SharedLab};
use kubecause_harness::{ensure, eventually};
use serde_json::Value;

use crate::paging::Paging;
use crate::staging::Stage;

/// Requests from a pod of each of the `callers` to each of the `services`.
struct Requests {
    scenario: &'static str,
    namespace: &'static str,
    callers: &'static [&'static str],
    services: &'static [&'static str],
    /// One for each fault. With none, the requests succeed all along.
    pages: usize,
}

const REQUESTS: [Requests; 3] = [
    Requests {
        scenario: "miswired-services",
        namespace: "miswired",
        callers: &["shop"],
        services: &["catalog", "prices", "reviews", "ledger", "stock"],
        pages: 5,
    },
    Requests {
        scenario: "dead-database",
        namespace: "dead-database",
        callers: &["orders", "invoices", "reports", "accounts", "search"],
        services: &["db"],
        pages: 1,
    },
    Requests {
        scenario: "untidy-services",
        namespace: "untidy-services",
        callers: &["web"],
        services: &["api", "hooks"],
        pages: 0,
    },
];

#[test]
fn traffic_pages_once_for_each_fault_and_flows_after_the_printed_fix() {
    let Some(mut stage) = Stage::set(SharedLab::Traffic) else { return };
    let paging = Paging::start(&stage.lab, &[9797]);
    let report = stage.play();
    stage.check_one_off_diagnoses();
    let staged = |requests: &'static Requests| {
        Some((requests, stage.scenarios.iter().find(|scenario| scenario.name == requests.scenario)?))
    };
    let cases = Vec::from_iter(REQUESTS.iter().filter_map(staged));
    let once_each = |requests: &Requests, scenario: &Scenario| {
        let hurting = scenario.findings_in(&report).into_iter().filter(|finding| finding["severity"] != "info");
        let expected = BTreeMap::from_iter(hurting.map(|finding| (finding["id"].to_string(), 1)));
        assert_eq!(expected.len(), requests.pages, "{}", scenario.name);
        expected
    };
    let check_pages = || {
        cases.iter().try_for_each(|(requests, scenario)| {
            let (sent, expected) = (pages(&paging, scenario), once_each(requests, scenario));
            ensure(sent == expected, || format!("{}: the pages were {sent:?}, not {expected:?}", scenario.name))
        })
    };

    eventually(120, check_pages);
    for (requests, _) in &cases {
        let answers = requests.send(&stage);
        let expected = if requests.pages > 0 { "failed" } else { "up" };
        assert!(answers.iter().all(|(_, answer)| answer == expected), "before the fix: {answers:?}");
    }

    stage.fix();
    for (requests, _) in &cases {
        eventually(60, || {
            let answers = requests.send(&stage);
            ensure(answers.iter().all(|(_, answer)| answer == "up"), || format!("after the fix: {answers:?}"))
        });
    }
    check_pages().unwrap();
}

/// How often each finding of the scenario was sent.
fn pages(paging: &Paging, scenario: &Scenario) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    let is_its = |alert: &Value| scenario.owns(&alert["labels"]);
    for alert in paging.receiver.alerts("firing").into_iter().filter(is_its) {
        *counts.entry(alert["labels"]["finding"].to_string()).or_default() += 1;
    }
    counts
}

impl Requests {
    /// Each request, with the body of its answer or "failed".
    fn send(&self, stage: &Stage) -> Vec<(String, String)> {
        let send = |caller: &str, service: &str| {
            let variable = service.to_uppercase();
            let request = format!(
                "timeout 3 wget -qO- http://${{{variable}_SERVICE_HOST:?}}:${{{variable}_SERVICE_PORT:?}}/ || echo failed"
            );
            let command = format!("kubectl -n {} exec deployment/{caller} -- sh -c '{request}'", self.namespace);
            (format!("{caller} to {service}"), stage.lab.shell(&command).trim().to_owned())
        };
        let pairs = self.callers.iter().flat_map(|caller| self.services.iter().map(move |service| (caller, service)));
        pairs.map(|(caller, service)| send(caller, service)).collect()
    }
}
