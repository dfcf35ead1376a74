//! Keeps one kind current for as long as the process runs, and says when it cannot.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use http::StatusCode;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use super::Batch;
use super::api::Reader;
use super::failure::Failure;
use crate::facts::{Change, Sight};

const SHORTEST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(30);
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(300);

pub async fn keep_current(reader: Reader, changes: mpsc::Sender<Batch>) {
    let mut outbox = Outbox { changes, reported: None };
    let mut retry = SHORTEST_RETRY;
    while !outbox.changes.is_closed() {
        let started = Instant::now();
        let failure = list_and_watch(&reader, &mut outbox).await;
        let was_steady = outbox.reported == Some(reader.sight()) && started.elapsed() > LONGEST_RETRY;
        if was_steady {
            retry = SHORTEST_RETRY;
        }
        // An expired version is routine: the facts are at most one list behind.
        let is_routine = was_steady && failure.status == Some(StatusCode::GONE);
        let sight = reader.sight_after(&failure);
        if !is_routine && outbox.reported.as_ref() != Some(&sight) {
            outbox.report(&reader, sight).await;
        }
        sleep(jitter(retry).max(failure.retry_after.unwrap_or_default().min(LONGEST_RETRY_AFTER))).await;
        retry = (retry * 2).min(LONGEST_RETRY);
    }
}

/// Runs until something fails. Starting over from a list then shows exactly when sight is back,
/// which a resumed watch cannot: its backlog has no end mark.
async fn list_and_watch(reader: &Reader, outbox: &mut Outbox) -> Failure {
    let result: Result<std::convert::Infallible, Failure> = async {
        let mut pages = reader.list();
        while let Some(batch) = pages.next().await? {
            outbox.send(batch).await;
        }
        let mut version = pages.version;
        let mut watch = reader.watch(&version).await?;
        outbox.report(reader, reader.sight()).await;
        loop {
            let opened = Instant::now();
            while let Some(batch) = watch.next(&mut version).await? {
                outbox.send(batch).await;
            }
            // A proxy that ends every watch at once must not make us spin.
            sleep_until(opened + SHORTEST_RETRY).await;
            watch = reader.watch(&version).await?;
        }
    }
    .await;
    let Err(failure) = result;
    failure
}

/// Between half of `delay` and all of it, so that kinds and replicas do not retry in step.
fn jitter(delay: Duration) -> Duration {
    let thousandths = 500 + RandomState::new().hash_one(()) % 500;
    delay * thousandths as u32 / 1000
}

struct Outbox {
    changes: mpsc::Sender<Batch>,
    reported: Option<Sight>,
}

impl Outbox {
    async fn send(&self, batch: Batch) {
        if !batch.is_empty() {
            // The receiver only goes away at shutdown.
            let _ = self.changes.send(batch).await;
        }
    }

    async fn report(&mut self, reader: &Reader, sight: Sight) {
        let source = reader.source;
        match (&self.reported, &sight) {
            (Some(Sight::Blind(before)), Sight::Blind(now)) if before.why == now.why => {}
            (_, Sight::Blind(blindness)) => {
                tracing::warn!(%source, why = %blindness.why, detail = blindness.detail, "blind; retrying")
            }
            (Some(Sight::Blind(_)), _) => tracing::info!(%source, "can see again"),
            _ => {}
        }
        self.reported = Some(sight.clone());
        self.send(vec![Change::Sight { source, sees: sight }]).await;
    }
}
