//! The annotation that puts a cause into anyone's alert: as text, and as a template with which Prometheus makes the same text.

use std::fmt::Write;
use std::sync::Arc;

use super::caps::Labels;
use super::metrics::info_labels;
use super::site::Site;
use crate::diagnosis::Certainty;
use crate::facts::ObjectRef;
use crate::report::Finding;
use crate::report::explain::naming::{CONTAINER, Condition, NAMESPACE, NAMINGS, Naming, Part, TARGETS};
use crate::report::explain::{Causes, Index};
use crate::text::between;

pub const NAME: &str = "kubecause";
pub const METRIC: &str = "explained_object_info";
pub const METRIC_HELP: &str = "An object that an alert may name, with the worst finding that holds it up.";

const CONFIRMED: &str = "Cause";
const LIKELY: &str = "Likely cause";
const MORE: &str = "Other faults hold it up too: see kubecause diagnose.";

/// What the user's values follow in the template.
const NAMESPACE_IS: &str = "$in := printf `";
const OURS_ARE: &str = "$ours := printf `";

/// The values that a template was made with.
pub struct Settings<'t> {
    pub namespace_label: &'t str,
    pub cluster_label: &'t str,
    /// Each ends in a comma.
    pub matchers: &'t str,
}

impl<'t> Settings<'t> {
    /// None if it is not our template.
    pub fn of(template: &'t str) -> Option<Self> {
        let ours = between(template, OURS_ARE, "=%+q`")?;
        let (matchers, cluster_label) = ours.split_at(ours.rfind(',').map_or(0, |comma| comma + 1));
        Some(Self { namespace_label: between(template, NAMESPACE_IS, "=")?, cluster_label, matchers })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Place {
    /// To put under any rule's `annotations`
    Rule,
    /// Helm values that give it to every rule of that chart
    KubePrometheusStack,
}

/// It says no more than `finding_info`, so it needs no authorization.
pub fn text(Causes { findings, certainty }: &Causes, kubecause_url: &str) -> String {
    let Some(finding) = findings.first() else { return String::new() };
    let info = info_labels(finding);
    let get = |wanted: &str| info.iter().find(|(name, _)| name == wanted).map_or("", |(_, value)| value);
    let line = |before, name, after| Some(get(name)).filter(|it| !it.is_empty()).map(|it| [before, it, after].concat());
    let lead = if *certainty == Certainty::Confirmed { CONFIRMED } else { LIKELY };
    let lines = [
        Some(format!("{lead}: {}.", get("summary"))),
        line("", "rollout", "."),
        line("Changed: ", "changed", ""),
        Some(format!("{}:\n{}", get("advice"), get("command"))),
        (findings.len() > 1).then(|| MORE.into()),
        Some(format!("{kubecause_url}/findings/{}", finding.id)),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

/// The series that the template reads. There may be too many, so the most useful come first.
pub fn series<'a>(index: &'a Index, findings: &'a [Arc<Finding>]) -> impl Iterator<Item = (Labels, f64)> {
    let mut all = Vec::from_iter(index.all());
    all.sort_by_key(|held| held.rank(findings));
    all.into_iter().map(|held| {
        let (Causes { findings, certainty }, ObjectRef { kind, key }) = (held.causes(findings), held.object());
        let labels = [
            ("finding", findings[0].id.clone()),
            ("severity", findings[0].severity.to_string()),
            ("certainty", certainty.to_string()),
            ("kind", kind.to_string()),
            ("namespace", key.namespace.to_string()),
            ("name", key.name.to_string()),
            ("part", held.part().to_string()),
            ("more", (findings.len() > 1).to_string()),
        ];
        (labels.into_iter().map(|(name, value)| (name.into(), value)).collect(), 1.0)
    })
}

/// `matchers` are for every series that is read, in PromQL.
pub fn yaml(place: Place, site: &Site, matchers: &[String]) -> String {
    let (head, indent) = match place {
        Place::Rule => ("", ""),
        Place::KubePrometheusStack => ("defaultRules:\n  additionalRuleAnnotations:\n", "    "),
    };
    let notice =
        "# Made by `kubecause rules --annotation`. It puts the cause into any alert that names an object in trouble.";
    let lines = template(site, matchers).lines().fold(String::new(), |all, line| all + indent + "  " + line + "\n");
    format!("{notice}\n{head}{indent}{NAME}: |-\n{lines}")
}

/// A template that fails leaves its error in the alert. So no query joins, and `%+q` quotes every label, in ASCII.
fn template(site: &Site, matchers: &[String]) -> String {
    let mut text = String::from(r#"{{- $kind := "" }}{{ $name := "" }}{{ $part := "" }}"#);
    let _ = write!(text, "{{{{ {NAMESPACE_IS}{}=%+q,` ({} \"\") }}}}", site.namespace_label, first_of(NAMESPACE));
    for (index, naming) in NAMINGS.iter().enumerate() {
        let _ = write!(text, "\n{{{{- {}if {}", if index == 0 { "" } else { "else " }, branch(naming));
    }
    let matchers = String::from_iter(matchers.iter().map(|matcher| format!("{matcher},")));
    let cluster = &site.cluster_label;
    let lookup = r#"
{{- end }}
{{- if $kind }}{{ @ours@matchers@cluster=%+q` (or $labels.@cluster "") }}
{{- $object := printf `kubecause_@metric{%s,%skind=%q,name=%+q` $ours $in $kind $name }}
{{- range $held := printf `topk(1, %s,part=%+q} or on () %[1]s,part=""})` $object $part | query }}
{{- range printf `topk(1, kubecause_finding_info{%s,finding=%+q})` $ours $held.Labels.finding | query }}
{{- if eq $held.Labels.certainty "confirmed" }}@confirmed{{ else }}@likely{{ end }}: {{ .Labels.summary }}.
{{ with .Labels.rollout }}{{ . }}.
{{ end }}{{ with .Labels.changed }}Changed: {{ . }}
{{ end }}{{ .Labels.advice }}:
{{ .Labels.command }}
{{ if eq $held.Labels.more "true" }}@more
{{ end }}@url/findings/{{ .Labels.finding }}
{{- end }}{{ end }}{{ end }}"#;
    let values = [
        ("@ours", OURS_ARE),
        ("@metric", METRIC),
        ("@confirmed", CONFIRMED),
        ("@likely", LIKELY),
        ("@more", MORE),
        ("@cluster", cluster),
        ("@matchers", &matchers),
        ("@url", &site.kubecause_url),
    ];
    text + &values.iter().fold(lookup.to_owned(), |lookup, (open, value)| lookup.replace(open, value))
}

fn branch(naming: &Naming) -> String {
    let condition = |condition: &Condition| match condition {
        Condition::Has(name) => format!("$labels.{name} "),
        Condition::Lacks(name) => format!("(not $labels.{name}) "),
        Condition::Is(name, value) => format!(r#"(eq (or $labels.{name} "") "{value}") "#),
        Condition::DoesNotContain(name, text) => format!(r#"(not (match "{text}" (or $labels.{name} ""))) "#),
    };
    let name = match (naming.only_if, first_of(naming.labels)) {
        ([], name) => name,
        (conditions, name) => format!("and {}({name})", String::from_iter(conditions.iter().map(condition))),
    };
    let part = match naming.part {
        Part::Whole => String::new(),
        Part::Container => format!("{{{{ $part = {} \"\" }}}}", first_of(CONTAINER)),
        Part::Targets => format!(r#"{{{{ $part = "{TARGETS}" }}}}"#),
    };
    // A scrape may give the series of a node its own namespace.
    let anywhere = if naming.is_namespaced() { "" } else { r#"{{ $in = "" }}"# };
    format!(r#"$name = {name} }}}}{{{{ $kind = "{}" }}}}{part}{anywhere}"#, naming.kind)
}

fn first_of(names: &[&str]) -> String {
    let labels = Vec::from_iter(names.iter().map(|name| format!("$labels.{name}"))).join(" ");
    if names.len() > 1 { format!("or {labels}") } else { labels }
}
