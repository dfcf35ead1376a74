//! Each way in which a write could cross a resolve, forced by holding the sidecar's requests on their way.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use kubecause_harness::process::{Daemon, run};
use kubecause_harness::{ensure, eventually, http};
use serde_json::{Value, json};
use tiny_http::{Method, Response};

use super::*;
use crate::kubecause;

const ALERTS: &str = "/api/v2/alerts";
/// The password "sesame", by bcrypt.
const SESAME: &str = "$2b$04$zfoTbawtnwKwECZg5m/YeeZkG1UbZ7wi1Sz7gu0qyMAtKhqB.5C.m";

/// Stands between the sidecar and a real Alertmanager.
#[derive(Default)]
struct Proxy {
    /// The next request with this method says that it has come, and waits to be let go.
    gate: Option<(Method, Sender<()>, Receiver<()>)>,
    posts: usize,
    authorization: String,
}

struct Trial {
    alertmanager: Server,
    demo: Demo,
    proxy: Arc<Mutex<Proxy>>,
    _folder: tempfile::TempDir,
}

fn pass_on(mut request: tiny_http::Request, upstream: &str, proxy: &Mutex<Proxy>) {
    let (url, method) = (format!("http://{upstream}{}", request.url()), request.method().clone());
    let mut state = proxy.lock().unwrap();
    let login = request.headers().iter().find(|header| header.field.equiv("authorization"));
    state.authorization = login.map(|header| header.value.to_string()).unwrap_or_default();
    state.posts += usize::from(method == Method::Post);
    let gate = state.gate.take_if(|(held, ..)| *held == method && url.contains(ALERTS));
    drop(state);
    let wait = || gate.iter().for_each(|(_, reached, release)| _ = (reached.send(()), release.recv()));
    // A read is held after Alertmanager has answered it, and a write before Alertmanager gets it.
    let body = if method == Method::Post {
        let body = std::io::read_to_string(request.as_reader()).unwrap();
        wait();
        assert_eq!(http::post(&url, &[], &body), Ok(200));
        String::new()
    } else {
        let body = http::get(&url).unwrap_or_default();
        wait();
        body
    };
    let _ = request.respond(Response::from_string(body));
}

fn firing(name: &str) -> Value {
    let now = Timestamp::from_second(Timestamp::now().as_second()).unwrap();
    json!({"labels": {"alertname": name, "namespace": "shop", "deployment": "checkout"},
           "annotations": {"summary": "Their own words"}, "generatorURL": "http://prometheus.test/graph",
           "startsAt": now - SignedDuration::from_secs(1), "endsAt": now + SignedDuration::from_mins(4)})
}

fn resolved(alert: &Value) -> Value {
    let mut alert = alert.clone();
    alert["endsAt"] = json!(Timestamp::now());
    alert
}

impl Trial {
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let alertmanager = silent_alertmanager(folder.path());
        let (server, proxy) = (tiny_http::Server::http("127.0.0.1:0").unwrap(), Arc::<Mutex<Proxy>>::default());
        let (url, upstream, state) =
            (format!("http://{}", server.server_addr()), alertmanager.address.clone(), proxy.clone());
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let (upstream, state) = (upstream.clone(), state.clone());
                std::thread::spawn(move || pass_on(request, &upstream, &state));
            }
        });
        std::fs::write(folder.path().join("login"), "for-alertmanager").unwrap();
        let login = format!("--alertmanager.token-file={}", folder.path().join("login").display());
        Self { demo: Demo::start(folder.path(), &url, &[&login]), alertmanager, proxy, _folder: folder }
    }

    fn to_alertmanager(&self, alert: &Value) {
        assert_eq!(http::post(&self.alertmanager.url(ALERTS), &[], &json!([alert]).to_string()), Ok(200));
    }

    fn post_to_sidecar(&self, authorization: &str, body: &str) -> Result<u16, String> {
        http::post(&format!("http://{}{ALERTS}", self.demo.sidecar), &[("authorization", authorization)], body)
    }

    /// Returns once it has been read.
    fn to_sidecar(&self, alert: &Value) {
        let before = self.demo.count("posts", "accepted");
        assert_eq!(self.post_to_sidecar(&format!("Bearer {TOKEN}"), &json!([alert]).to_string()), Ok(200));
        self.await_count("posts", "accepted", before + 1.0);
    }

    fn to_both(&self, alert: &Value) {
        self.to_alertmanager(alert);
        self.to_sidecar(alert);
    }

    /// Sends the alert, and returns once a request of the sidecar's is held. To drop the result lets that go.
    fn holding(&self, method: Method, alert: &Value) -> Sender<()> {
        let ((reached, on_reached), (release, on_release)) = (channel(), channel());
        self.proxy.lock().unwrap().gate = Some((method, reached, on_release));
        self.to_both(alert);
        on_reached.recv_timeout(Duration::from_secs(30)).unwrap();
        release
    }

    /// The head of a post, and whatever is given of its body, from a sender that does not wait.
    fn leave_post(&self, length: usize, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.demo.sidecar).unwrap();
        let head =
            format!("POST {ALERTS} HTTP/1.1\r\nhost: a\r\nauthorization: Bearer {TOKEN}\r\ncontent-length: {length}");
        write!(stream, "{head}\r\n\r\n{body}").unwrap();
        stream
    }

    #[track_caller]
    fn await_count(&self, name: &str, result: &str, wanted: f64) {
        eventually(20, || {
            ensure(self.demo.count(name, result) == wanted, || format!("{name} {result} is not {wanted}"))
        });
    }

    fn await_dropped(&self) {
        let dropped = || ["overtaken", "not_firing", "failed"].map(|result| self.demo.count("deliveries", result));
        eventually(20, || ensure(dropped().iter().sum::<f64>() == 1.0, || format!("{:?}", dropped())));
    }

    fn assert_never_written(&self) {
        self.await_dropped();
        assert_eq!((self.proxy.lock().unwrap().posts, firing_at(&self.alertmanager)), (0, Vec::new()));
    }
}

#[test]
fn it_adds_one_annotation_to_what_it_can_explain_and_only_for_known_senders() {
    let trial = Trial::start();
    let (alert, mut healthy) = (firing("Mismatch"), firing("Healthy"));
    healthy["labels"]["deployment"] = "another".into();
    trial.to_both(&healthy);
    trial.to_alertmanager(&alert);
    let before = firing_at(&trial.alertmanager);

    let body = json!([alert]).to_string();
    for wrong in ["", "Bearer ", "Bearer only-prometheus-knows-thi", "Basic bWU6"] {
        assert_eq!(trial.post_to_sidecar(wrong, &body), Ok(401), "{wrong}");
    }
    assert_eq!(trial.post_to_sidecar(&format!("Bearer {TOKEN}"), "{\"not\": \"alerts\"}"), Ok(200));
    let _too_large = trial.leave_post(5 << 20, "");
    trial.await_count("posts", "malformed", 1.0);
    trial.await_count("posts", "dropped", 1.0);
    assert_eq!(trial.demo.count("alerts", "explained"), 0.0);

    let as_password = base64::Engine::encode(&base64::prelude::BASE64_STANDARD, format!("anyone:{TOKEN}"));
    assert_eq!(trial.post_to_sidecar(&format!("Basic {as_password}"), &body), Ok(200));
    trial.await_count("deliveries", "written", 1.0);
    assert_eq!(trial.proxy.lock().unwrap().authorization, "Bearer for-alertmanager");
    let mut after = firing_at(&trial.alertmanager);
    let place = after.iter().position(|alert| alert["labels"]["alertname"] == "Mismatch").unwrap();
    let written = after[place].clone();
    assert!(cause_in(&written).starts_with("Cause: StorageClass gp3 does not exist"), "{written}");
    after[place]["annotations"].as_object_mut().unwrap().remove("kubecause");
    after[place]["updatedAt"] = before[place]["updatedAt"].clone();
    assert_eq!(after, before);

    // Neither a second replica's work nor its own is done again.
    trial.to_sidecar(&alert);
    trial.await_count("deliveries", "already_there", 1.0);
    trial.to_sidecar(&written);
    assert_eq!((trial.demo.count("alerts", "has_cause"), trial.proxy.lock().unwrap().posts), (1.0, 1));

    // The command, the route and the page give the same answer.
    let summary = "Of these 2 alerts, 1 can be put down to 1 fault.";
    let mut explain = kubecause(&["explain", "--alertmanager.url", &trial.alertmanager.url(""), "-f"]);
    let printed = run(explain.arg(kubecause_harness::repository("exporter/demo/incidents.jsonl")));
    let get = |path| http::get(&trial.demo.exporter.url(path)).unwrap();
    for answer in [printed, get("/explain"), get("/api/v1/explain")] {
        assert!(answer.contains(summary) && answer.contains("StorageClass gp3 does not exist"), "{answer}");
    }
    let linked: Value = get("/api/v1/explain?namespace=shop&deployment=checkout").parse().unwrap();
    assert_eq!(linked["alerts"][0]["annotation"], cause_in(&written));
}

#[test]
fn a_resolve_during_the_read_stops_the_write() {
    let (trial, alert) = (Trial::start(), firing("Brief"));
    let read = trial.holding(Method::Get, &alert);
    trial.to_both(&resolved(&alert));
    drop(read);
    trial.assert_never_written();
}

#[test]
fn a_resolve_that_a_slow_write_overtakes_is_repeated() {
    let (trial, alert) = (Trial::start(), firing("Overtaken"));
    let write = trial.holding(Method::Post, &alert);
    trial.to_both(&resolved(&alert));
    drop(write);
    trial.await_count("deliveries", "resolved_again", 1.0);
    assert_eq!(firing_at(&trial.alertmanager), [Value::Null; 0]);
}

#[test]
fn a_post_that_waited_for_a_frozen_sidecar_brings_nothing_back() {
    let (trial, alert) = (Trial::start(), firing("Old"));
    trial.demo.exporter.daemon.freeze();
    trial.to_alertmanager(&alert);
    let body = json!([alert]).to_string();
    drop(trial.leave_post(body.len(), &body));
    trial.to_alertmanager(&resolved(&alert));
    trial.demo.exporter.daemon.thaw();
    trial.assert_never_written();
}

#[test]
fn a_read_from_before_a_freeze_is_not_written_back() {
    let (trial, alert) = (Trial::start(), firing("Stale"));
    let read = trial.holding(Method::Get, &alert);
    trial.demo.exporter.daemon.freeze();
    drop(read);
    trial.to_alertmanager(&resolved(&alert));
    // Longer than a read is trusted.
    std::thread::sleep(Duration::from_millis(2100));
    trial.demo.exporter.daemon.thaw();
    trial.assert_never_written();
}

#[test]
fn replicas_that_disagree_keep_the_last_word() {
    let (trial, alert) = (Trial::start(), firing("Disputed"));
    let is_explained = || firing_at(&trial.alertmanager).iter().map(|it| !cause_in(it).is_empty()).collect::<Vec<_>>();
    trial.to_both(&resolved(&alert));
    trial.to_both(&alert);
    trial.await_count("deliveries", "written", 1.0);
    assert_eq!(is_explained(), [true]);

    // The end of an earlier time that it fired reaches the sidecar late. The next alert shows that it has been dealt with.
    let mut earlier = alert.clone();
    earlier["startsAt"] = json!(Timestamp::now() - SignedDuration::from_mins(9));
    earlier["endsAt"] = json!(Timestamp::now() - SignedDuration::from_mins(5));
    trial.to_sidecar(&earlier);
    trial.to_both(&firing("Next"));
    trial.await_count("deliveries", "written", 2.0);
    assert_eq!(is_explained(), [true, true]);
}

#[test]
fn it_speaks_tls_and_logs_in_while_another_peer_hangs() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let pair = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    let (cert, key) = (file("tls.crt", &pair.cert.pem()), file("tls.key", &pair.signing_key.serialize_pem()));
    let tls = json!({"cert_file": cert, "key_file": key, "client_ca_file": cert, "client_auth_type": "RequireAndVerifyClientCert"});
    let web = json!({"tls_server_config": tls, "basic_auth_users": {"sidecar": SESAME}});
    let config = json!({"route": {"receiver": "nobody"}, "receivers": [{"name": "nobody"}]});
    let hung = TcpListener::bind("127.0.0.1:0").unwrap();
    let [real, exporter, sidecar] =
        [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap()).map(|it| it.local_addr().unwrap().to_string());
    let mut alertmanager = Command::new("alertmanager");
    alertmanager.args(["--web.config.file", &file("web.yaml", &web.to_string()), "--web.listen-address", &real]);
    alertmanager.args(["--config.file", &file("config.yaml", &config.to_string()), "--cluster.listen-address="]);
    let _alertmanager =
        Daemon::start(alertmanager.arg("--storage.path").arg(folder.path()), &folder.path().join("real.log"));
    let url = |address: &str| format!("https://{}", address.replace("127.0.0.1", "localhost"));
    let curl = |address: &str, path: &str, login: &str, options: &[&str]| {
        let mut curl = Command::new("curl");
        curl.args([
            "-sS",
            "--fail",
            "--noproxy",
            "*",
            "--cacert",
            &cert,
            "--cert",
            &cert,
            "--key",
            &key,
            "--user",
            login,
        ]);
        kubecause_harness::process::output(curl.args(options).arg(url(address) + path))
    };
    eventually(60, || curl(&real, ALERTS, "sidecar:sesame", &[]));

    let peers = format!("http://{},dns+{}", hung.local_addr().unwrap(), url(&real));
    let mut demo = kubecause(&[
        "demo",
        "--web.listen-address",
        &exporter,
        "--web.tls-cert-file",
        &cert,
        "--web.tls-key-file",
        &key,
    ]);
    demo.args(sidecar_flags(folder.path(), &sidecar, &peers));
    demo.args(["--alertmanager.ca-file", &cert, "--alertmanager.cert-file", &cert, "--alertmanager.key-file", &key]);
    demo.args(["--alertmanager.username", "sidecar", "--alertmanager.password-file", &file("password", "sesame\n")]);
    let _demo = Daemon::start(&mut demo, &folder.path().join("demo.log"));
    eventually(90, || curl(&exporter, "/readyz", ":", &[]));

    let body = json!([firing("Guarded")]).to_string();
    let post = ["--header", "content-type: application/json", "--data", &body];
    curl(&real, ALERTS, "sidecar:sesame", &post).unwrap();
    curl(&sidecar, ALERTS, &format!("prometheus:{TOKEN}"), &post).unwrap();
    eventually(20, || {
        curl(&real, ALERTS, "sidecar:sesame", &[]).and_then(|held| ensure(held.contains("Cause: "), || held))
    });
}
