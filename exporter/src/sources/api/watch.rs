//! Keeps one kind current for as long as the process runs, and says when it cannot.

use std::convert::Infallible;
use std::time::Duration;

use http::StatusCode;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use super::lists::Reader;
use crate::facts::{Sight, Why};
use crate::http_client::Failure;
use crate::sources::Batch;
use crate::sources::backoff::{Backoff, STEADY};

const VERBS: [&str; 2] = ["list", "watch"];
const SHORTEST_WATCH: Duration = Duration::from_secs(2);
const MOST_EMPTY_WATCHES: u32 = 3;

pub async fn keep_current(reader: Reader, changes: mpsc::Sender<Batch>) {
    let mut checks_permission = reader.api.is_tenant();
    let mut watcher = Watcher { reader, changes, reported: None, seeing_since: None };
    let mut backoff = Backoff::default();
    while !watcher.changes.is_closed() {
        let Err(failure) = watcher.list_and_watch(checks_permission).await;
        checks_permission =
            failure.blindness.why == Why::Forbidden || checks_permission && watcher.seeing_since.is_none();
        let was_steady = watcher.seeing_since.take().is_some_and(|since| since.elapsed() > STEADY);
        if was_steady {
            backoff.reset();
        }
        let sight = watcher.reader.sight_after(&failure).await;
        let is_not_granted = sight.blindness().is_some_and(|blindness| blindness.why == Why::NotGranted);
        // An expired version is routine: the facts are at most one list behind.
        let is_routine = was_steady && failure.status == Some(StatusCode::GONE);
        if !is_routine && watcher.reported.as_ref() != Some(&sight) {
            watcher.report(sight).await;
        }
        sleep(if is_not_granted { backoff.delay_for_permission() } else { backoff.delay(failure.retry_after) }).await;
    }
}

struct Watcher {
    reader: Reader,
    changes: mpsc::Sender<Batch>,
    reported: Option<Sight>,
    seeing_since: Option<Instant>,
}

impl Watcher {
    /// Runs until something fails. Starting over from a list then shows exactly when sight is back,
    /// which a resumed watch cannot: its backlog has no end mark.
    async fn list_and_watch(&mut self, checks_permission: bool) -> Result<Infallible, Failure> {
        if checks_permission {
            self.reader.check_permission(&VERBS).await?;
        }
        let mut pages = self.reader.list();
        while let Some(batch) = pages.next().await? {
            self.send(batch).await;
        }
        let mut version = pages.version;
        let mut watch = self.reader.watch(&version).await?;
        // What has been read once is missed when it is taken away.
        self.reader.is_optional = false;
        let mut empty_watches = 0;
        loop {
            let (opened, opened_at) = (Instant::now(), version.clone());
            if self.seeing_since.is_none() {
                self.seeing_since = Some(opened);
                self.report(Sight::All).await;
            }
            while let Some(batch) = watch.next(&mut version).await? {
                self.send(batch).await;
            }
            let ended_at_once = version == opened_at && opened.elapsed() < SHORTEST_WATCH;
            empty_watches = if ended_at_once { empty_watches + 1 } else { 0 };
            if empty_watches == MOST_EMPTY_WATCHES {
                return Err(Failure::new(Why::ServerError, "every watch ends at once: is a proxy in the way?"));
            }
            sleep_until(opened + SHORTEST_WATCH).await;
            watch = self.reader.watch(&version).await?;
        }
    }

    async fn send(&self, batch: Batch) {
        if !batch.is_empty() {
            // The receiver only goes away at shutdown.
            let _ = self.changes.send(batch).await;
        }
    }

    async fn report(&mut self, sight: Sight) {
        let (source, namespace) = (self.reader.source, self.reader.namespace().map(|namespace| &**namespace));
        match (self.reported.as_ref().and_then(Sight::blindness), sight.blindness()) {
            (Some(before), Some(now)) if before.why == now.why => {}
            (_, Some(now)) if now.why == Why::NotGranted => {
                tracing::info!(%source, namespace, "not granted; doing without")
            }
            (_, Some(now)) => {
                tracing::warn!(%source, namespace, why = %now.why, detail = now.detail, "blind; retrying")
            }
            (Some(_), None) => tracing::info!(%source, namespace, "can see again"),
            (None, None) => {}
        }
        self.reported = Some(sight.clone());
        self.send(vec![self.reader.sees(sight)]).await;
    }
}
