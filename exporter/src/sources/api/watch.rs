//! Keeps one kind current for as long as the process runs, and says when it cannot.

use std::convert::Infallible;
use std::pin::pin;
use std::time::Duration;

use http::StatusCode;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::lists::Reader;
use super::watch_body::Watch;
use crate::facts::{Sight, Why};
use crate::http_client::Failure;
use crate::sources::Batch;
use crate::sources::backoff::{Backoff, Patience, STEADY};

const VERBS: [&str; 2] = ["list", "watch"];
const SHORTEST_WATCH: Duration = Duration::from_secs(2);
const MOST_EMPTY_WATCHES: u32 = 3;
/// A server that is busy for longer leaves us blind.
const PATIENCE: Duration = Duration::from_secs(30);
/// A resumed watch has no mark at the end of its backlog, which is taken to have come by then.
const CATCHING_UP: Duration = Duration::from_secs(2);

pub async fn keep_current(reader: Reader, changes: mpsc::Sender<Batch>) {
    let mut checks_permission = reader.api.is_tenant();
    let mut watcher =
        Watcher { reader, changes, reported: None, seeing_since: None, patience: Patience::new(PATIENCE) };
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
    patience: Patience,
}

impl Watcher {
    /// Runs until something fails, a 429 apart. Starting over from a list then shows exactly when sight is back.
    async fn list_and_watch(&mut self, checks_permission: bool) -> Result<Infallible, Failure> {
        self.patience.renew();
        while checks_permission && let Err(failure) = self.reader.check_permission(&VERBS).await {
            self.wait_out(failure).await?;
        }
        let mut version = self.list().await?;
        let (mut empty_watches, mut caught_up) = (0, Some(Instant::now()));
        loop {
            let (asked, asked_for) = (Instant::now(), version.clone());
            let ended = match self.reader.watch(&version).await {
                Ok(watch) => {
                    let opened = Instant::now();
                    let ended = self.follow(watch, &mut version, *caught_up.get_or_insert(opened + CATCHING_UP)).await;
                    let ended_at_once = version == asked_for && opened.elapsed() < SHORTEST_WATCH;
                    if !ended_at_once {
                        self.patience.renew();
                    }
                    ended.map(|()| ended_at_once)
                }
                Err(failure) => Err(failure),
            };
            match ended {
                Ok(at_once) => empty_watches = if at_once { empty_watches + 1 } else { 0 },
                Err(failure) => {
                    self.wait_out(failure).await?;
                    caught_up = None;
                }
            }
            if empty_watches == MOST_EMPTY_WATCHES {
                return Err(Failure::new(Why::ServerError, "every watch ends at once: is a proxy in the way?"));
            }
            sleep_until(asked + SHORTEST_WATCH).await;
        }
    }

    /// Returns the version to watch from.
    async fn list(&mut self) -> Result<String, Failure> {
        let reader = self.reader.clone();
        // A later list must not be older than what we have seen.
        self.reader.takes_cached_list = false;
        let mut pages = reader.list();
        loop {
            match pages.next().await {
                Ok(Some(batch)) => {
                    self.patience.note_progress();
                    self.send(batch).await;
                }
                Ok(None) => return Ok(pages.version),
                // The cache of a quiet kind may have a version that is too old for a second page.
                Err(failure) if reader.takes_cached_list && failure.status == Some(StatusCode::GONE) => {
                    return Box::pin(self.list()).await;
                }
                Err(failure) => self.wait_out(failure).await?,
            }
        }
    }

    /// Passes on the changes of one watch. If sight was lost, it is back at `caught_up`.
    async fn follow(&mut self, mut watch: Watch, version: &mut String, caught_up: Instant) -> Result<(), Failure> {
        // What has been read once is missed when it is taken away.
        self.reader.is_optional = false;
        loop {
            if self.seeing_since.is_none() && Instant::now() >= caught_up {
                self.regain_sight().await;
            }
            let mut next = pin!(watch.next(version));
            let batch = match self.seeing_since {
                Some(_) => next.await,
                None => match timeout_at(caught_up, &mut next).await {
                    Ok(batch) => batch,
                    Err(_) => {
                        self.regain_sight().await;
                        next.await
                    }
                },
            };
            let Some(batch) = batch? else { return Ok(()) };
            self.send(batch).await;
        }
    }

    async fn regain_sight(&mut self) {
        self.seeing_since = Some(Instant::now());
        self.report(Sight::All).await;
    }

    /// Pauses after a 429, so that the same can be asked again. Any other failure is given back.
    async fn wait_out(&mut self, failure: Failure) -> Result<(), Failure> {
        let Some((pause, is_short)) = self.patience.pause_after(&failure) else { return Err(failure) };
        let is_blind = self.reported.as_ref().and_then(Sight::blindness).is_some();
        let sight = Sight::Blind(failure.blindness);
        if (is_blind || !is_short) && self.reported.as_ref() != Some(&sight) {
            self.seeing_since = None;
            self.report(sight).await;
        }
        sleep(pause).await;
        Ok(())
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
