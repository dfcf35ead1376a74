//! The one path that `serve`, `diagnose`, `demo` and the tests all take: changes in, a report out.

use std::any::Any;
use std::convert::Infallible;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use crate::facts::{
    Change, Effect, Entry, Expectation, Facts, Key, Kind, LogSelection, Name, Node, Observation, Questions, Signal,
    Source, View, Why,
};
use crate::measures::Measures;
use crate::measures::waits::Waits;
use crate::report::explain::Fronts;
use crate::report::{self, BlindSource, Policy, RecentlyCleared, Report, Routine, Settled};
use crate::sources::files::recording::Frame;
use crate::sources::{Batch, Wanted};
use crate::{diagnosis, measures};

/// What has changed since the last report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct News {
    pub is_any: bool,
    /// Some of it is not [`Routine`].
    pub is_urgent: bool,
    /// Since the last refresh, a wait may have begun, moved on or ended.
    pub moves_pods: bool,
    pub moves_quotas: bool,
}

impl News {
    pub fn moves_measures(self) -> bool {
        self.moves_pods || self.moves_quotas
    }
}

pub struct Engine {
    facts: Facts,
    waits: Waits,
    settled: Settled,
    is_ready: bool,
    ready_since: Option<Timestamp>,
    /// When the first lists were in.
    listed: Option<Timestamp>,
    /// How long the first report waits for the kubelets' figures.
    patience: SignedDuration,
    policy: Policy,
    /// Of the last evaluation.
    questions: Questions,
    recently_cleared: RecentlyCleared,
    /// Some of its series may have to outlast their sources.
    last: Arc<Report>,
    news: News,
    /// Beside the last report's findings, once a change has had to be told apart.
    routine: Option<Routine>,
}

impl Engine {
    pub fn new(expectations: Vec<Expectation>, policy: Policy) -> Self {
        let mut facts = Facts::new(expectations);
        facts.may_quote_logs = policy.quotes_logs;
        Self {
            facts,
            waits: Waits::default(),
            settled: Settled::default(),
            is_ready: false,
            ready_since: None,
            listed: None,
            patience: SignedDuration::ZERO,
            policy,
            questions: Questions::default(),
            recently_cleared: RecentlyCleared::default(),
            last: Arc::default(),
            news: News::default(),
            routine: None,
        }
    }

    /// For a process whose questions are answered while it runs. Without the kubelets' figures an old fault may have
    /// another cause, which would page at every restart.
    #[must_use]
    pub fn awaiting_first_answers(self) -> Self {
        Self { patience: SignedDuration::from_secs(5), ..self }
    }

    pub fn apply(&mut self, changes: Batch, now: Timestamp) -> Effect {
        let mut effect = Effect::Same;
        for change in changes {
            let Ok(change) = change.try_map(|_, decoded| Ok::<_, Infallible>(decoded.entry));
            let is_urgent = self.news.is_urgent || !self.is_routine(&change, now);
            let (pods, source) = (self.pods_moved_by(&change, now), change.source());
            if self.facts.apply(change, now) == Effect::Same {
                continue;
            }
            effect = Effect::Changed;
            (self.news.is_any, self.news.is_urgent) = (true, is_urgent);
            self.news.moves_quotas |= self.is_ready && source == Some(Source::ResourceQuotas);
            // Most waits are shorter than the time between two evaluations.
            for pod in pods {
                let was_waiting = self.waits.is_waiting(&pod);
                self.waits.follow(&View::new(&self.facts, now), &pod);
                self.news.moves_pods |= self.is_ready && (was_waiting || self.waits.is_waiting(&pod));
            }
        }
        effect
    }

    pub fn news(&self) -> News {
        let ends_the_lists = self.listed.is_none() && self.news.is_any && self.has_listed();
        News { is_urgent: self.news.is_urgent || ends_the_lists, ..self.news }
    }

    /// A verdict on half of the first lists would be one that is taken back a moment later.
    fn has_listed(&self) -> bool {
        let sources = || self.facts.sources().filter(|(source, _)| source.is_api_kind());
        self.listed.is_some()
            || sources().all(|(_, blindness)| blindness.is_none_or(|blindness| blindness.why != Why::Unsynced))
                && sources().any(|(source, _)| self.view(self.last.time).can_see(source))
    }

    fn is_routine(&mut self, change: &Change<Entry>, now: Timestamp) -> bool {
        if self.listed.is_none() {
            // Nothing is diagnosed until all lists have ended, but a failure is to be shown.
            return !matches!(change, Change::Sight { sees, .. } | Change::PartSight { sees, .. } if sees.blindness().is_some());
        }
        let routine = self.routine.get_or_insert_with(|| Routine::beside(&self.last));
        routine.includes(&View::new(&self.facts, now), change)
    }

    /// Those whose stage or workload may be another after the change.
    fn pods_moved_by(&self, change: &Change<Entry>, now: Timestamp) -> Vec<Key> {
        match change {
            Change::Put { source: Source::Pods, object: Entry { key, .. } } => vec![key.clone()],
            Change::Delete { source: Source::Pods, key } if self.waits.is_waiting(key) => vec![key.clone()],
            // Other events are not routine, and a storm has too many of them to look at each.
            Change::Put { source: Source::Events, object: Entry { fact: Some(fact), .. } } => {
                let event = (&**fact as &dyn Any).downcast_ref::<Observation>();
                let pull = event.filter(|event| matches!(event.signal, Signal::Pulling | Signal::Pulled));
                Vec::from_iter(pull.map(|pull| pull.about.key.clone()).filter(|pod| self.waits.is_waiting(pod)))
            }
            // Its pods may have come first, and have not yet been known as those of a CronJob.
            Change::Put { source: Source::Jobs, object: Entry { key, .. } } => {
                let (view, job) = (self.view(now), Kind::Job.at(key));
                let pods = if view.workload(&job).is_absent() { view.pods_of(&job).seen() } else { Vec::new() };
                pods.into_iter().map(|pod| pod.key.clone()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The last report, with the measures that routine changes move brought up to date. Its findings stay.
    /// It is only copied if someone still holds it.
    pub fn refresh(&mut self, now: Timestamp) -> Arc<Report> {
        let (view, report) = (View::new(&self.facts, now), Arc::make_mut(&mut self.last));
        report.time = now;
        if std::mem::take(&mut self.news.moves_pods) {
            report.measures.pending = self.waits.pending_workloads();
            report.waits.clone_from(self.waits.histograms());
            let workloads = report.measures.pending.iter().map(|pending| pending.workload.clone());
            self.policy.add_audiences(&view, workloads, &mut report.audiences);
        }
        if std::mem::take(&mut self.news.moves_quotas) {
            measures::quotas::renew(&view, &mut report.measures.headroom);
        }
        self.last.clone()
    }

    /// Applies and evaluates each frame at its own time, as a live process would have.
    pub fn replay(&mut self, frames: impl IntoIterator<Item = Frame>) {
        for Frame { time, changes } in frames {
            self.apply(changes, time);
            self.evaluate(time, |_| ());
        }
    }

    /// Files that end at `end` are to be judged at `now`. If their nodes' heartbeats show that they were made well
    /// before that, a container in them may have failed again since, so its run counts only as far as they show it.
    pub fn judge_files_later(&mut self, end: Timestamp, now: Timestamp) {
        const LONGEST_HEARTBEAT_GAP: SignedDuration = SignedDuration::from_mins(6);
        let view = self.view(now);
        let are_older = view.age(end) > LONGEST_HEARTBEAT_GAP
            && view.visible::<Node>().any(|node| node.has_heartbeat && node.down.is_none());
        self.facts.seen_until = are_older.then_some(end);
    }

    /// The report for something that pages, and will ask again.
    pub fn report(&mut self, now: Timestamp) -> Arc<Report> {
        let measures = self.evaluate(now, measures::measure);
        let report = self.assemble(now, measures, false, &self.last);
        let cleared = self.recently_cleared.follow(&self.last.findings, &report.findings, now);
        self.last = Arc::new(Report { cleared, ..report });
        (self.news, self.routine) = (News::default(), None);
        self.last.clone()
    }

    /// The report for someone who asks once: it holds nothing back for a second look.
    pub fn final_report(&mut self, now: Timestamp) -> Report {
        let measures = self.evaluate(now, measures::measure);
        self.assemble(now, measures, true, &Report::default())
    }

    pub fn view(&self, now: Timestamp) -> View<'_> {
        View::new(&self.facts, now)
    }

    /// Works out what to read on demand, for someone who asks once. No finding is settled on what is known so far.
    pub fn ask_questions(&mut self, now: Timestamp) {
        let view = View::new(&self.facts, now);
        self.questions = diagnosis::questions(&view, &diagnosis::detect(&view));
    }

    /// All that is found or suspected so far, without settling any of it.
    pub fn preview(&self, now: Timestamp) -> Report {
        let view = self.view(now);
        let candidates = report::fold(&view, &diagnosis::detect(&view));
        Report { findings: candidates.into_values().map(|candidate| candidate.finding).collect(), ..Report::default() }
    }

    /// While pods cannot be seen, the logs and taps that were wanted stay so.
    pub fn update_wanted(&self, wanted: &mut Wanted, logs: Option<&LogSelection>, now: Timestamp) {
        let view = self.view(now);
        wanted.kubelets = measures::probes::wanted_kubelets(&view);
        if view.can_see(Source::Pods) {
            wanted.questions.clone_from(&self.questions);
            wanted.taps = measures::grpc::taps(&view);
            (wanted.logs, wanted.logs_left_out) =
                logs.map(|choice| measures::logs::wanted_streams(&view, choice)).unwrap_or_default();
        }
    }

    /// `measure` gets the same view as diagnosis, and so the answers that it has remembered.
    fn evaluate<T>(&mut self, now: Timestamp, measure: impl FnOnce(&View) -> T) -> T {
        self.facts.advance(now);
        let view = View::new(&self.facts, now);
        if !self.has_listed() {
            return measure(&view);
        }
        let listed = *self.listed.get_or_insert(now);
        let spots = self.facts.blind_spots(now);
        let is_wholly_blind =
            |source: &Source| !view.can_see(*source) && spots.iter().all(|spot| spot.source != *source);
        let blind = self.facts.sources().map(|(source, _)| source).filter(is_wholly_blind).collect();
        self.waits.follow_all(&view);
        let symptoms = diagnosis::detect(&view);
        self.questions = diagnosis::questions(&view, &symptoms);
        let expects_figures = !self.questions.usage.is_empty() && view.can_see(Source::Kubelet);
        self.is_ready |= !expects_figures || view.age(listed) >= self.patience;
        if !self.is_ready {
            return measure(&view);
        }
        self.ready_since.get_or_insert(now);
        let mut fresh = self.settled.fold(&view, &symptoms);
        drop(symptoms);
        self.policy.apply(&view, &mut fresh);
        self.settled = report::settle(std::mem::take(&mut self.settled), fresh, blind, &spots, &view);
        debug_assert!(
            !view.sees_all_of(Source::Pods)
                || self.facts.sources().any(|blind| matches!(blind, (Source::Pods, Some(_))))
                || self.waits.pending_workloads() == measures::pending::pending_workloads(&view),
            "the waits are out of date"
        );
        let measured = measure(&view);
        if view.can_see(Source::Pods) {
            self.facts.expire_crash_logs(&self.questions, now);
        }
        measured
    }

    /// Neither a pod nor a dump knows its cluster's name, but people know their nodes.
    fn name_by_a_node(&self, now: Timestamp) -> Option<Name> {
        let first = self.view(now).visible::<Node>().map(|node| &node.name).min()?;
        Some(format!("cluster of node {first}").as_str().into())
    }

    fn assemble(&self, now: Timestamp, measures: Measures, is_final: bool, earlier: &Report) -> Report {
        let mut report = Report {
            install_name: self.policy.install_name.clone(),
            cluster: self.policy.cluster.clone().or(earlier.cluster.clone()).or_else(|| self.name_by_a_node(now)),
            copied_labels: self.policy.copied_labels.iter().map(|label| label.name.clone()).collect(),
            time: now,
            findings: self.settled.findings(is_final),
            suspected: self.settled.suspected(!is_final),
            measures,
            waits: self.waits.histograms().clone(),
            is_ready: self.is_ready,
            ready_since: self.ready_since,
            ..Report::default()
        };
        (report.only_namespaces, report.excluded_namespaces) = self.facts.chosen_namespaces();
        report.measures.keep_unseen(&earlier.measures, &self.view(now));
        report.fronts = Fronts::of(&self.view(now), &report.findings);
        report.audiences = self.policy.audiences(&self.view(now), &report);
        for (source, blindness) in self.facts.sources() {
            match blindness {
                Some(blindness) if source.only_answers() => {
                    report.unanswered.push(BlindSource { source, blindness, partly: self.view(now).can_see(source) })
                }
                None if source.only_answers() => {}
                Some(blindness) => {
                    report.blind.push(BlindSource { source, blindness, partly: self.view(now).can_see(source) })
                }
                None => report.seeing.push(source),
            }
        }
        if report.faulty_sources().any(|blind| blind.source.is_api_kind()) {
            for (object, old) in &earlier.audiences {
                report.audiences.entry(object.clone()).and_modify(|audience| audience.keep(old));
            }
        }
        report
    }
}
