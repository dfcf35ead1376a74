//! The dashboard of faults that many workloads share, and of nodes.

use super::findings::{self, onsets};
use super::panel::{CLUSTER, Panel};
use super::{Row, matcher_for, state, topics};
use crate::diagnosis::causes;

/// The matcher for the causes of outages, with a comma before it.
pub fn matcher() -> String {
    matcher_for(causes::shared().map(|shared| shared.cause))
}

pub fn rows() -> Vec<Row> {
    vec![
        state::row(),
        topics::findings_of("outages"),
        Row(8, vec![extent()]),
        Row(8, vec![teams()]),
        Row(10, vec![findings::affected_workloads(&super::causes_of("outages"))]),
    ]
}

fn extent() -> Panel {
    let outages = matcher();
    let query = format!(
        "count by (@cluster, finding, cause) (group by (@cluster, finding, cause, @namespace, workload_kind, workload) \
         (kubecause_affected_workload_info{{@scope{outages}}})) * on (@cluster, finding) group_left (name) \
         group by (@cluster, finding, name) (kubecause_finding_since_timestamp_seconds{{@clusters{outages}}})"
    );
    let description = "A line that rises is an outage that spreads. One that falls is on the mend.";
    Panel::graph("Workloads that each outage holds up", description, "none", &query, "{{cause}}: {{name}} {{@cluster}}")
        .whole_numbers()
}

fn teams() -> Panel {
    let description = "What KubecauseTeamHeldUp tells each team, once its workloads have waited long enough to alert. It needs \
                       `--copy-label`.";
    let query = format!(
        "group by (@cluster, outage_audience, outage_summary) (kubecause_outage_team_info{{@clusters, @teams}} \
         and on (@cluster, finding) {})",
        onsets("")
    );
    let columns = [("outage_audience", "Team", 200), ("outage_summary", "What it is told", 0), CLUSTER];
    Panel::table("Teams that an outage holds up", description, "none", &query, &columns)
        .sorted_by("outage_audience")
        .wrapped("What it is told")
}
