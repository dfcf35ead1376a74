//! The page at `/explain`: the faults behind one alert, or behind all that fire.

use maud::html;

use super::detail::Detail;
use super::frame::{Frame, sight};
use super::links::Links;
use super::rows;
use crate::outputs::explanation::Explanation;

const LINKS: Links = Links::Served("./");
const MOST_FAULTS: usize = 500;
/// Each refresh may ask Alertmanager for all of its alerts.
const REFRESH_SECONDS: u32 = 30;

pub fn explanation(explanation: &Explanation) -> String {
    let (report, faults, silences) = (explanation.report, Vec::from_iter(explanation.faults()), explanation.silences());
    let content = html! {
        h1 { (explanation.summary()) }
        (sight(report))
        @match &faults[..] {
            [] => {},
            [(finding, None)] => (Detail::among_others(finding, report, LINKS).render()),
            _ => (rows::rows(html! {
                @for (finding, alerts) in faults.iter().take(MOST_FAULTS) { (rows::live(finding, report, LINKS, alerts.as_deref())) }
            })),
        }
        @if faults.len() > MOST_FAULTS { p.quiet { "These are the worst " (MOST_FAULTS) ". The JSON has all of them." } }
        @if !silences.is_empty() {
            section #silences.card { h2 { "Without a known cause" } ul { @for sentence in silences { li { (sentence) } } } }
        }
        p.actions { a.button href="./" { "All findings" } }
    };
    Frame::new(explanation.summary(), LINKS, Some(report)).refreshed_every(REFRESH_SECONDS).around(content)
}
