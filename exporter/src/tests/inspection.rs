//! Reads every output of a report as its consumer would, and objects to text that has become more than text.

use std::sync::Arc;

use serde_json::Value;

use crate::outputs::explanation::Explanation;
use crate::outputs::metrics::{self, Format};
use crate::outputs::terminal::Terminal;
use crate::outputs::{assistant, markdown, page};
use crate::report::Report;
use crate::report::explain::AlertLabels;

/// For a shell. It has none of the spaces, commas and double quotes at which a name in a message ends.
pub const SHELL_ATTACK: &str = r"$(hostile)`hostile`;hostile'|hostile&\'<hostile>*";
/// For the metrics, the JSON, the page and the terminal.
pub const MARKUP_ATTACK: &str =
    "\\\",hostile=\"1\"} 1\r\nhostile 1\n\"><hostile>\x1b[8m\x1b]0;\x07\u{9b}2J\0\u{202e}\u{2066}\u{200f}\u{2028}";
/// For Markdown, and for what GitHub makes of the text in it.
pub const MARKDOWN_ATTACK: &str = "![a](//hostile) ``` | @hostile #1 www.hostile.example *a* `";
/// For kubectl, which would send its token there.
pub const FLAG_ATTACK: &str = "--server=hostile";

const MOST_LINE_BYTES: usize = 100_000;

/// All outputs, one after the other.
pub fn inspect(report: &Report) -> Result<String, String> {
    let json = serde_json::to_string(report).map_err(|error| error.to_string())?;
    let mut parsed: Value = serde_json::from_str(&json).map_err(|error| error.to_string())?;
    leaves(&mut parsed).iter().filter_map(|(_, leaf)| leaf.as_str()).try_for_each(check_line)?;

    let steps = report.findings.iter().flat_map(|finding| &finding.fix);
    for command in steps.filter_map(|step| step.command.as_ref()) {
        check_command(command).ok_or_else(|| format!("an unsafe command: {command}"))?;
    }

    let scrape = metrics::render(Arc::new(report.clone()), Format::Text).map_err(|error| error.to_string())?;
    for line in scrape.lines().filter(|line| !line.starts_with("# ")) {
        check_series(line).ok_or_else(|| format!("not a series of ours: {line}"))?;
    }

    let own_pages =
        report.findings.iter().map(|finding| page::one_finding(report, &finding.id, "", &Default::default()));
    let hostile = AlertLabels::from(["alertname", "namespace", "pod"].map(|name| (name.into(), MARKUP_ATTACK.into())));
    let own_alert =
        |id: &String| [("alertname".into(), format!("Kubecause{MARKUP_ATTACK}")), ("finding".into(), id.clone())];
    let alerts = report.findings.first().map(|finding| own_alert(&finding.id).into()).into_iter().chain([hostile]);
    let explanation = Explanation::new(report, &super::explain::unnamed_cluster(), alerts.collect(), "");
    let pages: String = own_pages.chain([page::findings(report, ""), page::explanation(&explanation)]).collect();
    if pages.contains("<hostile") {
        return Err(format!("markup in a page: {pages}"));
    }

    let mut answers = serde_json::json!([
        assistant::findings(report, &Default::default(), None, &[]),
        assistant::explanation(&explanation),
    ]);
    leaves(&mut answers).iter().filter_map(|(_, leaf)| leaf.as_str()).try_for_each(check_line)?;

    let own_styles = ["0", "1", "2", "31", "33", "34", "36"].map(|code| format!("\x1b[{code}m"));
    let terminal =
        own_styles.iter().fold(format!("{}{explanation}", Terminal(report)), |text, style| text.replace(style, ""));
    let alone = report.faults().map(|finding| markdown::finding(finding, report));
    let markdown = Vec::from_iter(alone.chain([markdown::report(report)])).join("\n");
    super::markdown::rendered(&markdown)?;
    [&scrape, &terminal, &markdown].iter().flat_map(|text| text.split('\n')).try_for_each(check_line)?;
    Ok([json, scrape, pages, terminal, markdown, answers.to_string()].concat())
}

/// Each value that is neither a map nor a list, with the name of the field that holds it.
pub fn leaves(value: &mut Value) -> Vec<(&str, &mut Value)> {
    fn collect<'a>(field: &'a str, value: &'a mut Value, all: &mut Vec<(&'a str, &'a mut Value)>) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| collect(field, item, all)),
            Value::Object(fields) => fields.iter_mut().for_each(|(field, value)| collect(field, value, all)),
            leaf => all.push((field, leaf)),
        }
    }
    let mut all = Vec::new();
    collect("", value, &mut all);
    all
}

pub fn check_line(line: &str) -> Result<(), String> {
    let is_bidi =
        |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    match line.len() {
        length @ MOST_LINE_BYTES.. => Err(format!("a line of {length} bytes: {line:.200}")),
        _ if line.contains(|c: char| c.is_control() || is_bidi(c) || c == '\u{2028}') => {
            Err(format!("a control character: {line:?}"))
        }
        _ => Ok(()),
    }
}

/// `kubecause_name{label="value",...} number`
fn check_series(line: &str) -> Option<()> {
    let is_ours = |name: &str| name != "hostile" && name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let (series, number) = line.strip_prefix("kubecause_")?.rsplit_once(' ')?;
    let (name, labels) = series.split_once('{').unwrap_or((series, "}"));
    let labels = labels.strip_suffix('}')?.replace(r"\\", "").replace("\\\"", "");
    // Between the quotes that are left, names and values take turns.
    let parts: Vec<&str> = labels.split('"').collect();
    let is_pair = |pair: &[&str]| match pair {
        [label, value] => label.trim_start_matches(',').strip_suffix('=').is_some_and(is_ours) && !value.contains('\\'),
        end => end == [""],
    };
    (is_ours(name) && parts.len() % 2 == 1 && parts.chunks(2).all(is_pair) && number.parse::<f64>().is_ok())
        .then_some(())
}

/// Nothing but plain words, single quotes, and pipes between the programs that kubecause suggests.
fn check_command(command: &str) -> Option<()> {
    let command = command.strip_suffix("\"$(date +%s)\"").unwrap_or(command);
    let (mut words, mut is_quoted, mut chars) = (vec![String::new()], false, command.chars());
    let mut starts = vec![0];
    while let Some(c) = chars.next() {
        match c {
            '\'' => is_quoted = !is_quoted,
            // In fish, it escapes a quote even between quotes.
            '\\' if is_quoted => return None,
            '\\' => words.last_mut()?.push(chars.next()?),
            ' ' if !is_quoted => words.push(String::new()),
            '|' | '&' if !is_quoted => starts.push(words.len()),
            _ if is_quoted || c.is_ascii_alphanumeric() || "_./:=,@%+-".contains(c) => words.last_mut()?.push(c),
            _ => return None,
        }
    }
    let is_known = |start: &usize| {
        words.get(*start).is_some_and(|program| {
            ["kubectl", "helm", "argocd", "flux", "oc", "echo", "grep", "xargs"].contains(&&**program)
        })
    };
    (!is_quoted && starts.iter().all(is_known) && !words.iter().any(|word| word.starts_with(FLAG_ATTACK))).then_some(())
}

#[test]
fn the_checks_object_to_each_attack() {
    assert_eq!(check_command(r"kubectl get 'a;b'\''c' -o name | xargs kubectl delete && kubectl get pv"), Some(()));
    for tail in [SHELL_ATTACK, FLAG_ATTACK, "a | sh", "a && sh", "'a", r"'a\'", "a; kubectl"] {
        assert_eq!(check_command(&format!("kubectl get {tail}")), None, "{tail}");
    }
    assert_eq!(check_series(r#"kubecause_a{b="\\",c="\"} 1"} 1.0"#), Some(()));
    for value in ["\\", "\"", "\",hostile=\"1", r"\x"] {
        assert_eq!(check_series(&format!("kubecause_a{{b=\"{value}\"}} 1")), None, "{value}");
    }
    assert!(MARKUP_ATTACK.matches(|c: char| !(' '..='~').contains(&c)).all(|c| check_line(c).is_err()));
}
