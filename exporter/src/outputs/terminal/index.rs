//! One line for each finding.

use super::{DIM, Sheet, colour};
use crate::outputs::prose;
use crate::report::{Finding, Report};
use crate::text::{one_line, span};

const MOST_ROWS: usize = 30;
const FEWEST_ROWS: usize = 5;
const SHORTEST_ID: usize = 4;

/// The start of its id, which is enough for `--finding` among those of the report.
pub fn short_id<'f>(finding: &'f Finding, report: &Report) -> &'f str {
    let is_its_own =
        |start: &&str| report.found_or_suspected().all(|other| other.id == finding.id || !other.id.starts_with(*start));
    (SHORTEST_ID..).map_while(|length| finding.id.get(..length)).find(is_its_own).unwrap_or(&finding.id)
}

/// It takes no more rows than the screen has besides `below`, the text that is to follow.
pub fn write(out: &mut Sheet, findings: &[&Finding], report: &Report, below: &Sheet) {
    let room = below.rows_left().map_or(MOST_ROWS, |left| left.clamp(FEWEST_ROWS, MOST_ROWS));
    let (shown, rest) = findings.split_at(if findings.len() > room { room - 1 } else { findings.len() });
    let rows = Vec::from_iter(shown.iter().map(|finding| (short_id(finding, report), age(finding, report), finding)));
    let id_width = rows.iter().map(|(id, ..)| id.len()).max().unwrap_or_default();
    let age_width = rows.iter().map(|(_, age, _)| age.len()).max().unwrap_or_default();
    let margin = format!("{:id_width$}  critical {:age_width$}  ", "", "").len();
    let width = out.screen.map_or(usize::MAX, |screen| screen.columns.saturating_sub(margin));
    for (id, age, finding) in rows {
        // In lower case, so that a script which counts CRITICAL still counts each finding once.
        let (colour, severity) = (colour(finding.severity), finding.severity.to_string());
        let gist = gist(finding, width);
        out.line(format_args!("{DIM}{id:id_width$}{DIM:#}  {colour}{severity:8}{colour:#} {age:>age_width$}  {gist}"));
    }
    if !rest.is_empty() {
        out.line(format_args!("{:id_width$}  and {} more", "", rest.len()));
    }
}

/// In its largest unit.
fn age(finding: &Finding, report: &Report) -> String {
    let whole = span(report.time.duration_since(finding.since));
    let rough = whole.split_inclusive(char::is_alphabetic).next().unwrap_or_default();
    match finding.onset_known {
        true => rough.into(),
        false if finding.since < report.time => format!(">{rough}"),
        false => "?".into(),
    }
}

/// Its sentence if that fits. Half of one may name neither the object nor the cause, so else it is just those.
fn gist(finding: &Finding, width: usize) -> String {
    let state = prose::states(finding);
    let sentence = format!("{state}{}", finding.summary);
    if sentence.chars().count() <= width {
        return sentence;
    }
    one_line(&format!("{state}{}: {}", finding.object, finding.cause.id.replace('_', " ")), width).into_owned()
}
