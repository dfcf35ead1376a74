//! Faults of the API server, and of the way to it.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::proxy::Treatment;
use super::trial::{A_WHILE, Case, blindness, is_stale};
use crate::API_SERVER;

fn is_watch(url: &str) -> bool {
    url.contains("watch=true")
}

pub fn connections_hang(case: Case) {
    case.serve_seeing(&[]).endure("unreachable", || case.proxy.hang(""), || case.proxy.heal());
}

/// A second real API server on the same etcd, so that the other cases keep theirs.
pub fn it_restarts(mut case: Case) {
    const SERVER: &str = "https://127.0.0.1:6445";
    case.kubeconfig = case.lab.kubeconfig_of(&case.name, &case.name, SERVER);
    let start = || case.lab.start_api_server(6445);
    let (first, mut second) = (start(), None);
    case.shell(&format!("until_ok kubectl --server {SERVER} get --raw /readyz"));
    case.serve_seeing(&[]).endure("unreachable", || drop(first), || second = Some(start()));
}

pub fn the_token_is_revoked_and_replaced(mut case: Case) {
    let (folder, file) = (&case.lab.folder, format!("{}.token", case.name));
    let config = json!({
        "current-context": "lab", "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "lab"}}],
        "clusters": [{"name": "lab", "cluster": {"server": API_SERVER, "certificate-authority": folder.join("ca.crt")}}],
        "users": [{"name": "lab", "user": {"tokenFile": folder.join(&file)}}],
    });
    case.kubeconfig = case.lab.write("token-file.kubeconfig", &config.to_string());
    let issue = || {
        let token = case.shell(
            "kubectl -n $CASE create secret generic anchor >/dev/null
             kubectl -n $CASE create token $CASE --bound-object-kind Secret --bound-object-name anchor",
        );
        case.lab.write(&file, token.trim());
    };
    issue();
    let revoke = || {
        // The API server remembers a good token for some seconds, and the fault begins when it forgets.
        case.shell(&format!(
            "kubectl -n $CASE delete secret anchor
             is_refused() {{ ! kubectl --kubeconfig '{}' get --raw /api; }}; until_ok is_refused",
            case.kubeconfig.display()
        ));
    };
    case.serve_seeing(&[]).endure("unauthorized", revoke, issue);
}

/// Each list gets its first object through, and breaks off in its second page.
pub fn lists_are_cut(case: Case) {
    let cut = || {
        case.proxy.treat(|url| match url.contains("continue=") {
            true => Some(Treatment::Cut),
            false => Some(Treatment::Forward(url.replace("limit=500", "limit=1"))),
        });
        case.proxy.disconnect("");
    };
    case.serve_seeing(&[]).endure("unreachable", cut, || case.proxy.heal());
}

/// A young cluster still has all its versions, so the proxy says what the server would.
pub fn versions_expire(case: Case) {
    const TOO_OLD: &str =
        r#"{"type":"ERROR","object":{"kind":"Status","message":"too old resource version: 1 (2)","code":410}}"#;
    let trial = case.serve_seeing(&[]);
    let sees_all = |report: &Value| blindness(report, "pods").is_null() && blindness(report, "services").is_null();
    let (began, mut expired) = (Instant::now(), HashSet::new());
    case.proxy.treat(move |url| {
        let path = url.split('?').next()?.to_owned();
        (is_watch(url) && expired.insert(path)).then_some(Treatment::Say(TOO_OLD))
    });
    let has_relisted =
        |path| case.proxy.requests(began).iter().any(|asked| asked.url.starts_with(path) && !is_watch(&asked.url));
    trial.wait(90, |report| {
        assert!(sees_all(report), "one expired version is no blindness: {}", report["blind"]);
        has_relisted("/api/v1/pods?") && has_relisted("/api/v1/services?")
    });
    trial.keep(Duration::from_secs(3), sees_all);

    // A list that cannot be finished before its own version expires is.
    let expire_all = || {
        case.proxy.treat(|_| Some(Treatment::Answer("410 Gone", "")));
        case.proxy.disconnect("");
    };
    trial.endure("server_error", expire_all, || case.proxy.heal());
}

pub fn it_asks_for_a_pause(case: Case) {
    let began = std::cell::Cell::new(Instant::now());
    let throttle = || {
        case.proxy.treat(|_| Some(Treatment::Answer("429 Too Many Requests", "retry-after: 12\r\n")));
        began.set(Instant::now());
        case.proxy.disconnect("");
    };
    let relent = || {
        let (mut last_asked, mut pauses) = (HashMap::new(), Vec::new());
        for request in case.proxy.requests(began.get()) {
            let last = last_asked.insert(request.subject(), request.time);
            pauses.extend(last.map(|last| (request.time - last, request.url)));
        }
        let (shortest, url) = pauses.iter().min().unwrap();
        assert!(shortest.as_secs() >= 12, "{url} was asked again after {shortest:?}");
        case.proxy.heal();
    };
    case.serve_seeing(&[]).endure("server_error", throttle, relent);
}

pub fn permission_is_taken_away(case: Case) {
    let trial = case.serve_seeing(&[]);
    let began = Instant::now();
    let give_back = || {
        let mut refused = HashSet::new();
        for request in case.proxy.requests(began).into_iter().filter(|request| request.status == Some(403)) {
            assert!(refused.insert(request.path().to_owned()), "refused again: {request:?}");
        }
        assert!(refused.contains("/api/v1/pods"), "{refused:?}");
        case.shell("grant reader");
    };
    trial.endure("forbidden", || drop(case.shell("kubectl delete clusterrolebinding $CASE-reader")), give_back);
}

pub fn watches_end_at_once(case: Case) {
    let trial = case.serve_seeing(&[]);
    let began = Instant::now();
    case.proxy.treat(|url| is_watch(url).then_some(Treatment::Answer("200 OK", "")));
    trial.goes_blind(&["pods"], "server_error");
    // Lists still work, so it is only late.
    case.shell("broken_claim $CASE $CASE");
    let own = format!("StorageClass {}", case.name);
    trial.wait(90, |report| is_stale(report, &own).is_some());
    trial.assert_no_storm(began);
    case.proxy.heal();
    trial.finish(&[&own]);
}

/// The real server sends no such thing. If the slice were skipped, its webhook would seem orphaned.
pub fn an_object_cannot_be_decoded(case: Case) {
    let trial = case.serve_seeing(&[]);
    let garble = || Treatment::Garble(r#""ready":true"#, r#""ready":"no""#);
    case.proxy.treat(move |url| (url.contains("/endpointslices") && !is_watch(url)).then(garble));
    case.proxy.disconnect("/endpointslices");
    let report = trial.goes_blind(&["endpointslices"], "undecodable");
    assert_eq!(blindness(&report, "endpointslices")["partly"], true);
    trial.keep(A_WHILE, |_| trial.metric("orphaned_webhook_info{name=\"steady.example\"}").is_empty());
    case.proxy.heal();
    case.proxy.disconnect("/endpointslices");
    trial.finish(&[]);
}

pub fn streaming_lists_are_refused(case: Case) {
    case.proxy
        .treat(|url| url.contains("sendInitialEvents").then_some(Treatment::Answer("422 Unprocessable Entity", "")));
    case.serve_seeing(&[]).finish(&[]);
}

/// Two hours ahead, the gated pod would be overdue. Two hours behind, every onset would be in the future.
pub fn our_clock_is_wrong(case: Case, skew: &str) {
    let library = std::env::var("LIBFAKETIME").expect("tests/tools provides libfaketime");
    let trial =
        case.serve_seeing(&[("LD_PRELOAD", &library), ("FAKETIME", skew), ("FAKETIME_DONT_FAKE_MONOTONIC", "1")]);
    assert!(trial.exporter.daemon.log().contains("our clock and the API server's differ"));
    trial.keep(A_WHILE, |report| {
        let time: jiff::Timestamp = report["time"].as_str().unwrap().parse().unwrap();
        time.duration_since(jiff::Timestamp::now()).abs().as_secs() < 60
    });
    trial.finish(&[]);
}
