//! Reads the events of one watch as they arrive.

use std::time::Duration;

use http::StatusCode;
use http_body_util::BodyExt;
use hyper::body::Bytes;
use kube::client::Body;
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::task::yield_now;

use super::list_body::MAX_OBJECT_BYTES;
use super::lists::Api;
use crate::facts::{Change, Source};
use crate::http_client::{self, Failure};
use crate::sources::Batch;
use crate::sources::wire;

/// A dead connection looks like a quiet one. The server ends each watch after this long, so that
/// silence beyond it means that we are blind.
pub const WATCH_SECONDS: u32 = 35;
const WATCH_SILENCE: Duration = Duration::from_secs(WATCH_SECONDS as u64 + 10);
const FULL_BATCH: usize = 64;

pub struct Watch {
    api: Api,
    source: Source,
    body: Body,
    partial_line: Vec<u8>,
    /// Held back until the changes before it have been delivered.
    end: Option<Result<(), Failure>>,
}

impl Watch {
    pub fn new(api: Api, source: Source, body: Body) -> Self {
        Self { api, source, body, partial_line: Vec::new(), end: None }
    }

    /// The changes that arrive next, with `version` moved past them. None when the watch ends.
    pub async fn next(&mut self, version: &mut String) -> Result<Option<Batch>, Failure> {
        if let Some(end) = self.end.take() {
            return end.map(|()| None);
        }
        let mut batch = Batch::new();
        let mut frame = http_client::within(WATCH_SILENCE, async { Ok(self.frame().await) }).await?;
        loop {
            self.end = match frame {
                Ok(Some(data)) => self.read_lines(&data, version, &mut batch).err().map(Err),
                ended => Some(ended.map(drop)),
            };
            if self.end.is_some() || batch.len() >= FULL_BATCH {
                return Ok(Some(batch));
            }
            // What the connection has not passed on when its task has had a turn is for the next batch.
            frame = tokio::select! {
                biased;
                next = self.frame() => next,
                () = yield_now() => return Ok(Some(batch)),
            };
        }
    }

    async fn frame(&mut self) -> Result<Option<Bytes>, Failure> {
        let frame = self.body.frame().await.transpose().map_err(|error| Failure::transport(&error))?;
        Ok(frame.map(|frame| frame.into_data().unwrap_or_default()))
    }

    fn read_lines(&mut self, mut data: &[u8], version: &mut String, batch: &mut Batch) -> Result<(), Failure> {
        while let Some(end) = memchr::memchr(b'\n', data) {
            let mut begun = std::mem::take(&mut self.partial_line);
            if !begun.is_empty() {
                begun.extend_from_slice(&data[..end]);
            }
            batch.extend(self.read(if begun.is_empty() { &data[..end] } else { &begun }, version)?);
            data = &data[end + 1..];
        }
        self.partial_line.extend_from_slice(data);
        if self.partial_line.len() > MAX_OBJECT_BYTES { Err(Failure::malformed("watch event")) } else { Ok(()) }
    }

    fn read(&self, line: &[u8], version: &mut String) -> Result<Option<Change<wire::Decoded>>, Failure> {
        let source = self.source;
        let (verb, json) = split(line).ok_or_else(|| Failure::malformed("watch event"))?;
        let object = match verb {
            "ERROR" => {
                let (status, _): (serde_json::Value, _) = wire::first_value(json).unwrap_or_default();
                let code = status["code"].as_u64().and_then(|code| StatusCode::from_u16(code.try_into().ok()?).ok());
                return Err(Failure::answered(code.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR), &status.to_string()));
            }
            "DELETED" | "BOOKMARK" => wire::identify_first(json),
            _ => wire::decode_first(source, json, self.api.keep, self.api.clock.now()),
        };
        let (mut object, _) = object.map_err(|_| Failure::malformed("object"))?;
        *version = std::mem::take(&mut object.resource_version);
        Ok(match verb {
            "BOOKMARK" => None,
            "DELETED" => Some(Change::Delete { source, key: object.entry.key }),
            _ => Some(Change::Put { source, object }),
        })
    }
}

/// An event's type, and bytes that begin with its object. The API server's own spelling needs no pass over that.
fn split(line: &[u8]) -> Option<(&str, &[u8])> {
    #[derive(Deserialize)]
    struct Event<'a> {
        r#type: &'a str,
        #[serde(borrow)]
        object: &'a RawValue,
    }
    let as_usual = |verb: &'static str| {
        let rest = line.strip_prefix(br#"{"type":""#)?.strip_prefix(verb.as_bytes())?;
        Some((verb, rest.strip_prefix(br#"","object":"#)?))
    };
    let in_any_form =
        || serde_json::from_slice(line).ok().map(|Event { r#type, object }| (r#type, object.get().as_bytes()));
    ["MODIFIED", "ADDED", "DELETED"].into_iter().find_map(as_usual).or_else(in_any_form)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_is_read_however_a_proxy_spells_it() {
        for line in [r#"{"type":"DELETED","object":{"a":1}}"#, r#"{ "object": {"a":1}, "type": "DELETED" }"#] {
            let (verb, json) = split(line.as_bytes()).unwrap();
            assert_eq!((verb, wire::first_value(json).unwrap()), ("DELETED", (serde_json::json!({"a": 1}), 7)));
        }
        assert_eq!(split(b"<html>"), None);
    }
}
