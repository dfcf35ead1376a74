//! Labels as people type or paste them.

use regex::Regex;

use crate::report::explain::AlertLabels;

/// `a=b c=d`, or as Prometheus and Alertmanager print them: `Name{a="b", c="d"}`, or `- a = b` on each line.
pub fn parse_labels(text: &str) -> AlertLabels {
    let pair =
        Regex::new(r#"([A-Za-z_][0-9A-Za-z_]*)(?: = |=)("(?:[^"\\]|\\.)*"|[^[:space:],}]*)"#).expect("it is valid");
    let unquoted = |value: &str| serde_json::from_str(value).unwrap_or_else(|_| value.to_owned());
    let mut labels =
        AlertLabels::from_iter(pair.captures_iter(text).map(|found| (found[1].into(), unquoted(&found[2]))));
    if let Some((name, _)) = text.split_once('{').filter(|(name, _)| crate::text::is_label_name(name.trim())) {
        labels.entry("alertname".into()).or_insert_with(|| name.trim().into());
    }
    labels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_read_however_they_were_copied() {
        let wanted = [("alertname", "Down"), ("namespace", "shop"), ("pod", "7")];
        let wanted = AlertLabels::from(wanted.map(|(name, value)| (name.into(), value.into())));
        for text in [
            "alertname=Down namespace=shop pod=7",
            "alertname=Down,namespace=shop,pod=7",
            r#"Down{namespace="shop", pod="7"}"#,
            "Labels:\n - alertname = Down\n - namespace = shop\n - pod = 7\n",
        ] {
            assert_eq!(parse_labels(text), wanted, "{text}");
        }
        let quoted = parse_labels(r#"{why="a \"b\", pod=c", empty=}"#);
        assert_eq!(Vec::from_iter(quoted.values()), ["", r#"a "b", pod=c"#]);
        assert!(parse_labels("deployment/api").is_empty());
    }
}
