//! PromQL that keeps an alert firing for as long as its fault lasts, and no longer.
//!
//! A series can be missing because the fault is over or because nobody is looking. So an alert
//! compares two times: when its series was last scraped, and when an exporter that could have
//! known was last scraped. While the exporter is away, both stand still.
//!
//! It can also be missing because of a [cap](crate::outputs::caps). Then only `ALERTS` knows that it had an alert. The full
//! set of rules reads `ALERTS` for nothing else, since not every rule engine stores it.
//!
//! The value of a finding's alert is a number of seconds within which its text was scraped.

use std::fmt::Display;

use jiff::SignedDuration;

use crate::diagnosis::Cause;
use crate::outputs::caps::LEFT_OUT;

/// An absence of 15 minutes, the warm-up after it, and some slack.
const MEMORY: SignedDuration = SignedDuration::from_mins(20);
/// How long a new exporter may take to find a fault again, such as a container's next crash.
const WARM_UP: SignedDuration = SignedDuration::from_mins(2);
/// How long an exporter must not report a fault for it to count as over.
const ALL_CLEAR_SECONDS: i64 = 90;

pub const FINDING_STEP: SignedDuration = SignedDuration::from_secs(15);
pub const WATCH_STEP: SignedDuration = SignedDuration::from_secs(30);

/// Stands for the alert's wait plus `more`, as a number of seconds.
fn wait_seconds_plus(more: SignedDuration) -> String {
    format!("@seconds({})", more.as_secs())
}

/// Stands for the alert's wait plus `more`, as a duration.
pub fn wait_plus(more: SignedDuration) -> String {
    format!("@duration({})", more.as_secs())
}

/// The finding was seen older than its wait, and is still there.
///
/// Where the cluster does not date a fault, a restart moves its onset. So that it is younger than
/// the wait counts only from an exporter that has run for longer than that.
pub fn finding(cause: &Cause) -> String {
    let since = format!(r#"kubecause_finding_since_timestamp_seconds{{cause="{}", severity!="info"}}"#, cause.id);
    let (memory, knows_ages) = (wait_plus(MEMORY), wait_seconds_plus(WARM_UP));
    // Only the wait needs the fine steps.
    let (fine, coarse) = (Steps::new(&memory, FINDING_STEP), Steps::new(&memory, WATCH_STEP));
    let overdue =
        format!("(min_over_time({since}[{}]) <= bool time() - {})", fine.step, wait_seconds_plus(FINDING_STEP));
    format!(
        "time() + {} - (\n  # It has been seen older than {},\n{}\n  # and is not over.\n{}\n)\n{}",
        // A scrape is up to one step older than its step.
        FINDING_STEP.as_secs() + 5,
        wait_plus(SignedDuration::ZERO),
        indented(&format!("{}\n> {}", fine.last_seen(&overdue), fine.all_clear(&knows_ages))),
        indented(&format!(
            "unless {}\n<= {}",
            coarse.last_seen(&format!("present_over_time({since}[{}])", coarse.step)),
            coarse.all_clear(&WARM_UP.as_secs())
        )),
        or_left_out(&since, "finding", &knows_ages),
    )
}

/// For the compact set. It is short because `ALERTS` is its whole memory. `wait` is in seconds.
pub fn any_finding(wait: &str) -> String {
    format!(
        "# It is older than its wait,\nmin without (@dropped) (\n  time() + 5 - timestamp({ANY_FINDING})\n  \
         and timestamp({ANY_FINDING}) - {ANY_FINDING}\n    > {wait}\n)\n\
         # or it is firing and not over, even if the cap now leaves it out.\nor {}",
        still_firing(&[ANY_FINDING, &left_out(ANY_FINDING)], "finding", &WARM_UP.as_secs()),
    )
}

const ANY_FINDING: &str = r#"kubecause_finding_since_timestamp_seconds{severity!="info"}"#;

/// The alert's own wait, for [`any_finding`].
pub fn one_wait() -> String {
    wait_seconds_plus(SignedDuration::ZERO)
}

/// Each cause's wait, for [`any_finding`]. The first release's exporter tells none.
pub fn wait_of_each_cause() -> String {
    format!(
        "on (cause) group_left () (\n      max by (cause) (kubecause_cause_wait_seconds)\n      \
         or {} * group by (cause) ({ANY_FINDING}))",
        one_wait()
    )
}

/// `bad` holds for some of `series`. This has no gaps, so a `for` clause can time it.
pub fn measured(series: &str, bad: &str, narrowed: &str, identity: &str) -> String {
    let steps = Steps::new(&duration(MEMORY), WATCH_STEP);
    let seen = steps.last_seen(&format!("(present_over_time({series}[{}])\n    and {bad})", steps.step));
    let held = if identity.is_empty() { String::new() } else { or_left_out(series, identity, &WARM_UP.as_secs()) };
    let parts = [&format!("{seen}\n> {}", steps.all_clear(&WARM_UP.as_secs())), narrowed, &held];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
}

/// The `for` clause for [`measured`], which outlasts its fault. Without the margin, a blip would fire.
pub fn measured_for() -> String {
    wait_plus(SignedDuration::from_secs(ALL_CLEAR_SECONDS) + WATCH_STEP)
}

/// The past, cut into steps. A scrape counts at the end of its step: `timestamp` would be exact, but costs Prometheus 2.42
/// five times as much.
struct Steps {
    window: String,
    step: String,
}

impl Steps {
    fn new(length: &str, step: SignedDuration) -> Self {
        Self { window: format!("[{length}:{}]", duration(step)), step: duration(step) }
    }

    /// When `sighting` was last 1. `@dropped` stands for the labels that an alert must not have.
    fn last_seen(&self, sighting: &str) -> String {
        format!("max without (@dropped) (max_over_time((\n  time() * {sighting}\n){}))", self.window)
    }

    /// The right side of a comparison: what was last seen by then is over.
    fn all_clear(&self, warm_up_seconds: &impl Display) -> String {
        let Self { window, step } = self;
        format!(
            "on (@cluster) group_left () clamp_min(max by (@cluster) (max_over_time((\n  \
             time() * (max_over_time(kubecause_ready_seconds[{step}]) > bool {warm_up_seconds})\n){window})) - {ALL_CLEAR_SECONDS}, 0)"
        )
    }
}

fn left_out(selector: &str) -> String {
    selector.replacen("kubecause_", &format!("kubecause_{LEFT_OUT}"), 1)
}

fn or_left_out(selector: &str, identity: &str, warm_up_seconds: &impl Display) -> String {
    let held = still_firing(&[&left_out(selector)], identity, warm_up_seconds);
    format!("# Or it is firing, and the cap now leaves it out.\nor {held}")
}

/// Those of `selectors` whose alert is firing, and that are there or that nobody can look for.
///
/// `ALERTS` only filters, because some engines add labels to it. What is there may have changed its severity, and then
/// fires with the new one. What is only remembered must not come back with an old one.
fn still_firing(selectors: &[&str], identity: &str, warm_up_seconds: &impl Display) -> String {
    let within = |seconds: i64, identity: &str| {
        let each =
            Vec::from_iter(selectors.iter().map(|it| format!("{seconds} * present_over_time({it}[{seconds}s])")));
        let present = if let [one] = &each[..] { one.clone() } else { format!("({})", each.join("\n    or ")) };
        format!(
            "{present}\n    and on (@labels(@cluster {identity} -@rule_labels)) \
             ALERTS{{alertname=\"@alertname\", alertstate=\"firing\"}}"
        )
    };
    format!(
        "min without (@dropped) (\n  {}\n  or {}\n    \
         unless on (@cluster) max_over_time(kubecause_ready_seconds[{ALL_CLEAR_SECONDS}s]) > {warm_up_seconds}\n)",
        within(ALL_CLEAR_SECONDS, identity),
        within((MEMORY + WARM_UP).as_secs(), &format!("{identity} severity")),
    )
}

fn indented(text: &str) -> String {
    format!("  {}", text.replace('\n', "\n  "))
}

/// Exact, and in one unit.
pub fn duration(length: SignedDuration) -> String {
    match length.as_secs() {
        seconds if seconds % 60 == 0 => format!("{}m", seconds / 60),
        seconds => format!("{seconds}s"),
    }
}
