//! Looks up series in a scrape.

/// The values of the series that `selector` matches: a name without the `kubecause_` prefix, and
/// some of its labels, as in `source_up{source="pods"}`.
pub fn values(scrape: &str, selector: &str) -> Vec<f64> {
    let (name, labels) = selector.trim_end_matches('}').split_once('{').unwrap_or((selector, ""));
    let value = |line: &str| {
        let (series, value) = line.strip_prefix("kubecause_")?.strip_prefix(name)?.rsplit_once(' ')?;
        let series = if series.is_empty() { series } else { series.strip_prefix('{')? };
        let series = format!(",{series}");
        labels.split(',').all(|label| series.contains(&format!(",{label}"))).then(|| value.parse().unwrap())
    };
    scrape.lines().filter_map(value).collect()
}
