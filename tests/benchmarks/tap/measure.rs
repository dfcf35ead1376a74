//! Two pods on a bridge, with a tap in the server's pod, on the node, or nowhere.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use kubecause_harness::{ensure, eventually, read};
use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

use crate::shared::network::{Network, SERVER};
use crate::shared::peers::{GRPCIO, start_grpcio};
use crate::shared::running::{MockExporter, Tap, counts_of};

const RAW: u16 = 7000;
const UNWATCHED: u16 = 7001;
const SLICE: Duration = Duration::from_millis(60);
/// The first is the baseline. The second is a control: a tap starts, but in a network with no traffic.
const SETUPS: [&str; 4] = ["no tap", "control", "sidecar", "node"];

/// For each line that it reads, it prints the median seconds of 300 calls.
const GRPC_CLIENT: &str = r#"
import grpc, statistics, sys, timeit
call = grpc.insecure_channel(sys.argv[1], [("grpc.enable_http_proxy", 0)]).unary_unary("/grpc.health.v1.Health/Check")
for _ in sys.stdin: print(statistics.median(timeit.repeat(lambda: call(b"x" * 100), number=1, repeat=300)), flush=True)
"#;

/// Gives the median seconds of one operation, which other load on the machine disturbs least.
type Workload<'a> = (&'static str, Box<dyn FnMut() -> f64 + 'a>);

pub fn everything(rounds: usize) {
    // Whether a client and its server happen to share a core would outweigh what is measured.
    let (all_cores, mut one_core) = (sched_getaffinity(None).unwrap(), CpuSet::new());
    one_core.set(sched_getcpu());
    sched_setaffinity(None, &one_core).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let elsewhere = Network::new(folder.path(), "elsewhere");
    let [node, server, client] = Network::node_with_pods(folder.path());
    let _grpcio = server.enter(|| start_grpcio(folder.path()));
    let _exporter = node.enter(|| MockExporter::listen(&[address(GRPCIO), address(RAW)]));
    let [raw, unwatched] = [RAW, UNWATCHED].map(|port| server.enter(|| TcpListener::bind(address(port)).unwrap()));
    let mut python = Command::new("/usr/bin/python3");
    python.args(["-c", GRPC_CLIENT, &address(GRPCIO).to_string()]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut python = client.enter(|| python.spawn().unwrap());
    let (mut orders, mut answers) =
        (python.stdin.take().unwrap(), BufReader::new(python.stdout.take().unwrap()).lines());
    let grpc = move || {
        writeln!(orders).unwrap();
        answers.next().unwrap().unwrap().parse().unwrap()
    };
    let workloads: Vec<Workload> = vec![
        ("unary gRPC call", Box::new(grpc)),
        ("100-byte exchange", Box::new(exchange(client.enter(|| connect(&raw)), 100))),
        ("60 kB exchange", Box::new(exchange(client.enter(|| connect(&raw)), 60_000))),
        ("100-byte exchange, other port", Box::new(exchange(client.enter(|| connect(&unwatched)), 100))),
    ];
    compare(workloads, rounds, |setup| match setup {
        "control" => Some(Tap::sidecar(&elsewhere, folder.path(), &[GRPCIO, RAW])),
        "sidecar" => Some(Tap::sidecar(&server, folder.path(), &[GRPCIO, RAW])),
        "node" => Some(Tap::on_node(&node, folder.path())),
        _ => None,
    });
    python.wait().unwrap();
    sched_setaffinity(None, &all_cores).unwrap();
    memory(&server, &client, &raw, folder.path());
}

fn compare<'a>(mut workloads: Vec<Workload>, rounds: usize, start_tap: impl Fn(&str) -> Option<Tap<'a>>) {
    let mut seconds = vec![SETUPS.map(|_| Vec::new()); workloads.len()];
    for round in 0..rounds {
        for setup in (0..SETUPS.len()).map(|turn| (turn + round) % SETUPS.len()) {
            let _tap = start_tap(SETUPS[setup]).inspect(|tap| drop(eventually(5, || tap.get("/readyz"))));
            for ((_, run), seconds) in workloads.iter_mut().zip(&mut seconds) {
                seconds[setup].push(run());
            }
        }
    }
    println!("Time against the same round's baseline: the median of {rounds} rounds, and its 95% interval");
    for ((name, _), [baseline, others @ ..]) in workloads.iter().zip(&seconds) {
        print!("{name}: {:.1} µs", sorted(baseline.clone())[rounds / 2] * 1e6);
        for (setup, seconds) in SETUPS[1..].iter().zip(others) {
            let changes =
                sorted(seconds.iter().zip(baseline).map(|(time, base)| (time / base - 1.0) * 100.0).collect());
            // The sign test's interval, which assumes no distribution.
            let low = (rounds / 2).saturating_sub((rounds as f64).sqrt().ceil() as usize);
            print!(
                " | {setup} {:+.1}% ({:+.1} to {:+.1})",
                changes[rounds / 2],
                changes[low],
                changes[rounds - 1 - low]
            );
        }
        println!();
    }
}

/// One thread plays both ends and does nothing else, so the tap's share is as large as it can be.
fn exchange([mut client, mut server]: [TcpStream; 2], bytes: usize) -> impl FnMut() -> f64 {
    // It starts like no frame and no opening, so it takes the longest way through the filter.
    let mut message = vec![b'x'; bytes];
    move || {
        let (started, mut seconds) = (Instant::now(), Vec::new());
        while started.elapsed() < SLICE {
            let sent = Instant::now();
            client.write_all(&message).and_then(|()| server.read_exact(&mut message)).unwrap();
            server.write_all(&message).and_then(|()| client.read_exact(&mut message)).unwrap();
            seconds.push(sent.elapsed().as_secs_f64());
        }
        let middle = seconds.len() / 2;
        sorted(seconds)[middle]
    }
}

fn memory(server: &Network, client: &Network, listener: &TcpListener, folder: &Path) {
    let tap = Tap::sidecar(server, folder, &[RAW]);
    let report = |when: &str| {
        let status = read(format!("/proc/{}/status", tap.daemon.pid()));
        let mebibytes = |field| {
            let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
            line.trim_matches(|c: char| !c.is_ascii_digit()).parse::<f64>().unwrap() / 1024.0
        };
        println!("{when}: {:.1} MiB resident at most, {:.1} MiB not shared", mebibytes("VmHWM"), mebibytes("RssAnon"));
    };
    let counted = || counts_of(&tap.rows()).values().sum::<u64>();
    report("idle");

    let started = Instant::now();
    client.enter(|| {
        for number in 0..20_000 {
            let [mut client, mut server] = connect(listener);
            let request = format!("GET /{number:0200} HTTP/1.1\r\nUser-Agent: {number:0200}\r\n\r\n");
            client.write_all(request.as_bytes()).and_then(|()| server.read_exact(&mut request.into_bytes())).unwrap();
            server.write_all(b"HTTP/1.1 204 No Content\r\n\r\n").unwrap();
        }
    });
    let rate = 20_000.0 / started.elapsed().as_secs_f64();
    eventually(30, || ensure(counted() == 20_000 || tap.value("dropped_packets_total") > 0, || counted().to_string()));
    println!(
        "20000 connections at {rate:.0} a second: {} counted, {} packets dropped",
        counted(),
        tap.value("dropped_packets_total")
    );

    // The tap holds these as undecided, since the server neither answers nor closes.
    let unfinished = [b"GET / HTTP/1.1\r\nCookie: ".as_slice(), &[b'a'; 1000]].concat();
    let open = |_| {
        let [mut client, server] = connect(listener);
        client.write_all(&unfinished).unwrap();
        server
    };
    let _open: Vec<_> = client.enter(|| (0..4000).map(open).collect());
    eventually(30, || ensure(tap.value("evicted_connections_total") > 0, || "the table is not full".into()));
    for _ in 0..20 {
        tap.rows();
    }
    report("with both tables full, and read");
}

fn address(port: u16) -> SocketAddr {
    SocketAddr::new(SERVER[0].parse().unwrap(), port)
}

/// The client's end, in the calling thread's network, and the server's.
fn connect(listener: &TcpListener) -> [TcpStream; 2] {
    let ends = [TcpStream::connect(listener.local_addr().unwrap()).unwrap(), listener.accept().unwrap().0];
    for end in &ends {
        end.set_nodelay(true).unwrap();
        socket2::SockRef::from(end).set_send_buffer_size(1 << 20).unwrap();
    }
    ends
}

fn sorted(mut values: Vec<f64>) -> Vec<f64> {
    values.sort_by(f64::total_cmp);
    values
}
