//! The GitHub Action: its steps, with the variables that action.yml gives them.

use std::sync::Arc;

use kubecause_harness::secrets::SECRET;

use super::*;
use crate::crash_logs::{cluster, home_of};
use crate::server::{Server, empty_cluster};

struct Job {
    code: i32,
    log: String,
    summary: String,
    outputs: String,
}

impl Job {
    /// `github` stands in for the server with the releases.
    fn run(home: &Home, github: &str, inputs: &[(&str, &str)]) -> Self {
        let action = yaml(repository("deploy/action/action.yml"));
        assert!(inputs.iter().all(|(name, _)| action["inputs"][name].is_object()), "{inputs:?}");
        let term = |term: &str| match term.trim().split_once('.').unwrap() {
            ("inputs", name) => match inputs.iter().find(|(given, _)| *given == name) {
                Some((_, value)) => value,
                None => action["inputs"].get(name).unwrap()["default"].as_str().unwrap_or_default(),
            },
            ("github", "action_repository") => "owner/name",
            ("github", "repository") => "the/caller",
            other => panic!("{other:?}"),
        };
        let evaluate = |expression: &Value| {
            let terms = expression.as_str().unwrap().trim_matches(['$', '{', '}']).split("||");
            terms.map(term).find(|value| !value.is_empty()).unwrap_or_default()
        };
        let [path, summary, outputs] = ["path", "summary", "outputs"].map(|name| home.write(name, ""));
        let (mut code, mut log) = (0, String::new());
        for step in action["runs"]["steps"].as_array().unwrap() {
            let script = step["run"].as_str().unwrap();
            assert!(!script.contains("${{"), "an input could become code in {script}");
            let mut bash = home.tool("bash");
            let added = String::from_iter(read(&path).lines().map(|folder| format!("{folder}:")));
            bash.args(["-ec", &format!("PATH={added}$PATH; {script}")])
                .envs(step["env"].as_object().unwrap().iter().map(|(name, value)| (name, evaluate(value))))
                .envs([("GITHUB_PATH", &path), ("GITHUB_STEP_SUMMARY", &summary), ("GITHUB_OUTPUT", &outputs)])
                .envs([("GITHUB_SERVER_URL", github), ("RUNNER_OS", "Linux"), ("RUNNER_ARCH", "ARM64")])
                .env("GITHUB_ACTION_PATH", repository("deploy/action"))
                .env("RUNNER_TEMP", home.0.path());
            let output = bash.output().unwrap();
            // Standard error comes first, as it may on a runner.
            log += &String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
            code = output.status.code().unwrap();
            if code != 0 {
                break;
            }
        }
        println!("{log}");
        Self { code, log, summary: read(summary), outputs: read(outputs) }
    }

    /// The lines in which the runner looks for commands.
    fn heeded_lines(&self) -> Vec<&str> {
        let (before, rest) = self.log.split_once("::stop-commands::").unwrap_or((&self.log, "\n\n::::\n"));
        let (token, rest) = rest.split_once('\n').unwrap();
        let (_, after) = rest.split_once(&format!("\n::{token}::\n")).unwrap();
        before.lines().chain(after.lines()).collect()
    }
}

const FINISHED: [(&str, &str); 2] = [("target", "job/seed"), ("namespace", "shop")];

fn cluster_with_a_finished_job() -> Server {
    Server::start(|request| {
        let metadata = json!({"namespace": "shop", "name": "seed", "labels": {"app": "seed"}, "creationTimestamp": jiff::Timestamp::now()});
        let job = json!({"metadata": metadata, "status": {"conditions": [{"type": "Complete", "status": "True"}]}});
        match &request.url {
            url if url.contains("watch=") => (200, Value::Null),
            url if url.contains("/jobs?") => (200, json!({"metadata": {"resourceVersion": "1"}, "items": [job]})),
            _ => empty_cluster(request),
        }
    })
}

#[test]
fn a_bad_release_fails_the_job_with_its_cause_and_no_log_unless_asked() {
    let server = cluster(true);
    let home = home_of(&server);
    home.write_launcher("bin/kubecause");
    home.write("a job.yaml", "{apiVersion: batch/v1, kind: Job, metadata: {name: migrate}}");
    home.write("other.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}");
    let inputs = [("manifests", "other.yaml\na job.yaml\n"), ("namespace", "shop"), ("excerpts", "true")];
    for (inputs, has_excerpt) in [(&inputs[..2], false), (&inputs[..], true)] {
        let job = Job::run(&home, "", inputs);
        assert!(job.code == 1 && job.summary.starts_with("## The release is not up"), "{}", job.summary);
        assert!(job.summary.contains("VAR_LOG") && job.log.contains(&job.summary), "{}", job.summary);
        assert_eq!([&job.summary, &job.log].map(|text| text.contains(SECRET)), [has_excerpt; 2]);
        assert_eq!(read(job.outputs.strip_prefix("result=failed\nreport=").unwrap().trim()), job.summary);
        let [using, error] = job.heeded_lines()[..] else { panic!("{:?}", job.heeded_lines()) };
        assert_eq!(using, format!("Using kubecause {VERSION}, from PATH."));
        assert!(error.starts_with("::error title=kubecause::") && error.contains("VAR_LOG"), "{error}");
    }
}

#[test]
fn what_it_cannot_tell_fails_the_job_too_and_an_input_stays_text() {
    let server = cluster_with_a_finished_job();
    let home = home_of(&server);
    home.write_launcher("bin/kubecause");
    for (input, said) in [
        (("release", "$(touch ran) 100%0A"), "no workload of a Helm release $(touch ran) 100%250A"),
        (("selector", "app=sead"), "no workload with the labels app=sead"),
        (("target", "--help"), "--help names no object"),
        (("context", "other"), "no context other"),
        (("soak", "-1s"), "--soak cannot be negative"),
        (("wait", ""), "--wait"),
        (("excerpts", "yes\n::warning::more"), "true or false, and is 'yes%0A::warning::more'"),
    ] {
        let job = Job::run(&home, "", &[("namespace", "shop"), input]);
        assert!(job.code == 2 && matches!(job.heeded_lines()[..], [_, error] if error.contains(said)), "{input:?}");
        let has_run = input.0 != "excerpts";
        assert_eq!([job.summary.contains("could not tell"), job.outputs.contains("result=unknown")], [has_run; 2]);
    }
    assert!(!home.0.path().join("ran").exists());
}

#[test]
fn it_downloads_its_own_version_and_runs_it_only_if_the_checksum_holds() {
    let server = cluster_with_a_finished_job();
    let home = home_of(&server);
    super::pack::pack(&home);
    let releases = Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap());
    let (github, packed) = (format!("http://{}", releases.server_addr()), home.0.path().join("packed"));
    let serving = releases.clone();
    std::thread::spawn(move || {
        for request in serving.incoming_requests() {
            let name = request.url().strip_prefix(&format!("/owner/name/releases/download/v{VERSION}/"));
            let file = name.and_then(|name| std::fs::read(packed.join(name)).ok());
            let status = if file.is_some() { 200 } else { 404 };
            drop(request.respond(tiny_http::Response::from_data(file.unwrap_or_default()).with_status_code(status)));
        }
    });
    let run = |inputs: &[(&str, &str)]| Job::run(&home, &github, &[&FINISHED, inputs].concat());
    let assert_refuses = |inputs: &[(&str, &str)], said: &str| {
        let job = run(inputs);
        assert!(job.code == 2 && job.log.contains(said) && read(home.0.path().join("path")).is_empty(), "{said}");
    };

    let job = run(&[]);
    assert!(job.code == 0 && job.summary.starts_with("## The release is up."), "{}", job.summary);
    assert!(job.outputs.starts_with("result=passed\n") && !job.log.contains("::error"));
    assert_refuses(&[("sha256", "0123")], "and should be 0123");
    assert_refuses(&[("repository", "a/fork")], "cannot download");
    assert_refuses(&[("version", "../1")], "version must be like");

    let archive = format!("packed/kubecause-{VERSION}-linux-arm64.tar.gz");
    home.write(&archive, [std::fs::read(home.0.path().join(&archive)).unwrap(), vec![0]].concat());
    assert_refuses(&[], "the checksum of");
    home.write("packed/SHA256SUMS", "");
    assert_refuses(&[], "should be in SHA256SUMS");

    home.write_launcher("bin/kubecause");
    assert_eq!(run(&[("version", &format!("v{VERSION}"))]).code, 0);
    assert_refuses(&[("version", "99.0.0")], "v99.0.0/kubecause-99.0.0-linux-arm64.tar.gz");
    releases.unblock();
}
