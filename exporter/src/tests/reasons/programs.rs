use super::*;

#[test]
fn each_fault_of_a_program_has_its_sentence_and_its_fix() {
    let cases = [
        (
            unset(),
            "environment variable DATABASE_URL is not set",
            "set env deployment/api -c app 'DATABASE_URL=<value>'",
        ),
        (json!({"kind": "missing_variable"}), "an environment variable that it needs is not set", "which variable"),
        (json!({"kind": "missing_setting", "name": "db.url"}), "its setting db.url has no value", "Give it a value"),
        (json!({"kind": "missing_command", "name": "curl"}), "its shell does not find curl", "PATH"),
        (json!({"kind": "missing_module", "name": "yaml"}), "it lacks the module or library yaml", "Build the image"),
        (json!({"kind": "bad_flag", "flag": "--v2"}), "it rejects the flag --v2, or its value", "edit deployment/api"),
        (
            json!({"kind": "wrong_architecture"}),
            "its program is not in a format that its node can run",
            "kubernetes.io/arch",
        ),
        (
            json!({"kind": "migration_failed", "tool": "flyway"}),
            "its Flyway migration fails",
            "does not undo a migration",
        ),
        (json!({"kind": "privileged_port", "port": 80}), "it has no permission to listen on port 80", "above 1023"),
        (json!({"kind": "address_in_use", "port": 80}), "port 80 is already in use", "opens the port twice"),
        (
            json!({"kind": "out_of_memory", "area": "java_heap"}),
            "it runs out of memory: its Java heap is used up",
            "-Xmx",
        ),
        (json!({"kind": "out_of_memory", "area": "native"}), "the system refuses it memory or a thread", "threads"),
        (
            json!({"kind": "missing_interpreter", "path": "/run.sh"}),
            "the interpreter or loader of /run.sh does not exist",
            "CRLF",
        ),
        (
            json!({"kind": "version_mismatch"}),
            "there is a version mismatch between its client and the server",
            "a client",
        ),
        (json!({"kind": "old_runtime"}), "it was compiled for a newer Java version than its image has", "base image"),
        (
            json!({"kind": "incompatible_data"}),
            "its data was written by a version that is incompatible with this one",
            "Keep the volume",
        ),
        (
            json!({"kind": "folder_not_empty", "path": "/db"}),
            "it cannot set up its data in /db, which is not empty",
            "lost+found",
        ),
        (json!({"kind": "folder_for_file", "path": "/a.conf"}), "/a.conf is a folder, and not a file", "subPath"),
        (
            json!({"kind": "missing_database", "name": "shop"}),
            "its server has no database shop",
            "create that database",
        ),
        (
            json!({"kind": "out_of_watches"}),
            "it has reached its node's limit on inotify watchers",
            "max_user_instances",
        ),
        (
            json!({"kind": "missing_api_kind", "name": "Widget"}),
            "the API does not serve the kind Widget in the version that it asks for",
            "CRD",
        ),
    ];
    for (reason, clause, advice) in cases {
        finding_for(crashing("api"), reason).exits_because(clause).advises(advice);
    }
}

#[test]
fn a_missing_variable_is_compared_with_those_that_are_set() {
    let setting = |name: &str| {
        let fields = json!({"env": [{"name": name}], "envFrom": [{"configMapRef": {"name": "settings"}}]});
        finding_for(with_container(crashing("api"), fields), unset())
    };
    setting("DATABSE_URL").advises("It sets DATABSE_URL. If that is meant to be DATABASE_URL");
    setting("DATABASE_USER").does_not_advise("DATABASE_USER").advises("ConfigMap settings");
    setting("DATABASE_URL").exits_because("environment variable DATABASE_URL has no value").does_not_advise("set env");
}

#[test]
fn a_heap_must_fit_in_the_limit() {
    let pod = with_container(crashing("api"), json!({"resources": {"limits": {"memory": "512Mi"}}}));
    finding_for(pod, json!({"kind": "out_of_memory", "area": "node_heap"}))
        .advises("old-space")
        .advises("limit of 512Mi");
}

#[test]
fn a_log_confirms_a_port_conflict_and_never_renames_it() {
    let mut pod = with_container(crashing("api"), json!({"ports": [{"containerPort": 8080}]}));
    let proxy = json!({"name": "proxy", "ports": [{"containerPort": 8080}]});
    pod["spec"]["containers"].as_array_mut().unwrap().push(proxy);
    let status = json!({"name": "proxy", "ready": true, "state": {"running": {"startedAt": ago(AN_HOUR)}}});
    pod["status"]["containerStatuses"].as_array_mut().unwrap().push(status);
    let findings = [
        Cluster::default().with("pods", pod.clone()).finding(),
        finding_for(pod.clone(), json!({"kind": "address_in_use", "port": 8080})),
        finding_for(pod, unset()),
    ];
    assert!(findings.iter().all(|finding| finding.cause.id == "container_port_conflict"));
    assert_eq!(findings.each_ref().map(|finding| finding.certainty.to_string()), ["likely", "confirmed", "likely"]);
    assert!(findings[2].summary.contains("DATABASE_URL"));
}

#[test]
fn a_variable_that_holds_flags_is_named() {
    let pod = || with_container(crashing("api"), json!({"env": [{"name": "JAVA_OPTS", "value": "-Xmx128m"}]}));
    finding_for(pod(), json!({"kind": "out_of_memory", "area": "java_heap"}))
        .advises("-Xmx in JAVA_OPTS allows a heap of 128Mi. Raise that, such as to 256Mi");
    finding_for(pod(), json!({"kind": "out_of_memory", "area": "java_metaspace"})).does_not_advise("-Xmx");
    finding_for(pod(), json!({"kind": "bad_flag"})).advises("the flags in JAVA_OPTS");
}

#[test]
fn what_the_kubelet_gives_a_pod_is_switched_in_its_spec() {
    finding_for(crashing("api"), json!({"kind": "service_link"})).advises(r#""enableServiceLinks":false"#);
    let token = json!({"kind": "missing_file", "path": "/var/run/secrets/kubernetes.io/serviceaccount/token"});
    finding_for(crashing("api"), token)
        .exits_because("its ServiceAccount's token is not mounted")
        .advises(r#""automountServiceAccountToken":true"#);
}

#[test]
fn a_command_that_is_a_carriage_return_points_to_line_endings() {
    let ending_on = |command: &str| {
        let message = json!({"reason": "Error", "message": format!("/run.sh: line 2: {command}: command not found")});
        let pod = with_fields(crashing("api"), "/status/containerStatuses/0/lastState/terminated", message);
        Cluster::default().with("pods", pod).finding()
    };
    ending_on(r"$'\r'").advises("CRLF");
    ending_on("curl").does_not_advise("CRLF");
}
