//! The three kinds of panel in use. None can be made without a unit and a description.

use serde_json::{Value, json};

pub struct Panel {
    pub json: Value,
    /// Its part of its row's width.
    pub share: usize,
}

/// A table's column: the label that it shows, its heading, and its width, or 0 for what is left.
pub type Column = (&'static str, &'static str, u32);

/// The column of a query's value.
pub const VALUE: &str = "Value";

// A column shows only if some row has its label.
pub const CLUSTER: Column = ("@cluster", "Cluster", 110);
pub const TEAM: Column = ("team", "Team", 110);
pub const NAMESPACE: Column = ("@namespace", "Namespace", 0);
pub const WORKLOAD: Column = ("workload", "Workload", 0);
pub const KIND: Column = ("workload_kind", "Kind", 120);

pub fn datasource() -> Value {
    json!({"type": "prometheus", "uid": "${datasource}"})
}

/// Shows each value as a text in a colour.
pub fn mappings(states: &[(u32, &str, &str)]) -> Value {
    let state = |(value, text, colour): &(u32, &str, &str)| (value.to_string(), json!({"text": text, "color": colour}));
    json!([{"type": "value", "options": Value::from_iter(states.iter().map(state))}])
}

impl Panel {
    fn new(kind: &str, title: &str, description: &str, unit: &str, mut target: Value, options: Value) -> Self {
        target["refId"] = json!("A");
        let json = json!({
            "type": kind, "title": title, "description": description, "datasource": datasource(),
            "targets": [target], "options": options, "fieldConfig": {"defaults": {"unit": unit}, "overrides": []},
        });
        Self { json, share: 1 }.colours("text", &[])
    }

    pub fn stat(title: &str, description: &str, unit: &str, query: &str) -> Self {
        let options = json!({"colorMode": "value", "graphMode": "none", "textMode": "value",
                             "reduceOptions": {"calcs": ["lastNotNull"]}});
        Self::new("stat", title, description, unit, json!({"expr": query, "instant": true}), options)
            .when_empty("unknown")
    }

    pub fn graph(title: &str, description: &str, unit: &str, query: &str, legend: &str) -> Self {
        let options = json!({"legend": {"showLegend": true, "displayMode": "list", "placement": "bottom"},
                             "tooltip": {"mode": "multi", "sort": "desc"}});
        Self::new("timeseries", title, description, unit, json!({"expr": query, "legendFormat": legend}), options)
            .default("color", json!({"mode": "palette-classic"}))
            .default("custom", json!({"lineWidth": 2, "fillOpacity": 8, "showPoints": "never", "axisSoftMin": 0}))
            .when_empty("Nothing in this time")
    }

    /// Its rows keep the query's order. A label that has no column is not shown.
    pub fn table(title: &str, description: &str, unit: &str, query: &str, columns: &[Column]) -> Self {
        let target = json!({"expr": query, "instant": true, "format": "table"});
        let mut table = Self::new("table", title, description, unit, target, json!({"showHeader": true}))
            .default("custom", json!({"align": "left", "inspect": true, "minWidth": 110, "wrapText": true}))
            .when_empty("none");
        let order = columns.iter().enumerate().map(|(index, (label, ..))| (*label, index));
        let headings = columns.iter().map(|(label, heading, _)| (*label, *heading));
        let labels = Value::from_iter(columns.iter().map(|(label, ..)| *label));
        table.json["transformations"] = json!([
            {"id": "filterFieldsByName", "options": {"include": {"names": labels}}},
            {"id": "organize", "options": {"indexByName": Value::from_iter(order), "renameByName": Value::from_iter(headings)}},
        ]);
        columns.iter().fold(table, |table, (label, heading, width)| {
            let table = if *width > 0 { table.field(heading, "custom.width", json!(width)) } else { table };
            match *label {
                VALUE => table.field(heading, "custom.cellOptions", json!({"type": "color-text"})),
                // A name or a port may look like a number.
                _ => table.field(heading, "unit", json!("string")).field(heading, "noValue", json!("none")),
            }
        })
    }

    /// Sorts a table's rows by a label, which need not have a column.
    pub fn sorted_by(mut self, label: &str) -> Self {
        if let Some(transformations) = self.json["transformations"].as_array_mut() {
            transformations.insert(0, json!({"id": "sortBy", "options": {"sort": [{"field": label}]}}));
        }
        self
    }

    /// Picks the one column that Grafana 11 wraps. Newer versions wrap them all.
    pub fn wrapped(self, heading: &str) -> Self {
        self.field(heading, "custom.cellOptions", json!({"type": "auto", "wrapText": true}))
    }

    /// Shows each number of a column as a text on a colour.
    pub fn badges(self, heading: &str, states: &[(u32, &str, &str)]) -> Self {
        let filled = json!({"type": "color-background", "mode": "basic"});
        self.field(heading, "mappings", mappings(states)).field(heading, "custom.cellOptions", filled)
    }

    /// Makes a column's cells lead to a path of the findings page.
    pub fn opens_page(self, heading: &str, title: &str, path: &str) -> Self {
        let url = format!("${{kubecause_url}}{path}");
        self.field(heading, "links", json!([{"title": title, "url": url, "targetBlank": true}]))
    }

    /// The colour of low values, and each colour from a value on.
    pub fn colours(self, lowest: &str, from: &[(f64, &str)]) -> Self {
        let mut steps = vec![json!({"value": null, "color": lowest})];
        steps.extend(from.iter().map(|(value, colour)| json!({"value": value, "color": colour})));
        self.default("thresholds", json!({"mode": "absolute", "steps": steps}))
    }

    /// The value above which an alert fires.
    pub fn alert_above(self, threshold: f64) -> Self {
        self.colours("text", &[(threshold, "orange")]).with_threshold_line()
    }

    pub fn alert_below(self, threshold: f64) -> Self {
        let is_graph = self.json["type"] == "timeseries";
        // A graph draws each step's line in that step's colour.
        self.colours("orange", &[(threshold, if is_graph { "orange" } else { "text" })]).with_threshold_line()
    }

    fn with_threshold_line(mut self) -> Self {
        if self.json["type"] == "timeseries" {
            self.json["fieldConfig"]["defaults"]["custom"]["thresholdsStyle"] = json!({"mode": "dashed"});
        }
        self
    }

    pub fn when_empty(self, text: &str) -> Self {
        self.default("noValue", json!(text))
    }

    pub fn whole_numbers(mut self) -> Self {
        if self.json["type"] == "timeseries" {
            // On a shorter axis, ticks fall between whole numbers and read 1, 1, 2, 2.
            self.json["fieldConfig"]["defaults"]["custom"]["axisSoftMax"] = json!(5);
        }
        self.default("decimals", json!(0))
    }

    /// For counts that add up. As plain lines, those that are equal would hide each other.
    pub fn stacked(mut self) -> Self {
        let style = &mut self.json["fieldConfig"]["defaults"]["custom"];
        style["stacking"] = json!({"mode": "normal"});
        style["fillOpacity"] = json!(40);
        self.whole_numbers()
    }

    pub fn line_colour(self, name: &str, colour: &str) -> Self {
        self.field(name, "color", json!({"mode": "fixed", "fixedColor": colour}))
    }

    /// Makes a stat lead to a topic's dashboard, with the time and the variables kept.
    pub fn leads_to(self, topic: &str) -> Self {
        let url = format!("/d/{}?${{__url_time_range}}&${{__all_variables}}", super::uid(topic));
        self.default("links", json!([{"title": "Details", "url": url}]))
    }

    pub fn share(self, share: usize) -> Self {
        Self { share, ..self }
    }

    /// Sets a property of all fields.
    pub fn default(mut self, property: &str, value: Value) -> Self {
        self.json["fieldConfig"]["defaults"][property] = value;
        self
    }

    /// Sets a property of one column or series. A later value wins.
    pub fn field(mut self, name: &str, property: &str, value: Value) -> Self {
        let (matcher, property) = (json!({"id": "byName", "options": name}), json!({"id": property, "value": value}));
        if let Some(overrides) = self.json["fieldConfig"]["overrides"].as_array_mut() {
            match overrides.iter_mut().find(|known| known["matcher"] == matcher) {
                Some(known) => {
                    known["properties"].as_array_mut().into_iter().for_each(|all| all.push(property.clone()))
                }
                None => overrides.push(json!({"matcher": matcher, "properties": [property]})),
            }
        }
        self
    }
}
