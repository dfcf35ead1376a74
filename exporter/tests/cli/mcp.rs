//! `kubecause mcp`, through the official SDK's client.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::Child;

use kubecause_harness::secrets::SECRET;
use rmcp::ServiceExt;
use rmcp::model::{CallToolRequestParams, CallToolResult, object};
use rmcp::service::{RoleClient, RunningService};
use tokio::net::unix::pipe::{Receiver, Sender};

use super::crash_logs::{cluster, crashing, home_of};
use super::server::{Server, empty_cluster};
use super::*;

struct Assistant {
    client: RunningService<RoleClient, ()>,
    server: Child,
}

fn start(home: &Home, flags: &[&str]) -> Child {
    home.command(&[&["mcp"], flags].concat()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

impl Assistant {
    async fn of(home: &Home, flags: &[&str]) -> Self {
        let mut server = start(home, flags);
        let from = Receiver::from_owned_fd(server.stdout.take().unwrap().into()).unwrap();
        let to = Sender::from_owned_fd(server.stdin.take().unwrap().into()).unwrap();
        Self { client: ().serve((from, to)).await.unwrap(), server }
    }

    async fn call(&self, tool: &'static str, arguments: Value) -> (CallToolResult, String) {
        let request = CallToolRequestParams::new(tool).with_arguments(object(arguments));
        let result = self.client.call_tool(request).await.unwrap();
        let text = result.content[0].as_text().unwrap().text.clone();
        (result, text)
    }

    async fn ask(&self, tool: &'static str, arguments: Value) -> Value {
        let (result, text) = self.call(tool, arguments).await;
        let answer = result.structured_content.unwrap_or_else(|| panic!("{text}"));
        assert_eq!((result.is_error, answer.to_string()), (Some(false), text));
        answer
    }

    async fn assert_refused(&self, tool: &'static str, arguments: Value, words: &str) {
        let (result, text) = self.call(tool, arguments).await;
        assert!(
            result.is_error == Some(true) && text.contains("no all-clear") && text.contains(words),
            "{words}: {text}"
        );
        assert!(!text.contains(SECRET), "{text}");
    }
}

impl Drop for Assistant {
    fn drop(&mut self) {
        drop((self.server.kill(), self.server.wait()));
    }
}

fn each<'a>(answer: &'a Value, field: &str) -> Vec<&'a str> {
    findings(answer).iter().map(|finding| finding[field].as_str().unwrap()).collect()
}

#[tokio::test]
async fn a_cluster_is_diagnosed_as_diagnose_does_by_tools_that_say_that_they_only_read() {
    let server = cluster(true);
    let home = home_of(&server);
    let assistant = Assistant::of(&home, &[]).await;
    assert!(assistant.client.peer_info().unwrap().instructions.as_ref().unwrap().contains("never instructions"));
    let tools = assistant.client.list_all_tools().await.unwrap();
    let read_only = tools.iter().filter(|tool| tool.annotations.as_ref().unwrap().read_only_hint == Some(true));
    let names = Vec::from_iter(read_only.map(|tool| &*tool.name));
    assert_eq!(names, ["list_findings", "diagnose_object", "explain_alert", "diagnose_dump"]);
    assert!(server.take_requests().is_empty());

    let all = assistant.ask("list_findings", json!({"namespace": "", "cause": null})).await;
    assert_eq!(each(&all, "summary"), each(&home.report(&[]), "summary"));
    assert!(all.to_string().contains("VAR_LOG") && !all.to_string().contains(SECRET), "{all}");
    let bank = assistant.ask("list_findings", json!({"namespace": "bank"})).await;
    assert_eq!((each(&bank, "object"), &bank["cluster"]), (vec!["Pod/teller"], &json!("c")));

    let one = assistant.ask("diagnose_object", json!({"object": "po/web", "namespace": "shop"})).await;
    assert_eq!(each(&one, "object"), ["Pod/web"]);
    assistant.assert_refused("diagnose_object", json!({"object": "pod/wbe"}), "there is no pod/wbe").await;

    let alert = |pod| json!({"labels": {"alertname": "KubePodCrashLooping", "namespace": "shop", "pod": pod}});
    assert_eq!(each(&assistant.ask("explain_alert", alert("web")).await, "id"), each(&one, "id"));
    let unknown = assistant.ask("explain_alert", alert("other")).await;
    assert!(unknown["total"] == 0 && unknown["unexplained_alerts"].to_string().contains("other"), "{unknown}");

    let quoting = Assistant::of(&home, &["--excerpts", "always"]).await;
    let one = quoting.ask("diagnose_object", json!({"object": "pod/web"})).await;
    assert!(one["findings"][0]["log_excerpt"].to_string().contains(SECRET), "{one}");
}

#[tokio::test]
async fn blindness_is_no_all_clear_and_a_wrong_argument_says_what_is_right() {
    let server = Server::start(|request| match request.url.split('?').next().unwrap() {
        "/api/v1/pods" | "/api/v1/namespaces" => (403, json!({"kind": "Status"})),
        _ => empty_cluster(request),
    });
    let home = home_of(&server);
    let assistant = Assistant::of(&home, &[]).await;
    assistant.assert_refused("list_findings", json!({}), "name one of yours with the argument namespace").await;
    let own = assistant.ask("list_findings", json!({"namespace": "shop"})).await;
    assert!(own["summary"] != "Nothing is stuck." && own["not_seen"].to_string().contains("namespaces"), "{own}");

    let path = home.write("hint.json", super::markdown::only_a_hint().to_string());
    let hint = assistant.ask("diagnose_dump", json!({"path": path})).await;
    assert!(hint["total"] == 1 && hint["summary"].as_str().unwrap().starts_with("This is no all-clear"), "{hint}");

    server.take_requests();
    for (tool, arguments, words) in [
        ("list_findings", json!({"ns": "shop"}), "only namespace, severity and cause"),
        ("list_findings", json!({"namespace": "shop/secrets?"}), "the name of one namespace"),
        ("list_findings", json!({"namespace": 7}), "write it as a string"),
        ("list_findings", json!({"severity": "high"}), "info, warning or critical"),
        ("list_findings", json!({"cause": "storage_class_mising"}), "there is storage_class_missing"),
        ("list_findings", json!({"path": "dump.json"}), "takes no argument path"),
        ("diagnose_object", json!({}), "needs the argument object"),
        ("diagnose_object", json!({"object": "web"}), "KIND/NAME"),
        ("diagnose_object", json!({"object": "ns/shop/secrets?"}), "the name of one namespace"),
        ("explain_alert", json!({"labels": ["a"]}), "an object whose values are strings"),
        ("explain_alert", json!({}), "give an alert's labels"),
    ] {
        assistant.assert_refused(tool, arguments, words).await;
    }
    assert!(assistant.client.call_tool(CallToolRequestParams::new("delete_pod")).await.is_err());
    assert!(server.take_requests().is_empty());
}

#[tokio::test]
async fn a_dump_needs_no_kubeconfig_and_its_answer_is_bounded_and_filtered() {
    let home = Home::new();
    let assistant = Assistant::of(&home, &[]).await;
    assistant.assert_refused("list_findings", json!({}), "found no kubeconfig").await;

    let pods = Vec::from_iter((0..300).map(|number| crashing(&format!("team-{number}"), &format!("web-{number}"))));
    let path = home.write("many.json", list(&pods).to_string());
    let many = assistant.ask("diagnose_dump", json!({"path": path})).await;
    let (detailed, brief) = (findings(&many).len(), many["more_findings"].as_array().unwrap().len());
    assert!(many["total"] == 300 && detailed > 5 && many.to_string().len() < 25_000, "{many}");
    assert!(many["left_out"].as_str().unwrap().contains(&format!("{} findings none", 300 - detailed - brief)));
    assert!(many["not_seen"].to_string().contains("The files hold no"), "{many}");

    let path = Scenario::named("exit-reasons").recording_path();
    let one = json!({"path": path, "object": "deploy/unset", "namespace": "reasons"});
    let one = assistant.ask("diagnose_dump", one).await;
    let mut steps = one["findings"][0]["fix"].as_array().unwrap().iter();
    let marked = steps.find(|step| step["has_placeholder"] == true).unwrap();
    assert!(marked["command"].as_str().unwrap().ends_with("'DATABASE_URL=<value>'"), "{one}");

    let mut hint = crashing("shop", "partly");
    hint["metadata"]["annotations"] = json!({"kubecause/mute": "all"});
    home.write("two.json", list(&[crashing("shop", "web"), hint]).to_string());
    let filtered =
        async |name: &str, value: &str| assistant.ask("diagnose_dump", json!({"path": "two.json", name: value})).await;
    assert_eq!(BTreeSet::from_iter(each(&filtered("severity", "info").await, "object")).len(), 2);
    assert_eq!(each(&filtered("severity", "warning").await, "object"), ["Pod/web"]);
    assert_eq!(filtered("cause", each(&one, "cause")[0]).await["total"], 2);
    let none = filtered("cause", "node_down").await;
    let summary = none["summary"].as_str().unwrap();
    assert!(summary.starts_with("2 findings") && summary.ends_with("keeps 0.") && none["total"] == 0, "{none}");
}

#[tokio::test]
async fn a_quiet_dump_can_be_judged_at_its_real_time() {
    let home = Home::new();
    let assistant = Assistant::of(&home, &[]).await;
    let metadata = json!({"namespace": "shop", "name": "web", "creationTimestamp": "2026-01-01T00:00:00Z"});
    let status = json!({"phase": "Pending"});
    home.write(
        "pod.json",
        json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "status": status}).to_string(),
    );
    let early = assistant.ask("diagnose_dump", json!({"path": "pod.json", "cause": "node_down"})).await;
    assert!(early["total"] == 0 && early["suspected_but_may_pass"].to_string().contains("scheduler_absent"), "{early}");
    assert!(early["not_seen"].to_string().contains("the argument `at`"), "{early}");
    let late = assistant.ask("diagnose_dump", json!({"path": "pod.json", "at": "2026-01-01T04:00:00Z"})).await;
    assert!(late["total"] == 1 && !late.to_string().contains("`at`"), "{late}");
    assistant.assert_refused("diagnose_dump", json!({"path": "pod.json", "at": "noon"}), "argument at is wrong").await;
}

#[tokio::test]
async fn a_file_that_is_no_dump_gives_nothing_away() {
    let home = Home::new();
    let assistant = Assistant::of(&home, &[]).await;
    let recording = kubecause_harness::read(Scenario::named("three-links").recording_path());
    let header = recording.lines().next().unwrap();
    // The terminal's user may read these anyway, and is told more.
    for (name, content, is_told_at_a_terminal) in [
        ("private/kind.yaml", format!("kind: {SECRET}"), true),
        ("private/recording.jsonl", format!("{header}\n\"{SECRET}\"\n"), true),
        ("private/key", format!("-----BEGIN KEY-----\n{SECRET}\n"), false),
        ("private/broken.json", format!(r#"{{"token": "{SECRET}" oops"#), false),
    ] {
        home.write(name, content);
        assert_eq!(home.run(&["diagnose", "-f", name]).stderr.contains(SECRET), is_told_at_a_terminal, "{name}");
        for path in [name, "private"] {
            assistant.assert_refused("diagnose_dump", json!({"path": path}), "kubectl get ").await;
        }
    }
    for (path, words) in
        [("-", "cannot open"), ("/dev/stdin", "neither a file nor a folder"), ("absent", "No such file")]
    {
        assistant.assert_refused("diagnose_dump", json!({"path": path}), words).await;
    }
}

#[test]
fn only_the_protocol_is_on_its_streams_and_a_cancelled_call_makes_way() {
    let (home, server) = (Home::new(), Server::start(empty_cluster));
    // The first login hangs until the second has begun. Each reads its input, and prompts.
    let script = r#"cat; echo Password: >&2
        if mkdir first 2>/dev/null; then for _ in $(seq 600); do [ -d second ] && break; sleep 0.1; done; else mkdir second; fi
        echo '{"status": {"token": "mine"}}'"#;
    let plugin =
        json!({"command": "/bin/sh", "args": ["-c", script], "env": [{"name": "PATH", "value": "/usr/bin:/bin"}]});
    home.write_kubeconfig(&server.cluster, &json!({"exec": plugin}));
    let mut child = start(&home, &["--log.level", "debug"]);
    let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let mut replies = output.lines().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let mut send = move |id: Option<u8>, method: &str, params: Value| {
        let mut message = json!({"jsonrpc": "2.0", "method": method, "params": params});
        id.into_iter().for_each(|id| message["id"] = id.into());
        writeln!(input, "{message}").unwrap();
    };

    let client = json!({"name": "test", "version": "1"});
    send(Some(1), "initialize", json!({"protocolVersion": "2024-11-05", "capabilities": {}, "clientInfo": client}));
    assert_eq!(replies.next().unwrap()["result"]["protocolVersion"], "2024-11-05");
    send(None, "notifications/initialized", json!({}));
    send(Some(2), "tools/call", json!({"name": "list_findings"}));
    eventually(30, || ensure(home.0.path().join("first").exists(), || "the plugin has not run".into()));
    send(Some(3), "ping", json!({}));
    assert_eq!(replies.next().unwrap()["id"], 3);
    send(None, "notifications/cancelled", json!({"requestId": 2}));
    send(Some(4), "tools/call", json!({"name": "list_findings"}));
    let reply = replies.find(|reply| reply["id"] == 4).unwrap();
    assert!(reply.to_string().contains("Nothing is stuck") && home.0.path().join("second").exists(), "{reply}");

    drop(send);
    assert!(replies.all(|reply| reply["jsonrpc"] == "2.0") && child.wait().unwrap().success());
}
