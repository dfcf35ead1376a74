//! `--web.auth kubernetes`, with a real API server and a real Prometheus.

use std::process::Command;
use std::time::Instant;

use kubecause_harness::lab::Lab;
use kubecause_harness::process::{Daemon, run};
use kubecause_harness::{ensure, eventually};
use serde_json::json;

use super::{EXPORTER, curl, lab_with_roles, start_guarded, token_of};
use crate::servers::Server;
use crate::{API_SERVER, kubecause};

const PRIVATE: [&str; 4] = ["/", "/page.js", "/findings/abc", "/api/v1/findings"];

fn status(lab: &Lab, path: &str, options: &[&str]) -> u16 {
    curl(&lab.folder.join("ca.crt"), &format!("{EXPORTER}{path}"), options).unwrap().0
}

fn status_for(lab: &Lab, token: &str, path: &str) -> u16 {
    status(lab, path, &["--oauth2-bearer", token])
}

#[test]
fn only_tokens_with_rights_get_in_and_an_outage_changes_nothing() {
    let lab = lab_with_roles("tokens");
    let exporter = start_guarded(&lab, API_SERVER);
    let [scraper, late, revoked] =
        ["scraper", "late", "revoked"].map(|account| token_of(&lab, account, Some("kubecause-metrics-reader")));
    let (reader, nobody) =
        (token_of(&lab, "reader", Some("kubecause-findings-reader")), token_of(&lab, "nobody", None));

    assert_eq!(["/healthz", "/readyz"].map(|path| status(&lab, path, &[])), [200, 200]);
    // This is why the JSON needs more than a plain review of its path.
    lab.shell("kubectl auth can-i get /api/v1/findings --as system:serviceaccount:kubecause:nobody");
    for path in PRIVATE.into_iter().chain(["/metrics", "/runbooks/", "/api/v1/grpc-ports?node=a"]) {
        let statuses = [status(&lab, path, &[]), status_for(&lab, "wrong", path), status_for(&lab, &nobody, path)];
        assert_eq!(statuses, [401, 401, 403], "{path}");
    }
    for path in PRIVATE {
        assert_eq!([&reader, &scraper].map(|token| status_for(&lab, token, path)), [200, 403], "{path}");
    }
    assert_eq!(status(&lab, "/", &["--anyauth", "--user", &format!("me:{reader}")]), 200);

    let job = |name: &str, token: &str| {
        json!({"job_name": name, "scheme": "https", "tls_config": {"ca_file": "ca.crt"}, "scrape_interval": "5s",
               "authorization": {"credentials": token}, "static_configs": [{"targets": ["10.99.0.1:9797"]}]})
    };
    let config = json!({"scrape_configs": [job("allowed", &scraper), job("kubecause", &nobody)]});
    let prometheus = Server::configured("prometheus", &lab.folder, &config, &["--storage.tsdb.path=prometheus"]);
    let wait_for = |query: &str| eventually(120, || ensure(prometheus.query(query).len() == 1, || query.into()));
    wait_for("up{job='allowed'} == 1");
    wait_for("up{job='kubecause'} == 0");
    let check = kubecause(&["check", "--prometheus", &prometheus.url(""), "--kubeconfig"])
        .arg(lab.folder.join("kubeconfig"))
        .output();
    let said = String::from_utf8(check.unwrap().stdout).unwrap();
    assert!(said.contains("status 403") && said.contains("web.metricsReaders"), "{said}");

    assert_eq!(status_for(&lab, &revoked, "/metrics"), 200);
    lab.shell("kubectl -n kubecause delete serviceaccount revoked; kubectl delete clusterrolebinding reader");
    check_a_flood(&lab);
    eventually(90, || {
        let statuses = (status_for(&lab, &revoked, "/metrics"), status_for(&lab, &reader, "/"));
        ensure(statuses == (401, 403), || format!("{statuses:?}"))
    });

    // The API server hangs, for longer than a verdict is trusted.
    let signal = |name: &str| {
        let init =
            run(Command::new(kubecause_harness::repository("tests/lab/cluster")).arg("pid").env("LAB", &lab.folder));
        lab.shell(&format!("kill -{name} $(pgrep -x -P {} kube-apiserver)", init.trim()));
    };
    signal("STOP");
    let stopped = jiff::Timestamp::now().as_second();
    // One address gets one review at a time, so these must not queue behind Prometheus's refused job.
    let from_own_address = |token, path| status(&lab, path, &["--oauth2-bearer", token, "--interface", "127.0.0.10"]);
    assert_eq!([from_own_address(&late, "/metrics"), from_own_address(&scraper, "/runbooks/")], [503, 503]);
    assert_ne!(status_for(&lab, &revoked, "/metrics"), 200);
    wait_for(&format!("timestamp(up{{job='allowed'}}) > {stopped} + 45"));
    assert_eq!(prometheus.query("min_over_time(up{job='allowed'}[1h]) == 1").len(), 1, "a scrape failed");
    signal("CONT");
    eventually(60, || ensure(status_for(&lab, &late, "/metrics") == 200, || "still refused".into()));

    let log = exporter.log();
    assert!(log.contains("cannot review tokens") && log.contains("tokens can be reviewed again"), "{log}");
    assert!([scraper, late, revoked, reader, nobody].iter().all(|token| !log.contains(&token[token.len() - 20..])));
}

/// 600 different bad tokens, 100 at a time, from one address of the lab. A new scraper comes from another.
fn check_a_flood(lab: &Lab) {
    let newcomer = token_of(lab, "newcomer", Some("kubecause-metrics-reader"));
    let reviews = || {
        let sum = r#"awk '/^apiserver_request_total.*"tokenreviews"/ {sum += $NF} END {print sum}'"#;
        lab.shell(&format!("kubectl get --raw /metrics | {sum}")).trim().parse::<u64>().unwrap()
    };
    let request = |number| {
        format!("url={EXPORTER}/metrics\noauth2-bearer=bad{number}\ncacert=ca.crt\nnoproxy=*\ninterface=127.0.0.9\n")
    };
    lab.write("flood", &(0..600).map(request).collect::<Vec<_>>().join("next\n"));
    let (before, started) = (reviews(), Instant::now());
    let mut curl = Command::new("curl");
    curl.args(["-s", "--parallel", "--parallel-immediate", "--parallel-max", "100", "--config", "flood"]);
    let flood = Daemon::start(curl.current_dir(&lab.folder), &lab.folder.join("logs/flood.log"));
    eventually(60, || ensure(flood.log().contains("too many new tokens"), || flood.log()));
    assert_eq!(status_for(lab, &newcomer, "/metrics"), 200);
    let (reviewed, seconds) = (reviews() - before, started.elapsed().as_secs() + 1);
    assert!(reviewed > 1 && reviewed <= 21 * seconds, "{reviewed} reviews in {seconds}s");
}
