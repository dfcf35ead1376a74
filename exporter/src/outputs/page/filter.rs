//! Which findings the overview's address asks for. Every filter is exact: `shop` is not `workshop`.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::parameter;
use crate::diagnosis::causes;
use crate::report::{Finding, Report};
use crate::text::{capitalized, one_line};

pub const SEVERITY: &str = "severity";
pub const NAMESPACE: &str = "namespace";
pub const CAUSE: &str = "cause";
pub const WORDS: &str = "q";
pub const PAGE: &str = "page";
/// It is a filter even where it is not copied, since passing it over would show other teams' findings as this one's.
const TEAM: &str = "team";
const MOST_CHARS: usize = 300;
const MOST_WORDS: usize = 10;

pub struct Filter<'r> {
    report: &'r Report,
    pub facets: Vec<Facet<'r>>,
    pub text: String,
    words: Vec<String>,
}

/// One way to narrow the findings.
pub struct Facet<'r> {
    pub name: &'r str,
    /// Empty for all.
    pub chosen: String,
    /// How many findings each value would leave, with the other filters as they are.
    pub counts: BTreeMap<Cow<'r, str>, usize>,
}

impl<'r> Filter<'r> {
    pub fn new(report: &'r Report, query: &str) -> Self {
        let given = |name: &str| one_line(parameter(query, name).trim(), MOST_CHARS).into_owned();
        let mut labels = BTreeSet::from_iter(report.copied_labels.iter().map(|name| &**name));
        labels.extend((!given(TEAM).is_empty()).then_some(TEAM));
        labels.retain(|name| ![WORDS, PAGE].contains(name));
        let names = [NAMESPACE].into_iter().chain(labels).chain([SEVERITY, CAUSE]);
        let facets = names.map(|name| Facet { name, chosen: given(name), counts: BTreeMap::new() }).collect();
        let text = given(WORDS);
        let words = words_in(&text).take(MOST_WORDS).map(str::to_lowercase).collect();
        Self { report, facets, text, words }
    }

    pub fn is_set(&self) -> bool {
        !self.words.is_empty() || self.facets.iter().any(|facet| !facet.chosen.is_empty())
    }

    pub fn facet(&self, name: &str) -> Option<&Facet<'r>> {
        self.facets.iter().find(|facet| facet.name == name)
    }

    /// The findings that it keeps. This also fills in the facets' counts.
    pub fn apply(&mut self) -> Vec<&'r Finding> {
        let report = self.report;
        let mut kept = Vec::new();
        for finding in report.faults() {
            if !self.has_words(finding) {
                continue;
            }
            let values = Vec::from_iter(self.facets.iter().map(|facet| facet.values(finding, report)));
            let misses = self.facets.iter().zip(&values).filter(|(facet, values)| !facet.accepts(values)).count();
            for (facet, values) in self.facets.iter_mut().zip(values) {
                if misses == usize::from(!facet.accepts(&values)) {
                    values.into_iter().for_each(|value| *facet.counts.entry(value).or_default() += 1);
                }
            }
            kept.extend((misses == 0).then_some(&**finding));
        }
        kept
    }

    pub fn keeps(&self, finding: &'r Finding) -> bool {
        self.facets.iter().all(|facet| facet.accepts(&facet.values(finding, self.report))) && self.has_words(finding)
    }

    fn has_words(&self, finding: &Finding) -> bool {
        self.words.is_empty() || {
            let text = searchable(finding);
            self.words.iter().all(|word| terms_in(&text).any(|term| term == word) || is_about(finding, word))
        }
    }

    /// For a lone word that finds nothing, the names that it is a part of.
    pub fn longer_words(&self, most: usize) -> Vec<String> {
        let [word] = &self.words[..] else { return Vec::new() };
        let mut longer = BTreeSet::new();
        for text in self.report.faults().map(|finding| searchable(finding)) {
            let has_it = |term: &&str| term != word && term.contains(word) && term.contains('/') == word.contains('/');
            longer.extend(terms_in(&text).filter(has_it).map(str::to_owned));
        }
        let mut longer = Vec::from_iter(longer);
        longer.sort_by_key(String::len);
        longer.truncate(most);
        longer
    }

    /// "namespace shop", "the word api"
    pub fn terms(&self) -> impl Iterator<Item = String> {
        let chosen = self.facets.iter().filter(|facet| !facet.chosen.is_empty());
        let words = (!self.words.is_empty()).then(|| format!("“{}”", self.text));
        chosen.map(|facet| format!("{} {}", facet.name, facet.chosen)).chain(words)
    }

    /// The overview's address with this filter, but for one parameter.
    pub fn address_with(&self, name: &str, value: &str) -> String {
        let own = self.facets.iter().map(|facet| (facet.name, &*facet.chosen)).chain([(WORDS, &*self.text)]);
        let pairs = own.filter(|(other, _)| *other != name).chain([(name, value)]).filter(|(_, it)| !it.is_empty());
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        if query.is_empty() { "./".into() } else { format!("?{query}") }
    }

    /// Why it can keep nothing, whatever is wrong in the cluster.
    pub fn out_of_reach(&self) -> Option<String> {
        let report = self.report;
        let namespace = self.facet(NAMESPACE)?.chosen.to_lowercase();
        if !namespace.is_empty() && !report.watches(&namespace) {
            return Some(format!(
                "Namespace {namespace} is not watched, so kubecause cannot tell what is stuck there."
            ));
        }
        let cause = self.facet(CAUSE)?;
        if !cause.chosen.is_empty() && !causes::all().any(|known| cause.is_chosen(known.id)) {
            return Some(format!("kubecause has no cause called {}.", cause.chosen));
        }
        let is_copied = report.copied_labels.iter().any(|name| &**name == TEAM);
        let hint = "kubecause knows no teams. To give it them, start it with `--copy-label team`.";
        self.facet(TEAM).filter(|_| !is_copied).map(|_| hint.into())
    }
}

impl<'r> Facet<'r> {
    pub fn title(&self) -> String {
        capitalized(self.name.replace('_', " "))
    }

    pub fn is_chosen(&self, value: &str) -> bool {
        self.chosen.eq_ignore_ascii_case(value)
    }

    fn accepts(&self, values: &BTreeSet<Cow<str>>) -> bool {
        self.chosen.is_empty() || values.iter().any(|value| self.is_chosen(value))
    }

    /// A finding is in each namespace, and of each team, that it holds up.
    fn values(&self, finding: &'r Finding, report: &'r Report) -> BTreeSet<Cow<'r, str>> {
        match self.name {
            SEVERITY => [finding.severity.to_string().into()].into(),
            CAUSE => [finding.cause.id.into()].into(),
            NAMESPACE => finding.namespaces().into_iter().map(Cow::from).collect(),
            label => report.label_values(finding, label).into_iter().map(Cow::from).collect(),
        }
    }
}

/// For a word as kubectl takes it, such as `deploy/checkout`.
fn is_about(finding: &Finding, word: &str) -> bool {
    let Some((kind, name)) = word.split_once('/') else { return false };
    let mut objects = finding.concerns().chain(finding.stuck_parts.iter().map(|part| &part.object));
    objects.any(|object| &*object.key.name == name && object.kind.is_spelled(&kind.into()))
}

fn searchable(finding: &Finding) -> String {
    let Finding { id, cause, family, severity, subject, summary, .. } = finding;
    let mut text = format!("{id} {} {family} {severity} {subject} {summary}", cause.id);
    let parts = finding.stuck_parts.iter().map(|part| &part.object);
    text.extend(finding.concerns().chain(parts).map(|object| format!(" {object}")));
    text.extend(finding.audience.labels.iter().map(|(name, value)| format!(" {name}={value}")));
    text.to_lowercase()
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric())).filter(|it| !it.is_empty())
}

/// Each word, and the parts of one such as `shop/api`, `team=web` or `db:5432`.
fn terms_in(text: &str) -> impl Iterator<Item = &str> {
    words_in(text).flat_map(|word| [word].into_iter().chain(word.split(['/', '=', ':'])))
}
