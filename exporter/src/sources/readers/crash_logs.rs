//! Reads the end of the log of a container that fails, or whose calls may, once for each run that an evaluation asks about.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use http::StatusCode;
use http_body_util::BodyExt;
use jiff::{SignedDuration, Timestamp};
use kube::Client;

use super::Wanted;
use super::on_demand::{OnDemand, Output, Pace};
use crate::facts::{Blindness, Change, FailedRun, Name, Questions, RECENT_CALLS, Source, Why};
use crate::http_client::{self, Failure};
use crate::sources::log_tail::LogTail;
use crate::sources::scope;
use crate::sources::wire::{self, Keep};
use crate::text::count;

/// The kubelet's byte limit cuts off the last words. So where many lines pass it, fewer are asked for.
const TAIL_LINES: [u32; 2] = [500, 20];
const MOST_BYTES: usize = 1 << 20;
const MOST_RUNS: usize = 200;
const DEADLINE: Duration = Duration::from_secs(10);
/// A run's end is given in whole seconds, and the runtime stamps a line when it gets to it.
const STAMP_LAG: SignedDuration = SignedDuration::from_secs(2);

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Logs of failing containers (needs pods/log)")]
pub struct CrashLogOptions {
    /// Read the end of a failing container's log, to say why it fails [default: true for diagnose, explain and mcp, else false]
    #[arg(
        long,
        value_name = "BOOL",
        num_args = 0..=1,
        require_equals = true,
        default_missing_value = "true",
        value_parser = clap::builder::BoolishValueParser::new(),
        env = "KUBECAUSE_CRASH_LOGS"
    )]
    crash_logs: Option<bool>,

    /// Read them in these namespaces only, which turns --crash-logs on [default: all]
    #[arg(
        long = "crash-logs.namespace",
        value_name = "NS,...",
        value_delimiter = ',',
        value_parser = scope::parse_name,
        env = "KUBECAUSE_CRASH_LOGS_NAMESPACE"
    )]
    crash_log_namespaces: Vec<Name>,
}

impl CrashLogOptions {
    /// Unless the user has turned it off.
    pub fn turn_on(&mut self) {
        self.crash_logs.get_or_insert(true);
    }

    pub fn is_on(&self) -> bool {
        self.crash_logs.unwrap_or_else(|| !self.namespaces().is_empty())
    }

    /// Empty for all.
    pub fn namespaces(&self) -> Vec<Name> {
        self.crash_log_namespaces.iter().filter(|name| !name.is_empty()).cloned().collect()
    }

    pub fn allow(&self, namespace: &Name) -> bool {
        let mut chosen = self.crash_log_namespaces.iter().filter(|name| !name.is_empty()).peekable();
        self.is_on() && (chosen.peek().is_none() || chosen.any(|name| name == namespace))
    }

    /// Takes back the questions that may not be answered.
    pub fn narrow(&self, questions: &mut Questions) {
        questions.crash_logs.retain(|alike, _| self.allow(&alike.namespace));
    }
}

pub struct CrashLogs {
    client: Client,
    keep: Keep,
    /// The namespaces in which the last request was refused.
    refusing: Mutex<BTreeSet<Name>>,
}

impl OnDemand for CrashLogs {
    type Key = FailedRun;
    type Cursor = ();

    const SOURCE: Source = Source::CrashLogs;
    const PACE: Pace = Pace::Once { gap: Duration::from_millis(200) };
    const AT_ONCE: usize = 4;

    fn keys(&self, wanted: &Wanted) -> BTreeSet<FailedRun> {
        // A run that is refused stays unread, and would hold its place for ever.
        let refusing = self.refusing();
        let (last, first): (Vec<_>, Vec<_>) =
            wanted.questions.unread_runs().partition(|run| refusing.contains(&run.alike.namespace));
        first.into_iter().chain(last).take(MOST_RUNS).cloned().collect()
    }

    fn over_limit(wanted: &Wanted) -> Option<Blindness> {
        let left_out = wanted.questions.unread_runs().skip(MOST_RUNS).count();
        let detail = format!("{} past the limit of {MOST_RUNS} at a time", count(left_out, "log"));
        (left_out > 0).then_some(Blindness { why: Why::OverLimit, detail })
    }

    async fn read(&self, run: &FailedRun, (): &mut (), output: &Output) -> Result<(), Failure> {
        let tail = http_client::within(DEADLINE, self.tail(run, run.is_previous)).await;
        if tail.as_ref().is_err_and(|failure| failure.blindness.why == Why::Forbidden) {
            self.refusing().insert(run.alike.namespace.clone());
        }
        let mut tail = tail?;
        self.refusing().remove(&run.alike.namespace);
        // It may have restarted since its status was written. Someone who asks once gets no later run to ask about.
        let is_of_the_next_run = |(tail, finished): (&LogTail, Timestamp)| match tail.last_time() {
            Some(last_line) => last_line.duration_since(finished) > STAMP_LAG,
            None => tail.bytes_fed() == 0 && !output.is_live(),
        };
        if !run.is_previous && tail.as_ref().zip(run.finished).is_some_and(is_of_the_next_run) {
            tail = http_client::within(DEADLINE, self.tail(run, true)).await?;
        }
        let answer = if run.is_of_a_caller() {
            let failed_calls = tail.and_then(|tail| Some(tail.failed_calls(tail.last_time()?)));
            wire::decode_caller_log(run, failed_calls.unwrap_or_default(), self.keep)
        } else {
            wire::decode_crash_log(run, tail.and_then(|tail| tail.ending_of(run)), self.keep)
        };
        output.send(Vec::from_iter(answer.map(|object| Change::Put { source: Self::SOURCE, object }))).await;
        Ok(())
    }
}

impl CrashLogs {
    pub fn new(client: Client, keep: Keep) -> Self {
        Self { client, keep, refusing: Mutex::default() }
    }

    fn refusing(&self) -> MutexGuard<'_, BTreeSet<Name>> {
        self.refusing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// None if its end is not to be had, however often that is asked for.
    async fn tail(&self, run: &FailedRun, is_previous: bool) -> Result<Option<LogTail>, Failure> {
        let FailedRun { alike, pod, container, .. } = run;
        let recent = format!("&sinceSeconds={}", RECENT_CALLS.as_secs());
        let since = if run.is_of_a_caller() { recent.as_str() } else { "" };
        for lines in TAIL_LINES {
            let url = format!(
                "/api/v1/namespaces/{}/pods/{pod}/log?container={container}&previous={is_previous}\
                 &timestamps=true&tailLines={lines}&limitBytes={MOST_BYTES}{since}",
                alike.namespace
            );
            let mut body = match http_client::get(&self.client, &url, false).await {
                // The run or the pod is gone.
                Err(Failure { status: Some(StatusCode::BAD_REQUEST | StatusCode::NOT_FOUND), .. }) => return Ok(None),
                opened => opened?.into_body(),
            };
            let mut tail = LogTail::default();
            while tail.bytes_fed() < MOST_BYTES {
                let Some(frame) = body.frame().await else { return Ok(Some(tail)) };
                tail.feed(&frame.map_err(|error| Failure::transport(&error))?.into_data().unwrap_or_default());
            }
        }
        Ok(None)
    }
}
