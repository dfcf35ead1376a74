//! The fields of a spec that are `true`, which are all that an expectation asks of it.

use serde_json::{Map, Value};

use crate::facts::Name;

/// A longer name is no switch's, and would be copied into the path of each value below it.
const MOST_NAME_BYTES: usize = 320;

/// The value without all else. None if nothing is left.
pub fn those_on(value: &Value) -> Option<Value> {
    let Value::Object(fields) = value else { return (*value == true).then_some(Value::Bool(true)) };
    let named = fields.iter().filter(|(name, _)| name.len() <= MOST_NAME_BYTES);
    let on: Map<_, _> = named.filter_map(|(name, field)| those_on(field).map(|on| (name.clone(), on))).collect();
    (!on.is_empty()).then_some(on.into())
}

/// Of what [`those_on`] has left.
pub fn paths(value: &Value, path: &str) -> Vec<Name> {
    match value {
        Value::Object(fields) => fields.iter().flat_map(|(name, on)| paths(on, &format!("{path}.{name}"))).collect(),
        _ => vec![path.into()],
    }
}
