//! Keeps one kind current for as long as the process runs, and says when it cannot.

use std::convert::Infallible;
use std::time::Duration;

use http::StatusCode;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::lists::Reader;
use crate::facts::{Sight, Why};
use crate::sources::Batch;
use crate::sources::backoff::Backoff;
use crate::sources::failure::Failure;

const VERBS: [&str; 2] = ["list", "watch"];
/// After a watch this long, a failure is a new one and not the last one again.
const STEADY: Duration = Duration::from_secs(30);
const SHORTEST_WATCH: Duration = Duration::from_secs(2);
const MOST_FUTILE_WATCHES: u32 = 3;

pub async fn keep_current(reader: Reader, changes: mpsc::Sender<Batch>) {
    let mut asks_first = reader.api.is_tenant();
    let mut watcher = Watcher { reader, changes, reported: None, seeing_since: None };
    let mut backoff = Backoff::default();
    while !watcher.changes.is_closed() {
        let Err(failure) = watcher.list_and_watch(asks_first).await;
        asks_first = failure.blindness.why == Why::Forbidden || asks_first && watcher.seeing_since.is_none();
        let was_steady = watcher.seeing_since.take().is_some_and(|since| since.elapsed() > STEADY);
        if was_steady {
            backoff = Backoff::default();
        }
        let sight = watcher.reader.sight_after(&failure).await;
        let is_withheld = sight.blindness().is_some_and(|blindness| blindness.why == Why::NotGranted);
        // An expired version is routine: the facts are at most one list behind.
        let is_routine = was_steady && failure.status == Some(StatusCode::GONE);
        if !is_routine && watcher.reported.as_ref() != Some(&sight) {
            watcher.report(sight).await;
        }
        if is_withheld {
            backoff.wait_idly().await;
        } else {
            backoff.wait(failure.retry_after).await;
        }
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
    async fn list_and_watch(&mut self, asks_first: bool) -> Result<Infallible, Failure> {
        if asks_first {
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
        let mut futile_watches = 0;
        loop {
            let (opened, opened_at) = (Instant::now(), version.clone());
            if self.seeing_since.is_none() {
                self.seeing_since = Some(opened);
                self.report(Sight::All).await;
            }
            while let Some(batch) = watch.next(&mut version).await? {
                self.send(batch).await;
            }
            let was_futile = version == opened_at && opened.elapsed() < SHORTEST_WATCH;
            futile_watches = if was_futile { futile_watches + 1 } else { 0 };
            if futile_watches == MOST_FUTILE_WATCHES {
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
