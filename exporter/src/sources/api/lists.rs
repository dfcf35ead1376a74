//! Lists and watches one kind, shrinking each object as it is decoded.
//!
//! kube's own watcher is not used: it hides bookmarks and reconnections, which are the only signs
//! of life on a quiet kind, and one object that does not decode fails its whole page.

use std::time::Duration;

use http::StatusCode;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{APIResource, APIResourceList};
use kube::Client;
use kube::api::{ListParams, VersionMatch, WatchParams};
use kube::client::Body;
use serde::de::DeserializeOwned;

use super::clock::Clock;
use super::list_body;
use super::permission::Resource;
use super::watch_body::{WATCH_SECONDS, Watch};
use crate::facts::presets::Catalog;
use crate::facts::{Blindness, Change, Name, Part, Sight, Source, Why};
use crate::http_client::{self, Failure};
use crate::kinds::Row;
use crate::sources::Batch;
use crate::sources::backoff::Patience;
use crate::sources::scope::Scope;
use crate::sources::wire::{self, Keep};

const PAGE_DEADLINE: Duration = Duration::from_secs(45);
const DISCOVERY_DEADLINE: Duration = Duration::from_secs(10);
const MAX_DISCOVERY_BYTES: usize = 4 << 20;
const WATCH_OPENING: Duration = Duration::from_secs(20);

/// The API server, and what is to be read from it.
#[derive(Clone)]
pub struct Api {
    pub client: Client,
    pub scope: Scope,
    pub keep: Keep,
    pub clock: Clock,
    /// Whether not even a tenant can do without Namespace objects.
    pub needs_namespaces: bool,
}

impl Api {
    /// Whether we may well have no more than a Role in some namespaces.
    pub fn is_tenant(&self) -> bool {
        matches!(self.scope, Scope::Only(_))
    }

    /// The readers of a built-in source, and the changes that must go before theirs.
    pub fn readers(&self, source: Source) -> (Batch, Vec<Reader>) {
        let Some(row) = source.row() else { return Default::default() };
        let namespaced = row.is_namespaced;
        let is_needed = (namespaced && !row.is_add_on) || (source == Source::Namespaces && self.needs_namespaces);
        let reader = |namespace| Reader {
            is_optional: row.is_added_since_first_release() || (self.is_tenant() && !is_needed),
            ..Reader::new(self, source, &row.api_version(), row.plural, namespaced, namespace)
        };
        let readers: Vec<Reader> = self.scope.places(namespaced).into_iter().map(reader).collect();
        let mut opening = Batch::new();
        if let (Scope::Only(namespaces), true) = (&self.scope, namespaced) {
            opening.extend(readers.iter().map(|reader| reader.sees(Sight::Blind(Why::Unsynced.into()))));
            opening.push(Change::Sight { source, sees: Sight::Namespaces(namespaces.clone()) });
        }
        (opening, readers)
    }

    pub async fn discover<T: DeserializeOwned>(&self, path: &str) -> Result<T, Failure> {
        let url = format!("/apis/{path}");
        let mut patience = Patience::new(DISCOVERY_DEADLINE / 2);
        let body = loop {
            match http_client::fetch(&self.client, &url, MAX_DISCOVERY_BYTES, DISCOVERY_DEADLINE).await {
                Ok(body) => break body,
                Err(failure) => patience.wait_out(failure).await?,
            }
        };
        serde_json::from_slice(&body).map_err(|_| Failure::malformed("discovery document"))
    }

    pub async fn resources(&self, api_version: &str) -> Result<Vec<APIResource>, Failure> {
        Ok(self.discover::<APIResourceList>(api_version).await?.resources)
    }

    async fn get(&self, request: http::Request<Vec<u8>>, compressed: bool) -> Result<http::Response<Body>, Failure> {
        let sent = jiff::Timestamp::now();
        let response = http_client::get(&self.client, &request.uri().to_string(), compressed).await?;
        self.clock.observe(response.headers(), sent);
        Ok(response)
    }
}

/// Reads one kind, in one namespace or in all.
#[derive(Clone)]
pub struct Reader {
    pub api: Api,
    pub source: Source,
    /// Whether it is no fault if this is forbidden.
    pub is_optional: bool,
    /// Whether its next list may be a moment old, for a watch to catch up. The server then answers from its cache.
    pub takes_cached_list: bool,
    pub catalog: Catalog,
    api_version: String,
    pub resource: Resource,
    request: kube::core::Request,
    field_selector: Option<String>,
}

impl Reader {
    pub fn new(
        api: &Api,
        source: Source,
        api_version: &str,
        plural: &str,
        namespaced: bool,
        namespace: Option<&Name>,
    ) -> Self {
        let (root, group) = api_version.split_once('/').map_or(("api", ""), |(group, _)| ("apis", group));
        let place = namespace.map(|namespace| format!("namespaces/{namespace}/")).unwrap_or_default();
        Self {
            api: api.clone(),
            source,
            is_optional: false,
            takes_cached_list: false,
            catalog: Catalog::default(),
            api_version: api_version.into(),
            resource: Resource { group: group.into(), name: plural.into(), namespace: namespace.cloned() },
            request: kube::core::Request::new(format!("/{root}/{api_version}/{place}{plural}")),
            field_selector: api.scope.field_selector().filter(|_| namespaced),
        }
    }

    pub fn namespace(&self) -> Option<&Name> {
        self.resource.namespace.as_ref()
    }

    pub async fn check_permission(&self, verbs: &[&str]) -> Result<(), Failure> {
        self.resource.check(&self.api.client, verbs).await
    }

    /// The change that says how this reader sees.
    pub fn sees(&self, sees: Sight) -> Change<wire::Decoded> {
        match self.part() {
            Some(part) => Change::PartSight { source: self.source, part, sees },
            None => Change::Sight { source: self.source, sees },
        }
    }

    /// What a failure says about the source.
    pub async fn sight_after(&self, Failure { blindness, status, .. }: &Failure) -> Sight {
        let is_forbidden = blindness.why == Why::Forbidden;
        // For a built-in kind, 404 means that this is not an API server, or not a healthy one.
        // And permission is checked first, so a kind that does not exist can be forbidden too.
        if self.source.is_add_on()
            && (*status == Some(StatusCode::NOT_FOUND) || is_forbidden && self.is_not_served().await)
        {
            Sight::NotInstalled
        } else if is_forbidden && self.is_optional {
            Sight::Blind(Blindness { why: Why::NotGranted, ..blindness.clone() })
        } else {
            Sight::Blind(blindness.clone())
        }
    }

    pub fn list(&self) -> Pages<'_> {
        let limit = self.source.row().map_or(Row::USUAL_PAGE_SIZE, |row| row.page_size);
        let params = ListParams { field_selector: self.field_selector.clone(), ..ListParams::default() };
        // Version 0 says the same, but has the server send the list in one piece.
        let params = if self.takes_cached_list { params.at("1").matching(VersionMatch::NotOlderThan) } else { params };
        Pages { reader: self, next: Some(params.limit(limit)), version: String::new() }
    }

    pub async fn watch(&self, version: &str) -> Result<Watch, Failure> {
        let params = WatchParams { field_selector: self.field_selector.clone(), ..WatchParams::default() };
        let request = self.request.watch(&params.timeout(WATCH_SECONDS), version);
        let request = request.map_err(|error| Failure::transport(&error))?;
        let response = http_client::within(WATCH_OPENING, self.api.get(request, false)).await?;
        // Handled alone, each event would cost a few wake-ups and cold caches.
        http_client::read_in_rounds(&response);
        Ok(Watch::new(self.api.clone(), self.source, response.into_body()))
    }

    fn part(&self) -> Option<Part> {
        self.namespace().cloned().map(Part::Namespace)
    }

    pub async fn is_not_served(&self) -> bool {
        match self.api.resources(&self.api_version).await {
            Ok(served) => served.iter().all(|resource| resource.name != self.resource.name),
            Err(failure) => failure.status == Some(StatusCode::NOT_FOUND),
        }
    }
}

pub struct Pages<'a> {
    reader: &'a Reader,
    next: Option<ListParams>,
    /// Where to watch from, once the last page has been read.
    pub version: String,
}

impl Pages<'_> {
    /// After a failure, it asks for the same page again.
    pub async fn next(&mut self) -> Result<Option<Batch>, Failure> {
        let Reader { api, request, source, catalog, .. } = self.reader;
        let Some(params) = self.next.clone() else { return Ok(None) };
        let request = request.list(&params).map_err(|error| Failure::transport(&error))?;
        let decode = |json: &[u8]| wire::decode_first_by(*catalog, *source, json, api.keep, api.clock.now());
        let read = async { list_body::read(api.get(request, true).await?.into_body(), decode).await };
        let (metadata, objects) = http_client::within(PAGE_DEADLINE, read).await?;
        let start = self
            .reader
            .part()
            .map_or(Change::List { source: *source }, |part| Change::ListPart { source: *source, part });
        let mut batch = Batch::from_iter(params.continue_token.is_none().then_some(start));
        batch.extend(objects.into_iter().map(|object| Change::Put { source: *source, object }));
        self.version = metadata.resource_version;
        self.next = (!metadata.r#continue.is_empty()).then(|| params.continue_token(&metadata.r#continue));
        Ok(Some(batch))
    }

    /// The next page, even if the server is busy for a while.
    pub async fn next_with(&mut self, patience: &mut Patience) -> Result<Option<Batch>, Failure> {
        loop {
            match self.next().await {
                Ok(page) => return Ok(page).inspect(|_| patience.renew()),
                Err(failure) => patience.wait_out(failure).await?,
            }
        }
    }
}
