//! How the scenarios come out, as numbers. `tests/scorecard` prints it.

use std::collections::BTreeSet;
use std::fmt::Write;

use kubecause_harness::scenario::ExpectedFinding;
use kubecause_harness::{assert_current, read, repository};
use serde_json::json;

use super::*;

#[derive(Clone, Copy, Default)]
struct Score {
    faults: usize,
    right_cause: usize,
    right_root: usize,
    unexplained: usize,
    false_findings: usize,
}

impl Score {
    /// A fault is judged by the last report, and a false finding counts at any moment.
    fn add(&mut self, scenario: &Scenario, recording: Recording, tolerated: &[ExpectedFinding]) {
        let later = scenario.expected.an_hour_later.as_ref();
        let recording = (0..later.map_or(0, |_| 60)).fold(recording, |recording, _| recording.then(60, json!([])));
        let seen: Vec<Vec<Value>> = reports(&recording).iter().map(findings_of).collect();
        let last = seen.last().unwrap();
        for fault in later.unwrap_or(&scenario.expected.findings) {
            let is_right = last.iter().any(|finding| fault.identifies(finding)) && fault.cause != "unexplained";
            self.faults += 1;
            self.right_cause += usize::from(is_right);
            self.right_root += usize::from(last.iter().any(|finding| object_name(&finding["object"]) == fault.object));
        }
        self.unexplained += last.iter().filter(|finding| finding["cause"] == "unexplained").count();
        let is_false = |finding: &&Value| {
            let is_broken = scenario.possible_findings().next().is_some();
            finding["severity"] != "info"
                && !(finding["cause"] == "unexplained" && is_broken)
                && !scenario.possible_findings().chain(tolerated).any(|fault| fault.identifies(finding))
        };
        let ids = seen.iter().flatten().filter(is_false).map(|finding| finding["id"].to_string());
        self.false_findings += BTreeSet::from_iter(ids).len();
    }
}

#[test]
fn the_scorecard_is_current() {
    let scenarios = Scenario::all();
    let [mut real, mut played, mut without_events] = [Score::default(); 3];
    for scenario in &scenarios {
        let score = if scenario.expected.stand_in.is_some() { &mut played } else { &mut real };
        score.add(scenario, scenario.recording(), &[]);
        let no_events = scenario.recording().without_events();
        without_events.add(scenario, no_events, &scenario.expected.when_blind);
    }
    let twins = scenarios.iter().flat_map(Scenario::possible_findings).filter_map(|fault| fault.twin.as_ref());
    let mut card = format!(
        "# Scorecard\n\n\
         ## Its own scenarios\n\n\
         <!-- This section is generated: `tests/scorecard` prints it, and `UPDATE=1 cargo test` writes it. -->\n\n\
         {} recorded [scenarios](testing.md#scenarios) of {} [causes](causes.md), with {} healthy twins, replayed.\n\n\
         | Scenarios | Faults | Right cause | Right root | Unexplained | False findings |\n|---|--:|--:|--:|--:|--:|\n",
        scenarios.len(),
        crate::diagnosis::causes::explaining().count(),
        BTreeSet::from_iter(twins).len(),
    );
    for (name, score) in
        [("All real", real), ("With a stand-in", played), ("Both, with every event removed", without_events)]
    {
        let Score { faults, right_cause, right_root, unexplained, false_findings } = score;
        writeln!(card, "| {name} | {faults} | {right_cause} | {right_root} | {unexplained} | {false_findings} |")
            .unwrap();
    }
    card += "\nThe cause is right if its id, object and subject all are; the root, if the object is. A false finding is a wrong cause \
             above\n`info` at any moment, or any such finding in a healthy scenario. Without events, a true but shallower cause is not \
             false.\n\n\
             The right answers are model-labelled, and the causes were written against these same scenarios. So this shows what is \
             covered\nand guards it; it does not predict the rate on another cluster.\n";
    print!("{card}");
    let page = read(repository("docs/scorecard.md"));
    let by_hand = page.match_indices("\n## ").nth(1).map_or("", |(start, _)| &page[start..]);
    assert_current("docs/scorecard.md", &(card + by_hand));
}
