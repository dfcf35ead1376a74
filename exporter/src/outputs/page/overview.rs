//! The page at `/`: all findings, worst first, with exact filters.

use std::cmp::Reverse;

use maud::{Markup, html};

use super::filter::{Facet, Filter, PAGE, SEVERITY, WORDS};
use super::frame::{Frame, sight};
use super::inline::{badge, with_code};
use super::links::Links;
use super::{parameter, rows};
use crate::diagnosis::Severity;
use crate::outputs::prose;
use crate::report::{Finding, Report};
use crate::text::{count, list};

const LINKS: Links = Links::Served("./");
const ROWS_ON_A_PAGE: usize = 100;
const MOST_OPTIONS: usize = 200;
const MOST_LESSER_ROWS: usize = 10;
const MOST_SUGGESTIONS: usize = 5;

pub fn findings(report: &Report, query: &str) -> String {
    let mut filter = Filter::new(report, query);
    let kept = filter.apply();
    let headline = match filter.is_set() {
        _ if !report.is_ready => "Cannot tell yet whether anything is stuck.".into(),
        true => headline_of(&kept, &filter, report),
        false => prose::headline(report),
    };
    let pages = kept.len().div_ceil(ROWS_ON_A_PAGE).max(1);
    let page = parameter(query, PAGE).parse().unwrap_or(1).clamp(1, pages);
    let shown = kept.iter().skip((page - 1) * ROWS_ON_A_PAGE).take(ROWS_ON_A_PAGE);
    let suspected = Vec::from_iter(report.suspected.iter().filter(|one| filter.keeps(&one.finding)));
    let is_back = |finding: &Finding| suspected.iter().any(|one| one.finding.id == finding.id);
    let cleared =
        Vec::from_iter(report.cleared.iter().filter(|one| filter.keeps(&one.finding) && !is_back(&one.finding)));
    let content = html! {
        div #headline {
            div {
                h1 { (headline) }
                @if filter.is_set() {
                    p.quiet { "The cluster has " (count(report.faults().count(), "finding")) " in all. " a href="./" { "Show all" } }
                } @else if report.is_ready && prose::blind_spots(report).is_empty() {
                    p #sees-all.quiet { "kubecause can see all that it watches." }
                }
            }
            (tiles(&filter))
        }
        (sight(report))
        @if let Some(why) = filter.out_of_reach() { p #out-of-reach.notice.blind { (with_code(&why)) } }
        @if filter.is_set() || !kept.is_empty() { (form(&filter)) }
        @if kept.is_empty() {
            (suggestions(&filter))
        } @else {
            section #findings aria-label="Findings, worst first" {
                (rows::rows(html! { @for finding in shown { (rows::live(finding, report, LINKS, None)) } }))
                @if pages > 1 { (pager(&filter, page, pages)) }
            }
        }
        (lesser("suspected", "Suspected, but may still pass", &suspected, |one| rows::suspected(one, report, LINKS)))
        (lesser("cleared", "Lately ended", &cleared, |one| rows::cleared(one, report, LINKS)))
    };
    Frame::new(&headline, LINKS, Some(report)).around(content)
}

fn headline_of(kept: &[&Finding], filter: &Filter, report: &Report) -> String {
    let terms = list(filter.terms(), usize::MAX);
    let is_blind = report.faulty_sources().next().is_some() || filter.out_of_reach().is_some();
    match kept.len() {
        0 if is_blind => format!("No finding for {terms}, as far as can be seen."),
        0 => format!("No finding for {terms}."),
        number => format!("{} for {terms}: {}.", count(number, "finding"), prose::tally(kept.iter().copied())),
    }
}

/// The count of each severity, which is also the way to choose it.
fn tiles(filter: &Filter) -> Markup {
    html! {
        @if let Some(facet) = filter.facet(SEVERITY) {
            nav.tiles aria-label="By severity" {
                @for severity in [Severity::Critical, Severity::Warning, Severity::Info] {
                    @let name = severity.to_string();
                    @let (number, is_chosen) = (facet.counts.get(&*name).unwrap_or(&0), facet.is_chosen(&name));
                    a.tile.(name).none[*number == 0] aria-current=[is_chosen.then_some("true")]
                        href=(filter.address_with(SEVERITY, if is_chosen { "" } else { &name })) {
                        b { (number) } " " (badge(severity))
                    }
                }
            }
        }
    }
}

fn form(filter: &Filter) -> Markup {
    html! {
        form #filter role="search" action="./" autocomplete="off" {
            @for facet in &filter.facets { label { (facet.title()) (choice(facet)) } }
            label.words {
                "Search"
                input type="search" name=(WORDS) value=(filter.text) placeholder="A whole name or word"
                    autocapitalize="none" spellcheck="false";
            }
            button { "Filter" }
        }
    }
}

fn choice(facet: &Facet) -> Markup {
    let mut options = Vec::from_iter(facet.counts.iter().map(|(value, number)| (&**value, *number)));
    if !facet.chosen.is_empty() && !options.iter().any(|(value, _)| facet.is_chosen(value)) {
        options.push((&facet.chosen, 0));
    }
    let left_out = options.len().saturating_sub(MOST_OPTIONS);
    options.sort_by_key(|(value, number)| Reverse((facet.is_chosen(value), *number)));
    options.truncate(MOST_OPTIONS);
    options.sort();
    html! {
        select name=(facet.name) {
            option value="" { "All" }
            @for (value, number) in options {
                option value=(value) selected[facet.is_chosen(value)] { (value) " (" (number) ")" }
            }
            @if left_out > 0 { option disabled { (left_out) " more: search for its name" } }
        }
    }
}

fn suggestions(filter: &Filter) -> Markup {
    let words = filter.longer_words(MOST_SUGGESTIONS);
    html! {
        @if !words.is_empty() {
            p #suggestions {
                "Only whole words are found. Did you mean"
                @for (index, word) in words.iter().enumerate() {
                    @if index > 0 { "," } " " a href=(filter.address_with(WORDS, word)) { (word) }
                }
                "?"
            }
        }
    }
}

fn pager(filter: &Filter, page: usize, pages: usize) -> Markup {
    let address = |page: usize| filter.address_with(PAGE, &page.to_string());
    html! {
        nav.pager aria-label="More findings" {
            @if page > 1 { a.button rel="prev" href=(address(page - 1)) { "Previous" } }
            span { "Page " (page) " of " (pages) }
            @if page < pages { a.button rel="next" href=(address(page + 1)) { "Next" } }
        }
    }
}

/// A short list of what is no finding now.
fn lesser<T>(id: &str, title: &str, all: &[T], row: impl Fn(&T) -> Markup) -> Markup {
    html! {
        @if !all.is_empty() {
            section.lesser id=(id) {
                h2 { (title) }
                (rows::rows(html! { @for one in all.iter().take(MOST_LESSER_ROWS) { (row(one)) } }))
                @if all.len() > MOST_LESSER_ROWS {
                    p.quiet { "And " (all.len() - MOST_LESSER_ROWS) " more, which the filters reach." }
                }
            }
        }
    }
}
