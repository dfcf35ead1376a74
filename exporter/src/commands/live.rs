//! Follows a cluster: starts its sources, and evaluates as their changes arrive.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::sync::{mpsc, watch};
use tokio::task::{JoinHandle, JoinSet};
use tokio::time::{Instant, timeout_at};

use super::inputs::Inputs;
use super::pace::{Diagnosis, Heeds, Pace, Work};
use crate::engine::Engine;
use crate::facts::{Change, LogSelection, Questions, Sight, Source, View, Why};
use crate::report::{Policy, Report};
use crate::sources::api::connect::Cluster;
use crate::sources::api::custom::CustomKinds;
use crate::sources::api::lists::Api;
use crate::sources::api::watch::keep_current;
use crate::sources::files::recording::{Draft, Recorder};
use crate::sources::readers::OpenReads;
use crate::sources::wire::Keep;
use crate::sources::{Batch, Wanted};

const BETWEEN_RELEASES: Duration = Duration::from_secs(20);
const QUEUED_BATCHES: usize = 8;

type Observer = Box<dyn FnMut(&View, &mut Questions) + Send>;

pub struct Live {
    pub reports: watch::Receiver<Arc<Report>>,
    pub open_reads: OpenReads,
    sources: JoinSet<()>,
    evaluator: JoinHandle<Result<()>>,
}

impl Live {
    pub fn start(cluster: &Cluster, inputs: &Inputs, recorder: Option<Recorder>, policy: Policy) -> Result<Self> {
        let heeds = if recorder.is_some() { Heeds::EveryChange } else { Heeds::UrgentNewsAtOnce };
        Self::launch(cluster, inputs, recorder, policy, heeds, Box::new(|_, _| {}))
    }

    /// Also shows the facts to `observer` after each evaluation, once the first lists are in. It may change what is asked.
    pub fn observed(
        cluster: &Cluster,
        inputs: &Inputs,
        policy: Policy,
        observer: impl FnMut(&View, &mut Questions) + Send + 'static,
    ) -> Result<Self> {
        Self::launch(cluster, inputs, None, policy, Heeds::EveryChange, Box::new(observer))
    }

    fn launch(
        cluster: &Cluster,
        inputs: &Inputs,
        recorder: Option<Recorder>,
        policy: Policy,
        heeds: Heeds,
        mut observer: Observer,
    ) -> Result<Self> {
        let policy = policy.or_cluster(cluster.name.as_deref());
        let crash_logs = inputs.crash_logs.clone();
        let observer: Observer = Box::new(move |view, questions| {
            observer(view, questions);
            crash_logs.narrow(questions);
        });
        let keep = if recorder.is_some() { Keep::FactAndJson } else { Keep::Fact };
        let api = inputs.api(cluster, &policy, keep)?;
        let (changes, inbox) = mpsc::channel(QUEUED_BATCHES);
        let (wanted, on_wanted) = watch::channel(Wanted::default());
        let (expectations, log_selection) = (inputs.config.expectations()?, inputs.logs.selection());
        let mut sources = JoinSet::new();
        for reader in inputs.readers(cluster, &api)?.into_iter().chain(inputs.crash_log_reader(&api)) {
            sources.spawn(reader.keep_reading(on_wanted.clone(), changes.clone()));
        }
        sources.spawn(CustomKinds::new(&api, &inputs.config)?.keep_reading(changes.clone()));
        let mut first_changes =
            vec![Change::Sight { source: Source::CustomResources, sees: Sight::Blind(Why::Unsynced.into()) }];
        for (opening, readers) in Source::api_kinds().map(|source| api.readers(source)) {
            first_changes.extend(opening);
            for mut reader in readers {
                // Whoever waits for a rollout must not see the cluster as it was before their edit.
                reader.takes_cached_list = heeds == Heeds::UrgentNewsAtOnce;
                sources.spawn(keep_current(reader, changes.clone()));
            }
        }
        let mut engine = Engine::new(expectations, policy).awaiting_first_answers();
        let (publisher, reports) = watch::channel(engine.report(api.clock.now()));
        let (frame, open_reads) = (Draft::default(), wanted.borrow().open_reads.clone());
        let mut evaluator =
            Evaluator { engine, heeds, api, inbox, recorder, frame, publisher, wanted, log_selection, observer };
        evaluator.take(first_changes);
        // On a thread of its own, so that a long evaluation delays no request.
        let evaluator =
            tokio::task::spawn_blocking(move || tokio::runtime::Handle::current().block_on(evaluator.run()));
        Ok(Self { reports, open_reads, sources, evaluator })
    }

    /// Runs until `stop`. It ends early only with an error: serving a frozen report would be worse.
    pub async fn run_until(mut self, stop: impl Future<Output = ()>) -> Result<()> {
        tokio::select! {
            () = stop => {}
            ended = &mut self.evaluator => return ended?,
            Some(Err(error)) = self.sources.join_next() => return Err(anyhow!("a source stopped: {error}")),
        }
        // With its sources gone, the evaluator finishes what is queued and returns.
        self.sources.shutdown().await;
        self.evaluator.await?
    }
}

struct Evaluator {
    engine: Engine,
    heeds: Heeds,
    api: Api,
    inbox: mpsc::Receiver<Batch>,
    recorder: Option<Recorder>,
    frame: Draft,
    publisher: watch::Sender<Arc<Report>>,
    wanted: watch::Sender<Wanted>,
    log_selection: Option<LogSelection>,
    observer: Observer,
}

impl Evaluator {
    async fn run(mut self) -> Result<()> {
        let (mut pace, mut released) = (Pace::new(self.heeds, Instant::now()), Instant::now());
        loop {
            let (due, work) = pace.next(self.engine.news());
            if Instant::now() < due {
                match timeout_at(due, self.inbox.recv()).await {
                    Ok(Some(batch)) => self.take_with_those_behind(batch),
                    Ok(None) => return self.evaluate().map(drop),
                    Err(_) => {}
                }
                continue;
            }
            let started = Instant::now();
            if work == Work::Refresh {
                self.refresh();
                pace.note_refresh(started, started.elapsed());
                continue;
            }
            let was_ready = self.publisher.borrow().is_ready;
            let had_news = self.evaluate()?;
            let next_deadline = self.publisher.borrow().time_to_next_deadline();
            pace.note_diagnosis(Diagnosis { started, took: started.elapsed(), had_news, next_deadline });
            let has_just_listed = !was_ready && self.publisher.borrow().is_ready;
            if has_just_listed || released.elapsed() >= BETWEEN_RELEASES {
                crate::allocator::release_unused();
                released = Instant::now();
            }
        }
    }

    fn take_with_those_behind(&mut self, batch: Batch) {
        self.take(batch);
        for _ in 0..QUEUED_BATCHES {
            let Ok(batch) = self.inbox.try_recv() else { break };
            self.take(batch);
        }
    }

    fn refresh(&mut self) {
        self.publisher.send_modify(|published| {
            // Nobody sees this one. It lets go of the last, which then need not be copied.
            *published = Arc::default();
            *published = self.engine.refresh(self.api.clock.now());
        });
    }

    fn take(&mut self, mut batch: Batch) {
        self.api.scope.narrow(&mut batch);
        if self.recorder.is_some() {
            self.frame.add(&batch);
        }
        self.engine.apply(batch, self.api.clock.now());
    }

    /// Whether it found or cleared anything.
    fn evaluate(&mut self) -> Result<bool> {
        let now = self.api.clock.now();
        if let Some(recorder) = &mut self.recorder {
            recorder.write(now, std::mem::take(&mut self.frame))?;
        }
        let report = self.engine.report(now);
        let has_news = log_differences(&self.publisher.send_replace(report.clone()), &report);
        self.wanted.send_modify(|wanted| {
            self.engine.update_wanted(wanted, self.log_selection.as_ref(), now);
            if report.is_ready {
                (self.observer)(&self.engine.view(now), &mut wanted.questions);
            }
        });
        Ok(has_news)
    }
}

/// Whether the findings have any.
fn log_differences(before: &Report, after: &Report) -> bool {
    let mut differ = false;
    if after.is_ready && !before.is_ready {
        tracing::info!(blind_sources = after.blind.len(), "ready");
    }
    for (news, report, other) in [("found", after, before), ("cleared", before, after)] {
        let known: HashSet<&str> = other.findings.iter().map(|finding| &*finding.id).collect();
        for finding in report.findings.iter().filter(|finding| !known.contains(&*finding.id)) {
            tracing::info!(finding = finding.id, cause = finding.cause.id, severity = %finding.severity, object = finding.object.to_string(), "{news}");
            differ = true;
        }
    }
    differ
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tokio::time::sleep;

    use super::*;
    use crate::sources::scope::Scope;
    use crate::sources::scripted::{Server, seconds};
    use crate::sources::wire;

    #[tokio::test(start_paused = true)]
    async fn only_a_change_brings_an_evaluation_forward_but_every_update_is_recorded() {
        let (folder, keep, start) = (tempfile::tempdir().unwrap(), Keep::FactAndJson, Instant::now());
        let path = folder.path().join("recording");
        let (changes, inbox) = mpsc::channel(1);
        let (publisher, mut reports) = watch::channel(Arc::default());
        let (client, scope) = (Server::new([]).client, Scope::AllBut([].into()));
        let evaluator = Evaluator {
            engine: Engine::new(Vec::new(), Policy::default()),
            heeds: Heeds::EveryChange,
            api: Api { client, scope, keep, clock: Default::default(), needs_namespaces: false },
            inbox,
            recorder: Some(Recorder::create(&path).unwrap()),
            frame: Draft::default(),
            publisher,
            wanted: watch::Sender::default(),
            log_selection: None,
            observer: Box::new(|_, _| {}),
        };
        // One update a second, of which the first and the eighth are news.
        let send = async move {
            for name in ["a", "a", "a", "a", "a", "a", "a", "b", "b"] {
                sleep(seconds(1)).await;
                let json = json!({"metadata": {"name": name}}).to_string();
                let object = wire::decode(Source::Nodes, &json, keep, jiff::Timestamp::now()).unwrap();
                changes.send(vec![Change::Put { source: Source::Nodes, object }]).await.unwrap();
            }
            sleep(seconds(1)).await;
        };
        let mut evaluated_at = Vec::new();
        let note = async {
            while reports.changed().await.is_ok() {
                evaluated_at.push(start.elapsed().as_secs());
            }
        };
        tokio::join!(evaluator.run(), send, note).0.unwrap();
        assert_eq!(evaluated_at, [0, 1, 6, 8, 10]);
        assert_eq!(kubecause_harness::read(path).matches("\"put\"").count(), 9);
    }
}
