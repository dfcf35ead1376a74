//! Keeps the ends of a dump's logs until its pods are known, and then reads why containers fail, and which calls do.

use std::any::Any;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{Read, Write};

use anyhow::Result;
use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use jiff::Timestamp;
use serde_json::Value;

use super::log_places::LogName;
use super::text;
use crate::facts::messages::endings::{self, Ending, Server};
use crate::facts::{
    Change, Container, ContainerState, ContainerStatus, Fact, FailedRun, Key, Name, Phase, Pod, Role, Sight, Source,
    failing_alike,
};
use crate::sources::Batch;
use crate::sources::log_tail::LogTail;
use crate::sources::wire::{self, Keep};
use crate::text::count;

/// Of all ends together, compressed.
const MOST_BYTES: usize = 64 << 20;
/// The logs of healthy pods are opened until they add up to this. Their ends have a share of memory of their own.
const MOST_HEALTHY_BYTES_READ: usize = 256 << 20;
const MOST_HEALTHY_BYTES: usize = 8 << 20;
/// Of those, to search for failed calls.
const MOST_CALLERS: usize = 500;
/// What an end is taken to cost besides, so that empty ones are bounded too.
const OVERHEAD_BYTES: usize = 256;

#[derive(Default)]
pub struct Logs {
    /// Of each pod so far, whether some container of it has restarted, is not ready, or may turn callers away.
    may_fail: HashMap<Key, bool>,
    ends: HashMap<LogName, Box<[u8]>>,
    bytes: usize,
    healthy_bytes: usize,
    healthy_bytes_read: usize,
    left_out: usize,
}

impl Logs {
    /// Any object may be shown, since those of a typed list have no kind.
    pub fn note_object(&mut self, key: &Key, object: &Value) {
        let lists = ["initContainerStatuses", "containerStatuses"].map(|list| object["status"][list].as_array());
        let mut statuses = lists.into_iter().flatten().flatten().peekable();
        if statuses.peek().is_none() {
            return;
        }
        let may_fail = text(&object["status"]["phase"]) != "Succeeded"
            && statuses.any(|status| status["ready"] != true || status["restartCount"].as_u64() > Some(0));
        let containers = object["spec"]["containers"].as_array().into_iter().flatten();
        let mut ports = containers.filter_map(|container| container["ports"].as_array()).flatten();
        let is_a_server = ports
            .any(|port| Server::COUNTING_CONNECTIONS.iter().any(|server| port["containerPort"] == server.usual_port()));
        *self.may_fail.entry(key.clone()).or_default() |= may_fail || is_a_server;
    }

    /// None while the pod has not been seen.
    pub fn is_worth_opening(&self, name: &LogName) -> Option<bool> {
        let may_tell_of_calls = !name.is_previous && self.healthy_bytes_read < MOST_HEALTHY_BYTES_READ;
        Some(*self.may_fail.get(&name.pod)? || may_tell_of_calls)
    }

    pub fn add(&mut self, name: LogName, tail: &LogTail) {
        // A must-gather leaves an empty file where it could not get a log.
        if tail.bytes().is_empty() && (name.is_previous || self.ends.contains_key(&name)) {
            return;
        }
        let used = if self.may_fail.get(&name.pod) == Some(&false) {
            self.healthy_bytes_read = self.healthy_bytes_read.saturating_add(tail.bytes_fed());
            let has_room = self.healthy_bytes < MOST_HEALTHY_BYTES;
            if name.is_previous || !has_room || !endings::may_tell_of_failed_calls(tail.bytes()) {
                return;
            }
            &mut self.healthy_bytes
        } else if self.bytes < MOST_BYTES {
            &mut self.bytes
        } else {
            self.left_out += 1;
            return;
        };
        let mut packed = DeflateEncoder::new(Vec::new(), Compression::fast());
        let packed = packed.write_all(tail.bytes()).and_then(|()| packed.finish()).expect("it writes to memory");
        *used += packed.len() + OVERHEAD_BYTES;
        self.ends.insert(name, packed.into());
    }

    pub fn note(&self) -> Option<String> {
        let left_out = count(self.left_out, "container log");
        (self.left_out > 0).then(|| format!("Skipped {left_out}, past the limit of {} MiB.", MOST_BYTES >> 20))
    }

    /// What the logs say of the pods among `changes`. Of siblings that fail alike, the first that says why is taken.
    pub fn read(&self, changes: &Batch, time: Timestamp, keep: Keep) -> Result<Batch> {
        let facts = changes.iter().filter_map(|change| match change {
            Change::Put { source: Source::Pods, object } => object.entry.fact.as_deref(),
            _ => None,
        });
        let pods = facts.filter_map(|fact| (fact as &dyn Any).downcast_ref::<Pod>());
        let is_failing =
            |pod: &&Pod| pod.phase == Phase::Finished || (pod.is_troubled() && time <= pod.troubled_until());
        let mut endings = BTreeMap::<Key, (FailedRun, Ending)>::new();
        for pod in pods.clone().filter(|pod| !self.ends.is_empty() && is_failing(pod)) {
            for (container, run) in pod.containers().flat_map(|(spec, status)| runs(pod, spec, status)) {
                let known = endings.get(&run.alike).map(|(_, ending)| ending);
                if known.is_some_and(says_why) {
                    continue;
                }
                let ending = self.ending(pod, container, &run);
                if let Some(ending) = ending.filter(|ending| known.is_none_or(|known| weight(ending) > weight(known))) {
                    endings.insert(run.alike.clone(), (run, ending));
                }
            }
        }
        let crowded = |(alike, (_, ending)): (&Key, &(_, Ending))| {
            Some((alike.namespace.clone(), ending.reason.as_ref()?.port_of_unnamed_crowded_server()?))
        };
        for (namespace, port) in endings.iter().filter_map(crowded).collect::<HashSet<_>>() {
            let of_server = |pod: &Pod| {
                let run = FailedRun::of_server(pod, port)?;
                let container = pod.spec.containers.iter().find(|container| container.name == run.container)?;
                self.ending(pod, container, &run).map(|ending| (run.alike.clone(), (run, ending)))
            };
            endings.extend(pods.clone().filter(|pod| pod.key.namespace == namespace).filter_map(of_server));
        }
        let source = Source::CrashLogs;
        let ready = pods.filter(|pod| pod.ready && !self.ends.is_empty());
        let tails = ready.flat_map(|pod| {
            pod.spec.containers.iter().filter_map(move |container| {
                let run = FailedRun::of_caller(pod, &container.name)?;
                Some((self.tail(pod, container, &run)?, run))
            })
        });
        let calls = tails.take(MOST_CALLERS).map(|(tail, run)| (run, tail.failed_calls(time)));
        let calls = calls.filter(|(_, calls)| !calls.is_empty());
        let answers = (endings.into_values().map(|(run, ending)| wire::decode_crash_log(&run, Some(ending), keep)))
            .chain(calls.map(|(run, calls)| wire::decode_caller_log(&run, calls, keep)));
        let mut batch = answers.map(|object| Ok(Change::Put { source, object: object? })).collect::<Result<Batch>>()?;
        batch.extend((!batch.is_empty()).then_some(Change::Sight { source, sees: Sight::All }));
        Ok(batch)
    }

    fn ending(&self, pod: &Pod, container: &Container, run: &FailedRun) -> Option<Ending> {
        self.tail(pod, container, run)?.ending_of(run)
    }

    fn tail(&self, pod: &Pod, container: &Container, run: &FailedRun) -> Option<LogTail> {
        let is_previous = run.is_previous;
        let end_of = |container| self.ends.get(&LogName { pod: pod.key.clone(), container, is_previous });
        let mut main = pod.spec.containers.iter().filter(|other| other.role == Role::Main);
        let is_the_only_one = container.role == Role::Main && main.nth(1).is_none();
        let packed = end_of(container.name.clone()).or_else(|| end_of(Name::default()).filter(|_| is_the_only_one))?;
        let (mut bytes, mut tail) = (Vec::new(), LogTail::default());
        DeflateDecoder::new(&packed[..]).read_to_end(&mut bytes).ok()?;
        tail.feed(&bytes);
        Some(tail)
    }
}

fn says_why(ending: &Ending) -> bool {
    ending.reason.is_some() && ending.is_last_word
}

fn weight(ending: &Ending) -> (bool, bool) {
    (says_why(ending), !ending.excerpt.is_empty())
}

/// The runs of a container that a dump may have the log of, the likelier first.
fn runs<'a>(pod: &Pod, container: &'a Container, status: &ContainerStatus) -> Vec<(&'a Container, FailedRun)> {
    let run = |started, ended: Option<(Timestamp, i32)>, is_previous| FailedRun {
        alike: failing_alike(pod, container, ended.map(|(_, exit_code)| exit_code)),
        pod: pod.key.name.clone(),
        container: container.name.clone(),
        started,
        finished: ended.map(|(finished, _)| finished),
        is_previous,
        look: 0,
    };
    let last = status.last_run.as_deref();
    let last = last.filter(|last| !last.out_of_memory && (last.exit_code != 0 || status.restarts > 0));
    let ended = |is_previous| last.map(|last| run(last.started, Some((last.finished, last.exit_code)), is_previous));
    let runs = match status.state {
        ContainerState::Running { since } => [ended(true), (!status.ready).then(|| run(since, None, false))],
        // Both are the last run's, unless the next one began between the listing of the pods and that of the logs.
        ContainerState::Waiting(_) => [ended(true), ended(false)],
        // The kubelet keeps one ended run, but a dump may have got the log a moment later.
        ContainerState::Terminated => [ended(false), ended(true)],
    };
    runs.into_iter().flatten().map(|run| (container, run)).collect()
}
