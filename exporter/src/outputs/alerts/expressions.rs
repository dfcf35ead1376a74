//! PromQL that keeps an alert firing while the exporter is away, and no longer than the fault.
//!
//! A series can be missing because the fault is over or because nobody is looking. So an alert
//! compares two times: when its series was last scraped, and when an exporter that could have
//! known was last scraped. While the exporter is away, both stand still.

use std::fmt::Display;

use jiff::SignedDuration;

use crate::diagnosis::Cause;

/// An absence of 15 minutes, the warm-up after it, and some slack.
const MEMORY: SignedDuration = SignedDuration::from_mins(20);
/// How long a new exporter may take to find a fault again, such as a container's next crash.
const WARM_UP: SignedDuration = SignedDuration::from_mins(2);
/// How long an exporter must not report a fault for it to count as over.
const ALL_CLEAR: SignedDuration = SignedDuration::from_secs(90);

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
    let overdue = format!("timestamp({since})\n  > {since} + {}", wait_seconds_plus(SignedDuration::ZERO));
    let window = window(&wait_plus(MEMORY), FINDING_STEP);
    format!(
        "# It has been seen older than {},\n{}\nand\n# and it is still there.\n{}",
        wait_plus(SignedDuration::ZERO),
        not_over(&overdue, &window, &wait_seconds_plus(WARM_UP)),
        not_over(&format!("timestamp({since})"), &window, &WARM_UP.as_secs()),
    )
}

/// `bad` holds for some of `series`. This has no gaps, so a `for` clause can time it.
pub fn measured(series: &str, bad: &str) -> String {
    not_over(&format!("timestamp({series})\n  and {bad}"), &window(&duration(MEMORY), WATCH_STEP), &WARM_UP.as_secs())
}

/// The `for` clause for [`measured`], which outlasts its fault. Without the margin, a blip would fire.
pub fn measured_for() -> String {
    wait_plus(ALL_CLEAR + WATCH_STEP)
}

/// `sightings` gives the time of each scrape that shows the fault. `@dropped` stands for the labels that an alert must not have.
fn not_over(sightings: &str, window: &str, warm_up_seconds: &impl Display) -> String {
    format!(
        "max without (@dropped) (max_over_time((\n  {sightings}\n){window}))\n\
         > on (@cluster) group_left () (max by (@cluster) (max_over_time((\n  \
         timestamp(kubecause_ready_seconds) * (kubecause_ready_seconds > bool {warm_up_seconds})\n){window})) - {})",
        ALL_CLEAR.as_secs(),
    )
}

fn window(length: &str, step: SignedDuration) -> String {
    format!("[{length}:{}]", duration(step))
}

/// Exact, and in one unit.
pub fn duration(length: SignedDuration) -> String {
    match length.as_secs() {
        seconds if seconds % 60 == 0 => format!("{}m", seconds / 60),
        seconds => format!("{seconds}s"),
    }
}
