//! Just enough of an API server: paged lists of generated objects, and watches that stay silent.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use serde_json::json;

use crate::objects;

const WATCH: Duration = Duration::from_secs(30);

pub struct ApiServer {
    pub address: SocketAddr,
    pods: usize,
    /// The version of the cluster. Watches from an older one are refused as too old.
    version: Mutex<usize>,
    version_changed: Condvar,
    lists_finished: [AtomicUsize; 2],
}

impl ApiServer {
    pub fn start(pods: usize) -> Arc<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Arc::new(Self {
            address: listener.local_addr().unwrap(),
            pods,
            version: Mutex::new(0),
            version_changed: Condvar::new(),
            lists_finished: Default::default(),
        });
        let shared = server.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let server = shared.clone();
                std::thread::spawn(move || server.answer(&stream));
            }
        });
        server
    }

    pub fn expire_watches(&self) {
        *self.version.lock().unwrap() = 1;
        self.version_changed.notify_all();
    }

    pub fn has_been_relisted(&self) -> bool {
        self.lists_finished[1].load(Ordering::Relaxed) >= self.lists_finished[0].load(Ordering::Relaxed)
    }

    fn answer(&self, stream: &TcpStream) -> std::io::Result<()> {
        let head: Vec<String> =
            BufReader::new(stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        let Some((path, query)) = head[0].split(' ').nth(1).unwrap().split_once('?') else {
            // Discovery of a custom kind.
            return BufWriter::new(stream).write_all(b"HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n");
        };
        let number = |name: &str| {
            query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')?.parse::<usize>().ok())
        };
        let mut out = BufWriter::with_capacity(1 << 16, stream);
        out.write_all(b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nConnection: close\r\n\r\n")?;
        out.flush()?;

        if query.contains("watch=true") {
            let is_current = |version: &mut usize| Some(*version) == number("resourceVersion");
            let (_version, wait) =
                self.version_changed.wait_timeout_while(self.version.lock().unwrap(), WATCH, is_current).unwrap();
            if !wait.timed_out() {
                writeln!(
                    out,
                    "{}",
                    json!({"type": "ERROR", "object": {"code": 410, "message": "too old resource version"}})
                )?;
            }
            return out.flush();
        }
        let resource = path.rsplit('/').next().unwrap();
        let (version, total) = (*self.version.lock().unwrap(), objects::count(resource, self.pods));
        let from = number("continue").unwrap_or(0);
        let to = total.min(from + number("limit").unwrap());
        let next = if to < total { to.to_string() } else { String::new() };
        write!(out, r#"{{"metadata":{{"resourceVersion":"{version}","continue":"{next}"}},"items":["#)?;
        for index in from..to {
            write!(out, "{}{}", if index > from { "," } else { "" }, objects::generate(resource, index))?;
        }
        out.write_all(b"]}")?;
        self.lists_finished[version].fetch_add(usize::from(to == total), Ordering::Relaxed);
        out.flush()
    }
}
