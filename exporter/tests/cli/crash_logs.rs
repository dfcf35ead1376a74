//! The logs of failing containers: from each kind of bundle and from a cluster, and who gets to see their lines.

use kubecause_harness::secrets::SECRET;

use super::archives::tar;
use super::files::gzip;
use super::server::{Answer, Request, Server};
use super::*;

/// Masking does not know the secret for one, so it shows wherever an excerpt does.
fn log_lacking(variable: &str) -> String {
    format!("starting\n/{SECRET}/start.sh: line 3: {variable}: unbound variable\n")
}

fn ago(seconds: i64) -> jiff::Timestamp {
    jiff::Timestamp::from_second(jiff::Timestamp::now().as_second() - seconds).unwrap()
}

/// One after the other. `get` answers for a route.
fn pages_of_findings(get: impl Fn(&str) -> String) -> String {
    let report: Value = serde_json::from_str(&get("/api/v1/findings")).unwrap_or_default();
    let ids = report["findings"].as_array().into_iter().flatten().map(|finding| finding["id"].as_str().unwrap());
    ids.map(|id| get(&format!("/findings/{id}"))).collect()
}

/// Its container `app` backs off, beside a healthy `proxy`.
pub fn crashing(namespace: &str, name: &str) -> Value {
    let run = json!({"reason": "Error", "exitCode": 1, "startedAt": ago(12), "finishedAt": ago(10)});
    let app = json!({"name": "app", "image": "app:1", "env": [{"name": "PASSWORD", "value": SECRET}]});
    json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {"namespace": namespace, "name": name, "uid": name, "creationTimestamp": ago(1800)},
        "spec": {"nodeName": "node", "containers": [{"name": "proxy", "image": "proxy:1"}, app]},
        "status": {
            "phase": "Running",
            "conditions": [{"type": "Ready", "status": "False", "lastTransitionTime": ago(1800)}],
            "containerStatuses": [
                {"name": "proxy", "ready": true, "state": {"running": {"startedAt": ago(1790)}}},
                {"name": "app", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": {"terminated": run}},
            ],
        },
    })
}

fn marked(container: &str, log: &str) -> String {
    let mark = format!("logs for container {container} of pod shop/web ====");
    format!("==== START {mark}\n{log}==== END {mark}\n")
}

fn summaries(report: &Value) -> String {
    Vec::from_iter(findings(report).iter().map(|finding| finding["summary"].to_string())).join("\n")
}

#[test]
fn each_bundle_brings_the_log_of_the_run_that_failed() {
    let home = Home::new();
    let backs_off = crashing("shop", "web");
    let mut runs_again = backs_off.clone();
    runs_again["status"]["containerStatuses"][1]["state"] = json!({"running": {"startedAt": ago(1)}});
    let (failed, other) = (log_lacking("VAR_FAILED"), log_lacking("VAR_OTHER"));
    let stamped = |log: &str| String::from_iter(log.lines().map(|line| format!("{} {line}\n", ago(11))));
    let both = |log: &str| marked("proxy", &other) + "\r\n" + &marked("app", log);
    let must_gather = "namespaces/shop/pods/web/app/app/logs";
    let on_alert = "conditional/namespaces/shop/pods/web/containers/app";
    type Form<'a> = &'a dyn Fn(&str) -> String;
    let layouts: [(&str, &str, Form); _] = [
        ("shop/web/logs.txt", "shop/web/previous-logs.txt", &both),
        (&format!("{must_gather}/current.log"), &format!("{must_gather}/previous.log"), &stamped),
        (
            "cluster-resources/pods/logs/shop/web/app.log",
            "cluster-resources/pods/logs/shop/web/app-previous.log",
            &str::to_owned,
        ),
        ("config/pod/shop/logs/web/app_current.log", "config/pod/shop/logs/web/app_previous.log", &stamped),
        (&format!("{on_alert}/logs/last-9-lines.log"), &format!("{on_alert}/logs-previous/last-9-lines.log"), &stamped),
    ];
    for (number, (current, previous, form)) in layouts.into_iter().enumerate() {
        let long = "serving a request\n".repeat(10_000) + &failed;
        let cases = [
            (&backs_off, vec![(current, form(&long))]),
            (&runs_again, vec![(current, form(&other)), (previous, form(&failed))]),
        ];
        for (case, (pod, mut files)) in cases.into_iter().enumerate() {
            // In an archive, the logs come before their pod is known.
            files.push(("all.json", list(std::slice::from_ref(pod)).to_string()));
            let folder = format!("bundle-{number}-{case}");
            let files =
                Vec::from_iter(files.into_iter().map(|(name, text)| (format!("{folder}/{name}"), text.into_bytes())));
            files.iter().for_each(|(name, content)| drop(home.write(name, content)));
            home.write("bundle.tgz", gzip(tar(&files)));
            for path in [&*folder, "bundle.tgz"] {
                let said = summaries(&home.report(&["-f", path]));
                assert!(said.contains("VAR_FAILED") && !said.contains("VAR_OTHER"), "{current} of {path}: {said}");
            }
        }
    }
    home.write("stream", format!("{}\n{}", list(&[backs_off]), both(failed.trim_end())));
    assert!(summaries(&home.report(&["-f", "stream"])).contains("VAR_FAILED"));
    let unread = home.report(&["-f", "stream", "--crash-logs=false"]).to_string();
    assert!(!unread.contains("VAR_FAILED") && unread.contains("Its log was not read"), "{unread}");
}

#[test]
fn a_dump_brings_the_log_of_a_working_server_that_turns_its_callers_away() {
    let server = |name: &str| {
        json!({
            "apiVersion": "v1", "kind": "Pod", "metadata": {"namespace": "shop", "name": name},
            "spec": {"containers": [{"name": "db", "ports": [{"containerPort": 5432}]}]},
            "status": {
                "phase": "Running", "conditions": [{"type": "Ready", "status": "True"}],
                "containerStatuses": [{"name": "db", "ready": true, "state": {"running": {"startedAt": ago(1800)}}}],
            },
        })
    };
    let home = Home::new();
    home.write("dump/all.json", list(&[crashing("shop", "web"), server("quiet"), server("busy")]).to_string());
    home.write("dump/shop/web/logs.txt", marked("app", "panic: pq: sorry, too many clients already\n"));
    home.write("dump/shop/quiet/logs.txt", "2026-01-02 03:04:05.000 UTC [7] LOG:  checkpoint starting: time\n");
    home.write("dump/shop/busy/logs.txt", "2026-01-02 03:04:05.000 UTC [81] FATAL:  sorry, too many clients already\n");
    let said = summaries(&home.report(&["-f", "dump"]));
    assert!(said.starts_with("\"Pod shop/busy has too many connections"), "{said}");
}

#[test]
fn a_dump_brings_the_recent_failed_calls_of_a_ready_pod() {
    let pod = json!({
        "apiVersion": "v1", "kind": "Pod", "metadata": {"namespace": "shop", "name": "web", "creationTimestamp": ago(1800)},
        "spec": {"containers": [{"name": "app"}]},
        "status": {
            "phase": "Running", "conditions": [{"type": "Ready", "status": "True"}],
            "containerStatuses": [{"name": "app", "ready": true, "state": {"running": {"startedAt": ago(1800)}}}],
        },
    });
    let service = json!({
        "apiVersion": "v1", "kind": "Service", "spec": {"ports": [{"port": 80}]},
        "metadata": {"namespace": "shop", "name": "orders", "creationTimestamp": ago(0)},
    });
    let said_after = |failures: [i64; 2]| {
        let home = Home::new();
        let line = |at| format!("{} Get http://order/{SECRET}: dial tcp: lookup order: no such host\n", ago(at));
        home.write("dump/all.json", list(&[pod.clone(), service.clone()]).to_string());
        home.write("dump/shop/web/logs.txt", failures.map(line).concat() + &format!("{} served\n", ago(1)));
        let report = home.report(&["-f", "dump"]);
        assert!(!report.to_string().contains(SECRET));
        summaries(&report)
    };
    assert!(said_after([200, 20]).contains("Service shop/orders may be meant"));
    assert_eq!(said_after([900, 800]), "");
}

/// Pod shop/web says why in its log, bank/teller in its termination message, and Job shop/migrate has failed.
pub fn cluster(may_read_logs: bool) -> Server {
    let mut teller = crashing("bank", "teller");
    teller["status"]["containerStatuses"][1]["lastState"]["terminated"]["message"] = log_lacking("VAR_MESSAGE").into();
    let mut attempt = crashing("shop", "migrate-1");
    attempt["metadata"]["ownerReferences"] =
        json!([{"apiVersion": "batch/v1", "kind": "Job", "name": "migrate", "controller": true}]);
    attempt["spec"]["restartPolicy"] = "Never".into();
    let run = attempt["status"]["containerStatuses"][1]["lastState"].take();
    attempt["status"] = json!({"phase": "Failed", "containerStatuses": [{"name": "app", "state": run}]});
    let job = json!({
        "metadata": {"namespace": "shop", "name": "migrate"}, "status": {"conditions": [{"type": "Failed", "status": "True"}]},
    });
    let pods = [crashing("shop", "web"), teller, attempt];
    let answer = move |request: &Request| -> Answer {
        let listed = |items: Value| (200, json!({"metadata": {"resourceVersion": "1"}, "items": items}));
        match request.url.split('?').next().and_then(|path| path.rsplit('/').next()).unwrap_or_default() {
            _ if request.url.contains("watch=") => (200, Value::Null),
            "log" if !may_read_logs => (403, json!({"kind": "Status", "message": "no pods/log for you"})),
            "log" if request.url.contains("/teller/") => (200, "stopping\n".into()),
            "log" => (200, log_lacking("VAR_LOG").into()),
            "pods" => listed(json!(pods)),
            "jobs" => listed(json!([job])),
            "namespaces" => listed(json!([{"metadata": {"name": "shop"}}, {"metadata": {"name": "bank"}}])),
            "tokenreviews" => (201, json!({"spec": {}, "status": {"authenticated": true, "user": {"username": "me"}}})),
            "subjectaccessreviews" => (201, json!({"spec": {}, "status": {"allowed": true}})),
            _ => server::empty_cluster(request),
        }
    };
    Server::start(answer)
}

pub fn home_of(server: &Server) -> Home {
    let home = Home::new();
    home.write_kubeconfig(&server.cluster, &json!({}));
    home
}

/// Since the last call.
fn pods_read(server: &Server) -> Vec<String> {
    let requests = server.take_requests().into_iter();
    let pod = |request: Request| Some(request.url.split_once("/log?")?.0.rsplit('/').next()?.to_owned());
    let mut pods = Vec::from_iter(requests.filter_map(pod));
    pods.sort();
    pods
}

#[test]
fn diagnose_reads_the_logs_of_what_it_was_asked_about() {
    let server = cluster(true);
    let home = home_of(&server);
    for (arguments, read) in [
        (&[][..], &["migrate-1", "teller", "web"][..]),
        (&["-n", "shop"], &["migrate-1", "web"]),
        (&["pod/teller"], &["teller"]),
        (&["--crash-logs.namespace=shop"], &["migrate-1", "web"]),
        (&["--crash-logs.namespace=shop, bank"], &["migrate-1", "teller", "web"]),
        (&["--crash-logs=false"], &[]),
    ] {
        let said = summaries(&home.report(arguments));
        assert_eq!(pods_read(&server), read, "{arguments:?}");
        assert_eq!(said.contains("VAR_LOG"), read.contains(&"web"), "{arguments:?}: {said}");
    }
    for (arguments, code) in [(&["diagnose", "job/migrate"][..], 1), (&["diagnose", "job/migrate", "--wait=1m"], 1)] {
        let outcome = home.run(arguments);
        let said = outcome.stdout + &outcome.stderr;
        assert!(outcome.code == code && said.contains("VAR_LOG") && !said.contains(SECRET), "{said}");
        assert_eq!(pods_read(&server), ["migrate-1"]);
    }
}

#[test]
fn without_the_right_it_says_so_and_still_reads_termination_messages() {
    let server = cluster(false);
    let Outcome { code, stdout, .. } = home_of(&server).run(&["diagnose"]);
    assert!(code == 1 && stdout.contains("VAR_MESSAGE"), "{stdout}");
    assert!(stdout.contains("Not allowed to read the logs of failing containers"), "{stdout}");
}

#[test]
fn a_secret_in_a_log_reaches_only_those_who_may_see_an_excerpt() {
    let server = cluster(true);
    let home = home_of(&server);
    let saved = |name: &str| kubecause_harness::read(home.0.path().join(name));
    let assert_shows = |what: &str, text: &str, has_excerpts: bool| {
        assert!(text.contains("VAR_LOG") && text.contains("VAR_MESSAGE"), "{what} lacks the reasons: {text}");
        assert_eq!(text.matches(SECRET).count(), if has_excerpts { 3 } else { 0 }, "{what}: {text}");
    };
    for (format, excerpts) in ["text", "json", "metrics"].into_iter().flat_map(|f| [(f, "auto"), (f, "always")]) {
        let Outcome { stdout, stderr, .. } =
            home.run(&["diagnose", "--log.level=debug", "--save=saved", "-o", format, "--excerpts", excerpts]);
        assert_shows(format, &stdout, excerpts == "always" && format != "metrics");
        assert_shows("the snapshot", &saved("saved"), false);
        assert!(!stderr.contains(SECRET), "{stderr}");
    }
    assert_shows("its replay", &home.run(&["diagnose", "-f", "saved", "--excerpts=always"]).stdout, false);

    let mut recorder =
        Daemon::start(&mut home.command(&["record", "--crash-logs", "recorded"]), &home.write("log", ""));
    eventually(60, || {
        ensure(recorder.log().contains("ready") && saved("recorded").contains("VAR_LOG"), || recorder.log())
    });
    assert!(recorder.terminate().success());
    assert_shows("the recording", &saved("recorded"), false);

    for auth in ["none", "kubernetes"] {
        let (mut serve, url) = home.start_with(&["serve", "--crash-logs", "--log.level=debug", "--web.auth", auth]);
        let get = |route: &str| {
            let answer = http::request(&format!("{url}{route}"), &[("Authorization", "Bearer token")]).unwrap();
            String::from_utf8(answer.body).unwrap()
        };
        // The pod's log and the Job's arrive one after the other.
        let has_read_both = |metrics: String| {
            ["exits", "exited"].iter().all(|it| metrics.contains(&format!("{it} because environment variable VAR_LOG")))
        };
        eventually(60, || ensure(has_read_both(get("/metrics")), || serve.log()));
        for route in ["/", "/api/v1/findings", "/metrics"] {
            assert_shows(route, &get(route), auth == "kubernetes" && route == "/api/v1/findings");
        }
        assert_shows("the findings' pages", &pages_of_findings(get), auth == "kubernetes");
        assert!(serve.terminate().success() && !serve.log().contains(SECRET), "{}", serve.log());
    }
}

#[test]
fn the_exporter_reads_no_log_unless_it_is_told_to() {
    let server = cluster(true);
    let home = home_of(&server);
    let (_serve, url) = home.start("serve");
    eventually(60, || {
        let pages = pages_of_findings(|route| http::get(&format!("{url}{route}")).unwrap_or_default());
        ensure(pages.contains("the exporter does with --crash-logs") && pages.contains("VAR_MESSAGE"), || pages)
    });
    assert_eq!(pods_read(&server), [""; 0]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_excerpts_unless_it_is_a_pipelines_or_the_format_is_for_passing_on() {
    let server = cluster(true);
    let home = home_of(&server);
    for (variable, arguments, is_shown) in [
        ("TERM", "diagnose", true),
        ("CI", "diagnose", false),
        ("TERM", "diagnose -o markdown", false),
        ("TERM", "diagnose -o html", false),
        ("CI", "diagnose -o markdown --excerpts always", true),
    ] {
        let (code, shown) =
            screen::show(home.command(&Vec::from_iter(arguments.split(' '))).env(variable, "dumb"), 120, 40);
        assert!(code == Some(1) && shown.contains("VAR_LOG"), "{shown}");
        let bar = if arguments == "diagnose" { "| " } else { "" };
        assert_eq!(shown.contains(&format!("{bar}/{SECRET}/start.sh")), is_shown, "{arguments}: {shown}");
    }
}
