//! Real servers and clients, and the counts that the clients must give.

use std::collections::BTreeMap;
use std::io::Read;
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use kubecause_harness::process::{Daemon, run};
use kubecause_harness::{ensure, eventually, repository};

pub const GRPCIO: u16 = 6565;
pub const GRPCIO_TLS: u16 = 6566;
pub const JAVA: u16 = 6567;
/// HTTP/1 and HTTP/2 on one port.
pub const BOTH: u16 = 6568;
pub const PORTS: [u16; 4] = [GRPCIO, GRPCIO_TLS, JAVA, BOTH];

/// Echoes on two ports. A third looks at the first bytes, as cmux does, and serves HTTP/1 too.
pub const GRPCIO_SERVER: &str = r#"
import concurrent.futures, grpc, http.server, socket, sys, threading
server = grpc.server(concurrent.futures.ThreadPoolExecutor(2))
methods = {"Check": grpc.unary_unary_rpc_method_handler(lambda request, _: request or b"\x08\x01")}
server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("grpc.health.v1.Health", methods)])
server.add_insecure_port("[::]:6565")
server.add_insecure_port("unix-abstract:grpc")
if sys.argv[1:]:
    server.add_secure_port("[::]:6566", grpc.ssl_server_credentials([[open(f, "rb").read() for f in sys.argv[1:]]]))
server.start()
def relay(source, sink):
    while data := source.recv(65536): sink.sendall(data)
    sink.shutdown(socket.SHUT_WR)
class Both(http.server.BaseHTTPRequestHandler):
    def handle(self):
        if self.request.recv(3, socket.MSG_PEEK | socket.MSG_WAITALL) != b"PRI": return super().handle()
        inner = socket.socket(socket.AF_UNIX); inner.connect("\0grpc")
        threading.Thread(target=relay, args=(self.request, inner)).start(); relay(inner, self.request)
    def do_GET(self): self.send_response(204); self.end_headers()
class DualStack(http.server.ThreadingHTTPServer):
    address_family = socket.AF_INET6
    def server_bind(self): self.socket.bind(self.server_address)
both = DualStack(("::", 6568), Both)
print("listening", flush=True)
both.serve_forever()
"#;

/// Arguments: address, calls, bytes in each, and for TLS a certificate. It makes one connection.
const GRPCIO_CLIENT: &str = r#"
import grpc, random, sys
address, calls, size, *certificate = sys.argv[1:]
options = [("grpc.enable_http_proxy", 0), ("grpc.ssl_target_name_override", "lab"), ("grpc.initial_reconnect_backoff_ms", 60000)]
if certificate: channel = grpc.secure_channel(address, grpc.ssl_channel_credentials(open(certificate[0], "rb").read()), options)
else: channel = grpc.insecure_channel(address, options)
random.seed(1)
try:
    for _ in range(int(calls)): channel.unary_unary("/grpc.health.v1.Health/Check")(random.randbytes(int(size)), timeout=30)
except grpc.RpcError: print("failed")
channel.close()
"#;

/// Connections by port, protocol and outcome.
pub type Counts = BTreeMap<(u16, String, String), u64>;

pub fn start_grpcio(folder: &Path) -> Daemon {
    let request =
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=lab -keyout key -out certificate";
    run(Command::new("openssl").args(request.split(' ')).current_dir(folder));
    let mut python = Command::new("/usr/bin/python3");
    listening(python.args(["-c", GRPCIO_SERVER, "key", "certificate"]).current_dir(folder), &folder.join("grpcio.log"))
}

pub fn start_java(folder: &Path) -> Daemon {
    listening(Command::new(repository("tests/lab/grpc/java-server")).arg(JAVA.to_string()), &folder.join("java.log"))
}

/// Waits on the log, because a connection would be counted.
fn listening(command: &mut Command, log: &Path) -> Daemon {
    let server = Daemon::start(command, log);
    eventually(90, || ensure(server.log().contains("listening"), || server.log()));
    server
}

pub struct Clients {
    host: std::net::IpAddr,
    certificate: PathBuf,
    pub expected: Counts,
}

impl Clients {
    pub fn of(host: &str, folder: &Path) -> Self {
        Self { host: host.parse().unwrap(), certificate: folder.join("certificate"), expected: Counts::new() }
    }

    /// Every kind of client, against every kind of port.
    pub fn try_everything(mut self) -> Counts {
        for port in [GRPCIO, JAVA] {
            assert!(self.grpc(port, false, 3, 0));
            self.expect(port, "http2", "served");
            assert!(!self.grpc(port, true, 1, 0));
            self.expect(port, "tls_h2", "rejected");
            assert!(!self.curl(port, "http", &["-X", "OPTIONS", "-A", "Go-http-client/1.1"]));
            self.expect(port, "http1", "rejected");
            assert!(!self.openssl(port, &[]));
            self.expect(port, "tls", "rejected");
            self.send(port, &[b"PROXY TCP4 192.0.2.1 192.0.2.2 1234 443\r\nPRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"]);
            self.expect(port, "proxy", "rejected");
            self.send(port, &[b"\r\n\r\n\0\r\nQUIT\n\x21\x11\0\x0c\xc0\0\x02\x01\xc0\0\x02\x02\x04\xd2\x01\xbb"]);
            self.expect(port, "proxy", "rejected");
        }
        for port in [GRPCIO, GRPCIO_TLS, JAVA] {
            // The first is held back by the filter; the second passes it, and is no HTTP.
            for junk in [&[0xa5; 300][..], b"*2\r\n$3\r\nGET\r\n$13\r\nsome-long-key\r\n"] {
                self.send(port, &[junk]);
                self.expect(port, "other", "rejected");
            }
        }
        for port in PORTS {
            for linger in [None, Some(Duration::ZERO)] {
                socket2::SockRef::from(&self.connect(port)).set_linger(linger).unwrap();
                self.expect(port, "empty", "unknown");
            }
        }
        self.try_the_tls_port();
        self.try_the_port_that_serves_both();
        self.expected
    }

    fn try_the_tls_port(&mut self) {
        assert!(self.grpc(GRPCIO_TLS, true, 3, 0));
        self.expect(GRPCIO_TLS, "tls_h2", "served");
        self.openssl(GRPCIO_TLS, &["-alpn", "http/1.1,h2", "-tls1_2"]);
        self.expect(GRPCIO_TLS, "tls_h2", "served");
        assert!(!self.curl(GRPCIO_TLS, "https", &["--insecure", "--http1.1"]));
        self.expect(GRPCIO_TLS, "tls", "unknown");
        assert!(!self.grpc(GRPCIO_TLS, false, 1, 0));
        self.expect(GRPCIO_TLS, "http2", "rejected");
        assert!(!self.curl(GRPCIO_TLS, "http", &[]));
        self.expect(GRPCIO_TLS, "http1", "rejected");

        let hello = real_client_hello();
        let after_the_offer = hello.windows(3).rposition(|bytes| bytes == b"\x02h2").unwrap() + 3;
        // In the last case the offer is in a segment that nothing marks as part of an opening.
        for (at, protocol, outcome) in [
            (1, "tls_h2", "served"),
            (5, "tls_h2", "served"),
            (after_the_offer, "tls_h2", "served"),
            (9, "tls", "unknown"),
        ] {
            self.write(GRPCIO_TLS, &[&hello[..at], &hello[at..]]).read_exact(&mut [0; 5]).unwrap();
            self.expect(GRPCIO_TLS, protocol, outcome);
        }
    }

    /// This server waits for more where a gRPC server hangs up, so split openings arrive whole.
    fn try_the_port_that_serves_both(&mut self) {
        assert!(self.grpc(BOTH, false, 3, 0));
        self.expect(BOTH, "http2", "served");
        assert!(self.curl(BOTH, "http", &[]));
        self.expect(BOTH, "http1", "served");

        let request = b"GET /split?token=secret HTTP/1.1\r\nHost: lab\r\nUser-Agent: in-pieces\r\n\r\n";
        let mut splits = vec![request.chunks(1).collect(), request.split_inclusive(|&byte| byte == b'\n').collect()];
        splits.extend([1, 2, 3, 4, 20, 50].map(|at| vec![&request[..at], &request[at..]]));
        for pieces in splits {
            self.send(BOTH, &pieces);
            self.expect(BOTH, "http1", "served");
        }
        let preface = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0";
        for at in [1, 2, 3, 10] {
            let mut stream = self.write(BOTH, &[&preface[..at], &preface[at..]]);
            stream.read_exact(&mut [0; 9]).unwrap();
            self.expect(BOTH, "http2", "served");
        }
    }

    pub fn expect(&mut self, port: u16, protocol: &str, outcome: &str) {
        *self.expected.entry((port, protocol.into(), outcome.into())).or_default() += 1;
    }

    /// Whether the calls succeeded.
    pub fn grpc(&self, port: u16, tls: bool, calls: usize, bytes: usize) -> bool {
        let mut python = Command::new("/usr/bin/python3");
        python.args(["-c", GRPCIO_CLIENT, &self.address(port).to_string(), &calls.to_string(), &bytes.to_string()]);
        run(python.args(tls.then_some(&self.certificate))).is_empty()
    }

    pub fn curl(&self, port: u16, scheme: &str, options: &[&str]) -> bool {
        let url = format!("{scheme}://{}/metrics?token=secret", self.address(port));
        succeeds(Command::new("curl").args(["--noproxy", "*", "--max-time", "30", "--fail", &url]).args(options))
    }

    fn openssl(&self, port: u16, options: &[&str]) -> bool {
        succeeds(Command::new("openssl").args(["s_client", "-connect", &self.address(port).to_string()]).args(options))
    }

    /// Sends each piece as a segment of its own, and waits for the server to hang up.
    pub fn send(&self, port: u16, pieces: &[&[u8]]) {
        if let Err(error) = self.write(port, pieces).read_to_end(&mut Vec::new()) {
            assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
        }
    }

    fn write(&self, port: u16, pieces: &[&[u8]]) -> TcpStream {
        let stream = self.connect(port);
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        for piece in pieces {
            // MSG_EOR keeps the kernel from joining it to the next.
            assert_eq!(socket2::SockRef::from(&stream).send_with_flags(piece, libc::MSG_EOR).unwrap(), piece.len());
        }
        stream
    }

    fn connect(&self, port: u16) -> TcpStream {
        TcpStream::connect_timeout(&self.address(port), Duration::from_secs(30)).unwrap()
    }

    fn address(&self, port: u16) -> SocketAddr {
        (self.host, port).into()
    }
}

/// OpenSSL's, with an offer of h2.
fn real_client_hello() -> Vec<u8> {
    let script = "import ssl, sys
context, sent = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), ssl.MemoryBIO()
context.set_alpn_protocols(['h2'])
try: context.wrap_bio(ssl.MemoryBIO(), sent, server_hostname='lab').do_handshake()
except ssl.SSLWantReadError: sys.stdout.buffer.write(sent.read())";
    Command::new("/usr/bin/python3").args(["-c", script]).output().unwrap().stdout
}

fn succeeds(command: &mut Command) -> bool {
    command.stdin(Stdio::null()).output().unwrap().status.success()
}
