//! The page at `/explain`: the faults behind one alert, or behind all that fire.

use maud::html;

use super::findings::blind_spots;
use super::{card, layout};
use crate::outputs::explanation::Explanation;

const MOST_FAULTS: usize = 500;

pub fn explanation(explanation: &Explanation) -> String {
    let content = html! {
        h1 { (explanation.summary()) }
        @if !explanation.report.is_ready { p.blind { "kubecause has not read the cluster yet." } }
        (blind_spots(explanation.report))
        @for (finding, alerts) in explanation.faults().take(MOST_FAULTS) {
            @if let Some(alerts) = alerts { p.alerts { (alerts) } }
            (card::live(finding, explanation.report, "./"))
        }
        ul { @for sentence in explanation.silences() { li { (sentence) } } }
        p { a href="./" { "All findings" } }
    };
    layout(explanation.summary().trim_end_matches('.'), "./", content)
}
