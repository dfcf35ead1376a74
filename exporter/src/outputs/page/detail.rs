//! One finding in full: the sentence and the fix first, then how it spreads, and what shows it.

use jiff::Timestamp;
use maud::{Markup, html};

use super::alerts::Firing;
use super::chain::Tree;
use super::command::Command;
use super::ending::Ending;
use super::filter::{CAUSE, NAMESPACE};
use super::inline::{badge, heading, maybe_link, object, with_code};
use super::links::Links;
use super::rows::tags;
use super::timeline::timeline;
use crate::diagnosis::{Certainty, EvidenceItem, Step};
use crate::outputs::{markdown, prose};
use crate::report::{Finding, Report};
use crate::text::span;

#[derive(Clone, Copy)]
pub enum State {
    Live,
    /// With when it counts, if time alone decides that.
    Suspected(Option<Timestamp>),
    Over(Ending),
}

pub struct Detail<'a> {
    pub finding: &'a Finding,
    pub report: &'a Report,
    pub links: Links<'a>,
    pub state: State,
    /// Of its heading: 1 if the page is about it alone.
    pub level: u8,
    /// What must be read before the rest.
    pub notice: Markup,
    pub firing: Option<&'a Firing>,
}

impl<'a> Detail<'a> {
    /// A live finding, on a page that has others too.
    pub fn among_others(finding: &'a Finding, report: &'a Report, links: Links<'a>) -> Self {
        Self { finding, report, links, state: State::Live, level: 2, notice: html! {}, firing: None }
    }

    pub fn render(&self) -> Markup {
        let Self { finding, report, state, .. } = *self;
        let (tree, is_live) = (Tree::of(finding, report), matches!(state, State::Live));
        let chain_title = if is_live { "What it holds up" } else { "What it held up" };
        html! {
            article.finding id={ "finding-" (finding.id) } {
                (self.header())
                (self.doubts())
                (self.notice)
                div.columns {
                    div {
                        // Run on what has healed, or may yet, a command could do harm.
                        @if is_live { (self.card("fix", "Fix", self.fix())) }
                        @if tree.holds_up_anything() && !matches!(state, State::Suspected(_)) {
                            (self.card("chain", chain_title, tree.render()))
                        }
                        @if !finding.evidence.is_empty() { (self.card("evidence", "Evidence", self.evidence())) }
                        @if let Some(excerpt) = &finding.excerpt {
                            (self.card("log", "Log", html! { p.quiet { (excerpt.caption()) } pre.log { (excerpt.lines.join("\n")) } }))
                        }
                    }
                    div {
                        (self.card("timeline", "Timeline", timeline(finding, state, report.time)))
                        (self.card("facts", "Details", self.facts()))
                        @if let Some(firing) = self.firing { (self.card("alerts", "Alerts that it explains", firing.render(finding))) }
                        (self.card("cause", "About this cause", html! { p { (with_code(finding.cause.meaning)) } }))
                    }
                }
                @if is_live {
                    details.markdown id=(self.id_of("markdown")) {
                        summary { "As Markdown" (self.context()) }
                        pre { (markdown::finding(finding, report)) }
                    }
                }
            }
        }
    }

    fn header(&self) -> Markup {
        let finding = self.finding;
        html! {
            header {
                p.about {
                    @match self.state {
                        State::Live => { (badge(finding.severity)) (tags(finding)) },
                        State::Suspected(_) => span.badge.suspected { "Suspected" },
                        State::Over(ending) => { (ending.badge()) span { "It was " (finding.severity) ":" } },
                    }
                }
                (heading(self.level, html! { (with_code(&finding.summary)) "." }))
                @if let (Some(rollout), State::Live) = (&finding.rollout, self.state) { p { (rollout) "." } }
                // Where the timeline is far below.
                @if let Some(change) = prose::changes(finding).next() { p.narrow-only { b { "Changed " } (change) "." } }
                p.actions {
                    @if let Some(address) = self.links.runbook(finding.cause) { a.button href=(address) { "Runbook" (self.context()) } }
                    @if let State::Live = self.state {
                        button.needs-script type="button" data-copy="markdown" { "Copy as Markdown" (self.context()) }
                    }
                }
            }
        }
    }

    /// Why it may not be what it seems.
    fn doubts(&self) -> Markup {
        let finding = self.finding;
        html! {
            @match self.state {
                State::Over(_) => {},
                State::Suspected(counts_at) => p.notice {
                    b { "This is not a finding yet. " } "It may still pass by itself, as in a rollout. It counts "
                    @match counts_at {
                        Some(time) => { "within " (span(time.duration_since(self.report.time))) "." },
                        None => "if it goes on.",
                    }
                },
                State::Live => {
                    @if let Some([state, advice]) = prose::doubt(finding) {
                        p.notice.blind[finding.stale] id=[finding.stale.then(|| self.id_of("stale"))] { b { (state) } " " (advice) }
                    }
                    @if let Some(outage) = &finding.part_of {
                        p.notice.blind { "This has become a part of " a href=(self.links.finding(outage)) { "a wider outage" } "." }
                    }
                },
            }
        }
    }

    fn fix(&self) -> Markup {
        let finding = self.finding;
        html! {
            ol.steps {
                @for (number, step) in (1..).zip(&finding.fix) {
                    li {
                        p {
                            (with_code(&step.text)) @if step.command.is_some() { ":" } @else { "." }
                        }
                        @if step.destructive && step.command.is_some() && (finding.stale || finding.recovering) {
                            details { summary { "This may have healed. Show the destructive command all the same" } (self.command(step, number)) }
                        } @else {
                            (self.command(step, number))
                        }
                    }
                }
            }
        }
    }

    fn command(&self, step: &Step, number: usize) -> Markup {
        let Some(line) = &step.command else { return html! {} };
        let (blanks, name, context) = (step.placeholders().collect(), format!("step {number}"), self.context());
        Command { line, blanks, is_destructive: step.destructive, name, context }.render()
    }

    fn evidence(&self) -> Markup {
        let finding = self.finding;
        let is_drawn = |item: &EvidenceItem| match item {
            EvidenceItem::Consequence { statement, guessed_from: None, .. } | EvidenceItem::AlsoStuck { statement } => {
                finding.chain.entries().iter().any(|entry| entry.statement.as_deref() == Some(statement))
            }
            _ => false,
        };
        html! {
            ul.evidence {
                @for item in finding.evidence.iter().filter(|item| !is_drawn(item)) {
                    @let text = item.to_string();
                    @match item {
                        // The cluster's own words are never formatted.
                        EvidenceItem::Quote { words, .. } => li { (text.strip_suffix(&**words).unwrap_or_default()) samp { (&**words) } },
                        EvidenceItem::Owner(_) => li { (text) },
                        _ => li { (with_code(&text)) },
                    }
                }
            }
        }
    }

    fn facts(&self) -> Markup {
        let Self { finding, links, .. } = *self;
        let namespace = &finding.object.key.namespace;
        let filter = |name: &str, value: &str| maybe_link(links.filtered(name, value), html! { (value) });
        let certainty = match (finding.certainty, self.state) {
            (_, State::Suspected(_)) => None,
            (Certainty::Confirmed, _) => Some("Confirmed"),
            (Certainty::Likely, _) => Some("Likely: another cause could fit"),
            (Certainty::Unknown, _) => Some("No known cause fits"),
        };
        html! {
            dl {
                dt { "Object" } dd { (object(&finding.object)) }
                @if !finding.subject.is_empty() { dt { "Subject" } dd { (finding.subject) } }
                @if !namespace.is_empty() { dt { "Namespace" } dd { (filter(NAMESPACE, namespace)) } }
                @for (name, value) in &finding.audience.labels { dt.label { (name) } dd { (filter(name, value)) } }
                @if let Some(owner) = &finding.owner { dt { "Declared in" } dd { (owner) } }
                dt { "Cause" } dd { (filter(CAUSE, finding.cause.id)) }
                @if let Some(certainty) = certainty { dt { "Certainty" } dd { (certainty) } }
                @if let Some(holder) = &finding.muted_by { dt { "Muted" } dd { "By the annotation on " (holder) } }
                @if !finding.audience.paging { dt { "Paging" } dd { "It hurts no namespace that may page" } }
                dt { "Id" } dd { code { (finding.id) } }
            }
        }
    }

    fn card(&self, name: &str, title: &str, content: Markup) -> Markup {
        html! { section.card id=(self.id_of(name)) { (heading(self.level + 1, html! { (title) })) (content) } }
    }

    fn id_of(&self, part: &str) -> String {
        if self.level == 1 { part.into() } else { format!("{part}-{}", self.finding.id) }
    }

    /// For a screen reader, which finding a button is of.
    fn context(&self) -> Markup {
        html! { @if self.level > 1 { span.unseen { " for " (self.finding.object) } } }
    }
}
