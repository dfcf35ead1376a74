//! What the tests of sources share: a scripted API server, and changes in words. The clock is paused, so waits are free.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use http::{Request, Response};
use kube::Client;
use kube::client::Body;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout_at};

use super::Batch;
use super::wire::Decoded;
use crate::facts::{Blindness, Change, Sight};

pub fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

pub struct Reply {
    status: u16,
    retry_after: Option<u64>,
    body: String,
    delay: Duration,
}

impl Reply {
    pub fn ok(body: impl ToString) -> Self {
        Self { status: 200, retry_after: None, body: body.to_string(), delay: Duration::ZERO }
    }

    pub fn error(status: u16) -> Self {
        Self { status, ..Self::ok(r#"{"kind": "Status", "message": "no"}"#) }
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        Self { retry_after: Some(seconds), ..self }
    }

    pub fn after(self, delay: u64) -> Self {
        Self { delay: seconds(delay), ..self }
    }
}

/// Gives its replies in turn, whatever is asked, and then never answers again.
pub struct Server {
    pub client: Client,
    requests: Arc<Mutex<Vec<(Instant, String)>>>,
}

impl Server {
    pub fn new(replies: impl IntoIterator<Item = Reply>) -> Self {
        let (mut replies, requests) = (VecDeque::from_iter(replies), Arc::<Mutex<Vec<_>>>::default());
        let seen = requests.clone();
        let answer = move |request: Request<Body>| {
            seen.lock().unwrap().push((Instant::now(), request.uri().to_string()));
            let reply = replies.pop_front();
            async move {
                let Some(reply) = reply else { return std::future::pending().await };
                sleep(reply.delay).await;
                let mut response = Response::builder().status(reply.status);
                if let Some(seconds) = reply.retry_after {
                    response = response.header(http::header::RETRY_AFTER, seconds);
                }
                Ok::<_, Infallible>(response.body(Body::from(reply.body.into_bytes())).unwrap())
            }
        };
        Self { client: Client::new(tower::service_fn(answer), ""), requests }
    }

    pub fn urls(&self) -> Vec<String> {
        self.requests.lock().unwrap().iter().map(|(_, url)| url.clone()).collect()
    }

    /// The seconds from each request to the next.
    pub fn pauses(&self) -> Vec<f64> {
        self.requests.lock().unwrap().windows(2).map(|pair| (pair[1].0 - pair[0].0).as_secs_f64()).collect()
    }
}

/// What a source sends.
pub struct Transcript(mpsc::Receiver<Batch>);

impl Transcript {
    pub fn of(inbox: mpsc::Receiver<Batch>) -> Self {
        Self(inbox)
    }

    /// Lets this many seconds pass.
    pub async fn changes_during(&mut self, lasts: u64) -> Batch {
        let (end, mut changes) = (Instant::now() + seconds(lasts), Batch::new());
        while let Ok(batch) = timeout_at(end, self.0.recv()).await {
            changes.extend(batch.expect("the source has stopped"));
        }
        changes
    }

    /// The same, in words.
    pub async fn during(&mut self, lasts: u64) -> Vec<String> {
        self.changes_during(lasts).await.iter().map(describe).collect()
    }
}

pub fn describe(change: &Change<Decoded>) -> String {
    let reason = |Blindness { why, detail }: &Blindness| format!("{why}: {detail}").trim_end_matches(": ").to_owned();
    let sight = |sees: &Sight| match sees {
        Sight::All => "sees all".into(),
        Sight::Partly(blindness) => format!("sees partly, {}", reason(blindness)),
        Sight::Blind(blindness) => format!("blind, {}", reason(blindness)),
        other => format!("{other:?}"),
    };
    match change {
        Change::List { .. } => "list".into(),
        Change::Put { object, .. } => format!("put {}", object.entry.key.name),
        Change::Delete { key, .. } => format!("delete {}", key.name),
        Change::Sight { sees, .. } => sight(sees),
        Change::PartSight { part, sees, .. } => format!("{}: {}", part.namespace(), sight(sees)),
        Change::LogClosed { pod } => format!("closed {}", pod.name),
        Change::Probes { node, .. } => format!("probes {node}"),
        _ => "something else".into(),
    }
}
