//! The tap as a sidecar, in a debug container and on the node, with the kubelet's probes and kube-proxy's Services.

use std::net::SocketAddr;

use kubecause_harness::lab::Lab;
use kubecause_harness::{ensure, eventually, http};
use serde_json::{Value, json};

use super::count_where;
use super::peers::{BOTH, GRPCIO, GRPCIO_SERVER};
use super::running::{MockExporter, counts_of, rows_of};

const NODE_ON_THE_BRIDGE: &str = "10.99.1.1";
const SERVICE: &str = "10.99.128.50";
const HOST_PATHS: [(&str, &str); 4] =
    [("usr", "/usr"), ("lib", "/lib"), ("lib64", "/lib64"), ("kubecause", env!("CARGO_BIN_EXE_kubecause"))];

fn host_paths() -> impl Iterator<Item = (&'static str, &'static str)> {
    HOST_PATHS.into_iter().filter(|(_, path)| std::path::Path::new(path).exists())
}

fn mounts() -> Value {
    host_paths().map(|(name, path)| json!({"name": name, "mountPath": path})).collect()
}

fn container(name: &str, command: &[&str], more: Value) -> Value {
    merged(json!({"name": name, "image": "lab.invalid/busybox:1", "command": command, "volumeMounts": mounts()}), more)
}

fn pod(name: &str, more: Value) -> Value {
    let volumes: Vec<_> = host_paths().map(|(name, path)| json!({"name": name, "hostPath": {"path": path}})).collect();
    let spec = merged(json!({"restartPolicy": "Never", "terminationGracePeriodSeconds": 1, "volumes": volumes}), more);
    json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "labels": {"app": name}}, "spec": spec})
}

fn merged(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

/// A startup probe ends at its first success or last failure, so its connections can be counted.
fn startup_probe(action: Value, failures: u32) -> Value {
    json!({"startupProbe": merged(action, json!({"periodSeconds": 1, "timeoutSeconds": 20, "failureThreshold": failures}))})
}

fn tap(arguments: &[&str]) -> Value {
    let security = json!({"securityContext": {
        "runAsUser": 0, "allowPrivilegeEscalation": false, "readOnlyRootFilesystem": true,
        "capabilities": {"drop": ["ALL"], "add": ["NET_RAW"]}, "seccompProfile": {"type": "RuntimeDefault"},
    }});
    let ready = startup_probe(json!({"httpGet": {"path": "/readyz", "port": 9796}}), 60);
    container("tap", &[&[env!("CARGO_BIN_EXE_kubecause"), "tap"], arguments].concat(), merged(security, ready))
}

fn server_pod() -> Value {
    let sidecar = |container| merged(container, json!({"restartPolicy": "Always"}));
    let listens = startup_probe(json!({"exec": {"command": ["sh", "-c", "netstat -ltn | grep -q :6568"]}}), 90);
    let probed = |name, action, failures| container(name, &["sleep", "600"], startup_probe(action, failures));
    let spec = json!({
        "initContainers": [
            sidecar(tap(&["--port", "6565", "--port", "6568"])),
            sidecar(container("server", &["/usr/bin/python3", "-c", GRPCIO_SERVER], listens)),
        ],
        "containers": [
            probed("grpc", json!({"grpc": {"port": GRPCIO}}), 1),
            probed("tcp", json!({"tcpSocket": {"port": BOTH}}), 1),
            probed("http", json!({"httpGet": {"port": BOTH}}), 1),
            probed("wrong", json!({"httpGet": {"port": GRPCIO, "path": "/healthz"}}), 5),
        ],
    });
    pod("server", spec)
}

#[test]
fn probes_and_service_clients_are_counted_once() {
    let lab = Lab::up("tap", &[]);
    let create = |object: Value| {
        let file = lab.write("object.json", &object.to_string());
        lab.shell(&format!("kubectl create -f '{}'", file.display()));
    };
    let any_pod = (2..20).flat_map(|host| [GRPCIO, BOTH].map(|port| SocketAddr::from(([10, 99, 1, host], port))));
    let _exporter = MockExporter::listen(&any_pod.collect::<Vec<_>>());
    let on_node = tap(&["--node", "node-a", "--exporter", "http://127.0.0.1:9797"]);
    create(pod("tap", json!({"hostNetwork": true, "containers": [on_node]})));
    eventually(90, || http::get("http://127.0.0.1:9796/readyz"));

    create(server_pod());
    create(json!({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "server"}, "spec": {
        "clusterIP": SERVICE, "selector": {"app": "server"}, "publishNotReadyAddresses": true,
        "ports": [{"port": 80, "targetPort": BOTH}],
    }}));
    create(pod("client", json!({"containers": [container("client", &["sleep", "600"], json!({}))]})));
    lab.shell(
        r#"kubectl wait pod/client --for condition=Ready --timeout 120s
           kubectl wait pod/server --for 'jsonpath={.status.containerStatuses[?(@.name=="wrong")].state.terminated}' --timeout 120s"#,
    );
    eventually(60, || lab.try_shell("iptables-save | grep 'DNAT.*:6568'"));
    let address_of = |pod| lab.shell(&format!("kubectl get pod {pod} -o jsonpath={{.status.podIP}}"));
    let (server, client) = (address_of("server"), address_of("client"));
    let custom = json!({"securityContext": {"runAsUser": 0, "capabilities": {"add": ["NET_RAW"]}}});
    let custom = lab.write("tap.json", &merged(custom, json!({"volumeMounts": mounts()})).to_string());
    lab.shell(&format!(
        "kubectl debug server --image lab.invalid/busybox:1 --profile general --custom '{}' -- \
         '{}' tap --port {BOTH} --web.listen-address :9795",
        custom.display(),
        env!("CARGO_BIN_EXE_kubecause")
    ));
    eventually(60, || http::get(&format!("http://{server}:9795/readyz")));
    // The last two are masqueraded: one comes from the node, and one turns back into the pod that sent it.
    lab.shell(&format!(
        "for _ in 1 2 3; do kubectl exec client -- /bin/wget -qO- -U from-a-pod http://{SERVICE}/; done
         curl --noproxy '*' -fsS -A from-the-node http://{SERVICE}/
         kubectl exec server -c server -- /bin/wget -qO- -U from-itself http://{SERVICE}/"
    ));

    // Without a secret, a tap says who connected only on its own loopback.
    let table = |host: &str, port: u16| {
        let url = format!("http://127.0.0.1:{port}/api/v1/connections");
        let in_the_pod = || lab.try_shell(&format!("kubectl exec server -c server -- /bin/wget -qO- {url}"));
        if host == server { in_the_pod() } else { http::get(&url) }.map(|body| rows_of(&body))
    };
    eventually(30, || {
        let rows = table(&server, 9795)?;
        ensure(count_where(&rows, &[("outcome", "served")]) == 5, || format!("the debug container: {rows:#?}"))
    });
    for host in ["127.0.0.1", &server] {
        let rows = eventually(30, || {
            let rows = table(host, 9796)?;
            ensure(count_where(&rows, &[]) == 13, || format!("{host}: {rows:#?}")).map(|()| rows)
        });
        let counts = counts_of(&rows);
        let count = |port, protocol: &str, outcome: &str| {
            counts.get(&(port, protocol.into(), outcome.into())).copied().unwrap_or_default()
        };
        let right = [count(GRPCIO, "http2", "served"), count(BOTH, "empty", "unknown"), count(BOTH, "http1", "served")];
        assert_eq!(right, [1, 1, 6], "{host}: {rows:#?}");
        // If the server's SETTINGS come before Go has sent its request, it hangs up without a word.
        let wrong =
            count_where(&rows, &[("client", NODE_ON_THE_BRIDGE), ("path", "/healthz"), ("outcome", "rejected")]);
        assert!(wrong > 0 && wrong + count(GRPCIO, "empty", "unknown") == 5, "{host}: {rows:#?}");
        assert_eq!(count_where(&rows, &[("user_agent", "kube-probe/1.34")]), wrong + 1, "{host}: {rows:#?}");
        assert_eq!(count_where(&rows, &[("client", &client), ("server", &server), ("user_agent", "from-a-pod")]), 3);
    }
}
