//! Lets in the holders of Kubernetes tokens, without passing a flood of bad ones on to the API server.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use http::HeaderMap;
use http::header::AUTHORIZATION;
use kube::Client;
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{Interval, MissedTickBehavior, interval, timeout};

use super::reviews::review;
use super::verdicts::{Cached, Question, Verdict, Verdicts};

/// Between the reviews of tokens that are not yet known.
const BETWEEN_REVIEWS: Duration = Duration::from_millis(50);
const LONGEST_QUEUE: Duration = Duration::from_secs(4);
const DEADLINE: Duration = Duration::from_secs(5);
/// A scrape that has been let in before must not time out on a server that hangs.
const DEADLINE_WHEN_KNOWN: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub enum Refusal {
    NoToken,
    UnknownToken,
    Forbidden { user: String },
    TooManyNewTokens,
    NoVerdict,
}

pub struct Tokens {
    client: Client,
    verdicts: Mutex<Verdicts>,
    /// One request of each address queues for the pace, so that a flood delays mainly its own sender.
    turns: Mutex<HashMap<IpAddr, Weak<Mutex<()>>>>,
    pace: Mutex<Interval>,
    is_failing: AtomicBool,
}

impl Tokens {
    pub fn new(client: Client) -> Self {
        let mut pace = interval(BETWEEN_REVIEWS);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            client,
            verdicts: Mutex::default(),
            turns: Mutex::default(),
            pace: pace.into(),
            is_failing: false.into(),
        }
    }

    pub async fn admit(self: &Arc<Self>, headers: &HeaderMap, path: &str, peer: IpAddr) -> Result<(), Refusal> {
        let token = token_in(headers).ok_or(Refusal::NoToken)?;
        let question = Question::new(&token, path);
        let mut recalled = self.cached(question).await;
        let mut _turn = None;
        if recalled == Cached::Nothing {
            _turn =
                Some(timeout(LONGEST_QUEUE, self.wait_for_turn(peer)).await.map_err(|_| Refusal::TooManyNewTokens)?);
            recalled = self.cached(question).await;
        }
        let verdict = match recalled {
            Cached::Verdict(verdict) => verdict,
            Cached::Overdue => {
                let answer = timeout(DEADLINE_WHEN_KNOWN, self.ask(token, path)).await;
                answer.ok().flatten().unwrap_or(Verdict::Allowed)
            }
            Cached::Nothing => {
                let paced = timeout(LONGEST_QUEUE, async { self.pace.lock().await.tick().await }).await;
                paced.map_err(|_| Refusal::TooManyNewTokens)?;
                self.ask(token, path).await.ok_or(Refusal::NoVerdict)?
            }
        };
        match verdict {
            Verdict::Allowed => Ok(()),
            Verdict::Unknown => Err(Refusal::UnknownToken),
            Verdict::Forbidden { user } => Err(Refusal::Forbidden { user }),
        }
    }

    async fn cached(&self, question: Question) -> Cached {
        self.verdicts.lock().await.cached(question, Instant::now())
    }

    async fn wait_for_turn(&self, peer: IpAddr) -> OwnedMutexGuard<()> {
        let mut turns = self.turns.lock().await;
        turns.retain(|_, turn| turn.strong_count() > 0);
        let turn = turns.get(&peer).and_then(Weak::upgrade).unwrap_or_default();
        turns.insert(peer, Arc::downgrade(&turn));
        drop(turns);
        turn.lock_owned().await
    }

    /// The review outlives its request, or a client could keep a revoked token alive by hanging up.
    async fn ask(self: &Arc<Self>, token: String, path: &str) -> Option<Verdict> {
        let (this, path) = (self.clone(), path.to_owned());
        tokio::spawn(async move { this.review_and_remember(&token, &path).await }).await.ok().flatten()
    }

    async fn review_and_remember(&self, token: &str, path: &str) -> Option<Verdict> {
        let outcome = timeout(DEADLINE, review(&self.client, token, path)).await;
        let outcome = outcome.unwrap_or_else(|_| Err(format!("no answer within {}s", DEADLINE.as_secs())));
        match (&outcome, self.is_failing.swap(outcome.is_err(), Ordering::Relaxed)) {
            (Err(error), false) => tracing::warn!(error, "cannot review tokens; only those already in use get in"),
            (Ok(_), true) => tracing::info!("tokens can be reviewed again"),
            _ => {}
        }
        let verdict = outcome.ok()?;
        self.verdicts.lock().await.remember(Question::new(token, path), &verdict, Instant::now());
        Some(verdict)
    }
}

/// A browser cannot be made to send a bearer token, so it may come as the password of any user.
pub(super) fn token_in(headers: &HeaderMap) -> Option<String> {
    let (scheme, value) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    let token = match &*scheme.to_ascii_lowercase() {
        "bearer" => value.to_owned(),
        "basic" => String::from_utf8(BASE64_STANDARD.decode(value.trim()).ok()?).ok()?.split_once(':')?.1.to_owned(),
        _ => return None,
    };
    Some(token.trim().to_owned()).filter(|token| !token.is_empty())
}
