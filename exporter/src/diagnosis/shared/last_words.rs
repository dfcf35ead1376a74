//! What a failing container wrote last, and whose log to read to learn that.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};

use super::reasons::servers_to_ask;
use crate::diagnosis::model::{FailingContainer, Outlook, Stuck, Symptom};
use crate::facts::{
    ContainerState, CrashLog, FailedRun, Key, LastWords, Run, Source, View, WordsOrigin, failing_alike,
};

/// Every container is unready while it starts.
pub const FIRST_LOOK: SignedDuration = SignedDuration::from_mins(1);
const LONGEST_BETWEEN_LOOKS: SignedDuration = SignedDuration::from_mins(16);

impl<'a> FailingContainer<'a> {
    /// From the run that has ended, or else from the one that is not ready. None proves nothing.
    pub fn last_words(self, view: &View<'a>) -> Option<LastWords> {
        let logged = |exit_code| self.crash_log(view, exit_code)?.words.clone();
        let Some(last) = self.ended_run() else { return self.unready_since().and_then(|_| logged(None)) };
        if self.is_killed_for_memory() {
            return None;
        }
        let message = last.message.clone().map(|ending| LastWords {
            ending,
            pod: self.pod.key.name.clone(),
            run_started: last.started,
            origin: WordsOrigin::TerminationMessage,
        });
        // Until the last run has been read, what this pod wrote before or since still holds.
        let log = self.status.runs().find_map(|run| logged(Some(run.exit_code)));
        let log = log.or_else(|| logged(None).filter(|words| words.pod == self.pod.key.name));
        // Among equals the message wins, which is the pod's own and is there first.
        let weight = |words: &LastWords| (words.ending.reason.is_some(), words.ending.is_last_word);
        log.into_iter().chain(message).max_by_key(weight)
    }

    fn crash_log(self, view: &View<'a>, exit_code: Option<i32>) -> Option<&'a CrashLog> {
        view.has_answers(Source::CrashLogs)
            .then(|| view.answer(&failing_alike(self.pod, self.container, exit_code)))
            .flatten()
    }

    fn ended_run(self) -> Option<&'a Run> {
        let is_running = matches!(self.status.state, ContainerState::Running { .. });
        self.status.last_run.as_deref().filter(|run| (self.restarting || !is_running) && !run.lost)
    }

    fn unready_since(self) -> Option<Timestamp> {
        let ContainerState::Running { since } = self.status.state else { return None };
        (!self.status.ready).then(|| since.max(self.pod.changed))
    }

    /// The kernel gives no warning, so the log stops wherever it was.
    fn is_killed_for_memory(self) -> bool {
        self.status.runs().any(|run| run.out_of_memory)
    }

    /// The run whose log may say why it fails. That of one that goes on is not due while its `look` is 0.
    pub fn failed_run(self, view: &View) -> Option<FailedRun> {
        let running_since = match self.status.state {
            ContainerState::Running { since } => Some(since),
            _ => None,
        };
        let (started, ended, look) = match self.ended_run() {
            Some(_) if self.is_killed_for_memory() => return None,
            Some(run) => (run.started, Some(run), 0),
            None => (running_since?, None, looks_within(view.age(self.unready_since()?))),
        };
        Some(FailedRun {
            alike: failing_alike(self.pod, self.container, ended.map(|run| run.exit_code)),
            pod: self.pod.key.name.clone(),
            container: self.container.name.clone(),
            started,
            finished: ended.map(|run| run.finished),
            is_previous: ended.is_some() && running_since.is_some(),
            look,
        })
    }
}

/// The pause doubles from one look to the next, as a crash loop's does.
fn looks_within(time: SignedDuration) -> u32 {
    let doublings = (time.min(LONGEST_BETWEEN_LOOKS).as_secs() / FIRST_LOOK.as_secs()).checked_ilog2();
    let later = (time.as_secs() / LONGEST_BETWEEN_LOOKS.as_secs() - 1).clamp(0, u16::MAX.into()) as u32;
    doublings.map_or(0, |doublings| 1 + doublings + later)
}

/// For each set of containers that fail alike, the run to read, unless that has been done or is not due.
pub fn runs_to_read<'a>(view: &View<'a>, symptoms: &[Symptom<'a>]) -> BTreeMap<Key, Option<FailedRun>> {
    let (mut chosen, mut servers) = (BTreeMap::new(), BTreeMap::new());
    for symptom in symptoms {
        // An init container may well take minutes.
        let is_failing =
            matches!(symptom.stuck, Stuck::Container(_) | Stuck::Undone(_)) || symptom.outlook == Outlook::Overdue;
        let Some(failing) = symptom.logging_container().filter(|_| is_failing) else { continue };
        let Some(run) = failing.failed_run(view) else { continue };
        let known: Option<&CrashLog> = view.answer(&run.alike);
        let reason = known.and_then(|known| known.words.as_ref()?.ending.reason.as_ref());
        for server in reason.map(|reason| servers_to_ask(view, failing.pod, reason)).unwrap_or_default().iter() {
            let is_open = !view.answer::<CrashLog>(&server.alike).is_some_and(|known| known.answers(server));
            servers.insert(server.alike.clone(), is_open.then(|| server.clone()));
        }
        let node = failing.pod.node.as_ref().and_then(|node| view.node(node).found());
        let is_out_of_reach = node.is_some_and(|node| node.down.is_some());
        let is_due = !is_out_of_reach && (run.finished.is_some() || run.look > 0);
        // Siblings restart at different moments. Staying with one of them keeps it to one read in each cycle.
        let is_another = known.is_none_or(|known| known.pod != run.pod);
        let rank = (!is_due, is_another, failing.pod.created, &failing.pod.key.name);
        if chosen.get(&run.alike).is_none_or(|(best, _)| rank < *best) {
            let is_open = is_due && !known.is_some_and(|known| known.answers(&run));
            chosen.insert(run.alike.clone(), (rank, is_open.then_some(run)));
        }
    }
    chosen.into_iter().map(|(alike, (_, run))| (alike, run)).chain(servers).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_that_goes_on_is_looked_at_ever_more_seldom() {
        let minutes = [-5, 0, 1, 2, 3, 4, 8, 15, 16, 31, 32, 48];
        let looks = minutes.map(|minutes| looks_within(SignedDuration::from_mins(minutes)));
        assert_eq!(looks, [0, 0, 1, 2, 2, 3, 4, 4, 5, 5, 6, 7]);
    }
}
