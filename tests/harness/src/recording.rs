//! Takes recordings apart, and puts them together again with changes.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

#[derive(Clone)]
pub struct Recording {
    header: String,
    pub frames: Vec<Value>,
}

impl Recording {
    pub fn parse(text: &str) -> Self {
        let (header, frames) = text.split_once('\n').unwrap();
        Self { header: header.into(), frames: frames.lines().map(|line| serde_json::from_str(line).unwrap()).collect() }
    }

    pub fn text(&self) -> String {
        self.frames.iter().fold(format!("{}\n", self.header), |text, frame| text + &frame.to_string() + "\n")
    }

    pub fn end(&self) -> jiff::Timestamp {
        self.frames.last().unwrap()["time"].as_str().unwrap().parse().unwrap()
    }

    /// Each change's type and fields.
    pub fn changes(&self) -> impl DoubleEndedIterator<Item = (&str, &Value)> {
        let changes = self.frames.iter().flat_map(|frame| frame["changes"].as_array().unwrap());
        changes.flat_map(|change| change.as_object().unwrap()).map(|(kind, fields)| (kind.as_str(), fields))
    }

    /// Whether the recorder read `source`, or tried to.
    pub fn has_source(&self, source: &str) -> bool {
        self.changes().any(|(kind, fields)| source_of(kind, fields) == source)
    }

    /// Keeps the changes that `keep` accepts, and may edit them. It fails if that makes no difference.
    #[track_caller]
    pub fn filtered(self, keep: impl FnMut(&str, &mut Value) -> bool) -> Self {
        let filtered = self.clone().retain(keep);
        assert!(filtered.frames != self.frames, "the filter neither changed nor dropped anything");
        filtered
    }

    /// With `to` for each `from` in its text. It fails if there is none.
    #[track_caller]
    pub fn replaced(&self, from: &str, to: &str) -> Self {
        let text = self.text();
        assert!(text.contains(from), "the recording has no {from}");
        Self::parse(&text.replace(from, to))
    }

    /// As if every event, if it has any, had expired at once.
    pub fn without_events(self) -> Self {
        self.retain(|kind, fields| kind != "put" || fields["source"] != "events")
    }

    pub(crate) fn retain(mut self, mut keep: impl FnMut(&str, &mut Value) -> bool) -> Self {
        for frame in &mut self.frames {
            frame["changes"].as_array_mut().unwrap().retain_mut(|change| {
                let (kind, fields) = change.as_object_mut().unwrap().iter_mut().next().unwrap();
                keep(kind, fields)
            });
        }
        self
    }

    /// Drops the frames in which nothing happened, except the last, which dates the end.
    pub fn compacted(mut self) -> Self {
        let last = self.frames.pop().unwrap();
        self.frames.retain(|frame| frame["changes"] != json!([]));
        self.frames.push(last);
        self
    }

    /// Puts such frames back, as often as the recorder writes them.
    pub fn with_idle_frames(mut self) -> Self {
        let time = |frame: &Value| frame["time"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap();
        let idle = jiff::SignedDuration::from_secs(5);
        for frame in std::mem::take(&mut self.frames) {
            while let Some(next) = self.frames.last().map(|last| time(last) + idle).filter(|next| *next < time(&frame))
            {
                self.frames.push(json!({"time": next, "changes": []}));
            }
            self.frames.push(frame);
        }
        self
    }

    /// The same changes in fewer frames, each at the time of its last.
    pub fn in_steps_of(mut self, seconds: i64) -> Self {
        let step =
            |frame: &Value| frame["time"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap().as_second() / seconds;
        let merge = |frames: &[Value]| {
            let changes = frames.iter().flat_map(|frame| frame["changes"].as_array().unwrap());
            json!({"time": frames[frames.len() - 1]["time"], "changes": Vec::from_iter(changes)})
        };
        self.frames = self.frames.chunk_by(|a, b| step(a) == step(b)).map(merge).collect();
        self
    }

    /// Where a frame puts an object several times, keeps the last, which is all that its evaluation sees.
    pub fn without_passing_states(mut self) -> Self {
        for frame in &mut self.frames {
            let (changes, mut seen) = (frame["changes"].as_array_mut().unwrap(), BTreeSet::new());
            changes.reverse();
            changes.retain(|change| {
                let Some(put) = change.get("put") else { return true };
                let (kind, metadata) = (&put["object"]["kind"], &put["object"]["metadata"]);
                seen.insert(json!([put["source"], kind, metadata["namespace"], metadata["name"]]).to_string())
            });
            changes.reverse();
        }
        self
    }

    /// The same recording by someone who was never allowed to read `source`.
    #[track_caller]
    pub fn blinded(self, source: &str) -> Self {
        assert!(self.has_source(source), "the recording has no {source}");
        self.retain(|kind, fields| match kind {
            "sight" if fields["source"] == source => {
                fields["sees"] = json!({"blind": {"why": "forbidden"}});
                true
            }
            _ => source_of(kind, fields) != source,
        })
    }

    /// The same recording with one more frame, `seconds` after its end.
    pub fn then(mut self, seconds: i64, changes: Value) -> Self {
        let time = self.end() + jiff::SignedDuration::from_secs(seconds);
        self.frames.push(json!({"time": time, "changes": changes}));
        self
    }

    /// The objects as they stand at the end, with their sources.
    pub fn objects(&self) -> Vec<(String, Value)> {
        let mut objects = BTreeMap::new();
        for (kind, fields) in self.changes() {
            let source = fields["source"].as_str().unwrap_or_default().to_owned();
            // Custom resources of different kinds often share a name.
            let custom_kind = fields["object"]["kind"].as_str().filter(|_| source == "customresources");
            let key = |names: &Value| {
                (source.clone(), names["namespace"].to_string(), names["name"].to_string(), custom_kind)
            };
            match kind {
                "put" => drop(objects.insert(key(&fields["object"]["metadata"]), fields["object"].clone())),
                "delete" => drop(objects.remove(&key(&fields["key"]))),
                _ => {}
            }
        }
        objects.into_iter().map(|((source, ..), object)| (source, object)).collect()
    }

    /// The one object of `source` that `matches`, as it stands at the end.
    pub fn object(&self, source: &str, matches: impl Fn(&Value) -> bool) -> Value {
        self.objects().into_iter().find(|(of, object)| of == source && matches(object)).unwrap().1
    }

    /// What a process that starts at the end would list.
    pub fn at_rest(&self) -> Self {
        self.restarted(self.objects())
    }

    /// The same, with the objects in the order given.
    pub fn restarted(&self, objects: Vec<(String, Value)>) -> Self {
        let (mut sights, mut taps, mut usage) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        for (kind, fields) in self.changes() {
            if kind == "sight" {
                sights.insert(fields["source"].to_string(), json!({"sight": fields}));
            } else if kind == "tapped" {
                taps.insert(fields["tap"].to_string(), json!({"tapped": fields}));
            } else if kind == "usage" {
                usage.insert(fields.get("pods").is_some(), json!({"usage": fields}));
            }
        }
        let puts = objects.into_iter().map(|(source, object)| put(&source, object));
        let changes: Vec<Value> =
            puts.chain(taps.into_values()).chain(usage.into_values()).chain(sights.into_values()).collect();
        Self { header: self.header.clone(), frames: vec![json!({"time": self.end(), "changes": changes})] }
    }
}

fn source_of<'a>(kind: &str, fields: &'a Value) -> &'a str {
    match kind {
        "probes" | "probes_failed" | "usage" => "kubelet",
        "tapped" => "taps",
        "log_closed" => "logs",
        _ => fields["source"].as_str().unwrap_or_default(),
    }
}

pub fn put(source: &str, object: Value) -> Value {
    json!({"put": {"source": source, "object": object}})
}

pub fn delete(source: &str, object: &Value) -> Value {
    let metadata = &object["metadata"];
    json!({"delete": {"source": source, "key": {"namespace": metadata["namespace"], "name": metadata["name"]}}})
}

pub fn sight(source: &str, sees: Value) -> Value {
    json!({"sight": {"source": source, "sees": sees}})
}
