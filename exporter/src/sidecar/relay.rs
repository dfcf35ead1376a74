//! Writes the annotations to one Alertmanager.
//!
//! Alertmanager has no conditional write, and a firing alert that is posted after its resolve fires again. So a relay
//!
//! 1. reads first, and writes back only what the peer has just listed as firing;
//! 2. leaves out whatever it has had news of since that read, and writes nothing once the read is old;
//! 3. repeats a resolve that its write has overtaken all the same.

use std::collections::HashMap;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, timeout_at};

use super::news::{AlertId, News, State};
use crate::alertmanager::{Alert, Peer, Selection};
use crate::outputs::annotation;
use crate::outputs::sidecar_metrics::{Delivery, Tally};

/// The sender's own post would wipe the annotation, so it must land first.
const HEAD_START: Duration = Duration::from_millis(100);
/// From the start of a read to the last write that rests on it.
const FRESH_FOR: Duration = Duration::from_secs(2);
/// It is long, since only the answer shows that a write can no longer overtake anything.
const WRITE_DEADLINE: Duration = Duration::from_secs(10);
const GIVE_UP_AFTER: Duration = Duration::from_secs(10);
/// A resolve that is heard within this time of a write may have landed before it.
const MAY_HAVE_CROSSED: Duration = Duration::from_secs(5);
const MOST_ALERTS: usize = 20_000;
const ALERTS_IN_A_POST: usize = 256;

pub struct Relay {
    peer: Peer,
    inbox: mpsc::Receiver<News>,
    /// The last news of each alert, if that calls for a look.
    waiting: HashMap<AlertId, Waiting>,
    written: HashMap<AlertId, Written>,
    tally: watch::Sender<Tally>,
    is_failing: bool,
}

struct Waiting {
    news: News,
    heard: Instant,
    due: Instant,
}

struct Written {
    at: Instant,
    ends_at: Option<Timestamp>,
}

enum Verdict {
    Write,
    Done(Option<Delivery>),
    /// The sender's own post has not landed yet.
    LookAgain,
}

/// Why a round has not dealt with all that was due.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Left {
    NotListed,
    Unread,
    OutOfTime,
}

impl Relay {
    /// It runs until the sender is dropped.
    pub fn start(peer: Peer, tally: watch::Sender<Tally>) -> mpsc::Sender<News> {
        let (sender, inbox) = mpsc::channel(MOST_ALERTS);
        let (waiting, written) = Default::default();
        tokio::spawn(Self { peer, inbox, waiting, written, tally, is_failing: false }.run());
        sender
    }

    async fn run(mut self) {
        let mut rested = Instant::now();
        loop {
            let due = self.waiting.values().map(|waiting| waiting.due.max(rested)).min();
            match timeout_at(due.unwrap_or(Instant::now() + MAY_HAVE_CROSSED), self.inbox.recv()).await {
                Ok(Some(news)) => self.note(news),
                Ok(None) => return,
                Err(_) => {}
            }
            self.catch_up();
            if due.is_some_and(|due| due <= Instant::now()) {
                rested = self.round().await;
            } else if self.waiting.is_empty() {
                self.written.retain(|_, written| written.at.elapsed() < MAY_HAVE_CROSSED);
                self.written.shrink_to_fit();
                self.waiting.shrink_to_fit();
            }
        }
    }

    fn catch_up(&mut self) {
        while let Ok(news) = self.inbox.try_recv() {
            self.note(news);
        }
    }

    fn note(&mut self, news: News) {
        let (id, heard) = (news.id, Instant::now());
        self.finish(id, Some(Delivery::Overtaken));
        let due = match news.state {
            State::Explained(_) if self.waiting.len() >= MOST_ALERTS => return self.count(Delivery::Failed),
            State::Explained(_) => heard + HEAD_START,
            State::Resolved if self.written.get(&id).is_some_and(|it| it.at.elapsed() < MAY_HAVE_CROSSED) => heard,
            State::Resolved | State::Firing => return,
        };
        self.waiting.insert(id, Waiting { news, heard, due });
    }

    /// One read, and the writes that follow from it. Returns when the next may start.
    async fn round(&mut self) -> Instant {
        let started = Instant::now();
        let due = self.waiting.values().filter(|waiting| waiting.due < started);
        let names = Selection::Named(due.clone().map(|waiting| &*waiting.news.name).collect());
        if due.count() == 0 {
            return started;
        }
        let held = self.peer.firing(names, FRESH_FOR).await;
        // A read takes the peer longer the more alerts it has, and it has other work.
        let rested = Instant::now() + started.elapsed();
        let mut left = if held.is_ok() { Left::NotListed } else { Left::Unread };
        let mut writes = Vec::new();
        for mut alert in held.unwrap_or_default() {
            let id = AlertId::of(&alert.labels);
            let Some(waiting) = self.waiting.get(&id).filter(|waiting| waiting.due < started) else { continue };
            match amend(&mut alert, &waiting.news, self.written.get(&id), Timestamp::now()) {
                Verdict::Write => writes.push((id, alert)),
                Verdict::Done(delivery) => self.finish(id, delivery),
                Verdict::LookAgain => {}
            }
        }
        for chunk in writes.chunks(ALERTS_IN_A_POST) {
            self.catch_up();
            if started.elapsed() > FRESH_FOR {
                left = Left::OutOfTime;
                break;
            }
            let has_no_news = |(id, _): &&(AlertId, Alert)| self.waiting.get(id).is_some_and(|it| it.due < started);
            self.write(chunk.iter().filter(has_no_news).collect()).await;
        }
        self.put_off(started, left);
        self.written.retain(|_, written| written.at + MAY_HAVE_CROSSED + GIVE_UP_AFTER > started);
        rested
    }

    async fn write(&mut self, alerts: Vec<&(AlertId, Alert)>) {
        if alerts.is_empty() {
            return;
        }
        let outcome = self.peer.post(&Vec::from_iter(alerts.iter().map(|(_, alert)| alert)), WRITE_DEADLINE).await;
        if let (Err(failure), false) = (&outcome, self.is_failing) {
            tracing::warn!(url = self.peer.url, error = failure.blindness.detail, "cannot write to Alertmanager");
        }
        self.is_failing = outcome.is_err();
        for (id, alert) in alerts {
            let Some(Waiting { news, .. }) = self.waiting.remove(id) else { continue };
            let is_a_resolve = matches!(news.state, State::Resolved);
            // One that failed may have landed.
            match is_a_resolve {
                true => self.written.remove(id),
                false => self.written.insert(*id, Written { at: Instant::now(), ends_at: alert.ends_at }),
            };
            self.count(match outcome {
                Err(_) => Delivery::Failed,
                Ok(()) if is_a_resolve => Delivery::ResolvedAgain,
                Ok(()) => Delivery::Written,
            });
        }
    }

    /// What a round has left waits for a later one, or is dropped.
    fn put_off(&mut self, started: Instant, left: Left) {
        let (now, mut ended) = (Instant::now(), Vec::new());
        for (id, waiting) in self.waiting.iter_mut().filter(|(_, waiting)| waiting.due < started) {
            let has_resolved = matches!(waiting.news.state, State::Resolved) && left == Left::NotListed;
            let pause = if left == Left::OutOfTime { Duration::ZERO } else { (now - waiting.heard).max(HEAD_START) };
            waiting.due = now + pause;
            ended.extend((has_resolved || waiting.due > waiting.heard + GIVE_UP_AFTER).then_some(*id));
        }
        let delivery = if left == Left::NotListed { Delivery::NotFiring } else { Delivery::Failed };
        ended.into_iter().for_each(|id| self.finish(id, Some(delivery)));
    }

    /// Only what had a cause to deliver is counted.
    fn finish(&mut self, id: AlertId, delivery: Option<Delivery>) {
        if let (Some(Waiting { news: News { state: State::Explained(_), .. }, .. }), Some(delivery)) =
            (self.waiting.remove(&id), delivery)
        {
            self.count(delivery);
        }
    }

    fn count(&self, delivery: Delivery) {
        self.tally.send_modify(|tally| tally.note_delivery(delivery));
    }
}

/// Makes the peer's own copy into what is to be written, if anything is.
fn amend(held: &mut Alert, news: &News, written: Option<&Written>, now: Timestamp) -> Verdict {
    let has_a_cause = held.annotations.get(annotation::NAME).is_some_and(|text| !text.is_empty());
    match &news.state {
        State::Explained(_) if held.ends_at < news.ends_at => Verdict::LookAgain,
        State::Explained(_) if has_a_cause => Verdict::Done(Some(Delivery::AlreadyThere)),
        // If it ran out on its way, the write would be a resolve.
        State::Explained(_) if held.ends_at.is_none_or(|end| end < now + WRITE_DEADLINE) => {
            Verdict::Done(Some(Delivery::NotFiring))
        }
        State::Explained(text) => {
            held.annotations.insert(annotation::NAME.into(), text.to_string());
            Verdict::Write
        }
        // Any post of a sender's wipes the annotation, so ours was the last. A resolve of an earlier time says nothing.
        State::Resolved
            if has_a_cause
                && written.is_some_and(|it| it.ends_at == held.ends_at)
                && held.starts_at <= news.ends_at =>
        {
            held.ends_at = news.ends_at;
            Verdict::Write
        }
        State::Resolved | State::Firing => Verdict::Done(None),
    }
}
