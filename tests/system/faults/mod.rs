//! What kubecause says while its sources fail, or are not all meant for it. The cases share one
//! cluster and run side by side, each with an exporter and a proxy of its own.

mod api_server;
mod custom_kinds;
mod namespaces;
mod proxy;
mod trial;
mod workers;

use std::net::TcpStream;
use std::process::Command;
use std::time::Instant;

use kubecause_harness::lab::Lab;
use kubecause_harness::process::Daemon;
use kubecause_harness::{eventually, repository};

use crate::API_SERVER;
use trial::{Case, PLAIN_API_SERVER};

type Script = fn(Case);

/// No name is the beginning of another.
const CASES: &[(&str, Script)] = &[
    ("hang", api_server::connections_hang),
    ("restart", api_server::it_restarts),
    ("token", api_server::the_token_is_revoked_and_replaced),
    ("cut", api_server::lists_are_cut),
    ("expired", api_server::versions_expire),
    ("throttled", api_server::it_asks_for_a_pause),
    ("forbidden", api_server::permission_is_taken_away),
    ("futile", api_server::watches_end_at_once),
    ("undecodable", api_server::an_object_cannot_be_decoded),
    ("streaming", api_server::streaming_lists_are_refused),
    ("fast-clock", |case| api_server::our_clock_is_wrong(case, "+2h")),
    ("slow-clock", |case| api_server::our_clock_is_wrong(case, "-2h")),
    ("crd", custom_kinds::definitions_go_and_come),
    ("aggregated", custom_kinds::an_api_service_is_dead),
    ("conversion", custom_kinds::a_conversion_webhook_is_dead),
    ("one-kind", custom_kinds::one_is_forbidden),
    ("kubelet", workers::a_kubelet_and_a_tap_are_slow_then_dead),
    ("logs", workers::one_log_hangs),
    ("tenant", namespaces::a_tenant_has_only_roles),
    ("missing", namespaces::one_is_missing),
    ("denylist", namespaces::one_is_excluded),
];

/// `CASES=hang,cut` runs only those.
#[test]
fn it_tells_the_truth_under_every_fault() {
    let lab = Lab::without_kubecause("faults", &[]);
    let manifest = repository("tests/system/faults/steady.yaml");
    let script = format!(
        "widgets steady.example
         kubectl create -f '{}'
         kubectl patch validatingwebhookconfiguration steady.example \\
           -p \"webhooks: [{{name: webhook.steady.example, clientConfig: {{caBundle: $(base64 -w0 '{}')}}}}]\"
         kubectl -n steady wait pvc/bound --for jsonpath={{.status.phase}}=Bound --timeout 120s
         until_ok kubectl -n steady wait pod --selector app=db --for condition=PodScheduled=False --timeout 1s",
        manifest.display(),
        lab.folder.join("ca.crt").display()
    );
    trial::shell(&lab, "", &script);
    // It passes on each request's own token.
    let mut plain = Command::new("kubectl");
    plain.args(["proxy", "--kubeconfig=/dev/null", "--token=none", "--reject-paths=^$", "--server", API_SERVER]);
    plain.arg("--certificate-authority").arg(lab.folder.join("ca.crt"));
    let _plain = Daemon::start(&mut plain, &lab.folder.join("logs/kubectl-proxy.log"));
    eventually(60, || TcpStream::connect(PLAIN_API_SERVER).map_err(|error| error.to_string()));

    let chosen = std::env::var("CASES").ok();
    let cases =
        CASES.iter().filter(|(name, _)| chosen.as_ref().is_none_or(|chosen| chosen.split(',').any(|one| one == *name)));
    let (lab, started) = (&lab, Instant::now());
    let outcomes: Vec<_> = std::thread::scope(|scope| {
        let start = |(port, &(name, script)): (u16, &(&'static str, Script))| {
            let thread = std::thread::Builder::new().name(name.into()).spawn_scoped(scope, move || {
                script(Case::new(lab, name, port));
                eprintln!("case-{name}: passed after {}s", started.elapsed().as_secs());
            });
            (name, thread.unwrap())
        };
        let threads: Vec<_> = (9800..).zip(cases).map(start).collect();
        threads.into_iter().map(|(name, thread)| (name, thread.join().is_ok())).collect()
    });
    assert!(!outcomes.is_empty() && outcomes.iter().all(|(_, passed)| *passed), "{outcomes:?}");
}
