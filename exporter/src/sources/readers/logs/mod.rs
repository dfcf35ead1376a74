//! Follows the logs of the pods that the user has chosen, keeping parsed signals and nothing else.

mod digest;

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;
use std::time::Duration;

use futures::{StreamExt, stream};
use http::StatusCode;
use http_body_util::BodyExt;
use kube::Client;
use kube::client::Body;
use tokio::sync::{mpsc, watch};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::facts::{Blindness, Change, Key, Labels, LogSelection, LogStream, Part, Sight, Source, Why};
use crate::http_client::{self, Failure};
use crate::sources::wire::{Decoded, Keep};
use crate::sources::{Batch, Wanted, sight_of_many};
use digest::Digest;

/// Operators back off for up to 17 minutes, and it takes three complaints to be sure.
const FIRST_READ: &str = "sinceSeconds=3600&tailLines=5000";
const BYTES_PER_SECOND: f64 = 256.0 * 1024.0;
/// A quiet log looks like a dead connection, and reopening loses nothing.
const SILENCE: Duration = Duration::from_secs(30);
const OPENING: Duration = Duration::from_secs(15);
/// What was logged while a stream was down has no end mark. Until it is read, its complaints seem to have stopped.
const CATCHING_UP: Duration = Duration::from_secs(3);
const REOPEN: Duration = Duration::from_secs(3);
const LONGEST_REOPEN: Duration = Duration::from_secs(30);
const ONE_OFF_DEADLINE: Duration = Duration::from_secs(15);

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Pods' logs (off unless a namespace or a selector is given; needs pods/log)")]
pub struct LogSourceOptions {
    /// Read the logs of the pods in these namespaces
    #[arg(
        long = "pod-logs.namespace",
        value_name = "NS,...",
        value_delimiter = ',',
        env = "KUBECAUSE_POD_LOGS_NAMESPACE"
    )]
    log_namespaces: Vec<String>,

    /// Read the logs of the pods with all these labels; with namespaces too, only of those in them
    #[arg(long = "pod-logs.selector", value_name = "KEY=VALUE,...", value_parser = Labels::from_str, env = "KUBECAUSE_POD_LOGS_SELECTOR")]
    selector: Option<Labels>,

    /// The most containers to follow at once
    #[arg(
        long = "pod-logs.max-streams",
        value_name = "N",
        default_value_t = 64,
        env = "KUBECAUSE_POD_LOGS_MAX_STREAMS"
    )]
    max_streams: usize,
}

impl LogSourceOptions {
    /// None if no logs are to be read.
    pub fn choice(&self) -> Option<LogSelection> {
        (!self.log_namespaces.is_empty() || self.selector.is_some()).then(|| LogSelection {
            namespaces: self.log_namespaces.iter().map(|namespace| namespace.as_str().into()).collect(),
            labels: self.selector.clone().unwrap_or_default(),
            max_streams: self.max_streams,
        })
    }
}

/// Reads what each stream has logged lately, once.
pub async fn read_once(client: &Client, wanted: &Wanted, keep: Keep) -> Batch {
    let read = |stream: &LogStream| {
        let mut digest = Digest::new(stream.clone(), keep);
        async move {
            let outcome = timeout(ONE_OFF_DEADLINE, read(client, &mut digest, None)).await;
            (
                digest.take_changes(),
                outcome
                    .unwrap_or_else(|_| Err(Failure::timeout(ONE_OFF_DEADLINE)))
                    .err()
                    .map(|failure| failure.blindness),
            )
        }
    };
    let (batches, failures): (Vec<Batch>, Vec<_>) = stream::iter(&wanted.logs).map(read).buffered(8).unzip().await;
    batches.into_iter().flatten().chain([sight(failures.iter().map(Option::as_ref), wanted)]).collect()
}

pub async fn keep_following(
    client: Client,
    keep: Keep,
    mut wanted: watch::Receiver<Wanted>,
    changes: mpsc::Sender<Batch>,
) {
    let (outcomes, mut outcome_inbox) = mpsc::unbounded_channel();
    let mut followers = JoinSet::new();
    let mut following = BTreeMap::<LogStream, (AbortHandle, Option<Blindness>)>::new();
    let (mut reported, mut batch) = (None, Batch::new());
    loop {
        let now_wanted = wanted.borrow_and_update().clone();
        let unwanted: BTreeSet<LogStream> =
            following.keys().filter(|stream| !now_wanted.logs.contains(*stream)).cloned().collect();
        for stream in unwanted {
            if let Some((follower, _)) = following.remove(&stream) {
                follower.abort();
            }
            batch.extend([Change::LogClosed { pod: stream.pod.clone() }, sight_of_stream(&stream, None)]);
        }
        for stream in
            now_wanted.logs.iter().filter(|stream| !following.contains_key(*stream)).cloned().collect::<Vec<_>>()
        {
            let follower = follow(client.clone(), Digest::new(stream.clone(), keep), changes.clone(), outcomes.clone());
            following.insert(stream, (followers.spawn(follower), None));
        }
        let sight = sight(following.values().map(|(_, failure)| failure.as_ref()), &now_wanted);
        if let Change::Sight { sees, .. } = &sight
            && reported.replace(sees.clone()).as_ref() != Some(sees)
        {
            batch.push(sight);
        }
        if !batch.is_empty() && changes.send(std::mem::take(&mut batch)).await.is_err() {
            return;
        }
        tokio::select! {
            changed = wanted.changed() => if changed.is_err() { return },
            Some((stream, failure)) = outcome_inbox.recv() => {
                if let Some((_, known)) = following.get_mut(&stream).filter(|(_, known)| *known != failure) {
                    known.clone_from(&failure);
                    batch.push(sight_of_stream(&stream, failure));
                }
            }
            Some(_) = followers.join_next() => {}
        }
    }
}

fn sight_of_stream(LogStream { pod, container, .. }: &LogStream, failure: Option<Blindness>) -> Change<Decoded> {
    let part = Part::Log { pod: pod.clone(), container: container.clone() };
    Change::PartSight { source: Source::Logs, part, sees: failure.map_or(Sight::All, Sight::Blind) }
}

fn sight<'a>(failures: impl Iterator<Item = Option<&'a Blindness>>, wanted: &Wanted) -> Change<Decoded> {
    let over_limit = (wanted.logs_left_out > 0).then(|| Blindness {
        why: Why::OverLimit,
        detail: format!("{} more containers are chosen than --pod-logs.max-streams allows", wanted.logs_left_out),
    });
    let failures: Vec<Option<Blindness>> =
        failures.map(|failure| failure.cloned()).chain(over_limit.map(Some)).collect();
    Change::Sight { source: Source::Logs, sees: sight_of_many(failures) }
}

type Outcomes = mpsc::UnboundedSender<(LogStream, Option<Blindness>)>;

struct Follower<'a> {
    changes: &'a mpsc::Sender<Batch>,
    outcomes: &'a Outcomes,
}

/// A stream ends when its container does, or its log is rotated, and is then opened again.
async fn follow(client: Client, mut digest: Digest, changes: mpsc::Sender<Batch>, outcomes: Outcomes) {
    let mut delay = REOPEN;
    loop {
        let (position, opened) = (digest.position(), Instant::now());
        let outcome = read(&client, &mut digest, Some(Follower { changes: &changes, outcomes: &outcomes })).await;
        let retry_after = outcome.as_ref().err().and_then(|failure| failure.retry_after).unwrap_or_default();
        let _ = outcomes.send((digest.stream.clone(), outcome.err().map(|failure| failure.blindness)));
        let was_in_vain = digest.position() == position && opened.elapsed() < SILENCE;
        delay = if was_in_vain { (delay * 2).min(LONGEST_REOPEN) } else { REOPEN };
        sleep(delay.max(retry_after.min(LONGEST_REOPEN * 10))).await;
    }
}

async fn read(client: &Client, digest: &mut Digest, follower: Option<Follower<'_>>) -> Result<(), Failure> {
    let start =
        digest.reopen().map_or(FIRST_READ.into(), |time| format!("sinceTime={}", time.strftime("%Y-%m-%dT%H:%M:%SZ")));
    let LogStream { pod: Key { namespace, name }, container, .. } = &digest.stream;
    let url = format!(
        "/api/v1/namespaces/{namespace}/pods/{name}/log?container={container}&timestamps=true&follow={}&{start}",
        follower.is_some()
    );
    let body = match http_client::within(OPENING, http_client::get(client, &url, false)).await {
        // The container has not started, or the pod has just gone.
        Err(Failure { status: Some(StatusCode::BAD_REQUEST | StatusCode::NOT_FOUND), .. }) => return Ok(()),
        opened => opened?.into_body(),
    };
    let stream = digest.stream.clone();
    let mut reading = std::pin::pin!(read_body(body, digest, follower.as_ref()));
    if timeout(CATCHING_UP, &mut reading).await.is_err() {
        if let Some(follower) = &follower {
            let _ = follower.outcomes.send((stream, None));
        }
        reading.await;
    }
    Ok(())
}

async fn read_body(mut body: Body, digest: &mut Digest, follower: Option<&Follower<'_>>) {
    while let Ok(Some(Ok(frame))) = timeout(SILENCE, body.frame()).await {
        let (arrived, bytes) = (Instant::now(), frame.into_data().unwrap_or_default());
        digest.feed(&bytes);
        let Some(follower) = follower else { continue };
        let batch = digest.take_changes();
        if !batch.is_empty() {
            let _ = follower.changes.send(batch).await;
        }
        // A chatty container makes us fall behind, and no busier.
        sleep_until(arrived + Duration::from_secs_f64(bytes.len() as f64 / BYTES_PER_SECOND)).await;
    }
}
