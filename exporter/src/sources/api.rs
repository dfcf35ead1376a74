//! Lists and watches one kind, shrinking each object as it is decoded.
//!
//! kube's own watcher is not used: it hides bookmarks and reconnections, which are the only signs
//! of life on a quiet kind, and one object that does not decode fails its whole page.

use std::time::Duration;

use http::StatusCode;
use http_body_util::BodyExt;
use jiff::Timestamp;
use kube::Client;
use kube::api::{ListParams, WatchParams};
use kube::client::Body;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::Batch;
use super::failure::{self, Failure};
use super::wire::{self, ApiKind, Keep};
use crate::facts::{Change, Name, Sight, Source, Why};

const PAGE_DEADLINE: Duration = Duration::from_secs(45);
const MAX_PAGE_BYTES: usize = 256 << 20;
const MAX_EVENT_BYTES: usize = 16 << 20;
/// A dead connection looks like a quiet one. The server ends each watch after this long, so that
/// silence beyond it means that we are blind.
const WATCH_SECONDS: u32 = 35;
const WATCH_SILENCE: Duration = Duration::from_secs(WATCH_SECONDS as u64 + 10);

pub struct Reader {
    client: Client,
    request: kube::core::Request,
    pub source: Source,
    scope: Option<Name>,
    keep: Keep,
}

#[derive(Deserialize)]
struct Page<'a> {
    metadata: PageMetadata,
    #[serde(borrow)]
    items: Option<Vec<&'a RawValue>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct PageMetadata {
    resource_version: String,
    r#continue: String,
}

#[derive(Deserialize)]
struct WatchEvent<'a> {
    r#type: &'a str,
    #[serde(borrow)]
    object: &'a RawValue,
}

fn malformed(what: &str) -> Failure {
    Failure::new(Why::ServerError, &format!("the answer is not a Kubernetes {what}"))
}

impl Reader {
    /// None if `source` is no API kind, or if a namespace is given for a cluster-scoped one.
    pub fn new(client: &Client, source: Source, namespace: Option<&Name>, keep: Keep) -> Option<Self> {
        let kind = ApiKind::of(source).filter(|kind| kind.namespaced || namespace.is_none())?;
        let root = if kind.api_version.contains('/') { "apis" } else { "api" };
        let scope = namespace.map(|namespace| format!("namespaces/{namespace}/")).unwrap_or_default();
        let reader = Self::at(client, source, format!("/{root}/{}/{scope}{source}", kind.api_version), keep);
        Some(Self { scope: namespace.cloned(), ..reader })
    }

    pub fn at(client: &Client, source: Source, path: String, keep: Keep) -> Self {
        Self { client: client.clone(), request: kube::core::Request::new(path), source, scope: None, keep }
    }

    pub fn sight(&self) -> Sight {
        self.scope.clone().map_or(Sight::All, |namespace| Sight::Namespaces([namespace].into()))
    }

    /// What a failed list says about the source.
    pub fn sight_after(&self, failure: &Failure) -> Sight {
        // For a built-in kind, 404 means that this is not an API server, or not a healthy one.
        if failure.status == Some(StatusCode::NOT_FOUND) && self.source.is_add_on() {
            Sight::NotInstalled
        } else {
            Sight::Blind(failure.blindness.clone())
        }
    }

    pub fn list(&self) -> Pages<'_> {
        // A CRD carries its schema, which can run to megabytes.
        let limit = if self.source == Source::CustomResourceDefinitions { 20 } else { 500 };
        Pages { reader: self, next: Some(ListParams::default().limit(limit)), version: String::new() }
    }

    pub async fn watch(&self, version: &str) -> Result<Watch<'_>, Failure> {
        let params = WatchParams::default().timeout(WATCH_SECONDS);
        let request = self.request.watch(&params, version).map_err(|error| Failure::transport(&error))?;
        let body = before_silence(failure::get(&self.client, &request.uri().to_string(), false)).await??;
        Ok(Watch { reader: self, body, partial_line: Vec::new(), failure: None })
    }
}

pub struct Pages<'a> {
    reader: &'a Reader,
    next: Option<ListParams>,
    /// Where to watch from, once the last page has been read.
    pub version: String,
}

impl Pages<'_> {
    pub async fn next(&mut self) -> Result<Option<Batch>, Failure> {
        let Reader { client, request, source, keep, .. } = self.reader;
        let Some(params) = self.next.take() else { return Ok(None) };
        let request = request.list(&params).map_err(|error| Failure::transport(&error))?;
        let body = failure::fetch(client, &request.uri().to_string(), MAX_PAGE_BYTES, PAGE_DEADLINE).await?;
        let Page { metadata, items } = serde_json::from_slice(&body).map_err(|_| malformed("list"))?;
        let mut batch = Batch::from_iter(params.continue_token.is_none().then_some(Change::List { source: *source }));
        for item in items.unwrap_or_default() {
            let object = wire::decode(*source, item.get(), *keep, Timestamp::now()).map_err(|_| malformed("object"))?;
            batch.push(Change::Put { source: *source, object });
        }
        self.version = metadata.resource_version;
        self.next = (!metadata.r#continue.is_empty()).then(|| params.continue_token(&metadata.r#continue));
        Ok(Some(batch))
    }
}

async fn before_silence<T>(future: impl Future<Output = T>) -> Result<T, Failure> {
    tokio::time::timeout(WATCH_SILENCE, future).await.map_err(|_| Failure::timeout(WATCH_SILENCE))
}

pub struct Watch<'a> {
    reader: &'a Reader,
    body: Body,
    partial_line: Vec<u8>,
    /// Held back until the changes before it have been delivered.
    failure: Option<Failure>,
}

impl Watch<'_> {
    /// The changes that arrive next, with `version` moved past them. None when the watch ends.
    pub async fn next(&mut self, version: &mut String) -> Result<Option<Batch>, Failure> {
        if let Some(failure) = self.failure.take() {
            return Err(failure);
        }
        let Some(frame) = before_silence(self.body.frame()).await? else { return Ok(None) };
        let frame = frame.map_err(|error| Failure::transport(&error))?;
        let mut batch = Batch::new();
        for piece in frame.data_ref().map_or(&[][..], |data| data).split_inclusive(|byte| *byte == b'\n') {
            self.partial_line.extend_from_slice(piece);
            if self.partial_line.len() > MAX_EVENT_BYTES {
                self.failure = Some(malformed("watch event"));
            } else if piece.ends_with(b"\n") {
                let line = std::mem::take(&mut self.partial_line);
                self.failure = self.read(&line, version, &mut batch).err();
            }
            if self.failure.is_some() {
                break;
            }
        }
        Ok(Some(batch))
    }

    fn read(&self, line: &[u8], version: &mut String, batch: &mut Batch) -> Result<(), Failure> {
        let Reader { source, keep, .. } = *self.reader;
        let event: WatchEvent = serde_json::from_slice(line).map_err(|_| malformed("watch event"))?;
        let json = event.object.get();
        let object = match event.r#type {
            "ERROR" => {
                let code = serde_json::from_str::<kube::core::Status>(json).map_or(0, |status| status.code);
                return Err(Failure::answered(
                    StatusCode::from_u16(code).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR),
                    json,
                ));
            }
            "DELETED" | "BOOKMARK" => wire::identify(json),
            _ => wire::decode(source, json, keep, Timestamp::now()),
        };
        let mut object = object.map_err(|_| malformed("object"))?;
        *version = std::mem::take(&mut object.resource_version);
        match event.r#type {
            "BOOKMARK" => {}
            "DELETED" => batch.push(Change::Delete { source, key: object.entry.key }),
            _ => batch.push(Change::Put { source, object }),
        }
        Ok(())
    }
}
