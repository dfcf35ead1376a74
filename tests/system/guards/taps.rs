//! A real tap and a real exporter, with TLS and tokens on, and a pod that only poses as a tap.

use std::net::TcpListener;

use kubecause_harness::lab::Lab;
use kubecause_harness::process::Daemon;
use kubecause_harness::{ensure, eventually, http};
use serde_json::{Value, json};

use super::{EXPORTER, curl, lab_with_roles, start_guarded, token_of};
use crate::{API_SERVER, TAP_SECRET, kubecause};

const TABLE: &str = "http://10.99.0.1:9796/api/v1/connections";

/// Nothing runs pods here, so the test says where they are and plays them itself.
fn create_pod(lab: &Lab, name: &str, address: &str, (port_name, port): (&str, u16)) {
    let container = json!({"name": "c", "image": "none", "ports": [{"name": port_name, "containerPort": port}]});
    let spec = json!({"nodeName": "node-a", "hostNetwork": name == "tap", "containers": [container]});
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec});
    let running = json!({"name": "c", "ready": true, "state": {"running": {}}});
    let status = json!({"status": {"phase": "Running", "podIP": address, "containerStatuses": [running]}});
    lab.shell(&format!(
        "ip address replace {address}/24 dev node0; kubectl create -f - <<<'{pod}'
         kubectl patch pod {name} --subresource status --type merge -p '{status}'"
    ));
}

#[test]
fn only_the_exporter_learns_who_connected() {
    let lab = lab_with_roles("tap-secret");
    eventually(60, || lab.try_shell("kubectl create serviceaccount default"));
    create_pod(&lab, "server", "10.99.0.2", ("grpc", 6565));
    create_pod(&lab, "poser", "10.99.0.3", ("kubecause-tap", 9795));
    let poser = tiny_http::Server::http("10.99.0.3:9795").unwrap();
    let server = TcpListener::bind("10.99.0.2:6565").unwrap();
    let exporter = start_guarded(&lab, API_SERVER);
    let reader = token_of(&lab, "reader", Some("kubecause-findings-reader"));
    let wait_for_finding = |words: &str| {
        eventually(90, || {
            let url = format!("{EXPORTER}/api/v1/findings");
            let (_, report) = curl(&lab.folder.join("ca.crt"), &url, &["--oauth2-bearer", &reader])?;
            ensure(report.contains(words), || report.clone()).map(|()| report)
        })
    };
    let start_tap = |secret: &str| {
        let mut command = kubecause(&["tap", "--node=node-a", "--exporter", EXPORTER, "--web.listen-address=:9796"]);
        Daemon::start(command.env("KUBECAUSE_TAP_SECRET", secret), &lab.folder.join("logs/tap.log"))
    };

    // What the poser is sent holds no credential.
    let request = poser.recv_timeout(std::time::Duration::from_secs(90)).unwrap().unwrap();
    let headers: Vec<_> =
        request.headers().iter().map(|header| (header.field.to_string(), header.value.to_string())).collect();
    assert_eq!(headers.iter().map(|(name, _)| &**name).collect::<Vec<_>>(), ["kubecause-signature", "host"]);
    assert!(!headers[0].1.contains(TAP_SECRET));

    // What it answers is refused.
    let row = json!({"client": "10.99.0.3", "server": "10.99.0.2", "port": 6565, "protocol": "http1", "outcome": "rejected",
                     "user_agent": "forged/1", "count": 99, "first": "2026-01-01T00:00:00Z", "last": "2026-01-01T00:09:00Z"});
    let rows = json!({"connections": [row]}).to_string();
    std::thread::spawn(move || {
        for request in [request].into_iter().chain(poser.incoming_requests()).take(10) {
            let _ = request.respond(tiny_http::Response::from_string(&rows));
        }
    });
    let report = wait_for_finding("poser: the answer is not encrypted with KUBECAUSE_TAP_SECRET");
    assert!(!report.contains("forged/1"), "{report}");
    lab.shell("kubectl delete pod poser --force");
    create_pod(&lab, "tap", "10.99.0.1", ("kubecause-tap", 9796));

    // With another secret, both sides say what is wrong.
    let tap = start_tap("some-other-long-secret");
    eventually(60, || ensure(tap.log().contains("the same KUBECAUSE_TAP_SECRET"), || tap.log()));
    wait_for_finding("give its tap and the exporter the same KUBECAUSE_TAP_SECRET");
    drop(tap);

    let tap = start_tap(TAP_SECRET);
    eventually(60, || http::get("http://10.99.0.1:9796/readyz"));
    std::thread::spawn(move || server.incoming().take(5).for_each(|stream| drop(stream.unwrap().peek(&mut [0]))));
    for _ in 0..5 {
        assert!(http::request("http://10.99.0.2:6565/private", &[("User-Agent", "stray/1")]).is_err());
    }
    wait_for_finding("stray/1");

    let on_loopback: Value = http::get_json("http://127.0.0.1:9796/api/v1/connections").unwrap();
    assert_eq!(on_loopback["connections"][0]["path"], "/private");
    for headers in [&[][..], &[(&*headers[0].0, &*headers[0].1), ("Host", "10.99.0.3:9795")]] {
        assert_eq!(http::request(TABLE, headers).unwrap().status, 403);
    }
    // As a mesh's proxy connects.
    assert_eq!(curl(&lab.folder.join("ca.crt"), TABLE, &["--interface", "127.0.0.6"]).unwrap().0, 403);
    let scrape = http::get("http://10.99.0.1:9796/metrics").unwrap();
    assert!(scrape.contains(r#"protocol="http1",outcome="rejected"} 5"#), "{scrape}");
    assert!(["private", "stray", "10.99."].iter().all(|word| !scrape.contains(word)), "{scrape}");
    assert!(!(tap.log() + &exporter.log()).contains(TAP_SECRET));
}
