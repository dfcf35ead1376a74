//! `kubecause tap` between real servers and real clients.

mod in_pods;
mod network;
mod peers;
mod running;

use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use kubecause_harness::process::run;
use kubecause_harness::{ensure, eventually, read};
use serde_json::Value;

use network::{CLIENT, Network, SERVER};
use peers::{BOTH, Clients, Counts, GRPCIO, GRPCIO_TLS, JAVA, PORTS, start_grpcio, start_java};
use running::{MockExporter, Tap};

fn addresses(hosts: &[&str], ports: &[u16]) -> Vec<SocketAddr> {
    let hosts = hosts.iter().map(|host| host.parse::<IpAddr>().unwrap());
    hosts.flat_map(|host| ports.iter().map(move |&port| (host, port).into())).collect()
}

fn add(total: &mut Counts, more: Counts) {
    for (key, count) in more {
        *total.entry(key).or_default() += count;
    }
}

fn count_where(rows: &[Value], fields: &[(&str, &str)]) -> u64 {
    let matches = |row: &&Value| fields.iter().all(|(name, value)| row[name] == *value);
    rows.iter().filter(matches).map(|row| row["count"].as_u64().unwrap()).sum()
}

#[test]
fn counts_are_exact_beside_a_server_and_on_its_node() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let [node, server, client] = Network::node_with_pods(folder);
    let (_grpcio, java) = server.enter(|| (start_grpcio(folder), start_java(folder)));
    let _exporter = node.enter(|| MockExporter::listen(&addresses(&SERVER, &PORTS)));
    let (sidecar, on_node) = (Tap::sidecar(&server, folder, &PORTS), Tap::on_node(&node, folder));
    eventually(20, || on_node.get("/readyz"));

    // These go out, to the same port elsewhere, and must not count.
    let _elsewhere = client.enter(|| TcpListener::bind(("::", GRPCIO)).unwrap());
    for address in addresses(&CLIENT, &[GRPCIO]) {
        server.enter(|| TcpStream::connect(address).unwrap());
    }

    let mut expected = Counts::new();
    for host in SERVER {
        add(&mut expected, client.enter(|| Clients::of(host, folder).try_everything()));
    }
    for tap in [&sidecar, &on_node] {
        tap.assert_counts(&expected);
        let rows = tap.rows();
        for (client, server) in CLIENT.into_iter().zip(SERVER) {
            let between = [("client", client), ("server", server)];
            assert_eq!(count_where(&rows, &between) * 2, expected.values().sum::<u64>());
            let prober = [("method", "OPTIONS"), ("path", "/metrics"), ("user_agent", "Go-http-client/1.1")];
            assert_eq!(count_where(&rows, &[&between[..], &prober].concat()), 2);
        }
        assert_eq!(count_where(&rows, &[("method", "GET"), ("path", "/split"), ("user_agent", "in-pieces")]), 16);
        assert!(!tap.get("/api/v1/connections").unwrap().contains("secret"));
    }
    assert_eq!(java.log().matches("Unexpected HTTP/1.x request: OPTIONS /metrics").count(), 2);

    // A Service's address, masqueraded: the packets cross three interfaces under three pairs of addresses.
    node.shell(
        "iptables -t nat -A PREROUTING -d 10.77.128.9 -j DNAT --to-destination 10.77.0.5
         iptables -t nat -A POSTROUTING -m conntrack --ctstate DNAT -j MASQUERADE",
    );
    add(&mut expected, client.enter(|| Clients::of("10.77.128.9", folder).try_everything()));
    let seen_by_the_node = expected.clone();
    for host in ["127.0.0.1", "::1"] {
        add(&mut expected, server.enter(|| Clients::of(host, folder).try_everything()));
    }
    sidecar.assert_counts(&expected);
    on_node.assert_counts(&seen_by_the_node);
    assert_eq!(count_where(&sidecar.rows(), &[("client", "10.77.0.1")]) * 5, expected.values().sum::<u64>());
}

#[test]
fn what_reaches_the_tap_follows_connections_and_not_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let [_node, server, client] = Network::node_with_pods(folder);
    let _grpcio = server.enter(|| start_grpcio(folder));
    let tap = Tap::sidecar(&server, folder, &PORTS);
    let on_the_wire = || {
        let link: Value = serde_json::from_str(&server.shell("ip -json -statistics link show eth0")).unwrap();
        ["rx", "tx"].iter().map(|way| link[0]["stats64"][way]["packets"].as_u64().unwrap()).sum::<u64>()
    };
    let mut clients = Clients::of(SERVER[0], folder);
    for (port, protocol) in [(GRPCIO, "http2"), (GRPCIO_TLS, "tls_h2")] {
        for (calls, bytes) in [(1, 10), (2000, 100), (50, 1 << 20)] {
            let before = (tap.value("packets_total"), on_the_wire());
            assert!(client.enter(|| clients.grpc(port, port == GRPCIO_TLS, calls, bytes)));
            clients.expect(port, protocol, "served");
            // Once the tap has counted a later connection, it has read all of this one.
            assert!(client.enter(|| clients.curl(BOTH, "http", &[])));
            clients.expect(BOTH, "http1", "served");
            tap.assert_counts(&clients.expected);
            let (passed, all) = (tap.value("packets_total") - before.0, on_the_wire() - before.1);
            println!("{protocol}, {calls} calls of {bytes} bytes: {passed} of {all} packets");
            assert!(passed <= 40 && (calls == 1 || all > 1500), "{passed} of {all} packets");
        }
    }
}

#[test]
fn a_nodes_tap_follows_the_list_and_keeps_the_last_one() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let [node, server, client] = Network::node_with_pods(folder);
    let _grpcio = server.enter(|| start_grpcio(folder));
    let mut tap = Tap::on_node(&node, folder);
    let wait_until_up_is = |up| eventually(20, || ensure(tap.value("exporter_up") == up, || format!("not {up}")));
    eventually(20, || ensure(tap.daemon.log().contains("cannot get the gRPC ports"), || tap.daemon.log()));
    assert!(tap.get("/readyz").unwrap_err().contains("503"));

    let mut clients = Clients::of(SERVER[0], folder);
    let mut knock = |counted: &[(u16, &str)]| {
        // Nothing listens on the first, and a refused connection is none.
        client.enter(|| [JAVA, GRPCIO, BOTH].map(|port| clients.curl(port, "http", &[])));
        counted.iter().for_each(|(port, outcome)| clients.expect(*port, "http1", outcome));
        tap.assert_counts(&clients.expected);
    };
    let exporter = node.enter(|| MockExporter::listen(&addresses(&SERVER, &[GRPCIO, JAVA])));
    wait_until_up_is(1);
    tap.get("/readyz").unwrap();
    knock(&[(GRPCIO, "rejected")]);

    exporter.answer("<html>not the exporter</html>");
    wait_until_up_is(0);
    knock(&[(GRPCIO, "rejected")]);

    // More ports than the filter can name, and the first one only on another pod.
    let many: Vec<u16> = (7000..7200).chain([BOTH]).collect();
    exporter.list(&[addresses(&SERVER, &many), addresses(&CLIENT, &[GRPCIO])].concat());
    wait_until_up_is(1);
    knock(&[(BOTH, "served")]);
    assert!(tap.daemon.terminate().success());
}

#[test]
fn a_tap_that_falls_behind_says_so_and_harms_no_connection() {
    let folder = tempfile::tempdir().unwrap();
    let pod = Network::new(folder.path(), "pod");
    let tap = Tap::sidecar(&pod, folder.path(), &[GRPCIO]);
    let listener = pod.enter(|| TcpListener::bind(("127.0.0.1", GRPCIO)).unwrap());
    pod.shell(&format!("kill -STOP {}", tap.daemon.pid()));
    pod.enter(|| {
        for _ in 0..10_000 {
            drop((TcpStream::connect(("127.0.0.1", GRPCIO)).unwrap(), listener.accept().unwrap()));
        }
    });
    pod.shell(&format!("kill -CONT {}", tap.daemon.pid()));
    // Two SYNs and two FINs for each connection, and perhaps a few that were sent again.
    eventually(20, || {
        let (read, dropped) = (tap.value("packets_total"), tap.value("dropped_packets_total"));
        ensure(dropped > 0 && (40_000..40_400).contains(&(read + dropped)), || format!("{read} and {dropped}"))
    });
}

#[test]
fn unusable_options_are_refused() {
    for (options, complaint) in [
        ("", "--port"),
        ("--port 0", "invalid value"),
        ("--node node-a", "--exporter"),
        ("--port 1 --node node-a --exporter http://127.0.0.1:1", "cannot be used with"),
        ("--node a&b --exporter http://127.0.0.1:1", "not a node's name"),
        ("--node node-a --exporter ftp://127.0.0.1:1", "http://HOST:PORT"),
        ("--node node-a --exporter 127.0.0.1:1", "http://HOST:PORT"),
    ] {
        let refused = crate::kubecause(&["tap"]).args(options.split_whitespace()).output().unwrap();
        let said = String::from_utf8_lossy(&refused.stderr);
        assert!(refused.status.code() == Some(2) && said.contains(complaint), "{options}: {said}");
    }
}

#[test]
fn it_needs_one_capability_and_gives_it_up() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    std::fs::set_permissions(folder, std::fs::Permissions::from_mode(0o755)).unwrap();
    let program = folder.join("kubecause");
    run(Command::new("cp").arg(env!("CARGO_BIN_EXE_kubecause")).arg(&program));
    let pod = Network::new(folder, "pod");
    let tap_as = |identity: &str| {
        let mut command = Command::new("setpriv");
        command.args(identity.split(' ')).arg(&program).args(["tap", "--port", "6565"]);
        command
    };
    let nobody = "--reuid 65534 --regid 65534 --clear-groups";
    for identity in [nobody, "--bounding-set -net_raw --inh-caps -all"] {
        let refused = pod.enter(|| tap_as(identity).output().unwrap());
        let said = String::from_utf8_lossy(&refused.stderr);
        assert!(refused.status.code() == Some(2) && said.contains("add: [NET_RAW]"), "{refused:?}");
    }

    run(Command::new("setcap").arg("cap_net_raw+p").arg(&program));
    for identity in [nobody, "--bounding-set -all,+net_raw --inh-caps -all", "--reuid 0"] {
        let tap = Tap::start(&pod, &mut tap_as(identity), &folder.join("tap.log"));
        pod.enter(|| {
            let listener = TcpListener::bind(("127.0.0.1", GRPCIO)).unwrap();
            drop((TcpStream::connect(("127.0.0.1", GRPCIO)).unwrap(), listener.accept().unwrap()));
        });
        tap.assert_counts(&Counts::from([((GRPCIO, "empty".into(), "unknown".into()), 1)]));
        let threads: Vec<_> = std::fs::read_dir(format!("/proc/{}/task", tap.daemon.pid())).unwrap().collect();
        assert!(threads.len() > 1);
        for status in threads.into_iter().map(|thread| read(thread.unwrap().path().join("status"))) {
            for set in ["CapInh", "CapPrm", "CapEff", "CapAmb"] {
                assert!(status.contains(&format!("{set}:\t0000000000000000\n")), "{identity}: {status}");
            }
            assert!(status.contains("NoNewPrivs:\t1\n"), "{identity}: {status}");
        }
    }
}
