//! An HTTP proxy in front of the API server, which fails on request and notes what it is asked.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Instant;

/// What to do with one request.
pub enum Treatment {
    /// Pass it on, for this URL.
    Forward(String),
    /// Keep the connection open, and never send another byte.
    Hang,
    /// Close the connection halfway through the answer.
    Cut,
    /// Answer by itself, with this status and these header lines.
    Answer(&'static str, &'static str),
    /// Answer 200 by itself, with this body.
    Say(&'static str),
    /// Replace one text in the answer by another of the same length.
    Garble(&'static str, &'static str),
}

type Rule = Box<dyn FnMut(&str) -> Option<Treatment> + Send>;

#[derive(Clone, Debug)]
pub struct Request {
    pub time: Instant,
    pub url: String,
    pub body: String,
    /// The API server's, once it has answered.
    pub status: Option<u16>,
}

impl Request {
    pub fn path(&self) -> &str {
        self.url.split('?').next().unwrap()
    }

    /// What it asks about, which a retry repeats. A read of one object by name has the path of its kind's list.
    pub fn subject(&self) -> (String, String) {
        let name = self.url.split(['?', '&']).find(|part| part.starts_with("fieldSelector=metadata.name%3D"));
        (self.path().into(), name.unwrap_or(&self.body).into())
    }
}

struct Connection {
    client: TcpStream,
    url: String,
    is_hung: bool,
}

#[derive(Default)]
struct State {
    rule: Option<Rule>,
    open: Vec<Option<Connection>>,
    requests: Vec<Request>,
    is_stopped: bool,
}

pub struct Proxy {
    pub address: String,
    state: Arc<Mutex<State>>,
}

impl Proxy {
    pub fn start(upstream: &'static str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self { address: listener.local_addr().unwrap().to_string(), state: Arc::default() };
        let state = proxy.state.clone();
        std::thread::spawn(move || {
            for client in listener.incoming().flatten().take_while(|_| !state.lock().unwrap().is_stopped) {
                let state = state.clone();
                std::thread::spawn(move || serve(&client, upstream, &state));
            }
        });
        proxy
    }

    /// From now on, `rule` is shown each request's URL, and may choose its treatment.
    pub fn treat(&self, rule: impl FnMut(&str) -> Option<Treatment> + Send + 'static) {
        self.state.lock().unwrap().rule = Some(Box::new(rule));
    }

    /// What hangs goes on hanging.
    pub fn heal(&self) {
        self.state.lock().unwrap().rule = None;
    }

    /// Closes the connections whose URL has `words`.
    pub fn disconnect(&self, words: &str) {
        self.each_open(words, |connection| drop(connection.client.shutdown(Shutdown::Both)));
    }

    /// Lets them fall silent instead, and those to come.
    pub fn hang(&self, words: &'static str) {
        self.treat(move |url| url.contains(words).then_some(Treatment::Hang));
        self.each_open(words, |connection| connection.is_hung = true);
    }

    pub fn requests(&self, since: Instant) -> Vec<Request> {
        self.state.lock().unwrap().requests.iter().filter(|request| request.time >= since).cloned().collect()
    }

    fn each_open(&self, words: &str, act: impl FnMut(&mut Connection)) {
        let mut state = self.state.lock().unwrap();
        state.open.iter_mut().flatten().filter(|connection| connection.url.contains(words)).for_each(act);
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.state.lock().unwrap().is_stopped = true;
        self.disconnect("");
        let _ = TcpStream::connect(&self.address);
    }
}

/// One request for each connection.
fn serve(client: &TcpStream, upstream: &str, state: &Mutex<State>) -> io::Result<()> {
    let mut from_client = BufReader::new(client);
    let head: Vec<String> =
        (&mut from_client).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let Some((method, url)) = head.first().and_then(|line| line.strip_suffix(" HTTP/1.1")?.split_once(' ')) else {
        return Ok(());
    };
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let body = io::read_to_string(from_client.take(length.unwrap_or(0)))?;
    let request = Request { time: Instant::now(), url: url.into(), body: body.clone(), status: None };

    let mut locked = state.lock().unwrap();
    let treatment = locked.rule.as_mut().and_then(|rule| rule(url)).unwrap_or(Treatment::Forward(url.into()));
    let (number, is_hung) = (locked.requests.len(), matches!(treatment, Treatment::Hang));
    locked.requests.push(request);
    locked.open.push(Some(Connection { client: client.try_clone()?, url: url.into(), is_hung }));
    drop(locked);

    let is_hung = || state.lock().unwrap().open[number].as_ref().is_some_and(|connection| connection.is_hung);
    let send = |bytes: &[u8]| if is_hung() { Ok(()) } else { { client }.write_all(bytes) };
    let ask = |url: &str| {
        let mut server = TcpStream::connect(upstream)?;
        let headers = head[1..].iter().filter(|line| !line.starts_with("accept-encoding"));
        let headers: String = headers.map(|line| format!("{line}\r\n")).collect();
        let own = "accept-encoding: identity\r\nconnection: close";
        server.write_all(format!("{method} {url} HTTP/1.1\r\n{headers}{own}\r\n\r\n{body}").as_bytes())?;
        let (mut answer, mut status_line) = (BufReader::new(server), String::new());
        answer.read_line(&mut status_line)?;
        state.lock().unwrap().requests[number].status =
            status_line.split(' ').nth(1).and_then(|code| code.parse().ok());
        send(status_line.as_bytes()).map(|()| answer)
    };
    let treat = || match treatment {
        Treatment::Hang => Ok(()),
        Treatment::Answer(status, headers) => {
            send(format!("HTTP/1.1 {status}\r\n{headers}content-length: 0\r\nconnection: close\r\n\r\n").as_bytes())
        }
        Treatment::Say(body) => send(format!("HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n{body}\n").as_bytes()),
        Treatment::Garble(old, new) => send(io::read_to_string(ask(url)?)?.replace(old, new).as_bytes()),
        Treatment::Cut => {
            let answer = io::read_to_string(ask(url)?)?;
            let body_length = answer.split_once("\r\n\r\n").map_or(0, |(_, body)| body.len());
            send(&answer.as_bytes()[..answer.len() - body_length / 2])
        }
        Treatment::Forward(url) => {
            let (mut answer, mut buffer) = (ask(&url)?, [0; 8192]);
            while let length @ 1.. = answer.read(&mut buffer)? {
                send(&buffer[..length])?;
            }
            Ok(())
        }
    };
    let outcome = treat();
    // The list holds a connection that hangs open.
    state.lock().unwrap().open[number].take_if(|connection| !connection.is_hung);
    outcome
}
