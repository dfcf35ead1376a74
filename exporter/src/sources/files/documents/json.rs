//! Reads one JSON document, handing over a list's items as they come.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Read};

use anyhow::{Result, anyhow};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{DUMP_AGAIN, Input, MAX_OBJECT_BYTES, Sink, cut_short, too_deep, too_large};

/// serde_json's own limit.
const MAX_DEPTH: usize = 127;

pub fn read(input: &mut Input, sink: &mut impl Sink) -> Result<()> {
    let unsent = Cell::new(0);
    let document = Document { sink, unsent: &unsent }
        .deserialize(&mut serde_json::Deserializer::from_reader(Metered { input, unsent: &unsent }));
    // The parser's own words could quote an env value.
    sink.document(document.map_err(|error| match error {
        _ if unsent.get() > MAX_OBJECT_BYTES => anyhow!(too_large(input.line)),
        _ if error.is_io() => io::Error::from(error).into(),
        _ if error.is_eof() => anyhow!(cut_short()),
        // serde_json has no type for this one.
        _ if error.to_string().starts_with("recursion limit") => anyhow!(too_deep(input.line, MAX_DEPTH)),
        _ => anyhow!("it is cut short or not valid JSON at line {}: {DUMP_AGAIN}", input.line),
    })?);
    Ok(())
}

/// Fails once too much has been read since the last item was handed over.
struct Metered<'a> {
    input: &'a mut Input,
    unsent: &'a Cell<usize>,
}

impl Read for Metered<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(out)?;
        self.unsent.set(self.unsent.get() + length);
        if self.unsent.get() > MAX_OBJECT_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(length) }
    }
}

/// A document, or its `items`. What is left of a list is an empty array.
struct Document<'a, S> {
    sink: &'a mut S,
    unsent: &'a Cell<usize>,
}

impl<'de, S: Sink> DeserializeSeed<'de> for Document<'_, S> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de, S: Sink> Visitor<'de> for Document<'_, S> {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object or a list")
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        while let Some(item) = items.next_element()? {
            self.sink.item(item);
            self.unsent.set(0);
        }
        Ok(Value::Array(Vec::new()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let mut document = Map::new();
        while let Some(name) = fields.next_key::<String>()? {
            let value = match name.as_str() {
                "items" => fields.next_value_seed(Document { sink: &mut *self.sink, unsent: self.unsent })?,
                _ => fields.next_value()?,
            };
            document.insert(name, value);
        }
        Ok(Value::Object(document))
    }
}
