//! A place in an object, such as `spec.issuerRef` or `metadata.annotations[example.com/paused]`.

use std::fmt;

use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Field(Vec<String>);

impl TryFrom<String> for Field {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (dotted, last) = match text.strip_suffix(']').and_then(|text| text.split_once('[')) {
            Some((dotted, last)) => (dotted, Some(last)),
            None => (&*text, None),
        };
        let steps = Vec::from_iter(dotted.trim_start_matches('.').split('.').chain(last).map(String::from));
        let is_rooted = matches!(&steps[..], [root, _, ..] if ["metadata", "spec", "status"].contains(&&**root));
        if !is_rooted || steps.iter().any(String::is_empty) {
            return Err(format!("{text:?} is no field: write it like spec.secretRef"));
        }
        Ok(Self(steps))
    }
}

impl Field {
    pub fn get<'v>(&self, object: &'v Value) -> &'v Value {
        self.0.iter().fold(object, |value, step| &value[step])
    }

    /// Makes the maps on the way to it.
    pub fn set(&self, object: &mut Value, value: Value) {
        let mut place = object;
        for step in &self.0 {
            if !place.is_object() {
                *place = json!({});
            }
            place = &mut place[step];
        }
        *place = value;
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("."))
    }
}
